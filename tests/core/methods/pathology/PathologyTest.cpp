#include "core/data/Columns.h"
#include "core/data/Subset.h"
#include "core/data/tissue/SectionGeometry.h"
#include "core/histology/TissueMask.h"
#include "core/io/output/ResultWriter.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Random.h"
#include "core/numerics/Statistics.h"
#include "core/regions/GeoJson.h"
#include "core/regions/RegionPieces.h"
#include "core/regions/Territory.h"
#include "tests/core/methods/pathology/PathologyMetrics.h"
#include "tests/core/methods/pathology/Specimens.h"
#include "tests/support/Running.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include <numbers>
#include <numeric>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

Shape boxOf(const QRectF& box)
{
    return Shape::ofOutline({box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()});
}

} // namespace

class PathologyTest : public QObject {
    Q_OBJECT

private slots:
    void distancesFromAPlantedDiscAreRight()
    {
        for (const std::uint64_t seed : {1, 2, 3})
            QCOMPARE(missedOf(marginMetrics(seed)), "");
    }

    void anOutlineIsExactWithItsHoleAndTheSectionsEdgeIsNone()
    {
        const PlantedDisc disc(5000);
        const Scratch scratch;
        // It overhangs three sides of the section.
        const QRectF hole(1000, 2000, 600, 800);
        const Shape shape = boxOf({-500, -500, 3500, 7000}).subtracted(boxOf(hole));
        const QString file = scratch.write(
            "regions.geojson",
            toGeoJson({.regions = {{shape, "Tumor"}, {boxOf({4000, 0, 500, 500}), "Necrosis"}}, .classColours = {}}));
        const Result result = resultOf("margin", disc.dataset, {{"regions", file}});
        for (int cell = 0; const QPointF& px : disc.dataset->sections[0].fullResPx) {
            const QPointF beyond(std::max(hole.left() - px.x(), px.x() - hole.right()),
                                 std::max(hole.top() - px.y(), px.y() - hole.bottom()));
            const double toHole = hole.contains(px) ? std::max(beyond.x(), beyond.y())
                                                    : std::hypot(std::max(beyond.x(), 0.0), std::max(beyond.y(), 0.0));
            const double found = result.piece("distance").table.column("distance").numbers[cell++];
            const bool nearCorner = std::abs(px.y() - 3000) > 2850;
            QVERIFY2(nearCorner || std::abs(found - (std::max(px.x() - 3000, -toHole) / 2)) < 0.01,
                     qPrintable(QString::number(cell)));
        }
    }

    void bandsHoldThePlantedRingAndFollowTheirWidth()
    {
        const PlantedDisc disc(20000);
        const Result result =
            resultOf("margin", disc.dataset, {{"from", "type"}, {"region", "tumour"}, {"label", "type"}});
        const auto share = [](const Result& of, const QString& band) {
            const Table& bands = of.piece("bands").table;
            return bands.column("share").numbers.at(std::ranges::max(indices(bands.rowCount()), {}, [&](int row) {
                return bands.column("name").text(row) == u"T cells" && bands.column("band").text(row) == band;
            }));
        };
        QVERIFY(std::abs(share(result, "Outer margin") - 0.5) < 0.03 && std::abs(share(result, "Stroma") - 0.1) < 0.02);
        const std::vector<Region> zones = regionsIn(result.piece("zones"));
        QVERIFY(std::abs((zones[2].shape.area() / 4 / (std::numbers::pi * ((1200 * 1200) - (700 * 700)))) - 1) < 0.03);
        QVERIFY(share(revised(result, disc.dataset, {{"width", 100}}), "Stroma") > 0.2);
    }

    void aPatientWithAnAlmostEmptyBandDoesNotWeighOnTheMeans()
    {
        // The third patient has only T cells, and three of them in the stroma.
        const PlantedDisc disc(20000);
        const Column types = disc.dataset->annotations.column("type");
        Column patients = Column::ofCategories("patient", {}, {"A", "B", "C"});
        for (int cell = 0, inStroma = 0; cell < types.size(); ++cell) {
            const bool third =
                types.text(cell) == u"T cells" && cell % 50 == 0 && (disc.distances[cell] < 450 || ++inStroma <= 3);
            patients.codes.push_back(third ? 2 : cell % 2);
        }
        disc.dataset->annotations.columns.push_back(patients);
        const Result result = resultOf("margin", disc.dataset, {{"from", "type"}, {"label", "type"}});
        const Table& bands = result.piece("patient_bands").table;
        // All three in the outer margin, and from there the change in the first two.
        double mean = 0;
        for (int row = 0; row < bands.rowCount(); ++row) {
            const double share =
                bands.column("name").text(row) == u"All immune cells" ? bands.column("share").numbers[row] : 0;
            const double change = bands.column("patient").text(row) == u"C" ? 0 : share / 2;
            if (bands.column("band").text(row) == u"Outer margin")
                mean += (share / 3) - change;
            else if (bands.column("band").text(row) == u"Stroma")
                mean += change;
        }
        QVERIFY2(mean > 0 && result.finding.contains(QString("Stroma %1%").arg(100 * mean, 0, 'f', 1)),
                 qPrintable(result.finding));
        QCOMPARE(result.warnings.filter("or cells of: C.").size(), 1);
    }

    void oneSpotMakesNeitherAnIslandNorAHole()
    {
        // On a grid of 60 µm the left half is tumour, but for one spot in the middle of each half.
        constexpr int side = 50;
        constexpr int hole = (25 * side) + 12;
        constexpr int island = (25 * side) + 37;
        const PlantedDisc grid(side * side);
        QStringList types;
        for (int spot = 0; spot < side * side; ++spot) {
            grid.dataset->sections[0].fullResPx[spot] = 120 * QPoint(spot % side, spot / side);
            types << QString((spot % side < 25) != (spot == hole || spot == island) ? "Tumour" : "Stroma");
        }
        grid.dataset->annotations = {{categorised("type", types)}};
        const Result result = resultOf("margin", grid.dataset, {{"from", "type"}});
        const Column& distances = result.piece("distance").table.column("distance");
        QVERIFY(std::abs(distances.numbers[hole] + 750) < 30 && std::abs(distances.numbers[island] - 750) < 30);
    }

    void theMarginSaysWhenNoTypeDiffers()
    {
        const PlantedDisc disc(20000);
        Dataset& dataset = *disc.dataset;
        const Section whole = dataset.sections.front();
        dataset.sections.clear();
        Column patients = Column::ofCategories("patient", {}, {"A", "B", "C", "D"});
        for (const QString& name : patients.categories) {
            Section& section = dataset.sections.emplace_back(whole);
            section.name = name;
            const auto first = 5000 * (std::ssize(dataset.sections) - 1);
            section.observations.assign(whole.observations.begin() + first, whole.observations.begin() + first + 5000);
            section.fullResPx.assign(whole.fullResPx.begin() + first, whole.fullResPx.begin() + first + 5000);
            patients.codes.edit().resize(first + 5000, static_cast<int>(dataset.sections.size()) - 1);
        }
        Column shuffled = dataset.annotations.column("type");
        shuffled.name = "shuffled";
        Random(1).shuffle(shuffled.codes.edit());
        dataset.annotations.columns.insert(dataset.annotations.columns.end(), {patients, shuffled});
        const auto findingOn = [&disc](const QString& label) {
            return resultOf("margin", disc.dataset, {{"from", "type"}, {"label", label}}).finding;
        };
        QVERIFY2(findingOn("type").contains("Commoner inside, at an adjusted P below 0.05: Tumour."),
                 qPrintable(findingOn("type")));
        QVERIFY2(findingOn("shuffled").contains("No type differs"), qPrintable(findingOn("shuffled")));
    }

    void theMeningesAreANicheOfTheirOwn()
    {
        REQUIRE_TEST_DATA();
        auto brain = std::make_shared<Dataset>(*realData("xenium/full_v1"));
        Column types = resultOf("annotate", brain, {}, 1, 2).piece("cell_types").table.columns.front();
        types.name = "named";
        brain->annotations.columns.push_back(types);
        for (const std::uint64_t seed : {1, 2}) {
            const Table niches = resultOf("hubs", brain, {{"labels", "named"}}, seed, 2).piece("hub_composition").table;
            const std::vector<double>& fibroblasts = niches.column("Fibroblasts").numbers;
            const auto meninges = std::ranges::max_element(fibroblasts) - fibroblasts.begin();
            for (const QString& other : QStringList{"Oligodendrocytes", "Hippocampal excitatory neurons (CA)"})
                QCOMPARE_LT(niches.column(other).numbers[meninges], 0.1);
        }
    }

    void shuffledTypesHaveNoMarginAndNoAggregate()
    {
        const PlantedDisc disc(20000);
        const Table planted =
            resultOf("aggregates", disc.dataset, {{"label", "type"}, {"from", "type"}}).piece("candidates").table;
        QCOMPARE(planted.rowCount(), 1);
        QVERIFY(std::abs(planted.column("distance").numbers[0] -
                         (QLineF(PlantedDisc::centreUm, PlantedDisc::clumpUm).length() - 830)) < 40);
        Random(1).shuffle(disc.dataset->annotations.columns[0].codes.edit());
        QVERIFY(resultOf("margin", disc.dataset, {{"from", "type"}}).finding.startsWith("There is no margin"));
        QCOMPARE(resultOf("aggregates", disc.dataset, {{"label", "type"}}).piece("candidates").table.rowCount(), 0);
        disc.dataset->sections[0].umPerFullResPx.reset();
        QVERIFY_THROWS_EXCEPTION(PixelSizeUnknown, resultOf("margin", disc.dataset, {{"from", "type"}}));
    }

    void aggregatesLieInTheInfiltrateAndNotInCortex()
    {
        REQUIRE_TEST_DATA();
        for (const QString& path : QStringList{"visium_dlpfc_151510", "dlpfc_br8100/151673.h5ad"})
            QCOMPARE(resultOf("aggregates", realData(path)).piece("candidates").table.rowCount(), 0);
        // This section has one true focus of lymphocytes, where the white matter begins. Nothing else is proposed.
        const DatasetPtr brain = realData("dlpfc_br8100/151674.h5ad");
        const std::vector<Region> foci = regionsIn(resultOf("aggregates", brain).piece("candidates_outlines"));
        QCOMPARE(foci.size(), 1);
        const std::vector<float> cd20 = brain->matrix->featureValues(*brain->features.find("MS4A1"));
        float inFocus = 0;
        for (const int spot : foci.front().shape.pointsInside(brain->sections[0].fullResPx)) {
            QVERIFY(QStringList({"WM", "L6"}).contains(brain->annotations.column("layer").text(spot)));
            inFocus += cd20[spot];
        }
        QVERIFY(inFocus > 0.8F * std::reduce(cd20.begin(), cd20.end()));

        const DatasetPtr spots = realData("her2st/H1", {"her2st/H1/H1_spots.csv"});
        const std::vector<Region> found = regionsIn(resultOf("aggregates", spots).piece("candidates_outlines"));
        QVERIFY(!found.empty());
        const std::vector<int> inside = found.front().shape.pointsInside(spots->sections[0].fullResPx);
        QVERIFY(2 * std::ranges::count_if(inside,
                                          [&](int spot) {
                                              return spots->annotations.column("label").text(spot) ==
                                                     u"immune infiltrate";
                                          }) >
                std::ssize(inside));
    }

    void eachPlantedNucleusIsFoundOnceAcrossTiles()
    {
        const PlantedNuclei planted(2200, true);
        const Result result = resultOf("nuclei", planted.dataset, {}, 1, 2);
        const Table& table = result.piece("nuclei").table;
        QCOMPARE(table.rowCount(), std::ssize(planted.centres));
        PlanePoints found(table.rowCount(), 2);
        found << Eigen::VectorXd::Map(table.column("x").numbers.data(), found.rows()),
            Eigen::VectorXd::Map(table.column("y").numbers.data(), found.rows());
        QVERIFY(distancesToNearest(planePointsOf(planted.centres), found).maxCoeff() < 1);
        QVERIFY(std::abs(median(table.column("area").numbers) - 38) < 6);
        QVERIFY(std::abs(result.piece("summary").table.column("percent_positive").numbers[0] - 25) < 0.1);
        const Scratch scratch;
        Progress progress;
        writeResult(*planted.dataset, result, scratch.path("out"), progress);
        QCOMPARE(std::ssize(readGeoJson(scratch.path("out/nuclei.geojson"), progress).regions), table.rowCount());
    }

    void bareGlassHasNoNucleiAndNoTissue()
    {
        const PlantedNuclei planted(600);
        auto glass = std::make_shared<Image>(*planted.dataset->sections[0].image);
        std::ranges::generate(glass->rgb, [random = Random(1)]() mutable { return 238 + random.below(13); });
        QVERIFY(detectTissue(*slideOf(planted.dataset->sections[0].image)).area() > 0.95 * 600 * 600);
        planted.dataset->sections[0].image = glass;
        QCOMPARE(resultOf("nuclei", planted.dataset).piece("nuclei").table.rowCount(), 0);
        QVERIFY(detectTissue(*slideOf(glass)).isEmpty());
    }

    void drawnNucleiAreFound()
    {
        REQUIRE_TEST_DATA();
        QCOMPARE(missedOf(nucleiMetrics()), "");
    }

    void malignantCellsAreCalledAndNormalOnesAreNot()
    {
        REQUIRE_TEST_DATA();
        QCOMPARE(missedOf(malignancyMetrics(1)), "");
        QCOMPARE(missedOf(normalTissueMetrics(1)), "");
    }

    void clonesSayWhyTheyCannotTell()
    {
        QCOMPARE(resultOf("clones", plantedTumour(300, 0)).finding, "No evidence of aneuploidy.");
        const DatasetPtr tumour = plantedTumour(300, 1);
        QVERIFY(resultOf("clones", subset(tumour, observationsWhere(*tumour, {"planted=1"})))
                    .finding.contains("no normal cells"));
        QCOMPARE(resultOf("clones", tumour, {{"label", "planted"}, {"normal", "0"}})
                     .piece("by_label")
                     .table.column("share")
                     .numbers.items(),
                 std::vector<double>({0, 1}));
        auto mouse = std::make_shared<Dataset>(*tumour);
        QStringList symbols = tumour->features.symbols();
        std::ranges::transform(symbols, symbols.begin(),
                               [](const QString& symbol) { return QString(symbol.left(1) + symbol.mid(1).toLower()); });
        mouse->features = Features(symbols);
        QVERIFY(inputErrorOf([&] { resultOf("clones", mouse); }).contains("another species"));
        REQUIRE_TEST_DATA();
        QVERIFY(inputErrorOf([] { resultOf("clones", realData("xenium/small")); }).contains("too small"));
    }
};

TISSUARY_TEST(PathologyTest)
#include "PathologyTest.moc"
