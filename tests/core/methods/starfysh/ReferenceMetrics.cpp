#include "core/data/Subset.h"
#include "core/expression/Values.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/starfysh/Mixed.h"
#include "tests/core/methods/starfysh/RealMetrics.h"

namespace tissuary::testing {
namespace {

/// The files of each begin with this.
const QStringList stems{"merfish_hypothalamus/", "osmfish_grid/", "seqfish_embryo/", "seqfish_plus/cortex_",
                        "cosmx_lung/"};

Dataset rowsWhere(const Dataset& dataset, const std::function<bool(int)>& kept)
{
    std::vector<int> rows = indices(dataset.observationCount());
    std::erase_if(rows, [&kept](int row) { return !kept(row); });
    return *subset(std::make_shared<const Dataset>(dataset), rows);
}

std::vector<Metric> mixtureMetrics(const QString& stem, int threads)
{
    const Fit fit = fittedTo(opened(stem + "reference.h5ad"), opened(stem + "spots.h5ad"), threads);
    const Truth cells(stem + "truth_cells.csv");
    const QStringList types = cells.header.mid(1);
    std::vector<Metric> metrics{
        {.name = "r",
         .value = meanCorrelation(cells.numbers(fit.dataset->ids, types), fit.valuesOf("cell_proportions", types))},
        atMost("Unexplained", unexplainedIn(fit.result).mean(), 0.1)};
    if (fit.dataset->features.size() >= 100) {
        std::ranges::copy(intervalMetrics(fit, Truth(stem + "truth_rna.csv").numbers(fit.dataset->ids, types), types),
                          std::back_inserter(metrics));
    }
    return metrics;
}

std::vector<Metric> allMixtureMetrics(int threads)
{
    std::vector<Metric> metrics;
    double mean = 0;
    for (const QString& stem : stems) {
        for (Metric metric : mixtureMetrics(stem, threads)) {
            mean += metric.name == "r" ? metric.value / static_cast<double>(stems.size()) : 0;
            metric.name.prepend(stem.section(u'/', 0, 0) + u' ');
            metrics.push_back(metric);
        }
    }
    metrics.push_back(atLeast("mean r", mean, 0.805));
    return metrics;
}

/// Ten sorted populations, six of them T cells. One half of the cells is the reference. The other is mixed into spots,
/// on a panel of the 120 genes that vary most between the types, each read with its own efficiency.
std::vector<Metric> panelMetrics(int threads)
{
    const Dataset cells = opened("zheng_sorted/zheng_sorted.h5ad");
    const Column& labels = cells.annotations.column("cell_type");
    const SparseRows values = readValues(*cells.matrix, indices(labels.size()), indices(cells.features.size()));
    RowMatrix means(labels.categories.size(), cells.features.size());
    int type = 0;
    for (const std::vector<int>& members : membersOf(labels.codes, rowCount(means)))
        means.row(type++) = values.sumOfRows(members);
    normaliseRows(means);
    Eigen::VectorXf scores = columnMeans(centred(means).cwiseAbs2()).array() / (columnMeans(means).array() + 1e-4F);
    for (int gene = 0; gene < scores.size(); ++gene) {
        const QString& symbol = cells.features.symbols()[gene];
        scores[gene] *= symbol.startsWith("RP") || symbol.startsWith("MT-") ? 0 : 1;
    }
    std::vector<int> panel = largest(scores, 120);
    std::ranges::sort(panel);
    const Dataset reference = rowsWhere(cells, [](int cell) { return cell % 2 == 0; });
    const Dataset others = withFeatures(rowsWhere(cells, [](int cell) { return cell % 2 == 1; }), panel);
    return medianOverSeeds([&](std::uint64_t seed) {
        const Mixed mixed =
            mixedSection(others, labels.categories, smoothAbundance(24, rowCount(means), seed), emptyGrid(24),
                         {.cells = 8, .depth = 600, .platformSpread = 1.2F, .seed = seed});
        const Fit fit = fittedTo(reference, mixed.dataset, threads);
        std::vector<Metric> metrics = intervalMetrics(fit, mixed.rnaShares, labels.categories);
        metrics.push_back(
            atLeast("r", meanCorrelation(mixed.cellShares, fit.valuesOf("cell_proportions", labels.categories)), 0.6));
        return metrics;
    });
}

/// Each type in turn is left out of the reference.
std::vector<Metric> missingTypeMetrics(int threads)
{
    std::vector<Metric> metrics;
    double followed = 0;
    double misfitted = 0;
    for (const QString& stem : {stems.front(), stems.back()}) {
        const Dataset spots = opened(stem + "spots.h5ad");
        const Dataset cells = opened(stem + "reference.h5ad");
        const Column& labels = cells.annotations.column("cell_type");
        const Truth truth(stem + "truth_rna.csv");
        for (const QString& type : labels.categories) {
            const Fit fit =
                fittedTo(rowsWhere(cells, [&](int cell) { return labels.text(cell) != type; }), spots, threads);
            const Eigen::VectorXf known = truth.numbers(spots.ids, {type});
            const double r = correlation(known, unexplainedIn(fit.result));
            const double misfit = correlation(known, matrixOf({{fit.result.piece("spots").table.column("misfit")}}));
            metrics.push_back({.name = type + ": r with Unexplained", .value = r});
            metrics.push_back({.name = type + ": r with misfit", .value = misfit});
            followed += r > 0.7 ? 1 : 0;
            misfitted += misfit > 0.3 ? 1 : 0;
        }
    }
    metrics.push_back(atLeast("types that Unexplained follows", followed, 4));
    metrics.push_back(atLeast("types that misfit follows", misfitted, 6));
    return metrics;
}

/// The reference's cancer is another patient's, and of another subtype.
std::vector<Metric> otherPatientMetrics(int threads)
{
    const Dataset cells = opened("breast_cells/breast_cells.h5ad");
    std::vector<Metric> metrics;
    const auto add = [&](const QString& name, const Dataset& spots, bool cancer) {
        const Fit fit = fittedTo(cells, spots, threads);
        const double found = fit.states("found").numbers[fit.states("state").texts.indexOf("Cancer Epithelial")];
        metrics.push_back(cancer ? atLeast(name + ": cancer found", found, 1)
                                 : atMost(name + ": cancer found", found, 0));
    };
    for (const QString& name : QStringList{"A1", "G2", "H1"})
        add(name, opened("her2st/" + name), true);
    add("cortex", opened("dlpfc_br8100/151673.h5ad"), false);
    return metrics;
}

std::vector<Metric> wrongTissueMetrics(int threads)
{
    const Dataset cortex = opened("dlpfc_br8100/151673.h5ad");
    const auto fit = [&](const QString& tissue) {
        return fittedTo(opened(QString("cell_profiles/human_%1.csv.gz").arg(tissue)), cortex, threads);
    };
    const auto said = [](const Fit& one) {
        return static_cast<double>(one.result.warnings.filter("does not fit this tissue").size());
    };
    const Fit brain = fit("Brain_Darmanis");
    std::vector<Metric> metrics{atMost("brain: Unexplained", unexplainedIn(brain.result).mean(), 0.1),
                                atLeast("brain: neurons", brain.valuesOf("proportions", {"Neuron"}).mean(), 0.4),
                                atMost("brain: said not to fit", said(brain), 0)};
    for (const QString& tissue : QStringList{"Lung_HCA", "Pancreas_HCA"}) {
        const Fit wrong = fit(tissue);
        metrics.push_back({.name = tissue + ": Unexplained", .value = unexplainedIn(wrong.result).mean()});
        metrics.push_back(atLeast(tissue + ": said not to fit", said(wrong), 1));
    }
    return metrics;
}

} // namespace

std::vector<AccuracyCase> referenceCases()
{
    std::vector<AccuracyCase> cases{{"reference", allMixtureMetrics},
                                    {"reference_panel", panelMetrics},
                                    {"reference_missing_type", missingTypeMetrics},
                                    {"reference_other_patient", otherPatientMetrics},
                                    {"reference_wrong_tissue", wrongTissueMetrics}};
    for (const QString& stem : stems) {
        cases.push_back({.name = "reference_" + stem.section(u'/', 0, 0),
                         .measure = [stem](int threads) { return mixtureMetrics(stem, threads); },
                         .quick = false,
                         .mostCpuSeconds = 4});
    }
    return cases;
}

} // namespace tissuary::testing
