#include "widgets/document/LabelColours.h"

#include "core/data/Tr.h"
#include "widgets/theme/Palettes.h"
#include <QSet>
#include <array>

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
        for (int code = 0; code < std::ssize(column.colours); ++code) {
            if (column.colours[code] != 0)
                given.insert(column.categories[code], given.value(column.categories[code], column.colours[code]));
        }
        meet(column.categories);
    }
}

QStringList usualClasses()
{
    return {Tr::tr("Tumour"), Tr::tr("Stroma"), Tr::tr("Necrosis"), Tr::tr("Immune cells"), Tr::tr("Normal")};
}

void LabelColours::meetClasses(const QStringList& names)
{
    constexpr std::array<QRgb, 5> colours{0xffffd400, 0xff00c37a, 0xff8a5a2b, 0xff35c4ff, 0xff2457e6};
    for (const QString& name : names) {
        if (const qsizetype usual = usualClasses().indexOf(name); usual >= 0 && !given.contains(name))
            given[name] = colours[usual];
    }
    meet(names);
}

QRgb LabelColours::of(const QString& name) const
{
    return chosen.value(name, given.value(name, plainColour));
}

QRgb LabelColours::of(const Column& column, int code) const
{
    const QString& name = column.categories[code];
    return chosen.value(name, column.colours.empty() || column.colours[code] == 0 ? given.value(name, groupColour(code))
                                                                                  : column.colours[code]);
}

} // namespace tissuary
