#include "core/numerics/embedding/Neighbours.h"

#include "core/numerics/PointKernels.h"
#include "core/numerics/Statistics.h"

#include <algorithm>
#include <bit>
#include <map>

namespace tissuary {
namespace {

/// As std::nth_element, but with no branch on the numbers, which on short lists is several times as fast.
void selectNth(std::span<std::uint64_t> numbers, std::size_t nth)
{
    while (numbers.size() > 1) {
        std::swap(numbers[numbers.size() / 2], numbers.back());
        const std::uint64_t pivot = numbers.back();
        std::size_t below = 0;
        for (std::uint64_t& number : numbers.first(numbers.size() - 1)) {
            const bool less = number < pivot;
            std::swap(number, numbers[below]);
            below += static_cast<std::size_t>(less);
        }
        std::swap(numbers[below], numbers.back());
        if (below == nth)
            return;
        numbers = nth < below ? numbers.first(below) : numbers.subspan(below + 1);
        nth -= nth < below ? 0 : below + 1;
    }
}

/// The least of the numbers that it is offered, with the points that they belong to.
class Least {
public:
    explicit Least(int count) : m_count(count) {}

    /// `points` has one for each of `squares`, to which `offset` is added.
    void offer(std::span<const float> squares, float offset, const int* points)
    {
        constexpr std::size_t partSize = 128;
        std::array<std::int32_t, partSize> places{};
        for (std::size_t first = 0; first < squares.size(); first += partSize) {
            const std::span part = squares.subspan(first, std::min(partSize, squares.size() - first));
            for (const int place : std::span(places).first(kernels::placesBelow(part, m_limit - offset, places.data())))
                m_found.push_back(
                    (std::uint64_t{std::bit_cast<std::uint32_t>(std::max(0.0F, part[place] + offset))} << 32U) +
                    points[first + place]);
            if (std::ssize(m_found) >= 2 * std::ptrdiff_t{m_count})
                trim();
        }
    }

    std::vector<int> points()
    {
        trim();
        std::vector<int> points(m_found.size());
        std::ranges::transform(m_found, points.begin(), pointOf);
        return points;
    }

    bool isFull() const { return std::ssize(m_found) >= m_count; }

    /// Writes them into that row, nearest first, with their exact distances from `from`. `without` is passed over.
    void write(const Eigen::Ref<const Eigen::RowVectorXf>& from, const RowMatrix& targets, int without, int row,
               Neighbours& neighbours)
    {
        trim();
        for (std::uint64_t& each : m_found)
            each = (std::uint64_t{std::bit_cast<std::uint32_t>((from - targets.row(pointOf(each))).squaredNorm())}
                    << 32U) +
                   pointOf(each);
        write(without, row, neighbours);
    }

    /// The same, where the squares that were offered are exact.
    void write(int without, int row, Neighbours& neighbours)
    {
        trim();
        std::erase_if(m_found, [without](std::uint64_t each) { return pointOf(each) == without; });
        std::ranges::sort(m_found);
        for (int j = 0; j < neighbours.points.cols(); ++j) {
            neighbours.points(row, j) = pointOf(m_found.at(j));
            neighbours.distances(row, j) = std::sqrt(numberOf(m_found[j]));
        }
    }

private:
    static int pointOf(std::uint64_t each) { return static_cast<int>(each & 0xffffffffU); }
    static float numberOf(std::uint64_t each) { return std::bit_cast<float>(static_cast<std::uint32_t>(each >> 32U)); }

    void trim()
    {
        if (std::ssize(m_found) <= m_count)
            return;
        selectNth(m_found, m_count - 1);
        m_found.resize(m_count);
        m_limit = numberOf(m_found.back());
    }

    int m_count;
    float m_limit = std::numeric_limits<float>::infinity();
    /// The bits of a number that is not negative, which sort as it does, above those of its point.
    std::vector<std::uint64_t> m_found;
};

/// Points that are compared with others by one matrix product. They are taken from their own middle, which keeps the
/// digits.
class Targets {
public:
    Targets(const RowMatrix& all, std::vector<int> points)
        : m_points(std::move(points)), m_terms(rowsOf(all, m_points)), m_middle(columnMeans(m_terms))
    {
        m_terms.rowwise() -= m_middle;
        m_terms = sideBySide(-2 * m_terms, m_terms.rowwise().squaredNorm());
    }

    const std::vector<int>& points() const { return m_points; }
    const Eigen::RowVectorXf& middle() const { return m_middle; }

    /// Offers the squared distances from each row of `from` to `leastOf(row)`.
    void offerTo(const MatrixView& from, const std::function<Least&(int)>& leastOf) const
    {
        constexpr Eigen::Index targetsPerProduct = 2048;
        RowMatrix offsets = RowMatrix::Ones(from.rows(), m_terms.cols());
        offsets.leftCols(from.cols()) = from.rowwise() - m_middle;
        const Eigen::VectorXf own = offsets.leftCols(from.cols()).rowwise().squaredNorm();
        for (Eigen::Index first = 0; first < m_terms.rows(); first += targetsPerProduct) {
            const RowMatrix squares =
                product(offsets, m_terms.middleRows(first, std::min(targetsPerProduct, m_terms.rows() - first)),
                        Transpose::Right);
            for (int row = 0; row < squares.rows(); ++row)
                leastOf(row).offer({squares.row(row).data(), static_cast<std::size_t>(squares.cols())}, own[row],
                                   &m_points[first]);
        }
    }

private:
    std::vector<int> m_points;
    RowMatrix m_terms;
    Eigen::RowVectorXf m_middle;
};

Neighbours sized(Eigen::Index points, int count)
{
    return {.points = decltype(Neighbours::points)(points, count), .distances = RowMatrix(points, count)};
}

/// By differences, which no rounding can mislead. `axes` is the transpose of the points.
Least searchAll(const RowMatrix& axes, const std::vector<int>& all, int point, int count)
{
    Eigen::RowVectorXf squares = Eigen::RowVectorXf::Zero(axes.cols());
    for (const auto axis : axes.rowwise())
        squares.array() += (axis.array() - axis[point]).square();
    Least least(count + 1);
    least.offer({squares.data(), all.size()}, 0, all.data());
    return least;
}

/// Groups of a few hundred points that lie together, by three rounds of k-means.
std::vector<Targets> groupsOf(const RowMatrix& points, std::uint64_t seed, Workers& workers,
                              const Checkpoint& checkpoint)
{
    constexpr int usualSize = 256;
    constexpr int rounds = 3;
    Random random(seed);
    const std::vector<int> all = indices(rowCount(points));
    RowMatrix centres = rowsOf(points, random.sample(all, 1 + (rowCount(points) / usualSize)));
    const RowMatrix some = rowsOf(points, random.sample(all, 40 * rowCount(centres)));
    std::vector<std::vector<int>> members;
    for (int round = 1; round <= rounds; ++round) {
        const RowMatrix& placed = round < rounds ? some : points;
        const Neighbours near = nearestAmong(placed, centres, 1, workers,
                                             partOf(checkpoint, 0.1 * (round - 1), round < rounds ? 0.1 * round : 1));
        members = membersOf({near.points.data(), near.points.data() + placed.rows()}, rowCount(centres));
        for (int centre = 0; round < rounds && centre < centres.rows(); ++centre) {
            if (!members[centre].empty())
                centres.row(centre) = columnMeans(rowsOf(placed, members[centre]));
        }
    }
    // A heap of equal points would otherwise be compared each with each.
    std::vector<Targets> groups;
    for (const std::vector<int>& own : members) {
        for (std::ptrdiff_t first = 0; first < std::ssize(own); first += 4 * std::ptrdiff_t{usualSize})
            groups.emplace_back(
                points, std::vector(own.begin() + first,
                                    own.begin() + std::min(std::ssize(own), first + (4 * std::ptrdiff_t{usualSize}))));
    }
    return groups;
}

/// Compares each point of a group with those of the groups whose middles are nearest to it.
class GroupSearch {
public:
    GroupSearch(const RowMatrix& points, std::vector<Targets> groups)
        : m_points(points), m_groups(std::move(groups)), m_middles(middlesOf(m_groups), indices(groupCount()))
    {
    }

    int groupCount() const { return static_cast<int>(m_groups.size()); }

    void search(int group, Neighbours& neighbours) const
    {
        const auto count = static_cast<int>(neighbours.points.cols());
        const std::vector<int>& own = m_groups[group].points();
        const RowMatrix from = rowsOf(m_points, own);
        std::vector<Least> found(own.size(), Least(count + 1));
        // Its own group comes first, and sets a limit that few of the others pass.
        m_groups[group].offerTo(from, [&found](int row) -> Least& { return found[row]; });
        const int searched = std::min(groupCount(), std::min(32, 4 * columnCount(from)) + (count / 16));
        for (const auto& [other, rows] : visitsOf(from, searched)) {
            if (other != group)
                m_groups[other].offerTo(rowsOf(from, rows),
                                        [&found, &visitors = rows](int row) -> Least& { return found[visitors[row]]; });
        }
        for (int row = 0; row < from.rows(); ++row) {
            if (!found[row].isFull()) {
                found[row] = Least(count + 1);
                for (const Targets& other : m_groups)
                    other.offerTo(from.row(row), [&](int) -> Least& { return found[row]; });
            }
            found[row].write(from.row(row), m_points, own[row], own[row], neighbours);
        }
    }

private:
    static RowMatrix middlesOf(const std::vector<Targets>& groups)
    {
        RowMatrix middles(std::ssize(groups), groups.front().middle().size());
        for (int group = 0; group < middles.rows(); ++group)
            middles.row(group) = groups[group].middle();
        return middles;
    }

    /// For each group, the rows that have it among their `count` nearest.
    std::map<int, std::vector<int>> visitsOf(const RowMatrix& from, int count) const
    {
        std::vector<Least> near(from.rows(), Least(count));
        m_middles.offerTo(from, [&near](int row) -> Least& { return near[row]; });
        std::map<int, std::vector<int>> visits;
        for (int row = 0; row < from.rows(); ++row) {
            for (const int group : near[row].points())
                visits[group].push_back(row);
        }
        return visits;
    }

    const RowMatrix& m_points;
    std::vector<Targets> m_groups;
    Targets m_middles;
};

} // namespace

Neighbours nearestNeighbours(const RowMatrix& points, const NeighbourOptions& options, Workers& workers,
                             const Checkpoint& checkpoint)
{
    const int count = std::max(0, std::min(options.count, rowCount(points) - 1));
    Neighbours neighbours = sized(points.rows(), count);
    if (count == 0)
        return neighbours;
    if (points.rows() <= options.mostPointsForExact) {
        const RowMatrix axes = points.transpose();
        const std::vector<int> all = indices(rowCount(points));
        workers.forBlocks(rowCount(points), 64, checkpoint, [&](int begin, int end) {
            for (int point = begin; point < end; ++point)
                searchAll(axes, all, point, count).write(point, point, neighbours);
        });
        return neighbours;
    }
    const GroupSearch search(points, groupsOf(points, options.seed, workers, partOf(checkpoint, 0, 0.15)));
    workers.forEach(search.groupCount(), partOf(checkpoint, 0.15, 1),
                    [&](int group) { search.search(group, neighbours); });
    return neighbours;
}

Neighbours nearestAmong(const RowMatrix& points, const RowMatrix& targets, int count, Workers& workers,
                        const Checkpoint& checkpoint)
{
    count = std::min(count, rowCount(targets));
    Neighbours neighbours = sized(points.rows(), count);
    const Targets all(targets, indices(rowCount(targets)));
    workers.forBlocks(count > 0 ? rowCount(points) : 0, 64, checkpoint, [&](int begin, int end) {
        std::vector<Least> found(end - begin, Least(count));
        all.offerTo(points.middleRows(begin, end - begin), [&found](int row) -> Least& { return found[row]; });
        for (int row = begin; row < end; ++row)
            found[row - begin].write(points.row(row), targets, -1, row, neighbours);
    });
    return neighbours;
}

RowMatrix interpolated(const RowMatrix& points, const RowMatrix& targets, const RowMatrix& values, Workers& workers,
                       const Checkpoint& checkpoint, int nearest)
{
    const Neighbours near = nearestAmong(points, targets, nearest, workers, checkpoint);
    RowMatrix closeness = (near.distances.array() + 1e-9F).inverse();
    normaliseRows(closeness);
    RowMatrix means = RowMatrix::Zero(points.rows(), values.cols());
    for (int point = 0; point < points.rows(); ++point) {
        for (int j = 0; j < closeness.cols(); ++j)
            means.row(point) += closeness(point, j) * values.row(near.points(point, j));
    }
    return means;
}

Eigen::VectorXf neighbourEntropy(const RowMatrix& points, const std::vector<int>& labels, Workers& workers,
                                 const Checkpoint& checkpoint)
{
    return neighbourEntropy(nearestNeighbours(points, {.count = entropyNeighbours}, workers, checkpoint), labels);
}

Eigen::VectorXf neighbourEntropy(const Neighbours& near, const std::vector<int>& labels)
{
    Eigen::ArrayXf counts(std::ranges::max(labels) + 1);
    Eigen::VectorXf entropy(near.points.rows());
    for (int point = 0; point < entropy.size(); ++point) {
        counts.setZero();
        for (const int other : near.points.row(point)) {
            if (labels[other] >= 0)
                ++counts[labels[other]];
        }
        entropy[point] = entropyOf(counts);
    }
    return entropy;
}

} // namespace tissuary
