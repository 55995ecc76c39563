#include "core/methods/cluster/Edits.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/methods/cluster/Partition.h"
#include "core/numerics/Statistics.h"

namespace tissuary::cluster {
namespace {

constexpr int fewestToSplit = 10;

int codeOf(const Column& clusters, const QString& typed)
{
    const auto code = static_cast<int>(clusters.categories.indexOf(typed.trimmed().toLower()));
    if (code < 0)
        throw InputError(Tr::tr("There is no cluster \"%1\". Name one of these: %2.")
                             .arg(typed.trimmed(), someOf(clusters.categories)));
    return code;
}

Column merged(Column clusters, const QStringList& names)
{
    const int kept = codeOf(clusters, names.front());
    for (const QString& name : names.mid(1))
        std::ranges::replace(clusters.codes.edit(), codeOf(clusters, name), kept);
    return rowsOf(clusters, indices(clusters.size()));
}

/// At the lowest resolution that parts the points at all.
std::vector<int> subclusters(const RowMatrix& points, std::uint64_t seed, Workers& workers,
                             const Checkpoint& checkpoint)
{
    const Graph graph = graphOf(points, 15, seed, workers, checkpoint);
    std::vector<int> parts{0};
    for (int doubling = 0; doubling < 8 && std::ranges::max(parts) == 0; ++doubling)
        parts = leiden(graph, std::ldexp(0.25, doubling), seed, checkpoint);
    return parts;
}

} // namespace

Column edited(Column clusters, const QString& edit, const RowMatrix& scores, std::uint64_t seed, Workers& workers,
              const Checkpoint& checkpoint)
{
    const QString verb = edit.section(u'=', 0, 0).trimmed().toLower();
    const QStringList names = edit.section(u'=', 1).split(u'+');
    if (verb == "merge" && names.size() > 1)
        return merged(std::move(clusters), names);
    if (verb != "split" || names.size() > 1)
        throw InputError(Tr::tr("\"%1\" is not an edit of clusters. Write merge=1+2 or split=3.").arg(edit));
    const int code = codeOf(clusters, names.front());
    const std::vector<int> members = membersOf(clusters.codes, static_cast<int>(clusters.categories.size()))[code];
    const QString name = clusters.categories.takeAt(code);
    if (std::ssize(members) < fewestToSplit)
        throw InputError(Tr::tr("Cluster %1 has fewer than %2 cells, too few to split.").arg(name).arg(fewestToSplit));
    const std::vector<int> parts = subclusters(rowsOf(scores, members), seed, workers, checkpoint);
    const int last = std::min(std::ranges::max(parts), 25);
    for (int& other : clusters.codes.edit())
        other += other > code ? last : 0;
    for (int part = 0; part <= last; ++part)
        clusters.categories.insert(code + part, name + QChar(u'a' + part));
    for (std::size_t i = 0; i < members.size(); ++i)
        clusters.codes.edit()[members[i]] = code + std::min(parts[i], last);
    return clusters;
}

} // namespace tissuary::cluster
