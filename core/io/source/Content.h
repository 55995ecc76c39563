#pragma once

#include <QString>
#include <cstdint>

namespace tissuary {

enum class Content : std::uint8_t { Hdf5, MatrixMarket, Archive, Fragments, Table };

/// What a file holds, judged by its first bytes. Throws an InputError that explains files of kinds that are not read.
Content contentOf(const QString& path);

} // namespace tissuary
