#pragma once

// What Hdf5File and Hdf5Array share. Nothing else in the program calls the library.

#include "core/data/InputError.h"
#include "core/io/hdf5/StringHeap.h"

#include <hdf5.h>
#include <mutex>
#include <utility>

namespace tissuary {

/// Hold this around every call into the library, which is not thread-safe. The first call sets the library up.
std::unique_lock<std::recursive_mutex> lockHdf5();

/// Teaches the library to unpack LZF, which is part of setting it up.
void registerFilters();

/// Owns an identifier of any kind.
class Hdf5Handle {
public:
    explicit Hdf5Handle(hid_t id = H5I_INVALID_HID) : m_id(id) {}
    Hdf5Handle(Hdf5Handle&& other) noexcept : m_id(std::exchange(other.m_id, H5I_INVALID_HID)) {}
    Hdf5Handle& operator=(Hdf5Handle&& other) noexcept
    {
        std::swap(m_id, other.m_id);
        return *this;
    }
    Q_DISABLE_COPY(Hdf5Handle)
    ~Hdf5Handle();

    hid_t operator*() const { return m_id; }

private:
    hid_t m_id;
};

/// Strings of variable length, read as this type, give their references into the StringHeap.
Hdf5Handle referenceType(std::size_t bytes);

/// One open file. Use it under the lock.
struct Hdf5State {
    /// Deflate shrinks data about a thousand times at best, so a file that claims more is lying.
    static constexpr double greatestCompression = 1100;

    QString path;
    bool writing = false;
    double fileBytes = 0;
    double unpackedBytes = 0; ///< Of the arrays that have been read whole.
    bool metExternalLink = false;
    std::optional<StringHeap> strings; ///< Of a file that is being read.
    Hdf5Handle file;
    Hdf5Handle access; ///< For links and data sets. It follows no link to another file.

    InputError damaged() const;
    InputError reachesOutside() const;
    InputError claimsTooMuch() const;
    /// Returns `status`, or throws if it is negative.
    std::int64_t checked(std::int64_t status) const;
    Hdf5Handle own(hid_t id) const { return Hdf5Handle(checked(id)); }
    void require(bool condition) const { checked(condition ? 0 : -1); }
};

template <typename T>
hid_t nativeType()
{
    if constexpr (std::is_floating_point_v<T>)
        return sizeof(T) == sizeof(float) ? H5T_NATIVE_FLOAT : H5T_NATIVE_DOUBLE;
    else if constexpr (std::is_same_v<T, std::uint8_t>)
        return H5T_NATIVE_UINT8;
    else if constexpr (std::is_same_v<T, std::uint64_t>)
        return H5T_NATIVE_UINT64;
    else
        return sizeof(T) == sizeof(std::int32_t) ? H5T_NATIVE_INT32 : H5T_NATIVE_INT64;
}

} // namespace tissuary
