#include "core/data/Subset.h"
#include "core/io/output/ResultWriter.h"
#include "core/methods/biomarkers/Prediction.h"
#include "core/numerics/Statistics.h"
#include "core/simulate/Models.h"
#include "tests/core/methods/celligner/ModelMetrics.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

class BiomarkersTest : public QObject {
    Q_OBJECT

private slots:
    void reachesItsMetricsOnRealData()
    {
        REQUIRE_TEST_DATA();
        QCOMPARE(missedOf(medianOverSeeds(dependencyMetrics)), "");
        const Table ranked = resultOf("biomarkers", realData("depmap_dependency/expression.csv.gz"),
                                      {{"effects", dataPath("depmap_dependency/gene_effect.csv.gz")}, {"trees", 10}})
                                 .piece("dependencies")
                                 .table;
        // These are scipy's.
        for (const auto& [gene, product, dependent] :
             {std::tuple(QString("KRAS"), 9.48, 50.0), {"NRAS", 92.711, 7}, {"SOX10", 28.583, 15}}) {
            const qsizetype row = ranked.column("gene").texts.indexOf(gene);
            QVERIFY(std::abs(ranked.column("selectivity").numbers[row] - product) < 0.002);
            QCOMPARE(ranked.column("dependent").numbers[row], dependent);
        }
    }

    void findsPlantedBiomarkers()
    {
        Progress progress;
        const SimulatedModels made = simulateModels({.tumours = 10, .lines = 150, .genes = 200}, progress);
        const Scratch scratch;
        QVariantMap values{{"effects", scratch.write("effects.csv", toCsv(made.effects))},
                           {"features", scratch.write("mutations.csv", toCsv(made.mutations))},
                           {"gene", "kras"},
                           {"trees", 30}};
        const Result kras = resultOf("biomarkers", made.lines, values);
        QCOMPARE(kras.piece("features").table.column("feature").text(0), "KRAS mutations");
        QVERIFY(kras.piece("accuracy").table.column("r").numbers[0] > 0.85);
        QStringList selective = kras.piece("dependencies").table.column("gene").texts.mid(0, 2);
        selective.sort();
        QCOMPARE(selective, QStringList({"KRAS", "SOX10"}));
        QCOMPARE(toCsv(resultOf("biomarkers", made.lines, values, 1, 3).piece("predictions").table),
                 toCsv(kras.piece("predictions").table));

        values["gene"] = "SOX10";
        const QStringList members = resultOf("biomarkers", made.lines, values)
                                        .piece("feature_clusters")
                                        .table.column("members")
                                        .text(0)
                                        .split(u';');
        QVERIFY2(members.contains("SOX10 cell lines") && members.contains("Skin lineage"),
                 qPrintable(members.join(u';')));
        values["gene"] = "NOTHING";
        VERIFY_REFUSED(resultOf("biomarkers", made.lines, values), "no effects for \"NOTHING\"");
        values["gene"] = "KRAS";
        VERIFY_REFUSED(resultOf("biomarkers", subset(made.lines, indices(5)), values), "It has 5 lines");
    }

    void choosingFeaturesInsideTheFoldsFindsNothingInNoise()
    {
        Workers workers;
        double mean = 0;
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            Random random(seed);
            const Eigen::VectorXf target = randomNormal(60, 1, random);
            mean += correlation(target, biomarkers::predict(randomNormal(3000, 60, random), target,
                                                            {.mostFeatures = 10, .forest = {.trees = 20, .seed = seed}},
                                                            workers)
                                            .outOfFold) /
                    5;
        }
        // Chosen from all the samples, ten of so many would give about 0.6.
        QVERIFY2(std::abs(mean) < 0.2, qPrintable(QString::number(mean)));
    }

    void aForestFindsAStep()
    {
        Random random(1);
        Workers workers;
        const RowMatrix features = randomNormal(4, 300, random);
        const Eigen::VectorXf target = 3 * (features.row(2).array() > 0.5F).cast<float>();
        const biomarkers::RegressionForest forest(features, target, {}, workers);
        const Eigen::VectorXf predicted = forest.predict(RowMatrix{{0, 0}, {0, 0}, {0.3F, 0.7F}, {0, 0}});
        QVERIFY(std::abs(predicted[0]) < 1e-5 && std::abs(predicted[1] - 3) < 1e-5);
        QCOMPARE(forest.importances()[2], 1.0F);
    }
};

TISSUARY_TEST(BiomarkersTest)
#include "BiomarkersTest.moc"
