#include "core/io/tables/GeneNames.h"

#include "core/data/genes/Catalogue.h"
#include "core/io/GeneSetReader.h"
#include "core/io/tables/TableReader.h"

#include <QRegularExpression>
#include <algorithm>

namespace tissuary {
namespace {

double shareMatching(const QStringList& names, const QRegularExpression& pattern)
{
    const QStringList sample = names.mid(0, 200);
    return sample.isEmpty() ? 0
                            : static_cast<double>(sample.filter(pattern).size()) / static_cast<double>(sample.size());
}

bool areSerialNumbers(const QStringList& names)
{
    static const QRegularExpression serial(R"(^[A-Za-z]?\d+$)");
    return shareMatching(names, serial) >= 0.9;
}

/// R rewrites `KRAS (3845)` as `KRAS..3845.`.
const QRegularExpression& symbolWithId()
{
    static const QRegularExpression form(R"(^(\S+?)(?: \(|\.\.)(\d+|ENS[A-Z]*G[\d.]+?|Unknown|nan)[.)]$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return form;
}

bool areNamedAsGenes(const QStringList& names)
{
    static const QRegularExpression numberedGene(R"(^(gene|feature|ENS[A-Z]*T\d{6}))",
                                                 QRegularExpression::CaseInsensitiveOption);
    return areEnsemblIds(names) || shareMatching(names, numberedGene) > 0.9 ||
           shareMatching(names, symbolWithId()) > 0.5;
}

/// Higher the more `names` look like genes.
auto geneLikeness(const QStringList& names, bool byCorner, double share)
{
    static const QRegularExpression lettered(R"(^[Gg]_?\d+$)");
    const auto known = static_cast<double>(std::ranges::count_if(names, isKnownGene));
    return std::tuple(areNamedAsGenes(names), !areBarcodes(names), areManySymbols(names), byCorner,
                      !areSerialNumbers(names), known / share, shareMatching(names, lettered) > 0.9,
                      static_cast<double>(names.size()) / share);
}

} // namespace

bool namesGenes(const QString& title)
{
    static const QRegularExpression form(
        "^((entrez|ensembl|hugo|hgnc|ncbi).?)?(gene.?)?(id|symbol|name)s?$|^(entrez|gene)s?$",
        QRegularExpression::CaseInsensitiveOption);
    // IDS is a gene.
    return title.contains(form) && title.compare(u"ids", Qt::CaseInsensitive) != 0;
}

bool areEnsemblIds(const QStringList& names)
{
    static const QRegularExpression ensembl(R"(^ENS[A-Z]*G\d{6})", QRegularExpression::CaseInsensitiveOption);
    return shareMatching(names, ensembl) > 0.5;
}

bool areGenes(const QStringList& names)
{
    return areNamedAsGenes(names) || std::ranges::any_of(names, isKnownGene);
}

bool areManySymbols(const QStringList& names)
{
    return names.size() >= 20 && std::ranges::count_if(names.mid(0, 200), isGeneSymbol) >= 20;
}

bool haveShapeOfSymbols(const QStringList& names)
{
    static const QRegularExpression symbol(R"(^([A-Z][-A-Z\d.]{1,11}|[A-Z][a-z]{1,6}\d[-a-z\d]{0,4})$)");
    QStringList distinct = names;
    return shareMatching(names, symbol) > 0.7 && 2 * distinct.removeDuplicates() < names.size();
}

bool areBarcodes(const QStringList& names)
{
    static const QRegularExpression barcode(
        R"([ACGT]{10}|^X?\d+(\.\d+)?x\d+|^(spot|cell|sample|bead|bin|gsm)\W?_?\d|^s_\d+um_|^[a-p]{8}-\d)",
        QRegularExpression::CaseInsensitiveOption);
    return shareMatching(names, barcode) >= 0.5;
}

QStringList takeBracketedIds(QStringList& names)
{
    QStringList ids;
    if (shareMatching(names, symbolWithId()) <= 0.5)
        return ids;
    for (QString& name : names) {
        const QRegularExpressionMatch match = symbolWithId().match(name);
        ids << match.captured(2);
        name = match.hasMatch() ? match.captured(1) : name;
    }
    return ids;
}

Orientation guessGenesIn(const QStringList& rowNames, const QStringList& columnNames, const QString& corner,
                         double shareOfRows)
{
    const bool ofGenes = namesGenes(corner) && findColumn({corner}, {"id", "ids", "name", "names"}) < 0;
    const bool ofCells =
        findColumn({corner}, {"cell", "cellid", "barcode", "spot", "spotid", "sample", "sampleid", "modelid"}) == 0;
    auto rows = geneLikeness(rowNames, ofGenes, shareOfRows);
    auto columns = geneLikeness(columnNames, ofCells, 1);
    const GenesIn genesIn = rows >= columns ? GenesIn::Rows : GenesIn::Columns;
    const double proportion = std::exchange(std::get<7>(rows), 0) / std::exchange(std::get<7>(columns), 0);
    return {.genesIn = genesIn, .isSure = rows != columns || std::max(proportion, 1 / proportion) > 2};
}

QStringList datesAmong(const QStringList& symbols)
{
    static const QRegularExpression date(
        R"(^(X?\d\d?[-. ](feb|m[aä]r|mrz|apr|sep|o[ck]t|nov|de[cz])[a-z]?\.?([-.]\d+)?|)"
        R"((Mar|Sep|Dec)-\d\d|\d{4}-\d\d-\d\d( 00:00:00)?|\d\d?[/.]\d\d?[/.]\d{2,4})$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression dayNumber(R"(^(3[6-9]|4\d)\d{3}$)");
    // A study has hundreds of thousands of names, few of which are worth matching.
    QStringList likely;
    std::ranges::copy_if(symbols, std::back_inserter(likely), [](const QString& name) {
        return name.size() > 3 && (name[0].isDigit() || name[1].isDigit() || name[3] == u'-');
    });
    const QStringList days = likely.filter(dayNumber);
    return likely.filter(date) + (days.isEmpty() || areSerialNumbers(symbols) ? QStringList() : days);
}

} // namespace tissuary
