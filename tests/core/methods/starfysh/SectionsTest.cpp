#include "core/data/Merge.h"
#include "core/data/Subset.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/starfysh/Mixed.h"
#include "tests/core/methods/starfysh/Planted.h"
#include "tests/support/Testing.h"

#include <algorithm>
#include <array>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

using Colour = std::array<double, 3>;
constexpr Colour purple{0.65, 0.7, 0.29};
constexpr Colour pink{0.07, 0.99, 0.11};
constexpr int pitchPx = 40;

int nucleiAt(const Planted& planted, int spot)
{
    return static_cast<int>(std::lround(9 * planted.shares(spot, 0)));
}

/// Draws an H&E at 2 micrometres a pixel: up to nine nuclei a spot by the first type's share, and eosin by the
/// second's.
Planted stained(Planted planted, const Colour& haematoxylin = purple, const Colour& eosin = pink)
{
    const int side = static_cast<int>(std::lround(std::sqrt(planted.shares.rows())));
    Image image{.width = (side + 1) * pitchPx, .height = (side + 1) * pitchPx, .rgb = {}};
    image.rgb.resize(std::size_t{3} * image.width * image.height, 250);
    Section& section = planted.dataset.sections.front();
    for (int spot = 0; spot < side * side; ++spot) {
        const QPoint corner = QPoint(spot % side, spot / side) * pitchPx;
        section.fullResPx[spot] = corner + QPointF(pitchPx, pitchPx) / 2;
        for (int pixel = 0; pixel < pitchPx * pitchPx; ++pixel) {
            const auto [y, x] = std::div(pixel, pitchPx);
            bool nucleus = false;
            for (int n = 0; n < nucleiAt(planted, spot); ++n)
                nucleus =
                    nucleus || (QPoint(x, y) - QPoint(12 + (8 * (n % 3)), 12 + (8 * (n / 3)))).manhattanLength() <= 1;
            for (int c = 0; c < 3; ++c) {
                const double density = nucleus ? 2 * haematoxylin[c] : (0.2 + planted.shares(spot, 1)) * eosin[c];
                image.rgb[(3 * (((corner.y() + y) * image.width) + corner.x() + x)) + c] =
                    static_cast<std::uint8_t>(250 * std::exp(-density));
            }
        }
    }
    section.image = std::make_shared<const Image>(std::move(image));
    section.pitchFullResPx = pitchPx;
    section.spotDiameterFullResPx = 28;
    section.umPerFullResPx = 2;
    return planted;
}

Dataset together(const Dataset& first, Dataset second)
{
    Progress progress;
    second.name = "second";
    return merged({std::make_shared<const Dataset>(first), std::make_shared<const Dataset>(std::move(second))},
                  progress);
}

} // namespace

class SectionsTest : public QObject {
    Q_OBJECT

private slots:
    void nucleiAreCountedWhateverTheStain()
    {
        const Planted planted = plant({.side = 10});
        for (const auto& [haematoxylin, eosin] :
             {std::pair(purple, pink), std::pair(Colour{0.3, 0.35, 0.1}, Colour{0.1, 0.4, 0.2}),
              std::pair(Colour{1, 1, 1}, Colour{0.1, 0.1, 0.1})}) {
            const Result result = fit(stained(planted, haematoxylin, eosin));
            QCOMPARE(result.warnings.filter("one hue").size(), haematoxylin[0] == 1 ? 1 : 0);
            for (int spot = 0; spot < 100; ++spot)
                QCOMPARE(result.piece("spots").table.column("nuclei").numbers[spot], nucleiAt(planted, spot));
        }
    }

    void itsOwnImageHelpsAndAForeignOneIsIgnored()
    {
        Planted planted = stained(plant({.side = 20, .depth = 25}));
        const auto r = [&planted](bool image) {
            return correlation(planted.shares.col(0), sharesOf(fit(planted, {{"histology", image}})).col(0));
        };
        const double without = r(false);
        QVERIFY(1 - r(true) < 0.8 * (1 - without));
        QVERIFY(fit(planted).piece("histology").table.column("Type 0").numbers[0] > 0.7);
        planted.dataset = withForeignImage(planted.dataset);
        QVERIFY(r(true) > without - 0.005);
    }

    void blankImagesAndSpotsOutsideAreNamed()
    {
        const Planted planted = plant({.side = 10});
        const Result blank = fit(stained(planted, {0, 0, 0}, {0, 0, 0}));
        QCOMPARE(blank.warnings.filter("is blank").size(), 1);
        QVERIFY(blank.piece("spots").table.find("nuclei") == nullptr);

        Planted shifted = stained(planted);
        // The first column leaves the image, and the first row lies on its edge.
        for (QPointF& place : shifted.dataset.sections.front().fullResPx)
            place -= QPointF(pitchPx, pitchPx / 2.0);
        const Result result = fit(shifted);
        const std::vector<double>& nuclei = result.piece("spots").table.column("nuclei").numbers;
        QCOMPARE(result.warnings.filter("fitted without it: 10.").size(), 1);
        QVERIFY(isSound(result) && std::isnan(nuclei[0]) && nuclei[1] > 0);
    }

    void samplesShareStatesAndKeepTheirDifferences_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::newRow("markers") << "markers";
        QTest::newRow("archetypes") << "archetypes";
    }

    void samplesShareStatesAndKeepTheirDifferences()
    {
        // The second sample has no image, lacks the last band, and reads every other gene three times as well.
        QFETCH(const QString, mode);
        const Planted first = stained(plant());
        const Planted second =
            plant({.edit = [](int, int gene, float count) { return gene >= 40 && gene % 2 == 0 ? 3 * count : count; }});
        std::vector<int> kept = indices(256);
        std::erase_if(kept, [&second](int spot) { return second.bands[spot] == 3; });
        const Dataset both = together(first.dataset, *subset(std::make_shared<const Dataset>(second.dataset), kept));
        const Result result =
            runDeconvolve(deconvolveInput(both, first.markers, {{"mode", mode}, {"states", 4}, {"hubs", 4}}));

        RowMatrix truth(256 + 192, 4);
        truth << first.shares, rowsOf(second.shares, kept);
        QVERIFY(isSound(result) && matchedCorrelation(truth, sharesOf(result)) > 0.97);
        std::vector<int> bands = first.bands;
        for (const int spot : kept)
            bands.push_back(second.bands[spot]);
        QVERIFY(adjustedRandIndex(result.piece("hubs").table.column("hub").codes, bands) > 0.9);
        const Table& spots = result.piece("spots").table;
        const std::vector<double>& entropy = spots.column("mixing_entropy").numbers;
        QVERIFY(median({entropy.begin() + 256, entropy.end()}) > 0.6);
        QVERIFY(entropy[15] < 0.3);
        QVERIFY(spots.column("nuclei").numbers[0] > 0 && std::isnan(spots.column("nuclei").numbers[256]));
    }
};

TISSUARY_TEST(SectionsTest)
#include "SectionsTest.moc"
