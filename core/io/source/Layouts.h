#pragma once

#include <QStringList>
#include <cstdint>
#include <span>

namespace tissuary {

/// How one tool names one of its files or folders.
struct Layout {
    enum class Holds : std::uint8_t {
        Output,        ///< A folder in which the search goes on.
        WayOfCounting, ///< One of several folders that count the same cells.
        OneSample,     ///< A table of one sample.
        PlainCounts,   ///< The table of counts among other tables.
        NoCounts,      ///< An HDF5 file that is no matrix.
        SpotPositions,
        CellPositions,  ///< In microns.
        CellCounts,     ///< A table with a row for each cell, beside which the next lie.
        FieldPositions, ///< In pixels, by field of view.
        CellOutlines,
        NucleusOutlines,
        Transcripts,
        BeadPositions,
        Selection, ///< Positions, with a picture beside them.
        ScaleFactors,
        Hires,
        Lowres,
    };

    const char* tool;
    Holds holds;
    const char* name;              ///< A regular expression for the whole name, after any sample's prefix.
    const char* countsColumn = ""; ///< As `findColumn` takes it.
};

/// Of those that hold the same, the earlier is preferred.
std::span<const Layout> layouts();
/// One regular expression for all such names.
QString namesOf(Layout::Holds holds);

} // namespace tissuary
