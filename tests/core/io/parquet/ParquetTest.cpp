#include "core/io/parquet/Parquet.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

#include <QtEndian>
#include <cmath>
#include <numeric>
#include <random>

using namespace Qt::StringLiterals;
using namespace tissuary;
using namespace tissuary::testing;

namespace {

QString samplePath(const QString& name)
{
    return QFINDTESTDATA("../../../fuzz/inputs/parquet") + '/' + name + ".parquet";
}

QByteArray sampleBytes(const QString& name)
{
    QFile file(samplePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Table tableAt(const QString& path, const QStringList& columns = {})
{
    Progress progress;
    return readParquet(path, columns, progress);
}

QByteArray withFooter(const QByteArray& footer)
{
    QByteArray length(4, 0);
    qToLittleEndian<quint32>(footer.size(), length.data());
    return "PAR1" + footer + length + "PAR1";
}

} // namespace

class ParquetTest : public QObject {
    Q_OBJECT

private slots:
    void everyCodecAndEncodingGivesTheSameTable()
    {
        for (const QString& name : QStringList{"plain", "dictionary_v2", "snappy", "gzip", "zstd_v2"}) {
            QVERIFY(isParquet(samplePath("valid_" + name)));
            const Table table = tableAt(samplePath("valid_" + name));
            QCOMPARE(table.rowCount(), 90);
            QCOMPARE(table.column("kept").type, Column::Type::Flag);
            for (int i = 0; i < 90; ++i) {
                const int step = i / 20;
                QCOMPARE(table.column("id").texts[i], i % 13 == 5 ? QString() : u"é%1"_s.arg(i % 40));
                QCOMPARE(table.column("count").numbers[i], 4e9 + step);
                QCOMPARE(table.column("offset").numbers[i], -i);
                QCOMPARE(table.column("x").numbers[i], i % 7 == 0 ? NAN : i / 4.0);
                QCOMPARE(table.column("y").numbers[i], i / 2.0);
                QCOMPARE(table.column("kept").numbers[i], i % 3 == 0 ? 1 : 0);
            }
        }
    }

    void onlyTheNamedColumnsAreRead()
    {
        const Table table = tableAt(samplePath("valid_snappy"), {"y", "absent", "id"});
        QCOMPARE(table.columnCount(), 2);
        QCOMPARE(table.columns[0].text(3) + table.columns[1].text(3), u"1.5é3"_s);
    }

    void otherPartsOfTheFormatAreNamed()
    {
        VERIFY_REFUSED(tableAt(samplePath("brotli")), "a compression other than");
        VERIFY_REFUSED(tableAt(samplePath("delta")), "an encoding other than");
    }

    void nestedColumnsArePassedOver() { QCOMPARE(tableAt(samplePath("valid_nested")).columnCount(), 0); }

    void hugeClaimsAndDeepNestingAreRefused()
    {
        const Scratch scratch;
        // A root and a column of doubles called x, and then the number of rows: 2^25, or 2^41.
        const QByteArray schema = QByteArray::fromHex("29 2c 00 150a 380178 00 16");
        for (const char* rows : {"80808020 00", "80808080808001 00"})
            VERIFY_REFUSED(tableAt(scratch.write("a", withFooter(schema + QByteArray::fromHex(rows)))), "claims more");
        VERIFY_REFUSED(tableAt(scratch.write("a", withFooter(QByteArray(1'000'000, '\x1c')))), "damaged");
    }

    void damageGivesAnErrorOrAWholeTable()
    {
        const Scratch scratch;
        std::mt19937 random(5);
        int refused = 0;
        for (int trial = 0; trial < 600; ++trial) {
            QByteArray bytes = sampleBytes(trial % 2 == 0 ? u"valid_dictionary_v2"_s : u"valid_snappy"_s);
            const auto at = static_cast<qsizetype>(random() % bytes.size());
            if (trial < 20)
                VERIFY_REFUSED(tableAt(scratch.write("a", bytes.first(at))), "cut off or damaged");
            bytes[at] = static_cast<char>(random());
            Table table;
            refused += inputErrorOf([&] { table = tableAt(scratch.write("a", bytes)); }).isEmpty() ? 0 : 1;
            for (const Column& column : table.columns)
                QCOMPARE(column.size(), 90);
        }
        QVERIFY(refused > 100);
    }

    void realFilesGivePyarrowsMetrics()
    {
        REQUIRE_TEST_DATA();
        const auto summary = [](const QString& path, const QString& name) {
            const Table table = tableAt(dataPath(path));
            const std::vector<double>& numbers = table.column(name).numbers;
            return u"%1 %2 %3"_s.arg(table.rowCount())
                .arg(table.columns[0].text(table.rowCount() - 1))
                .arg(std::accumulate(numbers.begin(), numbers.end(), 0.0), 0, 'f', 2);
        };
        QCOMPARE(summary("visium_hd_colon/binned_outputs/square_016um/spatial/tissue_positions.parquet", "array_col"),
                 "675 s_016um_00070_00100-1 59400.00");
        QCOMPARE(summary("visium_variants/hd_positions_008um/tissue_positions.parquet", "pxl_row_in_fullres"),
                 "4992 TTGAAGTGCATCTACA-1 60851557.50");
        QCOMPARE(summary("xenium/small/cells.parquet", "x_centroid"), "526 kgekblac-1 628480.74");
    }
};

TISSUARY_TEST(ParquetTest)
#include "ParquetTest.moc"
