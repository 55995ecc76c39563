#include "widgets/document/guidance/AnalysisChoices.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/methods/Analyses.h"
#include "core/regions/RegionPieces.h"
#include "widgets/document/ListEdits.h"
#include "widgets/document/NameEdits.h"
#include "widgets/document/RegionEdits.h"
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

Column named(Column column, const QString& name, const QString& title)
{
    column.name = name;
    column.title = title;
    return column;
}

/// Results share their codes with it.
Column columnOf(const Variable& variable, const Document& document)
{
    const DataEntry& entry = *document.current();
    if (variable.colouring.source == Colouring::Source::Groups)
        return *entry.groups();
    for (const FittedColumn& fitted : entry.fittedColumns()) {
        if (fitted.name == variable.colouring.name && fitted.column->type == Column::Type::Category)
            return *fitted.column;
    }
    Colours colours = document.resolve(variable.colouring);
    return Column::ofCategories({}, std::move(colours.codes),
                                columnOf({}, colours.legend.entries, &LegendEntry::name).texts);
}

std::vector<Column> addedColumns(const Document& document)
{
    const DataEntry& entry = *document.current();
    const int count = entry.dataset->observationCount();
    std::vector<Column> columns;
    if (!entry.selection.isEmpty())
        columns.push_back(
            named(columnOf(Tr::tr("Selection"), entry.selection, count), "selection", Tr::tr("Selection")));
    for (const Variable& variable : variablesOf(entry)) {
        if (!variable.categorical || variable.colouring.source == Colouring::Source::Annotation)
            continue;
        columns.push_back(named(columnOf(variable, document), variable.name, variable.title));
        const auto members = std::transform_reduce(entry.selections.begin(), entry.selections.end(), 0, std::plus(),
                                                   std::mem_fn(&Selection::count));
        // One column cannot hold selections that overlap.
        if (variable.colouring.source == Colouring::Source::Selections &&
            members + std::ranges::count(columns.back().codes, -1) > count) {
            columns.pop_back();
            for (const Selection& saved : entry.selections)
                columns.push_back(columnOf(saved.label(), saved, count));
        }
    }
    if (entry.regions.size() > 1 && entry.regions.size() <= mostSingleRegions &&
        std::ssize(entry.regions) > entry.regionClasses().categories.size())
        columns.push_back(named(withSingleRegions(entry).regionClasses(), "single_regions", Tr::tr("Single regions")));
    return columns;
}

/// With its clusters under the names that they have been given.
DatasetPtr withClusters(const DataEntry& entry)
{
    auto extended = std::make_shared<Dataset>(*entry.dataset);
    if (const Piece* groups = entry.piece(&ResultLayout::groups)) {
        Column column = named(*entry.groups(), freeName(extended->annotations, groups->name), groups->title);
        for (int code = 0; code < column.categories.size(); ++code)
            column.categories[code] = entry.groupLabel(code);
        extended->annotations.columns.push_back(std::move(column));
    }
    return extended;
}

std::vector<Input> inputsIn(const Document& document)
{
    const DataEntry& current = *document.current();
    std::vector<Input> inputs;
    QStringList titles;
    const auto addResults = [&](const DataEntry& entry) {
        for (const ResultEntry& result : std::views::reverse(entry.results)) {
            titles << numberedName(&entry == &current
                                       ? result.shown->title
                                       : Tr::tr("%1, in %2").arg(result.shown->title, entry.dataset->name),
                                   titles);
            inputs.push_back({result.id, result.shown, titles.last()});
        }
    };
    addResults(current);
    for (const DataEntryPtr& entry : std::views::reverse(document.entries())) {
        if (entry.get() == &current)
            continue;
        addResults(*entry);
        if (entry->dataset->hasGenes()) {
            titles << numberedName(entry->dataset->name, titles);
            inputs.push_back({titles.last(), withClusters(*entry), titles.last(), entry->kept});
        }
    }
    GeneSets lists{Tr::tr("My gene lists"), {}};
    for (const GeneList& list : current.geneLists)
        lists.sets.push_back({list.name, genesOf(list, current.dataset->features)});
    if (!lists.sets.empty())
        inputs.push_back({"my-gene-lists", lists, lists.source});
    return inputs;
}

QString limitsOf(const DataEntry& entry)
{
    QStringList limits;
    for (std::size_t measure = 0; measure < entry.limits.size(); ++measure) {
        const QString name = QStringList{"counts", "genes", "mitochondrial %"}.at(static_cast<int>(measure));
        for (const auto& [sign, limit] :
             {std::pair(u" >= ", entry.limits[measure].low), {u" <= ", entry.limits[measure].high}}) {
            if (std::isfinite(limit))
                limits << name + QString::fromUtf16(sign) + QString::number(limit);
        }
    }
    return limits.join("; ");
}

QString likeliestTypes(const QStringList& groupings, const Table& annotations)
{
    for (const char* pattern : {"type|annotation|phenotype", "cluster|leiden|louvain", "label"}) {
        for (const QString& name : groupings.filter(
                 QRegularExpression(QString::fromLatin1(pattern), QRegularExpression::CaseInsensitiveOption))) {
            if (annotations.column(name).categories.size() > 1)
                return name;
        }
    }
    return {};
}

Input drawnRegions(const DataEntry& entry)
{
    std::vector<Region> regions;
    for (const RegionEntry& each : entry.regions) {
        regions.push_back(each.region);
        regions.back().section = entry.dataset->sections[each.section].name;
    }
    Result drawn;
    drawn.pieces.push_back(outlinesOf("regions", {}, regions));
    return {drawnRegionsKey, std::make_shared<const Result>(std::move(drawn)), Tr::tr("The drawn regions")};
}

} // namespace

std::vector<Scope> scopesOf(const DataEntry& entry)
{
    const int count = entry.dataset->observationCount();
    const auto kept = std::make_shared<const std::vector<bool>>(entry.kept);
    std::vector<Scope> scopes;
    const auto add = [&](const QString& label, const auto& chosen, std::optional<int> known = {}) {
        const auto holds = [kept, chosen](int i) { return (kept->empty() || (*kept)[i]) && chosen(i); };
        const int size = known ? *known : static_cast<int>(std::ranges::count_if(std::views::iota(0, count), holds));
        if (scopes.empty() || (size > 0 && size < scopes.front().count))
            scopes.push_back({label, size, holds});
    };
    const auto addBoth = [&](const QString& name, const Selection& selection) {
        add(Tr::tr("Only %1").arg(name), [selection](int i) { return selection.contains(i); });
        add(Tr::tr("All but %1").arg(name), [selection](int i) { return !selection.contains(i); });
    };
    add(entry.kept.empty() ? Tr::tr("Everything") : Tr::tr("All within the quality limits"), [](int) { return true; });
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
    // A label that colours the views takes the place of the result's groups.
    const Column* label = entry.colouring.source == Colouring::Source::Annotation
                              ? &entry.dataset->annotations.columns.at(entry.colouring.index)
                              : nullptr;
    const bool ofLabel =
        label != nullptr && !label->categories.isEmpty() && label->categories.size() <= 60 && entry.groups() != nullptr;
    const Column none;
    const Column& ofResult = entry.groups() != nullptr ? *entry.groups() : none;
    const Column& groups = ofLabel ? *label : ofResult;
    std::vector<int> sizes(groups.categories.size() + 1);
    for (int i = 0; i < std::ssize(groups.codes); ++i)
        sizes[groups.codes[i] + 1] += entry.isKept(i) ? 1 : 0;
    for (int code = 0; code < groups.categories.size(); ++code)
        add(
            Tr::tr("Only %1").arg(ofLabel ? groups.categories[code] : entry.groupLabel(code)),
            [codes = groups.codes, code](int i) { return codes[i] == code; }, sizes[code + 1]);
    return scopes;
}

AnalysisChoices::AnalysisChoices(const Document& document)
    : opened(document.current()->dataset), inputs(inputsIn(document)), limits(limitsOf(*document.current()))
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
    const auto shown = std::ranges::find(groupings, entry.colours.legend.title, [&](const QString& name) {
        return extended->annotations.column(name).label();
    });
    if (shown != groupings.end() && entry.selection.isEmpty())
        std::rotate(groupings.begin(), shown, shown + 1);
    for (const ResultEntry& result : entry.results) {
        for (const Piece& piece : result.shown->pieces) {
            if (piece.kind != Piece::Kind::Embedding || entry.resultOf(result.shown->run.command) != &result)
                continue;
            extended->embeddings.push_back(piece);
            extended->embeddings.back().name.prepend(result.shown->run.command + u'/');
        }
    }
    for (int index = 0; index < std::ssize(extended->sections); ++index) {
        Section& section = extended->sections[index];
        const Scan scan = scanInUse(entry, index);
        section.scan = scan.slide || !section.image ? scan.slide : slideOf(section.image);
        section.originalImageToFullRes = scan.slideToFullRes();
    }
    types = likeliestTypes(groupings, extended->annotations);
    if (!entry.regions.empty())
        inputs.push_back(drawnRegions(entry));
    dataset = std::move(extended);

    if (const ResultPtr states = entry.result(&ResultLayout::shares))
        inputs.push_back({"states", states, states->title});
}

RunRequest AnalysisChoices::filled(RunRequest request) const
{
    request.dataset = dataset;
    request.opened = opened;
    request.inputs.insert(request.inputs.end(), inputs.begin(), inputs.end());
    return request;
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
