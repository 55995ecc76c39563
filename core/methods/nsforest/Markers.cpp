#include "core/methods/nsforest/Markers.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/methods/common/Requirements.h"
#include "core/methods/nsforest/Report.h"
#include "core/numerics/Statistics.h"
#include <QRegularExpression>
#include <map>

namespace tissuary {
namespace {

using namespace nsforest;

constexpr int mostClusters = 500;
constexpr int foldCount = 3;

/// The others of the same parent, by most of each one's cells. An only child is told from all.
std::vector<std::vector<int>> rivalsOf(const ClusteredCells& study)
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
std::vector<int> listedFeatures(ClusteredCells& study, QStringList& warnings)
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
std::vector<int> foldsOf(const ClusteredCells& study, QStringList& warnings)
{
    if (study.input.values.contains("subject")) {
        Column subjects = study.columnFor("subject");
        std::ranges::transform(subjects.codes, subjects.codes.edit().begin(),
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
void holdOut(std::vector<Outcome>& outcomes, const ClusteredCells& study, const std::vector<int>& folds,
             Workers& workers, Progress& progress)
{
    SearchOptions options = study.options;
    options.trees = std::max(10, options.trees / foldCount);
    for (int fold = 0; fold < foldCount; ++fold) {
        std::vector<int> fitted = study.clusters.codes;
        std::vector<int> scored = study.clusters.codes;
        for (std::size_t cell = 0; cell < folds.size(); ++cell)
            (folds[cell] == fold ? fitted : scored)[cell] = -1;
        const Search search(study.genes, fitted, options, workers);
        workers.forEach(
            study.clusterCount(), [&](double done) { progress.advance((fold + done) / foldCount); },
            [&](int cluster) {
                Outcome& outcome = outcomes[cluster];
                const Confusion part = confusionOf(search.find(outcome.cluster, workers).rule, study.genes,
                                                   search.sidesOf(outcome.cluster, scored));
                outcome.heldOut = {outcome.heldOut.hits + part.hits, outcome.heldOut.falseCalls + part.falseCalls,
                                   outcome.heldOut.misses + part.misses};
            });
    }
}

Result run(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    Result result;
    ClusteredCells study{.input = input,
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
    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    study.genes = readGenes(dataset, study.cells, features, workers, progress.checkpoint());

    progress.beginStage(Tr::tr("Growing the forests"), 0.65);
    const Search search(study.genes, study.clusters.codes, study.options, workers);
    std::vector<Outcome> outcomes(study.clusterCount());
    workers.forEach(study.clusterCount(), progress.checkpoint(), [&](int cluster) {
        const Finding finding = search.find(cluster, workers);
        outcomes[cluster] = {cluster, finding,
                             confusionOf(finding.rule, study.genes, search.sidesOf(cluster, study.clusters.codes))};
    });
    QStringList unmarked;
    for (const Outcome& outcome : outcomes) {
        if (outcome.finding.rule.empty())
            unmarked << study.clusters.categories[outcome.cluster];
    }
    if (!unmarked.isEmpty())
        result.warnings << Tr::tr("These clusters have no marker, and their rows say why: %1.").arg(someOf(unmarked));
    progress.beginStage(Tr::tr("Scoring on held-out cells"), 1);
    holdOut(outcomes, study, foldsOf(study, result.warnings), workers, progress);

    reportMarkers(result, study, search, outcomes);
    return result;
}

Presentation presentation()
{
    return {.page = "markers.md",
            .citation =
                Tr::tr("It follows NS-Forest (Aevermann et al., Genome Research, 2021, doi:10.1101/gr.275569.121)."),
            .groupedBy = {"cluster"},
            .tabs = {{.id = "markers",
                      .title = Tr::tr("Markers"),
                      .layout = down({across({view("dots", {{"genes", "markers"}, {"by", "marked"}}),
                                              view("violins", {{"genes", "markers"}, {"by", "marked"}})},
                                             {6400, 3600}),
                                      across({view("table"), view("curve")}, {6400, 3600})},
                                     {5400, 4600})}},
            .plots = {{"f_score", "f_held_out", "cluster", true}},
            .columns = {{"binary_score", Tr::tr("Binary score")},
                        {"definition", Tr::tr("Definition")},
                        {"f_held_out", Tr::tr("F held out")},
                        {"f_score", Tr::tr("F")},
                        {"mistaken_for_it", Tr::tr("Most mistaken for it")},
                        {"on_target", Tr::tr("On target")},
                        {"precision", Tr::tr("Precision")},
                        {"recall", Tr::tr("Recall")},
                        {"threshold", Tr::tr("Threshold")}}};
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
        .outputs = {"markers", "marker_genes", "candidates", "sets", "matrix", "reference", "reference_candidates",
                    "plateau"},
        .presentation = presentation(),
        .run = run};
}

} // namespace tissuary
