#include "tests/core/io/Fixtures.h"

#include "tests/core/io/Archives.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <zlib.h>

namespace tissuary::testing {

DatasetPtr opened(const OpenOptions& options)
{
    Progress progress;
    return openDataset(options, progress);
}

QString describe(const Dataset& dataset)
{
    QString text = dataset.ids.join(u' ');
    for (int feature = 0; feature < dataset.features.size(); ++feature) {
        text += " | " + dataset.features.symbols()[feature];
        for (const float value : dataset.matrix->featureValues(feature))
            text += ' ' + QString::number(value);
    }
    return text;
}

QString cellsOf(const Dataset& dataset, const QString& column)
{
    QStringList cells;
    for (int row = 0; dataset.annotations.find(column) != nullptr && row < dataset.observationCount(); ++row)
        cells << dataset.annotations.column(column).text(row);
    return cells.join(u'|');
}

QByteArray gzipped(QByteArray content)
{
    z_stream stream{};
    deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
    QByteArray packed(static_cast<qsizetype>(deflateBound(&stream, content.size())), 0);
    stream.next_in = reinterpret_cast<Bytef*>(content.data());
    stream.avail_in = content.size();
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = packed.size();
    deflate(&stream, Z_FINISH);
    packed.chop(stream.avail_out);
    deflateEnd(&stream);
    return packed;
}

QMap<QString, QByteArray> variationsOf(const QString& csv)
{
    const auto with = [&](const QString& pattern, const QString& replacement) {
        return QString(csv).replace(QRegularExpression(pattern), replacement).toUtf8();
    };
    const QByteArray plain = csv.toUtf8();
    return {{"plain", plain},
            {"gzip", gzipped(plain)},
            {"gzip in two members", gzipped(plain.left(9)) + gzipped(plain.mid(9))},
            {"workbook", workbookOf(csv)},
            {"workbook with a title", workbookOf("Export of 3 March\n\n" + csv)},
            {"tabs", with(",", "\t")},
            {"semicolons", with(",", ";")},
            {"decimal commas", with(",", ";").replace('.', ',')},
            {"tabs and decimal commas", with(",", "\t").replace('.', ',')},
            {"byte-order mark", "\xef\xbb\xbf" + plain},
            {"UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(csv)},
            {"CRLF", with("\n", "\r\n")},
            {"CR", with("\n", "\r")},
            {"no last line end", plain.chopped(1)},
            {"empty rows", "\n" + with("\n", "\n\n,,\n")},
            {"title", "Export of 3 March\n\n" + plain},
            {"padded title", "Export of 3 March,,\n,,\n" + plain},
            {"comment", "# made by hand, checked twice\n" + plain},
            {"code fence", "```csv\n" + plain + "```\n"},
            {"stray spaces", with("([,\n])", " \\1 ")},
            {"trailing separators", with("\n", ",,\n")},
            {"empty first column", with("([^\n]+)", ",\\1")},
            {"quotes", with("([^,\n]+)", "\"\\1\"")}};
}

} // namespace tissuary::testing
