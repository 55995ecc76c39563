#include "widgets/document/Variables.h"

#include "core/data/Columns.h"
#include "core/data/Description.h"
#include "core/data/Tr.h"
#include "core/methods/Analyses.h"
#include <QRegularExpression>
#include <algorithm>

namespace tissuary {
namespace {

using Source = Colouring::Source;

constexpr QLatin1StringView genePrefix("gene:");

std::optional<QString> geneTitle(const Colouring& colouring, const DataEntry& entry)
{
    const QString& symbol = entry.dataset->features.symbols()[colouring.index];
    if (colouring.part < 0)
        return symbol;
    const QStringList parts = entry.names(Named::CellState);
    const Piece* profiles = entry.piece(&ResultLayout::profiles);
    if (profiles == nullptr || profiles->table.rowCount() != entry.dataset->features.size() ||
        colouring.part >= parts.size())
        return std::nullopt;
    return Tr::tr("%1 from %2").arg(symbol, parts[colouring.part]);
}

} // namespace

std::vector<Variable> variablesOf(const DataEntry& entry)
{
    std::vector<Variable> variables;
    if (const Piece* groups = entry.piece(&ResultLayout::groups))
        variables.push_back({{Source::Groups}, groups->title, true, groups->name});
    if (!entry.regions.empty())
        variables.push_back({{Source::Regions}, Tr::tr("Regions"), true, "regions"});
    if (!entry.selections.empty())
        variables.push_back({{Source::Selections}, Tr::tr("Saved selections"), true, "saved_selections"});
    const Table& annotations = entry.dataset->annotations;
    for (int index = 0; index < annotations.columnCount(); ++index) {
        if (const Column& column = annotations.columns[index]; column.type != Column::Type::Text)
            variables.push_back({{Source::Annotation, index}, column.name, column.type != Column::Type::Number});
    }
    if (const Piece* shares = entry.piece(&ResultLayout::shares)) {
        variables.push_back({{Source::Pies}, Tr::tr("Cell states"), true, "leading_state"});
        for (int part = 0; part < shares->table.columnCount(); ++part)
            variables.push_back({{Source::CellState, part}, shares->table.columns[part].name});
    }
    for (const FittedColumn& fitted : entry.fittedColumns())
        variables.push_back(
            {{.source = Source::Fitted, .name = fitted.name},
             fitted.ofGroups || (fitted.column->title.isEmpty() && fitted.piece->table.columnCount() == 1)
                 ? fitted.piece->title
                 : fitted.column->label(),
             fitted.column->type != Column::Type::Number,
             fitted.ofGroups ? fitted.piece->name : fitted.column->name});
    variables.push_back({{Source::Totals}, Tr::tr("Total counts")});
    if (entry.quality)
        variables.push_back({{Source::Detected}, Tr::tr("Genes detected")});
    if (entry.quality && !entry.quality->mitochondrial.empty())
        variables.push_back({{Source::Mitochondrial}, Tr::tr("Mitochondrial share")});
    for (int list = 0; list < std::ssize(entry.geneLists); ++list) {
        if (entry.score(list) != nullptr)
            variables.push_back({{Source::Score, list}, Tr::tr("Score of %1").arg(entry.geneLists[list].name)});
    }
    Table named = annotations;
    for (Variable& variable : variables) {
        if (variable.categorical && variable.colouring.source != Source::Annotation)
            named.columns.push_back(Column::ofTexts(variable.name = freeName(named, variable.name), {}));
    }
    return variables;
}

QString keyOf(const Colouring& colouring, const DataEntry& entry)
{
    const std::vector<Column>& columns = entry.dataset->annotations.columns;
    switch (colouring.source) {
    case Source::None:
        break;
    case Source::Totals:
        return "counts";
    case Source::Gene:
        return (colouring.part < 0 ? QString() : QString("state:%1:").arg(colouring.part + 1)) + genePrefix +
               entry.dataset->features.nameOf(colouring.index);
    case Source::Fitted:
        return "fitted:" + colouring.name;
    case Source::Overlay:
        return "overlay:" + colouring.name;
    case Source::Annotation:
        return "label:" + (colouring.index < std::ssize(columns) ? columns[colouring.index].name : QString());
    case Source::Groups:
        return "hubs";
    case Source::CellState:
        return "state:" + QString::number(colouring.index + 1);
    case Source::Pies:
        return "states";
    case Source::Detected:
        return "detected";
    case Source::Mitochondrial:
        return "mitochondrial";
    case Source::Score:
        return "score:" +
               (colouring.index < std::ssize(entry.geneLists) ? entry.geneLists[colouring.index].name : QString());
    case Source::Regions:
        return "regions";
    case Source::Selections:
        return "selections";
    }
    return "none";
}

namespace {

/// What the latest test of proportions counted, in which replicates, and between which groups.
std::optional<Colouring> ofProportions(const QString& key, const DataEntry& entry)
{
    const ResultEntry* test = entry.latest([](const ResultEntry& each) {
        const Piece* shares = each.shown->find("shares");
        return shares != nullptr && shares->table.has({"in_a"});
    });
    if (test == nullptr)
        return std::nullopt;
    const QVariantMap& values = test->shown->run.parameters;
    if (key != "replicates")
        return colouringNamed(values[key == "arms" ? QString("by") : QString("label")].toString(), entry);
    const Column* usual = designColumn(*entry.dataset, DesignRole::Patient);
    usual = usual != nullptr ? usual : designColumn(*entry.dataset, DesignRole::Sample);
    return colouringNamed(values.value("replicate", usual != nullptr ? usual->name : QString()).toString(), entry);
}

} // namespace

std::optional<Colouring> colouringOf(const QString& key, const DataEntry& entry)
{
    if (key == "none")
        return Colouring();
    if (key.startsWith(u"overlay:"))
        return Colouring{.source = Source::Overlay, .name = key.section(u':', 1)};
    static const QRegularExpression gene(R"(^(?:state:(\d{1,4}):)?gene:(.*))");
    if (const QRegularExpressionMatch match = gene.match(key); match.hasMatch()) {
        const std::optional<int> feature = entry.dataset->features.find(match.captured(2));
        return feature ? std::optional(Colouring{Source::Gene, *feature, match.captured(1).toInt() - 1}) : std::nullopt;
    }
    // The groups that the current result compared.
    if (key == "compared" && entry.result())
        return groupingOf(*entry.result(), entry);
    if (const ResultEntry* markers = key == "marked" ? entry.markersOfGrouping() : nullptr)
        return groupingOf(*markers->shown, entry);
    if (key == "replicates" || key == "counted" || key == "arms")
        return ofProportions(key, entry);
    if (key == "samples" && entry.dataset->samples() != nullptr)
        return colouringOf("label:" + entry.dataset->sampleColumn, entry);
    // Measures are known by their keys while they are still being worked out.
    std::vector<Colouring> candidates{{Source::Detected}, {Source::Mitochondrial}};
    for (int list = 0; list < std::ssize(entry.geneLists); ++list)
        candidates.push_back({Source::Score, list});
    for (const Variable& variable : variablesOf(entry))
        candidates.push_back(variable.colouring);
    const auto isNamed = [&](const Colouring& candidate) { return key == keyOf(candidate, entry); };
    if (const auto found = std::ranges::find_if(candidates, isNamed); found != candidates.end())
        return *found;
    return std::nullopt;
}

std::optional<QString> titleOf(const Colouring& colouring, const DataEntry& entry)
{
    if (colouring.source == Source::Gene)
        return geneTitle(colouring, entry);
    if (colouring.source == Source::Overlay) {
        QStringList titles;
        for (const Colouring& part : partsOfOverlay(colouring, entry))
            titles << titleOf(part, entry).value_or(QString());
        return titles.size() > 1 ? std::optional(titles.join(" + ")) : std::nullopt;
    }
    const std::vector<Variable> variables = variablesOf(entry);
    const auto found = std::ranges::find(variables, colouring, &Variable::colouring);
    return found != variables.end() ? std::optional(found->title) : std::nullopt;
}

std::optional<Colouring> overlayOf(const std::vector<Colouring>& parts, const DataEntry& entry)
{
    QStringList keys;
    for (const Colouring& part : parts)
        keys << keyOf(part, entry);
    const Colouring overlay{.source = Source::Overlay, .name = keys.join(u'\n')};
    return parts.size() > 1 && partsOfOverlay(overlay, entry).size() == parts.size() ? std::optional(overlay)
                                                                                     : std::nullopt;
}

std::vector<Colouring> partsOfOverlay(const Colouring& overlay, const DataEntry& entry)
{
    const std::vector<Variable> variables = variablesOf(entry);
    std::vector<Colouring> parts;
    for (const QString& key : overlay.name.split(u'\n').mid(0, 3)) {
        const Colouring part = colouringOf(key, entry).value_or(Colouring());
        if (part.source == Source::Gene || std::ranges::any_of(variables, [&part](const Variable& each) {
                return each.colouring == part && !each.categorical;
            }))
            parts.push_back(part);
    }
    return parts;
}

std::optional<Colouring> mainLabel(const DataEntry& entry)
{
    constexpr int mostCategories = 200;
    const Table& annotations = entry.dataset->annotations;
    for (const char* pattern : {"lineage$", "type|annotation|label", "cluster|leiden|louvain", ""}) {
        const QRegularExpression telling(QString::fromLatin1(pattern), QRegularExpression::CaseInsensitiveOption);
        for (int index = 0; index < annotations.columnCount(); ++index) {
            const Column& column = annotations.columns[index];
            if (column.categories.size() > 1 && column.categories.size() <= mostCategories &&
                column.name.contains(telling))
                return Colouring{Source::Annotation, index};
        }
    }
    return std::nullopt;
}

Colouring firstColouring(const DataEntry& entry)
{
    if (entry.groups() != nullptr)
        return {Source::Groups};
    // A pathologist wants the stain first.
    const std::vector<Section>& sections = entry.dataset->sections;
    if (!sections.empty() && (sections.front().image || sections.front().observations.empty()))
        return {};
    return mainLabel(entry).value_or(Colouring{Source::Totals});
}

std::optional<Colouring> groupingOf(const Result& result, const DataEntry& entry)
{
    const QString name = result.run.parameters[presentationOf(result).groupedBy.value(0)].toString();
    return name.isEmpty() ? std::nullopt : colouringNamed(name, entry);
}

std::optional<Colouring> colouringNamed(const QString& name, const DataEntry& entry)
{
    if (const std::optional<Colouring> label = colouringOf("label:" + name, entry))
        return label;
    const std::vector<Variable> variables = variablesOf(entry);
    const auto found = std::ranges::find_if(variables, [&name](const Variable& each) {
        return each.title == name || (each.categorical && each.name == name);
    });
    return found != variables.end() ? std::optional(found->colouring) : std::nullopt;
}

std::optional<Colouring> colouringTyped(const QString& name, const DataEntry& entry)
{
    const QString typed = name.trimmed();
    const std::optional<Colouring> gene = colouringOf(genePrefix + typed, entry);
    if (const std::optional<Colouring> titled = colouringNamed(typed, entry);
        titled || (gene && titleOf(*gene, entry) == typed))
        return titled ? titled : gene;
    for (const Variable& variable : variablesOf(entry)) {
        const bool ofGroups = variable.colouring.source == Source::Groups &&
                              typed.compare(entry.groups()->name, Qt::CaseInsensitive) == 0;
        if (ofGroups || typed.compare(variable.title, Qt::CaseInsensitive) == 0)
            return variable.colouring;
    }
    if (const QStringList names = typed.split(QRegularExpression(R"(\s\+\s|[,;])")); names.size() > 1 && !gene) {
        std::vector<Colouring> parts;
        std::ranges::transform(names, std::back_inserter(parts), [&entry](const QString& each) {
            return colouringTyped(each, entry).value_or(Colouring());
        });
        return overlayOf(parts, entry);
    }
    return gene ? gene : colouringOf(typed, entry);
}

} // namespace tissuary
