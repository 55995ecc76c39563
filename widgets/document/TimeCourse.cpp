#include "widgets/document/TimeCourse.h"

#include "core/data/Tr.h"
#include "widgets/theme/Palettes.h"
#include <array>
#include <map>

namespace tissuary {
namespace {

/// The columns of the samples that come before the types.
constexpr int fixedColumns = 5;

class Builder {
public:
    explicit Builder(TimeCourse& course) : m_course(course) {}

    void readSamples(const Table& table)
    {
        for (int row = 0; row < table.rowCount(); ++row) {
            if (const QString name = table.columns[0].text(row);
                m_course.conditions.empty() || m_course.conditions.back().name != name)
                m_course.conditions.push_back(
                    {.name = name, .curves = std::vector<TimeCourse::Band>(m_course.types.size())});
            TimeCourse::Sample sample{table.columns[2].numbers[row], table.columns[3].numbers[row],
                                      table.columns[4].numbers[row]};
            for (int column = fixedColumns; column < table.columnCount(); ++column)
                sample.values.push_back(table.columns[column].numbers[row]);
            m_course.conditions.back().samples.push_back(sample);
        }
    }

    /// Adds each row of a piece to the band that `bandOf` gives for it, unless that is null.
    void readBands(const QString& name, const QStringList& keys,
                   const std::function<TimeCourse::Band*(TimeCourse::Condition&, const Table&, int)>& bandOf)
    {
        const Piece* piece = m_course.result->find(name);
        if (piece == nullptr || !piece->table.has(keys, {"time", "mean", "lower", "upper"}))
            return;
        const Table& table = piece->table;
        const std::array columns{&table.column("time"), &table.column("mean"), &table.column("lower"),
                                 &table.column("upper")};
        for (int row = 0; row < table.rowCount(); ++row) {
            TimeCourse::Condition* condition = conditionOf(table, row);
            TimeCourse::Band* band = condition != nullptr ? bandOf(*condition, table, row) : nullptr;
            if (band == nullptr)
                continue;
            if (band == condition->curves.data())
                condition->grid.push_back(columns[0]->numbers[row]);
            band->mean.push_back(columns[1]->numbers[row]);
            band->lower.push_back(columns[2]->numbers[row]);
            band->upper.push_back(columns[3]->numbers[row]);
        }
    }

    /// It is added if it is new. Null if the row names no two types.
    TimeCourse::Edge* edgeOf(TimeCourse::Condition& condition, const Table& table, int row)
    {
        const int source = m_course.typeNamed(table.column("source").text(row));
        const int target = m_course.typeNamed(table.column("target").text(row));
        if (source < 0 || target < 0)
            return nullptr;
        const auto [place, isNew] = m_edges.try_emplace({&condition, source, target}, condition.edges.size());
        return isNew ? &condition.edges.emplace_back(TimeCourse::Edge{source, target})
                     : &condition.edges[place->second];
    }

    void readVerdicts(const Table& table)
    {
        for (int row = 0; row < table.rowCount() && table.has({"source", "target", "supported"}, {"correlation"});
             ++row) {
            TimeCourse::Condition* condition = conditionOf(table, row);
            if (TimeCourse::Edge* edge = condition != nullptr ? edgeOf(*condition, table, row) : nullptr) {
                edge->supported = table.column("supported").text(row) == "true";
                edge->correlation = table.column("correlation").numbers[row];
            }
        }
    }

private:
    TimeCourse::Condition* conditionOf(const Table& table, int row) const
    {
        const Column* names = table.find("condition");
        const auto found = std::ranges::find(m_course.conditions, names != nullptr ? names->text(row) : QString(),
                                             &TimeCourse::Condition::name);
        return found != m_course.conditions.end() ? &*found : nullptr;
    }

    TimeCourse& m_course;
    std::map<std::tuple<const void*, int, int>, std::size_t> m_edges;
};

/// Finds the ends of its scales. Returns whether every band fits its grid.
bool finish(TimeCourse& course)
{
    course.first = HUGE_VAL;
    course.last = -HUGE_VAL;
    for (TimeCourse::Condition& condition : course.conditions) {
        const auto fits = [&condition](const TimeCourse::Band& band) {
            return band.mean.size() == condition.grid.size();
        };
        if (condition.grid.size() < 2 || !std::ranges::all_of(condition.curves, fits) ||
            !std::ranges::all_of(condition.edges, fits, &TimeCourse::Edge::band) ||
            (!condition.second.mean.empty() && !fits(condition.second)))
            return false;
        course.first = std::min(course.first, condition.grid.front());
        course.last = std::max(course.last, condition.grid.back());
        const auto sizeOf = [](const TimeCourse::Band& band) {
            return std::max(std::ranges::max(band.mean), -std::ranges::min(band.mean));
        };
        for (const TimeCourse::Band& curve : condition.curves)
            course.largest = std::max(course.largest, sizeOf(curve));
        for (TimeCourse::Edge& edge : condition.edges)
            course.strongest = std::max(course.strongest, edge.peak = sizeOf(edge.band));
        std::ranges::stable_sort(condition.edges, {},
                                 [](const TimeCourse::Edge& edge) { return std::pair(edge.supported, edge.peak); });
    }
    return course.first < course.last;
}

} // namespace

double TimeCourse::Condition::at(const std::vector<double>& values, double time) const
{
    const auto next =
        std::clamp<std::ptrdiff_t>(std::ranges::upper_bound(grid, time) - grid.begin(), 1, std::ssize(grid) - 1);
    return std::lerp(values[next - 1], values[next],
                     std::clamp((time - grid[next - 1]) / (grid[next] - grid[next - 1]), 0.0, 1.0));
}

int TimeCourse::typeNamed(const QString& name) const
{
    const auto found = std::ranges::find(types, name, &LegendEntry::name);
    return found == types.end() ? -1 : static_cast<int>(found - types.begin());
}

double TimeCourse::timeOf(const DataEntry& entry) const
{
    return std::clamp(entry.cursor.value_or((first + last) / 2), first, last);
}

bool TimeCourse::isChosen(const Edge& edge, const ChosenEdge& chosen) const
{
    if (chosen.target.isEmpty())
        return chosen.source == types[edge.source].name || chosen.source == types[edge.target].name;
    return chosen.source == types[edge.source].name && chosen.target == types[edge.target].name;
}

std::shared_ptr<const TimeCourse> timeCourseOf(const Document& document)
{
    const ResultEntry* entry = document.current() != nullptr ? document.current()->resultOf("interactions") : nullptr;
    const Piece* samples = entry != nullptr ? entry->shown->find("samples") : nullptr;
    if (samples == nullptr || samples->table.columnCount() <= fixedColumns || entry->shown->find("edges") == nullptr ||
        std::any_of(samples->table.columns.begin() + 2, samples->table.columns.end(),
                    [](const Column& column) { return column.numbers.empty(); }))
        return nullptr;
    auto course = std::make_shared<TimeCourse>();
    course->result = entry->shown;
    course->ofSignals = entry->shown->run.parameters["signals"].toBool();
    if (const Piece* reading = entry->shown->find("reading"))
        course->timeTitle = reading->title;
    for (int column = fixedColumns; column < samples->table.columnCount(); ++column) {
        const QString& name = samples->table.columns[column].name;
        const LabelColours& labels = document.labelColours();
        course->types.push_back({name, labels.given.contains(name) || labels.chosen.contains(name)
                                           ? labels.of(name)
                                           : groupColour(column - fixedColumns)});
    }
    Builder builder(*course);
    builder.readSamples(samples->table);
    builder.readBands("fit", {"type"}, [&course](TimeCourse::Condition& condition, const Table& table, int row) {
        const int type = course->typeNamed(table.column("type").text(row));
        return type < 0 ? nullptr : &condition.curves[type];
    });
    builder.readBands("second_axis", {},
                      [](TimeCourse::Condition& condition, const Table&, int) { return &condition.second; });
    builder.readBands("interactions", {"source", "target"},
                      [&builder](TimeCourse::Condition& condition, const Table& table, int row) {
                          TimeCourse::Edge* edge = builder.edgeOf(condition, table, row);
                          return edge != nullptr ? &edge->band : nullptr;
                      });
    builder.readVerdicts(entry->shown->piece("edges").table);
    return finish(*course) ? course : nullptr;
}

QString timeCourseAdvice()
{
    return Tr::tr("Choose Analyse > Follow a time course to see cell types change, and how they go with each other.");
}

} // namespace tissuary
