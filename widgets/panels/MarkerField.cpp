#include "widgets/panels/MarkerField.h"

#include "widgets/methods/starfysh/StateFacts.h"

namespace tissuary {

MarkerField::MarkerField(Document& document) : m_document(document)
{
    setObjectName("stateMarkers");
    setAccessibleName(tr("Markers"));
    setPlaceholderText(tr("Markers"));
    setToolTip(tr("The markers of this state. Edit them and press Enter, and the tissue follows."));
    connect(this, &QLineEdit::returnPressed, this, [this] {
        if (isModified() && !text().trimmed().isEmpty())
            emit m_document.markersEdited(m_document.current()->colouring.index, text());
        setModified(false);
    });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Colours))
            refresh();
    });
    refresh();
}

void MarkerField::refresh()
{
    const DataEntry* entry = m_document.current();
    const bool ofState =
        entry != nullptr && entry->colouring.source == Colouring::Source::CellState && entry->colours.legend.scale;
    const StateFacts facts = ofState ? stateFacts(*entry, entry->colouring.index) : StateFacts();
    const QString given =
        facts.givenMarkers.isEmpty() ? QString() : (facts.givenMarkers + facts.unmatchedMarkers).join(", ");
    setVisible(!given.isEmpty());
    // What is being typed, or fitted, stays.
    if (std::exchange(m_given, given) != given || !(isModified() || (ofState && entry->draftShares))) {
        setText(given);
        setCursorPosition(0);
    }
}

} // namespace tissuary
