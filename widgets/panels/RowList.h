#pragma once

#include <QIcon>
#include <QListView>
#include <optional>

class QMenu;
class QStandardItemModel;

namespace tissuary {

struct Row {
    QString text;
    QString figure{}; ///< Shown at the right, muted.
    QColor swatch{};
    QString warning{}; ///< Marks the row, and is added to its tool tip.
    bool chosen = false;
    bool editable = false;
    QString toolTip{};
    QString tag{}; ///< Shown before the text, and not edited with it.
    bool locked = false;
    bool nested = false; ///< It belongs to the last row before it that is not.
};

/// A quiet list whose rows mirror the document: it reports clicks and keys, and its owner says what is chosen.
class RowList : public QListView {
    Q_OBJECT

public:
    RowList();

    void setRows(const std::vector<Row>& rows);
    /// More than this scroll, and fewer never do.
    void setMostRows(int most) { m_mostRows = most; }
    /// Whether the arrow keys choose the row that they reach, as they do at first, or leave that to Enter.
    void setChoosesAsItMoves(bool chooses) { m_choosesAsItMoves = chooses; }

    /// Whether rows can be dragged. A click then counts when the button comes up.
    void setMovable(bool movable) { m_movable = movable; }

    /// Whether all names are written small, as some need two lines.
    bool isCrowded() const { return m_widestPx > viewport()->width(); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void rowChosen(int row, Qt::KeyboardModifiers modifiers);
    void rowRenamed(int row, const QString& name);
    void rowMoved(int from, int to);
    void menuRequested(int row, QMenu& menu);
    /// -1 as the pointer leaves.
    void rowHovered(int row);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QStandardItemModel* m_model;
    std::optional<int> m_mostRows;
    bool m_choosesAsItMoves = true;
    bool m_movable = false;
    int m_held = -1;
    int m_widestPx = 0;
};

} // namespace tissuary
