#include "core/simulate/TumourSection.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/GeneSetReader.h"
#include "core/io/output/ResultWriter.h"
#include "core/io/tissue/SpaceRangerWriter.h"
#include "core/simulate/Expression.h"
#include "core/simulate/Stain.h"

#include "core/simulate/Simulations.h"
#include <QThread>

namespace tissuary {
namespace {

using namespace simulate;

constexpr double umPerFullResPx = 0.5;
constexpr float finestUmPerImagePx = 2;
constexpr float longestSidePx = 3400;

Section sectionOf(const Anatomy& anatomy, Image image, float umPerImagePx)
{
    Section section;
    for (const Point um : anatomy.spotsUm()) {
        section.observations.push_back(static_cast<int>(section.fullResPx.size()));
        section.fullResPx.emplace_back(std::round(um.x / umPerFullResPx), std::round(um.y / umPerFullResPx));
    }
    section.pitchFullResPx = 100 / umPerFullResPx;
    section.spotDiameterFullResPx = 55 / umPerFullResPx;
    section.umPerFullResPx = umPerFullResPx;
    section.image = std::make_shared<const Image>(std::move(image));
    section.imageScale = umPerFullResPx / umPerImagePx;
    return section;
}

Table markerTable(const GeneSets& markers)
{
    qsizetype longest = 0;
    for (const GeneSet& set : markers.sets)
        longest = std::max(longest, set.genes.size());
    Table table;
    for (const GeneSet& set : markers.sets)
        table.columns.push_back(Column::ofTexts(set.name, set.genes + QStringList(longest - set.genes.size())));
    return table;
}

} // namespace

SimulatedTumour simulateTumour(const TumourOptions& options, Progress& progress)
{
    if (options.spots < TumourOptions::fewestSpots || options.spots > TumourOptions::mostSpots) {
        throw InputError(
            Tr::tr("A simulated section has from %1 to %2 spots. Give a size in that range.")
                .arg(QString::number(TumourOptions::fewestSpots), QString::number(TumourOptions::mostSpots)));
    }
    Workers workers(options.threads > 0 ? options.threads : QThread::idealThreadCount(),
                    [&progress] { progress.throwIfCancelled(); });
    progress.beginStage(Tr::tr("Growing the tissue"), 0.25);
    const Anatomy anatomy(options.spots, options.seed, workers);
    progress.advance(0.7);
    const std::vector<Cell> cells = placeCells(anatomy, options.seed, workers);

    progress.beginStage(Tr::tr("Staining the section"), 0.9);
    const float umPerImagePx = std::max(finestUmPerImagePx, anatomy.sizeUm().x / longestSidePx);
    auto dataset = std::make_shared<Dataset>();
    dataset->name = Tr::tr("Simulated tumour");
    dataset->simulated = true;
    dataset->notes << Tr::tr("These data are simulated, and the H&E is drawn. They come from no patient.");
    dataset->sections.push_back(
        sectionOf(anatomy, drawStain(anatomy, cells, umPerImagePx, options.seed, workers), umPerImagePx));
    dataset->sections.front().name = dataset->name;

    progress.beginStage(Tr::tr("Counting the RNA"), 1);
    SimulatedTumour tumour{.dataset = dataset, .markers = readGeneSets("human-tumour"), .truth = {}};
    Expression expression = drawExpression(anatomy, cells, tumour.markers, options.seed, workers);
    dataset->features = Features(expression.genes);
    dataset->matrix = makeMatrix(std::move(expression.counts));
    for (int spot = 1; spot <= options.spots; ++spot)
        dataset->ids << QString("SIMULATED%1-1").arg(spot, 5, 10, QChar(u'0'));
    for (int type = 0; type < cellTypeCount; ++type)
        tumour.truth.columns.push_back(Column::ofNumbers(tumour.markers.sets[type].name, expression.shares[type]));
    progress.advance(1);
    return tumour;
}

void writeTumour(const SimulatedTumour& tumour, const QString& directory, const Progress& progress)
{
    writeSimulated(directory, {"filtered_feature_bc_matrix.h5", "spatial", "markers.csv", "truth.csv"}, progress,
                   [&tumour](OutputFolder& output) {
                       writeSpaceRanger(*tumour.dataset, output);
                       output.write("markers.csv", toCsv(markerTable(tumour.markers)));
                       output.write("truth.csv", toCsv(withIds(*tumour.dataset, tumour.truth)));
                   });
}

} // namespace tissuary
