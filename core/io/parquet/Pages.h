#pragma once

#include "core/data/Table.h"
#include "core/io/parquet/Thrift.h"

#include <functional>

namespace tissuary::parquet {

/// The file is sound, but uses a part of the format that is not read here.
struct Unsupported : std::exception {
    explicit Unsupported(QString name) : feature(std::move(name)) {}
    QString feature;
};

/// The file claims more than its size makes likely.
class TooLarge : public std::exception {};

/// Parquet's numbers for the ways of storing a value.
enum class Storage : std::uint8_t { Boolean, Int32, Int64, Int96, Float, Double, Bytes, FixedBytes };

/// The values of one column in one group of rows.
struct Chunk {
    QByteArrayView pages; ///< From its first page on. It may reach past the last.
    Storage storage = Storage::Int32;
    bool isUnsigned = false;
    bool isOptional = false;
    bool isText = false;   ///< Strings, and ids that have more digits than a double holds.
    bool isBinary = false; ///< Each byte becomes a character.
    bool isCoded = false;  ///< Texts become codes, with categories that may repeat.
    std::int64_t codec = 0;
    std::int64_t rowCount = 0;
};

/// Appends to the texts, numbers or codes of `column`. `onPage` is told the bytes that each page takes, packed and
/// unpacked, before it is read.
void readChunk(const Chunk& chunk, Column& column, const std::function<void(std::int64_t)>& onPage);

} // namespace tissuary::parquet
