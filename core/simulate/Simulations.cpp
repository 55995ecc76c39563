#include "core/simulate/Simulations.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/hdf5/H5adWriter.h"
#include "core/io/output/ResultWriter.h"
#include "core/io/source/Source.h"
#include "core/simulate/Atlas.h"
#include "core/simulate/Donors.h"
#include "core/simulate/Lineages.h"
#include "core/simulate/Models.h"
#include "core/simulate/Reprogramming.h"
#include "core/simulate/Therapy.h"
#include "core/simulate/TumourSection.h"
#include <QThread>

namespace tissuary {
namespace {

void tumour(const SimulationRequest& request, Progress& progress)
{
    writeTumour(simulateTumour({.spots = request.size, .seed = request.seed, .threads = request.threads}, progress),
                request.directory, progress);
}

void lineages(const SimulationRequest& request, Progress& progress)
{
    const SimulatedLineages made = simulateLineages({.cells = request.size, .seed = request.seed}, progress);
    const Dataset& dataset = *made.dataset;
    writeSimulated(request.directory, {"cells.h5ad", "truth.csv", "truth_genes.csv"}, progress,
                   [&](OutputFolder& output) {
                       writeH5ad(dataset, {}, output, "cells.h5ad", progress);
                       output.write("truth.csv", toCsv(withIds(dataset, {{Column::ofNumbers("time", made.times)}})));
                       output.write("truth_genes.csv", toCsv({{Column::ofTexts("gene", dataset.features.symbols()),
                                                               Column::ofFlags("disrupted", made.disrupted)}}));
                   });
}

void therapy(const SimulationRequest& request, Progress& progress)
{
    const SimulatedTherapy made = simulateTherapy({.cellsPerSample = request.size, .seed = request.seed}, progress);
    writeSimulated(request.directory, {"cells.h5ad", "truth.csv"}, progress, [&](OutputFolder& output) {
        writeH5ad(*made.dataset, {}, output, "cells.h5ad", progress);
        output.write("truth.csv", toCsv(made.truth));
    });
}

void donors(const SimulationRequest& request, Progress& progress)
{
    const SimulatedDonors made = simulateDonors({.cellsPerDonor = request.size, .seed = request.seed}, progress);
    writeSimulated(request.directory, {"cells.h5ad", "bulk.h5ad"}, progress, [&](OutputFolder& output) {
        writeH5ad(*made.dataset, {}, output, "cells.h5ad", progress);
        writeH5ad(*made.bulk, {}, output, "bulk.h5ad", progress);
    });
}

void atlas(const SimulationRequest& request, Progress& progress)
{
    const DatasetPtr cells = [&] {
        const Progress::Part part(progress, 0.5);
        // The largest have shallow cells, as such atlases do.
        return simulateAtlas({.cells = request.size,
                              .depth = request.size > 300000 ? 370 : AtlasOptions().depth,
                              .seed = request.seed,
                              .threads = request.threads > 0 ? request.threads : QThread::idealThreadCount()},
                             progress);
    }();
    writeSimulated(request.directory, {"cells.h5ad"}, progress,
                   [&](OutputFolder& output) { writeH5ad(*cells, {}, output, "cells.h5ad", progress); });
}

void models(const SimulationRequest& request, Progress& progress)
{
    const SimulatedModels made = simulateModels(
        {.tumours = request.size, .lines = std::max(40, request.size * 3 / 8), .seed = request.seed}, progress);
    writeSimulated(request.directory, {"tumours.h5ad", "lines.h5ad", "mutations.csv", "gene_effect.csv"}, progress,
                   [&](OutputFolder& output) {
                       writeH5ad(*made.tumours, {}, output, "tumours.h5ad", progress);
                       writeH5ad(*made.lines, {}, output, "lines.h5ad", progress);
                       output.write("mutations.csv", toCsv(made.mutations));
                       output.write("gene_effect.csv", toCsv(made.effects));
                   });
}

void reprogramming(const SimulationRequest& request, Progress& progress)
{
    Reprogramming({.cells = request.size, .seed = request.seed}).write(request.directory, progress);
}

} // namespace

const std::vector<Simulation>& simulations()
{
    static const std::vector<Simulation> all{
        {"tumour", TumourOptions().spots, TumourOptions::fewestSpots, TumourOptions::mostSpots, tumour},
        {"lineages", LineageOptions().cells, 50, 1000000, lineages},
        {"therapy", TherapyOptions().cellsPerSample, 20, 50000, therapy},
        {"donors", DonorOptions().cellsPerDonor, 50, 20000, donors},
        {"atlas", AtlasOptions().cells, 100, 2000000, atlas},
        {"models", CancerModelOptions().tumours, 50, 50000, models},
        {"reprogramming", ReprogrammingOptions().cells, 50, 20000, reprogramming},
    };
    return all;
}

void writeSimulated(const QString& directory, const QStringList& names, const Progress& progress,
                    const std::function<void(OutputFolder&)>& write)
{
    // Simulated files bear the names of real ones, so only an earlier simulation may be replaced.
    const QDir folder(directory);
    for (const QString& name : names) {
        if (folder.exists(name) && !folder.exists(simulationLabel))
            throw InputError(folder.filePath(name),
                             Tr::tr("This would be replaced by simulated data. Choose a new or empty folder."));
    }
    OutputFolder output(directory);
    write(output);
    output.write(simulationLabel, Tr::tr("These data are simulated. They come from no patient.").toUtf8() + '\n');
    progress.throwIfCancelled();
    output.commit();
}

} // namespace tissuary
