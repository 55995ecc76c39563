#include "core/methods/clones/Genome.h"

#include "core/data/Tr.h"
#include "core/data/genes/Catalogue.h"
#include "core/io/tables/Records.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Statistics.h"

#include <Eigen/Cholesky>
#include <QRegularExpression>
#include <numbers>
#include <numeric>

namespace tissuary::clones {
namespace {

constexpr int fewestGenes = 1500;
constexpr int mostGenes = 6000;
/// In GRCh38.
constexpr std::array centromeresMb{123.4, 93.9, 90.9, 50.0, 48.8, 59.8, 60.1, 45.2, 43.0, 39.8, 53.4,
                                   35.5,  17.7, 17.2, 19.0, 36.8, 25.1, 18.5, 26.2, 28.1, 12.0, 15.0};

struct Locus {
    int chromosome = 0; ///< 0 unless it is an autosome.
    double start = 0;
    double end = 0;

    double key() const { return (1e10 * chromosome) + start; }
};

struct Places {
    std::vector<Locus> ofFeatures;
    std::vector<double> all{}; ///< The keys of all genes, ascending.
};

int autosomeOf(QString name)
{
    return std::clamp(name.remove("chr", Qt::CaseInsensitive).toInt(), 0, 999);
}

Locus locusIn(const QString& text)
{
    const QString range = text.section(u' ', 0, 0).section(u':', 1);
    return {autosomeOf(text.section(u':', 0, 0)), range.section(u'-', 0, 0).toDouble(),
            range.section(u'-', 1).toDouble()};
}

Places humanPlaces(const Dataset& dataset)
{
    const QStringList& symbols = dataset.features.symbols();
    Places places{std::vector<Locus>(symbols.size())};
    // The mouse has the same symbols, in another case and another order.
    const auto isLower = [](const QString& symbol) { return symbol.front().isUpper() && symbol != symbol.toUpper(); };
    const QString id = dataset.features.ids().value(0);
    if (2 * std::ranges::count_if(symbols,
                                  [&](const QString& symbol) { return !symbol.isEmpty() && isLower(symbol); }) >
            symbols.size() ||
        (id.startsWith(u"ENS") && !id.startsWith(u"ENSG")))
        return places;
    for (int feature = 0; feature < symbols.size(); ++feature) {
        if (const std::vector<KnownGene> genes = genesCalled(symbols[feature]); genes.size() == 1)
            places.ofFeatures[feature] = locusIn(locusOf(genes.front().symbol));
    }
    for (const QString& text : allLoci())
        places.all.push_back(locusIn(text).key());
    std::ranges::sort(places.all);
    return places;
}

Places listedPlaces(const QString& path, const Dataset& dataset, Progress& progress)
{
    Records records(path, progress);
    // inferCNV's list has no header.
    if (records.header().size() == 4 && looksLikeNumber(records.header().back()))
        records.setHeader({"gene", "chromosome", "start", "end"});
    const QStringList& header = records.header();
    const int gene = std::max(0, findColumn(header, {"gene", "symbol", "genename", "genesymbol", "name"}));
    const int chromosome =
        findColumn(header, {"chromosome", "chrom", "chr", "chromosomename", "chromosomescaffoldname", "seqnames"});
    const int start = findColumn(header, {"start", "genestart", "startposition", "genestartbp"});
    const int end = findColumn(header, {"end", "geneend", "stop", "endposition", "geneendbp"});
    if (std::min({chromosome, start, end}) < 0)
        throw InputError(path, Tr::tr("It lacks a column. Name them gene, chromosome, start and end."));
    Places places{std::vector<Locus>(dataset.features.size())};
    for (int row = 0; row < records.rowCount(); ++row) {
        const Locus locus{autosomeOf(records.text(row, chromosome)), records.number(row, start),
                          records.number(row, end)};
        if (!std::isfinite(locus.start + locus.end))
            continue;
        places.all.push_back(locus.key());
        if (const std::optional<int> feature = dataset.features.find(records.text(row, gene)))
            places.ofFeatures[*feature] = locus;
    }
    std::ranges::sort(places.all);
    return places;
}

} // namespace

Genome::Genome(const AnalysisInput& input, const Eigen::ArrayXd& detected, Progress& progress)
{
    // Their expression follows the type of cell, and they lie in clusters.
    static const QRegularExpression clustered(
        R"(^(HLA-|H2-|IG[HKL][VDJCGAME]|M?RP[LS]\d|HB[ABDGEMQZ]\b|HB[ABDGEMQZ][\d-]|HIST\d|H[1234][ABC-]\w*\d))",
        QRegularExpression::CaseInsensitiveOption);
    const Dataset& dataset = *input.dataset;
    const bool given = input.values.contains("gene-positions");
    const Places places =
        given ? listedPlaces(input.values["gene-positions"].toString(), dataset, progress) : humanPlaces(dataset);
    m_features = largest(detected.cast<float>(), dataset.features.size());
    std::erase_if(m_features, [&](int feature) {
        return places.ofFeatures[feature].chromosome == 0 || detected[feature] < 3 ||
               dataset.features.symbols()[feature].contains(clustered);
    });
    if (std::ssize(m_features) < fewestGenes) {
        throw InputError(
            dataset.source(),
            (dataset.features.size() < 2 * fewestGenes
                 ? Tr::tr(
                       "The panel is too small for copy number: %L1 of its genes can be used, and %L2 are needed. Use data of the whole transcriptome.")
                 : Tr::tr(
                       "Only %L1 of its expressed genes have a known place in the genome, and copy number needs %L2. Places are built in for human genes alone. For another species, give a table of them (--gene-positions)."))
                .arg(m_features.size())
                .arg(fewestGenes));
    }
    m_features.resize(std::min<std::size_t>(m_features.size(), mostGenes));
    std::ranges::sort(m_features, {},
                      [&](int feature) { return std::pair(places.ofFeatures[feature].key(), feature); });
    m_properties.resize(size(), 4);
    for (int gene = 0; gene < size(); ++gene) {
        const Locus& locus = places.ofFeatures[m_features[gene]];
        m_chromosomes << QString::number(locus.chromosome);
        const bool isLong = !given && locus.start > 1e6 * centromeresMb.at(locus.chromosome - 1);
        m_arms << (given ? m_chromosomes.back() : QString(m_chromosomes.back() + (isLong ? u'q' : u'p')));
        const auto own = std::ranges::equal_range(m_features, locus.chromosome, {},
                                                  [&](int feature) { return places.ofFeatures[feature].chromosome; });
        m_spans.emplace_back(own.begin() - m_features.begin(), own.end() - m_features.begin());
        const auto within = [&](double bases) {
            return std::log1p(std::ranges::upper_bound(places.all, locus.key() + bases) -
                              std::ranges::lower_bound(places.all, locus.key() - bases));
        };
        m_properties.row(gene) =
            Eigen::RowVector4d(std::log1p(std::abs(locus.end - locus.start)), within(1e5), within(5e5), within(2.5e6))
                .cast<float>();
    }
    m_properties = standardised(m_properties);
}

Eigen::ArrayXf Genome::windowSums(const Eigen::ArrayXf& values, int from, int to) const
{
    std::vector<double> running(size() + 1);
    std::inclusive_scan(values.begin(), values.end(), running.begin() + 1, std::plus(), 0.0);
    Eigen::ArrayXf sums(size());
    for (int gene = 0; gene < size(); ++gene) {
        const auto [first, end] = m_spans[gene];
        sums[gene] = static_cast<float>(running[std::clamp(gene + to + 1, first, end)] -
                                        running[std::clamp(gene + from, first, end)]);
    }
    return sums;
}

Eigen::ArrayXf Genome::summedAround(const Eigen::ArrayXf& values) const
{
    return windowSums(values, -50, 50);
}

Eigen::ArrayXf Genome::smoothed(const Contrast& contrast) const
{
    return summedAround(contrast.ratios * contrast.weights) / summedAround(contrast.weights).max(1e-9F);
}

Eigen::ArrayXf Genome::residuals(const Eigen::ArrayXf& values, const Eigen::ArrayXf& weights,
                                 const Eigen::ArrayXf& depths, const RowMatrix& known) const
{
    const Eigen::ArrayXf logarithms = depths.log1p() - depths.log1p().mean();
    RowMatrix design(size(), 7 + known.cols());
    design.leftCols(7) << Eigen::VectorXf::Ones(size()), logarithms, logarithms.square(), m_properties;
    if (known.size() > 0)
        design.rightCols(known.cols()) = known;
    const RowMatrix weighted = design.array().colwise() * weights;
    Eigen::MatrixXf normal = product(weighted, design, Transpose::Left);
    normal.diagonal().array() += 1e-3F;
    const Eigen::VectorXf effects =
        normal.ldlt().solve(Eigen::VectorXf(product(weighted, RowMatrix(values.matrix()), Transpose::Left)));
    return values - product(design, RowMatrix(effects)).col(0).array();
}

Contrast Genome::contrast(const Eigen::ArrayXf& first, const Eigen::ArrayXf& second, const RowMatrix& known) const
{
    const Eigen::ArrayXf both = first + second;
    const Eigen::ArrayXf plain = ((first + 0.5F) / (second + 0.5F))(largest(both, size() / 2));
    const auto usual = static_cast<float>(median({plain.begin(), plain.end()}));
    const float share = usual / (1 + usual);
    Contrast found;
    found.weights = (0.3F + (2 / (both * share * (1 - share)).max(1e-6F))).inverse();
    found.ratios =
        residuals((((first + share) / (second + 1 - share) / usual).log() / std::numbers::ln2_v<float>).max(-1).min(1),
                  found.weights, both, known);
    // The nearest genes are passed over, as they are often regulated together.
    const auto pairSum = [this](const Eigen::ArrayXf& values) {
        return static_cast<double>((values * windowSums(values, 10, 100)).sum());
    };
    const Eigen::ArrayXf terms = found.weights * found.ratios;
    found.z =
        pairSum(terms) / std::max(std::sqrt(pairSum(Eigen::ArrayXf::Ones(size()))) * terms.square().mean(), 1e-12);
    found.amplitude = std::sqrt(std::max(0.0, pairSum(terms)) / std::max(pairSum(found.weights), 1e-12));
    return found;
}

} // namespace tissuary::clones
