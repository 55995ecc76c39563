#include "widgets/document/LabelEdits.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/numerics/Statistics.h"
#include "widgets/theme/Palettes.h"

namespace tissuary {
namespace {

QString commonestOf(const Column& label, const std::vector<int>& members)
{
    std::vector<int> counts(label.categories.size() + 1);
    for (const int member : members)
        ++counts[label.codes[member] + 1];
    return label.categories.value(std::ranges::max_element(counts) - counts.begin() - 1);
}

void insertGroup(Column& label, qsizetype place, const QString& name)
{
    label.categories.insert(place, name);
    int next = 0;
    while (next < std::ssize(label.colours) && std::ranges::count(label.colours, groupColour(next)) > 0)
        ++next;
    if (!label.colours.empty())
        label.colours.insert(label.colours.begin() + place, groupColour(next));
    for (int& code : label.codes.edit())
        code += code >= place ? 1 : 0;
}

} // namespace

QString editedName(const QString& title)
{
    return Tr::tr("%1 (edited)").arg(title);
}

Column asLabel(Column groups, const Dataset& dataset)
{
    const Column* own = dataset.annotations.find(groups.name);
    // The samples name the sections too.
    const bool isNamed = own == nullptr && groups.name.endsWith(editedName({}));
    if (!isNamed && (own == nullptr || own->type != Column::Type::Category || groups.name == dataset.sampleColumn))
        groups.name = freeName(dataset.annotations, editedName(groups.label()));
    groups.title.clear();
    return groups;
}

Column shownAsLabel(const Document& document)
{
    const DataEntry& entry = *document.current();
    if (entry.colouring.source == Colouring::Source::Annotation)
        return asLabel(groupsOf(entry.dataset->annotations.columns[entry.colouring.index]), *entry.dataset);
    const Legend& legend = entry.colours.legend;
    Column groups =
        Column::ofCategories({}, entry.colours.codes, columnOf({}, legend.entries, &LegendEntry::name).texts);
    groups.title = legend.title;
    std::ranges::transform(legend.entries, std::back_inserter(groups.colours), &LegendEntry::colour);
    return asLabel(groups, *entry.dataset);
}

void writeLabel(Document& document, const QString& text, Column label, const Column& source)
{
    const std::vector<std::vector<int>> groups = membersOf(source.codes, static_cast<int>(source.categories.size()));
    const Column before = label;
    const bool isPart = std::ranges::count(source.codes, -1) > 0 && groups.size() > 1;
    for (int group = 0; group < std::ssize(groups); ++group) {
        QString name = source.categories[group];
        const QString parent = isPart ? commonestOf(before, groups[group]) : QString();
        if (!parent.isEmpty() && !name.isEmpty() && name.front().isDigit())
            name = parent + (parent.back().isDigit() ? u'.' : u' ') + name;
        if (!label.categories.contains(name))
            insertGroup(label, parent.isEmpty() ? label.categories.size() : label.categories.indexOf(parent), name);
        const auto code = static_cast<int>(label.categories.indexOf(name));
        std::vector<int>& codes = label.codes.edit();
        for (const int member : groups[group])
            codes[member] = code;
    }

    // This drops the groups that have emptied.
    label = rowsOf(label, indices(label.size()));

    auto dataset = std::make_shared<Dataset>(*document.current()->dataset);
    std::vector<Column>& columns = dataset->annotations.columns;
    const auto index = static_cast<int>(std::ranges::find(columns, label.name, &Column::name) - columns.begin());
    columns.resize(std::max<std::size_t>(columns.size(), index + 1));
    columns[index] = std::move(label);
    dataset->arguments.clear(); // The files do not have it.
    document.replaceDataset(text, dataset, Colouring{Colouring::Source::Annotation, index});
}

Column groupWhere(int count, const QString& name, const std::function<bool(int)>& holds)
{
    std::vector<int> codes(count);
    for (int observation = 0; observation < count; ++observation)
        codes[observation] = holds(observation) ? 0 : -1;
    return Column::ofCategories({}, std::move(codes), {name});
}

void assignSelection(Document& document, const QString& name)
{
    const Column label = shownAsLabel(document);
    writeLabel(document, Tr::tr("assign to %1").arg(name), label,
               groupWhere(label.size(), name, std::bind_front(&Selection::contains, &document.current()->selection)));
}

void moveGroup(Document& document, int from, int to)
{
    Column label = shownAsLabel(document);
    Column moved = label;
    moved.categories.move(from, to);
    std::vector<int> places;
    for (int code = 0; code < label.categories.size(); ++code) {
        places.push_back(static_cast<int>(moved.categories.indexOf(label.categories[code])));
        if (!label.colours.empty())
            moved.colours[places.back()] = label.colours[code];
    }
    for (int& code : moved.codes.edit())
        code = code < 0 ? code : places[code];
    writeLabel(document, Tr::tr("move %1").arg(label.categories[from]), moved);
}

void mergeGroups(Document& document, int code, int into)
{
    Column label = shownAsLabel(document);
    std::ranges::replace(label.codes.edit(), code, into);
    writeLabel(document, Tr::tr("merge %1").arg(label.categories[code]), label);
}

} // namespace tissuary
