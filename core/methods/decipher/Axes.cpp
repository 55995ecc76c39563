#include "core/methods/decipher/Axes.h"

#include "core/data/Columns.h"
#include "core/data/Rows.h"
#include "core/numerics/Statistics.h"
#include <QRegularExpression>
#include <numbers>

namespace tissuary::decipher {
namespace {

constexpr int mostGroups = 100;

std::vector<int> knownIn(const Eigen::VectorXf& values)
{
    std::vector<int> known = indices(static_cast<int>(values.size()));
    std::erase_if(known, [&values](int place) { return !std::isfinite(values[place]); });
    return known;
}

/// Gives the correlation of a column with the map's projection on any direction.
class AxisFollower {
public:
    AxisFollower(const RowMatrix& map, const Eigen::VectorXf& values)
    {
        const std::vector<int> known = knownIn(values);
        RowMatrix joined(std::ssize(known), 3);
        joined.leftCols(2) = rowsOf(map, known);
        joined.col(2) = values(known);
        joined = centred(joined);
        m_moments = product(joined, joined, Transpose::Left);
    }

    double along(double x, double y) const
    {
        const double spread = (x * x * m_moments(0, 0)) + (2 * x * y * m_moments(0, 1)) + (y * y * m_moments(1, 1));
        return ((x * m_moments(0, 2)) + (y * m_moments(1, 2))) / std::sqrt((spread * m_moments(2, 2)) + 1e-30);
    }

private:
    RowMatrix m_moments;
};

double correlationRatio(const Eigen::VectorXf& groups, const Eigen::VectorXf& values)
{
    Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(static_cast<int>(groups.maxCoeff()) + 1);
    Eigen::ArrayXd sizes = sums;
    const Eigen::ArrayXf offsets = values.array() - values.mean();
    for (int i = 0; i < groups.size(); ++i) {
        sums[static_cast<int>(groups[i])] += offsets[i];
        ++sizes[static_cast<int>(groups[i])];
    }
    return std::sqrt((sums.square() / sizes.max(1)).sum() / (offsets.square().sum() + 1e-30));
}

} // namespace

Eigen::VectorXf numbersOf(const Column& column, const std::vector<int>& cells)
{
    const Column some = rowsOf(column.type == Column::Type::Text ? categorised({}, column.texts) : column, cells);
    Eigen::VectorXf numbers(cells.size());
    if (some.type == Column::Type::Category)
        std::ranges::transform(some.codes, numbers.begin(),
                               [](int code) { return code < 0 ? NAN : static_cast<float>(code); });
    else
        std::ranges::copy(some.numbers, numbers.begin());
    return numbers;
}

bool lacksOrder(const Column& column)
{
    const QStringList& names = column.categories;
    return names.size() > 2 && names.size() <= mostGroups && !column.ordered &&
           names.filter(QRegularExpression(R"(\d|\b[IVX]+$)")).size() < names.size() &&
           categorised({}, names).categories == names;
}

Column orderedAlong(Column column, const RowMatrix& points)
{
    static const QRegularExpression early("early|stem|progenitor|immature|naive|low|start|before|pre|base",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto count = static_cast<int>(column.categories.size());
    RowMatrix centres(count, points.cols());
    int group = 0;
    for (const std::vector<int>& members : membersOf(column.codes, count))
        centres.row(group++) = columnMeans(rowsOf(points, members));
    std::vector<int> best;
    float shortest = INFINITY;
    for (int start = 0; start < count; ++start) {
        std::vector<int> walk = indices(count);
        std::swap(walk[0], walk[start]);
        float length = 0;
        for (auto next = walk.begin() + 1; next != walk.end(); ++next) {
            const auto distance = [&](int other) { return (centres.row(other) - centres.row(next[-1])).norm(); };
            std::iter_swap(next, std::ranges::min_element(next, walk.end(), {}, distance));
            length += distance(*next);
        }
        if (length < shortest || best.empty()) {
            shortest = length;
            best = walk;
        }
    }
    if (column.categories[best.back()].contains(early) && !column.categories[best.front()].contains(early))
        std::ranges::reverse(best);
    for (int& code : column.codes.edit())
        code = code < 0 ? code : static_cast<int>(std::ranges::find(best, code) - best.begin());
    const QStringList names = column.categories;
    std::ranges::transform(best, column.categories.begin(), [&names](int code) { return names[code]; });
    return column;
}

RowMatrix orientation(const RowMatrix& map, const Eigen::VectorXf& across, const Eigen::VectorXf& up)
{
    const AxisFollower first(map, across);
    const AxisFollower second(map, up);
    RowMatrix best = RowMatrix::Identity(2, 2);
    double bestScore = 0;
    for (int degrees = 0; degrees < 360; ++degrees) {
        const float c = std::cos(static_cast<float>(degrees) * std::numbers::pi_v<float> / 180);
        const float s = std::sin(static_cast<float>(degrees) * std::numbers::pi_v<float> / 180);
        for (const float u : {1.0F, -1.0F}) {
            const double score = first.along(c, -s) - std::abs(first.along(u * s, u * c)) + second.along(u * s, u * c) -
                                 std::abs(second.along(c, -s));
            if (score > bestScore) {
                bestScore = score;
                best << c, u * s, -s, u * c;
            }
        }
    }
    return best;
}

Table axisColumns(const Dataset& dataset, const std::vector<int>& cells, const RowMatrix& axes,
                  const QStringList& names)
{
    struct Finding {
        int axis = 0;
        QString column;
        double correlation = 0;
    };
    const std::vector<int> some = Random(1).sample(indices(rowCount(axes)), 10000);
    std::vector<Finding> findings;
    for (const Column& column : dataset.annotations.columns) {
        if (column.type == Column::Type::Text || column.categories.size() > mostGroups)
            continue;
        const Eigen::VectorXf numbers = numbersOf(column, cells)(some);
        const std::vector<int> known = knownIn(numbers);
        const bool unordered = column.categories.size() > 2 && !column.ordered;
        const Eigen::VectorXf ranks = ranksOf(numbers(known));
        for (int axis = 0; axis < axes.cols() && known.size() > 2; ++axis) {
            const Eigen::VectorXf values = axes.col(axis)(some).eval()(known);
            findings.push_back(
                {axis, column.name,
                 unordered ? correlationRatio(numbers(known), values) : correlation(ranks, ranksOf(values))});
        }
    }
    std::ranges::stable_sort(findings, {},
                             [](const Finding& each) { return std::pair(each.axis, -std::abs(each.correlation)); });
    return {{columnOf("axis", findings, [&names](const Finding& each) { return names[each.axis]; }),
             columnOf("column", findings, &Finding::column), columnOf("correlation", findings, &Finding::correlation)}};
}

} // namespace tissuary::decipher
