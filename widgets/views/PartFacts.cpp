#include "widgets/views/PartFacts.h"

#include "core/data/Tr.h"

#include "widgets/theme/Controls.h"
#include <QLocale>
#include <QMenu>
#include <QRegularExpression>
#include <cmath>

namespace tissuary {

PartFacts partFacts(const DataEntry& entry, int part)
{
    PartFacts facts;
    facts.name = entry.piece(&ResultLayout::shares)->table.columns[part].name;
    facts.supported = entry.isSupported(part);
    const Piece* parts = entry.piece(&ResultLayout::parts);
    if (parts == nullptr)
        return facts;
    if (const Column* fidelity = parts->table.find("fidelity");
        fidelity != nullptr && !std::isnan(fidelity->numbers[part]))
        facts.fidelity = QLocale().toString(fidelity->numbers[part], 'f', 2);
    const auto genes = [&](const QString& name) {
        const Column* column = parts->table.find(name);
        return column != nullptr ? column->text(part).split(QRegularExpression("[;,] *"), Qt::SkipEmptyParts)
                                 : QStringList();
    };
    if (const Column* found = parts->table.find("found"))
        facts.found = found->text(part) != "false";
    if (const Column* confused = parts->table.find("confused_with"))
        facts.confusedWith = confused->text(part);
    facts.addedMarkers = genes("added_markers");
    facts.droppedMarkers = genes("dropped_markers");
    facts.topGenes = genes("top_genes");
    facts.unmatchedMarkers = genes("unmatched_markers");
    return facts;
}

QString fidelityHelp()
{
    return Tr::tr("The correlation, over spots, between a state's share and its markers' share of the counts. "
                  "Near 1, the state is what its name says.");
}

QString PartFacts::doubt() const
{
    if (!found)
        return Tr::tr("This state was not found here.");
    if (!supported)
        return Tr::tr("The data do not support this state.");
    return confusedWith.isEmpty() ? QString() : Tr::tr("It cannot be told apart from %1.").arg(confusedWith);
}

void offerRefits(Document& document, int part, QMenu& menu)
{
    const DataEntry& entry = *document.current();
    const Result& fitted = *entry.results[entry.resultIndex(&ResultLayout::shares)].fitted;
    const QStringList names = namesIn(fitted, Named::Part);
    const auto offer = [&](QMenu& into, const QString& text, const QString& parameter, const QVariant& value) {
        RunRecord run = fitted.run;
        run.parameters[parameter] = value;
        into.addAction(plainMenuText(text), &document, [&document, run] { emit document.rerunRequested(run); });
    };
    const auto adding = [&](const QString& parameter, const QString& item) {
        const QString earlier = fitted.run.parameters.value(parameter).toString();
        return earlier.isEmpty() ? item : earlier + "; " + item;
    };
    menu.addSeparator();
    if (part >= 0) {
        offer(menu, Tr::tr("Split into subtypes…"), "split", adding("split", names[part]));
        QMenu* merge = menu.addMenu(Tr::tr("Merge with"));
        for (int other = 0; other < names.size(); ++other) {
            if (other != part)
                offer(*merge, Tr::tr("%1…").arg(entry.names(Named::Part)[other]), "merge",
                      adding("merge", names[part] + " + " + names[other]));
        }
    }
    offer(menu, Tr::tr("Add a state that the markers miss…"), "new-states",
          fitted.run.parameters.value("new-states").toInt() + 1);
}

void offerClusterEdits(Document& document, int code, QMenu& menu)
{
    const DataEntry& entry = *document.current();
    const Result& fitted = *entry.results[entry.resultIndex(&ResultLayout::groups)].fitted;
    const QStringList names = namesIn(fitted, Named::Group);
    const auto offer = [&](QMenu& into, const QString& text, const QString& undoText, const QString& edit) {
        into.addAction(
            plainMenuText(text), &document,
            [&document, revision = Revision::adding(fitted.run.command, undoText.arg(entry.groupLabel(code)), "edit",
                                                    edit)] { emit document.revisionRequested(revision); });
    };
    menu.addSeparator();
    offer(menu,
          fitted.run.command == "signatures" ? Tr::tr("Split into its clusters")
                                             : Tr::tr("Split into smaller clusters"),
          Tr::tr("split %1"), "split=" + names[code]);
    QMenu* merge = menu.addMenu(Tr::tr("Merge into"));
    for (int other = 0; other < names.size(); ++other) {
        if (other != code)
            offer(*merge, entry.groupLabel(other), Tr::tr("merge %1"), "merge=" + names[other] + u'+' + names[code]);
    }
    menu.addAction(Tr::tr("Cluster all again…"), &document, [&document, run = fitted.run] {
        RunRecord fresh = run;
        fresh.parameters.remove("edit");
        emit document.rerunRequested(fresh);
    });
}

} // namespace tissuary
