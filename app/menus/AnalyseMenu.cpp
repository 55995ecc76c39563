#include "app/menus/Actions.h"
#include "core/data/Tr.h"
#include "core/methods/Analyses.h"
#include "core/methods/Questions.h"
#include "core/methods/Rerun.h"
#include "widgets/canvas/TissueView.h"
#include "widgets/document/RegionEdits.h"
#include "widgets/document/guidance/Guidance.h"
#include "widgets/forms/AnalysisDialog.h"
#include "widgets/forms/PathDialog.h"
#include "widgets/forms/Questions.h"
#include "widgets/forms/ScanPreview.h"
#include "widgets/panels/Banner.h"
#include "widgets/panels/RegionActions.h"
#include "widgets/workspace/Workspaces.h"
#include <cmath>

namespace tissuary {
namespace {

AnalysisDialog* askToRun(MainWindow& window, const Analysis& analysis)
{

    auto* dialog = new AnalysisDialog(analysis, window.session().lastRequest(analysis), window.document(), &window);
    QObject::connect(dialog, &QDialog::accepted, &window, [&window, dialog, &analysis] {
        const RunRequest request = dialog->request();
        window.session().lastRequest(analysis) = {.dataset = {}, .values = request.values, .seed = request.seed};
        window.banner().dismiss();
        window.session().run(analysis, request);
    });
    if (std::ranges::count(analysis.presentation.firstFor, DataKind::Slide) > 0) {
        const TissueView* view = window.activeTissue();
        dialog->addWide(new ScanPreview(
            analysis, [dialog] { return dialog->request(); }, window.activeSection(),
            view != nullptr && !view->isFitted() ? std::optional(view->viewport().centre) : std::nullopt,
            window.document().jobs()));
    }
    dialog->open();
    return dialog;
}

/// A form that shows what it would find needs the pixel size first.
void askForSettings(MainWindow& window, const Analysis& analysis)
{
    const int section = window.activeSection();
    if (std::ranges::count(analysis.presentation.firstFor, DataKind::Slide) > 0 &&
        !window.document().current()->dataset->sections[section].umPerFullResPx)
        askPixelSize(window.document(), section, &window, [&window, &analysis] { askToRun(window, analysis); });
    else
        askToRun(window, analysis);
}

/// With `values`, and otherwise as its form would start. One that has a preview shows the form.
void runOn(MainWindow& window, const Analysis& analysis, const QVariantMap& values)
{
    if (std::ranges::count(analysis.presentation.firstFor, DataKind::Slide) > 0) {
        window.session().lastRequest(analysis).values.insert(values);
        askForSettings(window, analysis);
        return;
    }
    RunRequest request = AnalysisDialog(analysis, {}, window.document(), nullptr).request();
    for (const char* name : {"from", "region", "regions"})
        request.values.remove(QLatin1StringView(name));
    request.values.insert(values);
    window.session().run(analysis, request);
}

/// The form of `run`, open at the setting in which it differs from the result that there is.
void askToRerun(MainWindow& window, const RunRecord& run)
{
    const Analysis* analysis = findAnalysis(run.command);
    if (analysis == nullptr)
        return;
    window.session().lastRequest(*analysis) = {.dataset = {}, .values = valuesOf(run), .seed = run.seed};
    AnalysisDialog* dialog = askToRun(window, *analysis);
    const ResultEntry* earlier = window.document().current()->resultOf(run.command);
    for (const Parameter& parameter : analysis->parameters) {
        if (earlier != nullptr && earlier->fitted->run.parameters[parameter.name] != run.parameters[parameter.name])
            dialog->revealField(parameter.name);
    }
}

void askToDecide(MainWindow& window, const RunRequest& request, const QString& command, const Undecided& undecided)
{
    const Analysis& analysis = *findAnalysis(command);
    const Parameter& parameter = *analysis.parameter(undecided.parameter());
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
                  .presentation = {},
                  .run = {}};
    std::erase_if(part.parameters, [](const Parameter& parameter) { return !parameter.revisable; });
    QVariantMap unset;
    for (Parameter& parameter : part.parameters) {
        parameter.advanced = false;
        unset[parameter.name] = {};
    }
    std::erase_if(part.parameters, [&stale](const Parameter& parameter) { return stale.contains(parameter.name); });
    auto* dialog = new AnalysisDialog(
        part, {.dataset = {}, .values = valuesOf(window.document().current()->resultOf(command)->fitted->run)},
        window.document(), &window);
    QObject::connect(dialog, &QDialog::accepted, &window, [&window, dialog, command, values = unset]() mutable {
        values.insert(dialog->request().values);
        window.banner().dismiss();
        window.session().revise(Revision::setting(command, Tr::tr("adjust settings"), values));
    });
    dialog->open();
}

void take(MainWindow& window, const Analysis& analysis, const NextStep& step)
{
    const ResultEntry& result = *window.document().current()->resultOf(analysis.command);
    const AnalysisChoices choices(window.document());
    const QString text = QString(step.title).remove(QRegularExpression(R"(\(&.\)|[&…])"));
    QVariantMap values = step.values;
    window.banner().dismiss();
    if (step.does == NextStep::Does::Adjust) {
        askToRevise(window, analysis.command);
    } else if (step.does == NextStep::Does::Adopt) {
        addRegions(window.document(), choices.opened, result.shown->piece(step.piece));
    } else if (step.does == NextStep::Does::AddPath) {
        auto* dialog = new PathDialog(choices, &window);
        QObject::connect(dialog, &QDialog::accepted, &window, [&window, &analysis, &step, dialog] {
            window.session().revise(
                Revision::adding(analysis.command, Tr::tr("add a path"), step.parameters.front(), dialog->request()));
        });
        dialog->open();
    } else if (step.does == NextStep::Does::Resume) {
        RunRequest request = requestOf(analysis, result.fitted->run);
        values[step.parameters.front()] = result.id;
        request.values.insert(values);
        window.session().run(analysis, choices.filled(request));
    } else if (step.does == NextStep::Does::AskSelection && window.document().current()->selection.isEmpty()) {
        window.banner().report(Tr::tr("Select some samples first, on the map or in the table of calls."));
    } else {
        if (step.does == NextStep::Does::AskSelection) {
            const Column& selection = choices.dataset->annotations.column(choices.groupings.front());
            values.insert(
                {{step.parameters.front(), selection.name}, {step.parameters.back(), selection.categories.front()}});
        }
        window.session().revise(Revision::setting(analysis.command, text, values));
        if (!step.tab.isEmpty())
            window.workspaces().open(step.tab);
    }
}

void addNextSteps(Actions& actions, const Analysis& analysis, QMenu* menu)
{
    for (const NextStep& step : analysis.presentation.steps) {
        QAction* action =
            step.does == NextStep::Does::DrawPath
                ? actions.addTool(menu, step.id, step.title, Tr::tr("J"), Actions::Needs::Result, Tool::Path)
                : actions.add(menu, step.id, step.title, {}, Actions::Needs::Result,
                              [&] { take(actions.window(), analysis, step); });
        actions.follow([&, action] {
            const DataEntry* entry = actions.document().current();
            const ResultEntry* result = entry != nullptr ? entry->resultOf(analysis.command) : nullptr;
            // The one tool serves every map with paths.
            if (step.does == NextStep::Does::DrawPath && entry != nullptr)
                result = entry->latest([](const ResultEntry& each) { return !each.shown->layout.paths.isEmpty(); });
            action->setVisible(result != nullptr &&
                               (step.piece.isEmpty() || result->fitted->find(step.piece) != nullptr));
            action->setEnabled(action->isVisible());
            action->setData(action->isVisible() ? QString() : Tr::tr("needs its result"));
        });
    }
}

void addAnalysis(Actions& actions, const Analysis& analysis, QMenu* menu)
{
    QAction* action =
        actions.add(menu, analysis.command, Tr::tr("%1…").arg(menuTitle(analysis)), {}, Actions::Needs::Data,
                    [&actions, &analysis] { askForSettings(actions.window(), analysis); });
    actions.follow([&actions, action, &analysis] {
        const QString lack = lackFor(analysis, actions.document().current());
        action->setVisible(lack.isEmpty() || actions.document().current() == nullptr);
        action->setEnabled(lack.isEmpty());
        action->setData(lack);
    });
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
    QObject::connect(&actions.document(), &Document::runRequested, &actions,
                     [&window = actions.window()](const QString& command, const QVariantMap& values) {
                         runOn(window, *findAnalysis(command), values);
                     });
    QObject::connect(&actions.window().session(), &Session::pixelSizeNeeded, &actions,
                     [&window = actions.window()](int section, const std::function<void()>& again) {
                         askPixelSize(window.document(), section, &window, again);
                     });
    for (const Question& question : questions()) {
        QMenu* answers = menu->addMenu(question.title);
        for (const Analysis* analysis : question.analyses)
            addAnalysis(actions, *analysis, answers);
    }
    menu->addSeparator();
    QMenu* results = menu->addMenu(Tr::tr("Work on a &result"));
    for (const Analysis& analysis : analyses()) {
        if (!analysis.presentation.steps.empty())
            addNextSteps(actions, analysis, results->addMenu(analysis.presentation.stepsTitle));
    }
}

} // namespace tissuary
