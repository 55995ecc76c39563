#include "core/methods/compare/Compare.h"

#include "core/data/Columns.h"
#include "core/data/Description.h"
#include "core/data/Groups.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/methods/common/Footprint.h"
#include "core/methods/compare/Pseudobulk.h"
#include "core/numerics/Significance.h"

#include <algorithm>
#include <numeric>

namespace tissuary {
namespace {

using namespace compare;

constexpr int fewestObservations = 2;
constexpr int fewestSamples = 2;
constexpr int mostSamples = 1000;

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
QString nameOf(const Column& column, const QString& level)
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
    Groups groups{
        .sides = {}, .nameOfA = nameOf(columnOfA, a), .nameOfB = hasB ? nameOf(columnOfB, b) : Tr::tr("the rest")};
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

/// For each sample, its observations on each side. Those with no sample or no counts are left out.
std::vector<Sides> splitBySample(const Dataset& dataset, const Column& samples, const Sides& sides,
                                 QStringList& warnings)
{
    if (!dataset.hasCounts()) {
        throw InputError(dataset.name, Tr::tr("Its values are not raw counts, so they cannot be added up by sample. "
                                              "Open the raw counts, or compare without replicates."));
    }
    if (samples.categories.size() > mostSamples) {
        throw InputError(dataset.name, Tr::tr("The column \"%1\" has %2 values, and the limit for replicates is %3. "
                                              "Choose the column that names the samples.")
                                           .arg(samples.name, QString::number(samples.categories.size()),
                                                QString::number(mostSamples)));
    }
    std::vector<Sides> split(samples.categories.size());
    int lost = 0;
    for (const int side : {0, 1}) {
        for (const int row : sides[side]) {
            if (samples.codes[row] >= 0 && dataset.matrix->totals()[row] > 0)
                split[samples.codes[row]][side].push_back(row);
            else
                ++lost;
        }
    }
    if (lost > 0) {
        warnings << Tr::tr("Spots or cells with no counts, or no value in \"%1\", were left out: %2.")
                        .arg(samples.name, QString::number(lost));
    }
    return split;
}

/// Pairs from the samples that hold both groups or, if that gives fewer, one pool from each that holds only one.
std::vector<Pool> poolsOf(const Dataset& dataset, const Column& samples, const Groups& groups, QStringList& warnings)
{
    const std::vector<Sides> split = splitBySample(dataset, samples, groups.sides, warnings);
    const auto holding = [&split](bool a, bool b) {
        return std::ranges::count_if(split,
                                     [=](const Sides& own) { return own[0].empty() != a && own[1].empty() != b; });
    };
    const auto both = holding(true, true);
    const auto onlyA = holding(true, false);
    const auto onlyB = holding(false, true);
    const bool canBeUnpaired = std::min(onlyA, onlyB) >= fewestSamples;
    const bool paired = both >= fewestSamples && (!canBeUnpaired || 2 * both >= onlyA + onlyB);
    if (!paired && !canBeUnpaired) {
        throw InputError(dataset.name,
                         Tr::tr("There are too few replicates in \"%1\" (with both groups: %2; with only %3: %4; with "
                                "only %5: %6). Two with both, or two with each, are needed. Choose another column, or "
                                "compare without replicates.")
                             .arg(samples.name, QString::number(both), groups.nameOfA, QString::number(onlyA),
                                  groups.nameOfB, QString::number(onlyB)));
    }
    std::vector<Pool> pools;
    QStringList unused;
    for (int sample = 0; sample < std::ssize(split); ++sample) {
        const bool isUsed = paired == (!split[sample][0].empty() && !split[sample][1].empty());
        const int block = paired ? static_cast<int>(pools.size() / 2) : 0;
        for (const int side : {0, 1}) {
            if (split[sample][side].empty())
                continue;
            if (isUsed)
                pools.push_back({.observations = split[sample][side], .inA = side == 0, .block = block});
            else
                unused << samples.categories[sample];
        }
    }
    if (unused.removeDuplicates(); !unused.isEmpty()) {
        warnings << (paired ? Tr::tr("The test is paired, so samples with only one of the groups were left out: %1.")
                            : Tr::tr("The test is not paired, so samples with both groups were left out: %1."))
                        .arg(someOf(unused));
    }
    return pools;
}

Sides sidesOf(const std::vector<Pool>& pools)
{
    Sides sides;
    for (const Pool& pool : pools)
        std::ranges::copy(pool.observations, std::back_inserter(sides[pool.inA ? 0 : 1]));
    return sides;
}

QString describeTest(const Sides& sides, const std::vector<Pool>& pools, DataKind kind)
{
    if (pools.empty())
        return Tr::tr("Wilcoxon rank-sum test of %L1 against %L2 %3")
            .arg(sides[0].size())
            .arg(sides[1].size())
            .arg(keywordOf(kind).title);
    if (pools.back().block > 0)
        return Tr::tr("Paired quasi-likelihood test of the sums of %1 samples, from %L2 and %L3 spots or cells")
            .arg(pools.size() / 2)
            .arg(sides[0].size())
            .arg(sides[1].size());
    const auto inA = std::ranges::count(pools, true, &Pool::inA);
    return Tr::tr("Quasi-likelihood test of the sums of %1 against %2 samples, from %L3 and %L4 spots or cells")
        .arg(inA)
        .arg(std::ssize(pools) - inA)
        .arg(sides[0].size())
        .arg(sides[1].size());
}

QString withoutReplicates(const Dataset& dataset)
{
    QString caution = Tr::tr("Cells or spots are not replicates: these p-values rank the genes, but overstate "
                             "the evidence that a difference holds in other samples.");
    const Column* samples = dataset.samples();
    if (samples == nullptr || samples->categories.size() < 2)
        return caution;
    return caution + ' ' + Tr::tr("To test across samples, choose \"%1\" as the replicates.").arg(samples->name);
}

QStringList warningsAbout(const Dataset& dataset)
{
    if (dataset.hasCounts())
        return {};
    if (dataset.scale == ValueScale::Scaled)
        return {Tr::tr("Some values are negative, so they were ranked as stored, and the column of fold changes holds "
                       "the difference of the means.")};
    return {Tr::tr("The values are not counts, so they were ranked as stored. Fold changes take them to be %1.")
                .arg(keywordOf(dataset.scale).title)};
}

Table tableOf(const std::vector<Difference>& genes, const Features& features)
{
    std::vector<int> order(genes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&genes](int gene) { return std::pair(genes[gene].z, genes[gene].log2FoldChange); });
    const auto column = [&](const QString& name, const std::function<double(const Difference&)>& valueOf) {
        std::vector<double> numbers(order.size());
        std::ranges::transform(order, numbers.begin(), [&](int gene) { return valueOf(genes[gene]); });
        return Column::ofNumbers(name, std::move(numbers));
    };
    QStringList names;
    for (const int gene : order)
        names << features.nameOf(gene);
    const Column p = column("p", [](const Difference& gene) { return twoSidedP(gene.z); });
    return {{Column::ofTexts("gene", names), column("log2_fold_change", &Difference::log2FoldChange),
             column("z", &Difference::z), p, Column::ofNumbers("p_adjusted", adjustedP(p.numbers)),
             column("share_a", [](const Difference& gene) { return gene.shares[0]; }),
             column("share_b", [](const Difference& gene) { return gene.shares[1]; }),
             column("auc", &Difference::auc)}};
}

Result run(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    Result result;
    Groups groups = chosenGroups(input, result.warnings);
    std::vector<Pool> pools;
    if (input.values.contains("replicate")) {
        const Column samples = groupsOf(dataset.annotations.column(input.values["replicate"].toString()));
        pools = poolsOf(dataset, samples, groups, result.warnings);
        groups.sides = sidesOf(pools);
    } else if (dataset.kind() != DataKind::Bulk) {
        result.warnings << withoutReplicates(dataset);
    }

    Workers workers(input.threads, [&progress] { progress.throwIfCancelled(); });
    progress.beginStage(Tr::tr("Ranking each gene"), pools.empty() ? 1 : 0.6);
    std::vector<Difference> genes = rankSums(dataset, groups.sides, workers, progress.checkpoint());
    if (!pools.empty()) {
        progress.beginStage(Tr::tr("Testing the sums of each sample"), 1);
        testPools(*dataset.matrix, pools, genes, workers, progress.checkpoint());
    }
    result.warnings << warningsAbout(dataset);
    result.title = Tr::tr("%1 against %2").arg(groups.nameOfA, groups.nameOfB);
    result.pieces.push_back({.name = "genes",
                             .title = Tr::tr("%1; positive means higher in %2")
                                          .arg(describeTest(groups.sides, pools, dataset.kind()), groups.nameOfA),
                             .table = tableOf(genes, dataset.features)});
    result.layout.table = "genes";
    progress.advance(1);
    return result;
}

std::vector<Parameter> parameters()
{
    using Type = Parameter::Type;
    return {
        {.name = "by",
         .label = Tr::tr("Groups from"),
         .help = Tr::tr("The labels that put spots or cells into groups."),
         .type = Type::Column,
         .required = true},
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
        {.name = "b-by",
         .label = Tr::tr("Group B from"),
         .help = Tr::tr("Other labels to take group B from. Spots or cells in both groups are left out."),
         .type = Type::Column,
         .advanced = true,
         .unsetLabel = Tr::tr("The same as A")},
        {.name = "replicate",
         .label = Tr::tr("Replicates"),
         .help = Tr::tr("The labels that name each independent sample, such as a patient. Counts are then added up by "
                        "sample, and the sums are tested. Use it to compare conditions."),
         .type = Type::Column,
         .unsetLabel = Tr::tr("None")},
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
            .outputs = {"genes"},
            .presentation = {.group = Presentation::Group::Comparison,
                             .page = "comparison.md",
                             .citation = Tr::tr("P is two-sided, and adjusted by Benjamini and Hochberg's method."),
                             .titleNamesTest = true,
                             .firstFor = {DataKind::Cells, DataKind::CellsInTissue, DataKind::Bulk},
                             .groupedBy = {"by"},
                             .tabs = {differencesTab()},
                             .columns = {{"auc", Tr::tr("AUC")}}},
            .run = run,
            .memory = Footprint{.perObservation = 100, .perStoredValue = 4.0 / 6}};
}

} // namespace tissuary
