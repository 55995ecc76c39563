#include "tests/core/methods/starfysh/Mixed.h"

#include "core/data/Subset.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/starfysh/Planted.h"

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

Mixed mixedSection(const Dataset& cells, const QStringList& types, const RowMatrix& abundance, const Dataset& like,
                   const MixOptions& options)
{
    Random random(options.seed);
    std::vector<std::vector<int>> ofType(types.size());
    for (int cell = 0; cell < cells.observationCount(); ++cell) {
        if (const qsizetype type = types.indexOf(cells.annotations.column(options.column).text(cell)); type >= 0)
            ofType[type].push_back(cell);
    }
    const RowMatrix none = RowMatrix::Zero(abundance.rows(), abundance.cols());
    Mixed mixed{.dataset = like, .cellShares = none, .rnaShares = none};
    RowMatrix given = options.given.size() > 0 ? options.given : none;
    RowMatrix means = RowMatrix::Zero(abundance.rows(), cells.features.size());
    SparseRow row;
    for (int spot = 0; spot < means.rows(); ++spot) {
        for (int left = options.cells > 0 ? options.cells : 4 + static_cast<int>(poisson(8, random)); left > 0;
             --left) {
            const bool isGiven = given.row(spot).sum() > 0;
            const int type = drawnFrom((isGiven ? given : abundance).row(spot), random);
            given(spot, type) -= isGiven ? 1 : 0;
            const int cell = ofType[type][random.below(static_cast<int>(ofType[type].size()))];
            cells.matrix->readRow(cell, row);
            for (std::size_t entry = 0; entry < row.values.size(); ++entry)
                means(spot, row.features[entry]) += row.values[entry];
            ++mixed.cellShares(spot, type);
            mixed.rnaShares(spot, type) += static_cast<float>(cells.matrix->totals()[cell]);
        }
    }
    normaliseRows(mixed.cellShares);
    normaliseRows(mixed.rnaShares);
    const Eigen::RowVectorXf platform = (options.platformSpread * randomNormal(1, means.cols(), random)).array().exp();
    means.array().rowwise() *= platform.array();
    const Eigen::RowVectorXf ambient = options.ambient * columnMeans(means) / columnMeans(means).sum();
    const Eigen::VectorXf totals = means.rowwise().sum();
    const auto scale = static_cast<float>(options.depth / median({totals.begin(), totals.end()}));

    CompressedRows rows;
    rows.featureCount = columnCount(means);
    for (int spot = 0; spot < means.rows(); ++spot) {
        for (int gene = 0; gene < means.cols(); ++gene)
            appendCount(rows, gene, poisson(scale * (means(spot, gene) + (totals[spot] * ambient[gene])), random));
        rows.offsets.push_back(std::ssize(rows.values));
    }
    mixed.dataset.features = cells.features;
    mixed.dataset.featureAnnotations = {};
    mixed.dataset.matrix = makeMatrix(std::move(rows));
    mixed.dataset.sections.front().image = nullptr;
    return mixed;
}

Dataset emptyGrid(int side)
{
    return plant({.side = side, .states = 1, .genes = 10, .depth = 1}).dataset;
}

RowMatrix smoothAbundance(int side, int types, std::uint64_t seed)
{
    constexpr float width = 2.5F;
    RowMatrix kernel(side, side);
    for (int i = 0; i < side; ++i)
        kernel.row(i) = (-(Eigen::ArrayXf::LinSpaced(side, 0, side - 1) - i).square() / (2 * width * width)).exp();
    Random random(seed);
    RowMatrix fields(side * side, types);
    for (auto field : fields.colwise())
        field = product(product(kernel, randomNormal(side, side, random)), kernel).reshaped();
    return (1.5F * standardised(fields)).array().exp();
}

Dataset withFeatures(Dataset dataset, const std::vector<int>& features)
{
    Progress progress;
    dataset.matrix = gathered({{.matrix = dataset.matrix, .features = features}}, progress);
    dataset.features = featuresOf(dataset.features, features);
    dataset.featureAnnotations = {};
    return dataset;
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
