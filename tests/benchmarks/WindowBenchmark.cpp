// Prints how quickly the real window answers, and fails if a target is missed. It needs a display.
// `benchmark_window slide`, `cells`, `animation`, `tensor` or `figure`; each is a process of its own, for its peak
// memory.

#include "core/methods/Analyses.h"
#include "tests/support/Driver.h"
#include "tests/support/SyntheticSlide.h"
#include "widgets/canvas/rendering/VtkCanvas.h"
#include "widgets/document/ListEdits.h"
#include "widgets/document/NameEdits.h"

#include "core/io/output/OutputFolder.h"
#include "core/numerics/Statistics.h"
#include "core/simulate/Reprogramming.h"
#include "tests/core/methods/pathology/Specimens.h"
#include "widgets/document/LabelEdits.h"
#include "widgets/figure/Rendering.h"
#include "widgets/methods/a2sign/TensorView.h"
#include "widgets/methods/dragonnfruit/LocusView.h"
#include "widgets/methods/starfysh/StateFacts.h"
#include <QApplication>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>
#include <iostream>
#include <random>
#include <sys/resource.h>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

bool report(const char* name, double value, double limit)
{
    std::cout << name << ": " << qRound(value) << " (at most " << limit << ")\n";
    return value <= limit;
}

/// Milliseconds from an action until all that it changed is on screen.
double timed(const std::function<void()>& action)
{
    QElapsedTimer timer;
    timer.start();
    action();
    // Charts ask for their repaint from a queued event.
    for (int round = 0; round < 3; ++round)
        QCoreApplication::processEvents();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double percentile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

/// Ten groups, with `perCell` of 20,000 genes in each cell.
std::shared_ptr<Dataset> simulatedCells(int count, int perCell)
{
    constexpr int genes = 20000;
    std::mt19937 random(1);
    std::normal_distribution<double> normal;
    auto dataset = std::make_shared<Dataset>();
    CompressedRows rows{.featureCount = genes, .features = {}, .values = {}};
    Table map{{Column::ofNumbers("x", {}), Column::ofNumbers("y", {})}};
    Column groups = Column::ofCategories("cell type", {}, QString("A B C D E F G H I J").split(u' '));
    for (int cell = 0; cell < count; ++cell) {
        dataset->ids << QString::number(cell);
        groups.codes.push_back(cell % 10);
        map.columns[0].numbers.push_back((6 * std::cos(cell % 10)) + normal(random));
        map.columns[1].numbers.push_back((cell % 10 * 1.5) + normal(random));
        for (int at = 0, step = genes / perCell; at < perCell; ++at) {
            const auto draw = static_cast<std::uint32_t>(random());
            rows.features.push_back((at * step) + static_cast<int>(draw % 2 == 0 ? 0 : (draw >> 8) % step));
            rows.values.push_back(static_cast<float>(1 + ((draw >> 20) % (at % 10 == cell % 10 ? 12 : 3))));
        }
        rows.offsets.push_back(std::ssize(rows.values));
    }
    QStringList symbols;
    for (int gene = 0; gene < genes; ++gene)
        symbols << "G" + QString::number(gene);
    dataset->name = "simulated";
    dataset->features = Features(symbols);
    dataset->matrix = makeMatrix(std::move(rows));
    dataset->annotations = {{groups}};
    dataset->embeddings = {{"X_umap", "UMAP", Piece::Kind::Embedding, map}};
    return dataset;
}

bool measureSlide(Driver& ui, const QString& folder)
{
    constexpr int sidePx = 40000;
    const QString path = folder + "/slide.svs";
    writeSyntheticSlide(path, sidePx, 0.25);
    QElapsedTimer timer;
    timer.start();
    ui.drop({path});
    const auto isShown = [&] {
        return ui.document().current() != nullptr && ui.view("tissue").scene().slide && timed([] {}) >= 0 &&
               !ui.view("tissue").isLoading();
    };
    bool met = QTest::qWaitFor(isShown, 60'000) &&
               report("ms until a 40,000 x 40,000 slide is sharp", static_cast<double>(timer.elapsed()), 1000);

    const std::shared_ptr<Dataset> spots = simulatedCells(5000, 200);
    Section section;
    section.name = "spots";
    section.pitchFullResPx = 500;
    section.spotDiameterFullResPx = 275;
    section.umPerFullResPx = 0.25;
    for (int spot = 0; spot < 5000; ++spot) {
        const QPoint place(spot % 68, spot / 68);
        section.observations.push_back(spot);
        section.fullResPx.emplace_back(3000 + (500 * place.x()) + (250 * (place.y() % 2)), 4000 + (433 * place.y()));
    }
    spots->sections = {section};
    ui.document().addDataset(spots);
    ui.window().slides().attach(path, 0);
    ui.document().setColouring({Colouring::Source::Gene, 0});
    ui.window().workspace().setViews({{"view", "tissue"}});
    ui.settle();
    CanvasView& tissue = ui.view("tissue");
    std::vector<double> frames;
    for (int round = 0; round < 6; ++round) {
        // In to the full resolution and out again, panning on the way and at the bottom.
        const QPoint at(150 + (100 * round), 120 + (80 * round));
        for (int step = 0; step < 90; ++step) {
            const int notches = step < 40 ? 1 : -1;
            frames.push_back(timed([&] {
                if (step % 2 == 0 && (step < 40 || step >= 50))
                    Driver::wheel(tissue, at, notches);
                else
                    Driver::drag(tissue, {at, at + QPoint(step < 45 ? 30 : -30, 10 * notches)});
            }));
        }
    }
    std::cout << "view: " << tissue.width() << " x " << tissue.height()
              << "; median frame: " << qRound(percentile(frames, 0.5)) << " ms\n";
    met = report("ms a frame, 95th percentile, with 5,000 spots", percentile(frames, 0.95), 50) && met;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return report("peak MB", static_cast<double>(usage.ru_maxrss) / 1024, 1000) && met;
}

/// The longest that the GUI thread is kept from a timer while the jobs run.
double longestStall(Driver& ui, const std::function<void()>& start)
{
    double longest = 0;
    QElapsedTimer since;
    QTimer tick;
    tick.callOnTimeout([&] { longest = std::max(longest, static_cast<double>(since.restart())); });
    tick.start(2);
    since.start();
    start();
    while (!ui.document().jobs().running().empty())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    // What the result sets off counts too.
    for (const QDeadlineTimer rest(300); !rest.hasExpired();)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return longest;
}

bool measureMillion(Driver& ui, const QString& folder)
{
    Document& document = ui.document();
    document.addDataset(simulatedCells(1'000'000, 300));
    ui.window().workspace().setViews({{"view", "embedding"}});
    ui.settle();
    CanvasView& map = ui.view("embedding");
    std::vector<double> frames;
    std::vector<double> genes;
    std::vector<double> lassos;
    document.setTools(&Tools::tool, Tool::Lasso);
    for (int round = 0; round < 20; ++round) {
        genes.push_back(longestStall(ui, [&] { document.setColouring({Colouring::Source::Gene, 66 * round}); }));
        frames.push_back(timed([&] { Driver::wheel(map, map.rect().center(), round % 4 < 2 ? 1 : -1); }));
        const int right = (map.width() / 2) + (3 * round);
        lassos.push_back(longestStall(ui, [&] {
            Driver::drag(map, {{10, 10}, {right, 20}, {right, map.height() - 20}, {20, map.height() - 10}});
        }));
    }
    document.setColouring({Colouring::Source::Annotation, 0});
    ui.settle();
    std::vector<double> assignments(10);
    for (int round = 0; double& ms : assignments)
        ms = longestStall(ui, [&] { assignSelection(document, QString::number(++round)); });
    const double hover = longestStall(ui, [&] { Driver::hover(map, map.rect().center()); });
    ui.window().keeper().saveAs(folder + "/million.tissuary");
    ui.awaitSaving();
    ui.trigger("close");
    ui.settle();
    QElapsedTimer timer;
    timer.start();
    ui.open(folder + "/million.tissuary");
    const auto reopening = static_cast<double>(timer.elapsed());
    bool met = report("ms to reopen their project, until the map is drawn", reopening, 3000) &&
               ui.entry().dataset->observationCount() == 1'000'000;
    met = report("ms for a frame of a million cells, slowest of 20", percentile(frames, 1), 50) && met;
    met = report("ms of the longest stall in colouring them by a gene, 20 times", percentile(genes, 1), 100) && met;
    met =
        report("ms of the longest stall in assigning a lasso to a group, 10 times", percentile(assignments, 1), 100) &&
        met;
    met = report("ms of the stall at the first hover", hover, 100) && met;
    return report("ms of the longest stall in showing a lasso, 20 times", percentile(lassos, 1), 100) && met;
}

bool measureCells(Driver& ui, const QString& folder)
{
    Document& document = ui.document();
    document.addDataset(simulatedCells(100'000, 1000));
    addGeneLists(document, ui.entry().dataset, {{"List", {"G0", "G20", "G40", "G60", "G80", "G100"}}});
    const auto view = [](const QString& kind) { return QJsonObject{{"view", kind}}; };
    const auto column = [&](const QString& top, const QString& bottom) {
        return QJsonObject{{"split", "down"}, {"parts", QJsonArray{view(top), view(bottom)}}};
    };
    ui.window().workspace().setViews({{"split", "across"},
                                      {"parts", QJsonArray{column("embedding", "scatter"),
                                                           column("violins", "histogram"), column("dots", "heat")}}});
    ui.settle();

    std::vector<double> genes;
    std::vector<double> lassos;
    CanvasView& map = ui.view("embedding");
    document.setTools(&Tools::tool, Tool::Lasso);
    for (int round = 0; round < 20; ++round) {
        genes.push_back(timed([&] { document.setColouring({Colouring::Source::Gene, 20 * round}); }));
        const int right = (map.width() / 2) + (3 * round);
        lassos.push_back(timed(
            [&] { Driver::drag(map, {{10, 10}, {right, 20}, {right, map.height() - 20}, {20, map.height() - 10}}); }));
    }
    bool met = report("ms to colour 100,000 cells by a gene in six views, slowest of 20", percentile(genes, 1), 100);
    met = report("ms to show a lasso in them, slowest of 20", percentile(lassos, 1), 100) && met;

    const auto compare = [&] {
        ui.window().session().run(*findAnalysis("compare"),
                                  {.dataset = {}, .values = {{"by", "cell type"}, {"a", "A"}}});
    };
    met = report("ms of the longest stall during a comparison", longestStall(ui, compare), 100) && met;
    ui.awaitSaving();
    met = report("ms of the longest stall during a first save",
                 longestStall(ui, [&] { ui.window().keeper().saveAs(folder + "/study"); }), 100) &&
          met;
    std::vector<double> saves;
    for (int round = 0; round < 10; ++round) {
        ui.awaitSaving();
        if (round % 2 == 0)
            saveSelection(document);
        else
            renameLabel(document, 0, round, "Renamed " + QString::number(round));
        ui.settle();
        saves.push_back(timed([&] {
            ui.window().keeper().save();
            while (ui.window().keeper().isBehind())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }));
    }
    return report("ms to save after an edit, slowest of 10", percentile(saves, 1), 200) && met;
}

/// Two conditions of 20 types, with every edge allowed.
bool measureAnimation(Driver& ui, const QString& folder)
{
    QByteArray table = "day,response";
    for (int type = 0; type < 20; ++type)
        table += ",Type " + QByteArray::number(type);
    for (int row = 0; row < 48; ++row) {
        table += "\n" + QByteArray::number(row / 2 * 10) + (row % 2 == 0 ? ",yes" : ",no");
        for (int type = 0; type < 20; ++type)
            table +=
                "," + QByteArray::number(qRound(200 + (150 * std::sin((row * (3 + type) / 150.0) + type + (row % 2)))));
    }
    writeFile(folder + "/course.csv", table);
    ui.open(folder + "/course.csv");
    ui.answer("Open");
    ui.window().session().run(*findAnalysis("interactions"), {.dataset = {}, .values = {{"condition", "response"}}});
    ui.settle();
    std::vector<double> frames(200);
    for (int step = 0; step < 200; ++step)
        frames[step] = timed([&] { ui.document().setCursor(step); });
    std::cout << "edges: " << ui.entry().result()->piece("edges").table.rowCount()
              << "; median frame: " << qRound(percentile(frames, 0.5)) << " ms\n";
    return report("ms a frame, 95th percentile, in four views", percentile(frames, 0.95), 1000.0 / 30);
}

/// 20 groups in 25 subjects, with 100 markers each.
bool measureLogo(Driver& ui, const QString& folder)
{
    Progress progress;
    Reprogramming({}).write(folder, progress);
    ui.open(folder + "/fragments.tsv");
    ui.window().session().run(
        *findAnalysis("regulation"),
        {.dataset = {},
         .values = {{"genome", folder + "/genome.fa"}, {"peaks", folder + "/peaks.bed"}, {"steps", 200}}});
    ui.settle();
    CanvasView& map = ui.view("embedding");
    const auto& locus = ui.view<LocusView>("locus");
    std::vector<double> delays;
    QSet<QString> cells;
    for (std::size_t step = 0; step < 100; ++step) {
        const QPoint at = map.viewport().sceneToPx().map(map.scene().points->cloud->positions[20 * step]).toPoint();
        delays.push_back(timed([&] { Driver::hover(map, at); }));
        cells << locus.subtitle();
    }
    std::cout << "logos of " << cells.size() << " cells\n";
    return report("ms from pointer to logo, slowest of 100", percentile(delays, 1), 200) && cells.size() > 80;
}

bool measureTensor(Driver& ui, const QString& /*folder*/)
{
    std::mt19937 random(1);
    const std::shared_ptr<Dataset> cells = simulatedCells(1500, 1);
    CompressedRows rows{.featureCount = cells->features.size(), .features = {}, .values = {}};
    cells->annotations = {{Column::ofNumbers("cluster", {}), Column::ofNumbers("donor", {})}};
    for (int cell = 0; cell < 1500; ++cell) {
        cells->annotations.columns[0].numbers.push_back(cell % 20);
        cells->annotations.columns[1].numbers.push_back(std::floor(cell / 60.0));
        for (int gene = 0; gene < 100; ++gene) {
            rows.features.push_back((100 * (cell % 20)) + gene);
            rows.values.push_back(static_cast<float>(1 + (random() % 9)));
        }
        rows.offsets.push_back(std::ssize(rows.values));
    }
    cells->matrix = makeMatrix(std::move(rows));
    ui.document().addDataset(cells);
    ui.window().session().run(*findAnalysis("signatures"), {.dataset = {}, .values = {{"keep-groups", true}}});
    ui.settle();
    ui.window().workspace().setViews({{"view", "tensor"}});
    ui.settle();
    auto& map = ui.view<TensorView>("tensor");
    const QPoint at = map.rect().center();
    std::vector<double> frames;
    for (int step = 0; step < 100; ++step) {
        frames.push_back(timed([&] { Driver::wheel(map, at, step % 40 < 20 ? 1 : -1); }));
        frames.push_back(timed([&] { Driver::drag(map, {at, at + QPoint(20, 15)}); }));
    }
    std::cout << map.frame().image.height() << " genes by " << map.frame().image.width() << " columns\n";
    return report("ms a frame, slowest of 200", percentile(frames, 1), 50);
}

bool measureFigure(Driver& ui, const QString& folder)
{
    writeSyntheticSlide(folder + "/slide.svs", 40000, 0.25);
    ui.open(folder + "/slide.svs");
    Document& document = ui.document();
    Figure figure{.name = "Six panels",
                  .columns = 3,
                  .panels = {panelOf(*document.current(), document.appearance(), {{"view", "tissue"}})}};
    document.addDataset(simulatedCells(100'000, 1000));
    addGeneLists(document, ui.entry().dataset, {{"List", {"G0", "G20", "G40", "G60", "G80", "G100"}}});
    ui.settle();
    for (const QString& kind : QStringList{"embedding", "embedding", "scatter", "violins", "dots"}) {
        figure.panels.push_back(panelOf(*document.current(), document.appearance(), {{"view", kind}}));
        document.setColouring({Colouring::Source::Gene, 20});
    }
    const double milliseconds = timed([&] {
        for (const JobPtr job = ui.window().session().exportFigure(figure, folder + "/figure.pdf");
             job->outcome == Job::Outcome::Running;)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    });
    const qint64 bytes = QFileInfo(folder + "/figure.pdf").size();
    const bool quick = report("ms to export six panels", milliseconds, 5000);
    return report("kB of the PDF", static_cast<double>(bytes) / 1000, 20000) && quick && bytes > 0;
}

/// Slowly in to the highest power and out again, panning on the way.
double slowFrameOf(CanvasView& tissue)
{
    std::vector<double> frames;
    frames.reserve(160);
    for (int step = 0; step < 160; ++step)
        frames.push_back(timed([&] {
            const QPoint at = tissue.rect().center();
            if (step % 2 == 0)
                Driver::wheel(tissue, at, step % 80 < 40 ? 1 : -1);
            else
                Driver::drag(tissue, {at, at + QPoint(step % 4 == 1 ? 30 : -30, 0)});
        }));
    return percentile(frames, 0.95);
}

/// Of the folder that make_xenium.py writes, which is the second argument.
bool measureXenium(Driver& ui, const QString& /*folder*/)
{
    QElapsedTimer timer;
    timer.start();
    const auto until = [&timer](const char* name, double limit, const std::function<bool()>& done) {
        return QTest::qWaitFor(done, 100'000) && report(name, static_cast<double>(timer.elapsed()), limit);
    };
    ui.window().opener().open(QStringList(QCoreApplication::arguments().value(2)));
    bool met = until("ms until the first picture", 3000,
                     [&] { return ui.document().opening() || ui.document().current() != nullptr; });
    met =
        until("ms until the counts and outlines are read", 10000, [&] { return ui.document().current() != nullptr; }) &&
        met;
    met = until("ms until all transcripts are read", 20000, [&] { return ui.document().jobs().running().empty(); }) &&
          met;
    ui.window().workspace().setViews({{"view", "tissue"}});
    ui.settle();
    CanvasView& tissue = ui.view("tissue");
    tissue.zoom(20, tissue.rect().center());
    timer.restart();
    ui.document().setColouring({Colouring::Source::Gene, 0});
    met = until("ms until a gene's transcripts show", 1000, [&] { return !tissue.scene().dots.empty(); }) && met;
    tissue.zoom(0.05, tissue.rect().center());
    met = report("ms a frame, 95th percentile", slowFrameOf(tissue), 50) && met;
    ui.window().session().add(
        {.annotationPaths = {QCoreApplication::arguments().value(2) + "/types.csv"}, .aliasesPath = {}});
    ui.settle();
    timer.restart();
    ui.window().session().run(*findAnalysis("hubs"), {.dataset = {}, .values = {{"labels", "type"}}});
    met = until("ms for niches", 20000, [&] { return ui.entry().groups() != nullptr; }) && met;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return report("peak MB", static_cast<double>(usage.ru_maxrss) / 1024, 3000) && met;
}

bool measureNuclei(Driver& ui, const QString& /*folder*/)
{
    const DatasetPtr slide = tiledScan(PlantedNuclei(1500).dataset->sections[0].image, 30700, 0.5);
    ui.document().addDataset(slide);
    ui.document().amend(slide, Change::Image,
                        [&](DataEntry& entry) { entry.scans[0].slide = slide->sections[0].scan; });
    ui.window().session().run(*findAnalysis("nuclei"), {});
    const bool found = QTest::qWaitFor([&] { return ui.entry().result() != nullptr; }, 200'000);
    ui.window().workspace().setViews({{"view", "tissue"}});
    ui.settle();
    std::cout << ui.entry().result()->finding.toStdString() << '\n';
    return report("ms a frame, 95th percentile", slowFrameOf(ui.view("tissue")), 50) && found;
}

/// Of a section of about 3,000 spots, which is the second argument, with the markers that the third names.
bool measureEditedMarkers(Driver& ui, const QString& /*folder*/)
{
    ui.open(QCoreApplication::arguments().value(2));
    ui.window().session().run(*findAnalysis("deconvolve"),
                              {.dataset = {}, .values = {{"markers", QCoreApplication::arguments().value(3)}}});
    ui.settle();
    std::vector<double> drafts;
    std::vector<double> fits;
    for (int state = 0; state < 5; ++state) {
        ui.document().setColouring({Colouring::Source::CellState, state});
        ui.settle();
        const QString genes = stateFacts(ui.entry(), state).givenMarkers.mid(1).join(", ");
        drafts.push_back(timed([&] {
            emit ui.document().markersEdited(state, genes);
            while (!ui.entry().draftShares && !ui.document().jobs().running().empty())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }));
        std::vector<float> draft = ui.entry().colours.values;
        fits.push_back(drafts.back() + timed([&] { ui.settle(); }));
        const std::vector<float>& last = ui.entry().colours.values;
        std::cout << ui.entry().colours.legend.title.toStdString() << ": r of the first estimate with the last "
                  << correlation(Eigen::VectorXf::Map(draft.data(), std::ssize(draft)),
                                 Eigen::VectorXf::Map(last.data(), std::ssize(last)))
                  << '\n';
    }
    std::cout << ui.entry().dataset->observationCount()
              << " spots; ms until the whole fit: " << qRound(percentile(fits, 0.5)) << '\n';
    return report("ms until the tissue follows, median of 5", percentile(drafts, 0.5), 500);
}

} // namespace

int main(int argc, char** argv)
try {
    const QTemporaryDir folder;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, folder.path().toLocal8Bit());
    VtkCanvas::chooseSurfaceFormat();
    const QApplication application(argc, argv);
    Theme::apply(Theme::light());
    Driver ui;
    const std::map<QString, bool (*)(Driver&, const QString&)> cases{
        {"slide", measureSlide},          {"cells", measureCells},   {"animation", measureAnimation},
        {"tensor", measureTensor},        {"logo", measureLogo},     {"figure", measureFigure},
        {"million", measureMillion},      {"xenium", measureXenium}, {"nuclei", measureNuclei},
        {"markers", measureEditedMarkers}};
    return cases.at(QCoreApplication::arguments().value(1, "cells"))(ui, folder.path()) ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
