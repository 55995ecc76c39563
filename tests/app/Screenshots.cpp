// Writes the manual's pictures, of the demo and of real data. Usage: make_screenshots FOLDER [LANGUAGE]

#include "app/Language.h"
#include "core/methods/Analyses.h"
#include "core/simulate/Demo.h"
#include "tests/support/Driver.h"
#include "tests/support/Testing.h"
#include "widgets/canvas/rendering/VtkCanvas.h"
#include "widgets/forms/AnalysisDialog.h"
#include "widgets/panels/Banner.h"
#include "widgets/theme/Theme.h"
#include "widgets/workspace/Workspaces.h"
#include <QApplication>
#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <iostream>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

/// An analysis, and what the user changes in its form.
struct Step {
    QString command;
    QVariantMap values{};
};

struct Shot {
    QString name;
    QString data; ///< A path among the real data, or the id of an example.
    std::vector<Step> steps;
    double zoom = 1; ///< Of the tissue, about its middle.
};

std::vector<Shot> shots()
{
    const Step tumour{"deconvolve"};
    return {{"window", "tumour", {tumour}},
            {"margin", "tumour", {tumour, {"margin"}}},
            {"trajectories", "lineages", {{"trajectories"}}},
            {"time-courses", "therapy", {{"interactions"}}},
            {"models", "models", {{"align"}}},
            {"chromatin", "chromatin", {{"regulation"}}},
            {"hubs", "tumour", {tumour, {"colocalise"}}},
            {"nuclei", "slides/CMU-1-Small-Region.svs", {{"nuclei"}}, 8},
            {"clones", "oligodendroglioma_cnv/cells.h5ad", {{"clones", {{"label", "cell_type"}}}}},
            {"cells-in-tissue", "codex_spleen/BALBc-1.csv.gz", {{"hubs", {{"labels", "cell_type"}, {"hubs", 4}}}}},
            {"cells", "pbmc3k", {{"cluster"}}},
            {"cell-types", "pbmc3k", {{"cluster"}, {"annotate"}}},
            {"comparison", "kang_pbmc/kang_pbmc.h5ad", {{"cluster"}, {"annotate"}, {"compare"}}},
            {"markers", "zheng_sorted/zheng_sorted.h5ad", {{"markers", {{"cluster", "cell_type"}}}}},
            {"branches",
             "paul_myeloid_full/cells.h5ad",
             {{"branches", {{"label", "cell_type"}, {"start", "Multipotent progenitors"}}}}}};
}

void save(Driver& ui, QWidget& widget, const QString& name)
{
    const QString path = QDir(QCoreApplication::arguments().value(1)).filePath(name + ".jpg");
    if (!ui.screenshot(widget).save(path, nullptr, 75))
        throw std::runtime_error("Cannot write " + path.toStdString());
}

void run(Driver& ui, const Step& step)
{
    const Analysis& analysis = *findAnalysis(step.command);
    Session& session = ui.window().session();
    RunRequest request = AnalysisDialog(analysis, session.lastRequest(analysis), ui.document(), nullptr).request();
    request.values.insert(step.values);
    session.run(analysis, request);
    ui.settle();
    if (ui.entry().resultOf(step.command) == nullptr)
        throw std::runtime_error((step.command + ": " + ui.window().banner().text()).toStdString());
}

void take(const Shot& shot)
{
    Driver ui;
    if (const auto example = std::ranges::find(demoExamples(), shot.data, &Example::id);
        example != demoExamples().end())
        ui.window().session().openExample(*example);
    else
        ui.window().opener().open(QStringList{dataPath(shot.data)}, Opener::Asking::Never);
    ui.settle();
    ui.entry(); // Throws if nothing has opened.
    for (const Step& step : shot.steps)
        run(ui, step);
    if (shot.zoom > 1) {
        CanvasView& tissue = ui.view("tissue");
        tissue.zoom(shot.zoom, tissue.rect().center());
    }
    save(ui, ui.window(), shot.name);
}

void takeComposer()
{
    Driver ui;
    ui.window().session().openDemo();
    ui.settle();
    ui.trigger("figures");
    QTest::qWait(4000);
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->isVisible() && window != &ui.window())
            save(ui, *window, "composer");
    }
}

} // namespace

int main(int argc, char** argv)
try {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(variable, home.path().toLocal8Bit());
    VtkCanvas::chooseSurfaceFormat();
    const QApplication application(argc, argv);
    installTranslations(QCoreApplication::arguments().value(2, "en"));
    Theme::apply(Theme::light());
    for (const Shot& shot : shots())
        take(shot);
    takeComposer();
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
