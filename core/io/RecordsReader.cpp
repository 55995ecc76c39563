#include "core/io/RecordsReader.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/io/source/Content.h"
#include "core/io/source/FileNames.h"
#include "core/io/source/Source.h"
#include "core/io/tables/Records.h"

namespace tissuary {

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
    for (int row = 1; row <= records.rowCount(); ++row)
        dataset.ids << QString::number(row);
    dataset.matrix = makeMatrix({.featureCount = 0,
                                 .offsets = std::vector<std::int64_t>(records.rowCount() + 1),
                                 .features = {},
                                 .values = {}});
    return dataset;
}

bool isRecords(const QString& path, const QString& time, bool annotated, Progress& progress)
{
    if (!QFileInfo(path).isFile() || contentOf(path) != Content::Table)
        return false;
    return !annotated || alignedHeader(TableReader(path, progress)).contains(time.trimmed(), Qt::CaseInsensitive);
}

} // namespace tissuary
