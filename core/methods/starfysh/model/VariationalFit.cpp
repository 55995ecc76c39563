#include "core/methods/starfysh/model/VariationalFit.h"

#include "core/numerics/Solvers.h"
#include "core/numerics/Statistics.h"

#include <algorithm>
#include <utility>

namespace tissuary::starfysh {
namespace {

constexpr int batchSize = 128;
constexpr int shardsPerBatch = 2;
constexpr int fewestEpochs = 4;
/// With fewer epochs than this, the shares take longer steps, so that they can move as far.
constexpr int usualEpochs = 12;
constexpr int mostEpochs = 100;

/// Classical scaling of the square roots of the profiles, so that like states lie close together.
RowMatrix stateCentres(const RowMatrix& profiles, int latentSize)
{
    // In standard deviations of e: far enough that states, not the variation within them, shape the space.
    constexpr float radius = 20;
    const RowMatrix roots = centred(profiles.cwiseSqrt());
    const SymmetricEigen eigen = symmetricEigen(product(roots, roots, Transpose::Right).cast<double>());
    RowMatrix centres = RowMatrix::Zero(profiles.rows(), latentSize);
    for (int axis = 0; axis < std::min(latentSize, rowCount(profiles) - 1); ++axis)
        centres.col(axis) = (eigen.vectors.col(axis) * std::sqrt(std::max(eigen.values[axis], 0.0))).cast<float>();
    return centres * (radius / std::max(std::sqrt(centres.rowwise().squaredNorm().mean()), 1e-3F));
}

int epochsFor(int steps, int batchesPerEpoch)
{
    // By then, what all spots share has settled.
    constexpr int enoughSteps = 1000;
    return std::clamp(steps / batchesPerEpoch, std::clamp(enoughSteps / batchesPerEpoch, fewestEpochs, usualEpochs),
                      mostEpochs);
}

VariationExpert ofSpots(const VariationExpert& expert, std::span<const int> spots)
{
    return {.means = rowsOf(expert.means, spots), .variances = rowsOf(expert.variances, spots)};
}

} // namespace

VariationalFit::VariationalFit(const Counts& counts, const Tissue& tissue, Mixture start,
                               const VariationalOptions& options, Workers& workers)
    : m_counts(&counts), m_tissue(&tissue), m_workers(&workers), m_start(std::move(start)), m_options(options),
      m_model(counts, m_start, options.model, workers), m_random(options.seed),
      m_values(m_model.initialParameters(m_random)), m_adam(m_model.layout()),
      m_shareOffsets(RowMatrix::Zero(m_start.shares.rows(), m_start.shares.cols())),
      m_shareAdam(rowCount(m_shareOffsets), columnCount(m_shareOffsets)),
      m_image(silentExpert(counts.spotCount(), options.model.latentSize)), m_order(counts.filledSpots),
      m_shards(shardsPerBatch), m_batchesPerEpoch((static_cast<int>(m_order.size()) + batchSize - 1) / batchSize),
      m_stepCount(m_batchesPerEpoch * epochsFor(options.steps, m_batchesPerEpoch))
{
}

void VariationalFit::dealBatch()
{
    const int batch = m_step % m_batchesPerEpoch;
    if (batch == 0)
        m_random.shuffle(m_order);
    const auto cut = [this](std::int64_t shard) {
        return m_order.begin() + (shard * std::ssize(m_order) / m_batchesPerEpoch / shardsPerBatch);
    };
    int next = batch * shardsPerBatch;
    for (Shard& shard : m_shards) {
        const std::span<const int> spots(cut(next), cut(next + 1));
        ++next;
        shard.batch = {.spots = spots,
                       .shareOffsets = rowsOf(m_shareOffsets, spots),
                       .noise = randomNormal(std::ssize(spots), m_options.model.latentSize, m_random),
                       .image = ofSpots(m_image, spots)};
    }
}

RowMatrix VariationalFit::variation(const VariationExpert& image) const
{
    RowMatrix means = image.means;
    const std::span<const int> filled(m_counts->filledSpots);
    m_workers->forBlocks(static_cast<int>(filled.size()), batchSize, [&](int begin, int end) {
        const std::span<const int> spots = filled.subspan(begin, end - begin);
        means(spots, Eigen::indexing::all) = m_model.variation(m_values, spots, ofSpots(image, spots));
    });
    return means;
}

RowMatrix VariationalFit::variationByCounts() const
{
    return variation(silentExpert(m_image.means.rows(), m_image.means.cols()));
}

void VariationalFit::step()
{
    // The image learns from the encoder once that has settled, and once more before the end.
    if ((m_step == m_stepCount / 2 || m_step == 7 * m_stepCount / 8) &&
        std::ranges::any_of(m_tissue->sections(), [](const Placement& section) { return !section.pictured.empty(); }))
        m_image = variationExpert(variationByCounts(), m_tissue->sections());
    dealBatch();
    const VariationalModel::Decoder decoder = m_model.decoder(m_values);
    m_workers->forEach(shardsPerBatch, [&](int index) {
        Shard& shard = m_shards[index];
        shard.loss = m_model.batchLoss(m_values, decoder, shard.batch, shard.gradient, shard.scratch);
    });

    // Steps shrink over the second half, so that the noise of the last batches does not stay in the result.
    const auto rateScale = static_cast<float>(std::min(1.0, 2 * (1 - fractionDone())));
    const float stride =
        std::max(1.0F, static_cast<float>(usualEpochs * m_batchesPerEpoch) / static_cast<float>(m_stepCount));
    Parameters& gradient = m_shards.front().gradient.shared;
    for (const Shard& shard : m_shards) {
        if (&shard != &m_shards.front())
            gradient += shard.gradient.shared;
        m_epochLoss += shard.loss;
        m_shareAdam.step(m_shareOffsets, shard.batch.spots, shard.gradient.shareOffsets,
                         stride * m_options.shareRate * rateScale);
    }
    m_epochLoss += m_model.priorLoss(m_values, 1 / static_cast<float>(m_batchesPerEpoch), gradient);
    m_adam.step(m_values, gradient, rateScale);
    if (++m_step % m_batchesPerEpoch == 0)
        m_lossByEpoch.push_back(std::exchange(m_epochLoss, 0) / static_cast<double>(m_order.size()));
}

VariationalResult VariationalFit::snapshot() const
{
    VariationalResult result;
    result.mixture = {.shares = m_model.shares(indices(m_counts->spotCount()), m_shareOffsets),
                      .profiles = m_model.decoder(m_values).profiles};
    result.centres = stateCentres(result.mixture.profiles, m_options.model.latentSize);
    result.latent = product(result.mixture.shares, result.centres) + variation(m_image);
    result.imageNarrowing = 1 - m_image.variances.rowwise().mean().array();
    result.arrays = m_model.arrays(m_values);
    result.lossByEpoch = m_lossByEpoch;
    return result;
}

} // namespace tissuary::starfysh
