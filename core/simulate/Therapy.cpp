#include "core/simulate/Therapy.h"

#include "core/data/Tr.h"
#include "core/simulate/Noise.h"
#include <array>
#include <numeric>

namespace tissuary {
namespace {

constexpr int typeCount = 6;
constexpr int sampleCount = 22;

/// A smooth wander of about unit size.
class Wander {
public:
    explicit Wander(Random& random)
    {
        for (auto& [period, phase] : m_waves)
            std::tie(period, phase) =
                std::pair(simulate::between(random, 90, 300), simulate::between(random, 0, simulate::fullTurn));
    }

    double at(double day) const
    {
        double sum = 0;
        for (const auto& [period, phase] : m_waves)
            sum += std::sin((simulate::fullTurn * day / period) + phase);
        return sum / 2;
    }

private:
    std::array<std::pair<float, float>, 8> m_waves;
};

std::array<double, typeCount> sharesAt(double day, bool responds, const std::vector<Wander>& wanders)
{
    std::array<double, typeCount> shares{0.9, 0, -0.6, -0.5, 0, -0.4};
    for (int type = 0; type < typeCount; ++type)
        shares[type] += (responds && type < 3 ? 0.1 : 0.4) * wanders[type].at(day);
    const double attack = responds ? (0.9 * std::tanh((day - 40) / 50)) + (0.45 * wanders[typeCount].at(day)) : 0;
    shares[0] -= responds ? attack + 0.7 : 0;
    shares[1] += 0.9 * attack;
    shares[2] += 0.9 * attack;
    std::ranges::transform(shares, shares.begin(), [](double logarithm) { return std::exp(logarithm); });
    std::ranges::transform(shares, shares.begin(),
                           [sum = std::reduce(shares.begin(), shares.end())](double share) { return share / sum; });
    return shares;
}

} // namespace

SimulatedTherapy simulateTherapy(const TherapyOptions& options, Progress& progress)
{
    progress.beginStage(Tr::tr("Sampling the marrow"), 1);
    const QStringList types{"Leukaemia", "CD8 T cells", "NK cells", "B cells", "Monocytes", "Erythroid"};
    const std::vector<QStringList> raised{
        {"CD34", "FAS", "IFNGR1", "IFNGR2", "CD274", "TGFB1", "PVR", "LGALS9", "TNFRSF1A"},
        {"CD8A", "CD3E", "FASLG", "IFNG", "PDCD1", "CCL5", "IL2", "TIGIT", "HAVCR2", "CXCR3", "CD28", "CCR5", "CD40LG"},
        {"NKG7", "GNLY", "FASLG", "IFNG", "CCL4", "CCL5", "CCR5", "TIGIT", "TNF", "IL2RB", "IL2RG"},
        {"MS4A1", "CD79A", "CD40", "CD86", "CD80", "TNFRSF13C"},
        {"LYZ", "CD14", "CXCL9", "CXCL10", "CCR1", "IL15", "TNFSF13B", "CD86", "TNF"},
        {"HBB", "GYPA", "EPOR", "FAS"}};
    QStringList genes;
    for (const QStringList& own : raised)
        genes << own;
    genes.removeDuplicates();
    std::vector<std::vector<float>> rates(typeCount);
    for (int type = 0; type < typeCount; ++type)
        std::ranges::transform(genes, std::back_inserter(rates[type]),
                               [&](const QString& gene) { return raised[type].contains(gene) ? 4.0F : 0.15F; });

    Random random(options.seed);
    auto dataset = std::make_shared<Dataset>();
    Column label = Column::ofCategories("cell type", {}, types);
    Column response = Column::ofCategories("response", {}, {"responders", "non-responders"});
    Column days = Column::ofNumbers("day", {});
    Column burden = Column::ofNumbers("tumour burden", {});
    Table map{{Column::ofNumbers("x", {}), Column::ofNumbers("y", {})}};
    SimulatedTherapy therapy{.dataset = dataset,
                             .truth = {{Column::ofTexts("response", {}), Column::ofNumbers("day", {})}}};
    std::ranges::transform(types, std::back_inserter(therapy.truth.columns),
                           [](const QString& type) { return Column::ofNumbers(type, {}); });
    CompressedRows rows{.featureCount = static_cast<int>(genes.size()), .features = {}, .values = {}};
    const auto addCell = [&](int type) {
        for (int gene = 0; gene < genes.size(); ++gene) {
            rows.features.push_back(gene);
            rows.values.push_back(static_cast<float>(random.poisson(rates[type][gene])));
        }
        rows.offsets.push_back(std::ssize(rows.values));
        dataset->ids << QString("SIMULATED%1").arg(dataset->ids.size() + 1);
        label.codes.push_back(type);
        map.columns[0].numbers.push_back((5 * std::cos(simulate::fullTurn * type / typeCount)) +
                                         (0.8 * random.normal()));
        map.columns[1].numbers.push_back((5 * std::sin(simulate::fullTurn * type / typeCount)) +
                                         (0.8 * random.normal()));
    };
    for (int condition = 0; condition < 2; ++condition) {
        std::vector<Wander> wanders;
        std::generate_n(std::back_inserter(wanders), typeCount + 1, [&random] { return Wander(random); });
        for (int sample = 0; sample < sampleCount; ++sample) {
            progress.advance((condition + (static_cast<double>(sample) / sampleCount)) / 2);
            const double day = -90 + (18 * sample) + random.below(9);
            const std::array<double, typeCount> shares = sharesAt(day, condition == 0, wanders);
            const float size = static_cast<float>(options.cellsPerSample) * simulate::between(random, 0.4F, 1.6F);
            therapy.truth.columns[0].texts << response.categories[condition];
            therapy.truth.columns[1].numbers.push_back(day);
            for (int type = 0; type < typeCount; ++type) {
                therapy.truth.columns[2 + type].numbers.push_back(shares[type]);
                for (int left = random.poisson(size * static_cast<float>(shares[type])); left > 0; --left)
                    addCell(type);
            }
            response.codes.edit().resize(label.codes.size(), condition);
            days.numbers.edit().resize(label.codes.size(), day);
            burden.numbers.edit().resize(label.codes.size(),
                                         std::round(130 * shares[0] * std::exp(0.1 * random.normal())));
        }
    }
    dataset->name = Tr::tr("Simulated therapy");
    dataset->simulated = true;
    dataset->notes << Tr::tr("These data are simulated. They come from no patient.");
    dataset->features = Features(genes);
    dataset->matrix = makeMatrix(std::move(rows));
    dataset->annotations = {{label, response, days, burden}};
    dataset->embeddings = {{"X_umap", Tr::tr("Simulated map"), Piece::Kind::Embedding, map}};
    return therapy;
}

} // namespace tissuary
