#include "widgets/workspace/Workspace.h"

#include "widgets/theme/Theme.h"

#include "widgets/workspace/OfferedViews.h"
#include <QApplication>
#include <QBoxLayout>
#include <QJsonArray>
#include <QSplitter>

namespace tissuary {
namespace {

QSplitter* splitterOf(const QWidget* widget)
{
    return qobject_cast<QSplitter*>(widget->parentWidget());
}

/// The cards and splitters under `splitter`, in reading order.
QList<QWidget*> partsOf(const QSplitter* splitter)
{
    QList<QWidget*> parts;
    for (int i = 0; i < splitter->count(); ++i) {
        parts << splitter->widget(i);
        if (const auto* inner = qobject_cast<QSplitter*>(splitter->widget(i)))
            parts << partsOf(inner);
    }
    return parts;
}

QJsonObject layoutOf(const QWidget* part)
{
    const auto* splitter = qobject_cast<const QSplitter*>(part);
    if (splitter == nullptr)
        return qobject_cast<const ViewCard*>(part)->state();
    QJsonArray parts;
    for (int i = 0; i < splitter->count(); ++i)
        parts << layoutOf(splitter->widget(i));
    return {{"split", splitter->orientation() == Qt::Vertical ? "down" : "across"},
            {"parts", parts},
            {"sizes", QJsonArray::fromVariantList(splitter->property("shares").toList())}};
}

/// Keeps the sizes as they were last set, since a splitter that is hidden or has hidden parts gives none.
void setShares(QSplitter* splitter, const QList<int>& sizes)
{
    splitter->setSizes(sizes);
    splitter->setProperty("shares", QVariantList(sizes.begin(), sizes.end()));
}

} // namespace

Workspace::Workspace(Document& document, QJsonObject usualLayout)
    : m_document(document), m_usualLayout(std::move(usualLayout)), m_root(makeSplitter(Qt::Horizontal))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_root);
    resetViews();
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testAnyFlags(Change::Data | Change::Results | Change::Preview))
            showCards();
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        for (QWidget* widget = now; widget != nullptr; widget = widget->parentWidget()) {
            if (auto* card = qobject_cast<ViewCard*>(widget);
                card != nullptr && card != m_active && isAncestorOf(card)) {
                if (m_active)
                    m_active->setActive(false);
                m_active = card;
                card->setActive(true);
            }
        }
    });
}

void Workspace::resetViews()
{
    setViews(m_usualLayout);
}

QJsonObject Workspace::views() const
{
    return layoutOf(m_root->widget(0));
}

QSplitter* Workspace::makeSplitter(Qt::Orientation orientation)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(gapPx);
    splitter->setChildrenCollapsible(false);
    connect(splitter, &QSplitter::splitterMoved, this, [this, splitter] {
        setShares(splitter, splitter->sizes());
        emit viewsChanged();
    });
    return splitter;
}

void Workspace::setViews(const QJsonObject& layout)
{
    QWidget* old = m_root->widget(0);
    m_root->addWidget(build(layout));
    delete old;
    showCards();
    emit viewsChanged();
}

QWidget* Workspace::build(const QJsonObject& layout)
{
    const QJsonArray parts = layout["parts"].toArray();
    if (parts.isEmpty())
        return makeCard(layout);
    QSplitter* splitter = makeSplitter(layout["split"].toString() == "down" ? Qt::Vertical : Qt::Horizontal);
    QList<int> sizes;
    for (const auto& part : parts) {
        splitter->addWidget(build(part.toObject()));
        sizes << layout["sizes"][sizes.size()].toInt(5000);
    }
    setShares(splitter, sizes);
    return splitter;
}

ViewCard* Workspace::makeCard(const QJsonObject& state)
{
    auto* card = new ViewCard(m_document, state);
    connect(card, &ViewCard::stateChanged, this, &Workspace::viewsChanged);
    connect(card, &ViewCard::exportRequested, this,
            [this, card](bool toFigure) { emit exportRequested(card, toFigure); });
    connect(card, &ViewCard::maximiseRequested, this, [this, card] { maximise(m_maximised == card ? nullptr : card); });
    connect(card, &ViewCard::splitRequested, this,
            [this, card](Qt::Orientation orientation) { split(card, orientation, card->kind()); });
    // Queued, because the card's own menu sends it.
    connect(card, &ViewCard::closeRequested, card, [this, card] { closeCard(card); }, Qt::QueuedConnection);
    return card;
}

QList<ViewCard*> Workspace::cards() const
{
    QList<ViewCard*> cards;
    for (QWidget* part : partsOf(m_root)) {
        if (auto* card = qobject_cast<ViewCard*>(part))
            cards << card;
    }
    return cards;
}

ViewCard* Workspace::card(const QString& kind) const
{
    const QList<ViewCard*> all = cards();
    const auto found = std::ranges::find(all, kind, &ViewCard::kind);
    return found == all.end() ? nullptr : *found;
}

ViewCard* Workspace::activeCard() const
{
    if (m_maximised)
        return m_maximised;
    return m_active ? m_active.data() : cards().first();
}

ViewCard* Workspace::reveal(const QString& kind)
{
    ViewCard* found = card(kind);
    if (found != m_maximised)
        maximise(nullptr);
    return found != nullptr ? found : split(cards().last(), Qt::Vertical, kind);
}

ViewCard* Workspace::split(ViewCard* card, Qt::Orientation orientation, const QString& kind)
{
    maximise(nullptr);
    QSplitter* splitter = splitterOf(card);
    if (splitter == m_root || splitter->orientation() != orientation) {
        const QList<int> sizes = splitter->sizes();
        QSplitter* inner = makeSplitter(orientation);
        splitter->insertWidget(splitter->indexOf(card), inner);
        inner->addWidget(card);
        splitter->setSizes(sizes);
        splitter = inner;
    }
    ViewCard* added =
        makeCard({{"view", kind}, {"settings", kind == card->kind() ? card->panels().settings() : QJsonObject()}});
    splitter->insertWidget(splitter->indexOf(card) + 1, added);
    setShares(splitter, QList<int>(splitter->count(), 10000));
    emit viewsChanged();
    return added;
}

void Workspace::closeCard(ViewCard* card)
{
    if (cards().size() == 1)
        return;
    if (m_maximised == card)
        maximise(nullptr);
    QWidget* doomed = card;
    while (splitterOf(doomed)->count() == 1)
        doomed = splitterOf(doomed);
    QSplitter* splitter = splitterOf(doomed);
    delete doomed;
    setShares(splitter, splitter->sizes());
    emit viewsChanged();
}

void Workspace::showCards()
{
    QList<ViewCard*> shown = m_maximised ? QList<ViewCard*>{m_maximised} : cards();
    if (const DataEntry* entry = m_document.current(); entry != nullptr && !m_maximised && card("tissue") != nullptr) {
        shown.removeIf([entry](const ViewCard* each) {
            return (each->kind() == "embedding" || each->kind() == "composition") &&
                   !offeredViews(*entry).contains(each->kind());
        });
    }
    for (QWidget* part : partsOf(m_root)) {
        const bool wanted = std::ranges::any_of(
            shown, [part](const ViewCard* each) { return part == each || part->isAncestorOf(each); });
        if (part->isHidden() == wanted || !wanted)
            part->setVisible(wanted);
        if (auto* splitter = splitterOf(part);
            wanted && splitter != m_root && splitter->sizes().value(splitter->indexOf(part)) == 0) {
            QList<int> sizes;
            for (const QVariant& share : splitter->property("shares").toList())
                sizes << share.toInt();
            splitter->setSizes(sizes);
        }
    }
}

void Workspace::maximise(ViewCard* card)
{
    m_maximised = card;
    showCards();
    for (ViewCard* each : cards())
        each->setMaximised(each == card);
}

} // namespace tissuary
