#include "widgets/panels/CommandList.h"

#include "widgets/panels/RowList.h"
#include "widgets/theme/Theme.h"
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QTimer>

namespace tissuary {

CommandList::CommandList(const QMenuBar& bar, QWidget* parent)
    : QDialog(parent), m_search(new QLineEdit), m_rows(new RowList)
{
    setWindowTitle(tr("Commands"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_search->setPlaceholderText(tr("Type a command…"));
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_rows->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_search);
    layout->addWidget(m_rows);
    layout->addStretch();
    resize(720, 420);
    collect(bar.actions(), {});
    std::ranges::stable_partition(m_commands, [](const Command& command) { return command.action->isEnabled(); });
    list();
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_current = 0;
        list();
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] { run(m_current); });
    connect(m_rows, &RowList::rowChosen, this, &CommandList::run);
}

void CommandList::collect(const QList<QAction*>& actions, const QString& path)
{
    for (QAction* action : actions) {
        const QString name = action->iconText();
        const QString title = path.isEmpty() ? name : tr("%1 › %2").arg(path, name);
        if (action->menu() != nullptr)
            collect(action->menu()->actions(), title);
        else if ((action->isEnabled() && !action->isSeparator()) || !action->data().toString().isEmpty())
            m_commands.push_back({action, title});
    }
}

void CommandList::list()
{
    const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
    m_listed.clear();
    std::vector<Row> rows;
    for (const Command& command : m_commands) {
        if (!std::ranges::all_of(
                words, [&](const QString& word) { return command.title.contains(word, Qt::CaseInsensitive); }))
            continue;
        rows.push_back({.text = command.title,
                        .figure = command.action->isEnabled()
                                      ? command.action->shortcut().toString(QKeySequence::NativeText)
                                      : command.action->data().toString(),
                        .chosen = std::ssize(rows) == m_current});
        m_listed.push_back(command);
    }
    m_rows->setRows(rows);
    m_rows->scrollTo(m_rows->model()->index(m_current, 0));
}

void CommandList::run(int row)
{
    if (row >= std::ssize(m_listed) || !m_listed[row].action->isEnabled())
        return;
    // Once this has closed, so that the command acts on the window.
    QTimer::singleShot(0, m_listed[row].action, &QAction::trigger);
    accept();
}

void CommandList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Down && event->key() != Qt::Key_Up) {
        QDialog::keyPressEvent(event);
        return;
    }
    m_current = std::max(
        0, std::min(m_current + (event->key() == Qt::Key_Down ? 1 : -1), static_cast<int>(m_listed.size()) - 1));
    list();
}

} // namespace tissuary
