#pragma once

#include "widgets/figure/Page.h"

namespace tissuary {

using PagePtr = std::shared_ptr<const Page>;

/// One job that draws the figure from the document as it is now, calls `work` on the page in the background, and then
/// `use`.
JobPtr startFigureJob(Document& document, const QString& title, const Figure& figure,
                      const std::function<void(const Page&, Progress&)>& work,
                      const std::function<void(const PagePtr&)>& use);

} // namespace tissuary
