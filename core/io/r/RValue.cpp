#include "core/io/r/RValue.h"

#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

namespace tissuary::r {
namespace {

constexpr int missingInteger = std::numeric_limits<int>::min();

const Value& null()
{
    static const Value value;
    return value;
}

template <typename T>
T convertedNumber(double value)
{
    if constexpr (std::is_integral_v<T>)
        return std::abs(value) <= std::numeric_limits<T>::max() ? static_cast<T>(value) : missingInteger;
    else
        return static_cast<T>(value);
}

} // namespace

const Value& Value::slot(const QString& name) const
{
    const auto found = std::ranges::find(attributes, name, &std::pair<QString, const Value*>::first);
    return found != attributes.end() ? *found->second : null();
}

const Value& Value::operator[](const QString& name) const
{
    return at(names().indexOf(name));
}

const Value& Value::at(std::size_t place) const
{
    return place < items.size() ? *items[place] : null();
}

template <typename T>
void Value::read(std::int64_t first, std::int64_t count, T* values) const
{
    if (!isNumeric() || first < 0 || count < 0 || first + count > size)
        throw std::invalid_argument("past the end of a vector");
    if (step != 0) {
        for (std::int64_t at = 0; at < count; ++at)
            values[at] = convertedNumber<T>(start + (step * static_cast<double>(first + at)));
        return;
    }
    const std::int64_t width = type == Type::Real ? 8 : 4;
    const QByteArray some = bytes.read(first * width, count * width);
    if (some.size() != count * width)
        throw std::invalid_argument("a vector cannot be read back");
    for (std::int64_t at = 0; type == Type::Real && at < count; ++at)
        values[at] = convertedNumber<T>(qFromBigEndian<double>(some.data() + (8 * at)));
    for (std::int64_t at = 0; type != Type::Real && at < count; ++at) {
        const auto value = qFromBigEndian<qint32>(some.data() + (4 * at));
        values[at] = value == missingInteger ? convertedNumber<T>(NAN) : static_cast<T>(value);
    }
}

template void Value::read(std::int64_t, std::int64_t, float*) const;
template void Value::read(std::int64_t, std::int64_t, double*) const;
template void Value::read(std::int64_t, std::int64_t, int*) const;

std::vector<double> Value::numbers() const
{
    std::vector<double> values(isNumeric() ? size : 0);
    if (!values.empty())
        read(0, size, values.data());
    return values;
}

double Value::number(std::int64_t place) const
{
    double value = NAN;
    if (isNumeric() && place < size)
        read(place, 1, &value);
    return value;
}

} // namespace tissuary::r
