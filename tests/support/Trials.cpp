#include "tests/support/Trials.h"

#include "core/data/Columns.h"
#include "core/data/Merge.h"
#include "core/data/Subset.h"
#include "core/io/output/ResultWriter.h"
#include "core/numerics/Statistics.h"
#include "core/simulate/Atlas.h"
#include "core/simulate/Donors.h"
#include "core/simulate/Lineages.h"
#include "core/simulate/Models.h"
#include "core/simulate/Therapy.h"
#include "core/simulate/TumourSection.h"
#include "tests/core/methods/cluster/CellMetrics.h"
#include "tests/core/methods/dragonnfruit/ChromatinMetrics.h"
#include "tests/core/methods/hubs/MadeTissue.h"
#include "tests/core/methods/pathology/Specimens.h"
#include "tests/core/methods/starfysh/Planted.h"

namespace tissuary::testing {
namespace {

using Score = std::function<double(const Result&)>;

Trial trialOf(RunRequest request, const QString& unit, const QString& measure, const Score& score)
{
    const Metric size{.name = unit, .value = request.dataset ? request.dataset->observationCount() : 0.0};
    return {std::move(request), size,
            [measure, score](const Result& result) { return Metric{.name = measure, .value = score(result)}; }};
}

/// The share of the rows that pass a test.
double shareOf(const Table& table, const std::function<bool(int)>& passes)
{
    return static_cast<double>(std::ranges::count_if(indices(table.rowCount()), passes)) / table.rowCount();
}

/// How well the size of `column` tells the rows that are planted from the others.
double areaOf(const Table& table, const QString& column, const std::function<bool(int)>& isPlanted)
{
    std::array<std::vector<double>, 2> scores;
    for (int row = 0; row < table.rowCount(); ++row)
        scores.at(isPlanted(row) ? 1 : 0).push_back(std::abs(table.column(column).numbers[row]));
    return areaUnderRoc(scores[1], scores[0]);
}

Trial deconvolve(int scale)
{
    Progress progress;
    const SimulatedTumour made = simulateTumour({.spots = 2000 * scale}, progress);
    return trialOf(
        {.dataset = made.dataset, .values = {{"markers", "human-tumour"}}}, "spots", "mean r of the shares",
        [truth = matrixOf(made.truth)](const Result& result) { return meanCorrelation(truth, sharesOf(result)); });
}

RunRequest tissueRequest(const MadeTissue& tissue, const QVariantMap& values = {})
{
    return {.dataset = tissue.dataset, .values = values, .inputs = {{"states", tissue.states}}};
}

Trial colocalise(int scale)
{
    return trialOf(tissueRequest(MadeTissue({.side = 50, .sections = scale, .states = 10, .together = true})), "spots",
                   "AUC of the planted pair", [](const Result& result) {
                       const Table& edges = result.piece("edges").table;
                       return 1 - areaOf(edges, "p", [&](int row) {
                                  return edges.column("source").text(row) == "S0" &&
                                         edges.column("target").text(row) == "S1";
                              });
                   });
}

Trial signalling(int scale)
{
    constexpr int planted = 5;
    const MadeTissue tissue({.side = 50, .sections = scale, .pairs = 100, .plantedPairs = planted});
    const auto files = std::make_shared<Scratch>();
    return trialOf(tissueRequest(tissue, {{"pairs", files->write("pairs.csv", tissue.pairList)}}), "spots",
                   "AUC of the planted pairs", [files](const Result& result) {
                       const Table& pairs = result.piece("pairs").table;
                       return 1 - areaOf(pairs, "p", [&](int row) {
                                  return pairs.column("ligand").text(row).mid(1).toInt() < 2 * planted;
                              });
                   });
}

Trial hubShares(int scale)
{
    const MadeTissue tissue({.side = 30, .sections = 8 * scale, .states = 20});
    Column arms = Column::ofCategories("arm", tissue.dataset->samples()->codes, {"a", "b"});
    std::ranges::transform(arms.codes, arms.codes.edit().begin(), [](int sample) { return sample % 2; });
    tissue.dataset->annotations.columns.push_back(arms);
    return trialOf(tissueRequest(tissue, {{"by", "arm"}, {"a", "a"}}), "spots", "share rightly not called",
                   [](const Result& result) {
                       const Table& hubs = result.piece("hubs").table;
                       return shareOf(hubs, [&](int row) { return hubs.column("p_adjusted").numbers[row] > 0.05; });
                   });
}

Trial autocorrelation(int scale)
{
    return trialOf(tissueRequest(MadeTissue({.side = 50, .sections = scale, .pairs = 250})), "spots",
                   "share of smooth genes called", [](const Result& result) {
                       const Table& genes = result.piece("genes").table;
                       return shareOf(genes, [&](int row) { return genes.column("p_adjusted").numbers[row] <= 0.05; });
                   });
}

Trial cluster(int scale)
{
    Progress progress;
    const DatasetPtr cells = simulateAtlas({.cells = 10000 * scale, .threads = 2}, progress);
    return trialOf({.dataset = cells}, "cells", "vote in the map", [cells](const Result& result) {
        return voteAccuracy(firstColumns(result, "umap", 2), cells->annotations.column("type").codes);
    });
}

SimulatedLineages lineages(int scale, bool disrupted = true)
{
    Progress progress;
    return simulateLineages({.cells = 3000 * scale, .genes = 2000, .disrupted = disrupted}, progress);
}

/// Scored by the first column of a piece.
Trial ordering(const QVariantMap& values, const QString& piece, int scale)
{
    const SimulatedLineages made = lineages(scale, false);
    return trialOf({.dataset = made.dataset, .values = values}, "cells", "r with time",
                   [piece, times = made.times](const Result& result) {
                       return std::abs(
                           correlation(firstColumns(result, piece, 1), matrixOf({{Column::ofNumbers({}, times)}})));
                   });
}

/// Scored by a column of a table of genes.
Trial disruption(const QVariantMap& values, const QString& piece, const QString& column, int scale)
{
    const SimulatedLineages made = lineages(scale);
    return trialOf(
        {.dataset = made.dataset, .values = values}, "cells", "AUC of the planted genes", [=](const Result& result) {
            const Table& genes = result.piece(piece).table;
            return areaOf(genes, column, [&](int row) -> bool {
                return made.disrupted[made.dataset->features.find(genes.column("gene").text(row)).value_or(0)];
            });
        });
}

Trial interactions(int scale)
{
    Progress progress;
    return trialOf({.dataset = simulateTherapy({.cellsPerSample = 500 * scale}, progress).dataset,
                    .values = {{"condition", "response"}}},
                   "cells", "AUC of the planted edges", [](const Result& result) {
                       const Table& edges = result.piece("edges").table;
                       const QStringList linked{"Leukaemia", "CD8 T cells", "NK cells"};
                       return areaOf(edges, "correlation", [&](int row) {
                           return edges.column("condition").text(row) == "responders" &&
                                  linked.contains(edges.column("source").text(row)) &&
                                  linked.contains(edges.column("target").text(row));
                       });
                   });
}

SimulatedDonors donors(int scale)
{
    Progress progress;
    return simulateDonors({.cellsPerDonor = 400 * scale}, progress);
}

/// Scored by a table of types and genes.
Trial marking(const QVariantMap& values, const QString& piece, int scale)
{
    constexpr int markersEach = 40;
    const DatasetPtr cells = donors(scale).dataset;
    return trialOf({.dataset = cells, .values = values}, "cells", "share of markers that were planted",
                   [=](const Result& result) {
                       const Table& found = result.piece(piece).table;
                       return shareOf(found, [&](int row) {
                           return cells->annotations.column("type").categories.value(
                                      cells->features.find(found.column("gene").text(row)).value_or(0) / markersEach) ==
                                  found.columns.front().text(row);
                       });
                   });
}

Trial abundance(int scale)
{
    return trialOf(
        {.dataset = donors(scale).dataset, .values = {{"label", "type"}, {"by", "response"}, {"a", "responder"}}},
        "cells", "share of types called", [](const Result& result) {
            const Table& types = result.piece("abundance").table;
            return shareOf(types, [&](int row) { return types.column("p_adjusted").numbers[row] < 0.05; });
        });
}

Trial signatures(int scale)
{
    const DatasetPtr cells = donors(scale).dataset;
    return trialOf({.dataset = cells, .values = {{"cluster", "cluster"}, {"subject", "donor"}}}, "cells",
                   "ARI of the groups", [cells](const Result& result) {
                       return adjustedRandIndex(result.piece(result.layout.groups).table.columns.front().codes,
                                                cells->annotations.column("type").codes);
                   });
}

Trial annotate(int scale)
{
    Progress progress;
    const DatasetPtr cells = simulateDonors({.cellsPerDonor = 500 * scale}, progress).dataset;
    return trialOf({.dataset = cells, .values = {{"cluster", "type"}}}, "cells", "share of the types that are named",
                   [](const Result& result) {
                       const Table& names = result.piece("suggestions").table;
                       return shareOf(names,
                                      [&names](int row) { return names.column("cell_type").text(row) != "Unknown"; });
                   });
}

DatasetPtr repeated(const DatasetPtr& samples, int times)
{
    Progress progress;
    auto all = std::make_shared<Dataset>(*samples);
    all->matrix =
        gathered(std::vector(times, MatrixPart{samples->matrix, indices(samples->features.size())}), progress);
    std::vector<int> rows = indices(all->matrix->observationCount());
    std::ranges::transform(rows, rows.begin(), [&samples](int row) { return row % samples->observationCount(); });
    all->ids = numbered("Bulk %1", all->matrix->observationCount());
    all->annotations = rowsOf(samples->annotations, rows);
    return all;
}

Trial unmix(int scale)
{
    const SimulatedDonors made = donors(1);
    const auto signature = std::make_shared<Result>(
        resultOf("signatures", made.dataset, {{"cluster", "type"}, {"subject", "donor"}, {"keep-groups", true}}));
    return trialOf(
        {.dataset = repeated(made.bulk, scale), .values = {{"signature", "fitted"}}, .inputs = {{"fitted", signature}}},
        "samples", "least concordance", [](const Result& result) {
            return std::ranges::min(result.piece("agreement").table.column("concordance").numbers);
        });
}

Trial match(int scale)
{
    const DatasetPtr cells = donors(scale).dataset;
    const auto half = [&cells](const QString& response) {
        return subset(cells, observationsWhere(*cells, {"response=" + response}));
    };
    const auto reference =
        std::make_shared<Result>(resultOf("markers", half("responder"), {{"cluster", "type"}}, 1, 2));
    return trialOf({.dataset = half("non-responder"),
                    .values = {{"cluster", "type"}, {"reference", "fitted"}},
                    .inputs = {{"fitted", reference}}},
                   "cells", "AUC of the true matches", [](const Result& result) {
                       const Table& pairs = result.piece("tests").table;
                       return areaOf(pairs, "p",
                                     [&](int row) { return pairs.columns[0].text(row) == pairs.columns[1].text(row); });
                   });
}

Trial ratio(int scale)
{
    const DatasetPtr bulk = repeated(donors(1).bulk, scale);
    return trialOf({.dataset = bulk, .values = {{"a", "NKG7"}, {"b", "CD3E"}, {"response", "response"}}}, "samples",
                   "AUC of the responders", [](const Result& result) {
                       return result.piece("association").table.column("estimate").numbers.front();
                   });
}

SimulatedModels models(int scale)
{
    Progress progress;
    return simulateModels({.tumours = 800 * scale, .lines = 150 * scale, .genes = 2000}, progress);
}

Trial align(int scale)
{
    Progress progress;
    const SimulatedModels made = models(scale);
    return trialOf({.dataset = std::make_shared<Dataset>(merged({made.tumours, made.lines}, progress)),
                    .values = {{"label", "lineage"}}},
                   "samples", "transfer",
                   [](const Result& result) { return result.piece("metrics").table.column("aligned").numbers.back(); });
}

Trial biomarkers(int scale)
{
    const SimulatedModels made = models(scale);
    const auto files = std::make_shared<Scratch>();
    const QVariantMap values{{"effects", files->write("effects.csv", toCsv(made.effects))},
                             {"features", files->write("mutations.csv", toCsv(made.mutations))},
                             {"gene", "KRAS"}};
    return trialOf({.dataset = made.lines, .values = values}, "lines", "r out of fold", [files](const Result& result) {
        return result.piece("accuracy").table.column("r").numbers.front();
    });
}

Trial regulation(int scale)
{
    const auto study = std::make_shared<const ExportedStudy>(ReprogrammingOptions{.cells = 1000 * scale});
    return trialOf({.dataset = study->cells, .values = study->values()}, "cells", "held-out r",
                   [study](const Result& result) {
                       const std::vector<Metric> metrics = plantedMetrics(*study, result);
                       return std::ranges::find(metrics, QString("held-out r"), &Metric::name)->value;
                   });
}

/// Every twentieth set is drawn from the top quarter of the genes.
Trial enrich(int scale)
{
    constexpr int geneCount = 20000;
    Random random(1);
    const QStringList genes = numbered("G%1", geneCount);
    Eigen::VectorXf scores = randomNormal(geneCount, 1, random);
    std::ranges::sort(scores, std::greater());
    GeneSets lists{.source = "sets", .sets = std::vector<GeneSet>(200 * static_cast<std::size_t>(scale))};
    for (int set = 0; GeneSet& list : lists.sets) {
        list.name = QString::number(set);
        for (const int gene :
             random.sample(indices(set++ % 20 == 0 ? geneCount / 4 : geneCount), 10 + random.below(300)))
            list.genes << genes[gene];
    }
    Trial trial = trialOf(
        {.dataset = {},
         .values = {{"ranking", "scores"}, {"sets", "sets"}},
         .inputs = {{"scores", resultRanking({{Column::ofTexts("gene", genes), columnOf("z", scores)}})},
                    {"sets", lists}}},
        "sets", "AUC of the planted sets", [](const Result& result) {
            const Table& sets = result.piece("sets").table;
            return 1 - areaOf(sets, "p", [&](int row) { return sets.column("set").text(row).toInt() % 20 == 0; });
        });
    trial.size.value = static_cast<double>(lists.sets.size());
    return trial;
}

Trial margin(int scale)
{
    const PlantedDisc disc(20000 * scale);
    return trialOf({.dataset = disc.dataset, .values = {{"from", "type"}, {"label", "type"}}}, "cells",
                   "r with the distance", [truth = disc.distances](const Result& result) {
                       return correlation(firstColumns(result, "distance", 1),
                                          matrixOf({{Column::ofNumbers({}, truth)}}));
                   });
}

Trial aggregates(int scale)
{
    return trialOf({.dataset = PlantedDisc(20000 * scale).dataset, .values = {{"label", "type"}}}, "cells",
                   "candidates, of one planted",
                   [](const Result& result) { return result.piece("candidates").table.rowCount(); });
}

Trial niches(int scale)
{
    return trialOf({.dataset = PlantedDisc(20000 * scale).dataset, .values = {{"labels", "type"}}}, "cells",
                   "niches, of four planted",
                   [](const Result& result) { return result.piece("hub_composition").table.rowCount(); });
}

Trial gates(int scale)
{
    return trialOf({.dataset = plantedContacts(20000 * scale, 1, 0),
                    .values = {{"gate", QStringList{"T = CD3+", "CD8 T = T, CD8+"}}}},
                   "cells", "types, of three planted", [](const Result& result) {
                       return result.piece("cell_types").table.columns.front().categories.size();
                   });
}

Trial nuclei(int scale)
{
    const PlantedNuclei planted(static_cast<int>(3000 * std::sqrt(scale)));
    const auto count = static_cast<double>(planted.centres.size());
    Trial trial = trialOf({.dataset = planted.dataset}, "nuclei", "found for each planted",
                          [count](const Result& result) { return result.piece("nuclei").table.rowCount() / count; });
    trial.size.value = count;
    return trial;
}

Trial clones(int scale)
{
    return trialOf({.dataset = plantedTumour(2000 * scale, 2)}, "cells", "clones, of two planted",
                   [](const Result& result) { return result.piece("clones").table.column("clone").categories.size(); });
}

} // namespace

const QHash<QString, std::function<Trial(int)>>& trials()
{
    using std::bind_front;
    static const QHash<QString, std::function<Trial(int)>> all{
        {"deconvolve", deconvolve},
        {"state-markers", bind_front(marking, QVariantMap{{"label", "type"}}, QString("genes"))},
        {"colocalise", colocalise},
        {"signals", signalling},
        {"hub-shares", hubShares},
        {"pseudospace", bind_front(ordering, QVariantMap(), QString("pseudo_space"))},
        {"autocorrelation", autocorrelation},
        {"margin", margin},
        {"hubs", niches},
        {"gate", gates},
        {"aggregates", aggregates},
        {"nuclei", nuclei},
        {"clones", clones},
        {"cluster", cluster},
        {"annotate", annotate},
        {"branches", bind_front(ordering, QVariantMap{{"root", "stage=stem"}}, QString("pseudotime"))},
        {"trajectories", bind_front(disruption, QVariantMap{{"condition", "condition"}, {"path", "stage=stem:mature"}},
                                    QString("disruption"), QString("combined"))},
        {"diversity", bind_front(ordering, QVariantMap{{"by", "condition"}}, QString("diffusion"))},
        {"interactions", interactions},
        {"markers", bind_front(marking, QVariantMap{{"cluster", "type"}}, QString("marker_genes"))},
        {"signatures", signatures},
        {"unmix", unmix},
        {"match", match},
        {"ratio", ratio},
        {"align", align},
        {"biomarkers", biomarkers},
        {"regulation", regulation},
        {"compare",
         bind_front(disruption, QVariantMap{{"by", "condition"}, {"a", "diseased"}}, QString("genes"), QString("z"))},
        {"abundance", abundance},
        {"enrich", enrich}};
    return all;
}

} // namespace tissuary::testing
