#include "app/menus/Actions.h"

#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>

namespace tissuary {

Actions::Actions(MainWindow& window) : QObject(&window), m_window(window)
{
    QMenuBar* bar = window.menuBar();
    addFileMenu(*this, bar->addMenu(tr("&File")));
    addEditMenu(*this, bar->addMenu(tr("&Edit")));
    addSelectMenu(*this, bar->addMenu(tr("&Select")));
    addAnalyseMenu(*this, bar->addMenu(tr("&Analyse")));
    addViewMenu(*this, bar->addMenu(tr("&View")));
    add(bar->addMenu(tr("&Help")), "about", tr("&About Tissuary"), {}, Needs::Nothing, [this] {
        QMessageBox::about(&m_window, tr("About Tissuary"),
                           tr("Tissuary %1\n\nFree software under the GNU General Public License, version 3 or later, "
                              "with no warranty.\n\nDeconvolution follows Starfysh (He, Jin, Nazaret et al., Nature "
                              "Biotechnology 2024). The built-in marker sets were compiled from general knowledge.")
                               .arg(QApplication::applicationVersion()));
    });
}

QAction* Actions::action(const QString& id) const
{
    return findChild<QAction*>(id);
}

void Actions::follow(const std::function<void()>& update)
{
    connect(&document(), &Document::changed, this, [update](Changes changes) {
        if (changes.testAnyFlags(~Changes(Change::Hover)))
            update();
    });
    update();
}

bool Actions::has(Needs needs) const
{
    const DataEntry* entry = document().current();
    if (needs == Needs::Nothing || entry == nullptr)
        return needs == Needs::Nothing;
    if (needs == Needs::Tissue)
        return !entry->dataset->sections.empty();
    return needs == Needs::Data || entry->result();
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
    follow([this, action, needs] { action->setEnabled(has(needs)); });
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

} // namespace tissuary
