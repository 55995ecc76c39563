#include "widgets/workspace/ViewCard.h"

#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"
#include "widgets/workspace/ViewKinds.h"

#include "widgets/document/Variables.h"
#include "widgets/workspace/ControlBar.h"
#include "widgets/workspace/OfferedViews.h"
#include "widgets/workspace/PlotDialog.h"
#include <QBoxLayout>
#include <QJsonArray>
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
    setFocusPolicy(Qt::ClickFocus);
    QToolButton* more =
        makeMenuButton("more", tr("Change, split or close this view"), [this](QMenu& menu) { fillMenu(menu); });
    connect(m_controls, &ControlBar::chosen, this, &ViewCard::setSetting);
    connect(m_export, &QToolButton::clicked, this, [this] { emit exportRequested(false); });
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
    const bool place = state["view"] == "place";
    setKind(place ? placeKind() : state["view"].toString(), state["settings"].toObject());
    m_followsData = place;
    // Queued, because the view that is replaced may be the one that made the change.
    connect(
        &document, &Document::changed, this,
        [this](Changes changes) {
            if (changes.testAnyFlags(Change::Results | Change::Preview) && m_followsData && kind() != placeKind()) {
                setKind(placeKind(), QJsonObject(m_panels->settings()));
                m_followsData = true;
            }
        },
        Qt::QueuedConnection);
    for (int panel = 0; panel < m_panels->views().size(); ++panel)
        m_panels->views()[panel]->setCamera(state["cameras"][panel].toObject());
    setMaximised(false);
}

QString ViewCard::placeKind() const
{
    return m_document.current() != nullptr ? placeKindOf(*m_document.current()) : QString("tissue");
}

QJsonObject ViewCard::state() const
{
    QJsonArray cameras;
    for (const View* panel : m_panels->views())
        cameras << panel->camera();
    return {
        {"view", m_followsData ? QString("place") : kind()}, {"settings", m_panels->settings()}, {"cameras", cameras}};
}

void ViewCard::setSetting(const QString& key, const QString& value)
{
    m_panels->setSetting(key, value);
    updateHeader();
    emit stateChanged();
}

void ViewCard::fillMenu(QMenu& menu)
{
    const DataEntry* entry = m_document.current();
    if (entry != nullptr)
        offerViews(*menu.addMenu(tr("Show")), *entry, kind(), [this](const QString& id, const QJsonObject& settings) {
            if (id != kind())
                setKind(id, settings);
        });
    if (!view()->isEmpty() && !view()->typedSettings().empty())
        menu.addAction(tr("Axes, order and labels…"), this, [this] {
            auto* dialog = new PlotDialog(view()->typedSettings(), m_panels->settings(), this);
            connect(dialog, &QDialog::accepted, this, [this, dialog] {
                for (const auto& [key, value] : dialog->values())
                    setSetting(key, value);
            });
            dialog->open();
        });
    if (entry != nullptr && m_panels->kind().splits)
        offerSplits(*menu.addMenu(tr("Split by")));
    if (entry != nullptr && m_panels->kind().coloured) {
        const bool pinned = colouringOf(m_panels->settings()["colours"].toString(), *entry).has_value();
        addChoice(menu, tr("Keep these colours"), pinned,
                  [this, key = pinned ? QString() : keyOf(entry->colouring, *entry)] { setSetting("colours", key); });
    }
    menu.addSeparator();
    menu.addAction(tr("Send to the figure"), this, [this] { emit exportRequested(true); });
    menu.addAction(tr("Add a view to the right"), this, [this] { emit splitRequested(Qt::Horizontal); });
    menu.addAction(tr("Add a view below"), this, [this] { emit splitRequested(Qt::Vertical); });
    menu.addAction(tr("Close view"), this, &ViewCard::closeRequested);
}

void ViewCard::offerSplits(QMenu& menu)
{
    const DataEntry& entry = *m_document.current();
    addChoice(menu, tr("Nothing"), m_panels->splitTitle().isEmpty(), [this] { setSetting("split", {}); });
    for (const Variable& variable : variablesOf(entry)) {
        if (!variable.categorical)
            continue;
        const QString key = keyOf(variable.colouring, entry);
        const auto count =
            std::ranges::count_if(m_document.resolve(variable.colouring).legend.entries, &LegendEntry::count);
        const bool few = count <= Panels::most;
        addChoice(menu,
                  few ? variable.title
                      : tr("%1 (more than %2 groups)").arg(variable.title, QString::number(Panels::most)),
                  key == m_panels->settings()["split"].toString(), [this, key] { setSetting("split", key); })
            ->setEnabled(few);
    }
}

void ViewCard::setKind(const QString& kind, const QJsonObject& settings)
{

    m_followsData = false;
    delete m_panels;
    m_panels = new Panels(m_document, viewKindNamed(kind), settings);
    connect(view(), &View::headerChanged, this, &ViewCard::updateHeader);
    connect(view(), &View::controlsChanged, this, [this] { m_controls->setControls(view()->controls()); });
    connect(view(), &View::cameraChanged, this, &ViewCard::stateChanged);
    m_controls->setControls({});
    qobject_cast<QVBoxLayout*>(layout())->addWidget(m_panels, 1);
    updateHeader();
    emit stateChanged();
}

void ViewCard::setMaximised(bool maximised)
{
    m_maximise->setIcon(icon(maximised ? QStringLiteral("restore") : QStringLiteral("maximise")));
    m_maximise->setToolTip(maximised ? tr("Show the other views again") : tr("Maximise this view"));
    m_maximise->setAccessibleName(m_maximise->toolTip());
}

void ViewCard::setActive(bool active)
{
    m_active = active;
    update();
}

void ViewCard::updateHeader()
{
    m_export->setEnabled(!view()->isEmpty());
    update(0, 0, width(), headerHeightPx);
}

void ViewCard::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    QPainter painter(this);
    if (m_active) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Theme::current().accent);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    QRect rest(12, 1, m_export->x() - 16, headerHeightPx);
    const auto write = [&](const QString& text, QFont::Weight weight, const QColor& colour) {
        painter.setFont(interfaceFont(13, weight));
        painter.setPen(colour);
        const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, rest.width());
        painter.drawText(rest, Qt::AlignVCenter, shown);
        rest.setLeft(rest.left() + painter.fontMetrics().horizontalAdvance(shown) + gapPx);
    };
    write(view()->title(), QFont::DemiBold, Theme::current().text);
    const QString split = m_panels->splitTitle();
    QStringList subtitle{view()->subtitle(), split.isEmpty() ? split : tr("by %1").arg(split)};
    subtitle.removeAll(QString());
    write(subtitle.join(tr(" · ")), QFont::Normal, Theme::current().muted);
}

void ViewCard::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->position().y() < headerHeightPx)
        emit maximiseRequested();
}

} // namespace tissuary
