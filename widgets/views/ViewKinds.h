#pragma once

#include "widgets/views/View.h"

namespace tissuary {

struct ViewKind {
    QString id; ///< Stable and untranslated.
    QString title;
    std::function<View*(Document&)> make;
    bool splits = true;    ///< It can be split into a panel for each category of a variable.
    bool coloured = false; ///< It shows the colouring, and can keep one of its own.
};

/// Every kind of view, in menu order.
const std::vector<ViewKind>& viewKinds();

} // namespace tissuary
