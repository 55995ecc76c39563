#pragma once

#include "widgets/panels/sidebar/SideSection.h"

class QComboBox;

namespace tissuary {

/// The regions, with a box for their class.
class RegionSection : public SideSection {
    Q_OBJECT

public:
    explicit RegionSection(Document& document);

protected:
    void refresh(const DataEntry* entry) override;

private:
    void offerClasses(const DataEntry& entry);

    QComboBox* m_class;
    QLabel* m_hint;
    int m_firstListed = 0; ///< Of very many, only the latest are listed.
};

} // namespace tissuary
