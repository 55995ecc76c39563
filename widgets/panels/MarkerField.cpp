#include "widgets/panels/MarkerField.h"

#include "widgets/methods/starfysh/StateFacts.h"
#include "widgets/theme/Controls.h"

#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace tissuary {

MarkerField::MarkerField(Document& document) : m_document(document), m_genes(new QPlainTextEdit)
{
    m_genes->setObjectName("stateMarkers");
    m_genes->setAccessibleName(tr("Markers"));
    m_genes->setTabChangesFocus(true);
    m_genes->setFixedHeight(64);
    m_genes->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(
        makeParagraph(tr("Its markers. Edit them and press Enter to fit all states and hubs again."), "hint"));
    layout->addWidget(m_genes);
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Colours))
            refresh();
    });
    refresh();
}

bool MarkerField::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    if (m_genes->document()->isModified() && !m_genes->toPlainText().trimmed().isEmpty())
        emit m_document.markersEdited(m_document.current()->colouring.index, m_genes->toPlainText());
    m_genes->document()->setModified(false);
    return true;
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
    if (std::exchange(m_given, given) != given ||
        !(m_genes->document()->isModified() || (ofState && entry->draftShares)))
        m_genes->setPlainText(given);
}

} // namespace tissuary
