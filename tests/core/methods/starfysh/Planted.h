#pragma once

#include "core/methods/Analysis.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Dense.h"

namespace tissuary::testing {

struct PlantOptions {
    int side = 16;  ///< The spots form a square grid.
    int states = 4; ///< Each leads one band of the tissue.
    int genes = 120;
    int depth = 800; ///< Counts in the average spot.
    /// Changes the count drawn for a spot and gene.
    std::function<float(int, int, float)> edit{};
};

/// A tissue with known truth. State k raises the 10 genes from `G<10 k>` on, and the first 5 are its markers.
struct Planted {
    Dataset dataset;
    GeneSets markers;
    RowMatrix shares;       ///< Spots x states.
    RowMatrix profiles;     ///< States x genes.
    std::vector<int> bands; ///< The leading state around each spot.
};

float poisson(float mean, Random& random);

Planted plant(const PlantOptions& options = {});

/// That many single cells of each state of the tissue that `options` give, labelled `cell_type`. A cell of state k has
/// k + 1 times the depth.
Dataset plantedCells(const PlantOptions& options, int cellsOfState);

/// The input of the deconvolution, with defaults filled in. Markers with no sets count as none.
AnalysisInput deconvolveInput(const Dataset& dataset, const GeneSets& markers, const QVariantMap& values = {});
Result runDeconvolve(const AnalysisInput& input);
Result fit(const Planted& planted, const QVariantMap& values = {});
/// The message of the InputError that `fit` throws.
QString errorOf(const Planted& planted, const QVariantMap& values = {});

/// Both leave out Unexplained.
RowMatrix sharesOf(const Result& result);
Column stateColumn(const Result& result, const QString& name);
Eigen::VectorXf unexplainedIn(const Result& result);
/// Every number is finite, but for fidelities and nuclei, which may be missing; and shares are shares.
bool isSound(const Result& result);

/// The mean correlation between each column of `truth` and the same column of `estimate`.
double meanCorrelation(const RowMatrix& truth, const RowMatrix& estimate);
/// The same under the best one-to-one matching of the columns, of which there are at most about 20.
double matchedCorrelation(const RowMatrix& truth, const RowMatrix& estimate);
double rootMeanSquareError(const RowMatrix& truth, const RowMatrix& estimate);

} // namespace tissuary::testing
