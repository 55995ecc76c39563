#include "widgets/methods/starfysh/StateFacts.h"

#include "core/data/Tr.h"

#include "core/methods/Analyses.h"
#include "widgets/theme/Controls.h"
#include <QLocale>
#include <QMenu>
#include <QRegularExpression>
#include <cmath>

namespace tissuary {

StateFacts stateFacts(const DataEntry& entry, int part)
{
    StateFacts facts;
    facts.name = entry.piece(&ResultLayout::shares)->table.columns[part].name;
    facts.supported = entry.isSupported(part) || entry.isUnexplained(part);
    facts.found = !entry.isMissing(part);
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
    if (const Column* confused = parts->table.find("confused_with"))
        facts.confusedWith = confused->text(part);
    facts.addedMarkers = genes("added_markers");
    facts.droppedMarkers = genes("dropped_markers");
    facts.topGenes = genes("top_genes");
    facts.givenMarkers = genes("given_markers");
    facts.unmatchedMarkers = genes("unmatched_markers");
    return facts;
}

HubFacts hubFacts(const DataEntry& entry, int code)
{
    HubFacts facts{.lines = {entry.groupClass(code)}, .doubt = {}};
    facts.lines.removeAll(QString());
    if (const Piece* summary = entry.result(&ResultLayout::groups)->find("cluster_summary");
        summary != nullptr && summary->table.has({"flag", "stability", "distinctness"})) {
        facts.lines << Tr::tr("Stability: %1. Distinctness: %2.")
                           .arg(summary->table.column("stability").text(code),
                                summary->table.column("distinctness").text(code));
        facts.doubt =
            QHash<QString, QString>{
                {"doublets", Tr::tr("Most of these cells look like doublets.")},
                {"low quality", Tr::tr("These cells stand out by their low quality.")},
                {"unstable", Tr::tr("This cluster is unstable: a sample of the cells draws it differently.")}}
                .value(summary->table.column("flag").text(code));
    }
    const Piece* hubs = entry.result(&ResultLayout::groups)->find("hub_composition");
    if (hubs == nullptr || code >= hubs->table.rowCount())
        return facts;
    if (hubs->table.has({"stability"}, {"stability"})) {
        const double stability = hubs->table.column("stability").numbers[code];
        facts.lines << Tr::tr("Stability: %L1").arg(stability, 0, 'f', 2);
        if (stability < 0.5)
            facts.doubt = Tr::tr("This hub is unstable: other fits draw it differently.");
    }
    if (const Column* patients = hubs->table.find("patients"))
        facts.lines << Tr::tr("Patients with this hub: %1").arg(patients->text(code));
    else if (const Column* samples = hubs->table.find("samples"))
        facts.lines << Tr::tr("Samples with this hub: %1").arg(samples->text(code));
    return facts;
}

QString fidelityHelp()
{
    return Tr::tr("The correlation, over spots, between a state's share and its markers' share of the counts. "
                  "Near 1, the state is what its name says.");
}

QString StateFacts::doubt() const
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
    const QStringList names = namesIn(fitted, Named::CellState);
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
    if (part >= 0 && entry.isUnexplained(part)) {
        menu.addAction(Tr::tr("Make it a state…"), &document,
                       [&document, part] { makeUnexplainedAState(document, part); });
        return;
    }
    if (part >= 0) {
        offer(menu, Tr::tr("Take as the tumour…"), "tumour", adding("tumour", names[part]));
        offer(menu, Tr::tr("Split into subtypes…"), "split", adding("split", names[part]));
        QMenu* merge = menu.addMenu(Tr::tr("Merge with"));
        for (int other = 0; other < names.size(); ++other) {
            if (other != part && !entry.isUnexplained(other))
                offer(*merge, Tr::tr("%1…").arg(entry.names(Named::CellState)[other]), "merge",
                      adding("merge", names[part] + " + " + names[other]));
        }
    }
    if (fitted.find("cell_proportions") == nullptr) {
        offer(menu, Tr::tr("Add a state that the markers miss…"), "new-states",
              fitted.run.parameters.value("new-states").toInt() + 1);
    }
}

void makeUnexplainedAState(Document& document, int part)
{
    const DataEntry& entry = *document.current();
    RunRecord run = entry.result(&ResultLayout::shares)->run;
    QVariantMap& values = run.parameters;
    if (values.value("mode") == "archetypes" || (!values.contains("markers") && !values.contains("reference"))) {
        values["states"] = entry.names(Named::CellState).size();
    } else {
        const QStringList genes = stateFacts(entry, part).topGenes;
        values["add-state"] = values.value("add-state").toStringList()
                              << QString("%1 = %2").arg(genes.mid(0, 2).join(u'/'), genes.join(", "));
    }
    emit document.rerunRequested(run);
}

void adjustHubs(Document& document)
{
    emit document.adjustmentRequested(document.current()->result(&ResultLayout::groups)->run.command, {"merge-hubs"});
}

} // namespace tissuary
