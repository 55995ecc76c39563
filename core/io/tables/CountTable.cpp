#include "core/io/tables/CountTable.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/data/matrix/Transposer.h"
#include "core/io/anndata/Sections.h"
#include "core/io/tables/CellTable.h"
#include "core/io/tables/GeneNames.h"
#include "core/io/tables/GridContent.h"
#include "core/io/tables/TableReader.h"
#include "core/io/tables/ValueGrid.h"
#include "core/io/tissue/Positions.h"
#include <algorithm>

namespace tissuary {
namespace {
using Role = SurveyedPart::Role;

GenesIn orientationOf(ValueGrid& grid, const QString& path)
{
    const Orientation guess = guessGenesIn(grid.rowNames, grid.columnNames, grid.corner);
    if (!guess.isSure)
        throw InputError(
            path,
            Tr::tr(
                "Neither the rows (%1) nor the columns (%2) are named as genes are. Say where the genes are, with --genes-in rows or --genes-in columns.")
                .arg(someOf(grid.rowNames.mid(0, 3)), someOf(grid.columnNames.mid(0, 3))));
    grid.notes << (guess.genesIn == GenesIn::Rows
                       ? Tr::tr("The table's rows were taken as genes, judging by their names and number.")
                       : Tr::tr("The table's columns were taken as genes, judging by their names and number."));
    return guess.genesIn;
}

/// Fills in `survey`, and the grid's notes.
GridPlan surveyed(ValueGrid& grid, const QString& path, const OpenOptions& options, SampleSurvey& survey)
{
    constexpr std::size_t mostListed = 100;
    widenIfLong(grid, path);
    if (std::ranges::all_of(grid.rowNames, looksLikeNumber) && QStringList(grid.rowNames).removeDuplicates() > 0)
        throw InputError(path, Tr::tr("The first column holds values and not names. Add a column of names before it."));
    const GenesIn genesIn = options.genesIn ? *options.genesIn : orientationOf(grid, path);
    const ColumnChoices choices(options.columns);
    GridPlan plan = planOf(grid, genesIn, choices);
    for (const Column& words : grid.texts.columns) {
        plan.parts.push_back({.kind = SurveyedPart::Kind::Column,
                              .name = words.name,
                              .role = genesIn == GenesIn::Rows ? Role::LeftOut : Role::Annotation,
                              .reason = genesIn == GenesIn::Rows
                                            ? Tr::tr("The column \"%1\" holds text, and was left out.").arg(words.name)
                                            : QString()});
    }
    QStringList annotations;
    for (const SurveyedPart& part : plan.parts) {
        if (part.role == Role::Annotation)
            annotations << part.name;
        else
            grid.notes << part.reason;
    }
    if (!annotations.isEmpty())
        grid.notes << Tr::tr("These columns are not genes, and became annotations: %1.").arg(someOf(annotations));
    survey.genesIn = genesIn;
    std::ranges::copy(grid.parts, std::back_inserter(survey.parts));
    std::ranges::copy(plan.parts, std::back_inserter(survey.parts));
    if (grid.stranded || std::ranges::count(grid.parts, Role::Values, &SurveyedPart::role) > 0)
        return plan;
    for (const int column : plan.columns) {
        if (const QString& name = grid.columnNames[column]; plan.columns.size() <= mostListed || choices.takes(name))
            survey.parts.push_back({.kind = SurveyedPart::Kind::Column, .name = name, .correctable = true});
    }
    return plan;
}

Table annotationsOf(const ValueGrid& grid, const GridPlan& plan)
{
    Table annotations;
    for (const Column& words : grid.texts.columns)
        annotations.columns.push_back(categorised(words.name, words.texts));
    for (const int column : plan.annotations) {
        const std::vector<float> values = grid.values->featureValues(column);
        annotations.columns.push_back(Column::ofNumbers(grid.columnNames[column], {values.begin(), values.end()}));
    }
    return rowsOf(annotations, plan.rows);
}

bool holdsCells(const QString& path, const OpenOptions& options, Progress& progress)
{
    return options.genesIn != GenesIn::Rows && cellTableIn(TableReader(path, progress)) != CellTable::None;
}

/// A table of counts may have the positions among its columns.
void placeByColumns(const QString& path, Counts& counts, const Progress& progress)
{
    QStringList names;
    for (const Column& column : counts.annotations.columns)
        names << (column.type == Column::Type::Number ? column.name : QString());
    if (const auto [x, y] = positionColumnsIn(names); x >= 0)
        addSamplesAndSections(path, {counts.annotations.columns[x].numbers, counts.annotations.columns[y].numbers},
                              counts, progress);
}

} // namespace

void surveyCountTable(const QString& path, const OpenOptions& options, std::int64_t mostCells, SampleSurvey& survey,
                      Progress& progress)
{
    if (holdsCells(path, options, progress))
        return;
    if (ValueGrid grid = readValueGrid(path, Gaps::Refused, progress, ColumnChoices(options.columns), mostCells);
        !grid.rowNames.isEmpty())
        surveyed(grid, path, options, survey);
}

Counts readCountTable(const QString& path, const OpenOptions& options, SampleSurvey& survey, Progress& progress)
{
    if (holdsCells(path, options, progress))
        return readCellTable(path, options.columns, survey, progress);
    ValueGrid grid = readValueGrid(path, Gaps::Refused, progress, ColumnChoices(options.columns));
    Counts counts;
    if (grid.rowNames.isEmpty())
        return counts;
    const GridPlan plan = surveyed(grid, path, options, survey);
    const bool inRows = survey.genesIn == GenesIn::Rows;
    if (!inRows)
        counts.annotations = annotationsOf(grid, plan);
    keep(grid, plan.rows, plan.columns);
    if (grid.estimatedCounts)
        counts.scale = ValueScale::Counts;
    counts.notes = grid.notes;
    counts.matrix = inRows ? transposedMatrix(*grid.values, [&](double) { progress.throwIfCancelled(); }) : grid.values;
    counts.ids = inRows ? grid.columnNames : grid.rowNames;
    counts.symbols = inRows ? grid.rowNames : grid.columnNames;
    if (!inRows && options.positionsPath.isEmpty())
        placeByColumns(path, counts, progress);
    counts.featureIds = takeBracketedIds(counts.symbols);
    const bool entrez = grid.secondTitle.contains(u"entrez", Qt::CaseInsensitive);
    // A chromosome or a biotype repeats, as names do not.
    QStringList seconds = grid.secondRowNames;
    seconds.removeAll(QString());
    const qsizetype filled = seconds.size();
    const bool areNames = filled > 0 && (namesGenes(grid.secondTitle) ||
                                         (2 * seconds.removeDuplicates() < filled && seconds.filter(";").isEmpty()));
    if (inRows && areNames && (entrez || areEnsemblIds(grid.rowNames) || areEnsemblIds(grid.secondRowNames))) {
        counts.featureIds = grid.secondRowNames;
        if (areEnsemblIds(grid.rowNames))
            std::swap(counts.symbols, counts.featureIds);
        std::ranges::transform(counts.symbols, counts.featureIds, counts.symbols.begin(),
                               [](const QString& symbol, const QString& id) { return symbol.isEmpty() ? id : symbol; });
    }
    return counts;
}

} // namespace tissuary
