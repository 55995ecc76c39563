#pragma once

#include "widgets/document/Document.h"
#include <QScrollArea>

namespace tissuary {

/// The left column: the data sets that are open, and the current one's results, regions, selections and gene lists.
class Sidebar : public QScrollArea {
    Q_OBJECT

public:
    /// `attachScan` is offered wherever a section has no full scan.
    Sidebar(Document& document, QAction* attachScan);
};

} // namespace tissuary
