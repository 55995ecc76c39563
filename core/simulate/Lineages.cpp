#include "core/simulate/Lineages.h"

#include "core/data/Tr.h"
#include "core/simulate/Noise.h"

namespace tissuary {
namespace {

using simulate::between;

constexpr int disruptedEvery = 20;
constexpr float typicalDepth = 2500;

/// A bump of expression along time, on a constant base.
struct LineageGene {
    float level = 1;
    float height = 0;
    float peak = 0;
    float width = 1;
    float logChange = 0; ///< By the end of the diseased lineage.
    float delay = 0;

    float rateAt(float time, bool diseased) const
    {
        const float drift = diseased ? simulate::ramp(time, 0.1F, 0.6F) : 0;
        const float offset = (time - peak - (drift * delay)) / width;
        return level * (1 + (height * std::exp(-offset * offset / 2))) * std::exp(drift * logChange);
    }
};

LineageGene drawGene(int index, bool disrupted, Random& random)
{
    LineageGene gene{.level = std::exp(random.normal()),
                     .height = 0,
                     .peak = between(random, -0.1F, 1.1F),
                     .width = between(random, 0.1F, 0.25F)};
    if (const float height = between(random, 3, 12); index % 3 == 0) {
        gene.height = height;
        gene.level /= 2;
    }
    const float size = between(random, 1, 2) * (random.uniform() < 0.6 ? 1.0F : -1.0F);
    if (disrupted && gene.height > 0) {
        gene.peak = std::clamp(gene.peak, 0.4F, 0.7F);
        gene.delay = 0.2F * size;
    } else if (disrupted) {
        gene.logChange = size;
    }
    return gene;
}

} // namespace

SimulatedLineages simulateLineages(const LineageOptions& options, Progress& progress)
{
    progress.beginStage(Tr::tr("Growing the lineages"), 1);
    Random random(options.seed);
    SimulatedLineages lineages;
    std::vector<LineageGene> genes;
    QStringList symbols;
    for (int index = 0; index < options.genes; ++index) {
        lineages.disrupted.push_back(options.disrupted && index % disruptedEvery == 1);
        genes.push_back(drawGene(index, lineages.disrupted.back(), random));
        symbols << QString("SIM%1").arg(index + 1);
    }
    // A few genes bear the names of markers of these stages, so that a path can be chosen by them.
    int named = 0;
    for (const QString& symbol : QStringList{"AVP", "CD34", "FLT3", "MPO", "ELANE", "LYZ", "CD68"}) {
        genes[3 * named] = {.level = 0.3F, .height = 40, .peak = static_cast<float>(named) / 6, .width = 0.12F};
        lineages.disrupted[3 * named] = false;
        symbols[3 * named++] = symbol;
    }

    auto dataset = std::make_shared<Dataset>();
    Column condition = Column::ofCategories("condition", {}, {"healthy", "diseased"});
    Column stage = Column::ofCategories("stage", {}, {"stem", "progenitor", "precursor", "mature"});
    Column mutation = Column::ofCategories("mutation", {}, {"wild type", "mutant"});
    Column day = Column::ofNumbers("day", {});
    stage.ordered = true;
    CompressedRows rows{.featureCount = options.genes, .features = {}, .values = {}};
    for (int cell = 0; cell < options.cells; ++cell) {
        progress.advance(static_cast<double>(cell) / options.cells);
        const bool diseased = cell % 2 == 1;
        const float time = between(random, 0, 1);
        const float depth =
            typicalDepth / (1.8F * static_cast<float>(options.genes)) * std::exp(0.3F * random.normal());
        for (int gene = 0; gene < options.genes; ++gene) {
            if (const int count =
                    random.poisson(depth * genes[gene].rateAt(time, diseased) * between(random, 0.3F, 1.7F))) {
                rows.features.push_back(gene);
                rows.values.push_back(static_cast<float>(count));
            }
        }
        rows.offsets.push_back(std::ssize(rows.values));
        dataset->ids << QString("SIMULATED%1").arg(cell + 1);
        lineages.times.push_back(time);
        condition.codes.push_back(diseased ? 1 : 0);
        stage.codes.push_back(std::min(3, static_cast<int>(4 * time)));
        mutation.codes.push_back(diseased && random.uniform() < 0.1 + (0.85 * time) ? 1 : 0);
        day.numbers.push_back(2 * std::clamp(std::round((5 * time) + (0.6F * random.normal())), 0.0F, 5.0F));
    }
    dataset->name = Tr::tr("Simulated lineages");
    dataset->simulated = true;
    dataset->notes << Tr::tr("These data are simulated. They come from no patient.");
    dataset->features = Features(symbols);
    dataset->matrix = makeMatrix(std::move(rows));
    dataset->annotations = {{condition, stage, mutation, day}};
    lineages.dataset = dataset;
    return lineages;
}

} // namespace tissuary
