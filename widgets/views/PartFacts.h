#pragma once

#include "widgets/document/DataEntry.h"

namespace tissuary {

/// What the current result says about one part of its shares, ready to show.
struct PartFacts {
    QString name;
    QString fidelity; ///< Empty if it has no markers.
    bool supported = true;
    QStringList topGenes;
    QStringList unmatchedMarkers;
};

PartFacts partFacts(const DataEntry& entry, int part);

QString fidelityHelp();

} // namespace tissuary
