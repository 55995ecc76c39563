#include "core/methods/annotate/Reference.h"

#include "core/methods/annotate/Expression.h"
#include "core/methods/common/ReferenceCells.h"
#include "core/numerics/Statistics.h"

namespace tissuary::annotate {
namespace {

constexpr int markerCount = 25;
/// Levels below this are mostly noise.
constexpr float faint = 0.5F;

/// The genes that are highest above `usual`, by at least twice.
std::vector<int> raised(const Eigen::RowVectorXf& levels, const Eigen::RowVectorXf& usual)
{
    const Eigen::VectorXf ratios = (levels.array() + faint) / (usual.array() + faint);
    std::vector<int> genes = largest(ratios, markerCount);
    std::erase_if(genes, [&ratios](int gene) { return ratios[gene] < 2; });
    return genes;
}

std::vector<int> markersOf(const RowMatrix& levels, int row)
{
    const Eigen::RowVectorXf others = (levels.colwise().sum() - levels.row(row)) / std::max(1, rowCount(levels) - 1);
    const Eigen::VectorXf ratios = (levels.row(row).array() + faint) / (others.array() + faint);
    return largest(ratios, std::min(markerCount, std::max(3, columnCount(levels) / 10)));
}

/// How much of `expected` is `seen` in these genes. A third is as good as all, since platforms differ by that much.
float shareOf(const Eigen::RowVectorXf& seen, const Eigen::RowVectorXf& expected, const std::vector<int>& genes)
{
    return (3 * seen(genes).array() / expected(genes).array().max(1e-6F)).min(1).square().mean();
}

} // namespace

Knowledge referenceKnowledge(const AnalysisInput& input, const RowMatrix& clusters, QStringList& warnings,
                             Workers& workers)
{
    const Features& features = input.dataset->features;
    ReferenceCells cells = readReferenceCells(input, std::vector<bool>(features.size(), true), warnings, workers);
    const RowMatrix ours = clusters(Eigen::indexing::all, cells.features);
    const RowMatrix totals = cells.values.times(RowMatrix::Ones(ours.cols(), 1), workers);
    const float whole = ours.rowwise().sum().mean();
    cells.values.transform([&](int row, int /*gene*/, float value) { return whole * value / totals(row); }, workers);
    const RowMatrix theirs = meansOf(cells.values, cells.members);
    Knowledge knowledge;
    for (int type = 0; type < theirs.rows(); ++type) {
        knowledge.types.push_back({.name = cells.types[type]});
        for (const int gene : markersOf(theirs, type))
            knowledge.types.back().markers << features.nameOf(cells.features[gene]);
    }
    std::vector<int> further;
    for (int cluster = 0; cluster < ours.rows(); ++cluster) {
        for (const int gene : markersOf(ours, cluster))
            further.push_back(cells.features[gene]);
    }
    knowledge.match(features, further);
    RowMatrix spread = RowMatrix::Zero(theirs.rows(), features.size());
    spread(Eigen::indexing::all, cells.features) = theirs;
    knowledge.reference = spread(Eigen::indexing::all, knowledge.features);
    return knowledge;
}

RowMatrix likenesses(const Knowledge& knowledge, const Profiles& profiles)
{
    const RowMatrix& theirs = knowledge.reference;
    RowMatrix result(profiles.levels.rows(), theirs.rows());
    const Eigen::RowVectorXf usual = profiles.levels.colwise().mean();
    for (int group = 0; group < result.rows(); ++group) {
        const Eigen::RowVectorXf ours = (profiles.levels.row(group).array() - profiles.backgrounds[group]).max(0);
        const std::vector<int> own = raised(ours, usual);
        Eigen::RowVectorXf correlations(theirs.rows());
        for (int type = 0; type < result.cols(); ++type) {
            const float forwards = shareOf(ours, theirs.row(type), knowledge.markers[type].all);
            result(group, type) = own.size() < 3 ? forwards : std::min(forwards, shareOf(theirs.row(type), ours, own));
            correlations[type] =
                static_cast<float>(correlation(ours.array().log1p(), theirs.row(type).array().log1p()));
        }
        // Among related types, all the genes decide.
        const Eigen::RowVectorXf misfits = (1 - correlations.array()).max(1e-3F);
        result.row(group).array() *= (misfits.minCoeff() / misfits.array()).sqrt();
    }
    return result;
}

} // namespace tissuary::annotate
