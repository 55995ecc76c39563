#include "widgets/theme/Controls.h"

#include "core/data/Tr.h"
#include "widgets/theme/Theme.h"

#include <QDir>
#include <QLabel>
#include <QLocale>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

namespace tissuary {

QLabel* makeLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setIndent(0);
    label->setProperty("role", QString::fromLatin1(role));
    return label;
}

QLabel* makeParagraph(const QString& text, const char* role)
{
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    // Without a minimum of its own, one long word would widen the whole panel.
    label->setMinimumWidth(1);
    return label;
}

QPushButton* makeButton(const QString& text, const char* role)
{
    auto* button = new QPushButton(text);
    button->setProperty("role", QString::fromLatin1(role));
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* makeIconButton(const QString& iconName, const QString& toolTip)
{
    auto* button = new QToolButton;
    button->setObjectName(iconName);
    button->setIcon(icon(iconName));
    button->setIconSize({18, 18});
    button->setToolTip(toolTip);
    button->setAccessibleName(toolTip);
    return button;
}

QToolButton* makeMenuButton(const QString& iconName, const QString& toolTip, const std::function<void(QMenu&)>& fill)
{
    QToolButton* button = makeIconButton(iconName, toolTip);
    auto* menu = new QMenu(button);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        fill(*menu);
    });
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QAction* addChoice(QMenu& menu, const QString& text, bool ticked, const std::function<void()>& choose)
{
    QAction* action = menu.addAction(plainMenuText(text), &menu, choose);
    action->setCheckable(true);
    action->setChecked(ticked);
    return action;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</p>";
}

QString plainMenuText(QString text)
{
    return text.replace(u'&', "&&");
}

QString fileNameFor(QString text)
{
    static const QRegularExpression unfit(R"([/\\:*?"<>|\x00-\x1f]|^\.)");
    return text.replace(unfit, "-").left(120);
}

QString formatCount(double count)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(qRound64(count));
}

QString formatShare(double share)
{
    return share > 0 && share < 0.005 ? Tr::tr("<1%") : Tr::tr("%L1%").arg(qRound(100 * share));
}

QString newFolderIn(const QString& parent, const QString& name)
{
    const QString stem = QDir(parent).filePath(fileNameFor(name));
    QString path = stem;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + " " + QString::number(number);
    return path;
}

} // namespace tissuary
