#pragma once

#include "app/Session.h"

#include "app/Opener.h"
#include "app/ProjectKeeper.h"
#include "app/SlideWork.h"
#include <QMainWindow>
#include <QPointer>

class QStackedWidget;

namespace tissuary {

class Actions;
class Banner;
class Inspector;
class TissueView;
class ViewCard;
class WelcomePage;
class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    Session& session() { return m_session; }
    Opener& opener() { return m_opener; }
    SlideWork& slides() { return m_slides; }
    ProjectKeeper& keeper() { return m_keeper; }
    Workspaces& workspaces() const { return *m_workspaces; }
    /// The one in front.
    Workspace& workspace() const;
    Inspector& inspector() const { return *m_inspector; }
    Banner& banner() const { return *m_banner; }
    /// The view of tissue that last had the keyboard, or else the first on screen. Null if there is none.
    TissueView* activeTissue() const;
    /// The section that it shows, or else the first. -1 if the current data set has none.
    int activeSection() const;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeWorkPage();
    QLayout* makeTools();
    QLayout* makeTabRow();
    void makeStatusBar();
    void showPage();
    void offerProjects();
    void followFitting();
    QWidget* makeMainButton();

    Document m_document;
    Session m_session;
    Workspaces* m_workspaces;
    ProjectKeeper m_keeper;
    Opener m_opener;
    SlideWork m_slides;
    Inspector* m_inspector;
    Banner* m_banner;
    QStackedWidget* m_pages;
    Actions* m_actions;
    WelcomePage* m_welcome;
    QStringList m_offeredProjects;
    bool m_mayClose = false;
    bool m_fitting = false;
    QPointer<ViewCard> m_lossCard; ///< Opened for a fit, and closed after it.
};

} // namespace tissuary
