#include "core/methods/dragonnfruit/Training.h"

#include "core/methods/common/Pieces.h"
#include "core/methods/dragonnfruit/Bias.h"
#include "core/methods/dragonnfruit/Words.h"
#include "core/numerics/Statistics.h"
#include <numbers>
#include <span>

namespace tissuary::dragonnfruit {
namespace {

constexpr int examplesPerShard = 4;
constexpr int lossCount = 40;

} // namespace

Trainer::Trainer(const Size& size, const GenomeData& study, const Windows& windows, const RowMatrix& bias,
                 const Pseudobulks& groups, int steps, std::uint64_t seed)
    : m_net(size, columnCount(groups.states)), m_study(&study), m_windows(&windows), m_bias(&bias), m_groups(&groups),
      m_steps(steps), m_seed(seed), m_adam(m_net.layout()), m_shards(size.batch / examplesPerShard),
      m_losses(RowMatrix::Zero(2, lossCount))
{
    Random random(seed);
    std::vector<Bases> peaks;
    for (const int peak : Random(1).sample(indices(static_cast<int>(windows.peaks.size())), 3000))
        peaks.push_back(study.bases(windows.peaks[peak], size.window, 0));
    m_weights.values = m_net.initialParameters(random, enrichedWords(peaks, std::min(24, 5 * size.channels / 16)));
}

void Trainer::learnFrom(Shard& shard, Random random) const
{
    const Size& size = m_net.size();
    const auto anyOf = [&random](const std::vector<Window>& windows) {
        return windows[random.below(static_cast<int>(windows.size()))];
    };
    // Fewer peaks would be learnt by heart, so then the rest of the genome is drawn more often.
    constexpr double enoughPeaks = 1500;
    constexpr double usualPeakShare = 0.85;
    const double peakShare =
        m_windows->background.empty()
            ? 1
            : usualPeakShare * std::min(1.0, static_cast<double>(m_windows->peaks.size()) / enoughPeaks);
    std::vector<int> groups(examplesPerShard);
    std::ranges::generate(groups, [&] { return random.below(rowCount(m_groups->states)); });
    const std::vector<RowMatrix> control = m_net.control(m_weights.values, rowsOf(m_groups->states, groups));
    RowMatrix bySettings(examplesPerShard, control.back().cols());
    shard.gradient.setZero(m_weights.values.size());
    shard.observed = shard.expected = shard.fit = 0;
    for (int example = 0; example < examplesPerShard; ++example) {
        const bool ofPeak = random.uniform() < peakShare;
        Window window = anyOf(ofPeak ? m_windows->peaks : m_windows->background);
        window.start += ofPeak ? random.below((2 * jitter) + 1) - jitter : 0;
        Eigen::RowVectorXf observed = m_study->insertions(window, size.window, m_groups->members[groups[example]]);
        Net::Pass& pass = shard.pass;
        pass.bases = m_study->bases(window, size.window, size.flank());
        if (example % 2 == 1) {
            pass.bases = reverseComplement(std::move(pass.bases));
            observed.reverseInPlace();
        }
        m_net.forward(m_weights.values, control.back().row(example), pass);
        const Eigen::RowVectorXf logits = ((pass.scores + biasOf(*m_bias, pass.bases, size.window)).array() +
                                           std::log(m_groups->depths[groups[example]]) + m_weights.offset)
                                              .min(15)
                                              .max(-40);
        const Eigen::RowVectorXf expected = logits.array().exp();
        bySettings.row(example) =
            m_net.learn(m_weights.values, control.back().row(example), pass, expected - observed, shard.gradient);
        shard.observed += observed.sum();
        shard.expected += expected.sum();
        shard.fit += observed.dot(logits);
    }
    m_net.learnControl(m_weights.values, control, std::move(bySettings), shard.gradient);
}

void Trainer::step(Workers& workers)
{
    const auto count = static_cast<int>(m_shards.size());
    workers.forEach(
        count, [&](int shard) { learnFrom(m_shards[shard], Random(m_seed, 1 + (1ULL * m_step * count) + shard)); });
    Shard& all = m_shards.front();
    for (const Shard& shard : std::span(m_shards).subspan(1)) {
        all.gradient += shard.gradient;
        all.observed += shard.observed;
        all.expected += shard.expected;
        all.fit += shard.fit;
    }
    constexpr double warmUpShare = 0.05;
    constexpr float weightDecay = 0.01F;
    const double done = (m_step + 0.5) / m_steps;
    const auto rateScale =
        static_cast<float>(std::min(done / warmUpShare, (1 + std::cos(std::numbers::pi * done)) / 2));
    ++m_step;
    m_weights.offset += std::max(0.02F + (0.1F * rateScale), 1 / static_cast<float>(m_step)) *
                        static_cast<float>(std::log((all.observed + 0.5) / (all.expected + 0.5)));
    // The first step only finds the offset.
    if (all.observed == 0 || m_step == 1) {
        m_adam.resume(m_adam.moments(), m_step);
        return;
    }
    all.gradient /= std::max(static_cast<float>(all.observed), all.gradient.norm());
    m_adam.step(m_weights.values, all.gradient, rateScale, weightDecay);
    const auto part = static_cast<int>(done * lossCount);
    m_losses(0, part) += static_cast<float>(std::log(all.expected / m_net.size().batch / m_net.size().window) -
                                            (all.fit / all.observed));
    ++m_losses(1, part);
}

std::vector<double> Trainer::losses() const
{
    std::vector<double> losses;
    for (int part = 0; part < lossCount; ++part) {
        if (m_losses(1, part) > 0)
            losses.push_back(m_losses(0, part) / m_losses(1, part));
    }
    return losses;
}

std::vector<NamedArray> Trainer::state(const QString& prefix) const
{
    return {arrayOf(prefix + "parameters", m_weights.values),
            arrayOf(prefix + "offset", RowMatrix::Constant(1, 1, m_weights.offset)),
            arrayOf(prefix + "moments", m_adam.moments()), arrayOf(prefix + "losses", m_losses),
            arrayOf(prefix + "step", std::vector{m_step})};
}

bool Trainer::resume(const Piece& model, const QString& prefix)
{
    const RowMatrix values = matrixOf(model, prefix + "parameters");
    const RowMatrix moments = matrixOf(model, prefix + "moments");
    const RowMatrix losses = matrixOf(model, prefix + "losses");
    const std::vector<int> step = wholeNumbersOf(model, prefix + "step");
    if (values.size() != m_weights.values.size() || moments.rows() != 2 || moments.cols() != values.size() ||
        losses.rows() != 2 || losses.cols() != lossCount || step.size() != 1 || step.front() < 0)
        return false;
    m_weights = {.values = values.reshaped(), .offset = matrixOf(model, prefix + "offset").sum()};
    m_step = step.front();
    m_losses = losses;
    m_adam.resume(moments, m_step);
    return true;
}

} // namespace tissuary::dragonnfruit
