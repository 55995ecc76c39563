#include "core/io/tables/Join.h"

#include "core/data/Tr.h"
#include "core/io/tables/Ids.h"

#include <QHash>
#include <QRegularExpression>
#include <algorithm>
#include <utility>

namespace tissuary {
namespace {

std::ptrdiff_t matchCount(const Join& join)
{
    return std::ssize(join.rows) - std::ranges::count(join.rows, -1);
}

QStringList textsOf(const Column& column)
{
    QStringList texts;
    for (int row = 0; row < column.size(); ++row)
        texts << column.text(row);
    return texts;
}

/// The sample of each observation.
QStringList samplesOf(const Dataset& dataset)
{
    return dataset.samples() != nullptr ? textsOf(*dataset.samples()) : QStringList(dataset.ids.size(), dataset.name);
}

QStringList sampleNames(const Dataset& dataset)
{
    return dataset.samples() != nullptr ? dataset.samples()->categories : QStringList(dataset.name);
}

/// The column that names samples of the data set, or -1.
int columnOfSamples(const Dataset& dataset, const Records& records)
{
    const int sameName = dataset.sampleColumn.isEmpty() ? -1 : records.header().indexOf(dataset.sampleColumn);
    for (const int column : {sameName, findSampleColumn(records.header()), 0}) {
        if (column >= 0 && std::ranges::max(matchIds(sampleNames(dataset), records.texts(column))) >= 0)
            return column;
    }
    return -1;
}

/// Without what stands around them, unless that would leave two alike.
QStringList bareBarcodes(const QStringList& ids)
{
    static const QRegularExpression around("^.*?([ACGT]{12,}).*$");
    QStringList bare = ids;
    return bare.replaceInStrings(around, "\\1").removeDuplicates() == 0 ? bare : ids;
}

std::vector<int> matchWithinSamples(const Dataset& dataset, const Records& records, int idColumn, int sampleColumn)
{
    struct Group {
        std::vector<int> observations;
        std::vector<int> rows;
        QStringList ids;
        QStringList rowIds;
    };
    const QStringList samples = sampleNames(dataset);
    std::vector<Group> groups(samples.size());
    QHash<QString, int> sampleOfSpelling;
    for (int row = 0; row < records.rowCount(); ++row) {
        const QString name = records.text(row, sampleColumn);
        if (!sampleOfSpelling.contains(name))
            sampleOfSpelling.insert(name, matchIds({name}, samples).front());
        if (const int sample = sampleOfSpelling.value(name); sample >= 0) {
            groups[sample].rows.push_back(row);
            groups[sample].rowIds << records.text(row, idColumn);
        }
    }
    const Column* column = dataset.samples();
    for (int observation = 0; observation < dataset.observationCount(); ++observation) {
        if (const int sample = column != nullptr ? column->codes[observation] : 0; sample >= 0) {
            groups[sample].observations.push_back(observation);
            groups[sample].ids << dataset.ids[observation];
        }
    }
    std::vector<int> rows(dataset.ids.size(), -1);
    for (const Group& group : groups) {
        std::vector<int> matches = matchIds(group.ids, group.rowIds);
        // Merging adds to the barcodes what tells the samples apart, as the column does here.
        if (std::ranges::count(matches, -1) == std::ssize(matches))
            matches = matchIds(bareBarcodes(group.ids), bareBarcodes(group.rowIds));
        for (std::size_t i = 0; i < matches.size(); ++i)
            rows[group.observations[i]] = matches[i] < 0 ? -1 : group.rows[matches[i]];
    }
    return rows;
}

Join joinOnIds(const Dataset& dataset, const Records& records, int idColumn, int sampleColumn)
{
    Join best{.rows = {}, .keyColumn = idColumn, .sampleColumn = sampleColumn == idColumn ? -1 : sampleColumn};
    best.rows = best.sampleColumn >= 0 ? matchWithinSamples(dataset, records, idColumn, sampleColumn)
                                       : matchIds(dataset.ids, records.texts(idColumn));
    // Seurat and scanpy make ids unique by putting the sample's name before or after them.
    const QStringList samples = samplesOf(dataset);
    for (const bool before : {true, false}) {
        if (matchCount(best) > 0)
            break;
        QStringList joined = dataset.ids;
        for (qsizetype i = 0; i < joined.size(); ++i)
            joined[i] = before ? samples[i] + '_' + joined[i] : joined[i] + '_' + samples[i];
        best.rows = matchIds(joined, records.texts(idColumn));
    }
    return best;
}

/// Where the ids could be, likeliest first.
std::vector<int> idColumns(const Records& records)
{
    std::vector<int> columns;
    const int named = findIdColumn(records.header());
    // Row numbers would match numbered cells by their order, and cluster numbers by chance.
    const bool numbered = named > 0 && looksLikeNumber(records.text(0, 0)) &&
                          2 * QStringList(records.texts(named)).removeDuplicates() < records.rowCount();
    // So would they match numbered samples.
    const int samples = findSampleColumn(records.header());
    if (samples > 0 && records.header().front().isEmpty() && records.number(0, 0) <= 1 &&
        QStringList(records.texts(samples)).removeDuplicates() == 0)
        columns.push_back(samples);
    if (const int models = findColumn(records.header(), {"modelid", "depmapid"}); models > 0)
        columns.push_back(models);
    if (!numbered)
        columns.push_back(0);
    if (named > 0)
        columns.push_back(named);
    for (int column = 1; column < std::min<qsizetype>(3, records.header().size()); ++column) {
        if (column != named && !looksLikeNumber(records.text(0, column)))
            columns.push_back(column);
    }
    return columns;
}

void refuseSharedRows(const Dataset& dataset, const Records& records, const Join& join)
{
    const Column* samples = dataset.samples();
    std::vector<int> userOfRow(records.rowCount(), -1);
    for (int observation = 0; samples != nullptr && observation < dataset.observationCount(); ++observation) {
        const int row = join.rows[observation];
        const int other = row < 0 ? -1 : std::exchange(userOfRow[row], observation);
        if (other >= 0 && samples->codes[other] != samples->codes[observation]) {
            throw records.error(row, Tr::tr("\"%1\" occurs in both %2 and %3. Add a column named sample that says "
                                            "which is meant, in those words.")
                                         .arg(dataset.ids[other], samples->text(other), samples->text(observation)));
        }
    }
}

void refuseContradictions(const Records& records, const Join& join)
{
    QHash<std::pair<QString, QString>, int> usedRows;
    const auto keyOf = [&](int row) {
        return std::pair(records.text(row, join.sampleColumn), records.text(row, join.keyColumn));
    };
    for (const int row : join.rows) {
        if (row >= 0)
            usedRows.insert(keyOf(row), row);
    }
    for (int row = 0; row < records.rowCount(); ++row) {
        const int used = usedRows.value(keyOf(row), row);
        for (int column = 0; used != row && column < records.header().size(); ++column) {
            if (!records.header()[column].isEmpty() && records.text(row, column) != records.text(used, column)) {
                throw records.error(row, Tr::tr("\"%1\" is listed again with another %2. Keep one row for it, or add a "
                                                "column named sample with the names of the samples.")
                                             .arg(keyOf(row).second, records.header()[column]));
            }
        }
    }
}

Join bestJoin(const Dataset& dataset, const Records& records)
{
    const int sampleColumn = columnOfSamples(dataset, records);
    for (const int column : idColumns(records)) {
        if (column == sampleColumn && column == findSampleColumn(records.header()))
            continue;
        if (Join join = joinOnIds(dataset, records, column, sampleColumn); matchCount(join) > 0) {
            refuseSharedRows(dataset, records, join);
            return join;
        }
    }
    // A table with ids that match nothing must not pass for one of samples.
    if (const int ids = findIdColumn(records.header()); sampleColumn >= 0 && (ids < 0 || ids == sampleColumn))
        return {.rows = matchIds(samplesOf(dataset), records.texts(sampleColumn)), .keyColumn = sampleColumn};
    if (const Column* groups = dataset.annotations.find(records.header().front()))
        return {.rows = matchIds(textsOf(*groups), records.texts(0)), .keyColumn = 0};
    return {};
}

} // namespace

Join join(const Dataset& dataset, const Records& records)
{
    Join best = bestJoin(dataset, records);
    if (matchCount(best) == 0) {
        throw InputError(records.path(),
                         Tr::tr("No row matches a spot, cell or sample: the table has ids such as \"%1\", and the data "
                                "such as \"%2\" in the sample \"%3\". Put the ids in the first column.")
                             .arg(records.text(0, std::max(0, findIdColumn(records.header()))), dataset.ids.front(),
                                  samplesOf(dataset).front()));
    }
    refuseContradictions(records, best);
    return best;
}

} // namespace tissuary
