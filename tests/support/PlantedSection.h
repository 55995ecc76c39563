#pragma once

#include <QColor>
#include <QPointF>
#include <QRect>
#include <QString>

namespace tissuary::testing {

/// A small tissue in which nothing is symmetric: three bands of cell types over a wide image of four colours.
struct PlantedSection {
    static constexpr int columns = 18;
    static constexpr int rows = 10;
    static constexpr int spotCount = columns * rows;
    static constexpr double imageScale = 0.25;
    static constexpr double pitchPx = 100;

    static QString barcode(int spot);
    static QPointF fullResPx(int spot);
    /// 0, 1 or 2, for Alpha, Beta and Gamma.
    static int typeOf(int spot) { return (spot % columns) / 6; }
    static QColor stainAt(const QPointF& fullResPx);

    /// Writes a Space Ranger folder with `markers.csv` in it.
    static void write(const QString& folder);
    /// Writes the picture at full resolution, with a black square that the folder's image lacks.
    static void writeScan(const QString& path);
    static constexpr QRect squareInScan{1200, 640, 60, 60};
};

} // namespace tissuary::testing
