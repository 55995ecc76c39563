#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/expression/Genes.h"
#include "core/expression/Measures.h"
#include "core/expression/Values.h"
#include "core/methods/common/Footprint.h"
#include "core/methods/hubs/HubAnalyses.h"
#include "core/methods/hubs/Residuals.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Pca.h"
#include "core/numerics/spatial/Diffusion.h"

#include <QRegularExpression>
#include <algorithm>

namespace tissuary {
namespace {

using namespace hubs;

constexpr int fewestSpots = 10;
constexpr int mostGenes = 2000;
constexpr int peakSteps = 20;
/// The size of the negative binomial by which abundant genes are kept from outweighing the rest.
constexpr double overdispersion = 10;

struct Trend {
    int feature = 0;
    double correlation = 0;
    double peak = NAN;
};

std::vector<int> orientingGenes(const AnalysisInput& input, QStringList& warnings)
{
    static const QRegularExpression between(R"([\s,;]+)");
    std::vector<int> features;
    QStringList unknown;
    for (const QString& name : input.values.value("genes").toString().split(between, Qt::SkipEmptyParts)) {
        if (const std::optional<int> feature = input.dataset->features.find(name))
            features.push_back(*feature);
        else
            unknown << name;
    }
    if (unknown.isEmpty())
        return features;
    const QString message = Tr::tr("These genes are not in the data: %1. Check their names.").arg(someOf(unknown));
    if (features.empty())
        throw InputError(input.dataset->name, message);
    warnings << message;
    return features;
}

/// The principal components of the most variable genes, with a row for each of `spots`.
RowMatrix phenotypesOf(const AnalysisInput& input, const Residuals& residuals, const std::vector<int>& spots,
                       Workers& workers, Progress& progress)
{
    const Matrix& matrix = *input.dataset->matrix;
    const bool counts = input.dataset->hasCounts();
    const double total = residuals.roots().square().sum();
    const auto size = static_cast<double>(spots.size());
    Eigen::VectorXf variation = Eigen::VectorXf::Zero(matrix.featureCount());
    std::vector<double> rates(matrix.featureCount());
    progress.beginStage(Tr::tr("Choosing genes"), 0.25);
    forEachGene(matrix, workers, progress.checkpoint(), [&](int feature, GeneEntries entries) {
        for (const auto& entry : entries)
            rates[feature] += entry.second / total;
        if (static_cast<double>(entries.size()) >= std::clamp(size / 100, 3.0, 100.0) &&
            !isMitochondrial(input.dataset->features.symbols()[feature]))
            variation[feature] = residuals.of(entries).square().mean() / (counts ? rates[feature] : 1);
    });
    std::vector<int> genes = largest(variation, mostGenes);
    std::erase_if(genes, [&](int feature) { return variation[feature] <= 1e-9F; });
    if (genes.size() < 2)
        throw InputError(input.dataset->name, Tr::tr("Too few genes vary among these spots. Choose more spots."));

    progress.beginStage(Tr::tr("Finding the main differences"), 0.5);

    Eigen::RowVectorXf scales(genes.size());
    Eigen::RowVectorXf expected(genes.size());
    for (int column = 0; column < std::ssize(genes); ++column) {
        const double rate = rates[genes[column]];

        scales[column] = counts ? 1 / std::sqrt(rate * (1 + (rate * total / size / overdispersion))) : 1;
        expected[column] = rate * scales[column];
    }
    const Eigen::VectorXf roots = residuals.roots()(spots).cast<float>();
    SparseRows values = readValues(matrix, spots, genes, workers);
    values.transform([&](int spot, int column, float value) { return value * scales[column] / roots[spot]; }, workers);
    RowMatrix scores =
        truncatedSvd(values, roots, expected, {.seed = input.seed}, workers, progress.checkpoint()).scores;
    RowMatrix sums = RowMatrix::Zero(residuals.groupCount(), scores.cols());
    Eigen::VectorXf weights = Eigen::VectorXf::Zero(sums.rows());
    for (int i = 0; i < roots.size(); ++i) {
        sums.row(residuals.groups()[spots[i]]) += roots[i] * scores.row(i);
        weights[residuals.groups()[spots[i]]] += roots[i] * roots[i];
    }
    for (int i = 0; i < roots.size(); ++i) {
        const int group = residuals.groups()[spots[i]];
        scores.row(i) = (scores.row(i) / roots[i]) - (sums.row(group) / weights[group]);
    }
    return scores;
}

/// `places` is from 0 to 1 for each observation. Those with no counts have no weight, so theirs does not matter.
std::vector<Trend> trendsAlong(const Eigen::ArrayXd& places, const Matrix& matrix, const Residuals& residuals,
                               Workers& workers, Progress& progress)
{
    const Eigen::ArrayXd& roots = residuals.roots();
    const Eigen::ArrayXd axis = roots * (places - ((places * roots.square()).sum() / roots.square().sum()));
    const Eigen::ArrayXi steps = (places * peakSteps).round().cast<int>();
    const Eigen::ArrayXd marks = Eigen::ArrayXd::LinSpaced(peakSteps + 1, 0, peakSteps);
    const Eigen::MatrixXd kernel =
        (-(marks.replicate(1, marks.size()).rowwise() - marks.transpose()).square() / 4).exp();
    const auto smoothedSums = [&](const Eigen::ArrayXd& values) -> Eigen::ArrayXd {
        Eigen::VectorXd sums = Eigen::VectorXd::Zero(marks.size());
        for (int i = 0; i < values.size(); ++i)
            sums[steps[i]] += values[i] * roots[i];
        return kernel * sums;
    };
    const Eigen::ArrayXd weights = smoothedSums(roots);
    const double length = axis.matrix().norm();
    std::vector<Trend> trends(matrix.featureCount());
    forEachGene(matrix, workers, progress.checkpoint(), [&](int feature, GeneEntries entries) {
        trends[feature].feature = feature;
        const Eigen::ArrayXd values = entries.empty() ? Eigen::ArrayXd() : residuals.of(entries);
        if (const double spread = values.matrix().norm(); spread > 1e-9) {
            int peak = 0;
            (smoothedSums(values) / weights).maxCoeff(&peak);
            trends[feature].correlation = (values * axis).sum() / spread / length;
            trends[feature].peak = static_cast<double>(peak) / peakSteps;
        }
    });
    return trends;
}

Result runPseudospace(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    Result result;
    const std::vector<int> orienting = orientingGenes(input, result.warnings);
    const Residuals residuals(dataset, input.values["within-samples"].toBool());
    std::vector<int> spots = indices(dataset.observationCount());
    if (const auto empty = std::erase_if(spots, [&](int spot) { return residuals.roots()[spot] == 0; }); empty > 0)
        result.warnings << Tr::tr("Spots left out for having no counts: %1.").arg(empty);
    if (std::ssize(spots) < fewestSpots)
        throw InputError(dataset.name, Tr::tr("Choose at least %1 spots with counts to order.").arg(fewestSpots));

    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    const RowMatrix phenotypes = phenotypesOf(input, residuals, spots, workers, progress);
    progress.beginStage(Tr::tr("Ordering the spots"), 0.75);
    const DiffusionOptions options{.neighbours = std::clamp(rowCount(phenotypes) / 4, 4, 30), .seed = input.seed};
    const Modes component = firstDiffusionComponent(phenotypes, options, workers, progress.checkpoint());
    if (component.vectors.size() == 0)
        throw InputError(dataset.name, Tr::tr("These spots have no clear order. Choose fewer kinds of spot."));
    if (component.islands > 1) {
        result.warnings << Tr::tr(
                               "The spots form %1 separate groups with nothing in between, which were put end to end.")
                               .arg(component.islands);
    }
    std::vector<int> order = indices(rowCount(phenotypes));
    std::ranges::stable_sort(order, {}, [&](int i) { return component.vectors(i, 0); });
    Eigen::ArrayXd places = Eigen::ArrayXd::Zero(dataset.observationCount());
    for (std::size_t rank = 0; rank < order.size(); ++rank)
        places[spots[order[rank]]] = static_cast<double>(rank) / static_cast<double>(order.size() - 1);

    progress.beginStage(Tr::tr("Following genes along the order"), 1);
    std::vector<Trend> trends = trendsAlong(places, *dataset.matrix, residuals, workers, progress);
    double direction = 0;
    for (const int feature : orienting)
        direction += trends[feature].correlation;
    std::erase_if(trends, [](const Trend& trend) { return std::isnan(trend.peak); });
    std::ranges::stable_sort(trends, {}, [](const Trend& trend) { return -std::abs(trend.correlation); });
    if ((direction != 0 ? direction : trends.front().correlation) < 0) {
        places = 1 - places;
        for (Trend& trend : trends)
            trend = {.feature = trend.feature, .correlation = -trend.correlation, .peak = 1 - trend.peak};
    }
    places = (residuals.roots() > 0).select(places, NAN);

    const auto zOf = [&](const Trend& trend) {
        return std::atanh(std::clamp(trend.correlation, -0.999999, 0.999999)) * std::sqrt(spots.size() - 3);
    };
    result.title = Tr::tr("Pseudo-space");
    result.pieces.push_back({.name = result.layout.values = "pseudo_space",
                             .title = Tr::tr("Pseudo-space"),
                             .kind = Piece::Kind::Columns,
                             .table = {{Column::ofNumbers("pseudo_space", {places.begin(), places.end()})}}});
    result.pieces.push_back(
        {.name = "genes",
         .title = Tr::tr("Genes along pseudo-space"),
         .table = {
             {columnOf("gene", trends, [&](const Trend& trend) { return dataset.features.nameOf(trend.feature); }),
              columnOf("z", trends, zOf), columnOf("correlation", trends, &Trend::correlation),
              columnOf("peak", trends, &Trend::peak)}}});
    return result;
}

} // namespace

Analysis pseudospaceAnalysis()
{
    return {.command = "pseudospace",
            .title = Tr::tr("Order spots by phenotype"),
            .method = Tr::tr("Pseudo-space"),
            .verb = Tr::tr("Order"),
            .summary = Tr::tr("Orders spots along their main gradual change, and finds the genes that follow it."),
            .parameters = {{.name = "genes",
                            .label = Tr::tr("Ends high in"),
                            .help = Tr::tr("Genes that should rise along the order. They decide only its direction."),
                            .type = Parameter::Type::Text},
                           {.name = "within-samples",
                            .label = Tr::tr("Ignore differences between samples"),
                            .help = Tr::tr("Takes each sample's average away first, so that spots are not ordered by "
                                           "their sample."),
                            .type = Parameter::Type::Flag,
                            .defaultValue = true,
                            .advanced = true}},
            .outputs = {"pseudo_space", "genes"},
            .presentation = {.page = "hubs.md",
                             .tabs = {{.id = "trends",
                                       .title = Tr::tr("Trends"),
                                       .layout =
                                           across({view("place"), down({view("trends"), view("table")}, {5800, 4200})},
                                                  {4500, 5500}),
                                       .shared = true}},
                             .columns = {{"peak", Tr::tr("Peak")}}},
            .run = runPseudospace,
            .memory = Footprint{.perObservation = 1000, .perStoredValue = 1}};
}

} // namespace tissuary
