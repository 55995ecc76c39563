#include "core/methods/Analyses.h"
#include "core/simulate/Donors.h"
#include "tests/support/Reopening.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/document/NameEdits.h"
#include "widgets/document/guidance/AnalysisChoices.h"
#include "widgets/methods/a2sign/TensorView.h"
#include "widgets/methods/starfysh/StateFacts.h"
#include "widgets/panels/Banner.h"
#include "widgets/panels/GroupEdits.h"
#include <QLabel>
#include <QMenu>
#include <QSlider>

using namespace tissuary;
using namespace tissuary::testing;

class MarkingTest : public QObject {
    Q_OBJECT

    SimulatedDonors m_made;
    std::unique_ptr<Driver> m_ui;

private slots:
    void init()
    {
        Progress progress;
        m_made = simulateDonors({.cellsPerDonor = 150}, progress);
        m_ui = std::make_unique<Driver>();
        m_ui->document().addDataset(m_made.dataset);
        m_ui->settle();
        m_ui->trigger("signatures");
        m_ui->answer("Find");
        QCOMPARE(m_ui->window().banner().text(), "");
    }

    void cleanup() { m_ui.reset(); }

    void aClickInTheZoomedHeatMapChoosesCellsAndAGene()
    {
        auto& map = m_ui->view<TensorView>("tensor");
        const QPointF place(13.5, 40.5);
        Driver::wheel(map, map.frame().pxOf(place).toPoint(), 8);
        QVERIFY(map.frame().window.height() < 50 && map.frame().window.contains(place));
        Driver::click(map, map.frame().pxOf(place).toPoint());
        const Table& labels = m_made.dataset->annotations;
        for (int cell = 0; cell < labels.rowCount(); ++cell)
            QCOMPARE(m_ui->entry().selection.highlights(cell),
                     labels.column("type").text(cell) == "B cells" && labels.column("donor").text(cell) == "D4");
        QCOMPARE(m_ui->entry().colours.legend.title,
                 m_ui->entry().result()->piece("signature").table.column("gene").text(40));

        CanvasView& cube = m_ui->view("cube");
        const std::vector<QRgb> before = cube.scene().points->cloud->colours;
        const Table& signature = m_ui->entry().piece(&ResultLayout::tensor)->table;
        const QString key = cube.findChild<QLabel*>("groups")->text();
        for (int row = 0; row < signature.rowCount(); ++row)
            QVERIFY(key.contains(signature.column("group").text(row)) &&
                    cube.legend().labels().contains(signature.column("group").text(row)));
        QVERIFY(std::ranges::count_if(cube.scene().marks,
                                      [&signature](const Mark& mark) { return signature.has({mark.text}); }) >= 3);
        cube.findChild<QSlider*>("slice")->setValue(4);
        QVERIFY(cube.subtitle() == "D5" && cube.scene().points->cloud->colours != before);
    }

    void anEditedSignatureUnmixesBulkAndIsSaved()
    {
        QMenu menu;
        offerGroupEdits(m_ui->document(), 0, menu);
        menu.findChild<QMenu*>()->actions().at(1)->trigger();
        m_ui->settle();
        QVERIFY(rename(m_ui->document(), Named::Group, 0, "T and NK"));
        QCOMPARE(AnalysisChoices(m_ui->document()).inputs.front().geneSets().sets.front().name, "T and NK");
        m_ui->document().addDataset(m_made.bulk);
        m_ui->settle();
        m_ui->trigger("unmix");
        m_ui->answer("Unmix");
        QCOMPARE(m_ui->entry().names(Named::CellState),
                 QStringList({"T and NK", "B cells", "Mono 1 + Mono 2", "Dendritic cells"}));
        const std::vector<double> shares = m_ui->view<View>("shares").table()->column("B cells").numbers;
        QVERIFY(std::abs(shares[0] - m_made.bulk->annotations.column("B cells").numbers[0]) < 0.03);

        const Scratch scratch;
        saveAndReopen(m_ui, scratch.path("study"));
        QCOMPARE(m_ui->view<View>("shares").table()->column("B cells").numbers, shares);
        m_ui->document().setCurrent(m_ui->document().entries().front()->dataset);
        QCOMPARE(m_ui->view<TensorView>("tensor").frame().tensor->groups.front().name, "T and NK");
        m_ui.reset();
    }
};

TISSUARY_TEST(MarkingTest)
#include "MarkingTest.moc"
