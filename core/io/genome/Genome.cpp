#include "core/io/genome/Genome.h"

#include "core/data/Columns.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/genome/Indexes.h"
#include "core/io/tables/LineReader.h"
#include <array>
#include <climits>

namespace tissuary {
namespace {

constexpr std::array<std::uint8_t, 3> placeValues{1, 5, 25};

constexpr std::array<std::uint8_t, 256> baseOfLetter = [] {
    std::array<std::uint8_t, 256> bases{};
    bases.fill(unknownBase);
    for (std::uint8_t place = 0; const char letter : std::string_view("ACGTacgt"))
        bases[letter] = place++ % 4;
    return bases;
}();

} // namespace

Bases basesOf(std::string_view letters)
{
    Bases bases(letters.size());
    std::ranges::transform(letters, bases.begin(), [](unsigned char letter) { return baseOfLetter[letter]; });
    return bases;
}

QString lettersOf(const Bases& bases)
{
    QString letters;
    for (const std::uint8_t base : bases)
        letters += QLatin1Char("ACGTN"[base]);
    return letters;
}

Bases reverseComplement(Bases bases)
{
    std::ranges::reverse(bases);
    for (std::uint8_t& base : bases)
        base = base == unknownBase ? base : 3 - base;
    return bases;
}

void Contig::append(std::string_view letters)
{
    m_packed.resize(((m_size + letters.size()) / 3) + 1);
    for (const unsigned char letter : letters) {
        if (letter > ' ') {
            m_packed[m_size / 3] += baseOfLetter[letter] * placeValues[m_size % 3];
            ++m_size;
        }
    }
}

Bases Contig::bases(int start, int length) const
{
    Bases bases(length, unknownBase);
    for (int at = std::max(start - m_first, 0); at < std::min(start + length - m_first, m_size); ++at)
        bases[at + m_first - start] = m_packed[at / 3] / placeValues[at % 3] % 5;
    return bases;
}

Genome readGenome(const QString& path, const QSet<QString>& keys, Progress& progress)
{
    const QString notFasta = Tr::tr(
        "This is not a FASTA file, which begins with > and the name of a chromosome. Give the genome that the reads were aligned to.");
    LineReader lines(path, progress, notFasta);
    Genome genome;
    QStringList names;
    Contig* contig = nullptr;
    for (std::string_view line; lines.next(line);) {
        if (line.starts_with('>')) {
            if (std::ssize(genome) == keys.size())
                break;
            names << QString::fromUtf8(line.data() + 1, std::ssize(line) - 1).simplified().section(u' ', 0, 0);
            const QString key = contigKey(names.back());
            contig = keys.contains(key) && !genome.contains(key) ? &genome[key] : nullptr;
        } else if (line.empty() || line.starts_with(';') || line.starts_with('#')) {
            continue;
        } else if (names.isEmpty()) {
            break;
        } else if (contig != nullptr) {
            if (contig->end() + std::ssize(line) > INT_MAX - 10000)
                throw InputError(path, Tr::tr("\"%1\" is longer than two billion bases. Split it.").arg(names.back()));
            contig->append(line);
        }
    }
    if (names.isEmpty())
        throw InputError(path, notFasta);
    if (genome.empty()) {
        QStringList wanted = keys.values();
        wanted.sort();
        throw InputError(
            path,
            Tr::tr(
                "It has none of the fragments' chromosomes (%1), but %2. Give the genome that the reads were aligned to.")
                .arg(someOf(wanted), someOf(names)));
    }
    return genome;
}

Genome readGenome(const QString& path, const Interval& stretch, Progress& progress)
{
    const QString key = contigKey(stretch.contig);
    if (const std::optional<QByteArray> letters = readIndexedLetters(path, stretch)) {
        Contig contig(std::max(0, stretch.start));
        contig.append({letters->constData(), static_cast<std::size_t>(letters->size())});
        return {{key, contig}};
    }
    return readGenome(path, QSet{key}, progress);
}

} // namespace tissuary
