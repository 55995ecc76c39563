#include "core/io/tissue/SpaceRangerWriter.h"

#include "core/io/ImageFile.h"
#include "core/io/hdf5/Hdf5File.h"
#include "core/io/output/ResultWriter.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <cmath>
#include <numbers>

namespace tissuary {
namespace {

void writeMatrix(const Dataset& dataset, const QString& path)
{
    std::vector<std::int64_t> offsets{0};
    std::vector<std::int32_t> features;
    std::vector<std::int32_t> counts;
    SparseRow row;
    for (int observation = 0; observation < dataset.observationCount(); ++observation) {
        dataset.matrix->readRow(observation, row);
        features.insert(features.end(), row.features.begin(), row.features.end());
        for (const float value : row.values)
            counts.push_back(static_cast<std::int32_t>(value));
        offsets.push_back(std::ssize(counts));
    }
    const Features& genes = dataset.features;
    Hdf5File file(path, Hdf5File::Mode::Create);
    file.writeNumbers("matrix/data", counts);
    file.writeNumbers("matrix/indices", features);
    file.writeNumbers("matrix/indptr", offsets);
    file.writeNumbers("matrix/shape", std::vector<std::int32_t>{genes.size(), dataset.observationCount()});
    file.writeTexts("matrix/barcodes", dataset.ids);
    file.writeTexts("matrix/features/name", genes.symbols());
    file.writeTexts("matrix/features/id", genes.ids().isEmpty() ? genes.symbols() : genes.ids());
    file.writeTexts("matrix/features/feature_type", QStringList(genes.size(), "Gene Expression"));
    file.writeTexts("matrix/features/genome", QStringList(genes.size(), "unknown"));
    file.flush();
}

Table positionsTable(const Dataset& dataset, const Section& section)
{
    QStringList barcodes;
    std::vector<double> rows;
    std::vector<double> columns;
    std::vector<double> xs;
    std::vector<double> ys;
    for (std::size_t i = 0; i < section.observations.size(); ++i) {
        const QPointF steps = (section.fullResPx[i] - section.fullResPx.front()) / section.pitchFullResPx;
        barcodes << dataset.ids[section.observations[i]];
        rows.push_back(std::round(steps.y() * 2 / std::numbers::sqrt3));
        columns.push_back(std::round(steps.x() * 2));
        xs.push_back(section.fullResPx[i].x());
        ys.push_back(section.fullResPx[i].y());
    }
    // An even shift keeps row and column both even or both odd.
    for (std::vector<double>* indices : {&rows, &columns}) {
        const double shift = 2 * std::floor(std::ranges::min(*indices) / 2);
        for (double& index : *indices)
            index = std::abs(index - shift);
    }
    return {{Column::ofTexts("barcode", barcodes), Column::ofNumbers("in_tissue", std::vector<double>(xs.size(), 1)),
             Column::ofNumbers("array_row", rows), Column::ofNumbers("array_col", columns),
             Column::ofNumbers("pxl_row_in_fullres", ys), Column::ofNumbers("pxl_col_in_fullres", xs)}};
}

} // namespace

void writeSpaceRanger(const Dataset& dataset, OutputFolder& output)
{
    const Section& section = dataset.sections.at(0);
    writeMatrix(dataset, output.stage("filtered_feature_bc_matrix.h5"));
    output.write("spatial/tissue_positions.csv", toCsv(positionsTable(dataset, section)));
    const QJsonObject factors{{"tissue_hires_scalef", section.imageScale},
                              {"spot_diameter_fullres", section.spotDiameterFullResPx}};
    output.write("spatial/scalefactors_json.json", QJsonDocument(factors).toJson());
    if (section.image)
        output.write("spatial/tissue_hires_image.png", encodePng(*section.image));
}

} // namespace tissuary
