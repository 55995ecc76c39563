#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Clustering.h"
#include "core/numerics/embedding/Neighbours.h"
#include "core/numerics/embedding/Umap.h"
#include "tests/support/Testing.h"

using namespace tissuary;

namespace {

struct Blobs {
    RowMatrix points;
    std::vector<int> labels;
};

/// Four groups of 200, 150, 100 and 50 points, each along an axis of its own.
Blobs blobs()
{
    Random random(1);
    Blobs result{.points = randomNormal(500, 6, random), .labels = {}};
    for (int label = 0; label < 4; ++label)
        result.labels.insert(result.labels.end(), 200 - (50 * label), label);
    for (int i = 0; i < 500; ++i)
        result.points(i, result.labels[i]) += 10;
    return result;
}

} // namespace

class PointsTest : public QObject {
    Q_OBJECT

private slots:
    void exactNeighboursMatchSorting()
    {
        Workers workers(2);
        const RowMatrix points = blobs().points;
        const Neighbours found = nearestNeighbours(points, {.count = 7}, workers);
        for (int i = 0; i < points.rows(); ++i) {
            const Eigen::VectorXf distances = (points.rowwise() - points.row(i)).rowwise().norm();
            const std::vector<int> order = largest(-distances, 8);
            QVERIFY(std::equal(order.begin() + 1, order.end(), found.points.row(i).begin()));
            QCOMPARE(found.distances(i, 6), distances[order.back()]);
        }
    }

    void graphSearchFindsNearlyAllAndRepeats()
    {
        Random random(2);
        Workers one(1);
        Workers three(3);
        const RowMatrix points = randomNormal(2500, 8, random);
        const Neighbours found = nearestNeighbours(points, {.mostPointsForExact = 0}, three);
        QVERIFY(found.points == nearestNeighbours(points, {.mostPointsForExact = 0}, one).points);
        const Neighbours exact = nearestNeighbours(points, {}, three);
        QVERIFY((found.points.array() == exact.points.array()).cast<double>().mean() > 0.98);
    }

    void identicalAndFewPointsAreHandled()
    {
        Workers workers;
        const RowMatrix same = RowMatrix::Ones(300, 3);
        for (const int limit : {0, 1000}) {
            const Neighbours found = nearestNeighbours(same, {.count = 100, .mostPointsForExact = limit}, workers);
            QVERIFY(found.distances.isZero(0) && (found.points.row(5).array() != 5).all());
        }
        QVERIFY(gaussianMixture(same, {.clusters = 3}, workers) == std::vector<int>(300, 0));
        for (const int size : {0, 1, 2, 3, 100}) {
            const RowMatrix layout = umap(same.topRows(size), {}, workers);
            QVERIFY(layout.rows() == size && layout.allFinite());
        }
    }

    void umapKeepsGroupsAndNeighboursOnAnyNumberOfThreads()
    {
        Workers one(1);
        Workers three(3);
        const Blobs planted = blobs();
        const RowMatrix layout = umap(planted.points, {}, three);
        QVERIFY(layout == umap(planted.points, {}, one));
        QVERIFY(silhouettes(layout, planted.labels).mean() > 0.7);

        // A helix, which its first two components would fold onto a circle, is unwound.
        RowMatrix helix(600, 3);
        for (int i = 0; i < 600; ++i) {
            const float angle = static_cast<float>(i) / 30;
            helix.row(i) << std::cos(angle), std::sin(angle), angle / 12;
        }
        const Neighbours near = nearestNeighbours(umap(helix, {.neighbours = 15}, three), {.count = 1}, one);
        int kept = 0;
        for (int i = 0; i < 600; ++i)
            kept += std::abs(near.points(i, 0) - i) <= 15 ? 1 : 0;
        QVERIFY(kept > 570);
    }

    void clustersAreThePlantedGroupsByFallingSize()
    {
        Workers workers(2);
        const Blobs planted = blobs();
        QVERIFY(kMeans(planted.points, {.clusters = 4}, workers) == planted.labels);
        QVERIFY(gaussianMixture(planted.points, {.clusters = 4}, workers) == planted.labels);
        QVERIFY(gaussianMixture(planted.points, {.clusters = 4, .mostFittedPoints = 150}, workers) == planted.labels);
    }

    void mixtureFollowsASharedCovarianceWhereKMeansCannot()
    {
        Random random(3);
        Workers workers;
        RowMatrix points = randomNormal(1000, 2, random);
        std::vector<int> labels(1000);
        for (int i = 0; i < 1000; ++i) {
            labels[i] = i % 2;
            points(i, 0) = (3 * points(i, 0)) + static_cast<float>(4 * labels[i]);
            points(i, 1) = (0.3F * points(i, 1)) + static_cast<float>(4 * labels[i]);
        }
        QVERIFY(adjustedRandIndex(kMeans(points, {}, workers), labels) < 0.8);
        QVERIFY(adjustedRandIndex(gaussianMixture(points, {}, workers), labels) > 0.99);
    }

    void silhouetteMatchesAWorkedExample()
    {
        const RowMatrix points{{0}, {2}, {8}, {10}};
        QVERIFY(std::abs(silhouettes(points, {0, 0, 1, 1}).mean() - (((7.0 / 9) + (5.0 / 7)) / 2)) < 1e-6);
    }
};

TISSUARY_TEST(PointsTest)
#include "PointsTest.moc"
