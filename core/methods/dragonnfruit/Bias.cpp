#include "core/methods/dragonnfruit/Bias.h"
#include <array>
#include <set>
#include <span>

namespace tissuary::dragonnfruit {
namespace {

constexpr int halfWidth = biasWidth / 2;

struct Centre {
    int offset = 0;
    double clarity = 0;
};

/// `counts` has a row for each offset, and a column for each base.
double symmetryAbout(const Eigen::ArrayXXd& counts, int offset)
{
    const Eigen::ArrayXd expected = counts.colwise().mean().transpose().max(1e-9);
    const Eigen::ArrayXXd excess = (counts.rowwise() - expected.transpose()).rowwise() / expected.sqrt().transpose();
    const Eigen::Index middle = offset + (counts.rows() / 2);
    double sum = 0;
    for (int away = 1; away < halfWidth; ++away)
        sum += (excess.row(middle + away) * excess.row(middle - away).reverse()).sum();
    // Each pair of places has three degrees of freedom.
    return sum / std::sqrt(3.0 * (halfWidth - 1));
}

Centre mostSymmetric(const Eigen::ArrayXXd& counts, int widest)
{
    Centre best{.offset = 0, .clarity = -1};
    for (int offset = -widest; offset <= widest; ++offset) {
        if (const double clarity = symmetryAbout(counts, offset); clarity > best.clarity)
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

Eigen::ArrayXXd countsOf(std::span<const Bases> sequences, int reach)
{
    Eigen::ArrayXXd counts = Eigen::ArrayXXd::Zero((2 * reach) + 1, 4);
    for (const Bases& bases : sequences)
        addAround(bases, 0, 1, counts);
    return counts;
}

/// The sequence about one end of every `stride`th fragment, once for each position.
void addEnds(const std::vector<Fragment>& fragments, const Contig& contig, bool ofEnd, std::size_t stride, int reach,
             std::vector<Bases>& sequences)
{
    std::set<int> positions;
    for (std::size_t i = 0; i < fragments.size(); i += stride)
        positions.insert(ofEnd ? fragments[i].end() : fragments[i].start);
    for (const int position : positions) {
        if (Bases bases = contig.bases(position - reach, (2 * reach) + 1); std::ranges::count(bases, unknownBase) == 0)
            sequences.push_back(std::move(bases));
    }
}

/// Another release of a genome fits up to each chromosome's first difference.
bool isPatchy(std::span<const Bases> sequences, int reach, int offset)
{
    constexpr int parts = 8;
    const std::size_t size = sequences.size() / parts;
    Eigen::ArrayXd clarities(parts);
    for (int part = 0; part < parts; ++part)
        clarities[part] = symmetryAbout(countsOf(sequences.subspan(part * size, size), reach), offset);
    return clarities.maxCoeff() > 60 && (clarities < 0.05 * clarities.maxCoeff()).count() >= 2;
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
        // Mitochondrial DNA is kept apart: it is often cut at every position, which hides the preference.
        std::array<std::vector<Bases>, 2> sequences;
        for (const auto& [key, own] : fragments) {
            if (genome.contains(key))
                addEnds(own, genome.at(key), ofEnd, 1 + (total / mostFragments), reach,
                        sequences[key == u"MT" ? 1 : 0]);
        }
        const Centre centre = mostSymmetric(countsOf(sequences[0], reach) + countsOf(sequences[1], reach), widest);
        centres[ofEnd ? 1 : 0] = centre;
        found.positions = std::min(found.positions, static_cast<int>(sequences[0].size() + sequences[1].size()));
        found.patchy = found.patchy || isPatchy(sequences[0], reach, centre.offset);
    }
    found.shift = {.start = centres[0].offset, .end = centres[1].offset};
    found.clarity = std::min(centres[0].clarity, centres[1].clarity);
    return found;
}

RowMatrix fitBias(const GenomeData& study, const std::vector<Window>& windows, int length, const Checkpoint& checkpoint)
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
