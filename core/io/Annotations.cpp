#include "core/io/Annotations.h"

#include "core/data/Columns.h"
#include "core/data/Groups.h"
#include "core/data/Tr.h"
#include "core/io/genome/Transcripts.h"
#include "core/io/source/Content.h"
#include "core/io/source/FileNames.h"
#include "core/io/tables/Hgnc.h"
#include "core/io/tables/Ids.h"
#include "core/io/tables/Join.h"

#include <QSet>
#include <algorithm>
#include <array>
#include <numeric>

namespace tissuary {
namespace {

void requireTable(const QString& path)
{
    if (contentOf(path) != Content::Table)
        throw InputError(path, Tr::tr("This is not a table. Give a CSV, TSV or .xlsx file."));
}

bool sayTheSame(const Column& one, const Column& other)
{
    for (int row = 0; row < one.size(); ++row) {
        if (one.text(row) != other.text(row))
            return false;
    }
    return true;
}

/// Both as one column, if no sample has values in both.
std::optional<Column> complemented(const Dataset& dataset, const Column& earlier, const Column& column)
{
    const Column* samples = dataset.samples();
    if (samples == nullptr)
        return std::nullopt;
    const int count = column.size();
    std::array<QSet<int>, 2> covered;
    std::vector<int> rows(count);
    for (int row = 0; row < count; ++row) {
        const bool isNew = !column.text(row).isEmpty();
        if (isNew)
            covered[1] << samples->codes[row];
        if (!earlier.text(row).isEmpty())
            covered[0] << samples->codes[row];
        rows[row] = isNew ? count + row : row;
    }
    if (covered[0].intersects(covered[1]))
        return std::nullopt;
    return rowsOf(stacked({Table{{earlier}}, Table{{column}}}, {count, count}).columns.front(), rows);
}

/// Returns the name under which it is kept, which is empty if it adds nothing.
QString addColumn(Dataset& dataset, Column column, QStringList& remarks)
{
    std::vector<Column>& columns = dataset.annotations.columns;
    if (const auto earlier = std::ranges::find(columns, column.name, &Column::name); earlier != columns.end()) {
        if (sayTheSame(*earlier, column))
            return {};
        if (std::optional<Column> both = complemented(dataset, *earlier, column))
            return (*earlier = std::move(*both)).name;
        column.name = freeName(dataset.annotations, column.name);
        remarks
            << Tr::tr("There already was a column \"%1\", so the new one is \"%2\".").arg(earlier->name, column.name);
    }
    return columns.emplace_back(std::move(column)).name;
}

QStringList describe(const Dataset& dataset, const Records& records, const Join& join)
{
    QSet<std::pair<QString, QString>> used;
    QStringList missed;
    for (int observation = 0; observation < dataset.observationCount(); ++observation) {
        if (const int row = join.rows[observation]; row >= 0)
            used.insert({records.text(row, join.sampleColumn), records.text(row, join.keyColumn)});
        else
            missed << dataset.ids[observation];
    }
    QStringList unused;
    for (int row = 0; row < records.rowCount(); ++row) {
        if (!used.contains({records.text(row, join.sampleColumn), records.text(row, join.keyColumn)}))
            unused << records.text(row, join.keyColumn);
    }
    QStringList sentences{Tr::tr("Spots or cells matched: %1 of %2.")
                              .arg(dataset.observationCount() - missed.size())
                              .arg(dataset.observationCount())};
    if (!missed.isEmpty())
        sentences << Tr::tr("With no row: %1, such as \"%2\".").arg(QString::number(missed.size()), missed.front());
    if (!unused.isEmpty()) {
        sentences << Tr::tr("Rows that match nothing: %1, such as \"%2\".")
                         .arg(QString::number(unused.size()), unused.front());
    }
    return sentences;
}

void record(Dataset& dataset, const QString& flag, const QString& path, const QStringList& sentences)
{
    dataset.notes << Tr::tr("%1: %2").arg(QFileInfo(path).fileName(), sentences.join(u' '));
    dataset.inputPaths << QFileInfo(path).absoluteFilePath();
    // A command takes only one table of aliases.
    if (flag == "--aliases" && dataset.arguments.contains(flag))
        dataset.arguments.clear();
    if (!dataset.arguments.isEmpty())
        dataset.arguments << flag << dataset.inputPaths.last();
}

Records recordsAbout(const Dataset& dataset, const QString& path, Progress& progress)
{
    requireTable(path);
    Records records(path, progress);
    if (const QString first = records.header().front();
        !first.isEmpty() && std::ranges::max(matchIds(dataset.ids, {first})) >= 0) {
        QStringList names{"id"};
        while (names.size() < records.header().size())
            names << (names.size() == 1 ? stemOf(path) : QString(stemOf(path) + u'_' + QString::number(names.size())));
        records.setHeader(names);
    }
    return records;
}

DatasetPtr withRecords(const DatasetPtr& dataset, const Records& records, Progress& progress)
{
    const QString& path = records.path();
    progress.beginStage(Tr::tr("Joining the annotations"), 1);
    const Join joined = join(*dataset, records);

    auto annotated = std::make_shared<Dataset>(*dataset);
    QStringList remarks = records.notes();
    QStringList added;
    bool hasValues = false;
    for (int index = 0; index < records.header().size(); ++index) {
        progress.advance(static_cast<double>(index) / static_cast<double>(records.header().size()));
        if (index == joined.keyColumn || index == joined.sampleColumn || records.header()[index].isEmpty())
            continue;
        hasValues = true;
        added << addColumn(*annotated, rowsOf(records.typed(index, joined.keyColumn, remarks), joined.rows), remarks);
    }
    added.removeAll(QString());
    if (!hasValues)
        throw InputError(path, Tr::tr("The table has only ids. Add a named column for each annotation."));
    const QString outcome =
        added.isEmpty() ? Tr::tr("Its columns were there already.") : Tr::tr("Added %1.").arg(someOf(added));
    record(*annotated, "--annotations", path, QStringList(outcome) + describe(*dataset, records, joined) + remarks);
    progress.advance(1);
    return annotated;
}

} // namespace

DatasetPtr withAnnotations(const DatasetPtr& dataset, const QString& path, Progress& progress)
{
    progress.beginStage(Tr::tr("Reading the annotations"), 0.7);
    return withRecords(dataset, recordsAbout(*dataset, path, progress), progress);
}

DatasetPtr withShares(const DatasetPtr& dataset, const QString& path, Progress& progress)
{
    progress.beginStage(Tr::tr("Reading the annotations"), 0.7);
    Records records = recordsAbout(*dataset, path, progress);
    records.shapeAsShares();
    return withRecords(dataset, records, progress);
}

DatasetPtr withAliases(const DatasetPtr& dataset, const QString& path, Progress& progress)
{
    progress.beginStage(Tr::tr("Reading the gene names"), 1);
    if (isGtf(path)) {
        auto renamed = std::make_shared<Dataset>(*dataset);
        const int named = renameGenes(*renamed, readGeneNames(path, progress), progress);
        if (named > 0)
            renamed->notes.removeIf([](const QString& note) { return note.contains(u"--aliases"); });
        record(*renamed, "--aliases", path,
               {Tr::tr("Ids that it lists, and that now go by their gene: %1 of %2. Any others stay as they are.")
                    .arg(named)
                    .arg(dataset->features.size())});
        return renamed;
    }
    requireTable(path);
    const Features& features = dataset->features;
    QMap<QString, int> aliases = readAliases(path, features, progress);
    const QSet<int> genes(aliases.cbegin(), aliases.cend());
    auto extended = std::make_shared<Dataset>(*dataset);
    record(*extended, "--aliases", path,
           {Tr::tr("Genes that are now also found by other names: %1 of %2.").arg(genes.size()).arg(features.size())});
    aliases.insert(features.aliases());
    extended->features = Features(features.symbols(), features.ids(), aliases);
    return extended;
}

DatasetPtr withOrder(const DatasetPtr& dataset, const QString& path, Progress& progress)
{
    progress.beginStage(Tr::tr("Reading the table"), 1);
    requireTable(path);
    // One column of names with spaces has no other separator to be known by.
    const Records whole(path, progress, false);
    const bool isWhole =
        whole.header().size() > 1 || std::ranges::any_of(dataset->annotations.columns, [&whole](const Column& column) {
            return column.name.compare(whole.header().front(), Qt::CaseInsensitive) == 0;
        });
    const Records records(path, progress, !isWhole);
    auto ordered = std::make_shared<Dataset>(*dataset);
    for (int index = 0; index < records.header().size(); ++index) {
        if (records.header()[index].isEmpty())
            continue;
        const Column& given = columnNamed(*dataset, records.header()[index]);
        Column groups = groupsOf(given);
        QStringList names;
        for (const QString& typed : records.texts(index)) {
            if (!typed.isEmpty())
                names << groups.categories[groupNamed(*dataset, groups, typed)];
        }
        (names += groups.categories).removeDuplicates();
        std::vector<int> places(names.size());
        std::ranges::transform(groups.categories, places.begin(),
                               [&names](const QString& name) { return static_cast<int>(names.indexOf(name)); });
        std::ranges::transform(groups.codes, groups.codes.edit().begin(),
                               [&places](int code) { return code < 0 ? code : places[code]; });
        ordered->annotations.columns[&given - dataset->annotations.columns.data()] =
            Column::ofCategories(given.name, groups.codes, names);
    }
    ordered->inputPaths << QFileInfo(path).absoluteFilePath();
    return ordered;
}

std::vector<int> observationsListed(const Dataset& dataset, const QString& path, Progress& progress)
{
    progress.beginStage(Tr::tr("Reading the table"), 1);
    const Records records = recordsAbout(dataset, path, progress);
    const std::vector<int> rows = join(dataset, records).rows;
    const int used = findColumn(records.header(), {"used"});
    std::vector<int> observations(rows.size());
    std::iota(observations.begin(), observations.end(), 0);
    std::erase_if(observations, [&](int observation) {
        return rows[observation] < 0 || (used >= 0 && !QStringList{"true", "yes", "1"}.contains(
                                                          records.text(rows[observation], used), Qt::CaseInsensitive));
    });
    return observations;
}

} // namespace tissuary
