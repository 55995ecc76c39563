#pragma once

#include "widgets/panels/sidebar/SideSection.h"

namespace tissuary {

/// The gene lists, and the score and genes of the current one, to step through with the arrow keys.
class GeneListSection : public SideSection {
    Q_OBJECT

public:
    explicit GeneListSection(Document& document);

protected:
    void refresh(const DataEntry* entry) override;

private:
    RowList* m_genes;
    QLabel* m_missing;
    QLabel* m_hint;
};

/// Asks for a name and genes, and makes a list of them, or with `index` changes that one.
void askForGeneList(Document& document, QWidget* parent, std::optional<int> index = {});

} // namespace tissuary
