#pragma once

#include "app/MainWindow.h"
#include "widgets/canvas/CanvasView.h"
#include "widgets/workspace/Workspace.h"

class QToolButton;

namespace tissuary::testing {

/// The real window on screen, and the things that a user does to it.
class Driver {
public:
    Driver();

    MainWindow& window() { return m_window; }
    Document& document() { return m_window.document(); }
    /// Throws, with the message on screen, if nothing is open.
    const DataEntry& entry();

    template <typename T = CanvasView>
    T& view(const QString& kind)
    {
        return *qobject_cast<T*>(m_window.workspace().reveal(kind)->view());
    }

    template <typename T>
    T* child(const QString& name = {})
    {
        return m_window.findChild<T*>(name);
    }

    void drop(const QStringList& paths);
    /// Drops it and waits.
    void open(const QString& path);
    /// Presses the button with that text in the dialog that is showing.
    void answer(const QString& text);
    /// Fits the planted section with its markers and three hubs, and waits.
    void fit(const QString& plantedFolder);
    /// Waits until all changes are on disk.
    void awaitSaving();
    /// Triggers the action with that id.
    void trigger(const QString& id);
    /// Sends a key to whatever has the keyboard, as typing does.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Clicks a row of the RowList with that name.
    void clickRow(const QString& list, int row, Qt::KeyboardModifiers modifiers = {});
    /// Opens the menu of a view's button, and chooses the entry at the end of `path`.
    void chooseFromMenu(QToolButton* button, const QStringList& path);
    /// Waits until no job runs and all views are drawn.
    void settle();
    /// What the screen shows of `widget`.
    QImage screenshot(QWidget& widget);
    /// Shows that kind of view alone, and checks that it exports a picture with something in it in each format.
    void checkExport(const QString& kind);
    /// The active view, 89 mm wide at 100 dpi.
    Figure figureOfView();

    /// Presses at the first point, moves through the rest, and lets go.
    static void drag(QWidget& widget, const QList<QPoint>& path, Qt::KeyboardModifiers modifiers = {});
    static void click(QWidget& widget, const QPoint& at, Qt::KeyboardModifiers modifiers = {})
    {
        drag(widget, {at}, modifiers);
    }
    static void hover(QWidget& widget, const QPoint& at);
    static void wheel(QWidget& widget, const QPoint& at, int notches, Qt::KeyboardModifiers modifiers = {});

private:
    MainWindow m_window;
};

/// The greatest difference in any channel.
int colourDistance(QRgb a, QRgb b);

} // namespace tissuary::testing
