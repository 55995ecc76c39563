#include "widgets/figure/PageFiles.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/output/OutputFolder.h"
#include "core/io/output/ResultWriter.h"
#include "core/io/output/WorkbookWriter.h"
#include <QBuffer>
#include <QImageWriter>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace tissuary {
namespace {

QString formatOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

QString tableName(const Figure& figure, int panel)
{
    return ("panel " + figure.letterOf(panel)).trimmed().replace(u' ', u'_');
}

void toSvg(const Page& page, QIODevice& file)
{
    QSvgGenerator writer;
    writer.setOutputDevice(&file);
    // The writer does not escape its title.
    writer.setTitle("Figure");
    writer.setDescription("Tissuary");
    writer.setResolution(2540);
    writer.setSize((100 * page.sizeMm()).toSize());
    writer.setViewBox(QRectF({}, page.sizePx));
    QPainter painter(&writer);
    painter.fillRect(QRectF({}, page.sizePx), Qt::white);
    page.sheet.replay(painter);
}

} // namespace

QByteArray toPdf(const Figure& figure, const QSizeF& sizeMm, int pages,
                 const std::function<void(QPainter&, int page)>& paint)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setTitle(figure.name);
    writer.setCreator("Tissuary");
    writer.setPageSize(QPageSize(sizeMm, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    const double scale = writer.resolution() / 25.4 * figure.mmPerPx();
    painter.scale(scale, scale);
    for (int page = 0; page < pages; ++page) {
        if (page > 0)
            writer.newPage();
        paint(painter, page);
    }
    painter.end();
    return file.data();
}

void checkPageFormat(const QString& path)
{
    if (!QStringList{"pdf", "svg", "png", "tif", "tiff"}.contains(formatOf(path)))
        throw InputError(path,
                         Tr::tr("A figure is written as .pdf, .svg, .png or .tiff. End its name with one of these."));
}

void writePage(const Page& page, const QString& path, const Progress& progress)
{
    checkPageFormat(path);
    QBuffer file;
    file.open(QIODevice::ReadWrite);
    if (formatOf(path) == "pdf") {
        file.write(
            toPdf(page.figure, page.sizeMm(), 1, [&page](QPainter& painter, int) { page.sheet.replay(painter); }));
    } else if (formatOf(path) == "svg") {
        toSvg(page, file);
    } else {
        const bool png = formatOf(path) == "png";
        QImageWriter writer(&file, png ? "png" : "tiff");
        writer.setCompression(png ? 30 : 1);
        if (!writer.write(toImage(page, page.figure.dpi)))
            throw InputError(
                path, Tr::tr("The picture could not be made: %1. Try another format.").arg(writer.errorString()));
    }
    progress.throwIfCancelled();
    writeFile(path, file.data());
}

void checkSourceData(const Figure& figure, const QString& directory, const QStringList& inputs)
{
    const OutputGuard guard(directory, inputs);
    guard.check("legend.txt");
    guard.check("source_data.xlsx");
    for (int panel = 0; panel < std::max(1, static_cast<int>(figure.panels.size())); ++panel)
        guard.check(tableName(figure, panel) + ".csv");
}

void writeSourceData(const Page& page, const QString& directory, const Progress& progress)
{
    OutputFolder output(directory);
    std::vector<std::pair<QString, Table>> tables;
    QStringList legend{page.figure.name};
    QStringList methods;
    QHash<QString, QStringList> letters;
    for (int panel = 0; panel < std::ssize(page.panels); ++panel) {
        progress.throwIfCancelled();
        const RenderedPanel& shown = page.panels[panel];
        const QString letter = page.figure.letterOf(panel);
        legend << (letter.isEmpty() ? shown.caption : Tr::tr("%1, %2").arg(letter, shown.caption));
        methods << shown.methods;
        for (const QString& paragraph : shown.methods)
            letters[paragraph] << letter;
        if (!shown.table)
            continue;
        tables.emplace_back(tableName(page.figure, panel), *shown.table);
        output.write(tables.back().first + ".csv", toCsv(*shown.table));
    }
    methods.removeDuplicates();
    for (QString& paragraph : methods)
        paragraph =
            page.panels.size() > 1 ? Tr::tr("(%1) %2").arg(letters[paragraph].join(", "), paragraph) : paragraph;
    if (!methods.isEmpty())
        legend << Tr::tr("Methods") << methods;
    output.write("legend.txt", legend.join("\n\n").toUtf8() + '\n');
    if (!tables.empty())
        output.write("source_data.xlsx", toWorkbook(tables));
    progress.throwIfCancelled();
    output.commit();
}

} // namespace tissuary
