#include "core/io/genome/Transcripts.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/source/FileNames.h"
#include "core/io/tables/LineReader.h"
#include <QRegularExpression>

namespace tissuary {
namespace {

std::string_view attributeOf(std::string_view line, std::string_view key)
{
    const std::size_t at = line.find(key);
    if (at == std::string_view::npos || line.starts_with('#'))
        return {};
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \"", at + key.size())));
    return line.substr(0, line.find_first_of("\";"));
}

void sumFeatures(Dataset& dataset, const std::vector<int>& places, int count, const Progress& progress)
{
    if (!dataset.hasCounts() && dataset.scale != ValueScale::Linear)
        throw InputError(dataset.source(),
                         Tr::tr("Logarithms of transcripts cannot be summed to genes. Give their counts or TPM."));
    CompressedRows sums{.featureCount = count, .features = {}, .values = {}};
    SparseRow row;
    for (int observation = 0; observation < dataset.observationCount(); ++observation) {
        progress.throwIfCancelled();
        dataset.matrix->readRow(observation, row);
        std::ranges::transform(row.features, std::back_inserter(sums.features),
                               [&places](int feature) { return places[feature]; });
        sums.values.insert(sums.values.end(), row.values.begin(), row.values.end());
        sums.offsets.push_back(std::ssize(sums.values));
    }
    dataset.matrix = makeMatrix(std::move(sums));
    dataset.featureAnnotations = {};
    dataset.notes << Tr::tr("Transcripts were summed to their genes.");
}

} // namespace

bool isGtf(const QString& path)
{
    return isNamed(path, R"(.*\.gtf(\.gz)?)");
}

bool lackSymbols(const Features& features)
{
    static const QRegularExpression id(R"(^ENS[A-Z]*[GT]\d{6})");
    const QStringList some = features.symbols().mid(0, 200);
    return 2 * some.filter(id).size() > some.size();
}

QHash<QString, GeneName> readGeneNames(const QString& path, Progress& progress)
{
    QHash<QString, GeneName> genes;
    std::string last;
    LineReader lines(path, progress);
    for (std::string_view line; lines.next(line);) {
        const std::string_view gene = attributeOf(line, "gene_id ");
        const std::string_view transcript = attributeOf(line, "transcript_id ");
        if (gene.empty() || (!transcript.empty() && transcript == last))
            continue;
        last = transcript;
        const std::string_view symbol = attributeOf(line, "gene_name ");
        const GeneName name{.symbol = QString::fromUtf8(QByteArrayView(symbol.empty() ? gene : symbol)),
                            .id = QString::fromUtf8(QByteArrayView(gene))};
        genes.insert(Features::keyOf(name.id), name);
        genes.insert(Features::keyOf(transcript.empty() ? name.id : QString::fromStdString(last)), name);
    }
    if (genes.isEmpty())
        throw InputError(path, Tr::tr("It lists no gene_id. Give the GTF file that the reads were counted with."));
    return genes;
}

std::optional<QHash<QString, GeneName>> genesInGencodeNames(const Features& features)
{
    QHash<QString, GeneName> genes;
    for (const QString& name : features.symbols()) {
        if (name.count(u'|') >= 6)
            genes.insert(Features::keyOf(name), {.symbol = name.section(u'|', 5, 5), .id = name.section(u'|', 1, 1)});
    }
    return genes.isEmpty() ? std::nullopt : std::optional(genes);
}

int renameGenes(Dataset& dataset, const QHash<QString, GeneName>& genes, const Progress& progress)
{
    QStringList symbols;
    QStringList ids;
    QHash<QString, int> placeOfId;
    std::vector<int> places;
    int named = 0;
    for (int feature = 0; feature < dataset.features.size(); ++feature) {
        const QString& own = dataset.features.symbols()[feature];
        const GeneName gene =
            genes.value(Features::keyOf(own), {.symbol = own, .id = dataset.features.ids().value(feature, own)});
        const bool isKnown = gene.symbol != own || genes.contains(Features::keyOf(own));
        named += isKnown ? 1 : 0;
        places.push_back(placeOfId.value(isKnown ? gene.id : QString(), static_cast<int>(symbols.size())));
        if (places.back() < symbols.size())
            continue;
        if (isKnown)
            placeOfId.insert(gene.id, places.back());
        symbols << gene.symbol;
        ids << gene.id;
    }
    const bool merges = symbols.size() < dataset.features.size();
    if (merges)
        sumFeatures(dataset, places, static_cast<int>(symbols.size()), progress);
    dataset.features = Features(symbols, ids, merges ? QMap<QString, int>() : dataset.features.aliases());
    return named;
}

} // namespace tissuary
