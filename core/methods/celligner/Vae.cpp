#include "core/methods/celligner/Vae.h"

#include <map>
#include <numeric>

namespace tissuary::celligner {
namespace {

constexpr float rate = 0.003F;
constexpr float valueWeight = 10;
constexpr float priorWeight = 0.05F;
constexpr float discrepancyWeight = 10;
constexpr float pairWeight = 2;

std::vector<int> cohortsAt(const Samples& samples, std::span<const int> rows)
{
    std::vector<int> cohorts(rows.size());
    std::ranges::transform(rows, cohorts.begin(), [&samples](int row) { return samples.cohorts[row]; });
    return cohorts;
}

/// The maximum mean discrepancy between the first two quarters of `means`, and the distance between the last two. Both
/// are in units of the variance of the first half, so that shrinking the space gains nothing. Sets `byMeans`.
double alignmentLoss(const RowMatrix& means, RowMatrix& byMeans)
{
    const Eigen::Index part = means.rows() / 4;
    const RowMatrix points = centred(means.topRows(2 * part));
    const Eigen::VectorXf squares = points.rowwise().squaredNorm();
    const float variance = squares.mean() + 1e-6F;
    RowMatrix distances = -2 * product(points, points, Transpose::Right);
    distances = (((distances.colwise() + squares).rowwise() + squares.transpose()) / variance).cwiseMax(0);
    RowMatrix sides = RowMatrix::Constant(2 * part, 1, 1.0F / static_cast<float>(part));
    sides.bottomRows(part) *= -1;
    const RowMatrix signs = discrepancyWeight * product(sides, sides, Transpose::Right);
    // Kernels of widths 4, 1 and a quarter.
    const RowMatrix wide = (-distances.array().min(16) / 4).exp();
    const RowMatrix middle = wide.array().square().square();
    const RowMatrix narrow = middle.array().square().square();
    const RowMatrix byDistances =
        (distances.array() < 16).select(-signs.cwiseProduct((wide / 4) + middle + (4 * narrow)), 0);

    const RowMatrix gaps = means.middleRows(2 * part, part) - means.bottomRows(part);
    const float pull = pairWeight / (static_cast<float>(part) * variance);
    const float byVariance = -(byDistances.cwiseProduct(distances).sum() + (pull * gaps.squaredNorm())) / variance;
    byMeans.resizeLike(means);
    const Eigen::ArrayXf own =
        (4 / variance * byDistances.rowwise().sum().array()) + (byVariance / static_cast<float>(part));
    byMeans.topRows(2 * part) =
        (points.array().colwise() * own).matrix() - (4 / variance * product(byDistances, points));
    byMeans.middleRows(2 * part, part) = 2 * pull * gaps;
    byMeans.bottomRows(part) = -2 * pull * gaps;
    return signs.cwiseProduct(wide + middle + narrow).cast<double>().sum() + (pull * gaps.squaredNorm());
}

} // namespace

Vae::Vae(Shape shape)
    : m_shape(std::move(shape)),
      m_encoder(m_layout, "encoder", m_shape.inputs + m_shape.cohorts, hiddenSize, Activation::NormalisedRelu, rate),
      m_posterior(m_layout, "posterior", hiddenSize, 2 * latentSize, Activation::None, rate),
      m_decoder(m_layout, "decoder", latentSize + m_shape.cohorts, hiddenSize, Activation::NormalisedRelu, rate),
      m_genes(m_layout, "genes", hiddenSize, m_shape.genes, Activation::None, rate),
      m_classifier(m_layout, "classifier", latentSize, std::reduce(m_shape.levels.begin(), m_shape.levels.end()),
                   Activation::None, rate),
      m_offsets(m_layout.add("offsets", m_shape.cohorts, m_shape.genes, rate)),
      m_logTheta(m_layout.add("log_theta", m_shape.counts ? m_shape.cohorts : 0, m_shape.genes, 5 * rate))
{
}

Parameters Vae::initialParameters(Random& random) const
{
    Parameters values = Parameters::Zero(m_layout.size());
    for (const DenseLayer* layer : {&m_encoder, &m_posterior, &m_decoder, &m_genes, &m_classifier})
        layer->initialise(values, random, layer == &m_genes ? 0.2F : 0.58F);
    m_logTheta.in(values).setOnes();
    return values;
}

RowMatrix Vae::conditioned(const RowMatrix& values, std::span<const int> cohorts) const
{
    RowMatrix both = sideBySide(values, RowMatrix::Zero(values.rows(), m_shape.cohorts));
    for (int row = 0; row < both.rows(); ++row)
        both(row, values.cols() + cohorts[row]) = 1;
    return both;
}

double Vae::valueLoss(const Parameters& values, const Samples& samples, std::span<const int> rows,
                      const RowMatrix& latent, Parameters& gradient, Eigen::Ref<RowMatrix> byLatent,
                      Workers& workers) const
{
    const auto genes = static_cast<std::size_t>(m_shape.genes);
    const std::vector<int> cohorts = cohortsAt(samples, rows);
    const RowMatrix input = conditioned(latent, cohorts);
    const RowMatrix hidden = m_decoder.forward(values, input);
    RowMatrix outputs = m_genes.forward(values, hidden);
    const float weight = (m_shape.counts ? 2 : 1) * valueWeight / static_cast<float>(outputs.size());
    m_offsets.in(gradient).setZero();
    m_logTheta.in(gradient).setZero();
    std::map<int, kernels::Dispersion> dispersions;
    Eigen::RowVectorXf means;
    double loss = 0;
    for (int i = 0; i < outputs.rows(); ++i) {
        const int cohort = cohorts[i];
        const int row = rows[i] - samples.firstWithValues;
        auto output = outputs.row(i);
        output += m_offsets.in(values).row(cohort);
        if (m_shape.counts) {
            const kernels::Entries counts = samples.counts.row(row);
            const float total = std::max(std::reduce(counts.values.begin(), counts.values.end()), 1e-3F);
            softmaxRows(outputs.middleRows(i, 1));
            means = output.cwiseProduct(samples.measured.row(cohort)).cwiseMax(1e-12F);
            means *= total / means.sum();
            const kernels::Dispersion& dispersion =
                dispersions.try_emplace(cohort, std::span(m_logTheta.in(values).row(cohort).data(), genes))
                    .first->second;
            loss += kernels::negativeBinomialLoss(counts, {means.data(), genes}, dispersion, output.data(),
                                                  m_logTheta.in(gradient).row(cohort).data());
            output = weight * (output - (output.sum() / total * means));
        } else {
            output = (output - samples.values.row(row)).cwiseProduct(samples.measured.row(cohort));
            loss += output.squaredNorm();
            output *= 2 * weight;
        }
        m_offsets.in(gradient).row(cohort) += output;
    }
    m_logTheta.in(gradient) *= weight;
    RowMatrix byInput;
    workers.together({[&] {
                          m_decoder.backward(values, input, hidden, m_genes.byInput(values, hidden, outputs), gradient,
                                             &byInput);
                      },
                      [&] { m_genes.backward(values, hidden, {}, outputs, gradient); }});
    byLatent += byInput.leftCols(latentSize);
    return weight * loss;
}

double Vae::labelLoss(const Parameters& values, const Samples& samples, std::span<const int> rows,
                      const RowMatrix& latent, Parameters& gradient, Eigen::Ref<RowMatrix> byLatent) const
{
    RowMatrix chances = logits(values, latent);
    const float weight = 1 / static_cast<float>(rows.size() * m_shape.levels.size());
    double loss = 0;
    int first = 0;
    for (std::size_t column = 0; column < m_shape.levels.size(); first += m_shape.levels[column++]) {
        auto own = chances.middleCols(first, m_shape.levels[column]);
        softmaxRows(own);
        for (int i = 0; i < own.rows(); ++i) {
            if (const int label = samples.labels[column][rows[i]]; label >= 0)
                loss -= std::log(own(i, label)--);
            else
                own.row(i).setZero();
        }
    }
    RowMatrix byInput;
    m_classifier.backward(values, latent, {}, weight * chances, gradient, &byInput);
    byLatent += byInput;
    return weight * loss;
}

double Vae::loss(const Parameters& values, const Samples& samples, const Batch& batch, Parameters& gradient,
                 Workers& workers) const
{
    const std::span<const int> rows = batch.rows;
    const Eigen::Index part = std::ssize(rows) / 4;
    const RowMatrix input = conditioned(rowsOf(samples.inputs, rows) + batch.inputNoise, cohortsAt(samples, rows));
    const RowMatrix hidden = m_encoder.forward(values, input).cwiseProduct(batch.kept);
    const RowMatrix posterior = m_posterior.forward(values, hidden);
    const RowMatrix means = posterior.topLeftCorner(2 * part, latentSize);
    const RowMatrix logVariances = posterior.topRightCorner(2 * part, latentSize).cwiseMin(10).cwiseMax(-20);
    const RowMatrix variances = logVariances.array().exp();
    const RowMatrix jitter = variances.cwiseSqrt().cwiseProduct(batch.noise);
    const RowMatrix latent = means + jitter;

    RowMatrix byMeans;
    RowMatrix byLatent = RowMatrix::Zero(2 * part, latentSize);
    const Eigen::Index decoded = samples.firstWithValues > 0 ? part : 2 * part;
    const float prior = priorWeight / static_cast<float>(2 * part);
    double loss = 0;
    double ofValues = 0;
    workers.together({[&] {
                          ofValues =
                              valueLoss(values, samples, rows.subspan((2 * part) - decoded, decoded),
                                        latent.bottomRows(decoded), gradient, byLatent.bottomRows(decoded), workers);
                      },
                      [&] { loss = alignmentLoss(posterior.leftCols(latentSize), byMeans); }});
    loss += ofValues;
    loss += labelLoss(values, samples, rows.first(part), latent.topRows(part), gradient, byLatent.topRows(part));
    loss += 0.5 * prior * (variances.array() + means.array().square() - 1 - logVariances.array()).sum();

    RowMatrix byPosterior = sideBySide(byMeans, RowMatrix::Zero(byMeans.rows(), latentSize));
    byPosterior.topLeftCorner(2 * part, latentSize) += byLatent + (prior * means);
    byPosterior.topRightCorner(2 * part, latentSize) =
        0.5F * (byLatent.cwiseProduct(jitter).array() + (prior * (variances.array() - 1)));
    RowMatrix byHidden;
    m_posterior.backward(values, hidden, {}, std::move(byPosterior), gradient, &byHidden);
    m_encoder.backward(values, input, {}, byHidden.cwiseProduct(batch.kept), gradient);
    return loss;
}

Vae::Posterior Vae::encode(const Parameters& values, const RowMatrix& inputs, std::span<const int> cohorts) const
{
    const RowMatrix posterior = m_posterior.forward(values, m_encoder.forward(values, conditioned(inputs, cohorts)));
    return {.means = posterior.leftCols(latentSize),
            .spreads = (posterior.rightCols(latentSize).array().min(10) / 2).exp()};
}

RowMatrix Vae::decode(const Parameters& values, const RowMatrix& latent, std::span<const int> cohorts) const
{
    return m_genes.forward(values, m_decoder.forward(values, conditioned(latent, cohorts))) +
           m_offsets.in(values)(cohorts, Eigen::indexing::all);
}

RowMatrix Vae::logitSlopes(const Parameters& values, const RowMatrix& inputs, std::span<const int> cohorts, int level,
                           bool heldSpread) const
{
    RowMatrix byLogits = RowMatrix::Zero(1, std::reduce(m_shape.levels.begin(), m_shape.levels.end()));
    byLogits(0, level) = 1;
    const RowMatrix byPosterior =
        sideBySide(m_classifier.byInput(values, {}, byLogits), RowMatrix::Zero(1, latentSize));
    const RowMatrix byHidden = m_posterior.byInput(values, {}, byPosterior).replicate(inputs.rows(), 1);
    return m_encoder.byInput(values, conditioned(inputs, cohorts), byHidden, heldSpread).leftCols(m_shape.inputs);
}

} // namespace tissuary::celligner
