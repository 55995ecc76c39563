#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace tissuary {

/// Reads a list of numbers in gzipped chunks, as 10x and AnnData write counts, through ISA-L, which is about three
/// times as fast as the zlib in HDF5. Hold the library's lock.
class DeflatedList {
public:
    /// Null unless it is such a list. The data set and its type must outlive it.
    static std::shared_ptr<DeflatedList> of(std::int64_t dataset, std::int64_t type);

    /// False at a chunk that is unwritten, unfiltered or damaged, which is for the library to judge.
    bool read(std::int64_t memoryType, std::int64_t first, std::int64_t count, void* values);

private:
    bool unpack(std::int64_t start);

    std::int64_t m_dataset = -1;
    std::int64_t m_type = -1;
    std::int64_t m_chunkLength = 0;
    bool m_shuffled = false;
    std::int64_t m_start = -1; ///< Of the chunk in `m_bytes`, which is still shuffled.
    std::vector<std::uint8_t> m_bytes;
};

} // namespace tissuary
