#pragma once

#include "core/data/Dataset.h"
#include <QCborMap>
#include <QtEndian>
#include <stdexcept>

namespace tissuary {

/// Throws std::invalid_argument unless what was unpacked `holds`.
inline void expectPacked(bool holds)
{
    if (!holds)
        throw std::invalid_argument("packed values contradict each other");
}

/// Throws std::invalid_argument unless it is a whole number.
inline qint64 unpackInteger(const QCborValue& value)
{
    expectPacked(value.isInteger());
    return value.toInteger();
}

/// The numbers' bytes, least significant first.
template <typename T>
QByteArray packNumbers(const std::vector<T>& numbers)
{
    QByteArray bytes(std::ssize(numbers) * sizeof(T), Qt::Uninitialized);
    if (!numbers.empty())
        qToLittleEndian<T>(numbers.data(), std::ssize(numbers), bytes.data());
    return bytes;
}

template <typename T>
std::vector<T> unpackNumbers(const QByteArray& bytes)
{
    std::vector<T> numbers(bytes.size() / sizeof(T));
    if (!numbers.empty())
        qFromLittleEndian<T>(bytes.constData(), std::ssize(numbers), numbers.data());
    return numbers;
}

/// All of a data set but its matrix and images.
QCborMap packDataset(const Dataset& dataset);
/// Throws std::invalid_argument if the parts do not fit each other or `matrix`.
Dataset unpackDataset(const QCborMap& map, std::shared_ptr<const Matrix> matrix);

QCborMap packResult(const Result& result);
/// Throws std::invalid_argument if the pieces do not fit their kinds, their roles or `observationCount`.
Result unpackResult(const QCborMap& map, int observationCount);

} // namespace tissuary
