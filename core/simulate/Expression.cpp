#include "core/simulate/Expression.h"

#include <array>
#include <numeric>

namespace tissuary::simulate {
namespace {

using ByType = std::array<float, cellTypeCount>;

constexpr int geneCount = 1200;
constexpr float countsPerUnitOfRna = 900;
/// How far RNA spreads before it is caught, as a standard deviation that includes the spot's own size.
constexpr float spreadUm = 32;
constexpr float ambientShare = 0.02F;
/// How much RNA a cell of each type holds.
constexpr ByType rnaOfCell{1, 1.3F, 1.1F, 1.1F, 1, 0.45F, 0.5F, 1.3F, 1.5F};

/// Genes that one type turns up together in some places.
enum class Programme : std::uint8_t { None, Proliferation, Hypoxia, Invasion, Interferon, Wound };
constexpr int programmeCount = 6;

struct Gene {
    QString name;
    ByType rates{}; ///< Its share of each type's RNA.
    Programme programme = Programme::None;
};

class Genome {
public:
    Genome(const GeneSets& markers, std::uint64_t seed) : m_random(seed, 7)
    {
        for (int type = 0; type < cellTypeCount; ++type)
            addSpecific(markers.sets.at(type).genes, static_cast<CellType>(type), 9, Programme::None);
        const auto list = [](const QString& names) { return names.split(u' '); };
        using enum CellType;
        addSpecific(list("MKI67 TOP2A UBE2C CCNB1 BIRC5 CDK1 TYMS CENPF"), Epithelial, 2, Programme::Proliferation);
        addSpecific(list("CA9 VEGFA SLC2A1 NDRG1 BNIP3 ADM ENO2 EGLN3"), Epithelial, 2, Programme::Hypoxia);
        addSpecific(list("ERBB2 GRB7 S100A7 LAMC2 MMP7 CXCL14 MIEN1"), Epithelial, 3, Programme::Invasion);
        addSpecific(list("CXCL9 CXCL10 CXCL11 GBP1 GBP5 IDO1 STAT1"), Macrophage, 3, Programme::Interferon);
        addSpecific(list("MMP11 COL11A1 COL10A1 FN1 COMP INHBA SULF1"), Fibroblast, 3, Programme::Wound);
        for (const QString& name : list("ACTB GAPDH B2M MALAT1 EEF1A1 TPT1 FTL FTH1 TMSB4X UBC RPL13 RPL10 RPL41 RPLP1 "
                                        "RPS18 RPS27 MT-CO1 MT-CO2 MT-CO3 MT-ND4 MT-ATP6 MT-CYB"))
            addCommon(name, 12 * logNormal(0.5F), 0.25F);
        for (int number = 1; genes.size() < geneCount; ++number)
            addCommon(QString("SIM%1").arg(number, 4, 10, QChar(u'0')), 0.5F * logNormal(0.9F), 0.5F);
        for (int type = 0; type < cellTypeCount; ++type) {
            float total = 0;
            for (const Gene& gene : genes)
                total += gene.rates[type];
            for (Gene& gene : genes)
                gene.rates[type] /= total;
        }
    }

    std::vector<Gene> genes;

private:
    float logNormal(float deviation) { return std::exp(deviation * m_random.normal()); }

    void addSpecific(const QStringList& names, CellType owner, float level, Programme programme)
    {
        for (const QString& name : names) {
            Gene gene{.name = name, .programme = programme};
            const float rate = level * logNormal(0.7F);
            for (float& other : gene.rates)
                other = 0.012F * rate * logNormal(1);
            gene.rates[static_cast<int>(owner)] = rate;
            genes.push_back(gene);
        }
    }

    void addCommon(const QString& name, float level, float deviation)
    {
        Gene gene{.name = name};
        for (float& rate : gene.rates)
            rate = level * logNormal(deviation);
        genes.push_back(gene);
    }

    Random m_random;
};

/// By how much each programme's genes are turned up or down at a place.
std::array<float, programmeCount> activityAt(const Anatomy& anatomy, Point um)
{
    const Site site = anatomy.at(um);
    return {1,
            std::exp(1.3F * anatomy.noise().smooth(um, 900, 40)) * (0.3F + site.tumourBed),
            0.15F + (4 * ramp(site.necrosisDepth, -130, -20)) + (2 * ramp(site.nestDepth, 25, 60)),
            0.2F + (1.6F * site.tumourBed),
            0.2F + (3 * site.inflammation),
            0.1F + (2.2F * site.tumourBed)};
}

/// The RNA of each type that reaches a spot. `cells` is sorted from the top down.
ByType rnaAt(Point um, const std::vector<Cell>& cells)
{
    constexpr float reachUm = 3 * spreadUm;
    ByType rna{};
    // Every spot catches a trace of stroma, so that none is without a composition.
    rna[static_cast<int>(CellType::Fibroblast)] = 0.1F;
    auto cell = std::ranges::lower_bound(cells, um.y - reachUm, {}, [](const Cell& each) { return each.um.y; });
    for (; cell != cells.end() && cell->um.y < um.y + reachUm; ++cell) {
        if (const float squared = (cell->um - um).dot(cell->um - um); squared < reachUm * reachUm) {
            const int type = static_cast<int>(cell->type);
            rna[type] += rnaOfCell[type] * std::exp(-squared / (2 * spreadUm * spreadUm));
        }
    }
    return rna;
}

SparseRow drawCounts(const std::vector<Gene>& genes, const ByType& shares, float depth,
                     const std::array<float, programmeCount>& activity, Random& random)
{
    SparseRow row;
    for (int feature = 0; feature < std::ssize(genes); ++feature) {
        const Gene& gene = genes[feature];
        const float rate = std::transform_reduce(shares.begin(), shares.end(), gene.rates.begin(), 0.0F);
        const float burst = between(random, 0.55F, 1.45F);
        if (const int count = random.poisson(depth * rate * activity[static_cast<int>(gene.programme)] * burst)) {
            row.features.push_back(feature);
            row.values.push_back(static_cast<float>(count));
        }
    }
    return row;
}

} // namespace

Expression drawExpression(const Anatomy& anatomy, const std::vector<Cell>& cells, const GeneSets& markers,
                          std::uint64_t seed, Workers& workers)
{
    const std::vector<Gene> genes = Genome(markers, seed).genes;
    std::vector<Cell> fromTop = cells;
    std::ranges::stable_sort(fromTop, {}, [](const Cell& cell) { return cell.um.y; });

    const std::vector<Point>& spots = anatomy.spotsUm();
    Expression expression;
    expression.shares.assign(cellTypeCount, std::vector<double>(spots.size()));
    std::vector<SparseRow> rows(spots.size());
    workers.forEach(static_cast<int>(spots.size()), [&](int spot) {
        Random random(seed + 8, spot);
        ByType shares = rnaAt(spots[spot], fromTop);
        const double rna = std::accumulate(shares.begin(), shares.end(), 0.0);
        for (int type = 0; type < cellTypeCount; ++type) {
            expression.shares[type][spot] = shares[type] / rna;
            shares[type] = mix(static_cast<float>(expression.shares[type][spot]), 1.0F / cellTypeCount, ambientShare);
        }
        // Capture saturates in dense tissue, and varies across the slide and from spot to spot.
        const float capture =
            std::exp((0.3F * anatomy.noise().smooth(spots[spot], 1800, 41)) + (0.2F * random.normal()));
        const float depth = countsPerUnitOfRna * std::sqrt(static_cast<float>(rna)) * capture;
        rows[spot] = drawCounts(genes, shares, depth, activityAt(anatomy, spots[spot]), random);
    });

    for (const Gene& gene : genes)
        expression.genes << gene.name;
    CompressedRows& counts = expression.counts;
    counts.featureCount = static_cast<int>(genes.size());
    for (const SparseRow& row : rows) {
        counts.features.insert(counts.features.end(), row.features.begin(), row.features.end());
        counts.values.insert(counts.values.end(), row.values.begin(), row.values.end());
        counts.offsets.push_back(std::ssize(counts.values));
    }
    return expression;
}

} // namespace tissuary::simulate
