#include "widgets/views/ViewCard.h"

#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"
#include "widgets/views/ViewKinds.h"

#include <QBoxLayout>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace tissuary {
namespace {

constexpr int headerHeightPx = 34;

} // namespace

ViewCard::ViewCard(Document& document, const QString& kind)
    : m_document(document), m_export(makeIconButton("export", tr("Export this view as a picture"))),
      m_maximise(makeIconButton("maximise", {}))
{
    setProperty("role", "card");
    QToolButton* more = makeIconButton("more", tr("Change, split or close this view"));
    addMenu(more);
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
    setKind(kind);
    setMaximised(false);
}

void ViewCard::addMenu(QToolButton* button)
{
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const ViewKind& kind : viewKinds()) {
            QAction* action = menu->addAction(kind.title, this, [this, id = kind.id] { setKind(id); });
            action->setCheckable(true);
            action->setChecked(kind.id == m_kind);
        }
        menu->addSeparator();
        menu->addAction(tr("Split to the right"), this, [this] { emit splitRequested(Qt::Horizontal); });
        menu->addAction(tr("Split below"), this, [this] { emit splitRequested(Qt::Vertical); });
        menu->addAction(tr("Close view"), this, &ViewCard::closeRequested);
    });
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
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
    qobject_cast<QVBoxLayout*>(layout())->addWidget(m_view, 1);
    updateHeader();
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
