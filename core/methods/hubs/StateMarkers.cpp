#include "core/data/Columns.h"
#include "core/data/Description.h"
#include "core/data/Groups.h"
#include "core/data/InputError.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/expression/Genes.h"
#include "core/expression/LogScale.h"
#include "core/expression/Measures.h"
#include "core/expression/Values.h"
#include "core/methods/common/Footprint.h"
#include "core/methods/hubs/HubAnalyses.h"
#include "core/methods/hubs/Residuals.h"
#include "core/numerics/Statistics.h"

#include <algorithm>

namespace tissuary {
namespace {

using namespace hubs;

constexpr int fewestCells = 5;
constexpr int mostLabels = 200;
constexpr double leastDetected = 0.1;
constexpr double leastRatio = 1.5;
constexpr double leastZ = 2.5;

/// A gene, in the label that has most of it against the label that comes next.
struct Marker {
    int feature = 0;
    int label = -1; ///< -1 if it marks none.
    double log2Ratio = 0;
    double detected = 0;
    double score = 0;
};

/// The labelled cells that have counts, and what turns their values into counts per 10,000.
struct Cells {
    Cells(const Dataset& dataset, const Column& column, const Progress& progress)
        : labels(column.codes), totals(dataset.matrix->totals()), sizes(Eigen::ArrayXd::Zero(column.categories.size())),
          scale(dataset.scale)
    {
        auto total = totals.begin();
        forEachRow(
            *dataset.matrix, indices(logFactorOf(scale) > 0 ? dataset.observationCount() : 0),
            [&progress](double) { progress.throwIfCancelled(); },
            [&](const SparseRow& row) {
                *total++ = std::transform_reduce(row.values.begin(), row.values.end(), 0.0, std::plus(),
                                                 [this](float value) { return linearOf(value, scale); });
            });
        for (std::size_t cell = 0; cell < labels.size(); ++cell) {
            if (labels[cell] >= 0 && totals[cell] > 0)
                ++sizes[labels[cell]];
        }
    }

    std::vector<int> labels;
    std::vector<double> totals;
    Eigen::ArrayXd sizes;
    ValueScale scale;
};

Marker markerOf(int feature, GeneEntries entries, const Cells& cells)
{
    Eigen::ArrayXd means = Eigen::ArrayXd::Zero(cells.sizes.size());
    Eigen::ArrayXd logs = means;
    Eigen::ArrayXd squares = means;
    Eigen::ArrayXd detected = means;
    for (const auto& [cell, value] : entries) {
        const int label = cells.labels[cell];
        if (label < 0 || cells.sizes[label] < fewestCells)
            continue;
        const double rate = perCounts * linearOf(value, cells.scale) / cells.totals[cell];
        means[label] += rate / cells.sizes[label];
        const double logarithm = std::log1p(rate);
        logs[label] += logarithm / cells.sizes[label];
        squares[label] += logarithm * logarithm / cells.sizes[label];
        detected[label] += 1 / cells.sizes[label];
    }
    const Eigen::ArrayXd noise = (squares - logs.square()).max(0) / (cells.sizes - 1).max(1);
    int best = 0;
    int next = 0;
    const double most = means.maxCoeff(&best);
    means[best] = -1;
    const double rival = means.maxCoeff(&next);
    if (detected[best] < leastDetected || most < leastRatio * rival ||
        logs[best] - logs[next] < leastZ * std::sqrt(noise[best] + noise[next]))
        return {};
    // Adding one favours genes that are abundant enough to be seen in a spot.
    const double log2Ratio = std::log2((most + 1) / (rival + 1));
    return {.feature = feature,
            .label = best,
            .log2Ratio = log2Ratio,
            .detected = detected[best],
            .score = log2Ratio * std::sqrt(detected[best])};
}

Result runStateMarkers(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    if (dataset.scale == ValueScale::Scaled)
        throw InputError(dataset.name, Tr::tr("Its values are scaled (some are negative). Open the counts."));
    progress.beginStage(Tr::tr("Comparing the labels"), 1);
    const Column labels = groupsOf(columnNamed(dataset, input.values["label"].toString()));
    const Cells cells(dataset, labels, progress);
    if ((cells.sizes >= fewestCells).count() < 2 || cells.sizes.size() > mostLabels) {
        throw InputError(dataset.name,
                         Tr::tr("The column \"%1\" needs 2 to %2 labels, with at least %3 cells each. Choose another.")
                             .arg(labels.name, QString::number(mostLabels), QString::number(fewestCells)));
    }
    std::vector<Marker> all(dataset.features.size());
    Workers workers(input.threads);
    forEachGene(*dataset.matrix, workers, progress.checkpoint(), [&](int feature, GeneEntries entries) {
        if (!isMitochondrial(dataset.features.symbols()[feature]))
            all[feature] = markerOf(feature, entries, cells);
    });
    std::ranges::stable_sort(all, {}, [](const Marker& one) { return std::pair(one.label, -one.score); });

    const int count = input.values["count"].toInt();
    std::vector<GeneSet> sets;
    std::vector<Marker> kept;
    QStringList unmarked;
    for (int label = 0; label < labels.categories.size(); ++label) {
        GeneSet set{.name = labels.categories[label], .genes = {}};
        for (const Marker& marker : all) {
            if (marker.label == label && set.genes.size() < count) {
                set.genes << dataset.features.nameOf(marker.feature);
                kept.push_back(marker);
            }
        }
        if (set.genes.isEmpty())
            unmarked << set.name;
        else
            sets.push_back(set);
    }
    if (sets.empty())
        throw InputError(dataset.name,
                         Tr::tr("No gene tells the labels of \"%1\" apart. Choose others.").arg(labels.name));

    Result result;
    result.title = Tr::tr("Markers of %1").arg(labels.label());
    result.pieces.push_back(
        {.name = result.layout.table = "markers",
         .title = Tr::tr("Markers of each label"),
         .table = {{columnOf("set", sets, &GeneSet::name),
                    columnOf("size", sets, [](const GeneSet& set) { return set.genes.size(); }),
                    columnOf("genes", sets, [](const GeneSet& set) { return set.genes.join(u';'); })}}});
    result.pieces.push_back(
        {.name = "genes",
         .title = Tr::tr("How specific each marker is"),
         .table = {{columnOf("set", kept, [&](const Marker& one) { return labels.categories[one.label]; }),
                    columnOf("gene", kept, [&](const Marker& one) { return dataset.features.nameOf(one.feature); }),
                    columnOf("log2_ratio", kept, &Marker::log2Ratio), columnOf("detected", kept, &Marker::detected)}}});
    if (!unmarked.isEmpty()) {
        result.warnings
            << Tr::tr("These have too few cells, or no gene of their own, and are left out: %1.").arg(someOf(unmarked));
    }
    return result;
}

} // namespace

Analysis stateMarkersAnalysis()
{
    return {.command = "state-markers",
            .title = Tr::tr("Find markers for deconvolution"),
            .method = {},
            .verb = Tr::tr("Find"),
            .summary = Tr::tr("Finds the genes that set each label of a single-cell data set apart from every other."),
            .parameters = {{.name = "label",
                            .label = Tr::tr("Cell types"),
                            .help = Tr::tr("The annotation that names each cell's type or state."),
                            .type = Parameter::Type::Column,
                            .required = true},
                           {.name = "count",
                            .label = Tr::tr("Markers for each"),
                            .help = Tr::tr("The most genes to keep for a label. Later ones are less specific."),
                            .defaultValue = 30,
                            .minimum = 1,
                            .maximum = 500}},
            .outputs = {"markers", "genes"},
            .presentation = {.page = "hubs.md", .tabs = {tableTab()}},
            .run = runStateMarkers,
            .memory = Footprint{.perObservation = 100, .perStoredValue = 1}};
}

} // namespace tissuary
