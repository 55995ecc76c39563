#pragma once

#include <memory>
#include <span>

namespace tissuary {

namespace spill {

/// A copy in a mapped temporary file. While memory is ample it is null, and the bytes count as held instead.
std::shared_ptr<const void> copyIfShort(std::span<const std::byte> bytes);
void release(std::size_t bytes);

} // namespace spill

/// Takes over a part of a matrix. Matrices may fill a third of the memory that is to be had. Parts beyond that go to
/// the user's cache folder and are mapped from there. Throws InputError if that fails. Any thread may call it.
template <typename T>
std::shared_ptr<const T[]> heldOrMapped(std::unique_ptr<T[]> items, std::size_t count)
{
    if (const std::shared_ptr<const void> copy = spill::copyIfShort(std::as_bytes(std::span(items.get(), count))))
        return {copy, static_cast<const T*>(copy.get())};
    return {items.release(), [count](const T* held) {
                delete[] held;
                spill::release(count * sizeof(T));
            }};
}

} // namespace tissuary
