#include "widgets/document/LabelColours.h"

#include "widgets/theme/Palettes.h"
#include <QSet>

namespace tissuary {
namespace {

/// More categories than this are ids rather than labels, and are not worth remembering.
constexpr int mostRemembered = 500;

} // namespace

void LabelColours::meet(const QStringList& names)
{
    QSet<QRgb> taken;
    for (const QString& name : names) {
        if (given.contains(name))
            taken << of(name);
    }
    int next = 0;
    for (const QString& name : names) {
        if (given.contains(name))
            continue;
        while (next < mostRemembered && taken.contains(groupColour(next)))
            ++next;
        given[name] = groupColour(next++);
    }
}

void LabelColours::meet(const Table& annotations)
{
    for (const Column& column : annotations.columns) {
        if (column.categories.size() > mostRemembered)
            continue;
        for (int code = 0; code < std::ssize(column.colours); ++code)
            given.insert(column.categories[code], given.value(column.categories[code], column.colours[code]));
        meet(column.categories);
    }
}

QRgb LabelColours::of(const QString& name) const
{
    return chosen.value(name, given.value(name, plainColour));
}

QRgb LabelColours::of(const Column& column, int code) const
{
    const QString& name = column.categories[code];
    return chosen.value(name, column.colours.empty() ? given.value(name, groupColour(code)) : column.colours[code]);
}

} // namespace tissuary
