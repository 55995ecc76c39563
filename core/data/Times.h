#pragma once

#include "core/data/InputError.h"
#include "core/data/Table.h"

namespace tissuary {

enum class DateOrder : std::uint8_t { Unknown, DayFirst, MonthFirst };

/// Dates such as 03/04/2024 that could be read either way.
class AmbiguousDates : public InputError {
public:
    using InputError::InputError;
};

/// Whether a column's name is one that times have.
bool namesTime(const QString& name);

struct Times {
    std::vector<double> values; ///< NaN is missing.
    QString unit;               ///< Translated. Empty if the values do not say.
};

/// Reads numbers, texts such as "day 7", "D-14" or "36 h", or dates, which become days from the earliest. Mixed units
/// become the smallest of them. Throws InputError or AmbiguousDates.
Times timesOf(const Column& column, DateOrder order = DateOrder::Unknown);

} // namespace tissuary
