#include "core/data/Subset.h"
#include "core/io/CellTypes.h"
#include "core/io/GeneSetReader.h"
#include "core/io/output/ResultWriter.h"
#include "core/methods/Analyses.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/cluster/CellMetrics.h"
#include "tests/support/DenseData.h"
#include "tests/support/Metrics.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include <QRegularExpression>

using namespace Qt::StringLiterals;
using namespace tissuary;
using namespace tissuary::testing;

namespace {

/// The broad type of a name, ours or a study's. Empty if it is none of these.
QString broad(const QString& name)
{
    static const std::vector<std::pair<QString, QString>> rules{
        {"OPC", "^OPC|oligodendrocyte prec"},
        {"oligodendrocyte", "oligodendro"},
        {"astrocyte", "astro"},
        {"young neuron", "neuroblast|neural prog|NSC"},
        {"inhibitory", "interneuron|inhibitory"},
        {"excitatory", "excitatory"},
        {"ependyma", "ependym"},
        {"choroid", "choroid"},
        {"pDC", "pDC|plasmacytoid"},
        {"plasma", "plasma"},
        {"B", "^B$|\\bB\\b"},
        {"T", "\\bT\\b|Treg|CD4|CD8"},
        {"NK", "\\bNK\\b"},
        {"mast", "mast"},
        {"neutrophil", "neutro|granulo"},
        {"myeloid", "mono|macroph|myeloid|dendritic|^m?DC|microgli"},
        {"platelet", "platelet"},
        {"HSC", "CD34"},
        {"erythroid", "eryth"},
        {"endothelium", "endothel"},
        {"stroma", "fibro|CAF|PVL|muscle|mural|pericy|stellate"},
        {"epithelium", "epithel|tumor"}};
    for (const auto& [type, pattern] : rules) {
        if (name.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)))
            return type;
    }
    return {};
}

const Column& typesOf(const Result& result)
{
    return result.piece("cell_types").table.column("cell_type");
}

/// The shares of the cells that are named rightly and wrongly.
Eigen::Array2d rates(const Result& result, const Column& truth)
{
    const Column& types = typesOf(result);
    QStringList ours;
    QStringList theirs;
    std::ranges::transform(types.categories, std::back_inserter(ours), broad);
    std::ranges::transform(truth.categories, std::back_inserter(theirs), broad);
    Eigen::Array2d counts(0, 0);
    for (int cell = 0; cell < truth.size(); ++cell) {
        if (types.codes[cell] >= 0 && types.text(cell) != "Unknown")
            ++counts[ours[types.codes[cell]] == theirs[truth.codes[cell]] ? 0 : 1];
    }
    return counts / truth.size();
}

double unknownShare(const Result& result, const std::vector<int>& cells)
{
    return static_cast<double>(
               std::ranges::count_if(cells, [&](int cell) { return typesOf(result).text(cell) == "Unknown"; })) /
           static_cast<double>(cells.size());
}

std::vector<int> cellsWhere(const Dataset& dataset, const std::function<bool(int, const QString&)>& holds)
{
    const Column& truth = dataset.annotations.column("cell_type");
    QStringList types;
    std::ranges::transform(truth.categories, std::back_inserter(types), broad);
    std::vector<int> cells = indices(dataset.observationCount());
    std::erase_if(cells, [&](int cell) { return !holds(cell, types[truth.codes[cell]]); });
    return cells;
}

/// The same cells with every value changed.
DatasetPtr remade(const Dataset& dataset, const std::function<void(std::vector<float>&)>& changeGene)
{
    DenseRows rows(dataset.observationCount(), std::vector<float>(dataset.features.size()));
    for (int gene = 0; gene < dataset.features.size(); ++gene) {
        std::vector<float> values = dataset.matrix->featureValues(gene);
        changeGene(values);
        for (std::size_t cell = 0; cell < rows.size(); ++cell)
            rows[cell][gene] = values[cell];
    }
    auto made = std::make_shared<Dataset>(*datasetOf(rows, dataset.annotations.columns));
    made->features = dataset.features;
    return made;
}

DatasetPtr blood()
{
    return realData("zheng_sorted/zheng_sorted.h5ad");
}

/// A hundred cells of each of these built-in types, in a panel of their markers and others.
DatasetPtr plantedTypes(const QStringList& names, std::uint64_t seed)
{
    QStringList genes;
    for (const CellType& type : builtInCellTypes())
        genes << type.markers;
    genes.removeIf([](const QString& gene) { return isMouseOnly(gene) || gene.contains(u'/'); });
    genes.removeDuplicates();
    Random random(seed);
    DenseRows rows;
    std::vector<int> codes;
    for (int code = 0; code < names.size(); ++code) {
        QStringList own;
        for (auto type = static_cast<int>(std::ranges::find(builtInCellTypes(), names[code], &CellType::name) -
                                          builtInCellTypes().begin());
             type >= 0; type = builtInCellTypes()[type].parent)
            own << builtInCellTypes()[type].markers;
        std::vector<float> means;
        std::ranges::transform(genes, std::back_inserter(means),
                               [&own](const QString& gene) { return own.contains(gene) ? 3 : 0.05F; });
        for (int cell = 0; cell < 100; ++cell) {
            std::ranges::transform(means, std::back_inserter(rows.emplace_back()),
                                   [&random](float mean) { return static_cast<float>(random.poisson(mean)); });
            codes.push_back(code);
        }
    }
    auto made = std::make_shared<Dataset>(*datasetOf(rows, {Column::ofCategories("truth", codes, names)}));
    made->features = Features(genes);
    return made;
}

} // namespace

class AnnotateTest : public QObject {
    Q_OBJECT

private slots:
    void plantedTypesAreNamedWithTheirTissue()
    {
        const QStringList names{"Hepatocytes", "Kupffer cells (macrophages)", "Regulatory T cells", "B cells",
                                "Pericytes"};
        for (const std::uint64_t seed : {1, 2, 3}) {
            const DatasetPtr cells = plantedTypes(names, seed);
            const Result result = resultOf("annotate", cells, {}, seed);
            QCOMPARE(result.title, "Cell types (human, liver)");
            for (int cell = 0; cell < 500; ++cell)
                QCOMPARE(typesOf(result).text(cell), names[cell / 100]);
            QCOMPARE(toCsv(resultOf("annotate", cells, {}, seed, 3).piece("cell_types").table),
                     toCsv(result.piece("cell_types").table));
        }
    }

    void cellsInTheWrongClusterAreMovedAndNamesCanBeChanged()
    {
        auto cells = std::make_shared<Dataset>(*plantedTypes({"B cells", "Mast cells", "Fibroblasts"}, 1));
        std::fill_n(cells->annotations.columns[0].codes.edit().begin(), 5, 1);
        cells->annotations.columns[0].categories = {"1", "2", "3"};
        const Result result = resultOf("annotate", cells, {{"cluster", "truth"}});
        QCOMPARE(typesOf(result).text(0), "B cells");
        QCOMPARE(result.piece("suggestions").table.column("moved").numbers, (std::vector<double>{0, 5, 0}));
        const Result changed = revised(result, cells, {{"edit", QStringList{"2=Basophils", "Fibroblasts=B cells"}}});
        QCOMPARE(typesOf(changed).categories, (QStringList{"B cells", "Basophils"}));
        QCOMPARE((QStringList{typesOf(changed).text(0), typesOf(changed).text(150), typesOf(changed).text(250)}),
                 (QStringList{"B cells", "Basophils", "B cells"}));
        QCOMPARE(typesOf(resultOf("annotate", cells, changed.run.parameters)).codes, typesOf(changed).codes);
        VERIFY_REFUSED(revised(result, cells, {{"edit", "9=T"}}), "renames no cluster")
        VERIFY_REFUSED(
            resultOf("annotate",
                     datasetOf(DenseRows(30, {1, 2, 3, 4}), {Column::ofCategories("one", std::vector<int>(30), {"a"})}),
                     {{"cluster", "one"}}),
            "Fewer than three")
    }

    void fourStudiesAreNamed()
    {
        REQUIRE_TEST_DATA()
        Eigen::Array2d mean(0, 0);
        for (const char* path : {"zheng_sorted/zheng_sorted.h5ad", "breast_cells/breast_cells.h5ad",
                                 "cosmx_lung/cells.h5ad", "seqfish_plus/cortex_reference.h5ad"}) {
            const DatasetPtr cells = realData(QString::fromLatin1(path));
            const Eigen::Array2d own = rates(resultOf("annotate", cells), cells->annotations.column("cell_type"));
            qInfo("%s: %.2f right, %.2f wrong", path, own[0], own[1]);
            mean += own / 4;
        }
        QCOMPARE(missedOf({atLeast("right", mean[0], 0.83), atMost("wrong", mean[1], 0.15)}), QString());
    }

    void marrowHasNoEpitheliumAndABrainHasItsDentateGyrus()
    {
        REQUIRE_TEST_DATA()
        QStringList marrow;
        std::ranges::transform(typesOf(resultOf("annotate", realData("paul_myeloid_full/cells.h5ad"))).categories,
                               std::back_inserter(marrow), broad);
        QVERIFY2(marrow.contains("erythroid") && !marrow.contains("epithelium"), qPrintable(marrow.join(u';')));

        const DatasetPtr brain = realData("xenium/full_v1");
        const Result result = resultOf("annotate", brain);
        QVERIFY(typesOf(result).categories.contains("Microglia"));
        QVERIFY(unknownShare(result, indices(brain->observationCount())) < 0.05);
        // A gene that the list does not use marks the same cells.
        const std::vector<float> counts = brain->matrix->featureValues(brain->features.find("Plekha2").value_or(0));
        Eigen::Array22d sums = Eigen::Array22d::Zero();
        for (int cell = 0; cell < std::ssize(counts); ++cell)
            sums.row(typesOf(result).text(cell).startsWith("Dentate") ? 0 : 1) += Eigen::Array2d(counts[cell], 1);
        QVERIFY(sums(0, 0) / sums(0, 1) > 3 * sums(1, 0) / sums(1, 1));
    }

    void namesDoNotFollowATreatment()
    {
        REQUIRE_TEST_DATA()
        const DatasetPtr cells = realData("kang_pbmc/kang_pbmc.h5ad");
        const Column& conditions = cells->annotations.column("condition");
        for (const std::uint64_t seed : {1, 2, 3}) {
            const Result result = resultOf("annotate", cells, {}, seed);
            for (const std::vector<int>& members :
                 membersOf(typesOf(result).codes, static_cast<int>(typesOf(result).categories.size()))) {
                const auto first =
                    std::ranges::count(members, 0, [&conditions](int cell) { return conditions.codes[cell]; });
                QVERIFY2(members.size() < 50 || 5 * std::min(first, std::ssize(members) - first) > std::ssize(members),
                         qPrintable(typesOf(result).text(members.front())));
            }
        }
    }

    void loggedValuesAreNamedLikeCounts()
    {
        REQUIRE_TEST_DATA()
        const DatasetPtr cells = realData("breast_cells/breast_cells.h5ad");
        const DatasetPtr logged = remade(*cells, [&totals = cells->matrix->totals()](std::vector<float>& values) {
            for (std::size_t cell = 0; cell < values.size(); ++cell)
                values[cell] = static_cast<float>(std::log1p(1e4 * values[cell] / totals[cell]));
        });
        QVERIFY(rates(resultOf("annotate", logged), cells->annotations.column("cell_type"))[0] > 0.95);
    }

    void aLineageThatIsNotKnownIsUnknown()
    {
        REQUIRE_TEST_DATA()
        const DatasetPtr all = blood();
        const DatasetPtr query = subset(all, cellsWhere(*all, [](int cell, const QString&) { return cell % 2 == 0; }));
        const Scratch scratch;
        for (const QString& struck : {u"T"_s, u"B"_s, u"NK"_s, u"myeloid"_s}) {
            const std::vector<int> lost =
                cellsWhere(*query, [&struck](int, const QString& type) { return type == struck; });
            QByteArray lists;
            for (const GeneSet& set : readGeneSets("human-immune").sets)
                lists += broad(set.name) == struck ? QByteArray()
                                                   : (set.name + "\t\t" + set.genes.join(u'\t') + u'\n').toUtf8();
            const Result listed = resultOf("annotate", query, {{"markers", scratch.write("lists.gmt", lists)}});
            QCOMPARE(missedOf({atLeast(struck + " Unknown without its lists", unknownShare(listed, lost), 0.8)}),
                     QString());

            const DatasetPtr reference = subset(all, cellsWhere(*all, [&struck](int cell, const QString& type) {
                                                    return cell % 2 == 1 && type != struck;
                                                }));
            Progress progress;
            const Result result = runAnalysis(
                *findAnalysis("annotate"),
                {.dataset = query, .values = {{"reference", "other"}}, .inputs = {{"other", reference}}}, progress);
            QCOMPARE(missedOf({atLeast(struck + " Unknown without its reference", unknownShare(result, lost), 0.8)}),
                     QString());
            const double known = 1 - (static_cast<double>(lost.size()) / query->observationCount());
            QVERIFY2(rates(result, query->annotations.column("cell_type"))[0] > 0.85 * known, qPrintable(struck));
        }
    }

    void aTableOfProfilesNamesItsOwnTissueOnly()
    {
        REQUIRE_TEST_DATA()
        const DatasetPtr cells = blood();
        const Result own =
            resultOf("annotate", cells, {{"reference", dataPath("cell_profiles/human_ImmuneCensus_HCA.csv.gz")}});
        QVERIFY(unknownShare(own, indices(cells->observationCount())) < 0.1);
        const Result other =
            resultOf("annotate", cells, {{"reference", dataPath("cell_profiles/human_Pancreas_HCA.csv.gz")}});
        QCOMPARE(typesOf(other).categories, QStringList("Unknown"));
    }

    void shuffledGenesGiveOneClusterAndNoName()
    {
        REQUIRE_TEST_DATA()
        const DatasetPtr all = blood();
        const DatasetPtr cells = subset(all, cellsWhere(*all, [](int, const QString& type) { return type == u"B"; }));
        QVERIFY(rates(resultOf("annotate", cells), cells->annotations.column("cell_type"))[0] > 0.95);
        Random random(1);
        const DatasetPtr noise = remade(*cells, [&random](std::vector<float>& values) {
            for (auto at = static_cast<int>(values.size()); at > 1; --at)
                std::swap(values[at - 1], values[random.below(at)]);
        });
        QCOMPARE(resultOf("cluster", noise).piece("cluster_summary").table.rowCount(), 1);
        QVERIFY(resultOf("cluster", noise, {{"test-splits", false}}).piece("cluster_summary").table.rowCount() > 3);
        QCOMPARE(typesOf(resultOf("annotate", noise)).categories, QStringList("Unknown"));

        auto misnamed = std::make_shared<Dataset>(*all);
        QStringList symbols = all->features.symbols();
        std::ranges::rotate(symbols, symbols.begin() + 1000);
        misnamed->features = Features(symbols);
        QCOMPARE(typesOf(resultOf("annotate", misnamed)).categories, QStringList("Unknown"));
    }

    void aMatchNeedsTheMarkersOfItsType()
    {
        REQUIRE_TEST_DATA()
        const DatasetPtr all = blood();
        const DatasetPtr query = subset(all, cellsWhere(*all, [](int cell, const QString&) { return cell % 2 == 0; }));
        const QVariantMap values{{"cluster", "lineage"}};
        const auto reference = [&](const QString& left) {
            return resultOf(
                "markers",
                subset(all, cellsWhere(*all, [&left](int cell,
                                                     const QString& type) { return cell % 2 == 1 && type != left; })),
                values);
        };
        for (const QString& left : {u"B"_s, u"NK"_s}) {
            const Table matches =
                resultFrom("match", query, "reference", reference(left), values).piece("matches").table;
            for (int row = 0; row < matches.rowCount(); ++row) {
                const QString own = matches.column("cluster").text(row);
                QCOMPARE(matches.column("match").text(row), broad(own) == left ? QString("unassigned") : own);
            }
        }
        const Result whole = reference({});
        const Table ofTumour = resultFrom("match", realData("breast_cells/breast_cells.h5ad"), "reference", whole,
                                          {{"cluster", "cell_type"}})
                                   .piece("matches")
                                   .table;
        QVERIFY(!ofTumour.column("match").texts.contains("CD34+"));

        // A panel without any of the minimal markers.
        auto panel = std::make_shared<Dataset>(*query);
        QStringList symbols = query->features.symbols();
        for (QString& symbol : symbols)
            symbol += whole.piece("reference").table.has({symbol}) ? QString("-gone") : QString();
        panel->features = Features(symbols);
        const Table ofPanel = resultFrom("match", panel, "reference", whole, values).piece("matches").table;
        QCOMPARE(ofPanel.column("match").texts, ofPanel.column("cluster").texts);
    }
};

TISSUARY_TEST(AnnotateTest)
#include "AnnotateTest.moc"
