#pragma once

#include "core/data/Progress.h"

namespace tissuary {

/// A stretch of a genome, from 0 and without its end.
struct Interval {
    QString contig;
    int start = 0;
    int end = 0;
    int summit = 0; ///< The middle, unless the file says otherwise.
    QString name{};
    bool reversed = false;
};

/// What `chr1` and `1`, or `chrM` and `MT`, have in common.
QString contigKey(const QString& name);

/// BED or narrowPeak, or a table with those columns. Advances the current stage. Throws InputError or Cancelled.
std::vector<Interval> readIntervals(const QString& path, Progress& progress);
/// The genes of a GTF or GFF file, or else the rows of a BED file.
std::vector<Interval> readGenes(const QString& path, Progress& progress);

} // namespace tissuary
