#include "core/io/arrays/ZarrArray.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/arrays/ZarrCodecs.h"

#include <QCache>
#include <QDirIterator>
#include <QFile>
#include <QFloat16>
#include <QJsonArray>
#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>

namespace tissuary::zarr {
namespace {
using Extent = std::vector<std::int64_t>;

constexpr double largestZarrChunkBytes = 1 << 30;
constexpr double harmlessZarrBytes = 64 << 20;

/// As NumPy describes it.
struct DataType {
    char letter = 0; ///< b, i, u or f; U and S for text of a fixed length, and O for other text.
    std::int64_t bytes = 1;
    bool bigEndian = false;

    StoredArray::Kind kind() const
    {
        const qsizetype place = QByteArray("iufbUSO").indexOf(letter);
        if (letter == 0 || place < 0 || bytes < 1 ||
            (place < 4 && (bytes > 8 || (bytes & (bytes - 1)) != 0 || (letter == 'f' && bytes < 2))))
            return StoredArray::Kind::Other;
        return std::array{StoredArray::Kind::Integer, StoredArray::Kind::Integer, StoredArray::Kind::Real,
                          StoredArray::Kind::Flag, StoredArray::Kind::Text}[std::min<qsizetype>(place, 4)];
    }
};

DataType typeOf(const QJsonValue& stated)
{
    static const QRegularExpression numpy(R"(^([<>|=])([biufUSO])(\d{0,6})$)");
    static const QRegularExpression named(R"(^(u?int|float)(\d\d?)$)");
    const QString name = stated.isObject() ? stated["name"].toString() : stated.toString();
    if (const QRegularExpressionMatch match = numpy.match(name); match.hasMatch()) {
        const char letter = match.captured(2).front().toLatin1();
        return {letter, std::int64_t{std::max(1, match.captured(3).toInt())} * (letter == 'U' ? 4 : 1),
                name.front() == u'>'};
    }
    if (const QRegularExpressionMatch match = named.match(name); match.hasMatch())
        return {name.front().toLatin1(), match.captured(2).toInt() / 8};
    static const QHash<QString, char> others{{"bool", 'b'},
                                             {"string", 'O'},
                                             {"variable_length_utf8", 'O'},
                                             {"fixed_length_utf32", 'U'},
                                             {"null_terminated_bytes", 'S'}};
    return {others.value(name), stated["configuration"]["length_bytes"].toInt(1)};
}

/// What does not fit becomes the nearest that does.
template <typename To, typename From>
To converted(From value)
{
    if constexpr (std::is_floating_point_v<To>) {
        return static_cast<To>(value);
    } else if constexpr (!std::is_integral_v<From>) {
        return std::abs(static_cast<double>(value)) < 9e18
                   ? converted<To>(static_cast<std::int64_t>(static_cast<double>(value)))
                   : std::numeric_limits<To>::max();
    } else {
        const To nearest = std::cmp_less(value, 0) ? std::numeric_limits<To>::min() : std::numeric_limits<To>::max();
        return std::in_range<To>(value) ? static_cast<To>(value) : nearest;
    }
}

/// Some values that follow each other in the result.
struct Run {
    std::int64_t from = 0; ///< In the chunk.
    std::int64_t stride = 1;
    std::int64_t to = 0;
    std::int64_t count = 0;
};

struct Chunk {
    QByteArray bytes; ///< In this machine's order. Empty if the chunk is absent.
    QStringList texts;
};

template <typename From, typename To>
void copyAs(const Chunk& chunk, const Run& run, To* values)
{
    for (std::int64_t at = 0; at < run.count; ++at)
        values[run.to + at] =
            converted<To>(qFromUnaligned<From>(chunk.bytes.data() + ((run.from + (at * run.stride)) * sizeof(From))));
}

template <typename To>
auto copierFor(const DataType& type)
{
    const int size = std::countr_zero(static_cast<unsigned>(type.bytes));
    if (type.letter == 'f')
        return std::array{&copyAs<qfloat16, To>, &copyAs<float, To>, &copyAs<double, To>}[size - 1];
    if (type.letter == 'i')
        return std::array{&copyAs<qint8, To>, &copyAs<qint16, To>, &copyAs<qint32, To>, &copyAs<qint64, To>}[size];
    return std::array{&copyAs<quint8, To>, &copyAs<quint16, To>, &copyAs<quint32, To>, &copyAs<quint64, To>}[size];
}

/// Steps `place` through the box from `low` up to `high`, in its first `axes`. False after the last.
bool advance(Extent& place, const Extent& low, const Extent& high, std::size_t axes)
{
    while (axes-- > 0) {
        if (++place[axes] < high[axes])
            return true;
        place[axes] = low[axes];
    }
    return false;
}

class Array final : public StoredArray::Storage {
public:
    Array(QString store, QString name, const QJsonObject& description)
        : m_store(std::move(store)), m_name(std::move(name))
    {
        const bool third = description.contains("node_type");
        m_type = typeOf(third ? description["data_type"] : description["dtype"]);
        m_form = {
            .kind = m_type.kind(), .shape = extentOf(description["shape"], 0), .isUnsigned = m_type.letter == 'u'};
        m_fill = description["fill_value"];
        m_file = m_chunk =
            extentOf(third ? description["chunk_grid"]["configuration"]["chunk_shape"] : description["chunks"], 1);
        if (third) {
            const QJsonValue keys = description["chunk_key_encoding"];
            m_prefixed = keys["name"].toString() != u"v2";
            m_slashed = keys["configuration"]["separator"].toString(m_prefixed ? "/" : ".") == u"/";
            addCodecs(description["codecs"].toArray());
        } else {
            m_slashed = description["dimension_separator"].toString() == u"/";
            m_byColumn = description["order"].toString() == u"F";
            addCodecs(description["filters"].toArray() << description["compressor"]);
        }
        m_shape = m_form.shape;
        require(m_chunk.size() == m_shape.size() && m_file.size() == m_shape.size());
        for (Extent* extent : {&m_shape, &m_chunk, &m_file})
            extent->resize(std::max<std::size_t>(1, extent->size()), 1);
        for (std::size_t axis = 0; axis < m_shape.size(); ++axis)
            require(m_file[axis] % m_chunk[axis] == 0);
        m_form.rowsPerChunk = m_chunk.front();
        require(bytesOf(m_chunk) <= largestZarrChunkBytes && bytesOf(m_file) / bytesOf(m_chunk) < 1e7);
        requirePlausible(std::max(bytesOf(m_shape), bytesOf(m_chunk)));
    }

    const StoredArray::Form& form() const override { return m_form; }

    void readNumbers(std::int64_t first, std::int64_t count, Numbers values) const override
    {
        require(m_form.kind <= StoredArray::Kind::Flag);
        const double fill =
            m_fill.isString() ? m_fill.toString().replace("inity", "").toDouble() : m_fill.toVariant().toDouble();
        std::visit(
            [&]<typename To>(To* typed) {
                const auto copy = copierFor<To>(m_type);
                forEachRun(first, count, [&](const Chunk& chunk, const Run& run) {
                    if (chunk.bytes.isEmpty())
                        std::fill_n(typed + run.to, run.count, converted<To>(fill));
                    else
                        copy(chunk, run, typed);
                });
            },
            values);
    }

    void appendTexts(std::int64_t first, std::int64_t count, QStringList& texts) const override
    {
        require(m_form.kind == StoredArray::Kind::Text);
        const qsizetype before = texts.size();
        texts.resize(before + (count * (StoredArray::productOf(m_shape) / m_shape.front())));
        forEachRun(first, count, [&](const Chunk& chunk, const Run& run) {
            for (std::int64_t at = 0; at < run.count; ++at)
                texts[before + run.to + at] =
                    chunk.texts.isEmpty() ? m_fill.toString() : chunk.texts[run.from + (at * run.stride)];
        });
    }

private:
    void require(bool condition) const
    {
        if (!condition)
            throw InputError(
                m_store,
                Tr::tr("Its array %1 is cut off or damaged. Copy or download the whole store again.").arg(m_name));
    }

    Extent extentOf(const QJsonValue& list, std::int64_t least) const
    {
        Extent extent;
        double size = 1;
        for (const auto& length : list.toArray()) {
            size *= static_cast<double>(
                std::max<std::int64_t>(1, extent.emplace_back(std::max<std::int64_t>(least, length.toInteger(-1)))));
            require(length.toInteger(-1) >= 0 && size < 1e13 && extent.size() <= 8);
        }
        return extent;
    }

    double bytesOf(const Extent& extent) const
    {
        return static_cast<double>(StoredArray::productOf(extent)) *
               static_cast<double>(m_type.letter == 'O' ? 24 : m_type.bytes);
    }

    /// Absent chunks stand for any amount, so the store must be large enough to make this likely.
    void requirePlausible(double bytes) const
    {
        for (QDirIterator files(m_store, QDir::Files, QDirIterator::Subdirectories); bytes > harmlessZarrBytes;) {
            require(files.hasNext());
            bytes -= 1100 * static_cast<double>(files.nextFileInfo().size());
        }
    }

    void addCodecs(QJsonArray codecs)
    {
        if (const QJsonValue shards = codecs.at(0);
            codecs.size() == 1 && shards["name"].toString() == u"sharding_indexed") {
            const QJsonValue settings = shards["configuration"];
            m_chunk = extentOf(settings["chunk_shape"], 1);
            m_shards = {.indexFirst = settings["index_location"].toString() == u"start",
                        .checked = settings["index_codecs"].toArray().size() > 1};
            codecs = settings["codecs"].toArray();
        }
        for (const QJsonValue codec : std::as_const(codecs)) {
            const QString name = codec["name"].toString(codec["id"].toString()).remove("numcodecs.");
            const Extent order = name == u"transpose" ? extentOf(codec["configuration"]["order"], 0) : Extent{0, 2, 1};
            if (name == u"bytes")
                m_type.bigEndian = codec["configuration"]["endian"].toString() == u"big";
            else if (std::ranges::is_sorted(order) || std::ranges::is_sorted(order, std::greater()))
                m_byColumn = !std::ranges::is_sorted(order);
            else if (!codec.isNull() && !codec.isUndefined() && name != u"vlen-utf8")
                m_codecs.prepend(name);
        }
    }

    /// Gives the runs of those rows, chunk by chunk.
    void forEachRun(std::int64_t first, std::int64_t count,
                    const std::function<void(const Chunk&, const Run&)>& take) const
    {
        require(first >= 0 && count >= 0 && first + count <= m_shape.front());
        if (count == 0 || StoredArray::productOf(m_shape) == 0)
            return;
        const std::size_t rank = m_shape.size();
        Extent begin(rank);
        Extent end = m_shape;
        begin.front() = first;
        end.front() = first + count;
        Extent firstChunk(rank);
        Extent endChunk(rank);
        Extent strides(rank, 1);
        for (std::size_t axis = 0; axis < rank; ++axis) {
            firstChunk[axis] = begin[axis] / m_chunk[axis];
            endChunk[axis] = 1 + ((end[axis] - 1) / m_chunk[axis]);
            for (std::size_t other = 0; other < rank; ++other)
                strides[axis] *= (m_byColumn ? other < axis : other > axis) ? m_chunk[other] : 1;
        }
        Extent index = firstChunk;
        for (bool chunksLeft = true; chunksLeft; chunksLeft = advance(index, firstChunk, endChunk, rank)) {
            const Chunk chunk = chunkAt(index);
            Extent low(rank);
            Extent high(rank);
            for (std::size_t axis = 0; axis < rank; ++axis) {
                low[axis] = std::max(begin[axis], index[axis] * m_chunk[axis]);
                high[axis] = std::min(end[axis], (index[axis] + 1) * m_chunk[axis]);
            }
            Extent place = low;
            for (bool runsLeft = true; runsLeft; runsLeft = advance(place, low, high, rank - 1)) {
                Run run{.stride = strides.back(), .count = high.back() - low.back()};
                for (std::size_t axis = 0; axis < rank; ++axis) {
                    run.from += place[axis] % m_chunk[axis] * strides[axis];
                    run.to = (run.to * m_shape[axis]) + place[axis] - begin[axis];
                }
                take(chunk, run);
            }
        }
    }

    Chunk chunkAt(const Extent& index) const
    {
        QStringList key = m_prefixed ? QStringList("c") : QStringList();
        std::int64_t inShard = 0;
        for (std::size_t axis = 0; axis < index.size(); ++axis) {
            const std::int64_t across = m_file[axis] / m_chunk[axis];
            inShard = (inShard * across) + (index[axis] % across);
            if (!m_prefixed || !m_form.shape.empty())
                key << QString::number(index[axis] / across);
        }
        const QString path = m_store + u'/' + m_name + u'/' + key.join(m_slashed ? u'/' : u'.');
        return cached({path, inShard}, [&] {
            const std::optional<QByteArray> bytes = packedAt(path, inShard);
            return bytes ? decoded(*bytes) : Chunk();
        });
    }

    Chunk cached(const std::pair<QString, std::int64_t>& key, const std::function<Chunk()>& make) const
    {
        std::unique_lock lock(m_mutex);
        if (const Chunk* known = m_recent.object(key))
            return *known;
        lock.unlock();
        const Chunk chunk = make();
        lock.lock();
        m_recent.insert(key, new Chunk(chunk),
                        std::clamp<qsizetype>(chunk.bytes.size(), 1 << 12, m_recent.maxCost() / 3));
        return chunk;
    }

    std::optional<QByteArray> packedAt(const QString& path, std::int64_t inShard) const
    {
        QFile file(path);
        if (!file.exists())
            return std::nullopt;
        require(file.open(QIODevice::ReadOnly));
        quint64 size = file.size();
        if (m_shards) {
            const QByteArray index = cached({path, -1}, [&] { return Chunk{indexOf(file, *m_shards), {}}; }).bytes;
            const auto offset = qFromLittleEndian<quint64>(index.data() + (16 * inShard));
            size = qFromLittleEndian<quint64>(index.data() + (16 * inShard) + 8);
            if ((offset & size) == std::numeric_limits<quint64>::max())
                return std::nullopt;
            require(std::cmp_less_equal(offset, file.size()) && size <= file.size() - offset &&
                    file.seek(static_cast<qint64>(offset)));
        }
        require(static_cast<double>(size) < 1.1 * largestZarrChunkBytes);
        return file.read(static_cast<qint64>(size));
    }

    struct Shards {
        bool indexFirst;
        bool checked;
    };

    QByteArray indexOf(QFile& shard, const Shards& shards) const
    {
        const std::int64_t size =
            (16 * (StoredArray::productOf(m_file) / StoredArray::productOf(m_chunk))) + (shards.checked ? 4 : 0);
        require(size <= shard.size() && shard.seek(shards.indexFirst ? 0 : shard.size() - size));
        const QByteArray index = shard.read(size);
        require(index.size() == size && (!shards.checked || unpack("crc32c", index, size)));
        return index;
    }

    Chunk decoded(QByteArray bytes) const
    {
        const std::int64_t count = StoredArray::productOf(m_chunk);
        const auto most = static_cast<qsizetype>(
            m_type.letter == 'O'
                ? std::min(largestZarrChunkBytes, harmlessZarrBytes + (1100.0 * static_cast<double>(bytes.size())))
                : 1024 + (2 * bytesOf(m_chunk)));
        for (const QString& codec : m_codecs) {
            if (!isKnownCodec(codec))
                throw InputError(
                    m_store,
                    Tr::tr(
                        "Its array %1 is packed with the codec \"%2\", which cannot be unpacked here. Save it again with Blosc, Zstandard or gzip, or as .h5ad.")
                        .arg(m_name, codec));
            const std::optional<QByteArray> unpacked = unpack(codec, bytes, most);
            require(unpacked.has_value());
            bytes = unpacked.value_or(QByteArray());
        }
        if (m_type.letter == 'O')
            return {bytes, textsOfAnyLength(bytes, count)};
        require(bytes.size() == count * m_type.bytes);
        const std::int64_t word = m_type.letter == 'U' ? 4 : m_type.bytes;
        for (qsizetype at = 0; m_type.bigEndian != (QSysInfo::ByteOrder == QSysInfo::BigEndian) &&
                               m_type.letter != 'S' && at + word <= bytes.size();
             at += word)
            std::reverse(bytes.begin() + at, bytes.begin() + at + word);
        Chunk chunk{bytes, {}};
        for (std::int64_t at = 0; m_form.kind == StoredArray::Kind::Text && at < count; ++at) {
            const QByteArray own = bytes.mid(at * m_type.bytes, m_type.bytes);
            const QString text =
                m_type.letter == 'U'
                    ? QString::fromUcs4(reinterpret_cast<const char32_t*>(own.constData()), own.size() / 4)
                    : QString::fromUtf8(own);
            chunk.texts << text.left(text.indexOf(QChar(0)));
        }
        return chunk;
    }

    QStringList textsOfAnyLength(QByteArrayView bytes, std::int64_t count) const
    {
        const auto take = [&](qsizetype size) {
            require(size <= bytes.size());
            return std::exchange(bytes, bytes.sliced(size)).first(size);
        };
        require(qFromLittleEndian<quint32>(take(4).data()) == count);
        QStringList texts;
        while (texts.size() < count)
            texts << QString::fromUtf8(take(qFromLittleEndian<quint32>(take(4).data())));
        return texts;
    }

    QString m_store;
    QString m_name;
    DataType m_type;
    StoredArray::Form m_form;
    Extent m_shape; ///< This and the next two have at least one axis.
    Extent m_chunk;
    Extent m_file; ///< A shard, or else a chunk.
    std::optional<Shards> m_shards;
    QJsonValue m_fill;
    QStringList m_codecs; ///< In the order of unpacking.
    bool m_byColumn = false;
    bool m_prefixed = false;
    bool m_slashed = false;
    mutable std::mutex m_mutex;
    mutable QCache<std::pair<QString, std::int64_t>, Chunk> m_recent{48 << 20};
};

} // namespace

StoredArray openArray(const QString& store, const QString& name, const QJsonObject& description)
{
    return StoredArray(std::make_shared<Array>(store, name, description));
}

} // namespace tissuary::zarr
