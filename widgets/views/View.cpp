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
    connect(&document, &Document::outdated, this, [this](Changes changes) { m_pending |= changes; });
    connect(&document, &Document::changed, this, &View::catchUp);
}

void View::setSettings(const QJsonObject& settings)
{
    if (std::exchange(m_settings, settings) == settings)
        return;
    m_pending = Change::All;
    catchUp();
}

void View::setControls(std::vector<Control> controls)
{
    m_controls = std::move(controls);
    emit controlsChanged();
}

Control View::choice(const QString& key, const QString& label, std::vector<Control::Option> options,
                     const QString& fallback) const
{
    Control control{key, label, options.empty() ? Control::Option() : options.front(), std::move(options)};
    for (const QString& value : {fallback, setting(key)}) {
        if (const auto found = std::ranges::find(control.options, value, &Control::Option::value);
            found != control.options.end())
            control.shown = *found;
    }
    return control;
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
    if (!isVisible() || m_refreshing)
        return;
    m_refreshing = true;
    while (m_pending)
        refresh(std::exchange(m_pending, {}));
    m_refreshing = false;
    if (std::exchange(m_needsLayout, false))
        relayout();
}

void View::showEvent(QShowEvent* /*event*/)
{
    m_needsLayout = true;
    catchUp();
}

void View::resizeEvent(QResizeEvent* /*event*/)
{
    m_advice->setGeometry(rect());
    m_needsLayout = true;
    catchUp();
}

} // namespace tissuary
