#pragma once

#include "tests/support/Driver.h"
#include "widgets/figure/FigureJob.h"

namespace tissuary::testing {

/// Draws the figure and waits. Null if that failed.
inline PagePtr pageOf(Driver& ui, const Figure& figure)
{
    PagePtr page;
    startFigureJob(
        ui.document(), "Draw", figure, [](const Page&, Progress&) {}, [&page](const PagePtr& drawn) { page = drawn; });
    ui.settle();
    return page;
}

} // namespace tissuary::testing
