#include "core/methods/starfysh/Spots.h"

#include "core/expression/Measures.h"
#include "core/expression/Values.h"
#include "core/numerics/Statistics.h"

#include <algorithm>

namespace tissuary::starfysh {

void sortUnique(std::vector<int>& values)
{
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
}

float Counts::typicalTotal() const
{
    std::vector<double> filled(filledSpots.size());
    std::ranges::transform(filledSpots, filled.begin(), [this](int spot) { return totals[spot]; });
    return static_cast<float>(median(std::move(filled)));
}

std::vector<int> Counts::genesOf(const std::vector<int>& wanted) const
{
    std::vector<int> genes;
    for (const int feature : wanted) {
        if (const auto found = std::ranges::equal_range(features, feature); !found.empty())
            genes.push_back(static_cast<int>(found.begin() - features.begin()));
    }
    sortUnique(genes);
    return genes;
}

bool shapesStates(const QString& symbol)
{
    return !isMitochondrial(symbol) && !symbol.startsWith("MTRNR", Qt::CaseInsensitive);
}

Eigen::VectorXf withoutMitochondrial(Eigen::VectorXf totals, const Dataset& dataset)
{
    for (int feature = 0; feature < totals.size(); ++feature)
        totals[feature] *= shapesStates(dataset.features.symbols()[feature]) ? 1 : 0;
    return totals;
}

Counts selectCounts(const Matrix& matrix, const Eigen::VectorXf& totals, const std::vector<int>& required, int abundant,
                    const Checkpoint& checkpoint)
{
    Counts counts;
    counts.features = largest(totals, abundant);
    counts.features.insert(counts.features.end(), required.begin(), required.end());
    std::erase_if(counts.features, [&totals](int feature) { return totals[feature] <= 0; });
    sortUnique(counts.features);

    counts.values = readValues(matrix, indices(matrix.observationCount()), counts.features, checkpoint);
    counts.totals.setZero(counts.spotCount());
    counts.values.forEachEntry([&counts](int spot, int /*gene*/, float count) { counts.totals[spot] += count; });
    counts.geneShares = totals(counts.features);
    counts.geneShares /= counts.geneShares.sum();
    counts.filledSpots = indices(counts.spotCount());
    std::erase_if(counts.filledSpots, [&counts](int spot) { return counts.totals[spot] <= 0; });
    return counts;
}

RowMatrix markerMask(const Markers& markers, int geneCount)
{
    RowMatrix mask = RowMatrix::Zero(std::ssize(markers), geneCount);
    for (int state = 0; state < mask.rows(); ++state) {
        for (const int gene : markers[state])
            mask(state, gene) = 1;
    }
    return mask;
}

RowMatrix denseRows(const SparseRows& values, std::span<const int> rows)
{
    RowMatrix dense = RowMatrix::Zero(std::ssize(rows), values.columnCount());
    for (int i = 0; i < dense.rows(); ++i) {
        const kernels::Entries entries = values.row(rows[i]);
        for (std::size_t entry = 0; entry < entries.values.size(); ++entry)
            dense(i, entries.columns[entry]) = entries.values[entry];
    }
    return dense;
}

RowMatrix sumsBySample(const RowMatrix& values, const std::vector<int>& samples)
{
    RowMatrix sums = RowMatrix::Zero(std::ranges::max(samples) + 1, values.cols());
    for (int spot = 0; spot < values.rows(); ++spot)
        sums.row(samples[spot]) += values.row(spot);
    return sums;
}

std::vector<int> markedGenes(const RowMatrix& mask)
{
    std::vector<int> genes = indices(columnCount(mask));
    std::erase_if(genes, [&mask](int gene) { return mask.col(gene).sum() == 0; });
    return genes;
}

Tissue::Tissue(int spotCount, std::vector<Placement> sections, Workers& workers, bool linked,
               const Checkpoint& checkpoint)
    : m_sections(std::move(sections)), m_links(spotCount)
{
    if (!linked)
        return;
    const auto count = static_cast<double>(m_sections.size());
    double done = 0;
    for (const Placement& section : m_sections) {
        link(section.spots, nearestNeighbours(section.positions, {.count = 59}, workers,
                                              partOf(checkpoint, done / count, (done + 1) / count)));
        ++done;
    }
}

void Tissue::link(const std::vector<int>& spots, const Neighbours& neighbours)
{
    constexpr float reachPitches = 4;
    std::vector<double> gaps;
    for (const auto distances : neighbours.distances.rowwise()) {
        if (const auto gap = std::upper_bound(distances.begin(), distances.end(), 0.0F); gap != distances.end())
            gaps.push_back(*gap);
    }
    if (gaps.empty())
        return;
    const auto pitch = static_cast<float>(median(std::move(gaps)));
    for (int i = 0; i < neighbours.points.rows(); ++i) {
        for (int j = 0; j < neighbours.points.cols(); ++j) {
            if (const float pitches = neighbours.distances(i, j) / pitch; pitches <= reachPitches)
                m_links[spots[i]].push_back({.spot = spots[neighbours.points(i, j)], .pitches = pitches});
        }
    }
}

RowMatrix Tissue::ringMeans(const RowMatrix& values, float inner, float outer) const
{
    RowMatrix means = RowMatrix::Zero(values.rows(), values.cols());
    for (int i = 0; i < values.rows(); ++i) {
        float count = 0;
        for (const Link& link : m_links[i]) {
            if (link.pitches > outer)
                break;
            if (link.pitches > inner) {
                means.row(i) += values.row(link.spot);
                ++count;
            }
        }
        if (count > 0)
            means.row(i) /= count;
    }
    return means;
}

RowMatrix Tissue::smoothed(const RowMatrix& values, const Eigen::VectorXf& weights) const
{
    RowMatrix means = values;
    for (int i = 0; i < values.rows(); ++i) {
        float sum = std::max(weights[i], 1e-6F);
        means.row(i) *= sum;
        for (const Link& link : m_links[i]) {
            const float weight = weights[link.spot] * std::exp(-link.pitches * link.pitches / 2);
            means.row(i) += weight * values.row(link.spot);
            sum += weight;
        }
        means.row(i) /= sum;
    }
    return means;
}

} // namespace tissuary::starfysh
