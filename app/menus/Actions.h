#pragma once

#include "app/MainWindow.h"
#include <QAction>
#include <QMenu>

namespace tissuary {

/// The window's commands. Each has a stable id, and is enabled and checked as the document says.
class Actions : public QObject {
    Q_OBJECT

public:
    enum class Needs : std::uint8_t { Nothing, Data, Rows, Values, Tissue, Region, Result };

    /// Fills the window's menu bar.
    explicit Actions(MainWindow& window);

    MainWindow& window() const { return m_window; }
    Document& document() const { return m_window.document(); }
    QAction* action(const QString& id) const;

    QAction* add(QMenu* menu, const QString& id, const QString& text, const QKeySequence& keys, Needs needs,
                 const std::function<void()>& trigger);
    /// A command that bears a tick while `ticked` holds.
    QAction* addTicked(QMenu* menu, const QString& id, const QString& text, const QKeySequence& keys, Needs needs,
                       const std::function<bool()>& ticked, const std::function<void()>& trigger);
    QAction* addSwitch(QMenu* menu, const QString& id, const QString& text, const QKeySequence& keys,
                       bool Appearance::* setting);
    QAction* addTool(QMenu* menu, const QString& name, const QString& text, const QKeySequence& keys, Needs needs,
                     Tool tool);
    /// Calls `update` now, and after each change to the document.
    void follow(const std::function<void()>& update);

private:
    bool has(Needs needs) const;

    MainWindow& m_window;
};

void addFileMenu(Actions& actions, QMenu* menu);
void addEditMenu(Actions& actions, QMenu* menu);
void addSelectMenu(Actions& actions, QMenu* menu);
void addRegionMenu(Actions& actions, QMenu* menu);
void addScanCommands(Actions& actions, QMenu* menu);
void addAnalyseMenu(Actions& actions, QMenu* menu);
void addViewMenu(Actions& actions, QMenu* menu);
void addFigureMenu(Actions& actions, QMenu* menu);
void addHelpMenu(Actions& actions, QMenu* menu);

} // namespace tissuary
