#pragma once

#include "widgets/document/Document.h"

#include <QWidget>

class QBoxLayout;

namespace tissuary {

class ColourPanel;

/// The column to the right of the views: colours, layers and the selection.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Document& document);

    ColourPanel& colours() const { return *m_colours; }

private:
    void addLayers(QBoxLayout* layout);
    void addSelection(QBoxLayout* layout);
    /// Calls `update` now, and after each of those changes.
    void follow(Changes changes, const std::function<void()>& update);

    Document& m_document;
    ColourPanel* m_colours;
};

} // namespace tissuary
