#pragma once

#include "widgets/document/Document.h"
#include <QScrollArea>

namespace tissuary {

/// The left column: the data sets with their results, and the current one's regions, selections and gene lists.
class Sidebar : public QScrollArea {
    Q_OBJECT

public:
    using Call = std::function<void(const QString&)>;

    /// `trigger` runs the command of that id, and `reveal` shows a kind of view.
    Sidebar(Document& document, const Call& trigger, const Call& reveal);
};

} // namespace tissuary
