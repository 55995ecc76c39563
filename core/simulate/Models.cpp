#include "core/simulate/Models.h"

#include "core/data/Tr.h"
#include "core/data/matrix/MatrixBuilder.h"
#include "core/numerics/Dense.h"
#include <numeric>

namespace tissuary {
namespace {

constexpr int lineageCount = 7;
constexpr int modelProgrammeCount = 6;

/// Rows of changes in log expression.
struct Programmes {
    Eigen::RowVectorXf base;
    Eigen::RowVectorXf culture;
    RowMatrix lineages;
    RowMatrix shared;    ///< These vary within every lineage.
    RowMatrix admixture; ///< These vary in tumours alone.
};

/// Each row changes about that share of the genes.
RowMatrix sparseRows(int rows, int genes, double share, float size, Random& random)
{
    return RowMatrix::NullaryExpr(
        rows, genes, [&] { return random.uniform() < share ? size * (0.5F + std::abs(random.normal())) : 0; });
}

std::shared_ptr<Dataset> drawSamples(const Programmes& programmes, int count, bool cultured, Random& random,
                                     Progress& progress)
{
    const auto genes = static_cast<int>(programmes.base.size());
    auto dataset = std::make_shared<Dataset>();
    Column lineages =
        Column::ofCategories("lineage", {}, {"Bowel", "Breast", "Kidney", "Lung", "Pancreas", "Skin", "Bone"});
    lineages.categories.resize(lineageCount - (cultured ? 0 : 1));
    MatrixBuilder builder(genes, 0);
    for (int sample = 0; sample < count; ++sample) {
        progress.advance(static_cast<double>(sample) / count);
        const int lineage = cultured && sample % 10 == 9 ? lineageCount - 1 : random.below(lineageCount - 1);
        Eigen::RowVectorXf values = programmes.base + (0.6F * randomNormal(1, genes, random)) +
                                    product(randomNormal(1, modelProgrammeCount, random), programmes.shared);
        values += static_cast<float>(cultured ? 0.35 + (0.6 * random.uniform()) : 0.7 + (0.4 * random.uniform())) *
                  programmes.lineages.row(lineage);
        values += cultured ? programmes.culture
                           : Eigen::RowVectorXf(product(randomNormal(1, 2, random).cwiseAbs(), programmes.admixture));
        CompressedRows row{.featureCount = genes,
                           .offsets = {0, genes},
                           .features = std::vector<std::int32_t>(genes),
                           .values = std::vector<float>(genes)};
        std::iota(row.features.begin(), row.features.end(), 0);
        std::ranges::transform(values, row.values.begin(),
                               [](float value) { return std::clamp(std::round(1000 * value) / 1000, 0.0F, 20.0F); });
        builder.appendBlock(row);
        lineages.codes.push_back(lineage);
        dataset->ids << (cultured ? QString("LINE-%1") : QString("TUMOUR-%1")).arg(sample + 1, 4, 10, QChar(u'0'));
    }
    QStringList symbols{"SOX10", "KRAS"};
    while (symbols.size() < genes)
        symbols << QString("GENE%1").arg(symbols.size() + 1);
    dataset->name = cultured ? Tr::tr("cell lines") : Tr::tr("tumours");
    dataset->simulated = true;
    dataset->notes << Tr::tr("These data are simulated. They come from no patient.");
    dataset->features = Features(symbols);
    dataset->matrix = builder.finish();
    dataset->scale = ValueScale::Log2;
    dataset->pooled = true;
    dataset->annotations = {{lineages}};
    return dataset;
}

} // namespace

SimulatedModels simulateModels(const CancerModelOptions& options, Progress& progress)
{
    constexpr int screened = 30;
    constexpr int skin = 5;
    Random random(options.seed);
    const int genes = options.genes;
    Programmes programmes{.base = 3 + (1.5F * randomNormal(1, genes, random).array()),
                          .culture = 0.7F * randomNormal(1, genes, random),
                          .lineages = sparseRows(lineageCount, genes, 0.05, 1.4F, random),
                          .shared = sparseRows(modelProgrammeCount, genes, 0.08, 0.5F, random),
                          .admixture = sparseRows(2, genes, 0.1, 1.5F, random)};
    programmes.base[0] = 1;
    programmes.lineages.col(0).setZero();
    programmes.shared.col(0).setZero();
    programmes.lineages(skin, 0) = 7;
    SimulatedModels made;
    progress.beginStage(Tr::tr("Growing the tumours"), 0.8);
    made.tumours = drawSamples(programmes, options.tumours, false, random, progress);
    progress.beginStage(Tr::tr("Growing the cell lines"), 1);
    made.lines = drawSamples(programmes, options.lines, true, random, progress);

    made.mutations = made.effects = {{Column::ofTexts("ModelID", made.lines->ids)}};
    const std::vector<float> sox10 = made.lines->matrix->featureValues(0);
    for (int gene = 0; gene < screened; ++gene) {
        Column& mutated =
            made.mutations.columns.emplace_back(Column::ofNumbers(made.lines->features.symbols()[gene], {}));
        Column& effect = made.effects.columns.emplace_back(mutated);
        for (int line = 0; line < options.lines; ++line) {
            mutated.numbers.push_back(random.uniform() < 0.15 ? 1 : 0);
            effect.numbers.push_back((0.15 * random.normal()) - (gene == 1 ? 1.2 * mutated.numbers.back() : 0) -
                                     (gene == 0 ? 0.3 * std::max(0.0F, sox10[line] - 2) : 0));
        }
    }
    return made;
}

} // namespace tissuary
