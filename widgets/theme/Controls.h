#pragma once

#include <QString>
#include <functional>

class QAction;
class QLabel;
class QMenu;
class QPushButton;
class QToolButton;
class QWidget;

namespace tissuary {

/// `role` picks a look from the style sheet. The text is never read as markup.
QLabel* makeLabel(const QString& text, const char* role = "");
/// A label that wraps.
QLabel* makeParagraph(const QString& text, const char* role = "");
QPushButton* makeButton(const QString& text, const char* role = "");
QToolButton* makeIconButton(const QString& iconName, const QString& toolTip);
/// A button with a menu that is filled afresh each time it drops down.
QToolButton* makeMenuButton(const QString& iconName, const QString& toolTip, const std::function<void(QMenu&)>& fill);
/// Adds an entry that can bear a tick. The text is never read as markup or as a shortcut.
QAction* addChoice(QMenu& menu, const QString& text, bool ticked, const std::function<void()>& choose);

/// `text` for a tool tip, which would otherwise read markup in it.
QString plainToolTip(const QString& text);
/// `text` for a menu or a button, which would otherwise read `&` as a shortcut.
QString plainMenuText(QString text);
/// `text` without the characters that a file's name cannot hold.
QString fileNameFor(QString text);
/// A path in `parent` that is named so and does not exist yet, so that no earlier export is overwritten.
QString newFolderIn(const QString& parent, const QString& name);

/// A whole number with the user's digit grouping.
QString formatCount(double count);
/// A share from 0 to 1 as a whole percentage.
QString formatShare(double share);

} // namespace tissuary
