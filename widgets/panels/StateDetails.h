#pragma once

#include "widgets/document/Document.h"

#include <QLabel>

namespace tissuary {

/// About the state that colours the views: its fidelity, its top genes as links, and its unmatched markers.
class StateDetails : public QLabel {
    Q_OBJECT

public:
    explicit StateDetails(Document& document);

private:
    void refresh();

    Document& m_document;
};

} // namespace tissuary
