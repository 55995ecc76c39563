#include "core/io/parquet/Pages.h"

#include "core/data/Tr.h"

#include <QtEndian>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <snappy-c.h>
#include <zlib.h>
#include <zstd.h>

namespace tissuary::parquet {
namespace {

constexpr std::int64_t largestPageBytes = 1 << 30;

// The numbers of parquet.thrift.
namespace codec {
constexpr int none = 0, snappy = 1, gzip = 2, zstd = 6;
}
namespace encoding {
constexpr int plain = 0, plainDictionary = 2, runs = 3, runsDictionary = 8;
}
namespace pageKind {
constexpr int data = 0, dictionary = 2, dataV2 = 3;
}
namespace page {
constexpr int kind = 1, unpackedSize = 2, packedSize = 3, data = 5, dictionary = 7, dataV2 = 8;
}
namespace v1 {
constexpr int count = 1, encoding = 2, levelEncoding = 3;
}
namespace v2 {
constexpr int encoding = 4, definitionBytes = 5, repetitionBytes = 6, isPacked = 7;
}

bool inflateAll(QByteArrayView packed, QByteArray& bytes)
{
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    const bool whole = inflateInit2(&stream, MAX_WBITS + 32) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return whole && stream.avail_out == 0;
}

/// The result lies in `packed` or in `buffer`.
QByteArrayView unpack(std::int64_t method, QByteArrayView packed, std::int64_t size, QByteArray& buffer)
{
    if (method == codec::none || size == 0)
        return packed;
    require(size > 0);
    buffer.resize(size);
    auto length = static_cast<std::size_t>(size);
    if (method == codec::snappy)
        require(snappy_uncompress(packed.data(), packed.size(), buffer.data(), &length) == SNAPPY_OK);
    else if (method == codec::zstd)
        length = ZSTD_decompress(buffer.data(), length, packed.data(), packed.size());
    else if (method == codec::gzip)
        require(inflateAll(packed, buffer));
    else
        throw Unsupported(Tr::tr("a compression other than Snappy, Zstandard or gzip"));
    require(length == static_cast<std::size_t>(size));
    return buffer;
}

/// Appends `count` numbers of `width` bits, packed from the lowest bit.
void unpackBits(QByteArrayView bytes, int width, std::int64_t count, std::vector<std::uint32_t>& numbers)
{
    Cursor cursor(bytes);
    std::uint64_t bits = 0;
    int held = 0;
    for (; count > 0; --count) {
        for (; held < width; held += 8)
            bits |= std::uint64_t{cursor.byte()} << held;
        numbers.push_back(static_cast<std::uint32_t>(bits & ((std::uint64_t{1} << width) - 1)));
        bits >>= width;
        held -= width;
    }
}

/// Parquet's mixture of repeated and bit-packed runs.
std::vector<std::uint32_t> readRuns(QByteArrayView bytes, int width, std::int64_t count)
{
    require(width <= 32);
    Cursor cursor(bytes);
    std::vector<std::uint32_t> numbers;
    numbers.reserve(count);
    while (std::ssize(numbers) < count) {
        const std::uint64_t header = cursor.varint();
        const std::int64_t left = count - std::ssize(numbers);
        const auto length = static_cast<std::int64_t>(std::min<std::uint64_t>(header >> 1, left));
        require(length > 0);
        if ((header & 1) != 0) { // Groups of eight, of which the last may be cut short.
            const std::int64_t taken = std::min(left, length * 8);
            unpackBits(cursor.take(((taken * width) + 7) / 8), width, taken, numbers);
        } else {
            unpackBits(cursor.take((width + 7) / 8), width, 1, numbers);
            numbers.resize(numbers.size() + length - 1, std::uint32_t{numbers.back()});
        }
    }
    return numbers;
}

template <typename T>
void readFixed(Cursor& cursor, std::int64_t count, std::vector<double>& numbers)
{
    const QByteArrayView bytes = cursor.take(count * static_cast<std::int64_t>(sizeof(T)));
    for (std::int64_t i = 0; i < count; ++i)
        numbers.push_back(static_cast<double>(qFromLittleEndian<T>(bytes.data() + (i * sizeof(T)))));
}

Column readPlain(const Chunk& chunk, Cursor cursor, std::int64_t count)
{
    require(count >= 0 && count <= cursor.rest().size() * 8);
    Column values;
    switch (chunk.storage) {
    case Storage::Boolean: {
        std::vector<std::uint32_t> bits;
        unpackBits(cursor.rest(), 1, count, bits);
        values.numbers.edit().assign(bits.begin(), bits.end());
        break;
    }
    case Storage::Int32:
        (chunk.isUnsigned ? readFixed<quint32> : readFixed<qint32>)(cursor, count, values.numbers.edit());
        break;
    case Storage::Int64:
        if (chunk.isText) {
            while (values.texts.size() < count) {
                const auto id = qFromLittleEndian<quint64>(cursor.take(sizeof(quint64)).data());
                values.texts << (chunk.isUnsigned ? QString::number(id) : QString::number(static_cast<qint64>(id)));
            }
            break;
        }
        (chunk.isUnsigned ? readFixed<quint64> : readFixed<qint64>)(cursor, count, values.numbers.edit());
        break;
    case Storage::Float:
        readFixed<float>(cursor, count, values.numbers.edit());
        break;
    case Storage::Double:
        readFixed<double>(cursor, count, values.numbers.edit());
        break;
    default:
        for (QByteArrayView last; values.texts.size() < count;) {
            const QByteArrayView bytes = cursor.takeSized();
            if (!values.texts.isEmpty() && bytes == last)
                values.texts << QString(values.texts.back());
            else
                values.texts << (chunk.isBinary ? QString::fromLatin1(bytes) : QString::fromUtf8(bytes));
            last = bytes;
        }
    }
    return values;
}

/// Appends a cell for each of `present`: `missing`, or else the next of `values`, or the next that `picks` names.
template <typename List>
void spread(const List& values, const std::vector<std::uint32_t>* picks, const std::vector<std::uint32_t>& present,
            const typename List::value_type& missing, List& cells)
{
    std::size_t next = 0;
    for (const std::uint32_t isPresent : present) {
        if (isPresent == 0) {
            cells.push_back(missing);
            continue;
        }
        const std::size_t index = picks ? (*picks)[next] : next;
        ++next;
        require(index < static_cast<std::size_t>(values.size()));
        cells.push_back(values[index]);
    }
}

/// The dictionary comes first among the categories. A text that repeats the one before it shares its code.
std::vector<int> codesFor(const QStringList& texts, bool areDictionary, Column& column)
{
    std::vector<int> codes(texts.size());
    if (areDictionary) {
        std::iota(codes.begin(), codes.end(), 0);
        return codes;
    }
    for (qsizetype at = 0; at < texts.size(); ++at) {
        if (at == 0 || texts[at] != texts[at - 1])
            column.categories << texts[at];
        codes[at] = static_cast<int>(column.categories.size()) - 1;
    }
    return codes;
}

void readPageValues(const Chunk& chunk, const Column& dictionary, std::int64_t method, Cursor cursor,
                    const std::vector<std::uint32_t>& present, Column& column)
{
    const std::int64_t count = std::ssize(present) - std::ranges::count(present, 0U);
    const bool picked = method == encoding::plainDictionary || method == encoding::runsDictionary;
    Column values;
    std::vector<std::uint32_t> picks;
    if (picked) {
        const int width = count > 0 ? cursor.byte() : 0;
        picks = readRuns(cursor.rest(), width, count);
    } else if (method == encoding::plain) {
        values = readPlain(chunk, cursor, count);
    } else if (method == encoding::runs && chunk.storage == Storage::Boolean) {
        const std::vector<std::uint32_t> bits = readRuns(cursor.takeSized(), 1, count);
        values.numbers.edit().assign(bits.begin(), bits.end());
    } else {
        throw Unsupported(Tr::tr("an encoding other than plain or dictionary"));
    }
    const Column& from = picked ? dictionary : values;
    if (chunk.isCoded)
        spread(codesFor(from.texts, picked, column), picked ? &picks : nullptr, present, -1, column.codes.edit());
    else if (chunk.isText)
        spread(from.texts, picked ? &picks : nullptr, present, QString(), column.texts);
    else
        spread(from.numbers.items(), picked ? &picks : nullptr, present, NAN, column.numbers.edit());
}

} // namespace

void readChunk(const Chunk& chunk, Column& column, const std::function<void(std::int64_t)>& onPage)
{
    Cursor pages(chunk.pages);
    Column dictionary;
    QByteArray buffer;
    for (std::int64_t rowsLeft = chunk.rowCount; rowsLeft > 0;) {
        const std::int64_t before = pages.rest().size();
        const ThriftValue header = readStructure(pages);
        Cursor body(pages.take(header[page::packedSize].number));
        const std::int64_t size = header[page::unpackedSize].number;
        require(size >= 0);
        if (std::max<std::int64_t>(size, body.rest().size()) > largestPageBytes)
            throw TooLarge();
        onPage(size + before - pages.rest().size());

        const std::int64_t kind = header[page::kind].number;
        if (kind == pageKind::dictionary) {
            require(chunk.storage != Storage::Boolean);
            dictionary = readPlain(chunk, Cursor(unpack(chunk.codec, body.rest(), size, buffer)),
                                   header[page::dictionary][v1::count].number);
            if (chunk.isCoded) {
                require(column.codes.empty());
                column.categories = dictionary.texts;
            }
            continue;
        }
        require(kind == pageKind::data || kind == pageKind::dataV2);
        const bool isV2 = kind == pageKind::dataV2;
        const ThriftValue& details = header[isV2 ? page::dataV2 : page::data];
        const std::int64_t count = details[v1::count].number;
        require(count >= 0 && count <= rowsLeft);
        rowsLeft -= count;
        QByteArrayView levels;
        if (isV2) {
            const QByteArrayView repetitions = body.take(details[v2::repetitionBytes].number);
            levels = body.take(details[v2::definitionBytes].number);
            if (details.numberOr(v2::isPacked, 1) != 0)
                body = Cursor(unpack(chunk.codec, body.rest(), size - repetitions.size() - levels.size(), buffer));
        } else {
            body = Cursor(unpack(chunk.codec, body.rest(), size, buffer));
            require(!chunk.isOptional || details[v1::levelEncoding].number == encoding::runs);
            levels = chunk.isOptional ? body.takeSized() : QByteArrayView();
        }
        readPageValues(chunk, dictionary, details[isV2 ? v2::encoding : v1::encoding].number, body,
                       chunk.isOptional ? readRuns(levels, 1, count) : std::vector<std::uint32_t>(count, 1), column);
    }
}

} // namespace tissuary::parquet
