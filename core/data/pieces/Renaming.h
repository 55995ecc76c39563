#pragma once

#include "core/data/Result.h"

#include <QMap>

namespace tissuary {

/// The user's names, by the name that the analysis gave. A group may bear the name of a part, so they are kept apart.
struct Names {
    QMap<QString, QString> parts;
    QMap<QString, QString> groups;
    QString title{}; ///< Of the result. Empty for its own.
};

enum class Named : std::uint8_t { CellState, Group };

/// The names of the result's parts or groups, in order.
QStringList namesIn(const Result& result, Named what);

/// The names for a revision of a result. A numbered cluster takes the name of the one that it came from, and the parts
/// of one are told apart by letters.
Names namesAfter(const Result& earlier, const Result& revised, Names names);

/// `result` with those names in every piece. Groups that are named after parts follow the parts' new names.
Result renamed(Result result, const Names& names);

} // namespace tissuary
