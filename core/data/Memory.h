#pragma once

#include <QString>

namespace tissuary {

/// The bytes that this process could still take: the least that the machine, its control groups and its limits allow.
/// Infinite where the system does not tell.
double availableMemory();

/// Throws InputError, naming `source` and both sizes, if that many bytes are not to be had.
void requireMemory(double bytes, const QString& source);

} // namespace tissuary
