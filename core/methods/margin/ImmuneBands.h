#pragma once

#include "core/data/Result.h"
#include <Eigen/Core>

namespace tissuary::margin {

constexpr int bandCount = 4;

/// From the core outward.
QStringList bandNames();

/// The share of immune cells in each band of each patient.
class ImmuneBands {
public:
    explicit ImmuneBands(QStringList patients);

    /// Counts one spot or cell.
    void add(int patient, int band, double share);
    /// Puts their rows at the top of the piece `patient_bands`.
    void prependTotals(Result& result) const;
    /// Writes the finding, and a note on those that it leaves out.
    void describe(Result& result) const;

private:
    QStringList m_patients;
    Eigen::ArrayXXd m_sums; ///< Patients x bands.
    Eigen::ArrayXXd m_counts;
};

} // namespace tissuary::margin
