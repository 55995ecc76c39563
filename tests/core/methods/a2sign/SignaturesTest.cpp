#include "core/data/Columns.h"
#include "core/data/Subset.h"
#include "core/data/pieces/Renaming.h"
#include "core/io/Open.h"
#include "core/methods/Analyses.h"
#include "core/methods/a2sign/Factors.h"
#include "core/numerics/Association.h"
#include "core/numerics/Statistics.h"
#include "core/simulate/Donors.h"
#include "tests/core/methods/nsforest/MarkerMetrics.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

class SignaturesTest : public QObject {
    Q_OBJECT

    SimulatedDonors m_made;
    Result m_found;

    DatasetPtr cellsWhere(const QString& column, const QString& value, bool equal) const
    {
        std::vector<int> cells = indices(m_made.dataset->observationCount());
        std::erase_if(
            cells, [&](int cell) { return (m_made.dataset->annotations.column(column).text(cell) == value) != equal; });
        return subset(m_made.dataset, cells);
    }

private slots:
    void initTestCase()
    {
        Progress progress;
        m_made = simulateDonors({}, progress);
        m_found = resultOf("signatures", m_made.dataset);
    }

    void scoresAreThoseOfTheDefinitions()
    {
        Eigen::VectorXf values(4);
        values << 3, 1, 0, 0;
        QCOMPARE(a2sign::effectiveCount(values), 1.6);
        QCOMPARE(agreementOf({1, 2, 3}, {2, 3, 4}).concordance, 4.0 / 7);
        QVERIFY(std::isnan(agreementOf({1, 1, 1}, {2, 3, 4}).r));
    }

    void aMissingSlotIsFilledInByTheFactors()
    {
        for (int seed = 1; seed <= 5; ++seed) {
            Random random(seed);
            const RowMatrix groups = randomNormal(5, 2, random).cwiseAbs();
            const RowMatrix subjects = randomNormal(4, 2, random).cwiseAbs();
            const RowMatrix genes = randomNormal(2, 30, random).cwiseMax(0);
            a2sign::Slots filled{{}, {}, RowMatrix(19, 30)};
            for (int slot = 1; slot < 20; ++slot)
                filled.values.row(slot - 1) =
                    product(groups.row(filled.groups.emplace_back(slot / 4))
                                .cwiseProduct(subjects.row(filled.subjects.emplace_back(slot % 4))),
                            genes);
            const a2sign::Factors found = a2sign::factorise(filled, 5, 4, 2, random);
            const RowMatrix hidden = product(groups.row(0).cwiseProduct(subjects.row(0)), genes);
            QVERIFY(found.error < 0.02);
            QVERIFY((product(found.groups.row(0).cwiseProduct(found.subjects.row(0)), found.genes, Transpose::Right) -
                     hidden)
                        .norm() < 0.1 * hidden.norm());
        }
    }

    void plantedCollinearClustersAreRegroupedExactly()
    {
        const QStringList planted{"T 1 + T 2", "B cells", "NK cells", "Mono 1 + Mono 2", "Dendritic cells"};
        QCOMPARE(namesIn(m_found, Named::Group), planted);
        Progress progress;
        for (std::uint64_t seed = 2; seed <= 3; ++seed)
            QCOMPARE(namesIn(resultOf("signatures", simulateDonors({.seed = seed}, progress).dataset, {}, seed, 2),
                             Named::Group),
                     planted);
        const Table& markers = m_found.piece("marker_genes").table;
        for (int row = 0; row < markers.rowCount(); ++row)
            QCOMPARE(m_made.dataset->features.find(markers.column("gene").text(row)).value_or(-40) / 40,
                     planted.indexOf(markers.column("group").text(row)));
        const std::vector<double>& first = m_found.piece("tensor").table.columns[3].numbers;
        QVERIFY(std::isnan(first[42]) &&
                std::ranges::count_if(first, [](double value) { return std::isnan(value); }) == 1);
    }

    void groupsAreMergedSplitAndRenamed()
    {
        const Result edited = revised(m_found, m_made.dataset,
                                      {{"edit", QStringList{"merge=T 1 + T 2+NK cells", "split=Mono 1 + Mono 2"}}});
        QCOMPARE(namesIn(edited, Named::Group),
                 QStringList({"T 1 + T 2 + NK cells", "B cells", "Mono 1", "Mono 2", "Dendritic cells"}));
        const Result named =
            renamed(withMeanings(edited, presentationOf(edited)), {.parts = {}, .groups = {{"B cells", "B"}}});
        QCOMPARE(named.piece("signature").table.columns[2].name, "B");
        QCOMPARE(resultFrom("unmix", m_made.bulk, "signature", named).piece("proportions").table.columns[1].name, "B");
        VERIFY_REFUSED(revised(m_found, m_made.dataset, {{"edit", "split=B cells"}}), "is one cluster");
    }

    void plantedSharesOfCellsAreFound()
    {
        const Result result = resultFrom("unmix", m_made.bulk, "signature", m_found,
                                         {{"pool", QStringList{"T cells=T 1 + T 2", "Monocytes=Mono 1 + Mono 2"}}});
        QVERIFY(std::ranges::min(result.piece("agreement").table.column("concordance").numbers) > 0.95);
        QCOMPARE(result.piece("agreement").table.rowCount(), 6);
        QCOMPARE(result.warnings, QStringList());
        const Table& estimates = result.piece("estimates").table;
        int covered = 0;
        for (int row = 0; row < estimates.rowCount(); ++row) {
            const double truth = m_made.bulk->annotations.columns[row % 5].numbers[row / 5];
            covered +=
                estimates.column("lower").numbers[row] <= truth && truth <= estimates.column("upper").numbers[row] ? 1
                                                                                                                   : 0;
        }
        QVERIFY(covered >= 0.85 * estimates.rowCount());
    }

    void aTypeThatTheReferenceLacksIsWarnedOf()
    {
        const Result lacking = resultOf("signatures", cellsWhere("type", "Monocytes", false),
                                        {{"cluster", "type"}, {"keep-groups", true}});
        QVERIFY(
            resultFrom("unmix", m_made.bulk, "signature", lacking).warnings.join(' ').contains("types that it lacks"));
    }

    void oneSubjectAndScarceClustersAreExplained()
    {
        const Result one = resultOf("signatures", cellsWhere("donor", "D1", true), {{"cluster", "type"}});
        QCOMPARE(namesIn(one, Named::Group).size(), 5);
        QVERIFY(one.warnings.front().contains("fewer than three subjects"));
        VERIFY_REFUSED(resultOf("signatures", cellsWhere("type", "B cells", true)), "only one cluster");
        REQUIRE_TEST_DATA();
        const Table groups = resultOf("signatures", realData("kang_pbmc/kang_pbmc.h5ad")).piece("groups").table;
        const auto rowOf = [&groups](const QString& cluster) {
            return static_cast<int>(groups.column("cluster").texts.indexOf(cluster));
        };
        QVERIFY(groups.column("note").text(rowOf("Erythroid")).contains("Set aside"));
        QCOMPARE(groups.column("group").text(rowOf("Mono_CD14_a")), "Mono_CD14_a + Mono_CD14_b");
    }

    void aTableForEachSubjectIsATensor()
    {
        const Scratch scratch;
        std::vector<OpenOptions> tables;
        for (const char* name : {"one.csv", "two.csv", "three.csv"})
            tables.push_back(
                {.path = scratch.write(QString::fromLatin1(name),
                                       "gene,T,B\nCD3E,600000.5,0\nMS4A1,0,250000\nACTB,399999.5,750000\n")});
        Progress progress;
        const Table signature =
            resultOf("signatures", openDatasets(tables, progress), {{"keep-groups", true}}).piece("signature").table;
        QCOMPARE(signature.column("B").numbers[signature.column("gene").texts.indexOf("MS4A1")], 250000);
    }

    void loggedValuesAndOtherGeneNamesAreNamed()
    {
        const Scratch scratch;
        Progress progress;
        const auto unmixed = [&](const QByteArray& bulk, const QVariant& scale = {}) {
            const QVariantMap values{{"signature", scratch.write("s.csv", "Gene;T;B\nCD3E;100;0\nMS4A1;0;50\n")},
                                     {"scale", scale}};
            return resultOf("unmix", openDataset({.path = scratch.write("bulk.csv", bulk)}, progress), values)
                .piece("proportions")
                .table.column("T")
                .numbers.front();
        };
        QVERIFY(std::abs(unmixed("gene,a,b\nCD3E,63,1\nMS4A1,31.5,1\n") - 0.5) < 1e-6);
        QVERIFY(std::abs(unmixed("gene,a,b\nCD3E,3,1\nMS4A1,31.5,1\nCD3E,60,1\n") - 0.5) < 1e-6);
        QVERIFY(std::abs(unmixed("Hugo_Symbol,Entrez_Gene_Id,a,b\n37135,7,1,1\nCD3E,916,63,1\nMS4A1,931,31.5,1\n") -
                         0.5) < 1e-6);
        VERIFY_REFUSED(resultOf("unmix", m_made.bulk,
                                {{"signature", scratch.write("log.csv", "gene,T,B\nCD3E,6.5,0\nMS4A1,0,5.5\n")}}),
                       "--signature-scale");
        VERIFY_REFUSED(unmixed("gene,a,b\nCD3E,6,1\nMS4A1,5.022368,1\n"), "look like logarithms");
        QVERIFY(std::abs(unmixed("gene,a,b\nCD3E,6,1\nMS4A1,5.022368,1\n", "log2") - 0.5) < 1e-6);
        QVERIFY(std::abs(unmixed("gene,a,b\nENSG00000198851,63,1\nENSG00000156738,31.5,1\n") - 0.5) < 1e-6);
        VERIFY_REFUSED(unmixed("gene,a,b\nENSMUSG00000032093,63,1\nENSMUSG00000024673,31.5,1\n"),
                       "same kind of gene names");
    }

    void bulkBloodAgreesWithFlowCytometry()
    {
        REQUIRE_TEST_DATA();
        QCOMPARE(missedOf(unmixedBloodMetrics()), "");
        QCOMPARE(missedOf(suppliedSignatureMetrics()), "");
    }
};

TISSUARY_TEST(SignaturesTest)
#include "SignaturesTest.moc"
