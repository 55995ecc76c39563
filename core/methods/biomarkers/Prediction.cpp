#include "core/methods/biomarkers/Prediction.h"

#include "core/numerics/Statistics.h"

namespace tissuary::biomarkers {
namespace {

float meanOfPresent(const Eigen::ArrayXf& values)
{
    return values.isNaN().select(0, values).sum() / std::max(1.0F, static_cast<float>(values.isFinite().count()));
}

Eigen::VectorXf correlationsOf(const RowMatrix& features, const Eigen::VectorXf& target,
                               const std::vector<int>& samples)
{
    const Eigen::VectorXf own = target(samples);
    const Eigen::VectorXf unit = (own.array() - own.mean()).matrix().normalized();
    Eigen::VectorXf correlations(features.rows());
    Eigen::VectorXf values;
    for (int feature = 0; feature < features.rows(); ++feature) {
        values = features.row(feature)(samples);
        if (const float mean = values.mean(); !std::isnan(mean) && samples.size() >= 4) {
            const bool varies = values.maxCoeff() > values.minCoeff();
            values.array() -= mean;
            correlations[feature] = varies ? values.dot(unit) / values.norm() : 0;
            continue;
        }
        std::vector<int> present = samples;
        std::erase_if(present, [&](int sample) { return std::isnan(features(feature, sample)); });
        correlations[feature] =
            present.size() < 4 ? 0 : static_cast<float>(correlation(features.row(feature)(present), target(present)));
    }
    return correlations;
}

/// The chosen features of all samples, with gaps filled from `samples` alone.
RowMatrix filled(const RowMatrix& features, const std::vector<int>& chosen, const std::vector<int>& samples)
{
    RowMatrix values = rowsOf(features, chosen);
    for (auto row : values.rowwise())
        row = row.array().isNaN().select(meanOfPresent(row(samples)), row);
    return values;
}

/// Each run of that many samples, in the order of the target, is dealt out at random.
std::vector<int> foldsOf(const Eigen::VectorXf& target, int count, Random random)
{
    std::vector<int> folds(target.size());
    std::vector<int> hand = indices(count);
    for (int dealt = 0; const int sample : largest(-target, static_cast<int>(target.size()))) {
        if (dealt % count == 0)
            random.shuffle(hand);
        folds[sample] = hand[dealt++ % count];
    }
    return folds;
}

} // namespace

Prediction predict(const RowMatrix& features, const Eigen::VectorXf& target, const PredictionOptions& options,
                   Workers& workers, const Checkpoint& checkpoint)
{
    const std::vector<int> folds = foldsOf(target, options.folds, Random(options.forest.seed));
    Prediction prediction{.outOfFold = Eigen::VectorXf(target.size()),
                          .importances = Eigen::VectorXf::Zero(features.rows()),
                          .correlations = {}};
    // The last round holds nothing out.
    for (int fold = 0; fold <= options.folds; ++fold) {
        std::vector<int> fitted;
        std::vector<int> held;
        for (int sample = 0; sample < target.size(); ++sample)
            (folds[sample] == fold ? held : fitted).push_back(sample);
        prediction.correlations = correlationsOf(features, target, fitted);
        const std::vector<int> chosen = largest(prediction.correlations.cwiseAbs(), options.mostFeatures);
        const RowMatrix values = filled(features, chosen, fitted);
        const RegressionForest forest(
            values(Eigen::indexing::all, fitted), target(fitted), options.forest, workers,
            partOf(checkpoint, fold / (options.folds + 1.0), (fold + 1) / (options.folds + 1.0)));
        prediction.outOfFold(held) = forest.predict(values(Eigen::indexing::all, held));
        if (fold == options.folds)
            prediction.importances(chosen) = forest.importances();
    }
    return prediction;
}

std::vector<int> correlatedClusters(const RowMatrix& features)
{
    const RowMatrix units =
        standardised(filled(features, indices(rowCount(features)), indices(columnCount(features))).transpose());
    RowMatrix closeness = product(units, units, Transpose::Left).cwiseAbs() / units.rows();
    std::vector<int> clusters = indices(rowCount(features));
    closeness.diagonal().setZero();
    Eigen::Index first = 0;
    Eigen::Index second = 0;
    while (closeness.size() > 0 && closeness.maxCoeff(&first, &second) > 0.5F) {
        const auto [kept, gone] = std::minmax({static_cast<int>(first), static_cast<int>(second)});
        const auto keptSize = static_cast<float>(std::ranges::count(clusters, kept));
        const auto goneSize = static_cast<float>(std::ranges::count(clusters, gone));
        closeness.row(kept) =
            ((keptSize * closeness.row(kept)) + (goneSize * closeness.row(gone))) / (keptSize + goneSize);
        closeness.col(kept) = closeness.row(kept).transpose().eval();
        closeness.row(gone).setZero();
        closeness.col(gone).setZero();
        closeness(kept, kept) = 0;
        std::ranges::replace(clusters, gone, kept);
    }
    return clusters;
}

Moments momentsOf(const std::vector<float>& values)
{
    std::vector<double> present(values.begin(), values.end());
    std::erase_if(present, [](double value) { return std::isnan(value); });
    Moments moments{.count = static_cast<int>(present.size())};
    if (moments.count < 4)
        return moments;
    const double n = moments.count;
    const Eigen::Map<const Eigen::ArrayXd> all(present.data(), moments.count);
    moments.mean = all.mean();
    const Eigen::ArrayXd offsets = all - moments.mean;
    if (const double variance = offsets.square().mean(); variance > 1e-20) {
        moments.skewness = offsets.cube().mean() / std::pow(variance, 1.5) * std::sqrt(n * (n - 1)) / (n - 2);
        moments.excessKurtosis = (((n + 1) * ((offsets.square().square().mean() / (variance * variance)) - 3)) + 6) *
                                 (n - 1) / ((n - 2) * (n - 3));
    }
    return moments;
}

} // namespace tissuary::biomarkers
