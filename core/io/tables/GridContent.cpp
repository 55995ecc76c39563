#include "core/io/tables/GridContent.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/data/genes/Catalogue.h"
#include "core/data/matrix/Sums.h"
#include "core/io/tables/GeneNames.h"
#include "core/io/tables/TableKind.h"
#include "core/numerics/Statistics.h"
#include <QHash>
#include <algorithm>
#include <numeric>

namespace tissuary {
namespace {

/// Both lists ascend.
void keep(ValueGrid& grid, const std::vector<int>& rows, const std::vector<int>& columns)
{
    if (std::ssize(rows) == grid.rowNames.size() && std::ssize(columns) == grid.columnNames.size())
        return;
    std::vector<int> newColumn(grid.columnNames.size(), -1);
    for (int place = 0; place < std::ssize(columns); ++place)
        newColumn[columns[place]] = place;
    CompressedRows kept{.featureCount = static_cast<int>(columns.size()), .features = {}, .values = {}};
    SparseRow entries;
    for (const int row : rows) {
        grid.values->readRow(row, entries);
        for (std::size_t at = 0; at < entries.values.size(); ++at) {
            if (const int column = newColumn[entries.features[at]]; column >= 0) {
                kept.features.push_back(column);
                kept.values.push_back(entries.values[at]);
            }
        }
        kept.offsets.push_back(std::ssize(kept.values));
    }
    grid.values = makeMatrix(std::move(kept));
    grid.columnNames = rowsOf(Column::ofTexts({}, grid.columnNames), columns).texts;
    grid.rowNames = rowsOf(Column::ofTexts({}, grid.rowNames), rows).texts;
    if (!grid.secondRowNames.isEmpty())
        grid.secondRowNames = rowsOf(Column::ofTexts({}, grid.secondRowNames), rows).texts;
}

std::vector<int> placesIn(const QStringList& distinct, const QStringList& names)
{
    QHash<QString, int> placeOf;
    for (int place = 0; place < distinct.size(); ++place)
        placeOf.insert(distinct[place], place);
    std::vector<int> places(names.size());
    std::ranges::transform(names, places.begin(), [&placeOf](const QString& name) { return placeOf.value(name); });
    return places;
}

bool isHalf(double part, double whole)
{
    return std::abs((2 * part) - whole) <= 1e-3 * std::abs(whole);
}

/// The place of the sum that is as large as all the others together, of which there are at least two. Or -1.
int halfOfAll(const std::vector<double>& sums)
{
    const auto largest = std::ranges::max_element(sums);
    const bool found = std::ranges::count_if(sums, [](double sum) { return sum > 0; }) > 2 &&
                       isHalf(*largest, std::reduce(sums.begin(), sums.end()));
    return found ? static_cast<int>(largest - sums.begin()) : -1;
}

/// A few may be so by chance.
bool areHalves(const std::vector<float>& parts, const std::vector<double>& wholes)
{
    return std::ranges::count_if(parts, [](float part) { return part > 0; }) >= 4 &&
           std::ranges::equal(parts, wholes, isHalf);
}

std::vector<float> denseRow(const Matrix& matrix, int row)
{
    SparseRow entries;
    matrix.readRow(row, entries);
    std::vector<float> values(matrix.featureCount());
    for (std::size_t at = 0; at < entries.values.size(); ++at)
        values[entries.features[at]] = entries.values[at];
    return values;
}

} // namespace

void widenIfLong(ValueGrid& grid, const QString& path)
{
    QStringList firsts = grid.rowNames;
    QStringList seconds = grid.secondRowNames;
    const qsizetype count = seconds.size();
    if (3 * seconds.removeDuplicates() <= count || 3 * firsts.removeDuplicates() <= count || seconds.size() < 2)
        return;
    const std::vector<int> rows = placesIn(firsts, grid.rowNames);
    const std::vector<int> columns = placesIn(seconds, grid.secondRowNames);
    std::vector<int> order = indices(static_cast<int>(count));
    const auto cellOf = [&](int line) { return std::pair(rows[line], columns[line]); };
    std::ranges::sort(order, {}, cellOf);
    const auto repeated = std::ranges::adjacent_find(order, {}, cellOf);
    const int counts =
        grid.columnNames.size() == 1 ? 0 : findColumn(grid.columnNames, {"count", "counts", "umi", "umis", "reads"});
    if (repeated != order.end() && counts < 0)
        return;
    if (repeated != order.end()) {
        throw InputError(path, Tr::tr("\"%1\" and \"%2\" have several rows. Keep one row for each pair.")
                                   .arg(grid.rowNames[*repeated], grid.secondRowNames[*repeated]));
    }
    if (counts < 0) {
        throw InputError(path,
                         Tr::tr("The table has a row for each pair of names, and several columns of numbers (%1). "
                                "Call the one that is to be read count.")
                             .arg(someOf(grid.columnNames)));
    }
    const std::vector<float> values = grid.values->featureValues(counts);
    CompressedRows wide{.featureCount = static_cast<int>(seconds.size()),
                        .offsets = std::vector<std::int64_t>(firsts.size() + 1),
                        .features = {},
                        .values = {}};
    for (const int line : order) {
        wide.features.push_back(columns[line]);
        wide.values.push_back(values[line]);
        wide.offsets[rows[line] + 1] = std::ssize(wide.values);
    }
    grid.notes << Tr::tr("The table has a row for each pair of names. Pairs that it does not list count as zero.");
    grid.values = makeMatrix(std::move(wide));
    grid.rowNames = firsts;
    grid.columnNames = seconds;
    grid.secondRowNames.clear();
}

void chooseStrand(ValueGrid& grid)
{
    if (!grid.stranded)
        return;
    const std::vector<double> sums = featureSums(*grid.values);
    const int larger = sums[1] > sums[2] ? 1 : 2;
    const int chosen = sums[larger] > 0.8 * (sums[1] + sums[2]) ? larger : 0;
    grid.notes << Tr::tr("Of STAR's columns, number %1 fits the strands of the reads, and was read.").arg(chosen + 2);
    keep(grid, indices(grid.values->observationCount()), {chosen});
}

void dropTotals(ValueGrid& grid)
{
    const Matrix& values = *grid.values;
    const std::vector<double> columnSums = featureSums(values);
    std::vector<int> rows = indices(values.observationCount());
    std::vector<int> columns = indices(values.featureCount());
    if (const int column = halfOfAll(columnSums);
        column >= 0 && areHalves(values.featureValues(column), values.totals())) {
        grid.notes << Tr::tr("\"%1\" is the sum of the others, and was left out.").arg(grid.columnNames[column]);
        std::erase(columns, column);
    }
    if (const int row = halfOfAll(values.totals()); row >= 0 && areHalves(denseRow(values, row), columnSums)) {
        grid.notes << Tr::tr("\"%1\" is the sum of the others, and was left out.").arg(grid.rowNames[row]);
        std::erase(rows, row);
    }
    keep(grid, rows, columns);
}

void dropGeneProperties(ValueGrid& grid)
{
    // Bulk samples agree on which genes are high and which are low. Single cells are too sparse to show it.
    constexpr double agreement = 0.8;
    constexpr double unrelated = 0.35;
    const auto follows = [&grid](int one, int other) {
        const auto logs = [&grid](int column) -> Eigen::VectorXf {
            const std::vector<float> values = grid.values->featureValues(column);
            return Eigen::Map<const Eigen::ArrayXf>(values.data(), std::ssize(values)).max(0).log1p();
        };
        return correlation(logs(one), logs(other));
    };
    const auto isProperty = [&](int column, int step) {
        // A failed sample has zeros and ones, as a gene's length or position has not.
        return std::ranges::min(grid.values->featureValues(column)) > 5 && follows(column, column + step) < unrelated &&
               follows(column, column + (2 * step)) < unrelated &&
               follows(column + step, column + (2 * step)) > agreement &&
               follows(column + step, column + (step * (grid.values->featureCount() - 1))) > agreement;
    };
    for (const int step : {1, -1}) {
        std::vector<int> columns = indices(grid.values->featureCount());
        const int end = step > 0 ? columns.front() : columns.back();
        if (columns.size() < 4 || grid.rowNames.size() < 50 || !isProperty(end, step))
            continue;
        grid.notes << Tr::tr("The column \"%1\" does not follow expression as the samples do, and was left out.")
                          .arg(grid.columnNames[end]);
        std::erase(columns, end);
        keep(grid, indices(grid.values->observationCount()), columns);
    }
}

Table takeCellProperties(ValueGrid& grid)
{
    const QStringList names = grid.columnNames;
    if (!areEnsemblIds(names) && !areManySymbols(names))
        return {};
    const auto isLower = [](const QString& name) { return name == name.toLower(); };
    const bool capitalised = 10 * std::ranges::count_if(names, isLower) < names.size();
    const auto isProperty = [&](const QString& name) {
        return ((capitalised && isLower(name)) || namesMeasures({name})) && !isGeneSymbol(name);
    };
    const auto first = std::ranges::find_if_not(names, isProperty) - names.begin();
    const auto end = names.rend() - std::find_if_not(names.rbegin(), names.rend(), isProperty);
    Table properties;
    QStringList taken;
    std::vector<int> genes;
    for (int column = 0; column < names.size(); ++column) {
        if (column >= first && column < end) {
            genes.push_back(column);
            continue;
        }
        const std::vector<float> values = grid.values->featureValues(column);
        properties.columns.push_back(Column::ofNumbers(names[column], {values.begin(), values.end()}));
        taken << names[column];
    }
    if (!taken.isEmpty())
        grid.notes << Tr::tr("These columns are not genes, and became annotations: %1.").arg(someOf(taken));
    keep(grid, indices(grid.values->observationCount()), genes);
    return properties;
}

} // namespace tissuary
