#pragma once

#include "core/data/Dataset.h"

namespace tissuary {

/// An analysis sees only the genes that all of its samples measured, while a result's profiles have a row for every
/// gene.
class SharedPanel {
public:
    explicit SharedPanel(const Dataset& whole);

    /// For an analysis to build on. It may be null.
    ResultPtr narrowed(const ResultPtr& earlier) const;
    /// Gives the other genes profiles of zero, and says that they were left out.
    void widen(Result& result) const;

private:
    QStringList m_symbols;
    std::vector<int> m_genes;
};

} // namespace tissuary
