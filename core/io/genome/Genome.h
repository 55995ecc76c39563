#pragma once

#include "core/io/genome/Intervals.h"
#include <QSet>
#include <map>

namespace tissuary {

/// A, C, G and T are 0 to 3, and any other letter is this.
constexpr std::uint8_t unknownBase = 4;
using Bases = std::vector<std::uint8_t>;

Bases basesOf(std::string_view letters);
QString lettersOf(const Bases& bases);
Bases reverseComplement(Bases bases);

/// The sequence of one chromosome or of a part of it, at three bases a byte.
class Contig {
public:
    explicit Contig(int first = 0) : m_first(first) {}

    void append(std::string_view letters);
    int end() const { return m_first + m_size; }
    /// Those that it does not have are unknown.
    Bases bases(int start, int length) const;

private:
    int m_first;
    int m_size = 0;
    std::vector<std::uint8_t> m_packed;
};

/// By `contigKey`.
using Genome = std::map<QString, Contig>;

/// The contigs of a FASTA file that have these keys. Advances the current stage. Throws InputError or Cancelled.
Genome readGenome(const QString& path, const QSet<QString>& keys, Progress& progress);
/// At least that stretch, quickly if an index lies beside the file.
Genome readGenome(const QString& path, const Interval& stretch, Progress& progress);

} // namespace tissuary
