#include "widgets/document/Variables.h"

#include "core/data/Tr.h"
#include <QRegularExpression>
#include <algorithm>

namespace tissuary {
namespace {

using Source = Colouring::Source;

constexpr QLatin1StringView genePrefix("gene:");

} // namespace

std::vector<Variable> variablesOf(const DataEntry& entry)
{
    std::vector<Variable> variables;
    if (const Piece* groups = entry.piece(&ResultLayout::groups))
        variables.push_back({{Source::Groups}, groups->title, true});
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
    variables.push_back({{Source::Totals}, Tr::tr("Total counts")});
    return variables;
}

QString keyOf(const Colouring& colouring, const DataEntry& entry)
{
    const Features& features = entry.dataset->features;
    switch (colouring.source) {
    case Source::None:
        break;
    case Source::Totals:
        return "counts";
    case Source::Gene: {
        const QString& symbol = features.symbols()[colouring.index];
        return genePrefix +
               (features.find(symbol) == colouring.index ? symbol : features.ids().value(colouring.index, symbol));
    }
    case Source::Annotation:
        return "label:" + titleOf(colouring, entry);
    case Source::Groups:
        return "hubs";
    case Source::Part:
        return "state:" + QString::number(colouring.index + 1);
    case Source::Pies:
        return "states";
    }
    return "none";
}

std::optional<Colouring> colouringOf(const QString& key, const DataEntry& entry)
{
    if (key == "none")
        return Colouring();
    if (key.startsWith(genePrefix)) {
        const std::optional<int> feature = entry.dataset->features.find(key.mid(genePrefix.size()));
        return feature ? std::optional(Colouring{Source::Gene, *feature}) : std::nullopt;
    }
    for (const Variable& variable : variablesOf(entry)) {
        if (keyOf(variable.colouring, entry) == key)
            return variable.colouring;
    }
    return std::nullopt;
}

QString titleOf(const Colouring& colouring, const DataEntry& entry)
{
    if (colouring.source == Source::Gene)
        return entry.dataset->features.symbols()[colouring.index];
    if (const Table& annotations = entry.dataset->annotations; colouring.source == Source::Annotation)
        return colouring.index < annotations.columnCount() ? annotations.columns[colouring.index].name : QString();
    const std::vector<Variable> variables = variablesOf(entry);
    const auto found = std::ranges::find(variables, colouring, &Variable::colouring);
    return found != variables.end() ? found->title : QString();
}

std::optional<Colouring> mainLabel(const DataEntry& entry)
{
    constexpr int mostCategories = 200;
    const Table& annotations = entry.dataset->annotations;
    for (const char* pattern : {"type|annotation|label", "cluster|leiden|louvain", ""}) {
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
    if (!sections.empty() && sections.front().image)
        return {};
    return mainLabel(entry).value_or(Colouring{Source::Totals});
}

} // namespace tissuary
