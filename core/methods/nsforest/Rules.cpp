#include "core/methods/nsforest/Rules.h"

#include <bit>
#include <ranges>

namespace tissuary::nsforest {
namespace {

/// The midpoint, with as few decimals as keep it near the middle.
double between(double low, double high)
{
    const double scale = std::pow(10.0, std::max(2.0, std::ceil(-std::log10((high - low) / 2))));
    return std::round((low + high) / 2 * scale) / scale;
}

} // namespace

double Confusion::f(double beta) const
{
    const double weighted = (1 + (beta * beta)) * hits;
    return hits > 0 ? weighted / (weighted + (beta * beta * misses) + falseCalls) : 0;
}

std::optional<double> thresholdOf(const Gene& gene, const CellSides& sides)
{
    const auto targets = static_cast<double>(std::ranges::count(sides, Side::Target));
    const auto all = targets + static_cast<double>(std::ranges::count(sides, Side::Other));
    std::optional<double> best;
    double least = HUGE_VAL;
    double above = 0;
    double targetsAbove = 0;
    double last = 0;
    // From the top down, so that a tie goes to the lowest threshold.
    const auto trySplitOver = [&](double value) {
        if (above == 0 || above == all || value == last)
            return;
        const double targetsBelow = targets - targetsAbove;
        const double impurity = (targetsAbove * (above - targetsAbove) / above) +
                                (targetsBelow * (all - above - targetsBelow) / (all - above));
        if (impurity <= least) {
            least = impurity;
            best = between(value, last);
        }
    };
    for (const auto& [value, cell] : std::views::reverse(gene.entries)) {
        if (sides[cell] == Side::Unused)
            continue;
        trySplitOver(value);
        last = value;
        ++above;
        targetsAbove += sides[cell] == Side::Target ? 1 : 0;
    }
    trySplitOver(0);
    return best;
}

std::vector<bool> calledBy(const Rule& rule, const std::vector<Gene>& genes, std::size_t cellCount)
{
    std::vector<int> wanting(cellCount, static_cast<int>(std::ranges::count(rule, false, &Term::negative)));
    for (const Term& term : rule) {
        for (const auto& [value, cell] : genes[term.gene].entries) {
            if (value > term.threshold)
                wanting[cell] += term.negative ? 1 : -1;
        }
    }
    std::vector<bool> called(cellCount);
    for (std::size_t cell = 0; cell < cellCount; ++cell)
        called[cell] = !rule.empty() && wanting[cell] == 0;
    return called;
}

Confusion confusionOf(const Rule& rule, const std::vector<Gene>& genes, const CellSides& sides)
{
    const std::vector<bool> called = calledBy(rule, genes, sides.size());
    Confusion confusion;
    for (std::size_t cell = 0; cell < sides.size(); ++cell) {
        if (sides[cell] == Side::Target)
            ++(called[cell] ? confusion.hits : confusion.misses);
        else if (sides[cell] == Side::Other && called[cell])
            ++confusion.falseCalls;
    }
    return confusion;
}

std::vector<std::pair<Rule, double>> bestSubsets(const Rule& terms, const std::vector<Gene>& genes,
                                                 const CellSides& sides, double beta)
{
    // The first term has the highest bit, so that falling masks come in the order of the terms.
    const auto bitOf = [&terms](std::size_t term) { return 1U << (terms.size() - 1 - term); };
    std::vector<unsigned> patterns(sides.size());
    for (std::size_t term = 0; term < terms.size(); ++term) {
        for (const auto& [value, cell] : genes[terms[term].gene].entries)
            patterns[cell] |= value > terms[term].threshold ? bitOf(term) : 0;
    }
    const unsigned count = 1U << terms.size();
    Eigen::ArrayXXd calls = Eigen::ArrayXXd::Zero(count, 3);
    for (std::size_t cell = 0; cell < sides.size(); ++cell)
        ++calls(patterns[cell], static_cast<int>(sides[cell]));
    for (unsigned bit = 1; bit < count; bit *= 2) {
        for (unsigned mask = 0; mask < count; ++mask) {
            if ((mask & bit) == 0)
                calls.row(mask) += calls.row(mask | bit);
        }
    }
    std::vector<std::pair<Rule, double>> best(terms.size(), {{}, -1});
    for (unsigned mask = count - 1; mask > 0; --mask) {
        const double f = Confusion{calls(mask, 1), calls(mask, 0), calls(0, 1) - calls(mask, 1)}.f(beta);
        auto& [rule, top] = best[std::popcount(mask) - 1];
        if (f <= top)
            continue;
        top = f;
        rule.clear();
        for (std::size_t term = 0; term < terms.size(); ++term) {
            if ((mask & bitOf(term)) != 0)
                rule.push_back(terms[term]);
        }
    }
    return best;
}

Rule withNegatives(Rule rule, const std::vector<int>& candidates, const std::vector<Gene>& genes,
                   const CellSides& sides, double beta)
{
    constexpr double leastGain = 0.02;
    for (int added = 0; added < 2; ++added) {
        const std::vector<bool> called = calledBy(rule, genes, sides.size());
        const Confusion before = confusionOf(rule, genes, sides);
        double top = before.f(beta) + leastGain;
        int best = -1;
        for (const int gene : candidates) {
            Confusion after = before;
            for (const auto& [value, cell] : genes[gene].entries) {
                after.hits -= called[cell] && sides[cell] == Side::Target ? 1 : 0;
                after.falseCalls -= called[cell] && sides[cell] == Side::Other ? 1 : 0;
            }
            after.misses += before.hits - after.hits;
            if (after.f(beta) > top)
                std::tie(top, best) = std::pair(after.f(beta), gene);
        }
        if (best < 0)
            break;
        rule.push_back({.gene = best, .negative = true});
    }
    return rule;
}

} // namespace tissuary::nsforest
