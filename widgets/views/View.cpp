#include "widgets/views/View.h"

#include "widgets/theme/Controls.h"

#include <QLabel>

namespace tissuary {

View::View(Document& document) : m_document(document), m_advice(makeParagraph({}, "empty"))
{
    setMinimumSize(160, 110);
    m_advice->setParent(this);
    m_advice->setAlignment(Qt::AlignCenter);
    m_advice->setAttribute(Qt::WA_NoMousePropagation);
    m_advice->hide();
    connect(&document, &Document::changed, this, [this](Changes changes) {
        m_pending |= changes;
        if (isVisible())
            catchUp();
    });
}

bool View::isEmpty() const
{
    return !m_advice->isHidden();
}

void View::setHeader(const QString& title, const QString& subtitle)
{
    if (title == m_title && subtitle == m_subtitle)
        return;
    m_title = title;
    m_subtitle = subtitle;
    setAccessibleName(title);
    emit headerChanged();
}

void View::setAdvice(const QString& text)
{
    if (text == m_advice->text())
        return;
    m_advice->setText(text);
    m_advice->setVisible(!text.isEmpty());
    m_advice->raise();
    emit headerChanged();
}

void View::catchUp()
{
    if (m_pending)
        refresh(std::exchange(m_pending, {}));
}

void View::showEvent(QShowEvent* /*event*/)
{
    catchUp();
}

void View::resizeEvent(QResizeEvent* /*event*/)
{
    m_advice->setGeometry(rect());
}

} // namespace tissuary
