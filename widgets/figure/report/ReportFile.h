#pragma once

#include "widgets/figure/Rendering.h"
#include "widgets/figure/report/Report.h"

namespace tissuary {

/// Throws InputError unless the path ends as a PDF file does.
void checkReportFormat(const QString& path);

/// As a PDF of A4 pages. `panels` are those of its figure. An earlier file stays whole on failure. It reads slides, so
/// keep it off the GUI thread. Throws InputError or Cancelled.
void writeReport(const Report& report, const std::vector<RenderedPanel>& panels, const QString& path,
                 Progress& progress);

} // namespace tissuary
