#include "core/methods/celligner/Labels.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/Tr.h"
#include "core/methods/celligner/Mnn.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/common/Requirements.h"
#include <QRegularExpression>

namespace tissuary::celligner {
namespace {

/// The column of labels that is named, or else the likeliest that the labelled data set has. Empty if there is none.
QString labelColumnOf(const AnalysisInput& input, const std::vector<int>& labelled)
{
    if (input.values.contains("label"))
        return input.values["label"].toString();
    for (const char* pattern : {"lineage", "cell.?type|disease|cancer|tissue", "type|label|annotation|cluster"}) {
        const QRegularExpression telling(QString::fromLatin1(pattern), QRegularExpression::CaseInsensitiveOption);
        for (const Column& column : input.dataset->annotations.columns) {
            if (column.name.contains(telling) && rowsOf(column, labelled).categories.size() > 1)
                return column.name;
        }
    }
    return {};
}

} // namespace

std::vector<Column> labelsOf(const AnalysisInput& input, const Cohorts& cohorts, Workers& workers,
                             QStringList& warnings)
{
    constexpr int mostLevels = 500;
    const Dataset& dataset = *input.dataset;
    const std::vector<int> labelled = cohorts.observationsOf(0);
    std::vector<Column> labels;
    for (const QString& name :
         QStringList(labelColumnOf(input, labelled)) + input.values["also"].toString().split(u';')) {
        if (name.trimmed().isEmpty())
            continue;
        const Column& column =
            labels.emplace_back(groupsAmong(dataset, columnNamed(dataset, name.trimmed()).name, labelled));
        if (std::ranges::count(column.codes, -1) + 2 > column.size())
            throw InputError(
                dataset.source(),
                Tr::tr(
                    "The column \"%1\" is empty for \"%2\", whose labels are to be carried over. Put the labelled data set first, or add its labels.")
                    .arg(column.name, cohorts.names.front()));
        if (column.categories.size() > mostLevels)
            throw InputError(dataset.source(),
                             Tr::tr("The column \"%1\" has more than %2 clusters. Choose a coarser one.")
                                 .arg(column.name)
                                 .arg(mostLevels));
    }
    if (labels.empty()) {
        const std::vector<int> clusters = clustersOf(cohorts.block(0), input.seed, workers);
        labels = {
            Column::ofCategories("cluster", clusters, numbered(Tr::tr("Cluster %1"), std::ranges::max(clusters) + 1))};
        warnings << Tr::tr("\"%1\" has no labels, so its clusters stand in for them.").arg(cohorts.names.front());
    }
    for (Column& column : labels)
        column.codes.edit().resize(cohorts.starts.back(), -1);
    return labels;
}

Column knownOf(const AnalysisInput& input, const Alignment& alignment)
{
    const QString name =
        input.values.value("known", input.values.value("label", alignment.labels.front().name)).toString();
    // Beside the tumours' lineage, DepMap's models have an OncotreeLineage.
    std::vector<const Column*> columns;
    for (const Column& column : input.dataset->annotations.columns) {
        if (column.name == name)
            columns.insert(columns.begin(), &column);
        else if (!input.values.contains("known") && column.name.endsWith(name, Qt::CaseInsensitive))
            columns.push_back(&column);
    }
    Column known = Column::ofCategories("known", alignment.labels.front().codes, alignment.labels.front().categories);
    QHash<QString, int> codes;
    for (int code = 0; code < known.categories.size(); ++code)
        codes[known.categories[code].toCaseFolded()] = code;
    for (int row = alignment.referenceSize; row < known.size(); ++row) {
        QString text;
        for (const Column* column : columns)
            text = text.isEmpty() ? column->text(alignment.observations[row - alignment.referenceSize]) : text;
        if (alignment.cohorts.codes[row] == 0 || text.isEmpty())
            continue;
        known.codes.edit()[row] = codes.value(text.toCaseFolded(), static_cast<int>(known.categories.size()));
        if (known.codes[row] == known.categories.size())
            codes[known.categories.emplace_back(text).toCaseFolded()] = known.codes[row];
    }
    return known;
}

} // namespace tissuary::celligner
