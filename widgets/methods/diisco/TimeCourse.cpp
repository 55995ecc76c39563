#include "widgets/methods/diisco/TimeCourse.h"

#include "core/data/Tr.h"
#include "core/methods/diisco/Samples.h"
#include "widgets/theme/Palettes.h"
#include <array>
#include <map>

namespace tissuary {
namespace {

/// Gives the course's conditions their curves and edges.
void readBands(TimeCourse& course)
{
    const auto forEach = [&course](const QString& name, const QStringList& keys, const auto& take) {
        const Piece* piece = course.result->find(name);
        for (const auto& [names, band] :
             bandsIn(piece != nullptr ? piece->table : Table(), keys + QStringList("condition"))) {
            if (const auto condition = std::ranges::find(course.conditions, names.last(), &TimeCourse::Condition::name);
                condition != course.conditions.end())
                take(*condition, course.typeNamed(names.value(0)), course.typeNamed(names.value(1)), band);
        }
    };
    forEach("fit", {"type"}, [](TimeCourse::Condition& condition, int type, int /*none*/, const Band& band) {
        condition.grid = band.times;
        condition.curves[std::max(0, type)] = band;
    });
    forEach("second_axis", {}, [](TimeCourse::Condition& condition, int /*none*/, int /*none*/, const Band& band) {
        condition.second = band;
    });
    const Table& verdicts = course.result->piece("edges").table;
    QHash<QStringList, int> rows;
    for (int row = 0; row < verdicts.rowCount() && verdicts.has({"source", "target", "supported"}, {"correlation"});
         ++row)
        rows[{verdicts.column("source").text(row), verdicts.column("target").text(row),
              verdicts.has({"condition"}) ? verdicts.column("condition").text(row) : QString()}] = row;
    forEach("interactions", {"source", "target"},
            [&](TimeCourse::Condition& condition, int source, int target, const Band& band) {
                const int row =
                    std::min(source, target) < 0
                        ? -1
                        : rows.value({course.types[source].name, course.types[target].name, condition.name}, -1);
                if (row >= 0)
                    condition.edges.push_back({source, target, band, verdicts.column("supported").text(row) == "true",
                                               verdicts.column("correlation").numbers[row]});
            });
}

/// Finds the ends of its scales. Returns whether every band fits its grid.
bool finish(TimeCourse& course)
{
    course.first = HUGE_VAL;
    course.last = -HUGE_VAL;
    for (TimeCourse::Condition& condition : course.conditions) {
        const auto fits = [&condition](const Band& band) { return band.mean.size() == condition.grid.size(); };
        if (condition.grid.size() < 2 || !std::ranges::all_of(condition.curves, fits) ||
            !std::ranges::all_of(condition.edges, fits, &TimeCourse::Edge::band) ||
            (!condition.second.mean.empty() && !fits(condition.second)))
            return false;
        course.first = std::min(course.first, condition.grid.front());
        course.last = std::max(course.last, condition.grid.back());
        const auto sizeOf = [](const Band& band) {
            return std::max(std::ranges::max(band.mean), -std::ranges::min(band.mean));
        };
        for (const Band& curve : condition.curves)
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

    const std::optional<diisco::SampleSeries> study =
        entry != nullptr ? diisco::SampleSeries::of(*entry->shown) : std::nullopt;
    if (!study || entry->shown->find("edges") == nullptr)
        return nullptr;
    auto course = std::make_shared<TimeCourse>();
    course->result = entry->shown;
    course->ofSignals = entry->shown->run.parameters["signals"].toBool();
    if (const Piece* reading = entry->shown->find("reading"))
        course->timeTitle = reading->title;
    for (const QString& name : study->types) {
        const LabelColours& labels = document.labelColours();
        course->types.push_back({name, labels.given.contains(name) || labels.chosen.contains(name)
                                           ? labels.of(name)
                                           : groupColour(static_cast<int>(course->types.size()))});
    }
    for (const diisco::Sample& sample : study->samples) {
        if (course->conditions.empty() || course->conditions.back().name != sample.condition)
            course->conditions.push_back({.name = sample.condition, .curves = std::vector<Band>(course->types.size())});
        course->conditions.back().samples.push_back(
            {sample.time, sample.cells, sample.second, {sample.values.begin(), sample.values.end()}, sample.patient});
    }
    readBands(*course);
    return finish(*course) ? course : nullptr;
}

QString timeCourseAdvice()
{
    return Tr::tr("Run “Follow a time course” to see cell types change, and how they go with each other.");
}

} // namespace tissuary
