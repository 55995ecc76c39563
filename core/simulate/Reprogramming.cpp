#include "core/simulate/Reprogramming.h"

#include "core/data/Tr.h"
#include "core/io/hdf5/H5adWriter.h"
#include "core/io/output/OutputFolder.h"
#include "core/io/output/ResultWriter.h"
#include "core/numerics/Statistics.h"
#include "core/simulate/Simulations.h"
#include <array>
#include <numbers>
#include <numeric>
#include <span>
#include <utility>

namespace tissuary {
namespace {

constexpr int timeLevels = 50;
constexpr int klf = 1;
constexpr int zic = 3;
constexpr int zeb = 4;
constexpr int biasReach = 5;

float logistic(float x)
{
    return 1 / (1 + std::exp(-x));
}

QByteArray bedRow(int start, int end, const QString& rest)
{
    return QString("chrS\t%1\t%2\t%3\n").arg(QString::number(start), QString::number(end), rest).toUtf8();
}

QByteArray jaspar()
{
    QString text;
    for (int motif = 0; motif < Reprogramming::motifNames().size(); ++motif) {
        text += QString(">SIM%1\t%2\n").arg(QString::number(motif + 1), Reprogramming::motifNames()[motif]);
        for (const QChar base : QStringView(u"ACGT")) {
            text += base + QString(" [");
            for (const QChar letter : Reprogramming::motifWords()[motif])
                text += letter == base ? QString(" 94") : QString("  2");
            text += " ]\n";
        }
    }
    return text.toUtf8();
}

} // namespace

const QStringList& Reprogramming::motifNames()
{
    static const QStringList names{"AP-1", "KLF", "OCT-SOX", "ZIC", "ZEB", "CTCF", "GATA"};
    return names;
}

const QStringList& Reprogramming::motifWords()
{
    static const QStringList words{"ATGACTCAT", "GCCACACCCT",   "ATTTGCATAACAAT", "ACAGCAGGGG",
                                   "ACAGGTGAG", "CCACTAGGTGGC", "AGATAAGAC"};
    return words;
}

float Reprogramming::activity(int motif, float time)
{
    const std::array<float, 7> all{1.5F * logistic((0.3F - time) / 0.08F),
                                   1.5F * std::exp(-std::pow((time - 0.35F) / 0.2F, 2.0F)),
                                   1.5F * logistic((time - 0.4F) / 0.1F),
                                   1.5F * logistic((time - 0.75F) / 0.08F),
                                   -logistic((0.5F - time) / 0.1F),
                                   1,
                                   0};
    return all[motif];
}

Reprogramming::Reprogramming(const ReprogrammingOptions& options)
    : m_options(options), m_genome(startOf(options.peaks) + locusLength), m_sites(options.peaks)
{
    Random random(options.seed);
    std::ranges::generate(m_genome,
                          [&random] { return random.uniform() < 0.42 ? 1 + random.below(2) : 3 * random.below(2); });
    m_bias = 0.25F * randomNormal((2 * biasReach) + 1, 4, random);
    m_bias.colwise() -= m_bias.rowwise().mean().eval();
    m_bias = ((m_bias + m_bias.reverse()) / std::numbers::sqrt2_v<float>).eval();
    for (int peak = 0; peak < options.peaks; ++peak) {
        for (const int slot : random.sample(indices(6), 2 + random.below(3)))
            m_sites[peak].push_back({.motif = random.below(7),
                                     .start = 184 + (24 * slot) + random.below(10),
                                     .affinity = random.uniform() < 0.3 ? 0.5F : 1});
        if (peak + 1 == options.peaks)
            m_sites[peak] = {{.motif = klf, .start = 222}, {.motif = zic, .start = 252}};
        for (const Site& site : m_sites[peak]) {
            Bases word = basesOf(motifWords()[site.motif].toStdString());
            if (std::uint8_t& base = word[random.below(static_cast<int>(word.size()))]; site.affinity < 1)
                base = (base + 1 + random.below(3)) % 4;
            std::ranges::copy(random.below(2) == 0 ? word : reverseComplement(word),
                              m_genome.begin() + startOf(peak) + site.start);
        }
    }
    for (int cell = 0; cell < options.cells; ++cell) {
        m_times.push_back(static_cast<float>(random.below(timeLevels)) / (timeLevels - 1));
        Bases barcode(16);
        std::ranges::generate(barcode, [rest = static_cast<std::uint32_t>(cell + 1) * 2654435761U]() mutable {
            return std::exchange(rest, rest / 4) % 4;
        });
        m_barcodes << lettersOf(barcode) + "-1";
    }
}

Eigen::ArrayXf Reprogramming::logRates(int peak, float time, bool stalled) const
{
    Eigen::ArrayXf rates = Eigen::ArrayXf::Zero(locusLength);
    for (const Site& site : peak < 0 ? std::span<const Site>() : std::span(m_sites[peak])) {
        const qsizetype width = motifWords()[site.motif].size();
        const float strength = stalled && site.motif == zic ? 0 : site.affinity * activity(site.motif, time);
        const Eigen::ArrayXf offsets = Eigen::ArrayXf::LinSpaced(locusLength, 0, locusLength - 1) -
                                       (static_cast<float>((2 * site.start) + width - 1) / 2);
        rates += strength * (-offsets.square() / 5000).exp();
        rates.segment(site.start, width) -= site.motif == zeb ? 0 : 0.8F * strength;
    }
    return rates;
}

QByteArray Reprogramming::fragments(Progress& progress) const
{
    Random random(m_options.seed, 1);
    std::vector<float> depths(m_times.size());
    std::ranges::generate(depths, [&random] { return std::exp(0.4F * random.normal()); });
    std::vector<int> kinds(m_times.size());
    for (int cell = 0; cell < m_options.cells; ++cell)
        kinds[cell] = (2 * static_cast<int>(std::lround(m_times[cell] * (timeLevels - 1)))) + (isStalled(cell) ? 1 : 0);
    const std::vector<std::vector<int>> alike = membersOf(kinds, 2 * timeLevels);
    // The same depth a cell, however many loci there are.
    const float rate = 2e-4F * 2000 / static_cast<float>(m_options.peaks);
    QByteArray text = "# Simulated fragments\n";
    for (int peak = -m_options.peaks / 4; peak < m_options.peaks; ++peak) {
        progress.advance(static_cast<double>(startOf(peak)) / static_cast<double>(m_genome.size()));
        Eigen::ArrayXf bias = Eigen::ArrayXf::Zero(locusLength);
        for (int at = 0; at < locusLength * m_bias.rows(); ++at) {
            const int tap = at / locusLength;
            bias[at % locusLength] +=
                m_bias(tap, m_genome[std::max(0, startOf(peak) + (at % locusLength) + tap - biasReach)]);
        }
        std::vector<std::array<int, 3>> rows;
        for (const std::vector<int>& cells : alike) {
            if (cells.empty())
                continue;
            Eigen::ArrayXf sums = (logRates(peak, m_times[cells.front()], isStalled(cells.front())) + bias).exp();
            std::partial_sum(sums.begin(), sums.end(), sums.begin());
            const auto draw = [&] {
                return static_cast<int>(std::lower_bound(sums.data(), sums.data() + locusLength - 1,
                                                         random.uniform() * sums[locusLength - 1]) -
                                        sums.data());
            };
            for (const int cell : cells) {
                for (int left = random.poisson(rate * depths[cell] * sums[locusLength - 1]); left > 0; --left) {
                    if (const auto [first, last] = std::minmax({draw(), draw()}); first < last)
                        rows.push_back({startOf(peak) + first, startOf(peak) + last, cell});
                }
            }
        }
        std::ranges::sort(rows);
        for (const auto& [start, end, cell] : rows)
            text += "chrS\t" + QByteArray::number(start) + '\t' + QByteArray::number(end) + '\t' +
                    m_barcodes[cell].toLatin1() + "\t1\n";
    }
    return text;
}

DatasetPtr Reprogramming::expression() const
{
    constexpr int genes = 300;
    constexpr int changing = 60;
    Random random(m_options.seed, 2);
    QStringList symbols{"FOSL1", "KLF4", "POU5F1", "ZIC3", "ZEB1"};
    while (symbols.size() < genes)
        symbols << QString("GENE%1").arg(symbols.size() + 1);
    Eigen::ArrayXf levels = randomNormal(genes, 1, random).array().exp();
    levels.head(5).setConstant(4);
    auto dataset = std::make_shared<Dataset>();
    Column day = Column::ofNumbers("day", {});
    Column branch = Column::ofCategories("branch", {}, {"complete", "stalled"});
    CompressedRows rows{.featureCount = genes, .features = {}, .values = {}};
    for (int cell = 0; cell < m_options.cells; ++cell) {
        const float depth = std::exp(0.3F * random.normal());
        for (int gene = 0; gene < genes; ++gene) {
            const float drive =
                gene < changing ? (gene < 5 ? 2 : 0.8F) * std::abs(activity(gene % 5, m_times[cell])) : 0;
            rows.features.push_back(gene);
            rows.values.push_back(static_cast<float>(random.poisson(0.5F * depth * levels[gene] * std::exp(drive))));
        }
        rows.offsets.push_back(std::ssize(rows.values));
        day.numbers.push_back(2 * std::clamp(std::round((7 * m_times[cell]) + (0.6F * random.normal())), 0.0F, 7.0F));
        branch.codes.push_back(isStalled(cell) ? 1 : 0);
    }
    dataset->name = Tr::tr("Simulated reprogramming");
    dataset->simulated = true;
    dataset->notes << Tr::tr("These data are simulated. They come from no patient.");
    dataset->ids = m_barcodes;
    dataset->features = Features(symbols);
    dataset->matrix = makeMatrix(std::move(rows));
    dataset->annotations = m_options.branched ? Table{{day, branch}} : Table{{day}};
    return dataset;
}

void Reprogramming::write(const QString& directory, Progress& progress) const
{
    progress.beginStage(Tr::tr("Cutting the chromatin"), 1);
    const QByteArray letters = lettersOf(m_genome).toLatin1();
    QByteArray fasta = ">chrS\n";
    for (qsizetype at = 0; at < letters.size(); at += 60)
        fasta += letters.mid(at, 60) + '\n';
    QByteArray peaks;
    QByteArray sites;
    for (int peak = 0; peak < m_options.peaks; ++peak) {
        peaks += bedRow(startOf(peak) + (locusLength / 4), startOf(peak + 1) - (locusLength / 4),
                        QString("peak%1").arg(peak + 1));
        for (const Site& site : m_sites[peak])
            sites += bedRow(startOf(peak) + site.start,
                            startOf(peak) + site.start + static_cast<int>(motifWords()[site.motif].size()),
                            motifNames()[site.motif]);
    }
    const int end = startOf(m_options.peaks);
    const DatasetPtr cells = expression();
    Table truth = cells->annotations;
    truth.columns.push_back(Column::ofNumbers("true_time", {m_times.begin(), m_times.end()}));
    const std::map<QString, QByteArray> files{
        {"fragments.tsv", fragments(progress)},
        {"genome.fa", fasta},
        {"peaks.bed", peaks},
        {"truth_sites.bed", sites},
        {"motifs.jaspar", jaspar()},
        {"genes.bed", bedRow(end - (locusLength / 2), end + 400, "NANOG\t0\t+")},
        {"held_out.bed", bedRow(startOf(m_options.peaks - (m_options.peaks / 10)), end, "held_out")},
        {"truth.csv", toCsv(withIds(*cells, truth))}};
    QStringList names{"rna.h5ad"};
    for (const auto& [name, content] : files)
        names << name;
    writeSimulated(directory, names, progress, [&](OutputFolder& output) {
        for (const auto& [name, content] : files)
            output.write(name, content);
        writeH5ad(*cells, {}, output, "rna.h5ad", progress);
    });
}

} // namespace tissuary
