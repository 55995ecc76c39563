#include "core/methods/nsforest/Match.h"

#include "core/data/Columns.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/common/Requirements.h"
#include "core/methods/nsforest/Expression.h"
#include "core/numerics/Significance.h"
#include "core/numerics/Statistics.h"
#include <numbers>

namespace tissuary {
namespace {

constexpr int fewestCells = 5;
constexpr int drawnCells = 20;
constexpr int draws = 301;

struct Labelled {
    Column clusters;
    RowMatrix values;
    std::vector<std::vector<int>> members = membersOf(clusters.codes, static_cast<int>(clusters.categories.size()));

    RowMatrix means{}; ///< Of each cluster.

    /// Takes the means of all the genes, and keeps the values of the first `tested`.
    void average(int tested)
    {
        means.resize(std::ssize(members), values.cols());
        for (int cluster = 0; cluster < means.rows(); ++cluster)
            means.row(cluster) = columnMeans(rowsOf(values, members[cluster]));
        values = values.leftCols(tested).eval();
    }

    bool isLarge(int cluster) const { return members[cluster].size() >= fewestCells; }

    /// For values from another platform: each gene by its maximum, then within each cluster by its mean there.
    void rescale()
    {
        values.array().rowwise() /= values.colwise().maxCoeff().array().max(1e-30F);
        for (const std::vector<int>& own : members) {
            RowMatrix part = rowsOf(values, own);
            part.array().rowwise() *= columnMeans(part).array();
            values(own, Eigen::indexing::all) = part / std::max(1e-30F, part.maxCoeff());
        }
    }
};

struct Pair {
    int query = 0;
    int reference = 0;
    double z = 0;
    double p = 0;
    double adjusted = 0;
    double markers = 0;

    bool matches() const { return adjusted >= significantP && markers >= 0.5; }
};

double markerShare(const Labelled& query, const Labelled& reference, const Pair& pair)
{
    const Eigen::ArrayXf theirs = reference.means.row(pair.reference).array().max(1e-30F);
    RowMatrix others = reference.means;
    others.row(pair.reference).setZero();
    // A gene counts the more, the less any other cluster has of it.
    const Eigen::ArrayXf weights = (1 - others.colwise().maxCoeff().transpose().array() / theirs).max(1e-2F).pow(4);
    return (weights * (query.means.row(pair.query).transpose().array() / theirs).min(1)).sum() / weights.sum();
}

double medianScore(const Labelled& query, const Labelled& reference, const Pair& pair, Random random)
{
    std::vector<double> scores;
    std::vector<int> ours = query.members[pair.query];
    std::vector<int> theirs = reference.members[pair.reference];
    const auto draw = [&random](std::vector<int>& cells, int at) {
        std::swap(cells[at], cells[at + random.below(static_cast<int>(cells.size()) - at)]);
        return cells[at];
    };
    const int own = std::min(drawnCells, static_cast<int>(ours.size()));
    std::vector<int> places = indices(own + std::min(drawnCells, static_cast<int>(theirs.size())));
    RowMatrix points(places.size(), query.values.cols());
    std::vector<bool> first(places.size());
    while (scores.size() < draws) {
        // In one order, tied distances would favour one side.
        random.shuffle(places);
        for (int at = 0; at < std::ssize(places); ++at) {
            first[places[at]] = at < own;
            points.row(places[at]) =
                at < own ? query.values.row(draw(ours, at)) : reference.values.row(draw(theirs, at - own));
        }
        scores.push_back(runsScore(points, first));
    }
    return median(scores);
}

std::pair<Labelled, Labelled> sidesOf(const AnalysisInput& input, QStringList& warnings, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    const Result& saved = *input.results["reference"];
    const Table& table = saved.piece("reference").table;
    std::vector<int> features;
    Table shared;
    // Returns the genes that it could not take.
    const auto take = [&](const Table& genes) {
        QStringList lacking;
        for (const Column& marker : std::span(genes.columns).subspan(1)) {
            const std::optional<int> feature = dataset.features.find(marker.name);
            if (!feature || marker.type != Column::Type::Number ||
                std::ranges::any_of(marker.numbers, [](double value) { return std::isnan(value); })) {
                lacking << marker.name;
            } else if (std::ranges::count(features, *feature) == 0) {
                features.push_back(*feature);
                shared.columns.push_back(marker);
            }
        }
        return lacking;
    };
    const QStringList lacking = take(table);
    int tested = shared.columnCount();
    if (const Piece* candidates = saved.find("reference_candidates");
        candidates != nullptr && candidates->table.rowCount() == table.rowCount())
        take(candidates->table);
    if (4 * lacking.size() > tested && shared.columnCount() > tested) {
        tested = shared.columnCount();
        warnings << Tr::tr("These data lack many of the reference's markers, so its next best genes were used too.");
    }
    if (tested < 2 || tested < lacking.size())
        throw InputError(
            saved.title,
            Tr::tr("Only %1 of its %2 markers are in these data. Use a reference with the same kind of gene names.")
                .arg(table.columnCount() - 1 - lacking.size())
                .arg(table.columnCount() - 1));
    if (!lacking.isEmpty())
        warnings << Tr::tr("These markers of the reference are not in the data: %1.").arg(someOf(lacking));
    const std::vector<int> cells = labelledCells(dataset, {input.values["cluster"].toString()}, warnings);
    const auto count = static_cast<int>(cells.size());
    Workers workers(input.threads);
    std::pair<Labelled, Labelled> sides{
        {groupsAmong(dataset, input.values["cluster"].toString(), cells),
         nsforest::denseOf(nsforest::readGenes(dataset, cells, features, workers, progress.checkpoint()),
                           indices(shared.columnCount()), indices(count), count)},
        {categorised("reference", table.columns.front().texts), matrixOf(shared)}};
    if (sides.first.members.size() > 500)
        requireClusters(dataset, sides.first.clusters, 500);
    if (input.values["rescale"].toBool()) {
        sides.first.rescale();
        sides.second.rescale();
    }
    sides.first.average(tested);
    sides.second.average(tested);
    return sides;
}

Table callsOf(const Labelled& query, const Labelled& reference, std::vector<Pair> pairs)
{
    std::ranges::stable_sort(pairs, std::greater(), &Pair::z);
    Table table{{Column::ofTexts("cluster", query.clusters.categories), Column::ofTexts("match", {}),
                 Column::ofTexts("also", {}), Column::ofTexts("note", {})}};
    for (int cluster = 0; cluster < std::ssize(query.members); ++cluster) {
        QStringList names;
        for (const Pair& pair : pairs) {
            if (pair.query == cluster && pair.matches())
                names << reference.clusters.categories[pair.reference];
        }
        table.columns[1].texts << names.value(0, "unassigned");
        table.columns[2].texts << names.mid(1).join(u';');
        table.columns[3].texts << (query.isLarge(cluster) ? QString() : Tr::tr("Fewer than %1 cells").arg(fewestCells));
    }
    return table;
}

Result runMatch(const AnalysisInput& input, Progress& progress)
{
    Result result;
    progress.beginStage(Tr::tr("Reading the markers"), 0.1);
    const auto sides = sidesOf(input, result.warnings, progress);
    const Labelled& query = sides.first;
    const Labelled& reference = sides.second;
    std::vector<Pair> pairs;
    QStringList small;
    for (int theirs = 0; theirs < std::ssize(reference.members); ++theirs) {
        for (int ours = 0; ours < std::ssize(query.members); ++ours) {
            if (query.isLarge(ours) && reference.isLarge(theirs))
                pairs.push_back({ours, theirs});
        }
        if (!reference.isLarge(theirs))
            small << reference.clusters.categories[theirs];
    }
    if (pairs.empty())
        throw InputError(
            input.dataset->source(),
            Tr::tr("Matching takes clusters of at least %1 cells on both sides. Choose larger ones.").arg(fewestCells));
    if (!small.isEmpty())
        result.warnings << Tr::tr("These clusters of the reference have fewer than %1 cells, and are left out: %2.")
                               .arg(fewestCells)
                               .arg(someOf(small));
    progress.beginStage(Tr::tr("Comparing the clusters"), 1);
    Workers workers(input.threads);
    workers.forEach(static_cast<int>(pairs.size()), progress.checkpoint(), [&](int at) {
        pairs[at].z = medianScore(query, reference, pairs[at], Random(input.seed, at));
        pairs[at].p = std::erfc(-pairs[at].z / std::numbers::sqrt2) / 2;
    });
    // Benjamini and Yekutieli's adjustment, which holds for dependent tests.
    const double harmonic =
        Eigen::ArrayXd::LinSpaced(std::ssize(pairs), 1, static_cast<double>(pairs.size())).inverse().sum();
    const std::vector<double> adjusted = adjustedP(columnOf({}, pairs, &Pair::p).numbers);
    std::vector<bool> matched(pairs.size());
    for (std::size_t at = 0; at < pairs.size(); ++at) {
        pairs[at].adjusted = std::min(1.0, harmonic * adjusted[at]);
        pairs[at].markers = markerShare(query, reference, pairs[at]);
        matched[at] = pairs[at].matches();
    }

    const Table calls = callsOf(query, reference, pairs);
    const Column& labels = input.dataset->annotations.column(query.clusters.name);
    QStringList ofCells;
    for (int cell = 0; cell < labels.size(); ++cell)
        ofCells << calls.column("match").texts.value(query.clusters.categories.indexOf(labels.text(cell)));
    result.title = Tr::tr("Matches of %1").arg(query.clusters.label());
    result.pieces = {
        {.name = result.layout.table = "matches",
         .title = Tr::tr("A match: its markers, and no difference found"),
         .table = calls},
        {.name = "tests",
         .title = Tr::tr("Each cluster against each of the reference"),
         .table = {{columnOf("cluster", pairs,
                             [&query](const Pair& pair) { return query.clusters.categories[pair.query]; }),
                    columnOf("reference", pairs,
                             [&reference](const Pair& pair) { return reference.clusters.categories[pair.reference]; }),
                    columnOf("p_adjusted", pairs, &Pair::adjusted), Column::ofFlags("match", matched),
                    columnOf("z", pairs, &Pair::z), columnOf("p", pairs, &Pair::p),
                    columnOf("marker_share", pairs, &Pair::markers)}}},
        {.name = result.layout.values = "labels",
         .title = Tr::tr("Matched type"),
         .kind = Piece::Kind::Columns,
         .table = {{categorised("match", ofCells)}}}};
    return result;
}

Presentation matchPresentation()
{
    return {
        .page = "markers.md#match-to-a-reference",
        .citation = Tr::tr(
            "Friedman-Rafsky tests are one-sided, and adjusted by Benjamini and Yekutieli's method. It follows FR-Match."),
        .groupedBy = {"cluster"},
        .tabs = {{.id = "matches",
                  .title = Tr::tr("Matches"),
                  .layout = across({view("grid"), down({view("table"), view("place")})})}},
        .columns = {
            {"also", Tr::tr("Also")}, {"match", Tr::tr("Match")}, {"marker_share", Tr::tr("Share of its markers")}}};
}

} // namespace

double runsScore(RowMatrix points, const std::vector<bool>& first)
{
    const Eigen::ArrayXf lengths = points.rowwise().norm();
    points.array().colwise() /= lengths.max(1e-30F);
    const RowMatrix cosines = product(points, points, Transpose::Right);
    const int count = rowCount(points);
    std::vector<float> nearest(count, HUGE_VALF);
    std::vector<int> from(count);
    std::vector<int> degrees(count);
    std::vector<int> left = indices(count);
    left.erase(left.begin());
    double runs = 1;
    double sharedNodes = 0;
    for (int last = 0; !left.empty(); std::erase(left, last)) {
        for (const int point : left) {
            const float distance = lengths[point] > 0 && lengths[last] > 0 ? 1 - cosines(last, point) : 2;
            if (distance < nearest[point])
                std::tie(nearest[point], from[point]) = std::pair(distance, last);
        }
        last = std::ranges::min(left, {}, [&nearest](int point) { return nearest[point]; });
        runs += first[last] != first[from[last]] ? 1 : 0;
        sharedNodes += degrees[last]++ + degrees[from[last]]++;
    }
    const double all = count;
    const auto ours = static_cast<double>(std::ranges::count(first, true));
    const double mixed = 2 * ours * (all - ours);
    const double variance = mixed / (all * (all - 1)) *
                            (((mixed - all) / all) + ((sharedNodes - all + 2) * ((all * (all - 1)) - (2 * mixed) + 2) /
                                                      ((all - 2) * (all - 3))));
    return variance > 1e-9 ? (runs - (mixed / all) - 1) / std::sqrt(variance) : 0;
}

Analysis matchAnalysis()
{
    using enum Parameter::Type;
    return {
        .command = "match",
        .title = Tr::tr("Match to a reference"),
        .method = "FR-Match",
        .verb = Tr::tr("Match", "verb"),
        .summary = Tr::tr(
            "Names each cluster after those of a reference that its markers cannot tell it from, or leaves it unassigned."),
        .parameters =
            {{.name = "cluster",
              .label = Tr::tr("Clusters"),
              .help = Tr::tr("The column of clusters to name."),
              .type = Column,
              .required = true},
             {.name = "reference",
              .label = Tr::tr("Reference"),
              .help = Tr::tr(
                  "The minimal markers of a labelled data set: their result, output folder, or its reference.csv."),
              .type = EarlierResult,
              .required = true,
              .pieces = {"reference", "reference_candidates"}},
             {.name = "rescale",
              .label = Tr::tr("Another platform"),
              .help = Tr::tr("Brings the values of both sides to one scale first."),
              .type = Flag,
              .defaultValue = false,
              .advanced = true}},
        .outputs = {"matches", "tests", "labels"},
        .presentation = matchPresentation(),
        .run = runMatch};
}

} // namespace tissuary
