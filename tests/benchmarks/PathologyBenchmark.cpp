// Prints the accuracy and time of margins, nuclei and clones, and fails if a bound is missed.
// `benchmark_pathology CASE` runs one case.

#include "core/data/Slide.h"
#include "core/data/Subset.h"
#include "core/io/ImageFile.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"
#include "core/regions/GeoJson.h"
#include "tests/core/methods/pathology/PathologyMetrics.h"
#include "tests/core/methods/pathology/Specimens.h"
#include "tests/support/Running.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

#include <QElapsedTimer>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

double secondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

std::vector<Metric> scanOf(int shrink, int sidePx)
{
    Progress progress;
    const std::shared_ptr<const Slide> crop =
        slideOf(readImage(dataPath("monuseg_nuclei/TCGA-44-2665.jpg"), progress).image);
    const DatasetPtr dataset =
        tiledScan(std::make_shared<Image>(crop->read({{}, crop->sizePx()}, shrink)), sidePx, 0.25 * shrink);
    double count = 0;
    const double seconds =
        secondsOf([&] { count = resultOf("nuclei", dataset, {}, 1, 2).piece("nuclei").table.rowCount(); });
    return {atLeast("megapixels a second", 1e-6 * sidePx * sidePx / seconds, 20), {.name = "nuclei", .value = count}};
}

std::vector<Metric> manyCells()
{
    Progress progress;
    auto cells = std::make_shared<Dataset>(*realData("breast_cells"));
    cells->matrix = gathered(std::vector(13, MatrixPart{cells->matrix, indices(cells->features.size())}), progress);
    cells->ids = numbered("cell%1", cells->matrix->observationCount());
    cells->annotations = {};
    return {{.name = "cells", .value = 1.0 * cells->observationCount()},
            atMost("seconds", secondsOf([&] { resultOf("clones", cells, {}, 1, 2); }), 10)};
}

std::vector<Metric> movedOutline()
{
    const Scratch scratch;
    const auto outline = [&scratch](double x) {
        return scratch.write(
            QString::number(x),
            toGeoJson({.regions = {{Shape::ofStroke({{x, 2000}, {3000, 3500}, {4000, 3000}}, 800), "Tumour"}},
                       .classColours = {}}));
    };
    const PlantedDisc disc(40000);
    const Result first = resultOf("margin", disc.dataset, {{"regions", outline(2000)}, {"label", "type"}});
    const QString moved = outline(2200);
    return {atMost("seconds, among 40,000 cells",
                   secondsOf([&] { revised(first, disc.dataset, {{"regions", moved}}); }), 0.2)};
}

} // namespace

int main(int argc, char** argv)
{
    return runBenchmark(argc, argv,
                        {{"margin", [] { return medianOverSeeds(marginMetrics); }},
                         {"moved_outline", movedOutline},
                         {"nuclei", nucleiMetrics},
                         {"scan_40x", [] { return scanOf(1, 30000); }, 0, 1000},
                         {"scan_20x", [] { return scanOf(2, 15000); }, 0, 1000},
                         {"malignancy", [] { return medianOverSeeds(malignancyMetrics); }},
                         {"normal_tissue", [] { return medianOverSeeds(normalTissueMetrics); }},
                         {"many_cells", manyCells},
                         {"cells_in_tissue", [] { return medianOverSeeds(cellsInTissueMetrics); }}});
}
