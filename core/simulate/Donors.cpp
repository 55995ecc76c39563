#include "core/simulate/Donors.h"

#include "core/data/Tr.h"
#include "core/simulate/Noise.h"
#include <array>
#include <numeric>

namespace tissuary {
namespace {

constexpr int donorTypeCount = 5;
constexpr int markersEach = 40;
constexpr int donorGeneCount = 600;
constexpr int donorCount = 10;
constexpr int bulkCount = 16;
constexpr std::array<float, donorTypeCount> sizes{1500, 1300, 1400, 3000, 3500};

using Shares = std::array<float, donorTypeCount>;
using Profiles = std::array<std::vector<float>, donorTypeCount>;

Shares sharesOf(bool responds, Random& random)
{
    Shares shares{0.42F, 0.13F, responds ? 0.2F : 0.08F, 0.22F, 0.06F};
    std::ranges::transform(shares, shares.begin(),
                           [&random](float share) { return share * std::exp(0.3F * random.normal()); });
    std::ranges::transform(shares, shares.begin(),
                           [sum = std::reduce(shares.begin(), shares.end())](float share) { return share / sum; });
    return shares;
}

/// Each type's expected counts in a cell of one person.
Profiles personalised(Profiles profiles, Random& random)
{
    for (int type = 0; type < donorTypeCount; ++type) {
        std::vector<float>& own = profiles[type];
        std::ranges::transform(own, own.begin(),
                               [&random](float level) { return level * std::exp(0.15F * random.normal()); });
        std::ranges::transform(
            own, own.begin(),
            [factor = sizes[type] / std::reduce(own.begin(), own.end())](float level) { return level * factor; });
    }
    return profiles;
}

void addRow(CompressedRows& rows, const std::vector<float>& rates, float depth, Random& random)
{
    for (int gene = 0; gene < donorGeneCount; ++gene) {
        rows.features.push_back(gene);
        rows.values.push_back(static_cast<float>(random.poisson(depth * rates[gene])));
    }
    rows.offsets.push_back(std::ssize(rows.values));
}

std::shared_ptr<Dataset> datasetOf(const QString& name, const QString& prefix, CompressedRows rows)
{
    const std::array<QStringList, donorTypeCount> known{{{"CD3E", "CD3D", "IL7R", "TRAC"},
                                                         {"MS4A1", "CD79A", "CD79B", "BANK1"},
                                                         {"NKG7", "GNLY", "KLRD1", "PRF1"},
                                                         {"LYZ", "CD14", "S100A8", "FCN1"},
                                                         {"FCER1A", "CLEC10A", "CD1C", "CLEC9A"}}};
    QStringList genes;
    for (int gene = 0; gene < donorGeneCount; ++gene)
        genes << (gene < donorTypeCount * markersEach ? known[gene / markersEach] : QStringList())
                     .value(gene % markersEach, QString("SIM%1").arg(gene + 1));
    auto dataset = std::make_shared<Dataset>();
    dataset->name = name;
    dataset->simulated = true;
    dataset->notes << Tr::tr("These data are simulated. They come from no patient.");
    dataset->features = Features(genes);
    dataset->matrix = makeMatrix(std::move(rows));
    while (dataset->ids.size() < dataset->matrix->observationCount())
        dataset->ids << prefix + QString::number(dataset->ids.size() + 1);
    return dataset;
}

Column responses()
{
    return Column::ofCategories("response", {}, {"non-responder", "responder"});
}

DatasetPtr bulkOf(const Profiles& usual, const QStringList& types, Random& random)
{
    CompressedRows rows{.featureCount = donorGeneCount, .features = {}, .values = {}};
    Table truth;
    std::ranges::transform(types, std::back_inserter(truth.columns),
                           [](const QString& type) { return Column::ofNumbers(type, {}); });
    truth.columns.push_back(responses());
    for (int sample = 0; sample < bulkCount; ++sample) {
        const Profiles own = personalised(usual, random);
        const Shares shares = sharesOf(sample % 2 == 1, random);
        std::vector<float> rates(donorGeneCount);
        for (int type = 0; type < donorTypeCount; ++type) {
            std::ranges::transform(rates, own[type], rates.begin(),
                                   [share = shares[type]](float sum, float level) { return sum + (share * level); });
            truth.columns[type].numbers.push_back(shares[type]);
        }
        truth.columns.back().codes.push_back(sample % 2);
        addRow(rows, rates, 300, random);
    }
    const std::shared_ptr<Dataset> bulk = datasetOf(Tr::tr("Simulated bulk"), "Bulk ", std::move(rows));
    bulk->annotations = truth;
    bulk->pooled = true;
    return bulk;
}

} // namespace

SimulatedDonors simulateDonors(const DonorOptions& options, Progress& progress)
{
    progress.beginStage(Tr::tr("Drawing the blood"), 1);
    Random random(options.seed);
    Profiles usual;
    for (int gene = 0; gene < donorGeneCount; ++gene) {
        const float level = std::exp(0.8F * random.normal());
        const float marking = gene % markersEach < 4 ? 7 : 2.5F * level;
        for (int type = 0; type < donorTypeCount; ++type)
            usual[type].push_back(
                gene >= donorTypeCount * markersEach ? level : marking * (gene / markersEach == type ? 1 : 0.02F));
    }
    Column types = Column::ofCategories("type", {}, {"T cells", "B cells", "NK cells", "Monocytes", "Dendritic cells"});
    Column clusters = Column::ofCategories(
        "cluster", {}, {"T 1", "T 2", "B cells", "NK cells", "Mono 1", "Mono 2", "Dendritic cells"});
    constexpr std::array firstCluster{0, 2, 3, 4, 6, 7};
    Column donors = Column::ofCategories("donor", {}, {});
    Column response = responses();
    Table map{{Column::ofNumbers("x", {}), Column::ofNumbers("y", {})}};
    CompressedRows rows{.featureCount = donorGeneCount, .features = {}, .values = {}};
    for (int donor = 0; donor < donorCount; ++donor) {
        progress.advance(static_cast<double>(donor) / donorCount);
        const Profiles own = personalised(usual, random);
        const Shares shares = sharesOf(donor % 2 == 1, random);
        for (int type = 0; type < donorTypeCount - (donor == 2 ? 1 : 0); ++type) {
            for (int left = random.poisson(static_cast<float>(options.cellsPerDonor) * shares[type]); left > 0;
                 --left) {
                addRow(rows, own[type], simulate::between(random, 0.6F, 1.4F), random);
                const int half = random.below(firstCluster[type + 1] - firstCluster[type]);
                types.codes.push_back(type);
                clusters.codes.push_back(firstCluster[type] + half);
                map.columns[0].numbers.push_back((5 * std::cos(simulate::fullTurn * type / donorTypeCount)) +
                                                 (0.7 * random.normal()));
                map.columns[1].numbers.push_back((5 * std::sin(simulate::fullTurn * type / donorTypeCount)) +
                                                 (0.7 * random.normal()) + (1.5 * half));
            }
        }
        donors.categories << QString("D%1").arg(donor + 1);
        donors.codes.edit().resize(types.codes.size(), donor);
        response.codes.edit().resize(types.codes.size(), donor % 2);
    }
    const std::shared_ptr<Dataset> cells = datasetOf(Tr::tr("Simulated donors"), "SIMULATED", std::move(rows));
    cells->annotations = {{clusters, types, donors, response}};
    cells->embeddings = {{"X_umap", Tr::tr("Simulated map"), Piece::Kind::Embedding, map}};
    return {cells, bulkOf(usual, types.categories, random)};
}

} // namespace tissuary
