#include "widgets/workspace/ControlBar.h"

#include "widgets/document/Variables.h"
#include "widgets/panels/ColourSearch.h"
#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"
#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>
#include <QWidgetAction>

namespace tissuary {

ControlBar::ControlBar(Document& document) : m_document(document)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ControlBar::setControls(const std::vector<Control>& controls)
{
    m_controls = controls;
    std::erase_if(m_controls,
                  [](const Control& control) { return control.options.size() < 2 && !control.offersGenes; });
    // Buttons are kept, because it may be the menu of one that has led here.
    for (qsizetype i = findChildren<QToolButton*>(Qt::FindDirectChildrenOnly).size(); i < std::ssize(m_controls); ++i) {
        QToolButton* button = makeMenuButton("down", {}, [this, i](QMenu& menu) { fillMenu(menu, m_controls[i]); });
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setLayoutDirection(Qt::RightToLeft);
        button->setIconSize({12, 12});
        button->setFont(interfaceFont(12));
        button->setParent(this);
    }
    const QList<QToolButton*> buttons = findChildren<QToolButton*>(Qt::FindDirectChildrenOnly);
    for (int i = 0; i < buttons.size(); ++i) {
        buttons[i]->setVisible(i < std::ssize(m_controls));
        if (i >= std::ssize(m_controls))
            continue;
        const Control& control = m_controls[i];
        const QString text =
            control.label.isEmpty() ? control.shown.label : tr("%1: %2").arg(control.label, control.shown.label);
        buttons[i]->setObjectName(control.key);
        // The mark keeps the text left to right, while the arrow is put after it.
        buttons[i]->setText(QChar(0x200e) +
                            plainMenuText(buttons[i]->fontMetrics().elidedText(text, Qt::ElideMiddle, 220)) +
                            QChar(0x200e));
    }
    setVisible(!m_controls.empty());
    placeButtons();
}

void ControlBar::resizeEvent(QResizeEvent* /*event*/)
{
    placeButtons();
}

void ControlBar::placeButtons()
{
    constexpr int marginPx = 6;
    QRect place(marginPx, 0, 0, 0);
    for (QToolButton* button : findChildren<QToolButton*>(Qt::FindDirectChildrenOnly).mid(0, std::ssize(m_controls))) {
        const QSize size = button->sizeHint().boundedTo({std::max(40, width() - (2 * marginPx)), QWIDGETSIZE_MAX});
        const bool fits = place.isEmpty() || place.right() + size.width() < width() - marginPx;
        place = {fits ? QPoint(place.right() + 2, place.top()) : QPoint(marginPx, place.bottom() + 1), size};
        button->setGeometry(place);
    }
    setFixedHeight(place.bottom() + 3);
}

void ControlBar::fillMenu(QMenu& menu, const Control& control)
{
    menu.setLayoutDirection(layoutDirection());
    if (control.offersGenes) {
        auto* search = new ColourSearch(m_document);
        search->setMinimumWidth(200);
        connect(search, &ColourSearch::chosen, this, [this, &menu, key = control.key](const Colouring& variable) {
            menu.close();
            emit chosen(key, keyOf(variable, *m_document.current()));
        });
        auto* holder = new QWidgetAction(&menu);
        holder->setDefaultWidget(search);
        menu.addAction(holder);
        search->setFocus();
    }
    for (const Control::Option& option : control.options) {
        addChoice(menu, option.label, option.value == control.shown.value,
                  [this, key = control.key, value = option.value] { emit chosen(key, value); });
    }
}

} // namespace tissuary
