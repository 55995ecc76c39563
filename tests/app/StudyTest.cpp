#include "core/io/GeneSetReader.h"
#include "core/methods/Analyses.h"
#include "tests/support/Driver.h"
#include "tests/support/PlantedSection.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/canvas/HoverCard.h"
#include "widgets/canvas/TissueView.h"
#include "widgets/charts/CompositionView.h"
#include "widgets/charts/NetworkView.h"
#include "widgets/charts/TrendView.h"
#include "widgets/document/NameEdits.h"
#include "widgets/document/Variables.h"
#include "widgets/methods/starfysh/StateFacts.h"
#include "widgets/panels/Banner.h"
#include "widgets/panels/GroupEdits.h"
#include "widgets/workspace/Workspaces.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

using namespace tissuary;
using namespace tissuary::testing;
using Planted = PlantedSection;

/// What follows a deconvolution of two sections, in the window.
class StudyTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::unique_ptr<Driver> m_ui;

    template <typename T>
    T* shown()
    {
        return m_ui->window().workspace().findChild<T*>();
    }

    void run(const QString& command)
    {
        m_ui->trigger(command);
        m_ui->answer(findAnalysis(command)->verb);
        QCOMPARE(m_ui->window().banner().text(), "");
    }

private slots:
    void initTestCase()
    {
        Planted::write(m_scratch.path("left"));
        Planted::write(m_scratch.path("right"));
    }

    void init()
    {
        m_ui = std::make_unique<Driver>();
        m_ui->drop({m_scratch.path("left"), m_scratch.path("right")});
        m_ui->settle();
        m_ui->fit(m_scratch.path("left"));
    }

    void cleanup() { m_ui.reset(); }

    void theGalleryShowsEachSectionAndItsHubShares()
    {
        m_ui->window().workspaces().open("samples");
        m_ui->settle();
        const QList<TissueView*> gallery = m_ui->window().workspace().findChildren<TissueView*>();
        QCOMPARE(gallery.size(), 2);
        QCOMPARE(gallery[1]->section(), 1);
        const std::vector<CompositionView::Bar>& bars = shown<CompositionView>()->bars();
        QCOMPARE(bars.at(1).label, "right");
        QCOMPARE(bars[1].shares, std::vector(3, 1.0 / 3));
    }

    void aGenesCountsAreSharedAmongTheStates()
    {
        const std::vector<float> counts = m_ui->entry().dataset->matrix->featureValues(3);
        const std::vector<double>& totals = m_ui->entry().dataset->matrix->totals();
        m_ui->document().setColouring({Colouring::Source::Gene, 3});
        std::vector<double> sums(counts.size());
        for (int part = 0; part < 3; ++part) {
            emit m_ui->child<QComboBox>("within")->activated(part + 1);
            for (std::size_t spot = 0; spot < sums.size(); ++spot)
                sums[spot] += std::expm1(m_ui->entry().colours.values[spot]) * totals[spot] / 1e4;
            QVERIFY(part != 0 || sums[2] > 0.95 * counts[2]);
        }
        for (std::size_t spot = 0; spot < sums.size(); ++spot)
            QVERIFY(std::abs(sums[spot] - counts[spot]) < 0.01);
        QCOMPARE(m_ui->entry().colours.legend.title, "GENE3 from <b>Gamma</b>");
        QVERIFY(colouringOf(keyOf(m_ui->entry().colouring, m_ui->entry()), m_ui->entry()) == m_ui->entry().colouring);
    }

    void statesAreMergedFromTheirMenu()
    {
        QMenu menu;
        offerRefits(m_ui->document(), 0, menu);
        menu.findChild<QMenu*>()->actions().first()->trigger();
        QVERIFY(m_ui->child<QLineEdit>("merge")->isVisible());
        m_ui->answer("Deconvolve");
        const Table& shares = m_ui->entry().piece(&ResultLayout::shares)->table;
        QCOMPARE(shares.columnCount(), 3);
        QVERIFY(shares.columns[0].numbers[2] > 0.85 && shares.columns[0].numbers[8] > 0.85);
    }

    void hubsAreMergedAndAdjustedWithoutANewFit()
    {
        const auto hubCount = [this] { return m_ui->entry().groups()->categories.size(); };
        const std::vector<double> shares = m_ui->entry().piece(&ResultLayout::shares)->table.columns[0].numbers;
        recolour(m_ui->document(), Named::CellState, 0, qRgb(1, 2, 3));
        QMenu menu;
        offerGroupEdits(m_ui->document(), 2, menu);
        menu.findChild<QMenu*>()->actions().first()->trigger();
        m_ui->settle();
        QCOMPARE(hubCount(), 2);
        m_ui->document().setColouring({Colouring::Source::Groups});
        m_ui->child<QPushButton>("nextStep")->click();
        m_ui->child<QDoubleSpinBox>("hubs")->setValue(4);
        m_ui->answer("Apply");
        QCOMPARE(hubCount(), 4);
        QCOMPARE(m_ui->entry().results.size(), 1U);
        QCOMPARE(m_ui->entry().piece(&ResultLayout::shares)->table.columns[0].numbers, shares);
        QCOMPARE(m_ui->entry().colourOf(Named::CellState, 0), qRgb(1, 2, 3));
        for (const int count : {2, 3}) {
            m_ui->document().undoStack().undo();
            QCOMPARE(hubCount(), count);
        }
    }

    void unexplainedBecomesAStateWithOneButton()
    {
        GeneSets markers = readGeneSets(m_scratch.path("left/markers.csv"));
        markers.sets.pop_back();
        QByteArray lists;
        for (const GeneSet& set : markers.sets)
            lists += (set.name + "\tna\t" + set.genes.join(u'\t') + u'\n').toUtf8();
        m_ui->window().session().run(*findAnalysis("deconvolve"),
                                     {.dataset = {}, .values = {{"markers", m_scratch.write("two.gmt", lists)}}});
        m_ui->settle();
        const auto shareAt = [this](int part) {
            return m_ui->entry().piece(&ResultLayout::shares)->table.columns.at(part).numbers[15];
        };
        QVERIFY(m_ui->entry().isUnexplained(2) && shareAt(2) > 0.6);
        m_ui->document().setColouring({Colouring::Source::CellState, 2});
        m_ui->child<QPushButton>("nextStep")->click();
        m_ui->answer("Deconvolve");
        QVERIFY(!m_ui->entry().isUnexplained(2) && shareAt(2) > 0.8 && shareAt(3) < 0.1);
    }

    void anotherDataSetsHubsServeAsAReference()
    {
        m_ui->open(m_scratch.path("left"));
        m_ui->trigger("deconvolve");
        m_ui->child<QComboBox>("reference")->setCurrentIndex(1);
        auto* label = m_ui->child<QComboBox>("label");
        label->setCurrentIndex(label->findText("Hubs"));
        m_ui->answer("Deconvolve");
        const Table& cells = m_ui->entry().result()->piece("cell_proportions").table;
        const auto beta = std::ranges::find_if(cells.columns, [](const Column& c) { return c.name.endsWith("Beta"); });
        QVERIFY(beta != cells.columns.end() && beta->numbers[8] > 0.85 && beta->numbers[2] < 0.1);
        const std::vector<HoverLine> lines = hoverLines(m_ui->entry(), {}, {}, 8);
        QVERIFY(std::ranges::any_of(lines, [](const HoverLine& line) { return line.value.contains("% to "); }));
    }

    void anArchetypeSelectsPureSpotsOfItsState()
    {
        m_ui->window().workspace().reveal("archetypes");
        m_ui->settle();
        auto* tree = shown<QTreeWidget>();
        QTreeWidgetItem* archetype = tree->findItems("Beta", Qt::MatchExactly).at(0)->child(0);
        tree->scrollToItem(archetype);
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(archetype).center());
        QVERIFY(m_ui->entry().selection.count() >= 5);
        for (int spot = 0; spot < 2 * Planted::spotCount; ++spot)
            QVERIFY(!m_ui->entry().selection.contains(spot) || Planted::typeOf(spot) == 1);
    }

    void pseudoSpaceIsLinkedToTheTissue()
    {
        m_ui->document().select(
            Selection::where(2 * Planted::spotCount, [](int spot) { return Planted::typeOf(spot) < 2; }, {}));
        m_ui->trigger("pseudospace");
        m_ui->child<QComboBox>("scope")->setCurrentIndex(1);
        m_ui->answer(findAnalysis("pseudospace")->verb);
        const std::vector<float> along = m_ui->entry().colours.values;
        QVERIFY(std::isnan(along.at(15)));
        auto* trends = shown<TrendView>();
        const std::vector<double> line = trends->table().value_or(Table()).columns.at(1).numbers;
        QVERIFY(std::abs(line.front() - line.back()) > 1.5);

        Driver::drag(*trends->childAt(trends->rect().center()),
                     {trends->toPx(-0.01, 5).toPoint(), trends->toPx(0.4, 5).toPoint()});
        QVERIFY(m_ui->entry().selection.count() > 80);
        for (int spot = 0; spot < std::ssize(along); ++spot)
            QVERIFY(!m_ui->entry().selection.contains(spot) || Planted::typeOf(spot) == (along[0] < 0.5 ? 0 : 1));
    }

    void aNodeOfANetworkColoursByItsState()
    {
        run("colocalise");
        auto* network = shown<NetworkView>();
        QCOMPARE(network->nodes().at(1).name, "Beta");
        Driver::click(*network->childAt(network->rect().center()), network->nodePx(1).toPoint());
        QCOMPARE(m_ui->entry().colours.legend.title, "Beta");
    }

    void markersFromLabelledCellsServeADeconvolution()
    {
        run("state-markers");
        m_ui->trigger("deconvolve");
        auto* markers = m_ui->child<QComboBox>("markers");
        QCOMPARE(markers->currentData(), "auto");
        markers->setCurrentIndex(markers->findData(m_ui->entry().results.back().id));
        m_ui->answer("Deconvolve");
        QCOMPARE(m_ui->entry().results.size(), 3U);
        QVERIFY(m_ui->entry().piece(&ResultLayout::shares)->table.column("Beta").numbers[8] > 0.85);
    }
};

TISSUARY_TEST(StudyTest)
#include "StudyTest.moc"
