#pragma once

#include "widgets/document/Document.h"
#include "widgets/theme/Theme.h"
#include <QTransform>

namespace tissuary {

class ViewCard;

/// A panel's view, drawn at the panel's size and cut loose from the document.
struct RenderedPanel {
    Drawing drawing;
    QString title{};
    Legend legend{};
    bool ofGene = false; ///< The legend's title is a gene's name.
    std::optional<Table> table{};
    QString caption{};
    QStringList methods{};
    QStringList findings{}; ///< What is wrong with it.
    /// For a view of one tissue or map: what it shows, which is the same for a close-up of it, and where.
    QString place{};
    QTransform sceneToPx{};
    int heightPx = 0;   ///< What it was drawn at, which is more than its cell's if it has grown. Zero if it is empty.
    QStringList lost{}; ///< Text that it would show if it had more room.
};

/// Where a panel lies on the grid, in pixels.
struct Cell {
    int row = 0;
    double left = 0;
    QSize size;
};

std::vector<Cell> cellsOf(const Figure& figure);

/// The font of a figure on this thread, while it lives.
PaperFont paperFontOf(const Figure& figure);

/// Lays each panel's view out unseen, one after the other between events, and then calls `done`. It needs no OpenGL. It
/// stops if `owner` is destroyed, or once `wanted` is false.
void renderPanels(const DocumentState& state, const Figure& figure, QObject* owner, const std::function<bool()>& wanted,
                  const std::function<void(std::vector<RenderedPanel>)>& done);

/// The view as it would show that entry.
FigurePanel panelOf(const DataEntry& entry, const Appearance& appearance, const QJsonObject& view,
                    const QSize& shownPx = {});
/// The same for a view on screen, with each of its controls fixed at what it shows.
FigurePanel panelOf(const Document& document, const ViewCard& card);
/// Leaves the entry with the results that the panel shows.
void takeResultsOf(const FigurePanel& panel, DataEntry& entry);

} // namespace tissuary
