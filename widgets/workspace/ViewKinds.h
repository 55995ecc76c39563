#pragma once

#include "widgets/view/View.h"

namespace tissuary {

struct ViewKind {
    QString id; ///< Stable and untranslated.
    QString title;
    std::function<View*(Document&)> make;
    bool splits = true;    ///< It can be split into a panel for each category of a variable.
    bool coloured = false; ///< It shows the colouring, and can keep one of its own.
    QString page{};        ///< In the manual. Empty for that of the analysis whose result it shows.
    QString caption{};     ///< What a legend says its marks are.
};

/// Every kind of view, in menu order.
const std::vector<ViewKind>& viewKinds();
/// The first if there is none of that id.
const ViewKind& viewKindNamed(const QString& id);

} // namespace tissuary
