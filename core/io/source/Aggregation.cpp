#include "core/io/source/Aggregation.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/io/source/FileNames.h"
#include "core/io/tables/Records.h"

namespace tissuary {

bool addLibraries(Source& source, const QDir& folder)
{
    const QDir outs = folder.dirName() == u"count" ? parentOf(folder) : folder;
    const QString path = outs.filePath("aggregation.csv");
    if (!QFileInfo::exists(path) || !samplePrefix(source.matrixPath).isEmpty())
        return false;
    source.aggregationPath = path;
    Progress unwatched;
    const Records records(path, unwatched);
    for (const QString& name : records.texts(std::max(0, findSampleColumn(records.header())))) {
        const QDir spatial(outs.filePath("spatial/" + name));
        Source& library = source.libraries.emplace_back();
        library.name = name;
        library.barcodeSuffix = u'-' + QString::number(source.libraries.size());
        library.positionsPath = entriesLike(outs, R"(aggr_tissue_positions.*\.csv)").value(0);
        library.scaleFactorsPath = entriesLike(spatial, R"(scalefactors_json\.json)").value(0);
        library.hiresImagePath = entriesLike(spatial, R"(tissue_hires_image\.png)").value(0);
        library.lowresImagePath = entriesLike(spatial, R"(tissue_lowres_image\.png)").value(0);
    }
    return true;
}

void addSamples(Dataset& dataset, const Source& source)
{
    Progress unwatched;
    const Records records(source.aggregationPath, unwatched);
    std::vector<int> rows;
    for (const QString& barcode : std::as_const(dataset.ids)) {
        rows.push_back(barcode.section(u'-', -1).toInt() - 1);
        if (rows.back() < 0 || rows.back() >= records.rowCount()) {
            throw InputError(
                source.aggregationPath,
                Tr::tr("It has no row for the barcode \"%1\". Give the table of this run, or remove it.").arg(barcode));
        }
    }
    const int names = std::max(0, findSampleColumn(records.header()));
    dataset.sampleColumn = "sample";
    dataset.annotations.columns.push_back(rowsOf(categorised(dataset.sampleColumn, records.texts(names)), rows));
    for (int column = 0; column < records.header().size(); ++column) {
        const QString& title = records.header()[column];
        if (column != names &&
            findColumn({title}, {"moleculeh5", "cloupefile", "spatialfolder", "sampleouts", "sample"}) < 0)
            dataset.annotations.columns.push_back(rowsOf(records.typed(column, names, dataset.notes), rows));
    }
}

} // namespace tissuary
