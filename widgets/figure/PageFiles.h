#pragma once

#include "widgets/figure/Page.h"

namespace tissuary {

/// Pages of that size, which are painted in the figure's pixels.
QByteArray toPdf(const Figure& figure, const QSizeF& sizeMm, int pages,
                 const std::function<void(QPainter&, int page)>& paint);

/// Throws InputError unless the path ends as a PDF, SVG, PNG or TIFF file does.
void checkPageFormat(const QString& path);

/// In the format that the path's suffix names. An earlier file stays whole on failure. Throws InputError or Cancelled.
void writePage(const Page& page, const QString& path, const Progress& progress);

/// Throws InputError if `writeSourceData` would meet a file that must stay, such as one of `inputs`.
void checkSourceData(const Figure& figure, const QString& directory, const QStringList& inputs);

/// A table of each panel's values, as CSV files and as the sheets of a workbook, and the draft legend and methods.
/// Throws likewise.
void writeSourceData(const Page& page, const QString& directory, const Progress& progress);

} // namespace tissuary
