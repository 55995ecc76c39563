#include "core/methods/common/ReferenceCells.h"

#include "core/data/Columns.h"
#include "core/data/Description.h"
#include "core/data/Groups.h"
#include "core/data/Tr.h"
#include "core/expression/Values.h"
#include "core/methods/common/Requirements.h"
#include "core/numerics/Statistics.h"

#include <QRegularExpression>
#include <algorithm>

namespace tissuary {
namespace {

/// More tell nothing new about a type.
constexpr int mostCellsOfType = 600;
constexpr int mostTypes = 100;
constexpr int fewCells = 10;
constexpr int fewestSharedGenes = 20;

/// Rows named by barcodes, or of sparse whole counts, are single cells.
bool holdsMeans(const Dataset& reference)
{
    static const QRegularExpression barcode("[ACGT]{10}");
    const double filled = static_cast<double>(reference.matrix->nonZeroCount()) /
                          (static_cast<double>(reference.observationCount()) * reference.features.size());
    return reference.observationCount() <= mostTypes && reference.ids.filter(barcode).isEmpty() &&
           (!reference.hasCounts() || filled > 0.4);
}

/// Unset for a table of means.
std::optional<Column> labelsOf(const Dataset& reference, const AnalysisInput& input)
{
    const QString typed = input.values.value("label").toString();
    if (!typed.isEmpty() && (reference.annotations.columnCount() > 0 || !holdsMeans(reference))) {
        const Column& column = columnNamed(reference, typed);
        if (!formsGroups(column)) {
            throw InputError(reference.source(),
                             Tr::tr("The column \"%1\" holds measurements, not cell types.").arg(column.name));
        }
        return groupsOf(column);
    }
    static const QRegularExpression cellType("^cell.?types?$", QRegularExpression::CaseInsensitiveOption);
    std::vector<Column> candidates;
    QStringList names;
    for (const Column& column : reference.annotations.columns) {
        if (column.name.contains(cellType) && formsGroups(column))
            candidates.push_back(groupsOf(column));
        if (column.type == Column::Type::Category)
            names << column.name;
    }
    if (candidates.size() == 1)
        return candidates.front();
    if (names.size() == 1 && input.values.contains("reference-annotations"))
        return reference.annotations.column(names.front());
    if (holdsMeans(reference))
        return std::nullopt;
    throw InputError(reference.source(),
                     names.isEmpty()
                         ? Tr::tr("The reference has no labels. Add a table of its cell types "
                                  "(--reference-annotations), or give a table of genes by cell types.")
                         : Tr::tr("Name the column that holds the reference's cell types (--label). It has: %1.")
                               .arg(someOf(names)));
}

/// The data's feature for each of the reference's, or -1.
std::vector<int> matchedFeatures(const Dataset& reference, const Dataset& spots, const std::vector<bool>& usable,
                                 QStringList& warnings)
{
    const Features& genes = reference.features;
    std::vector<int> matches(genes.size(), -1);
    std::vector<bool> free = usable;
    int shared = 0;
    int otherCase = 0;
    for (int gene = 0; gene < genes.size(); ++gene) {
        std::optional<int> feature = genes.ids().isEmpty() ? std::nullopt : spots.features.find(genes.ids()[gene]);
        feature = feature ? feature : spots.features.find(genes.symbols()[gene]);
        if (!feature || !free[*feature])
            continue;
        free[*feature] = false;
        matches[gene] = *feature;
        ++shared;
        const QString& own = spots.features.symbols()[*feature];
        otherCase += own != genes.symbols()[gene] && own.toUpper() == genes.symbols()[gene].toUpper() ? 1 : 0;
    }
    if (shared < fewestSharedGenes) {
        throw InputError(
            reference.source(),
            Tr::tr("Only %1 of its genes (%2) are among those of %3 (%4), and at least %5 are needed. Use a reference "
                   "with more genes, of the same species and named in the same way.")
                .arg(QString::number(shared), genes.symbols().mid(0, 3).join(", "), spots.name,
                     spots.features.symbols().mid(0, 3).join(", "), QString::number(fewestSharedGenes)));
    }
    if (2 * otherCase > shared) {
        warnings << Tr::tr("The reference spells its genes in another letter case, so it may be of another species. "
                           "Genes of the same name were taken as the same: %L1.")
                        .arg(shared);
    }
    return matches;
}

void checkTypes(const ReferenceCells& cells, const Dataset& reference, QStringList& warnings)
{
    if (cells.types.size() < 2 || cells.types.size() > mostTypes) {
        throw InputError(reference.source(),
                         Tr::tr("A reference needs from 2 to %1 cell types, and this has %L2. Choose another column "
                                "of labels.")
                             .arg(mostTypes)
                             .arg(cells.types.size()));
    }
    QStringList rare;
    for (int type = 0; type < cells.types.size() && !cells.isTable; ++type) {
        if (std::ssize(cells.members[type]) < fewCells)
            rare << QString("%1 (%2)").arg(cells.types[type], QString::number(cells.members[type].size()));
    }
    if (!rare.isEmpty()) {
        warnings << Tr::tr("Types with fewer than %1 cells in the reference, whose profiles are rough: %2")
                        .arg(QString::number(fewCells), rare.join("; "));
    }
}

} // namespace

Parameter referenceParameter()
{
    return {.name = "reference",
            .label = Tr::tr("Reference"),
            .help = Tr::tr("Labelled single cells, or a table of genes by cell types, in place of markers."),
            .type = Parameter::Type::Data};
}

Parameter referenceLabelParameter()
{
    return {.name = "label",
            .label = Tr::tr("Its cell types"),
            .help = Tr::tr("The reference's column of labels. Left unset, it is the one named cell type. A table of "
                           "genes by cell types needs none."),
            .type = Parameter::Type::DataColumn,
            .levelOf = {"reference"}};
}

Parameter referenceAnnotationsParameter()
{
    return {.name = "reference-annotations",
            .label = Tr::tr("Labels of the reference"),
            .help = Tr::tr("A table of the reference's cells and their types, if its own file has none."),
            .type = Parameter::Type::File,
            .advanced = true};
}

Parameter referenceScaleParameter()
{
    return scaleParameter("reference-scale", Tr::tr("Scale of the reference"));
}

ReferenceCells readReferenceCells(const AnalysisInput& input, const std::vector<bool>& usable, QStringList& warnings,
                                  Workers& workers)
{
    const Dataset& reference = *input.datasets["reference"];
    requireUnscaled(reference, Tr::tr("a reference"));
    const std::optional<Column> given = labelsOf(reference, input);
    const Column labels =
        given.value_or(Column::ofCategories({}, indices(reference.observationCount()), reference.ids));
    const std::vector<int> matches = matchedFeatures(reference, *input.dataset, usable, warnings);
    if (const auto unlabelled = std::ranges::count(labels.codes, -1); unlabelled > 0)
        warnings << Tr::tr("Cells of the reference left out for having no label: %L1.").arg(unlabelled);

    ReferenceCells cells;
    cells.isTable = !given;
    cells.areCounts = reference.hasCounts();
    std::vector<int> shared = indices(reference.features.size());
    std::erase_if(shared, [&matches](int gene) { return matches[gene] < 0; });
    for (const int gene : shared)
        cells.features.push_back(matches[gene]);
    std::vector<int> rows;
    SparseRow row;
    const std::vector<std::vector<int>> groups = membersOf(labels.codes, static_cast<int>(labels.categories.size()));
    for (int type = 0; type < std::ssize(groups); ++type) {
        std::vector<int> members;
        for (const int cell : Random(1).sample(groups[type], mostCellsOfType)) {
            reference.matrix->readRow(cell, row);
            if (std::ranges::any_of(row.features, [&matches](int gene) { return matches[gene] >= 0; })) {
                members.push_back(static_cast<int>(rows.size()));
                rows.push_back(cell);
            }
        }
        if (!members.empty()) {
            cells.types << labels.categories[type];
            cells.members.push_back(std::move(members));
        } else if (!groups[type].empty()) {
            warnings
                << Tr::tr("\"%1\" was left out: it expresses none of the shared genes.").arg(labels.categories[type]);
        }
    }
    checkTypes(cells, reference, warnings);
    cells.values = readValues(*reference.matrix, rows, shared, workers);
    if (cells.areCounts)
        return cells;
    if (const double factor = logFactorOf(scaleOf(reference, input, "reference-scale")); factor > 0) {
        cells.values.transform(
            [factor](int /*row*/, int /*gene*/, float value) {
                return static_cast<float>(std::expm1(std::min(factor * value, 30.0)));
            },
            workers);
        warnings << Tr::tr("The reference's values are logarithms, which were undone.");
    }
    return cells;
}

} // namespace tissuary
