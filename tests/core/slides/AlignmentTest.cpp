#include "core/slides/Alignment.h"
#include "core/io/Open.h"
#include "tests/core/slides/Pictures.h"
#include "tests/support/Testing.h"

#include <QLineF>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

std::vector<Landmark> landmarksOf(const Affine& truth, const std::vector<QPointF>& places)
{
    std::vector<Landmark> landmarks(places.size());
    std::ranges::transform(places, landmarks.begin(), [&](QPointF p) { return Landmark{p, truth.map(p)}; });
    return landmarks;
}

bool agree(const Affine& a, const Affine& b)
{
    return std::ranges::all_of(QList<QPointF>{{0, 0}, {1e4, 0}, {0, 1e4}},
                               [&](QPointF p) { return QLineF(a.map(p), b.map(p)).length() < 1e-5; });
}

Placement placed(const cv::Mat3b& scan, const Section& section)
{
    return placeSlide(*slideOf(std::make_shared<Image>(imageOf(scan))), section);
}

} // namespace

class AlignmentTest : public QObject {
    Q_OBJECT

private slots:
    void landmarksRecoverPlantedMaps()
    {
        cv::RNG random(1);
        const auto any = [&] { return random.uniform(-0.5, 0.5); };
        const Affine start{.m11 = 2, .m22 = 2, .dx = 7};
        for (int round = 0; round < 50; ++round) {
            const Affine mirrored{any() - 2, any(), any(), any() + 2, 1e4 * any(), 1e4 * any()};
            QVERIFY(
                agree(alignedBy(landmarksOf(mirrored, {{0, 0}, {900, 50}, {900, 50}, {200, 700}}), start), mirrored));
            const Affine turned{mirrored.m11, mirrored.m12, -mirrored.m12, mirrored.m11, mirrored.dx, mirrored.dy};
            QVERIFY(agree(alignedBy(landmarksOf(turned, {{5, 9}, {300, 20}}), start), turned));
            QVERIFY(agree(alignedBy(landmarksOf(turned, {{1, 2}, {100, 200}, {300, 600}}), start), turned));
            const Affine shifted{2, 0, 0, 2, mirrored.dx, mirrored.dy};
            QVERIFY(agree(alignedBy(landmarksOf(shifted, {{5, 9}, {5, 9}, {5, 9}}), start), shifted));
        }
        QCOMPARE(alignedBy({}, start), start);
        for (const Affine& flat : {Affine{0, 0, 0, 0, 5, 5}, Affine{1, 1, 2, 2, 0, 0}}) {
            const Affine a = alignedBy(landmarksOf(flat, {{0, 0}, {90, 0}, {0, 70}}), start);
            QVERIFY(std::abs((a.m11 * a.m22) - (a.m12 * a.m21)) > 0.1);
        }
    }

    void scansArePlacedByTheSectionsImage()
    {
        const cv::Mat3b full = clouds({2000, 1503}, 60);
        Section section;
        section.fullResPx = {{100, 100}, {1900, 1400}};
        QVERIFY(placed(full, section).warnings.isEmpty());
        QVERIFY(placed(resized(full, {1000, 751}), section).warnings.at(0).contains("1 of 2"));
        section.image = std::make_shared<Image>(imageOf(resized(full, {600, 450})));
        section.imageScale = 0.3;
        for (const int width : {2000, 500, 3000}) {
            const Placement placement = placed(resized(full, {width, width * 1503 / 2000}), section);
            QVERIFY(placement.warnings.isEmpty() &&
                    agree(placement.slideToFullRes, {.m11 = 2000.0 / width, .m22 = 2000.0 / width}));
        }
        const Placement cropped = placed(full(cv::Rect(0, 0, 1920, 1443)), section);
        QVERIFY(cropped.slideToFullRes == Affine() && cropped.warnings.isEmpty());
        cv::Mat3b flipped;
        cv::flip(full, flipped, 0);
        QVERIFY(placed(flipped, section).warnings.at(0).contains("Align tool"));
    }

    void realSectionsKnowTheirScans()
    {
        REQUIRE_TEST_DATA();
        const auto opened = [](const QString& name) {
            Progress progress;
            return openDataset({.path = dataPath("her2st/" + name)}, progress)->sections.at(0);
        };
        const Section a1 = opened("A1");
        QVERIFY(a1.image && std::abs((a1.imageScale * 6954 / 2000) - 1) < 0.002);
        const auto scan = slideAt(dataPath("her2st/B4/BT10737_D2_HE.jpg"));
        const Placement own = placeSlide(*scan, opened("B4"));
        QVERIFY(own.slideToFullRes == Affine() && own.warnings.isEmpty() && !scan->umPerPx() && !scan->isDamaged());
        QVERIFY(placeSlide(*scan, opened("C2")).warnings.at(0).contains("does not look like"));
    }
};

TISSUARY_TEST(AlignmentTest)
#include "AlignmentTest.moc"
