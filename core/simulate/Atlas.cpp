#include "core/simulate/Atlas.h"

#include "core/data/Tr.h"
#include "core/data/matrix/MatrixBuilder.h"
#include "core/numerics/Dense.h"
#include "core/numerics/Workers.h"
#include <numeric>

namespace tissuary {
namespace {

constexpr int atlasGeneCount = 20000;
constexpr int atlasTypeCount = 30;
constexpr int cellsPerBlock = 128;

/// Raises about that share of the genes.
Eigen::ArrayXf programme(double share, float size, Random& random)
{
    return Eigen::ArrayXf::NullaryExpr(
        atlasGeneCount, [&] { return random.uniform() < share ? size * (0.5F + std::abs(random.normal())) : 0; });
}

/// Genes, each as often as its share of a profile, so that a count is one draw from it.
std::vector<std::uint16_t> urnOf(const Eigen::ArrayXf& logarithms)
{
    std::vector<std::uint16_t> urn(1 << 17);
    Eigen::ArrayXd sums = logarithms.cast<double>().exp();
    std::partial_sum(sums.begin(), sums.end(), sums.begin());
    std::uint16_t gene = 0;
    for (std::size_t ball = 0; ball < urn.size(); ++ball) {
        while (sums[gene] <
               (static_cast<double>(ball) + 0.5) / static_cast<double>(urn.size()) * sums[atlasGeneCount - 1])
            ++gene;
        urn[ball] = gene;
    }
    return urn;
}

} // namespace

DatasetPtr simulateAtlas(const AtlasOptions& options, Progress& progress)
{
    progress.beginStage(Tr::tr("Growing the cells"), 1);
    Random random(options.seed);
    const Eigen::ArrayXf base = 1.8F * randomNormal(atlasGeneCount, 1, random);
    Eigen::ArrayXf family;
    // For each type, the two ends of its programme.
    std::vector<std::vector<std::uint16_t>> urns;
    Column types = Column::ofCategories("type", std::vector<int>(options.cells), {});
    for (int type = 0; type < atlasTypeCount; ++type) {
        if (type % 5 == 0)
            family = base + programme(0.03, 1.2F, random);
        const Eigen::ArrayXf own = family + programme(0.01, 0.9F, random);
        urns.insert(urns.end(), {urnOf(own), urnOf(own + programme(0.01, 0.8F, random))});
        types.categories << QString("Type %1").arg(type + 1);
    }
    const int blocks = (options.cells + cellsPerBlock - 1) / cellsPerBlock;
    MatrixBuilder builder(atlasGeneCount, blocks);
    Workers workers(options.threads, [&progress] { progress.throwIfCancelled(); });
    workers.forBlocks(options.cells, cellsPerBlock, [&](int begin, int end) {
        Random own(options.seed, 1 + begin);
        CompressedRows rows{.featureCount = atlasGeneCount, .features = {}, .values = {}};
        for (int cell = begin; cell < end; ++cell) {
            const int type = types.codes.edit()[cell] = static_cast<int>(atlasTypeCount * std::pow(own.uniform(), 1.5));
            const double along = own.uniform();
            for (auto left = static_cast<int>(1 + (static_cast<float>(options.depth) * std::exp(0.3F * own.normal())));
                 left > 0; --left)
                rows.features.push_back(urns[(2 * type) + (own.uniform() < along ? 1 : 0)][own.below(1 << 17)]);
            rows.offsets.push_back(std::ssize(rows.features));
        }
        rows.values.assign(rows.features.size(), 1);
        builder.setBlock(begin / cellsPerBlock, rows);
    });
    auto dataset = std::make_shared<Dataset>();
    QStringList symbols;
    while (symbols.size() < atlasGeneCount)
        symbols << QString("GENE%1").arg(symbols.size() + 1);
    while (dataset->ids.size() < options.cells)
        dataset->ids << QString("CELL%1").arg(dataset->ids.size() + 1);
    dataset->name = Tr::tr("Simulated atlas");
    dataset->simulated = true;
    dataset->notes << Tr::tr("These data are simulated. They come from no patient.");
    dataset->features = Features(symbols);
    dataset->matrix = builder.finish();
    dataset->annotations = {{types}};
    return dataset;
}

} // namespace tissuary
