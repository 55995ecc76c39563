#pragma once

#include "core/data/Dataset.h"
#include "widgets/theme/Palettes.h"
#include <QMap>
#include <QRgb>

namespace tissuary {

/// The colours of labels, by name, so that a category looks the same in every column, data set and view.
struct LabelColours {
    QMap<QString, QRgb> chosen; ///< By the user. They win over those that came with a file.
    QMap<QString, QRgb> given;  ///< When the name was first met.

    /// Gives each name that is new a colour that none of the others has, as far as the palette reaches.
    void meet(const QStringList& names, QRgb (*palette)(int) = groupColour);
    /// Meets the categories of every column, in the colours of their file if it had any.
    void meet(const Dataset& dataset);
    /// Meets names that are shown together, and gives a colour for each. Of two that have the same, the later gets
    /// another.
    std::vector<QRgb> together(const QStringList& names, QRgb (*palette)(int));
    /// The usual classes of regions get colours that stand out against pink and purple.
    void meetClasses(const QStringList& names);

    QRgb of(const QString& name) const;
    QRgb of(const Column& column, int code) const;
};

/// The classes that are offered for a new region.
QStringList usualClasses();

} // namespace tissuary
