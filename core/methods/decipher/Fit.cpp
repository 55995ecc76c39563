#include "core/methods/decipher/Fit.h"

#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Pca.h"
#include "core/numerics/embedding/Umap.h"
#include "core/numerics/spatial/Diffusion.h"
#include <utility>

namespace tissuary::decipher {
namespace {

constexpr int lossCount = 40;

RowMatrix ofUnitSize(const RowMatrix& layout)
{
    const RowMatrix offsets = centred(layout);
    return offsets / std::max(std::sqrt(offsets.array().square().mean()), 1e-9F);
}

/// The kernel leaves out this part of a cell's loss, without which that would rise and fall with the cell's depth.
double constantOf(const Cells& cells, int cell)
{
    double sum = 0;
    for (const SparseRows* counts : {cells.counts, cells.peaks}) {
        for (const float count : counts != nullptr ? counts->row(cell).values : std::span<const float>())
            sum += count > 1 ? ((count + 0.5F) * std::log(count)) - count + 0.92F : 0;
    }
    return sum;
}

} // namespace

Starts startsOf(const RowMatrix& inputs, std::uint64_t seed, Workers& workers, const Checkpoint& checkpoint)
{
    constexpr int mostLaidOut = 10000;
    const RowMatrix points = inputs.leftCols(std::min(30, columnCount(inputs)));
    const RowMatrix some = rowsOf(points, Random(seed).sample(indices(rowCount(points)), mostLaidOut));
    const Graph graph = fuzzyGraph(nearestNeighbours(some, {.count = std::min(14, rowCount(some) / 3), .seed = seed},
                                                     workers, partOf(checkpoint, 0, 0.2)),
                                   workers);
    RowMatrix layouts(some.rows(), 2 * mapSize);
    const Modes modes = walkModes(graph, mapSize, 0.01, workers, partOf(checkpoint, 0.2, 0.3));
    layouts.leftCols(mapSize) = modes.vectors.size() > 0 ? modes.vectors : principalScores(some, mapSize);
    layouts.rightCols(mapSize) = umap(graph, layouts.leftCols(mapSize), {.minimumDistance = 0.5, .seed = seed}, workers,
                                      partOf(checkpoint, 0.3, 0.9));
    if (some.rows() < points.rows())
        layouts = interpolated(points, some, layouts, workers, partOf(checkpoint, 0.9, 1));
    return {.continuous = ofUnitSize(layouts.leftCols(mapSize)), .sharp = ofUnitSize(layouts.rightCols(mapSize))};
}

Fit::Fit(const Cells& cells, RowMatrix start, const FitOptions& options)
    : m_cells(&cells), m_start(std::move(start)), m_options(options),
      m_model(columnCount(cells.inputs), cells.counts->columnCount(), std::ranges::max(cells.batches) + 1, options.rate,
              cells.peaks != nullptr ? cells.peaks->columnCount() : 0),
      m_random(options.seed), m_order(indices(rowCount(cells.inputs))), m_constants(m_order.size(), NAN),
      m_values(m_model.initialParameters(cells, m_random)), m_gradient(m_values.size()), m_adam(m_model.layout()),
      m_batchSize(std::min(64, rowCount(cells.inputs))),
      m_stepCount(options.steps.value_or(std::clamp(5 * rowCount(cells.inputs) / m_batchSize, 1000, 20000)))
{
    m_firstTrialLoss = trialLoss();
}

double Fit::trialLoss() const
{
    Random random(1);
    const std::vector<int> cells = random.sample(indices(rowCount(m_start)), 256);
    const Model::Batch batch{.cells = cells,
                             .noise = randomNormal(std::ssize(cells), latentSize + mapSize, random),
                             .targets = rowsOf(m_start, cells)};
    Parameters unused(m_values.size());
    return m_model.loss(m_values, *m_cells, batch, m_options.beta, unused) / static_cast<double>(cells.size());
}

bool Fit::diverged() const
{
    const RowMatrix map = latent(Random(1).sample(indices(rowCount(m_start)), 256)).leftCols(mapSize);
    const bool sound = std::isfinite(m_lossSum) && std::ranges::max(m_losses) < 5 * m_firstLoss &&
                       trialLoss() < m_firstTrialLoss && centred(map).norm() > 0.01;
    return !sound;
}

void Fit::step()
{
    constexpr float startPull = 50;
    constexpr float steepest = 10;
    const int batch = m_step % (static_cast<int>(m_order.size()) / m_batchSize);
    if (batch == 0)
        m_random.shuffle(m_order);
    const auto cells = std::span(m_order).subspan(static_cast<std::size_t>(batch) * m_batchSize, m_batchSize);
    const Model::Batch drawn{.cells = cells,
                             .noise = randomNormal(m_batchSize, latentSize + mapSize, m_random),
                             .targets = rowsOf(m_start, cells),
                             .pull = fractionDone() < 0.3 ? startPull : 0};
    m_lossSum += m_model.loss(m_values, *m_cells, drawn, m_options.beta, m_gradient) / m_batchSize;
    for (const int cell : cells) {
        if (std::isnan(m_constants[cell]))
            m_constants[cell] = constantOf(*m_cells, cell);
        m_lossSum += m_constants[cell] / m_batchSize;
    }
    m_firstLoss = m_step == 0 ? m_lossSum : m_firstLoss;
    m_gradient = m_gradient.cwiseMin(steepest).cwiseMax(-steepest);
    m_adam.step(m_values, m_gradient, static_cast<float>(std::min(1.0, 2 * (1 - fractionDone()))));
    if (const int stride = std::max(1, m_stepCount / lossCount); ++m_step % stride == 0 && std::isfinite(m_lossSum))
        m_losses.push_back(std::exchange(m_lossSum, 0) / stride);
}

RowMatrix Fit::latent(std::span<const int> cells) const
{
    constexpr std::size_t blockSize = 4096;
    RowMatrix latent(std::ssize(cells), mapSize + latentSize);
    for (std::size_t first = 0; first < cells.size(); first += blockSize) {
        const std::span block = cells.subspan(first, std::min(blockSize, cells.size() - first));
        latent.middleRows(first, std::ssize(block)) = m_model.encode(m_values, rowsOf(m_cells->inputs, block));
    }
    return latent;
}

double distanceAgreement(const RowMatrix& first, const RowMatrix& second)
{
    Random random(1);
    RowMatrix distances(50000, 2);
    for (auto pair : distances.rowwise()) {
        const int a = random.below(rowCount(first));
        const int b = random.below(rowCount(first));
        pair << (first.row(a) - first.row(b)).norm(), (second.row(a) - second.row(b)).norm();
    }
    return correlation(distances.col(0), distances.col(1));
}

} // namespace tissuary::decipher
