#include "core/methods/compare/Comparison.h"

#include "core/data/Description.h"
#include "core/data/Tr.h"
#include "core/expression/Depth.h"
#include "core/numerics/Significance.h"
#include <numbers>

namespace tissuary::compare {

void Comparison::run(const Dataset& dataset, std::uint64_t seed, Workers& workers, const Checkpoint& checkpoint)
{
    const Thinning thinning{.kept = design ? std::vector<float>() : keptForEqualDepth(dataset, {sides[0], sides[1]}),
                            .seed = seed};
    genes = rankSums(dataset, sides, thinning, workers, partOf(checkpoint, 0, design ? 0.6 : 1));
    tested.assign(genes.size(), true);
    if (design) {
        bulk = pseudobulkOf(dataset, *design, workers, partOf(checkpoint, 0.6, 1));
        const std::vector<Contrast> contrasts = bulk.test(*design, workers);
        for (std::size_t gene = 0; gene < genes.size(); ++gene) {
            // Other values keep the ratio of their means, since a mean of logarithms is small for any rare gene.
            if (dataset.hasCounts())
                genes[gene].log2FoldChange = contrasts[gene].effect / std::numbers::ln2;
            genes[gene].z = contrasts[gene].z;
            tested[gene] = contrasts[gene].tested;
        }
    }
    std::vector<double> ps;
    for (int gene = 0; gene < std::ssize(genes); ++gene) {
        // A gene whose test and whose means point different ways has not gone either way.
        if (genes[gene].z * genes[gene].log2FoldChange < 0)
            genes[gene].z = 0;
        if (tested[gene])
            ps.push_back(twoSidedP(genes[gene].z));
    }
    ps = adjustedP(ps);
    adjusted.assign(genes.size(), hasP ? 1 : NAN);
    for (std::size_t gene = 0, next = 0; hasP && gene < genes.size(); ++gene)
        adjusted[gene] = tested[gene] ? ps[next++] : 1;
}

void adjustTogether(std::vector<Comparison>& comparisons)
{
    std::vector<double> ps;
    std::vector<double*> places;
    for (Comparison& comparison : comparisons) {
        for (int gene = 0; comparisons.size() > 1 && comparison.hasP && gene < std::ssize(comparison.genes); ++gene) {
            if (comparison.tested[gene]) {
                ps.push_back(comparison.p(gene));
                places.push_back(&comparison.adjusted[gene]);
            }
        }
    }
    for (std::size_t at = 0; const double overall : adjustedP(ps)) {
        *places[at] = std::max(*places[at], overall);
        ++at;
    }
}

double Comparison::p(int gene) const
{
    return hasP ? twoSidedP(genes[gene].z) : NAN;
}

QString Comparison::method(DataKind kind) const
{
    const QString cells =
        Tr::tr("%L1 against %L2 %3").arg(sides[0].size()).arg(sides[1].size()).arg(keywordOf(kind).title);
    if (!design)
        return (kind == DataKind::Bulk ? Tr::tr("Wilcoxon rank-sum test of %1")
                                       : Tr::tr("Markers, ranked by Wilcoxon's rank sums of %1"))
            .arg(cells);
    const QString test = (bulk.sizes.size() > 0 ? Tr::tr("Quasi-likelihood test of the sums of %1")
                                                : Tr::tr("Moderated t test of the means of %1"))
                             .arg(design->counted());
    return kind == DataKind::Bulk ? test : Tr::tr("%1 (%2)").arg(test, cells);
}

} // namespace tissuary::compare
