#pragma once

#include <QWidget>

namespace tissuary {

/// What the window shows while nothing is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    /// Each action becomes a button. The first is the main one.
    explicit WelcomePage(const QList<QAction*>& actions);
};

} // namespace tissuary
