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
#include <set>

namespace tissuary::diisco {
namespace {

constexpr double significantP = 0.01;
constexpr int mostCellsAtATime = 20000;

/// A pair whose genes were all measured. Each side holds places among `Measured::features`.
struct Pair {
    LigandReceptor names;
    std::array<std::vector<int>, 2> genes{};
};

struct Measured {
    std::vector<int> features;
    std::vector<Pair> pairs;
};

Measured measuredOf(const std::vector<LigandReceptor>& listed, const Features& features)
{
    std::map<std::array<std::vector<int>, 2>, LigandReceptor> distinct;
    std::set<int> all;
    for (const LigandReceptor& pair : listed) {
        std::array<std::vector<int>, 2> sides;
        for (std::size_t side = 0; side < sides.size(); ++side) {
            for (const QString& gene : side == 0 ? pair.ligand : pair.receptor)
                sides[side].push_back(features.find(gene).value_or(-1));
        }
        if (std::ranges::min(sides[0]) >= 0 && std::ranges::min(sides[1]) >= 0) {
            distinct.emplace(sides, pair);
            all.insert(sides[0].begin(), sides[0].end());
            all.insert(sides[1].begin(), sides[1].end());
        }
    }
    Measured measured{.features = {all.begin(), all.end()}, .pairs = {}};
    for (const auto& [sides, names] : distinct) {
        for (std::vector<int>& side : measured.pairs.emplace_back(Pair{names, sides}).genes)
            std::ranges::transform(side, side.begin(), [&](int feature) {
                return std::ranges::lower_bound(measured.features, feature) - measured.features.begin();
            });
    }
    return measured;
}

/// Types x genes: whether the gene is raised in the type among these cells.
Eigen::ArrayXX<bool> raisedAmong(const Dataset& dataset, const std::vector<int>& cells, const Reading& reading,
                                 const Measured& measured, const Eigen::ArrayXd& sizes)
{
    Eigen::ArrayXXd scores(sizes.size(), std::ssize(measured.features));
    Workers alone;
    forEachGene(*dataset.matrix, cells, measured.features, alone, unwatched, [&](int gene, GeneEntries entries) {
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
            raised(type, gene) = sizes[type] >= 2 && scores(type, gene) > 0 && p[gene] <= significantP;
    }
    return raised;
}

/// The types in which all of `genes` are raised.
std::vector<int> typesWith(const Eigen::ArrayXX<bool>& raised, const std::vector<int>& genes)
{
    std::vector<int> types = indices(static_cast<int>(raised.rows()));
    std::erase_if(types, [&](int type) { return !raised.row(type)(genes).all(); });
    return types;
}

} // namespace

PairEvidence pairEvidenceOf(const AnalysisInput& input, const Reading& reading, Progress& progress)
{
    const Measured measured =
        measuredOf(readPairs(input.values["pairs"].toString(), progress), input.dataset->features);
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
        const Eigen::ArrayXX<bool> raised = raisedAmong(*input.dataset, cells, reading, measured, sizes);
        for (int pair = 0; pair < std::ssize(measured.pairs); ++pair) {
            for (const int source : typesWith(raised, measured.pairs[pair].genes[0])) {
                for (const int target : typesWith(raised, measured.pairs[pair].genes[1]))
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
        const LigandReceptor& genes = measured.pairs[pair].names;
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
