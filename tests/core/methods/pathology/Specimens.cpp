#include "tests/core/methods/pathology/Specimens.h"

#include "core/data/Columns.h"
#include "core/data/genes/Catalogue.h"
#include "core/io/GeneSetReader.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Random.h"

#include "core/data/Slide.h"
#include <QLineF>

using namespace Qt::StringLiterals;

namespace tissuary::testing {
namespace {

/// One picture again and again.
class Tiled final : public Slide {
public:
    Tiled(std::shared_ptr<const Image> image, int sidePx) : m_image(std::move(image)), m_side(sidePx) {}

    QSize sizePx() const override { return {m_side, m_side}; }
    Image read(const QRect& regionPx, int shrink) const override
    {
        Image part{(regionPx.width() + shrink - 1) / shrink, (regionPx.height() + shrink - 1) / shrink, {}};
        part.rgb.resize(std::size_t{3} * part.width * part.height);
        auto to = part.rgb.begin();
        for (int y = regionPx.top(); y <= regionPx.bottom(); y += shrink) {
            for (int x = regionPx.left(); x <= regionPx.right(); x += shrink)
                to = std::copy_n(
                    &m_image->rgb[std::size_t{3} * (((y % m_image->height) * m_image->width) + (x % m_image->width))],
                    3, to);
        }
        return part;
    }

private:
    std::shared_ptr<const Image> m_image;
    int m_side;
};

} // namespace

PlantedDisc::PlantedDisc(int cells, std::uint64_t seed, double purity)
{
    Random random(seed);
    Section& section = dataset->sections.emplace_back();
    QStringList types;
    for (int cell = 0; cell < cells; ++cell) {
        const QPointF um(3000 * random.uniform(), 3000 * random.uniform());
        const double distance = distances.emplace_back(QLineF(um, centreUm).length() - radiusUm);
        const double draw = random.uniform();
        if (distance < 0 && draw < purity)
            types << "Tumour";
        else if (QLineF(um, clumpUm).length() < 130 && draw < 0.7)
            types << "B cells";
        else
            types << (draw > (distance > 0 && distance < 500 ? 0.5 : 0.9) ? u"T cells"_s : u"Fibroblasts"_s);
        section.observations.push_back(cell);
        section.fullResPx.push_back(2 * um);
    }
    section.name = dataset->name = "disc";
    section.umPerFullResPx = 0.5;
    section.spotDiameterFullResPx = section.pitchFullResPx = 3000 / std::sqrt(cells);
    dataset->ids = numbered("cell%1", cells);
    dataset->matrix =
        makeMatrix({.featureCount = 0, .offsets = std::vector<std::int64_t>(cells + 1), .features = {}, .values = {}});
    dataset->annotations = {{categorised("type", types)}};
}

DatasetPtr withClones(const Dataset& dataset, const std::vector<int>& cells, int clones, std::uint64_t seed)
{
    const QList<QStringList> lost{{"chr3", "chr7", "chr12", "chr2", "chr10"},
                                  {"chr3", "chr7", "chr12", "chr5", "chr11"}};
    QStringList chromosomes;
    for (const QString& symbol : dataset.features.symbols())
        chromosomes << locusOf(symbol).section(u':', 0, 0);
    std::vector<double> planted(dataset.observationCount());
    for (int at = 0; at < std::ssize(cells) && clones > 0; ++at)
        planted[cells[at]] = 1 + (at % clones);
    Random random(seed);
    CompressedRows rows{.featureCount = dataset.features.size(), .offsets = {0}, .features = {}, .values = {}};
    SparseRow row;
    for (int cell = 0; cell < dataset.observationCount(); ++cell) {
        dataset.matrix->readRow(cell, row);
        for (std::size_t at = 0; at < row.values.size(); ++at) {
            const bool halved =
                planted[cell] > 0 && lost[static_cast<int>(planted[cell]) - 1].contains(chromosomes[row.features[at]]);
            for (int count = halved ? static_cast<int>(row.values[at]) : 0; count > 0; --count)
                row.values[at] -= static_cast<float>(random.below(2));
        }
        rows.features.insert(rows.features.end(), row.features.begin(), row.features.end());
        rows.values.insert(rows.values.end(), row.values.begin(), row.values.end());
        rows.offsets.push_back(std::ssize(rows.values));
    }
    auto changed = std::make_shared<Dataset>(dataset);
    changed->matrix = makeMatrix(std::move(rows));
    changed->annotations.columns.push_back(Column::ofNumbers("planted", planted));
    return changed;
}

DatasetPtr plantedTumour(int cells, int clones, std::uint64_t seed)
{
    const GeneSets lists = readGeneSets("human-tumour");
    QStringList symbols = std::ranges::find(lists.sets, u"T cells"_s, &GeneSet::name)->genes;
    const qsizetype markers = symbols.size();
    for (int id = 1; id < 8000; ++id) {
        for (const KnownGene& gene : genesCalled(QString::number(id)))
            symbols << gene.symbol;
    }
    symbols.removeDuplicates();
    Random random(seed);
    RowMatrix means =
        randomNormal(1, symbols.size(), random).replicate(2, 1) + (0.3F * randomNormal(2, symbols.size(), random));
    means = 0.7F * means.array().exp();
    means.row(0).head(markers).setConstant(6);
    means.row(1).head(markers).setZero();
    CompressedRows rows{.featureCount = static_cast<int>(symbols.size()), .offsets = {0}, .features = {}, .values = {}};
    std::vector<int> epithelial;
    for (int cell = 0; cell < cells; ++cell) {
        if (cell % 3 > 0)
            epithelial.push_back(cell);
        for (int gene = 0; gene < symbols.size(); ++gene) {
            if (const int count = random.poisson(means(std::min(cell % 3, 1), gene)); count > 0) {
                rows.features.push_back(gene);
                rows.values.push_back(static_cast<float>(count));
            }
        }
        rows.offsets.push_back(std::ssize(rows.values));
    }
    Dataset dataset;
    dataset.name = "tumour";
    dataset.ids = numbered("cell%1", cells);
    dataset.features = Features(symbols);
    dataset.matrix = makeMatrix(std::move(rows));
    return withClones(dataset, epithelial, clones, seed);
}

PlantedNuclei::PlantedNuclei(int sidePx, bool dab)
{
    using Colour = std::array<std::uint8_t, 3>;
    auto image = std::make_shared<Image>(sidePx, sidePx, std::vector<std::uint8_t>());
    const Colour ground = dab ? Colour{225, 225, 232} : Colour{235, 170, 205};
    for (std::int64_t pixel = 0; pixel < std::int64_t{sidePx} * sidePx; ++pixel)
        image->rgb.insert(image->rgb.end(), ground.begin(), ground.end());
    Random random(1);
    for (int y = 25; y + 20 < sidePx; y += 30) {
        for (int x = 25; x + 20 < sidePx; x += 30) {
            const QPoint centre(x - 5 + random.below(11), y - 5 + random.below(11));
            const Colour colour = dab && centres.size() % 4 == 0 ? Colour{130, 80, 45} : Colour{95, 85, 160};
            centres.push_back(centre + QPointF(0.5, 0.5));
            for (int at = 0; at < 225; ++at) {
                if (const QPoint offset((at % 15) - 7, (at / 15) - 7); QPoint::dotProduct(offset, offset) <= 49)
                    std::ranges::copy(colour,
                                      &image->rgb[3 * ((static_cast<std::size_t>(centre.y() + offset.y()) * sidePx) +
                                                       centre.x() + offset.x())]);
            }
        }
    }
    Section& section = dataset->sections.emplace_back();
    section.name = dataset->name = "nuclei";
    section.umPerFullResPx = 0.5;
    section.image = image;
    dataset->matrix = makeMatrix({});
}

DatasetPtr plantedContacts(int cells, int sections, int planted, std::uint64_t seed)
{
    auto dataset = std::make_shared<Dataset>();
    Random random(seed);
    Column types = Column::ofCategories("type", {}, {"A", "B", "C", "D"});
    CompressedRows rows{.featureCount = 6, .offsets = {0}, .features = {}, .values = {}};
    const auto add = [&](const QPointF& um, int type, bool paired) {
        dataset->sections.back().observations.push_back(types.size());
        dataset->sections.back().fullResPx.push_back(um);
        types.codes.push_back(type);
        for (const int value :
             {static_cast<int>(paired && type == 0), static_cast<int>(paired && type == 1), static_cast<int>(type == 0),
              static_cast<int>(type == 2), random.poisson(type < 2 ? 200 : 20), random.poisson(type == 1 ? 200 : 20)}) {
            rows.features.push_back(static_cast<int>(rows.values.size() % 6));
            rows.values.push_back(static_cast<float>(value));
        }
        rows.offsets.push_back(std::ssize(rows.values));
    };
    const auto anywhere = [&] { return QPointF(random.uniform(), random.uniform()) * 12 * std::sqrt(cells); };
    for (int index = 0; index < sections; ++index) {
        Section& section = dataset->sections.emplace_back();
        section.name = QString::number(index);
        section.umPerFullResPx = 1;
        section.pitchFullResPx = section.spotDiameterFullResPx = 6;
        while (std::ssize(section.observations) < cells) {
            const QPointF um = anywhere();
            const int type = std::min(random.below(8), 3);
            const bool paired = type == 0 && random.below(2) == 0;
            add(um, type, paired);
            if (paired)
                add(index < planted ? um + QPointF(2, 0) : anywhere(), 1, true);
        }
    }
    dataset->name = "contacts";
    dataset->pooled = false;
    dataset->ids = numbered("cell%1", types.size());
    dataset->features = Features({"CD40LG", "CD40", "CXCL12", "CXCR4", "CD3", "CD8"});
    dataset->matrix = makeMatrix(std::move(rows));
    dataset->annotations = {{types}};
    return dataset;
}

DatasetPtr tiledScan(std::shared_ptr<const Image> image, int sidePx, double umPerPx)
{
    const std::shared_ptr<Dataset> dataset = PlantedNuclei(50).dataset;
    dataset->sections[0].scan = std::make_shared<Tiled>(std::move(image), sidePx);
    dataset->sections[0].umPerFullResPx = umPerPx;
    return dataset;
}

} // namespace tissuary::testing
