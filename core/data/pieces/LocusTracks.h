#pragma once

#include "core/data/Result.h"
#include <optional>
#include <span>

namespace tissuary {

/// The locus that a chromatin model last explained. Its tracks have a row for each of some cells that stand for the
/// others.
struct LocusTracks {
    struct Span {
        QString name;
        int start = 0; ///< In the window.
        int end = 0;
        bool reversed = false;
    };

    ResultPtr result;
    QString title;
    int first = 0; ///< The position of the window's first base, from 1.
    QString bases;
    std::vector<Span> sites;
    std::vector<Span> genes;
    std::vector<int> rows; ///< For each observation its row, or -1. Empty for pooled fragments.

    /// One row of `observed`, `predicted`, `unbiased`, `attribution` or `mutagenesis`.
    std::span<const float> row(const QString& track, int row) const;
    /// The mean of a track over those observations, or over all if none of them has a row.
    std::vector<double> mean(const QString& track, const std::vector<int>& observations) const;
    /// The furthest from zero that any row of the track goes, below and above.
    std::pair<double, double> reach(const QString& track) const;
    /// The stretch with the sites, or else the whole window.
    std::pair<int, int> aroundSites() const;
};

/// `arrays` are the five tracks, with a row for each standing cell, and then `nearest`: each fitted cell's row.
Piece tracksPiece(const QString& title, std::vector<NamedArray> arrays, const std::vector<LocusTracks::Span>& genes);
/// Unset if `found` is null or has no tracks.
std::optional<LocusTracks> locusTracksOf(const ResultPtr& found);

} // namespace tissuary
