#include "core/io/r/RNumbers.h"

#include "core/io/arrays/ZarrCodecs.h"

#include <blosc.h>

namespace tissuary::r {

bool Numbers::append(const QByteArray& block, int width, QTemporaryFile& spill)
{
    if (block.size() < blockBytes) {
        m_last = block;
        return true;
    }
    QByteArray packed(blockBytes + BLOSC_MAX_OVERHEAD, Qt::Uninitialized);
    packed.truncate(blosc_compress_ctx(3, BLOSC_SHUFFLE, width, blockBytes, block.data(), packed.data(), packed.size(),
                                       "lz4", 0, 1));
    m_spill = &spill;
    if (!spill.isOpen() && !spill.open())
        return false;
    m_packed.emplace_back(spill.size(), packed.size());
    return spill.seek(spill.size()) && spill.write(packed) == packed.size() && spill.flush();
}

QByteArray Numbers::read(std::int64_t first, std::int64_t size) const
{
    QByteArray bytes;
    for (std::size_t block = first / blockBytes; bytes.size() < size && block <= m_packed.size(); ++block) {
        if (block < m_packed.size() && std::exchange(m_recentBlock, block) != block)
            m_recent =
                m_spill->seek(m_packed[block].first)
                    ? zarr::unpack("blosc", m_spill->read(m_packed[block].second), blockBytes).value_or(QByteArray())
                    : QByteArray();
        bytes += (block < m_packed.size() ? m_recent : m_last)
                     .mid(bytes.isEmpty() ? first % blockBytes : 0, size - bytes.size());
    }
    return bytes;
}

} // namespace tissuary::r
