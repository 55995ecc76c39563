#include "core/methods/dragonnfruit/Net.h"

#include "core/numerics/Kernels.h"
#include <array>
#include <utility>

namespace tissuary::dragonnfruit {
namespace {

/// The rows of the stem that a position adds up.
class Taps {
public:
    Taps() { m_ones.fill(1); }

    kernels::Entries at(const Bases& bases, int position)
    {
        std::size_t count = 0;
        for (int tap = 0; tap < stemWidth; ++tap) {
            m_rows[count] = (4 * tap) + bases[position + tap];
            count += bases[position + tap] == unknownBase ? 0 : 1;
        }
        return {.columns = {m_rows.data(), count}, .values = {m_ones.data(), count}};
    }

private:
    std::array<std::int32_t, stemWidth> m_rows{};
    std::array<float, stemWidth> m_ones{};
};

/// Those rows of `all` that lie under `part`.
auto middleOf(RowMatrix& all, const RowMatrix& part)
{
    return all.middleRows((all.rows() - part.rows()) / 2, part.rows());
}

/// The same, as one run of numbers, which the compiler can vectorise.
Eigen::Map<Eigen::ArrayXf> runOf(RowMatrix& all, const RowMatrix& part)
{
    return {middleOf(all, part).data(), part.size()};
}

/// Sets `bySums` to the gradient before a ReLU, and returns its sum over the positions.
Eigen::RowVectorXf backThroughRelu(const RowMatrix& sums, Net::Pass& pass)
{
    Eigen::RowVectorXf total = Eigen::RowVectorXf::Zero(sums.cols());
    // A product with a huge number makes the step without a branch.
    runOf(pass.bySums, sums) =
        runOf(pass.byHidden, sums) * (Eigen::Map<const Eigen::ArrayXf>(sums.data(), sums.size()) * 1e30F).max(0).min(1);
    auto rows = middleOf(pass.bySums, sums);
    for (int position = 0; position < sums.rows(); ++position)
        total += rows.row(position);
    return total;
}

/// The same with DeepLIFT's slope between two passes.
void rescaleThroughRelu(const RowMatrix& sums, const RowMatrix& others, Net::Pass& pass)
{
    const Eigen::Map<const Eigen::ArrayXf> first(sums.data(), sums.size());
    const Eigen::Map<const Eigen::ArrayXf> second(others.data(), others.size());
    runOf(pass.bySums, sums) =
        runOf(pass.byHidden, sums) * (first.max(0) + second.max(0)) / (first.abs() + second.abs()).max(1e-30F);
}

/// (exp(a) - exp(b)) / (a - b).
double meanExp(double a, double b)
{
    return std::abs(a - b) < 1e-9 ? std::exp(a) : std::exp(b) * std::expm1(a - b) / (a - b);
}

} // namespace

const std::vector<Size>& sizes()
{
    static const std::vector<Size> all{{.name = "small",
                                        .channels = 32,
                                        .blocks = 4,
                                        .head = 25,
                                        .window = 256,
                                        .controller = {64, 16},
                                        .batch = 32,
                                        .rate = 5e-3F,
                                        .steps = 2000},
                                       {.name = "medium",
                                        .channels = 64,
                                        .blocks = 6,
                                        .head = 25,
                                        .window = 500,
                                        .controller = {128, 32},
                                        .batch = 32,
                                        .rate = 2e-3F,
                                        .steps = 20000},
                                       {.name = "published",
                                        .channels = 256,
                                        .blocks = 8,
                                        .head = 75,
                                        .window = 1000,
                                        .controller = {1024, 1024, 128},
                                        .batch = 64,
                                        .rate = 5e-4F,
                                        .steps = 100000}};
    return all;
}

double Net::Pass::accessibility() const
{
    const float top = scores.maxCoeff();
    return top + std::log((scores.array() - top).exp().cast<double>().sum());
}

Net::Net(Size size, int stateSize)
    : m_size(std::move(size)), m_stem(m_layout.add("stem", Eigen::Index{4} * stemWidth, m_size.channels, m_size.rate)),
      m_stemBias(m_layout.add("stem_bias", 1, m_size.channels, m_size.rate)),
      m_head(m_layout.add("head", m_size.head, m_size.channels, m_size.rate))
{
    for (int block = 1; block <= m_size.blocks; ++block)
        m_blocks.emplace_back(m_layout, "block" + std::to_string(block), m_size.channels, m_size.channels, 3,
                              1 << block, m_size.rate);
    int inputs = stateSize;
    for (const int width : m_size.controller) {
        const bool last = m_controller.size() + 1 == m_size.controller.size();
        m_controller.emplace_back(m_layout, "controller" + std::to_string(m_controller.size()),
                                  std::exchange(inputs, width), width, last ? Activation::None : Activation::Relu,
                                  m_size.rate);
    }
    m_controller.emplace_back(m_layout, "setting", inputs, m_size.channels * (m_size.blocks + 1), Activation::None,
                              m_size.rate);
}

Parameters Net::initialParameters(Random& random, const std::vector<RowMatrix>& words) const
{
    constexpr float gain = 0.58F;
    Parameters values = Parameters::Zero(m_layout.size());
    m_stem.in(values) = gain / std::sqrt(4.0F * stemWidth) * randomNormal(m_stem.rows, m_stem.columns, random);
    m_head.in(values) =
        gain / std::sqrt(static_cast<float>(m_head.size())) * randomNormal(m_head.rows, m_head.columns, random);
    for (std::size_t channel = 0; channel < 2 * words.size(); ++channel) {
        // A perfect match gives 2, and one with three wrong bases nothing.
        const RowMatrix filter = 0.3F * (channel % 2 == 0 ? words[channel / 2] : words[channel / 2].reverse().eval());
        m_stem.in(values).col(static_cast<int>(channel)) = filter.reshaped<Eigen::RowMajor>();
        m_stemBias.in(values)(static_cast<int>(channel)) = 2 - filter.rowwise().maxCoeff().sum();
    }
    for (const ConvolutionLayer& block : m_blocks)
        block.initialise(values, random, gain);
    for (const DenseLayer& layer : m_controller)
        layer.initialise(values, random, &layer == &m_controller.back() ? 0.1F : gain);
    return values;
}

std::vector<RowMatrix> Net::control(const Parameters& values, const RowMatrix& states) const
{
    std::vector<RowMatrix> outputs{states};
    outputs.reserve(m_controller.size() + 1);
    for (const DenseLayer& layer : m_controller)
        outputs.push_back(layer.forward(values, outputs.back()));
    return outputs;
}

void Net::learnControl(const Parameters& values, const std::vector<RowMatrix>& control, RowMatrix bySettings,
                       Parameters& gradient) const
{
    for (std::size_t layer = m_controller.size(); layer-- > 0;)
        m_controller[layer].backward(values, control[layer], control[layer + 1], bySettings, gradient, &bySettings);
}

void Net::forward(const Parameters& values, const Setting& setting, Pass& pass) const
{
    const int channels = m_size.channels;
    pass.sums.resize(m_blocks.size() + 1);
    pass.hidden.resize(pass.sums.size());
    RowMatrix& stem = pass.sums.front();
    stem.resize(std::ssize(pass.bases) - stemWidth + 1, channels);
    pass.hidden.front().resizeLike(stem);
    const Eigen::RowVectorXf gains = setting.head(channels).array() + 1;
    Taps taps;
    for (int position = 0; position < stem.rows(); ++position) {
        kernels::gatherRows(taps.at(pass.bases, position), m_stem.in(values).data(),
                            {stem.row(position).data(), static_cast<std::size_t>(channels)});
        stem.row(position) += m_stemBias.in(values).row(0);
        pass.hidden.front().row(position) = stem.row(position).cwiseMax(0).cwiseProduct(gains);
    }
    for (int block = 1; block <= m_size.blocks; ++block) {
        RowMatrix& input = pass.hidden[block - 1];
        RowMatrix& sums = pass.sums[block];
        sums.resize(input.rows() - m_blocks[block - 1].reach(), channels);
        sums.rowwise() = setting.segment(Eigen::Index{block} * channels, channels);
        m_blocks[block - 1].forward(values, input, sums);
        pass.hidden[block].resizeLike(sums);
        runOf(pass.hidden[block], sums) = runOf(input, sums) + runOf(sums, sums).max(0);
    }
    pass.taps.resize(m_size.head, pass.hidden.back().rows());
    multiply(m_head.in(values), pass.hidden.back(), pass.taps, Transpose::Right);
    pass.scores.setZero(pass.taps.cols() - m_size.head + 1);
    for (int tap = 0; tap < m_size.head; ++tap)
        pass.scores += pass.taps.row(tap).segment(tap, pass.scores.size());
}

void Net::backThroughHead(const Parameters& values, const Eigen::RowVectorXf& byScores, Pass& pass) const
{
    pass.taps.setZero();
    for (int tap = 0; tap < m_size.head; ++tap)
        pass.taps.row(tap).segment(tap, byScores.size()) = byScores;
    pass.byHidden.setZero(pass.sums.front().rows(), m_size.channels);
    pass.bySums.resizeLike(pass.byHidden);
    multiply(pass.taps, m_head.in(values), middleOf(pass.byHidden, pass.hidden.back()), Transpose::Left);
}

Eigen::RowVectorXf Net::learn(const Parameters& values, const Setting& setting, Pass& pass,
                              const Eigen::RowVectorXf& byScores, Parameters& gradient) const
{
    const int channels = m_size.channels;
    Eigen::RowVectorXf bySetting = Eigen::RowVectorXf::Zero(setting.size());
    backThroughHead(values, byScores, pass);
    addProduct(pass.taps, pass.hidden.back(), m_head.in(gradient));
    for (int block = m_size.blocks; block > 0; --block) {
        bySetting.segment(Eigen::Index{block} * channels, channels) = backThroughRelu(pass.sums[block], pass);
        const auto bySums = middleOf(pass.bySums, pass.sums[block]);
        m_blocks[block - 1].learn(pass.hidden[block - 1], bySums, gradient);
        m_blocks[block - 1].backward(values, bySums, middleOf(pass.byHidden, pass.hidden[block - 1]));
    }
    const RowMatrix& stem = pass.sums.front();
    const Eigen::RowVectorXf gains = setting.head(channels).array() + 1;
    m_stemBias.in(gradient) += backThroughRelu(stem, pass).cwiseProduct(gains);
    Taps taps;
    for (int position = 0; position < stem.rows(); ++position) {
        auto bySums = pass.bySums.row(position);
        bySetting.head(channels) += bySums.cwiseProduct(stem.row(position));
        bySums.array() *= gains.array();
        kernels::scatterRows(taps.at(pass.bases, position), {bySums.data(), static_cast<std::size_t>(channels)},
                             m_stem.in(gradient).data());
    }
    return bySetting;
}

RowMatrix Net::multipliers(const Parameters& values, const Setting& setting, const Pass& pass, Pass& reference) const
{
    const double top = pass.accessibility();
    const double whole = meanExp(0, reference.accessibility() - top);
    const Eigen::RowVectorXf byScores = pass.scores.binaryExpr(reference.scores, [=](float own, float other) {
        return static_cast<float>(meanExp(own - top, other - top) / whole);
    });
    backThroughHead(values, byScores, reference);
    for (int block = m_size.blocks; block > 0; --block) {
        rescaleThroughRelu(pass.sums[block], reference.sums[block], reference);
        m_blocks[block - 1].backward(values, middleOf(reference.bySums, pass.sums[block]),
                                     middleOf(reference.byHidden, pass.hidden[block - 1]));
    }
    rescaleThroughRelu(pass.sums.front(), reference.sums.front(), reference);
    reference.bySums.array().rowwise() *= setting.head(m_size.channels).array() + 1;
    const RowMatrix byTaps = product(reference.bySums, m_stem.in(values), Transpose::Right);
    RowMatrix byBases = RowMatrix::Zero(std::ssize(pass.bases), 4);
    for (int position = 0; position < byTaps.rows(); ++position)
        Eigen::Map<Eigen::RowVectorXf>(byBases.row(position).data(), byTaps.cols()) += byTaps.row(position);
    return byBases;
}

} // namespace tissuary::dragonnfruit
