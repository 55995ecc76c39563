#pragma once

#include "tests/core/io/Fixtures.h"

// One tiny Visium sample, in the forms that it comes in.
namespace tissuary::testing {

inline const QString sampleValues = "AA-1 CC-1 GG-1 | CD3E 1 0 4 | LYZ 2 3 0";
inline const std::vector<QPointF> samplePlaces{{300, 100}, {500, 100}, {400, 273}};

constexpr const char* positionsHeader = "barcode,in_tissue,array_row,array_col,pxl_row_in_fullres,pxl_col_in_fullres\n";
/// In another order than the matrix, 200 pixels apart, with one spot beside the tissue.
constexpr const char* spotRows = "GG-1,1,1,1,273,400\nAA-1,1,0,0,100,300\nTT-1,0,0,4,100,700\nCC-1,1,0,2,100,500\n";
constexpr const char* scaleFactors =
    R"({"tissue_hires_scalef": 0.1, "tissue_lowres_scalef": 0.03, "spot_diameter_fullres": 130})";
constexpr const char* marketMatrix =
    "%%MatrixMarket matrix coordinate integer general\n%\n3 3 5\n1 3 4\n2 1 2\n1 1 1\n2 2 3\n3 2 90\n";

/// White, with one orange pixel under the first spot.
QByteArray picture(int width);
bool firstSpotIsOrange(const Section& section);

void writeHdf5(const Scratch& scratch, const QString& name, const std::vector<std::int64_t>& offsets = {0, 2, 4, 5},
               const QStringList& barcodes = {"AA-1", "CC-1", "GG-1"});
void writeMarket(const Scratch& scratch, const QString& prefix);
void writeSpatial(const Scratch& scratch, const QString& prefix);
/// As Space Ranger's output, straight into `scratch`.
void writeSample(const Scratch& scratch);

/// Whether a note contains `text`.
bool notes(const Dataset& dataset, const QString& text);

} // namespace tissuary::testing
