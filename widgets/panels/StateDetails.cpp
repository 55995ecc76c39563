#include "widgets/panels/StateDetails.h"

#include "widgets/methods/starfysh/StateFacts.h"
#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"

namespace tissuary {

StateDetails::StateDetails(Document& document) : m_document(document)
{
    setProperty("role", "hint");
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setMinimumWidth(1);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    connect(this, &QLabel::linkActivated, this,
            [this](const QString& feature) { m_document.setColouring({Colouring::Source::Gene, feature.toInt()}); });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Colours))
            refresh();
    });
    refresh();
}

void StateDetails::refresh()
{
    const DataEntry* entry = m_document.current();
    const bool shown =
        entry != nullptr && entry->colouring.source == Colouring::Source::CellState && entry->colours.legend.scale;
    setVisible(shown);
    if (!shown)
        return;
    const StateFacts facts = stateFacts(*entry, entry->colouring.index);
    QStringList lines;
    if (!facts.doubt().isEmpty())
        lines << QString("<span style='color:%1'>%2</span>")
                     .arg(Theme::current().warning.name(), facts.doubt().toHtmlEscaped());
    if (entry->isUnexplained(entry->colouring.index))
        lines << tr("The RNA that no listed state explains.");
    if (!facts.fidelity.isEmpty())
        lines << tr("Fidelity to its markers: %1").arg(facts.fidelity);
    QStringList links;
    for (const QString& gene : facts.topGenes.mid(0, 8)) {
        if (const auto feature = entry->dataset->features.find(gene))
            links << QString("<a style='text-decoration:none' href='%1'>%2</a>")
                         .arg(QString::number(*feature), gene.toHtmlEscaped());
    }
    if (!links.isEmpty())
        lines << tr("Top genes: %1").arg(links.join(", "));
    // Only one mode fits again with the refined markers.
    const bool refined = entry->result(&ResultLayout::shares)->run.parameters["mode"] == "both";
    for (const auto& [text, genes] :
         {std::pair(refined ? tr("Markers added: %1") : tr("Would mark it too: %1"), facts.addedMarkers),
          {refined ? tr("Markers dropped: %1") : tr("Mark it poorly here: %1"), facts.droppedMarkers},
          {tr("Markers not in the data: %1"), facts.unmatchedMarkers}}) {
        constexpr int most = 5;
        if (!genes.isEmpty())
            lines << text.arg(genes.mid(0, most).join(", ").toHtmlEscaped() +
                              (genes.size() > most ? tr(", …") : QString()));
    }
    setText(lines.join("<br>"));
    setToolTip(facts.fidelity.isEmpty() ? QString() : plainToolTip(fidelityHelp()));
}

} // namespace tissuary
