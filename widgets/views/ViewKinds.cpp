#include "widgets/views/ViewKinds.h"

#include "core/data/Tr.h"
#include "widgets/canvas/AlignmentView.h"
#include "widgets/canvas/CubeView.h"
#include "widgets/canvas/EmbeddingView.h"
#include "widgets/canvas/ScatterView.h"
#include "widgets/canvas/TissueView.h"
#include "widgets/charts/AttributionView.h"
#include "widgets/charts/CompositionView.h"
#include "widgets/charts/CurveView.h"
#include "widgets/charts/DotPlotView.h"
#include "widgets/charts/EdgeMapView.h"
#include "widgets/charts/HeatMapView.h"
#include "widgets/charts/HistogramView.h"
#include "widgets/charts/IntervalView.h"
#include "widgets/charts/LocusView.h"
#include "widgets/charts/NetworkView.h"
#include "widgets/charts/PathCurvesView.h"
#include "widgets/charts/PeakMapView.h"
#include "widgets/charts/PieceChart.h"
#include "widgets/charts/PlayerView.h"
#include "widgets/charts/SharesView.h"
#include "widgets/charts/TensorView.h"
#include "widgets/charts/TimeChart.h"
#include "widgets/charts/TrendView.h"
#include "widgets/charts/ViolinView.h"
#include "widgets/charts/VolcanoView.h"
#include "widgets/views/ArchetypeView.h"
#include "widgets/views/RegionTableView.h"
#include "widgets/views/ResultTableView.h"
#include "widgets/views/StatesView.h"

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
        {"tissue", Tr::tr("Tissue"), make<TissueView>, true, true},
        {"embedding", Tr::tr("Map"), make<EmbeddingView>, true, true},
        {"composition", Tr::tr("Composition"), make<CompositionView>},
        {"states", Tr::tr("Cell states"), make<StatesView>, false},
        {"archetypes", Tr::tr("Archetypes"), make<ArchetypeView>, false},
        {"regions", Tr::tr("Regions and hubs"), make<RegionTableView>},
        {"dots", Tr::tr("Dot plot"), make<DotPlotView>},
        {"violins", Tr::tr("Violins"), make<ViolinView>},
        {"heat", Tr::tr("Heat map"), make<HeatMapView>},
        {"scatter", Tr::tr("Gene against gene"), make<ScatterView>, true, true},
        {"histogram", Tr::tr("Histogram"), make<HistogramView>},
        {"table", Tr::tr("Table of a result"), make<ResultTableView>, false},
        {"volcano", Tr::tr("Volcano"), make<VolcanoView>, false},
        {"trends", Tr::tr("Trends"), make<TrendView>},
        {"paths", Tr::tr("Along the paths"), make<PathCurvesView>, false},
        {"peaks", Tr::tr("Genes by peak"), make<PeakMapView>, false},
        {"intervals", Tr::tr("Estimates with intervals"), make<IntervalView>, false},
        {"player", Tr::tr("Network over time"), make<PlayerView>, false},
        {"course", Tr::tr("Curves over time"), make<CourseView>, false},
        {"strength", Tr::tr("Strength of edges"), make<StrengthView>, false},
        {"edges", Tr::tr("Edges or prior as a heat map"), make<EdgeMapView>, false},
        {"tensor", Tr::tr("Tensor heat map"), make<TensorView>, false},
        {"cube", Tr::tr("Tensor in 3D"), make<CubeView>, false},
        {"alignment", Tr::tr("Before and after alignment"), make<AlignmentView>, true, true},
        {"locus", Tr::tr("Locus"), make<LocusView>, false},
        {"attributions", Tr::tr("Cells and bases"), make<AttributionView>, false},
        {"grid", Tr::tr("Heat map of a table"), make<GridView>, false},
        {"points", Tr::tr("Points of a table"), make<PointsView>, false},
        {"shares", Tr::tr("Shares of each sample"), make<SharesView>, false},
        {"network", Tr::tr("Network"), make<NetworkView>, false},
        {"curve", Tr::tr("Loss or other curves"), make<CurveView>, false},
    };
    return kinds;
}

} // namespace tissuary
