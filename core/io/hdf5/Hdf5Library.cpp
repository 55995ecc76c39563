#include "core/io/hdf5/Hdf5Library.h"

#include "core/data/Tr.h"

#include <algorithm>
#include <climits>
#include <zstd.h>

extern "C" {
#include <lzf.h>
}

namespace tissuary {
namespace {

/// h5py's filter. Its third parameter is the size of an unpacked chunk.
std::size_t unpackLzf(unsigned /*flags*/, std::size_t parameterCount, const unsigned* parameters, std::size_t size,
                      std::size_t* bufferSize, void** buffer)
{
    constexpr std::size_t greatestRatio = 90; // Three bytes stand for at most 264.
    if (size == 0 || size > UINT_MAX / 2)
        return 0;
    const bool stated = parameterCount >= 3 && parameters[2] > 0;
    const std::size_t room = std::min<std::size_t>(stated ? parameters[2] : UINT_MAX, size * greatestRatio);
    void* unpacked = H5allocate_memory(room, false);
    const std::size_t length =
        unpacked ? lzf_decompress(*buffer, static_cast<unsigned>(size), unpacked, static_cast<unsigned>(room)) : 0;
    if (length == 0 || (stated && length != parameters[2])) {
        H5free_memory(unpacked);
        return 0;
    }
    H5free_memory(std::exchange(*buffer, unpacked));
    *bufferSize = room;
    return length;
}

std::size_t unpackZstandard(unsigned /*flags*/, std::size_t /*parameterCount*/, const unsigned* /*parameters*/,
                            std::size_t size, std::size_t* bufferSize, void** buffer)
{
    constexpr std::size_t largestChunk = 1 << 30;
    const std::size_t room = ZSTD_getFrameContentSize(*buffer, size);
    void* unpacked = room <= largestChunk ? H5allocate_memory(room, false) : nullptr;
    if (!unpacked || ZSTD_decompress(unpacked, room, *buffer, size) != room) {
        H5free_memory(unpacked);
        return 0;
    }
    H5free_memory(std::exchange(*buffer, unpacked));
    return *bufferSize = room;
}

/// The conversion to `referenceType`, which leaves the bytes as they are in the file.
herr_t keepReferences(hid_t from, hid_t to, H5T_cdata_t* state, std::size_t /*count*/, std::size_t /*stride*/,
                      std::size_t /*backgroundStride*/, void* /*values*/, void* /*background*/, hid_t /*transfer*/)
{
    return state->command != H5T_CONV_CONV || H5Tget_size(from) == H5Tget_size(to) ? 0 : -1;
}

void setUpLibrary()
{
    H5dont_atexit(); // Its clean-up crashes on a file that could not be closed, as on a full disk.
    H5PLset_loading_state(0);
    registerFilters();
    const Hdf5Handle string(H5Tcopy(H5T_C_S1));
    H5Tset_size(*string, H5T_VARIABLE);
    H5Tregister(H5T_PERS_SOFT, "string references", *string, *referenceType(16), keepReferences);
}

} // namespace

void registerFilters()
{
    for (const auto& [id, name, unpack] :
         {std::tuple(32000, "lzf", &unpackLzf), std::tuple(32015, "zstd", &unpackZstandard)}) {
        const H5Z_class2_t filter{.version = H5Z_CLASS_T_VERS,
                                  .id = id,
                                  .encoder_present = 0,
                                  .decoder_present = 1,
                                  .name = name,
                                  .can_apply = nullptr,
                                  .set_local = nullptr,
                                  .filter = unpack};
        H5Zregister(&filter);
    }
}

std::unique_lock<std::recursive_mutex> lockHdf5()
{
    static std::recursive_mutex mutex;
    static bool isSetUp = false;
    std::unique_lock lock(mutex);
    if (!std::exchange(isSetUp, true))
        setUpLibrary();
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr); // Thread-safe builds keep this setting for each thread.
    return lock;
}

Hdf5Handle::~Hdf5Handle()
{
    if (m_id >= 0) {
        const auto lock = lockHdf5();
        H5Idec_ref(m_id);
    }
}

Hdf5Handle referenceType(std::size_t bytes)
{
    return Hdf5Handle(H5Tcreate(H5T_OPAQUE, bytes));
}

InputError Hdf5State::damaged() const
{
    return {path, Tr::tr("The HDF5 file is cut off or damaged. Copy or download it again.")};
}

InputError Hdf5State::reachesOutside() const
{
    return {path, Tr::tr("The file keeps some of its data in other files, which are not opened. Save it again as one "
                         "whole file.")};
}

InputError Hdf5State::claimsTooMuch() const
{
    return {path, Tr::tr("The file claims far more data than it can hold, so it is damaged. Copy or export it again.")};
}

std::int64_t Hdf5State::checked(std::int64_t status) const
{
    if (status >= 0)
        return status;
    if (writing)
        throw InputError(path, Tr::tr("The file cannot be written. Check that the disk has room."));
    throw metExternalLink ? reachesOutside() : damaged();
}

} // namespace tissuary
