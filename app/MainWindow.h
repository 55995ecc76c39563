#pragma once

#include "app/Session.h"

#include <QMainWindow>
#include <QPointer>

class QStackedWidget;

namespace tissuary {

class Actions;
class Banner;
class Inspector;
class ViewCard;
class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    Session& session() { return m_session; }
    Workspace& workspace() const { return *m_workspace; }
    Inspector& inspector() const { return *m_inspector; }
    Banner& banner() const { return *m_banner; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeWorkPage();
    QLayout* makeToolRow();
    void makeStatusBar();
    void showPage();
    void followFitting();

    Document m_document;
    Session m_session;
    Workspace* m_workspace;
    Inspector* m_inspector;
    Banner* m_banner;
    QStackedWidget* m_pages;
    Actions* m_actions;
    QPointer<ViewCard> m_lossCard; ///< Opened for a fit, and closed after it.
};

} // namespace tissuary
