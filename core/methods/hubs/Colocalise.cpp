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

#include "core/methods/hubs/Contacts.h"
#include <algorithm>

namespace tissuary {
namespace {

using namespace hubs;

constexpr int mostColocalisedLabels = 50;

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
    if (labels.categories.size() > mostColocalisedLabels) {
        throw InputError(input.dataset->name, Tr::tr("The column \"%1\" has over %2 labels. Choose one with fewer.")
                                                  .arg(labels.name, QString::number(mostColocalisedLabels)));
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

Result ofCellTypes(const AnalysisInput& input, Progress& progress)
{
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    progress.beginStage(Tr::tr("Finding the cells that touch"), 0.4);
    const Contacts contacts(input, workers, progress);
    const QStringList& names = contacts.types().categories;
    const auto count = static_cast<int>(names.size());
    progress.beginStage(Tr::tr("Testing which types are neighbours"), 1);
    std::vector<std::vector<Touching>> found(names.size() * count);
    workers.forEach(count * count, progress.checkpoint(), [&](int pair) {
        const std::vector<int>& first = contacts.members()[pair / count];
        const std::vector<int>& second = contacts.members()[pair % count];
        if (pair / count < pair % count)
            found[pair] = first.size() < second.size() ? contacts.test(first, second) : contacts.test(second, first);
    });
    struct Pair : Touching {
        int types;
    };
    std::vector<Pair> rows;
    for (int pair = 0; pair < count * count; ++pair)
        std::ranges::transform(found[pair], std::back_inserter(rows),
                               [pair](const Touching& one) { return Pair{one, pair}; });
    std::ranges::stable_sort(rows, {}, [](const Pair& row) { return std::pair(row.network, row.p); });
    Table tests;
    addP(tests, rows);
    StateNetwork network;
    int called = 0;
    for (const Pair& row : rows) {
        const double adjusted = tests.column("p_adjusted").numbers[network.edges.size()];
        network.edges.push_back({names[row.types / count], names[row.types % count], contacts.networks()[row.network],
                                 row.log2Fold(), adjusted});
        called += row.network == 0 && adjusted <= 0.05 ? 1 : 0;
    }
    Table table = network.table();
    table.columns.insert(table.columns.end() - 1, tests.column("p"));
    contacts.addCounts(table, {rows.begin(), rows.end()});

    Result result;
    result.title = Tr::tr("Neighbouring cell types");
    result.pieces.push_back({.name = "edges", .title = Tr::tr("Types that touch, by log₂ fold"), .table = table});
    result.pieces.push_back({.name = "by_distance",
                             .title = Tr::tr("Fold enrichment at each distance, which is no test"),
                             .table = typesByDistance(*input.dataset, contacts.types(), workers)});
    result.layout.network = result.layout.table = "edges";
    result.warnings = contacts.warnings();
    result.finding =
        called == 0 ? Tr::tr("No two types touch more often than their surroundings explain.")
                    : Tr::tr("Pairs of types that touch more often than their surroundings explain: %1.").arg(called);
    return result;
}

Result runColocalise(const AnalysisInput& input, Progress& progress)
{
    if (isOfCellTypes(input))
        return ofCellTypes(input, progress);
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
        .summary = Tr::tr(
            "Tests which cell states, or which types of single cells, lie together, in each hub and in the whole tissue."),
        .parameters =
            {statesParameter(false),
             {.name = "labels",
              .label = Tr::tr("Labels"),
              .help = Tr::tr(
                  "The types of single cells. With cell states, labels to test against those too, such as clones or regions."),
              .type = Parameter::Type::Column,
              .unsetLabel = Tr::tr("States only"),
              .usual = Parameter::Usual::Types},
             nichesParameter(),
             reachParameter()},
        .outputs = {"edges"},
        .presentation =
            {.page = "hubs.md",
             .citation = Tr::tr(
                 "Among spots, correlations are tested one-sidedly with the effective number of spots (Clifford, Richardson and Hémon 1989). Among single cells, contacts are tested against shuffles within patches of about 100 cells. P is adjusted by Benjamini and Hochberg's method."),
             .tabs = {networksTab()},
             .columns = {{"contacts", Tr::tr("Contacts")}, {"expected", Tr::tr("Expected")}}},
        .kinds = {DataKind::Spots, DataKind::CellsInTissue},
        .run = runColocalise,
        .memory = Footprint{.perObservation = 1000},
        .needsGenes = false};
}

} // namespace tissuary
