#include "app/menus/Actions.h"
#include "core/data/Assay.h"
#include "core/data/Tr.h"
#include "core/methods/Analyses.h"
#include "widgets/panels/AnalysisDialog.h"
#include "widgets/panels/Banner.h"
#include "widgets/panels/PathDialog.h"
#include "widgets/panels/Questions.h"
#include "widgets/views/Workspaces.h"
#include <cmath>

namespace tissuary {
namespace {

AnalysisDialog* askToRun(MainWindow& window, const Analysis& analysis)
{
    AnalysisChoices choices(window.document());
    if (std::ranges::count(analysis.parameters, Parameter::Type::Data, &Parameter::type) > 0)
        choices.others = otherDatasets(window.document());
    auto* dialog = new AnalysisDialog(analysis, window.session().lastRequest(analysis), std::move(choices), &window);
    QObject::connect(dialog, &QDialog::accepted, &window, [&window, dialog, &analysis] {
        const RunRequest request = dialog->request();
        window.session().lastRequest(analysis) = {.dataset = {}, .values = request.values, .seed = request.seed};
        window.banner().dismiss();
        window.session().run(analysis, request);
    });
    dialog->open();
    return dialog;
}

/// The form of `run`, open at the setting in which it differs from the result that there is.
void askToRerun(MainWindow& window, const RunRecord& run)
{
    const Analysis* analysis = findAnalysis(run.command);
    if (analysis == nullptr)
        return;
    window.session().lastRequest(*analysis) = {.dataset = {}, .values = run.parameters, .seed = run.seed};
    AnalysisDialog* dialog = askToRun(window, *analysis);
    const ResultEntry* earlier = window.document().current()->resultOf(run.command);
    for (const Parameter& parameter : analysis->parameters) {
        if (earlier != nullptr && earlier->fitted->run.parameters[parameter.name] != run.parameters[parameter.name])
            dialog->revealField(parameter.name);
    }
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

/// The form of the current result's revisable settings. Those that it makes `stale` are not shown, and are unset.
void askToRevise(MainWindow& window, const QString& command, const QStringList& stale = {})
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
    std::erase_if(part.parameters, [&stale](const Parameter& parameter) { return stale.contains(parameter.name); });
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

/// A command that needs the latest result of that analysis to have that piece.
void addFor(Actions& actions, QMenu* menu, const QString& id, const QString& text, const QString& command,
            const QString& piece, const std::function<void()>& trigger)
{
    QAction* action = actions.add(menu, id, text, {}, Actions::Needs::Result, trigger);
    actions.follow([&actions, action, command, piece] {
        const DataEntry* entry = actions.document().current();
        const ResultEntry* result = entry != nullptr ? entry->resultOf(command) : nullptr;
        action->setEnabled(result != nullptr && result->fitted->find(piece) != nullptr);
    });
}

void askAboutSelection(MainWindow& window)
{
    if (window.document().current()->selection.isEmpty()) {
        window.banner().report(Tr::tr("Select some samples first, on the map or in the table of calls."));
        return;
    }
    const AnalysisChoices choices(window.document());
    const Column& selection = choices.dataset->annotations.column(choices.groupings.front());
    QVariantMap values{{"by", selection.name}, {"a", selection.categories.front()}, {"ids", {}}, {"b", {}}, {"as", {}},
                       {"explain", {}}};
    window.session().revise(
        {"align", Tr::tr("ask about the selection"), [values](const QVariantMap&) { return values; }});
    window.workspaces().open("asked");
}

void resumeTraining(MainWindow& window)
{
    const Analysis& analysis = *findAnalysis("regulation");
    const ResultPtr earlier = window.document().current()->resultOf(analysis.command)->fitted;
    RunRequest request{.dataset = AnalysisChoices(window.document()).dataset,
                       .seed = earlier->run.seed,
                       .results = {{earlier->title, earlier}}};
    for (const Parameter& parameter : analysis.parameters)
        request.values[parameter.name] = earlier->run.parameters.value(parameter.name);
    request.values.insert({{"resume", earlier->title}, {"stop-after", {}}});
    if (const Piece* map = earlier->find("umap"); map != nullptr && earlier->run.parameters.contains("scope")) {
        request.scope = earlier->run.parameters["scope"].toString();
        request.observations.emplace();
        for (int cell = 0; cell < map->table.rowCount(); ++cell) {
            if (!std::isnan(map->table.columns.front().numbers[cell]))
                request.observations->push_back(cell);
        }
    }
    window.banner().dismiss();
    window.session().run(analysis, request);
}

void addQuestions(Actions& actions, QMenu* menu)
{
    MainWindow& window = actions.window();
    addFor(actions, menu, "askSelection", Tr::tr("The &selection as tumours"), "align", "counterfactual",
           [&window] { askAboutSelection(window); });
    addFor(actions, menu, "askAlignment", Tr::tr("&Groups of the alignment…"), "align", "counterfactual",
           [&window] { askToRevise(window, "align"); });
    menu->addSeparator();
    addFor(actions, menu, "askLocus", Tr::tr("A &locus, variant or deletion…"), "regulation", "locus",
           [&window] { askToRevise(window, "regulation"); });
    addFor(actions, menu, "resumeTraining", Tr::tr("&Resume training"), "regulation", "locus",
           [&window] { resumeTraining(window); });
}

} // namespace

void addAnalyseMenu(Actions& actions, QMenu* menu)
{
    QObject::connect(
        &actions.window().session(), &Session::undecided, &actions,
        [&window = actions.window()](const RunRequest& request, const QString& command, const Undecided& undecided) {
            askToDecide(window, request, command, undecided);
        });
    QObject::connect(&actions.document(), &Document::rerunRequested, &actions,
                     [&window = actions.window()](const RunRecord& run) { askToRerun(window, run); });
    QObject::connect(&actions.document(), &Document::adjustmentRequested, &actions,
                     [&window = actions.window()](const QString& command, const QStringList& stale) {
                         askToRevise(window, command, stale);
                     });
    for (const Analysis& analysis : analyses()) {
        if (QStringList{"cluster", "markers", "align", "compare"}.contains(analysis.command))
            menu->addSeparator();
        QAction* action =
            actions.add(menu, analysis.command, Tr::tr("%1…").arg(menuTitle(analysis)), {}, needsOf(analysis),
                        [&actions, &analysis] { askToRun(actions.window(), analysis); });
        actions.follow([&actions, action, ofGenes = !analysis.takesFragments] {
            if (const DataEntry* entry = actions.document().current();
                ofGenes && entry != nullptr && holdsFragments(*entry->dataset))
                action->setEnabled(false);
        });
        if (analysis.command == "trajectories")
            addPathCommands(actions, menu->addMenu(Tr::tr("&Paths")));
        if (analysis.command == "regulation")
            addQuestions(actions, menu->addMenu(Tr::tr("&Ask the model")));
    }
}

} // namespace tissuary
