#include "core/methods/nsforest/Expression.h"

#include "core/data/Memory.h"
#include "core/data/Tr.h"
#include "core/expression/Genes.h"
#include "core/expression/LogScale.h"
#include "core/expression/Values.h"
#include "core/methods/common/Requirements.h"
#include "core/numerics/Statistics.h"
#include <bit>
#include <hwy/contrib/sort/vqsort.h>
#include <ranges>
#include <span>

namespace tissuary::nsforest {

std::vector<std::uint8_t> binsOf(const Gene& gene, std::size_t cellCount)
{
    std::vector<std::uint8_t> bins(cellCount);
    const auto& entries = gene.entries;
    auto entry = entries.begin();
    for (std::size_t bin = 1; entry != entries.end(); ++bin) {
        // Equal values share the bin of the first of them.
        const float last = entries[((bin * entries.size()) - 1) / (binCount - 1)].first;
        const auto end =
            std::partition_point(entry, entries.end(), [last](const auto& each) { return each.first <= last; });
        for (const auto& [value, cell] : std::span(std::exchange(entry, end), end))
            bins[cell] = static_cast<std::uint8_t>(bin);
    }
    return bins;
}

std::vector<Gene> readGenes(const Dataset& dataset, const std::vector<int>& cells, const std::vector<int>& features,
                            Workers& workers, const Checkpoint& checkpoint)
{
    requireUnscaled(dataset, Tr::tr("a marker's threshold"));
    const LogScale scale(dataset, cells, 1e4);
    // The genes that are wanted are the abundant ones, and so hold most of the cells' values.
    const double stored = static_cast<double>(dataset.matrix->nonZeroCount()) / dataset.observationCount();
    requireMemory(10 * static_cast<double>(cells.size()) * std::min(stored, static_cast<double>(features.size())),
                  dataset.source());
    std::vector<float> factors(cells.size());
    std::ranges::transform(cells, factors.begin(),
                           [&](int observation) { return scale.factorOf(dataset.matrix->totals()[observation]); });
    std::vector<Gene> genes(features.size());
    forEachGene(*dataset.matrix, cells, features, workers, checkpoint, [&](int gene, GeneEntries entries) {
        // Positive floats order as their bits do, so each entry sorts as one number.
        std::vector<std::uint64_t> keys;
        keys.reserve(entries.size());
        for (const auto& [place, value] : entries)
            keys.push_back((std::uint64_t{std::bit_cast<std::uint32_t>(scale.of(value, factors[place]))} << 32U) +
                           place);
        hwy::Sorter()(keys.data(), keys.size(), hwy::SortAscending());
        genes[gene].name = dataset.features.nameOf(features[gene]);
        genes[gene].entries.reserve(keys.size());
        for (const std::uint64_t key : keys)
            genes[gene].entries.emplace_back(std::bit_cast<float>(static_cast<std::uint32_t>(key >> 32U)),
                                             static_cast<std::uint32_t>(key));
        // They then take at most a quarter of the room of the entries, or little in all.
        if (keys.size() * (cells.size() > 100'000 ? 2 : 16) >= cells.size())
            genes[gene].bins = binsOf(genes[gene], cells.size());
    });
    return genes;
}

std::vector<int> detectedFeatures(const Dataset& dataset, const std::vector<int>& cells, const Column& clusters,
                                  double share, const Checkpoint& checkpoint)
{
    std::vector<bool> detected(dataset.features.size());
    double done = 0;
    for (std::vector<int>& members : membersOf(clusters.codes, static_cast<int>(clusters.categories.size()))) {
        std::ranges::transform(members, members.begin(), [&cells](int cell) { return cells[cell]; });
        const auto size = static_cast<double>(members.size());
        std::vector<int> counts(detected.size());
        forEachRow(*dataset.matrix, members,
                   partOf(checkpoint, done / clusters.size(), (done + size) / clusters.size()),
                   [&counts](const SparseRow& row) {
                       for (const int feature : row.features)
                           ++counts[feature];
                   });
        done += size;
        for (std::size_t feature = 0; feature < counts.size(); ++feature)
            detected[feature] = detected[feature] || (size > 0 && counts[feature] >= share * size);
    }
    std::vector<int> features = indices(dataset.features.size());
    std::erase_if(features, [&detected](int feature) { return !detected[feature]; });
    return features;
}

Eigen::ArrayXXd centresOf(const std::vector<Gene>& genes, const std::vector<int>& labels, int clusterCount, bool means,
                          Workers& workers)
{
    std::vector<int> sizes(clusterCount);
    for (const int label : labels) {
        if (label >= 0)
            ++sizes[label];
    }
    Eigen::ArrayXXd centres = Eigen::ArrayXXd::Zero(std::ssize(genes), clusterCount);
    workers.forEach(static_cast<int>(genes.size()), [&](int gene) {
        std::vector<int> passed(clusterCount);
        Eigen::ArrayXd own = Eigen::ArrayXd::Zero(clusterCount);
        for (const auto& [value, cell] : std::views::reverse(genes[gene].entries)) {
            const int label = labels[cell];
            if (label < 0)
                continue;
            // The two middle places, counted from the top, are one in a cluster of odd size.
            const int place = passed[label]++;
            const double ofMedian = (place == sizes[label] / 2 ? 0.5 : 0) + (place == (sizes[label] - 1) / 2 ? 0.5 : 0);
            own[label] += value * (means ? 1.0 / sizes[label] : ofMedian);
        }
        centres.row(gene) = own;
    });
    return centres;
}

Eigen::ArrayXd binaryScores(const Eigen::ArrayXXd& centres, int cluster, const std::vector<int>& rivals)
{
    std::vector<int> present = indices(static_cast<int>(centres.rows()));
    std::erase_if(present, [&](int gene) { return centres(gene, cluster) == 0; });
    const Eigen::ArrayXd own = centres.col(cluster)(present);
    Eigen::ArrayXd gaps = Eigen::ArrayXd::Zero(own.size());
    for (const int rival : rivals) {
        for (int i = 0; i < own.size(); ++i)
            gaps[i] += std::max(own[i] - centres(present[i], rival), 0.0) / std::max(own[i], 1e-30);
    }
    Eigen::ArrayXd scores = Eigen::ArrayXd::Zero(centres.rows());
    scores(present) = gaps / static_cast<double>(rivals.size());
    return scores;
}

RowMatrix denseOf(const std::vector<Gene>& genes, const std::vector<int>& chosen, const std::vector<int>& cells,
                  int cellCount)
{
    std::vector<int> rowOf(cellCount, -1);
    for (int row = 0; row < std::ssize(cells); ++row)
        rowOf[cells[row]] = row;
    RowMatrix values = RowMatrix::Zero(std::ssize(cells), std::ssize(chosen));
    for (int column = 0; column < values.cols(); ++column) {
        for (const auto& [value, cell] : genes[chosen[column]].entries) {
            if (rowOf[cell] >= 0)
                values(rowOf[cell], column) = value;
        }
    }
    return values;
}

} // namespace tissuary::nsforest
