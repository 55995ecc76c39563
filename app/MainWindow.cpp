#include "app/MainWindow.h"

#include "app/menus/Actions.h"
#include "core/methods/Analyses.h"
#include "widgets/panels/Banner.h"
#include "widgets/panels/Inspector.h"
#include "widgets/panels/JobBar.h"
#include "widgets/panels/WelcomePage.h"
#include "widgets/panels/sidebar/Sidebar.h"
#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"
#include "widgets/workspace/Workspaces.h"

#include "app/ProjectPlaces.h"
#include "core/io/source/RawPaths.h"
#include "widgets/canvas/TissueView.h"
#include "widgets/document/guidance/AnalysisChoices.h"
#include "widgets/document/guidance/Guidance.h"
#include <QBoxLayout>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QToolButton>

namespace tissuary {
namespace {

QStringList localPaths(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << reachablePath(
                QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()).toStdString());
    }
    return paths;
}

} // namespace

MainWindow::MainWindow()
    : m_session(m_document), m_workspaces(new Workspaces(m_document)), m_keeper(m_document, *m_workspaces, *this),
      m_opener(*this), m_slides(m_document, m_session, *this), m_inspector(new Inspector(m_document)),
      m_banner(new Banner), m_pages(new QStackedWidget), m_actions(new Actions(*this)),
      m_welcome(new WelcomePage({m_actions->action("openFolder"), m_actions->action("openFiles")},
                                m_actions->findChildren<QAction*>(QRegularExpression("Example$"))))
{
    setWindowIcon(icon("tissuary"));
    setAcceptDrops(true);
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(makeWorkPage());
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins(gapPx, 6, gapPx, gapPx);
    layout->addWidget(m_banner);
    layout->addWidget(m_pages, 1);
    setCentralWidget(centre);
    makeStatusBar();

    connect(&m_session, &Session::failure, m_banner, &Banner::report);
    connect(&m_keeper, &ProjectKeeper::failure, m_banner, &Banner::report);
    connect(&m_keeper, &ProjectKeeper::remark, &m_session, &Session::remark);
    connect(&m_keeper, &ProjectKeeper::projectChanged, this, &MainWindow::showPage);
    connect(&m_document.jobs(), &Jobs::ended, this, &MainWindow::offerProjects);
    connect(m_welcome, &WelcomePage::projectChosen, this, [this](int row) { m_keeper.open(m_offeredProjects[row]); });
    connect(&m_document.jobs(), &Jobs::changed, this, &MainWindow::followFitting);
    connect(&m_keeper, &ProjectKeeper::opened, &m_slides, &SlideWork::reopenScans);
    connect(
        &m_session, &Session::finished, this,
        [this](const ResultPtr& result) { // In a step of its own, so that the window is not held up by both at once.
            QTimer::singleShot(5, this, [this, result] {
                if (const DataEntry* entry = m_document.current();
                    entry != nullptr && entry->result() && entry->results[entry->resultIndex()].fitted == result)
                    m_workspaces->openFor(*result);
            });
        });
    connect(&m_document, &Document::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Data))
            showPage();
    });
    showPage();
    if (std::ranges::any_of(knownProjects(), &KnownProject::unnamed))
        emit m_session.remark(tr("Unsaved work has been recovered. It is listed under File > Recent projects."));
    // The frame and title bar come on top of this.
    resize(QSize(1500, 900).boundedTo(screen()->availableSize() - QSize(16, 48)));
}

MainWindow::~MainWindow()
{
    // These refer to the document, which as a member would go before them.
    m_document.jobs().cancelAll();
    delete m_actions;
    for (const QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        delete child;
}

QLayout* MainWindow::makeTools()
{
    auto* column = new QVBoxLayout;
    column->setSpacing(1);
    for (const QString& id :
         QStringList{"moveTool", "lassoTool", "rectangleTool", "ellipseTool", "polygonTool", "freehandTool",
                     "brushTool", "wandTool", "rulerTool", "countTool", "alignTool", "pathTool", "fit"}) {
        QToolButton* button = makeIconButton({}, {});
        button->setDefaultAction(m_actions->action(id));
        button->setIconSize({20, 20});
        column->addWidget(button);
        m_actions->follow(
            [this, button] { button->setHidden(!button->isEnabled() && m_document.current() != nullptr); });
    }
    column->addStretch();
    return column;
}

QLayout* MainWindow::makeTabRow()
{
    auto* row = new QHBoxLayout;
    row->addWidget(m_workspaces->tabs());
    row->addStretch();
    QPushButton* figures = makeButton(tr("Figures"), "link");
    connect(figures, &QPushButton::clicked, m_actions->action("figures"), &QAction::trigger);

    row->addWidget(figures);
    row->addWidget(makeMainButton());
    return row;
}

QWidget* MainWindow::makeMainButton()
{
    // The command that the current data most likely call for, and its label.
    const auto command = [this] {
        const Analysis& analysis =
            m_session.exampleAnalysis() != nullptr ? *m_session.exampleAnalysis() : dueAnalysis(m_document);
        return std::pair(m_actions->action(analysis.command), analysis.title);
    };
    QPushButton* start = makeButton({}, "primary");
    start->setObjectName("mainAnalysis");
    start->setMinimumWidth(140);
    connect(start, &QPushButton::clicked, this, [command] { command().first->trigger(); });
    m_actions->follow([start, command] {
        start->setText(tr("%1…").arg(command().second));
        start->setEnabled(command().first->isEnabled());
    });
    return start;
}

TissueView* MainWindow::activeTissue() const
{
    QList<TissueView*> views =
        workspace().activeCard()->findChildren<TissueView*>() + workspace().findChildren<TissueView*>();
    views.removeIf([](const TissueView* view) { return !view->isVisible() || view->section() < 0; });
    const auto focused = std::ranges::find(views, focusWidget());
    return focused != views.end() ? *focused : views.value(0);
}

int MainWindow::activeSection() const
{
    const DataEntry* entry = m_document.current();
    if (entry == nullptr || entry->dataset->sections.empty())
        return -1;
    const TissueView* view = activeTissue();
    return view != nullptr ? std::min(view->section(), static_cast<int>(entry->dataset->sections.size()) - 1) : 0;
}

QWidget* MainWindow::makeWorkPage()
{
    auto* middle = new QVBoxLayout;
    middle->setSpacing(6);
    middle->addLayout(makeTabRow());
    auto* views = new QHBoxLayout;
    views->setSpacing(2);
    views->addLayout(makeTools());
    views->addWidget(m_workspaces, 1);
    middle->addLayout(views, 1);
    auto* sidebar = new Sidebar(
        m_document, [this](const QString& id) { m_actions->action(id)->trigger(); },
        [this](const QString& kind) {
            if (kind.isEmpty())
                m_workspaces->openFor(*m_document.current()->result());
            else
                workspace().reveal(kind);
        });
    auto* page = new QWidget;
    auto* layout = new QHBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(gapPx);
    layout->addWidget(sidebar);
    layout->addLayout(middle, 1);
    layout->addWidget(m_inspector);
    // A slide by itself has nothing to colour or select.
    m_actions->follow([this] {
        m_inspector->setHidden(m_document.current() != nullptr && !m_document.current()->hasValues() &&
                               m_document.current()->dataset->positionCount() == 0);
    });
    return page;
}

void MainWindow::makeStatusBar()
{
    QLabel* remark = makeLabel({}, "muted");
    remark->setContentsMargins(gapPx, 0, gapPx, 0);
    remark->setMinimumWidth(1);
    auto* expiry = new QTimer(remark);
    expiry->setSingleShot(true);
    expiry->callOnTimeout(remark, &QLabel::clear);
    connect(&m_session, &Session::remark, remark, [remark, expiry](const QString& text) {
        remark->setText(text);
        expiry->start(std::chrono::seconds(10));
    });
    statusBar()->setSizeGripEnabled(false);
    auto* jobBar = new JobBar(m_document.jobs());
    connect(&m_session, &Session::stoppable, jobBar, &JobBar::offerStop);
    statusBar()->addPermanentWidget(jobBar);
    statusBar()->addPermanentWidget(new QWidget, 1);
    statusBar()->addPermanentWidget(remark);
}

void MainWindow::showPage()
{
    const DataEntry* entry = m_document.current();
    const int page = entry != nullptr || m_document.opening() ? 1 : 0;
    if (page != m_pages->currentIndex()) {
        m_pages->setCurrentIndex(page);
        workspace().activeCard()->view()->setFocus();
    }
    const QString data = entry != nullptr ? entry->dataset->name : QString();
    const QString name = m_keeper.path().isEmpty() ? data : projectName(m_keeper.path());
    setWindowTitle(name.isEmpty() ? tr("Tissuary") : tr("%1 – Tissuary").arg(name));
    offerProjects();
}

void MainWindow::offerProjects()
{
    if (m_pages->currentWidget() != m_welcome)
        return;
    std::vector<Row> rows;
    m_offeredProjects.clear();
    for (const KnownProject& project : knownProjects()) {
        m_offeredProjects << project.path;
        rows.push_back({.text = projectName(project.path),
                        .figure = QLocale().toString(project.saved, QLocale::ShortFormat),
                        .warning = project.unnamed ? tr("Tissuary stopped before this was saved.") : QString(),
                        .toolTip = QDir::toNativeSeparators(project.path)});
    }
    m_welcome->setProjects(rows);
}

Workspace& MainWindow::workspace() const
{
    return m_workspaces->current();
}

void MainWindow::followFitting()
{
    const bool fitting = m_session.isFitting();
    if (std::exchange(m_fitting, fitting) == fitting)
        return;
    if (fitting && workspace().card("curve") == nullptr && !workspace().isMaximised())
        m_lossCard = workspace().reveal("curve");
    else if (!fitting && m_lossCard && m_lossCard->kind() == "curve")
        emit m_lossCard->closeRequested();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (localPaths(*event->mimeData()).isEmpty())
        return;
    // Never a move, after which a file manager would delete the source.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_opener.open(localPaths(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_mayClose);
    if (m_mayClose)
        return;
    m_keeper.close([this] {
        m_mayClose = true;
        QTimer::singleShot(0, this, &QWidget::close);
    });
}

} // namespace tissuary
