#include "tests/core/methods/Mixed.h"

#include "core/numerics/Statistics.h"
#include "tests/core/methods/Planted.h"

#include <algorithm>

namespace tissuary::testing {
namespace {

void appendCount(CompressedRows& rows, int feature, float count)
{
    if (count > 0) {
        rows.features.push_back(feature);
        rows.values.push_back(count);
    }
}

int drawnFrom(const Eigen::RowVectorXf& weights, Random& random)
{
    double left = random.uniform() * weights.cast<double>().sum();
    int drawn = 0;
    while (drawn + 1 < weights.size() && left >= weights[drawn])
        left -= weights[drawn++];
    return drawn;
}

} // namespace

Dataset mixedSection(const Dataset& cells, const QStringList& types, const RowMatrix& abundance, const Dataset& like,
                     std::uint64_t seed)
{
    Random random(seed);
    std::vector<std::vector<int>> ofType(types.size());
    for (int cell = 0; cell < cells.observationCount(); ++cell) {
        if (const qsizetype type = types.indexOf(cells.annotations.column("cell_type").text(cell)); type >= 0)
            ofType[type].push_back(cell);
    }
    RowMatrix means = RowMatrix::Zero(abundance.rows(), cells.features.size());
    SparseRow row;
    for (int spot = 0; spot < means.rows(); ++spot) {
        for (int left = 4 + static_cast<int>(poisson(8, random)); left > 0; --left) {
            const std::vector<int>& pool = ofType[drawnFrom(abundance.row(spot), random)];
            cells.matrix->readRow(pool[random.below(static_cast<int>(pool.size()))], row);
            for (std::size_t entry = 0; entry < row.values.size(); ++entry)
                means(spot, row.features[entry]) += row.values[entry];
        }
    }
    const Eigen::RowVectorXf platform = (0.3F * randomNormal(1, means.cols(), random)).array().exp();
    means.array().rowwise() *= platform.array();
    const Eigen::RowVectorXf ambient = 0.05F * columnMeans(means) / columnMeans(means).sum();
    const Eigen::VectorXf totals = means.rowwise().sum();
    const auto scale = static_cast<float>(3000 / median({totals.begin(), totals.end()}));

    CompressedRows rows;
    rows.featureCount = columnCount(means);
    for (int spot = 0; spot < means.rows(); ++spot) {
        for (int gene = 0; gene < means.cols(); ++gene)
            appendCount(rows, gene, poisson(scale * (means(spot, gene) + (totals[spot] * ambient[gene])), random));
        rows.offsets.push_back(std::ssize(rows.values));
    }
    Dataset mixed = like;
    mixed.features = cells.features;
    mixed.featureAnnotations = {};
    mixed.matrix = makeMatrix(std::move(rows));
    mixed.sections.front().image = nullptr;
    return mixed;
}

Dataset thinned(Dataset dataset, double depth, std::uint64_t seed)
{
    Random random(seed);
    const double kept = depth / median(dataset.matrix->totals());
    CompressedRows rows;
    rows.featureCount = dataset.features.size();
    SparseRow row;
    for (int spot = 0; spot < dataset.observationCount(); ++spot) {
        dataset.matrix->readRow(spot, row);
        for (std::size_t entry = 0; entry < row.values.size(); ++entry) {
            float count = 0;
            for (int left = static_cast<int>(row.values[entry]); left > 0; --left)
                count += random.uniform() < kept ? 1 : 0;
            appendCount(rows, row.features[entry], count);
        }
        rows.offsets.push_back(std::ssize(rows.values));
    }
    dataset.matrix = makeMatrix(std::move(rows));
    return dataset;
}

Dataset withForeignImage(Dataset dataset)
{
    Image image = *dataset.sections.front().image;
    std::ranges::reverse(image.rgb);
    for (std::size_t red = 0; red < image.rgb.size(); red += 3)
        std::swap(image.rgb[red], image.rgb[red + 2]);
    dataset.sections.front().image = std::make_shared<const Image>(std::move(image));
    return dataset;
}

} // namespace tissuary::testing
