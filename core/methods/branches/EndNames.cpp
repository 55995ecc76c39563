#include "core/methods/branches/EndNames.h"

#include "core/data/Tr.h"
#include "core/numerics/Statistics.h"

namespace tissuary::branches {
namespace {

/// Among the cells that have a group.
Eigen::RowVectorXf sharesIn(const Column& groups, std::span<const int> cells)
{
    Eigen::RowVectorXf counts = Eigen::RowVectorXf::Zero(groups.categories.size());
    for (const int cell : cells) {
        if (groups.codes[cell] >= 0)
            ++counts[groups.codes[cell]];
    }
    return counts / std::max(counts.sum(), 1.0F);
}

/// The group of most of the tip and of the branch's later half, or of nearly all of the tip. Otherwise empty.
QString groupOf(const Column& groups, const EndCells& end)
{
    constexpr float nearlyAll = 0.85F;
    const Eigen::RowVectorXf tip = sharesIn(groups, end.tip);
    const Eigen::RowVectorXf late =
        end.branch.empty() ? tip : sharesIn(groups, std::span(end.branch).subspan(end.branch.size() / 2));
    for (int group = 0; group < tip.size(); ++group) {
        if (const QString& name = groups.categories[group];
            tip[group] >= nearlyAll || std::min(tip[group], late[group]) > 0.5F)
            return name.isEmpty() || name.front().isDigit() ? Tr::tr("Cluster %1").arg(name) : name;
    }
    return {};
}

} // namespace

QStringList endNames(const Column& groups, const std::vector<EndCells>& ends,
                     const std::function<QStringList(int)>& genesOf)
{
    QStringList names;
    for (const EndCells& end : ends) {
        const auto place = static_cast<int>(names.size());
        QString name = groupOf(groups, end);
        if (!end.branch.empty() && (name.isEmpty() || names.contains(name))) {
            if (const QStringList genes = genesOf(place).mid(0, 2); !genes.isEmpty())
                name = genes.join("+ ") + u'+';
        }
        if (name.isEmpty())
            name = Tr::tr("End %1").arg(place + 1);
        names << (names.contains(name) || name == u"id" || name == u"sample"
                      ? Tr::tr("%1 (end %2)").arg(name).arg(place + 1)
                      : name);
    }
    return names;
}

} // namespace tissuary::branches
