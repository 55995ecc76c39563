#include "core/io/RecordsReader.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/io/source/Content.h"
#include "core/io/source/FileNames.h"
#include "core/io/source/Source.h"
#include "core/io/tables/Records.h"

namespace tissuary {

namespace {

void numberRows(Dataset& dataset, int count)
{
    for (int row = 1; row <= count; ++row)
        dataset.ids << QString::number(row);
    dataset.matrix =
        makeMatrix({.featureCount = 0, .offsets = std::vector<std::int64_t>(count + 1), .features = {}, .values = {}});
}

} // namespace

Dataset readRecords(const QString& path, Progress& progress)
{
    progress.beginStage(Tr::tr("Reading the table"), 1);
    const Records records(path, progress);
    Dataset dataset;
    dataset.name = stemOf(path);
    dataset.sourcePath = QFileInfo(path).absoluteFilePath();
    dataset.inputPaths = {dataset.sourcePath};
    dataset.simulated = QFileInfo(path).dir().exists(simulationLabel);
    dataset.notes = records.notes();
    int key = 0;
    while (key + 1 < records.header().size() && records.header()[key].isEmpty())
        ++key;
    for (int column = 0; column < records.header().size(); ++column) {
        if (records.header()[column].isEmpty())
            continue;
        Column typed = records.typed(column, key, dataset.notes);
        typed.name = freeName(dataset.annotations, typed.name);
        dataset.annotations.columns.push_back(std::move(typed));
    }
    numberRows(dataset, records.rowCount());
    return dataset;
}

Dataset readRecords(const QStringList& paths, Progress& progress)
{
    if (paths.size() == 1)
        return readRecords(paths.front(), progress);
    Dataset all;
    std::vector<Table> tables;
    std::vector<int> sizes;
    Column files = Column::ofCategories("file", {}, {});
    for (const QString& path : paths) {
        const Progress::Part part(progress, static_cast<double>(tables.size() + 1) / static_cast<double>(paths.size()));
        const Dataset one = readRecords(path, progress);
        tables.push_back(one.annotations);
        sizes.push_back(one.observationCount());
        files.codes.edit().resize(files.size() + sizes.back(), static_cast<int>(files.categories.size()));
        files.categories << (files.categories.contains(one.name) ? path : one.name);
        all.inputPaths << one.sourcePath;
        all.notes << one.notes;
    }
    all.name = files.categories.join(", ");
    all.sourcePath = all.inputPaths.front();
    all.annotations = stacked(tables, sizes);
    files.name = freeName(all.annotations, files.name);
    all.annotations.columns.push_back(files);
    numberRows(all, files.size());
    return all;
}

bool isRecords(const QString& path, const QString& time, bool annotated, Progress& progress)
{
    if (!QFileInfo(path).isFile() || contentOf(path) != Content::Table)
        return false;
    return !annotated || alignedHeader(TableReader(path, progress)).contains(time.trimmed(), Qt::CaseInsensitive);
}

} // namespace tissuary
