#include "tests/core/io/Archives.h"

#include <QDirIterator>
#include <archive.h>
#include <archive_entry.h>

namespace tissuary::testing {

QByteArray packed(Packing packing, const std::vector<Entry>& entries)
{
    QByteArray bytes;
    archive* writer = archive_write_new();
    archive_write_set_format(writer, packing == Packing::Zip ? ARCHIVE_FORMAT_ZIP : ARCHIVE_FORMAT_TAR_USTAR);
    archive_write_set_bytes_in_last_block(writer, 1);
    const auto append = [](archive*, void* all, const void* data, std::size_t size) {
        static_cast<QByteArray*>(all)->append(static_cast<const char*>(data), static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer, &bytes, nullptr, append, nullptr);
    for (const Entry& entry : entries) {
        archive_entry* header = archive_entry_new();
        archive_entry_set_pathname(header, qPrintable(entry.name));
        archive_entry_set_mode(header, 0644 | (entry.linkTarget.isEmpty() ? AE_IFREG : AE_IFLNK));
        if (!entry.linkTarget.isEmpty())
            archive_entry_set_symlink(header, qPrintable(entry.linkTarget));
        archive_entry_set_size(header, entry.content.size());
        archive_write_header(writer, header);
        archive_write_data(writer, entry.content.constData(), entry.content.size());
        archive_entry_free(header);
    }
    archive_write_free(writer);
    return bytes;
}

std::vector<Entry> entriesOf(const Scratch& scratch, const QString& folder)
{
    std::vector<Entry> entries;
    for (QDirIterator files(scratch.path(folder), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString name = QDir(scratch.path(folder)).relativeFilePath(files.next());
        entries.push_back({.name = name, .content = scratch.read(folder + '/' + name)});
    }
    return entries;
}

QByteArray workbookWith(const QString& rows, const QStringList& sharedStrings)
{
    QString strings;
    for (const QString& text : sharedStrings)
        strings += "<si><t>" + text.toHtmlEscaped() + "</t></si>";
    return packed(
        Packing::Zip,
        {{.name = "xl/worksheets/b.xml",
          .content = "<worksheet><sheetData>" + rows.toUtf8() + "</sheetData></worksheet>"},
         {.name = "xl/worksheets/a.xml", .content = "<worksheet><sheetData/></worksheet>"},
         {.name = "xl/sharedStrings.xml", .content = "<sst>" + strings.toUtf8() + "</sst>"},
         {.name = "xl/styles.xml",
          .content = R"(<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>)"},
         {.name = "xl/_rels/workbook.xml.rels",
          .content = R"(<Relationships><Relationship Id="1" Target="worksheets/a.xml"/>)"
                     R"(<Relationship Id="2" Target="/xl/worksheets/b.xml"/></Relationships>)"},
         {.name = "xl/workbook.xml",
          .content = R"(<workbook xmlns:r="r"><sheets><sheet name="Empty" r:id="1"/><sheet name="Data" r:id="2"/>)"
                     R"(</sheets></workbook>)"}});
}

QByteArray workbookOf(const QString& csv)
{
    QString rows;
    QStringList strings;
    int row = 0;
    for (const QString& line : csv.split(u'\n')) {
        rows += QString(R"(<row r="%1">)").arg(++row);
        char column = 'A';
        for (const QString& cell : line.split(u',')) {
            const QString place = QLatin1Char(column++) + QString::number(row);
            bool isNumber = false;
            const double number = cell.toDouble(&isNumber);
            if (isNumber && qIsFinite(number)) {
                rows += QString(R"(<c r="%1"><v>%2</v></c>)").arg(place).arg(number, 0, 'g', 17);
            } else if (!cell.isEmpty()) {
                rows += QString(R"(<c r="%1" t="s"><v>%2</v></c>)").arg(place).arg(strings.size());
                strings << cell;
            }
        }
        rows += "</row>";
    }
    return workbookWith(rows, strings);
}

} // namespace tissuary::testing
