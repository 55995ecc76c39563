#include "core/io/ByteReader.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"

#include <zlib.h>

namespace tissuary {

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
        constexpr int gzipWrapper = 16;
        m_stream = std::make_unique<z_stream>();
        if (inflateInit2(m_stream.get(), MAX_WBITS + gzipWrapper) != Z_OK)
            throw std::bad_alloc();
    }
}

ByteReader::~ByteReader()
{
    if (m_stream)
        inflateEnd(m_stream.get());
}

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
    if (!m_stream)
        return readStored(size);
    QByteArray bytes(size, Qt::Uninitialized);
    m_stream->next_out = reinterpret_cast<Bytef*>(bytes.data());
    m_stream->avail_out = static_cast<uInt>(size);
    while (m_stream->avail_out > 0) {
        if (m_stream->avail_in == 0) {
            m_packed = readStored(1 << 16);
            m_stream->next_in = reinterpret_cast<Bytef*>(m_packed.data());
            m_stream->avail_in = static_cast<uInt>(m_packed.size());
        }
        // A gzip file may be several members, one after another, and may be padded with zeros.
        if (m_memberEnded && (m_stream->avail_in == 0 || *m_stream->next_in == 0))
            break;
        if (m_memberEnded)
            inflateReset(m_stream.get());
        const int status = inflate(m_stream.get(), Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            throw InputError(m_file.fileName(),
                             Tr::tr("The compressed file is cut off or damaged. Copy or download it again."));
        }
        m_memberEnded = status == Z_STREAM_END;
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
