#pragma once

#include "core/methods/Run.h"
#include "tests/support/DenseData.h"

namespace tissuary::testing {

enum class Lattice : std::uint8_t { Hexagons, Squares, Scattered };

struct TissueOptions {
    Lattice lattice = Lattice::Hexagons;
    int side = 40; ///< Spots along an edge of each section.
    double pitchUm = 100;
    double smoothUm = 250; ///< The distance at which a field's correlation has fallen to 0.6.
    int sections = 1;
    int states = 6;
    int pairs = 0;         ///< Ligand G(2n) is made mostly by state n, and receptor G(2n+1) by the next state.
    double counts = 2;     ///< About how many a gene has in a spot of the state that makes it.
    bool together = false; ///< States 0 and 1 have correlated abundances.
    int plantedPairs = 0;  ///< So many of the first pairs share a field.
    std::uint64_t seed = 1;
};

/// States S0, S1... with independent smooth abundances of unequal size and spread, as shares. Each gene and the depth
/// have a smooth field of their own. A spot's hub is the largest of its first three states. The annotation `clone`
/// has "rich" where S2 is common and "apart" along another field, and `edge` marks each section's first row.
struct MadeTissue {
    explicit MadeTissue(const TissueOptions& options);

    Result run(const QString& command, const QVariantMap& values = {}, int threads = 2) const;

    std::shared_ptr<Dataset> dataset;
    std::shared_ptr<Result> states;
    QByteArray pairList = "ligand,receptor\n";
};

Result runCommand(const QString& command, const RunRequest& request);

/// The first row with these texts in these columns, or -1.
int rowWith(const Table& table, const QMap<QString, QString>& cells);

} // namespace tissuary::testing
