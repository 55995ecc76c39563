#include "widgets/views/ViewCard.h"

#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"
#include "widgets/views/ViewKinds.h"

#include "widgets/figure/LegendPainter.h"
#include "widgets/views/ControlBar.h"
#include <QBoxLayout>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace tissuary {
namespace {

constexpr int headerHeightPx = 34;

} // namespace

ViewCard::ViewCard(Document& document, const QJsonObject& state)
    : m_document(document), m_controls(new ControlBar(document)),
      m_export(makeIconButton("export", tr("Export this view"))), m_maximise(makeIconButton("maximise", {}))
{
    setProperty("role", "card");
    QToolButton* more =
        makeMenuButton("more", tr("Change, split or close this view"), [this](QMenu& menu) { fillMenu(menu); });
    connect(m_controls, &ControlBar::chosen, this, &ViewCard::setSetting);
    connect(m_export, &QToolButton::clicked, this, &ViewCard::exportRequested);
    connect(m_maximise, &QToolButton::clicked, this, &ViewCard::maximiseRequested);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(0, 0, 4, 0);
    header->addStrut(headerHeightPx);
    header->addStretch();
    for (QToolButton* button : {m_export, m_maximise, more})
        header->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 3);
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_controls);
    setKind(state["view"].toString());
    m_settings = state["settings"].toObject();
    m_view->setSettings(m_settings);
    m_view->setCamera(state["camera"].toObject());
    setMaximised(false);
}

QJsonObject ViewCard::state() const
{
    return {{"view", m_kind}, {"settings", m_settings}, {"camera", m_view->camera()}};
}

Drawing ViewCard::drawing() const
{
    return withLegend(m_view->drawing(), m_view->legend());
}

void ViewCard::setSetting(const QString& key, const QString& value)
{
    m_settings[key] = value;
    m_view->setSettings(m_settings);
    emit stateChanged();
}

void ViewCard::fillMenu(QMenu& menu)
{
    QMenu* kinds = menu.addMenu(tr("Show"));
    for (const ViewKind& kind : viewKinds())
        addChoice(*kinds, kind.title, kind.id == m_kind, [this, id = kind.id] { setKind(id); });
    menu.addSeparator();
    menu.addAction(tr("Add a view to the right"), this, [this] { emit splitRequested(Qt::Horizontal); });
    menu.addAction(tr("Add a view below"), this, [this] { emit splitRequested(Qt::Vertical); });
    menu.addAction(tr("Close view"), this, &ViewCard::closeRequested);
}

void ViewCard::setKind(const QString& kind)
{
    if (m_view != nullptr && kind == m_kind)
        return;
    const auto found = std::ranges::find(viewKinds(), kind, &ViewKind::id);
    const ViewKind& made = found != viewKinds().end() ? *found : viewKinds().front();
    delete m_view;
    m_kind = made.id;
    m_view = made.make(m_document);
    connect(m_view, &View::headerChanged, this, &ViewCard::updateHeader);
    connect(m_view, &View::controlsChanged, this, [this] { m_controls->setControls(m_view->controls()); });
    connect(m_view, &View::cameraChanged, this, &ViewCard::stateChanged);
    m_settings = {};
    m_controls->setControls({});
    qobject_cast<QVBoxLayout*>(layout())->addWidget(m_view, 1);
    updateHeader();
    emit stateChanged();
}

void ViewCard::setMaximised(bool maximised)
{
    m_maximise->setIcon(icon(maximised ? QStringLiteral("restore") : QStringLiteral("maximise")));
    m_maximise->setToolTip(maximised ? tr("Show the other views again") : tr("Maximise this view"));
    m_maximise->setAccessibleName(m_maximise->toolTip());
}

void ViewCard::updateHeader()
{
    m_export->setEnabled(!m_view->isEmpty());
    update(0, 0, width(), headerHeightPx);
}

void ViewCard::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    QPainter painter(this);
    QRect rest(12, 1, m_export->x() - 16, headerHeightPx);
    const auto write = [&](const QString& text, QFont::Weight weight, const QColor& colour) {
        painter.setFont(interfaceFont(13, weight));
        painter.setPen(colour);
        const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, rest.width());
        painter.drawText(rest, Qt::AlignVCenter, shown);
        rest.setLeft(rest.left() + painter.fontMetrics().horizontalAdvance(shown) + gapPx);
    };
    write(m_view->title(), QFont::DemiBold, Theme::current().text);
    write(m_view->subtitle(), QFont::Normal, Theme::current().muted);
}

void ViewCard::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->position().y() < headerHeightPx)
        emit maximiseRequested();
}

} // namespace tissuary
