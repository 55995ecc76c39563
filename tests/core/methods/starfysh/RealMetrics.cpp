#include "tests/core/methods/starfysh/RealMetrics.h"

#include "core/io/GeneSetReader.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/starfysh/Mixed.h"
#include "tests/core/methods/starfysh/Planted.h"
#include "tests/support/Testing.h"

#include <QRegularExpression>
#include <map>
#include <numeric>
#include <utility>

namespace tissuary::testing {
namespace {

using enum Metric::Bound;

std::vector<Metric> againstTruth(const Fit& fit, const QString& path, double leastR, double mostError)
{
    const Truth known(path);
    QStringList states = fit.states("state").texts;
    states.removeIf([&known](const QString& state) { return !known.header.contains(state); });
    const RowMatrix truth = known.numbers(fit.dataset->ids, states);
    const RowMatrix shares = fit.valuesOf("proportions", states);
    std::vector<Metric> metrics{atLeast("r", meanCorrelation(truth, shares), leastR),
                                atMost("RMSE", rootMeanSquareError(truth, shares), mostError)};
    std::ranges::copy(intervalMetrics(fit, truth, states), std::back_inserter(metrics));
    return metrics;
}

struct Separation {
    double area = 0;      ///< Under the ROC curve.
    double meanShare = 0; ///< In the spots sought.
};

/// How well the summed share of `states` finds the spots whose label contains `word`, among the labelled spots, which
/// begin at row `first` of the fit.
Separation separation(const Fit& fit, const Column& labels, const QStringList& states, const QString& word,
                      int first = 0)
{
    std::vector<double> positives;
    std::vector<double> negatives;
    for (int spot = 0; spot < labels.size(); ++spot) {
        double share = 0;
        for (const QString& state : states)
            share += fit.shares().column(state).numbers[first + spot];
        if (labels.codes[spot] >= 0)
            (labels.text(spot).contains(word) ? positives : negatives).push_back(share);
    }
    return {.area = areaUnderRoc(positives, negatives),
            .meanShare = std::reduce(positives.begin(), positives.end()) / static_cast<double>(positives.size())};
}

void addCancerMetrics(std::vector<Metric>& metrics, const Fit& fit, const Labelled& section, bool areaBound,
                      int first = 0)
{
    const Separation cancer = separation(fit, section.labels, {"Cancer Epithelial"}, "cancer", first);
    metrics.push_back({.name = section.name + " cancer AUC",
                       .value = cancer.area,
                       .bound = areaBound ? AtLeast : None,
                       .limit = 0.8});
    metrics.push_back(atLeast(section.name + " cancer share", cancer.meanShare, 0.4));
}

double fidelityOf(const Fit& fit)
{
    return matrixOf({{fit.states("fidelity")}}).mean();
}

std::vector<Metric> tumourMetrics(int threads)
{
    std::vector<Metric> metrics;
    double meanFidelity = 0;
    for (const Labelled& section : tumours()) {
        const Fit fit = fitted(section.dataset, markersIn(), threads);
        addCancerMetrics(metrics, fit, section, true);
        if (section.name == "G2" || section.name == "H1") {
            metrics.push_back(atLeast(section.name + " immune AUC",
                                      separation(fit, section.labels, {"T-cells", "B-cells"}, "immune infiltrate").area,
                                      0.9));
        }
        metrics.push_back({.name = section.name + " fidelity", .value = fidelityOf(fit)});
        meanFidelity += fidelityOf(fit) / 4;
    }
    metrics.push_back(atLeast("mean fidelity", meanFidelity, 0.65));
    return metrics;
}

/// Of the cancer markers, every fifth is kept, starting from each of the first five in turn.
std::vector<Metric> fewMarkerMetrics(int threads)
{
    constexpr int stride = 5;
    std::vector<Metric> metrics;
    for (const Labelled& section : tumours()) {
        Separation worst{.area = 1, .meanShare = 1};
        for (int first = 0; first < stride; ++first) {
            GeneSets markers = markersIn();
            const QStringList all = std::exchange(markers.sets.front().genes, {});
            for (int gene = first; gene < all.size(); gene += stride)
                markers.sets.front().genes << all[gene];
            const Separation cancer =
                separation(fitted(section.dataset, markers, threads), section.labels, {"Cancer Epithelial"}, "cancer");
            worst = {.area = std::min(worst.area, cancer.area),
                     .meanShare = std::min(worst.meanShare, cancer.meanShare)};
        }
        metrics.push_back({.name = section.name + " lowest cancer AUC", .value = worst.area});
        metrics.push_back(atLeast(section.name + " lowest cancer share", worst.meanShare, 0.4));
    }
    return metrics;
}

std::vector<Metric> jointMetrics(int threads)
{
    const std::vector<Labelled> sections = tumours();
    const Fit fit = fitted(together(sections), markersIn(), threads);
    std::vector<Metric> metrics{
        {.name = "fidelity", .value = fidelityOf(fit)},
        {.name = "mixing entropy",
         .value = matrixOf({{fit.result.piece("spots").table.column("mixing_entropy")}}).mean()}};
    int first = 0;
    for (const Labelled& section : sections) {
        addCancerMetrics(metrics, fit, section, false, first);
        first += section.labels.size();
    }
    return metrics;
}

std::vector<Metric> markerFreeMetrics(int threads)
{
    const Truth truth("cerebellum_sim/truth.csv");
    const QStringList types = truth.header.mid(1);
    const Fit fit = fitted(opened("cerebellum_sim/counts.csv.gz"), {}, threads, {{"states", types.size()}});
    return {atLeast("r", matchedCorrelation(truth.numbers(fit.dataset->ids, types), sharesOf(fit.result)), 0.8)};
}

std::vector<Metric> shallowMetrics(int threads)
{
    const Dataset own = thinned(opened("breast_mixture"), 300, 1);
    const Dataset foreign = withForeignImage(own);
    std::vector<Metric> metrics;
    for (const bool neighbours : {true, false}) {
        const auto r = [&](const Dataset& dataset, bool image) {
            const Fit fit = fitted(dataset, markersIn(), threads, {{"histology", image}, {"neighbours", neighbours}});
            return againstTruth(fit, "breast_mixture/truth_rna.csv", 0, 1).front().value;
        };
        const double with = r(own, true);
        const double without = r(own, false);
        const QString when = neighbours ? QString() : QString(" without neighbours");
        metrics.push_back({.name = "r" + when, .value = with, .bound = neighbours ? AtLeast : None, .limit = 0.8});
        metrics.push_back(atLeast("gain from the image" + when, with - without, neighbours ? 0.001 : 0.03));
        metrics.push_back(atMost("cost of a foreign image" + when, without - r(foreign, true), 0.005));
    }
    return metrics;
}

/// The 24 fine states, added up to the major types whose shares are known.
std::vector<Metric> fineStateMetrics(int threads)
{
    const Fit fit = fitted(opened("breast_mixture"), readGeneSets(dataPath("breast_markers/cell_states.csv")), threads);
    const std::map<QString, QString> members{{"Cancer Epithelial", "epithelial"}, {"CAFs", "^CAF"},
                                             {"Myeloid", "Macro|MDSC|DC$"},       {"T-cells", "^T |NK|exhaustion"},
                                             {"Endothelial", "Endothelial"},      {"PVL", "^PVL"},
                                             {"Plasmablasts", "Plasma"}};
    const Truth truth("breast_mixture/truth_rna.csv");
    std::vector<Metric> metrics;
    double mean = 0;
    for (const auto& [type, pattern] : members) {
        Table states = fit.shares();
        std::erase_if(states.columns,
                      [kept = QRegularExpression(pattern)](const Column& c) { return !c.name.contains(kept); });
        metrics.push_back(
            {.name = type + " r",
             .value = meanCorrelation(truth.numbers(fit.dataset->ids, {type}), matrixOf(states).rowwise().sum())});
        mean += metrics.back().value / static_cast<double>(members.size());
    }
    metrics.push_back({.name = "mean r", .value = mean});
    return metrics;
}

std::vector<Metric> absenceMetrics(int threads)
{
    const Dataset cells = opened("breast_cells/breast_cells.h5ad");
    const Dataset like = opened("breast_mixture");
    const Truth truth("breast_mixture/truth_cells.csv");
    const QStringList types = truth.header.mid(1);
    std::vector<Metric> metrics;
    std::vector<double> shares;
    double recognised = 0;
    double mistaken = 0;
    for (int left = 0; left < types.size(); ++left) {
        RowMatrix abundance = truth.numbers(like.ids, types).array() + 0.001F;
        abundance.col(left).setZero();
        const Fit fit =
            fitted(mixedSection(cells, types, abundance, like, {.seed = left + 1U}).dataset, markersIn(), threads);
        const qsizetype state = fit.states("state").texts.indexOf(types[left]);
        const std::vector<double> found = fit.states("found").numbers;
        shares.push_back(fit.states("mean_share").numbers[state]);
        metrics.push_back({.name = types[left] + (found[state] > 0 ? QString(", found") : QString(", not found")),
                           .value = shares.back()});
        recognised += 1 - found[state];
        mistaken += static_cast<double>(std::ranges::count(found, 0)) - (1 - found[state]);
    }
    metrics.push_back(atMost("median share", median(shares), 0.03));
    metrics.push_back({.name = "absent types not found", .value = recognised});
    metrics.push_back({.name = "present types not found", .value = mistaken});
    // This tumour's "B cells" express the plasmablasts' markers as strongly as those do, so each stands in for the
    // other.
    const QStringList secreting{"B-cells", "Plasmablasts"};
    RowMatrix abundance = truth.numbers(like.ids, types).array() + 0.001F;
    for (const QString& type : secreting)
        abundance.col(types.indexOf(type)).setZero();
    const Fit fit = fitted(mixedSection(cells, types, abundance, like, {.seed = 9}).dataset, markersIn(), threads);
    for (const QString& type : secreting) {
        const qsizetype state = fit.states("state").texts.indexOf(type);
        metrics.push_back(atMost(type + " share, both left out", fit.states("mean_share").numbers[state], 0.03));
        metrics.push_back(atMost(type + " found, both left out", fit.states("found").numbers[state], 0));
    }
    return metrics;
}

} // namespace

std::vector<AccuracyCase> markerCases()
{
    const auto mixture = [](const QString& name, const QString& counts, const QString& positions, const QString& truth,
                            double leastR, double mostError) {
        return AccuracyCase{
            name, [=](int threads) {
                const Dataset spots = opened(name + counts, positions.isEmpty() ? positions : name + positions);
                return againstTruth(fitted(spots, markersIn(name), threads), name + truth, leastR, mostError);
            }};
    };
    AccuracyCase breast = mixture("breast_mixture", {}, {}, "/truth_rna.csv", 0.87, 0.11);
    breast.mostCpuSeconds = 10;
    return {breast,
            mixture("cerebellum_sim", "/counts.csv.gz", {}, "/truth.csv", 0.95, 0.085),
            mixture("starmap_cortex", "/counts.csv.gz", "/coords.csv", "/truth.csv", 0.68, 0.135),
            {"cosmx_lung",
             [](int threads) {
                 return againstTruth(fitted(opened("cosmx_lung/spots.h5ad"), readGeneSets("human-tumour"), threads),
                                     "cosmx_lung/truth_rna.csv", 0.75, 0.14);
             }},
            {"her2st", tumourMetrics},
            {"cerebellum_sim_no_markers", markerFreeMetrics},
            {"her2st_few_markers", fewMarkerMetrics, false},
            {"her2st_together", jointMetrics, false},
            {"shallow_with_image", shallowMetrics, false},
            {"absent_types", absenceMetrics, false},
            {"fine_states", fineStateMetrics, false}};
}

std::vector<AccuracyCase> accuracyCases()
{
    std::vector<AccuracyCase> all;
    for (const auto& some : {markerCases(), controlCases(), referenceCases(), hubCases()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

} // namespace tissuary::testing
