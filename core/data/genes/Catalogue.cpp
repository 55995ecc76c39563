#include "core/data/genes/Catalogue.h"

#include "core/data/Features.h"
#include <QResource>

namespace tissuary {
namespace {

/// A row of the table that `packaging/gene-names.sh` makes.
struct Listing {
    char kind = 0;
    QStringList words{};
};

const QByteArray& table()
{
    static const QByteArray bytes = QResource(":/genes/names.tsv").uncompressedData();
    return bytes;
}

/// The rows are sorted, so they are searched where they lie.
Listing entryOf(const QString& name)
{
    const QByteArray& bytes = table();
    const std::string key = Features::keyOf(name).toStdString() + '\t';
    for (std::string_view rows(bytes.constData(), bytes.size()); !rows.empty();) {
        const std::size_t end = rows.find('\n', rows.size() / 2);
        const std::size_t begin = rows.substr(0, end).rfind('\n') + 1;
        const std::string_view row = rows.substr(begin, end - begin);
        if (row.starts_with(key))
            return {row[key.size()], QString::fromUtf8(QByteArrayView(row.substr(key.size() + 2))).split(u' ')};
        rows = row < key ? rows.substr(end + 1) : rows.substr(0, begin);
    }
    return {};
}

} // namespace

std::vector<KnownGene> genesCalled(const QString& name)
{
    const Listing entry = entryOf(name);
    if (entry.kind == 'S')
        return {{.symbol = entry.words.front(), .ids = entry.words.mid(1)}};
    std::vector<KnownGene> genes;
    if (entry.kind == 'P')
        return genes;
    for (const QString& symbol : entry.words)
        genes.push_back({.symbol = symbol,
                         .ids = entryOf(symbol).words.mid(1),
                         .byAlias = entry.kind == 'A',
                         .byAntibody = entry.kind == 'B'});
    return genes;
}

QString locusOf(const QString& symbol)
{
    return entryOf(u'@' + symbol).words.value(0);
}

QStringList allLoci()
{
    QStringList loci;
    for (qsizetype at = table().indexOf("\tP\t"); at >= 0; at = table().indexOf("\tP\t", at + 1))
        loci << QString::fromLatin1(table().mid(at + 3, table().indexOf('\n', at) - at - 3)).section(u' ', 0, 0);
    return loci;
}

bool isGeneSymbol(const QString& name)
{
    return entryOf(name).kind == 'S';
}

} // namespace tissuary
