#include "core/expression/Values.h"
#include "core/io/output/ResultWriter.h"
#include "core/methods/Analyses.h"
#include "core/methods/common/Phenotypes.h"
#include "core/methods/decipher/Fit.h"
#include "core/methods/decipher/Scores.h"
#include "core/numerics/Statistics.h"
#include "core/simulate/Lineages.h"
#include "tests/core/methods/cluster/CellMetrics.h"
#include "tests/support/DenseData.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

namespace {

DatasetPtr lineages(int cells)
{
    Progress progress;
    return simulateLineages({.cells = cells, .genes = 200}, progress).dataset;
}

QVariantMap quick(const QVariantMap& values)
{
    QVariantMap all{{"seeds", 1}, {"steps", 200}};
    all.insert(values);
    return all;
}

} // namespace

class DecipherTest : public QObject {
    Q_OBJECT

private slots:
    void gradientsAgreeWithFiniteDifferences()
    {
        using namespace decipher;
        Random random(3);
        const DatasetPtr made = lineages(8);
        const SparseRows counts =
            readValues(*made->matrix, indices(8), indices(12)).transformed([](int, int, float count) {
                return std::min(count, 6.0F);
            });
        const Cells cells{.counts = &counts, .inputs = randomNormal(8, 5, random), .batches = {0, 1, 0, 1, 0, 1, 0, 1}};
        const Model model(5, 12, 2);
        const Parameters values = model.initialParameters(cells, random);
        const std::vector<int> rows{0, 3, 4, 7};
        const Model::Batch batch{
            .cells = rows, .noise = randomNormal(4, 12, random), .targets = randomNormal(4, 2, random), .pull = 2};
        Parameters gradient(values.size());
        Parameters unused(values.size());
        model.loss(values, cells, batch, 0.3F, gradient);
        // Along random directions within each matrix, in single precision.
        for (const Slot& slot : model.layout().allSlots()) {
            for (int draw = 0; draw < 3; ++draw) {
                Parameters direction = Parameters::Zero(values.size());
                slot.in(direction) =
                    slot.in(gradient).normalized() + randomNormal(slot.rows, slot.columns, random).normalized();
                constexpr float step = 2e-3F;
                const double slope = (model.loss(values + step * direction, cells, batch, 0.3F, unused) -
                                      model.loss(values - step * direction, cells, batch, 0.3F, unused)) /
                                     (2 * step);
                QVERIFY2(std::abs(slope - gradient.dot(direction)) < 0.01 * (1 + slot.in(gradient).norm()),
                         slot.name.c_str());
            }
        }
    }

    void theSeedDecidesButNotTheThreads()
    {
        const auto map = [](std::uint64_t seed, int threads) {
            return toCsv(
                resultOf("trajectories", lineages(200), quick({{"seeds", 2}}), seed, threads).piece("latent").table);
        };
        QCOMPARE(map(1, 1), map(1, 3));
        QVERIFY(map(1, 1) != map(2, 1));
    }

    void axesFollowTheirColumnsAndStillDecode()
    {
        const DatasetPtr cells = lineages(800);
        const Result first = resultOf("trajectories", cells, {{"seeds", 1}, {"start", "continuous"}});
        const Result turned = revised(revised(first, cells, {{"up", "day"}}), cells, {{"across", "day"}, {"up", {}}});
        QVERIFY(!turned.run.parameters.contains("up"));
        const RowMatrix map = firstColumns(turned, "latent", 2);
        QVERIFY(correlation(map.col(0), matrixOf({{cells->annotations.column("day")}})) > 0.75);
        QVERIFY(QStringList({"stage", "day"}).contains(turned.piece("axis_columns").table.column("column").text(0)));
        const auto decode = findAnalysis("trajectories")->decode;
        const RowMatrix before = firstColumns(first, "latent", 2);
        const std::vector<float> counts = cells->matrix->featureValues(*cells->features.find("AVP"));
        Eigen::VectorXf expected(map.rows());
        for (int cell = 0; cell < map.rows(); ++cell) {
            expected[cell] = static_cast<float>(decode(turned, {map(cell, 0), map(cell, 1)}).front().perTenThousand *
                                                cells->matrix->totals()[cell] / 1e4);
            QVERIFY(cell > 9 || std::abs(decode(first, {before(cell, 0), before(cell, 1)}).front().perTenThousand /
                                             decode(turned, {map(cell, 0), map(cell, 1)}).front().perTenThousand -
                                         1) < 1e-3);
        }
        const Eigen::Map<const Eigen::VectorXf> seen(counts.data(), map.rows());
        QVERIFY(correlation(expected, seen) > 0.7);
        QVERIFY(std::abs(expected.sum() / seen.sum() - 1) < 0.15);
    }

    void badInputWorksOrIsNamed()
    {
        VERIFY_REFUSED(resultOf("trajectories", datasetOf(DenseRows(30, {0.5, 2, 3}))), "needs raw counts")
        VERIFY_REFUSED(resultOf("trajectories", lineages(200), quick({{"rate", 1}})), "diverged")
        VERIFY_REFUSED(resultOf("trajectories", lineages(200), {{"path", "gene=AVP:NOPE"}}),
                       "\"NOPE\" is not in these data")
        QVERIFY(firstColumns(resultOf("trajectories", lineages(20), quick({{"path", "gene=AVP:CD68"}})), "latent", 12)
                    .allFinite());
        const auto warned = [](const QString& batch) {
            return resultOf("trajectories", lineages(200), quick({{"batch", batch}, {"condition", "condition"}}))
                .warnings.filter("each hold one")
                .size();
        };
        QCOMPARE(warned("condition"), 1);
        QCOMPARE(warned("stage"), 0);
    }

    void scoresAgreeWithTheReference()
    {
        REQUIRE_TEST_DATA()
        const DatasetPtr worm = realData("worm_neurons/worm_neurons.h5ad");
        Workers workers;
        const Phenotypes phenotypes(*worm, indices(1805), {}, {}, workers);
        std::vector<int> conditions;
        std::vector<int> stages;
        for (int cell = 0; cell < 1805; ++cell) {
            const double minutes = worm->annotations.column("embryo_time").numbers[cell];
            conditions.push_back(static_cast<int>(
                QStringList{"ADL", "ASG_AWA"}.indexOf(worm->annotations.column("lineage").text(cell))));
            stages.push_back(static_cast<int>(
                std::ranges::count_if(std::array{330, 450, 580}, [minutes](int cut) { return minutes >= cut; })));
        }
        const decipher::Scores scores = decipher::scoresOf(phenotypes.scores().leftCols(10), conditions, stages);
        QVERIFY2(std::abs(scores.ordering - 0.4753) < 0.002, qPrintable(QString::number(scores.ordering)));
        QVERIFY2(std::abs(scores.divergence - 0.0613) < 0.002, qPrintable(QString::number(scores.divergence)));
    }

    void realDataMeetTheirMetrics()
    {
        REQUIRE_TEST_DATA()
        for (const auto measure : {wormMetrics, mixtureMetrics, correctedMixtureMetrics, halvesMetrics})
            QCOMPARE(missedOf(measure(1)), "");
    }
};

TISSUARY_TEST(DecipherTest)
#include "DecipherTest.moc"
