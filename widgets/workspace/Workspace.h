#pragma once

#include "widgets/workspace/ViewCard.h"

#include <QJsonObject>
#include <QPointer>

class QSplitter;

namespace tissuary {

/// Views in nested splitters.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(Document& document, QJsonObject usualLayout);

    /// Replaces the views. A layout is {"view": kind}, or {"split": "across" or "down", "parts": [layouts],
    /// "sizes": [numbers]}.
    void setViews(const QJsonObject& layout);
    void resetViews();
    /// The layout as it is now, with the settings and camera of each view.
    QJsonObject views() const;

    QList<ViewCard*> cards() const;
    /// The first card of that kind, or null.
    ViewCard* card(const QString& kind) const;
    /// The card that last had the keyboard, or else the first.
    ViewCard* activeCard() const;

    /// Makes sure that a view of that kind is on screen, adding one under the last if need be.
    ViewCard* reveal(const QString& kind);
    ViewCard* split(ViewCard* card, Qt::Orientation orientation, const QString& kind);
    /// The last view stays open.
    void closeCard(ViewCard* card);
    /// Null shows all views again.
    void maximise(ViewCard* card);
    bool isMaximised() const { return !m_maximised.isNull(); }

signals:
    void exportRequested(tissuary::ViewCard* card, bool toFigure);
    void viewsChanged();

private:
    QWidget* build(const QJsonObject& layout);
    ViewCard* makeCard(const QJsonObject& state);
    /// Beside the tissue, the map and the composition take no room until they have something to show.
    void showCards();
    QSplitter* makeSplitter(Qt::Orientation orientation);

    Document& m_document;
    QJsonObject m_usualLayout;
    QSplitter* m_root;
    QPointer<ViewCard> m_active;
    QPointer<ViewCard> m_maximised;
};

} // namespace tissuary
