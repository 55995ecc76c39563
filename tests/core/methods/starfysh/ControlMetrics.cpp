#include "core/data/Subset.h"
#include "core/expression/Values.h"
#include "core/io/GeneSetReader.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/starfysh/Mixed.h"
#include "tests/core/methods/starfysh/RealMetrics.h"
#include "tests/support/Testing.h"

#include <QFileInfo>
#include <QLineF>
#include <QRegularExpression>

namespace tissuary::testing {
namespace {

const QStringList stromalTypes{"CAFs", "PVL", "Endothelial", "Myeloid", "T-cells", "Plasmablasts", "B-cells"};

/// Each spot's share of the state that is named as the tumour, or as the epithelium that a tumour arises from.
Eigen::VectorXf tumourShares(const Fit& fit)
{
    const QStringList names = fit.states("state").texts.filter(QRegularExpression("tumour|Cancer| epithelium"));
    return fit.valuesOf("proportions", names).rowwise().sum();
}

double classedHubs(const Fit& fit)
{
    const Column* classes = fit.result.piece("hub_composition").table.find("class");
    return classes != nullptr ? classes->size() - static_cast<double>(std::ranges::count(classes->codes, -1)) : 0;
}

/// Each spot's counts of these genes, over all its counts.
Eigen::VectorXf shareOfGenes(const Dataset& dataset, const QStringList& genes)
{
    Eigen::VectorXf sums = Eigen::VectorXf::Zero(dataset.observationCount());
    for (const QString& gene : genes) {
        if (const std::optional<int> feature = dataset.features.find(gene))
            sums += Eigen::VectorXf::Map(dataset.matrix->featureValues(*feature).data(), sums.size());
    }
    return sums.array() / Eigen::ArrayXd::Map(dataset.matrix->totals().data(), sums.size()).cast<float>().max(1);
}

Dataset mixedFrom(const Dataset& cells, const QString& column, const QStringList& types, std::uint64_t seed)
{
    return mixedSection(cells, types, smoothAbundance(24, static_cast<int>(types.size()), seed), emptyGrid(24),
                        {.column = column, .cells = 8, .platformSpread = 0, .ambient = 0, .seed = seed})
        .dataset;
}

std::vector<Metric> noTumourMetrics(int threads)
{
    const Dataset cortex = opened("visium_dlpfc_151510");
    const Dataset cells = opened("zheng_sorted/zheng_sorted.h5ad");
    const Dataset blood = mixedFrom(cells, "lineage", cells.annotations.column("lineage").categories, 1);
    const Dataset stroma = mixedFrom(opened("breast_cells/breast_cells.h5ad"), "cell_type", stromalTypes, 2);
    const Dataset mouse = opened("starmap_cortex/counts.csv.gz", "starmap_cortex/coords.csv");
    const QString published = dataPath("breast_mixture/markers.csv");
    std::vector<Metric> metrics;
    const auto add = [&](const QString& name, const Dataset& dataset, const QString& markers) {
        const Fit fit = fitted(dataset, readGeneSets(markers), threads, {{"histology", false}});
        metrics.push_back(atMost(name + ": tumour share", tumourShares(fit).mean(), 0.05));
        metrics.push_back(atMost(name + ": hubs classed", classedHubs(fit), 0));
        return static_cast<double>(fit.result.warnings.filter("do not fit this tissue").size());
    };
    const double said = add("human cortex", cortex, "human-tumour") +
                        add("human cortex, published", cortex, published) + add("mouse cortex", mouse, "mouse-tumour");
    metrics.push_back(atLeast("cortices said not to fit", said, 3));
    add("blood", blood, "human-tumour");
    add("blood, published", blood, published);
    add("stroma", stroma, "human-tumour");
    add("stroma, no plasma cells listed", stroma, dataPath("breast_markers/major_types.csv"));
    return metrics;
}

/// Six lists of twenty, drawn from the `top` most abundant genes.
GeneSets randomLists(const Dataset& dataset, int top, std::uint64_t seed)
{
    std::vector<int> features = largest(featureTotals(*dataset.matrix), top);
    Random(seed).shuffle(features);
    GeneSets lists;
    for (const QString& name : QStringList{"Cancer", "T cells", "B cells", "Myeloid", "Fibroblasts", "Vessels"}) {
        GeneSet& list = lists.sets.emplace_back(name);
        for (; list.genes.size() < 20; features.pop_back())
            list.genes << dataset.features.nameOf(features.back());
    }
    return lists;
}

std::vector<Metric> randomListMetrics(int threads)
{
    double found = 0;
    double lists = 0;
    for (const QString& name : QStringList{"visium_colorectal", "breast_mixture", "visium_dlpfc_151510"}) {
        const Dataset dataset = opened(name);
        for (const int top : {500, 5000}) {
            const GeneSets random = randomLists(dataset, top, top);
            found += matrixOf({{fitted(dataset, random, threads, {{"histology", false}}).states("found")}}).sum();
            lists += static_cast<double>(random.sets.size());
        }
    }
    // Among true lists, the set as a whole is no longer suspect.
    double foundAmongTrue = 0;
    for (const Labelled& section : tumours()) {
        GeneSets markers = readGeneSets("human-tumour");
        for (const GeneSet& list : randomLists(section.dataset, 2000, 3).sets)
            markers.sets.push_back({.name = QString("Random %1").arg(markers.sets.size()), .genes = list.genes});
        foundAmongTrue += matrixOf({{fitted(section.dataset, markers, threads).states("found")}}).bottomRows(6).sum();
    }
    return {atMost("share of random lists found", found / lists, 0.05),
            atMost("share found among true lists", foundAmongTrue / 24, 0.05)};
}

/// A ghost is a deep spot with a quarter or more of a state whose markers make under 0.1% of its counts.
std::vector<Metric> ghostMetrics(int threads)
{
    const GeneSets markers = readGeneSets("human-breast");
    double deep = 0;
    double ghosts = 0;
    for (const QString& name : QStringList{"A1", "A2", "B1", "B2", "G1", "G2", "H1", "H2"}) {
        const Fit fit = fitted(opened("her2st/" + name), markers, threads);
        const auto totals = Eigen::ArrayXd::Map(fit.dataset->matrix->totals().data(), fit.dataset->observationCount());
        Eigen::ArrayX<bool> ghostly = totals < 0;
        for (const GeneSet& set : markers.sets) {
            ghostly = ghostly || (fit.valuesOf("proportions", {set.name}).array() >= 0.25F &&
                                  shareOfGenes(*fit.dataset, set.genes).array() < 0.001F);
        }
        deep += static_cast<double>((totals >= 2000).count());
        ghosts += static_cast<double>((totals >= 2000 && ghostly).count());
    }
    return {atMost("share of ghost spots", ghosts / deep, 0.01)};
}

std::vector<Metric> mitochondrialMetrics(int threads)
{
    const Fit fit = fitted(opened("visium_colorectal"), readGeneSets("human-colon"), threads);
    const QRegularExpression mitochondrial(R"(\b(MT-|MTRNR))");
    const QStringList& topGenes = fit.result.piece("states").table.column("top_genes").texts;
    return {
        atMost("share of smooth muscle", fit.valuesOf("proportions", {"Smooth muscle"}).mean(), 0.08),
        atMost("states with a mitochondrial top gene", static_cast<double>(topGenes.filter(mitochondrial).size()), 0),
        atMost("hubs classed, with no word of a tumour", classedHubs(fit), 0)};
}

/// A round tumour of 20 spots among 400, with five cancer cells among the eight of each.
std::vector<Metric> smallTumourMetrics(int threads)
{
    constexpr int side = 20;
    const Dataset cells = opened("breast_cells/breast_cells.h5ad");
    const QStringList types = stromalTypes + QStringList("Cancer Epithelial");
    std::vector<Metric> metrics;
    for (const std::uint64_t seed : {1, 2, 3}) {
        RowMatrix abundance = smoothAbundance(side, static_cast<int>(types.size()), seed);
        abundance.rightCols(1).setZero();
        const Dataset grid = emptyGrid(side);
        Eigen::VectorXf nearness(side * side);
        for (int spot = 0; spot < nearness.size(); ++spot)
            nearness[spot] = -QLineF(grid.sections.front().fullResPx[spot], QPointF(310, 440) * seed).length();
        const std::vector<int> tumour = largest(nearness, 20);
        RowMatrix given = RowMatrix::Zero(abundance.rows(), abundance.cols());
        given.rightCols(1)(tumour, 0).setConstant(5);
        const Mixed mixed = mixedSection(cells, types, abundance, grid,
                                         {.cells = 8, .platformSpread = 0, .ambient = 0, .given = given, .seed = seed});
        for (const QString& markers :
             {QString("human-tumour"), QString("human-breast"), dataPath("breast_mixture/markers.csv"),
              dataPath("breast_markers/major_types.csv")}) {
            const Fit fit = fitted(mixed.dataset, readGeneSets(markers), threads);
            metrics.push_back(
                atLeast(QString("seed %1, %2: part of its share kept").arg(seed).arg(QFileInfo(markers).baseName()),
                        tumourShares(fit)(tumour).mean() / mixed.rnaShares.rightCols(1)(tumour, 0).mean(), 0.7));
        }
    }
    return metrics;
}

/// Where all spots are cancer, its markers hardly vary.
std::vector<Metric> allTumourMetrics(int threads)
{
    const Labelled section = tumours().front();
    std::vector<int> spots = indices(section.labels.size());
    std::erase_if(spots, [&](int spot) { return section.labels.text(spot) != "invasive cancer"; });
    const Fit fit = fitted(*subset(std::make_shared<const Dataset>(section.dataset), spots),
                           readGeneSets("human-breast"), threads, {{"has-tumour", true}});
    return {atLeast("cancer share", tumourShares(fit).mean(), 0.4), atLeast("hubs classed", classedHubs(fit), 1)};
}

} // namespace

std::vector<AccuracyCase> controlCases()
{
    return {{"no_tumour", noTumourMetrics},       {"random_lists", randomListMetrics},
            {"ghost_spots", ghostMetrics},        {"mitochondrial_genes", mitochondrialMetrics},
            {"small_tumour", smallTumourMetrics}, {"all_tumour", allTumourMetrics}};
}

} // namespace tissuary::testing
