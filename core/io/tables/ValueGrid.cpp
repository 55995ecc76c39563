#include "core/io/tables/ValueGrid.h"

#include "core/data/Tr.h"
#include "core/data/matrix/MatrixBuilder.h"
#include "core/io/tables/GeneNames.h"
#include "core/io/tables/GridShape.h"
#include <algorithm>
#include <cfloat>
#include <cmath>

namespace tissuary {
namespace {

/// Returns the columns that have no value.
std::vector<int> readValues(const TableReader& table, const GridShape& layout, Gaps policy, CompressedRows& rows)
{
    if (table.size() > layout.header.size())
        throw table.error(Tr::tr("The row has more cells than the header has names. Remove the extra cells."));
    std::vector<int> gaps;
    for (int column = 0; column < rows.featureCount; ++column) {
        const int place = layout.values[column];
        if (policy == Gaps::Allowed && !table.number(place) && isMissing(table.text(place))) {
            gaps.push_back(column);
            continue;
        }
        double value = table.requireNumber(place);
        if (layout.xena)
            value = value < -9.96 ? 0 : std::log2(std::exp2(value) + 0.999);
        if (std::abs(value) > FLT_MAX)
            throw table.error(Tr::tr("%1 is too large for a value. Correct it.").arg(value));
        if (value != 0) {
            rows.features.push_back(column);
            rows.values.push_back(static_cast<float>(value));
        }
    }
    rows.offsets.push_back(std::ssize(rows.values));
    return gaps;
}

void addNames(const TableReader& table, const GridShape& layout, ValueGrid& grid)
{
    if (layout.secondName >= 0)
        grid.secondRowNames << table.text(layout.secondName);
    for (std::size_t text = 0; text < layout.texts.size(); ++text)
        grid.texts.columns[text].texts << table.text(layout.texts[text]);
    // A gene with no symbol goes by its id.
    const bool byId = table.text(layout.name).isEmpty() && namesGenes(grid.secondTitle);
    grid.rowNames << table.text(byId ? layout.secondName : layout.name);
    if (grid.rowNames.back().isEmpty())
        throw table.error(Tr::tr("The row has no name. Name it or remove it."));
}

} // namespace

ValueGrid readValueGrid(const QString& path, Gaps gaps, Progress& progress, const ColumnChoices& choices,
                        std::int64_t mostCells)
{
    TableReader table(path, progress);
    const GridShape layout = surveyGrid(table, path, choices);
    const auto width = static_cast<int>(layout.values.size());
    ValueGrid grid;
    for (const int column : layout.values)
        grid.columnNames << layout.header[column];
    for (const int column : layout.texts)
        grid.texts.columns.push_back(Column::ofTexts(layout.header[column], {}));
    grid.estimatedCounts = layout.estimatedCounts;
    grid.parts = layout.parts;
    grid.corner = layout.header.value(layout.name);
    grid.secondTitle = layout.header.value(layout.secondName);
    grid.stranded = layout.stranded;
    grid.notes = layout.notes;
    MatrixBuilder builder(width, 0);
    CompressedRows rows{.featureCount = width, .features = {}, .values = {}};
    int others = 0;
    for (bool more = true; more; more = grid.rowNames.size() * width < mostCells && table.next()) {
        if (table.isAside() || isSummaryRow(table.text(0))) {
            grid.notes << Tr::tr("The row \"%1\" was left out.").arg(table.text(0));
            grid.parts.push_back({.kind = SurveyedPart::Kind::Row,
                                  .name = table.text(0),
                                  .role = SurveyedPart::Role::LeftOut,
                                  .reason = Tr::tr("It sums up others, or is a remark.")});
            continue;
        }
        if (table.text(table.size() - 1) == layout.header.back() && table.size() + 1 >= layout.header.size() &&
            table.texts() == layout.header.mid(layout.header.size() - table.size()))
            continue;
        if (layout.isDefault >= 0 && findColumn({table.text(layout.isDefault)}, {"no", "false"}) == 0) {
            ++others;
            continue;
        }
        addNames(table, layout, grid);
        grid.gaps.push_back(readValues(table, layout, gaps, rows));
        if (std::ssize(rows.values) >= MatrixBuilder::entriesPerBlock) {
            builder.appendBlock(rows);
            rows = {.featureCount = width, .features = {}, .values = {}};
        }
    }
    if (rows.offsets.size() > 1)
        builder.appendBlock(rows);
    grid.values = builder.finish();
    if (others > 0)
        grid.notes << Tr::tr("Rows left out for not being their model's default entry: %1.").arg(others);
    if (layout.xena)
        grid.notes << Tr::tr("The values were log2(TPM + 0.001), and have been turned into log2(TPM + 1).");
    return grid;
}

} // namespace tissuary
