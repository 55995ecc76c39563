#include "app/DemoFigure.h"

#include "core/data/Tr.h"
#include <QJsonArray>

namespace tissuary {

void addDemoFigure(Figures& figures, const std::vector<DemoStudy>& studies)
{
    figures.add();
    Figure& figure = figures.all.back();
    figure.name = Tr::tr("Demo");
    figure.columns = 3;
    figure.rowMm = 48;
    const auto add = [&](const QString& command, const QString& kind, const QString& colouring, const QString& title,
                         const QJsonObject& settings = {}) -> FigurePanel& {
        return figure.panels.emplace_back(
            FigurePanel{.dataset = std::ranges::find(studies, command, &DemoStudy::command)->dataset,
                        .view = {{"view", kind}, {"settings", settings}},
                        .colouring = colouring,
                        .title = title});
    };
    add("deconvolve", "tissue", "none", Tr::tr("Simulated tumour, H&E")).appearance.spotsVisible = false;
    add("deconvolve", "tissue", "hubs", Tr::tr("Hubs"));
    FigurePanel& closeUp = add("deconvolve", "tissue", "gene:MS4A1", Tr::tr("A lymphoid follicle"));
    const Dataset& tumour = *closeUp.dataset;
    std::vector<float> counts = tumour.matrix->featureValues(tumour.features.find("MS4A1").value_or(0));
    const Section& section = tumour.sections.front();
    // The lower ones would lie under the scale bar.
    std::fill(counts.begin() + (std::ssize(counts) / 3), counts.end(), 0);
    closeUp.appearance.trueSize = true;
    const QPointF centre = section.fullResPx[std::ranges::max_element(counts) - counts.begin()];
    closeUp.shownPx = {100, 100};
    closeUp.view["cameras"] =
        QJsonArray{QJsonObject{{"x", centre.x()}, {"y", centre.y()}, {"scale", 9 / section.pitchFullResPx}}};
    add("trajectories", "embedding", "label:condition", Tr::tr("Two lineages"),
        {{"map", "trajectories/latent"}, {"names", "none"}});
    add("interactions", "course", "none", Tr::tr("Responders to a therapy"));
    add("signatures", "violins", "gene:NKG7", {}, {{"by", "label:type"}});
}

} // namespace tissuary
