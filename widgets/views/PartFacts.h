#pragma once

#include "widgets/document/Document.h"

class QMenu;

namespace tissuary {

/// What the current result says about one part of its shares, ready to show.
struct PartFacts {
    QString name;
    QString fidelity; ///< Empty if it has no markers.
    bool supported = true;
    QStringList topGenes;
    QStringList unmatchedMarkers;
    bool found = true;
    QString confusedWith;
    QStringList addedMarkers;
    QStringList droppedMarkers;

    /// Why its share should not be relied on. Empty if there is no reason.
    QString doubt() const;
};

PartFacts partFacts(const DataEntry& entry, int part);

QString fidelityHelp();

/// Adds the commands that fit again with that part split or merged, or with new parts.
void offerRefits(Document& document, int part, QMenu& menu);

/// Adds entries that merge one of the current clusters with another, or cluster its cells again.
void offerClusterEdits(Document& document, int code, QMenu& menu);

} // namespace tissuary
