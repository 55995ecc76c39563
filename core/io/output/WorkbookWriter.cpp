#include "core/io/output/WorkbookWriter.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"

#include <QRegularExpression>
#include <archive.h>
#include <archive_entry.h>
#include <cmath>
#include <memory>
#include <stdexcept>

namespace tissuary {
namespace {

QByteArray escaped(const QString& text)
{
    static const QRegularExpression forbidden(R"([\x00-\x08\x0b\x0c\x0e-\x1f])");
    return text.toHtmlEscaped().remove(forbidden).toUtf8();
}

QByteArray sheetOf(const Table& table)
{
    constexpr int mostRows = 1'048'575;
    if (table.rowCount() > mostRows)
        throw InputError(
            Tr::tr("A table has %L1 rows, more than a sheet of Excel holds. Export it as CSV.").arg(table.rowCount()));
    QByteArray xml = R"(<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>)";
    for (int row = -1; row < table.rowCount(); ++row) {
        xml += "<row>";
        for (const Column& column : table.columns) {
            if (row >= 0 && column.type == Column::Type::Number)
                xml += std::isfinite(column.numbers[row]) ? "<c><v>" + column.text(row).toLatin1() + "</v></c>"
                                                          : QByteArray("<c/>");
            else
                xml += R"(<c t="inlineStr"><is><t xml:space="preserve">)" +
                       escaped(row < 0 ? column.name : column.text(row)) + "</t></is></c>";
        }
        xml += "</row>";
    }
    return xml + "</sheetData></worksheet>";
}

QByteArray zipped(const std::vector<std::pair<QByteArray, QByteArray>>& files)
{
    QByteArray bytes;
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(), archive_write_free);
    const auto append = [](archive* /*zip*/, void* target, const void* data, std::size_t size) -> la_ssize_t {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(data), static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    archive_write_set_format_zip(zip.get());
    archive_write_set_bytes_in_last_block(zip.get(), 1);
    bool ok = archive_write_open(zip.get(), &bytes, nullptr, append, nullptr) == ARCHIVE_OK;
    for (const auto& [name, content] : files) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.constData());
        archive_entry_set_size(entry.get(), content.size());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        ok = ok && archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK &&
             archive_write_data(zip.get(), content.constData(), content.size()) == content.size();
    }
    if (!ok || archive_write_close(zip.get()) != ARCHIVE_OK)
        throw std::runtime_error("cannot make a workbook");
    return bytes;
}

} // namespace

QByteArray toWorkbook(const std::vector<std::pair<QString, Table>>& sheets)
{
    const QByteArray schemas = "http://schemas.openxmlformats.org/";
    const QByteArray kinds = schemas + "officeDocument/2006/relationships";
    const auto link = [&kinds](const QByteArray& id, const QByteArray& kind, const QByteArray& target) -> QByteArray {
        return "<Relationship Id='" + id + "' Type='" + kinds + '/' + kind + "' Target='" + target + "'/>";
    };
    const auto linked = [&schemas](const QByteArray& links) -> QByteArray {
        return "<Relationships xmlns='" + schemas + "package/2006/relationships'>" + links + "</Relationships>";
    };
    const auto typed = [](const QByteArray& part, const QByteArray& kind) -> QByteArray {
        return "<Override PartName='/xl/" + part +
               "' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml." + kind + "+xml'/>";
    };
    std::vector<std::pair<QByteArray, QByteArray>> files;
    QByteArray types = typed("workbook.xml", "sheet.main");
    QByteArray links;
    QByteArray listed;
    for (const auto& [name, table] : sheets) {
        const QByteArray number = QByteArray::number(std::ssize(files) + 1);
        const QByteArray part = "worksheets/sheet" + number + ".xml";
        files.emplace_back("xl/" + part, sheetOf(table));
        types += typed(part, "worksheet");
        links += link("rId" + number, "worksheet", part);
        listed += "<sheet name=\"" + escaped(name) + "\" sheetId='" + number + "' r:id='rId" + number + "'/>";
    }
    files.insert(
        files.begin(),
        {{"[Content_Types].xml",
          "<Types xmlns='" + schemas +
              "package/2006/content-types'><Default Extension='rels' ContentType='application/vnd.openxmlformats-package.relationships+xml'/>" +
              types + "</Types>"},
         {"_rels/.rels", linked(link("rId1", "officeDocument", "xl/workbook.xml"))},
         {"xl/workbook.xml", "<workbook xmlns='" + schemas + "spreadsheetml/2006/main' xmlns:r='" + kinds +
                                 "'><sheets>" + listed + "</sheets></workbook>"},
         {"xl/_rels/workbook.xml.rels", linked(links)}});
    return zipped(files);
}

} // namespace tissuary
