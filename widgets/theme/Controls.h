#pragma once

#include <QString>

class QAction;
class QLabel;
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

/// `text` for a tool tip, which would otherwise read markup in it.
QString plainToolTip(const QString& text);
/// `text` for a menu or a button, which would otherwise read `&` as a shortcut.
QString plainMenuText(QString text);

/// A whole number with the user's digit grouping.
QString formatCount(double count);
/// A share from 0 to 1 as a whole percentage.
QString formatShare(double share);

} // namespace tissuary
