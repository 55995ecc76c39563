#pragma once

#include "widgets/views/View.h"

#include <QFrame>

class QToolButton;

namespace tissuary {

/// A view with its header: title, export, maximise, and a menu to change, split or close it.
class ViewCard : public QFrame {
    Q_OBJECT

public:
    ViewCard(Document& document, const QString& kind);

    const QString& kind() const { return m_kind; }
    View* view() const { return m_view; }
    void setKind(const QString& kind);
    void setMaximised(bool maximised);

signals:
    void exportRequested();
    void maximiseRequested();
    void splitRequested(Qt::Orientation orientation);
    void closeRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void addMenu(QToolButton* button);
    void updateHeader();

    Document& m_document;
    QString m_kind;
    View* m_view = nullptr;
    QToolButton* m_export;
    QToolButton* m_maximise;
};

} // namespace tissuary
