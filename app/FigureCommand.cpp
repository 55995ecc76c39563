#include "app/FigureCommand.h"

#include "app/InputFiles.h"
#include "app/cli/Terminal.h"
#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/io/output/OutputGuard.h"
#include "widgets/document/Variables.h"
#include "widgets/document/saved/SavedState.h"
#include "widgets/figure/PageFiles.h"
#include "widgets/figure/report/ReportFile.h"
#include "widgets/workspace/ViewKinds.h"
#include <QEventLoop>

namespace tissuary {
namespace {

Figure savedFigure(const DocumentState& state, const QString& project, const QString& name)
{
    QStringList names;
    for (const Figure& figure : state.figures.all) {
        if (figure.name.compare(name, Qt::CaseInsensitive) == 0 || (name.isEmpty() && state.figures.all.size() == 1))
            return figure;
        names << figure.name;
    }
    throw InputError(project, names.isEmpty()
                                  ? Tr::tr("It holds no figure. Add --view tissue or --view embedding.")
                                  : Tr::tr("Add --name with one of its figures (%1), or --view.").arg(someOf(names)));
}

Figure figureOfView(const DocumentState& state, const DataEntry& entry, const QString& kind, const Colouring& colouring)
{
    Figure figure{entry.dataset->name, usualJournal()};
    figure.widthMm = std::ranges::min(figure.journal.widthsMm);
    figure.rowMm = 0.85 * figure.widthMm;
    figure.columns = 1;
    figure.panels = {{entry.dataset, {{"view", kind}}, keyOf(colouring, entry), state.appearance}};
    if (colouring != entry.colouring && !state.appearance.scale.locked)
        figure.panels.front().appearance.scale.limits.reset();
    return figure;
}

std::vector<RenderedPanel> rendered(const DocumentState& state, const Figure& figure)
{
    QEventLoop loop;
    std::vector<RenderedPanel> panels;
    renderPanels(
        state, figure, &loop, [] { return true; },
        [&](std::vector<RenderedPanel> done) {
            panels = std::move(done);
            loop.quit();
        });
    loop.exec();
    return panels;
}

/// Empty if no panel has anything to show.
std::vector<RenderedPanel> panelsOf(const DocumentState& state, Figure& figure, const QVariantMap& values)
{
    const double width = values.value("width-mm", figure.widthMm).toDouble();
    figure.rowMm *= width / std::exchange(figure.widthMm, width);
    figure.dpi = values.value("dpi", figure.dpi).toInt();
    figure.check();
    std::vector<RenderedPanel> panels = rendered(state, figure);
    if (std::ranges::none_of(panels, [](const RenderedPanel& panel) { return panel.drawing.paint != nullptr; }))
        panels.clear();
    return panels;
}

/// From the first data set that has the colour and the view, the current one first. Throws InputError if none has.
std::vector<RenderedPanel> panelOfView(const DocumentState& state, Figure& figure, const QString& project,
                                       const QVariantMap& values)
{
    const QString colour = values["colour"].toString();
    bool coloured = false;
    for (std::size_t turn = 0; turn < state.entries.size(); ++turn) {
        const DataEntry& entry = state.entries[(std::max(0, state.current) + turn) % state.entries.size()];
        const std::optional<Colouring> colouring = colour.isEmpty() ? entry.colouring : colouringTyped(colour, entry);
        if (!colouring)
            continue;
        coloured = true;
        figure = figureOfView(
            state, entry,
            values.value("view", entry.dataset->sections.empty() ? QString("embedding") : QString("tissue")).toString(),
            *colouring);
        if (std::vector<RenderedPanel> panels = panelsOf(state, figure, values); !panels.empty())
            return panels;
    }
    throw InputError(
        project,
        coloured || colour.isEmpty()
            ? Tr::tr(
                  "None of its data sets has anything for that view. Run the analysis that it shows with --project, or choose another --view.")
            : Tr::tr("\"%1\" is no gene, state or column of its data. Correct --colour.").arg(colour));
}

/// Throws InputError unless one project and an output are named.
QString projectIn(const Arguments& arguments)
{
    QString project = ProjectFolder::at(arguments.paths.value(0));
    if (arguments.paths.size() != 1 || project.isEmpty())
        throw InputError(arguments.paths.value(0),
                         Tr::tr("Name exactly one project, which is a folder that ends in .tissuary."));
    if (arguments.values["out"].toString().isEmpty())
        throw InputError(Tr::tr("Name the file to write, as in --out figure.pdf."));
    return project;
}

QStringList inputsOf(const DocumentState& state)
{
    QStringList inputs;
    for (const DataEntry& entry : state.entries)
        inputs << inputFilesOf(entry);
    return inputs;
}

/// Throws InputError if `out` is a file that must stay.
DocumentState load(const QString& project, const QString& out)
{
    checkOutput(out);
    DocumentState state;
    runWatched([&](Progress& progress) {
        state = fromContent(ProjectFolder(project, ProjectFolder::Mode::Open).load(progress), progress);
    });
    checkOutput(out, inputsOf(state));
    return state;
}

const DataEntry& entryNamed(const DocumentState& state, const QString& project, const QString& name)
{
    QStringList names;
    for (const DataEntry& entry : state.entries) {
        if (name.isEmpty() ? names.size() == std::clamp(state.current, 0, static_cast<int>(state.entries.size()) - 1)
                           : entry.dataset->name.compare(name, Qt::CaseInsensitive) == 0)
            return entry;
        names << entry.dataset->name;
    }
    throw InputError(project, names.isEmpty()
                                  ? Tr::tr("It holds no data set.")
                                  : Tr::tr("Add --name with one of its data sets (%1).").arg(someOf(names)));
}

void runReport(const Arguments& arguments)
{
    const QString project = projectIn(arguments);
    const QString path = arguments.values["out"].toString();
    checkReportFormat(path);
    const DocumentState state = load(project, path);
    const Report report = reportOf(entryNamed(state, project, arguments.values["name"].toString()), state.appearance);
    const std::vector<RenderedPanel> panels = rendered(state, report.figure);
    runWatched([&](Progress& progress) {
        progress.beginStage(Tr::tr("Drawing the panels"), 0.8);
        writeReport(report, panels, path, progress);
    });
    printMessage(Tr::tr("Written to %1").arg(QDir::toNativeSeparators(path)));
}

void run(const Arguments& arguments)
{
    const QVariantMap& values = arguments.values;
    const QString path = values["out"].toString();
    const QString project = projectIn(arguments);
    if (values.contains("name") && (values.contains("view") || values.contains("colour")))
        throw InputError(
            Tr::tr("A saved figure has its own views and colours. Leave out --name, or else --view and --colour."));
    checkPageFormat(path);
    const DocumentState state = load(project, path);
    const bool ofView = values.contains("view") || values.contains("colour");
    Figure figure = ofView ? Figure() : savedFigure(state, project, values["name"].toString());
    if (values.contains("source-data"))
        checkSourceData(figure, values["source-data"].toString(), inputsOf(state));
    const std::vector<RenderedPanel> panels =
        ofView ? panelOfView(state, figure, project, values) : panelsOf(state, figure, values);
    if (panels.empty())
        throw InputError(project,
                         Tr::tr("No panel of \"%1\" has anything to show. Open the project, and send views to it.")
                             .arg(figure.name));
    QStringList findings;
    runWatched([&](Progress& progress) {
        progress.beginStage(Tr::tr("Drawing the panels"), 1);
        const Page page = composePage(figure, panels, progress);
        writePage(page, path, progress);
        if (values.contains("source-data"))
            writeSourceData(page, values["source-data"].toString(), progress);
        findings = page.findings;
    });
    for (const QString& finding : std::as_const(findings))
        printMessage(Tr::tr("Warning: %1").arg(finding));
    printMessage(Tr::tr("Written to %1").arg(QDir::toNativeSeparators(path)));
}

} // namespace

Command figureCommand()
{
    using enum Parameter::Type;
    Parameter view{
        .name = "view", .label = {}, .help = Tr::tr("Draws one view in the place of a saved figure."), .type = Choice};
    for (const ViewKind& kind : viewKinds())
        view.choices.push_back({kind.id, kind.title});
    Option views = optionFor(view);
    views.help += u' ' + QString(views.valueName).replace(u'|', ", ");
    views.valueName = "KIND";
    return {.name = "figure",
            .usage = "PROJECT --out FILE",
            .summary = Tr::tr("Writes a project's figure, or one view, as PDF, SVG, PNG or TIFF."),
            .options = {{.name = "out",
                         .valueName = "FILE",
                         .help = Tr::tr("The file to write. Its ending chooses the format.")},
                        {.name = "name", .valueName = "FIGURE", .help = Tr::tr("Which of the project's figures.")},
                        views,
                        {.name = "colour",
                         .valueName = "NAME",
                         .help = Tr::tr("What colours that view: a gene, a state, hub, or any column.")},
                        optionFor({.name = "width-mm",
                                   .label = {},
                                   .help = Tr::tr("The width. Panels keep their shape, and text its size."),
                                   .type = Number,
                                   .minimum = 20,
                                   .maximum = 1000}),
                        optionFor({.name = "dpi",
                                   .label = {},
                                   .help = Tr::tr("The resolution of images and dense points."),
                                   .minimum = 72,
                                   .maximum = 2400}),
                        {.name = "source-data",
                         .valueName = "FOLDER",
                         .help = Tr::tr("Also writes each panel's values, and a draft legend.")}},
            .run = run};
}

Command reportCommand()
{
    return {.name = "report",
            .usage = "PROJECT --out FILE",
            .summary = Tr::tr("Writes a PDF of a data set's results, with their panels, quality and methods."),
            .options = {{.name = "out", .valueName = "FILE", .help = Tr::tr("The PDF to write.")},
                        {.name = "name",
                         .valueName = "DATA",
                         .help = Tr::tr("Which of the project's data sets, if not the one that was shown last.")}},
            .run = runReport};
}

} // namespace tissuary
