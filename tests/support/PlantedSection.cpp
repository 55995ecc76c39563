#include "tests/support/PlantedSection.h"

#include <QDir>
#include <QImage>
#include <QPainter>
#include <QTest>
#include <cmath>
#include <random>

namespace tissuary::testing {
namespace {

constexpr int geneCount = 60;

void writeText(const QString& path, const QStringList& lines)
{
    QFile file(path);
    QVERIFY(QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::WriteOnly));
    file.write((lines.join(u'\n') + u'\n').toUtf8());
}

void writeCounts(const QString& folder)
{
    std::mt19937 random(3);
    QStringList entries;
    QStringList barcodes;
    QStringList genes;
    for (int spot = 0; spot < PlantedSection::spotCount; ++spot) {
        barcodes << PlantedSection::barcode(spot);
        for (int gene = 0; gene < geneCount; ++gene) {
            const int count = std::poisson_distribution(gene / 10 == PlantedSection::typeOf(spot) ? 40.0 : 4.0)(random);
            entries << QString("%1 %2 %3").arg(gene + 1).arg(spot + 1).arg(count);
        }
    }
    for (int gene = 0; gene < geneCount; ++gene)
        genes << QString("ID%1\tGENE%1\tGene Expression").arg(gene);
    const QString size = QString("%1 %2 %3").arg(geneCount).arg(PlantedSection::spotCount).arg(entries.size());
    writeText(folder + "/matrix.mtx", QStringList{"%%MatrixMarket matrix coordinate integer general", size} + entries);
    writeText(folder + "/barcodes.tsv", barcodes);
    writeText(folder + "/features.tsv", genes);
}

QImage picture(double scale)
{
    QImage image(QSize(2560, 1440) * scale, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, PlantedSection::stainAt(QPointF(x + 0.5, y + 0.5) / scale).rgb());
    }
    return image;
}

} // namespace

QString PlantedSection::barcode(int spot)
{
    return QString("SPOT%1-1").arg(spot);
}

QPointF PlantedSection::fullResPx(int spot)
{
    const int row = spot / columns;
    return {430 + (pitchPx * (spot % columns)) + (50 * (row % 2)), 170 + (row * pitchPx * std::sqrt(0.75))};
}

QColor PlantedSection::stainAt(const QPointF& fullResPx)
{
    if (fullResPx.x() < 1000)
        return fullResPx.y() < 400 ? QColor(220, 60, 60) : QColor(60, 200, 60);
    return fullResPx.y() < 400 ? QColor(240, 230, 120) : QColor(150, 90, 200);
}

void PlantedSection::writeScan(const QString& path)
{
    QImage image = picture(1);
    QPainter(&image).fillRect(squareInScan, Qt::black);
    QVERIFY(QDir().mkpath(QFileInfo(path).path()) && image.save(path));
}

void PlantedSection::write(const QString& folder)
{
    writeCounts(folder + "/filtered_feature_bc_matrix");
    QStringList positions{"barcode,in_tissue,array_row,array_col,pxl_row_in_fullres,pxl_col_in_fullres"};
    for (int spot = spotCount - 1; spot >= 0; --spot) {
        const int row = spot / columns;
        positions << QString("%1,1,%2,%3,%4,%5")
                         .arg(barcode(spot))
                         .arg(row)
                         .arg((2 * (spot % columns)) + (row % 2))
                         .arg(fullResPx(spot).y())
                         .arg(fullResPx(spot).x());
    }
    writeText(folder + "/spatial/tissue_positions.csv", positions);
    writeText(folder + "/spatial/scalefactors_json.json",
              {R"({"tissue_hires_scalef": 0.25, "spot_diameter_fullres": 65})"});
    QVERIFY(picture(imageScale).save(folder + "/spatial/tissue_hires_image.png"));

    QStringList markers{"Alpha,Beta,<b>Gamma</b>", "ABSENT1,,"};
    for (int gene = 0; gene < 6; ++gene)
        markers << QString("GENE%1,GENE%2,GENE%3").arg(gene).arg(gene + 10).arg(gene + 20);
    writeText(folder + "/markers.csv", markers);
}

} // namespace tissuary::testing
