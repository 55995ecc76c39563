#include "app/menus/Actions.h"

#include "widgets/theme/Theme.h"
#include <QMenuBar>

namespace tissuary {
namespace {

/// Returns whether anything is left. A menu that is filled as it opens stays.
bool hideEmptyMenusIn(const QMenu& menu)
{
    bool any = menu.actions().isEmpty();
    for (QAction* action : menu.actions()) {
        if (action->menu() != nullptr)
            action->setVisible(hideEmptyMenusIn(*action->menu()));
        any = any || (action->isVisible() && !action->isSeparator());
    }
    return any;
}

} // namespace

Actions::Actions(MainWindow& window) : QObject(&window), m_window(window)
{
    QMenuBar* bar = window.menuBar();
    addFileMenu(*this, bar->addMenu(tr("&File")));
    addEditMenu(*this, bar->addMenu(tr("&Edit")));
    addSelectMenu(*this, bar->addMenu(tr("&Select")));
    addRegionMenu(*this, bar->addMenu(tr("&Regions")));
    addAnalyseMenu(*this, bar->addMenu(tr("&Analyse")));
    addViewMenu(*this, bar->addMenu(tr("&View")));
    addFigureMenu(*this, bar->addMenu(tr("Fi&gure")));
    addHelpMenu(*this, bar->addMenu(tr("&Help")));
    follow([bar] {
        for (const QAction* title : bar->actions())
            hideEmptyMenusIn(*title->menu());
    });
}

QAction* Actions::action(const QString& id) const
{
    return findChild<QAction*>(id);
}

void Actions::follow(const std::function<void()>& update)
{
    connect(&document(), &Document::changed, this, [update](Changes changes) {
        if (changes.testAnyFlags(~(Change::Hover | Change::Cursor)))
            update();
    });
    update();
}

bool Actions::has(Needs needs) const
{
    const DataEntry* entry = document().current();
    if (needs == Needs::Nothing || entry == nullptr)
        return needs == Needs::Nothing;
    switch (needs) {
    case Needs::Rows:
        return entry->dataset->observationCount() > 0;
    case Needs::Values:
        return entry->hasValues();
    case Needs::Tissue:
        return !entry->dataset->sections.empty();
    case Needs::Region:
        return entry->region() != nullptr;

    case Needs::Result:
        return entry->result() != nullptr;
    default:
        return true;
    }
}

QAction* Actions::add(QMenu* menu, const QString& id, const QString& text, const QKeySequence& keys, Needs needs,
                      const std::function<void()>& trigger)
{
    auto* action = new QAction(text, this);
    action->setObjectName(id);
    action->setShortcut(keys);
    if (!keys.isEmpty())
        action->setToolTip(tr("%1 (%2)").arg(action->toolTip(), keys.toString(QKeySequence::NativeText)));
    menu->addAction(action);
    connect(action, &QAction::triggered, this, trigger);
    follow([this, action, needs] {
        // What these data can never use is put away.
        action->setVisible(needs != Needs::Tissue || document().current() == nullptr || has(needs));
        action->setEnabled(has(needs));
        action->setData(has(needs) ? QString()
                                   : QStringList{{},
                                                 tr("needs data"),
                                                 tr("needs data"),
                                                 tr("needs genes"),
                                                 tr("needs a tissue"),
                                                 tr("needs a chosen region"),
                                                 tr("needs a result")}[static_cast<int>(needs)]);
    });
    return action;
}

QAction* Actions::addTicked(QMenu* menu, const QString& id, const QString& text, const QKeySequence& keys, Needs needs,
                            const std::function<bool()>& ticked, const std::function<void()>& trigger)
{
    QAction* action = add(menu, id, text, keys, needs, trigger);
    action->setCheckable(true);
    const auto tick = [action, ticked] { action->setChecked(ticked()); };
    connect(action, &QAction::triggered, this, tick);
    follow(tick);
    return action;
}

QAction* Actions::addSwitch(QMenu* menu, const QString& id, const QString& text, const QKeySequence& keys,
                            bool Appearance::* setting)
{
    const auto isOn = [this, setting] { return document().appearance().*setting; };
    return addTicked(menu, id, text, keys, Needs::Data, isOn,
                     [this, setting, isOn] { document().setAppearance(setting, !isOn()); });
}

QAction* Actions::addTool(QMenu* menu, const QString& name, const QString& text, const QKeySequence& keys, Needs needs,
                          Tool tool)
{
    QAction* action = addTicked(
        menu, name + "Tool", text, keys, needs, [this, tool] { return document().tools().tool == tool; },
        [this, tool] { document().setTools(&Tools::tool, tool); });
    action->setIcon(icon(name));
    return action;
}

} // namespace tissuary
