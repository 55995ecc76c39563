#include "app/menus/Actions.h"
#include "core/data/Tr.h"
#include "core/methods/Analyses.h"
#include "widgets/panels/AnalysisDialog.h"
#include "widgets/panels/Banner.h"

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

} // namespace

void addAnalyseMenu(Actions& actions, QMenu* menu)
{
    QObject::connect(
        &actions.document(), &Document::rerunRequested, &actions, [&window = actions.window()](const RunRecord& run) {
            if (const Analysis* analysis = findAnalysis(run.command)) {
                window.session().lastRequest(*analysis) = {.dataset = {}, .values = run.parameters, .seed = run.seed};
                askToRun(window, *analysis);
            }
        });
    for (const Analysis& analysis : analyses()) {
        actions.add(menu, analysis.command, Tr::tr("%1…").arg(menuTitle(analysis)), {},
                    analysis.states == Analysis::States::Required ? Actions::Needs::States : Actions::Needs::Values,
                    [&actions, &analysis] { askToRun(actions.window(), analysis); });
    }
}

} // namespace tissuary
