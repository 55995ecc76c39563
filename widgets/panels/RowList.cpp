#include "widgets/panels/RowList.h"

#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace tissuary {
namespace {

constexpr int rowRole = Qt::UserRole;

/// A name too long for one line gets two.
void paintName(QPainter& painter, const QRect& rect, const QString& name)
{
    if (painter.fontMetrics().horizontalAdvance(name) <= rect.width()) {
        painter.drawText(rect, Qt::AlignVCenter, name);
        return;
    }
    const QFontMetrics metrics = painter.fontMetrics();
    qsizetype fitting = metrics.elidedText(name, Qt::ElideRight, rect.width()).size();
    if (fitting < name.size() && name.lastIndexOf(u' ', fitting) > fitting / 3)
        fitting = name.lastIndexOf(u' ', fitting);
    const QString rest = metrics.elidedText(name.mid(fitting).trimmed(), Qt::ElideRight, rect.width());
    painter.drawText(rect, Qt::AlignVCenter, rest.isEmpty() ? name : name.left(fitting) + u'\n' + rest);
}

class RowDelegate final : public QStyledItemDelegate {
public:
    explicit RowDelegate(RowList* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {60, rowHeightPx};
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const override
    {
        emit m_list->rowRenamed(index.row(), qobject_cast<QLineEdit*>(editor)->text());
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Row row = index.data(rowRole).value<Row>();
        const Theme& theme = Theme::current();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        const bool keyboard = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        if (row.chosen || keyboard || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setBrush(row.chosen ? theme.selected : theme.hover);
            painter->drawRoundedRect(option.rect, 6, 6);
        }
        QRect rest = option.rect.adjusted(row.nested ? 3 * gapPx : gapPx, 0, -gapPx, 0);
        if (row.locked) {
            m_lock.paint(painter, QRect(rest.right() - 13, rest.center().y() - 6, 14, 14));
            rest.setRight(rest.right() - 17);
        }
        if (row.swatch.isValid()) {
            painter->setBrush(row.swatch);
            painter->drawRoundedRect(QRect(rest.left(), rest.center().y() - 5, 12, 12), 3, 3);
            rest.setLeft(rest.left() + 20);
        }
        if (!row.figure.isEmpty()) {
            painter->setPen(theme.muted);
            painter->drawText(rest, Qt::AlignRight | Qt::AlignVCenter, row.figure);
            rest.setRight(rest.right() - option.fontMetrics.horizontalAdvance(row.figure) - 6);
        }
        if (!row.warning.isEmpty()) {
            m_warning.paint(painter, QRect(rest.right() - 16, rest.center().y() - 7, 16, 16));
            rest.setRight(rest.right() - 20);
        }
        painter->setPen(theme.text);
        if (m_list->isCrowded())
            painter->setFont(interfaceFont(11));
        paintName(*painter, rest, index.data().toString());
        painter->restore();
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        auto* field = qobject_cast<QLineEdit*>(editor);
        if (!field->isModified())
            field->setText(index.data(rowRole).value<Row>().text);
    }

private:
    RowList* m_list;
    QIcon m_warning = icon("warning", &Theme::warning);
    QIcon m_lock = icon("lock");
};

} // namespace

RowList::RowList() : m_model(new QStandardItemModel(0, 1, this))
{
    setProperty("role", "rows");
    setModel(m_model);
    setItemDelegate(new RowDelegate(this));
    setSelectionMode(NoSelection);
    setUniformItemSizes(true);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    connect(this, &QAbstractItemView::entered, this,
            [this](const QModelIndex& index) { emit rowHovered(index.row()); });
}

void RowList::setRows(const std::vector<Row>& rows)
{
    m_model->setRowCount(static_cast<int>(rows.size()));
    m_widestPx = 0;
    for (int i = 0; i < std::ssize(rows); ++i) {
        const Row& row = rows[i];
        if (m_model->item(i) == nullptr)
            m_model->setItem(i, new QStandardItem);
        QStandardItem* item = m_model->item(i);
        QStringList tip{row.text, row.toolTip, row.warning};
        tip.removeAll(QString());
        item->setText(row.tag.isEmpty() ? row.text : tr("%1 · %2").arg(row.tag, row.text));
        item->setToolTip(plainToolTip(tip.join(u'\n')));
        item->setEditable(row.editable);
        m_widestPx = std::max(
            m_widestPx, fontMetrics().horizontalAdvance(item->text() + row.figure) + ((row.nested ? 5 : 3) * gapPx) +
                            (20 * (int{row.swatch.isValid()} + int{row.locked} + int{!row.warning.isEmpty()})));
        item->setData(QVariant::fromValue(row), rowRole);
    }
    setVisible(!rows.empty());
    viewport()->update();
    updateGeometry();
}

QSize RowList::sizeHint() const
{
    return {100, std::min(m_model->rowCount(), m_mostRows.value_or(1000)) * rowHeightPx};
}

QSize RowList::minimumSizeHint() const
{
    return {60, std::min(m_model->rowCount(), m_mostRows.value_or(3)) * rowHeightPx};
}

void RowList::mousePressEvent(QMouseEvent* event)
{
    QListView::mousePressEvent(event);
    const int row = event->button() == Qt::LeftButton ? indexAt(event->pos()).row() : -1;
    m_held = m_movable ? row : -1;
    if (row >= 0 && !m_movable)
        emit rowChosen(row, event->modifiers());
}

void RowList::mouseMoveEvent(QMouseEvent* event)
{
    QListView::mouseMoveEvent(event);
    if (m_held >= 0 && indexAt(event->pos()).row() != m_held)
        viewport()->setCursor(Qt::ClosedHandCursor);
}

void RowList::mouseReleaseEvent(QMouseEvent* event)
{
    QListView::mouseReleaseEvent(event);
    viewport()->unsetCursor();
    const int held = std::exchange(m_held, -1);
    const int row = indexAt(event->pos()).row();
    if (held >= 0 && row == held)
        emit rowChosen(row, event->modifiers());
    else if (held >= 0 && row >= 0)
        emit rowMoved(held, row);
}

void RowList::keyPressEvent(QKeyEvent* event)
{
    const int before = currentIndex().row();
    const bool choosing = state() != EditingState && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
                                                      event->key() == Qt::Key_Space);
    if (!choosing)
        QListView::keyPressEvent(event);
    if (currentIndex().isValid() && (choosing || (m_choosesAsItMoves && currentIndex().row() != before)))
        emit rowChosen(currentIndex().row(), event->modifiers());
}

void RowList::contextMenuEvent(QContextMenuEvent* event)
{
    const QPersistentModelIndex index =
        event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (!index.isValid())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (index.flags().testFlag(Qt::ItemIsEditable))
        menu->addAction(tr("Rename"), this, [this, index] { edit(index); });
    emit menuRequested(index.row(), *menu);
    if (menu->isEmpty())
        delete menu;
    else
        menu->popup(event->globalPos());
}

void RowList::leaveEvent(QEvent* event)
{
    QListView::leaveEvent(event);
    emit rowHovered(-1);
}

} // namespace tissuary
