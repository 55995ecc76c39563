#include "widgets/panels/WelcomePage.h"

#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace tissuary {

WelcomePage::WelcomePage(const QList<QAction*>& actions, const QList<QAction*>& examples)
    : m_recent(new QWidget), m_projects(new RowList)
{
    m_projects->setObjectName("projects");
    m_projects->setChoosesAsItMoves(false);
    connect(m_projects, &RowList::rowChosen, this, &WelcomePage::projectChosen);
    m_recent->setFixedWidth(620);
    auto* recent = new QVBoxLayout(m_recent);
    recent->setContentsMargins({});
    QLabel* heading = makeLabel(tr("CARRY ON WITH"), "heading");
    heading->setIndent(gapPx);
    recent->addWidget(heading);
    recent->addWidget(m_projects);

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QAction* action : actions) {
        QPushButton* button =
            makeButton(QString(action->text()).remove(u'&'), action == actions.first() ? "primary" : "");
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto* target = new QFrame;
    target->setProperty("role", "drop");
    target->setMinimumWidth(620);
    auto* inside = new QVBoxLayout(target);
    inside->setContentsMargins(40, 24, 40, 24);
    inside->setSpacing(gapPx);
    inside->addWidget(makeLabel(tr("Drop a file, a folder or a project here"), "lead"), 0, Qt::AlignHCenter);
    inside->addWidget(
        makeLabel(tr("Space Ranger, Cell Ranger, Xenium, Seurat, .h5ad, GEO archives, tables or slides"), "muted"), 0,
        Qt::AlignHCenter);
    inside->addWidget(makeLabel(tr("Nothing about your slides leaves this computer."), "muted"), 0, Qt::AlignHCenter);
    inside->addSpacing(16);
    inside->addLayout(buttons);

    auto* tries = new QWidget;
    tries->setFixedWidth(620);
    auto* grid = new QGridLayout(tries);
    grid->setContentsMargins({});
    grid->addWidget(makeLabel(tr("OR TRY A SIMULATED EXAMPLE"), "heading"), 0, 0, 1, 3);
    for (int place = 3; QAction* example : examples) {
        QPushButton* button = makeButton(example->text());
        connect(button, &QPushButton::clicked, example, &QAction::trigger);
        grid->addWidget(button, place / 3, place % 3);
        ++place;
    }

    auto* logo = new QLabel;
    logo->setPixmap(icon("tissuary").pixmap(QSize(72, 72), devicePixelRatioF()));
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(gapPx);
    layout->addStretch(2);
    layout->addWidget(logo, 0, Qt::AlignHCenter);
    layout->addWidget(makeLabel(tr("Tissuary"), "hero"), 0, Qt::AlignHCenter);
    layout->addWidget(makeLabel(tr("Cell states and hubs, on the tissue they came from"), "muted"), 0,
                      Qt::AlignHCenter);
    layout->addSpacing(24);
    layout->addWidget(target, 0, Qt::AlignHCenter);
    layout->addWidget(tries, 0, Qt::AlignHCenter);
    layout->addWidget(m_recent, 0, Qt::AlignHCenter);
    layout->addStretch(3);
}

void WelcomePage::setProjects(const std::vector<Row>& projects)
{
    m_projects->setRows(projects);
    m_recent->setVisible(!projects.empty());
}

} // namespace tissuary
