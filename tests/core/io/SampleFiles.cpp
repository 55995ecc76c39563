#include "tests/core/io/SampleFiles.h"

#include "core/io/ImageFile.h"
#include "core/io/hdf5/Hdf5File.h"

namespace tissuary::testing {

QByteArray picture(int width)
{
    Image image{.width = width, .height = width / 2, .rgb = std::vector<std::uint8_t>(width * (width / 2) * 3, 255)};
    const int pixel = ((width / 10) * width) + (width * 3 / 10);
    image.rgb[(pixel * 3) + 1] = 128;
    image.rgb[(pixel * 3) + 2] = 0;
    return encodePng(image);
}

void writeHdf5(const Scratch& scratch, const QString& name, const std::vector<std::int64_t>& offsets,
               const QStringList& barcodes)
{
    Hdf5File file(scratch.write(name, {}), Hdf5File::Mode::Create);
    file.writeTexts("matrix/barcodes", barcodes);
    file.writeTexts("matrix/features/name", {"CD3E", "LYZ", "CD4-antibody"});
    file.writeTexts("matrix/features/id", {"E1", "E2", "A1"});
    file.writeTexts("matrix/features/feature_type", {"Gene Expression", "Gene Expression", "Antibody Capture"});
    file.writeNumbers("matrix/indptr", offsets);
    file.writeNumbers<std::int64_t>("matrix/indices", {1, 0, 2, 1, 0});
    file.writeNumbers<std::int32_t>("matrix/data", {2, 1, 90, 3, 4});
}

void writeMarket(const Scratch& scratch, const QString& prefix)
{
    scratch.write(prefix + "matrix.mtx.gz", gzipped(marketMatrix));
    scratch.write(prefix + "barcodes.tsv.gz", gzipped("AA-1\nCC-1\nGG-1\n"));
    scratch.write(prefix + "features.tsv",
                  "E1\tCD3E\tGene Expression\nE2\tLYZ\tGene Expression\nA1\tCD4\tAntibody Capture\n");
}

void writeSpatial(const Scratch& scratch, const QString& prefix)
{
    scratch.write(prefix + "tissue_positions.csv", QByteArray(positionsHeader) + spotRows);
    scratch.write(prefix + "scalefactors_json.json", scaleFactors);
    scratch.write(prefix + "tissue_hires_image.png", picture(100));
    scratch.write(prefix + "tissue_lowres_image.png", picture(30));
}

void writeSample(const Scratch& scratch)
{
    writeHdf5(scratch, "filtered_feature_bc_matrix.h5");
    writeSpatial(scratch, "spatial/");
}

bool firstSpotIsOrange(const Section& section)
{
    const QPoint px = (section.fullResPx.at(0) * section.imageScale).toPoint();
    const auto pixel = section.image->rgb.begin() + (((px.y() * section.image->width) + px.x()) * 3);
    return pixel[0] == 255 && pixel[1] == 128 && pixel[2] == 0;
}

bool notes(const Dataset& dataset, const QString& text)
{
    return !dataset.notes.filter(text).isEmpty();
}

} // namespace tissuary::testing
