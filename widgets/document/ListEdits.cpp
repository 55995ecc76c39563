#include "widgets/document/ListEdits.h"

#include "core/data/Tr.h"
#include "widgets/document/NameEdits.h"

namespace tissuary {
namespace {

QStringList listNames(const DataEntry& entry)
{
    QStringList names;
    for (const GeneList& list : entry.geneLists)
        names << list.name;
    return names;
}

QStringList savedNames(const DataEntry& entry)
{
    QStringList names;
    for (const Selection& selection : entry.selections)
        names << selection.label();
    return names;
}

} // namespace

void addGeneLists(Document& document, const DatasetPtr& dataset, const std::vector<GeneSet>& sets)
{
    const DataEntry* entry = document.find(dataset);
    if (entry == nullptr || sets.empty())
        return;
    QStringList names = listNames(*entry);
    const int first = static_cast<int>(names.size());
    std::vector<GeneList> lists;
    for (const GeneSet& set : sets) {
        names << numberedName(set.name.isEmpty() ? Tr::tr("Genes") : set.name, names);
        lists.emplace_back(names.last(), set.genes, entry->dataset->features);
    }
    document.splice(dataset, sets.size() == 1 ? Tr::tr("add %1").arg(names.last()) : Tr::tr("add gene lists"),
                    Change::Lists, &DataEntry::geneLists, first, 0, lists);
    chooseGeneList(document, first);
}

void changeGeneList(Document& document, int index, const GeneSet& set)
{
    const DataEntry& entry = *document.current();
    QStringList others = listNames(entry);
    others.removeAt(index);
    if (const QString name = set.name.simplified(); isFreeName(document, name, others)) {
        document.splice(entry.dataset, Tr::tr("change %1").arg(entry.geneLists[index].name), Change::Lists,
                        &DataEntry::geneLists, index, 1, {GeneList(name, set.genes, entry.dataset->features)});
    }
}

void removeGeneList(Document& document, int index)
{
    const DataEntry& entry = *document.current();
    if (entry.colouring.source == Colouring::Source::Score)
        document.setColouring({});
    document.splice<GeneList>(entry.dataset, Tr::tr("delete %1").arg(entry.geneLists[index].name), Change::Lists,
                              &DataEntry::geneLists, index, 1, {});
}

void chooseGeneList(Document& document, int index)
{
    if (const DataEntry* entry = document.current(); entry != nullptr && entry->currentList != index)
        document.amend(entry->dataset, Change::Lists, [index](DataEntry& amended) { amended.currentList = index; });
}

QStringList genesOf(const GeneList& list, const Features& features)
{
    QStringList genes;
    for (const int feature : list.features)
        genes << features.nameOf(feature);
    return genes + list.missing;
}

void saveSelection(Document& document)
{
    const DataEntry& entry = *document.current();
    if (entry.selection.isEmpty()) {
        emit document.refused(Tr::tr("Nothing is selected. Click a group, or press S and draw a lasso."));
        return;
    }
    const QString& label = entry.selection.label();
    const QString name = numberedName(label.isEmpty() ? Tr::tr("Selection") : label, savedNames(entry));
    document.splice(entry.dataset, Tr::tr("save %1").arg(name), Change::Lists, &DataEntry::selections,
                    static_cast<int>(entry.selections.size()), 0, {entry.selection.named(name)});
}

void renameSelection(Document& document, int index, const QString& newName)
{
    const DataEntry& entry = *document.current();
    const Selection& saved = entry.selections[index];
    const QString name = newName.simplified();
    if (name == saved.label() || !isFreeName(document, name, savedNames(entry)))
        return;
    document.splice(entry.dataset, Tr::tr("rename %1").arg(saved.label()), Change::Lists, &DataEntry::selections, index,
                    1, {saved.named(name)});
}

void removeSelection(Document& document, int index)
{
    const DataEntry& entry = *document.current();
    document.splice<Selection>(entry.dataset, Tr::tr("delete %1").arg(entry.selections[index].label()), Change::Lists,
                               &DataEntry::selections, index, 1, {});
}

void setLimits(Document& document, const QualityLimits& limits)
{
    if (const DataEntry& entry = *document.current(); entry.limits != limits) {
        document.edit(entry.dataset, Tr::tr("change quality limits"), Change::Measures,
                      [held = limits](DataEntry& edited) mutable { std::swap(edited.limits, held); });
    }
}

} // namespace tissuary
