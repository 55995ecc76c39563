#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Consensus.h"
#include "core/numerics/spatial/SpatialSmoothing.h"
#include "tests/support/Testing.h"

using namespace tissuary;

namespace {

constexpr int side = 30;

PlacedRows grid()
{
    PlacedRows plane{.rows = indices(side * side), .points = PlanePoints(side * side, 2)};
    for (const int point : plane.rows)
        plane.points.row(point) << point % side, std::floor(point / static_cast<double>(side));
    return plane;
}

/// One in the right half of the grid, and zero in the left.
RowMatrix step()
{
    return (grid().points.col(0).array() >= side / 2.0).cast<float>();
}

} // namespace

class TerritoriesTest : public QObject {
    Q_OBJECT

private slots:
    void nearestInPlaneAgreesWithAllDistances()
    {
        Workers workers(2);
        Random random(1);
        const RowMatrix points = randomNormal(700, 2, random);
        const RowMatrix targets = randomNormal(90, 2, random);
        const Neighbours nearest = nearestInPlane(points.cast<double>(), targets.cast<double>(), 5, workers);
        for (int i = 0; i < points.rows(); ++i) {
            const std::vector<int> expected = largest(-(targets.rowwise() - points.row(i)).rowwise().norm(), 5);
            QVERIFY(std::ranges::equal(nearest.points.row(i), expected));
        }
    }

    void smoothingRemovesNoiseAndKeepsABorder()
    {
        Workers workers;
        for (const std::uint64_t seed : {1, 2, 3}) {
            Random random(seed);
            const RowMatrix noisy = step() + (0.15F * randomNormal(side * side, 1, random));
            const RowMatrix errors =
                smoothedWithinBorders(noisy, Eigen::VectorXf::Ones(side * side), grid().points, 18, workers) - step();
            QVERIFY(errors.norm() < 0.6F * (noisy - step()).norm());
            // A plain average would put the points beside the border more than a third of the way across.
            QVERIFY(RowMatrix::Map(errors.data(), side, side).col(side / 2).cwiseAbs().mean() < 0.2F);
        }
    }

    void noiseHasNoPatternAndAFaintStepHas()
    {
        Workers workers;
        const SparseRows averager = neighbourAverager({grid()}, side * side, workers);
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            Random random(seed);
            RowMatrix values = randomNormal(side * side, 15, random);
            QVERIFY(!hasSpatialPattern(values, averager, workers));
            values.col(7) += step();
            QVERIFY(hasSpatialPattern(values, averager, workers));
        }
    }

    void consensusFindsGroupsOfUnequalSize()
    {
        Workers one;
        Workers three(3);
        for (const std::uint64_t seed : {1, 2, 3}) {
            Random random(seed);
            RowMatrix points = randomNormal(800, 15, random);
            std::vector<int> labels(800);
            for (int i = 0; i < 800; ++i) {
                labels[i] = (i >= 500 ? 1 : 0) + (i >= 700 ? 1 : 0) + (i >= 770 ? 1 : 0);
                points(i, labels[i]) += 10;
            }
            const Consensus consensus = consensusOf({points}, {.clusters = 4, .seed = seed}, one);
            QVERIFY(consensus.clusters == labels && consensus.stability.minCoeff() > 0.99F);
            QVERIFY(consensusOf({points}, {.seed = seed}, one).clusters ==
                    consensusOf({points}, {.seed = seed}, three).clusters);
        }
    }
};

TISSUARY_TEST(TerritoriesTest)
#include "TerritoriesTest.moc"
