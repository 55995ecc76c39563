#include "core/io/PriorReader.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/tables/Records.h"
#include <cmath>

namespace tissuary {
namespace {

double weightAt(const Records& records, int row, int column)
{
    const QString text = records.text(row, column).toLower();
    if (isMissing(text) || text == u"false" || text == u"no")
        return 0;
    const double weight = text == u"true" || text == u"yes" ? 1 : records.number(row, column);
    if (std::isnan(weight) || weight < 0)
        throw records.error(row, Tr::tr("\"%1\" is no weight of an edge. Write 1 to allow it and 0 to rule it out.")
                                     .arg(records.text(row, column)));
    return weight;
}

} // namespace

Table readPrior(const QString& path, Progress& progress)
{
    if (!QFileInfo(path).isFile())
        throw InputError(
            path,
            Tr::tr("There is no such file. Name a table with a row for each target and a column for each source."));
    const Records records(path, progress);
    const QStringList& header = records.header();
    Table table{{Column::ofTexts("source", {}), Column::ofTexts("target", {}), Column::ofNumbers("weight", {})}};
    const auto add = [&table](const QString& source, const QString& target, double weight) {
        if (source.isEmpty() || target.isEmpty())
            return;
        table.columns[0].texts << source;
        table.columns[1].texts << target;
        table.columns[2].numbers.push_back(weight);
    };
    const int source = findColumn(header, {"source", "from", "sender"});
    const int target = findColumn(header, {"target", "to", "receiver"});
    const int weight = findColumn(header, {"weight", "prior", "value", "allowed", "score"});
    const int names = std::max({0, source, target});
    const auto isRemark = [&](int column) {
        return !records.texts(names).contains(header[column], Qt::CaseInsensitive) &&
               std::isnan(records.number(0, column)) && std::isnan(records.number(records.rowCount() - 1, column));
    };
    // This throws for a number that can be read in two ways.
    QStringList notes;
    for (int column = 0; column < header.size(); ++column)
        records.typed(column, names, notes);
    for (int row = 0; row < records.rowCount(); ++row) {
        if (source >= 0 && target >= 0) {
            add(records.text(row, source), records.text(row, target), weight < 0 ? 1 : weightAt(records, row, weight));
            continue;
        }
        // The corner may say that the rows are the sources.
        for (int column = 0; column < header.size(); ++column) {
            if (column != names && !isRemark(column))
                add(source >= 0 ? records.text(row, names) : header[column],
                    source >= 0 ? header[column] : records.text(row, names), weightAt(records, row, column));
        }
    }
    return table;
}

} // namespace tissuary
