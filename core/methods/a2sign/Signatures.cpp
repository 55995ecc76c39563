#include "core/methods/a2sign/Signatures.h"

#include "core/data/Columns.h"
#include "core/data/Description.h"
#include "core/data/Groups.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/methods/a2sign/Criteria.h"
#include "core/methods/a2sign/Regroup.h"
#include "core/methods/a2sign/Report.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/common/Requirements.h"
#include "core/numerics/Statistics.h"
#include <QRegularExpression>

namespace tissuary {
namespace {

using namespace a2sign;

constexpr int mostClusters = 100;

struct CellLabels {
    std::vector<int> cells;
    Column clusters; ///< With a row for each of `cells`.
    Column subjects;
};

/// The column that the parameter names, or else `usual`. Empty if there is neither.
QString columnFor(const AnalysisInput& input, const QString& parameter, const Column* usual)
{
    return input.values.value(parameter, usual != nullptr ? usual->name : QString()).toString();
}

const Column* cellTypeColumn(const Dataset& dataset)
{
    static const QRegularExpression name("^(cell.?)?(type|cluster|label)s?$",
                                         QRegularExpression::CaseInsensitiveOption);
    const std::vector<Column>& columns = dataset.annotations.columns;
    const auto found = std::ranges::find_if(
        columns, [](const Column& column) { return column.name.contains(name) && formsGroups(column); });
    return found != columns.end() ? &*found : nullptr;
}

CellLabels studyOf(const AnalysisInput& input, QStringList& warnings)
{
    const Dataset& dataset = *input.dataset;
    const QString clusters = columnFor(input, "cluster", cellTypeColumn(dataset));
    QString subjects = columnFor(input, "subject", designColumn(dataset, DesignRole::Patient));
    subjects = subjects.isEmpty() ? dataset.sampleColumn : subjects;
    // One table for each subject, with a column for each cluster.
    const Column ids = clusters.isEmpty() ? categorised("cluster", dataset.ids) : Column();
    if (subjects.isEmpty() ||
        (clusters.isEmpty() && (dataset.samples() == nullptr || ids.categories.size() > mostClusters)))
        throw InputError(
            dataset.source(),
            Tr::tr(
                "It is not clear which columns hold the clusters and the subjects. Choose both, or open one table for each subject."));
    CellLabels study;
    study.cells =
        labelledCells(dataset, clusters.isEmpty() ? QStringList{subjects} : QStringList{clusters, subjects}, warnings);
    study.clusters = clusters.isEmpty() ? rowsOf(ids, study.cells) : groupsAmong(dataset, clusters, study.cells);
    study.subjects = groupsAmong(dataset, subjects, study.cells);
    requireClusters(dataset, study.clusters, mostClusters);
    return study;
}

/// A group is named after its clusters. `groups` has a cluster of each one's group, or -1.
Column namedGroups(const std::vector<int>& groups, const QStringList& clusters)
{
    Column named = Column::ofCategories("group", std::vector<int>(groups.size(), -1), {});
    for (int first = 0; first < clusters.size(); ++first) {
        if (groups[first] < 0 || named.codes[first] >= 0)
            continue;
        QStringList members;
        for (int cluster = first; cluster < clusters.size(); ++cluster) {
            if (groups[cluster] == groups[first]) {
                members << clusters[cluster];
                named.codes.edit()[cluster] = static_cast<int>(named.categories.size());
            }
        }
        named.categories << members.join(" + ");
    }
    return named;
}

/// `merge=A+B` or `split=A`, by the names that the groups have.
Column edited(const Column& groups, const QStringList& clusters, const QString& edit)
{
    const QString names = edit.section(u'=', 1);
    std::vector<int> codes = groups.codes;
    const auto codeOf = [&groups](const QString& name) {
        return static_cast<int>(groups.categories.indexOf(name.trimmed()));
    };
    if (edit.startsWith(u"split=") && codeOf(names) >= 0) {
        if (std::ranges::count(codes, codeOf(names)) == 1)
            throw InputError(
                Tr::tr("\"%1\" is one cluster. For its subtypes, cluster its cells and find signatures on those alone.")
                    .arg(names));
        for (int cluster = 0; cluster < clusters.size(); ++cluster)
            codes[cluster] = codes[cluster] == codeOf(names) ? -2 - cluster : codes[cluster];
        std::ranges::transform(codes, codes.begin(), [&clusters](int code) {
            return code < -1 ? static_cast<int>(clusters.size()) - code : code;
        });
        return namedGroups(codes, clusters);
    }
    // Names may have plus signs of their own.
    for (qsizetype plus = names.indexOf(u'+'); edit.startsWith(u"merge=") && plus >= 0;
         plus = names.indexOf(u'+', plus + 1)) {
        if (codeOf(names.first(plus)) >= 0 && codeOf(names.mid(plus + 1)) >= 0) {
            std::ranges::replace(codes, codeOf(names.mid(plus + 1)), codeOf(names.first(plus)));
            return namedGroups(codes, clusters);
        }
    }
    throw InputError(Tr::tr("The edit \"%1\" is not understood. Write merge=A+B or split=A, with these groups: %2.")
                         .arg(edit, someOf(groups.categories)));
}

/// All that follows from the groups that were found and the user's edits.
void finish(Result& result, const CellLabels& study, const Tensor& tensor, const AnalysisInput& input)
{
    const Table found = result.piece("found").table;
    Column groups = namedGroups({found.columns[0].numbers.begin(), found.columns[0].numbers.end()}, tensor.groups);
    for (const QString& edit : input.values["edit"].toStringList())
        groups = edited(groups, tensor.groups, edit);
    if (groups.categories.size() < 2)
        throw InputError(
            input.dataset->source(),
            Tr::tr("All clusters fall into one group, and a signature takes two. Keep the clusters as they are."));
    const std::vector<int> clusters = indices(groups.size());
    setPiece(
        result,
        {.name = "groups",
         .title = Tr::tr("Each cluster's group"),
         .table = {{Column::ofTexts("cluster", tensor.groups), groups,
                    columnOf("cells", clusters, [&tensor](int cluster) { return tensor.cells.row(cluster).sum(); }),
                    columnOf("subjects", clusters, [&tensor](int cluster) { return tensor.subjectsOf(cluster); }),
                    columnOf("note", clusters, [&groups](int cluster) {
                        return groups.codes[cluster] < 0
                                   ? Tr::tr("Set aside: too few subjects have enough of its cells.")
                                   : QString();
                    })}}});
    Table ofCells{{rowsOf(groups, study.clusters.codes), study.clusters, study.subjects}};
    ofCells.columns[1].name = "cluster";
    ofCells.columns[2].name = "subject";
    setPiece(result, {.name = "cell_groups",
                      .title = Tr::tr("Groups"),
                      .kind = Piece::Kind::Columns,
                      .table = spreadRows(ofCells, study.cells, input.dataset->observationCount())});
    result.warnings = result.piece("reading").table.columns.front().texts;
    addSignature(result, tensor.pooled(groups.codes, groups.categories), input);
}

Result run(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    requireUnscaled(dataset, Tr::tr("a signature"));
    Result result;
    QStringList warnings;
    const CellLabels study = studyOf(input, warnings);
    progress.beginStage(Tr::tr("Pooling the cells"), 0.15);
    const Tensor tensor = tensorOf(dataset, study.cells, study.clusters, study.subjects, progress.checkpoint());
    const int fewestSubjects = std::min(3, static_cast<int>(tensor.subjects.size()));
    std::vector<int> groups(tensor.groups.size(), -1);
    QStringList usable;
    QStringList aside;
    for (int cluster = 0; cluster < tensor.groups.size(); ++cluster) {
        const bool enough = tensor.subjectsOf(cluster) >= fewestSubjects;
        groups[cluster] = enough ? static_cast<int>(usable.size()) : -1;
        (enough ? usable : aside) << tensor.groups[cluster];
    }
    const QString scarce =
        Tr::tr("These clusters are set aside, since fewer than %1 subjects have %2 of their cells: %3.")
            .arg(fewestSubjects)
            .arg(tensor.fewestCells)
            .arg(someOf(aside));
    if (usable.size() < 2)
        throw InputError(dataset.source(),
                         Tr::tr("%1 That leaves fewer than two. Choose larger clusters.").arg(scarce));
    if (!aside.isEmpty())
        warnings << scarce;
    if (fewestSubjects < 3)
        warnings << Tr::tr(
            "With fewer than three subjects the clusters are kept as they are, and the markers may not hold in other people.");
    if (fewestSubjects == 3 && !input.values["keep-groups"].toBool()) {
        progress.beginStage(Tr::tr("Factorising the tensor"), 0.95);
        const Tensor seen = tensor.pooled(groups, usable);
        const Consensus consensus = regroup(seen, dataset.features, input.values["starts"].toInt(), input.seed,
                                            input.threads, progress.checkpoint());
        std::ranges::transform(groups, groups.begin(),
                               [&consensus](int place) { return place < 0 ? -1 : consensus.groups[place]; });
        addRecursion(result, consensus, seen, dataset.features);
    }
    progress.beginStage(Tr::tr("Choosing the markers"), 1);
    // What outlasts an edit of the groups.
    result.pieces.push_back({.name = "found",
                             .title = {},
                             .kind = Piece::Kind::Model,
                             .table = {{columnOf("group", groups, std::identity())}}});
    result.pieces.push_back(
        {.name = "reading", .title = {}, .kind = Piece::Kind::Model, .table = labelled("warning", warnings, {})});
    result.title = Tr::tr("Signatures of %1").arg(study.clusters.label());
    result.layout.groups = "cell_groups";
    result.layout.table = "groups";
    result.layout.markers = "marker_genes";
    finish(result, study, tensor, input);
    return result;
}

Result revise(const AnalysisInput& input, Progress& progress)
{
    Result result = *input.earlier;
    const Table& labels = result.piece("cell_groups").table;
    CellLabels study{indices(labels.rowCount()), {}, {}};
    std::erase_if(study.cells, [&clusters = labels.column("cluster")](int cell) { return clusters.codes[cell] < 0; });
    study.clusters = rowsOf(labels.column("cluster"), study.cells);
    study.subjects = rowsOf(labels.column("subject"), study.cells);
    progress.beginStage(Tr::tr("Pooling the cells"), 1);
    finish(result, study, tensorOf(*input.dataset, study.cells, study.clusters, study.subjects, progress.checkpoint()),
           input);
    return result;
}

Presentation presentation()
{
    return {
        .page = "markers.md#find-signatures",
        .citation = Tr::tr("It follows scA2SIGN (Boldina, Fogel and Fedorov)."),
        .groupedBy = {"cluster", "subject"},
        .splitTitle = Tr::tr("Split into its clusters"),
        .tabs = {{.id = "signatures",
                  .title = Tr::tr("Signatures"),
                  .layout = across({view("tensor"), down({view("cube"), view("place")})}, {6300, 3700})},
                 {.id = "factors",
                  .title = Tr::tr("Factors"),
                  .layout = down({viewOf("grid", "factors"), across({view("points"), view("table")}, {4200, 5800})})}},
        .plots = {{"cluster_index", "subject_index", "kept"}},
        .columns = {{"cluster_index", Tr::tr("Spread over clusters")},
                    {"component", Tr::tr("Component")},
                    {"hhi_limit", Tr::tr("Greatest spread")},
                    {"kept", Tr::tr("Kept")},
                    {"least_on_top", Tr::tr("Least on top")},
                    {"loading", Tr::tr("Loading")},
                    {"mode", Tr::tr("Of")},
                    {"robustness", Tr::tr("Robustness")},
                    {"round", Tr::tr("Round")},
                    {"subject_index", Tr::tr("Spread over subjects")},
                    {"with", Tr::tr("With")},
                    {"signature/*", {}, Column::Refers::GroupHeader}}};
}

} // namespace

Analysis signaturesAnalysis()
{
    using enum Parameter::Type;
    return {
        .command = "signatures",
        .title = Tr::tr("Find signatures"),
        .method = "scA2SIGN",
        .verb = Tr::tr("Find"),
        .summary = Tr::tr(
            "Joins clusters that are too alike to unmix, and finds the genes that mark each group in every subject."),
        .parameters = {{.name = "cluster",
                        .label = Tr::tr("Clusters"),
                        .help = Tr::tr("The column of cell types or clusters."),
                        .type = Column},
                       {.name = "subject",
                        .label = Tr::tr("Subjects"),
                        .help = Tr::tr("The column of donors or patients."),
                        .type = Column},
                       {.name = "keep-groups",
                        .label = Tr::tr("Keep the clusters"),
                        .help = Tr::tr("Takes each cluster as a group, and joins none."),
                        .type = Flag,
                        .defaultValue = false},
                       {.name = "markers",
                        .label = Tr::tr("Markers a group"),
                        .help = Tr::tr("The criteria are relaxed until so many genes pass."),
                        .defaultValue = 30,
                        .minimum = 1,
                        .maximum = 1000,
                        .advanced = true,
                        .revisable = true},
                       {.name = "starts",
                        .label = Tr::tr("Starts"),
                        .help = Tr::tr("More give steadier groups, and take longer."),
                        .defaultValue = 20,
                        .minimum = 1,
                        .maximum = 200,
                        .advanced = true},
                       {.name = "edit",
                        .label = Tr::tr("Edits"),
                        .help = Tr::tr("merge=A+B joins two groups, and split=A takes one apart into its clusters."),
                        .type = List,
                        .advanced = true,
                        .revisable = true}},
        .outputs = {"groups", "cell_groups", "signature", "marker_genes", "sets", "tensor"},
        .presentation = presentation(),
        .run = run,
        .revise = revise};
}

} // namespace tissuary
