#include "core/methods/Analyses.h"
#include "core/simulate/Donors.h"
#include "tests/support/Reopening.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/document/LabelEdits.h"
#include "widgets/document/NameEdits.h"
#include "widgets/document/Variables.h"
#include "widgets/panels/GroupEdits.h"
#include "widgets/panels/RowList.h"

#include <QMenu>
#include <QPushButton>
#include <QSlider>

using namespace tissuary;
using namespace tissuary::testing;

class LabelsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_ui;

    const Column& label() { return m_ui->entry().dataset->annotations.columns.at(m_ui->entry().colouring.index); }
    RowList& legend() { return *m_ui->child<RowList>("legend"); }

    void pressMainButton(const QString& verb)
    {
        m_ui->child<QPushButton>("mainAnalysis")->click();
        m_ui->answer(verb);
    }

private slots:
    void init()
    {
        Progress progress;
        m_ui = std::make_unique<Driver>();
        m_ui->document().addDataset(simulateDonors({.cellsPerDonor = 80}, progress).dataset);
        m_ui->settle();
        m_ui->trigger("cluster");
        m_ui->answer("Cluster");
    }

    void cleanup() { m_ui.reset(); }

    void fourClicksNameBlood()
    {
        REQUIRE_TEST_DATA()
        m_ui->open(dataPath("pbmc3k/filtered_feature_bc_matrix.h5"));
        pressMainButton("Cluster");
        pressMainButton("Name the cells");
        const QStringList names = m_ui->entry().groups()->categories;
        for (const char* type :
             {"CD14 monocytes", "CD16 monocytes", "B cells", "NK cells", "CD4 T", "CD8 T", "Platelets"})
            QVERIFY2(!names.filter(QString::fromLatin1(type)).isEmpty(), type);
        QCOMPARE(m_ui->entry().result()->run.parameters["cluster"], "clusters");

        QMenu menu;
        offerGroupEdits(m_ui->document(), static_cast<int>(names.indexOf("CD14 monocytes")), menu);
        QAction* runnerUp = menu.findChild<QMenu*>()->actions().front();
        runnerUp->trigger();
        m_ui->settle();
        QVERIFY(m_ui->entry().groups()->categories.contains(runnerUp->text().remove(" (runner-up)")));
        m_ui->document().undoStack().undo();
        QCOMPARE(m_ui->entry().groups()->categories, names);
    }

    void aLassoIsAssignedUndoneAndSaved()
    {
        const Column clusters = *m_ui->entry().groups();
        m_ui->document().select(Selection::where(clusters.size(), [](int cell) { return cell < 50; }, {}));
        assignSelection(m_ui->document(), "2");
        for (int cell = 0; cell < clusters.size(); ++cell)
            QCOMPARE(label().text(cell), cell < 50 ? QString("2") : clusters.text(cell));
        const Column assigned = label();
        m_ui->document().undoStack().undo();
        QVERIFY(m_ui->entry().colouring.source == Colouring::Source::Groups);
        QVERIFY(m_ui->entry().dataset->annotations.find(assigned.name) == nullptr);
        m_ui->document().undoStack().redo();
        const Scratch scratch;
        saveAndReopen(m_ui, scratch.path("study"));
        QCOMPARE(label().codes, assigned.codes);
        m_ui.reset();
    }

    void oneNameMergesAndDraggingReorders()
    {
        const Column clusters = *m_ui->entry().groups();
        emit legend().rowRenamed(0, "Mine");
        emit legend().rowRenamed(1, "Mine");
        m_ui->settle();
        const Column merged = *m_ui->entry().groups();
        for (int cell = 0; cell < clusters.size(); ++cell)
            QCOMPARE(merged.text(cell) == "Mine", clusters.codes[cell] == 0 || clusters.codes[cell] == 1);

        const auto at = [this](int row) { return legend().visualRect(legend().model()->index(row, 0)).center(); };
        Driver::drag(*legend().viewport(), {at(0), at(1), at(2)});
        QCOMPARE(label().categories.indexOf("Mine"), 2);
        QVERIFY(m_ui->entry().selection.isEmpty());
        for (int cell = 0; cell < clusters.size(); ++cell)
            QCOMPARE(label().text(cell), merged.text(cell));
        emit legend().rowRenamed(0, "Mine");
        QCOMPARE(label().categories.size(), merged.categories.size() - 1);
    }

    void namesFollowTheirCellsThroughSplitsAndResolutions()
    {
        const Column clusters = *m_ui->entry().groups();
        QVERIFY(rename(m_ui->document(), Named::Group, 0, "Mine"));
        m_ui->window().session().revise(Revision::adding("cluster", "split", "edit", "split=1"));
        m_ui->settle();
        QCOMPARE(m_ui->entry().groups()->categories.mid(0, 2), (QStringList{"Mine a", "Mine b"}));
        m_ui->document().undoStack().undo();
        m_ui->child<QSlider>("resolutionSlider")->setValue(7);
        m_ui->settle();
        QCOMPARE(m_ui->entry().result()->run.parameters["resolution"], 1.6);
        int agreeing = 0;
        for (int cell = 0; cell < clusters.size(); ++cell)
            agreeing += m_ui->entry().groups()->text(cell).startsWith("Mine") == (clusters.codes[cell] == 0) ? 1 : 0;
        QVERIFY(agreeing > 0.95 * clusters.size());
    }

    void aSubClusteringIsWrittenIntoItsParent()
    {
        QVERIFY(rename(m_ui->document(), Named::Group, 0, "Mine"));
        const Column parent = *m_ui->entry().groups();
        std::vector<int> cells;
        for (int cell = 0; cell < parent.size(); ++cell) {
            if (parent.codes[cell] == 0)
                cells.push_back(cell);
        }
        m_ui->window().session().run(
            *findAnalysis("cluster"),
            {.dataset = {}, .values = {{"test-splits", false}}, .observations = cells, .scope = "Only mine"});
        m_ui->settle();
        const Column parts = *m_ui->entry().groups();
        m_ui->trigger("labelCells");

        m_ui->answer("Label");
        for (int cell = 0; cell < parent.size(); ++cell)
            QCOMPARE(label().text(cell),
                     parts.codes[cell] >= 0 ? QString("Mine " + parts.text(cell)) : parent.text(cell));
        QCOMPARE(label().categories.front(), "Mine 1");
        for (const LegendEntry& group : m_ui->entry().colours.legend.entries) {
            QCOMPARE(qAlpha(group.colour), 255);
            QCOMPARE(std::ranges::count(m_ui->entry().colours.legend.entries, group.colour, &LegendEntry::colour), 1);
        }
    }

    void aThresholdMakesALabel()
    {
        m_ui->document().setColouring(colouringOf("gene:CD3E", m_ui->entry()).value_or(Colouring()));
        const std::vector<float> counts = m_ui->entry().dataset->matrix->featureValues(m_ui->entry().colouring.index);
        m_ui->trigger("labelCells");
        m_ui->answer("Label");
        QCOMPARE(label().name, "My labels");
        for (int cell = 0; cell < label().size(); ++cell)
            QCOMPARE(label().text(cell), counts[cell] > 0 ? QString("CD3E high") : QString("Others"));
    }
};

TISSUARY_TEST(LabelsTest)
#include "LabelsTest.moc"
