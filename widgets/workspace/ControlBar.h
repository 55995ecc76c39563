#pragma once

#include "widgets/view/View.h"

namespace tissuary {

/// A view's controls, as a row of buttons that drop down menus.
class ControlBar : public QWidget {
    Q_OBJECT

public:
    explicit ControlBar(Document& document);

    /// Those with nothing to choose from are left out.
    void setControls(const std::vector<Control>& controls);

signals:
    void chosen(const QString& key, const QString& value);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Side by side, in as many rows as they need.
    void placeButtons();
    void fillMenu(QMenu& menu, const Control& control);

    Document& m_document;
    std::vector<Control> m_controls;
};

} // namespace tissuary
