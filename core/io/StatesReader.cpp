#include "core/io/StatesReader.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/io/tables/Ids.h"
#include "core/io/tables/Join.h"

#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

/// A column of shares, for the given rows. Row -1 and an empty cell are missing values.
Column sharesOf(const Records& records, int column, const std::vector<int>& rows)
{
    Column shares = Column::ofNumbers(records.header()[column], {});
    for (const int row : rows) {
        const bool missing = row < 0 || isMissing(records.text(row, column));
        const double share = missing ? NAN : records.number(row, column);
        if (!missing && !(share >= 0 && share <= 1.001)) {
            throw records.error(row, Tr::tr("\"%1\" is not a share from 0 to 1. Use the table as deconvolve wrote it.")
                                         .arg(records.text(row, column)));
        }
        shares.numbers.push_back(share);
    }
    return shares;
}

Join joinSpots(const Dataset& dataset, const Records& records)
{
    Join joined = join(dataset, records);
    // Every Visium section has the same barcodes, so ids alone would match another sample.
    if (const int samples = records.header().indexOf("sample"); samples >= 0 && joined.sampleColumn != samples) {
        QStringList names = records.texts(samples);
        names.removeDuplicates();
        throw InputError(
            records.path(),
            Tr::tr("It is about other samples (%1). Name the inputs that were deconvolved.").arg(someOf(names)));
    }
    return joined;
}

Table readShares(const Records& records, const Dataset& dataset)
{
    const Join joined = joinSpots(dataset, records);
    Table table;
    for (int column = 0; column < records.header().size(); ++column) {
        if (column != joined.keyColumn && column != joined.sampleColumn && !records.header()[column].isEmpty())
            table.columns.push_back(sharesOf(records, column, joined.rows));
    }
    return table;
}

int columnNamed(const Records& records, const QString& name)
{
    const int column = matchIds({name}, records.header()).front();
    if (column < 0)
        throw InputError(records.path(),
                         Tr::tr("It has no column \"%1\". Use the table as deconvolve wrote it.").arg(name));
    return column;
}

Table readHubs(const Records& records, const Dataset& dataset)
{
    const Column hubs = categorised("hub", records.texts(columnNamed(records, "hub")));
    return {{rowsOf(hubs, joinSpots(dataset, records).rows)}};
}

Table readProfiles(const Records& records, const Dataset& dataset, const Table& shares)
{
    const QStringList& genes = records.texts(columnNamed(records, "gene"));
    std::vector<int> rows(dataset.features.size(), -1);
    const bool areSame = genes == dataset.features.symbols();
    for (int row = records.rowCount() - 1; row >= 0; --row) {
        if (const int feature = areSame ? row : dataset.features.find(genes[row]).value_or(-1); feature >= 0)
            rows[feature] = row;
    }
    Table table{{Column::ofTexts("gene", dataset.features.symbols())}};
    for (const Column& state : shares.columns)
        table.columns.push_back(sharesOf(records, columnNamed(records, state.name), rows));
    return table;
}

/// A state that the table does not list, such as one that the user has added, counts as found and supported.
Column readVerdicts(const Records& records, const Table& shares, const QString& name)
{
    const QStringList& names = records.texts(columnNamed(records, "state"));
    const int column = matchIds({name}, records.header()).front();
    std::vector<bool> found;
    for (const Column& state : shares.columns) {
        const auto row = static_cast<int>(names.indexOf(state.name));
        found.push_back(row < 0 || column < 0 ||
                        !QStringList{"false", "no", "0"}.contains(records.text(row, column), Qt::CaseInsensitive));
    }
    return Column::ofFlags(name, found);
}

} // namespace

Result readStates(const QString& folder, const Dataset& dataset, Progress& progress)
{
    const QDir directory(folder);
    if (!directory.exists("proportions.csv") || !directory.exists("hubs.csv"))
        throw InputError(folder, Tr::tr("It lacks proportions.csv or hubs.csv. Name the output folder of deconvolve."));
    progress.beginStage(Tr::tr("Reading the cell states"), 1);
    Result result;
    const auto read = [&](const QString& name) {
        result.run.inputs << directory.absoluteFilePath(name + ".csv");
        return Records(result.run.inputs.back(), progress);
    };
    const auto add = [&](const QString& name, Piece::Kind kind, Table table) {
        result.pieces.push_back({.name = name, .title = {}, .kind = kind, .table = std::move(table)});
        return name;
    };
    const Table shares = readShares(read("proportions"), dataset);
    result.layout.shares = add("proportions", Piece::Kind::Shares, shares);
    result.layout.groups = add("hubs", Piece::Kind::Columns, readHubs(read("hubs"), dataset));
    if (directory.exists("states.csv")) {
        const Records states = read("states");
        result.layout.parts = add("states", Piece::Kind::Table,
                                  {{readVerdicts(states, shares, "found"), readVerdicts(states, shares, "supported")}});
    }
    if (directory.exists("profiles.csv"))
        result.layout.profiles = add("profiles", Piece::Kind::Table, readProfiles(read("profiles"), dataset, shares));
    return result;
}

} // namespace tissuary
