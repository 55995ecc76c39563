#include "core/methods/cluster/Limits.h"

#include "core/data/Tr.h"
#include "core/expression/Measures.h"
#include "core/methods/common/Phenotypes.h"
#include "core/numerics/Statistics.h"

namespace tissuary::cluster {
namespace {

/// The median, moved by that many robust standard deviations.
double beyondMedian(const Eigen::ArrayXf& values, double deviations)
{
    const double middle = median({values.begin(), values.end()});
    const Eigen::ArrayXf offsets = (values - static_cast<float>(middle)).abs();
    return middle + (deviations * 1.4826 * median({offsets.begin(), offsets.end()}));
}

} // namespace

std::vector<int> cellsWithinLimits(const AnalysisInput& input, QStringList& warnings, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    std::vector<int> cells = filledCells(dataset, warnings);
    const Quality quality = measureQuality(dataset, progress);
    const auto among = [&cells](const std::vector<float>& values) -> Eigen::ArrayXf {
        return Eigen::Map<const Eigen::ArrayXf>(values.data(), std::ssize(values))(cells);
    };
    const Eigen::ArrayXf logGenes = among(quality.genes).max(1).log();
    const double fewest = input.values
                              .value("min-genes", std::floor(std::min({200.0, std::exp(beyondMedian(logGenes, -4)),
                                                                       std::exp(beyondMedian(logGenes, 0)) / 4})))
                              .toDouble();
    if (const auto count = std::erase_if(cells, [&](int cell) { return quality.genes[cell] < fewest; }); count > 0)
        warnings << Tr::tr("Cells left out for having fewer than %L1 genes: %2.").arg(fewest).arg(count);
    if (!quality.mitochondrial.empty()) {
        const double most =
            input.values
                .value("max-mitochondrial", std::ceil(std::max(20.0, beyondMedian(among(quality.mitochondrial), 4))))
                .toDouble();
        if (const auto count = std::erase_if(cells, [&](int cell) { return quality.mitochondrial[cell] > most; });
            count > 0)
            warnings << Tr::tr("Cells left out for being over %L1% mitochondrial: %2.").arg(most).arg(count);
    } else if (input.values.value("max-mitochondrial", 100).toDouble() < 100) {
        throw InputError(dataset.name, Tr::tr("It has no counts of a known mitochondrial gene, so max-mitochondrial "
                                              "cannot be applied. Leave that limit out."));
    }
    requireCells(dataset, cells);
    return cells;
}

} // namespace tissuary::cluster
