#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/Subset.h"
#include "core/expression/Depth.h"
#include "core/io/Open.h"
#include "core/io/output/ResultWriter.h"
#include "core/numerics/Statistics.h"
#include "tests/support/Running.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include <bit>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

std::ptrdiff_t called(const Result& result)
{
    return std::ranges::count_if(result.piece(result.layout.table).table.column("p_adjusted").numbers,
                                 [](double p) { return p < 0.05; });
}

DatasetPtr where(const DatasetPtr& dataset, const QStringList& conditions)
{
    return subset(dataset, observationsWhere(*dataset, conditions));
}

/// With a column `side`, which is A where `inA` holds.
DatasetPtr sided(const DatasetPtr& dataset, const std::function<bool(int)>& inA)
{
    auto copy = std::make_shared<Dataset>(*dataset);
    Column& side = copy->annotations.columns.emplace_back(Column::ofCategories("side", {}, {"A", "B"}));
    while (side.size() < dataset->observationCount())
        side.codes.push_back(inA(side.size()) ? 0 : 1);
    return copy;
}

/// Every way to part the groups of a column into equal halves.
std::vector<DatasetPtr> splitsOf(const DatasetPtr& dataset, const QString& column)
{
    const Column units = groupsOf(dataset->annotations.column(column));
    std::vector<DatasetPtr> splits;
    for (unsigned mask = 1; mask < 1U << static_cast<unsigned>(units.categories.size()); mask += 2) {
        if (std::popcount(mask) == units.categories.size() / 2)
            splits.push_back(
                sided(dataset, [&](int row) { return (mask >> static_cast<unsigned>(units.codes[row]) & 1U) != 0; }));
    }
    return splits;
}

/// Random halves, of which A keeps that share of its molecules.
DatasetPtr halfThinned(const DatasetPtr& dataset, float kept, int seed)
{
    Random random(seed);
    auto copy = std::make_shared<Dataset>(*sided(dataset, [&random](int) { return random.below(2) == 0; }));
    CompressedRows rows{.featureCount = dataset->features.size(), .features = {}, .values = {}};
    SparseRow row;
    for (int cell = 0; cell < dataset->observationCount(); ++cell) {
        dataset->matrix->readRow(cell, row);
        rows.features.insert(rows.features.end(), row.features.begin(), row.features.end());
        for (const float count : row.values)
            rows.values.push_back(thinned(count, copy->annotations.columns.back().codes[cell] == 0 ? kept : 1, random));
        rows.offsets.push_back(std::ssize(rows.values));
    }
    copy->matrix = makeMatrix(std::move(rows));
    return copy;
}

Result hallmarksIn(const Result& comparison)
{
    return resultFrom("enrich", {}, "ranking", comparison, {{"sets", dataPath("gene_sets/hallmark_v7.0_symbols.gmt")}});
}

QVariantMap sides(const QVariantMap& more = {})
{
    QVariantMap values{{"by", "side"}, {"a", "A"}};
    values.insert(more);
    return values;
}

DatasetPtr tumours(const QStringList& sections)
{
    std::vector<OpenOptions> inputs;
    for (const QString& section : sections)
        inputs.push_back({.path = dataPath("her2st/" + section)});
    Progress progress;
    auto all = std::make_shared<Dataset>(*openDatasets(inputs, progress));
    QStringList patients;
    for (int spot = 0; spot < all->observationCount(); ++spot)
        patients << all->samples()->text(spot).left(1);
    all->annotations.columns.push_back(categorised("patient", patients));
    return all;
}

} // namespace

/// Each analysis on real data in which nothing differs, and on some in which something does.
class ControlsTest : public QObject {
    Q_OBJECT

    DatasetPtr m_blood;

private slots:
    void initTestCase()
    {
        REQUIRE_TEST_DATA()
        m_blood = realData("kang_pbmc/kang_pbmc.h5ad");
    }

    void randomSetsOfDonorsDoNotDiffer()
    {
        for (const QString& condition : QStringList{"ctrl", "stim"}) {
            std::array<int, 4> splitsWith{};
            for (const DatasetPtr& split : splitsOf(where(m_blood, {"condition=" + condition}), "donor")) {
                const Result genes = resultOf("compare", split, sides());
                splitsWith[0] += called(genes) > 0 ? 1 : 0;
                splitsWith[1] += called(hallmarksIn(genes)) > 0 ? 1 : 0;
                splitsWith[2] += called(resultOf("abundance", split, sides({{"label", "lineage"}}))) > 0 ? 1 : 0;
                splitsWith[3] += called(resultOf("compare", split, sides({{"each", "lineage"}}))) > 0 ? 1 : 0;
            }
            qInfo() << condition << "of 35 splits, with a gene, a set, a type, a gene of a type:" << splitsWith[0]
                    << splitsWith[1] << splitsWith[2] << splitsWith[3];
            QVERIFY(splitsWith[0] <= 5 && splitsWith[1] <= 2 && splitsWith[2] <= 3);
            // Within a type, some donors do share a genotype or a state, such as high RPS26.
            QVERIFY(splitsWith[3] <= 10);
        }
    }

    void interferonIsFound()
    {
        const Result genes = resultOf("compare", m_blood, {{"by", "condition"}, {"a", "stim"}});
        qInfo() << "genes:" << called(genes);
        QVERIFY(called(genes) >= 550 && genes.piece("genes").title.contains("8 patients, paired"));
        const Result sets = hallmarksIn(genes);
        QCOMPARE(sets.piece("sets").table.column("set").texts.mid(0, 2).filter("INTERFERON").size(), 2);
        QVERIFY(sets.piece("sets").table.column("p_adjusted").numbers[1] < 0.01);
        const Result processes = resultFrom("enrich", {}, "ranking", genes);
        QVERIFY(called(processes) > 10 &&
                processes.piece("leading_sets").table.column("set").text(0).contains("virus"));

        // From its folder, a comparison gives the same sets.
        const Scratch scratch;
        Progress progress;
        writeResult(*m_blood, genes, scratch.path("out"), progress);
        const Result read = resultOf(
            "enrich", {},
            {{"ranking", scratch.path("out/genes.csv")}, {"sets", dataPath("gene_sets/hallmark_v7.0_symbols.gmt")}});
        QVERIFY(std::abs(read.piece("sets").table.column("z").numbers[0] -
                         sets.piece("sets").table.column("z").numbers[0]) < 1e-4);
    }

    void setsAreFoundWhereManyGenesChange()
    {
        const Result monocytes =
            resultOf("compare", where(m_blood, {"lineage=Mono"}), {{"by", "condition"}, {"a", "stim"}});
        const Result processes = resultFrom("enrich", {}, "ranking", monocytes);
        QVERIFY(called(processes) > 10);
        QVERIFY(processes.piece("leading_sets").table.column("set").texts.join(u' ').contains("vir"));
    }

    void eachTypeIsComparedAsItWouldBeAlone()
    {
        const Result each =
            resultOf("compare", m_blood, {{"by", "condition"}, {"a", "stim"}, {"each", "lineage"}}, 1, 2);
        const Result alone =
            resultOf("compare", where(m_blood, {"lineage=Mono"}), {{"by", "condition"}, {"a", "stim"}});
        const Table& genes = each.piece("genes").table;
        const auto first = static_cast<int>(genes.column("group").texts.indexOf("Mono"));
        for (int row = 0; row < 300; ++row)
            QCOMPARE(genes.column("z").numbers[first + row], alone.piece("genes").table.column("z").numbers[row]);
        QVERIFY(std::ranges::min(each.piece("counts").table.column("up").numbers) >= 10);
        QCOMPARE(each.warnings.filter("Platelet").size(), 1);
    }

    void aTypeThatIsCutToATenthIsFound()
    {
        for (const int seed : {1, 2, 3}) {
            Random random(seed);
            std::vector<int> kept = indices(m_blood->observationCount());
            const Table& labels = m_blood->annotations;
            std::erase_if(kept, [&](int cell) {
                return labels.column("lineage").text(cell) == "B" && labels.column("condition").text(cell) == "stim" &&
                       random.below(10) > 0;
            });
            const Result result = resultOf("abundance", subset(m_blood, kept),
                                           {{"label", "lineage"}, {"by", "condition"}, {"a", "stim"}});
            const Table& types = result.piece("abundance").table;
            QVERIFY(called(result) == 1 && types.column("type").text(0) == "B" &&
                    types.column("log2_ratio").numbers[0] < -2);
        }
    }

    void randomTumoursDoNotDiffer()
    {
        const DatasetPtr sections = tumours({"A1", "A2", "B1", "B2", "G1", "G2", "H1", "H2"});
        const Result states = resultOf("deconvolve", sections, {{"markers", "human-tumour"}}, 1, 2);
        double parts = 0;
        double calls = 0;
        for (const DatasetPtr& split : splitsOf(sections, "patient")) {
            const Result genes = resultOf("compare", split, sides(), 1, 2);
            QVERIFY(called(genes) <= 20 && genes.piece("genes").title.contains("2 against 2 patients"));
            const Result hubs = resultFrom("hub-shares", split, "states", states, sides());
            parts += hubs.piece("hubs").table.rowCount();
            calls += static_cast<double>(called(hubs));
        }
        qInfo() << "hubs and states called:" << calls << "of" << parts;
        QVERIFY(calls <= 0.05 * parts);
        const Table edges = resultFrom("colocalise", sections, "states", states).piece("edges").table;
        QCOMPARE(std::ranges::max(edges.column("patients").numbers), 4);
        QVERIFY(
            std::ranges::equal(edges.column("holds_in").numbers, edges.column("patients").numbers, std::less_equal()));
    }

    void regionsOfOneSectionAreComparedByTiles()
    {
        const DatasetPtr section = realData("her2st/A1", {"her2st/A1/A1_spots.csv"});
        const Result result =
            resultOf("compare", section, {{"by", "label"}, {"a", "invasive cancer"}, {"b", "connective tissue"}});
        const Table& genes = result.piece("genes").table;
        QVERIFY(result.piece("genes").title.contains("4 against 4 tiles"));
        std::array<int, 2> found{};
        for (int row = 0; row < genes.rowCount(); ++row) {
            QVERIFY(genes.column("z").numbers[row] * genes.column("log2_fold_change").numbers[row] >= 0);
            found[genes.column("z").numbers[row] > 0 ? 0 : 1] += genes.column("p_adjusted").numbers[row] < 0.05 ? 1 : 0;
        }
        QVERIFY(std::min(found[0], found[1]) > 30);
        QCOMPARE(called(resultOf("compare", halfThinned(section, 0.25F, 1), sides())), 0);
    }

    void depthIsNoFinding()
    {
        const DatasetPtr cells = realData("zheng_sorted/zheng_sorted.h5ad");
        std::ptrdiff_t genes = 0;
        for (const int seed : indices(10))
            genes += called(resultOf("compare", halfThinned(cells, seed % 2 == 0 ? 0.25F : 0.8F, seed), sides(), 1, 2));
        // One run in twenty has a gene by chance.
        QVERIFY2(genes <= 2, QByteArray::number(genes));

        const auto gapIn = [](const DatasetPtr& dataset) {
            const std::vector<double> means =
                resultOf("diversity", dataset, {{"by", "side"}}, 1, 2).piece("volume").table.column("mean").numbers;
            return means[0] - means[1];
        };
        const Column& lineages = cells->annotations.column("lineage");
        std::vector<int> chosen = indices(cells->observationCount());
        std::erase_if(chosen, [&lineages](int cell) { return cell % 4 != 0 && lineages.text(cell) != "NK cell"; });
        const double real = gapIn(sided(subset(cells, chosen), [&chosen](int cell) { return chosen[cell] % 4 == 0; }));
        for (const int seed : {1, 2, 3}) {
            const double ofDepth = gapIn(halfThinned(where(cells, {"lineage=B cell"}), 0.4F, seed));
            qInfo() << "volume of a mixture over NK cells:" << real << "of 0.4 times the depth:" << ofDepth;
            QVERIFY(std::abs(ofDepth) <= 0.2 * real);
        }
    }

    void randomDonorsHaveNoDisruptedGenesAndLikeVolumes()
    {
        const std::vector<DatasetPtr> splits = splitsOf(where(m_blood, {"lineage=T", "condition=ctrl"}), "donor");
        for (const int split : {0, 11, 22, 33}) {
            const Result paths = resultOf("trajectories", splits[split],
                                          {{"condition", "side"}, {"path", "cluster=T_naive:T_cytotoxic"}}, 1, 2);
            QCOMPARE(std::ranges::count(paths.piece("disruption").table.column("disrupted").numbers, 1), 0);
            const Table volumes = resultOf("diversity", splits[split], {{"by", "side"}}).piece("volume").table;
            QVERIFY(std::ranges::max(volumes.column("lower").numbers) <
                    std::ranges::min(volumes.column("upper").numbers));
        }
        const Result treated = resultOf("trajectories", where(m_blood, {"lineage=T"}),
                                        {{"condition", "condition"}, {"path", "cluster=T_naive:T_cytotoxic"}}, 1, 2);
        const Table& genes = treated.piece("disruption").table;
        QVERIFY(treated.piece("disruption").title.contains("patients, paired"));
        QCOMPARE(genes.column("disrupted").numbers.at(genes.column("gene").texts.indexOf("ISG15")), 1);
    }

    void unmixingHasIntervalsThatHoldAndRefusesAnotherTissue()
    {
        const DatasetPtr bulk = realData("abis_bulk/bulk_tpm.csv", {"abis_bulk/truth_5_lineages.csv"});
        const Result blood = resultOf(
            "signatures", where(m_blood, {"lineage=B", "lineage=T", "lineage=NK", "lineage=Mono", "lineage=DC"}),
            {{"cluster", "lineage"}, {"subject", "donor"}}, 1, 2);
        const Table found = resultFrom("unmix", bulk, "signature", blood).piece("estimates").table;
        double inside = 0;
        double all = 0;
        for (int row = 0; row < found.rowCount(); ++row) {
            const double truth = bulk->annotations.column(found.column("group").text(row))
                                     .numbers[bulk->ids.indexOf(found.column("sample").text(row))];
            inside +=
                found.column("lower").numbers[row] <= truth && truth <= found.column("upper").numbers[row] ? 1 : 0;
            all += std::isfinite(truth) ? 1 : 0;
        }
        qInfo() << "coverage:" << inside / all;
        QVERIFY(inside >= 0.88 * all);

        const DatasetPtr stroma =
            where(realData("breast_cells/breast_cells.h5ad"),
                  {"cell_type=CAFs", "cell_type=Endothelial", "cell_type=PVL", "cell_type=Cancer Epithelial"});
        const DatasetPtr halves = sided(stroma, [](int cell) { return cell % 2 == 0; });
        const Result wrong = resultOf("signatures", halves, {{"cluster", "cell_type"}, {"subject", "side"}}, 1, 2);
        VERIFY_REFUSED(resultFrom("unmix", bulk, "signature", wrong), "another tissue");
    }
};

TISSUARY_TEST(ControlsTest)
#include "ControlsTest.moc"
