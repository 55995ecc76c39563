#include "core/methods/nsforest/Markers.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/Tr.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/common/Rows.h"
#include "core/methods/nsforest/Search.h"
#include "core/numerics/Statistics.h"
#include <QRegularExpression>
#include <map>

namespace tissuary {
namespace {

using namespace nsforest;

constexpr int mostClusters = 500;
constexpr int foldCount = 3;
constexpr int referenceCells = 200;

struct Study {
    const AnalysisInput& input;
    std::vector<int> cells;
    Column clusters; ///< With a row for each of `cells`.
    std::vector<Gene> genes{};
    SearchOptions options{};

    int clusterCount() const { return static_cast<int>(clusters.categories.size()); }
    Column columnFor(const QString& parameter) const
    {
        return groupsAmong(*input.dataset, input.values[parameter].toString(), cells);
    }
};

struct Outcome {
    int cluster = 0;
    Finding finding;
    Confusion own;
    Confusion heldOut{};
};

/// The others of the same parent, by most of each one's cells. An only child is told from all.
std::vector<std::vector<int>> rivalsOf(const Study& study)
{
    std::vector<int> parents(study.clusterCount());
    if (study.input.values.contains("within")) {
        const Column lineages = study.columnFor("within");
        std::ranges::transform(
            membersOf(study.clusters.codes, study.clusterCount()), parents.begin(),
            [&lineages](const std::vector<int>& members) {
                std::map<int, int> counts;
                for (const int cell : members)
                    ++counts[lineages.codes[cell]];
                return std::ranges::max_element(counts, {}, &std::pair<const int, int>::second)->first;
            });
    }
    std::vector<std::vector<int>> rivals(parents.size(), indices(study.clusterCount()));
    for (int cluster = 0; cluster < study.clusterCount(); ++cluster) {
        const bool alone = std::ranges::count(parents, parents[cluster]) == 1;
        std::erase_if(rivals[cluster],
                      [&](int other) { return other == cluster || (!alone && parents[other] != parents[cluster]); });
    }
    return rivals;
}

/// Fills in the genes that the user's lists give each cluster, and returns their features.
std::vector<int> listedFeatures(Study& study, QStringList& warnings)
{
    const GeneSets& lists = study.input.geneSets["lists"];
    std::vector<int> features;
    QStringList unknown;
    study.options.given.resize(study.clusterCount());
    for (const GeneSet& list : lists.sets) {
        const QStringList& names = study.clusters.categories;
        const qsizetype cluster = names.contains(list.name)
                                      ? names.indexOf(list.name)
                                      : names.indexOf(QRegularExpression(QRegularExpression::escape(list.name),
                                                                         QRegularExpression::CaseInsensitiveOption));
        if (cluster < 0) {
            unknown << list.name;
            continue;
        }
        for (const QString& gene : list.genes) {
            const std::optional<int> feature = study.input.dataset->features.find(gene);
            if (!feature) {
                unknown << gene;
                continue;
            }
            const auto place = static_cast<int>(std::ranges::find(features, *feature) - features.begin());
            study.options.given[cluster].push_back(place);
            if (place == std::ssize(features))
                features.push_back(*feature);
        }
    }
    if (features.empty())
        throw InputError(
            lists.source,
            Tr::tr("No list bears the name of a cluster and holds a measured gene. Name each list as one of: %1.")
                .arg(someOf(study.clusters.categories)));
    if (!unknown.isEmpty())
        warnings << Tr::tr("These clusters or genes of the lists are not in the data, and are left out: %1.")
                        .arg(someOf(unknown));
    return features;
}

/// Whole subjects if there are several, and otherwise each cluster's cells in turn. -1 is in no fold.
std::vector<int> foldsOf(const Study& study, QStringList& warnings)
{
    if (study.input.values.contains("subject")) {
        Column subjects = study.columnFor("subject");
        std::ranges::transform(subjects.codes, subjects.codes.begin(),
                               [](int code) { return code < 0 ? -1 : code % foldCount; });
        if (subjects.categories.size() > 1)
            return subjects.codes;
        warnings << Tr::tr("There is only one subject, so cells are held out in the place of subjects.");
    }
    Random random(study.input.seed);
    std::vector<int> folds(study.cells.size());
    int turn = 0;
    for (std::vector<int>& members : membersOf(study.clusters.codes, study.clusterCount())) {
        random.shuffle(members);
        for (const int cell : members)
            folds[cell] = turn++ % foldCount;
    }
    return folds;
}

/// The whole search is done again without each fold, so that the score holds nothing of the choice of genes.
void holdOut(std::vector<Outcome>& outcomes, const Study& study, const std::vector<int>& folds, Workers& workers,
             Progress& progress)
{
    SearchOptions options = study.options;
    options.trees = std::max(10, options.trees / foldCount);
    for (int fold = 0; fold < foldCount; ++fold) {
        std::vector<int> fitted = study.clusters.codes;
        std::vector<int> scored = study.clusters.codes;
        for (std::size_t cell = 0; cell < folds.size(); ++cell)
            (folds[cell] == fold ? fitted : scored)[cell] = -1;
        const Search search(study.genes, fitted, options);
        for (Outcome& outcome : outcomes) {
            progress.advance((fold + (static_cast<double>(outcome.cluster) / study.clusterCount())) / foldCount);
            const Confusion part = confusionOf(search.find(outcome.cluster, workers).rule, study.genes,
                                               search.sidesOf(outcome.cluster, scored));
            outcome.heldOut = {outcome.heldOut.hits + part.hits, outcome.heldOut.falseCalls + part.falseCalls,
                               outcome.heldOut.misses + part.misses};
        }
    }
}

class Report {
public:
    Report(const Study& study, const Search& search, const std::vector<Outcome>& outcomes)
        : m_study(study), m_centres(search.centres()), m_outcomes(outcomes)
    {
    }

    Table markers() const
    {
        const double beta = m_study.options.beta;
        const auto joined = [](const QString& separator, const auto& textOf) {
            return [=](const Outcome& outcome) {
                QStringList texts;
                std::ranges::transform(outcome.finding.rule, std::back_inserter(texts), textOf);
                return texts.join(separator);
            };
        };
        const auto definition = joined(Tr::tr(" and "), [this](const Term& term) {
            return term.negative
                       ? Tr::tr("no %1").arg(geneName(term.gene))
                       : Tr::tr("%1 above %2").arg(geneName(term.gene), QString::number(term.threshold, 'g', 3));
        });
        return {{columnOf("cluster", m_outcomes, [this](const Outcome& each) { return nameOf(each.cluster); }),
                 columnOf("markers", m_outcomes,
                          joined(";",
                                 [this](const Term& term) {
                                     return (term.negative ? QString("not ") : QString()) + geneName(term.gene);
                                 })),
                 columnOf("thresholds", m_outcomes,
                          joined(";", [](const Term& term) { return QString::number(term.threshold, 'g', 9); })),
                 columnOf("f_score", m_outcomes, [beta](const Outcome& each) { return each.own.f(beta); }),
                 columnOf("f_held_out", m_outcomes, [beta](const Outcome& each) { return each.heldOut.f(beta); }),
                 columnOf("precision", m_outcomes, [](const Outcome& each) { return each.own.precision(); }),
                 columnOf("recall", m_outcomes, [](const Outcome& each) { return each.own.recall(); }),
                 columnOf("on_target", m_outcomes, [this](const Outcome& each) { return onTarget(each); }),
                 columnOf("cells", m_outcomes, [](const Outcome& each) { return each.own.hits + each.own.misses; }),
                 columnOf("mistaken_for_it", m_outcomes, [this](const Outcome& each) { return worstRival(each); }),
                 columnOf("definition", m_outcomes,
                          [&](const Outcome& each) {
                              return each.finding.rule.empty()
                                         ? QString()
                                         : Tr::tr("A cell of %1 has %2.").arg(nameOf(each.cluster), definition(each));
                          }),
                 columnOf("note", m_outcomes, [this](const Outcome& each) { return noteOn(each); })}};
    }

    /// A row for each marker, or for each candidate.
    Table genes(bool chosen) const
    {
        struct Row {
            int cluster;
            Candidate candidate;
            double threshold;
        };
        std::vector<Row> rows;
        for (const Outcome& outcome : m_outcomes) {
            const Rule& rule = outcome.finding.rule;
            for (const Candidate& candidate : outcome.finding.candidates) {
                if (const auto term = std::ranges::find(rule, candidate.gene, &Term::gene);
                    !chosen || term != rule.end())
                    rows.push_back({outcome.cluster, candidate, term != rule.end() ? term->threshold : NAN});
            }
        }
        return {{columnOf("cluster", rows, [this](const Row& row) { return nameOf(row.cluster); }),
                 columnOf("gene", rows, [this](const Row& row) { return geneName(row.candidate.gene); }),
                 columnOf("threshold", rows, &Row::threshold),
                 columnOf("binary_score", rows, [](const Row& row) { return row.candidate.binaryScore; }),
                 columnOf("importance", rows, [](const Row& row) { return row.candidate.importance; }),
                 columnOf(centreName(), rows,
                          [this](const Row& row) { return m_centres(row.candidate.gene, row.cluster); }),
                 columnOf("on_target", rows,
                          [this](const Row& row) { return onTarget(row.candidate.gene, row.cluster); })}};
    }

    Table sets() const
    {
        std::vector<Outcome> filled = m_outcomes;
        std::erase_if(filled, [](const Outcome& each) { return each.finding.candidates.empty(); });
        return {{columnOf("cluster", filled, [this](const Outcome& each) { return nameOf(each.cluster); }),
                 columnOf("genes", filled, [this](const Outcome& each) {
                     QStringList names;
                     for (const Candidate& candidate : each.finding.candidates)
                         names << geneName(candidate.gene);
                     return names.join(u';');
                 })}};
    }

    Table plateau() const
    {
        std::size_t most = 1;
        for (const Outcome& outcome : m_outcomes)
            most = std::max(most, outcome.finding.bestBySize.size());
        Table table{
            {columnOf(Tr::tr("Number of genes"), indices(static_cast<int>(most)), [](int size) { return size + 1; })}};
        for (const Outcome& outcome : m_outcomes) {
            table.columns.push_back(Column::ofNumbers(nameOf(outcome.cluster), outcome.finding.bestBySize));
            table.columns.back().numbers.resize(most, NAN);
        }
        return table;
    }

    Table matrix() const
    {
        std::vector<std::pair<int, int>> places;
        for (const int gene : chosenGenes()) {
            for (int cluster = 0; cluster < m_study.clusterCount(); ++cluster)
                places.emplace_back(cluster, gene);
        }
        return {{columnOf("cluster", places, [this](const auto& place) { return nameOf(place.first); }),
                 columnOf("gene", places, [this](const auto& place) { return geneName(place.second); }),
                 columnOf(centreName(), places,
                          [this](const auto& place) { return m_centres(place.second, place.first); })}};
    }

    Table reference() const
    {
        Random random(m_study.input.seed);
        std::vector<int> cells;
        for (const std::vector<int>& members : membersOf(m_study.clusters.codes, m_study.clusterCount()))
            std::ranges::copy(random.sample(members, referenceCells), std::back_inserter(cells));
        const std::vector<int> genes = chosenGenes();
        return labelled("cluster", columnOf({}, cells, [this](int cell) { return m_study.clusters.text(cell); }).texts,
                        tableOf(denseOf(m_study.genes, genes, cells, m_study.clusters.size()),
                                columnOf({}, genes, [this](int gene) { return geneName(gene); }).texts));
    }

private:
    const QString& nameOf(int cluster) const { return m_study.clusters.categories[cluster]; }
    const QString& geneName(int gene) const { return m_study.genes[gene].name; }
    QString centreName() const { return m_study.options.means ? QString("mean") : QString("median"); }
    double onTarget(int gene, int cluster) const
    {
        return m_centres(gene, cluster) / std::max(1e-30, m_centres.row(gene).sum());
    }

    double onTarget(const Outcome& outcome) const
    {
        std::vector<double> shares;
        for (const Term& term : outcome.finding.rule) {
            if (!term.negative)
                shares.push_back(onTarget(term.gene, outcome.cluster));
        }
        return median(shares);
    }

    std::vector<int> chosenGenes() const
    {
        std::vector<int> genes;
        for (const Outcome& outcome : m_outcomes) {
            for (const Term& term : outcome.finding.rule) {
                if (std::ranges::count(genes, term.gene) == 0)
                    genes.push_back(term.gene);
            }
        }
        return genes;
    }

    QString worstRival(const Outcome& outcome) const
    {
        const std::vector<bool> called = calledBy(outcome.finding.rule, m_study.genes, m_study.cells.size());
        std::vector<int> counts(m_study.clusterCount());
        for (std::size_t cell = 0; cell < called.size(); ++cell)
            counts[m_study.clusters.codes[cell]] += called[cell] ? 1 : 0;
        const int worst = std::ranges::max(m_study.options.rivals[outcome.cluster], {},
                                           [&counts](int rival) { return counts[rival]; });
        return counts[worst] > 0 ? nameOf(worst) : QString();
    }

    QString noteOn(const Outcome& outcome) const
    {
        if (!outcome.finding.rule.empty())
            return outcome.finding.relaxed
                       ? Tr::tr("Few genes passed the preselection, so the next best were tried too.")
                       : QString();
        return m_study.options.given.empty()
                   ? Tr::tr("No gene is higher here than in another cluster. Try means, or merge it.")
                   : Tr::tr("It has no list, or none of its genes varies.");
    }

    const Study& m_study;
    const Eigen::ArrayXXd& m_centres;
    const std::vector<Outcome>& m_outcomes;
};

Result run(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    Result result;
    Study study{.input = input,
                .cells = labelledCells(dataset, {input.values["cluster"].toString()}, result.warnings),
                .clusters = {}};
    study.clusters = study.columnFor("cluster");
    requireClusters(dataset, study.clusters, mostClusters);
    requireUnscaled(dataset, Tr::tr("a marker's threshold"));
    study.options = {.rivals = rivalsOf(study),
                     .deviations = input.values["preselection"].toDouble(),
                     .beta = input.values["beta"].toDouble(),
                     .trees = input.values["trees"].toInt(),
                     .means = input.values["means"].toBool(),
                     .negatives = input.values["negative"].toBool(),
                     .seed = input.seed};
    progress.beginStage(Tr::tr("Finding the expressed genes"), 0.05);
    // A median above zero takes half of the cells, but in a fold it may be reached with somewhat fewer.
    const std::vector<int> features = input.values.contains("lists")
                                          ? listedFeatures(study, result.warnings)
                                          : detectedFeatures(dataset, study.cells, study.clusters,
                                                             study.options.means ? 0.1 : 0.4, progress.checkpoint());
    progress.beginStage(Tr::tr("Reading them"), 0.15);
    study.genes = readGenes(dataset, study.cells, features, progress.checkpoint());

    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    progress.beginStage(Tr::tr("Growing the forests"), 0.65);
    const Search search(study.genes, study.clusters.codes, study.options);
    std::vector<Outcome> outcomes;
    QStringList unmarked;
    for (int cluster = 0; cluster < study.clusterCount(); ++cluster) {
        progress.advance(static_cast<double>(cluster) / study.clusterCount());
        const Finding finding = search.find(cluster, workers);
        outcomes.push_back(
            {cluster, finding, confusionOf(finding.rule, study.genes, search.sidesOf(cluster, study.clusters.codes))});
        if (finding.rule.empty())
            unmarked << study.clusters.categories[cluster];
    }
    if (!unmarked.isEmpty())
        result.warnings << Tr::tr("These clusters have no marker, and their rows say why: %1.").arg(someOf(unmarked));
    progress.beginStage(Tr::tr("Scoring on held-out cells"), 1);
    holdOut(outcomes, study, foldsOf(study, result.warnings), workers, progress);

    const Report report(study, search, outcomes);
    result.title = Tr::tr("Markers of %1").arg(study.clusters.name);
    result.layout.workspace = "markers";
    result.pieces = {
        {.name = result.layout.table = "markers", .title = Tr::tr("Each cluster's markers"), .table = report.markers()},
        {.name = result.layout.markers = "marker_genes",
         .title = Tr::tr("Minimal markers"),
         .table = report.genes(true)},
        {.name = "candidates", .title = Tr::tr("Candidates"), .table = report.genes(false)},
        {.name = "sets", .title = Tr::tr("Sets for deconvolution"), .table = report.sets()},
        {.name = "matrix", .title = Tr::tr("Matrix plot"), .table = report.matrix()},
        {.name = "reference", .title = Tr::tr("Reference cells"), .table = report.reference()},
        {.name = result.layout.curve = "plateau",
         .title = Tr::tr("Best F by number of genes"),
         .kind = Piece::Kind::Curve,
         .table = report.plateau()}};
    return result;
}

} // namespace

Analysis markersAnalysis()
{
    using enum Parameter::Type;
    return {
        .command = "markers",
        .title = Tr::tr("Find minimal markers"),
        .method = "NS-Forest",
        .verb = Tr::tr("Find"),
        .summary = Tr::tr(
            "Finds the fewest genes, each with a threshold, that together tell a cluster's cells from the others."),
        .parameters =
            {{.name = "cluster",
              .label = Tr::tr("Clusters"),
              .help = Tr::tr("The column of cell types or clusters."),
              .type = Column,
              .required = true},
             {.name = "subject",
              .label = Tr::tr("Hold out"),
              .help = Tr::tr("A column of donors. The markers are then scored on donors that they were not chosen on."),
              .type = Column,
              .unsetLabel = Tr::tr("Cells")},
             {.name = "within",
              .label = Tr::tr("Within"),
              .help =
                  Tr::tr("A column of parent lineages. Each cluster is then told only from the others of its lineage."),
              .type = Column,
              .unsetLabel = Tr::tr("All cells")},
             {.name = "negative",
              .label = Tr::tr("Negative markers"),
              .help = Tr::tr("Also allows up to two genes that must not be detected."),
              .type = Flag,
              .defaultValue = false},
             {.name = "lists",
              .label = Tr::tr("Score my lists"),
              .help = Tr::tr("Gene lists named as the clusters are, to score in the place of a search."),
              .type = GeneSets,
              .advanced = true},
             {.name = "means",
              .label = Tr::tr("Use means"),
              .help = Tr::tr("In the place of medians. It admits genes that under half of a cluster's cells show."),
              .type = Flag,
              .defaultValue = false,
              .advanced = true},
             {.name = "preselection",
              .label = Tr::tr("Preselection"),
              .help = Tr::tr("By how many standard deviations a candidate's binary score lies above the mean."),
              .type = Number,
              .defaultValue = 2,
              .minimum = -2,
              .maximum = 5,
              .advanced = true},
             {.name = "beta",
              .label = Tr::tr("Beta"),
              .help =
                  Tr::tr("Of the F score. Raising it favours finding all of a cluster's cells over calling no others."),
              .type = Number,
              .defaultValue = 0.5,
              .minimum = 0.1,
              .maximum = 10,
              .advanced = true},
             {.name = "trees",
              .label = Tr::tr("Trees"),
              .help = Tr::tr("More give a steadier choice of candidates, and take longer."),
              .defaultValue = 200,
              .minimum = 10,
              .maximum = 10000,
              .advanced = true}},
        .run = run};
}

} // namespace tissuary
