#include "widgets/document/Colouring.h"

#include "core/data/Tr.h"
#include "widgets/document/DataEntry.h"
#include "widgets/theme/Palettes.h"

#include "widgets/document/LabelColours.h"
#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

/// From zero to the 99th percentile of the sizes that are not zero, so that a few outliers do not darken the rest.
ColourScale scaleFor(const std::vector<float>& values)
{
    std::vector<float> sizes;
    ColourScale scale;
    for (const float value : values) {
        if (value != 0 && std::isfinite(value))
            sizes.push_back(std::abs(value));
        scale.diverging = scale.diverging || value < 0;
    }
    if (sizes.empty())
        return scale;
    const auto top = sizes.end() - 1 - (std::ssize(sizes) / 100);
    std::ranges::nth_element(sizes, top);
    scale.high = *top;
    scale.low = scale.diverging ? -scale.high : 0;
    scale.clipped = *std::max_element(top, sizes.end()) > 1.01F * *top;
    return scale;
}

Colours byValue(QString title, QString unit, std::vector<float> values, bool greyZeros = false)
{
    const ColourScale scale = scaleFor(values);
    Colours colours;
    colours.legend = {std::move(title), std::move(unit), scale, {}};
    colours.rgb.reserve(values.size());
    for (const float value : values) {
        if (std::isnan(value))
            colours.rgb.push_back(missingColour);
        else if (value == 0 && greyZeros && !scale.diverging)
            colours.rgb.push_back(zeroColour);
        else
            colours.rgb.push_back(scale.at((value - scale.low) / (scale.high - scale.low)));
    }
    colours.values = std::move(values);
    return colours;
}

Colours byCategory(QString title, const QStringList& names, std::vector<int> codes,
                   const std::function<QRgb(int)>& colourOf)
{
    Colours colours;
    colours.legend.title = std::move(title);
    std::vector<LegendEntry>& entries = colours.legend.entries;
    for (int code = 0; code < names.size(); ++code)
        entries.push_back({names[code], colourOf(code), 0});
    colours.rgb.reserve(codes.size());
    for (const int code : codes) {
        colours.rgb.push_back(code < 0 ? missingColour : entries[code].colour);
        if (code >= 0)
            ++entries[code].count;
    }
    colours.codes = std::move(codes);
    return colours;
}

std::vector<float> floats(const std::vector<double>& numbers)
{
    return {numbers.begin(), numbers.end()};
}

Colours byColumn(const Column& column, const LabelColours& labels)
{
    if (column.type == Column::Type::Category)
        return byCategory(column.name, column.categories, column.codes,
                          [&](int code) { return labels.of(column, code); });
    if (column.type == Column::Type::Flag)
        return byCategory(column.name, {Tr::tr("no"), Tr::tr("yes")}, {column.numbers.begin(), column.numbers.end()},
                          groupColour);
    return byValue(column.name, {}, floats(column.numbers));
}

Colours byGroup(const DataEntry& entry)
{
    const Column& groups = *entry.groups();
    Colours colours = byCategory(entry.piece(&ResultLayout::groups)->title, groups.categories, groups.codes,
                                 [&](int code) { return entry.colourOf(Named::Group, code); });
    int number = 0;
    for (LegendEntry& entry : colours.legend.entries)
        entry.tag = QString::number(++number);
    return colours;
}

Colours byGene(const Dataset& dataset, int feature)
{
    std::vector<float> values = dataset.matrix->featureValues(feature);
    QString unit = Tr::tr("value in the file");
    if (dataset.valueKind == ValueKind::Counts) {
        unit = Tr::tr("ln(1 + counts per 10,000)");
        const std::vector<double>& totals = dataset.matrix->totals();
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (values[i] != 0)
                values[i] = static_cast<float>(std::log1p(1e4 * values[i] / totals[i]));
        }
    }
    return byValue(dataset.features.symbols()[feature], unit, std::move(values), true);
}

Colours byLeadingPart(const DataEntry& entry, const Piece& shares)
{
    const std::vector<Column>& parts = shares.table.columns;
    QStringList names;
    for (const Column& part : parts)
        names << part.name;
    std::vector<int> leading(shares.table.rowCount());
    for (std::size_t i = 0; i < leading.size(); ++i) {
        const auto largest = std::ranges::max_element(parts, {}, [i](const Column& part) { return part.numbers[i]; });
        leading[i] = static_cast<int>(largest - parts.begin());
    }
    return byCategory(Tr::tr("Cell states"), names, std::move(leading),
                      [&](int part) { return entry.colourOf(Named::Part, part); });
}

} // namespace

QString LegendEntry::label() const
{
    return tag.isEmpty() ? name : Tr::tr("%1 · %2").arg(tag, name);
}

QRgb ColourScale::at(double position) const
{
    return diverging ? divergingColour(position) : sequentialColour(position);
}

Colours resolve(const Colouring& colouring, const DataEntry& entry, const LabelColours& labels)
{
    const Dataset& dataset = *entry.dataset;
    const Piece* shares = entry.piece(&ResultLayout::shares);
    switch (colouring.source) {
    case Colouring::Source::None:
        break;
    case Colouring::Source::Totals:
        return byValue(Tr::tr("Total counts"), Tr::tr("sum over all genes"), floats(dataset.matrix->totals()));
    case Colouring::Source::Gene:
        return byGene(dataset, colouring.index);
    case Colouring::Source::Annotation:
        if (colouring.index < dataset.annotations.columnCount() &&
            dataset.annotations.columns[colouring.index].type != Column::Type::Text)
            return byColumn(dataset.annotations.columns[colouring.index], labels);
        break;
    case Colouring::Source::Groups:
        if (entry.groups() != nullptr)
            return byGroup(entry);
        break;
    case Colouring::Source::Part:
        if (shares != nullptr && colouring.index < shares->table.columnCount()) {
            const Column& part = shares->table.columns[colouring.index];
            return byValue(part.name, Tr::tr("estimated share of RNA"), floats(part.numbers));
        }
        break;
    case Colouring::Source::Pies:
        if (shares != nullptr)
            return byLeadingPart(entry, *shares);
        break;
    }
    Colours plain;
    plain.rgb.assign(dataset.observationCount(), plainColour);
    return plain;
}

} // namespace tissuary
