#pragma once

#include "core/data/Dataset.h"
#include "core/data/Renaming.h"
#include "widgets/document/Colouring.h"
#include "widgets/document/Selection.h"
#include <map>

namespace tissuary {

struct ResultEntry {
    ResultPtr fitted; ///< As the analysis left it.
    Names names;
    ResultPtr shown;                                 ///< With the user's names.
    std::map<std::pair<Named, int>, QRgb> colours{}; ///< Those that the user chose for parts and groups.
};

/// A data set, and all that the document holds about it.
struct DataEntry {
    DatasetPtr dataset;
    bool relabelled = false; ///< The data set has been given labels or names since it was read.
    std::vector<ResultEntry> results;
    int currentResult = -1;
    Selection selection;
    int hovered = -1;
    Colouring colouring;
    Colours colours; ///< `colouring`, worked out.

    /// The current result with the user's names, or null.
    ResultPtr result() const;
    /// The piece of it that plays `role`, or null.
    const Piece* piece(QString ResultLayout::* role) const;
    /// Its category column of groups, or null.
    const Column* groups() const;

    QRgb colourOf(Named what, int index) const;
    /// One of those with its number, such as "Hub 2 · T cells".
    QString groupLabel(int code) const;

    /// The mean of each part of its shares over the observations for which `counted` holds. Empty without shares.
    std::vector<double> meanShares(const std::function<bool(int)>& counted) const;
    /// Whether the data support a part of its shares.
    bool isSupported(int part) const;

    /// Whether it holds anything that opening its files again would not bring back.
    bool holdsWork() const;
};

using DataEntryPtr = std::shared_ptr<DataEntry>;

} // namespace tissuary
