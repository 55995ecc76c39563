#include "core/methods/decipher/Model.h"

#include "core/numerics/Statistics.h"
#include <numeric>

namespace tissuary::decipher {
namespace {

constexpr float leastSpread = 1e-3F;

} // namespace

Model::Net::Net(ParameterLayout& layout, const std::string& name, int inputs, int width, int outputs, float rate)
    : first(layout, name + "_hidden", inputs, width, Activation::Relu, rate),
      second(layout, name, width, 2 * outputs, Activation::None, rate)
{
}

Model::Net::Pass Model::Net::forward(const Parameters& values, RowMatrix input) const
{
    RowMatrix hidden = first.forward(values, input);
    const RowMatrix output = second.forward(values, hidden);
    const auto raw = output.rightCols(output.cols() / 2).array();
    return {.input = std::move(input),
            .hidden = std::move(hidden),
            .means = output.leftCols(raw.cols()),
            .spreads = raw.max(0) + (-raw.abs()).exp().log1p() + leastSpread};
}

RowMatrix Model::Net::backward(const Parameters& values, const Pass& pass, const RowMatrix& byMeans,
                               const RowMatrix& bySpreads, Parameters& gradient) const
{
    RowMatrix byHidden;
    RowMatrix byInput;
    second.backward(values, pass.hidden, {},
                    sideBySide(byMeans, bySpreads.array() * (1 - (leastSpread - pass.spreads.array()).exp())), gradient,
                    &byHidden);
    first.backward(values, pass.input, pass.hidden, std::move(byHidden), gradient, &byInput);
    return byInput;
}

Model::Assay::Assay(ParameterLayout& layout, const std::string& prefix, int features, int batches, float rate)
    : layer(layout, prefix.empty() ? "genes" : prefix, latentSize, features, Activation::None, rate),
      offsets(layout.add(prefix + "offsets", batches, features, rate)),
      logTheta(layout.add(prefix + "log_theta", 1, features, 4 * rate))
{
}

void Model::Assay::initialise(Parameters& values, const SparseRows& counts, Random& random, float gain) const
{
    layer.initialise(values, random, gain);
    const Eigen::RowVectorXf logarithms = (counts.sumOfRows(indices(counts.rowCount())).array() + 0.5F).log();
    offsets.in(values).rowwise() = (logarithms.array() - logarithms.mean()).matrix();
}

Model::Model(int inputs, int genes, int batches, float rate, int peaks)
    : m_zOfCounts(m_layout, "z_of_counts", inputs, 128, latentSize, rate),
      m_vOfZ(m_layout, "v_of_z", latentSize + inputs, 128, mapSize, rate),
      m_zOfV(m_layout, "z_of_v", mapSize, 64, latentSize, rate), m_genes(m_layout, {}, genes, batches, rate)
{
    if (peaks > 0)
        m_peaks.emplace(m_layout, "peaks_", peaks, batches, rate);
}

Parameters Model::initialParameters(const Cells& cells, Random& random) const
{
    constexpr float gain = 0.6F;
    Parameters values = Parameters::Zero(m_layout.size());
    for (const Net* net : {&m_zOfCounts, &m_vOfZ, &m_zOfV}) {
        net->first.initialise(values, random, gain);
        net->second.initialise(values, random, gain);
    }
    m_genes.initialise(values, *cells.counts, random, gain / 2);
    if (m_peaks)
        m_peaks->initialise(values, *cells.peaks, random, gain / 2);
    return values;
}

double Model::Assay::loss(const Parameters& values, const SparseRows& all, const std::vector<int>& batches,
                          std::span<const int> rows, const RowMatrix& z, Parameters& gradient, RowMatrix& byZ) const
{
    const auto genes = static_cast<std::size_t>(logTheta.columns);
    const kernels::Dispersion dispersion({logTheta.in(values).data(), genes});
    logTheta.in(gradient).setZero();
    offsets.in(gradient).setZero();
    RowMatrix means = layer.forward(values, z);
    RowMatrix byLogits(means.rows(), means.cols());
    double loss = 0;
    for (int i = 0; i < means.rows(); ++i) {
        const kernels::Entries counts = all.row(rows[i]);
        const float total = std::max(std::reduce(counts.values.begin(), counts.values.end()), 1e-3F);
        means.row(i) += offsets.in(values).row(batches[rows[i]]);
        softmaxRows(means.middleRows(i, 1));
        means.row(i) *= total;
        loss += kernels::negativeBinomialLoss(counts, {means.row(i).data(), genes}, dispersion, byLogits.row(i).data(),
                                              logTheta.in(gradient).data());
        byLogits.row(i) -= (byLogits.row(i).sum() / total) * means.row(i);
        offsets.in(gradient).row(batches[rows[i]]) += byLogits.row(i);
    }
    layer.backward(values, z, {}, std::move(byLogits), gradient, &byZ);
    return loss;
}

double Model::loss(const Parameters& values, const Cells& cells, const Batch& batch, float beta,
                   Parameters& gradient) const
{
    const auto zNoise = batch.noise.leftCols(latentSize).array();
    const auto vNoise = batch.noise.rightCols(mapSize).array();
    const Net::Pass qz = m_zOfCounts.forward(values, rowsOf(cells.inputs, batch.cells));
    const RowMatrix z = qz.means.array() + qz.spreads.array() * zNoise;
    const Net::Pass qv = m_vOfZ.forward(values, sideBySide(z, qz.input));
    const Net::Pass pz = m_zOfV.forward(values, qv.means.array() + qv.spreads.array() * vNoise);
    const RowMatrix surprise = (z - pz.means).cwiseQuotient(pz.spreads);
    const RowMatrix offTarget = qv.means - batch.targets;

    RowMatrix byZ;
    double loss = m_genes.loss(values, *cells.counts, cells.batches, batch.cells, z, gradient, byZ);
    if (RowMatrix byPeaks; m_peaks) {
        loss += m_peaks->loss(values, *cells.peaks, cells.batches, batch.cells, z, gradient, byPeaks);
        byZ += byPeaks;
    }
    loss += (0.5F * (surprise.array().square() - 1) + (pz.spreads.array() / qz.spreads.array()).log()).sum();
    loss +=
        beta * (0.5F * (qv.means.array().square() + qv.spreads.array().square() - 1) - qv.spreads.array().log()).sum();
    loss += batch.pull * (offTarget.squaredNorm() + qv.spreads.squaredNorm());

    const RowMatrix toPrior = surprise.cwiseQuotient(pz.spreads);
    const RowMatrix byV =
        m_zOfV.backward(values, pz, -toPrior, (1 - surprise.array().square()) / pz.spreads.array(), gradient);
    const RowMatrix byVSpreads =
        byV.array() * vNoise + (beta + (2 * batch.pull)) * qv.spreads.array() - beta / qv.spreads.array();
    byZ +=
        toPrior + m_vOfZ.backward(values, qv, byV + beta * qv.means + 2 * batch.pull * offTarget, byVSpreads, gradient)
                      .leftCols(latentSize);
    m_zOfCounts.backward(values, qz, byZ, byZ.array() * zNoise - qz.spreads.array().inverse(), gradient);
    return loss;
}

RowMatrix Model::encode(const Parameters& values, const RowMatrix& inputs) const
{
    const RowMatrix z = m_zOfCounts.forward(values, inputs).means;
    return sideBySide(m_vOfZ.forward(values, sideBySide(z, inputs)).means, z);
}

RowMatrix Model::decode(const Parameters& values, const RowMatrix& points) const
{
    RowMatrix shares = m_genes.layer.forward(values, m_zOfV.forward(values, points).means).rowwise() +
                       columnMeans(m_genes.offsets.in(values));
    softmaxRows(shares);
    return shares;
}

} // namespace tissuary::decipher
