#include "core/methods/hubs/CellSignals.h"

#include "core/data/Tr.h"
#include "core/data/pieces/StateNetwork.h"
#include "core/expression/Genes.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/hubs/Contacts.h"
#include "core/methods/hubs/Expression.h"

#include "core/data/Columns.h"
#include "core/numerics/Statistics.h"
#include <algorithm>
#include <map>

namespace tissuary::hubs {
namespace {

struct CellSignal : Touching {
    int pair;
    int sender;
    int receiver;
};

/// The cells that have every subunit, of each of the few types that have it most often. A rarer type may only have
/// been given its neighbours' transcripts.
std::map<int, std::vector<int>> makersOf(const Partner& partner, const std::map<int, std::vector<bool>>& seen,
                                         const Contacts& contacts)
{
    std::vector<std::vector<int>> cells = contacts.members();
    Eigen::VectorXf rates(cells.size());
    for (int type = 0; type < rates.size(); ++type) {
        for (const int feature : partner)
            std::erase_if(cells[type], [&has = seen.at(feature)](int cell) { return !has[cell]; });
        const auto count = static_cast<float>(cells[type].size());
        rates[type] = count < fewestMolecules ? 0 : count / static_cast<float>(contacts.members()[type].size());
    }
    std::map<int, std::vector<int>> makers;
    for (const int type : largest(rates, 4)) {
        if (rates[type] > std::max(0.05F, rates.maxCoeff() / 3))
            makers[type] = std::move(cells[type]);
    }
    return makers;
}

/// Best first.
std::vector<CellSignal> signalsOf(const Dataset& dataset, const std::vector<MeasuredPair>& pairs,
                                  const Contacts& contacts, Workers& workers, Progress& progress)
{
    const std::vector<int> features = featuresOf(pairs);
    std::map<int, std::vector<bool>> seen;
    for (const int feature : features)
        seen[feature].resize(dataset.observationCount());
    forEachGene(*dataset.matrix, indices(dataset.observationCount()), features, workers,
                partOf(progress.checkpoint(), 0, 0.3), [&](int gene, GeneEntries entries) {
                    std::vector<bool>& has = seen.at(features[gene]);
                    for (const auto& [cell, count] : entries)
                        has[cell] = true;
                });
    std::vector<std::vector<CellSignal>> found(pairs.size());
    workers.forEach(static_cast<int>(pairs.size()), partOf(progress.checkpoint(), 0.3, 1), [&](int pair) {
        const std::map<int, std::vector<int>> receivers = makersOf(pairs[pair].receptor, seen, contacts);
        for (const auto& [sender, sending] : makersOf(pairs[pair].ligand, seen, contacts)) {
            for (const auto& [receiver, receiving] : receivers) {
                for (const Touching& one :
                     sender != receiver ? contacts.test(sending, receiving) : std::vector<Touching>())
                    found[pair].push_back({one, pair, sender, receiver});
            }
        }
    });
    std::vector<CellSignal> all;
    for (const std::vector<CellSignal>& some : found)
        all.insert(all.end(), some.begin(), some.end());
    std::ranges::stable_sort(all, {}, &CellSignal::p);
    return all;
}

} // namespace

Result signalsBetweenCells(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    progress.beginStage(Tr::tr("Finding the cells that touch"), 0.3);
    const std::vector<MeasuredPair> pairs =
        testablePairs(dataset, readPairs(input.values.value("pairs").toString(), progress, &dataset.features));
    const Contacts contacts(input, workers, progress);
    progress.beginStage(Tr::tr("Testing ligand-receptor pairs"), 1);
    const std::vector<CellSignal> rows = signalsOf(dataset, pairs, contacts, workers, progress);

    const auto genes = [&](const Partner& partner, QChar between) {
        QStringList names;
        std::ranges::transform(partner, std::back_inserter(names),
                               [&](int feature) { return dataset.features.nameOf(feature); });
        return names.join(between);
    };
    const auto ligand = [&](const CellSignal& one) { return genes(pairs[one.pair].ligand, u'+'); };
    const auto receptor = [&](const CellSignal& one) { return genes(pairs[one.pair].receptor, u'+'); };
    const QStringList& types = contacts.types().categories;
    Table table{
        {columnOf("pair", rows, [&](const CellSignal& one) -> QString { return ligand(one) + " - " + receptor(one); }),
         columnOf("ligand", rows, ligand), columnOf("receptor", rows, receptor),
         columnOf("sender", rows, [&](const CellSignal& one) { return types[one.sender]; }),
         columnOf("receiver", rows, [&](const CellSignal& one) { return types[one.receiver]; }),
         columnOf("hub", rows, [&](const CellSignal& one) { return contacts.networks()[one.network]; }),
         columnOf("score", rows, &CellSignal::log2Fold)}};
    addP(table, rows);
    contacts.addCounts(table, {rows.begin(), rows.end()});
    table.columns.push_back(columnOf("genes", rows, [&](const CellSignal& one) -> QString {
        return genes(pairs[one.pair].ligand, u';') + ';' + genes(pairs[one.pair].receptor, u';');
    }));

    std::vector<int> strongest = indices(table.rowCount());
    std::erase_if(strongest, [&](int row) { return rows[row].network > 0; });
    const auto called =
        std::ranges::count_if(strongest, [&](int row) { return table.column("p_adjusted").numbers[row] <= 0.05; });
    std::ranges::stable_sort(strongest, std::greater(), [&](int row) { return rows[row].observed; });
    Result result;
    result.title = Tr::tr("Signals between touching cells");
    result.pieces.push_back(
        {.name = result.layout.table = "pairs", .title = Tr::tr("Ligand-receptor pairs"), .table = table});
    result.pieces.push_back({.name = result.layout.network = "edges",
                             .title = Tr::tr("Significant pairs from state to state"),
                             .table = signalEdges(table)});
    result.pieces.push_back(
        {.name = "candidates",
         .title = Tr::tr("Candidates by the number of contacts, which is no test"),
         .table = rowsOf(Table{{table.column("pair"), table.column("sender"), table.column("receiver"),
                                table.column("contacts"), table.column("genes")}},
                         strongest)});
    result.warnings = contacts.warnings();
    result.finding = called == 0 ? Tr::tr("No ligand meets its receptor more often than the surroundings explain.")
                                 : Tr::tr("Signals between touching cells that stand out: %1.").arg(called);
    result.finding += u' ' + Tr::tr("Tests that the measured genes allowed: %L1.").arg(strongest.size());
    return result;
}

} // namespace tissuary::hubs
