#include "core/io/tables/GridContent.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/data/genes/Catalogue.h"
#include "core/data/matrix/Sums.h"
#include "core/io/GeneSetReader.h"
#include "core/io/tables/GeneNames.h"
#include "core/io/tables/TableKind.h"
#include "core/numerics/Statistics.h"
#include <QHash>
#include <QSet>
#include <algorithm>
#include <numeric>

namespace tissuary {
namespace {

std::vector<int> placesIn(const QStringList& distinct, const QStringList& names)
{
    QHash<QString, int> placeOf;
    for (int place = 0; place < distinct.size(); ++place)
        placeOf.insert(distinct[place], place);
    std::vector<int> places(names.size());
    std::ranges::transform(names, places.begin(), [&placeOf](const QString& name) { return placeOf.value(name); });
    return places;
}

/// The second names of a long table may be numbers, such as days, and will then have been read as values.
void takeNumberedNames(ValueGrid& grid)
{
    const qsizetype count = grid.rowNames.size();
    if (!grid.secondRowNames.isEmpty() || grid.columnNames.size() < 2 ||
        3 * QStringList(grid.rowNames).removeDuplicates() <= count)
        return;
    QStringList seconds;
    QSet<std::pair<QString, QString>> pairs;
    for (const float value : grid.values->featureValues(0)) {
        const QString& first = grid.rowNames[seconds.size()];
        pairs.insert({first, (seconds << QString::number(value, 'g', 8)).back()});
    }
    if (pairs.size() < count || 3 * QStringList(seconds).removeDuplicates() <= count)
        return;
    std::vector<int> columns = indices(grid.values->featureCount());
    columns.erase(columns.begin());
    keep(grid, indices(grid.values->observationCount()), columns);
    grid.secondRowNames = seconds;
}

/// Whether this names a result of DESeq2, edgeR or limma, or a summary of the samples.
bool namesStatistic(const QString& name)
{
    return findFoldChangeColumn({name}) == 0 ||
           findColumn({name}, {"basemean", "lfcse", "stat", "logcpm", "aveexpr", "mean", "average"}) == 0;
}

/// Bulk samples agree on which genes are high and which are low, as a gene's length does not. This gives the columns
/// that are left without those at either end that are unrelated to all the rest.
std::vector<int> withoutUnrelatedEnds(const Matrix& values, const std::vector<int>& columns)
{
    constexpr double agreement = 0.8;
    constexpr double unrelated = 0.35;
    constexpr std::size_t mostCompared = 12;
    const auto follows = [&values, middle = columns[columns.size() / 2]](int column) {
        const auto logs = [&values](int each) -> Eigen::VectorXf {
            const std::vector<float> own = values.featureValues(each);
            return Eigen::Map<const Eigen::ArrayXf>(own.data(), std::ssize(own)).max(0).log1p();
        };
        return correlation(logs(column), logs(middle));
    };
    const auto isProperty = [&](int column) {
        // A failed sample has zeros and ones, as a length, a position or a share of bases has not.
        const std::vector<float> own = values.featureValues(column);
        const double least = quantile({own.begin(), own.end()}, 0.01);
        const float most = std::ranges::max(own);
        return (least > 5 || (least > 0 && most < 1)) && follows(column) < unrelated;
    };
    std::vector<int> inner(std::ranges::find_if_not(columns, isProperty), columns.end());
    while (!inner.empty() && isProperty(inner.back()))
        inner.pop_back();
    if (inner.size() == columns.size() || inner.size() < 3 || 2 * inner.size() <= columns.size())
        return columns;
    for (std::size_t at = 0; at < inner.size(); at += 1 + (inner.size() / mostCompared)) {
        if (follows(inner[at]) < agreement)
            return columns;
    }
    return inner;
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

class Planner {
public:
    Planner(const ValueGrid& grid, const ColumnChoices& choices, GridPlan& plan)
        : m_grid(grid), m_choices(choices), m_plan(plan)
    {
    }

    /// That one of STAR's three columns fits the library which has most of the reads of the two strands, or else both.
    void chooseStrand()
    {
        const std::vector<double> sums = featureSums(*m_grid.values);
        const int larger = sums[1] > sums[2] ? 1 : 2;
        const int chosen = sums[larger] > 0.8 * (sums[1] + sums[2]) ? larger : 0;
        m_plan.columns = {chosen};
        m_plan.parts.push_back(
            {.kind = Kind::Column,
             .name = QString::number(chosen + 2),
             .reason =
                 Tr::tr("Of STAR's columns, number %1 fits the strands of the reads, and was read.").arg(chosen + 2)});
    }

    void dropTotals()
    {
        const Matrix& values = *m_grid.values;
        const std::vector<double> columnSums = featureSums(values);
        const QString reason = Tr::tr("\"%1\" is the sum of the others, and was left out.");
        if (const int column = halfOfAll(columnSums);
            column >= 0 && areHalves(values.featureValues(column), values.totals()))
            setAside(column, Role::LeftOut, reason);
        if (const int row = halfOfAll(values.totals()); row >= 0 && areHalves(denseRow(values, row), columnSums)) {
            m_plan.parts.push_back({.kind = Kind::Row,
                                    .name = m_grid.rowNames[row],
                                    .role = Role::LeftOut,
                                    .reason = reason.arg(m_grid.rowNames[row])});
            std::erase(m_plan.rows, row);
        }
    }

    /// Statistics, and columns at either end that are unrelated to the samples.
    void dropGeneProperties()
    {
        std::vector<int> samples = m_plan.columns;
        // These letters are statistics only beside others.
        const bool any = std::ranges::any_of(m_grid.columnNames, namesStatistic);
        const auto isStatistic = [&](int column) {
            const QString& name = m_grid.columnNames[column];
            return namesStatistic(name) || (any && column > 0 &&
                                            (namesStatistic(m_grid.columnNames[column - 1]) ||
                                             namesStatistic(m_grid.columnNames.value(column + 1))) &&
                                            QStringList{"F", "LR", "t"}.contains(name));
        };
        if (std::ranges::count_if(samples, std::not_fn(isStatistic)) > 1)
            std::erase_if(samples, isStatistic);
        if (samples.size() >= 4 && m_grid.rowNames.size() >= 50)
            samples = withoutUnrelatedEnds(*m_grid.values, samples);
        for (const int column : std::vector(m_plan.columns)) {
            if (!std::ranges::binary_search(samples, column))
                setAside(
                    column, Role::LeftOut,
                    isStatistic(column)
                        ? Tr::tr("The column \"%1\" is a statistic, and was left out.")
                        : Tr::tr("The column \"%1\" does not follow expression as the samples do, and was left out."));
        }
    }

    void takeCellProperties()
    {
        const QStringList& names = m_grid.columnNames;
        if (!areEnsemblIds(names) && !areManySymbols(names))
            return;
        const auto isLower = [](const QString& name) { return name == name.toLower(); };
        const bool capitalised = 10 * std::ranges::count_if(names, isLower) < names.size();
        for (const int column : std::vector(m_plan.columns)) {
            const QString& name = names[column];
            // A gene may be spelt in any way, but then has digits in its name.
            const bool plain = std::ranges::none_of(name, [](QChar letter) { return letter.isDigit(); });
            if ((namesMeasures({name}) ||
                 (plain && ((capitalised && isLower(name)) || name.contains(u' ') || name == u"BMI"))) &&
                !isGeneSymbol(name))
                setAside(column, Role::Annotation, {});
        }
    }

private:
    using Kind = SurveyedPart::Kind;
    using Role = SurveyedPart::Role;

    /// %1 in `reason` stands for the column's name.
    void setAside(int column, Role role, const QString& reason)
    {
        const QString& name = m_grid.columnNames[column];
        if (m_choices.takes(name))
            return;
        std::erase(m_plan.columns, column);
        if (role == Role::Annotation)
            m_plan.annotations.push_back(column);
        m_plan.parts.push_back({.kind = Kind::Column,
                                .name = name,
                                .role = role,
                                .reason = QString(reason).replace("%1", name),
                                .correctable = true});
    }

    const ValueGrid& m_grid;
    const ColumnChoices& m_choices;
    GridPlan& m_plan;
};

} // namespace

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
    grid.texts = rowsOf(grid.texts, rows);
    if (!grid.secondRowNames.isEmpty())
        grid.secondRowNames = rowsOf(Column::ofTexts({}, grid.secondRowNames), rows).texts;
}

GridPlan planOf(const ValueGrid& grid, GenesIn genesIn, const ColumnChoices& choices)
{
    GridPlan plan{.rows = indices(grid.values->observationCount()), .columns = indices(grid.values->featureCount())};
    Planner planner(grid, choices, plan);
    if (grid.stranded && plan.columns.size() == 3) {
        planner.chooseStrand();
        return plan;
    }
    planner.dropTotals();
    if (genesIn == GenesIn::Rows)
        planner.dropGeneProperties();
    else
        planner.takeCellProperties();
    return plan;
}

void widenIfLong(ValueGrid& grid, const QString& path)
{
    takeNumberedNames(grid);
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
    grid.texts = {};
}

} // namespace tissuary
