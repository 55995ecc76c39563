#include "core/methods/nsforest/Search.h"

#include "core/methods/nsforest/Forest.h"
#include "core/numerics/Statistics.h"

namespace tissuary::nsforest {
namespace {

constexpr std::size_t keptByForest = 15;
constexpr std::size_t reported = 10;
constexpr std::size_t combined = 6;

} // namespace

Search::Search(const std::vector<Gene>& genes, std::vector<int> labels, SearchOptions options, Workers& workers)
    : m_genes(&genes), m_labels(std::move(labels)), m_options(std::move(options)),
      m_centres(centresOf(genes, m_labels, static_cast<int>(m_options.rivals.size()), m_options.means, workers)),
      m_scores(m_centres.rows(), m_centres.cols())
{
    for (int cluster = 0; cluster < m_centres.cols(); ++cluster)
        m_scores.col(cluster) = binaryScores(m_centres, cluster, m_options.rivals[cluster]);
    const auto count = static_cast<double>((m_centres > 0).rowwise().any().count() * m_centres.cols());
    const double mean = m_scores.sum() / std::max(1.0, count);
    const double variance = (m_scores.square().sum() - (count * mean * mean)) / std::max(1.0, count - 1);
    m_cutoff = mean + (m_options.deviations * std::sqrt(std::max(0.0, variance)));
}

CellSides Search::sidesOf(int cluster, const std::vector<int>& labels) const
{
    CellSides ofCluster(m_centres.cols(), Side::Unused);
    for (const int rival : m_options.rivals[cluster])
        ofCluster[rival] = Side::Other;
    ofCluster[cluster] = Side::Target;
    CellSides sides(labels.size());
    std::ranges::transform(labels, sides.begin(),
                           [&ofCluster](int label) { return label < 0 ? Side::Unused : ofCluster[label]; });
    return sides;
}

void Search::choose(Finding& finding, int cluster, const CellSides& sides, Workers& workers) const
{
    const auto scores = m_scores.col(cluster);
    std::vector<int> genes = indices(static_cast<int>(scores.size()));
    std::erase_if(genes, [&scores](int gene) { return scores[gene] <= 0; });
    std::ranges::stable_sort(genes, std::greater(), [&scores](int gene) { return scores[gene]; });
    const auto passing = static_cast<std::size_t>((scores >= m_cutoff).count());
    finding.relaxed = passing < keptByForest && genes.size() > passing;
    genes.resize(std::min(genes.size(), std::max(passing, keptByForest)));
    if (genes.empty())
        return;
    const Eigen::ArrayXd importances =
        importancesOf(*m_genes, genes, sides, m_options.trees, Random(m_options.seed, cluster), workers);
    for (const int at : largest(importances.cast<float>(), keptByForest))
        finding.candidates.push_back({genes[at], scores[genes[at]], importances[at]});
    std::ranges::stable_sort(finding.candidates, std::greater(), &Candidate::binaryScore);
    finding.candidates.resize(std::min(finding.candidates.size(), reported));
}

Finding Search::find(int cluster, Workers& workers) const
{
    const CellSides sides = sidesOf(cluster, m_labels);
    const bool given = !m_options.given.empty();
    Finding finding;
    if (given) {
        for (const int gene : m_options.given[cluster])
            finding.candidates.push_back({gene, m_scores(gene, cluster)});
    } else {
        choose(finding, cluster, sides, workers);
    }
    Rule terms;
    for (const Candidate& candidate : finding.candidates) {
        const bool wanted = given || terms.size() < combined;
        if (const std::optional<double> threshold =
                wanted ? thresholdOf((*m_genes)[candidate.gene], sides) : std::nullopt)
            terms.push_back({candidate.gene, *threshold});
    }
    double top = 0;
    for (const auto& [rule, f] :
         bestSubsets(terms.size() <= reported ? terms : Rule(), *m_genes, sides, m_options.beta)) {
        finding.bestBySize.push_back(f);
        if (f > top)
            std::tie(finding.rule, top) = std::pair(rule, f);
    }
    if (given) {
        finding.rule = terms;
    } else if (m_options.negatives && !finding.rule.empty()) {
        // Genes that another cluster has, and this one has not.
        std::vector<int> absent = indices(static_cast<int>(m_centres.rows()));
        std::erase_if(absent,
                      [&](int gene) { return m_centres(gene, cluster) >= 0.1 * m_centres.row(gene).maxCoeff(); });
        finding.rule = withNegatives(finding.rule, absent, *m_genes, sides, m_options.beta);
    }
    return finding;
}

} // namespace tissuary::nsforest
