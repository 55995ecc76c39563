#include "core/data/matrix/MatrixBuilder.h"
#include "core/data/matrix/Transposer.h"
#include "tests/support/MemoryLimit.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <random>

using namespace tissuary;

class MatrixTest : public QObject {
    Q_OBJECT

private slots:
    void everyWidthOfStorageIsExact()
    {
        for (const int width : {2, 65'536, 65'537}) {
            for (const float value : {255.0F, 256.0F, 65'535.0F, 65'536.0F, 8'388'609.0F, 3e9F, 255.5F, 1e-9F, -1.0F}) {
                const auto matrix = makeMatrix({width, {0, 0, 2}, {0, width - 1}, {1, value}});
                QVERIFY(matrix->featureValues(width - 1) == (std::vector{0.0F, value}));
                const auto swapped = transposedMatrix(*matrix, [](double) {});
                QCOMPARE(swapped->featureValues(1).back(), value);
                QCOMPARE(matrix->totals()[1], 1.0 + value);
                QCOMPARE(classifyValues(*matrix) == ValueKind::Whole, value >= 1 && value != 255.5F);
            }
        }
    }

    void aMatrixLargerThanTheMemoryIsMappedFromDisk()
    {
        REQUIRE_MEMORY_LIMIT();
        constexpr int width = 5000;
        constexpr int height = 12000;
        const auto valueAt = [](int row, int feature) { return static_cast<float>(1 + ((row + (7 * feature)) % 251)); };
        const auto build = [&] {
            MatrixBuilder builder(width, 0);
            for (int row = 0; row < height; ++row) {
                CompressedRows rows{width, {0, width}, std::vector<std::int32_t>(width), std::vector<float>(width)};
                std::iota(rows.features.begin(), rows.features.end(), 0);
                std::ranges::transform(rows.features, rows.values.begin(), std::bind_front(valueAt, row));
                builder.appendBlock(rows);
            }
            return builder.finish();
        };
        const testing::Scratch scratch;
        const testing::MemoryLimit limit(100);
        qputenv("XDG_CACHE_HOME", scratch.write("a file", "x").toLocal8Bit());
        QVERIFY(testing::inputErrorOf(build).contains("too large for the memory"));
        qputenv("XDG_CACHE_HOME", scratch.path().toLocal8Bit());
        // 180 MB, and twice that again while it is transposed.
        const auto swapped = transposedMatrix(*build(), [](double) {});
        QCOMPARE(swapped->nonZeroCount(), std::int64_t{width} * height);
        for (int row = 0; row < height; row += 997) {
            const std::vector<float> values = swapped->featureValues(row);
            for (int feature = 0; feature < width; ++feature)
                QCOMPARE(values[feature], valueAt(row, feature));
        }
        QVERIFY(QDir(scratch.path("tissuary")).isEmpty());
    }

    void transposingRefusesStrayEntries()
    {
        Transposer transposer(3);
        for (const int stray : {-1, 3})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, transposer.addStrip(0, {3, {0, 1}, {stray}, {1}}));
    }

    void blocksAgreeByRowByFeatureAndTransposed()
    {
        constexpr int height = 700;
        constexpr int width = 70'000;
        std::mt19937 random(11);
        std::vector<std::map<int, float>> truth(height);
        CompressedRows rows;
        rows.featureCount = width;
        for (std::map<int, float>& entries : truth) {
            for (auto left = random() % 3 == 0 ? random() % 4 : random() % 1200; left > 0; --left) {
                rows.features.push_back(static_cast<int>(random() % 1000 * 70));
                rows.values.push_back(static_cast<float>(1 + (random() % rows.offsets.size())));
                entries[rows.features.back()] += rows.values.back();
            }
            rows.offsets.push_back(std::ssize(rows.values));
        }
        QVERIFY(blockStarts(rows.offsets).size() > 3);
        const auto matrix = makeMatrix(rows);
        const auto swapped = transposedMatrix(*matrix, [](double) {});
        const auto again = transposedMatrix(*swapped, [](double) {});
        SparseRow row;
        for (int i = 0; i < height; ++i) {
            again->readRow(i, row);
            QVERIFY(std::ranges::equal(row.features, truth[i], {}, {}, [](auto entry) { return entry.first; }));
            QVERIFY(std::ranges::equal(row.values, truth[i], {}, {}, [](auto entry) { return entry.second; }));
        }
        for (int feature = 0; feature < width; feature += 35) {
            const std::vector<float> values = matrix->featureValues(feature);
            double total = 0;
            for (int i = 0; i < height; ++i) {
                total += values[i];
                QCOMPARE(values[i], truth[i].contains(feature) ? truth[i][feature] : 0);
            }
            QCOMPARE(swapped->totals()[feature], total);
        }
    }
};

TISSUARY_TEST(MatrixTest)
#include "MatrixTest.moc"
