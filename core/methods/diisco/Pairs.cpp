#include "core/methods/diisco/Pairs.h"

#include "core/data/Rows.h"
#include "core/expression/Genes.h"
#include "core/expression/RankSum.h"
#include "core/io/PairReader.h"
#include "core/numerics/Random.h"
#include "core/numerics/Significance.h"
#include "core/numerics/Statistics.h"
#include <array>
#include <map>

namespace tissuary::diisco {
namespace {

constexpr double largestRaisedP = 0.01;
constexpr int mostCellsAtATime = 20000;

/// Types x genes: whether the gene is raised in the type among these cells.
Eigen::ArrayXX<bool> raisedAmong(const Dataset& dataset, const std::vector<int>& cells, const Reading& reading,
                                 const std::vector<int>& features, const Eigen::ArrayXd& sizes)
{
    Eigen::ArrayXXd scores(sizes.size(), std::ssize(features));
    Workers alone;
    forEachGene(*dataset.matrix, cells, features, alone, unwatched, [&](int gene, GeneEntries entries) {
        std::vector<std::pair<float, int>> typed;
        for (const auto& [cell, value] : entries)
            typed.emplace_back(value / (dataset.hasCounts() ? dataset.matrix->totals()[cells[cell]] : 1),
                               reading.types[cells[cell]]);
        std::ranges::sort(typed);
        for (int type = 0; type < sizes.size(); ++type) {
            std::array<std::vector<float>, 2> sides;
            for (const auto& [value, own] : typed)
                sides[own == type ? 0 : 1].push_back(value);
            scores(type, gene) =
                rankSum(sides[0], sizes[type], sides[1], sizes.sum() - sizes[type], ValueScale::Linear).z;
        }
    });
    Eigen::ArrayXX<bool> raised(scores.rows(), scores.cols());
    for (int type = 0; type < scores.rows(); ++type) {
        std::vector<double> p(scores.cols());
        std::ranges::transform(scores.row(type), p.begin(), twoSidedP);
        p = adjustedP(p);
        for (int gene = 0; gene < scores.cols(); ++gene)
            raised(type, gene) = sizes[type] >= 2 && scores(type, gene) > 0 && p[gene] <= largestRaisedP;
    }
    return raised;
}

/// The types in which all of `genes`, which are among `features`, are raised.
std::vector<int> typesWith(const Eigen::ArrayXX<bool>& raised, const std::vector<int>& features, std::vector<int> genes)
{
    for (int& gene : genes)
        gene = static_cast<int>(std::ranges::lower_bound(features, gene) - features.begin());
    std::vector<int> types = indices(static_cast<int>(raised.rows()));
    std::erase_if(types, [&](int type) { return !raised.row(type)(genes).all(); });
    return types;
}

} // namespace

PairEvidence pairEvidenceOf(const AnalysisInput& input, const Reading& reading, Progress& progress)
{
    const std::vector<MeasuredPair> pairs = measuredPairs(
        input.dataset->features, readPairs(input.values["pairs"].toString(), progress, &input.dataset->features));
    const std::vector<int> features = featuresOf(pairs);
    const QStringList& names = reading.study.types;
    std::map<double, std::vector<int>> byTime;
    for (int cell = 0; cell < std::ssize(reading.types); ++cell) {
        if (reading.types[cell] >= 0 && std::isfinite(reading.times[cell]))
            byTime[reading.times[cell]].push_back(cell);
    }
    Eigen::MatrixXd together = Eigen::MatrixXd::Zero(names.size(), names.size());
    std::map<std::array<int, 3>, double> seen;
    double done = 0;
    for (const auto& [time, all] : byTime) {
        progress.advance(done++ / static_cast<double>(byTime.size()));
        const std::vector<int> cells = Random(input.seed).sample(all, mostCellsAtATime);
        Eigen::ArrayXd sizes = Eigen::ArrayXd::Zero(names.size());
        for (const int cell : cells)
            ++sizes[reading.types[cell]];
        together += sizes.sign().matrix().lazyProduct(sizes.sign().matrix().transpose());
        const Eigen::ArrayXX<bool> raised = raisedAmong(*input.dataset, cells, reading, features, sizes);
        for (int pair = 0; pair < std::ssize(pairs); ++pair) {
            for (const int source : typesWith(raised, features, pairs[pair].ligand)) {
                for (const int target : typesWith(raised, features, pairs[pair].receptor))
                    ++seen[{source, target, pair}];
            }
        }
    }
    struct Row {
        QString source;
        QString target;
        QString ligand;
        QString receptor;
        double share = 0;
    };
    std::vector<Row> rows;
    PairEvidence evidence{.scores = Eigen::MatrixXd::Zero(names.size(), names.size()), .pairs = {}};
    for (const auto& [key, times] : seen) {
        const auto [source, target, pair] = key;
        if (source == target)
            continue;
        const LigandReceptor& genes = pairs[pair].names;
        rows.push_back({names[source], names[target], genes.ligand.join(u'+'), genes.receptor.join(u'+'),
                        times / together(target, source)});
        evidence.scores(target, source) += rows.back().share;
    }
    std::ranges::stable_sort(rows, std::greater(), &Row::share);
    evidence.pairs = {{columnOf("ligand", rows, &Row::ligand), columnOf("receptor", rows, &Row::receptor),
                       columnOf("share_of_times", rows, &Row::share), columnOf("source", rows, &Row::source),
                       columnOf("target", rows, &Row::target), columnOf("genes", rows, [](const Row& row) {
                           return QString(row.ligand + u';' + row.receptor).replace(u'+', u';');
                       })}};
    return evidence;
}

} // namespace tissuary::diisco
