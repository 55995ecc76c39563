#include "core/methods/Analysis.h"
#include "tests/support/Testing.h"

#include "core/data/Memory.h"
#include "tests/support/Scratch.h"
#include <random>

using namespace tissuary;

class DataTest : public QObject {
    Q_OBJECT

private slots:
    void theLeastLimitOfEitherKindOfControlGroupHolds()
    {
        const testing::Scratch root;
        root.write("slurm/memory.max", "5000\n");
        root.write("slurm/job/memory.max", "max\n");
        root.write("memory/slurm/job/memory.limit_in_bytes", "3000\n");
        root.write("memory/memory.limit_in_bytes", "9223372036854771712\n");
        QCOMPARE(memoryLimitOf("0::/slurm/job\n", root.path()), 5000.0);
        QCOMPARE(memoryLimitOf("5:cpu:/other\n4:hugetlb,memory:/slurm/job\n0::/\n", root.path()), 3000.0);
        QVERIFY(std::isinf(memoryLimitOf("5:cpu:/slurm/job\n", root.path())));
    }

    void workTooBigForTheMemoryIsRefusedWithItsSize()
    {
        QLocale::setDefault(QLocale::c());
        requireMemory(1e6, "small");
        VERIFY_REFUSED(requireMemory(2.5e14, "large"), "250000.0 GB");
    }

    void matrixEqualsDenseSumOfItsEntries()
    {
        std::mt19937 random(7);
        for (int trial = 0; trial < 50; ++trial) {
            const int height = 1 + static_cast<int>(random() % 6);
            const int width = 1 + static_cast<int>(random() % 9);
            std::vector dense(width, std::vector<float>(height));
            std::vector<double> totals(height);
            CompressedRows rows;
            rows.featureCount = width;
            for (int i = 0; i < height; ++i) {
                for (auto left = random() % 12; left > 0; --left) {
                    rows.features.push_back(static_cast<int>(random() % width));
                    rows.values.push_back(static_cast<float>(random() % 4));
                    dense[rows.features.back()][i] += rows.values.back();
                    totals[i] += rows.values.back();
                }
                rows.offsets.push_back(std::ssize(rows.values));
            }
            const auto matrix = makeMatrix(rows);
            std::int64_t nonZero = 0;
            for (int feature = 0; feature < width; ++feature) {
                QCOMPARE(matrix->featureValues(feature), dense[feature]);
                nonZero += height - std::ranges::count(dense[feature], 0.0F);
            }
            QCOMPARE(matrix->nonZeroCount(), nonZero);
            QCOMPARE(matrix->totals(), totals);
        }
    }

    void matrixRefusesContradictions()
    {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, makeMatrix({2, {0, 2, 1}, {0}, {1}}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, makeMatrix({2, {0, 1}, {2}, {1}}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, makeMatrix({2, {0, 1}, {0}, {NAN}}));
    }

    void valuesAreClassified()
    {
        const auto kindOf = [](float value) { return classifyValues(*makeMatrix({2, {0, 2}, {0, 1}, {3, value}})); };
        QCOMPARE(kindOf(2), ValueKind::Whole);
        QCOMPARE(kindOf(0.5), ValueKind::Fractional);
        QCOMPARE(kindOf(-1), ValueKind::Signed);
    }

    void genesAreFoundHoweverSpelled()
    {
        const Features features({"CD3E", "HLA.A", "Cd3e", "X2010300C02Rik", "CD3", "ACD3"},
                                {"ENSG00000198851", "b", "c", "d", "e", "f"});
        QCOMPARE(features.find("Cd3e"), 2);
        QCOMPARE(features.find(" cd3e "), 0);
        QCOMPARE(features.find("HLA-A"), 1);
        QCOMPARE(features.find("2010300C02Rik"), 3);
        QCOMPARE(features.find("ENSG00000198851.9"), 0);
        QVERIFY(!features.find("CD4"));
        QCOMPARE(features.search("cd3", 10), (std::vector{4, 0, 2, 5}));
    }

    void progressAddsUpStagesAndCancels()
    {
        Progress progress;
        progress.beginStage("first", 0.2);
        progress.beginStage("second", 0.6);
        progress.advance(0.5);
        progress.advance(0.1);
        QCOMPARE(progress.state().fraction, 0.4);
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, progress.advance(0.6));
    }

    void settingsAreChecked()
    {
        Analysis analysis;
        analysis.parameters = {{.name = "k", .label = {}, .help = {}, .defaultValue = 3, .minimum = 2, .maximum = 9}};
        QCOMPARE(analysis.checked({}).value("k"), 3);
        QCOMPARE(analysis.checked({{"k", "7"}}).value("k"), 7);
        for (const QString& bad : QStringList{"1", "2.5", "many", "nan"})
            QVERIFY(testing::inputErrorOf([&] { analysis.checked({{"k", bad}}); }).contains("from 2 to 9"));
        QVERIFY(testing::inputErrorOf([&] { analysis.checked({{"j", 1}}); }).contains("\"j\""));
    }
};

TISSUARY_TEST(DataTest)
#include "DataTest.moc"
