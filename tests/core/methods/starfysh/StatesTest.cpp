#include "core/io/GeneSetReader.h"
#include "core/io/Open.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/starfysh/Planted.h"
#include "tests/support/Running.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

namespace {

Eigen::VectorXf numbersOf(const Result& result, const QString& piece, const QString& column)
{
    return matrixOf({{result.piece(piece).table.column(column)}});
}

/// The first two planted types bear one name, and have the markers of both.
Planted withTwoSubtypes()
{
    Planted planted = plant({.side = 20});
    planted.markers.sets[0] = {.name = "Tumour",
                               .genes = planted.markers.sets[0].genes + planted.markers.sets[1].genes};
    planted.markers.sets.erase(planted.markers.sets.begin() + 1);
    return planted;
}

} // namespace

class StatesTest : public QObject {
    Q_OBJECT

private slots:
    void profilesCoverGenesOutsideTheModel()
    {
        // A rare gene, which only the band of the second type has.
        const auto edit = [](int spot, int gene, float count) {
            return gene < 199 ? count : (spot % 16 / 4 == 1 ? 1.0F : 0.0F);
        };
        const Result result = fit(plant({.genes = 200, .edit = edit}), {{"genes", 100}});
        QVERIFY(!result.piece("model").table.column("gene").texts.contains("G199"));
        Table table = result.piece(result.layout.profiles).table;
        QCOMPARE(table.column("gene").texts.last(), "G199");
        table.columns.erase(table.columns.begin());
        const RowMatrix profiles = matrixOf(table);
        QVERIFY(profiles.minCoeff() > 0 && profiles.colwise().sum().isOnes(1e-4F));
        QVERIFY(profiles(199, 1) > 0.9F * profiles.row(199).head(4).sum());
    }

    void intervalsHoldTheTruthAndWidenInShallowSpots()
    {
        std::vector<float> widths;
        for (const int depth : {30, 3200}) {
            const Planted planted = plant({.depth = depth});
            const Result result = fit(planted, {{"neighbours", false}});
            const Eigen::ArrayXf lower = numbersOf(result, "lower", "Type 0");
            const Eigen::ArrayXf upper = numbersOf(result, "upper", "Type 0");
            const Eigen::ArrayXf truth = planted.shares.col(0);
            QVERIFY((truth >= lower && truth <= upper).cast<float>().mean() > 0.9F);
            const Eigen::ArrayXf reach = 1.961F * numbersOf(result, "uncertainty", "Type 0");
            const Eigen::ArrayXf shares = sharesOf(result).col(0);
            QVERIFY((shares - reach <= lower && shares + reach >= upper).all());
            widths.push_back((upper - lower).mean());
        }
        QVERIFY(widths[0] > 1.1F * widths[1]);
    }

    void misfitAndDensityMarkTheirSpots()
    {
        const auto edit = [](int spot, int gene, float count) {
            return (spot == 40 && gene % 2 == 0) || spot >= 192 ? 4 * count : count;
        };
        const Result result = fit(plant({.edit = edit}));
        const Eigen::VectorXf misfit = numbersOf(result, "spots", "misfit");
        // Half of its genes are 0.6 too high and half 0.6 too low.
        QVERIFY(std::abs(misfit[40] - 0.6F) < 0.15F && misfit.segment(41, 150).mean() < 0.15F);
        const Eigen::VectorXf density = numbersOf(result, "spots", "density");
        QVERIFY(std::abs((density.tail(32).mean() / density.segment(64, 96).mean()) - 4) < 0.6F);
    }

    void aStateSplitsIntoItsSubtypesAndMergesBack()
    {
        const Planted planted = withTwoSubtypes();
        const Result whole = fit(planted);
        const Table& archetypes = whole.piece("archetypes").table;
        const QStringList& matched = archetypes.column("state").texts;
        QCOMPARE(matched.count("Tumour"), 2);
        QCOMPARE(archetypes.column("parent").texts[matched.lastIndexOf("Tumour")],
                 archetypes.column("archetype").texts[matched.indexOf("Tumour")]);

        const Result split = fit(planted, {{"split", " tumour ;"}});
        QCOMPARE(stateColumn(split, "state").texts, QStringList({"Tumour 1", "Tumour 2", "Type 2", "Type 3"}));
        QVERIFY(isSound(split) && sharesOf(split).rightCols(2) == sharesOf(whole).rightCols(2));
        QVERIFY(matchedCorrelation(planted.shares.leftCols(2), sharesOf(split).leftCols(2)) > 0.9);
        const Result merged = fit(planted, {{"split", "Tumour"}, {"merge", "Tumour 2+Tumour 1"}});
        QCOMPARE(stateColumn(merged, "state").texts.front(), "Tumour 1 / Tumour 2");
        QVERIFY(sharesOf(merged).isApprox(sharesOf(whole), 1e-4F));
    }

    void twinsAreFlaggedAndCanBeMerged()
    {
        Planted planted = plant();
        planted.markers.sets[0].name = "CD8+ T";
        planted.markers.sets.push_back({.name = "Twin", .genes = planted.markers.sets[0].genes});
        QCOMPARE(stateColumn(fit(planted), "confused_with").texts, QStringList({"Twin", "", "", "", "CD8+ T"}));
        const Result merged = fit(planted, {{"merge", "CD8+ T + Twin"}});
        QVERIFY(merged.warnings.isEmpty() && meanCorrelation(planted.shares, sharesOf(merged)) > 0.98);
    }

    void unknownNamesAreRefused()
    {
        const Planted planted = plant({.side = 6});
        QVERIFY(
            errorOf(planted, {{"split", "Nope"}}).contains("no state \"Nope\" to split. Name one of these: Type 0;"));
        QVERIFY(errorOf(planted, {{"merge", "Type 0 + Nope"}}).contains("cannot be merged"));
        QVERIFY(errorOf(planted, {{"merge", "Type 0 + Type 1 + Type 2 + Type 3"}}).contains("only one state"));
        QVERIFY(errorOf(planted, {{"tumour", "Nope"}}).contains("as the tumour"));
    }

    void anUnlistedTypeIsOfferedAndAdded()
    {
        Planted planted = plant();
        planted.markers.sets.pop_back();
        const Result lacking = fit(planted);
        QCOMPARE(lacking.warnings.filter("can be added as new states").size(), 1);
        QVERIFY(correlation(planted.shares.col(3), unexplainedIn(lacking)) > 0.95);
        const QString genes = lacking.piece("states").table.column("top_genes").texts.last();
        const Result typed = fit(planted, {{"add-state", "Mine = " + genes}});
        QVERIFY(meanCorrelation(planted.shares, sharesOf(typed)) > 0.97 && unexplainedIn(typed).mean() < 0.02);
        const Result result = fit(planted, {{"new-states", 3}});
        QCOMPARE(columnCount(sharesOf(result)), 4);
        QVERIFY(stateColumn(result, "state").texts.last().startsWith("New state 1 (G3"));
        QVERIFY(result.warnings.isEmpty() && meanCorrelation(planted.shares, sharesOf(result)) > 0.97);
    }

    void aMarkerOfAnotherStateIsDropped()
    {
        Planted planted = plant();
        planted.markers.sets[0].genes << "G27";
        QCOMPARE(stateColumn(fit(planted), "dropped_markers").texts, QStringList({"G27", "", "", ""}));
    }

    void anAbsentTumourIsNotFoundAndTakesNoUnlistedType()
    {
        const GeneSet tumour{.name = "Cancer", .genes = {"G100", "G101", "G102", "G103", "G104"}};
        Planted planted = plant();
        planted.markers.sets.push_back(tumour);
        const Result absent = fit(planted);
        QCOMPARE(stateColumn(absent, "found").numbers, std::vector<double>({1, 1, 1, 1, 0}));
        QVERIFY(stateColumn(absent, "mean_share").numbers[4] < 0.01);
        QVERIFY(errorOf(planted, {{"split", "Cancer"}}).contains("not found"));

        planted.markers.sets.erase(planted.markers.sets.begin() + 3);
        const Result unlisted = fit(planted);
        QCOMPARE(stateColumn(unlisted, "found").numbers, std::vector<double>({1, 1, 1, 0}));
        QVERIFY(sharesOf(unlisted).col(3).mean() < 0.05);
        QVERIFY(correlation(planted.shares.col(3), unexplainedIn(unlisted)) > 0.95);
        const Table& hubs = unlisted.piece("hub_composition").table;
        QVERIFY(std::ranges::max(hubs.column("class").codes) < 0 &&
                hubs.column("hub").texts.filter("Cancer").isEmpty());
    }

    void epitheliumIsATumourOnlyIfTheUserSaysSo()
    {
        Planted planted = plant();
        planted.markers.sets[0].name = "Luminal epithelium";
        const Result silent = fit(planted);
        QVERIFY(silent.piece("hub_composition").table.find("class") == nullptr);
        const Result told = fit(planted, {{"has-tumour", true}});
        QVERIFY(sharesOf(told) == sharesOf(silent));
        const int hub = told.piece("hubs").table.column("hub").codes.front();
        QCOMPARE(told.piece("hub_composition").table.column("class").text(hub), "intratumoral");
    }

    void builtInMarkersAreTakenOnlyWhereTheySuit_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("markers");
        QTest::newRow("colon") << "visium_colorectal" << "human-epithelial";
        QTest::newRow("cortex") << "visium_dlpfc_151510" << "human-brain";
        QTest::newRow("placenta") << "visium_cytassist_mouse" << "";
        QTest::newRow("blood") << "pbmc3k" << "";
    }

    void builtInMarkersAreTakenOnlyWhereTheySuit()
    {
        REQUIRE_TEST_DATA();
        QFETCH(const QString, path);
        QFETCH(const QString, markers);
        const Result result = resultOf("deconvolve", realData(path), {{"markers", "auto"}, {"histology", false}}, 1, 2);
        QCOMPARE(result.run.parameters.value("markers").toString(), markers);
        QCOMPARE(result.piece("proportions").table.columns.front().name.startsWith("State"), markers.isEmpty());
        // The choice is no claim that there is a tumour.
        QVERIFY(!result.piece("hub_composition").table.has({"class"}));
    }

    void hubsAreClassedByTheTumour()
    {
        // Bands are four spots wide, so a quarter of the second touches the first; with two spots, half does.
        for (const int side : {16, 8}) {
            Planted planted = plant({.side = side});
            planted.markers.sets[3].name = "Cancer-associated fibroblasts";
            QVERIFY(fit(planted).piece("hub_composition").table.find("class") == nullptr);
            const Result result = fit(planted, {{"tumour", "Type 0"}, {"hubs", 4}});
            const std::vector<int>& hubs = result.piece("hubs").table.column("hub").codes;
            const Column& classes = result.piece("hub_composition").table.column("class");
            QCOMPARE(classes.text(hubs[0]), "intratumoral");
            QCOMPARE(classes.text(hubs[side - 1]), "stromal");
            QVERIFY(side == 16 || classes.text(hubs[3]) == "peritumoral");
        }
    }

    void sparseTissueWithLeakedTumourRnaIsNotIntratumoral()
    {
        // The last band is a faint copy of the first.
        const Planted source = plant();
        Random random(1);
        const auto edit = [&](int spot, int gene, float count) {
            return spot % 16 < 12 ? count
                                  : poisson(0.08F * source.dataset.matrix->featureValues(gene)[spot - 12], random);
        };
        Planted planted = plant({.edit = edit});
        planted.markers.sets.pop_back();
        const Result result = fit(planted, {{"tumour", "Type 0"}, {"hubs", 4}});
        const Column& hubs = result.piece("hubs").table.column("hub");
        const Column& classes = result.piece("hub_composition").table.column("class");
        QVERIFY(sharesOf(result)(15, 0) > 0.4F);
        QCOMPARE(classes.text(hubs.codes[0]), "intratumoral");
        QCOMPARE(classes.text(hubs.codes[15]), "stromal");
        QVERIFY(hubs.text(15).contains("low RNA", Qt::CaseInsensitive));
    }

    void fineStatesBeadsAndBinsAreFitted()
    {
        REQUIRE_TEST_DATA()
        Progress progress;
        const GeneSets fine = readGeneSets(dataPath("breast_markers/cell_states.csv"));
        const Result bins =
            runDeconvolve(deconvolveInput(*openDataset({.path = dataPath("visium_hd_colon")}, progress), fine));
        QVERIFY(isSound(bins) && columnCount(sharesOf(bins)) == 24);
        QVERIFY(isSound(runDeconvolve(deconvolveInput(*openDataset({.path = dataPath("slideseq")}, progress), {}))));
    }
};

TISSUARY_TEST(StatesTest)
#include "StatesTest.moc"
