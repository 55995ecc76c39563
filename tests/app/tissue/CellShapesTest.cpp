#include "core/data/tissue/Outlines.h"
#include "core/methods/Analyses.h"
#include "tests/core/methods/pathology/Specimens.h"
#include "tests/support/Driver.h"
#include "tests/support/Reopening.h"
#include "tests/support/Running.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/canvas/CanvasView.h"
#include "widgets/document/Variables.h"
#include "widgets/document/guidance/AnalysisChoices.h"
#include "widgets/document/guidance/Guidance.h"

using namespace Qt::StringLiterals;
using namespace tissuary;
using namespace tissuary::testing;

class CellShapesTest : public QObject {
    Q_OBJECT

private slots:
    void outlinesAndTranscriptsShowAtHighPowerAndAreSaved()
    {
        const Scratch scratch;
        QByteArray counts = "cell,CD3E,LYZ,EPCAM,Blank-1\n";
        QByteArray cells = "EntityID,center_x,center_y\n";
        QByteArray corners = "cell_id,vertex_x,vertex_y\n";
        QByteArray molecules = "global_x,global_y,gene\n";
        for (int cell = 0; cell < 10000; ++cell) {
            const QPoint um((cell % 100 * 12) + (cell % 3), (cell / 100 * 12) + (cell % 7 / 2));
            counts += QString("c%1,%2,1,2,0\n").arg(cell).arg(cell % 2).toUtf8();
            cells += QString("c%1,%2,%3\n").arg(cell).arg(um.x()).arg(um.y()).toUtf8();
            for (const QPoint& offset : {QPoint(-4, -3), {4, -3}, {0, 6}})
                corners += QString("c%1,%2,%3\n").arg(cell).arg(um.x() + offset.x()).arg(um.y() + offset.y()).toUtf8();
            molecules += QString("%1,%2,LYZ\n").arg(um.x()).arg(um.y()).toUtf8().repeated(5) +
                         QString("%1,%2,CD3E\n").arg(um.x()).arg(um.y()).toUtf8().repeated(cell % 2);
        }
        for (const auto& [name, content] : {std::pair(u"cell_by_gene"_s, counts),
                                            {"cell_metadata", cells},
                                            {"cell_boundaries", corners},
                                            {"detected_transcripts", molecules}})
            scratch.write("run/" + name + ".csv", content);
        auto ui = std::make_unique<Driver>();
        ui->open(scratch.path("run"));
        saveAndReopen(ui, scratch.path("study"));
        ui->document().setColouring({Colouring::Source::Gene, 1});
        ui->settle();
        CanvasView& tissue = ui->view("tissue");
        QVERIFY(tissue.scene().polygons.empty() && tissue.scene().dots.empty());
        ui->trigger("showSpots");
        QTRY_COMPARE(tissue.scene().rasters.size(), 1U);
        ui->trigger("showSpots");
        tissue.zoom(10, tissue.rect().center());
        QVERIFY(tissue.scene().polygons.size() > 50 && tissue.scene().polygons.front().corners.size() == 3);
        QCOMPARE(tissue.scene().dots.size(), 1U);
        for (const QPointF& dot : tissue.scene().dots.front().points)
            QVERIFY(std::ranges::any_of(tissue.scene().polygons, [&](const Polygon& cell) {
                return cell.corners.containsPoint(dot, Qt::OddEvenFill);
            }));
    }

    void theMainButtonLeadsFromTypesToNiches()
    {
        Driver ui;
        ui.document().addDataset(PlantedDisc(6000).dataset);
        ui.settle();
        QCOMPARE(dueAnalysis(ui.document()).command, "hubs");
        ui.trigger("hubs");
        ui.answer("Find niches");
        QVERIFY(ui.entry().groups() != nullptr && ui.entry().groups()->categories.contains("Tumour"));
        ui.document().setColouring({Colouring::Source::Annotation, 0});
        ui.trigger("colocalise");
        ui.answer("Find");
        QCOMPARE(ui.entry().result()->run.parameters["labels"], "type");
        QCOMPARE(ui.entry().result()->finding, "No two types touch more often than their surroundings explain.");
    }

    void theGroupsOfAnEarlierResultStayAtHand()
    {
        REQUIRE_TEST_DATA()
        Driver ui;
        ui.document().addDataset(realData("starmap_mpfc/BZ5.h5ad"));
        ui.settle();
        for (const QString& command : QStringList{"cluster", "hubs"}) {
            ui.window().session().run(
                *findAnalysis(command),
                {.dataset = {}, .values = command == u"hubs" ? QVariantMap{{"labels", "clusters"}} : QVariantMap()});
            ui.settle();
        }
        const Column& clusters = ui.entry().results.front().shown->piece("clusters").table.columns.front();
        const std::optional<Colouring> earlier = colouringNamed("clusters", ui.entry());
        QCOMPARE(ui.document().resolve(earlier.value_or(Colouring())).codes, clusters.codes.items());
        QCOMPARE(ui.view<View>("composition").controls().at(1).shown.label, "Clusters");
    }
};

TISSUARY_TEST(CellShapesTest)
#include "CellShapesTest.moc"
