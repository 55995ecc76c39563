#include "core/methods/starfysh/model/VariationalModel.h"

namespace tissuary::starfysh {
namespace {

constexpr float typicalLogTheta = 2.5F;
constexpr float logThetaSpread = 1.5F;
/// Bounds the posterior's log variance, so that no draw overflows.
constexpr float widestLogVariance = 10;

std::span<const float> spanOf(const float* data, Eigen::Index size)
{
    return {data, static_cast<std::size_t>(size)};
}

/// Rows of `start * exp(offsets)`, normalised.
RowMatrix shifted(const RowMatrix& start, const MatrixView& offsets)
{
    RowMatrix result(start.rows(), start.cols());
    for (int i = 0; i < start.rows(); ++i) {
        const float sum = kernels::multiplyByExp(spanOf(start.row(i).data(), start.cols()), offsets.row(i).data(),
                                                 result.row(i).data());
        result.row(i) /= sum;
    }
    return result;
}

/// Turns the gradient by what `shifted` returned into the gradient by its offsets.
void backThroughShift(const RowMatrix& result, Eigen::Ref<RowMatrix> gradient)
{
    for (int i = 0; i < result.rows(); ++i) {
        const float mean = result.row(i).dot(gradient.row(i));
        gradient.row(i).array() = result.row(i).array() * (gradient.row(i).array() - mean);
    }
}

double normalPrior(const MatrixView& values, float mean, float spread, float weight, Eigen::Ref<RowMatrix> gradient)
{
    const float precision = weight / (spread * spread);
    gradient.array() += precision * (values.array() - mean);
    return 0.5 * precision * (values.array() - mean).square().sum();
}

/// The product of the encoder's Gaussian and the image's. Both hold the standard normal prior, so it is divided out
/// once.
struct JointPosterior {
    JointPosterior(const RowMatrix& encoded, const VariationExpert& image)
        : countMeans(encoded.leftCols(encoded.cols() / 2)),
          countPrecisions(
              (-encoded.rightCols(encoded.cols() / 2).array().min(widestLogVariance).max(-widestLogVariance)).exp()),
          variances((countPrecisions.array() + image.variances.array().inverse() - 1).inverse()),
          means(variances.cwiseProduct(countMeans.cwiseProduct(countPrecisions) +
                                       image.means.cwiseQuotient(image.variances)))
    {
    }

    /// The gradient by what the encoder gave, from those by the joint means and log variances.
    RowMatrix backward(const RowMatrix& byMeans, const RowMatrix& byLogVariances) const
    {
        const RowMatrix weights = variances.cwiseProduct(countPrecisions);
        RowMatrix byEncoded(means.rows(), 2 * means.cols());
        byEncoded << weights.cwiseProduct(byMeans),
            weights.cwiseProduct(byLogVariances + byMeans.cwiseProduct(means - countMeans));
        return byEncoded;
    }

    RowMatrix countMeans;
    RowMatrix countPrecisions;
    RowMatrix variances;
    RowMatrix means;
};

/// std::lgamma is not safe on several threads, and slow.
double logFactorial(double count)
{
    const double n = count + 2;
    return ((n - 0.5) * std::log(n)) - n + 0.918938533204673 + ((1 - (1 / (30 * n * n))) / (12 * n)) - std::log(n - 1);
}

} // namespace

VariationalModel::VariationalModel(const Counts& counts, const Mixture& start, const ModelOptions& options,
                                   Workers& workers)
    : m_counts(&counts), m_start(&start), m_options(options),
      m_profileOffsets(m_layout.add("profile_offsets", start.profiles.rows(), counts.geneCount(), 0.005F)),
      m_loadings(m_layout.add("loadings", options.latentSize, counts.geneCount(), 0.003F)),
      m_logTheta(m_layout.add("log_theta", 1, counts.geneCount(), 0.03F)),
      m_hidden(m_layout, "encoder_hidden", counts.geneCount(), options.hiddenSize, Activation::Relu, 0.001F),
      m_posterior(m_layout, "encoder_posterior", options.hiddenSize, 2 * options.latentSize, Activation::None, 0.001F),
      m_typicalTotal(counts.typicalTotal()), m_inputMeans(Eigen::RowVectorXf::Zero(counts.geneCount())),
      m_logFactorials(Eigen::VectorXd::Zero(counts.spotCount()))
{
    workers.forBlocks(counts.spotCount(), 256, [&](int begin, int end) {
        for (int spot = begin; spot < end; ++spot) {
            for (const float count : counts.values.row(spot).values)
                m_logFactorials[spot] += count > 1 ? logFactorial(count) : 0;
        }
    });
    // The encoder's input is centred on a sample of the spots, read while the means are still zero.
    RowMatrix input;
    encoderInput(Random(1).sample(counts.filledSpots, 1000), input);
    m_inputMeans = columnMeans(input);
}

Parameters VariationalModel::initialParameters(Random& random) const
{
    Parameters values = Parameters::Zero(m_layout.size());
    m_loadings.in(values) = 0.01F * randomNormal(m_loadings.rows, m_loadings.columns, random);
    m_logTheta.in(values).setConstant(typicalLogTheta);
    m_hidden.initialise(values, random);
    m_posterior.initialise(values, random, 0.1F);
    return values;
}

VariationalModel::Decoder VariationalModel::decoder(const Parameters& values) const
{
    return {.profiles = shifted(m_start->profiles, m_profileOffsets.in(values)),
            .dispersion = kernels::Dispersion(spanOf(m_logTheta.in(values).data(), m_logTheta.size()))};
}

RowMatrix VariationalModel::shares(std::span<const int> spots, const RowMatrix& offsets) const
{
    return shifted(rowsOf(m_start->shares, spots), offsets);
}

void VariationalModel::encoderInput(std::span<const int> spots, RowMatrix& input) const
{
    input.resize(std::ssize(spots), m_inputMeans.size());
    std::vector<float> logarithms(m_inputMeans.size());
    for (int i = 0; i < input.rows(); ++i) {
        const kernels::Entries entries = m_counts->values.row(spots[i]);
        kernels::logOnePlus(entries.values, m_typicalTotal / std::max(m_counts->totals[spots[i]], 1.0F),
                            logarithms.data());
        input.row(i) = -m_inputMeans;
        for (std::size_t entry = 0; entry < entries.values.size(); ++entry)
            input(i, entries.columns[entry]) += logarithms[entry];
    }
}

RowMatrix VariationalModel::variation(const Parameters& values, std::span<const int> spots,
                                      const VariationExpert& image) const
{
    RowMatrix input;
    encoderInput(spots, input);
    return JointPosterior(m_posterior.forward(values, m_hidden.forward(values, input)), image).means;
}

/// Reads c B and e W from the scratch space, and leaves the gradient by each in its place.
double VariationalModel::countLoss(std::span<const int> spots, const Decoder& decoder, Scratch& scratch,
                                   Gradient& gradient) const
{
    const int genes = m_counts->geneCount();
    Eigen::RowVectorXf means(genes);
    m_logTheta.in(gradient.shared).setZero();
    double loss = 0;
    for (int i = 0; i < scratch.mixed.rows(); ++i) {
        auto mixed = scratch.mixed.row(i);
        auto tilts = scratch.tilts.row(i);
        const float total = m_counts->totals[spots[i]];
        const float sum = kernels::multiplyByExp(spanOf(mixed.data(), genes), tilts.data(), means.data());
        means *= total / sum;
        loss += m_logFactorials[spots[i]] +
                kernels::negativeBinomialLoss(m_counts->values.row(spots[i]), spanOf(means.data(), genes),
                                              decoder.dispersion, tilts.data(), m_logTheta.in(gradient.shared).data());
        tilts -= (tilts.sum() / total) * means;
        mixed = tilts.cwiseQuotient(mixed);
    }
    return loss;
}

double VariationalModel::batchLoss(const Parameters& values, const Decoder& decoder, const Batch& batch,
                                   Gradient& gradient, Scratch& scratch) const
{
    encoderInput(batch.spots, scratch.input);
    const RowMatrix hidden = m_hidden.forward(values, scratch.input);
    const RowMatrix posterior = m_posterior.forward(values, hidden);
    const JointPosterior joint(posterior, batch.image);
    const RowMatrix offsets = joint.means - batch.image.means;
    const RowMatrix narrowing = joint.variances.cwiseQuotient(batch.image.variances);
    const RowMatrix jitter = joint.variances.cwiseSqrt().cwiseProduct(batch.noise);
    const RowMatrix draws = joint.means + jitter;
    const RowMatrix startShares = rowsOf(m_start->shares, batch.spots);
    const RowMatrix mixing = shifted(startShares, batch.shareOffsets);

    gradient.shared.resize(m_layout.size());
    scratch.mixed.resizeLike(scratch.input);
    scratch.tilts.resizeLike(scratch.input);
    multiply(mixing, decoder.profiles, scratch.mixed);
    multiply(draws, m_loadings.in(values), scratch.tilts);
    double loss = countLoss(batch.spots, decoder, scratch, gradient);
    loss += 0.5 *
            (offsets.array().square() / batch.image.variances.array() + narrowing.array() - narrowing.array().log() - 1)
                .sum();
    loss += m_options.sharePull * (startShares.array() * (startShares.array() / mixing.array()).log()).sum();

    multiply(mixing, scratch.mixed, m_profileOffsets.in(gradient.shared), Transpose::Left);
    backThroughShift(decoder.profiles, m_profileOffsets.in(gradient.shared));
    gradient.shareOffsets = product(scratch.mixed, decoder.profiles, Transpose::Right);
    backThroughShift(mixing, gradient.shareOffsets);
    gradient.shareOffsets += m_options.sharePull * (mixing - startShares);

    multiply(draws, scratch.tilts, m_loadings.in(gradient.shared), Transpose::Left);
    const RowMatrix byDraws = product(scratch.tilts, m_loadings.in(values), Transpose::Right);
    const RowMatrix byPosterior = joint.backward(byDraws + offsets.cwiseQuotient(batch.image.variances),
                                                 0.5F * (byDraws.cwiseProduct(jitter).array() + narrowing.array() - 1));
    RowMatrix byHidden;
    m_posterior.backward(values, hidden, posterior, byPosterior, gradient.shared, &byHidden);
    m_hidden.backward(values, scratch.input, hidden, byHidden, gradient.shared);
    return loss;
}

double VariationalModel::priorLoss(const Parameters& values, float weight, Parameters& gradient) const
{
    const auto prior = [&](const Slot& slot, float mean, float spread) {
        return normalPrior(slot.in(values), mean, spread, weight, slot.in(gradient));
    };
    return prior(m_profileOffsets, 0, m_options.profileSpread) + prior(m_loadings, 0, m_options.loadingSpread) +
           prior(m_logTheta, typicalLogTheta, logThetaSpread);
}

std::vector<std::pair<std::string, RowMatrix>> VariationalModel::arrays(const Parameters& values) const
{
    std::vector<std::pair<std::string, RowMatrix>> named{{"encoder_total", RowMatrix::Constant(1, 1, m_typicalTotal)},
                                                         {"encoder_means", m_inputMeans}};
    for (const Slot& slot : m_layout.allSlots()) {
        if (slot.offset != m_profileOffsets.offset)
            named.emplace_back(slot.name, slot.in(values));
    }
    return named;
}

} // namespace tissuary::starfysh
