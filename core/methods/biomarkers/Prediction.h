#pragma once

#include "core/methods/biomarkers/RegressionForest.h"
#include <cmath>

namespace tissuary::biomarkers {

struct PredictionOptions {
    int folds = 5;
    int mostFeatures = 1000; ///< Those that follow the target best are chosen afresh in each fold.
    ForestOptions forest{};
};

struct Prediction {
    Eigen::VectorXf outOfFold;
    Eigen::VectorXf importances;  ///< From a forest of all the samples.
    Eigen::VectorXf correlations; ///< Of each feature with the target, where it has a value.
};

/// `features` has a row for each feature and a column for each sample. Missing values are NaN, and become the mean of
/// the samples that a forest is fitted to.
Prediction predict(const RowMatrix& features, const Eigen::VectorXf& target, const PredictionOptions& options,
                   Workers& workers, const Checkpoint& checkpoint = unwatched);

/// Clusters of the rows by average linkage on 1 - |r|, cut at a half. Each is numbered by its first row.
std::vector<int> correlatedClusters(const RowMatrix& features);

/// Of the values that are not missing. NaN if there are fewer than four, or they are all the same.
struct Moments {
    int count = 0;
    double mean = NAN;
    double skewness = NAN; ///< These two are corrected for bias.
    double excessKurtosis = NAN;
};
Moments momentsOf(const std::vector<float>& values);

} // namespace tissuary::biomarkers
