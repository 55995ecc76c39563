#include "widgets/charts/parts/Comparisons.h"

#include "core/data/Tr.h"
#include "core/numerics/Statistics.h"
#include <algorithm>
#include <cmath>
#include <ranges>

namespace tissuary {
namespace {

/// Empty unless the groups were compared within each type.
QString typeIn(const Table& table, int row)
{
    return table.has({"group"}) ? table.column("group").text(row) : QString();
}

bool isCalled(const ShownGroup& group, const QString& name)
{
    return std::ranges::any_of(group.labels, [&name](const LegendEntry& label) {
        return name == label.name || name == label.label() || name.endsWith("= " + label.name);
    });
}

/// The one group that holds just what one side of a comparison counted, or -1.
int groupOfSide(const Table& pools, const QString& type, bool inA, const std::vector<ShownGroup>& groups)
{
    std::vector<int> candidates = indices(static_cast<int>(groups.size()));
    bool any = false;
    for (int pool = 0; pool < pools.rowCount(); ++pool) {
        if (typeIn(pools, pool) != type || (pools.column("in_a").numbers[pool] > 0) != inA)
            continue;
        any = true;
        const std::pair<QString, QString> parts = partsOfPool(pools.column("pool").text(pool));
        const double cells = pools.column("cells").numbers[pool];
        std::erase_if(candidates, [&](int group) {
            return groups[group].counts.value(parts.second, -1) != cells || !isCalled(groups[group], parts.first) ||
                   (!type.isEmpty() && !isCalled(groups[group], type));
        });
    }
    return any && candidates.size() == 1 ? candidates.front() : -1;
}

} // namespace

QString firstGroupOf(const Result& result, const DataEntry& entry)
{
    const QVariantMap& values = result.run.parameters;
    if (const QString name = values["a"].toString(); !name.isEmpty()) {
        bool isNumber = false;
        name.toDouble(&isNumber);
        // A number or a flag says little without its column.
        const bool isBare = (isNumber || name == u"true" || name == u"false") && values.contains("by");
        return isBare ? Tr::tr("%1 = %2").arg(values["by"].toString(), name) : name;
    }
    const auto read = std::ranges::find(entry.results, result.run.keys["ranking"].toString(), &ResultEntry::id);
    return read != entry.results.end() && read->shown.get() != &result ? firstGroupOf(*read->shown, entry) : QString();
}

QRgb directionColour(bool higher)
{
    return mapColour(ColourMap::BlueRed, higher ? 0.93 : 0.07);
}

LegendEntry directionEntry(bool higher, const QString& firstGroup)
{
    if (firstGroup.isEmpty())
        return {higher ? Tr::tr("Higher") : Tr::tr("Lower"), directionColour(higher)};
    return {(higher ? Tr::tr("Higher in %1") : Tr::tr("Lower in %1")).arg(firstGroup), directionColour(higher)};
}

std::pair<QString, QString> partsOfPool(const QString& name)
{
    return {name.section(": ", 0, -2), name.section(": ", -1)};
}

std::vector<PatientTest> patientTestsOf(const DataEntry& entry, const QString& gene,
                                        const std::vector<ShownGroup>& groups)
{
    std::vector<PatientTest> tests;
    for (const ResultEntry& result : std::views::reverse(entry.results)) {
        const Piece* genes = result.shown->find("genes");
        const Piece* pools = result.shown->find("replicates");
        if (genes == nullptr || pools == nullptr || !genes->table.has({"gene", "p_adjusted"}, {"p_adjusted"}) ||
            !pools->table.has({"pool", "in_a", "cells"}, {"in_a", "cells"}))
            continue;
        const QStringList& names = genes->table.column("gene").texts;
        for (qsizetype row = names.indexOf(gene); row >= 0; row = names.indexOf(gene, row + 1)) {
            const QString type = typeIn(genes->table, static_cast<int>(row));
            const int a = groupOfSide(pools->table, type, true, groups);
            const int b = groupOfSide(pools->table, type, false, groups);
            const PatientTest test{std::min(a, b), std::max(a, b), genes->table.column("p_adjusted").numbers[row]};
            const auto isSame = [&test](const PatientTest& other) {
                return other.first == test.first && other.second == test.second;
            };
            if (test.first >= 0 && a != b && std::isfinite(test.adjustedP) && std::ranges::none_of(tests, isSame))
                tests.push_back(test);
        }
    }
    std::ranges::sort(tests, {},
                      [](const PatientTest& test) { return std::pair(test.second - test.first, test.first); });
    return tests;
}

} // namespace tissuary
