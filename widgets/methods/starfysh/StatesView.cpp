#include "widgets/methods/starfysh/StatesView.h"

#include "widgets/methods/starfysh/StateFacts.h"
#include "widgets/tables/TableDrawing.h"
#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"

#include "widgets/document/NameEdits.h"
#include "widgets/tables/TableModel.h"
#include <QBoxLayout>
#include <QMenu>
#include <QStandardItemModel>
#include <QTableView>

namespace tissuary {

StatesView::StatesView(Document& document)
    : View(document), m_model(new QStandardItemModel(this)), m_table(makeTableView(m_model))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->addWidget(m_table);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [&document](const QItemSelection& selected) {
                if (!selected.isEmpty())
                    document.setColouring({Colouring::Source::CellState, selected.first().top()});
            });
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_table, &QWidget::customContextMenuRequested, this, [this, &document](const QPoint& px) {
        if (const int part = m_table->indexAt(px).row(); part >= 0) {
            auto* menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            offerRefits(document, part, *menu);
            menu->popup(m_table->viewport()->mapToGlobal(px));
        }
    });
    // Queued, because a new name rebuilds the model that is still sending this.
    connect(m_model, &QStandardItemModel::itemChanged, this, [this](const QStandardItem* item) {
        QTimer::singleShot(0, this, [this, part = item->row(), name = item->text()] {
            if (!rename(this->document(), Named::CellState, part, name))
                refresh(Change::Results | Change::Colours);
        });
    });
}

void StatesView::refresh(Changes changes)
{
    const Piece* shares = entry() != nullptr ? entry()->piece(&ResultLayout::shares) : nullptr;
    setShownResult(entry() != nullptr ? entry()->result(&ResultLayout::shares) : nullptr);
    if (changes.testFlag(Change::Results)) {
        m_model->clear();
        setHeader(tr("Cell states"),
                  shares != nullptr ? tr("double-click to rename, right-click to split or merge") : QString());
        setAdvice(shares != nullptr ? QString() : tr("Deconvolve the spots to list their cell states."));
        if (shares != nullptr)
            fill(*shares);
    }
    if (shares == nullptr || !changes.testAnyFlags(Change::Results | Change::Colours))
        return;
    if (entry()->colouring.source == Colouring::Source::CellState)
        m_table->selectRow(entry()->colouring.index);
    else
        m_table->clearSelection();
}

void StatesView::fill(const Piece& shares)
{
    m_model->setHorizontalHeaderLabels({tr("State"), tr("Share"), tr("Fidelity"), tr("Doubts"), tr("Top genes"),
                                        tr("Markers added"), tr("Markers dropped"), tr("Markers not in the data")});
    m_model->horizontalHeaderItem(2)->setToolTip(plainToolTip(fidelityHelp()));
    const std::vector<double> means = entry()->meanShares([](int) { return true; });
    for (int part = 0; part < shares.table.columnCount(); ++part) {
        const StateFacts facts = stateFacts(*entry(), part);
        QList<QStandardItem*> row;
        for (const QString& text :
             {facts.name, formatShare(means[part]), facts.fidelity, facts.doubt(), facts.topGenes.join(", "),
              facts.addedMarkers.join(", "), facts.droppedMarkers.join(", "), facts.unmatchedMarkers.join(", ")}) {
            row << new QStandardItem(text);
            row.last()->setEditable(row.size() == 1);
            row.last()->setToolTip(plainToolTip(text));
        }

        row[0]->setData(QColor(entry()->colourOf(Named::CellState, part)), Qt::DecorationRole);
        if (!facts.doubt().isEmpty())
            row[3]->setIcon(icon("warning", &Theme::warning));
        m_model->appendRow(row);
    }
    m_table->resizeColumnsToContents();
}

Drawing StatesView::drawing()
{
    return tableDrawing(*m_model, width());
}

std::optional<Table> StatesView::table() const
{
    const Piece* parts = entry()->piece(&ResultLayout::parts);
    return parts != nullptr ? std::optional(parts->table) : std::nullopt;
}

} // namespace tissuary
