#pragma once

#include "widgets/panels/RowList.h"
#include <QWidget>

namespace tissuary {

/// What the window shows while nothing is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    /// Each action becomes a button. The first is the main one.
    WelcomePage(const QList<QAction*>& actions, const QList<QAction*>& examples);

    void setProjects(const std::vector<Row>& projects);

signals:
    void projectChosen(int row);

private:
    QWidget* m_recent;
    RowList* m_projects;
};

} // namespace tissuary
