#include "core/io/genome/MotifReader.h"

#include "core/data/Tr.h"
#include "core/io/tables/TableReader.h"
#include <QRegularExpression>
#include <QSet>
#include <cmath>

namespace tissuary {
namespace {

constexpr std::size_t widest = 60;
constexpr std::size_t mostMotifs = 5000;

/// A motif as the file has it.
struct MotifEntry {
    QStringList names;
    std::int64_t line = 0;
    bool byPosition = false; ///< As in MEME, whose rows are chances.
    float sites = 20;
    std::vector<std::vector<float>> rows{};
    QString letters{}; ///< Those that head the rows.
};

/// Empty unless all the words are numbers of at least zero.
std::vector<float> numbersOf(const QStringList& words)
{
    std::vector<float> numbers;
    for (const QString& word : words) {
        bool isNumber = false;
        if (const float number = numbers.emplace_back(word.toFloat(&isNumber));
            !isNumber || number < 0 || !std::isfinite(number))
            return {};
    }
    return numbers;
}

Motif motifOf(const MotifEntry& entry, const QString& path)
{
    Motif motif{.name = entry.names.value(1, entry.names.value(0)), .counts = {}};
    const auto require = [&](bool sound) {
        if (!sound)
            throw errorAtLine(
                path, entry.line,
                Tr::tr(
                    "The motif \"%1\" does not have numbers for A, C, G and T at each of 1 to %2 positions. Correct it or remove it.")
                    .arg(motif.name, QString::number(widest)));
    };
    require(!entry.rows.empty() && (entry.byPosition || entry.rows.size() == 4));
    motif.counts.resize(entry.byPosition ? entry.rows.size() : entry.rows.front().size());
    require(motif.counts.size() <= widest);
    for (std::size_t row = 0; row < entry.rows.size(); ++row) {
        require(entry.rows[row].size() == (entry.byPosition ? 4 : motif.counts.size()));
        const std::size_t base =
            entry.letters.size() == 4 ? QStringView(u"ACGT").indexOf(entry.letters[static_cast<qsizetype>(row)]) : row;
        for (std::size_t column = 0; column < entry.rows[row].size(); ++column)
            (entry.byPosition ? motif.counts[row][column] : motif.counts[column][base]) = entry.rows[row][column];
    }
    for (std::array<float, 4>& counts : motif.counts) {
        const float scale = counts[0] + counts[1] + counts[2] + counts[3] < 1.5F ? entry.sites : 1;
        std::ranges::transform(counts, counts.begin(), [scale](float count) { return count * scale; });
    }
    return motif;
}

std::vector<MotifEntry> entriesOf(const QString& path, Progress& progress)
{
    static const QRegularExpression gaps(R"([\s\[\]|,;]+)");
    static const QRegularExpression sites(R"(nsites\s*=\s*([1-9][\d.]*))");
    std::vector<MotifEntry> entries;
    bool inMatrix = false;
    bool fromMeme = false;
    LineReader lines(path, progress);
    for (std::string_view bytes; lines.next(bytes);) {
        const QString line = QString::fromUtf8(QByteArrayView(bytes)).trimmed();
        QStringList words = line.split(gaps, Qt::SkipEmptyParts);
        fromMeme = fromMeme || line.startsWith(u"***");
        // JASPAR's bare matrix has no heading.
        if (entries.empty() && !words.isEmpty() && !numbersOf(words.mid(1)).empty() && words.size() > 2 &&
            path.contains(u".pfm", Qt::CaseInsensitive)) {
            entries.push_back({.names = {QFileInfo(path).baseName()}, .line = lines.lineNumber()});
            inMatrix = true;
        }
        // MEME's own reports have prose and headings that begin with the word in other letters.
        if (line.startsWith(u'>') || line.startsWith(u"MOTIF", fromMeme ? Qt::CaseSensitive : Qt::CaseInsensitive)) {
            inMatrix = line.startsWith(u'>');
            entries.push_back({.names = line.mid(inMatrix ? 1 : 5).simplified().split(u' '),
                               .line = lines.lineNumber(),
                               .byPosition = !inMatrix});
        } else if (entries.empty() || words.isEmpty() || line.startsWith(u'#')) {
            continue;
        } else if (line.contains(u"matrix", Qt::CaseInsensitive)) {
            inMatrix = line.startsWith(u"letter", Qt::CaseInsensitive);
            if (const QRegularExpressionMatch match = sites.match(line); match.hasMatch())
                entries.back().sites = match.captured(1).toFloat();
        } else if (inMatrix) {
            if (words.front().size() == 1 && QStringView(u"ACGT").contains(words.front().toUpper()))
                entries.back().letters += words.takeFirst().toUpper();
            std::vector<float> numbers = numbersOf(words);
            inMatrix = !numbers.empty() || !entries.back().byPosition;
            if (inMatrix)
                entries.back().rows.push_back(std::move(numbers));
        }
    }
    return entries;
}

} // namespace

std::vector<Motif> readMotifs(const QString& path, Progress& progress)
{
    const std::vector<MotifEntry> entries = entriesOf(path, progress);
    if (entries.empty() || entries.size() > mostMotifs)
        throw InputError(path, Tr::tr("It has %L1 motifs, and from 1 to %L2 are needed. Give a JASPAR or MEME file.")
                                   .arg(entries.size())
                                   .arg(mostMotifs));
    std::vector<Motif> motifs;
    QSet<QString> taken;
    for (const MotifEntry& entry : entries) {
        Motif& motif = motifs.emplace_back(motifOf(entry, path));
        const QString name = motif.name;
        for (int number = 2; taken.contains(motif.name); ++number)
            motif.name = QString("%1 (%2)").arg(name, QString::number(number));
        taken << motif.name;
    }
    return motifs;
}

} // namespace tissuary
