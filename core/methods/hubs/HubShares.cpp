#include "core/data/Groups.h"
#include "core/data/InputError.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/hubs/HubAnalyses.h"
#include "core/methods/hubs/Tissue.h"

#include <algorithm>
#include <array>

namespace tissuary {
namespace {

using namespace hubs;

struct Sample {
    QString name;
    std::optional<int> group{};
    double spots = 0;
    Eigen::ArrayXd shares{}; ///< Of each hub, and then of each state.
};

using Side = std::vector<const Sample*>;

struct Difference {
    int part = 0;
    std::array<double, 2> means{};
    double t = 0;
    double p = 1;
};

std::vector<Sample> samplesOf(const AnalysisInput& input, const States& states, const Column& groups)
{
    const Dataset& dataset = *input.dataset;
    const QString name = input.values.value("replicate", dataset.sampleColumn).toString();
    if (name.isEmpty())
        throw InputError(dataset.name, Tr::tr("This is one sample. Open at least two samples of each group together."));
    const Column units = groupsOf(columnNamed(dataset, name));
    const Eigen::Index hubCount = states.hubs.categories.size();
    std::vector<Sample> samples;
    for (const QString& unit : units.categories)
        samples.push_back({.name = unit, .shares = Eigen::ArrayXd::Zero(hubCount + states.shares.cols())});
    for (int spot = 0; spot < units.size(); ++spot) {
        if (units.codes[spot] < 0 || !states.known[spot])
            continue;
        Sample& sample = samples[units.codes[spot]];
        if (sample.group.value_or(groups.codes[spot]) != groups.codes[spot]) {
            throw InputError(dataset.name, Tr::tr("\"%1\" differs within the sample %2. Choose a column that describes "
                                                  "whole samples, such as a treatment.")
                                               .arg(groups.name, sample.name));
        }
        sample.group = groups.codes[spot];
        ++sample.spots;
        if (states.hubs.codes[spot] >= 0)
            ++sample.shares[states.hubs.codes[spot]];
        sample.shares.tail(states.shares.cols()) += states.shares.row(spot).transpose().array().cast<double>();
    }
    std::erase_if(samples, [](const Sample& sample) { return sample.spots == 0; });
    for (Sample& sample : samples)
        sample.shares /= sample.spots;
    return samples;
}

/// Welch's test of the shares' arcsine roots.
Difference differenceOf(const std::array<Side, 2>& sides, int part)
{
    Difference difference{.part = part};
    double gap = 0;
    double variance = 0;
    double spread = 0;
    for (int side = 0; side < 2; ++side) {
        const auto count = static_cast<double>(sides[side].size());
        Eigen::ArrayXd shares(sides[side].size());
        // Samples that agree exactly are still no surer than their spots can tell.
        double least = 0;
        for (int i = 0; i < shares.size(); ++i) {
            shares[i] = sides[side][i]->shares[part];
            least += 1 / (4 * sides[side][i]->spots * count);
        }
        difference.means[side] = shares.mean();
        const Eigen::ArrayXd angles = shares.max(0).min(1).sqrt().asin();
        const double ofMean = std::max(least, (angles - angles.mean()).square().sum() / (count - 1)) / count;
        gap += side == 0 ? angles.mean() : -angles.mean();
        variance += ofMean;
        spread += ofMean * ofMean / (count - 1);
    }
    difference.t = gap / std::sqrt(variance);
    difference.p = twoSidedP(normalScoreOf(difference.t, variance * variance / spread));
    return difference;
}

Result run(const AnalysisInput& input, Progress& progress)
{
    progress.beginStage(Tr::tr("Comparing samples"), 1);
    const Dataset& dataset = *input.dataset;
    const States states(*input.states);
    const Column groups = groupsOf(columnNamed(dataset, input.values["by"].toString()));
    const int a = groupNamed(dataset, groups, input.values["a"].toString());
    const int b = input.values.contains("b") ? groupNamed(dataset, groups, input.values["b"].toString()) : -1;
    if (a == b)
        throw InputError(Tr::tr("Both groups are \"%1\". Choose two different ones.").arg(groups.categories[a]));
    const std::vector<Sample> samples = samplesOf(input, states, groups);
    std::array<Side, 2> sides;
    for (const Sample& sample : samples) {
        if (sample.group == a)
            sides[0].push_back(&sample);
        else if (b >= 0 ? sample.group == b : sample.group >= 0)
            sides[1].push_back(&sample);
    }
    const QString nameOfB = b >= 0 ? groups.categories[b] : Tr::tr("the rest");
    const std::size_t fewest = std::min(sides[0].size(), sides[1].size());
    if (fewest < 2) {
        throw InputError(dataset.name, Tr::tr("Each group needs at least two samples (%1: %2; %3: %4). Add samples, or "
                                              "choose larger groups.")
                                           .arg(groups.categories[a], QString::number(sides[0].size()), nameOfB,
                                                QString::number(sides[1].size())));
    }

    const QStringList parts = states.hubs.categories + states.names;
    const auto kindOf = [&](int part) {
        return part < states.hubs.categories.size() ? QString("hub") : QString("state");
    };
    std::vector<Difference> rows;
    std::vector<std::pair<const Sample*, int>> cells;
    for (int part = 0; part < parts.size(); ++part) {
        rows.push_back(differenceOf(sides, part));
        for (const Sample& sample : samples)
            cells.emplace_back(&sample, part);
    }
    std::ranges::stable_sort(rows, {}, &Difference::p);
    Table tests{{columnOf("name", rows, [&](const Difference& row) { return parts[row.part]; }),
                 columnOf("kind", rows, [&](const Difference& row) { return kindOf(row.part); }),
                 columnOf("share_a", rows, [](const Difference& row) { return row.means[0]; }),
                 columnOf("share_b", rows, [](const Difference& row) { return row.means[1]; }),
                 columnOf("difference", rows, [](const Difference& row) { return row.means[0] - row.means[1]; }),
                 columnOf("t", rows, &Difference::t)}};
    addP(tests, rows);
    const Table shares{
        {columnOf("sample", cells, [](auto cell) { return cell.first->name; }),
         columnOf("group", cells, [&](auto cell) { return groups.categories.value(*cell.first->group); }),
         columnOf("spots", cells, [](auto cell) { return cell.first->spots; }),
         columnOf("name", cells, [&](auto cell) { return parts[cell.second]; }),
         columnOf("kind", cells, [&](auto cell) { return kindOf(cell.second); }),
         columnOf("share", cells, [](auto cell) { return cell.first->shares[cell.second]; })}};

    Result result;
    result.warnings = states.warnings;
    result.title = Tr::tr("Hubs: %1 against %2").arg(groups.categories[a], nameOfB);
    result.pieces.push_back({.name = result.layout.table = "hubs", .title = Tr::tr("Hubs and states"), .table = tests});
    result.pieces.push_back({.name = "shares", .title = Tr::tr("Shares in each sample"), .table = shares});
    if (fewest == 2)
        result.warnings << Tr::tr("With two samples in a group, only very large differences can be significant.");
    progress.advance(1);
    return result;
}

} // namespace

Analysis hubSharesAnalysis()
{
    using Type = Parameter::Type;
    return {.command = "hub-shares",
            .title = Tr::tr("Compare hubs between samples"),
            .method = {},
            .verb = Tr::tr("Compare"),
            .summary = Tr::tr("Tests which hubs and cell states are more common in one group of samples."),
            .parameters = {statesParameter(true),
                           {.name = "by",
                            .label = Tr::tr("Group samples by"),
                            .help = Tr::tr("A label of whole samples, such as a treatment."),
                            .type = Type::Column,
                            .required = true},
                           {.name = "a",
                            .label = Tr::tr("Group"),
                            .help = Tr::tr("What is more common here gets a positive difference."),
                            .type = Type::Level,
                            .required = true,
                            .levelOf = {"by"}},
                           {.name = "b",
                            .label = Tr::tr("Against"),
                            .help = Tr::tr("The group to compare with. Left unset, it is all the others."),
                            .type = Type::Level,
                            .unsetLabel = Tr::tr("All the rest"),
                            .levelOf = {"by"}},
                           {.name = "replicate",
                            .label = Tr::tr("Count once"),
                            .help = Tr::tr("If a patient has several sections, the label that names the patients."),
                            .type = Type::Column,
                            .advanced = true,
                            .unsetLabel = Tr::tr("Each sample")}},
            .outputs = {"hubs", "shares"},
            .presentation = {.page = "hubs.md", .groupedBy = {"by"}, .tabs = {tableTab()}},
            .run = run};
}

} // namespace tissuary
