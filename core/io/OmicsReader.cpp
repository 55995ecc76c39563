#include "core/io/OmicsReader.h"

#include "core/data/Tr.h"
#include "core/io/source/Content.h"
#include "core/io/source/FileNames.h"
#include "core/io/tables/GeneNames.h"
#include "core/io/tables/Ids.h"
#include "core/io/tables/Records.h"
#include "core/io/tables/TableKind.h"
#include "core/io/tables/ValueGrid.h"
#include <QRegularExpression>
#include <array>
#include <cmath>
#include <numeric>

namespace tissuary {
namespace {

/// For each of `names`, which may repeat, its first place in `ids`, or -1.
std::vector<int> placesOf(const QStringList& names, const QStringList& ids)
{
    QStringList distinct = names;
    distinct.removeDuplicates();
    const std::vector<int> found = matchIds(distinct, ids);
    QHash<QString, int> placeOf;
    for (int i = 0; i < distinct.size(); ++i)
        placeOf[distinct[i]] = found[i];
    std::vector<int> places(names.size());
    std::ranges::transform(names, places.begin(), [&](const QString& name) { return placeOf[name]; });
    return places;
}

std::ptrdiff_t placedCount(const std::vector<int>& places)
{
    return std::ssize(places) - std::ranges::count(places, -1);
}

void requireMatch(const std::vector<int>& places, const QString& example, const QStringList& ids, const QString& path)
{
    if (placedCount(places) == 0)
        throw InputError(
            path,
            Tr::tr(
                "No sample matches: the table has ids such as \"%1\", and the data such as \"%2\". Give tables that name their samples in the same way.")
                .arg(example, ids.front()));
}

Omics fromMatrix(const QString& path, const QStringList& ids, Progress& progress)
{
    const ValueGrid grid = readValueGrid(path, Gaps::Allowed, progress);
    const std::vector<int> ofRows = placesOf(grid.rowNames, ids);
    const std::vector<int> ofColumns = placesOf(grid.columnNames, ids);
    const bool inRows = placedCount(ofRows) >= placedCount(ofColumns);
    const std::vector<int>& places = inRows ? ofRows : ofColumns;
    requireMatch(places, grid.rowNames.value(0), ids, path);
    Omics omics{.name = {}, .features = inRows ? grid.columnNames : grid.rowNames, .values = {}, .notes = grid.notes};
    omics.values.assign(omics.features.size(), std::vector<float>(ids.size(), NAN));
    std::vector<std::vector<std::uint16_t>> seen(omics.features.size(), std::vector<std::uint16_t>(ids.size()));
    SparseRow sparse;
    for (int row = 0; row < grid.rowNames.size(); ++row) {
        progress.throwIfCancelled();
        std::vector<float> cells(grid.columnNames.size());
        grid.values->readRow(row, sparse);
        for (std::size_t entry = 0; entry < sparse.values.size(); ++entry)
            cells[sparse.features[entry]] = sparse.values[entry];
        for (const int column : grid.gaps[row])
            cells[column] = NAN;
        for (int column = 0; column < std::ssize(cells); ++column) {
            const auto [sample, feature] = inRows ? std::pair(places[row], column) : std::pair(places[column], row);
            if (sample < 0 || std::isnan(cells[column]))
                continue;
            float& mean = omics.values[feature][sample];
            const float count = ++seen[feature][sample];
            mean = count > 1 ? mean + ((cells[column] - mean) / count) : cells[column];
        }
    }
    return omics;
}

/// The columns of a list with a row for each mutation.
struct MutationColumns {
    explicit MutationColumns(const QStringList& header)
        : sample(findColumn(header, {"modelid", "depmapid", "tumorsamplebarcode"})),
          gene(findColumn(header, {"hugosymbol"})),
          effect(findColumn(header, {"variantinfo", "variantclassification", "molecularconsequence"})),
          isDefault(findColumn(header, {"isdefaultentryformodel"}))
    {
    }

    int sample;
    int gene;
    int effect;
    int isDefault;
};

Omics fromMutations(TableReader& table, const MutationColumns& columns, const QStringList& ids, const QString& path)
{
    // VEP joins its terms with &, and a row is harmless only if all of them are.
    static const QRegularExpression harmless(
        R"(^((silent|synonymous|intron|igr|intergenic|[^&]*(utr|flank)|(up|down)stream|splice_region|splice_polypyrimidine|)"
        R"(non_?coding|(stop|start)_retained|nmd_transcript)[^&]*(&|$))+$)",
        QRegularExpression::CaseInsensitiveOption);
    for (int left = headerRowOf(table); left >= 0; --left)
        table.next();
    QStringList samples;
    QStringList genes;
    while (table.next()) {
        if (columns.isDefault >= 0 && findColumn({table.text(columns.isDefault)}, {"no", "false"}) == 0)
            continue;
        samples << table.text(columns.sample);
        genes << (columns.effect >= 0 && table.text(columns.effect).contains(harmless) ? QString()
                                                                                       : table.text(columns.gene));
    }
    const std::vector<int> places = placesOf(samples, ids);
    requireMatch(places, samples.value(0), ids, path);
    // A sample that is not listed at all was not sequenced.
    std::vector<float> unmutated(ids.size(), NAN);
    for (const int place : places) {
        if (place >= 0)
            unmutated[place] = 0;
    }
    QHash<QString, QString> spellings;
    std::map<QString, std::vector<float>> byGene;
    for (int row = 0; row < genes.size(); ++row) {
        if (places[row] < 0 || genes[row].isEmpty())
            continue;
        // Of several spellings, that with the most capitals.
        const QString key = genes[row].toUpper();
        spellings[key] = std::min(genes[row], spellings.value(key, genes[row]));
        byGene.try_emplace(key, unmutated).first->second[places[row]] = 1;
    }
    Omics omics;
    for (auto& [key, values] : byGene) {
        omics.features << spellings[key];
        omics.values.push_back(std::move(values));
    }
    return omics;
}

Omics fromLabels(const QString& path, const QStringList& ids, Progress& progress)
{
    constexpr int mostGroups = 100;
    const Records records(path, progress);
    const std::vector<int> rows = matchIds(ids, records.texts(0));
    requireMatch(rows, records.rowCount() > 0 ? records.text(0, 0) : QString(), ids, path);
    Omics omics;
    const auto add = [&](const QString& name, const auto& valueAt) {
        omics.features << name;
        std::ranges::transform(rows, std::back_inserter(omics.values.emplace_back()),
                               [&](int row) { return row < 0 ? NAN : static_cast<float>(valueAt(row)); });
    };
    for (int index = 1; index < records.header().size(); ++index) {
        const Column column = records.typed(index, 0, omics.notes);
        if (!column.numbers.empty())
            add(column.name, [&](int row) { return column.numbers[row]; });
        if (const int yes = findColumn(column.categories, {"true"}), no = findColumn(column.categories, {"false"});
            !column.categories.isEmpty() &&
            std::ranges::count(std::array{yes, no}, -1) + column.categories.size() == 2) {
            add(column.name,
                [&](int row) { return column.codes[row] < 0 ? NAN : static_cast<float>(column.codes[row] == yes); });
            continue;
        }
        for (int code = 0; column.categories.size() <= mostGroups && code < column.categories.size(); ++code) {
            if (std::ranges::count(column.codes, code) > 1)
                add(Tr::tr("%1: %2").arg(column.name, column.categories[code]),
                    [&](int row) { return column.codes[row] == code; });
        }
    }
    return omics;
}

} // namespace

Omics readOmics(const QString& path, const QStringList& ids, Progress& progress)
{
    if (contentOf(path) != Content::Table)
        throw InputError(path, Tr::tr("This is not a table. Give a CSV, TSV or .xlsx file."));
    TableReader table(path, progress);
    const QStringList header = alignedHeader(table);
    if (header.isEmpty())
        throw InputError(path, Tr::tr("The file holds no table. Check that it was saved completely."));
    const MutationColumns mutations(header);
    Omics omics;
    if (mutations.sample >= 0 && mutations.gene >= 0)
        omics = fromMutations(table, mutations, ids, path);
    else if (kindOfTable(table) == Inspection::Kind::CountTable || findColumn(header, {"isdefaultentryformodel"}) > 0 ||
             (areGenes(header) && !table.preview().empty() &&
              findColumn(table.preview().back(), {"true", "false"}) < 0))
        omics = fromMatrix(path, ids, progress);
    else
        omics = fromLabels(path, ids, progress);
    takeBracketedIds(omics.features);
    omics.name = stemOf(path);
    // A sample that the data have twice has the same values twice.
    const std::vector<int> firsts = placesOf(ids, ids);
    for (std::vector<float>& values : omics.values) {
        for (std::size_t sample = 0; sample < values.size(); ++sample)
            values[sample] = firsts[sample] >= 0 ? values[firsts[sample]] : values[sample];
    }
    return omics;
}

} // namespace tissuary
