#include "core/methods/compare/Compare.h"

#include "core/data/Columns.h"
#include "core/data/Description.h"
#include "core/data/Groups.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/methods/common/Footprint.h"
#include "core/methods/compare/Tables.h"
#include "core/methods/replicates/Tiles.h"

#include <algorithm>

namespace tissuary {
namespace {

using namespace compare;

constexpr int fewestObservations = 2;
constexpr int mostGroups = 200;
/// On each side of one of several comparisons. The sums of a cell or two differ by far more than samples do.
constexpr std::size_t fewestOfType = 10;

struct Groups {
    Sides sides;
    QString nameOfA;
    QString nameOfB;
};

std::vector<bool> membersOf(const Column& column, const QString& level)
{
    std::vector<bool> members(column.size());
    for (int row = 0; row < column.size(); ++row)
        members[row] = column.text(row) == level;
    return members;
}

/// A number or a flag says little without its column.
QString levelNameOf(const Column& column, const QString& level)
{
    bool isNumber = false;
    level.toDouble(&isNumber);
    return isNumber || column.type == Column::Type::Flag ? Tr::tr("%1 = %2").arg(column.label(), level) : level;
}

Groups chosenGroups(const AnalysisInput& input, QStringList& warnings)
{
    const QVariantMap& values = input.values;
    const Column& columnOfA = input.dataset->annotations.column(values["by"].toString());
    const Column& columnOfB = input.dataset->annotations.column(values.value("b-by", values["by"]).toString());
    const bool hasB = values.contains("b");
    const QString a = values["a"].toString();
    const QString b = values["b"].toString();
    Groups groups{.sides = {},
                  .nameOfA = levelNameOf(columnOfA, a),
                  .nameOfB = hasB ? levelNameOf(columnOfB, b) : Tr::tr("the rest")};
    if (hasB && &columnOfA == &columnOfB && a == b)
        throw InputError(Tr::tr("A and B are both \"%1\". Choose two different groups.").arg(a));
    if (!hasB && &columnOfA != &columnOfB)
        warnings << Tr::tr("No group of \"%1\" was chosen, so B is all the rest.").arg(columnOfB.name);

    const std::vector<bool> inA = membersOf(columnOfA, a);
    const std::vector<bool> inB = hasB ? membersOf(columnOfB, b) : std::vector<bool>();
    int shared = 0;
    for (int row = 0; row < std::ssize(inA); ++row) {
        const bool isB = hasB ? inB[row] : !inA[row];
        if (inA[row] != isB)
            groups.sides[isB ? 1 : 0].push_back(row);
        else if (isB)
            ++shared;
    }
    if (shared > 0)
        warnings << Tr::tr("Spots or cells that are in both groups were left out: %1.").arg(shared);
    if (std::min(std::ssize(groups.sides[0]), std::ssize(groups.sides[1])) < fewestObservations) {
        throw InputError(input.dataset->name,
                         Tr::tr("Each group needs at least %1 spots or cells that are not in the other (%2: %3; %4: "
                                "%5). Choose larger groups.")
                             .arg(QString::number(fewestObservations), groups.nameOfA,
                                  QString::number(groups.sides[0].size()), groups.nameOfB,
                                  QString::number(groups.sides[1].size())));
    }
    return groups;
}

/// Finds what the comparison counts.
void plan(Comparison& comparison, const AnalysisInput& input, const Replicates& replicates, const Groups& groups,
          QStringList& warnings)
{
    const Dataset& dataset = *input.dataset;
    Sides filled = comparison.sides;
    for (std::vector<int>& side : filled)
        std::erase_if(side, [&dataset](int row) { return dataset.hasCounts() && dataset.matrix->totals()[row] <= 0; });
    const bool isAsked = input.values["as-markers"].toBool();
    if (!isAsked)
        comparison.design = replicates.designOf(filled, warnings);
    if (!isAsked && !comparison.design) {
        const QString shortage = replicates.shortage(filled, groups.nameOfA, groups.nameOfB);
        if (input.values.contains("replicate") && !input.values.contains("each"))
            throw InputError(dataset.name, shortage);
        comparison.hasP = !replicates.arePatientsTooFew(filled);
        if (!comparison.hasP)
            warnings << shortage + u' ' + Tr::tr("The genes are ranked, but have no P.");
        else if (dataset.hasCounts())
            comparison.design = tilesOf(dataset, filled);
    }
    if (comparison.design)
        comparison.sides = comparison.design->sides();
}

std::vector<Comparison> comparisonsOfEach(const AnalysisInput& input, const Replicates& replicates,
                                          const Groups& groups, QStringList& warnings)
{
    const Column types = groupsOf(columnNamed(*input.dataset, input.values["each"].toString()));
    if (types.name == input.values["by"].toString() || types.categories.size() > mostGroups)
        throw InputError(
            Tr::tr(
                "\"%1\" cannot divide the comparison. Choose another column than that of the groups, with at most %2 cell types.")
                .arg(types.label(), QString::number(mostGroups)));
    std::vector<Comparison> comparisons(types.categories.size());
    for (const int side : {0, 1}) {
        for (const int row : groups.sides[side]) {
            if (types.codes[row] >= 0)
                comparisons[types.codes[row]].sides[side].push_back(row);
        }
    }
    QStringList ofWhole;
    const std::optional<Design> whole =
        input.values["as-markers"].toBool() ? std::nullopt : replicates.designOf(groups.sides, ofWhole);
    std::vector<Comparison> planned;
    QStringList small;
    for (int type = 0; Comparison& comparison : comparisons) {
        comparison.group = types.categories[type++];
        QStringList own;
        plan(comparison, input, replicates, groups, own);
        const std::size_t fewest = input.dataset->kind() == DataKind::Bulk ? fewestObservations : fewestOfType;
        // Where the study has replicates, a type that too few of them have is not counted in any other way.
        if (std::min(comparison.sides[0].size(), comparison.sides[1].size()) < fewest ||
            (whole && (!comparison.design || comparison.design->unit != whole->unit))) {
            small << comparison.group;
            continue;
        }
        if (!comparison.hasP && ofWhole.isEmpty())
            ofWhole = own;
        planned.push_back(std::move(comparison));
    }
    if (planned.empty())
        throw InputError(
            input.dataset->name,
            Tr::tr("No group of \"%1\" has enough cells and replicates on both sides. Choose broader cell types.")
                .arg(types.label()));
    warnings << ofWhole;
    if (!small.isEmpty())
        warnings
            << Tr::tr("Not compared, as too few cells or replicates on one side have them: %1.").arg(someOf(small));
    return planned;
}

QStringList warningsAbout(const Dataset& dataset, const Comparison& comparison)
{
    QStringList warnings;
    if (!comparison.design && comparison.hasP && dataset.kind() != DataKind::Bulk)
        warnings << Tr::tr(
            "Cells or spots are not replicates, so these are markers of this sample. They say nothing of other samples.");
    if (comparison.design && comparison.design->unit == Design::Unit::Tiles)
        warnings << Tr::tr("Tiles of the tissue stand in for replicates, so this says nothing of other patients.");
    if (dataset.scale == ValueScale::Scaled)
        warnings << Tr::tr(
            "Some values are negative, so the column of fold changes holds the difference of the means.");
    else if (!dataset.hasCounts())
        warnings << Tr::tr("The values are not counts. Fold changes take them to be %1.")
                        .arg(keywordOf(dataset.scale).title);
    return warnings;
}

Result run(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    Result result;
    const Groups groups = chosenGroups(input, result.warnings);
    const Replicates replicates(dataset, input.values["replicate"].toString());
    const bool each = input.values.contains("each");
    std::vector<Comparison> comparisons{{.sides = groups.sides}};
    if (each)
        comparisons = comparisonsOfEach(input, replicates, groups, result.warnings);
    else
        plan(comparisons.front(), input, replicates, groups, result.warnings);

    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    progress.beginStage(Tr::tr("Testing each gene"), 1);
    const Checkpoint ofOne =
        each ? Checkpoint([&progress](double) { progress.throwIfCancelled(); }) : progress.checkpoint();
    workers.forEach(static_cast<int>(comparisons.size()), each ? progress.checkpoint() : Checkpoint(unwatched),
                    [&](int at) { comparisons[at].run(dataset, input.seed, workers, ofOne); });

    adjustTogether(comparisons);
    const Comparison& largest = *std::ranges::max_element(
        comparisons, {}, [](const Comparison& one) { return one.sides[0].size() + one.sides[1].size(); });
    result.warnings << warningsAbout(dataset, largest);
    result.title = Tr::tr("%1 against %2").arg(groups.nameOfA, groups.nameOfB);
    const QString method =
        each ? Tr::tr("Each group is tested alone. In the largest: %1").arg(largest.method(dataset.kind()))
             : largest.method(dataset.kind());
    result.pieces.push_back({.name = result.layout.table = "genes",
                             .title = Tr::tr("%1; positive means higher in %2").arg(method, groups.nameOfA),
                             .table = genesOf(comparisons, dataset.features, each)});
    if (each)
        result.title =
            Tr::tr("%1, within %2").arg(result.title, columnNamed(dataset, input.values["each"].toString()).label());
    if (each && largest.hasP) {
        result.pieces.push_back({.name = "counts",
                                 .title = Tr::tr("Genes up and down in %1").arg(groups.nameOfA),
                                 .table = countsOf(comparisons, dataset.kind())});
        result.pieces.push_back({.name = "leading_genes",
                                 .title = Tr::tr("Leading genes in each group"),
                                 .table = leadersOf(comparisons, dataset.features)});
    }
    if (std::ranges::any_of(comparisons, [](const Comparison& one) { return one.design.has_value(); })) {
        const std::array names{groups.nameOfA, groups.nameOfB == groups.nameOfA ? QString("B") : groups.nameOfB};
        result.pieces.push_back({.name = "pseudobulk",
                                 .title = Tr::tr("Pseudobulk"),
                                 .table = pseudobulkOf(comparisons, names, dataset.features, each)});
        result.pieces.push_back(
            {.name = "replicates", .title = Tr::tr("Replicates"), .table = replicatesOf(comparisons, names, each)});
    }
    progress.advance(1);
    return result;
}

Presentation presentation()
{
    const QJsonObject ofGene = down({view("volcano"), view("replicates")});
    return {
        .page = "comparison.md",
        .citation = Tr::tr(
            "P is two-sided, and adjusted by Benjamini and Hochberg's method. The quasi-likelihood test follows Lund et al. (Stat. Appl. Genet. Mol. Biol. 11, 2012)."),
        .titleNamesTest = true,
        .firstFor = {DataKind::Cells, DataKind::CellsInTissue, DataKind::Bulk},
        .groupedBy = {"by", "each"},
        .tabs = {{.id = "responses",
                  .title = Tr::tr("Differences"),
                  .layout = down({across({viewOf("bars", "counts"), viewOf("grid", "leading_genes")}, {3300, 6700}),
                                  across({view("volcano"), view("replicates"), view("table")}, {3300, 3400, 3300})},
                                 {4600, 5400}),
                  .piece = "counts"},
                 {.id = "replicated",
                  .title = Tr::tr("Differences"),
                  .layout = across({down({view("table"), view("place")}), ofGene}, {5600, 4400}),
                  .piece = "pseudobulk"},
                 differencesTab()},
        .columns = {{"auc", Tr::tr("AUC")},
                    {"block", Tr::tr("Block")},
                    {"down", Tr::tr("Down")},
                    {"library_size", Tr::tr("Library size")},
                    {"pool", Tr::tr("Replicate")},
                    {"significant", Tr::tr("adjusted P < 0.05")},
                    {"share_a", Tr::tr("Expressing in %3")},
                    {"share_b", Tr::tr("Expressing in %4")},
                    {"test", Tr::tr("Test")},
                    {"tested", Tr::tr("Tested")},
                    {"up", Tr::tr("Up")}}};
}

std::vector<Parameter> parameters()
{
    using Type = Parameter::Type;
    return {
        {.name = "by",
         .label = Tr::tr("Groups from"),
         .help = Tr::tr("The labels that put spots or cells into groups."),
         .type = Type::Column,
         .required = true,
         .usual = Parameter::Usual::Conditions},
        {.name = "a",
         .label = Tr::tr("Group A"),
         .help = Tr::tr("Genes that are higher in this group get positive scores."),
         .type = Type::Level,
         .required = true,
         .levelOf = {"by"}},
        {.name = "b",
         .label = Tr::tr("Group B"),
         .help = Tr::tr("The group to compare it with. Left unset, it is all the rest, labelled or not."),
         .type = Type::Level,
         .unsetLabel = Tr::tr("All the rest"),
         .levelOf = {"b-by", "by"}},
        {.name = "each",
         .label = Tr::tr("Within each"),
         .help = Tr::tr("Cell types or clusters, in each of which the groups are compared."),
         .type = Type::Column,
         .unsetLabel = Tr::tr("All together"),
         .usual = Parameter::Usual::TypesInConditions},
        {.name = "b-by",
         .label = Tr::tr("Group B from"),
         .help = Tr::tr("Other labels to take group B from. Spots or cells in both groups are left out."),
         .type = Type::Column,
         .advanced = true,
         .unsetLabel = Tr::tr("The same as A")},
        replicateParameter(),
        {.name = "as-markers",
         .label = Tr::tr("Only rank markers"),
         .help = Tr::tr("Ranks single cells or spots by Wilcoxon's test, and counts no replicates."),
         .type = Type::Flag,
         .defaultValue = false,
         .advanced = true},
    };
}

} // namespace

Analysis compareAnalysis()
{
    return {.command = "compare",
            .title = Tr::tr("Compare groups"),
            .method = {},
            .verb = Tr::tr("Compare"),
            .summary = Tr::tr("Tests every gene for a difference between two groups of spots or cells."),
            .parameters = parameters(),
            .outputs = {"genes", "each:counts", "each:leading_genes"},
            .presentation = presentation(),
            .run = run,
            .memory = Footprint{.perObservation = 100, .perStoredValue = 4.0 / 6}};
}

} // namespace tissuary
