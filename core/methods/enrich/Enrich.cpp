#include "core/methods/enrich/Enrich.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/methods/enrich/Gsea.h"
#include "core/numerics/Random.h"
#include "core/numerics/Significance.h"

#include <QFileInfo>
#include <QSet>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace tissuary {
namespace {

using namespace enrich;

/// From the highest score to the lowest.
struct Ranking {
    Features genes;
    std::vector<double> weights;
    QString scoreName;
};

/// The rows with a score other than zero, each gene once. Ties are in a seeded order, whatever that of the table.
std::vector<int> rankedRows(const Column& genes, const std::vector<double>& scores, std::uint64_t seed)
{
    QMap<QString, int> rowOf;
    for (int row = 0; row < genes.size(); ++row) {
        if (!std::isfinite(scores[row]) || scores[row] == 0)
            continue;
        const int other = rowOf.value(genes.text(row), row);
        rowOf[genes.text(row)] = std::abs(scores[row]) > std::abs(scores[other]) ? row : other;
    }
    std::vector<int> rows(rowOf.cbegin(), rowOf.cend());
    Random(seed).shuffle(rows);
    std::ranges::stable_sort(rows, std::greater(), [&scores](int row) { return scores[row]; });
    return rows;
}

Ranking rankingOf(const AnalysisInput& input, QStringList& warnings)
{
    const QString source = input.values["ranking"].toString();
    const Table table = input.rankings["ranking"];
    const Column* genes = table.find("gene");
    const Column* scores = table.columnCount() == 2 ? &table.columns.back()
                                                    : table.find(table.has({"z"}) ? QString("z") : QString("score"));
    if (genes == nullptr || scores == nullptr || scores->type != Column::Type::Number)
        throw InputError(source, Tr::tr("It is not a ranking. Choose a table with the columns gene and z."));
    const std::vector<int> rows = rankedRows(*genes, scores->numbers, input.seed);
    if (rows.empty())
        throw InputError(source, Tr::tr("No gene has a score other than zero. Choose another ranking."));
    const auto scored = std::ranges::count_if(scores->numbers, [](double z) { return std::isfinite(z) && z != 0; });
    const auto repeats = scored - std::ssize(rows);
    if (repeats * 5 > scored) {
        throw InputError(source, Tr::tr("%1 of its rows repeat a gene, so it seems to hold several rankings. Keep the "
                                        "rows of one comparison.")
                                     .arg(repeats));
    }
    if (repeats > 0)
        warnings << Tr::tr("Rows that repeat a gene: %1. Each gene's strongest score was used.").arg(repeats);
    if (scores->numbers[rows.back()] > 0 || scores->numbers[rows.front()] < 0) {
        warnings << Tr::tr("All scores have the same sign. The test expects every measured gene, with a score that is "
                           "positive for one side and negative for the other.");
    }
    QStringList names;
    std::vector<double> weights;
    for (const int row : rows) {
        names << genes->text(row);
        weights.push_back(std::abs(scores->numbers[row]));
    }
    return {.genes = Features(names), .weights = std::move(weights), .scoreName = scores->name};
}

struct Tested {
    QStringList names;
    std::vector<Members> sets;
};

Tested testedSets(const AnalysisInput& input, const Features& genes, QStringList& warnings)
{
    const GeneSets all = input.geneSets["sets"];
    const int fewest = input.values["min-size"].toInt();
    const int most = std::min(input.values["max-size"].toInt(), genes.size() - 1);
    Tested tested;
    QStringList skipped;
    for (const GeneSet& set : all.sets) {
        QSet<int> places;
        for (const QString& gene : set.genes)
            places.insert(genes.find(gene).value_or(-1));
        places.remove(-1);
        if (places.size() < fewest || places.size() > most) {
            skipped << set.name;
            continue;
        }
        tested.names << set.name;
        std::ranges::sort(tested.sets.emplace_back(places.begin(), places.end()));
    }
    const QString range = Tr::tr("from %1 to %2").arg(fewest).arg(most);
    if (tested.sets.empty()) {
        throw InputError(all.source, Tr::tr("No set has %1 of the ranked genes, which have names such as \"%2\". Give "
                                            "sets that name genes in the same way, or change the limits on size.")
                                         .arg(range, genes.symbols().front()));
    }
    if (!skipped.isEmpty())
        warnings << Tr::tr("Not tested, as a set must have %1 of the ranked genes: %2.").arg(range, someOf(skipped));
    return tested;
}

Table tableOf(const Tested& tested, const std::vector<Enrichment>& found, const Features& genes)
{
    std::vector<double> sizes;
    std::vector<double> scores;
    std::vector<double> normalised;
    std::vector<double> p;
    QStringList edges;
    for (std::size_t i = 0; i < found.size(); ++i) {
        sizes.push_back(static_cast<double>(tested.sets[i].size()));
        scores.push_back(found[i].score);
        normalised.push_back(found[i].normalisedScore);
        p.push_back(found[i].p);
        edges << rowsOf(Column::ofTexts({}, genes.symbols()), found[i].leadingEdge).texts.join(u';');
    }
    std::vector<int> order(found.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int set) {
        return std::pair(p[set], std::isnan(normalised[set]) ? 0 : -std::abs(normalised[set]));
    });
    return rowsOf(Table{{Column::ofTexts("set", tested.names), Column::ofNumbers("size", sizes),
                         Column::ofNumbers("score", scores), Column::ofNumbers("normalised_score", normalised),
                         Column::ofNumbers("p", p), Column::ofNumbers("p_adjusted", adjustedP(p)),
                         Column::ofTexts("genes", edges)}},
                  order);
}

Result run(const AnalysisInput& input, Progress& progress)
{
    progress.beginStage(Tr::tr("Testing gene sets"), 1);
    Result result;
    const Ranking ranking = rankingOf(input, result.warnings);
    const Tested tested = testedSets(input, ranking.genes, result.warnings);
    Workers workers(input.threads);
    const auto found = enrichments(ranking.weights, tested.sets, input.seed, workers, progress.checkpoint());
    result.warnings << Tr::tr("Genes are not independent: those of a set tend to vary together, so these p-values "
                              "overstate the evidence. Use them to rank the sets.");
    const QFileInfo source(input.values["ranking"].toString());
    result.title =
        Tr::tr("Gene sets in %1").arg(source.isFile() ? source.fileName() : input.values["ranking"].toString());
    result.pieces.push_back(
        {.name = "sets",
         .title = Tr::tr("Preranked GSEA; positive means among the genes with the highest %1").arg(ranking.scoreName),
         .table = tableOf(tested, found, ranking.genes)});
    result.layout.table = "sets";
    progress.advance(1);
    return result;
}

std::vector<Parameter> parameters()
{
    return {
        {.name = "ranking",
         .label = Tr::tr("Ranking"),
         .help = Tr::tr("Every measured gene with a signed score, such as the genes of a comparison."),
         .type = Parameter::Type::Ranking,
         .required = true},
        {.name = "sets",
         .label = Tr::tr("Gene sets"),
         .help = Tr::tr(
             "The sets to test, such as pathways. The human biological processes of the Gene Ontology are go-process."),
         .type = Parameter::Type::GeneSets,
         .choices = {{.value = "go-process", .label = Tr::tr("Gene Ontology: biological processes")}},
         .required = true},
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
            .method = "GSEA",
            .verb = Tr::tr("Find sets"),
            .summary = Tr::tr("Finds the gene sets that gather at the top or the bottom of a ranking of genes."),
            .parameters = parameters(),
            .outputs = {"sets"},
            .presentation = {.group = Presentation::Group::Comparison,
                             .page = "comparison.md#enriched-gene-sets",
                             .citation = Tr::tr("Cite GSEA: Subramanian et al., PNAS 102, 15545 (2005)."),
                             .tabs = {differencesTab(), tableTab()},
                             .columns = {{"normalised_score", Tr::tr("Normalised score")}}},
            .run = run,
            .subject = "ranking"};
}

} // namespace tissuary
