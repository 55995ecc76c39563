#pragma once

#include <QString>
#include <system_error>

namespace tissuary {

/// The bytes that this process could still take: the least that the machine, its control groups and its limits allow.
/// Infinite where the system does not tell.
double availableMemory();

/// Throws InputError, naming `source` and both sizes, if that many bytes are not to be had.
void requireMemory(double bytes, const QString& source);

/// A thread, too, fails to start for lack of room for its stack.
inline bool isLackOfMemory(const std::exception& error)
{
    const auto* system = dynamic_cast<const std::system_error*>(&error);
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ||
           (system != nullptr && system->code() == std::errc::resource_unavailable_try_again);
}

/// The least limit in bytes on the control groups, of version 1 or 2, that `membership` lists as /proc/self/cgroup
/// does.
double memoryLimitOf(const QString& membership, const QString& root);

} // namespace tissuary
