#include "widgets/workspace/ViewKinds.h"

#include "core/data/Tr.h"
#include "widgets/canvas/EmbeddingView.h"
#include "widgets/canvas/ScatterView.h"
#include "widgets/canvas/TissueView.h"
#include "widgets/charts/BarsView.h"
#include "widgets/charts/CompositionView.h"
#include "widgets/charts/CurveView.h"
#include "widgets/charts/DotPlotView.h"
#include "widgets/charts/GridView.h"
#include "widgets/charts/HeatMapView.h"
#include "widgets/charts/HistogramView.h"
#include "widgets/charts/IntervalView.h"
#include "widgets/charts/NetworkView.h"
#include "widgets/charts/PointsView.h"
#include "widgets/charts/ReplicatesView.h"
#include "widgets/charts/TrendView.h"
#include "widgets/charts/ViolinView.h"
#include "widgets/charts/VolcanoView.h"
#include "widgets/methods/a2sign/CubeView.h"
#include "widgets/methods/a2sign/SharesView.h"
#include "widgets/methods/a2sign/TensorView.h"
#include "widgets/methods/celligner/AlignmentView.h"
#include "widgets/methods/clones/GenomeView.h"
#include "widgets/methods/decipher/PathCurvesView.h"
#include "widgets/methods/decipher/PeakMapView.h"
#include "widgets/methods/diisco/EdgeMapView.h"
#include "widgets/methods/diisco/MultiplesView.h"
#include "widgets/methods/diisco/PlayerView.h"
#include "widgets/methods/diisco/TimeChart.h"
#include "widgets/methods/dragonnfruit/AttributionView.h"
#include "widgets/methods/dragonnfruit/LocusView.h"
#include "widgets/methods/starfysh/ArchetypeView.h"
#include "widgets/methods/starfysh/StatesView.h"
#include "widgets/tables/RegionTableView.h"
#include "widgets/tables/ResultTableView.h"

namespace tissuary {
namespace {

template <typename T>
View* make(Document& document)
{
    return new T(document);
}

} // namespace

const std::vector<ViewKind>& viewKinds()
{
    static const std::vector<ViewKind> kinds{
        {"tissue", Tr::tr("Tissue"), make<TissueView>, true, true, "tissue.md"},
        {"embedding", Tr::tr("Map"), make<EmbeddingView>, true, true},
        {"composition", Tr::tr("Composition"), make<CompositionView>, true, false, "deconvolution.md#reading-a-result"},
        {"states", Tr::tr("Cell states"), make<StatesView>, false, false, "deconvolution.md#reading-a-result"},
        {"archetypes", Tr::tr("Archetypes"), make<ArchetypeView>, false, false, "deconvolution.md#reading-a-result"},
        {"regions", Tr::tr("Regions and hubs"), make<RegionTableView>, true, false, "tissue.md"},
        {"dots", Tr::tr("Dot plot"), make<DotPlotView>, true, false, "window.md#views",
         Tr::tr("A dot's size is the share of the group in which the gene is detected, and its colour the mean.")},
        {"violins", Tr::tr("Violins"), make<ViolinView>, true, false, "window.md#views",
         Tr::tr(
             "White dots are medians, and bars reach from the lower to the upper quartile. Any black dots are the means of patients. Any brackets give the adjusted P of a comparison with patients as replicates.")},
        {"heat", Tr::tr("Heat map"), make<HeatMapView>, true, false, "window.md#views",
         Tr::tr("Each gene is scaled to z-scores. In a large group, a column is the mean of several cells or spots.")},
        {"scatter", Tr::tr("Scatter plot"), make<ScatterView>, true, true, "window.md#views"},
        {"histogram", Tr::tr("Histogram"), make<HistogramView>, true, false, "window.md#views"},
        {"table", Tr::tr("Table of a result"), make<ResultTableView>, false},
        {"volcano",
         Tr::tr("Volcano"),
         make<VolcanoView>,
         false,
         false,
         {},
         Tr::tr(
             "Each point is a gene. Beyond the dashed line, at 0.05, genes are coloured by the direction of their change. For a test, P is two-sided, and adjusted by Benjamini and Hochberg's method.")},
        {"trends",
         Tr::tr("Trends"),
         make<TrendView>,
         true,
         false,
         {},
         Tr::tr("Lines are smoothed means, with bands of two standard errors.")},
        {"paths",
         Tr::tr("Along the paths"),
         make<PathCurvesView>,
         false,
         false,
         {},
         Tr::tr("Lines are smoothed means, with 95% bands.")},
        {"peaks", Tr::tr("Genes by peak"), make<PeakMapView>, false},
        {"intervals",
         Tr::tr("Estimates with intervals"),
         make<IntervalView>,
         false,
         false,
         {},
         Tr::tr("Dots are estimates, and lines are 95% intervals.")},
        {"player",
         Tr::tr("Network over time"),
         make<PlayerView>,
         false,
         false,
         {},
         Tr::tr(
             "A node's area is the type's share, and an arrow's width the strength of an association. Any faint arrows are not supported.")},
        {"course",
         Tr::tr("Curves over time"),
         make<CourseView>,
         false,
         false,
         {},
         Tr::tr(
             "Lines are Gaussian-process means, with 95% posterior bands. Points are samples, sized by their cells.")},
        {"multiples",
         Tr::tr("Each type over time"),
         make<MultiplesView>,
         false,
         false,
         {},
         Tr::tr(
             "Thick lines are Gaussian-process means, with 95% bands. Points are samples, and thin lines join those of a patient. P is by permuting patients.")},
        {"strength",
         Tr::tr("Strength of edges"),
         make<StrengthView>,
         false,
         false,
         {},
         Tr::tr("Lines are posterior means of the strength of association, with 95% bands.")},
        {"edges",
         Tr::tr("Edges or prior as a heat map"),
         make<EdgeMapView>,
         false,
         false,
         {},
         Tr::tr("Columns are sources, and rows are targets.")},
        {"tensor",
         Tr::tr("Tensor heat map"),
         make<TensorView>,
         false,
         false,
         {},
         Tr::tr("Hatched slots have fewer than three cells.")},
        {"cube", Tr::tr("Tensor in 3D"), make<CubeView>, false},
        {"alignment",
         Tr::tr("Before and after alignment"),
         make<AlignmentView>,
         true,
         true,
         {},
         Tr::tr(
             "The map is a UMAP. Rings mark the models, or the labelled samples if the models are over twice as many.")},
        {"locus",
         Tr::tr("Locus"),
         make<LocusView>,
         false,
         false,
         {},
         Tr::tr(
             "Insertions are summed over a cell's nearest neighbours. A letter's height is its base's contribution to the predicted log accessibility.")},
        {"attributions",
         Tr::tr("Cells and bases"),
         make<AttributionView>,
         false,
         false,
         {},
         Tr::tr("Each row is the mean of a run of cells. Attributions describe the model, not binding.")},
        {"genome",
         Tr::tr("Copy number"),
         make<GenomeView>,
         false,
         false,
         {},
         Tr::tr(
             "Rows are cells, or means of like cells, and columns follow the chromosomes. Colour is the log₂ ratio to normal cells, averaged over 100 genes.")},
        {"grid", Tr::tr("Heat map of a table"), make<GridView>, false},
        {"bars", Tr::tr("Bars of a table"), make<BarsView>, false, false, "comparison.md"},
        {"replicates", Tr::tr("Each replicate"), make<ReplicatesView>, false, false, "comparison.md",
         Tr::tr("Each point is a patient or sample, and lines join those of one. Brackets give the adjusted P.")},
        {"points", Tr::tr("Points of a table"), make<PointsView>, false},
        {"shares", Tr::tr("Shares of each sample"), make<SharesView>, false},
        {"network",
         Tr::tr("Network"),
         make<NetworkView>,
         false,
         false,
         {},
         Tr::tr(
             "Solid edges have an adjusted P below 0.05, and their width is their weight. Dashed edges are not significant.")},
        {"curve", Tr::tr("Loss or other curves"), make<CurveView>, false},
    };
    return kinds;
}

const ViewKind& viewKindNamed(const QString& id)
{
    const auto found = std::ranges::find(viewKinds(), id, &ViewKind::id);
    return found != viewKinds().end() ? *found : viewKinds().front();
}

} // namespace tissuary
