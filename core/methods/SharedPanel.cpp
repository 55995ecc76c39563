#include "core/methods/SharedPanel.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/data/genes/Panels.h"
#include <cmath>

namespace tissuary {

SharedPanel::SharedPanel(const Dataset& whole) : m_symbols(whole.features.symbols()), m_genes(sharedPanel(whole)) {}

ResultPtr SharedPanel::narrowed(const ResultPtr& earlier) const
{
    if (!earlier || std::ssize(m_genes) == m_symbols.size())
        return earlier;
    auto copy = std::make_shared<Result>(*earlier);
    for (Piece& piece : copy->pieces) {
        if (piece.name == copy->layout.profiles && piece.table.rowCount() == m_symbols.size())
            piece.table = rowsOf(piece.table, m_genes);
    }
    return copy;
}

void SharedPanel::widen(Result& result) const
{
    if (std::ssize(m_genes) == m_symbols.size())
        return;
    result.warnings << Tr::tr("Genes left out for not being measured in every sample: %L1.")
                           .arg(m_symbols.size() - std::ssize(m_genes));
    result.warnings.removeDuplicates();
    for (Piece& piece : result.pieces) {
        if (piece.name != result.layout.profiles)
            continue;
        piece.table = spreadRows(piece.table, m_genes, static_cast<int>(m_symbols.size()));
        piece.table.columns.front().texts = m_symbols;
        for (Column& column : piece.table.columns)
            std::ranges::replace_if(column.numbers.edit(), [](double share) { return std::isnan(share); }, 0);
    }
}

} // namespace tissuary
