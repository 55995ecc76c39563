#include "widgets/figure/FigureJob.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include <future>

namespace tissuary {

JobPtr startPanelsJob(Document& document, const QString& title, const Figure& figure,
                      const std::function<void(const std::vector<RenderedPanel>&, Progress&)>& work,
                      const std::function<void()>& use)
{
    const auto rendered = std::make_shared<std::promise<std::vector<RenderedPanel>>>();
    JobPtr job = document.jobs().start(
        title,
        [figure, work, panels = rendered->get_future().share()](Progress& progress) {
            figure.check();
            progress.beginStage(Tr::tr("Laying out the views"), 0.3);
            while (panels.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready)
                progress.throwIfCancelled();
            progress.beginStage(Tr::tr("Drawing the panels"), 0.8);
            work(panels.get(), progress);
            return true;
        },
        [use](bool /*done*/) { use(); });
    try {
        figure.check();
    } catch (const InputError&) {
        // The job reports it.
        return job;
    }
    renderPanels(
        document.state(), figure, &document, [job] { return !job->progress.isCancelled(); },
        [rendered](std::vector<RenderedPanel> panels) { rendered->set_value(std::move(panels)); });
    return job;
}

JobPtr startFigureJob(Document& document, const QString& title, const Figure& figure,
                      const std::function<void(const Page&, Progress&)>& work,
                      const std::function<void(const PagePtr&)>& use)
{
    const auto page = std::make_shared<Page>();
    return startPanelsJob(
        document, title, figure,
        [figure, work, page](const std::vector<RenderedPanel>& panels, Progress& progress) {
            *page = composePage(figure, panels, progress);
            progress.beginStage(Tr::tr("Finishing"), 1);
            work(*page, progress);
        },
        [use, page] { use(page); });
}

} // namespace tissuary
