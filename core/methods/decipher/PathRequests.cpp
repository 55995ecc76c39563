#include "core/methods/decipher/PathRequests.h"

#include "core/data/Groups.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/expression/LogScale.h"
#include "core/methods/branches/Routes.h"
#include "core/methods/common/Requirements.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Neighbours.h"
#include <QRegularExpression>
#include <array>

namespace tissuary::decipher {
namespace {

constexpr int mostRequests = 12;
constexpr int fewestCellsOfStop = 5;
constexpr int cellsAroundAPoint = 30;

/// What one `path` value says. Cells are counted among those that were fitted.
struct Request {
    QString name;
    /// The cells at the start and at the end. For a point, they are those around it, nearest first.
    std::array<std::vector<int>, 2> ends{};
    bool atPoints = false;
    bool forks = false;                       ///< Another path starts from the same group.
    std::vector<int> through{};               ///< For a drawn path.
    std::array<Eigen::VectorXf, 2> markers{}; ///< For a path between genes, their levels in each cell.
};

/// Those of `offered` that lie nearest to a cell, nearest first.
std::vector<int> cellsAround(int cell, const std::vector<int>& offered, const RowMatrix& space, Workers& workers)
{
    const Neighbours near = nearestAmong(space.row(cell), rowsOf(space, offered), cellsAroundAPoint, workers);
    std::vector<int> cells(near.points.size());
    std::ranges::transform(near.points.row(0), cells.begin(), [&offered](int place) { return offered[place]; });
    return cells;
}

/// The neighbourhood among `offered` in which `levels` are highest.
std::vector<int> peakOf(const Eigen::VectorXf& levels, const std::vector<int>& offered, const RowMatrix& space,
                        Workers& workers)
{
    const Eigen::VectorXf own = levels(offered);
    const RowMatrix points = rowsOf(space, offered);
    const std::vector<int> candidates = largest(own, 500);
    const Neighbours near = nearestAmong(rowsOf(points, candidates), points, cellsAroundAPoint, workers);
    Eigen::VectorXf sums(candidates.size());
    for (int i = 0; i < sums.size(); ++i)
        sums[i] = own(near.points.row(i)).sum();
    return cellsAround(offered[candidates[largest(sums, 1).front()]], offered, space, workers);
}

class Reader {
public:
    Reader(const Dataset& dataset, const std::vector<int>& cells, const RowMatrix& space, Workers& workers)
        : m_dataset(dataset), m_cells(cells), m_space(space), m_workers(workers)
    {
    }

    Request read(const QString& text, int number) const
    {
        Request request = readEnds(text.section(u'|', 0, 0), number);
        if (const QString name = text.section(u'|', 1).simplified(); !name.isEmpty())
            request.name = name;
        return request;
    }

private:
    Request readEnds(const QString& text, int number) const
    {
        const QString key = text.section(u'=', 0, 0).trimmed();
        const QStringList parts = text.section(u'=', 1).split(u':');
        if (parts.size() < 2)
            throw InputError(
                Tr::tr("\"%1\" is not a path. Write COLUMN=START:END, or gene=START:END for two marker genes.")
                    .arg(text));
        if (key == "rows" || key == "drawn")
            return ofRows(parts, key == "drawn", number);
        if (key.compare("gene", Qt::CaseInsensitive) == 0 && m_dataset.annotations.find(key) == nullptr)
            return ofGenes(parts.front().trimmed(), parts.mid(1).join(u':').trimmed());
        return ofGroups(groupsOf(columnNamed(m_dataset, key)), parts);
    }

    std::vector<int> around(int cell) const
    {
        return cellsAround(cell, indices(rowCount(m_space)), m_space, m_workers);
    }

    Request ofRows(const QStringList& parts, bool drawn, int number) const
    {
        std::vector<int> through;
        for (const QString& part : parts) {
            const auto found = std::ranges::equal_range(m_cells, part.toInt() - 1);
            if (found.empty())
                throw InputError(
                    Tr::tr("There is no cell on the map in row \"%1\". Rows are counted from 1.").arg(part));
            through.push_back(static_cast<int>(found.begin() - m_cells.begin()));
        }
        return {.name = Tr::tr("Path %1").arg(number),
                .ends = {around(through.front()), around(through.back())},
                .atPoints = true,
                .through = drawn ? through : std::vector<int>()};
    }

    Eigen::VectorXf levelsOf(const QString& gene) const
    {
        const std::optional<int> feature = m_dataset.features.find(gene);
        if (!feature)
            throw InputError(
                m_dataset.source(),
                Tr::tr("The gene \"%1\" is not in these data. Check its name, or choose another marker.").arg(gene));
        const std::vector<float> counts = m_dataset.matrix->featureValues(*feature);
        Eigen::VectorXf levels(m_cells.size());
        std::ranges::transform(m_cells, levels.begin(),
                               [&](int cell) { return logNormalised(counts[cell], m_dataset.matrix->totals()[cell]); });
        if (levels.maxCoeff() <= 0)
            throw InputError(m_dataset.source(),
                             Tr::tr("None of these cells expresses %1. Choose another marker.").arg(gene));
        return levels;
    }

    Request ofGenes(const QString& first, const QString& last) const
    {
        Request request{.name = Tr::tr("%1 to %2").arg(first, last),
                        .atPoints = true,
                        .markers = {levelsOf(first), levelsOf(last)}};
        for (std::size_t end = 0; end < request.ends.size(); ++end)
            request.ends[end] = peakOf(request.markers[end], indices(rowCount(m_space)), m_space, m_workers);
        return request;
    }

    Request ofGroups(const Column& groups, const QStringList& parts) const
    {
        // A label may hold a colon itself.
        qsizetype cut = 1;
        for (qsizetype tried = 2; tried < parts.size(); ++tried)
            cut = groups.categories.contains(parts.mid(0, tried).join(u':'), Qt::CaseInsensitive) ? tried : cut;
        const std::array codes{groupNamed(m_dataset, groups, parts.mid(0, cut).join(u':').trimmed()),
                               groupNamed(m_dataset, groups, parts.mid(cut).join(u':').trimmed())};
        Request request{.name = Tr::tr("%1 to %2").arg(groups.categories[codes[0]], groups.categories[codes[1]])};
        for (std::size_t end = 0; end < codes.size(); ++end) {
            request.ends[end] = indices(rowCount(m_space));
            std::erase_if(request.ends[end], [&](int cell) { return groups.codes[m_cells[cell]] != codes[end]; });
            if (request.ends[end].empty())
                throw InputError(m_dataset.source(), Tr::tr("No cell on the map is in \"%1\". Choose another group.")
                                                         .arg(groups.categories[codes[end]]));
        }
        return request;
    }

    const Dataset& m_dataset;
    const std::vector<int>& m_cells;
    const RowMatrix& m_space;
    Workers& m_workers;
};

/// The request for one condition's cells alone. Unset if the condition is all but absent at an end.
std::optional<Request> within(Request request, const std::vector<int>& members, const RowMatrix& space,
                              Workers& workers)
{
    for (std::size_t at = 0; at < request.ends.size(); ++at) {
        std::vector<int>& end = request.ends[at];
        if (const Eigen::VectorXf& levels = request.markers[at];
            levels.size() > 0 && std::ssize(members) >= fewestCellsOfStop) {
            const float highest = levels(end).mean();
            end = peakOf(levels, members, space, workers);
            if (levels(end).mean() < highest / 3)
                return std::nullopt;
            continue;
        }
        const double expected = static_cast<double>(end.size() * members.size()) / rowCount(space);
        std::erase_if(end, [&members](int cell) { return !std::ranges::binary_search(members, cell); });
        if (static_cast<double>(end.size()) < (request.atPoints ? std::max(2.0, expected / 5) : fewestCellsOfStop))
            return std::nullopt;
    }
    return request;
}

/// Whether, around both ends, cells have neighbours of other conditions nearly as often as by chance.
bool areMixed(const Request& request, const std::vector<int>& conditions, const RowMatrix& space, Workers& workers)
{
    return std::ranges::all_of(request.ends, [&](const std::vector<int>& end) {
        const std::vector<int> some = Random(1).sample(end, 300);
        const Neighbours near = nearestAmong(rowsOf(space, some), space, 11, workers);
        double unlike = 0;
        double byChance = 0;
        for (int i = 0; i < near.points.rows(); ++i) {
            const auto differs = [own = conditions[some[i]]](int other) { return other != own; };
            unlike += static_cast<double>(std::ranges::count_if(near.points.row(i).tail(near.points.cols() - 1),
                                                                differs, [&](int cell) { return conditions[cell]; })) /
                      static_cast<double>(near.points.cols() - 1);
            byChance += static_cast<double>(std::ranges::count_if(conditions, differs)) /
                        static_cast<double>(conditions.size());
        }
        return unlike > 0.5 * byChance;
    });
}

Path restrictedTo(Path path, const std::vector<int>& members)
{
    const Eigen::VectorXf own = path.times(members);
    path.times.setConstant(NAN)(members) = own;
    return path;
}

Path pathOf(Request request, const RowMatrix& space, const std::vector<int>& offered, Workers& workers)
{
    const bool closed = request.through.empty() && request.ends[0] == request.ends[1];

    for (std::vector<int>& end : request.ends)
        end.resize(request.atPoints ? 1 : end.size());
    // The far end of a group from one lineage lies inside the other.

    const std::optional<Path> path = request.through.empty()
                                         ? routedPath(space,
                                                      branches::routeBetween(space, offered, request.ends[0],
                                                                             request.forks, request.ends[1], workers),
                                                      workers)
                                         : drawnPath(space, offered, request.through, workers);
    if (closed || !path)
        throw InputError(
            Tr::tr("\"%1\" starts where it ends. Choose an end that lies elsewhere on the map.").arg(request.name));
    return *path;
}

/// The request within each condition that has cells at both its ends, by the condition's code.
std::vector<std::pair<int, Request>> partsOf(const Request& request, const Column& conditions,
                                             const std::vector<std::vector<int>>& members, const RowMatrix& space,
                                             Workers& workers)
{
    std::vector<std::pair<int, Request>> parts;
    for (const int code : controlFirst(conditions.categories)) {
        if (const std::optional<Request> part = within(request, members[code], space, workers))
            parts.emplace_back(code, *part);
    }
    return parts;
}

} // namespace

std::vector<int> controlFirst(const QStringList& names)
{
    static const QRegularExpression control(R"(^(healthy|control|ctrl|normal|wt|wild.?type|untreated|vehicle)\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    std::vector<int> order = indices(static_cast<int>(names.size()));
    std::ranges::stable_partition(order, [&names](int code) { return names[code].contains(control); });
    return order;
}

std::vector<NamedPath> requestedPaths(const AnalysisInput& input, const std::vector<int>& cells, const RowMatrix& space,
                                      QStringList& warnings, Workers& workers)
{
    QStringList texts = input.values["path"].toStringList();
    texts.removeDuplicates();
    const Column conditions = input.values.contains("condition")
                                  ? groupsAmong(*input.dataset, input.values["condition"].toString(), cells)
                                  : Column();
    if (texts.size() > mostRequests || (!texts.isEmpty() && conditions.categories.size() > mostRequests))
        throw InputError(
            Tr::tr("At most %1 paths and %1 conditions can be followed at once. Choose fewer.").arg(mostRequests));
    const std::vector<std::vector<int>> members =
        membersOf(conditions.codes, static_cast<int>(conditions.categories.size()));
    std::vector<NamedPath> paths;
    std::vector<Request> requests(texts.size());
    for (int number = 0; number < texts.size(); ++number)
        requests[number] = Reader(*input.dataset, cells, space, workers).read(texts[number], number + 1);
    for (int number = 0; number < texts.size(); ++number) {
        Request request = requests[number];
        request.forks = !request.atPoints && std::ranges::count(requests, request.ends[0],
                                                                [](const Request& other) { return other.ends[0]; }) > 1;
        if (std::ranges::any_of(paths, [&](const NamedPath& other) { return other.name.startsWith(request.name); }))
            request.name = Tr::tr("%1 (%2)").arg(request.name).arg(number + 1);
        const std::vector<std::pair<int, Request>> parts = partsOf(request, conditions, members, space, workers);
        // Conditions that lie together share one curve, or the accidents of two routes would pass for differences.
        const bool shared = parts.empty() || (parts.size() > 1 && areMixed(request, conditions.codes, space, workers));
        const Path common = shared ? pathOf(request, space, indices(rowCount(space)), workers) : Path();
        for (const auto& [code, part] : parts)
            paths.push_back(
                {parts.size() > 1 ? Tr::tr("%1, %2").arg(request.name, conditions.categories[code]) : request.name,
                 number, shared ? restrictedTo(common, members[code]) : pathOf(part, space, members[code], workers)});
        if (parts.empty())
            paths.push_back({request.name, number, common});
        if (!members.empty() && parts.empty())
            warnings << Tr::tr("No condition has cells at both ends of \"%1\", so it runs through the cells of all.")
                            .arg(request.name);
        else if (parts.size() == 1 && members.size() > 1)
            warnings << Tr::tr("Only %1 has cells at both ends of \"%2\".")
                            .arg(conditions.categories[parts.front().first], request.name);
    }
    return paths;
}

void checkPathRequests(const AnalysisInput& input, const std::vector<int>& cells)
{
    Workers workers;
    const RowMatrix anywhere = RowMatrix::Zero(std::ssize(cells), 1);
    for (const QString& text : input.values["path"].toStringList())
        Reader(*input.dataset, cells, anywhere, workers).read(text, 1);
}

} // namespace tissuary::decipher
