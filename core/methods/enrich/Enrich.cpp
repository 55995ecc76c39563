#include "core/methods/enrich/Enrich.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/enrich/Camera.h"
#include "core/numerics/Significance.h"
#include "core/numerics/Statistics.h"
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace tissuary {
namespace {

using namespace enrich;

/// One set in one ranking.
struct Finding {
    const Ranking* ranking = nullptr;
    QString set;
    Members members;
    Enrichment enrichment{};
    double z = 0;
    double adjusted = 1;
    QString gatheredUnder{}; ///< A stronger set that has most of its genes.
};

std::vector<double> weightsOf(const Ranking& ranking)
{
    return columnOf({}, ranking.scores, [](double score) { return std::abs(score); }).numbers;
}

/// Without the id of a Gene Ontology term.
QString shortName(QString set)
{
    static const QRegularExpression id(R"( \(GO:\d+\)$)");
    return set.remove(id);
}

/// Gathers each significant set, and the first few others, under the strongest that has half the genes of the smaller.
void gather(std::vector<Finding>& findings)
{
    constexpr std::size_t mostLeaders = 200;
    std::vector<const Finding*> leaders;
    for (Finding& finding : findings) {
        if (leaders.size() == mostLeaders || (finding.adjusted >= significantP && leaders.size() >= 20))
            break;
        const auto leader = std::ranges::find_if(leaders, [&finding](const Finding* other) {
            Members shared;
            std::ranges::set_intersection(finding.members, other->members, std::back_inserter(shared));
            return finding.z * other->z > 0 &&
                   2 * shared.size() > std::min(finding.members.size(), other->members.size());
        });
        if (leader != leaders.end())
            finding.gatheredUnder = (*leader)->set;
        else
            leaders.push_back(&finding);
    }
}

/// The most significant first. `genes` are all that the sets name, and `sets` their places among those.
std::vector<Finding> test(const AnalysisInput& input, const Ranking& ranking, const QStringList& genes,
                          const std::vector<Members>& sets, Workers& workers)
{
    const GeneSets named = input.geneSets["sets"];
    const auto fewest = input.values["min-size"].toInt();
    const auto most = std::min(input.values["max-size"].toInt(), ranking.genes.size() - 1);
    std::vector<int> placeOf(genes.size());
    std::ranges::transform(genes, placeOf.begin(),
                           [&ranking](const QString& gene) { return ranking.genes.find(gene).value_or(-1); });
    std::vector<Finding> findings;
    std::vector<Members> tested;
    for (std::size_t set = 0; set < sets.size(); ++set) {
        Members members(sets[set].size());
        std::ranges::transform(sets[set], members.begin(), [&placeOf](int gene) { return placeOf[gene]; });
        std::erase(members, -1);
        std::ranges::sort(members);
        members.erase(std::ranges::unique(members).begin(), members.end());
        if (std::ssize(members) >= fewest && std::ssize(members) <= most)
            findings.push_back(
                {.ranking = &ranking, .set = named.sets[set].name, .members = tested.emplace_back(members)});
    }
    if (findings.empty())
        return findings;
    const std::vector<double> scores = camera(ranking, tested);
    const std::vector<double> adjusted = adjustedP(columnOf({}, scores, twoSidedP).numbers);
    const std::vector<Enrichment> running = enrichments(weightsOf(ranking), tested, input.seed, workers);
    for (std::size_t set = 0; set < findings.size(); ++set) {
        findings[set].z = scores[set];
        findings[set].adjusted = adjusted[set];
        findings[set].enrichment = running[set];
    }
    std::ranges::stable_sort(findings, std::greater(), [](const Finding& finding) { return std::abs(finding.z); });
    gather(findings);
    return findings;
}

Table tableOf(const std::vector<Finding>& findings, bool each)
{
    Table table{
        {columnOf("set", findings, &Finding::set),
         columnOf("size", findings, [](const Finding& one) { return static_cast<double>(one.members.size()); }),
         columnOf("score", findings, [](const Finding& one) { return one.enrichment.score; }),
         columnOf("normalised_score", findings, [](const Finding& one) { return one.enrichment.normalisedScore; }),
         columnOf("p", findings, [](const Finding& one) { return twoSidedP(one.z); }),
         columnOf("p_adjusted", findings, &Finding::adjusted),
         columnOf("genes", findings,
                  [](const Finding& one) {
                      return rowsOf(Column::ofTexts({}, one.ranking->genes.symbols()), one.enrichment.leadingEdge)
                          .texts.join(u';');
                  }),
         columnOf("z", findings, &Finding::z), columnOf("gathered_under", findings, &Finding::gatheredUnder)}};
    if (each)
        table.columns.push_back(columnOf("group", findings, [](const Finding& one) { return one.ranking->group; }));
    return table;
}

/// The strongest significant findings that are gathered under no other, each set once.
std::vector<Finding> leadersOf(std::vector<Finding> findings)
{
    constexpr std::size_t mostShown = 20;
    std::erase_if(findings,
                  [](const Finding& one) { return one.adjusted >= significantP || !one.gatheredUnder.isEmpty(); });
    std::ranges::stable_sort(findings, {}, &Finding::adjusted);
    std::vector<Finding> leaders;
    for (const Finding& finding : findings) {
        if (leaders.size() < mostShown && std::ranges::count(leaders, finding.set, &Finding::set) == 0)
            leaders.push_back(finding);
    }
    return leaders;
}

void addPlots(Result& result, const std::vector<Finding>& findings, bool each)
{
    constexpr int steps = 401;
    constexpr int mostCurves = 5;
    const std::vector<Finding> leaders = leadersOf(findings);
    if (leaders.empty())
        return;
    std::vector<Finding> shown;
    for (const Finding& leader : leaders)
        std::ranges::copy_if(findings, std::back_inserter(shown),
                             [&leader](const Finding& one) { return one.set == leader.set; });
    Table dots{{columnOf("set", shown, [](const Finding& one) { return shortName(one.set); }),
                columnOf("z", shown, &Finding::z), columnOf("p_adjusted", shown, &Finding::adjusted)}};
    if (each)
        dots.columns.insert(dots.columns.begin() + 1,
                            columnOf("group", shown, [](const Finding& one) { return one.ranking->group; }));
    result.pieces.push_back({.name = each ? QString("sets_by_group") : QString("leading_sets"),
                             .title = Tr::tr("Leading gene sets"),
                             .table = dots});
    Table curves{{columnOf("rank_percent", Eigen::VectorXf::LinSpaced(steps, 0, 100))}};
    for (const Finding& leader : leaders) {
        if (curves.columnCount() <= mostCurves)
            curves.columns.push_back(Column::ofNumbers(
                each ? Tr::tr("%1, in %2").arg(shortName(leader.set), leader.ranking->group) : shortName(leader.set),
                runningScore(weightsOf(*leader.ranking), leader.members, steps)));
    }
    result.pieces.push_back(
        {.name = "running_scores", .title = Tr::tr("Running scores"), .kind = Piece::Kind::Curve, .table = curves});
}

Result run(const AnalysisInput& input, Progress& progress)
{
    progress.beginStage(Tr::tr("Testing gene sets"), 1);
    Result result;
    const std::vector<Ranking> rankings = rankingsOf(input, result.warnings);
    const GeneSets all = input.geneSets["sets"];
    QStringList genes;
    QHash<QString, int> numbers;
    std::vector<Members> sets;
    for (const GeneSet& set : all.sets) {
        Members& members = sets.emplace_back();
        for (const QString& gene : set.genes) {
            members.push_back(numbers.value(gene, static_cast<int>(genes.size())));
            if (members.back() == genes.size())
                numbers.insert(genes.emplace_back(gene), members.back());
        }
    }
    std::vector<std::vector<Finding>> ofRanking(rankings.size());
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    workers.forEach(static_cast<int>(rankings.size()), progress.checkpoint(),
                    [&](int at) { ofRanking[at] = test(input, rankings[at], genes, sets, workers); });
    std::vector<Finding> findings;
    for (std::vector<Finding>& own : ofRanking)
        std::ranges::move(own, std::back_inserter(findings));
    // More rankings must give no more false sets.
    const std::vector<double> overall =
        adjustedP(columnOf({}, findings, [](const Finding& one) { return twoSidedP(one.z); }).numbers);
    for (std::size_t at = 0; at < findings.size(); ++at)
        findings[at].adjusted = std::max(findings[at].adjusted, overall[at]);

    const Features& ranked = rankings.front().genes;
    const QString range = Tr::tr("from %1 to %2")
                              .arg(input.values["min-size"].toInt())
                              .arg(std::min(input.values["max-size"].toInt(), ranked.size() - 1));
    if (std::ranges::none_of(genes, [&ranked](const QString& gene) { return ranked.find(gene).has_value(); }) &&
        findings.empty())
        throw InputError(
            all.source,
            Tr::tr(
                "The sets name genes such as \"%1\", and the ranking such as \"%2\", and none match. Give sets that name genes in the same way.")
                .arg(genes.value(0), ranked.symbols().front()));
    if (findings.empty())
        throw InputError(
            all.source,
            Tr::tr("No set has %1 of the ranked genes. Change the limits on size, or give other sets.").arg(range));
    const QStringList names = columnOf({}, findings, &Finding::set).texts;
    QStringList skipped = columnOf({}, all.sets, &GeneSet::name).texts;
    skipped.removeIf(
        [tested = QSet<QString>(names.begin(), names.end())](const QString& name) { return tested.contains(name); });
    if (!skipped.isEmpty() && all.sets.size() < 100)
        result.warnings
            << Tr::tr("Not tested, as a set must have %1 of the ranked genes: %2.").arg(range, someOf(skipped));

    const QFileInfo source(input.values["ranking"].toString());
    const bool each = !rankings.front().group.isEmpty();
    result.title =
        Tr::tr("Gene sets in %1").arg(source.exists() ? source.fileName() : input.values["ranking"].toString());
    const QString correlation = rankings.front().degrees > 0
                                    ? Tr::tr("each set's correlation among the replicates")
                                    : Tr::tr("an assumed correlation of %L1").arg(assumedCorrelation);
    result.pieces.push_back({.name = result.layout.table = "sets",
                             .title = Tr::tr("CAMERA test of %L1 of %L2 sets, with %3; positive means a high %4")
                                          .arg(std::ssize(all.sets) - skipped.size())
                                          .arg(all.sets.size())
                                          .arg(correlation, scoreNameOf(input)),
                             .table = tableOf(findings, each)});
    addPlots(result, findings, each);
    progress.advance(1);
    return result;
}

Presentation presentation()
{
    const auto beside = [](const QJsonObject& plot) {
        return down({across({plot, viewOf("curve", "running_scores")}, {6400, 3600}), view("table")}, {6700, 3300});
    };
    return {
        .page = "comparison.md#pathways",
        .citation = Tr::tr(
            "P is two-sided, and adjusted by Benjamini and Hochberg's method. It follows CAMERA (Wu and Smyth, Nucleic Acids Res. 40, e133, 2012)."),
        .titleNamesTest = true,
        .tabs = {{.id = "pathwaysByGroup",
                  .title = Tr::tr("Pathways"),
                  .layout = beside(viewOf("grid", "sets_by_group")),
                  .piece = "sets_by_group"},
                 {.id = "pathways",
                  .title = Tr::tr("Pathways"),
                  .layout = beside(viewOf("bars", "leading_sets")),
                  .piece = "leading_sets"},
                 {.id = "noPathways",
                  .title = Tr::tr("Pathways"),
                  .layout = down({viewOf("bars", "leading_sets"), view("table")}, {2000, 8000})}},
        .columns = {{"gathered_under", Tr::tr("Gathered under")},
                    {"normalised_score", Tr::tr("Normalised score")},
                    {"rank_percent", Tr::tr("Place in the ranking, %")}}};
}

std::vector<Parameter> parameters()
{
    return {
        {.name = "ranking",
         .label = Tr::tr("Ranking"),
         .help = Tr::tr("Every measured gene with a signed score, such as the genes of a comparison."),
         .type = Parameter::Type::Ranking,
         .required = true,
         .pieces = {"pseudobulk", "replicates"}},
        {.name = "sets",
         .label = Tr::tr("Gene sets"),
         .help = Tr::tr(
             "The sets to test: a file, go-process for the human biological processes of the Gene Ontology, or gene-signatures for a few model-compiled ones."),
         .type = Parameter::Type::GeneSets,
         .defaultValue = "go-process",
         .choices = {{.value = "go-process", .label = Tr::tr("Gene Ontology: biological processes")},
                     {.value = "gene-signatures",
                      .label = Tr::tr("Interferon, hypoxia and other signatures (model-compiled)")}}},
        {.name = "min-size",
         .label = Tr::tr("Smallest set"),
         .help = Tr::tr("Sets with fewer of the ranked genes are not tested."),
         .defaultValue = 5,
         .minimum = 1,
         .maximum = 5000,
         .advanced = true},
        {.name = "max-size",
         .label = Tr::tr("Largest set"),
         .help = Tr::tr("Sets with more of the ranked genes are not tested. Large sets take longer and say less."),
         .defaultValue = 500,
         .minimum = 1,
         .maximum = 5000,
         .advanced = true},
    };
}

} // namespace

Analysis enrichAnalysis()
{
    return {.command = "enrich",
            .title = Tr::tr("Find enriched gene sets"),
            .method = "CAMERA",
            .verb = Tr::tr("Find sets"),
            .summary = Tr::tr("Finds the gene sets that gather at the top or the bottom of a ranking of genes."),
            .parameters = parameters(),
            .outputs = {"sets"},
            .presentation = presentation(),
            .run = run,
            .subject = "ranking"};
}

} // namespace tissuary
