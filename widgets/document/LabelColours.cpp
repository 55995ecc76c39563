#include "widgets/document/LabelColours.h"

#include "core/data/Description.h"
#include "core/data/Tr.h"
#include <QSet>
#include <algorithm>
#include <array>

namespace tissuary {
namespace {

/// More categories than this are ids rather than labels, and are not worth remembering.
constexpr int mostRemembered = 500;

QRgb nextFree(QRgb (*palette)(int), const QSet<QRgb>& taken, int& next)
{
    while (next < mostRemembered && taken.contains(palette(next)))
        ++next;
    return palette(next++);
}

bool namesNothing(const QString& name)
{
    return QStringList{"unknown", "unassigned", "unexplained", Tr::tr("Unknown")}.contains(name, Qt::CaseInsensitive);
}

} // namespace

void LabelColours::meet(const QStringList& names, QRgb (*palette)(int))
{
    QSet<QRgb> taken;
    for (const QString& name : names) {
        if (given.contains(name))
            taken << of(name);
    }
    for (int next = 0; const QString& name : names) {
        if (!given.contains(name))
            given[name] = namesNothing(name) ? unknownColour : nextFree(palette, taken, next);
    }
}

std::vector<QRgb> LabelColours::together(const QStringList& names, QRgb (*palette)(int))
{
    meet(names, palette);
    std::vector<QRgb> colours(names.size());
    std::ranges::transform(names, colours.begin(), [this](const QString& name) { return of(name); });
    const QSet<QRgb> taken(colours.begin(), colours.end());
    QSet<QRgb> seen;
    for (int next = 0; QRgb& colour : colours) {
        colour = seen.contains(colour) ? nextFree(palette, taken, next) : colour;
        seen << colour;
    }
    return colours;
}

void LabelColours::meet(const Dataset& dataset)
{
    QStringList ofSamples{dataset.sampleColumn};
    for (const DesignRole role : {DesignRole::Sample, DesignRole::Patient, DesignRole::Condition}) {
        if (const Column* column = designColumn(dataset, role))
            ofSamples << column->name;
    }
    for (const Column& column : dataset.annotations.columns) {
        if (column.categories.size() > mostRemembered)
            continue;
        for (int code = 0; code < std::ssize(column.colours); ++code) {
            if (column.colours[code] != 0)
                given.insert(column.categories[code], given.value(column.categories[code], column.colours[code]));
        }
        meet(column.categories, ofSamples.contains(column.name) ? sampleColour : groupColour);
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
