#pragma once

#include <QDialog>

#include <vector>

class QLineEdit;
class QMenuBar;

namespace tissuary {

class RowList;

/// Every command of a menu bar that can be used now, found by typing any of its words.
class CommandList : public QDialog {
    Q_OBJECT

public:
    CommandList(const QMenuBar& bar, QWidget* parent);

protected:
    /// The arrow keys move through the list while the text field keeps the keyboard.
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Command {
        QAction* action = nullptr;
        QString title;
    };

    void collect(const QList<QAction*>& actions, const QString& path);
    void list();
    void run(int row);

    std::vector<Command> m_commands;
    std::vector<Command> m_listed;
    int m_current = 0;
    QLineEdit* m_search;
    RowList* m_rows;
};

} // namespace tissuary
