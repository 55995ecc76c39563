#include "core/data/Columns.h"
#include "core/methods/nsforest/Match.h"
#include "core/methods/nsforest/Rules.h"
#include "core/numerics/Association.h"
#include "core/numerics/Statistics.h"
#include "core/simulate/Donors.h"
#include "tests/core/methods/nsforest/MarkerMetrics.h"
#include "tests/support/DenseData.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

namespace {

/// "NK/T" has only a gene that "B & T" has too, and "empty" has none. The values are logarithms already.
DatasetPtr planted()
{
    const DenseRows kinds{{2.5, 0, 0}, {0, 2.5, 2.5}, {0, 0, 2.5}, {0, 0, 0}, {1, 1, 1}};
    DenseRows rows;
    QStringList types;
    QStringList parents;
    for (int cell = 0; cell < 100; ++cell) {
        rows.push_back(kinds[cell % 5]);
        types << QStringList{"1", "B & T", "NK/T", "empty", ""}[cell % 5];
        parents << (cell % 5 == 1 ? QString("b") : QString("a"));
    }
    const auto dataset = datasetOf(rows, {Column::ofTexts("type", types), categorised("parent", parents)});
    dataset->annotations.columns.front() = Column::ofCategories("type", {}, types.first(4));
    for (const QString& type : std::as_const(types))
        dataset->annotations.columns.front().codes.push_back(static_cast<int>(types.first(4).indexOf(type)));
    dataset->scale = ValueScale::Ln;
    return dataset;
}

} // namespace

class MarkersTest : public QObject {
    Q_OBJECT

private slots:
    void scoresAreThoseOfTheDefinitions()
    {
        Eigen::ArrayXXd centres(1, 4);
        centres << 4, 1, 0, 6;
        QVERIFY(std::abs(nsforest::binaryScores(centres, 0, {1, 2, 3})[0] - 0.58333) < 1e-5);
        QVERIFY(std::abs(nsforest::Confusion{267, 6, 32}.f(0.5) - 0.959741) < 1e-6);
        RowMatrix arc(6, 2);
        for (int point = 0; point < 6; ++point)
            arc.row(point) << std::cos(0.2F * static_cast<float>(point)), std::sin(0.2F * static_cast<float>(point));
        QVERIFY(std::abs(runsScore(arc, {true, true, true, false, false, false}) + 1.8257) < 1e-4);
    }

    void mediansAndSubsetsAgreeWithBruteForce()
    {
        using namespace nsforest;
        Random random(2);
        for (int size = 9; size < 40; ++size) {
            std::vector<Gene> genes(3);
            std::vector<int> labels;
            CellSides sides;
            std::vector<double> own;
            for (int cell = 0; cell < size; ++cell) {
                labels.push_back(cell % 2);
                sides.push_back(cell % 2 == 1 ? Side::Target : Side::Other);
                for (Gene& gene : genes) {
                    const auto value = static_cast<float>(random.below(3 + (cell % 2)));
                    if (value > 0)
                        gene.entries.emplace_back(value, cell);
                    if (&gene == genes.data() && cell % 2 == 1)
                        own.push_back(value);
                }
            }
            for (Gene& gene : genes)
                std::ranges::sort(gene.entries);
            Workers alone;
            QCOMPARE(centresOf(genes, labels, 2, false, alone)(0, 1), median(own));
            const Rule terms{{0, 0.5}, {1, 1.5}, {2, 0.5}};
            const auto f = [&](int first, int second) {
                return confusionOf({terms[first], terms[second]}, genes, sides).f(0.5);
            };
            QCOMPARE(bestSubsets(terms, genes, sides, 0.5)[1].second, std::max({f(0, 1), f(0, 2), f(1, 2)}));
        }
    }

    void sortedBloodIsMarkedAsWellAsByTheReference()
    {
        REQUIRE_TEST_DATA();
        QCOMPARE(missedOf(sortedBloodMetrics(1)), "");
    }

    void everyClusterGetsARowWhateverItsLabel()
    {
        const DatasetPtr cells = planted();
        const Result result = resultOf("markers", cells, {{"cluster", "type"}});
        const Table& markers = result.piece("markers").table;
        QCOMPARE(markers.column("cluster").texts, QStringList({"1", "B & T", "NK/T", "empty"}));
        QCOMPARE(markers.column("markers").texts.mid(0, 2), QStringList({"G0", "G1"}));
        QCOMPARE(markers.column("f_held_out").numbers[0], 1);
        QVERIFY(markers.column("f_score").numbers[2] < 0.6);
        QVERIFY(result.warnings.front().contains("no \"type\": 20"));
        const Table negative =
            resultOf("markers", cells, {{"cluster", "type"}, {"negative", true}}).piece("markers").table;
        QCOMPARE(negative.column("markers").texts[2], "G2;not G1");
        QCOMPARE(negative.column("f_score").numbers[2], 1);
        const Table within =
            resultOf("markers", cells, {{"cluster", "type"}, {"within", "parent"}}).piece("markers").table;
        QCOMPARE(within.column("f_score").numbers[2], 1);
        QVERIFY(markers.column("markers").texts[3].isEmpty() && markers.column("note").texts[3].contains("No gene"));
    }

    void myOwnListIsScored()
    {
        const Scratch scratch;
        const Result result =
            resultOf("markers", planted(),
                     {{"cluster", "type"}, {"lists", scratch.write("lists.csv", "b & t,NK/T\nG1,G2\nNOPE,\n")}});
        QCOMPARE(result.piece("markers").table.column("markers").texts, QStringList({"", "G1", "G2", ""}));
        QCOMPARE(result.piece("markers").table.column("precision").numbers, std::vector<double>({0, 1, 0.5, 0}));
        QVERIFY(result.warnings.join(' ').contains("NOPE"));
    }

    void heldOutCellsShowThatNoiseMarksNothing()
    {
        Random random(4);
        DenseRows rows(90, std::vector<float>(400));
        QStringList labels;
        for (std::vector<float>& row : rows) {
            std::ranges::generate(row, [&random] { return random.poisson(0.8F); });
            labels << QString::number(labels.size() % 6);
        }
        const DatasetPtr noise = datasetOf(rows, {categorised("type", labels)});
        const Table markers = resultOf("markers", noise, {{"cluster", "type"}}, 1, 1).piece("markers").table;
        QVERIFY(median(markers.column("f_score").numbers) > 0.5 && median(markers.column("f_held_out").numbers) < 0.3);
        QCOMPARE(resultOf("markers", noise, {{"cluster", "type"}}, 1, 3).piece("markers").table.column("markers").texts,
                 markers.column("markers").texts);
        const std::vector<double> again = recomputedF(*noise, "type", markers);
        for (int cluster = 0; cluster < 6; ++cluster)
            QVERIFY(std::abs(again[cluster] - markers.column("f_score").numbers[cluster]) < 1e-9);
    }

    void badInputIsNamed()
    {
        VERIFY_REFUSED(
            resultOf("markers", datasetOf({{1, 2}, {2, 1}}, {categorised("type", {"A", "A"})}), {{"cluster", "type"}}),
            "only one cluster");
        const auto scaled = datasetOf({{1, -2}, {-2, 1}}, {categorised("type", {"A", "B"})});
        scaled->scale = ValueScale::Scaled;
        VERIFY_REFUSED(resultOf("markers", scaled, {{"cluster", "type"}}), "some are negative");
    }

    void aTypeThatTheReferenceLacksIsUnassigned()
    {
        Progress progress;
        const DatasetPtr cells = simulateDonors({.cellsPerDonor = 100}, progress).dataset;
        Result reference = resultOf("markers", cells, {{"cluster", "type"}, {"trees", 20}});
        Table table = reference.piece("reference").table;
        std::vector<int> rows = indices(table.rowCount());
        std::erase_if(rows, [&table](int row) { return table.columns.front().text(row) == "B cells"; });
        setPiece(reference, {.name = "reference", .title = {}, .table = rowsOf(table, rows)});
        QCOMPARE(
            resultFrom("match", cells, "reference", reference, {{"cluster", "cluster"}})
                .piece("matches")
                .table.column("match")
                .texts,
            QStringList({"T cells", "T cells", "unassigned", "NK cells", "Monocytes", "Monocytes", "Dendritic cells"}));
    }

    void theSubjectIsTheUnitOfARatio()
    {
        const Association apart =
            rankAssociation({1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, {0, 0, 0, 0, 0, 0, 0, 1, 1, 1}, true, 1);
        QCOMPARE(apart.estimate, 1);
        QCOMPARE(apart.p, 2.0 / 120);
        QCOMPARE(rankAssociation({1, 2, 3, 4}, {1, 2, 4, 3}, false, 1).p, 8.0 / 24);
        Progress progress;
        const SimulatedDonors made = simulateDonors({}, progress);
        const QVariantMap values{{"a", "NK cells"}, {"b", "CD3E;CD3D"}, {"response", "response"}, {"subject", "donor"}};
        const Table ofCells =
            resultFrom("ratio", made.dataset, "markers",
                       resultOf("markers", made.dataset, {{"cluster", "type"}, {"trees", 10}}), values)
                .piece("association")
                .table;
        QCOMPARE(ofCells.column("subjects").numbers.front(), 10);
        QVERIFY(ofCells.column("estimate").numbers.front() > 0.8 && ofCells.column("p").numbers.front() >= 2.0 / 252);
        const Table ofBulk =
            resultOf("ratio", made.bulk, {{"a", "NKG7, GNLY"}, {"b", "CD3E"}, {"response", "response"}})
                .piece("association")
                .table;
        QVERIFY(ofBulk.column("estimate").numbers.front() > 0.8 && ofBulk.column("p").numbers.front() < 0.05);
        const Result unnamed =
            resultOf("ratio", made.dataset, {{"a", "NKG7"}, {"b", "CD3E"}, {"response", "response"}});
        QCOMPARE(unnamed.piece("association").table.column("subjects").numbers.front(), 10);
        VERIFY_REFUSED(
            resultOf("ratio", made.dataset, {{"a", "NKG7"}, {"b", "CD3E"}, {"response", "type"}, {"subject", "donor"}}),
            "several values");
    }
};

TISSUARY_TEST(MarkersTest)
#include "MarkersTest.moc"
