#include "core/methods/decipher/Scores.h"

#include "core/numerics/Statistics.h"
#include <map>

namespace tissuary::decipher {
namespace {

struct Mean {
    double sum = 0;
    double count = 0;

    void add(double value)
    {
        sum += value;
        ++count;
    }
    double value() const { return count > 0 ? sum / count : NAN; }
};

double meanDistance(const RowMatrix& first, const RowMatrix& second)
{
    double sum = 0;
    for (const auto point : first.rowwise())
        sum += (second.rowwise() - point).rowwise().norm().sum();
    return sum / rowCount(first) / rowCount(second);
}

} // namespace

Scores scoresOf(const RowMatrix& points, const std::vector<int>& conditions, const std::vector<int>& stages)
{
    struct Group {
        int condition = 0;
        int rank = 0; ///< Among the stages that the condition has.
        RowMatrix points;
    };
    const std::vector<int> some = Random(1).sample(indices(rowCount(points)), 2000);
    std::map<std::pair<int, int>, std::vector<int>> members;
    for (const int cell : some) {
        if (conditions[cell] >= 0 && stages[cell] >= 0)
            members[{conditions[cell], stages[cell]}].push_back(cell);
    }
    std::vector<Group> groups;
    for (const auto& [key, cells] : members) {
        const int rank = !groups.empty() && groups.back().condition == key.first ? groups.back().rank + 1 : 0;
        groups.push_back({.condition = key.first, .rank = rank, .points = rowsOf(points, cells)});
    }
    const double typical = meanDistance(rowsOf(points, some), rowsOf(points, some));
    Mean adjacent;
    Mean far;
    Mean roots;
    Mean across;
    for (std::size_t b = 0; b < groups.size(); ++b) {
        for (std::size_t a = 0; a < b; ++a) {
            const double distance = meanDistance(groups[a].points, groups[b].points) / typical;
            if (groups[a].condition == groups[b].condition)
                (groups[b].rank == groups[a].rank + 1 ? adjacent : far).add(distance);
            else
                (groups[a].rank + groups[b].rank == 0 ? roots : across).add(distance);
        }
    }
    const double ratio = far.value() / adjacent.value();
    return {.ordering =
                ratio * far.count / (far.count + across.count) * (adjacent.count + roots.count) / adjacent.count,
            .orderingRatio = ratio,
            .divergence = across.value() - (2 * roots.value())};
}

} // namespace tissuary::decipher
