#include "core/methods/common/Phenotypes.h"

#include "core/data/InputError.h"
#include "core/data/Memory.h"
#include "core/data/Tr.h"
#include "core/expression/LogScale.h"
#include "core/expression/Moments.h"
#include "core/expression/Values.h"
#include "core/methods/common/Requirements.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Harmony.h"

namespace tissuary {
namespace {

constexpr int fewestCells = 12;

/// Those whose dispersion stands out most among genes of like abundance.
std::vector<int> variableFeatures(const Dataset& dataset, const std::vector<int>& cells, const LogScale& scale,
                                  int count, Workers& workers, const Checkpoint& checkpoint)
{
    constexpr std::size_t binCount = 20;
    const bool isSigned = dataset.scale == ValueScale::Scaled;
    const auto linear = [&](SparseRow& row) {
        scale.apply(row);
        const float toNatural = scale.toNatural();
        for (float& value : row.values)
            value = isSigned ? value : std::exp(toNatural * value) - 1;
    };
    const Moments moments = momentsOf(*dataset.matrix, cells, linear, workers, checkpoint);
    const Eigen::ArrayXd detected = moments.detected();
    const Eigen::ArrayXd sums = moments.totals();
    const double size = moments.count;
    const Eigen::ArrayXd variances = moments.variances();
    std::vector<int> features = largest(sums.cast<float>(), dataset.features.size());
    std::erase_if(features, [&](int feature) {
        return detected[feature] < std::clamp(size / 100, 2.0, 10.0) ||
               variances[feature] <= 1e-9 * std::pow(sums[feature] / size, 2);
    });
    if (std::ssize(features) > count) {
        Eigen::ArrayXf scores = (isSigned ? variances : (variances / sums).log().eval())(features).cast<float>();
        for (std::size_t bin = 0; bin < binCount && !isSigned; ++bin) {
            const std::size_t first = bin * features.size() / binCount;
            auto within = scores.segment(first, ((bin + 1) * features.size() / binCount) - first);
            if (within.size() > 0) {
                within -= within.mean();
                within /= std::sqrt(within.square().mean()) + 1e-6F;
            }
        }
        std::vector<int> chosen = largest(scores, count);
        std::ranges::transform(chosen, chosen.begin(), [&features](int place) { return features[place]; });
        features = chosen;
    }
    std::ranges::sort(features);
    // Each kept value and its logarithm, then each cell's components, neighbours and tables.
    requireMemory((12 * detected(features).sum()) + (2000 * size), dataset.source());
    return features;
}

/// Features x axes: Pearson's r with each feature's logarithm.
RowMatrix geneCorrelations(const Dataset& dataset, const std::vector<int>& cells, const RowMatrix& axes,
                           Workers& workers, const Checkpoint& checkpoint)
{
    const LogScale scale(dataset, cells);
    RowMatrix units = centred(axes);
    units.array().rowwise() /= units.colwise().norm().array().max(1e-12F).eval();
    const Eigen::ArrayXXd all = sumOverRows(*dataset.matrix, cells, Moments::sumCount + columnCount(axes), workers,
                                            checkpoint, [&](Eigen::ArrayXXd& sums, int cell, SparseRow& row) {
                                                scale.apply(row);
                                                const Eigen::ArrayXd unit = units.row(cell).cast<double>();
                                                for (std::size_t at = 0; at < row.values.size(); ++at) {
                                                    Moments::add(sums, row.features[at], row.values[at]);
                                                    sums.col(row.features[at]).tail(unit.size()) +=
                                                        row.values[at] * unit;
                                                }
                                            });
    const auto size = static_cast<double>(cells.size());
    return (all.bottomRows(axes.cols()).transpose().colwise() /
            (Moments{size, all}.variances() * size).sqrt().max(1e-3))
        .cast<float>();
}

} // namespace

Parameter batchParameter()
{
    return {.name = "batch",
            .label = Tr::tr("Batch correction (Harmony)"),
            .help =
                Tr::tr("A column of technical batches, such as the protocol. Differences between them are taken out."),
            .type = Parameter::Type::Column,
            .unsetLabel = Tr::tr("Nothing")};
}

Parameter variableGenesParameter()
{
    return {.name = "genes",
            .label = Tr::tr("Variable genes, at most"),
            .help = Tr::tr("How many of the most variable genes to use. More show finer differences, and more noise."),
            .defaultValue = PhenotypeOptions().genes,
            .minimum = 20,
            .maximum = 10000,
            .advanced = true};
}

Phenotypes::Phenotypes(const Dataset& dataset, const std::vector<int>& cells, std::vector<int> batches,
                       const PhenotypeOptions& options, Workers& workers, const Checkpoint& checkpoint)
    : m_scale(dataset, cells), m_batches(std::move(batches)),
      m_features(variableFeatures(dataset, cells, m_scale, options.genes, workers, partOf(checkpoint, 0, 0.15))),
      m_values(readValues(*dataset.matrix, cells, m_features, workers, partOf(checkpoint, 0.15, 0.25))),
      m_totals(Eigen::Map<const Eigen::VectorXd>(dataset.matrix->totals().data(), dataset.observationCount())(cells)
                   .cast<float>())
{
    if (m_features.size() < 3)
        throw InputError(
            dataset.source(),
            Tr::tr(
                "Fewer than three genes differ between these cells, so there is nothing to map. Check that the right matrix was opened."));
    if (options.scaled) {
        const Moments moments = momentsOf(logarithmsOf(m_values, m_totals, workers), workers);
        m_weights = moments.variances().max(1e-9).rsqrt().cast<float>();
        // No few cells may make a component of a rare gene.
        m_ceilings = 10 + (moments.totals().cast<float>() / m_values.rowCount() * m_weights);
    }
    // In a panel of proteins, the last components are the noise of single stains.

    const int count = isProteinPanel(dataset)
                          ? std::min(options.components, std::max(static_cast<int>(m_features.size()) / 2, 8))
                          : options.components;
    const double correcting = m_batches.empty() ? 1 : 0.7;
    PcaResult components = pca(logarithmsOf(m_values, m_totals, workers), {.components = count, .seed = options.seed},
                               workers, partOf(checkpoint, 0.25, correcting));

    m_axes = std::move(components.axes);
    m_scores = m_batches.empty() ? std::move(components.scores)
                                 : harmonised(components.scores, m_batches, {.seed = options.seed}, workers,
                                              partOf(checkpoint, correcting, 1));
}

SparseRows Phenotypes::logarithmsOf(const SparseRows& values, const Eigen::VectorXf& totals, Workers& workers) const
{
    const Eigen::VectorXf factors = totals.unaryExpr([this](float total) { return m_scale.factorOf(total); });
    return values.transformed(
        [&](int cell, int gene, float value) {
            const float logarithm = m_scale.of(value, factors[cell]);
            return m_weights.size() == 0 ? logarithm : std::min(logarithm * m_weights[gene], m_ceilings[gene]);
        },
        workers);
}

RowMatrix Phenotypes::project(const SparseRows& values, const Eigen::VectorXf& totals, Workers& workers) const
{
    return logarithmsOf(values, totals, workers).times(m_axes, workers);
}

bool isProteinPanel(const Dataset& dataset)
{
    return dataset.scale == ValueScale::Intensities ||
           (dataset.scale == ValueScale::Scaled && dataset.features.size() <= 100 &&
            dataset.kind() == DataKind::CellsInTissue);
}

void requireCells(const Dataset& dataset, const std::vector<int>& cells)
{
    if (std::ssize(cells) < fewestCells)
        throw InputError(
            dataset.source(),
            Tr::tr(
                "Only %1 cells are left to work with, and at least %2 are needed. Choose more cells, or loosen the quality limits.")
                .arg(cells.size())
                .arg(fewestCells));
}

std::vector<int> filledCells(const Dataset& dataset, QStringList& warnings)
{
    std::vector<int> cells = indices(dataset.observationCount());
    const auto empty = std::erase_if(
        cells, [&](int cell) { return dataset.scale != ValueScale::Scaled && dataset.matrix->totals()[cell] <= 0; });
    if (empty > 0)
        warnings << Tr::tr("Cells left out for having no counts: %1.").arg(empty);
    requireCells(dataset, cells);
    return cells;
}

std::vector<int> batchesOf(const AnalysisInput& input, const std::vector<int>& cells)
{
    if (!input.values.contains("batch"))
        return {};
    Column batches = groupsAmong(*input.dataset, input.values["batch"].toString(), cells);
    if (batches.categories.size() > std::max<qsizetype>(2, std::ssize(cells) / 5))
        throw InputError(
            input.dataset->source(),
            Tr::tr("The column \"%1\" has %2 values, too many for batches. Choose one that many cells share.")
                .arg(batches.name)
                .arg(batches.categories.size()));
    std::ranges::replace(batches.codes.edit(), -1, static_cast<int>(batches.categories.size()));
    return std::ranges::max(batches.codes) > 0 ? batches.codes.items() : std::vector<int>();
}

Table axisGenes(const Dataset& dataset, const std::vector<int>& cells, const RowMatrix& axes, const QStringList& names,
                Workers& workers, const Checkpoint& checkpoint)
{
    constexpr int genesPerEnd = 10;
    const RowMatrix correlations = geneCorrelations(dataset, cells, axes, workers, checkpoint);
    Table table{{Column::ofTexts("axis", {}), Column::ofTexts("gene", {}), Column::ofNumbers("correlation", {})}};
    for (int axis = 0; axis < axes.cols(); ++axis) {
        for (const float sign : {1.0F, -1.0F}) {
            for (const int feature : largest(sign * correlations.col(axis), genesPerEnd)) {
                if (sign * correlations(feature, axis) <= 0)
                    break;
                table.columns[0].texts << names[axis];
                table.columns[1].texts << dataset.features.nameOf(feature);
                table.columns[2].numbers.push_back(correlations(feature, axis));
            }
        }
    }
    return table;
}

} // namespace tissuary
