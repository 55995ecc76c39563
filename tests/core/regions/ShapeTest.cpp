#include "core/regions/GeoJsonGeometry.h"
#include "tests/support/Testing.h"

#include <QLineF>
#include <QRandomGenerator>
#include <cmath>
#include <numbers>

using namespace tissuary;

namespace {

constexpr double pi = std::numbers::pi;

Ring scattered(QRandomGenerator& random, int count, double side)
{
    Ring points(count);
    for (QPointF& p : points)
        p = QPointF{random.bounded(side), random.bounded(side)} - QPointF(side, side) / 3;
    return points;
}

/// By the angle that the outline sweeps around the point.
bool isCircled(const Ring& outline, const QPointF& p)
{
    double angle = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const QPointF a = outline[i] - p;
        const QPointF b = outline[(i + 1) % outline.size()] - p;
        angle += std::atan2((a.x() * b.y()) - (a.y() * b.x()), QPointF::dotProduct(a, b));
    }
    return std::abs(angle) > pi;
}

std::vector<int> where(const Ring& points, const std::function<bool(const QPointF&)>& holds)
{
    std::vector<int> numbers;
    for (int i = 0; i < std::ssize(points); ++i) {
        if (holds(points[i]))
            numbers.push_back(i);
    }
    return numbers;
}

double distanceTo(const Ring& path, const QPointF& p)
{
    double least = HUGE_VAL;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const QPointF step = path[i] - path[i - 1];
        const double along = QPointF::dotProduct(p - path[i - 1], step) / QPointF::dotProduct(step, step);
        least = std::min(least, QLineF(p, path[i - 1] + (std::clamp(along, 0.0, 1.0) * step)).length());
    }
    return least;
}

} // namespace

class ShapeTest : public QObject {
    Q_OBJECT

private slots:
    void combinationsAgreeWithWindingAtAnyScale()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 120; ++round) {
            const double side = std::pow(10, (round % 8) - 0.3);
            const Ring a = scattered(random, 12, side);
            const Ring b = scattered(random, 9, side);
            const Ring c = scattered(random, 5, side);
            const Shape shape = Shape::ofOutline(a).united(Shape::ofOutline(b)).subtracted(Shape::ofOutline(c));
            const Ring points = scattered(random, 1000, side);
            const auto expected =
                where(points, [&](QPointF p) { return (isCircled(a, p) || isCircled(b, p)) && !isCircled(c, p); });
            QCOMPARE(shape.pointsInside(points), expected);
            QVERIFY(std::abs((shape.area() / side / side) - (static_cast<double>(expected.size()) / 1000)) < 0.06);
            QCOMPARE(Shape::ofRings(shape.rings()).pointsInside(points), expected);
            QCOMPARE(readGeometry(toGeometry(shape), Progress()).shape.pointsInside(points), expected);
        }
    }

    void loopsAreKept()
    {
        const Shape eight = Shape::ofOutline({{0, 0}, {4, 2}, {4, 0}, {0, 2}});
        QCOMPARE(eight.area(), 4.0);
        QCOMPARE(eight.bounds(), QRectF(0, 0, 4, 2));
        QCOMPARE(&eight.united({}).rings(), &eight.rings());
        const Shape twice = Shape::ofOutline({{0, 0}, {9, 0}, {9, 9}, {0, 9}, {0, 0}, {6, 3}, {6, 6}, {3, 6}});
        QCOMPARE(twice.area(), 81.0);
    }

    void aStrokeCoversWhatIsNearItsPath()
    {
        QVERIFY(std::abs((Shape::ofStroke({{5, 5}}, 0.1).area() / (pi * 0.01)) - 1) < 0.002);
        QRandomGenerator random(2);
        for (const double radius : {0.5, 3.0, 20.0}) {
            const Ring path = scattered(random, 33, 100);
            Ring points = scattered(random, 3000, 150);
            std::erase_if(points, [&](QPointF p) { return std::abs((distanceTo(path, p) / radius) - 1) < 0.005; });
            QCOMPARE(Shape::ofStroke(path, radius).pointsInside(points),
                     where(points, [&](QPointF p) { return distanceTo(path, p) < radius; }));
        }
    }

    void wildInputIsHarmless()
    {
        const double nan = std::nan("");
        QCOMPARE(Shape::ofOutline({{0, 0}, {nan, 1}, {2, 0}, {HUGE_VAL, 0}, {0, 2}}).area(), 2.0);
        const Shape huge = Shape::ofOutline({{-1e300, -1e300}, {1e300, -1e300}, {0, 1e300}});
        QCOMPARE(huge.pointsInside({{nan, 0}, {0, 0}, {0, 1e200}, {0, nan}}), std::vector{1});
        QVERIFY(!Shape::ofStroke({{1e300, 0}, {0, 0}}, 1e300).united(huge).isEmpty());
        for (const Shape& none : {Shape(), Shape::ofOutline({{0, 0}, {1, 1}, {2, 2}}), Shape::ofStroke({}, 1),
                                  Shape::ofStroke({{0, 0}}, nan), Shape::ofRings({{}}), huge.subtracted(huge)})
            QVERIFY(none.isEmpty() && none.area() == 0 && none.pointsInside({{0, 0}}).empty() && none.pieces().empty());
    }
};

TISSUARY_TEST(ShapeTest)
#include "ShapeTest.moc"
