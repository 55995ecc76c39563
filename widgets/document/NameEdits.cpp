#include "widgets/document/NameEdits.h"

#include "core/data/Tr.h"
#include "core/numerics/Statistics.h"

namespace tissuary {
namespace {

void editResult(Document& document, const QString& text, int index, ResultEntry edited)
{
    document.edit(document.current()->dataset, text, Change::Results | Change::ResultColumns,
                  [index, edited = std::move(edited)](DataEntry& entry) mutable {
                      std::swap(entry.results[index], edited);
                      entry.makeCurrent(index);
                  });
}

int resultWith(const Document& document, Named what)
{
    return document.current() != nullptr ? document.current()->resultIndex(DataEntry::roleOf(what)) : -1;
}

} // namespace

bool isFreeName(Document& document, const QString& name, const QStringList& taken)
{
    if (!name.isEmpty() && !taken.contains(name))
        return true;
    emit document.refused(
        Tr::tr("\"%1\" cannot be used as a name. Give one that is not empty and not yet in use.").arg(name));
    return false;
}

QString numberedName(const QString& name, const QStringList& taken)
{
    QString numbered = name;
    for (int number = 2; taken.contains(numbered); ++number)
        numbered = name + u' ' + QString::number(number);
    return numbered;
}

bool rename(Document& document, Named what, int index, const QString& newName)
{
    const int result = resultWith(document, what);
    if (result < 0)
        return false;
    ResultEntry edited = document.current()->results[result];
    const QStringList shownNames = namesIn(*edited.shown, what);
    const QString shownName = shownNames.value(index);
    const QString name = newName.simplified();
    if (name == shownName)
        return true;
    // Parts name columns of the exported tables, beside these.
    const QStringList reserved = what == Named::CellState ? QStringList{"id",    "sample",    "hub",     "spots",
                                                                        "class", "stability", "samples", "patients"}
                                                          : QStringList();
    if (shownName.isEmpty() || !isFreeName(document, name, shownNames + reserved))
        return false;
    (what == Named::CellState ? edited.names.parts : edited.names.groups)[namesIn(*edited.fitted, what).at(index)] =
        name;
    edited.shown = ResultEntry(edited.fitted, edited.names).shown;
    // A name keeps its colour, unless another of this result has that.
    document.suggestColour(name, document.current()->colourOf(what, index));
    const QRgb known = document.labelColours().of(name);
    if (std::ranges::none_of(indices(static_cast<int>(shownNames.size())),
                             [&](int other) { return document.current()->colourOf(what, other) == known; }))
        edited.colours[{what, index}] = known;
    editResult(document, Tr::tr("rename %1").arg(shownName), result, std::move(edited));
    return true;
}

void renameResult(Document& document, int index, const QString& newName)
{
    ResultEntry edited = document.current()->results[index];
    const QString earlier = edited.shown->title;
    edited.names.title = newName.simplified();
    edited.shown = ResultEntry(edited.fitted, edited.names).shown;
    if (edited.shown->title != earlier)
        editResult(document, Tr::tr("rename %1").arg(earlier), index, std::move(edited));
}

void recolour(Document& document, Named what, int index, QRgb colour)
{
    const int result = resultWith(document, what);
    if (result < 0)
        return;
    ResultEntry edited = document.current()->results[result];
    edited.colours[{what, index}] = colour;
    editResult(document, Tr::tr("recolour %1").arg(document.current()->names(what).value(index)), result,
               std::move(edited));
}

bool renameLabel(Document& document, int column, int code, const QString& newName)
{
    const DatasetPtr earlier = document.current()->dataset;
    const Column& labels = earlier->annotations.columns[column];
    const QString name = newName.simplified();
    if (name == labels.categories[code])
        return true;
    if (!isFreeName(document, name, labels.categories))
        return false;
    auto dataset = std::make_shared<Dataset>(*earlier);
    dataset->annotations.columns[column].categories[code] = name;
    if (labels.name == dataset->sampleColumn) {
        for (Section& section : dataset->sections)
            section.name = section.name == labels.categories[code] ? name : section.name;
    }
    document.suggestColour(name, document.labelColours().of(labels, code));
    dataset->arguments.clear(); // The files have the old name.
    document.replaceDataset(Tr::tr("rename %1").arg(labels.categories[code]), dataset);
    return true;
}

} // namespace tissuary
