#pragma once

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <optional>

namespace tissuary::zarr {

/// Whether `unpack` knows the codec of this name.
bool isKnownCodec(const QString& name);

/// Undoes one codec. Unset if the bytes are damaged, or would give more than `mostBytes`.
std::optional<QByteArray> unpack(const QString& codec, const QByteArray& packed, qsizetype mostBytes);

} // namespace tissuary::zarr
