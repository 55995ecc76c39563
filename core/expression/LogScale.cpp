#include "core/expression/LogScale.h"

#include "core/numerics/Kernels.h"
#include "core/numerics/Statistics.h"
#include <numeric>

namespace tissuary {

LogScale::LogScale(const Dataset& dataset, const std::vector<int>& observations, std::optional<double> total)
    : m_scale(dataset.scale)
{
    std::vector<double> totals(observations.size());
    std::ranges::transform(observations, totals.begin(),
                           [&all = dataset.matrix->totals()](int row) { return all[row]; });
    if (dataset.hasCounts())
        m_total = total ? *total : std::max(1.0, median(totals));
}

void LogScale::apply(SparseRow& row) const
{
    if (m_scale <= ValueScale::Linear || m_scale == ValueScale::Intensities)
        kernels::logOnePlus(row.values, factorOf(std::reduce(row.values.begin(), row.values.end(), 0.0)),
                            row.values.data());
}

} // namespace tissuary
