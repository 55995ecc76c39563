#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/data/genes/TypeNames.h"
#include "core/data/tissue/SectionGeometry.h"
#include "core/expression/Values.h"
#include "core/io/GeneSetReader.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/common/Requirements.h"
#include "core/methods/margin/Edge.h"
#include "core/methods/margin/Margin.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/Workers.h"
#include "core/regions/RegionPieces.h"

namespace tissuary {
namespace {

using namespace margin;

// The columns of the amounts.
constexpr int ofB = 0;
constexpr int ofT = 1;
constexpr int ofSignature = 2;
constexpr int ofAll = 3;

/// What each observation holds, in counts or in cells.
struct Lymphocytes {

    RowMatrix amounts;
    RowMatrix ofGenes;    ///< The counts of each marker of B cells. It has no columns for labels.
    float leastShare = 0; ///< Of B cells in an aggregate.
    float leastAmount = 0;
};

std::vector<int> featuresOf(const Dataset& dataset, const QString& sets, const QString& name)
{
    const GeneSets lists = readGeneSets(sets);
    std::vector<int> features;
    for (const QString& gene : std::ranges::find(lists.sets, name, &GeneSet::name)->genes) {
        if (const std::optional<int> feature = dataset.features.find(gene))
            features.push_back(*feature);
    }
    return features;
}

Lymphocytes byGenes(const Dataset& dataset, QStringList& warnings)
{
    // A B cell has about a hundredth of its RNA in these markers.
    constexpr float leastShare = 5e-4F;
    requireCounts(dataset, Tr::tr("finding lymphoid aggregates"));
    const std::array lists{featuresOf(dataset, "human-tumour", "B cells"),
                           featuresOf(dataset, "human-tumour", "T cells"),
                           featuresOf(dataset, "gene-signatures", "Tertiary lymphoid structures")};
    if (std::min(lists[0].size(), lists[1].size()) < 3)
        warnings << Tr::tr(
            "It measures fewer than three markers of B cells or of T cells. Choose labels that name them (--label).");
    const int count = dataset.observationCount();
    Lymphocytes found{RowMatrix::Zero(count, 4), RowMatrix(count, lists[0].size()), leastShare, 8};
    for (int part = 0; part < ofAll; ++part) {
        for (int gene = 0; gene < std::ssize(lists[part]); ++gene) {
            const std::vector<float> values = dataset.matrix->featureValues(lists[part][gene]);
            found.amounts.col(part) += Eigen::VectorXf::Map(values.data(), count);
            if (part == ofB)
                found.ofGenes.col(gene) = Eigen::VectorXf::Map(values.data(), count);
        }
    }
    found.amounts.col(ofAll) = totalsOf(*dataset.matrix, indices(count));
    return found;
}

Lymphocytes byLabels(const Dataset& dataset, const QString& column)
{
    const Column types = groupsOf(columnNamed(dataset, column));
    if (std::ranges::none_of(types.categories, namesBCells) || std::ranges::none_of(types.categories, namesTCells))
        throw InputError(
            dataset.source(),
            Tr::tr("\"%1\" does not name both B cells and T cells. Choose other labels, or go by the genes.")
                .arg(column));
    RowMatrix ofType = RowMatrix::Zero(types.categories.size() + 1, 4);
    for (int code = 0; code < types.categories.size(); ++code)
        ofType.row(code + 1) << (namesBCells(types.categories[code]) ? 1 : 0),
            (namesTCells(types.categories[code]) ? 1 : 0), NAN, 1;
    return {ofType(Eigen::ArrayXi::Map(types.codes.data(), types.size()) + 1, Eigen::indexing::all),
            RowMatrix(types.size(), 0), 0.25F, 20};
}

/// The signed root of the Poisson deviance, which is about standard normal.
float excessOf(float seen, float expected)
{
    return seen <= expected ? 0
                            : std::sqrt(2 * ((seen * std::log(seen / std::max(expected, 1e-9F))) - seen + expected));
}

struct Candidate {
    Region region;
    double area = 0;
    double distance = NAN;
    double count = 0;
    Eigen::Array3f folds;
};

std::vector<Candidate> candidatesIn(const Section& section, const Edge& edge, const Lymphocytes& all, bool ofCells,
                                    Workers& workers)
{

    const RowMatrix amounts = rowsOf(all.amounts, section.observations);
    const Eigen::Array4f usual = amounts.colwise().sum() / std::max(amounts.col(ofAll).sum(), 1.0F);
    const PlanePoints points = planePointsOf(section.fullResPx);
    const Neighbours near = nearestInPlane(points, points, ofCells ? 30 : 5, workers);
    const auto isRich = [&](float b, float total, float excess) {
        return b >= std::max(all.leastShare, std::min(2.5F * usual[ofB], 0.6F)) * total &&
               excessOf(b, usual[ofB] * total) > excess;
    };
    std::vector<bool> rich(points.rows());
    for (int spot = 0; spot < points.rows(); ++spot) {
        const bool ownToo = ofCells || amounts(spot, ofB) > usual[ofB] * amounts(spot, ofAll);
        rich[spot] =
            ownToo && isRich(amounts(near.points.row(spot), ofB).sum(), amounts(near.points.row(spot), ofAll).sum(), 3);
    }
    std::vector<Candidate> candidates;
    if (std::ranges::count(rich, true) == 0)
        return candidates;
    const double spacing = edge.ground()->spacing();
    for (const std::vector<Ring>& piece :
         edge.ground()->territoryOf(rich).intersected(edge.tissue()).simplified(spacing / 20).pieces()) {
        const Shape shape = Shape::ofRings({piece.front()});
        const std::vector<int> members = shape.pointsInside(section.fullResPx);
        const Eigen::Array4f sums = rowsOf(amounts, members).colwise().sum();
        // One gene is no B cell: white matter makes CD22.
        const Eigen::ArrayXf genes = rowsOf(all.ofGenes, picked(section.observations, members)).colwise().sum();
        if (sums[ofB] < all.leastAmount || !isRich(sums[ofB], sums[ofAll], 5) ||
            (genes.size() > 0 && ((genes > 0).count() < 3 || genes.maxCoeff() > 0.8F * sums[ofB])))
            continue;
        // T cells may lie around a follicle as well as in it.
        const Eigen::Array4f around =
            rowsOf(amounts, shape.expanded(ofCells ? 3 * spacing : 0).pointsInside(section.fullResPx)).colwise().sum();
        const Eigen::Array3f folds =
            Eigen::Array3f(sums[ofB] / sums[ofAll], around[ofT] / around[ofAll], sums[ofSignature] / sums[ofAll]) /
            usual.head<3>();
        if (around[ofT] < std::max(3.0F, all.leastShare / 5 * around[ofAll]) || folds[ofSignature] < 1.5F)
            continue;
        Candidate& candidate = candidates.emplace_back(
            Region{.shape = shape, .className = Tr::tr("TLS candidate"), .section = section.name},
            shape.area() * std::pow(section.umPerFullResPx.value_or(NAN) / 1000, 2), NAN,
            static_cast<double>(members.size()), folds);
        if (edge.exists())
            candidate.distance = std::ranges::min(edge.distancesOf(piece.front(), workers));
    }
    return candidates;
}

Result runAggregates(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    progress.beginStage(Tr::tr("Looking for B and T cells"), 1);
    Result result;
    const Lymphocytes lymphocytes = input.values.contains("label") ? byLabels(dataset, input.values["label"].toString())
                                                                   : byGenes(dataset, result.warnings);
    std::vector<Candidate> all;
    for (const Section& section : dataset.sections) {
        progress.advance(static_cast<double>(&section - dataset.sections.data()) /
                         static_cast<double>(dataset.sections.size()));
        const Edge edge(input, section, {}, workers, progress);
        progress.advance((0.5 + static_cast<double>(&section - dataset.sections.data())) /
                         static_cast<double>(dataset.sections.size()));
        if (edge.ground())
            std::ranges::move(candidatesIn(section, edge, lymphocytes,
                                           section.umPerFullResPx
                                               ? edge.ground()->spacing() * *section.umPerFullResPx < 50
                                               : dataset.kind() == DataKind::CellsInTissue,
                                           workers),
                              std::back_inserter(all));
    }
    std::ranges::stable_sort(all, std::greater(), &Candidate::count);
    std::vector<Region> regions;
    for (Candidate& candidate : all) {
        candidate.region.name = Tr::tr("Candidate %1").arg(regions.size() + 1);
        candidate.region.note = std::isnan(candidate.distance)
                                    ? QString()
                                    : Tr::tr("%L1 µm from the edge of the tumour").arg(qRound(candidate.distance));
        regions.push_back(candidate.region);
    }

    result.title = Tr::tr("Candidate lymphoid aggregates");
    result.finding =
        all.empty()
            ? Tr::tr("No candidate lymphoid aggregate was found.")
            : Tr::tr("Candidates found: %1. Look at each on the histology, and right-click it to accept or reject it.")
                  .arg(all.size());
    const auto fold = [&all](const QString& name, int part) {
        return columnOf(name, all, [part](const Candidate& each) { return each.folds[part]; });
    };
    result.pieces.push_back(
        {.name = result.layout.table = "candidates",
         .title = result.title,
         .table = {{columnOf("name", regions, &Region::name), columnOf("sample", regions, &Region::section),
                    columnOf("area_mm2", all, &Candidate::area), columnOf("distance", all, &Candidate::distance),
                    columnOf("count", all, &Candidate::count), fold("b_fold", 0), fold("t_fold", 1),
                    fold("signature_fold", 2)}}});
    result.pieces.push_back(outlinesOf(result.layout.proposals = "candidates_outlines", result.title, regions));
    return result;
}

} // namespace

Analysis aggregatesAnalysis()
{
    std::vector<Parameter> parameters = edgeParameters(false);
    parameters.insert(parameters.begin(), {.name = "label",
                                           .label = Tr::tr("Cell types"),
                                           .help = Tr::tr("For single cells: labels that name B and T cells."),
                                           .type = Parameter::Type::Column,
                                           .unsetLabel = Tr::tr("Go by the genes")});
    return {
        .command = "aggregates",
        .title = Tr::tr("Propose lymphoid aggregates"),
        .method = {},
        .verb = Tr::tr("Propose"),
        .summary = Tr::tr(
            "Outlines candidate tertiary lymphoid structures (TLS), where B cells are dense and T cells lie with them, for you to accept or reject."),
        .parameters = parameters,
        .outputs = {"candidates"},
        .presentation =
            {.page = "margin.md#lymphoid-aggregates",
             .citation = Tr::tr(
                 "Candidates come from model-compiled lists of genes, or from labels, and are to be confirmed on the histology."),
             .tabs = {{.id = "aggregates",
                       .title = Tr::tr("Aggregates"),
                       .layout = down({view("tissue"), view("table")}, {7000, 3000})}},
             .columns = {{"area_mm2", Tr::tr("Area (mm²)")},
                         {"distance", Tr::tr("From the tumour (µm)")},
                         {"count", Tr::tr("Spots or cells")},
                         {"b_fold", Tr::tr("B cells, fold")},
                         {"t_fold", Tr::tr("T cells, fold")},
                         {"signature_fold", Tr::tr("TLS genes, fold")}}},
        .kinds = {DataKind::Spots, DataKind::CellsInTissue},
        .run = runAggregates,
        .needsGenes = false};
}

} // namespace tissuary
