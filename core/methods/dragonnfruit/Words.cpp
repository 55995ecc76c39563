#include "core/methods/dragonnfruit/Words.h"
#include <utility>

namespace tissuary::dragonnfruit {
namespace {

constexpr int wordLength = 8;
constexpr int wordCount = 1 << (2 * wordLength);
constexpr int lead = (stemWidth - wordLength) / 2;

/// Calls `visit(start, word)` for each word with no unknown base. A word has two bits a base, with its last lowest.
template <class Visit>
void forEachWord(const Bases& bases, const Visit& visit)
{
    int word = 0;
    int known = 0;
    for (int at = 0; at < std::ssize(bases); ++at) {
        word = ((4 * word) + (bases[at] % 4)) % wordCount;
        known = bases[at] == unknownBase ? 0 : known + 1;
        if (known >= wordLength)
            visit(at + 1 - wordLength, word);
    }
}

/// The chance of each word, if a letter depends only on the one before it.
Eigen::ArrayXd chancesOf(const std::vector<Bases>& sequences)
{
    Eigen::ArrayXXd pairs = Eigen::ArrayXXd::Ones(4, 4);
    for (const Bases& bases : sequences)
        forEachWord(bases, [&pairs](int /*start*/, int word) { ++pairs(word / 4 % 4, word % 4); });
    const Eigen::ArrayXd firsts = pairs.rowwise().sum();
    return Eigen::ArrayXd::NullaryExpr(wordCount, [&](Eigen::Index word) {
        double chance = 1;
        for (int letter = 1; letter < wordLength; ++letter, word /= 4)
            chance *= pairs(word / 4 % 4, word % 4) / firsts[word / 4 % 4];
        return chance * firsts[word] / firsts.sum();
    });
}

/// The word that is in most sequences beyond chance, or -1 if none stands out. Repeats within one do not count.
int commonestWord(const std::vector<Bases>& sequences, const Eigen::ArrayXd& chances)
{
    constexpr double leastExcess = 8;
    Eigen::ArrayXd counts = Eigen::ArrayXd::Zero(wordCount);
    std::vector<const Bases*> lastIn(wordCount);
    for (const Bases& bases : sequences)
        forEachWord(bases, [&](int /*start*/, int word) {
            counts[word] += std::exchange(lastIn[word], &bases) != &bases ? 1 : 0;
        });
    const Eigen::ArrayXd expected = counts.sum() * chances;
    Eigen::Index word = 0;
    return ((counts - expected) / (expected + 2).sqrt()).maxCoeff(&word) > leastExcess ? static_cast<int>(word) : -1;
}

RowMatrix filterOf(const std::vector<Bases>& sequences, int word)
{
    RowMatrix counts = RowMatrix::Constant(stemWidth, unknownBase + 1, 5);
    for (const Bases& bases : sequences) {
        forEachWord(bases, [&](int start, int found) {
            for (int at = std::max(0, start - lead);
                 found == word && at < std::min<int>(start - lead + stemWidth, static_cast<int>(bases.size())); ++at)
                ++counts(at - start + lead, bases[at]);
        });
    }
    RowMatrix shares = counts.leftCols(4);
    normaliseRows(shares);
    RowMatrix filter = shares.array().max(0.05F).log();
    filter.colwise() -= filter.rowwise().mean().eval();
    // Positions that prefer no base would only add noise.
    return filter.array().colwise() * (shares.rowwise().maxCoeff().array() > 0.45F).cast<float>();
}

/// Makes the middles of its matches unknown, on either strand.
void mask(std::vector<Bases>& sequences, const RowMatrix& filter, int word)
{
    const float least = 0.65F * filter.rowwise().maxCoeff().sum();
    const RowMatrix padded = sideBySide(filter, RowMatrix::Zero(stemWidth, 1));
    // Each sequence is followed by its other strand.
    for (std::size_t index = 0; index < sequences.size(); ++index) {
        const Bases bases = sequences[index];
        forEachWord(bases, [&](int start, int found) {
            float score = 0;
            for (int at = std::max(0, start - lead);
                 at < std::min<int>(start - lead + stemWidth, static_cast<int>(bases.size())); ++at)
                score += padded(at - start + lead, bases[at]);
            if (found == word || score > least) {
                std::fill_n(sequences[index].begin() + start, wordLength, unknownBase);
                std::fill_n(sequences[index ^ 1U].rbegin() + start, wordLength, unknownBase);
            }
        });
    }
}

} // namespace

std::vector<RowMatrix> enrichedWords(const std::vector<Bases>& sequences, int count)
{
    std::vector<Bases> strands;
    for (const Bases& bases : sequences)
        strands.insert(strands.end(), {bases, reverseComplement(bases)});
    const Eigen::ArrayXd chances = chancesOf(strands);
    std::vector<RowMatrix> filters;
    while (std::ssize(filters) < count) {
        const int word = commonestWord(strands, chances);
        if (word < 0)
            break;
        mask(strands, filters.emplace_back(filterOf(strands, word)), word);
    }
    return filters;
}

} // namespace tissuary::dragonnfruit
