#pragma once

#include "core/io/r/RNumbers.h"

#include <QStringList>

#include <cstdint>
#include <vector>

namespace tissuary::r {

/// A part of an R object. Looking up what is absent gives NULL, so that a path can be followed without checks.
struct Value {
    /// The slots of an S4 object are its attributes. Pairlists and environments are lists with names.
    enum class Type : std::uint8_t { Null, Logical, Integer, Real, Text, List, Other };

    Type type = Type::Null;
    std::int64_t size = 0;
    QStringList texts; ///< NA is a null string.
    std::vector<const Value*> items;
    std::vector<std::pair<QString, const Value*>> attributes;
    Numbers bytes;    ///< Big-endian, as in the file.
    double start = 0; ///< Of a sequence, if `step` is not 0.
    double step = 0;

    const Value& slot(const QString& name) const;
    /// The item of a list that has this name.
    const Value& operator[](const QString& name) const;
    const Value& at(std::size_t place) const;
    const QStringList& names() const { return slot("names").texts; }
    bool is(const QString& className) const { return slot("class").texts.contains(className); }
    bool isNull() const { return type == Type::Null; }
    bool isNumeric() const { return type >= Type::Logical && type <= Type::Real; }

    /// T is float, double or int. NA is NaN, or the least int. Throws std::invalid_argument past the end.
    template <typename T>
    void read(std::int64_t first, std::int64_t count, T* values) const;
    /// Empty unless it is numeric.
    std::vector<double> numbers() const;
    /// NaN unless it has a number there.
    double number(std::int64_t place = 0) const;
};

} // namespace tissuary::r
