#include "core/methods/dragonnfruit/Bias.h"
#include <array>
#include <set>

namespace tissuary::dragonnfruit {
namespace {

constexpr int halfWidth = biasWidth / 2;

struct Centre {
    int offset = 0;
    double clarity = 0;
};

/// `counts` has a row for each offset, and a column for each base.
Centre mostSymmetric(const Eigen::ArrayXXd& counts, int widest)
{
    const Eigen::ArrayXd expected = counts.colwise().mean().transpose().max(1e-9);
    const Eigen::ArrayXXd excess = (counts.rowwise() - expected.transpose()).rowwise() / expected.sqrt().transpose();
    Centre best{.offset = 0, .clarity = -1};
    for (int offset = -widest; offset <= widest; ++offset) {
        const int middle = offset + widest + halfWidth;
        double sum = 0;
        for (int away = 1; away < halfWidth; ++away)
            sum += (excess.row(middle + away) * excess.row(middle - away).reverse()).sum();
        // Each pair of places has three degrees of freedom.
        if (const double clarity = sum / std::sqrt(3.0 * (halfWidth - 1)); clarity > best.clarity)
            best = {.offset = offset, .clarity = clarity};
    }
    return best;
}

void addAround(const Bases& bases, int place, double weight, Eigen::ArrayXXd& sums)
{
    for (int tap = 0; tap < sums.rows(); ++tap) {
        if (bases[place + tap] != unknownBase)
            sums(tap, bases[place + tap]) += weight;
    }
}

} // namespace

FoundShift detectShift(const FragmentsByContig& fragments, const Genome& genome, int widest)
{
    constexpr std::size_t mostFragments = 200000;
    const int reach = widest + halfWidth;
    std::size_t total = 0;
    for (const auto& [key, own] : fragments)
        total += genome.contains(key) ? own.size() : 0;
    std::array<Centre, 2> centres;
    FoundShift found{.shift = {}, .positions = mostFragments};
    for (const bool ofEnd : {false, true}) {
        Eigen::ArrayXXd counts = Eigen::ArrayXXd::Zero((2 * reach) + 1, 4);
        for (const auto& [key, own] : fragments) {
            std::set<int> positions;
            for (std::size_t i = 0; genome.contains(key) && i < own.size(); i += 1 + (total / mostFragments))
                positions.insert(ofEnd ? own[i].end() : own[i].start);
            for (const int position : positions) {
                if (const Bases bases = genome.at(key).bases(position - reach, (2 * reach) + 1);
                    std::ranges::count(bases, unknownBase) == 0)
                    addAround(bases, 0, 1, counts);
            }
        }
        centres[ofEnd ? 1 : 0] = mostSymmetric(counts, widest);
        found.positions = std::min(found.positions, static_cast<int>(counts.row(0).sum()));
    }
    found.shift = {.start = centres[0].offset, .end = centres[1].offset};
    found.clarity = std::min(centres[0].clarity, centres[1].clarity);
    return found;
}

RowMatrix fitBias(const Study& study, const std::vector<Window>& windows, int length, const Checkpoint& checkpoint)
{
    constexpr int rounds = 10;
    // A count of this many in each cell keeps a filter from few insertions near zero.
    constexpr double prior = 20;
    Eigen::ArrayXXd seen = Eigen::ArrayXXd::Constant(biasWidth, 4, prior);
    std::vector<std::pair<Bases, float>> filled;
    for (const Window& window : windows) {
        const Eigen::RowVectorXf counts = study.insertions(window, length);
        if (counts.sum() == 0)
            continue;
        const Bases& bases = filled.emplace_back(study.bases(window, length, halfWidth), counts.sum()).first;
        for (int place = 0; place < length; ++place)
            addAround(bases, place, counts[place], seen);
    }
    // Iterative scaling, of both strands as one.
    RowMatrix filter = RowMatrix::Zero(biasWidth, 4);
    for (int round = 0; round < rounds; ++round) {
        checkpoint(static_cast<double>(round) / rounds);
        Eigen::ArrayXXd expected = Eigen::ArrayXXd::Constant(biasWidth, 4, prior);
        for (const auto& [bases, total] : filled) {
            RowMatrix shares = biasOf(filter, bases, length);
            softmaxRows(shares);
            for (int place = 0; place < length; ++place)
                addAround(bases, place, total * shares(place), expected);
        }
        filter.array() += (0.7 * ((seen + seen.reverse()) / (expected + expected.reverse())).log()).cast<float>();
        filter.colwise() -= filter.rowwise().mean().eval();
    }
    return filter;
}

Eigen::RowVectorXf biasOf(const RowMatrix& filter, const Bases& bases, int length)
{
    Eigen::RowVectorXf logits = Eigen::RowVectorXf::Zero(length);
    const std::uint8_t* first = bases.data() + ((std::ssize(bases) - length) / 2) - halfWidth;
    for (int tap = 0; tap < biasWidth; ++tap) {
        const std::array<float, 5> weights{filter(tap, 0), filter(tap, 1), filter(tap, 2), filter(tap, 3), 0};
        for (int place = 0; place < length; ++place)
            logits[place] += weights[first[place + tap]];
    }
    return logits;
}

} // namespace tissuary::dragonnfruit
