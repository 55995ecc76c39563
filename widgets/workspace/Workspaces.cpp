#include "widgets/workspace/Workspaces.h"

#include "widgets/workspace/Tabs.h"
#include <QTabBar>

namespace tissuary {

Workspaces::Workspaces(Document& document) : m_document(document), m_tabs(new QTabBar)
{
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setElideMode(Qt::ElideRight);
    m_tabs->setUsesScrollButtons(false);
    // Its own least size counts the hidden tabs too.
    m_tabs->setMinimumWidth(200);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    for (const Tab& kind : allTabs()) {
        auto* workspace = new Workspace(document, kind.layout);
        connect(workspace, &Workspace::exportRequested, this, &Workspaces::exportRequested);
        connect(workspace, &Workspace::viewsChanged, this, &Workspaces::stateChanged);
        addWidget(workspace);
        m_tabs->addTab(kind.title);
    }
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        // The keyboard would otherwise go to the first button of the new views.
        const bool hadKeyboard = isAncestorOf(window()->focusWidget());
        setCurrentIndex(index);
        if (hadKeyboard)
            current().activeCard()->view()->setFocus();
    });
    connect(m_tabs, &QTabBar::currentChanged, this, &Workspaces::stateChanged);
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testAnyFlags(Change::Data | Change::Results | Change::Regions))
            offerTabs();
    });
    offerTabs();
}

Workspace& Workspaces::at(int index) const
{
    return *qobject_cast<Workspace*>(widget(index));
}

Workspace& Workspaces::current() const
{
    return at(currentIndex());
}

Workspace& Workspaces::open(const QString& id)
{
    offerTabs();
    const auto found = std::ranges::find(allTabs(), id, &Tab::id);
    if (const auto index = static_cast<int>(found - allTabs().begin()); m_tabs->isTabVisible(index))
        m_tabs->setCurrentIndex(index);
    return current();
}

void Workspaces::openFor(const Result& result)
{
    if (const std::vector<const Tab*> tabs = tabsOf(result, *m_document.current()); !tabs.empty())
        open(tabs.front()->id);
    else if (allTabs()[currentIndex()].id != "samples")
        open("tissue");
}

void Workspaces::offerTabs()
{
    const DataEntry* entry = m_document.current();
    const QStringList offered = entry != nullptr ? offeredTabs(*entry) : QStringList(allTabs().front().id);
    const auto suits = [&offered](int index) { return offered.contains(allTabs()[index].id); };
    int chosen = currentIndex();
    // In the place of a tab that goes comes that of the current result.
    if (const ResultPtr result = entry != nullptr ? entry->result() : nullptr; result && !suits(chosen)) {
        if (const std::vector<const Tab*> own = tabsOf(*result, *entry); !own.empty())
            chosen = static_cast<int>(std::ranges::find(allTabs(), own.front()->id, &Tab::id) - allTabs().begin());
    }
    for (int index = 0; !suits(chosen) && index < count(); ++index)
        chosen = index;
    for (int index = 0; index < count(); ++index) {
        if (suits(index) && !m_tabs->isTabVisible(index))
            m_tabs->setTabVisible(index, true);
    }
    m_tabs->setCurrentIndex(chosen);
    // A call that changes nothing would make the bar forget that it must be laid out again.
    for (int index = 0; index < count(); ++index) {
        if (!suits(index) && m_tabs->isTabVisible(index))
            m_tabs->setTabVisible(index, false);
    }
    m_tabs->updateGeometry();
}

QJsonObject Workspaces::state() const
{
    QJsonObject state{{"current", allTabs()[currentIndex()].id}};
    for (int index = 0; index < count(); ++index)
        state[allTabs()[index].id] = at(index).views();
    return state;
}

void Workspaces::setState(const QJsonObject& state)
{
    for (int index = 0; index < count(); ++index) {
        const Tab& kind = allTabs()[index];
        at(index).setViews(state[kind.id].toObject(kind.layout));
    }
    open(state["current"].toString(allTabs().front().id));
}

} // namespace tissuary
