#pragma once

#include "widgets/document/Document.h"

class QMenu;

namespace tissuary {

/// What the current result says about one part of its shares, ready to show.
struct StateFacts {
    QString name;
    QString fidelity; ///< Empty if it has no markers.
    bool supported = true;
    QStringList topGenes;
    QStringList unmatchedMarkers;
    bool found = true;
    QString confusedWith;
    QStringList addedMarkers;
    QStringList droppedMarkers;
    QStringList givenMarkers; ///< Empty unless they can be edited.

    /// Why its share should not be relied on. Empty if there is no reason.
    QString doubt() const;
};

StateFacts stateFacts(const DataEntry& entry, int part);

/// What the current result says about one of its hubs or clusters, ready to show.
struct HubFacts {
    QStringList lines;
    QString doubt; ///< Why it should not be relied on. Empty if there is no reason.
};

HubFacts hubFacts(const DataEntry& entry, int code);

QString fidelityHelp();

/// Adds the commands that fit again with that part split, merged or taken as the tumour, or with new parts.
void offerRefits(Document& document, int part, QMenu& menu);

/// Opens the form of the current fit, with the top genes of its unexplained RNA as the markers of one more state.
void makeUnexplainedAState(Document& document, int part);

/// Opens the form of the hubs' number and scale.
void adjustHubs(Document& document);

} // namespace tissuary
