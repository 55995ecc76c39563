#pragma once

#include "core/methods/replicates/Design.h"
#include <Eigen/Core>

namespace tissuary {

/// The two groups that `by`, `a` and `b` name. Observations with no label are in neither.
struct Arms {
    explicit Arms(const AnalysisInput& input);

    Sides sides;
    std::array<QString, 2> names;
};

/// `by`, `a`, `b` and `replicate`.
std::vector<Parameter> armParameters();

QString proportionsCitation();
/// Stacked bars of the variable `of` in each replicate, a point for each, and the table.
Tab proportionsTab(const QString& id, const QString& of);

/// Types that each observation is of, wholly or in part.
struct Composition {
    QStringList types;
    /// Adds an observation's part in each type. False, with nothing added, if it has none.
    std::function<bool(int, Eigen::Ref<Eigen::ArrayXd>)> add;
    /// Of the types of a label.
    static Composition of(const Column& labels);
};

/// Tests each type's share in A against B, on the logit scale and by replicate, as propeller does.
struct Proportions {
    /// Throws InputError if there are too few replicates.
    Proportions(const AnalysisInput& input, const Composition& composition, QStringList& warnings);

    QString title;  ///< The two groups.
    QString method; ///< The test, and what it counted.
    /// `type`, `log2_ratio`, `p`, `p_adjusted`, `share_a`, `share_b`, `difference` and `t`, by ascending p.
    Table tests;
    /// `sample`, `group`, `cells`, `type`, `share` and `in_a`, with a row for each type and pool.
    Table shares;
    std::vector<int> order; ///< The type in each row of `tests`.
};

} // namespace tissuary
