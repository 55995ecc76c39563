#include "widgets/views/PartFacts.h"

#include "core/data/Tr.h"

#include <QLocale>
#include <QRegularExpression>
#include <cmath>

namespace tissuary {

PartFacts partFacts(const DataEntry& entry, int part)
{
    PartFacts facts;
    facts.name = entry.piece(&ResultLayout::shares)->table.columns[part].name;
    facts.supported = entry.isSupported(part);
    const Piece* parts = entry.piece(&ResultLayout::parts);
    if (parts == nullptr)
        return facts;
    if (const Column* fidelity = parts->table.find("fidelity");
        fidelity != nullptr && !std::isnan(fidelity->numbers[part]))
        facts.fidelity = QLocale().toString(fidelity->numbers[part], 'f', 2);
    const auto genes = [&](const QString& name) {
        const Column* column = parts->table.find(name);
        return column != nullptr ? column->text(part).split(QRegularExpression("[;,] *"), Qt::SkipEmptyParts)
                                 : QStringList();
    };
    facts.topGenes = genes("top_genes");
    facts.unmatchedMarkers = genes("unmatched_markers");
    return facts;
}

QString fidelityHelp()
{
    return Tr::tr("The correlation, over spots, between a state's share and its markers' share of the counts. "
                  "Near 1, the state is what its name says.");
}

} // namespace tissuary
