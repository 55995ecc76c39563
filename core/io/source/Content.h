#pragma once

#include <QString>
#include <cstdint>

namespace tissuary {

enum class Content : std::uint8_t { Hdf5, MatrixMarket, Archive, Table, Zarr, RObject, Fragments };

/// What a file holds, judged by its first bytes. Only Zarr is a folder. Throws an InputError that explains files of
/// kinds that are not read.
Content contentOf(const QString& path);

} // namespace tissuary
