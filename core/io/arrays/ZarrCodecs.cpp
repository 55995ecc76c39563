#include "core/io/arrays/ZarrCodecs.h"

#include <QStringList>
#include <QtEndian>
#include <blosc.h>
#include <boost/crc.hpp>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace tissuary::zarr {
namespace {

enum class Outcome : std::uint8_t { Whole, NeedsRoom, Damaged };

Outcome unzstd(const QByteArray& packed, QByteArray& bytes)
{
    const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_isError(size) != 0)
        return ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall ? Outcome::NeedsRoom : Outcome::Damaged;
    bytes.truncate(static_cast<qsizetype>(size));
    return Outcome::Whole;
}

Outcome unzip(QByteArray packed, QByteArray& bytes)
{
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    const int status = inflateInit2(&stream, MAX_WBITS + 32) == Z_OK ? inflate(&stream, Z_FINISH) : Z_MEM_ERROR;
    inflateEnd(&stream);
    bytes.chop(stream.avail_out);
    if (status == Z_STREAM_END)
        return Outcome::Whole;
    return status == Z_BUF_ERROR && stream.avail_out == 0 ? Outcome::NeedsRoom : Outcome::Damaged;
}

std::optional<QByteArray> withoutChecksum(const QByteArray& bytes)
{
    if (bytes.size() < 4)
        return std::nullopt;
    boost::crc_optimal<32, 0x1EDC6F41, 0xFFFFFFFF, 0xFFFFFFFF, true, true> sum;
    sum.process_bytes(bytes.data(), bytes.size() - 4);
    return sum.checksum() == qFromLittleEndian<quint32>(bytes.last(4).constData()) ? std::optional(bytes.chopped(4))
                                                                                   : std::nullopt;
}

} // namespace

bool isKnownCodec(const QString& name)
{
    return QStringList{"blosc", "zstd", "gzip", "zlib", "crc32c"}.contains(name);
}

std::optional<QByteArray> unpack(const QString& codec, const QByteArray& packed, qsizetype mostBytes)
{
    if (codec == u"crc32c")
        return withoutChecksum(packed);
    std::size_t stated = 0;
    if (codec == u"blosc") {
        if (blosc_cbuffer_validate(packed.data(), packed.size(), &stated) != 0 || std::cmp_greater(stated, mostBytes))
            return std::nullopt;
        QByteArray bytes(static_cast<qsizetype>(stated), Qt::Uninitialized);
        return blosc_decompress_ctx(packed.data(), bytes.data(), stated, 1) == bytes.size() ? std::optional(bytes)
                                                                                            : std::nullopt;
    }
    stated = codec == u"zstd" ? ZSTD_getFrameContentSize(packed.data(), packed.size()) : 0;
    // The other codecs need not say how much they give.
    qsizetype room = stated > 0 && std::cmp_less_equal(stated, mostBytes) ? static_cast<qsizetype>(stated)
                                                                          : 4096 + (8 * packed.size());
    for (;; room *= 4) {
        QByteArray bytes(std::min(room, mostBytes), Qt::Uninitialized);
        const Outcome outcome = codec == u"zstd" ? unzstd(packed, bytes) : unzip(packed, bytes);
        if (outcome == Outcome::Whole)
            return bytes;
        if (outcome == Outcome::Damaged || room >= mostBytes)
            return std::nullopt;
    }
}

} // namespace tissuary::zarr
