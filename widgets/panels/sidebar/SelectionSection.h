#pragma once

#include "widgets/panels/sidebar/SideSection.h"

namespace tissuary {

/// The saved selections. A click brings one back, or with a modifier combines it with what is selected.
class SelectionSection : public SideSection {
    Q_OBJECT

public:
    explicit SelectionSection(Document& document);

protected:
    void refresh(const DataEntry* entry) override;
};

} // namespace tissuary
