#include "widgets/document/Colouring.h"

#include "core/data/Tr.h"
#include "widgets/document/DataEntry.h"
#include "widgets/theme/Palettes.h"

#include "core/data/Description.h"
#include "widgets/document/LabelColours.h"
#include "widgets/document/Variables.h"
#include <algorithm>
#include <array>
#include <cmath>

namespace tissuary {
namespace {

/// From zero to a high percentile of the sizes that are not zero, so that a few outliers do not darken the rest.
ColourScale scaleFor(const std::vector<float>& values, const ScaleStyle& style)
{
    std::vector<float> sizes;
    float least = 0;
    float most = 0;
    for (const float value : values) {
        if (value == 0 || !std::isfinite(value))
            continue;
        sizes.push_back(std::abs(value));
        least = std::min(least, value);
        most = std::max(most, value);
    }
    ColourScale scale;
    if (style.limits) {
        std::tie(scale.low, scale.high) = *style.limits;
    } else if (!sizes.empty()) {
        const auto top =
            sizes.end() - 1 - static_cast<std::ptrdiff_t>(static_cast<double>(sizes.size()) * style.clipPercent / 100);
        std::ranges::nth_element(sizes, top);
        scale.high = *top;
        scale.low = least < 0 ? -scale.high : 0;
    }
    const double slack = 0.01 * (scale.high - scale.low);
    scale.clippedBelow = least < scale.low - slack;
    scale.clippedAbove = most > scale.high + slack;
    scale.map = style.map != ColourMap::Automatic ? style.map : (least < 0 ? ColourMap::BlueRed : ColourMap::Viridis);
    return scale;
}

/// Numbers that have yet to be given their colours.
Colours byValue(QString unit, std::vector<float> values)
{
    Colours colours;
    colours.legend.unit = std::move(unit);
    colours.values = std::move(values);
    return colours;
}

void paintValues(Colours& colours, const Appearance& appearance, bool greyZeros)
{
    const ColourScale scale = scaleFor(colours.values, appearance.scale);
    std::array<QRgb, 256> steps{};
    for (std::size_t step = 0; step < steps.size(); ++step)
        steps[step] = scale.at(static_cast<double>(step) / 255);
    colours.rgb.reserve(colours.values.size());
    for (const float value : colours.values) {
        if (std::isnan(value))
            colours.rgb.push_back(missingColour);
        else if (value == 0 && greyZeros && scale.low >= 0)
            colours.rgb.push_back(zeroColour);
        else
            colours.rgb.push_back(steps[qRound(255 * std::clamp(scale.positionOf(value), 0.0, 1.0))]);
    }
    QStringList notes;
    if (appearance.scale.limits)
        notes << (appearance.scale.locked ? Tr::tr("limits locked") : Tr::tr("limits typed"));
    else if (scale.clippedAbove || scale.clippedBelow)
        notes << Tr::tr("%L1% clipped").arg(appearance.scale.clipPercent);
    notes << (appearance.highOnTop ? Tr::tr("high values on top") : Tr::tr("shuffled order"));
    colours.legend.note = notes.join(Tr::tr(" · "));
    colours.legend.scale = scale;
}

Colours byCategory(const QStringList& names, std::vector<int> codes, const std::function<QRgb(int)>& colourOf)
{
    Colours colours;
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
        return byCategory(column.categories, column.codes, [&](int code) { return labels.of(column, code); });
    if (column.type == Column::Type::Flag)
        return byCategory({Tr::tr("no"), Tr::tr("yes")}, {column.numbers.begin(), column.numbers.end()}, groupColour);
    return byValue({}, floats(column.numbers));
}

Colours byShare(const DataEntry& entry, int part)
{
    const Result& fitted = *entry.results[entry.resultIndex(&ResultLayout::shares)].fitted;
    const Column& shares = fitted.piece(fitted.layout.shares).table.columns[part];
    if (const Column* draft = entry.draftShares ? entry.draftShares->table.find(shares.name) : nullptr)
        return byValue(Tr::tr("first estimate, while fitting"), floats(draft->numbers));
    return byValue(Tr::tr("estimated share of RNA"), floats(shares.numbers));
}

Colours byGroup(const DataEntry& entry)
{
    const Column& groups = *entry.groups();
    Colours colours =
        byCategory(groups.categories, groups.codes, [&](int code) { return entry.colourOf(Named::Group, code); });
    int number = 0;
    for (LegendEntry& group : colours.legend.entries)
        group.tag = entry.hasHubs() ? QString::number(++number) : QString();
    return colours;
}

Colours byGene(const Colouring& colouring, const DataEntry& entry)
{
    std::vector<float> values = entry.gene && entry.gene->isOf(*entry.dataset, colouring.index)
                                    ? entry.gene->values
                                    : expressionOf(*entry.dataset, colouring.index);
    if (colouring.part >= 0) {
        const std::vector<float> own = entry.shareOfGene(colouring.index, colouring.part);
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = std::log1p(std::expm1(values[i]) * own[i]);
    }
    const bool lacking = std::ranges::any_of(values, [](float value) { return std::isnan(value); });
    return byValue(lacking && colouring.part < 0 ? Tr::tr("%1; not measured in all").arg(expressionUnit(entry))
                                                 : expressionUnit(entry),
                   std::move(values));
}

Colours byFitted(const Colouring& colouring, const DataEntry& entry, const LabelColours& labels)
{
    const std::vector<FittedColumn> columns = entry.fittedColumns();
    const FittedColumn& fitted = *std::ranges::find(columns, colouring.name, &FittedColumn::name);
    Colours colours = byColumn(*fitted.column, labels);
    colours.legend.unit = fitted.piece->title;
    return colours;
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
        leading[i] = std::isnan(largest->numbers[i]) ? -1 : static_cast<int>(largest - parts.begin());
    }
    return byCategory(names, std::move(leading), [&](int part) { return entry.colourOf(Named::CellState, part); });
}

/// Mixed as inks are, so that where two are high is darker and of a third hue. The key lists the mixtures.
Colours overlaid(const Colouring& overlay, const DataEntry& entry, const LabelColours& labels)
{
    constexpr std::array<QRgb, 3> inks{0xff00b4f0, 0xffff32aa, 0xffffd200};
    std::vector<Colours> parts;
    for (const Colouring& part : partsOfOverlay(overlay, entry))
        parts.push_back(resolve(part, entry, labels, {}));
    const auto mixture = [&](const auto& amountOf) {
        std::array<double, 3> light{1, 1, 1};
        for (std::size_t part = 0; part < parts.size(); ++part) {
            const QRgb ink = mixed(0xffffffff, inks[part], amountOf(part));
            light = {light[0] * qRed(ink) / 255, light[1] * qGreen(ink) / 255, light[2] * qBlue(ink) / 255};
        }
        return qRgb(qRound(235 * light[0]), qRound(235 * light[1]), qRound(235 * light[2]));
    };
    const auto amountIn = [&parts](std::size_t part, int observation) {
        const ColourScale scale = parts[part].legend.scale.value_or(ColourScale());
        return parts[part].values.empty() ? 0
                                          : std::fmin(1, std::fmax(0, parts[part].values[observation] / scale.high));
    };
    QStringList names;
    for (unsigned subset = 1; subset < 1U << parts.size(); ++subset) {
        QStringList own;
        for (std::size_t part = 0; part < parts.size(); ++part)
            own << (((subset >> part) & 1U) != 0 ? QStringList(parts[part].legend.title) : QStringList());
        names << (own.size() == 1 ? Tr::tr("%1 only").arg(own.front()) : own.join(" + "));
    }
    std::vector<int> codes(entry.dataset->observationCount(), -1);
    for (int observation = 0; observation < std::ssize(codes); ++observation) {
        for (std::size_t part = 0; part < parts.size(); ++part)
            codes[observation] += amountIn(part, observation) > 0.25 ? 1 << part : 0;
    }
    Colours colours = byCategory(names, std::move(codes), [&](unsigned code) {
        return mixture([code](std::size_t part) { return ((code + 1) >> part) & 1U; });
    });
    for (int observation = 0; observation < std::ssize(colours.rgb); ++observation)
        colours.rgb[observation] = mixture([&](std::size_t part) { return amountIn(part, observation); });
    return colours;
}

/// `colouring` is one that the entry has.
Colours unpainted(const Colouring& colouring, const DataEntry& entry, const LabelColours& labels)
{
    const Dataset& dataset = *entry.dataset;
    switch (colouring.source) {
    case Colouring::Source::Overlay:
        return overlaid(colouring, entry, labels);
    case Colouring::Source::None:
        break;
    case Colouring::Source::Totals:
        return byValue(Tr::tr("sum over all genes"), floats(dataset.matrix->totals()));
    case Colouring::Source::Gene:
        return byGene(colouring, entry);
    case Colouring::Source::Annotation:
        return byColumn(dataset.annotations.columns[colouring.index], labels);
    case Colouring::Source::Groups:
        return byGroup(entry);
    case Colouring::Source::CellState:
        return byShare(entry, colouring.index);
    case Colouring::Source::Pies:
        return byLeadingPart(entry, *entry.piece(&ResultLayout::shares));
    case Colouring::Source::Detected:
        return byValue(Tr::tr("number of genes"), entry.quality->genes);
    case Colouring::Source::Mitochondrial:
        return byValue(Tr::tr("% of counts"), entry.quality->mitochondrial);
    case Colouring::Source::Score:
        return byValue(Tr::tr("above genes of like abundance"), *entry.score(colouring.index));
    case Colouring::Source::Regions:
        return byColumn(entry.regionClasses(), labels);
    case Colouring::Source::Fitted:
        return byFitted(colouring, entry, labels);
    case Colouring::Source::Selections:
        return byColumn(entry.selectionNames(), labels);
    }
    return {};
}

} // namespace

QString LegendEntry::label() const
{
    return tag.isEmpty() ? name : Tr::tr("%1 · %2").arg(tag, name);
}

QStringList Legend::labels() const
{
    QStringList labels;
    for (const LegendEntry& entry : entries)
        labels << entry.label();
    return labels;
}

QString expressionUnit(const DataEntry& entry)
{
    return entry.dataset->hasCounts()
               ? Tr::tr("ln(1 + counts per 10,000)")
               : (entry.dataset->scaleIsAssumed ? Tr::tr("value in the file") : keywordOf(entry.dataset->scale).title);
}

Colours resolve(const Colouring& colouring, const DataEntry& entry, const LabelColours& labels,
                const Appearance& appearance)
{
    const std::optional<QString> title = titleOf(colouring, entry);
    Colours colours = title ? unpainted(colouring, entry, labels) : Colours();
    colours.legend.title = title.value_or(QString());
    if (colours.legend.unit == title)
        colours.legend.unit.clear();
    if (!colours.values.empty())
        paintValues(colours, appearance, colouring.source == Colouring::Source::Gene);
    colours.rgb.resize(entry.dataset->observationCount(), plainColour);
    return colours;
}

bool suitsTerritories(const Result& result, const Dataset& dataset)
{
    return dataset.kind() == DataKind::Spots && result.find(result.layout.groups) != nullptr &&
           result.find(result.layout.shares) != nullptr &&
           std::ranges::any_of(dataset.sections, [](const Section& section) { return section.image != nullptr; });
}

} // namespace tissuary
