#pragma once

#include "core/expression/Values.h"
namespace tissuary::a2sign {

/// Groups x subjects x genes. A group in one subject is a slot.
struct Tensor {
    QStringList groups;
    QStringList subjects;
    Eigen::ArrayXXi cells; ///< Groups x subjects.
    RowMatrix sums;        ///< A row for each slot, by group and then subject: linear values, added up over its cells.
    int fewestCells = 1;   ///< A slot with fewer is missing.

    bool has(int group, int subject) const { return cells(group, subject) >= fewestCells; }
    int subjectsOf(int group) const { return static_cast<int>((cells.row(group) >= fewestCells).count()); }
    /// The slot's values, scaled to a million.
    Eigen::RowVectorXf perMillion(int group, int subject) const;
    /// With its groups pooled into those that `into` gives each. -1 leaves one out.
    Tensor pooled(const std::vector<int>& into, const QStringList& names) const;
};

/// The columns have a row for each of `cells`, and no missing values. Throws InputError if it would be too large.
Tensor tensorOf(const Dataset& dataset, const std::vector<int>& cells, const Column& clusters, const Column& subjects,
                const Checkpoint& checkpoint = unwatched);

/// The slots that are not missing, by group and then subject.
struct Slots {
    std::vector<int> groups;
    std::vector<int> subjects;
    RowMatrix values; ///< Slots x genes.

    /// Only those of these groups, which are numbered afresh in that order.
    Slots among(const std::vector<int>& kept) const;
};

/// In parts of a million.
Slots slotsOf(const Tensor& tensor);

} // namespace tissuary::a2sign
