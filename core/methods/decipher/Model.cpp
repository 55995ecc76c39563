#include "core/methods/decipher/Model.h"

#include <numeric>

namespace tissuary::decipher {
namespace {

constexpr float leastSpread = 1e-3F;

RowMatrix sideBySide(const RowMatrix& left, const RowMatrix& right)
{
    RowMatrix both(left.rows(), left.cols() + right.cols());
    both << left, right;
    return both;
}

/// In place, scaled to add up to `total`.
void softmax(Eigen::Ref<Eigen::RowVectorXf> logits, float total, const std::vector<float>& ones)
{
    logits.array() -= logits.maxCoeff();
    logits *= total / kernels::multiplyByExp(ones, logits.data(), logits.data());
}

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

Model::Model(int inputs, int genes, int batches, float rate)
    : m_zOfCounts(m_layout, "z_of_counts", inputs, 128, latentSize, rate),
      m_vOfZ(m_layout, "v_of_z", latentSize + inputs, 128, mapSize, rate),
      m_zOfV(m_layout, "z_of_v", mapSize, 64, latentSize, rate),
      m_genes(m_layout, "genes", latentSize, genes, Activation::None, rate),
      m_offsets(m_layout.add("offsets", batches, genes, rate)),
      m_logTheta(m_layout.add("log_theta", 1, genes, 4 * rate))
{
}

Parameters Model::initialParameters(const Eigen::RowVectorXf& geneTotals, Random& random) const
{
    constexpr float gain = 0.6F;
    Parameters values = Parameters::Zero(m_layout.size());
    for (const Net* net : {&m_zOfCounts, &m_vOfZ, &m_zOfV}) {
        net->first.initialise(values, random, gain);
        net->second.initialise(values, random, gain);
    }
    m_genes.initialise(values, random, gain / 2);
    const Eigen::RowVectorXf logarithms = (geneTotals.array() + 0.5F).log();
    m_offsets.in(values).rowwise() = (logarithms.array() - logarithms.mean()).matrix();
    return values;
}

double Model::countLoss(const Parameters& values, const Cells& cells, std::span<const int> rows, const RowMatrix& z,
                        Parameters& gradient, RowMatrix& byZ) const
{
    const auto genes = static_cast<std::size_t>(m_logTheta.columns);
    const kernels::Dispersion dispersion({m_logTheta.in(values).data(), genes});
    const std::vector<float> ones(genes, 1);
    m_logTheta.in(gradient).setZero();
    m_offsets.in(gradient).setZero();
    RowMatrix means = m_genes.forward(values, z);
    RowMatrix byLogits(means.rows(), means.cols());
    double loss = 0;
    for (int i = 0; i < means.rows(); ++i) {
        const kernels::Entries counts = cells.counts->row(rows[i]);
        const float total = std::max(std::reduce(counts.values.begin(), counts.values.end()), 1e-3F);
        means.row(i) += m_offsets.in(values).row(cells.batches[rows[i]]);
        softmax(means.row(i), total, ones);
        loss += kernels::negativeBinomialLoss(counts, {means.row(i).data(), genes}, dispersion, byLogits.row(i).data(),
                                              m_logTheta.in(gradient).data());
        byLogits.row(i) -= (byLogits.row(i).sum() / total) * means.row(i);
        m_offsets.in(gradient).row(cells.batches[rows[i]]) += byLogits.row(i);
    }
    m_genes.backward(values, z, {}, std::move(byLogits), gradient, &byZ);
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
    double loss = countLoss(values, cells, batch.cells, z, gradient, byZ);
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
    RowMatrix shares =
        m_genes.forward(values, m_zOfV.forward(values, points).means).rowwise() + columnMeans(m_offsets.in(values));
    const std::vector<float> ones(shares.cols(), 1);
    for (int point = 0; point < shares.rows(); ++point)
        softmax(shares.row(point), 1, ones);
    return shares;
}

} // namespace tissuary::decipher
