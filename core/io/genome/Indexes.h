#pragma once

#include "core/io/genome/Intervals.h"

#include <functional>
#include <optional>
#include <string_view>

// These need htslib. Without it, or without an index beside the file, the caller reads the whole file.
namespace tissuary {

/// Gives the rows in and next to a stretch, by the file's .tbi. False if it cannot. Throws InputError.
bool readIndexedRows(const QString& path, const Interval& stretch, const std::function<void(std::string_view)>& take);

/// The letters of a stretch, from 0 at the earliest, by the file's .fai. Throws InputError.
std::optional<QByteArray> readIndexedLetters(const QString& path, const Interval& stretch);

} // namespace tissuary
