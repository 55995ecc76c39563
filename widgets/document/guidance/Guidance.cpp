#include "widgets/document/guidance/Guidance.h"

#include "core/data/Description.h"
#include "core/data/Tr.h"
#include "core/data/genes/TypeNames.h"
#include "core/methods/Analyses.h"
#include "core/methods/Input.h"
#include "core/methods/Questions.h"
#include "widgets/document/Variables.h"

namespace tissuary {
namespace {

bool isAtHand(const Parameter& parameter, const Document& document)
{
    const DataEntry& entry = *document.current();
    static const QRegularExpression ofTypes("type|annotation", QRegularExpression::CaseInsensitiveOption);
    if (parameter.usual == Parameter::Usual::Types)
        return !entry.dataset->hasGenes() || std::ranges::any_of(variablesOf(entry), [](const Variable& each) {
            return each.categorical && each.name.contains(ofTypes);
        });
    return parameter.type != Parameter::Type::EarlierResult || !parameter.required ||
           std::ranges::any_of(document.entries(), [&](const DataEntryPtr& each) {
               return each->latest([&](const ResultEntry& result) {
                   return Input{{}, result.shown}.suits(parameter);
               }) != nullptr;
           });
}

/// Whether it would measure from a tumour, while no group has the name of one and nothing has been outlined.
bool lacksTumour(const Analysis& analysis, const DataEntry& entry)
{
    if (std::ranges::count(analysis.parameters, Parameter::Usual::Tumour, &Parameter::usual) == 0 ||
        !entry.regions.empty())
        return false;
    QStringList names = entry.names(Named::Group);
    for (const Column& column : entry.dataset->annotations.columns)
        names << column.categories.mid(0, 300);
    for (const FittedColumn& fitted : entry.fittedColumns())
        names << fitted.column->categories.mid(0, 300);
    return std::ranges::none_of(names, namesTumour);
}

} // namespace

QString lackFor(const Analysis& analysis, const DataEntry* entry)
{
    if (entry == nullptr)
        return Tr::tr("needs data");
    const DataKind kind = entry->dataset->kind();
    if (const std::vector<DataKind> kinds = usualKindsOf(analysis); std::ranges::count(kinds, kind) == 0)
        return Tr::tr("needs %1").arg(keywordOf(kinds.front()).title);
    if (analysis.needsGenes && kind == DataKind::CellsInTissue && !entry->dataset->hasGenes())
        return Tr::tr("needs genes");
    // The types of single cells can stand in for states.
    const auto needsStates = [&](const Parameter& parameter) {
        return parameter.type == Parameter::Type::States &&
               (parameter.required || (analysis.parameter("labels") != nullptr && kind != DataKind::CellsInTissue));
    };
    if (std::ranges::any_of(analysis.parameters, needsStates) && entry->piece(&ResultLayout::profiles) == nullptr)
        return Tr::tr("needs deconvolved spots");
    return {};
}

std::vector<const Analysis*> nextAnalyses(const Document& document)
{
    const DataEntry* entry = document.current();
    if (entry == nullptr || !entry->result())
        return {};
    std::vector<const Analysis*> next = followersOf(entry->result()->run.command, *entry->dataset);
    std::erase_if(next, [entry](const Analysis* analysis) {
        return !lackFor(*analysis, entry).isEmpty() || entry->resultOf(analysis->command) != nullptr;
    });
    if (entry->dataset->observationCount() > 0)
        std::ranges::stable_partition(next,
                                      [entry](const Analysis* analysis) { return !lacksTumour(*analysis, *entry); });
    next.resize(std::min<std::size_t>(next.size(), 3));
    return next;
}

const Analysis& dueAnalysis(const Document& document)
{
    const DataEntry* entry = document.current();
    if (const std::vector<const Analysis*> next = nextAnalyses(document); !next.empty())
        return *next.front();
    const auto due = std::ranges::find_if(analyses(), [&](const Analysis& analysis) {
        return entry != nullptr && std::ranges::count(analysis.presentation.firstFor, entry->dataset->kind()) > 0 &&
               std::ranges::all_of(analysis.parameters,
                                   [&](const Parameter& each) { return isAtHand(each, document); }) &&
               (analysis.needsGenes || !entry->dataset->hasGenes() || entry->resultOf(analysis.command) == nullptr) &&
               (!analysis.presentation.makesMap ||
                (entry->dataset->embeddings.empty() && entry->piece(&ResultLayout::embedding) == nullptr));
    });
    return due != analyses().end() ? *due : analyses().front();
}

std::optional<Colouring> colouringFor(const Result& result, const DataEntry& entry)
{
    if (result.find(result.layout.groups) != nullptr)
        return Colouring{Colouring::Source::Groups};
    if (result.find(result.layout.values) != nullptr)
        return entry.fittedValues();
    return result.find(result.layout.paths) != nullptr ? groupingOf(result, entry) : std::nullopt;
}

} // namespace tissuary
