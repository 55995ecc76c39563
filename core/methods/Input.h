#pragma once

#include "core/methods/Analysis.h"
#include <variant>

namespace tissuary {

/// Something in memory that a parameter can name in the place of a file.
struct Input {
    /// Stable and untranslated. With the name of a States parameter as its key, it is that parameter's usual value.
    QString key;
    std::variant<GeneSets, ResultPtr, DatasetPtr> value;
    QString title = key;
    std::vector<bool> kept{}; ///< Which observations of a data set to use. Empty for all.

    bool suits(const Parameter& parameter) const;
    /// Its own, or those that a table of its result lists.
    GeneSets geneSets() const;
    /// A result's table of genes and scores, or null.
    const Table* ranking() const;
};

} // namespace tissuary
