#pragma once

#include "core/data/Features.h"
#include "core/io/CellTypes.h"
#include "core/numerics/Dense.h"

namespace tissuary::annotate {

/// Mean expression of some groups of cells, in the columns of a Knowledge.
struct Profiles {
    RowMatrix levels;
    RowMatrix evenness;          ///< Below 1 where a few cells account for the level.
    Eigen::VectorXf backgrounds; ///< What each group shows of a gene that it does not express.
    Eigen::RowVectorXf tops;     ///< The highest level of each gene in these data.

    /// From 0 to 1: how far each gene is above the background, and how near its highest level.
    RowMatrix evidence() const;
};

/// Cell types, with their markers among the genes of one data set.
struct Knowledge {
    /// These are columns.
    struct Markers {
        std::vector<int> defining;
        std::vector<int> all;
        std::vector<int> negatives;
    };

    std::vector<CellType> types;
    std::vector<Markers> markers{};
    std::vector<int> features{}; ///< Of each column, ascending.
    bool whole = false;          ///< A marker that the data lack counts against its type.
    RowMatrix reference{};       ///< Types x columns, if the types are those of a reference.

    /// Fills in the markers and the columns, which hold `further` features too.
    void match(const Features& among, std::vector<int> further = {});
    /// The column of each of that many features, or -1.
    std::vector<int> columns(int featureCount) const;
    /// Groups x types, from 0 to 1.
    RowMatrix scores(const Profiles& profiles) const;
    RowMatrix scores(const RowMatrix& evidence) const;
    /// Whether the markers of a type are high together more than they are when the genes' names are shuffled.
    bool fitsBetterThanChance(const RowMatrix& evidence, std::uint64_t seed) const;
};

} // namespace tissuary::annotate
