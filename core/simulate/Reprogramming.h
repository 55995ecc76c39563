#pragma once

#include "core/data/Dataset.h"
#include "core/data/Progress.h"
#include "core/io/genome/Genome.h"
#include "core/numerics/Dense.h"

namespace tissuary {

struct ReprogrammingOptions {
    int cells = 2000;
    int peaks = 2000;
    /// Whether half of the cells never turn on ZIC, which shows in their chromatin and not in their RNA.
    bool branched = false;
    std::uint64_t seed = 1;
};

/// Made-up cells on their way from fibroblasts to stem cells, with one chromosome of loci whose planted motifs open and
/// close over time. There are a quarter as many empty loci as peaks, and the last tenth of the peaks are held out.
class Reprogramming {
public:
    static constexpr int locusLength = 512;
    /// AP-1, KLF, OCT-SOX, ZIC, the repressor ZEB, CTCF, and a decoy.
    static const QStringList& motifNames();
    static const QStringList& motifWords();
    /// What a perfect site adds to the logarithm of the rate of insertions around it.
    static float activity(int motif, float time);

    struct Site {
        int motif = 0;
        int start = 0; ///< In its locus.
        float affinity = 1;
    };

    explicit Reprogramming(const ReprogrammingOptions& options);

    const Bases& genome() const { return m_genome; }
    const RowMatrix& bias() const { return m_bias; }
    const std::vector<float>& times() const { return m_times; }
    /// Where a peak's locus begins. The last peak, at the gene NANOG, has just a KLF and a ZIC site, 30 bases apart.
    int startOf(int peak) const { return locusLength * (peak + (m_options.peaks / 4)); }
    const std::vector<Site>& sitesOf(int peak) const { return m_sites[peak]; }
    /// The logarithm of the rate at each base of a peak's locus, without Tn5's bias. A peak below zero is empty.
    Eigen::ArrayXf logRates(int peak, float time, bool stalled = false) const;

    /// The cells' RNA, in which the factors' genes follow their activity, with `day` and any `branch`.
    DatasetPtr expression() const;
    /// Fragments, genome, peaks, motifs, genes, held-out regions, RNA and the truth. Throws InputError or Cancelled.
    void write(const QString& directory, Progress& progress) const;

private:
    bool isStalled(int cell) const { return m_options.branched && cell % 2 == 1; }
    QByteArray fragments(Progress& progress) const;

    ReprogrammingOptions m_options;
    Bases m_genome;
    RowMatrix m_bias; ///< 11 positions x 4 bases.
    std::vector<std::vector<Site>> m_sites;
    std::vector<float> m_times;
    QStringList m_barcodes;
};

} // namespace tissuary
