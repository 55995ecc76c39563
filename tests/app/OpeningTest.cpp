#include "tests/support/Driver.h"
#include "tests/support/PlantedSection.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/panels/Banner.h"

#include <QComboBox>
#include <QSettings>
#include <QTableWidget>
#include <QTreeWidget>

using namespace tissuary;
using namespace tissuary::testing;
using Planted = PlantedSection;

class OpeningTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::unique_ptr<Driver> m_ui;

    const Dataset& dataset() { return *m_ui->entry().dataset; }

private slots:
    void initTestCase()
    {
        for (const char* name : {"left", "right"})
            Planted::write(m_scratch.path(QString::fromLatin1(name)));
    }

    void init() { m_ui = std::make_unique<Driver>(); }
    void cleanup() { m_ui.reset(); }

    void aTableIsPreviewedAndCanBeFlipped()
    {
        m_ui->open(m_scratch.write("counts.csv", "gene,a,b\nCD3E,1,2\nEPCAM,3,4\nCD19,5,0\n"));
        QCOMPARE(m_ui->child<QTableWidget>("preview")->item(2, 0)->text(), "EPCAM");
        QCOMPARE(m_ui->child<QComboBox>("genesIn")->currentIndex(), 0);
        m_ui->child<QComboBox>("genesIn")->setCurrentIndex(1);
        m_ui->answer("Open");
        QCOMPARE(dataset().features.symbols(), (QStringList{"a", "b"}));
        QCOMPARE(dataset().matrix->totals(), (std::vector{3.0, 7.0, 5.0}));
    }

    void thePreviewSaysWhatIsLeftOutAndTakesItBack()
    {
        m_ui->open(m_scratch.write("lengths.csv", "gene,Length,a,b\nCD3E,900,1,2\nEPCAM,700,3,4\nCD19,800,5,0\n"));
        QTreeWidgetItem* length =
            m_ui->child<QTreeWidget>("survey")->findItems("Column Length", Qt::MatchExactly).value(0);
        QVERIFY(length != nullptr && length->text(1) == "Left out");
        length->setCheckState(0, Qt::Checked);
        m_ui->settle();
        m_ui->answer("Open");
        QCOMPARE(dataset().ids, (QStringList{"Length", "a", "b"}));
    }

    void aDroppedGtfFileNamesTheGenesOfLaterDataToo()
    {
        const QString ids = m_scratch.write("ids.csv", "gene,a,b\nENSMUSG00000000007,1,2\nENSMUSG00000000008,3,5\n");
        m_ui->open(ids);
        m_ui->answer("Open");
        m_ui->open(m_scratch.write("m.gtf",
                                   "1\tx\tgene\t1\t9\t.\t+\t.\tgene_id \"ENSMUSG00000000007\"; gene_name \"Cd3e\";\n"));
        QCOMPARE(dataset().features.symbols().front(), "Cd3e");
        m_ui = std::make_unique<Driver>();
        m_ui->open(ids);
        m_ui->answer("Open");
        QSettings().remove("gtfFile");
        QCOMPARE(dataset().features.symbols().front(), "Cd3e");
    }

    void droppedLabelsJoinOnIdsAndCanBeUndone()
    {
        m_ui->open(m_scratch.path("left"));
        m_ui->open(m_scratch.write("labels.csv", "Barcode,Area\nSPOT7-1,Tumour\nELSE-1,Fat\nSPOT2-1,Stroma\n"));
        m_ui->answer("Open");
        const Colours& colours = m_ui->entry().colours;
        QCOMPARE(colours.legend.entries[colours.codes[7]].name, "Tumour");
        QCOMPARE(colours.legend.entries[colours.codes[2]].name, "Stroma");
        QCOMPARE(colours.codes[0], -1);
        m_ui->document().undoStack().undo();
        QCOMPARE(dataset().annotations.columnCount(), 0);
    }

    void foldersDroppedTogetherBecomeOneDataSet()
    {
        m_ui->drop({m_scratch.path("left"), m_scratch.path("right")});
        m_ui->settle();
        QCOMPARE(dataset().observationCount(), 2 * Planted::spotCount);
        ViewCard* card = m_ui->window().workspace().card("tissue");
        QCOMPARE(card->view()->title(), "left");
        card->setSetting("section", "1");
        CanvasView& tissue = m_ui->view("tissue");
        QCOMPARE(tissue.title(), "right");
        QCOMPARE(tissue.observationAt(tissue.viewport().sceneToPx().map(Planted::fullResPx(5))),
                 Planted::spotCount + 5);
    }

    void exportedAnnDataOpensWithItsResults()
    {
        m_ui->open(m_scratch.path("left"));
        m_ui->fit(m_scratch.path("left"));
        const Column hubs = *m_ui->entry().groups();
        const QString path = m_scratch.path("out.h5ad");
        m_ui->window().session().exportH5ad(path);
        m_ui->settle();
        m_ui->open(path);
        QCOMPARE(m_ui->document().entries().size(), 2U);
        QCOMPARE(dataset().annotations.column("deconvolve_hub").codes, hubs.codes);
        QVERIFY(!m_ui->view("embedding").isEmpty());
        QVERIFY(m_ui->view("tissue").scene().slide);

        const QByteArray before = m_scratch.read("out.h5ad");
        m_ui->window().session().exportTable({}, path);
        m_ui->settle();
        QVERIFY(m_ui->window().banner().text().contains("not replaced"));
        QCOMPARE(m_scratch.read("out.h5ad"), before);
    }

    void aCollaboratorsCellsKeepTheirMapAndColours()
    {
        REQUIRE_TEST_DATA();
        m_ui->open(dataPath("h5ad/pbmc68k_reduced_legacy.h5ad"));
        const Column& labels = dataset().annotations.column("bulk_labels");
        QCOMPARE(m_ui->entry().colours.legend.title, "bulk_labels");
        QCOMPARE(m_ui->entry().colours.rgb[0], labels.colours.at(labels.codes[0]));
        const auto* map = qobject_cast<CanvasView*>(m_ui->window().workspace().cards().first()->view());
        QCOMPARE(map->title(), "UMAP");
        QCOMPARE(map->scene().points->cloud->positions.size(), 700U);
    }
};

TISSUARY_TEST(OpeningTest)
#include "OpeningTest.moc"
