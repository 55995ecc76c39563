#pragma once

#include "core/io/genome/Fragments.h"
#include "core/io/genome/Genome.h"
#include "core/methods/Analysis.h"
#include "core/numerics/Dense.h"

namespace tissuary::dragonnfruit {

/// What is added to the two coordinates of a fragment to give the middles of its insertions.
struct Shift {
    int start = 0;
    int end = 0;
};

/// Where a study's insertions come from, and whose they are.
struct Sources {
    QString genome;
    QStringList fragments;
    std::vector<Shift> shifts; ///< Of each of those files.
    /// For each cell its barcode, and its file or -1 for any. Empty if all fragments are pooled as one cell.
    QStringList barcodes;
    std::vector<int> files;

    int cellCount() const { return std::max(1, static_cast<int>(barcodes.size())); }
};

/// The stretch whose insertions are predicted.
struct Window {
    QString contig; ///< Its key.
    int start = 0;
};

/// Sequence, and the insertions of cells.
struct GenomeData {
    Genome genome;
    FragmentsByContig fragments;  ///< Shifted, so that each end is the middle of an insertion.
    QMap<QString, QString> names; ///< Of the contigs, as the fragments have them.

    /// The window's `length` bases, with `flank` more on each side.
    Bases bases(const Window& window, int length, int flank) const;

    /// Calls `visit(place in the window, cell)`.
    template <class Visit>
    void forEachInsertion(const Window& window, int length, const Visit& visit) const
    {
        const auto found = fragments.find(window.contig);
        if (found == fragments.end())
            return;
        for (auto each =
                 std::ranges::lower_bound(found->second, window.start - Fragment::longest, {}, &Fragment::start);
             each != found->second.end() && each->start < window.start + length; ++each) {
            for (const int place : {each->start - window.start, each->end() - window.start}) {
                if (place >= 0 && place < length)
                    visit(place, static_cast<int>(each->cell));
            }
        }
    }

    /// At each base, of the cells that are `members`, or of all if that is empty.
    Eigen::RowVectorXf insertions(const Window& window, int length, const std::vector<bool>& members = {}) const;
};

/// A study as it has been read.
struct Opened {
    GenomeData study;
    Sources sources;
    std::vector<int> observations; ///< Of each cell. Empty if they are pooled.
    Eigen::VectorXf depths;        ///< The insertions of each cell.
    Table shifts;                  ///< For the user.
};

/// Reads the input's fragments and genome, detects the shifts and matches the barcodes. Throws InputError or Cancelled.
Opened openStudy(const AnalysisInput& input, QStringList& warnings, Progress& progress);
/// Reads one stretch of it again.
GenomeData readStretch(const Sources& sources, const Interval& stretch, Progress& progress);

} // namespace tissuary::dragonnfruit
