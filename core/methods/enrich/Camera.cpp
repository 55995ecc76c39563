#include "core/methods/enrich/Camera.h"

#include "core/numerics/Moderation.h"
#include "core/numerics/Statistics.h"

namespace tissuary::enrich {
namespace {

/// How many times the variance of each set's mean is that of as many independent genes.
std::vector<Variance> inflationsOf(const Ranking& ranking, const std::vector<Members>& sets)
{
    std::vector<Variance> inflations;
    std::vector<double> logSizes;
    for (const Members& members : sets) {
        const auto size = static_cast<double>(members.size());
        logSizes.push_back(std::log(size));
        inflations.push_back(
            ranking.degrees > 0
                ? Variance{ranking.residuals(members, Eigen::indexing::all).colwise().sum().squaredNorm() / size,
                           static_cast<double>(ranking.degrees)}
                : Variance{1 + ((size - 1) * assumedCorrelation), INFINITY});
    }
    if (ranking.degrees == 0)
        return inflations;
    // Other sets add to the degrees of freedom of a few replicates, but never lower a set's own inflation.
    const std::vector<Variance> drawn = moderated(inflations, logSizes);
    for (std::size_t set = 0; set < sets.size(); ++set)
        inflations[set] = {std::max({1.0, inflations[set].value, drawn[set].value}), drawn[set].degrees};
    return inflations;
}

} // namespace

std::vector<double> camera(const Ranking& ranking, const std::vector<Members>& sets)
{
    Eigen::ArrayXd scores = Eigen::Map<const Eigen::ArrayXd>(ranking.scores.data(), std::ssize(ranking.scores));
    const auto count = static_cast<double>(scores.size());

    // Scores from elsewhere may be on any scale, with a few far beyond the rest.
    if (ranking.degrees == 0)
        scores = (ranksOf(scores.cast<float>()).cast<double>().array() + 0.5) / count;
    scores -= scores.mean();
    const double squares = scores.square().sum();
    const std::vector<Variance> inflations = inflationsOf(ranking, sets);
    std::vector<double> found;
    for (const Members& members : sets) {
        const auto size = static_cast<double>(members.size());
        const auto [inflation, degrees] = inflations[found.size()];
        const double gap = scores(members).mean() * count / (count - size);
        const double variance = (squares - (gap * gap * size * (count - size) / count)) / (count - 2);
        // Replicates show how the noise of genes is correlated. The noise of a z score has a variance of one, and any
        // more comes from true changes, which are dealt to sets at random if none is enriched.
        const double noise = ranking.degrees > 0 ? std::min(variance, 1.0) : variance;
        const double t =
            gap / std::sqrt((((noise * inflation) + variance - noise) / size) + (variance / (count - size)));
        found.push_back(count > 2 && variance > 0 ? normalScoreOf(t, std::min(degrees, count - 2)) : 0);
    }
    return found;
}

} // namespace tissuary::enrich
