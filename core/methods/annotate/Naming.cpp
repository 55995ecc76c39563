#include "core/methods/annotate/Naming.h"

#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Clustering.h"
#include "core/numerics/embedding/Pca.h"
#include <map>

namespace tissuary::annotate {
namespace {

constexpr float leastForLineage = 0.45F;
constexpr float leastForSubtype = 0.55F;
/// How many times better one subtype must be than the next, and a part's name than its cluster's.
constexpr float overSibling = 1.15F;
constexpr float overCluster = 1.25F;
constexpr std::size_t fewestToName = 8;
/// The prior of a population of another cluster.
constexpr float strayPrior = 0.03F;

bool isUnder(const std::vector<CellType>& types, int type, int ancestor)
{
    while (type >= 0 && type != ancestor)
        type = types[type].parent;
    return type >= 0;
}

/// The scores of one group.
class Verdict {
public:
    Verdict(const std::vector<CellType>& types, const Eigen::RowVectorXf& scores) : m_types(types), m_scores(scores)
    {
        // A subtype's markers speak for its parent too.
        for (auto type = static_cast<int>(types.size()) - 1; type >= 0; --type) {
            if (const int parent = types[type].parent; parent >= 0)
                m_scores[parent] = std::max(m_scores[parent], std::sqrt(scores[parent] * m_scores[type]));
        }
    }

    Call call() const
    {
        const auto [lineage, rival] = bestUnder(-1);
        if (scoreOf(lineage) < leastForLineage)
            return {.runnerUp = scoreOf(lineage) > leastForLineage / 2 ? lineage : -1};
        // A lineage that could not be called by itself is no runner-up.
        Call call{lineage, scoreOf(rival) >= leastForLineage ? rival : -1,
                  scoreOf(lineage) - (scoreOf(rival) * scoreOf(rival) / scoreOf(lineage) / 2)};
        for (;;) {
            const auto [best, next] = bestUnder(call.type);
            if (scoreOf(best) < leastForSubtype || scoreOf(best) < overSibling * scoreOf(next)) {
                call.runnerUp = scoreOf(best) > scoreOf(call.runnerUp) ? best : call.runnerUp;
                return call;
            }
            call.type = best;
            call.runnerUp = scoreOf(next) > scoreOf(call.runnerUp) ? next : call.runnerUp;
        }
    }

    /// Whether this part of a cluster is plainly not of the cluster's type, or plainly of one of its subtypes.
    bool overrules(int usual) const
    {
        const int own = call().type;
        if (own < 0 || isUnder(m_types, usual, own))
            return false;
        if (usual < 0 || isUnder(m_types, own, usual))
            return scoreOf(own) > (usual < 0 ? 1.1F * leastForLineage : 1.15F * leastForSubtype);
        // They are compared where their ways part.
        const auto topApart = [this](int type, int other) {
            while (m_types[type].parent >= 0 && !isUnder(m_types, other, m_types[type].parent))
                type = m_types[type].parent;
            return type;
        };
        return scoreOf(topApart(own, usual)) > overCluster * scoreOf(topApart(usual, own));
    }

private:
    float scoreOf(int type) const { return type < 0 ? 0 : m_scores[type]; }

    std::pair<int, int> bestUnder(int parent) const
    {
        std::pair best(-1, -1);
        for (int type = 0; type < m_scores.size(); ++type) {
            if (m_types[type].parent == parent && m_scores[type] > scoreOf(best.second))
                best = m_scores[type] > scoreOf(best.first) ? std::pair(type, best.first) : std::pair(best.first, type);
        }
        return best;
    }

    const std::vector<CellType>& m_types;
    Eigen::RowVectorXf m_scores;
};

/// A type of another tissue needs more evidence, and one that resembles those of many is not considered.
Eigen::RowVectorXf weightsIn(const std::vector<CellType>& types, const QStringList& tissues)
{
    Eigen::RowVectorXf weights = Eigen::RowVectorXf::Ones(std::ssize(types));
    for (int type = 0; type < weights.size(); ++type) {
        const QStringList homes = types[type].tissues + types[type].onlyIn;
        if (!homes.isEmpty() && std::ranges::find_first_of(homes, tissues) == homes.end())
            weights[type] = types[type].tissues.isEmpty() ? 0 : 0.8F;
    }
    return weights;
}

QStringList tissuesOf(const std::vector<CellType>& types, const RowMatrix& scores)
{
    const Eigen::RowVectorXf telling = weightsIn(types, {}).array().ceil();
    QStringList tissues;
    for (int cluster = 0; cluster < scores.rows(); ++cluster) {
        for (int type = Verdict(types, scores.row(cluster).cwiseProduct(telling)).call().type; type >= 0;
             type = types[type].parent)
            tissues << (scores(cluster, type) >= leastForSubtype ? types[type].tissues : QStringList());
    }
    tissues.removeDuplicates();
    return tissues;
}

/// By how many standard errors `some` are a greater share of `all` in one condition than in the others.
double excessIn(int condition, const Eigen::ArrayXd& some, const Eigen::ArrayXd& all)
{
    const double others = all.sum() - all[condition];
    if (all[condition] == 0 || others == 0 || some.sum() == 0 || some.sum() == all.sum())
        return 0;
    const double share = some.sum() / all.sum();
    return ((some[condition] / all[condition]) - ((some.sum() - some[condition]) / others)) /
           std::sqrt(share * (1 - share) * ((1 / all[condition]) + (1 / others)));
}

/// Of each condition, the cells that are named as that type or as one below it.
Eigen::ArrayXd countsUnder(const Naming& naming, const std::vector<CellType>& types, const std::vector<int>& conditions,
                           int type)
{
    Eigen::ArrayXd counts = Eigen::ArrayXd::Zero(std::ranges::max(conditions) + 2);
    for (const Population& population : naming.populations) {
        for (const int row : isUnder(types, population.call.type, type) ? population.members : std::vector<int>())
            ++counts[conditions[row] + 1];
    }
    return counts;
}

/// Gives a type's name to those of its subtypes that are rarer where that name is commoner. Returns whether there were
/// any.
bool broaden(Naming& naming, const std::vector<CellType>& types, const std::vector<int>& conditions, int type)
{
    std::map<int, Eigen::ArrayXd> subtypes;
    const Eigen::ArrayXd all = countsUnder(naming, types, conditions, type);
    Eigen::ArrayXd broad = all;
    for (int subtype = type; subtype < std::ssize(types); ++subtype) {
        if (types[subtype].parent == type)
            broad -= subtypes[subtype] = countsUnder(naming, types, conditions, subtype);
    }
    int most = 0;
    (broad - (all * broad.sum() / std::max(1.0, all.sum()))).maxCoeff(&most);
    if (excessIn(most, broad, all) < 2)
        return false;
    std::erase_if(subtypes, [&](const auto& subtype) { return excessIn(most, subtype.second, all) > -2; });
    for (const auto& [subtype, counts] : subtypes) {
        for (Population& population : naming.populations)
            population.call.type = isUnder(types, population.call.type, subtype) ? type : population.call.type;
        for (Call& call : naming.clusters)
            call = isUnder(types, call.type, subtype) ? Call{type, call.type, call.confidence} : call;
    }
    return !subtypes.empty();
}

/// Up to eight parts of about 25 cells or more, by the directions in which their markers differ.
std::vector<std::vector<int>> split(const SparseRows& weights, const std::vector<int>& members, std::uint64_t seed)
{
    const int count = std::min(8, static_cast<int>(members.size()) / 25);
    if (count < 2 || weights.columnCount() < 2)
        return {members};
    RowMatrix values(members.size(), weights.columnCount());
    for (int row = 0; row < values.rows(); ++row)
        values.row(row) = weights.sumOfRows(std::span(members).subspan(row, 1)).normalized();
    Workers alone;
    RowMatrix points = pca(values, {.components = 6, .iterations = 3, .seed = seed}, alone).scores;
    points.array().colwise() /= points.rowwise().norm().array().max(1e-9F);
    std::vector<std::vector<int>> parts =
        membersOf(kMeans(points, {.clusters = count, .starts = 3, .seed = seed}, alone), count);
    std::erase_if(parts, std::mem_fn(&std::vector<int>::empty));
    for (std::vector<int>& part : parts)
        std::ranges::transform(part, part.begin(), [&members](int place) { return members[place]; });
    return parts;
}

} // namespace

Naming nameClusters(const Knowledge& knowledge, const Expression& sample, const std::vector<std::vector<int>>& members,
                    std::uint64_t seed, Workers& workers)
{
    std::vector<std::vector<std::vector<int>>> partsOf(members.size());
    workers.forEach(static_cast<int>(members.size()),
                    [&](int cluster) { partsOf[cluster] = split(sample.weights, members[cluster], seed); });
    std::vector<std::vector<int>> parts;
    std::vector<int> owners;
    for (int cluster = 0; cluster < std::ssize(members); ++cluster) {
        parts.insert(parts.end(), partsOf[cluster].begin(), partsOf[cluster].end());
        owners.resize(parts.size(), cluster);
    }
    Profiles whole{.levels = meansOf(sample.levels, members),
                   .evenness = evennessOf(sample.weights, members),
                   .backgrounds = Eigen::VectorXf(members.size()),
                   .tops = {}};
    for (int cluster = 0; cluster < whole.levels.rows(); ++cluster) {
        const Eigen::RowVectorXf levels = whole.levels.row(cluster);
        whole.backgrounds[cluster] =
            static_cast<float>(quantile({levels.begin(), levels.end()}, knowledge.types.size() > 3 ? 0.25 : 0));
    }
    Profiles fine{.levels = meansOf(sample.levels, parts),
                  .evenness = evennessOf(sample.weights, parts),
                  .backgrounds = whole.backgrounds(owners),
                  .tops = whole.levels.colwise().maxCoeff()};
    for (int part = 0; part < fine.levels.rows(); ++part) {
        if (parts[part].size() >= fewestToName)
            fine.tops = fine.tops.cwiseMax(fine.levels.row(part) / 2);
    }
    whole.tops = fine.tops;

    const float trust = knowledge.fitsBetterThanChance(whole.evidence(), seed) ? 1 : 0;
    const RowMatrix scores = trust * knowledge.scores(whole);
    Naming naming{
        .clusters = {}, .evidence = whole.evidence(), .populations = {}, .tissues = tissuesOf(knowledge.types, scores)};
    const Eigen::RowVectorXf weights = weightsIn(knowledge.types, naming.tissues);
    for (int cluster = 0; cluster < scores.rows(); ++cluster)
        naming.clusters.push_back(Verdict(knowledge.types, scores.row(cluster).cwiseProduct(weights)).call());
    const RowMatrix fineScores = trust * knowledge.scores(fine);
    for (int part = 0; part < fineScores.rows(); ++part) {
        const Verdict verdict(knowledge.types, fineScores.row(part).cwiseProduct(weights));
        Call call = naming.clusters[owners[part]];
        if (parts[part].size() >= fewestToName && verdict.overrules(call.type))
            call = verdict.call();
        auto found = std::ranges::find_if(naming.populations, [&](const Population& each) {
            return each.cluster == owners[part] && each.call.type == call.type;
        });
        if (found == naming.populations.end())
            found = naming.populations.insert(found, {owners[part], call});
        found->members.insert(found->members.end(), parts[part].begin(), parts[part].end());
    }
    return naming;
}

bool evenOut(Naming& naming, const Knowledge& knowledge, const std::vector<int>& conditions)
{
    bool changed = false;
    for (auto type = static_cast<int>(knowledge.types.size()) - 1; type >= 0; --type) {
        // The broad name may then be commoner in another condition.
        while (broaden(naming, knowledge.types, conditions, type))
            changed = true;
    }
    return changed;
}

Classifier::Classifier(std::vector<Population>& populations, const SparseRows& weights, Workers& workers)
    : m_populations(populations)
{
    std::vector<int> clusters(weights.rowCount());
    for (const Population& population : populations) {
        for (const int row : population.members)
            clusters[row] = population.cluster;
    }
    learn(weights);
    const auto best = classify(weights, clusters, workers);
    for (Population& population : populations)
        population.members.clear();
    for (int row = 0; row < std::ssize(best); ++row)
        populations[best[row].first].members.push_back(row);
    // The priors stay those of the clusters as they were given.
    const RowMatrix priors = m_logPriors;
    learn(weights);
    m_logPriors = priors;
}

void Classifier::learn(const SparseRows& weights)
{
    RowMatrix shares(m_populations.size(), weights.columnCount());
    RowMatrix priors =
        RowMatrix::Zero(std::ranges::max(m_populations, {}, &Population::cluster).cluster + 1, shares.rows());
    for (int at = 0; at < shares.rows(); ++at) {
        shares.row(at) = weights.sumOfRows(m_populations[at].members);
        priors(m_populations[at].cluster, at) = static_cast<float>(m_populations[at].members.size());
    }
    // Every cell holds some RNA of others, and a small population is known less well.
    Eigen::RowVectorXf ambient = shares.colwise().sum().array() + 1;
    ambient /= ambient.sum();
    shares.rowwise() += 200 * ambient;
    normaliseRows(shares);
    m_logShares = ((0.9F * shares).rowwise() + 0.1F * ambient).array().log().transpose();
    normaliseRows(priors);
    m_logPriors = (priors.array() + strayPrior).log();
}

std::vector<std::pair<int, float>> Classifier::classify(const SparseRows& weights, std::span<const int> clusters,
                                                        Workers& workers) const
{
    RowMatrix chances = weights.times(m_logShares, workers) + rowsOf(m_logPriors, clusters);
    softmaxRows(chances);
    std::vector<std::pair<int, float>> best(clusters.size());
    for (int row = 0; row < chances.rows(); ++row) {
        auto& [chosen, chance] = best[row];
        chances.row(row).maxCoeff(&chosen);
        for (int other = 0; other < chances.cols(); ++other)
            chance += m_populations[other].call.type == m_populations[chosen].call.type ? chances(row, other) : 0;
    }
    return best;
}

} // namespace tissuary::annotate
