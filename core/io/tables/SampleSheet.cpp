#include "core/io/tables/SampleSheet.h"

#include "core/data/Tr.h"
#include "core/io/tables/Records.h"

#include "core/data/Columns.h"
#include <algorithm>

namespace tissuary {
namespace {

int findPathColumn(const QStringList& header)
{
    return findColumn(header, {"path", "paths", "filepath", "folder", "directory", "file", "input"});
}

/// Hands out a row's cells, and remembers which columns were asked for.
class Cells {
public:
    explicit Cells(const Records& records) : m_records(&records), m_used(records.header().size()) {}

    void moveTo(int row) { m_row = row; }
    bool isUsed(int column) const { return m_used[column]; }
    int column(const char* name) const { return findColumn(m_records->header(), {name}); }

    QString text(int column)
    {
        if (column >= 0)
            m_used[column] = true;
        return m_records->text(m_row, column);
    }

    /// `otherwise` for a cell that is empty, or says NA.
    QString option(const char* name, const QString& otherwise = {})
    {
        const QString cell = text(column(name));
        return isMissing(cell) ? otherwise : cell;
    }

    QStringList list(const char* name)
    {
        QStringList items = option(name).split(u';', Qt::SkipEmptyParts);
        for (QString& item : items)
            item = item.trimmed();
        return items;
    }

    std::optional<double> positive(const char* name, std::optional<double> otherwise)
    {
        const QString cell = option(name);
        if (cell.isEmpty())
            return otherwise;
        if (const double number = m_records->number(m_row, column(name)); number >= 1e-6 && number <= 1e6)
            return number;
        throw m_records->error(m_row, Tr::tr("%1 must be a number above 0, not \"%2\". Correct it.")
                                          .arg(m_records->header()[column(name)], cell));
    }

    QString resolved(const QString& typed) const
    {
        const QDir folder = QFileInfo(m_records->path()).absoluteDir();
        for (const QString& path : {folder.filePath(typed), folder.filePath(QString(typed).replace(u'\\', u'/'))}) {
            if (QFileInfo::exists(path))
                return QDir::cleanPath(path);
        }
        throw m_records->error(m_row, Tr::tr("There is no file or folder \"%1\". Give its full path, or the path from "
                                             "the folder of the sheet.")
                                          .arg(typed));
    }

    QString path(const char* name, const QString& otherwise)
    {
        return option(name).isEmpty() ? otherwise : resolved(option(name));
    }

private:
    const Records* m_records;
    std::vector<bool> m_used;
    int m_row = 0;
};

OpenOptions inputOf(const Records& records, int row, Cells& cells, OpenOptions input)
{
    cells.moveTo(row);
    const QString path = cells.text(findPathColumn(records.header()));
    if (path.isEmpty())
        throw records.error(row, Tr::tr("The row has no path. Fill it in, or remove the row."));
    input.path = cells.resolved(path);
    input.sampleName = cells.text(findSampleColumn(records.header()));
    input.positionsPath = cells.path("positions", input.positionsPath);
    input.imagePath = cells.path("image", input.imagePath);
    input.aliasesPath = cells.path("aliases", input.aliasesPath);
    input.imageScale = cells.positive("imagescale", input.imageScale);
    input.micronsPerPixel = cells.positive("micronsperpixel", input.micronsPerPixel);
    input.layer = cells.option("layer", input.layer);
    input.genome = cells.option("genome", input.genome);
    input.binSize = cells.option("binsize", input.binSize);
    input.droplets = cells.option("droplets", input.droplets);
    input.columns += cells.list("column");
    input.where += cells.list("where");
    for (const QString& table : cells.list("annotations"))
        input.annotationPaths << cells.resolved(table);
    const QString genesIn = cells.option("genesin").toLower();
    if (genesIn == u"rows" || genesIn == u"columns")
        input.genesIn = genesIn == u"rows" ? GenesIn::Rows : GenesIn::Columns;
    else if (!genesIn.isEmpty())
        throw records.error(row, Tr::tr("genes-in must be rows or columns, not \"%1\". Correct it.").arg(genesIn));
    return input;
}

} // namespace

bool isSampleSheetHeader(const QStringList& header)
{
    return findPathColumn(header) >= 0 && findIdColumn(header) < 0 &&
           (findSampleColumn(header) >= 0 || findColumn(header, {"path"}) >= 0) && header.size() < 200;
}

SampleSheet readSampleSheet(const QString& path, const OpenOptions& shared, Progress& progress)
{
    const Records records(path, progress);
    if (findPathColumn(records.header()) < 0) {
        throw InputError(path, Tr::tr("This is not a sample sheet, which has a row for each sample. Name two of its "
                                      "columns sample and path."));
    }
    SampleSheet sheet{.inputs = {}, .annotations = {}, .notes = records.notes()};
    Cells cells(records);
    QStringList names;
    for (int row = 0; row < records.rowCount(); ++row) {
        const QString name = records.text(row, findSampleColumn(records.header()));
        if (shared.sampleName.isEmpty() || name == shared.sampleName)
            sheet.inputs.push_back(inputOf(records, row, cells, shared));
        if (!name.isEmpty() && names.contains(name))
            throw records.error(row, Tr::tr("The sample \"%1\" is listed twice. Give each its own name.").arg(name));
        names << name;
    }
    for (int column = 0; column < records.header().size(); ++column) {
        if (!cells.isUsed(column) && !records.header()[column].isEmpty())
            sheet.annotations.columns.push_back(records.typed(column, findPathColumn(records.header()), sheet.notes));
    }
    if (shared.sampleName.isEmpty())
        return sheet;
    const auto only = static_cast<int>(names.indexOf(shared.sampleName));
    if (only < 0)
        throw InputError(path,
                         Tr::tr("It has no sample \"%1\". Choose one of: %2.").arg(shared.sampleName, someOf(names)));
    sheet.annotations = rowsOf(sheet.annotations, {only});
    return sheet;
}

} // namespace tissuary
