#include "core/io/tables/Hgnc.h"

#include "core/data/Tr.h"
#include "core/io/tables/TableReader.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>

namespace tissuary {
namespace {

/// The kinds of name, from the surest.
enum Rank : std::uint8_t { EnsemblId, Approved, Previous, Alias };

std::array<int, 4> columnsByRank(const QStringList& header)
{
    return {findColumn(header, {"ensemblgeneid", "ensemblid", "ensemblidsuppliedbyensembl"}),
            findColumn(header, {"approvedsymbol", "symbol"}),
            findColumn(header, {"prevsymbol", "previoussymbols", "previoussymbol"}),
            findColumn(header, {"aliassymbol", "aliassymbols", "synonyms", "aliases"})};
}

struct Claim {
    QString name;
    int rank;
    QString gene; ///< Its approved symbol. Empty if several genes have an equal claim.
};

/// By the key of the name.
QMap<QString, Claim> readClaims(const QString& path, Progress& progress)
{
    static const QRegularExpression between(R"(\s*[|,;]\s*)");
    TableReader table(path, progress);
    const QStringList header = table.readHeader();
    if (!isHgncHeader(header)) {
        throw InputError(path, Tr::tr("This is not a table of gene names. Give HGNC's complete set, or a table with "
                                      "the columns symbol, prev_symbol and alias_symbol."));
    }
    const std::array<int, 4> columns = columnsByRank(header);
    QMap<QString, Claim> claims;
    while (table.next()) {
        const QString gene = table.text(columns[Approved]);
        for (int rank = EnsemblId; rank <= Alias && !gene.isEmpty() && !table.isAside(); ++rank) {
            for (const QString& name : table.text(columns[rank]).split(between, Qt::SkipEmptyParts)) {
                const QString key = Features::keyOf(name);
                if (const auto earlier = claims.find(key); earlier == claims.end() || rank < earlier->rank)
                    claims.insert(key, {.name = name, .rank = rank, .gene = gene});
                else if (rank == earlier->rank && earlier->gene != gene)
                    earlier->gene.clear();
            }
        }
    }
    return claims;
}

} // namespace

bool isHgncHeader(const QStringList& header)
{
    const std::array<int, 4> columns = columnsByRank(header);
    return columns[Approved] >= 0 && (columns[Previous] >= 0 || columns[Alias] >= 0);
}

QMap<QString, int> readAliases(const QString& path, const Features& features, Progress& progress)
{
    QList<Claim> claims = readClaims(path, progress).values();
    claims.removeIf([](const Claim& claim) { return claim.gene.isEmpty(); });
    std::ranges::stable_sort(claims, {}, &Claim::rank);
    QHash<QString, int> featureOfGene;
    for (const Claim& claim : std::as_const(claims)) {
        // That a feature bears one of a gene's aliases is too weak a sign that it is that gene.
        const auto feature = features.find(claim.name);
        if (feature && claim.rank != Alias && !featureOfGene.contains(claim.gene))
            featureOfGene.insert(claim.gene, *feature);
    }
    QMap<QString, int> aliases;
    for (const Claim& claim : std::as_const(claims)) {
        if (featureOfGene.contains(claim.gene) && !features.find(claim.name))
            aliases.insert(claim.name, featureOfGene.value(claim.gene));
    }
    return aliases;
}

} // namespace tissuary
