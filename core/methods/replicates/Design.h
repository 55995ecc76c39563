#pragma once

#include "core/expression/RankSum.h"
#include "core/methods/Analysis.h"

namespace tissuary {

/// The observations of one replicate on one side of a comparison.
struct Pool {
    std::vector<int> observations;
    QString replicate;
    bool inA = false;
    int block = 0; ///< Pools of one patient, or else of one batch, share a baseline. From 0.
};

/// What a test counts.
struct Design {
    enum class Unit : std::uint8_t { Patients, Samples, Tiles };

    std::vector<Pool> pools{};
    Unit unit = Unit::Samples;
    bool paired = false;

    int blockCount() const;
    /// Those that are left for the variance, beside the baselines and the effect.
    int degrees() const { return static_cast<int>(pools.size()) - blockCount() - 1; }
    Sides sides() const;
    /// Such as "4 against 4 patients".
    QString counted() const;
};

/// The column `name` if that is not empty, or else the patients, or else the samples. Null if the data name none.
const Column* replicateColumn(const Dataset& dataset, const QString& name = {});
Parameter replicateParameter();

/// Finds the replicates of comparisons within one data set.
class Replicates {
public:
    /// `chosen` names their column, or is empty to go by the data set's design. Throws InputError.
    Replicates(const Dataset& dataset, const QString& chosen);

    /// By the coarsest unit, paired where that uses the most of them. Unset if there are too few.
    std::optional<Design> designOf(const Sides& sides, QStringList& warnings) const;
    /// Whether the sides are different patients, too few to test, so that no finer unit may stand in.
    bool arePatientsTooFew(const Sides& sides) const;
    /// Says how many replicates each side has, and how many it needs.
    QString shortage(const Sides& sides, const QString& nameOfA, const QString& nameOfB) const;
    /// Each replicate by itself, in one block and on side B. Empty if the data name none.
    std::vector<Pool> poolsOf(const std::vector<int>& observations) const;

private:
    struct Level {
        Column units;
        Design::Unit unit;
    };
    void blockByBatch(Design& design, QStringList& warnings) const;

    std::vector<Level> m_levels;      ///< The coarsest first.
    std::optional<Column> m_patients; ///< Only if another column was chosen.
    std::optional<Column> m_batches;
};

} // namespace tissuary
