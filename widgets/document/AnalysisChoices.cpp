#include "widgets/document/AnalysisChoices.h"

#include "core/data/Assay.h"
#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/Subset.h"
#include "core/data/Tr.h"
#include "widgets/document/ListEdits.h"
#include "widgets/document/NameEdits.h"
#include "widgets/document/Variables.h"
#include <ranges>

namespace tissuary {
namespace {

constexpr std::size_t mostSingleRegions = 40;

Column columnOf(const QString& name, const Selection& selection, int count)
{
    std::vector<int> codes(count);
    for (int i = 0; i < count; ++i)
        codes[i] = selection.contains(i) ? 0 : -1;
    return Column::ofCategories(name, std::move(codes), {selection.label().isEmpty() ? name : selection.label()});
}

/// The entry with each region as a class of its own.
DataEntry withSingleRegions(DataEntry entry)
{
    QStringList titles;
    for (RegionEntry& each : entry.regions) {
        titles << numberedName(each.title(), titles);
        each.region.className = titles.last();
    }
    return entry;
}

std::vector<Column> addedColumns(const Document& document)
{
    const DataEntry& entry = *document.current();
    const int count = entry.dataset->observationCount();
    std::vector<Column> columns;
    if (!entry.selection.isEmpty())
        columns.push_back(columnOf(Tr::tr("Selection"), entry.selection, count));
    for (const Variable& variable : variablesOf(entry)) {
        if (!variable.categorical || variable.colouring.source == Colouring::Source::Annotation)
            continue;
        const Colours colours = document.resolve(variable.colouring);
        QStringList names;
        bool overlapping = false;
        for (const LegendEntry& category : colours.legend.entries) {
            overlapping = overlapping || (variable.colouring.source == Colouring::Source::Selections &&
                                          category.count < entry.selections[names.size()].count());
            names << category.name;
        }
        if (!overlapping)
            columns.push_back(Column::ofCategories(variable.title, colours.codes, names));
        // One column cannot hold selections that overlap.
        for (std::size_t saved = 0; overlapping && saved < entry.selections.size(); ++saved)
            columns.push_back(columnOf(entry.selections[saved].label(), entry.selections[saved], count));
    }
    if (std::ssize(entry.regions) > entry.regionClasses().categories.size() &&
        entry.regions.size() <= mostSingleRegions) {
        columns.push_back(withSingleRegions(entry).regionClasses());
        columns.back().name = Tr::tr("Single regions");
    }
    return columns;
}

std::vector<AnalysisChoices::Scope> scopesOf(const DataEntry& entry)
{
    const int count = entry.dataset->observationCount();
    std::vector<AnalysisChoices::Scope> scopes;
    const auto add = [&](const QString& label, const Selection& selection, bool inside) {
        std::vector<int> observations;
        for (int i = 0; i < count; ++i) {
            if (entry.isKept(i) && selection.contains(i) == inside)
                observations.push_back(i);
        }
        if (scopes.empty() || (!observations.empty() && observations.size() < scopes.front().observations.size()))
            scopes.push_back({label, std::move(observations)});
    };
    const auto addBoth = [&](const QString& name, const Selection& selection) {
        add(Tr::tr("Only %1").arg(name), selection, true);
        add(Tr::tr("All but %1").arg(name), selection, false);
    };
    add(entry.kept.empty() ? Tr::tr("Everything") : Tr::tr("All within the quality limits"), {}, false);
    addBoth(Tr::tr("the selection"), entry.selection);
    // By the regions themselves, so that a smaller region of another class makes no hole.
    for (const QString& name : entry.regionClasses().categories.mid(0, mostSingleRegions)) {
        std::vector<int> members;
        for (const RegionEntry& region : entry.regions) {
            if (region.className() == name)
                members.insert(members.end(), region.members->begin(), region.members->end());
        }
        addBoth(name, Selection::ofMembers(count, members, {}));
    }
    for (const Selection& saved : entry.selections)
        addBoth(saved.label(), saved);
    for (int code = 0; entry.groups() != nullptr && code < entry.groups()->categories.size(); ++code)
        add(Tr::tr("Only %1").arg(entry.groupLabel(code)), Selection::ofCategory(entry.groups()->codes, code, {}),
            true);
    return scopes;
}

std::vector<GeneSets> geneSetsIn(const Document& document)
{
    std::vector<GeneSets> found;
    QStringList sources;
    for (const DataEntryPtr& entry : document.entries()) {
        for (const ResultEntry& result : entry->results) {
            const Piece* sets = result.shown->find("sets");
            const Piece* piece = sets != nullptr ? sets : result.shown->find(result.shown->layout.table);
            if (piece == nullptr || !piece->table.has({"genes"}) || (sets == nullptr && !piece->table.has({"set"})))
                continue;
            sources << numberedName(Tr::tr("%1, in %2").arg(result.shown->title, entry->dataset->name), sources);
            found.push_back({sources.last(), {}});
            for (int row = 0; row < piece->table.rowCount(); ++row)
                found.back().sets.push_back(
                    {(piece->table.has({"set"}) ? piece->table.column("set") : piece->table.columns.front()).text(row),
                     piece->table.column("genes").text(row).split(u';', Qt::SkipEmptyParts)});
        }
    }
    if (const DataEntry& entry = *document.current(); !entry.geneLists.empty()) {
        found.push_back({Tr::tr("My gene lists"), {}});
        for (const GeneList& list : entry.geneLists)
            found.back().sets.push_back({list.name, genesOf(list, entry.dataset->features)});
    }
    return found;
}

/// Within its quality limits, and with its clusters under the names that they have been given.
DatasetPtr withClusters(const DataEntry& entry)
{
    DatasetPtr dataset = entry.dataset;
    if (const Column* groups = entry.groups()) {
        auto extended = std::make_shared<Dataset>(*dataset);
        Column column = *groups;
        column.name = freeName(extended->annotations, entry.piece(&ResultLayout::groups)->title);
        for (int code = 0; code < column.categories.size(); ++code)
            column.categories[code] = entry.groupLabel(code);
        extended->annotations.columns.push_back(std::move(column));
        dataset = std::move(extended);
    }
    if (entry.kept.empty())
        return dataset;
    auto part = std::make_shared<Dataset>(*subset(dataset, scopesOf(entry).front().observations));
    part->arguments.clear();
    return part;
}

} // namespace

std::vector<std::pair<QString, DatasetPtr>> otherDatasets(const Document& document)
{
    std::vector<std::pair<QString, DatasetPtr>> others;
    QStringList names;
    for (const DataEntryPtr& entry : document.entries()) {
        if (entry.get() != document.current() && entry->hasValues() && !holdsFragments(*entry->dataset)) {
            names << numberedName(entry->dataset->name, names);
            others.emplace_back(names.last(), withClusters(*entry));
        }
    }
    return others;
}

AnalysisChoices::AnalysisChoices(const Document& document)
    : scopes(scopesOf(*document.current())), geneSets(geneSetsIn(document)),
      states(document.current()->result(&ResultLayout::shares))
{
    const DataEntry& entry = *document.current();
    auto extended = std::make_shared<Dataset>(*entry.dataset);
    for (Column& column : addedColumns(document)) {
        column.name = freeName(extended->annotations, column.name);
        groupings << column.name;
        extended->annotations.columns.push_back(std::move(column));
    }
    for (const bool numbers : {false, true}) {
        for (const Column& column : entry.dataset->annotations.columns) {
            if ((column.type == Column::Type::Number) == numbers && formsGroups(column))
                groupings << column.name;
        }
    }
    // What colours the views comes first, unless something is selected.
    const qsizetype shown = groupings.indexOf(entry.colours.legend.title);
    if (shown >= 0 && entry.selection.isEmpty())
        groupings.move(shown, 0);
    for (const ResultEntry& result : entry.results) {
        for (const Piece& piece : result.shown->pieces) {
            if (piece.kind != Piece::Kind::Embedding || entry.resultOf(result.shown->run.command) != &result)
                continue;
            extended->embeddings.push_back(piece);
            extended->embeddings.back().name.prepend(result.shown->run.command + u'/');
        }
    }
    dataset = std::move(extended);

    QStringList titles;
    for (const DataEntryPtr& each : std::views::reverse(document.entries())) {
        for (const ResultEntry& result : std::views::reverse(each->results)) {
            titles << numberedName(Tr::tr("%1, in %2").arg(result.shown->title, each->dataset->name), titles);
            results.emplace_back(titles.last(), result.shown);
        }
    }

    QStringList names;
    for (const ResultEntry& result : std::views::reverse(entry.results)) {
        const Piece* named = result.shown->find("genes");
        const Piece* piece = named != nullptr ? named : result.shown->find(result.shown->layout.table);
        if (piece != nullptr && (piece->table.has({"gene", "z"}) || piece->table.has({"gene", "score"}))) {
            names << numberedName(result.shown->title, names);
            rankings.emplace_back(names.last(), piece->table);
        }
    }
}

DatasetPtr withRegionsAndSelections(const DataEntry& entry)
{
    auto dataset = std::make_shared<Dataset>(*entry.dataset);
    const auto add = [&](Column column, const QString& name) {
        column.name = freeName(dataset->annotations, name);
        dataset->annotations.columns.push_back(std::move(column));
    };
    if (!entry.regions.empty())
        add(entry.regionClasses(), "region");
    for (const Selection& saved : entry.selections)
        add(columnOf({}, saved, dataset->observationCount()), saved.label());
    if (!entry.kept.empty())
        add(Column::ofFlags({}, entry.kept), "within_quality_limits");
    return dataset;
}

} // namespace tissuary
