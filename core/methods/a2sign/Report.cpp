#include "core/methods/a2sign/Report.h"

#include "core/data/Columns.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/data/pieces/SlotTensor.h"
#include "core/methods/a2sign/Criteria.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Solvers.h"
#include "core/numerics/Statistics.h"

namespace tissuary::a2sign {
namespace {

Table slotTable(const Tensor& tensor, const std::vector<int>& features, const QStringList& genes)
{
    const std::vector<int> places = indices(static_cast<int>(tensor.cells.size()));
    const auto width = static_cast<int>(tensor.subjects.size());
    RowMatrix values = RowMatrix::Constant(std::ssize(places), genes.size(), NAN);
    for (const int slot : places) {
        if (tensor.has(slot / width, slot % width))
            values.row(slot) = tensor.perMillion(slot / width, slot % width)(features);
    }
    const Column cells = columnOf({}, places, [&](int slot) { return tensor.cells(slot / width, slot % width); });
    return SlotTensor{tensor.groups, tensor.subjects, cells.numbers, tableOf(values, genes).columns}.table();
}

} // namespace

void addRecursion(Result& result, const Consensus& consensus, const Tensor& tensor, const Features& features)
{
    constexpr int shownGenes = 3;
    struct Loading {
        int round;
        QString mode;
        QString name;
        QString component;
        double value;
    };
    const std::vector<Component>& components = consensus.typical.components;
    const auto nameOf = [](const Component& component) { return QString::number(component.column + 1); };
    std::vector<Loading> loadings;
    for (const Component& component : components) {
        const Round& round = consensus.typical.rounds[component.round];
        const auto add = [&](const QString& mode, const QString& name, float value) {
            loadings.push_back({component.round + 1, mode, name, nameOf(component), value});
        };
        for (int row = 0; row < std::ssize(round.clusters); ++row)
            add("clusters", tensor.groups[round.clusters[row]], round.factors.groups(row, component.column));
        for (int subject = 0; subject < tensor.subjects.size(); ++subject)
            add("subjects", tensor.subjects[subject], round.factors.subjects(subject, component.column));
        std::vector<int> genes;
        for (const Component& other : components) {
            for (const int gene : other.round == component.round
                                      ? largest(round.factors.genes.col(other.column), shownGenes)
                                      : std::vector<int>()) {
                if (std::ranges::count(genes, gene) == 0)
                    add("genes", features.nameOf(consensus.features[genes.emplace_back(gene)]),
                        round.factors.genes(gene, component.column));
            }
        }
    }
    std::vector<bool> kept;
    std::ranges::transform(components, std::back_inserter(kept), &Component::kept);
    result.pieces.push_back(
        {.name = "components",
         .title = Tr::tr("Components"),
         .table = {{columnOf("component", components, nameOf),
                    columnOf("round", components, [](const Component& each) { return each.round + 1; }),
                    columnOf("cluster_index", components, &Component::clusterIndex),
                    columnOf("subject_index", components, &Component::subjectIndex),
                    columnOf("robustness", components, &Component::robustness), Column::ofFlags("kept", kept),
                    columnOf("members", components, [&tensor](const Component& each) {
                        return columnOf({}, each.members, [&tensor](int cluster) { return tensor.groups[cluster]; })
                            .texts.join(u';');
                    })}}});
    result.pieces.push_back(
        {.name = "factors",
         .title = Tr::tr("Factors"),
         .table = {{columnOf("name", loadings, &Loading::name), columnOf("component", loadings, &Loading::component),
                    columnOf("loading", loadings, &Loading::value), columnOf("mode", loadings, &Loading::mode),
                    columnOf("round", loadings, &Loading::round)}}});
    const std::vector<int> pairs = indices(static_cast<int>(consensus.together.size()));
    const auto count = tensor.groups.size();
    result.pieces.push_back(
        {.name = "together",
         .title = Tr::tr("How often clusters were joined"),
         .table = {{columnOf("cluster", pairs, [&](int pair) { return tensor.groups[pair / count]; }),
                    columnOf("with", pairs, [&](int pair) { return tensor.groups[pair % count]; }),
                    columnOf("share", pairs, [&consensus](int pair) { return consensus.together(pair); })}}});
}

void addSignature(Result& result, const Tensor& tensor, const AnalysisInput& input)
{
    const auto count = static_cast<int>(tensor.groups.size());
    const int wanted = input.values["markers"].toInt();
    const Slots filled = slotsOf(tensor);
    const std::vector<Selection> selections = selectMarkers(filled, count, wanted);
    std::vector<Marker> markers;
    QStringList thin;
    for (int group = 0; group < count; ++group) {
        markers.insert(markers.end(), selections[group].markers.begin(), selections[group].markers.end());
        if (std::ssize(selections[group].markers) < wanted)
            thin << Tr::tr("%1 (%2)").arg(tensor.groups[group]).arg(selections[group].markers.size());
    }
    if (markers.empty())
        throw InputError(
            input.dataset->source(),
            Tr::tr("No gene is highest in the same group across the subjects. Choose clusters that differ more."));
    if (!thin.isEmpty())
        result.warnings << Tr::tr("These groups have fewer than %1 markers, and one with none cannot be unmixed: %2.")
                               .arg(wanted)
                               .arg(someOf(thin));
    const auto nameOf = [&input](const Marker& marker) { return input.dataset->features.nameOf(marker.feature); };
    const Column genes = columnOf("gene", markers, nameOf);
    std::vector<int> features;
    std::ranges::transform(markers, std::back_inserter(features), &Marker::feature);
    const Eigen::MatrixXd medians =
        mediansOf(filled.values(Eigen::indexing::all, features), membersOf(filled.groups, count));
    const Eigen::MatrixXd weighted = medians.array().rowwise() / medians.colwise().maxCoeff().array().max(1e-30);
    const Eigen::VectorXd squares = symmetricEigen(weighted * weighted.transpose()).values;
    setPiece(result,
             {.name = "signature",
              .title = Tr::tr("Signature, with a condition number of %L1")
                           .arg(std::sqrt(squares.maxCoeff() / std::max(0.0, squares.minCoeff())), 0, 'g', 2),
              .table = labelled("gene", genes.texts, tableOf(medians.transpose().cast<float>(), tensor.groups))});
    setPiece(
        result,
        {.name = "marker_genes",
         .title = Tr::tr("Signature markers"),
         .table = {{columnOf("group", markers, [&tensor](const Marker& marker) { return tensor.groups[marker.group]; }),
                    genes,
                    columnOf("median", markers,
                             [&](const Marker& marker) { return medians(marker.group, &marker - markers.data()); }),
                    columnOf("gene_hhi", markers, &Marker::index), columnOf("n_on_top", markers, &Marker::onTop)}}});
    const bool sized = input.dataset->hasCounts() && tensor.fewestCells > 1;
    const std::vector<int> groups = indices(count);
    setPiece(result,
             {.name = "sets",
              .title = Tr::tr("Each group's size and markers"),
              .table = {{Column::ofTexts("group", tensor.groups),
                         columnOf("cells", groups, [&tensor](int group) { return tensor.cells.row(group).sum(); }),
                         columnOf("counts_per_cell", groups,
                                  [&](int group) {
                                      return sized ? tensor.sums
                                                             .middleRows(group * tensor.subjects.size(),
                                                                         tensor.subjects.size())
                                                             .cast<double>()
                                                             .sum() /
                                                         tensor.cells.row(group).sum()
                                                   : NAN;
                                  }),
                         columnOf("gene_count", selections,
                                  [](const Selection& each) { return static_cast<double>(each.markers.size()); }),
                         columnOf("hhi_limit", selections, &Selection::indexLimit),
                         columnOf("least_on_top", selections, &Selection::leastOnTop),
                         columnOf("genes", selections, [&nameOf](const Selection& each) {
                             return columnOf({}, each.markers, nameOf).texts.join(u';');
                         })}}});
    setPiece(result, {.name = result.layout.tensor = "tensor",
                      .title = Tr::tr("Markers in each group and subject"),
                      .table = slotTable(tensor, features, genes.texts)});
}

} // namespace tissuary::a2sign
