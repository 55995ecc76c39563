#include "core/data/Columns.h"
#include "core/methods/Analyses.h"
#include "core/methods/starfysh/hubs/HubNames.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/starfysh/Planted.h"
#include "tests/support/Running.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

namespace {

const Column& hubsOf(const Result& result)
{
    return result.piece("hubs").table.column("hub");
}

Result run(const Planted& planted, QVariantMap values = {}, std::optional<std::vector<int>> spots = {})
{
    Progress progress;
    values["markers"] = "planted";
    return runAnalysis(*findAnalysis("deconvolve"),
                       {.dataset = std::make_shared<const Dataset>(planted.dataset),
                        .values = values,
                        .observations = std::move(spots),
                        .inputs = {{"planted", planted.markers}}},
                       progress);
}

Result revisedTo(const Result& earlier, const Planted& planted, const QVariantMap& values)
{
    return revised(earlier, std::make_shared<const Dataset>(planted.dataset), values);
}

} // namespace

class HubSettingsTest : public QObject {
    Q_OBJECT

private slots:
    void aRevisionEqualsANewRunAndKeepsTheShares()
    {
        const Planted planted = plant({.side = 20});
        for (const std::optional<std::vector<int>>& spots : {std::optional<std::vector<int>>(), {indices(300)}}) {
            const Result first = run(planted, {}, spots);
            const QVariantMap values{{"hubs", 3}, {"hub-scale", 12}, {"merge-hubs", "1+3"}};
            const Result changed = revisedTo(first, planted, values);
            QCOMPARE(hubsOf(changed).codes, hubsOf(run(planted, values, spots)).codes);
            QCOMPARE(hubsOf(changed).categories.size(), 2);
            QCOMPARE(hubsOf(changed).codes.back() < 0, spots.has_value());
            QCOMPARE(changed.piece("hub_settings").table.column("neighbours").numbers.front(), 12);
            QVERIFY(sharesOf(changed).topRows(300) == sharesOf(first).topRows(300));
        }
    }

    void aMergeChangesNoOtherHub()
    {
        const Planted planted = plant();
        const Result first = run(planted);
        const Result merged = revisedTo(first, planted, {{"merge-hubs", "4+2"}});
        const QStringList& names = hubsOf(first).categories;
        QCOMPARE(hubsOf(merged).categories, QStringList({names[0], names[2], names[3]}));
        for (int spot = 0; spot < 256; ++spot)
            QCOMPARE(hubsOf(merged).text(spot), hubsOf(first).codes[spot] == 1 ? names[3] : hubsOf(first).text(spot));
        const std::vector<double>& sizes = first.piece("hub_composition").table.column("spots").numbers;
        QCOMPARE(merged.piece("hub_composition").table.column("spots").numbers[2], sizes[1] + sizes[3]);
        for (const QString& merge : QStringList{"1", "1+5", "a+b"})
            QVERIFY(inputErrorOf([&] { revisedTo(first, planted, {{"merge-hubs", merge}}); }).contains("from 1 to 4"));
    }

    void trueHubsAreStableAndFurtherOnesAreNot()
    {
        const Planted planted = plant({.side = 24});
        const auto leastStability = [&](int hubs) {
            return std::ranges::min(
                fit(planted, {{"hubs", hubs}}).piece("hub_composition").table.column("stability").numbers);
        };
        QVERIFY(leastStability(4) > 0.95);
        QVERIFY(leastStability(10) < 0.8);
    }

    void noisierPointsGetAWiderScale()
    {
        const auto hubsAt = [](int depth) {
            const Planted planted = plant({.side = 60, .states = 3, .depth = depth});
            const Result result = fit(planted, {{"hubs", 3}});
            return std::pair(result.piece("hub_settings").table.column("neighbours").numbers.front(),
                             adjustedRandIndex(hubsOf(result).codes, planted.bands));
        };
        const auto [deepScale, deepAgreement] = hubsAt(800);
        const auto [shallowScale, shallowAgreement] = hubsAt(6);
        QVERIFY2(shallowScale > deepScale, qPrintable(QString("%1 %2").arg(shallowScale).arg(deepScale)));
        QVERIFY(deepAgreement > 0.95 && shallowAgreement > 0.85);
    }

    void uniformTissueHasOneHub()
    {
        Planted planted = plant({.states = 1});
        planted.markers = {};
        const Result result = fit(planted);
        QCOMPARE(hubsOf(result).categories.size(), 1);
        QCOMPARE(result.warnings.filter("no true hubs").size(), 1);
    }

    void namesAreShortDistinctAndOfFoundStates()
    {
        const std::vector<starfysh::State> states{
            {.name = "A"}, {.name = "B"}, {.name = "Ghost", .found = false}, starfysh::unexplainedState()};
        const auto hub = [](const Eigen::RowVector4f& shares, float depth = 1) {
            return starfysh::HubContent{.shares = shares, .depth = depth, .topGenes = {"AC1.2", "G1"}};
        };
        const std::vector hubs{hub({0.9F, 0.05F, 0.03F, 0.02F}),      hub({0.75F, 0.2F, 0.03F, 0.02F}),
                               hub({0.45F, 0.5F, 0.03F, 0.02F}),      hub({0.3F, 0.05F, 0.6F, 0.05F}),
                               hub({0.1F, 0.05F, 0.05F, 0.8F}),       hub({0.65F, 0.25F, 0.05F, 0.05F}, 0.1F),
                               hub({0.7F, 0.15F, 0.14F, 0.01F}, 0.1F)};
        const Eigen::RowVector4f overall(0.6F, 0.15F, 0.1F, 0.15F);
        QCOMPARE(starfysh::hubNames(hubs, overall, states),
                 QStringList({"A", "A + B", "B", "A, G1 high", "Unexplained", "B, low RNA", "Low RNA"}));
        for (const starfysh::HubContent& each : hubs)
            QCOMPARE(starfysh::isNamedDespiteItsRna(each, overall, states), each.depth < 1);
    }
};

TISSUARY_TEST(HubSettingsTest)
#include "HubSettingsTest.moc"
