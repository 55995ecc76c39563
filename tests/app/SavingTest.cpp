#include "app/ProjectPlaces.h"
#include "tests/support/Driver.h"
#include "tests/support/PlantedSection.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/panels/Banner.h"

#include "core/project/Manifest.h"
#include "core/project/ProjectFolder.h"
#include "widgets/document/ListEdits.h"
#include "widgets/document/NameEdits.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/document/saved/SavedState.h"
#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>
#include <filesystem>

using namespace tissuary;
using namespace tissuary::testing;
using Planted = PlantedSection;

class SavingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<Driver> m_ui;

    QString project() const { return m_scratch->path("study.tissuary"); }
    static auto unnamedCount() { return std::ranges::count_if(knownProjects(), &KnownProject::unnamed); }

    /// Ends the program with no chance to save, and starts it again.
    void crash()
    {
        m_ui.reset();
        m_ui = std::make_unique<Driver>();
    }

    void doSomeWork()
    {
        Planted::write(m_scratch->path("planted"));
        m_ui->open(m_scratch->path("planted"));
        m_ui->fit(m_scratch->path("planted"));
        Document& document = m_ui->document();
        rename(document, Named::CellState, 0, "Tumour");
        recolour(document, Named::Group, 1, 0xff123456);
        m_ui->open(m_scratch->write("labels.csv", "Barcode,Area\nSPOT7-1,Duct\nSPOT2-1,Fat\n"));
        m_ui->answer("Open");
        document.recolourLabel("Duct", 0xffabcdef);
        document.select(Selection::ofCategory(m_ui->entry().groups()->codes, m_ui->entry().groups()->codes[8], "Band"));
        saveSelection(document);
        drawRegion(document, 0,
                   Shape::ofRings({{{400, 100}, {900, 100}, {900, 600}, {400, 600}},
                                   {{500, 200}, {600, 200}, {600, 300}, {500, 300}}}),
                   SelectMode::Replace);
        addGeneLists(document, m_ui->entry().dataset, {{"Mine", {"gene3", "ABSENT"}}});
        setLimits(document, {Limits{.low = 100}, {}, {}});
        document.setAppearance(
            {.spotOpacity = 0.5, .scale = {.map = ColourMap::Magma, .limits = {}}, .image = {.contrast = 0.25}});
        m_ui->window().workspace().reveal("states");
        m_ui->view("tissue").setViewport({{900, 500}, 1.25, {}, 30});
    }

    void expectTheWork()
    {
        QVERIFY2(m_ui->document().current(), qPrintable(m_ui->window().banner().text()));
        const DataEntry& entry = m_ui->entry();
        QCOMPARE(entry.dataset->ids[33], Planted::barcode(33));
        QCOMPARE(entry.dataset->sections[0].image->width, 640);
        QCOMPARE(entry.groups()->text(2), "Tumour");
        QVERIFY(entry.piece(&ResultLayout::shares)->table.column("Tumour").numbers[2] > 0.85);
        QCOMPARE(entry.colourOf(Named::Group, 1), 0xff123456);
        QCOMPARE(entry.colours.legend.title, "Area");
        QCOMPARE(entry.colours.rgb[7], 0xffabcdef);
        for (int spot = 0; spot < Planted::spotCount; ++spot)
            QCOMPARE(entry.selection.contains(spot), Planted::typeOf(spot) == 1);
        QCOMPARE(m_ui->document().appearance().spotOpacity, 0.5);
        QCOMPARE(m_ui->document().appearance().scale.map, ColourMap::Magma);
        QCOMPARE(m_ui->document().appearance().image.contrast, 0.25);
        QCOMPARE(entry.selections.at(0).label(), "Band");
        QCOMPARE(entry.selections.at(0), entry.selection);
        QCOMPARE(entry.regions.at(0).className(), "Tumour");
        QCOMPARE(entry.regions.at(0).region.shape.area(), 240000);
        QCOMPARE(entry.geneLists.at(0).features, std::vector{3});
        QCOMPARE(entry.geneLists.at(0).missing, QStringList{"ABSENT"});
        QCOMPARE(entry.limits, (QualityLimits{Limits{.low = 100}, {}, {}}));
        QCOMPARE(m_ui->view("tissue").viewport().degrees, 30);
        QVERIFY(m_ui->window().workspace().card("states") != nullptr);
        QCOMPARE(m_ui->view("tissue").viewport().centre, QPointF(900, 500));
        QCOMPARE(m_ui->view("tissue").viewport().pxPerUnit, 1.25);
    }

    void chooseFirstOfferedProject()
    {
        m_ui->clickRow("projects", 0);
        m_ui->settle();
    }

private slots:
    void init()
    {
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
        QSettings().clear();
        m_scratch = std::make_unique<Scratch>();
        m_ui = std::make_unique<Driver>();
    }

    void cleanup() { m_ui.reset(); }

    void everythingComesBackWithoutItsInputs()
    {
        doSomeWork();
        m_ui->window().keeper().saveAs(project());
        m_ui->awaitSaving();
        QCOMPARE(unnamedCount(), 0);
        QVERIFY(QDir(m_scratch->path("planted")).removeRecursively());
        crash();
        chooseFirstOfferedProject();
        expectTheWork();

        rename(m_ui->document(), Named::CellState, 1, "Saved on closing");
        m_ui->window().close();
        QTRY_VERIFY(!m_ui->window().isVisible());
        crash();
        m_ui->open(project());
        QCOMPARE(namesIn(*m_ui->entry().result(), Named::CellState)[1], "Saved on closing");
    }

    void workThatWasNeverSavedOutlivesACrash()
    {
        doSomeWork();
        m_ui->awaitSaving();
        QCOMPARE(unnamedCount(), 0);
        crash();
        QCOMPARE(unnamedCount(), 1);
        chooseFirstOfferedProject();
        expectTheWork();

        m_ui->trigger("close");
        m_ui->answer("Cancel");
        expectTheWork();
        m_ui->trigger("close");
        m_ui->answer("Discard");
        QVERIFY(m_ui->document().entries().empty());
        QCOMPARE(unnamedCount(), 0);
    }

    void aResultThatArrivesElsewhereIsSavedToo()
    {
        doSomeWork();
        const DataEntry first = m_ui->entry();
        m_ui->open(m_scratch->path("planted"));
        m_ui->window().keeper().saveAs(project());
        m_ui->awaitSaving();
        m_ui->document().addResult(first.dataset, first.results[0].fitted);
        m_ui->awaitSaving();
        crash();
        m_ui->open(project());
        QCOMPARE(m_ui->document().entries().at(0)->results.size(), 2U);
    }

    void hubsFromTheCommandLineOpenAsTerritories()
    {
        const Scratch scratch;
        PlantedSection::write(scratch.path("planted"));
        m_ui->open(scratch.path("planted"));
        m_ui->fit(scratch.path("planted"));
        Progress progress;
        addToProject(scratch.path("made.tissuary"), m_ui->entry().dataset, m_ui->entry().results.front().fitted,
                     progress);
        const ProjectContent content =
            ProjectFolder(scratch.path("made.tissuary"), ProjectFolder::Mode::Open).load(progress);
        QVERIFY(fromContent(content, progress).appearance.territories);
    }

    void lookingIsNotWork()
    {
        Planted::write(m_scratch->path("planted"));
        m_ui->open(m_scratch->path("planted"));
        m_ui->document().setColouring({Colouring::Source::Gene, 3});
        m_ui->window().close();
        QTRY_VERIFY(!m_ui->window().isVisible());
        QVERIFY(knownProjects().empty());
    }

    void aSecondWindowGetsACopy()
    {
        doSomeWork();
        m_ui->window().keeper().saveAs(project());
        m_ui->awaitSaving();
        const QByteArray saved = m_scratch->read("study.tissuary/project.json");
        Driver second;
        second.open(project());
        QVERIFY(second.window().banner().text().contains("open in another"));
        rename(second.document(), Named::CellState, 0, "Elsewhere");
        second.awaitSaving();
        QCOMPARE(m_scratch->read("study.tissuary/project.json"), saved);
    }

    void aProjectThatIsRefusedLeavesTheOpenWork()
    {
        doSomeWork();
        m_scratch->write("later.tissuary/project.json", R"({"format": "tissuary project", "version": 99, "data": []})");
        m_ui->open(m_scratch->path("later.tissuary"));
        QVERIFY(m_ui->window().banner().text().contains("later Tissuary"));
        m_ui->window().keeper().saveAs(m_scratch->path("later.tissuary"));
        m_ui->settle();
        QVERIFY(m_ui->window().banner().text().contains("exists already"));
        expectTheWork();
    }

    void scansThatHaveMovedTakeOneQuestion()
    {
        for (const QString& name : QStringList{"first.png", "second.jpg"}) {
            Planted::writeScan(m_scratch->path("scans/" + name));
            m_ui->open(m_scratch->path("scans/" + name));
        }
        m_ui->window().keeper().saveAs(project());
        m_ui->awaitSaving();
        crash();
        QVERIFY(QDir().rename(m_scratch->path("scans"), m_scratch->path("archive")));
        m_ui->open(project());
        QVERIFY(!m_ui->entry().scans.at(0).slide);
        m_ui->answer("Find it…");
        auto* dialog = m_ui->child<QFileDialog>();
        emit dialog->fileSelected(m_scratch->path("archive/first.png"));
        delete dialog;
        m_ui->awaitSaving();
        crash();
        m_ui->open(project());
        for (const DataEntryPtr& entry : m_ui->document().entries())
            QCOMPARE(entry->scans.at(0).slide->sizePx(), QSize(2560, 1440));
    }

    void aProjectOfEachFormatOpensWhole_data()
    {
        QTest::addColumn<int>("version");
        for (int version = 1; version <= Manifest::formatVersion; ++version)
            QTest::addRow("%d", version) << version;
    }

    /// The folders hold `doSomeWork` as saved in each version of the format, and are never saved again.
    void aProjectOfEachFormatOpensWhole()
    {
        QFETCH(const int, version);
        std::filesystem::copy(
            QDir(QString(TISSUARY_SAVED_PROJECTS "/format-%1.tissuary").arg(version)).filesystemPath(),
            QDir(project()).filesystemPath(), std::filesystem::copy_options::recursive);
        m_ui->open(project());
        expectTheWork();
    }
};

TISSUARY_TEST(SavingTest)
#include "SavingTest.moc"
