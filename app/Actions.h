#pragma once

#include "core/methods/Run.h"
#include "widgets/document/Document.h"

#include <QAction>

namespace tissuary {

class MainWindow;
class View;

/// The window's menus. Each action has a stable id, and is enabled and checked as the document says.
class Actions : public QObject {
    Q_OBJECT

public:
    explicit Actions(MainWindow& window);

    QAction* action(const QString& id) const;

private:
    enum class Needs : std::uint8_t { Nothing, Data, Result };

    QAction* add(QMenu* menu, const QString& id, const QString& text, const QKeySequence& keys, Needs needs,
                 const std::function<void()>& trigger);
    void addSwitch(QMenu* menu, const QString& id, const QString& text, const QKeySequence& keys,
                   bool Appearance::* setting);
    /// Calls `update` now, and after each change to the document.
    void follow(const std::function<void()>& update);

    void addFileMenu(QMenu* menu);
    void addEditMenu(QMenu* menu);
    void addSelectMenu(QMenu* menu);
    void addAnalyseMenu(QMenu* menu);
    void addViewMenu(QMenu* menu);
    void addHelpMenu(QMenu* menu);

    void askToRun(const Analysis& analysis);
    void askToExport(View* view);
    void askToExportTables();

    MainWindow& m_window;
    Document& m_document;
    std::map<QString, RunRequest> m_lastRequests;
};

} // namespace tissuary
