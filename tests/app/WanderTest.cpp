#include "core/methods/Analyses.h"
#include "tests/support/Driver.h"
#include "tests/support/PlantedSection.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/document/ListEdits.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/document/Variables.h"
#include "widgets/document/guidance/AnalysisChoices.h"
#include "widgets/document/saved/SavedState.h"
#include "widgets/panels/RowList.h"
#include "widgets/workspace/ViewKinds.h"
#include "widgets/workspace/Workspaces.h"

#include "tests/support/Reopening.h"
#include <QAction>
#include <QThreadPool>
#include <random>

using namespace tissuary;
using namespace tissuary::testing;
using Planted = PlantedSection;

namespace {

/// A user who does anything in any order.
class Wanderer {
public:
    Wanderer(Driver& ui, unsigned seed) : m_ui(ui), m_random(seed) {}

    void step()
    {
        const QList<ViewCard*> cards = m_ui.window().workspace().cards();
        ViewCard& card = *any(cards);
        const int choice = below(20);
        if (choice < 5)
            command();
        else if (choice < 10)
            handle(*any(card.panels().views()));
        else if (choice < 13)
            clickRow();
        else if (choice < 15)
            m_ui.document().undoStack().setIndex(m_ui.document().undoStack().index() + below(5) - 3);
        else if (choice < 16)
            card.setKind(any(viewKinds()).id);
        else if (choice < 17)
            m_ui.window().workspaces().open(
                any(QStringList{"tissue", "samples", "genes", "quality", "differences", "trends"}));
        else
            choose(card);
        QTest::qWait(1);
    }

    /// Starts an analysis, or cancels all that run.
    void meddle()
    {
        const DataEntry* entry = m_ui.document().current();
        if (below(2) == 0)
            m_ui.document().jobs().cancelAll();
        else if (entry != nullptr && entry->piece(&ResultLayout::shares) != nullptr && below(3) == 0)
            emit m_ui.document().markersEdited(0, "GENE1, GENE2, GENE3");
        else if (entry != nullptr && entry->hasValues() && m_ui.document().jobs().running().size() < 2)
            m_ui.window().session().run(
                *findAnalysis(
                    any(QStringList{"cluster", "deconvolve", "colocalise", "pseudospace", "annotate", "branches",
                                    "margin", "aggregates", "nuclei", "clones", "autocorrelation", "signals"})),
                {});
    }

private:
    int below(qsizetype count) { return static_cast<int>(m_random() % count); }

    template <typename List>
    typename List::value_type any(const List& list)
    {
        return list[below(std::ssize(list))];
    }

    void command()
    {
        static const QStringList ids =
            QString(
                "moveTool lassoTool rectangleTool polygonTool brushTool brushTool rulerTool alignTool toolsSelect "
                "selectNone invertSelection saveSelection lockRegion deleteRegion showTerritories showSpots fit turnRight linkSections "
                "compareSections resetViews resetAlignment removeResult removeData clearLimits")
                .split(u' ');
        m_ui.child<QAction>(any(ids))->trigger();
    }

    void handle(View& view)
    {
        const auto anywhere = [&] { return QPoint(below(view.width()), below(view.height())); };
        QWidget* surface = qobject_cast<CanvasView*>(&view) != nullptr ? &view : view.childAt(view.rect().center());
        if (surface == nullptr || !view.isVisible())
            return;
        Driver::hover(*surface, anywhere());
        const auto modifiers = any(QList<Qt::KeyboardModifiers>{{}, {}, Qt::ShiftModifier, Qt::AltModifier});
        Driver::drag(*surface, below(2) == 0 ? QList{anywhere()} : QList{anywhere(), anywhere(), anywhere()},
                     modifiers);
    }

    void clickRow()
    {
        auto* list =
            m_ui.child<RowList>(any(QStringList{"data", "regions", "selections", "geneLists", "genes", "legend"}));
        if (const int rows = list->model()->rowCount(); list->isVisible() && rows > 0) {
            const int row = below(rows);
            emit list->rowHovered(row);
            emit list->rowChosen(row, {});
        }
    }

    void choose(ViewCard& card)
    {
        const DataEntry* entry = m_ui.document().current();
        if (entry == nullptr)
            return;
        const Colouring variable = any(variablesOf(*entry)).colouring;
        const QString key = any(QStringList{"", "", "split", "colours", "by", "of", "x", "along", "names"});
        if (key.isEmpty())
            m_ui.document().setColouring(variable);
        else
            card.setSetting(key, keyOf(variable, *entry));
        if (!card.view()->isEmpty() && card.view()->isVisible() && below(3) == 0) {
            toImage(card.panels().drawing(), 0.3);
            card.panels().table();
        }
    }

    Driver& m_ui;
    std::mt19937 m_random;
};

/// All that a project would keep of the edits.
QList<QJsonObject> editsIn(const Document& document)
{
    QList<QJsonObject> edits;
    for (const ProjectContent::SavedData& data : toContent(document.state()).data) {
        edits << data.state;
        edits.last()["results"] = static_cast<int>(data.results.size());
        edits.last().remove("colouring");
        edits.last().remove("geneList");
    }
    return edits;
}

} // namespace

class WanderTest : public QObject {
    Q_OBJECT

private slots:
    void anythingThatAUserDoesCanBeUndone()
    {
        const Scratch scratch;
        Planted::write(scratch.path("left"));
        Planted::write(scratch.path("right"));
        Planted::writeScan(scratch.path("scan.png"));
        Driver ui;
        Document& document = ui.document();
        ui.open(scratch.path("scan.png"));
        ui.open(scratch.path("left"));
        ui.drop({scratch.path("left"), scratch.path("right")});
        ui.settle();
        ui.fit(scratch.path("left"));
        ui.window().session().run(*findAnalysis("compare"), {.dataset = AnalysisChoices(document).dataset,
                                                             .values = {{"by", "Hubs"}, {"a", "Alpha"}}});
        for (const char* command : {"colocalise", "pseudospace"})
            ui.window().session().run(*findAnalysis(QString::fromLatin1(command)), {});
        ui.settle();
        addGeneLists(document, ui.entry().dataset, {{"One", {"GENE1", "GENE11"}}, {"Two", {"GENE21", "ABSENT"}}});
        drawRegion(document, 1, Shape::ofOutline({{400, 100}, {900, 100}, {900, 700}}), SelectMode::Replace);
        document.undoStack().clear();
        const QList<QJsonObject> before = editsIn(document);

        // WANDER_SEEDS asks for a longer walk.
        for (int seed = 0; seed < std::max(2, qEnvironmentVariableIntValue("WANDER_SEEDS")); ++seed) {
            Wanderer wanderer(ui, seed);
            for (int step = 0; step < 150; ++step)
                wanderer.step();
            document.undoStack().setIndex(0);
            ui.settle();
            QCOMPARE(editsIn(document), before);
        }
    }

    void aChartWhoseDataGoesWhileItWorksIsDrawnWhenThatIsBack()
    {
        const Scratch scratch;
        Planted::write(scratch.path("left"));
        Driver ui;
        ui.open(scratch.path("left"));
        const View& dots = ui.view<View>("dots");
        addGeneLists(ui.document(), ui.entry().dataset, {{"One", {"GENE1", "GENE11"}}});
        ui.document().closeCurrent();
        QThreadPool::globalInstance()->waitForDone();
        ui.settle();
        ui.document().undoStack().undo();
        ui.settle();
        QCOMPARE(dots.table().value_or(Table()).rowCount(), 2);
    }

    void anythingThatAUserDoesAmongJobsReopensTheSame()
    {
        const Scratch scratch;
        Planted::write(scratch.path("left"));
        auto ui = std::make_unique<Driver>();
        Wanderer wanderer(*ui, 7);
        for (int step = 0; step < std::max(200, qEnvironmentVariableIntValue("WANDER_STEPS")); ++step) {
            if (ui->document().current() == nullptr)
                ui->open(scratch.path("left"));
            if (step % 12 == 0)
                wanderer.meddle();
            wanderer.step();
        }
        ui->open(scratch.path("left"));
        ui->settle();
        const QList<QJsonObject> before = editsIn(ui->document());
        saveAndReopen(ui, scratch.path("walk"));
        QCOMPARE(editsIn(ui->document()), before);
    }
};

TISSUARY_TEST(WanderTest)
#include "WanderTest.moc"
