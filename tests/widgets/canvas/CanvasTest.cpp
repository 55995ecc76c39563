#include "tests/support/Testing.h"
#include "widgets/canvas/PointGrid.h"
#include "widgets/canvas/Territories.h"
#include "widgets/canvas/rendering/MapLabels.h"
#include "widgets/canvas/rendering/ScenePainter.h"
#include "widgets/canvas/rendering/Tiles.h"
#include "widgets/view/Leaders.h"
#include "widgets/view/LegendPainter.h"

#include <QPainter>
#include <random>

using namespace tissuary;

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void zoomKeepsThePointUnderThePointer()
    {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> any(1, 900);
        for (int trial = 0; trial < 200; ++trial) {
            Viewport viewport{.centre = {any(random), -any(random)},
                              .pxPerUnit = any(random) / 100,
                              .sizePx = {any(random), any(random)}};
            const QPointF px(any(random), any(random));
            const QPointF point = viewport.toScene(px);
            viewport.zoomAbout(px, any(random) / 50);
            QVERIFY(QLineF(viewport.sceneToPx().map(point), px).length() < 1e-6);
        }
    }

    void theGridFindsWhatAScanFinds()
    {
        std::mt19937 random(1);
        std::normal_distribution<double> any(0, 60);
        std::vector<QPointF> points(5000);
        std::ranges::generate(points, [&] { return QPointF{any(random), any(random)}; });
        points[7] = {NAN, NAN};
        for (const QRectF& bounds : {QRectF(-100, -100, 200, 200), QRectF()}) {
            const PointGrid grid(points, bounds);
            for (int trial = 0; trial < 300; ++trial) {
                const QPointF point{any(random), any(random)};
                const double reach = trial % 10 == 0 ? INFINITY : std::abs(any(random)) / 20;
                std::pair best(reach, -1);
                for (int index = 0; index < std::ssize(points); ++index)
                    best = std::min(best, {QLineF(point, points[index]).length(), index});
                QCOMPARE(grid.nearest(point, reach), best.second);
            }
        }
        QCOMPARE(PointGrid({}, {}).nearest({}, INFINITY), -1);
    }

    void territoriesHoldTheirSpotsAndHaveHoles()
    {
        std::vector<QPointF> positions;
        std::vector<int> codes;
        for (int y = -8; y <= 8; ++y) {
            for (int x = -8; x <= 8; ++x) {
                positions.emplace_back(10 * x, 10 * y);
                codes.push_back(std::hypot(x, y) < 3.5 || (x == 6 && y == 6) ? 1 : 0);
            }
        }
        const std::vector<QPainterPath> paths = territories(positions, codes, 3, 10);
        for (std::size_t i = 0; i < positions.size(); ++i)
            QVERIFY(paths[codes[i]].contains(positions[i]) && !paths[1 - codes[i]].contains(positions[i]));
        QVERIFY(!paths[0].contains(QPointF(95, 0)));
        QVERIFY(paths[2].isEmpty());
    }

    void tilesAverageThePixelsTheyCover()
    {
        auto image = std::make_shared<Image>(Image{11, 6, {}});
        for (int y = 0; y < 6; ++y) {
            for (int x = 0; x < 11; ++x)
                image->rgb.insert(image->rgb.end(), {static_cast<uchar>(10 * x), static_cast<uchar>(20 * y), 7});
        }
        const Tile tile = readTile(*slideOf(image), {8, 0, 3, 4}, 4);
        QCOMPARE(tile.sourcePx, QRectF(1, 0, 0.75, 1));
        QCOMPARE(tile.image.rgb, (std::vector<uchar>{55, 30, 7, 90, 30, 7, 55, 90, 7, 90, 90, 7}));
    }

    void noLineToANameCrossesAnotherName()
    {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> any(-45, 45);
        int leaders = 0;
        for (int trial = 0; trial < 30; ++trial) {
            Scene scene;
            for (int mark = 0; mark < 5; ++mark)
                scene.marks.push_back({.position = {any(random), any(random)},
                                       .colour = {},
                                       .text = QString("Cell type %1").arg(mark),
                                       .reach = 4});
            const std::vector<MapLabel> labels =
                placeLabels(scene, {.centre = {}, .pxPerUnit = 1, .sizePx = {500, 500}});
            QCOMPARE(labels.size(), 5);
            for (const MapLabel& label : labels) {
                leaders += label.leaderPx.length() > 9 ? 1 : 0;
                for (const MapLabel& other : labels)
                    QVERIFY(&other == &label || !crosses(label.leaderPx, other.rectPx.adjusted(1, 1, -1, -1)));
            }
        }
        QVERIFY(leaders > 10);
    }

    void aNameLeavesOtherGroupsAndPathsInSight()
    {
        // A narrow red group lies against the left side of a wide blue one.
        auto cloud = std::make_shared<PointCloud>();
        for (int point = 0; point < 500; ++point) {
            cloud->positions.emplace_back(QPoint((5 * (point % 25)) - 15, (5 * (point / 25)) - 50));
            cloud->colours.push_back(point % 25 < 6 ? 0xffff0000 : 0xff0000ff);
        }
        Scene scene{.points = PointLayer{cloud}};
        scene.marks.push_back({.position = {}, .colour = Qt::red, .text = "Cytotoxic T cells", .reach = 20});
        const Viewport viewport{.centre = {}, .pxPerUnit = 1, .sizePx = {500, 500}};
        const auto place = [&] { return placeLabels(scene, viewport).front().rectPx.translated(-250, -250); };
        QVERIFY(place().right() < 16);

        QPainterPath path({-200, 0});
        path.lineTo(-100, 0);
        path.lineTo(0, 0);
        scene.areas.push_back({.path = path, .fill = {}, .line = Qt::black, .edge = Qt::white});
        QVERIFY(!crosses({-200, 0, 0, 0}, place()));
    }

    void theStripOfTheScaleBarIsClearOfTissue()
    {
        QImage image(300, 200, QImage::Format_RGB32);
        image.fill(Qt::red);
        {
            QPainter painter(&image);
            paintLineWork(painter, {.footPx = 36}, {.centre = {}, .pxPerUnit = 1, .sizePx = image.size()},
                          Theme::paper());
        }
        QCOMPARE(image.pixelColor(290, 163), Qt::red);
        QCOMPARE(image.pixelColor(290, 165), QColor(Theme::paper().card));
    }

    void scaleBarHasTheLengthThatItStates()
    {
        QImage image(600, 100, QImage::Format_RGB32);
        image.fill(Qt::white);
        {
            // At 0.3 pixels a unit and 2 µm a unit, the bar of 1 mm is 150 pixels long.
            QPainter painter(&image);
            paintScaleBar(painter, image.size(), 0.3, 2, Theme::light());
        }
        int dark = 0;
        for (int x = 0; x < image.width(); ++x)
            dark += qGray(image.pixel(x, 81)) < 100 ? 1 : 0;
        QCOMPARE(dark, 150);
        QCOMPARE(roundLength(499), 200.0);
        QCOMPARE(roundLength(0.07), 0.05);
    }
};

TISSUARY_TEST(CanvasTest)
#include "CanvasTest.moc"
