#include "widgets/panels/sidebar/SideSection.h"

#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace tissuary {

SideSection::SideSection(Document& document, const QString& id, const QString& heading, Changes watched)
    : m_document(document), m_list(new RowList), m_header(new QHBoxLayout)
{
    m_list->setObjectName(id);
    m_list->setAccessibleName(heading);
    m_list->setMostRows(8);
    QLabel* label = makeLabel(heading, "heading");
    label->setIndent(gapPx);
    m_header->addWidget(label, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(m_header);
    layout->addWidget(m_list);
    connect(&document, &Document::changed, this, [this, watched](Changes changes) {
        if (changes.testAnyFlags(watched))
            refresh(m_document.current());
    });
}

void SideSection::addButton(const QString& iconName, const QString& toolTip, const std::function<void()>& press)
{
    QToolButton* button = makeIconButton(iconName, toolTip);
    button->setObjectName(m_list->objectName() + "Button");
    button->setIconSize({14, 14});
    connect(button, &QToolButton::clicked, this, press);
    m_header->addWidget(button, 0, Qt::AlignBottom);
}

void SideSection::addWidget(QWidget* widget)
{
    layout()->addWidget(widget);
}

QLabel* SideSection::addRemark(const char* role)
{
    QLabel* label = makeParagraph({}, role);
    label->setContentsMargins(gapPx, 2, 4, 2);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    addWidget(label);
    return label;
}

void SideSection::setRemarks(QLabel* label, const QStringList& remarks, const QString& separator)
{
    label->setText(remarks.join(separator));
    label->setVisible(!remarks.isEmpty());
}

} // namespace tissuary
