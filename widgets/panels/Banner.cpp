#include "widgets/panels/Banner.h"

#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace tissuary {

Banner::Banner() : m_text(makeParagraph({}))
{
    setProperty("role", "banner");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* sign = new QLabel;
    sign->setPixmap(icon("warning", &Theme::warning).pixmap(QSize(20, 20), devicePixelRatioF()));
    QToolButton* close = makeIconButton("close", tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, &Banner::dismiss);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 6, 6, 6);
    layout->setSpacing(10);
    layout->addWidget(sign);
    layout->addWidget(m_text, 1);
    layout->addWidget(close);
    hide();
}

void Banner::report(const QString& message)
{
    constexpr int mostMessages = 3;
    constexpr int longestMessage = 900;
    m_messages.removeAll(message.left(longestMessage));
    m_messages = m_messages.mid(std::max<qsizetype>(0, m_messages.size() + 1 - mostMessages))
                 << message.left(longestMessage);
    m_text->setText(text());
    show();
}

void Banner::dismiss()
{
    m_messages.clear();
    hide();
}

QString Banner::text() const
{
    return m_messages.join(u'\n');
}

} // namespace tissuary
