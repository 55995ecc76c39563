#include "widgets/document/Variables.h"

#include "core/data/Tr.h"
#include <QHash>
#include <QRegularExpression>
#include <algorithm>

namespace tissuary {
namespace {

using Source = Colouring::Source;

constexpr QLatin1StringView genePrefix("gene:");

QString titleOf(const FittedColumn& fitted)
{
    static const QHash<QString, QString> titles{{"misfit", Tr::tr("Poor fit")},
                                                {"density", Tr::tr("Tissue density")},
                                                {"nuclei", Tr::tr("Nuclei")},
                                                {"entropy", Tr::tr("Mixing entropy")},
                                                {"cluster", Tr::tr("Clusters of the mixing")},
                                                {"archetype", Tr::tr("Archetypes")},
                                                {"mixing_entropy", Tr::tr("Mixing of samples")},
                                                {"confidence", Tr::tr("Confidence of the call")},
                                                {"data_set", Tr::tr("Data set")},
                                                {"labelled", Tr::tr("In the labelled data set")},
                                                {"pseudotime", Tr::tr("Global pseudotime")},
                                                {"clock", Tr::tr("Local clock")},
                                                {"gain", Tr::tr("Gain over clusters (nats)")},
                                                {"baseline_cluster", Tr::tr("Clusters of the baseline")},
                                                {"pseudo_space", Tr::tr("Pseudo-space")}};
    if (fitted.piece->name == "times")
        return Tr::tr("Pseudotime, %1").arg(fitted.column->name);
    if (fitted.piece->name == "utilisation")
        return Tr::tr("Use of site %1").arg(fitted.column->name);
    if (fitted.piece->name == "activity")
        return Tr::tr("Activity of %1").arg(fitted.column->name);
    if (fitted.column->name == "effect" || fitted.column->name == "predicted_effect")
        return (fitted.column->name == "effect" ? Tr::tr("%1 effect") : Tr::tr("Predicted %1 effect"))
            .arg(fitted.piece->title);
    if (fitted.piece->name == "uncertainty")
        return Tr::tr("Uncertainty of %1").arg(fitted.column->name);
    if (fitted.piece->name == "lower")
        return Tr::tr("Lower 95% limit of %1").arg(fitted.column->name);
    if (fitted.piece->name == "upper")
        return Tr::tr("Upper 95% limit of %1").arg(fitted.column->name);
    if (fitted.piece->name == "cell_proportions")
        return Tr::tr("Share of cells: %1").arg(fitted.column->name);
    return titles.value(fitted.column->name,
                        fitted.piece->table.columnCount() == 1 ? fitted.piece->title : fitted.column->name);
}

std::optional<QString> geneTitle(const Colouring& colouring, const DataEntry& entry)
{
    const QString& symbol = entry.dataset->features.symbols()[colouring.index];
    if (colouring.part < 0)
        return symbol;
    const QStringList parts = entry.names(Named::Part);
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
        variables.push_back({{Source::Groups}, groups->title, true});
    if (!entry.regions.empty())
        variables.push_back({{Source::Regions}, Tr::tr("Regions"), true});
    if (!entry.selections.empty())
        variables.push_back({{Source::Selections}, Tr::tr("Saved selections"), true});
    const Table& annotations = entry.dataset->annotations;
    for (int index = 0; index < annotations.columnCount(); ++index) {
        if (const Column& column = annotations.columns[index]; column.type != Column::Type::Text)
            variables.push_back({{Source::Annotation, index}, column.name, column.type != Column::Type::Number});
    }
    if (const Piece* shares = entry.piece(&ResultLayout::shares)) {
        variables.push_back({{Source::Pies}, Tr::tr("Cell states"), true});
        for (int part = 0; part < shares->table.columnCount(); ++part)
            variables.push_back({{Source::Part, part}, shares->table.columns[part].name});
    }
    for (const FittedColumn& fitted : entry.fittedColumns())
        variables.push_back({{.source = Source::Fitted, .name = fitted.name},
                             titleOf(fitted),
                             fitted.column->type != Column::Type::Number});
    variables.push_back({{Source::Totals}, Tr::tr("Total counts")});
    if (entry.quality)
        variables.push_back({{Source::Detected}, Tr::tr("Genes detected")});
    if (entry.quality && !entry.quality->mitochondrial.empty())
        variables.push_back({{Source::Mitochondrial}, Tr::tr("Mitochondrial share")});
    for (int list = 0; list < std::ssize(entry.geneLists); ++list) {
        if (entry.score(list) != nullptr)
            variables.push_back({{Source::Score, list}, Tr::tr("Score of %1").arg(entry.geneLists[list].name)});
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
    case Source::Annotation:
        return "label:" + (colouring.index < std::ssize(columns) ? columns[colouring.index].name : QString());
    case Source::Groups:
        return "hubs";
    case Source::Part:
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

std::optional<Colouring> colouringOf(const QString& key, const DataEntry& entry)
{
    if (key == "none")
        return Colouring();
    static const QRegularExpression gene(R"(^(?:state:(\d{1,4}):)?gene:(.*))");
    if (const QRegularExpressionMatch match = gene.match(key); match.hasMatch()) {
        const std::optional<int> feature = entry.dataset->features.find(match.captured(2));
        return feature ? std::optional(Colouring{Source::Gene, *feature, match.captured(1).toInt() - 1}) : std::nullopt;
    }
    // The groups that the current result compared.
    if (key == "compared" && entry.result())
        return colouringTitled(entry.result()->run.parameters.value("by").toString(), entry);
    if (const ResultEntry* markers = key == "marked" ? entry.resultOf("markers") : nullptr)
        return colouringTitled(markers->shown->run.parameters.value("cluster").toString(), entry);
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
    const std::vector<Variable> variables = variablesOf(entry);
    const auto found = std::ranges::find(variables, colouring, &Variable::colouring);
    return found != variables.end() ? std::optional(found->title) : std::nullopt;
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

std::optional<Colouring> colouringTitled(const QString& title, const DataEntry& entry)
{
    const std::vector<Variable> variables = variablesOf(entry);
    const auto found = std::ranges::find(variables, title, &Variable::title);
    const std::optional<Colouring> label = colouringOf("label:" + title, entry);
    return label || found == variables.end() ? label : found->colouring;
}

std::optional<Colouring> colouringTyped(const QString& name, const DataEntry& entry)
{
    const QString typed = name.trimmed();
    const std::optional<Colouring> gene = colouringOf(genePrefix + typed, entry);
    if (const std::optional<Colouring> titled = colouringTitled(typed, entry);
        titled || (gene && titleOf(*gene, entry) == typed))
        return titled ? titled : gene;
    for (const Variable& variable : variablesOf(entry)) {
        const bool ofGroups = variable.colouring.source == Source::Groups &&
                              typed.compare(entry.groups()->name, Qt::CaseInsensitive) == 0;
        if (ofGroups || typed.compare(variable.title, Qt::CaseInsensitive) == 0)
            return variable.colouring;
    }
    return gene ? gene : colouringOf(typed, entry);
}

} // namespace tissuary
