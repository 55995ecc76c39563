#pragma once

#include "widgets/views/View.h"

namespace tissuary {

struct ViewKind {
    QString id; ///< Stable and untranslated.
    QString title;
    std::function<View*(Document&)> make;
};

/// Every kind of view, in menu order.
const std::vector<ViewKind>& viewKinds();

} // namespace tissuary
