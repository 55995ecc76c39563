#include "core/io/tables/TableKind.h"

#include "core/io/GeneSetReader.h"
#include "core/io/tables/GeneNames.h"
#include "core/io/tables/Hgnc.h"
#include "core/io/tables/Records.h"
#include "core/io/tables/SampleSheet.h"

#include "core/data/Times.h"
#include "core/io/tables/CellTable.h"
#include <QRegularExpression>
#include <algorithm>
#include <span>

namespace tissuary {
namespace {

/// Few tables of annotations are wider, unless they hold text too.
constexpr qsizetype mostMeasureColumns = 40;

struct Glance {
    QStringList header;
    QStringList firstColumn;
    QStringList words; ///< The cells right of the first column that are not numbers.
    int numberColumns = 0;
    int wordColumnsAfterNumbers = 0;
    bool fractions = false;
};

Glance glanceAt(const TableReader& table)
{
    Glance glance;
    glance.header = alignedHeader(table);
    if (glance.header.isEmpty())
        return glance;
    const auto body = table.previewFrom(headerRowOf(table) + 1);
    qsizetype width = 0;
    for (const QStringList& row : body) {
        glance.firstColumn << row.front();
        width = std::max(width, row.size());
    }
    for (qsizetype column = 1; column < std::min<qsizetype>(width, 200); ++column) {
        const qsizetype wordsBefore = glance.words.size();
        int numbers = 0;
        for (const QStringList& row : body) {
            const QString cell = row.value(column);
            if (looksLikeNumber(cell)) {
                ++numbers;
                glance.fractions = glance.fractions || cell.contains(u'.') || cell.contains(u',');
            } else if (!isMissing(cell)) {
                glance.words << cell;
            }
        }
        if (numbers > glance.words.size() - wordsBefore)
            ++glance.numberColumns;
        else if (glance.numberColumns > 0)
            ++glance.wordColumnsAfterNumbers;
    }
    return glance;
}

bool holdsCounts(const Glance& glance)
{
    if (glance.numberColumns > mostMeasureColumns)
        return 4 * glance.wordColumnsAfterNumbers < glance.numberColumns;
    if (glance.numberColumns == 0 || glance.wordColumnsAfterNumbers > 1 || isMarkerHeader(glance.header))
        return false;
    if (findColumn(glance.header.mid(0, 2), {"gene", "genes", "geneid", "symbol", "genesymbol", "feature"}) >= 0 ||
        areGenes(glance.firstColumn) || areGenes(glance.header))
        return true;
    return glance.numberColumns > 1 && glance.words.isEmpty() && !glance.fractions && !namesMeasures(glance.header);
}

bool holdsTimeCourse(const Glance& glance)
{
    const bool ofCells = areBarcodes(glance.firstColumn) || findIdColumn(glance.header) == 0;
    const bool isLong = findColumn(glance.header, {"count", "counts", "proportion", "fraction", "value"}) >= 0;
    return std::ranges::count_if(glance.header, namesTime) == 1 && !ofCells && !areGenes(glance.firstColumn) &&
           (isLong || glance.numberColumns >= (namesTime(glance.header.front()) ? 2 : 3));
}

} // namespace

bool namesMeasures(const QStringList& header)
{
    static const QRegularExpression measure(
        R"(cluster|leiden|louvain|umap|t.?sne|ncount|n_genes|total_counts|percent|score|coord|centroid|pixel|pxl|)"
        R"(^(x|y|age|day|time|batch|group|condition|hub|layer|label)$)",
        QRegularExpression::CaseInsensitiveOption);
    return !header.filter(measure).isEmpty();
}

Inspection::Kind kindOfTable(const TableReader& table)
{
    const Glance glance = glanceAt(table);
    if (isHgncHeader(glance.header))
        return Inspection::Kind::GeneAliases;
    if (isSampleSheetHeader(glance.header))
        return Inspection::Kind::SampleSheet;
    // Positions and labels beside ids may be meant for data that are open.
    if (const CellTable cells = cellTableIn(table);
        cells != CellTable::None &&
        (cells != CellTable::Types || (findIdColumn(glance.header) < 0 && !areBarcodes(glance.firstColumn))))
        return Inspection::Kind::CountTable;
    if (holdsTimeCourse(glance))
        return Inspection::Kind::TimeCourse;
    if (holdsCounts(glance))
        return Inspection::Kind::CountTable;
    if (areBarcodes(glance.firstColumn) || findIdColumn(glance.header) == 0 || findSampleColumn(glance.header) == 0)
        return Inspection::Kind::Annotations;
    static const QRegularExpression between(R"([\s,;|]+)");
    const QStringList words = (glance.words + glance.header).join(u' ').split(between);
    const bool genes = isMarkerHeader(glance.header) || areGenes(words) || areGenes(glance.firstColumn) ||
                       (glance.numberColumns == 0 && haveShapeOfSymbols(glance.words));
    return genes ? Inspection::Kind::GeneSets : Inspection::Kind::Annotations;
}

} // namespace tissuary
