#include "core/io/parquet/Parquet.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/ByteReader.h"
#include "core/io/parquet/Pages.h"

#include "core/numerics/Workers.h"
#include <QFileInfo>
#include <QThread>
#include <QtEndian>
#include <algorithm>
#include <atomic>
#include <cmath>
#include <span>

namespace tissuary {
namespace {

using namespace parquet;

constexpr char magic[] = "PAR1";
constexpr std::int64_t largestParquetBytes = std::int64_t{4} << 30;
constexpr std::int64_t mostRows = 50'000'000;
/// What a file may unpack to, in pages and cells together: this much whatever its size, and then so many times that.
constexpr double harmlessParquetBytes = 16 << 20;
constexpr double greatestCompression = 1100;

// The numbers of parquet.thrift.
namespace footer {
constexpr int schema = 2, rowCount = 3, rowGroups = 4;
}
namespace element {
constexpr int storage = 1, repetition = 3, name = 4, childCount = 5, convertedType = 6, logicalType = 10;
constexpr int optional = 1, repeated = 2;
constexpr int decimal = 5, firstUnsigned = 11, lastUnsigned = 14, logicalInteger = 10, isSigned = 2;
} // namespace element
namespace rowGroup {
constexpr int chunks = 1, rowCount = 3;
}
namespace chunkField {
constexpr int otherFile = 1, details = 3, codec = 4, dataOffset = 9, dictionaryOffset = 11;
}

/// Mapped from `file`, unless it is gzipped.
QByteArray readFile(QFile& file, const Progress& progress)
{
    const QString path = file.fileName();
    ByteReader reader(path);
    QByteArray bytes = reader.read(4);
    require(bytes == magic);
    if (const uchar* mapped = !reader.isPacked() && file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr)
        return QByteArray::fromRawData(reinterpret_cast<const char*>(mapped), file.size());
    bytes.reserve(std::min<qint64>(QFileInfo(path).size(), largestParquetBytes));
    for (QByteArray part = reader.read(1 << 22); !part.isEmpty(); part = reader.read(1 << 22)) {
        progress.throwIfCancelled();
        if (std::max<qint64>(bytes.size() + part.size(), QFileInfo(path).size()) > largestParquetBytes)
            throw TooLarge();
        bytes += part;
    }
    return bytes;
}

Chunk describeColumn(const ThriftValue& column)
{
    const std::int64_t storage = column[element::storage].number;
    require(storage >= 0 && storage <= static_cast<int>(Storage::FixedBytes));
    Chunk chunk;
    chunk.storage = static_cast<Storage>(storage);
    const QByteArray name =
        QByteArray(column[element::name].bytes.data(), column[element::name].bytes.size()).toLower();
    chunk.isText = chunk.storage == Storage::Bytes ||
                   (chunk.storage == Storage::Int64 && (name.endsWith("id") || name.startsWith("__index")));
    chunk.isBinary = name == "geometry";
    chunk.isOptional = column.numberOr(element::repetition, 0) == element::optional;
    const std::int64_t converted = column.numberOr(element::convertedType, -1);
    if (chunk.storage == Storage::Int96 || chunk.storage == Storage::FixedBytes || converted == element::decimal)
        throw Unsupported(Tr::tr("a column that holds neither plain numbers nor text"));
    const ThriftValue* logical = column.find(element::logicalType);
    const ThriftValue* integer = logical ? logical->find(element::logicalInteger) : nullptr;
    chunk.isUnsigned = integer ? integer->numberOr(element::isSigned, 1) == 0
                               : converted >= element::firstUnsigned && converted <= element::lastUnsigned;
    return chunk;
}

class FileReader {
public:
    FileReader(const QString& path, Progress& progress)
        : m_file(path), m_bytes(readFile(m_file, progress)), m_progress(progress),
          m_bytesLeft(harmlessParquetBytes + (greatestCompression * static_cast<double>(QFileInfo(path).size())))
    {
        require(m_bytes.size() >= 12 && m_bytes.endsWith(magic));
        const QByteArrayView beforeLength = QByteArrayView(m_bytes).chopped(8);
        const std::int64_t length = qFromLittleEndian<quint32>(beforeLength.end());
        require(length <= beforeLength.size());
        Cursor cursor(beforeLength.last(length));
        m_footer = readStructure(cursor);
        m_rowCount = m_footer[footer::rowCount].number;
        require(m_rowCount >= 0 && !m_footer[footer::schema].items.empty());
    }

    struct Chosen {
        QString name;
        qsizetype leaf;
        const ThriftValue* description;
    };

    std::vector<Chosen> choose(const QStringList& wanted) const
    {
        const std::vector<ThriftValue>& schema = m_footer[footer::schema].items;
        QStringList names;
        std::vector<Chosen> chosen;
        // Only the leaves of the schema have values. Those of nested columns go unnamed, and so are not read.
        std::vector<const ThriftValue*> leaves;
        std::int64_t nested = 0;
        for (const ThriftValue& column : std::span(schema).subspan(1)) {
            const std::int64_t children = column.numberOr(element::childCount, 0);
            require(children >= 0 && children < std::ssize(schema));
            const bool isFlat = nested == 0 && column.numberOr(element::repetition, 0) != element::repeated;
            nested = std::max<std::int64_t>(0, nested - 1) + children;
            const QString name = QString::fromUtf8(column[element::name].bytes);
            if ((children > 0 || !isFlat) && wanted.contains(name))
                throw Unsupported(Tr::tr("nested columns"));
            if (children > 0)
                continue;
            if (wanted.isEmpty() && isFlat)
                chosen.push_back({name, names.size(), &column});
            names << (isFlat ? name : QString());
            leaves.push_back(&column);
        }
        for (const QString& name : wanted) {
            if (names.contains(name))
                chosen.push_back({name, names.indexOf(name), leaves[names.indexOf(name)]});
        }
        return chosen;
    }

    Table read(const QStringList& wanted)
    {
        if (m_rowCount > mostRows)
            throw TooLarge();
        const std::vector<Chosen> chosen = choose(wanted);
        m_cellCount = static_cast<double>(m_rowCount) * static_cast<double>(chosen.size());
        spend(m_cellCount * sizeof(double));
        Table table;
        for (const Chosen& each : chosen) {
            Column& column = table.columns.emplace_back(readColumn(each, m_footer[footer::rowGroups].items, false));
            require(column.size() == m_rowCount);
        }
        return table;
    }

    void readGroups(const QStringList& wanted, const std::function<void(const Table&)>& take)
    {
        const std::vector<Chosen> chosen = choose(wanted);
        m_cellCount = static_cast<double>(m_rowCount) * static_cast<double>(chosen.size());
        spend(m_cellCount);
        const std::span groups(m_footer[footer::rowGroups].items);
        const int threads = std::min(QThread::idealThreadCount(), 4);
        Workers workers(threads);
        for (std::size_t first = 0; first < groups.size(); first += threads) {
            std::vector<Table> tables(std::min<std::size_t>(threads, groups.size() - first));
            workers.forEach(static_cast<int>(tables.size()), [&](int at) {
                for (const Chosen& each : chosen)
                    tables[at].columns.push_back(readColumn(each, groups.subspan(first + at, 1), true));
            });
            std::ranges::for_each(tables, take);
        }
    }

private:
    void spend(double bytes)
    {
        m_bytesLeft -= bytes;
        if (m_bytesLeft < 0)
            throw TooLarge();
    }

    Column readColumn(const Chosen& chosen, std::span<const ThriftValue> groups, bool coded)
    {
        const qsizetype index = chosen.leaf;
        Chunk chunk = describeColumn(*chosen.description);
        chunk.isCoded = coded && chunk.isText;
        Column column = chunk.isCoded ? Column::ofCategories(chosen.name, {}, {}) : Column::ofNumbers(chosen.name, {});
        if (chunk.isText && !coded)
            column.type = Column::Type::Text;
        for (const ThriftValue& group : groups) {
            chunk.rowCount = group[rowGroup::rowCount].number;
            require(chunk.rowCount >= 0 && chunk.rowCount <= m_rowCount - column.size() &&
                    index < std::ssize(group[rowGroup::chunks].items));
            if (chunk.rowCount > mostRows)
                throw TooLarge();
            if (!chunk.isText && groups.size() == 1)
                column.numbers.edit().reserve(chunk.rowCount);
            const ThriftValue& stored = group[rowGroup::chunks].items[index];
            if (const ThriftValue* other = stored.find(chunkField::otherFile); other && !other->bytes.isEmpty())
                throw Unsupported(Tr::tr("columns in other files"));
            const ThriftValue& details = stored[chunkField::details];
            const std::int64_t dictionaryAt = details.numberOr(chunkField::dictionaryOffset, 0);
            Cursor cursor(m_bytes);
            cursor.take(dictionaryAt > 0 ? dictionaryAt : details[chunkField::dataOffset].number);
            chunk.pages = cursor.rest();
            chunk.codec = details[chunkField::codec].number;
            readChunk(chunk, column, [&](std::int64_t bytes) {
                spend(static_cast<double>(bytes));
                m_progress.advance((m_cellsDone + column.size()) / m_cellCount);
            });
        }
        m_cellsDone += column.size();
        if (chunk.storage == Storage::Boolean &&
            std::ranges::none_of(column.numbers, [](double value) { return std::isnan(value); }))
            column.type = Column::Type::Flag;
        return column;
    }

    QFile m_file;
    QByteArray m_bytes;
    Progress& m_progress;
    std::atomic<double> m_bytesLeft;
    ThriftValue m_footer;
    std::int64_t m_rowCount = 0;
    double m_cellCount = 0;
    std::atomic<double> m_cellsDone = 0;
};

void withReader(const QString& path, Progress& progress, const std::function<void(FileReader&)>& use)
{
    try {
        FileReader reader(path, progress);
        use(reader);
    } catch (const Damaged&) {
        throw InputError(path, Tr::tr("The Parquet file is cut off or damaged. Copy or download it again."));
    } catch (const TooLarge&) {
        throw InputError(path, Tr::tr("The Parquet file claims more than it can hold, or is over the limit of %L1 rows "
                                      "or 4 GB. Copy it again, or save a part of it.")
                                   .arg(mostRows));
    } catch (const Unsupported& unsupported) {
        throw InputError(path, Tr::tr("The Parquet file has %1, which cannot be read here. Save the table as CSV.")
                                   .arg(unsupported.feature));
    }
}

} // namespace

bool isParquet(const QString& path)
{
    try {
        return ByteReader(path).read(4) == magic;
    } catch (const InputError&) {
        return false;
    }
}

Table readParquet(const QString& path, const QStringList& columns, Progress& progress)
{
    Table table;
    withReader(path, progress, [&](FileReader& reader) { table = reader.read(columns); });
    return table;
}

QStringList parquetColumns(const QString& path, Progress& progress)
{
    QStringList names;
    withReader(path, progress, [&](const FileReader& reader) {
        std::ranges::transform(reader.choose({}), std::back_inserter(names), &FileReader::Chosen::name);
    });
    return names;
}

void readParquetGroups(const QString& path, const QStringList& columns, Progress& progress,
                       const std::function<void(const Table&)>& take)
{
    withReader(path, progress, [&](FileReader& reader) { reader.readGroups(columns, take); });
}

} // namespace tissuary
