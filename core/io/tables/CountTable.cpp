#include "core/io/tables/CountTable.h"

#include "core/data/Tr.h"
#include "core/data/matrix/Transposer.h"
#include "core/io/tables/GeneNames.h"
#include "core/io/tables/TableReader.h"
#include "core/io/tables/ValueGrid.h"
#include <algorithm>

namespace tissuary {

Counts readCountTable(const QString& path, std::optional<GenesIn> genesIn, Progress& progress)
{
    ValueGrid grid = readValueGrid(path, Gaps::Refused, progress);
    Counts counts;
    if (grid.rowNames.isEmpty())
        return counts;
    if (std::ranges::all_of(grid.rowNames, looksLikeNumber) && QStringList(grid.rowNames).removeDuplicates() > 0)
        throw InputError(path, Tr::tr("The first column holds values and not names. Add a column of names before it."));
    counts.notes = grid.notes;
    if (!genesIn) {
        genesIn = guessGenesIn(grid.rowNames, grid.columnNames);
        counts.notes << (genesIn == GenesIn::Rows
                             ? Tr::tr("The table's rows were taken as genes, judging by their names.")
                             : Tr::tr("The table's columns were taken as genes, judging by their names."));
    }
    const bool inRows = *genesIn == GenesIn::Rows;
    counts.matrix = inRows ? transposedMatrix(*grid.values, [&](double) { progress.throwIfCancelled(); }) : grid.values;
    counts.ids = inRows ? grid.columnNames : grid.rowNames;
    counts.symbols = inRows ? grid.rowNames : grid.columnNames;
    counts.featureIds = takeBracketedIds(counts.symbols);
    const bool entrez = grid.secondTitle.contains(u"entrez", Qt::CaseInsensitive);
    if (inRows && !grid.secondRowNames.isEmpty() &&
        (entrez || areEnsemblIds(grid.rowNames) || areEnsemblIds(grid.secondRowNames))) {
        counts.featureIds = grid.secondRowNames;
        if (areEnsemblIds(grid.rowNames))
            std::swap(counts.symbols, counts.featureIds);
    }
    return counts;
}

} // namespace tissuary
