#include "core/io/hdf5/DeflatedList.h"

#include "core/io/hdf5/Hdf5Library.h"

#include <algorithm>
#include <cstring>
#include <isa-l/igzip_lib.h>
#include <utility>

namespace tissuary {
namespace {

/// The filter has put the first bytes of all `length` values first, then their second bytes.
template <std::size_t Size>
void unshuffle(const std::uint8_t* from, std::size_t length, std::size_t count, std::uint8_t* to)
{
    for (std::size_t value = 0; value < count; ++value) {
#pragma GCC unroll 8
        for (std::size_t byte = 0; byte < Size; ++byte)
            to[(value * Size) + byte] = from[(byte * length) + value];
    }
}

} // namespace

std::shared_ptr<DeflatedList> DeflatedList::of(std::int64_t dataset, std::int64_t type)
{
    const Hdf5Handle creation(H5Dget_create_plist(dataset));
    const int filters = H5Pget_nfilters(*creation);
    unsigned shuffledSize = 0;
    const auto filter = [&](int index) {
        std::size_t parameters = 1;
        return H5Pget_filter2(*creation, index, nullptr, &parameters, &shuffledSize, 0, nullptr, nullptr);
    };
    const std::size_t size = H5Tget_size(type);
    hsize_t length = 0;
    if ((size != 4 && size != 8) || filters < 1 || filters > 2 || H5Pget_chunk(*creation, 1, &length) != 1 ||
        filter(filters - 1) != H5Z_FILTER_DEFLATE ||
        (filters == 2 && (filter(0) != H5Z_FILTER_SHUFFLE || shuffledSize != size)))
        return nullptr;
    auto list = std::make_shared<DeflatedList>();
    list->m_dataset = dataset;
    list->m_type = type;
    list->m_chunkLength = static_cast<std::int64_t>(length);
    list->m_shuffled = filters == 2;
    return list;
}

bool DeflatedList::unpack(std::int64_t start)
{
    if (std::exchange(m_start, -1) != start) {
        const std::size_t whole = m_chunkLength * H5Tget_size(m_type);
        const auto offset = static_cast<hsize_t>(start);
        hsize_t stored = 0;
        if (H5Dget_chunk_storage_size(m_dataset, &offset, &stored) < 0 || stored == 0 || stored > 2 * whole)
            return false;
        std::vector<std::uint8_t> packed(stored);
        std::uint32_t skippedFilters = 0;
        if (H5Dread_chunk(m_dataset, H5P_DEFAULT, &offset, &skippedFilters, packed.data()) < 0 || skippedFilters != 0)
            return false;
        m_bytes.resize(whole);
        const auto stream = std::make_unique_for_overwrite<inflate_state>();
        isal_inflate_init(stream.get());
        stream->crc_flag = ISAL_ZLIB;
        stream->next_in = packed.data();
        stream->avail_in = static_cast<std::uint32_t>(stored);
        stream->next_out = m_bytes.data();
        stream->avail_out = static_cast<std::uint32_t>(whole);
        if (isal_inflate_stateless(stream.get()) != ISAL_DECOMP_OK || stream->avail_out != 0)
            return false;
    }
    m_start = start;
    return true;
}

bool DeflatedList::read(std::int64_t memoryType, std::int64_t first, std::int64_t count, void* values)
{
    const std::size_t size = H5Tget_size(m_type);
    const std::size_t memorySize = H5Tget_size(memoryType);
    std::vector<std::uint8_t> part(std::min(count, m_chunkLength) * std::max(size, memorySize));
    for (std::int64_t done = 0; done < count;) {
        const std::int64_t within = (first + done) % m_chunkLength;
        const std::int64_t taken = std::min(count - done, m_chunkLength - within);
        if (!unpack(first + done - within))
            return false;
        if (m_shuffled)
            (size == 4 ? unshuffle<4> : unshuffle<8>)(&m_bytes[within], m_chunkLength, taken, part.data());
        else
            std::memcpy(part.data(), &m_bytes[within * size], taken * size);
        if (H5Tconvert(m_type, memoryType, taken, part.data(), nullptr, H5P_DEFAULT) < 0)
            return false;
        std::memcpy(static_cast<std::uint8_t*>(values) + (done * memorySize), part.data(), taken * memorySize);
        done += taken;
    }
    return true;
}

} // namespace tissuary
