#include "widgets/document/RegionMeasures.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/methods/common/Pieces.h"
#include "core/regions/RegionPieces.h"
#include "widgets/document/RegionEdits.h"

#include <QLineF>

namespace tissuary {
namespace {

/// Whether all of a shape lies in the regions to which the search was kept, if it was.
bool wasSearched(const Result& nuclei, const Shape& shape)
{
    const auto given = std::ranges::find(nuclei.run.inMemory, Piece::Kind::Outlines, &Piece::kind);
    if (given == nuclei.run.inMemory.end())
        return true;
    const QString wanted = nuclei.run.parameters["class"].toString();
    Shape rest = shape;
    for (const Region& region : regionsIn(*given)) {
        if (answersTo(region, wanted))
            rest = rest.subtracted(region.shape);
    }
    return rest.area() <= 0.01 * shape.area();
}

void addNuclei(const SectionNuclei& nuclei, const Shape& shape, double areaMm2,
               const std::function<void(const QString&, double)>& add)
{
    if (shape.isEmpty() || nuclei.centres.empty())
        return;
    const std::vector<int> inside = shape.pointsInside(nuclei.centres);
    const auto count = static_cast<double>(inside.size());
    add(Tr::tr("Nuclei"), count);
    add(Tr::tr("Nuclei per mm²"), count / areaMm2);
    if (!nuclei.positive.empty())
        add(Tr::tr("% positive"), 100 *
                                      static_cast<double>(std::ranges::count_if(
                                          inside, [&nuclei](int at) -> bool { return nuclei.positive[at]; })) /
                                      count);
}

} // namespace

SectionNuclei::SectionNuclei(const Result& result, const QString& section, const Affine& toFullRes)
{
    const Table& table = result.piece(result.layout.nuclei).table;
    if (!table.has({}, {"x", "y"}))
        return;
    const std::vector<double>& x = table.column("x").numbers;
    const std::vector<double>& y = table.column("y").numbers;
    const Column* samples = table.find("sample");
    const Column* classes = table.find("class");
    for (int row = 0; row < table.rowCount(); ++row) {
        if (samples != nullptr && samples->text(row) != section)
            continue;
        rows.push_back(row);
        centres.push_back(toFullRes.map({x[row], y[row]}));
        if (classes != nullptr)
            positive.push_back(classes->text(row) == u"Positive");
    }
}

Table measuredRegions(const DataEntry& entry)
{
    const ResultPtr detected = entry.result(&ResultLayout::nuclei);
    std::map<int, SectionNuclei> nuclei;
    std::vector<Table> rows;
    const auto begin = [&](const QString& name, const QString& className, const Section& section) {
        rows.push_back({{Column::ofTexts(Tr::tr("Region"), {name}), Column::ofTexts(Tr::tr("Class"), {className})}});
        if (entry.dataset->sections.size() > 1)
            rows.back().columns.push_back(Column::ofTexts(Tr::tr("Section"), {section.name}));
    };
    const auto add = [&rows](const QString& name, double value) {
        rows.back().columns.push_back(Column::ofNumbers(freeName(rows.back(), name), {value}));
    };
    const auto addLength = [&](const QString& name, double px, const Section& section) {
        add((section.umPerFullResPx ? Tr::tr("%1 (µm)") : Tr::tr("%1 (px)")).arg(name),
            px * section.umPerFullResPx.value_or(1));
    };
    for (const RegionEntry& each : entry.regions) {
        const Section& section = entry.dataset->sections[each.section];
        const Shape& shape = each.region.shape;
        const double areaMm2 = shape.area() * std::pow(section.umPerFullResPx.value_or(NAN) / 1000, 2);
        begin(each.title(), each.className(), section);
        add(section.umPerFullResPx ? Tr::tr("Area (mm²)") : Tr::tr("Area (px²)"),
            section.umPerFullResPx ? areaMm2 : shape.area());
        addLength(Tr::tr("Perimeter"), shape.perimeter(), section);
        if (!section.observations.empty())
            add(entry.dataset->kind() == DataKind::Spots ? Tr::tr("Spots") : Tr::tr("Cells"),
                static_cast<double>(
                    std::ranges::count_if(*each.members, [&entry](int spot) { return entry.isKept(spot); })));
        if (detected)
            addNuclei(
                nuclei
                    .try_emplace(each.section, *detected, section.name, scanInUse(entry, each.section).slideToFullRes())
                    .first->second,
                wasSearched(*detected, shape) ? shape : Shape(), areaMm2, add);
        const std::vector<double> means = entry.meanShares(
            [&](int spot) { return entry.isKept(spot) && std::ranges::binary_search(*each.members, spot); });
        for (int part = 0; part < std::ssize(means) && !each.members->empty(); ++part)
            add(entry.names(Named::CellState)[part], means[part]);
    }
    for (const Measurement& each : entry.measurements) {
        const Section& section = entry.dataset->sections[each.section];
        begin(each.isRuler ? Tr::tr("Ruler") : Tr::tr("Counted points"), each.className, section);
        if (each.isRuler)
            addLength(Tr::tr("Length"), QLineF(each.points.front(), each.points.back()).length(), section);
        else
            add(Tr::tr("Points"), static_cast<double>(each.points.size()));
    }
    return rows.empty() ? Table() : joinedRows(rows);
}

} // namespace tissuary
