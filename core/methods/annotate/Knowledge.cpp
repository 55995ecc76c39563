#include "core/methods/annotate/Knowledge.h"

#include "core/methods/annotate/Reference.h"
#include "core/numerics/Random.h"
#include "core/numerics/Statistics.h"
#include <numeric>

namespace tissuary::annotate {
namespace {

/// The level, in parts of 10,000, at which a gene counts as half expressed.
constexpr float halfLevel = 0.3F;

/// The mean of the best `count`, of which those that are lacking are zero.
float meanOfBest(const Eigen::RowVectorXf& evidence, const std::vector<int>& columns, int count)
{
    Eigen::RowVectorXf values = evidence(columns);
    std::sort(values.begin(), values.end(), std::greater());
    return values.head(std::min<Eigen::Index>(count, values.size())).sum() / static_cast<float>(std::max(count, 1));
}

float scoreOf(const CellType& type, const Knowledge::Markers& markers, const Eigen::RowVectorXf& evidence, bool whole)
{
    // A type that resembles those of other tissues is known only by its defining markers.
    if (!type.onlyIn.isEmpty() && markers.defining.empty())
        return 0;
    const auto measured = static_cast<double>(markers.all.size());
    const auto listed = static_cast<double>(std::ranges::count_if(type.markers, std::not_fn(isMouseOnly)));
    // Some markers fail in any sample, and more of a panel's probes do. A mouse lacks a quarter of the human ones.
    const double needed = whole ? 0.8 * std::max(measured, 0.75 * listed) : 0.6 * measured;
    // A small panel has one or two markers of a type, which then count for less.
    const bool few = !whole && measured < 3 && !markers.defining.empty();
    const int count = std::max(std::min(3, static_cast<int>(few ? markers.all.size() : type.markers.size())),
                               static_cast<int>(std::ceil(needed)));
    float score = meanOfBest(evidence, markers.all, count) * (few ? 0.7F + (0.1F * static_cast<float>(count)) : 1);
    if (!type.defining.isEmpty()) {
        float defining = meanOfBest(evidence, markers.defining, 2);
        if (!whole && markers.defining.size() < 2)
            defining = markers.defining.empty() ? 0.7F * score : 0.9F * evidence[markers.defining.front()];
        score = std::min(score, std::pow(score, 0.4F) * std::pow(defining, 0.6F));
    }
    return markers.negatives.empty() ? score : score * (1 - (0.7F * evidence(markers.negatives).mean()));
}

} // namespace

RowMatrix Profiles::evidence() const
{
    RowMatrix result(levels.rows(), levels.cols());
    for (int group = 0; group < levels.rows(); ++group) {
        const Eigen::Array<float, 1, Eigen::Dynamic> above = (levels.row(group).array() - backgrounds[group]).max(0);
        result.row(group) =
            above / (above + halfLevel + backgrounds[group]) * (above / tops.array().max(1e-9F)).min(1).sqrt();
    }
    return result.cwiseProduct(evenness);
}

void Knowledge::match(const Features& among, std::vector<int> further)
{
    const auto find = [&among](const QStringList& names) {
        std::vector<int> found;
        for (const QString& marker : names) {
            std::optional<int> feature = among.find(marker);
            for (const QString& name : marker.split(u'/'))
                feature = feature ? feature : among.find(name);
            if (feature && std::ranges::count(found, *feature) == 0)
                found.push_back(*feature);
        }
        return found;
    };
    features = std::move(further);
    for (const CellType& type : types) {
        const Markers& own =
            markers.emplace_back(Markers{find(type.defining), find(type.markers), find(type.negatives)});
        features.insert(features.end(), own.all.begin(), own.all.end());
        features.insert(features.end(), own.negatives.begin(), own.negatives.end());
    }
    std::ranges::sort(features);
    features.erase(std::ranges::unique(features).begin(), features.end());
    const std::vector<int> places = columns(among.size());
    for (Markers& own : markers) {
        for (std::vector<int>* list : {&own.defining, &own.all, &own.negatives})
            std::ranges::transform(*list, list->begin(), [&places](int feature) { return places[feature]; });
    }
}

std::vector<int> Knowledge::columns(int featureCount) const
{
    std::vector<int> places(featureCount, -1);
    for (int column = 0; column < std::ssize(features); ++column)
        places[features[column]] = column;
    return places;
}

RowMatrix Knowledge::scores(const Profiles& profiles) const
{
    RowMatrix result = reference.size() > 0 ? likenesses(*this, profiles) : scores(profiles.evidence());
    const float enough = reference.size() > 0 ? 0.7F : 0.9F;
    // Only the hierarchy says which markers define a type. A relative has some of the others, and the type itself more.
    for (int type = 0; type < result.cols(); ++type) {
        if (types[type].defining.isEmpty())
            result.col(type).array() *=
                (result.col(type).array() / std::max(enough * result.col(type).maxCoeff(), 1e-6F)).min(1).eval();
    }
    return result;
}

bool Knowledge::fitsBetterThanChance(const RowMatrix& evidence, std::uint64_t seed) const
{
    constexpr int shuffles = 40;
    // A few short lists cannot be shuffled in enough ways, and a reference is judged by its levels.
    if (reference.size() > 0 || features.size() < 20)
        return true;
    const auto fit = [this](const RowMatrix& some) { return scores(some).array().pow(4).rowwise().maxCoeff().sum(); };
    const RowMatrix some = evidence.topRows(std::min<Eigen::Index>(evidence.rows(), 40));
    const float own = fit(some);
    Random random(seed);
    std::vector<int> order = indices(columnCount(some));

    for (int shuffle = 0; shuffle < shuffles; ++shuffle) {
        random.shuffle(order);
        if (fit(some(Eigen::indexing::all, order)) >= own)
            return false;
    }
    return true;
}

RowMatrix Knowledge::scores(const RowMatrix& evidence) const
{
    RowMatrix result(evidence.rows(), types.size());
    for (int type = 0; type < result.cols(); ++type) {
        for (int group = 0; group < result.rows(); ++group)
            result(group, type) = scoreOf(types[type], markers[type], evidence.row(group), whole);
    }
    // A panel may measure the subtypes of a tissue and not what they have in common.
    for (int type = columnCount(result) - 1; type >= 0 && !whole; --type) {
        const int parent = types[type].parent;
        if (parent < 0)
            continue;
        const std::vector<int>& own = markers[type].all;
        const bool showsParent = std::ranges::find_first_of(own, markers[parent].defining) != own.end();
        const bool hasHome =
            !types[type].tissues.isEmpty() ||
            (!types[type].onlyIn.isEmpty() && types[parent].parent >= 0 && types[parent].tissues.isEmpty());
        if (showsParent || (markers[parent].all.size() < 3 && hasHome))
            result.col(parent) = result.col(parent).cwiseMax(result.col(type));
    }
    return result;
}

} // namespace tissuary::annotate
