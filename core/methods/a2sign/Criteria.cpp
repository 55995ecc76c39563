#include "core/methods/a2sign/Criteria.h"

#include "core/methods/a2sign/Factors.h"
#include "core/numerics/Statistics.h"

namespace tissuary::a2sign {

std::vector<Selection> selectMarkers(const Slots& filled, int groupCount, int wanted)
{
    const std::vector<std::vector<int>> members = membersOf(filled.groups, groupCount);
    std::vector<Selection> selections(groupCount);
    for (int feature = 0; feature < filled.values.cols(); ++feature) {
        const Eigen::VectorXf values = filled.values.col(feature);
        int top = 0;
        if (values.maxCoeff(&top) <= 0)
            continue;
        Marker marker{.feature = feature, .group = filled.groups[top], .index = effectiveCount(values)};
        for (const int slot : largest(values, static_cast<int>(members[marker.group].size())))
            marker.onTop += values[slot] > 0 && filled.groups[slot] == marker.group ? 1 : 0;
        selections[marker.group].markers.push_back(marker);
    }
    for (int group = 0; group < groupCount; ++group) {
        Selection& selection = selections[group];
        const auto subjects = static_cast<int>(members[group].size());
        const auto passes = [&selection](const Marker& marker) {
            return marker.onTop >= selection.leastOnTop && marker.index <= selection.indexLimit;
        };
        const auto isShort = [&] { return std::ranges::count_if(selection.markers, passes) < wanted; };
        selection.leastOnTop = subjects;
        selection.indexLimit = subjects;
        for (int step = 1; step <= 130 && isShort(); ++step)
            selection.indexLimit = subjects * (1 + (0.0125 * step));
        while (selection.leastOnTop > (subjects + 1) / 2 && isShort())
            --selection.leastOnTop;
        std::erase_if(selection.markers, std::not_fn(passes));
        std::ranges::stable_sort(selection.markers, {},
                                 [](const Marker& marker) { return std::pair(-marker.onTop, marker.index); });
    }
    return selections;
}

Eigen::MatrixXd mediansOf(const RowMatrix& values, const std::vector<std::vector<int>>& rows)
{
    Eigen::MatrixXd medians(rows.size(), values.cols());
    for (int group = 0; group < medians.rows(); ++group) {
        for (int gene = 0; gene < medians.cols(); ++gene) {
            const Eigen::VectorXf own = values.col(gene)(rows[group]);
            medians(group, gene) = median({own.begin(), own.end()});
        }
    }
    return medians;
}

} // namespace tissuary::a2sign
