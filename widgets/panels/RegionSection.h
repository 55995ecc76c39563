#pragma once

#include "widgets/panels/SideSection.h"

class QComboBox;

namespace tissuary {

/// The regions, and the class that the next one gets.
class RegionSection : public SideSection {
    Q_OBJECT

public:
    explicit RegionSection(Document& document);

protected:
    void refresh(const DataEntry* entry) override;

private:
    void fillMenu(int index, QMenu& menu);
    void offerClasses(const DataEntry& entry);

    QComboBox* m_class;
    QLabel* m_hint;
    int m_firstListed = 0; ///< Of very many, only the latest are listed.
};

/// Asks for the class, name, note and lock of the chosen region.
void askAboutRegion(Document& document, QWidget* parent);
void toggleLock(Document& document);

} // namespace tissuary
