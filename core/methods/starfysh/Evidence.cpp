#include "core/methods/starfysh/Evidence.h"

#include "core/numerics/Solvers.h"
#include "core/numerics/Statistics.h"

#include <algorithm>
#include <boost/math/special_functions/gamma.hpp>

namespace tissuary::starfysh {
namespace {

constexpr float standardErrors = 3;

std::vector<int> testedSpots(const Counts& counts, std::size_t genes)
{
    constexpr std::size_t mostValues = 10000000;
    return Random(1).sample(counts.filledSpots,
                            static_cast<int>(std::min<std::size_t>(10000, mostValues / (genes + 1))));
}

/// Spots x genes: departures from the average spot in units of counting noise, clipped so that no few spots decide.
RowMatrix pearsonResiduals(const Counts& counts, const std::vector<int>& spots, const std::vector<int>& genes)
{
    constexpr float widest = 5;
    RowMatrix residuals(std::ssize(spots), std::ssize(genes));
    const Eigen::RowVectorXf shares = counts.geneShares(genes);
    for (int i = 0; i < residuals.rows(); ++i) {
        residuals.row(i) = denseRows(counts.values, {&spots[i], 1}).row(0)(genes);
        const auto expected = counts.totals[spots[i]] * shares.array();
        residuals.row(i) = ((residuals.row(i).array() - expected) / expected.sqrt()).min(widest).max(-widest);
    }
    return centred(residuals);
}

/// What else can move a state's markers together, on the scale of Pearson residuals: the shares that the other states
/// would have without `state` and, in its column, the spot's depth.
RowMatrix otherCauses(const Counts& counts, const std::vector<int>& spots, const RowMatrix& shares, int state)
{
    const Eigen::ArrayXf totals = counts.totals(spots);
    RowMatrix causes = rowsOf(shares, spots);
    causes.col(state).setZero();
    normaliseRows(causes);
    causes.col(state) = totals.log() - totals.log().mean();
    return causes.array().colwise() * totals.sqrt();
}

/// What least squares on `causes` leaves of `values`.
RowMatrix unexplained(const RowMatrix& values, const RowMatrix& causes)
{
    Eigen::MatrixXd gram = product(causes, causes, Transpose::Left).cast<double>();
    gram.diagonal().array() += (1e-5 * gram.trace()) + 1e-12;
    const RowMatrix slopes =
        solvePositive(gram, product(causes, values, Transpose::Left).cast<double>()).x.cast<float>();
    return values - product(causes, slopes);
}

RowMatrix unitColumns(const RowMatrix& values)
{
    const Eigen::RowVectorXf lengths = values.colwise().norm();
    return values.array().rowwise() / lengths.array().max(1e-3F);
}

/// Between the columns, of which there are two or more.
double meanCorrelation(const RowMatrix& residuals)
{
    const RowMatrix units = unitColumns(residuals);
    const double genes = columnCount(units);
    return (units.rowwise().sum().squaredNorm() - units.squaredNorm()) / (genes * (genes - 1));
}

/// How many of a state's markers follow its other markers most closely, and how many follow another state's.
struct Loyalty {
    int loyal = 0;
    int straying = 0;
};

/// `following` holds the correlations, states x genes.
Loyalty loyaltyOf(const RowMatrix& following, const RowMatrix& mask, int state, int spots)
{
    Loyalty loyalty;
    for (int gene = 0; gene < mask.cols(); ++gene) {
        const float rival = (following.col(gene) - 2 * mask.col(gene)).maxCoeff();
        const float own = following(state, gene);
        if (mask(state, gene) > 0 && std::max(own, rival) > standardErrors / std::sqrt(spots))
            ++(own > rival ? loyalty.loyal : loyalty.straying);
    }
    return loyalty;
}

/// Genes x spots, each of unit length, without what depth and the spot's mean residual explain.
RowMatrix unitResiduals(const Counts& counts)
{
    const std::vector<int> spots = testedSpots(counts, 2 * static_cast<std::size_t>(counts.geneCount()));
    RowMatrix residuals = pearsonResiduals(counts, spots, indices(counts.geneCount()));
    RowMatrix causes = otherCauses(counts, spots, RowMatrix::Ones(counts.spotCount(), 2), 0);
    causes = sideBySide(unitColumns(causes), unitColumns(residuals.rowwise().mean()));
    residuals = unitColumns(unexplained(residuals, causes));
    return residuals.transpose();
}

/// The chance that a random list agrees as well. `byAbundance` lists the genes, which are the rows of `residuals`.
double agreementP(const RowMatrix& residuals, const std::vector<int>& markers, const std::vector<int>& byAbundance)
{
    constexpr int draws = 999;
    constexpr int enoughReaching = 20;
    // A list this many times as far from the mean as any of the first draws needs no more of them.
    constexpr int firstDraws = 100;
    constexpr double beyondDoubt = 3;
    const int genes = rowCount(residuals);
    const int window = std::min(genes, std::max(201, 2 * static_cast<int>(markers.size())));
    Eigen::RowVectorXf sum(residuals.cols());
    const auto agreementOf = [&](const std::vector<int>& list) {
        sum.setZero();
        for (const int gene : list)
            sum += residuals.row(gene);
        return static_cast<double>(sum.squaredNorm());
    };
    std::vector<int> starts;
    for (const int gene : markers) {
        const auto rank = static_cast<int>(std::ranges::find(byAbundance, gene) - byAbundance.begin());
        starts.push_back(std::clamp(rank - (window / 2), 0, genes - window));
    }
    const double own = agreementOf(markers);
    Random random(1);
    int reaching = 0;
    double total = 0;
    double highest = 0;
    for (int draw = 1; draw <= draws; ++draw) {
        std::vector<int> list;
        while (list.size() < markers.size()) {
            if (const int gene = byAbundance[starts[list.size()] + random.below(window)];
                std::ranges::count(list, gene) == 0)
                list.push_back(gene);
        }
        const double agreement = agreementOf(list);
        reaching += agreement >= 0.9999 * own ? 1 : 0;
        if (reaching == enoughReaching)
            return static_cast<double>(reaching) / draw;
        total += agreement;
        highest = std::max(highest, agreement);
        if (draw == firstDraws && reaching == 0 && own - (total / draw) > beyondDoubt * (highest - (total / draw)))
            break;
    }
    return (reaching + 1.0) / (draws + 1);
}

} // namespace

float MarkerEvidence::credit(int state) const
{
    // The markers of rare types that are known to be there reach about this chance.
    constexpr double weakButTrue = 0.15;
    return static_cast<float>(weakButTrue / std::max(chances[state], weakButTrue));
}

MarkerEvidence testMarkers(const Counts& counts, const Markers& markers, Workers& workers)
{
    constexpr double level = 0.01;
    const RowMatrix residuals = unitResiduals(counts);
    const std::vector<int> byAbundance = largest(counts.geneShares, counts.geneCount());
    const RowMatrix noStates = RowMatrix::Ones(counts.spotCount(), 2);
    std::vector<double> chances(markers.size(), 1);
    workers.forEach(static_cast<int>(markers.size()), [&](int state) {
        if (markers[state].size() > 1)
            chances[state] = agreementP(residuals, markers[state], byAbundance);
        else if (!markers[state].empty() && varyTogether(counts, noStates, 0, markers[state], false))
            chances[state] = 0;
    });
    // Fisher's method. Among three lists or more the best is left out, since one may pass by chance.
    std::vector<double> ofLists;
    for (std::size_t state = 0; state < markers.size(); ++state) {
        if (markers[state].size() > 1)
            ofLists.push_back(chances[state]);
    }
    std::ranges::sort(ofLists);
    double surprise = 0;
    const std::size_t first = ofLists.size() > 2 ? 1 : 0;
    for (std::size_t list = first; list < ofLists.size(); ++list)
        surprise -= std::log(ofLists[list]);
    const bool twoPass = ofLists.size() > first && ofLists[first] <= level;
    const bool judged = !ofLists.empty() && 2 * ofLists.size() >= markers.size();
    return {.chances = chances,
            .wrongTissue = judged && !twoPass &&
                           boost::math::gamma_q(static_cast<double>(ofLists.size() - first), surprise) > level};
}

std::vector<bool> absentStates(const Counts& counts, const Markers& markers)
{
    constexpr double clearCorrelation = 0.03;
    const RowMatrix wholeMask = markerMask(markers, counts.geneCount());
    const std::vector<int> genes = markedGenes(wholeMask);
    const RowMatrix mask = wholeMask(Eigen::indexing::all, genes);
    const std::vector<int> spots = testedSpots(counts, genes.size());
    const RowMatrix depths = otherCauses(counts, spots, RowMatrix::Ones(counts.spotCount(), 2), 0);
    const RowMatrix residuals = unitColumns(unexplained(pearsonResiduals(counts, spots, genes), depths));
    const RowMatrix scores = product(residuals, mask, Transpose::Right);

    // A gene is left out of the scores that it is part of.
    RowMatrix following = product(scores, residuals, Transpose::Left) - mask;
    const Eigen::ArrayXf squares = scores.colwise().squaredNorm().transpose();
    following.array() /= ((-mask.array() * (2 * following.array() + 1)).colwise() + squares).max(1e-3F).sqrt();

    std::vector<double> agreement(markers.size());
    std::vector<Loyalty> loyalties(markers.size());
    std::vector<double> measured;
    std::vector<double> loyalShares;
    for (int state = 0; state < mask.rows(); ++state) {
        if (markers[state].size() < 2)
            continue;
        RowMatrix others = scores;
        others.col(state).setZero();
        agreement[state] =
            meanCorrelation(unexplained(residuals(Eigen::indexing::all, markedGenes(mask.row(state))), others));
        loyalties[state] = loyaltyOf(following, mask, state, rowCount(scores));
        measured.push_back(agreement[state]);
        loyalShares.push_back(loyalties[state].loyal / static_cast<double>(markers[state].size()));
    }
    const double typical = median(measured);
    std::vector<bool> absent(markers.size());
    if (typical < clearCorrelation || median(loyalShares) < 0.5)
        return absent;
    // Markers of an absent state follow other states clearly better than each other.
    constexpr double mostLoyaltyOfAbsent = 0.6;
    for (int state = 0; state < mask.rows(); ++state) {
        absent[state] = markers[state].size() > 1 && agreement[state] < std::min(typical / 3, clearCorrelation) &&
                        loyalties[state].loyal <= mostLoyaltyOfAbsent * loyalties[state].straying;
    }
    return absent;
}

bool varyTogether(const Counts& counts, const RowMatrix& shares, int state, const std::vector<int>& genes, bool picked)
{
    const std::vector<int> tested = testedSpots(counts, genes.size());
    const RowMatrix residuals =
        unexplained(pearsonResiduals(counts, tested, genes), otherCauses(counts, tested, shares, state));
    const double spots = rowCount(residuals);
    // A lone gene has to vary more than counting noise instead.
    if (genes.size() < 2)
        return residuals.squaredNorm() / spots > 1.2 + (standardErrors * std::sqrt(2 / spots));
    // The top genes of a state that was fitted to pure noise stay below the first correlation. Markers of an absent
    // state stay below the second, which counting noise thins in shallow spots.
    constexpr double noiseBound = 12;
    constexpr double absentCorrelation = 0.01;
    constexpr double deepTotal = 1000;
    const double least = picked ? (noiseBound / spots) + (noiseBound / std::sqrt(spots * counts.geneCount()))
                                : absentCorrelation * std::min(1.0, counts.typicalTotal() / deepTotal);
    const double pairs = columnCount(residuals) * (columnCount(residuals) - 1.0) / 2;
    return meanCorrelation(residuals) >= std::max(least, standardErrors / std::sqrt(spots * pairs));
}

} // namespace tissuary::starfysh
