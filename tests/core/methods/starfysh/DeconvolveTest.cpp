#include "core/expression/Values.h"
#include "core/methods/Analyses.h"
#include "core/methods/starfysh/Starfysh.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/starfysh/Planted.h"
#include "tests/support/Testing.h"

#include <QDir>
#include <QRegularExpression>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

bool areEqual(const Result& first, const Result& second)
{
    const auto sameColumn = [](const Column& a, const Column& b) {
        const auto same = [](double x, double y) { return x == y || (std::isnan(x) && std::isnan(y)); };
        return std::ranges::equal(a.numbers, b.numbers, same) && a.codes == b.codes && a.texts == b.texts;
    };
    return std::ranges::equal(first.pieces, second.pieces, [&](const Piece& a, const Piece& b) {
        return std::ranges::equal(a.table.columns, b.table.columns, sameColumn);
    });
}

} // namespace

class DeconvolveTest : public QObject {
    Q_OBJECT

private slots:
    void markersRecoverPlantedSharesAndHubs()
    {
        const Planted planted = plant({.side = 30, .states = 5});
        const Result result = fit(planted);
        QVERIFY(isSound(result) && result.warnings.isEmpty());
        QVERIFY(meanCorrelation(planted.shares, sharesOf(result)) > 0.98);
        QVERIFY(rootMeanSquareError(planted.shares, sharesOf(result)) < 0.05);
        QVERIFY(stateColumn(result, "supported").numbers == std::vector<double>(5, 1));

        const Column& hubs = result.piece("hubs").table.column("hub");
        QCOMPARE(hubs.categories.size(), 5);
        QVERIFY(adjustedRandIndex(hubs.codes, planted.bands) > 0.95);
        QVERIFY(hubs.text(2).startsWith("Type 0") && hubs.text(27).startsWith("Type 4"));
        QVERIFY(std::ranges::is_sorted(result.piece("hub_composition").table.column("spots").numbers, std::greater()));
    }

    void aLargeSectionIsFittedAsWellWithMomentum()
    {
        const Planted planted = plant({.side = 102, .states = 5});
        const Result result = fit(planted);
        QVERIFY(isSound(result));
        QVERIFY(meanCorrelation(planted.shares, sharesOf(result)) > 0.98);
        QVERIFY(rootMeanSquareError(planted.shares, sharesOf(result)) < 0.05);
    }

    void layoutNamesPiecesAndLandmarksLieAmongTheirSpots()
    {
        const Planted planted = plant();
        Progress progress;
        const Result result =
            findAnalysis("deconvolve")->run(deconvolveInput(planted.dataset, planted.markers), progress);
        QCOMPARE(progress.state().fraction, 1.0);
        QCOMPARE(progress.state().preview->table.column("loss").numbers,
                 result.piece(result.layout.curve).table.column("loss").numbers);
        QCOMPARE(result.piece(result.layout.parts).table.rowCount(), 5);
        for (const QString& name : {result.layout.shares, result.layout.groups, result.layout.embedding})
            QCOMPARE(result.piece(name).table.rowCount(), 256);

        const RowMatrix map = matrixOf(result.piece("umap").table);
        const Table& landmarks = result.piece(result.layout.landmarks).table;
        const RowMatrix places = matrixOf({{landmarks.column("x"), landmarks.column("y")}});
        QCOMPARE(landmarks.column("kind").codes, std::vector({0, 0, 0, 0, 1, 1, 1, 1}));
        for (int state = 0; state < 4; ++state) {
            const int nearest = largest(-(map.rowwise() - places.row(state)).rowwise().norm(), 1).front();
            QCOMPARE(planted.bands[nearest], state);
        }
    }

    void fidelityIsTheCorrelationWithTheMarkersShareOfTheCounts()
    {
        const Planted planted = plant();
        const Result result = fit(planted);
        Eigen::VectorXf markerShare = Eigen::VectorXf::Zero(256);
        for (int gene = 10; gene < 15; ++gene) {
            const std::vector<float> counts = planted.dataset.matrix->featureValues(gene);
            for (int spot = 0; spot < 256; ++spot)
                markerShare[spot] += counts[spot] / static_cast<float>(planted.dataset.matrix->totals()[spot]);
        }
        const double expected = correlation(sharesOf(result).col(1), markerShare);
        QVERIFY(std::abs(stateColumn(result, "fidelity").numbers[1] - expected) < 1e-5);
    }

    void archetypesFindTheNumberOfStatesAndTheirGenes()
    {
        for (const int states : {3, 6}) {
            Planted planted = plant({.side = 18, .states = states});
            planted.markers = {};
            const Result result = fit(planted);
            QCOMPARE(columnCount(sharesOf(result)), states);
            QVERIFY(isSound(result) && matchedCorrelation(planted.shares, sharesOf(result)) > 0.97);
            QVERIFY(std::ranges::is_sorted(stateColumn(result, "mean_share").numbers, std::greater()));
            QVERIFY(std::isnan(stateColumn(result, "fidelity").numbers[0]));
            QVERIFY(stateColumn(result, "supported").numbers == std::vector<double>(states, 1));

            const QString name = stateColumn(result, "state").texts[0];
            const QRegularExpressionMatch genes = QRegularExpression(R"(^State 1 \(G(\d+), G(\d+)\)$)").match(name);
            QVERIFY(genes.hasMatch());
            const int type = planted.bands[largest(sharesOf(result).col(0), 1).front()];
            QVERIFY(genes.captured(1).toInt() / 10 == type && genes.captured(2).toInt() / 10 == type);
        }
    }

    void givenNumbersAreKept()
    {
        const Result result = fit(plant(), {{"mode", "archetypes"}, {"states", 7}, {"hubs", 3}});
        QCOMPARE(columnCount(sharesOf(result)), 7);
        QCOMPARE(result.piece("hub_composition").table.rowCount(), 3);
        QCOMPARE(result.warnings.filter("markers were not used").size(), 1);
    }

    void bothAddsEachStatesOwnGenesToItsMarkers()
    {
        Planted planted = plant();
        for (GeneSet& set : planted.markers.sets)
            set.genes.resize(1);
        const Result result = fit(planted, {{"mode", "both"}});
        QVERIFY(meanCorrelation(planted.shares, sharesOf(result)) > 0.98);
        QVERIFY(stateColumn(result, "supported").numbers == std::vector<double>(4, 1));
        QVERIFY(unexplainedIn(result).mean() < 0.01);
        for (int state = 0; state < 4; ++state) {
            const QStringList added = stateColumn(result, "added_markers").texts[state].split(", ");
            QVERIFY(added.size() >= 5 && !added.contains(planted.markers.sets[state].genes.front()));
            for (const QString& gene : added)
                QCOMPARE(gene.mid(1).toInt() / 10, state);
        }
    }

    void anAbsentStateIsNotSupported()
    {
        // Its markers are seen at a trace everywhere, are ordinary genes, or are one ordinary gene.
        const auto trace = [](int /*spot*/, int gene, float count) {
            return gene >= 110 ? std::floor(count / 8) : count;
        };
        for (const QStringList& genes : {QStringList{"G110", "G111", "G112", "G113", "G114"},
                                         QStringList{"G100", "G101", "G102", "G103", "G104"}, QStringList{"G100"}}) {
            Planted planted = plant({.edit = trace});
            planted.markers.sets.push_back({.name = "Absent", .genes = genes});
            const Result result = fit(planted);
            QCOMPARE(stateColumn(result, "supported").numbers, std::vector<double>({1, 1, 1, 1, 0}));
            QCOMPARE(result.warnings.filter("Absent").size(), 1);
            QVERIFY(meanCorrelation(planted.shares, sharesOf(result)) > 0.95);
        }
    }

    void presentStatesAreSupportedInShallowSpots()
    {
        const Result result = fit(plant({.side = 40, .genes = 400, .depth = 20}));
        QCOMPARE(stateColumn(result, "supported").numbers, std::vector<double>(4, 1));
    }

    void uniformTissueSupportsNoArchetype()
    {
        for (const auto& [side, genes] : {std::pair(16, 120), std::pair(9, 1000), std::pair(32, 120)}) {
            Planted planted = plant({.side = side, .states = 1, .genes = genes});
            planted.markers = {};
            QCOMPARE(stateColumn(fit(planted), "supported").numbers, std::vector<double>({0, 0}));
        }
    }

    void resultDependsOnTheSeedButNotOnThreads()
    {
        const Planted planted = plant({.side = 26});
        AnalysisInput input = deconvolveInput(planted.dataset, planted.markers, {{"mode", "both"}});
        const QDir threadsOnLinux("/proc/self/task");
        const qsizetype threadsBefore = threadsOnLinux.entryList().size();
        const Result result = runDeconvolve(input);
        QVERIFY(QDir(threadsOnLinux.path()).entryList().size() <= threadsBefore);
        input.threads = 3;
        QVERIFY(areEqual(result, runDeconvolve(input)));
        input.seed = 2;
        QVERIFY(!areEqual(result, runDeconvolve(input)));
    }

    void emptySpotsConstantGenesAndMissingPositionsGiveNoNaN()
    {
        const auto edit = [](int spot, int gene, float count) {
            if (spot % 17 == 0 || gene == 1 || gene == 60)
                return 0.0F;
            return gene == 2 || gene == 61 ? 3.0F : count;
        };
        for (const int placed : {256, 100, 1, 0}) {
            Planted planted = plant({.edit = edit});
            planted.dataset.sections.front().observations.resize(placed);
            planted.dataset.sections.front().fullResPx.resize(placed);
            QVERIFY(isSound(fit(planted, {{"mode", "archetypes"}})));
            const Result result = fit(planted);
            QVERIFY(isSound(result) && meanCorrelation(planted.shares, sharesOf(result)) > 0.9);
            QCOMPARE(result.warnings.filter("no counts in the genes used: 16.").size(), 1);
            // Spot 17 is empty, and lies in the first band.
            QCOMPARE(sharesOf(result)(17, 0) > 0.5F, placed >= 100);
        }
    }

    void tinyAndFeaturelessInputsGiveNoNaN()
    {
        const std::vector<PlantOptions> cases{
            {.side = 5},
            {.side = 8, .depth = 2},
            {.side = 5, .edit = [](int, int, float) { return 4.0F; }},
            {.side = 5, .edit = [](int, int gene, float count) { return gene == 0 || gene == 10 ? count : 0; }},
            {.side = 5, .edit = [](int spot, int gene, float count) { return spot == 3 && gene == 0 ? 1e7F : count; }},
        };
        for (const PlantOptions& options : cases) {
            Planted planted = plant(options);
            std::ranges::fill(planted.dataset.sections.front().fullResPx, QPointF(1, 1));
            for (const QString& mode : QStringList{"markers", "archetypes", "both"})
                QVERIFY(isSound(fit(planted, {{"mode", mode}})));
            QVERIFY(isSound(fit(planted, {{"mode", "archetypes"}, {"states", 4}, {"hubs", 4}})));
        }
    }

    void unmatchedMarkersAreListed()
    {
        Planted planted = plant({.side = 8});
        planted.markers.sets[1].genes = {"g10", "G11", "NOPE%1", "G12"};
        planted.markers.sets[2].name = "id";
        planted.markers.sets.push_back({.name = "Neurons", .genes = {"SNAP25"}});
        const Result result = fit(planted);
        QCOMPARE(stateColumn(result, "state").texts, QStringList({"Type 0", "Type 1", "id (2)", "Type 3"}));
        QCOMPARE(stateColumn(result, "unmatched_markers").texts, QStringList({"", "NOPE%1", "", ""}));
        QCOMPARE(result.warnings.filter("\"Neurons\" was left out").size(), 1);
        QCOMPARE(result.warnings.filter("NOPE%1, SNAP25").size(), 1);
    }

    void badInputIsNamed()
    {
        QVERIFY(errorOf(plant({.side = 4})).contains("(spots with counts: 16; genes with counts: 120)"));
        Planted planted = plant({.side = 5});
        QVERIFY(errorOf(planted, {{"hubs", 26}}).startsWith("planted.csv: Only 25 of its spots"));
        QVERIFY(errorOf(planted, {{"add-state", "G1, G2"}}).contains("cannot be added"));
        QVERIFY(errorOf(planted, {{"has-tumour", true}}).contains("No state is named as epithelium"));
        planted.markers.sets = {{.name = "A", .genes = {"X"}}, {.name = "B", .genes = {"Y"}}};
        QVERIFY(errorOf(planted).startsWith("markers.csv: None of these markers (X, Y)"));
        planted.markers.sets[1].genes << "G1";
        QVERIFY(errorOf(planted).startsWith("markers.csv: Only \"B\""));
        planted.markers = {};
        QVERIFY(errorOf(planted, {{"mode", "both"}}).contains("needs markers"));

        const auto scaledBy = [](float factor) {
            return plant({.side = 5, .edit = [factor](int, int, float count) { return factor * count; }});
        };
        QVERIFY(errorOf(scaledBy(0.37F)).startsWith("planted.csv: Its values are normalised"));
        QVERIFY(errorOf(scaledBy(-1)).startsWith("planted.csv: Its values are scaled"));
        QVERIFY(errorOf(scaledBy(0)).startsWith("planted.csv: It has too few counts"));
    }

    void aCancelUnwindsFromEveryStage()
    {
        const Planted planted = plant({.side = 8});
        const Matrix& matrix = *planted.dataset.matrix;
        const starfysh::Counts counts = starfysh::selectCounts(matrix, featureTotals(matrix), {}, 2000);
        const starfysh::SpotData study{.sections = {{.spots = {0, 1}, .positions = RowMatrix{{0, 0}, {1, 0}}}},
                                       .samples = std::vector<int>(64),
                                       .genes = planted.dataset.features.symbols(),
                                       .states = {{.name = "A", .markers = {0}}, {.name = "B", .markers = {10}}}};
        Workers workers(2);
        for (int last = 0; last <= static_cast<int>(starfysh::Stage::Map); ++last) {
            int current = -1;
            starfysh::Watcher watcher;
            watcher.beginStage = [&current](starfysh::Stage stage, double) { current = static_cast<int>(stage); };
            watcher.advance = [&](double) {
                if (current == last)
                    throw Cancelled();
            };
            QVERIFY_THROWS_EXCEPTION(Cancelled, starfysh::deconvolve(counts, study, {}, workers, watcher));
        }
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, findAnalysis("deconvolve")->run(deconvolveInput(planted.dataset, planted.markers), progress));
    }
};

TISSUARY_TEST(DeconvolveTest)
#include "DeconvolveTest.moc"
