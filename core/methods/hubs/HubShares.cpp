#include "core/methods/hubs/HubAnalyses.h"

#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/methods/hubs/Tissue.h"
#include "core/methods/replicates/Proportions.h"
#include "core/numerics/Statistics.h"

namespace tissuary {
namespace {

using namespace hubs;

Column renamed(Column column, const QString& name)
{
    column.name = name;
    return column;
}

Result runHubShares(const AnalysisInput& input, Progress& progress)
{
    progress.beginStage(Tr::tr("Comparing samples"), 1);
    const States states(*input.states);
    const Composition ofHubs = Composition::of(states.hubs);
    const Composition both{
        .types = ofHubs.types + states.names, .add = [&](int spot, Eigen::Ref<Eigen::ArrayXd> sums) -> bool {
            ofHubs.add(spot, sums);
            sums.tail(states.shares.cols()) += states.shares.row(spot).transpose().array().cast<double>();
            return states.known[spot];
        }};
    Result result;
    result.warnings = states.warnings;
    const Proportions found(input, both, result.warnings);
    const auto kindOf = [&ofHubs](int part) { return part < ofHubs.types.size() ? QString("hub") : QString("state"); };
    const int pools = found.shares.rowCount() / found.tests.rowCount();
    Table tests{{renamed(found.tests.column("type"), "name"), columnOf("kind", found.order, kindOf)}};
    for (const char* name : {"share_a", "share_b", "difference", "t", "p", "p_adjusted", "log2_ratio"})
        tests.columns.push_back(found.tests.column(QLatin1StringView(name)));
    const Table& shares = found.shares;
    result.title = Tr::tr("Hubs: %1").arg(found.title);
    result.pieces.push_back({.name = result.layout.table = "hubs", .title = found.method, .table = tests});
    result.pieces.push_back(
        {.name = "shares",
         .title = Tr::tr("Shares in each sample"),
         .table = {{shares.column("sample"), shares.column("group"), renamed(shares.column("cells"), "spots"),
                    renamed(shares.column("type"), "name"),
                    columnOf("kind", indices(shares.rowCount()), [&](int row) { return kindOf(row / pools); }),
                    shares.column("share"), shares.column("in_a")}}});
    progress.advance(1);
    return result;
}

} // namespace

Analysis hubSharesAnalysis()
{
    std::vector<Parameter> parameters = armParameters();
    parameters.insert(parameters.begin(), statesParameter(true));
    return {.command = "hub-shares",
            .title = Tr::tr("Compare hubs between samples"),
            .method = "propeller",
            .verb = Tr::tr("Compare"),
            .summary = Tr::tr("Tests which hubs and cell states are more common in one group of samples."),
            .parameters = parameters,
            .outputs = {"hubs", "shares"},
            .presentation = {.page = "comparison.md#proportions",
                             .citation = proportionsCitation(),
                             .titleNamesTest = true,
                             .groupedBy = {"by"},
                             .tabs = {proportionsTab("hubShares", "hubs")}},
            .run = runHubShares};
}

} // namespace tissuary
