#include "app/menus/Actions.h"
#include "core/data/Tr.h"
#include "core/methods/Analyses.h"
#include "widgets/panels/AnalysisDialog.h"
#include "widgets/panels/Banner.h"
#include "widgets/panels/PathDialog.h"
#include "widgets/panels/Questions.h"

namespace tissuary {
namespace {

void askToRun(MainWindow& window, const Analysis& analysis)
{
    auto* dialog = new AnalysisDialog(analysis, window.session().lastRequest(analysis),
                                      AnalysisChoices(window.document()), &window);
    QObject::connect(dialog, &QDialog::accepted, &window, [&window, dialog, &analysis] {
        const RunRequest request = dialog->request();
        window.session().lastRequest(analysis) = {.dataset = {}, .values = request.values, .seed = request.seed};
        window.banner().dismiss();
        window.session().run(analysis, request);
    });
    dialog->open();
}

Actions::Needs needsOf(const Analysis& analysis)
{
    if (analysis.states == Analysis::States::Required)
        return Actions::Needs::States;
    return analysis.takesRecords ? Actions::Needs::Rows : Actions::Needs::Values;
}

void askToDecide(MainWindow& window, const RunRequest& request, const QString& command, const Undecided& undecided)
{
    const Analysis& analysis = *findAnalysis(command);
    const Parameter& parameter = *std::ranges::find(analysis.parameters, undecided.parameter(), &Parameter::name);
    QStringList buttons;
    for (const Parameter::Choice& choice : parameter.choices)
        buttons << choice.label;
    ask(&window, Tr::tr("How should this be read?"), undecided.cause(), buttons << Tr::tr("Cancel"),
        [&window, &analysis, &parameter, request](int answer) {
            RunRequest decided = request;
            if (answer < std::ssize(parameter.choices)) {
                decided.values[parameter.name] = parameter.choices[answer].value;
                window.session().run(analysis, decided);
            }
        });
}

/// The form of the current result's revisable settings.
void askToRevise(MainWindow& window, const QString& command)
{
    const Analysis& whole = *findAnalysis(command);
    Analysis part{.command = command,
                  .title = Tr::tr("Adjust"),
                  .method = whole.method,
                  .verb = Tr::tr("Apply"),
                  .summary = Tr::tr("These settings can change without fitting again."),
                  .parameters = whole.parameters,
                  .run = {}};
    std::erase_if(part.parameters, [](const Parameter& parameter) { return !parameter.revisable; });
    QVariantMap unset;
    for (Parameter& parameter : part.parameters) {
        parameter.advanced = false;
        unset[parameter.name] = {};
    }
    auto* dialog = new AnalysisDialog(
        part, {.dataset = {}, .values = window.document().current()->resultOf(command)->fitted->run.parameters},
        AnalysisChoices(window.document()), &window);
    QObject::connect(dialog, &QDialog::accepted, &window, [&window, dialog, command, values = unset]() mutable {
        values.insert(dialog->request().values);
        window.banner().dismiss();
        window.session().revise({command, Tr::tr("adjust settings"), [values](const QVariantMap&) { return values; }});
    });
    dialog->open();
}

void addPathCommands(Actions& actions, QMenu* menu)
{
    using enum Actions::Needs;
    MainWindow& window = actions.window();
    const QString command = "trajectories";
    actions.addTool(menu, "path", Tr::tr("&Click or draw a path"), Tr::tr("J"), Trajectories, Tool::Path);
    actions.add(menu, "addPath", Tr::tr("&Between genes or groups…"), {}, Trajectories, [&window, command] {
        auto* dialog = new PathDialog(AnalysisChoices(window.document()), &window);
        QObject::connect(dialog, &QDialog::accepted, &window, [&window, dialog, command] {
            window.banner().dismiss();
            window.session().revise(Revision::adding(command, Tr::tr("add a path"), "path", dialog->request()));
        });
        dialog->open();
    });
    actions.add(menu, "removePaths", Tr::tr("&Remove all paths"), {}, Trajectories, [&window, command] {
        window.session().revise(
            {command, Tr::tr("remove the paths"), [](const QVariantMap&) { return QVariantMap{{"path", {}}}; }});
    });
    actions.add(menu, "adjustPaths", Tr::tr("&Axes, conditions and coordination…"), {}, Trajectories,
                [&window, command] { askToRevise(window, command); });
}

} // namespace

void addAnalyseMenu(Actions& actions, QMenu* menu)
{
    QObject::connect(
        &actions.window().session(), &Session::undecided, &actions,
        [&window = actions.window()](const RunRequest& request, const QString& command, const Undecided& undecided) {
            askToDecide(window, request, command, undecided);
        });
    QObject::connect(
        &actions.document(), &Document::rerunRequested, &actions, [&window = actions.window()](const RunRecord& run) {
            if (const Analysis* analysis = findAnalysis(run.command)) {
                window.session().lastRequest(*analysis) = {.dataset = {}, .values = run.parameters, .seed = run.seed};
                askToRun(window, *analysis);
            }
        });
    for (const Analysis& analysis : analyses()) {
        if (QStringList{"cluster", "markers", "compare"}.contains(analysis.command))
            menu->addSeparator();
        actions.add(menu, analysis.command, Tr::tr("%1…").arg(menuTitle(analysis)), {}, needsOf(analysis),
                    [&actions, &analysis] { askToRun(actions.window(), analysis); });
        if (analysis.command == "trajectories")
            addPathCommands(actions, menu->addMenu(Tr::tr("&Paths")));
    }
}

} // namespace tissuary
