#include "core/io/arrays/StoredArray.h"

#include <QLocale>

#include <algorithm>
#include <numeric>

namespace tissuary {

std::int64_t StoredArray::productOf(const std::vector<std::int64_t>& shape)
{
    return std::accumulate(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies());
}

void StoredArray::readInParts(const std::function<void(std::int64_t, std::int64_t)>& readPart,
                              const Checkpoint& checkpoint) const
{
    constexpr std::int64_t valuesPerPart = 1 << 20;
    if (size() == 0)
        return;
    const std::int64_t rows = rowCount();
    const std::int64_t step =
        rowsPerChunk() * std::max<std::int64_t>(1, valuesPerPart / (size() / rows) / rowsPerChunk());
    for (std::int64_t first = 0; first < rows; first += step) {
        readPart(first, std::min(step, rows - first));
        if (checkpoint)
            checkpoint(std::min(1.0, static_cast<double>(first + step) / static_cast<double>(rows)));
    }
}

QStringList StoredArray::texts(const Checkpoint& checkpoint) const
{
    QStringList texts;
    if (kind() == Kind::Real) {
        for (const double value : numbers<double>(checkpoint))
            texts << QString::number(value, 'f', QLocale::FloatingPointShortest);
    } else if (kind() == Kind::Flag) {
        for (const std::uint8_t value : numbers<std::uint8_t>(checkpoint))
            texts << (value != 0 ? QStringLiteral("true") : QStringLiteral("false"));
    } else if (kind() == Kind::Integer && m_storage->form().isUnsigned) {
        for (const std::uint64_t value : numbers<std::uint64_t>(checkpoint))
            texts << QString::number(value);
    } else if (kind() == Kind::Integer) {
        for (const std::int64_t value : numbers<std::int64_t>(checkpoint))
            texts << QString::number(value);
    } else {
        m_storage->charge();
        readInParts([&](std::int64_t first, std::int64_t count) { m_storage->appendTexts(first, count, texts); },
                    checkpoint);
    }
    return texts;
}

} // namespace tissuary
