#pragma once

#include <QStringList>
#include <vector>

namespace tissuary {

struct GeneSet {
    QString name;
    QStringList genes; ///< As the user wrote them, without repeats.
};

/// Named lists of genes, such as the markers of cell states.
struct GeneSets {
    QString source; ///< The file or the built-in set that they came from, for messages.
    std::vector<GeneSet> sets;
};

} // namespace tissuary
