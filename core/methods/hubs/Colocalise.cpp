#include "core/data/Groups.h"
#include "core/data/InputError.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/data/pieces/StateNetwork.h"
#include "core/methods/common/Footprint.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/hubs/HubAnalyses.h"
#include "core/methods/hubs/Residuals.h"
#include "core/methods/hubs/Tissue.h"

#include <algorithm>

namespace tissuary {
namespace {

using namespace hubs;

constexpr int mostLabels = 50;

/// A state or a label.
struct Node {
    QString name;
    Eigen::ArrayXf field;
};

struct Edge : Overlap {
    int source = 0; ///< Always a state.
    int target = 0;
    int network = 0;
};

void addLabels(const AnalysisInput& input, const States& states, const Tissue& tissue, std::vector<Node>& nodes)
{
    const Column labels = groupsOf(columnNamed(*input.dataset, input.values["labels"].toString()));
    if (labels.categories.size() > mostLabels) {
        throw InputError(input.dataset->name, Tr::tr("The column \"%1\" has over %2 labels. Choose one with fewer.")
                                                  .arg(labels.name, QString::number(mostLabels)));
    }
    const auto codes = Eigen::ArrayXi::Map(labels.codes.data(), labels.size());
    for (int code = 0; code < labels.categories.size(); ++code) {
        const QString& label = labels.categories[code];
        nodes.push_back({.name = states.names.contains(label) ? QString("%1 (%2)").arg(label, labels.name) : label,
                         .field = tissue.smoothed(tissue.pooled((codes == code).cast<float>()))});
    }
}

/// The edge between two nodes in every network where it can be tested.
std::vector<Edge> edgesOf(const Tissue& tissue, const std::vector<Node>& nodes, int source, int target)
{
    const bool toLabel = target >= tissue.shares().cols();
    const auto [first, second] = toLabel ? std::pair<FourFields, FourFields>(nodes[source].field.replicate<1, 4>(),
                                                                             nodes[target].field.replicate<1, 4>())
                                         : tissue.readings(source, nodes[source].field, target, nodes[target].field);
    const Scales ofSource = tissue.scalesOf(first);
    const Scales ofTarget = tissue.scalesOf(second);
    std::vector<Edge> edges;
    for (int network = 0; network < tissue.networks().size(); ++network) {
        if (!tissue.holds(network, source) || (!toLabel && !tissue.holds(network, target)))
            continue;
        if (const std::optional<Overlap> found = tissue.overlap(network, ofSource, ofTarget))
            edges.push_back({*found, source, target, network});
    }
    return edges;
}

Result run(const AnalysisInput& input, Progress& progress)
{
    progress.beginStage(Tr::tr("Finding neighbouring spots"), 0.2);
    const States states(*input.states);
    const Tissue tissue(input, states, Eigen::ArrayXf::Ones(states.shares.rows()), progress);
    std::vector<Node> nodes;
    nodes.reserve(states.names.size());
    for (int state = 0; state < states.names.size(); ++state)
        nodes.push_back({.name = states.names[state], .field = tissue.shares().col(state)});
    if (input.values.contains("labels"))
        addLabels(input, states, tissue, nodes);

    progress.beginStage(Tr::tr("Testing which states lie together"), 1);
    const int count = static_cast<int>(nodes.size());
    std::vector<std::vector<Edge>> found(states.names.size() * count);
    // The share of a state that its markers do not bear out is made of the errors of the others.
    const auto isSound = [&states](int node) -> bool { return node >= states.names.size() || states.supported[node]; };
    Workers workers(input.threads);
    workers.forEach(static_cast<int>(found.size()), progress.checkpoint(), [&](int pair) {
        if (pair / count < pair % count && isSound(pair / count) && isSound(pair % count))
            found[pair] = edgesOf(tissue, nodes, pair / count, pair % count);
    });
    std::vector<Edge> edges;
    for (const std::vector<Edge>& some : found)
        edges.insert(edges.end(), some.begin(), some.end());
    std::ranges::stable_sort(edges, {}, [](const Edge& edge) { return std::pair(edge.network, edge.p); });

    Table tests;
    addP(tests, edges);
    StateNetwork network;
    for (const Edge& edge : edges)
        network.edges.push_back({nodes[edge.source].name, nodes[edge.target].name, tissue.networks()[edge.network],
                                 edge.correlation, tests.column("p_adjusted").numbers[network.edges.size()]});
    Table table = network.table();
    table.columns.insert(table.columns.end() - 1, tests.column("p"));
    table.columns.push_back(columnOf("scale", edges, &Edge::scale));
    tissue.addPatients(table, edges);
    Result result;
    result.title = Tr::tr("Co-localisation");
    result.pieces.push_back({.name = "edges", .title = Tr::tr("States that lie together"), .table = table});
    result.layout.network = result.layout.table = "edges";
    result.warnings = tissue.warnings();
    QStringList doubtful = states.names;
    doubtful.removeIf([&](const QString& name) { return isSound(static_cast<int>(states.names.indexOf(name))); });
    if (!doubtful.isEmpty())
        result.warnings
            << Tr::tr("States left out since their markers do not support their shares: %1.").arg(doubtful.join("; "));
    return result;
}

} // namespace

Analysis colocaliseAnalysis()
{
    return {
        .command = "colocalise",
        .title = Tr::tr("Find states that lie together"),
        .method = {},
        .verb = Tr::tr("Find"),
        .summary = Tr::tr("Tests which cell states lie together, in each hub and in the whole tissue."),
        .parameters = {statesParameter(true),
                       {.name = "labels",
                        .label = Tr::tr("Also with"),
                        .help = Tr::tr("Labels to test against the states too, such as tumour clones or regions."),
                        .type = Parameter::Type::Column,
                        .unsetLabel = Tr::tr("States only")},
                       reachParameter()},
        .outputs = {"edges"},
        .presentation =
            {.page = "hubs.md",
             .citation = Tr::tr(
                 "Correlations are tested one-sidedly with the effective number of spots (Clifford, Richardson and Hémon 1989), and P is adjusted by Benjamini and Hochberg's method."),
             .tabs = {networksTab()}},
        .kinds = {DataKind::Spots, DataKind::CellsInTissue},
        .run = run,
        .memory = Footprint{.perObservation = 1000}};
}

} // namespace tissuary
