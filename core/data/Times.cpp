#include "core/data/Times.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/Tr.h"
#include <QDateTime>
#include <QRegularExpression>
#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

struct Unit {
    QStringList spellings;
    double days = 0;
    QString title;
};

const std::vector<Unit>& units()
{
    static const std::vector<Unit> all{{{"min", "mins", "minute", "minutes"}, 1.0 / 1440, Tr::tr("minutes")},
                                       {{"h", "hr", "hrs", "hour", "hours", "hpi"}, 1.0 / 24, Tr::tr("hours")},
                                       {{"d", "day", "days", "dpi"}, 1, Tr::tr("days")},
                                       {{"w", "wk", "wks", "week", "weeks"}, 7, Tr::tr("weeks")},
                                       {{"mo", "month", "months"}, 30.4375, Tr::tr("months")},
                                       {{"y", "yr", "yrs", "year", "years"}, 365.25, Tr::tr("years")}};
    return all;
}

struct Amount {
    double number = 0;
    QString word; ///< In lower case.
};

/// `dashJoins` says that a dash after a word is no minus.
std::optional<Amount> amountIn(QString text, bool dashJoins)
{
    static const QRegularExpression form(
        R"(^(?:(\p{L}[\p{L} ]*?)[\s_.:=]*)?([+-]?)\s*(\d+(?:[.,]\d+)?(?:e[+-]?\d+)?)[\s_]*(\p{L}*)\.?$)");
    const QRegularExpressionMatch match =
        form.match(text.replace(QChar(0x2212), u'-').replace(QChar(0x2013), u'-').simplified().toLower());
    if (!match.hasMatch())
        return std::nullopt;
    const bool negative = match.captured(2) == u"-" && !(dashJoins && match.capturedLength(1) > 0);
    return Amount{(negative ? -1 : 1) * match.captured(3).replace(u',', u'.').toDouble(),
                  match.captured(match.capturedLength(4) > 0 ? 4 : 1)};
}

/// Days since an arbitrary one, or NaN.
double dayOf(const QString& text, DateOrder order)
{
    static const QRegularExpression clock(R"([T\s,]+(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*([ap]m)?z?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression between(R"((?<=\d)(?:st|nd|rd|th)\b[\s,]*|[\s,./-]+)");
    static const QRegularExpression shortYear(R"(^\d\d? \w+ \K(\d\d)$)");
    const QRegularExpressionMatch time = clock.match(text);
    const QString plain = QString(text).remove(clock).replace(between, " ").trimmed().replace(shortYear, "20\\1");
    QStringList forms{"yyyy M d", "yyyyMMdd", "d MMM yyyy", "d MMMM yyyy", "MMM d yyyy", "MMMM d yyyy", "yyyy MMM d"};
    forms << (order == DateOrder::MonthFirst ? QString("M d yyyy") : QString("d M yyyy"));
    const int hours = time.capturedLength(4) == 0
                          ? time.captured(1).toInt()
                          : (time.captured(1).toInt() % 12) + (time.captured(4).toLower() == u"pm" ? 12 : 0);
    for (const QString& form : forms) {
        if (const QDate date = QLocale::c().toDate(plain, form); date.isValid())
            return static_cast<double>(date.toJulianDay()) +
                   ((hours + (time.captured(2).toDouble() / 60) + (time.captured(3).toDouble() / 3600)) / 24);
    }
    return NAN;
}

/// Unset unless all are dates.
std::optional<std::vector<double>> daysOf(const QStringList& texts, DateOrder order)
{
    std::vector<double> days(texts.size());
    std::ranges::transform(texts, days.begin(), [order](const QString& text) { return dayOf(text, order); });
    if (std::ranges::any_of(days, [](double day) { return std::isnan(day); }))
        return std::nullopt;
    std::ranges::transform(days, days.begin(), [first = std::ranges::min(days)](double day) { return day - first; });
    return days;
}

std::optional<Times> asDates(const Column& labels, DateOrder order)
{
    const auto dayFirst =
        order == DateOrder::MonthFirst ? std::nullopt : daysOf(labels.categories, DateOrder::DayFirst);
    const auto monthFirst =
        order == DateOrder::DayFirst ? std::nullopt : daysOf(labels.categories, DateOrder::MonthFirst);
    if (dayFirst && monthFirst && *dayFirst != *monthFirst) {
        const auto differs = [](const QString& text) {
            return dayOf(text, DateOrder::DayFirst) != dayOf(text, DateOrder::MonthFirst);
        };
        throw AmbiguousDates(Tr::tr("The dates in \"%1\", such as %2, can be read with the day or the month first.")
                                 .arg(labels.name, *std::ranges::find_if(labels.categories, differs)));
    }
    if (!dayFirst && !monthFirst)
        return std::nullopt;
    return Times{dayFirst ? *dayFirst : *monthFirst, Tr::tr("days")};
}

Times asAmounts(const Column& labels)
{
    // Nobody writes minus zero, so in "day-0" the dash only joins.
    const bool dashJoins =
        labels.categories.join(u'\n').contains(QRegularExpression(R"(\p{L}-0+$)", QRegularExpression::MultilineOption));
    std::vector<Amount> amounts;
    QStringList words;
    for (const QString& text : labels.categories) {
        const std::optional<Amount> amount = amountIn(text, dashJoins);
        if (!amount)
            throw InputError(
                Tr::tr(
                    "\"%1\", in the column \"%2\", is not a time like the others. Write all as numbers, as texts such as day 7, or as dates.")
                    .arg(text, labels.name));
        amounts.push_back(*amount);
        if (amount->number != 0 && !words.contains(amount->word))
            words << amount->word;
    }
    const auto unitOf = [](const QString& word) {
        return std::ranges::find_if(units(), [&word](const Unit& unit) { return unit.spellings.contains(word); });
    };
    auto least = units().end();
    for (const QString& word : words) {
        if (words.size() > 1 && unitOf(word) == units().end())
            throw InputError(
                Tr::tr(
                    "The times in \"%1\" are written in several ways, and not all give a unit such as days or hours. Write them in one way.")
                    .arg(labels.name));
        least = std::min(least, unitOf(word));
    }
    Times times{{}, least != units().end() ? least->title : QString()};
    for (const Amount& amount : amounts)
        times.values.push_back(amount.number * (amount.number != 0 && least != units().end()
                                                    ? unitOf(amount.word)->days / least->days
                                                    : 1));
    return times;
}

} // namespace

bool namesTime(const QString& name)
{
    static const QRegularExpression timely(
        R"(^t$|(^|[^a-z])(time.?points?|times?|days?|hours?|weeks?|months?|dates?|minutes)($|[^a-z]))",
        QRegularExpression::CaseInsensitiveOption);
    // T alone is the cell type.
    return name != u"T" && name.contains(timely);
}

Times timesOf(const Column& column, DateOrder order)
{
    // 20210301 is a date.
    const auto isDate = [](double number) {
        return std::isnan(number) || (number > 19e6 && number < 22e6 &&
                                      !std::isnan(dayOf(QString::number(number, 'g', 12), DateOrder::DayFirst)));
    };
    if (column.type == Column::Type::Number &&
        (!std::ranges::all_of(column.numbers, isDate) ||
         std::ranges::all_of(column.numbers, [](double number) { return std::isnan(number); })))
        return {column.numbers, {}};
    QStringList texts;
    for (int row = 0; row < static_cast<int>(column.numbers.size()); ++row)
        texts << column.text(row);
    const Column labels = column.type == Column::Type::Number ? categorised(column.name, texts) : groupsOf(column);
    if (labels.categories.isEmpty())
        throw InputError(Tr::tr("The column \"%1\" holds no times. Fill it in, or choose another.").arg(column.name));
    const std::optional<Times> dates = asDates(labels, order);
    const Times each = dates ? *dates : asAmounts(labels);
    Times times{std::vector<double>(labels.codes.size()), each.unit};
    std::ranges::transform(labels.codes, times.values.begin(),
                           [&each](int code) { return code < 0 ? NAN : each.values[code]; });
    return times;
}

} // namespace tissuary
