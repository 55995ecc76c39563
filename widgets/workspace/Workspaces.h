#pragma once

#include "widgets/workspace/Workspace.h"
#include <QStackedWidget>

class QTabBar;

namespace tissuary {

/// A workspace for each job, behind tabs that appear when there are data for them.
class Workspaces : public QStackedWidget {
    Q_OBJECT

public:
    explicit Workspaces(Document& document);

    /// For the caller to place.
    QTabBar* tabs() const { return m_tabs; }
    Workspace& current() const;
    /// Brings the workspace with that id to the front.
    Workspace& open(const QString& id);
    /// Brings to the front the one that shows a result which has just arrived.
    void openFor(const Result& result);

    QJsonObject state() const;
    /// Workspaces that it does not mention get their usual layout.
    void setState(const QJsonObject& state);

signals:
    void exportRequested(tissuary::ViewCard* card, bool toFigure);
    void stateChanged();

private:
    Workspace& at(int index) const;
    void offerTabs();

    Document& m_document;
    QTabBar* m_tabs;
};

} // namespace tissuary
