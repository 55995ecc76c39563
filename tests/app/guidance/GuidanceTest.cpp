
#include "core/simulate/Demo.h"
#include "tests/support/Driver.h"

#include "tests/support/Testing.h"
#include "widgets/canvas/EmbeddingView.h"
#include "widgets/canvas/rendering/MapLabels.h"

#include "widgets/theme/Palettes.h"
#include "widgets/workspace/OfferedViews.h"
#include "widgets/workspace/ViewCard.h"
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QTest>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

void expectShort(QMenu& menu)
{
    emit menu.aboutToShow();
    int entries = 0;
    for (const QAction* action : menu.actions()) {
        entries += action->isVisible() && !action->isSeparator() ? 1 : 0;
        if (action->isVisible() && action->menu() != nullptr)
            expectShort(*action->menu());
    }
    QVERIFY2(entries <= 12, qPrintable(menu.title()));
}

class GuidanceTest : public QObject {
    Q_OBJECT

    /// Presses the button, and then that of the form which it opens.
    static void follow(Driver& ui, const QString& button)
    {
        auto* found = ui.child<QPushButton>(button);
        QVERIFY2(found != nullptr && found->isVisible(), qPrintable(button));
        found->click();
        ui.child<QPushButton>("accept")->click();
        ui.window().activateWindow();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        ui.settle();
    }

    static void expectNoDeadEnds(Driver& ui)
    {
        for (const QAction* action : ui.window().menuBar()->actions())
            expectShort(*action->menu());
        const QMap<QString, QJsonObject> offered = offeredViews(ui.entry());
        QVERIFY(!offered.isEmpty());
        for (const auto& [kind, settings] : offered.asKeyValueRange()) {
            ui.window().workspace().setViews({{"view", kind}, {"settings", settings}});
            ui.settle();
            QVERIFY2(!ui.window().workspace().activeCard()->view()->isEmpty(), qPrintable(kind));
        }
    }

private slots:
    void anExampleOpensAloneAndHasNoDeadEnds_data()
    {
        QTest::addColumn<QString>("id");
        for (const Example& example : demoExamples())
            QTest::newRow(qPrintable(example.id)) << example.id;
    }

    void anExampleOpensAloneAndHasNoDeadEnds()
    {
        QFETCH(const QString, id);
        Driver ui;
        ui.trigger(id + "Example");
        ui.settle();
        QCOMPARE(ui.document().entries().size(), 1U);
        expectNoDeadEnds(ui);
    }

    void buttonsLeadFromCountsToResponses()
    {
        REQUIRE_TEST_DATA();
        Driver ui;
        ui.open(dataPath("kang_pbmc/kang_pbmc.h5ad"));
        QVERIFY(!ui.child<QAction>("deconvolve")->isVisible());
        follow(ui, "mainAnalysis");
        follow(ui, "next annotate");

        const QStringList types = ui.entry().names(Named::Group);
        const auto b = static_cast<int>(types.indexOf("B cells"));
        QVERIFY(b >= 0);
        const QRgb colour = ui.entry().colourOf(Named::Group, b);
        QCOMPARE(ui.document().labelColours().of("B cells"), colour);
        follow(ui, "next abundance");
        QVERIFY(!ui.entry().result()->finding.isEmpty());
        follow(ui, "next compare");
        QVERIFY2(ui.entry().result()->finding.contains("have an adjusted P below 0.05"),
                 qPrintable(ui.entry().result()->finding));
        expectNoDeadEnds(ui);
    }

    void namesOnAMapKeepApartAndStayWhereTheyAreDragged()
    {
        REQUIRE_TEST_DATA();
        Driver ui;
        ui.open(dataPath("kang_pbmc/kang_pbmc.h5ad"));
        follow(ui, "mainAnalysis");
        auto& map = ui.view<EmbeddingView>("embedding");
        const std::vector<MapLabel> labels = placeLabels(map.scene(), map.viewport());
        QCOMPARE(std::ssize(labels), ui.entry().names(Named::Group).size());
        for (const MapLabel& label : labels)
            QCOMPARE(std::ranges::count_if(
                         labels, [&](const MapLabel& other) { return other.rectPx.intersects(label.rectPx); }),
                     1);
        const QString name = labels.front().mark->text;
        const QPoint to(map.width() - 40, 30);
        Driver::drag(map, {labels.front().rectPx.center().toPoint(), to - QPoint(5, 5), to});
        QVERIFY(map.isFitted());
        const QJsonObject camera = map.camera();
        map.setCamera({});
        map.setCamera(camera);
        map.fit();
        const MapLabel moved = placeLabels(map.scene(), map.viewport()).front();
        QCOMPARE(moved.mark->text, name);
        QVERIFY(QLineF(moved.rectPx.center(), to).length() < 2);
    }

    void thirtyGroupsCanBeToldApartAndSamplesShareNoColourWithHubs()
    {
        for (int one = 0; one < 30; ++one) {
            for (int other = 0; other < one; ++other) {
                QVERIFY(colourDistance(groupColour(one), groupColour(other)) >= 25);
                QVERIFY(colourDistance(partColour(one), partColour(other)) >= 25);
            }
        }
        for (int sample = 0; sample < 12; ++sample) {
            for (int hub = 0; hub < 24; ++hub)
                QVERIFY(sampleColour(sample) != groupColour(hub) && pathColour(sample % 8) != groupColour(hub));
        }
        LabelColours colours;
        const QRgb first = colours.together({"T cells", "B cells"}, partColour).front();
        colours.meet({"Tumour"}, partColour);
        const std::vector<QRgb> later = colours.together({"B cells", "T cells", "Tumour", "Unknown"}, groupColour);
        QCOMPARE(later[1], first);
        QCOMPARE(QSet<QRgb>(later.begin(), later.end()).size(), 4);
        QCOMPARE(later[3], unknownColour);
    }
};

} // namespace

TISSUARY_TEST(GuidanceTest)
#include "GuidanceTest.moc"
