#include "core/io/ByteReader.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"

#include <isa-l/igzip_lib.h>

namespace tissuary {

namespace {

[[noreturn]] void refuseAsCutOff(const QFile& file)
{
    throw InputError(file.fileName(), Tr::tr("The compressed file is cut off or damaged. Copy or download it again."));
}

/// A block-gzipped file that was cut between two blocks is valid gzip, but lacks the empty block that ends it.
bool lacksLastBlock(QFile& file)
{
    constexpr qint64 emptyBlockBytes = 28;
    const QByteArray head = file.peek(14);
    if (head.size() < 14 || (head[3] & 4) == 0 || !head.endsWith("BC"))
        return false;
    const QByteArray tail =
        file.seek(std::max<qint64>(0, file.size() - emptyBlockBytes)) ? file.readAll() : QByteArray();
    return !file.seek(0) || !tail.startsWith("\x1f\x8b") || !tail.endsWith(QByteArray(8, '\0'));
}

} // namespace

ByteReader::ByteReader(const QString& path) : m_file(path)
{
    if (!m_file.exists())
        throw InputError(path, Tr::tr("There is no such file. Check the name and the folder."));
    if (!QFileInfo(path).isFile())
        throw InputError(path, Tr::tr("This is not a file. Choose the file itself."));
    if (!m_file.open(QIODevice::ReadOnly)) {
        throw InputError(
            path, Tr::tr("The file cannot be opened (%1). Check that you may read it.").arg(m_file.errorString()));
    }
    if (m_file.peek(2) == "\x1f\x8b") {
        if (lacksLastBlock(m_file))
            refuseAsCutOff(m_file);
        m_stream = std::make_unique<inflate_state>();
        isal_inflate_init(m_stream.get());
    }
}

ByteReader::~ByteReader() = default;

QByteArray ByteReader::readStored(qsizetype size)
{
    QByteArray bytes = m_file.read(size);
    if (m_file.error() != QFile::NoError) {
        throw InputError(
            m_file.fileName(),
            Tr::tr("The file cannot be read (%1). Copy it to this computer and try again.").arg(m_file.errorString()));
    }
    return bytes;
}

QByteArray ByteReader::read(qsizetype size)
{
    constexpr qsizetype longestHeaderBytes = 1 << 12;
    if (!m_stream)
        return readStored(size);
    QByteArray bytes(size, Qt::Uninitialized);
    m_stream->next_out = reinterpret_cast<std::uint8_t*>(bytes.data());
    m_stream->avail_out = static_cast<std::uint32_t>(size);
    while (m_stream->avail_out > 0) {
        // The library needs the header of a member in one piece.
        if (m_stream->avail_in < (m_memberEnded ? longestHeaderBytes : 1)) {
            m_packed = m_packed.last(m_stream->avail_in) + readStored(16 * longestHeaderBytes);
            m_stream->next_in = reinterpret_cast<std::uint8_t*>(m_packed.data());
            m_stream->avail_in = static_cast<std::uint32_t>(m_packed.size());
        }
        // A gzip file may be several members, one after another, and may be padded with zeros.
        if (m_memberEnded && (m_stream->avail_in == 0 || *m_stream->next_in == 0))
            break;
        if (m_memberEnded) {
            isal_inflate_reset(m_stream.get());
            m_stream->crc_flag = ISAL_GZIP;
        }
        const std::pair before(m_stream->avail_in, m_stream->avail_out);
        const int status = isal_inflate(m_stream.get());
        m_memberEnded = m_stream->block_state == ISAL_BLOCK_FINISH;
        if (status != ISAL_DECOMP_OK ||
            (!m_memberEnded && before == std::pair(m_stream->avail_in, m_stream->avail_out)))
            refuseAsCutOff(m_file);
    }
    bytes.chop(m_stream->avail_out);
    return bytes;
}

QByteArray ByteReader::readAll(qsizetype limitBytes)
{
    QByteArray all;
    for (QByteArray part = read(1 << 20); !part.isEmpty(); part = read(1 << 20)) {
        if (std::max<qint64>(all.size() + part.size(), m_file.size()) > limitBytes) {
            throw InputError(
                m_file.fileName(),
                Tr::tr("The file is over %1 MB, the limit for its kind. Give a smaller one.").arg(limitBytes >> 20));
        }
        all += part;
    }
    return all;
}

double ByteReader::fraction() const
{
    return m_file.size() > 0 ? static_cast<double>(m_file.pos()) / static_cast<double>(m_file.size()) : 1;
}

} // namespace tissuary
