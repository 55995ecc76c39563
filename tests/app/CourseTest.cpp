#include "core/methods/Analyses.h"
#include "core/simulate/Therapy.h"
#include "tests/support/Reopening.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include "widgets/methods/diisco/EdgeMapView.h"
#include "widgets/methods/diisco/PlayerView.h"
#include "widgets/methods/diisco/TimeChart.h"
#include "widgets/panels/Banner.h"
#include "widgets/workspace/Workspaces.h"
#include <QProcess>
#include <QSlider>
#include <QToolButton>

using namespace tissuary;
using namespace tissuary::testing;

class CourseTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::unique_ptr<Driver> m_ui;

    PlayerView& player() { return m_ui->view<PlayerView>("player"); }

    void fit()
    {
        Progress progress;
        m_ui->document().addDataset(simulateTherapy({.cellsPerSample = 150}, progress).dataset);
        m_ui->window().session().run(*findAnalysis("interactions"),
                                     {.dataset = {}, .values = {{"condition", "response"}, {"draws", 100}}});
        m_ui->settle();
        QCOMPARE(m_ui->window().banner().text(), "");
    }

private slots:
    void init() { m_ui = std::make_unique<Driver>(); }
    void cleanup() { m_ui.reset(); }

    void aDroppedTableIsFittedAndItsDatesAreAskedAbout()
    {
        m_ui->open(
            m_scratch.write("course.csv", "date,A,B,C\n01/02/2024,10,30,5\n02/02/2024,20,20,9\n05/02/2024,35,15,2\n"));
        m_ui->answer("Open");
        m_ui->trigger("interactions");
        m_ui->answer("Follow");
        QVERIFY(m_ui->entry().results.empty());
        m_ui->answer("Day first");
        QCOMPARE(timeCourseOf(m_ui->document())->last, 4);
        player().findChild<QSlider*>("cursor")->setValue(250);
        QCOMPARE(player().frame().time, 1);
    }

    void playingMovesOneCursor()
    {
        fit();
        player().findChild<QToolButton*>("loop")->setChecked(false);
        player().findChild<QSlider*>("cursor")->setValue(950);
        const QImage before = m_ui->screenshot(player());
        player().findChild<QToolButton*>("play")->click();
        QTRY_COMPARE(player().findChild<QToolButton*>("play")->toolTip(), "Play");
        QCOMPARE(player().frame().time, player().frame().course->last);
        QVERIFY(m_ui->screenshot(player()) != before);
        auto& curves = m_ui->view<CourseView>("course");
        Driver::click(*curves.childAt(curves.toPx(100, 0.2).toPoint()), curves.toPx(100, 0.2).toPoint());
        QVERIFY(std::abs(player().frame().time - 100) < 10);
    }

    void aNodeSelectsItsCellsAndAnEdgeOpensItsCurves()
    {
        fit();
        const NetworkFrame frame = player().frame();
        Driver::click(player(), frame.nodePx(0, 1).toPoint());
        const Column& types = m_ui->entry().dataset->annotations.column("cell type");
        for (int cell = 0; cell < types.size(); ++cell)
            QCOMPARE(m_ui->entry().selection.highlights(cell), types.text(cell) == frame.course->types[1].name);
        const TimeCourse::Edge& edge = frame.course->conditions[0].edges.back();
        Driver::click(player(), frame.edgePx(0, edge).toPoint());
        m_ui->settle();
        const Table shown = *m_ui->view<StrengthView>("strength").table();
        QVERIFY(frame.course->isChosen(edge, m_ui->entry().edge));
        QVERIFY(std::ranges::search(shown.column("mean").numbers, edge.band.mean).size() == edge.band.mean.size());
        m_ui->window().workspaces().open("edgeTables");
        const Table pairs = *m_ui->view<View>("table").table();
        QVERIFY(pairs.has({"ligand", "receptor"}) && pairs.rowCount() > 0);
        QCOMPARE(pairs.column("source").texts.count(frame.course->types[edge.source].name), pairs.rowCount());
    }

    void aClickOnThePriorRefitsAndIsUndoneAndSaved()
    {
        fit();
        m_ui->window().workspace().card("edges")->setSetting("show", "prior");
        m_ui->settle();
        const auto edges = [this] { return timeCourseOf(m_ui->document())->conditions[0].edges; };
        const std::vector<TimeCourse::Edge> before = edges();
        auto& map = m_ui->view<EdgeMapView>("edges");
        const QPoint cell = map.toPx(before.back().source, before.back().target).toPoint();
        Driver::click(*map.childAt(cell), cell);
        m_ui->settle();
        QCOMPARE(edges().size(), before.size() - 1);
        m_ui->document().undoStack().undo();
        QCOMPARE(edges().size(), before.size());
        saveAndReopen(m_ui, m_scratch.path("study"));
        QCOMPARE(edges().back().band.mean, before.back().band.mean);
    }

    void filmsExport()
    {
        fit();
        Animation film = player().animation();
        QCOMPARE(film.frameCount, 300);
        film = {.frameCount = 4, .frame = [frame = film.frame](int number) { return frame(number * 99); }};
        for (const QString& name : QStringList{"a film.mp4", "-film.webm", "frames.png"})
            m_ui->window().session().exportAnimation(film, m_scratch.path(name));
        m_ui->settle();
        QCOMPARE(m_ui->window().banner().text(), "");
        for (const QString& name : QStringList{"a film.mp4", "-film.webm"}) {
            QProcess probe;
            probe.start("ffprobe",
                        QString("-v error -count_frames -show_entries stream=nb_read_frames -of csv=p=0").split(u' ')
                            << m_scratch.path(name));
            QVERIFY(probe.waitForFinished());
            QCOMPARE(probe.readAllStandardOutput().trimmed(), "4");
        }
        const QStringList frames = m_scratch.list("frames").filter(".png");
        QCOMPARE(frames.size(), 4);
        QVERIFY(QImage(m_scratch.path("frames/" + frames.first())) !=
                QImage(m_scratch.path("frames/" + frames.last())));
    }
};

TISSUARY_TEST(CourseTest)
#include "CourseTest.moc"
