#include "core/data/Subset.h"
#include "core/data/tissue/SectionGeometry.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

#include <random>

using namespace tissuary;
using namespace tissuary::testing;

class SubsetTest : public QObject {
    Q_OBJECT

    static constexpr int rowCount = 30000;

    /// Observation i has the value i for feature i % 5, and lies at (i, 0).
    static DatasetPtr numbered()
    {
        auto dataset = std::make_shared<Dataset>();
        CompressedRows rows;
        rows.featureCount = 5;
        Column half = Column::ofCategories("half", {}, {"low", "high"});
        half.colours = {0xff000001, 0xff000002};
        Column number = Column::ofNumbers("n", {});
        dataset->sections.resize(2);
        for (int i = 0; i < rowCount; ++i) {
            rows.features.push_back(i % 5);
            rows.values.push_back(static_cast<float>(i));
            rows.offsets.push_back(i + 1);
            dataset->ids << QString::number(i);
            half.codes.push_back(2 * i / rowCount);
            number.numbers.push_back(i);
            dataset->sections[half.codes.back()].observations.push_back(i);
            dataset->sections[half.codes.back()].fullResPx.emplace_back(i, 0);
        }
        dataset->matrix = makeMatrix(rows);
        dataset->annotations.columns = {half, number};
        dataset->embeddings.push_back({.name = "e", .title = {}, .kind = Piece::Kind::Embedding, .table = {{number}}});
        return dataset;
    }

private slots:
    void everythingFollowsTheRows()
    {
        std::mt19937 random(2);
        std::vector<int> rows;
        for (int row = rowCount / 2; row < rowCount; row += 1 + static_cast<int>(random() % 90))
            rows.push_back(row);
        const DatasetPtr part = subset(numbered(), rows);
        QCOMPARE(part->matrix->nonZeroCount(), std::ssize(rows));
        QCOMPARE(part->sections.size(), 1U);
        QCOMPARE(part->annotations.column("half").colours, std::vector{0xff000002});
        const std::vector<float> third = part->matrix->featureValues(3);
        SparseRow entries;
        for (int i = 0; i < std::ssize(rows); ++i) {
            part->matrix->readRow(i, entries);
            QCOMPARE(entries.values.at(0), rows[i]);
            QCOMPARE(third[i], rows[i] % 5 == 3 ? rows[i] : 0);
            QCOMPARE(part->matrix->totals()[i], rows[i]);
            QCOMPARE(part->ids[i].toInt(), rows[i]);
            QCOMPARE(part->annotations.column("half").text(i), "high");
            QCOMPARE(part->embeddings[0].table.columns[0].numbers[i], rows[i]);
            QCOMPARE(part->sections[0].observations[i], i);
            QCOMPARE(part->sections[0].fullResPx[i].x(), rows[i]);
        }
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, subset(part, {1, 1}));
    }

    void conditions()
    {
        const DatasetPtr all = numbered();
        QCOMPARE(observationsWhere(*all, {"n=29999", "N = 7.0"}), (std::vector{7, 29999}));
        QCOMPARE(observationsWhere(*all, {"n=29999", "n=7", "half=LOW"}), std::vector{7});
        VERIFY_REFUSED(observationsWhere(*all, {"n=7", "half=high"}), "meets all");
        VERIFY_REFUSED(observationsWhere(*all, {"half=mid"}), "Choose one of: low, high.");
        VERIFY_REFUSED(observationsWhere(*all, {"half"}), "COLUMN=VALUE");
    }

    void gatheringPicksFeaturesAcrossBlocks()
    {
        const auto matrix = numbered()->matrix;
        Progress progress;
        const auto both = gathered({{matrix, {4, 1}}, {matrix, {2, 0}}}, progress);
        std::vector<float> expected = matrix->featureValues(1);
        std::ranges::copy(matrix->featureValues(0), std::back_inserter(expected));
        QCOMPARE(both->featureValues(1), expected);
    }

    void partsOfAJobFillTheirShare()
    {
        Progress progress;
        progress.beginStage("before", 0.2);
        {
            const Progress::Part outer(progress, 0.6);
            const Progress::Part inner(progress, 0.5);
            progress.beginStage("inside", 1);
            progress.advance(0.5);
            QCOMPARE(progress.state().fraction, 0.3);
        }
        progress.beginStage("after", 1);
        progress.advance(0.5);
        QCOMPARE(progress.state().fraction, 0.8);
    }

    void pitchOverlooksRepeatsAndStrays()
    {
        QCOMPARE(medianPitch({{0, 0}, {0, 0}, {3, 4}, {6, 8}, {900, 0}}), 5);
        QCOMPARE(medianPitch({{1, 1}}), 0);
    }
};

TISSUARY_TEST(SubsetTest)
#include "SubsetTest.moc"
