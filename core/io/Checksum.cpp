#include "core/io/Checksum.h"

#include <xxhash.h>

namespace tissuary {

Checksum::Checksum() : m_state(XXH3_createState(), XXH3_freeState)
{
    if (XXH3_128bits_reset(m_state.get()) != XXH_OK)
        throw std::bad_alloc();
}

Checksum& Checksum::add(QByteArrayView bytes)
{
    XXH3_128bits_update(m_state.get(), bytes.data(), bytes.size());
    return *this;
}

QByteArray Checksum::hex() const
{
    XXH128_canonical_t digest;
    XXH128_canonicalFromHash(&digest, XXH3_128bits_digest(m_state.get()));
    return QByteArrayView(std::data(digest.digest), sizeof digest.digest).toByteArray().toHex();
}

} // namespace tissuary
