#include "core/methods/starfysh/model/Prior.h"

#include "core/numerics/Solvers.h"
#include "core/numerics/Statistics.h"

namespace tissuary::starfysh {
namespace {

/// The slopes of a ridge regression, from the moments of its predictors with themselves and with the outcomes.
RowMatrix ridgeSlopes(const RowMatrix& gram, const RowMatrix& moments, int rows)
{
    Eigen::MatrixXd steadied = gram.cast<double>();
    steadied.diagonal() = (1.01 * steadied.diagonal()).array() + (1e-9 * (rows + 1));
    return solvePositive(steadied, moments.cast<double>()).x.cast<float>();
}

/// Cuts points into a grid of blocks that hold about as many each.
std::vector<std::vector<int>> blocksOf(const RowMatrix& positions)
{
    constexpr std::size_t side = 4;
    std::vector<std::vector<int>> strips(side);
    const std::vector<int> byX = largest(positions.col(0), rowCount(positions));
    for (std::size_t i = 0; i < byX.size(); ++i)
        strips[i * side / byX.size()].push_back(byX[i]);
    std::vector<std::vector<int>> blocks;
    for (const std::vector<int>& strip : strips) {
        const std::vector<int> byY = largest(positions.col(1)(strip), static_cast<int>(strip.size()));
        const std::size_t first = blocks.size();
        blocks.resize(first + side);
        for (std::size_t i = 0; i < byY.size(); ++i)
            blocks[first + (i * side / byY.size())].push_back(strip[byY[i]]);
    }
    return blocks;
}

std::vector<int> picturedSpots(const Placement& section)
{
    std::vector<int> spots;
    spots.reserve(section.pictured.size());
    for (const int place : section.pictured)
        spots.push_back(section.spots[place]);
    return spots;
}

} // namespace

ImageExpert imageExpert(const RowMatrix& shares, const Placement& section)
{
    constexpr int fewestSpots = 64;
    constexpr float leastStandardErrors = 3;
    const int spots = rowCount(section.looks);
    ImageExpert expert{.predictions = RowMatrix::Zero(spots, shares.cols()),
                       .explained = Eigen::RowVectorXf::Zero(shares.cols())};
    if (spots < fewestSpots)
        return expert;
    const RowMatrix looks = standardised(section.looks).cwiseMin(4).cwiseMax(-4);
    const RowMatrix outcomes = centred(rowsOf(shares, picturedSpots(section)));
    RowMatrix gram = product(looks, looks, Transpose::Left);
    gram.diagonal().array() += static_cast<float>(looks.cols());
    const RowMatrix moments = product(looks, outcomes, Transpose::Left);

    // Whole blocks are held out, since any two smooth pictures agree by chance between one spot and the next.
    const std::vector<std::vector<int>> blocks = blocksOf(rowsOf(section.positions, section.pictured));
    RowMatrix gains(std::ssize(blocks), shares.cols());
    for (int b = 0; b < gains.rows(); ++b) {
        const RowMatrix heldLooks = rowsOf(looks, blocks[b]);
        const RowMatrix held = rowsOf(outcomes, blocks[b]);
        const RowMatrix predicted =
            product(heldLooks, ridgeSlopes(gram - product(heldLooks, heldLooks, Transpose::Left),
                                           moments - product(heldLooks, held, Transpose::Left), spots));
        expert.predictions(blocks[b], Eigen::indexing::all) = predicted;
        gains.row(b) = held.colwise().squaredNorm() - (held - predicted).colwise().squaredNorm();
    }
    gains.array().rowwise() /= outcomes.colwise().squaredNorm().array().max(1e-9F);
    // The image is trusted if it predicts any state far better than chance would.
    const Eigen::RowVectorXf explained = gains.colwise().sum();
    if ((explained - leastStandardErrors * centred(gains).colwise().norm()).maxCoeff() > 0)
        expert.explained = explained.cwiseMax(0);
    expert.predictions.array().rowwise() *= expert.explained.array().sign();
    return expert;
}

VariationExpert silentExpert(Eigen::Index spots, Eigen::Index axes)
{
    return {.means = RowMatrix::Zero(spots, axes), .variances = RowMatrix::Ones(spots, axes)};
}

VariationExpert variationExpert(const RowMatrix& variation, const std::vector<Placement>& sections)
{
    constexpr float leastVariance = 0.1F;
    VariationExpert expert = silentExpert(variation.rows(), variation.cols());
    for (const Placement& section : sections) {
        const std::vector<int> spots = picturedSpots(section);
        if (spots.empty())
            continue;
        const ImageExpert image = imageExpert(variation, section);
        const Eigen::RowVectorXf spreads = columnMeans(centred(rowsOf(variation, spots)).cwiseAbs2());
        expert.means(spots, Eigen::indexing::all) = image.predictions;
        expert.variances(spots, Eigen::indexing::all).rowwise() =
            (1 - image.explained.cwiseProduct(spreads).array()).max(leastVariance).matrix().eval();
    }
    return expert;
}

Prior priorOf(const RowMatrix& shares, const Tissue& tissue)
{
    constexpr float weakest = 40;
    constexpr float strongest = 80;
    RowMatrix strengths = RowMatrix::Constant(shares.rows(), shares.cols(), weakest);
    RowMatrix prior = columnMeans(shares).replicate(shares.rows(), 1);
    RowMatrix pictured = RowMatrix::Zero(shares.rows(), shares.cols());
    for (const Placement& section : tissue.sections()) {
        if (!section.spots.empty())
            prior(section.spots, Eigen::indexing::all).rowwise() = columnMeans(rowsOf(shares, section.spots));
        pictured(picturedSpots(section), Eigen::indexing::all) = imageExpert(shares, section).predictions;
    }
    const RowMatrix offsets = shares - prior;
    // With the image around a spot too, what the neighbours have told already is not counted twice.
    const std::vector<RowMatrix> experts{tissue.ringMeans(offsets, 0, 1.5F), tissue.ringMeans(offsets, 1.5F, 2.5F),
                                         pictured, tissue.ringMeans(pictured, 0, 1.5F)};
    for (const Placement& section : tissue.sections()) {
        RowMatrix said(std::ssize(section.spots), std::ssize(experts));
        for (int state = 0; state < shares.cols() && said.rows() > 0; ++state) {
            for (int j = 0; j < said.cols(); ++j)
                said.col(j) = experts[j].col(state)(section.spots);
            const RowMatrix seen = offsets.col(state)(section.spots);
            const RowMatrix predicted =
                product(said, ridgeSlopes(product(said, said, Transpose::Left), product(said, seen, Transpose::Left),
                                          rowCount(said)));
            prior.col(state)(section.spots) += predicted;
            const float sharpening = (seen.squaredNorm() + 1e-9F) / ((seen - predicted).squaredNorm() + 1e-9F);
            strengths.col(state)(section.spots).setConstant(std::min(weakest * sharpening, strongest));
        }
    }
    prior = prior.cwiseMax(1e-6F);
    normaliseRows(prior);
    return {.shares = prior, .strengths = strengths};
}

} // namespace tissuary::starfysh
