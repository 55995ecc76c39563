#pragma once

#include "widgets/workspace/Panels.h"

#include <QFrame>

class QMenu;
class QToolButton;

namespace tissuary {

class ControlBar;

/// A view with its header: title, export, maximise, and a menu to change, split or close it.
class ViewCard : public QFrame {
    Q_OBJECT

public:
    /// `state` is {"view": kind}, with anything else that `state()` gave. The kind "place" is the tissue while the
    /// data have one, or else their map, or else a plot of one number against another.
    ViewCard(Document& document, const QJsonObject& state);

    const QString& kind() const { return m_panels->kind().id; }
    /// If it is split, the first panel.
    View* view() const { return m_panels->views().first(); }
    const Panels& panels() const { return *m_panels; }
    void setKind(const QString& kind, const QJsonObject& settings = {});
    void setMaximised(bool maximised);
    /// Marks it as the one that commands act on.
    void setActive(bool active);
    void setSetting(const QString& key, const QString& value);

    QJsonObject state() const;

signals:
    void exportRequested(bool toFigure);
    void maximiseRequested();
    void splitRequested(Qt::Orientation orientation);
    void closeRequested();
    void stateChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void fillMenu(QMenu& menu);
    void offerSplits(QMenu& menu);
    QString placeKind() const;
    void updateHeader();

    Document& m_document;
    ControlBar* m_controls;
    Panels* m_panels = nullptr;
    bool m_followsData = false;
    bool m_active = false;
    QToolButton* m_export;
    QToolButton* m_maximise;
};

} // namespace tissuary
