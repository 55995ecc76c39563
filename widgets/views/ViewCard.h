#pragma once

#include "widgets/views/View.h"

#include <QFrame>

class QMenu;
class QToolButton;

namespace tissuary {

class ControlBar;

/// A view with its header: title, export, maximise, and a menu to change, split or close it.
class ViewCard : public QFrame {
    Q_OBJECT

public:
    /// `state` is {"view": kind}, with anything else that `state()` gave.
    ViewCard(Document& document, const QJsonObject& state);

    const QString& kind() const { return m_kind; }
    View* view() const { return m_view; }
    void setKind(const QString& kind);
    void setMaximised(bool maximised);
    void setSetting(const QString& key, const QString& value);

    QJsonObject state() const;
    /// The view with its legend, for export.
    Drawing drawing() const;

signals:
    void exportRequested();
    void maximiseRequested();
    void splitRequested(Qt::Orientation orientation);
    void closeRequested();
    void stateChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void fillMenu(QMenu& menu);
    void updateHeader();

    Document& m_document;
    QString m_kind;
    QJsonObject m_settings;
    ControlBar* m_controls;
    View* m_view = nullptr;
    QToolButton* m_export;
    QToolButton* m_maximise;
};

} // namespace tissuary
