#include "core/data/Columns.h"
#include "core/io/GeneSetReader.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/starfysh/RealMetrics.h"

namespace tissuary::testing {
namespace {

const std::vector<int>& hubsOf(const Fit& fit)
{
    return fit.result.piece("hubs").table.column("hub").codes;
}

/// Over the spots that have a label.
double agreement(const Fit& fit, const std::vector<int>& labels)
{
    std::vector<int> hubs;
    std::vector<int> known;
    for (std::size_t spot = 0; spot < labels.size(); ++spot) {
        if (labels[spot] >= 0) {
            hubs.push_back(hubsOf(fit)[spot]);
            known.push_back(labels[spot]);
        }
    }
    return adjustedRandIndex(hubs, known);
}

/// For each section the median, over three seeds, of the agreement of its labels with as many hubs; then their mean.
std::vector<Metric> agreementMetrics(const std::vector<Labelled>& sections, const GeneSets& markers, double least,
                                     int threads)
{
    std::vector<Metric> metrics;
    double mean = 0;
    for (const Labelled& section : sections) {
        std::vector<double> agreements;
        for (const std::uint64_t seed : {1, 2, 3}) {
            const Fit fit =
                fitted(section.dataset, markers, threads, {{"hubs", section.labels.categories.size()}}, seed);
            agreements.push_back(agreement(fit, section.labels.codes));
        }
        metrics.push_back({.name = section.name + " ARI", .value = median(agreements)});
        mean += metrics.back().value / static_cast<double>(sections.size());
    }
    metrics.push_back(atLeast("mean ARI", mean, least));
    return metrics;
}

std::vector<Labelled> layered(const QString& folder, const QStringList& names)
{
    std::vector<Labelled> sections;
    for (const QString& name : names) {
        const Dataset dataset = opened(QString("%1/%2.h5ad").arg(folder, name));
        sections.push_back({.name = name, .dataset = dataset, .labels = dataset.annotations.column("layer")});
    }
    return sections;
}

std::vector<Metric> cortexMetrics(int threads)
{
    const QString name = "visium_dlpfc_151510";
    std::vector<Labelled> sections = layered("dlpfc_br8100", {"151673", "151674"});
    sections.push_back(labelled("151510", opened(name), name + "/layers.csv", "layer"));
    return agreementMetrics(sections, {}, 0.57, threads);
}

/// Cancer, in situ or invasive, is one label; glands have none.
std::vector<Metric> patientMetrics(int threads)
{
    const std::vector<Labelled> sections = tumours();
    const Dataset study = together(sections);
    const QHash<QString, int> pooled{{"invasive cancer", 0},
                                     {"cancer in situ", 0},
                                     {"connective tissue", 1},
                                     {"immune infiltrate", 2},
                                     {"adipose tissue", 3}};
    std::vector<int> labels;
    for (const Labelled& section : sections) {
        for (int spot = 0; spot < section.labels.size(); ++spot)
            labels.push_back(pooled.value(section.labels.text(spot), -1));
    }
    return medianOverSeeds([&](std::uint64_t seed) {
        const Fit fit = fitted(study, readGeneSets("human-breast"), threads, {}, seed);
        RowMatrix spots = RowMatrix::Zero(std::ranges::max(hubsOf(fit)) + 1, std::ssize(sections));
        for (int spot = 0; spot < study.observationCount(); ++spot)
            ++spots(hubsOf(fit)[spot], study.samples()->codes[spot]);
        const Eigen::ArrayXf sizes = spots.rowwise().sum();
        const float ofOne = (spots.rowwise().maxCoeff().array() > 0.9F * sizes).select(sizes, 0).sum();
        return std::vector{atLeast("ARI", agreement(fit, labels), 0.38),
                           atMost("share of spots in one patient's hubs", ofOne / sizes.sum(), 0.25)};
    });
}

std::vector<Metric> seedMetrics(int threads)
{
    std::vector<Metric> metrics;
    for (const auto& [name, markers] : {std::pair<QString, QString>("visium_colorectal", "human-colon"),
                                        {"her2st/G2", "human-tumour"},
                                        {"visium_dlpfc_151510", "human-brain"}}) {
        std::vector<Fit> fits;
        for (const std::uint64_t seed : {1, 2, 3})
            fits.push_back(fitted(opened(name), readGeneSets(markers), threads, {}, seed));
        double least = 1;
        for (int fit = 0; fit < 3; ++fit)
            least = std::min(least, adjustedRandIndex(hubsOf(fits[fit]), hubsOf(fits[(fit + 1) % 3])));
        metrics.push_back(atLeast(name + ": least ARI between seeds", least, 0.7));
    }
    return metrics;
}

std::vector<Metric> shuffledMetrics(int threads)
{
    std::vector<Metric> metrics;
    for (Labelled& section : tumours()) {
        const auto said = [&] {
            const QStringList warnings = fitted(section.dataset, markersIn(), threads).result.warnings;
            return static_cast<double>(warnings.filter("no territories").size());
        };
        metrics.push_back(atMost(section.name + ": said to have no territories", said(), 0));
        std::vector<QPointF>& places = section.dataset.sections.front().fullResPx;
        Random random(1);
        for (int place = 1; place < std::ssize(places); ++place)
            std::swap(places[place], places[random.below(place + 1)]);
        metrics.push_back(atLeast(section.name + ", shuffled: said so", said(), 1));
    }
    return metrics;
}

} // namespace

std::vector<AccuracyCase> hubCases()
{
    return {{"her2st_hubs", [](int threads) { return agreementMetrics(tumours(), markersIn(), 0.28, threads); }},
            {"mpfc_hubs",
             [](int threads) {
                 return agreementMetrics(layered("starmap_mpfc", {"BZ5", "BZ9", "BZ14"}), {}, 0.75, threads);
             }},
            {"cortex_hubs", cortexMetrics},
            {"hubs_across_patients", patientMetrics},
            {"hubs_across_seeds", seedMetrics},
            {"hubs_of_shuffled_spots", shuffledMetrics}};
}

} // namespace tissuary::testing
