#pragma once

#include "widgets/document/Appearance.h"

#include "core/data/Dataset.h"
#include <QRgb>
#include <QStringList>
#include <cstdint>
#include <optional>
#include <vector>

namespace tissuary {

struct DataEntry;
struct LabelColours;

/// What the observations are coloured by.
struct Colouring {
    enum class Source : std::uint8_t {
        None,
        Totals,
        Gene,       ///< `index` is the feature.
        Annotation, ///< `index` is the column of the data set's annotations.
        Groups,     ///< The current result's groups, such as hubs.
        CellState,  ///< `index` is the column of the current result's shares.
        Pies,       ///< All of those shares.
        Detected,   ///< How many genes were seen.
        Mitochondrial,
        Score,      ///< `index` is the gene list.
        Regions,    ///< The classes of the regions.
        Selections, ///< The saved ones.
        Fitted,     ///< `name` is that of a FittedColumn.
        Overlay,    ///< `name` has the keys of two or three variables, one on each line.
    };

    Source source = Source::None;
    int index = 0;
    int part = -1; ///< For a gene, the one part of the shares whose counts are shown; -1 for all.
    QString name{};

    bool needsResult() const
    {
        return source == Source::Groups || source == Source::CellState || source == Source::Pies;
    }
    bool operator==(const Colouring&) const = default;
};

struct ColourScale {
    double low = 0;
    double high = 1;
    bool clippedBelow = false; ///< Some values lie beyond that end.
    bool clippedAbove = false;
    ColourMap map = ColourMap::Viridis;

    /// The colour at `position` from 0 to 1.
    QRgb at(double position) const { return mapColour(map, position); }
    double positionOf(double value) const { return (value - low) / (high - low); }
};

struct LegendEntry {
    QString name;
    QRgb colour = 0;
    int count = 0;
    QString tag{}; ///< A short stand-in for the name, such as a hub's number. May be empty.

    /// The tag and the name.
    QString label() const;
};

/// What colours mean: a scale or a list of entries, or neither.
struct Legend {
    QString title;
    QString unit;
    std::optional<ColourScale> scale;
    std::vector<LegendEntry> entries;
    QString note{}; ///< How the scale was clipped, and which points lie on top.

    QStringList labels() const;
};

/// A colouring worked out for each observation.
struct Colours {
    Legend legend;
    std::vector<QRgb> rgb;
    std::vector<float> values; ///< With a scale; NaN is missing.
    std::vector<int> codes;    ///< With entries: the entry, or -1. For pies, the leading part.
};

/// A colouring that `entry` cannot give resolves to one plain colour.
Colours resolve(const Colouring& colouring, const DataEntry& entry, const LabelColours& labels,
                const Appearance& appearance);

/// Whether it has hubs, which as territories leave a picture of the tissue to be seen.
bool suitsTerritories(const Result& result, const Dataset& dataset);

/// What `expressionOf` gives for this entry.
QString expressionUnit(const DataEntry& entry);

} // namespace tissuary
