#include "core/io/tables/CountTable.h"

#include "core/data/Tr.h"
#include "core/data/matrix/Transposer.h"
#include "core/io/tables/GeneNames.h"
#include "core/io/tables/GridContent.h"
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
    widenIfLong(grid, path);
    if (std::ranges::all_of(grid.rowNames, looksLikeNumber) && QStringList(grid.rowNames).removeDuplicates() > 0)
        throw InputError(path, Tr::tr("The first column holds values and not names. Add a column of names before it."));
    chooseStrand(grid);
    dropTotals(grid);
    if (!genesIn) {
        genesIn = guessGenesIn(grid.rowNames, grid.columnNames, grid.corner);
        grid.notes << (genesIn == GenesIn::Rows
                           ? Tr::tr("The table's rows were taken as genes, judging by their names.")
                           : Tr::tr("The table's columns were taken as genes, judging by their names."));
    }
    const bool inRows = *genesIn == GenesIn::Rows;
    if (inRows)
        dropGeneProperties(grid);
    else
        counts.annotations = takeCellProperties(grid);
    counts.notes = grid.notes;
    counts.matrix = inRows ? transposedMatrix(*grid.values, [&](double) { progress.throwIfCancelled(); }) : grid.values;
    counts.ids = inRows ? grid.columnNames : grid.rowNames;
    counts.symbols = inRows ? grid.rowNames : grid.columnNames;
    counts.featureIds = takeBracketedIds(counts.symbols);
    const bool entrez = grid.secondTitle.contains(u"entrez", Qt::CaseInsensitive);
    // A chromosome or a biotype repeats, as names do not.
    QStringList seconds = grid.secondRowNames;
    seconds.removeAll(QString());
    const qsizetype filled = seconds.size();
    const bool areNames = filled > 0 && (namesGenes(grid.secondTitle) ||
                                         (2 * seconds.removeDuplicates() < filled && seconds.filter(";").isEmpty()));
    if (inRows && areNames && (entrez || areEnsemblIds(grid.rowNames) || areEnsemblIds(grid.secondRowNames))) {
        counts.featureIds = grid.secondRowNames;
        if (areEnsemblIds(grid.rowNames))
            std::swap(counts.symbols, counts.featureIds);
        std::ranges::transform(counts.symbols, counts.featureIds, counts.symbols.begin(),
                               [](const QString& symbol, const QString& id) { return symbol.isEmpty() ? id : symbol; });
    }
    return counts;
}

} // namespace tissuary
