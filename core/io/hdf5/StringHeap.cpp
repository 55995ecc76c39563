#include "core/io/hdf5/StringHeap.h"

#include <algorithm>
#include <utility>

namespace tissuary {
namespace {

/// Least significant byte first.
std::uint64_t numberAt(QByteArrayView bytes, std::size_t at, std::size_t size)
{
    std::uint64_t number = 0;
    for (std::size_t i = std::min(size, sizeof(number)); i > 0; --i)
        number = (number << 8) | static_cast<std::uint8_t>(bytes[at + i - 1]);
    return number;
}

std::uint64_t padded(std::uint64_t size)
{
    return (size + 7) / 8 * 8;
}

} // namespace

StringHeap::StringHeap(const QString& path, Layout layout)
    : m_file(path), m_layout(layout), m_bytesLeft(m_file.open(QIODevice::ReadOnly) ? m_file.size() : 0)
{
}

StringHeap::Collection StringHeap::load(std::uint64_t address)
{
    // The collection and each object in it start with eight bytes and a size.
    const std::uint64_t headerBytes = padded(8 + m_layout.lengthBytes);
    if (address > static_cast<std::uint64_t>(m_file.size()) || !m_file.seek(m_layout.baseAddress + address))
        return {};
    const QByteArray header = m_file.peek(headerBytes);
    if (std::cmp_not_equal(header.size(), headerBytes) || !header.startsWith("GCOL\1"))
        return {};
    const std::uint64_t claimed = numberAt(header, 8, m_layout.lengthBytes);
    if (claimed > m_bytesLeft)
        return {};
    Collection collection{.bytes = m_file.read(claimed), .objects = {}};
    const QByteArrayView bytes = collection.bytes;
    const std::uint64_t end = bytes.size();
    for (std::uint64_t at = headerBytes; at + headerBytes <= end;) {
        const std::uint64_t index = numberAt(bytes, at, 2);
        const std::uint64_t size = numberAt(bytes, at + 8, m_layout.lengthBytes);
        at += headerBytes;
        if (index == 0 || size > end - at) // Number 0 is the free space.
            break;
        collection.objects.emplace_back(index, bytes.sliced(at, size));
        at += padded(size);
    }
    std::ranges::sort(collection.objects, {}, &Object::first);
    m_bytesLeft -= claimed;
    return collection;
}

std::optional<QByteArrayView> StringHeap::find(QByteArrayView reference)
{
    const std::uint64_t length = numberAt(reference, 0, 4);
    const std::uint64_t address = numberAt(reference, 4, m_layout.addressBytes);
    const std::uint64_t index = numberAt(reference, 4 + m_layout.addressBytes, 4);
    if (length == 0)
        return QByteArrayView();
    auto collection = m_collections.find(address);
    if (collection == m_collections.end())
        collection = m_collections.emplace(address, load(address)).first;
    const auto& objects = collection->second.objects;
    const auto found = std::ranges::lower_bound(objects, index, {}, &Object::first);
    if (found == objects.end() || found->first != index || std::cmp_not_equal(found->second.size(), length))
        return std::nullopt;
    return found->second;
}

} // namespace tissuary
