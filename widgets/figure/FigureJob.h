#pragma once

#include "widgets/figure/Page.h"

namespace tissuary {

using PagePtr = std::shared_ptr<const Page>;

/// One job that draws the figure's panels from the document as it is now, calls `work` on them in the background, and
/// then `use`.
JobPtr startPanelsJob(Document& document, const QString& title, const Figure& figure,
                      const std::function<void(const std::vector<RenderedPanel>&, Progress&)>& work,
                      const std::function<void()>& use);

/// The same for the page that they make.
JobPtr startFigureJob(Document& document, const QString& title, const Figure& figure,
                      const std::function<void(const Page&, Progress&)>& work,
                      const std::function<void(const PagePtr&)>& use);

} // namespace tissuary
