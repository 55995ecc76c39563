#include "widgets/canvas/DensityMap.h"

#include "core/numerics/Statistics.h"
#include "widgets/theme/Palettes.h"

namespace tissuary {

DensityMap::DensityMap(const std::vector<QPointF>& points, double spread, std::optional<QRgb> ink)
{
    const Lattice lattice(boundsOf(points), 2 * spread, spread, 700);
    std::vector<float> counts(lattice.size());
    for (const QPointF& point : points)
        ++counts[std::max(0, lattice.nodeAt(point))];
    for (const int step : {1, lattice.width}) {
        const std::vector<float> sharp = counts;
        for (int node = step; node + step < lattice.size(); ++node)
            counts[node] = (sharp[node - step] + (2 * sharp[node]) + sharp[node + step]) / 4;
    }
    std::vector<double> filled;
    std::ranges::copy_if(counts, std::back_inserter(filled), [](float count) { return count > 0; });
    const double top = std::max(quantile(filled, 0.99), 1e-9);
    highest = top / lattice.step / lattice.step;
    raster.image = QImage(lattice.width, lattice.height, QImage::Format_ARGB32_Premultiplied);
    for (int node = 0; node < lattice.size(); ++node) {
        const double level = std::min(1.0, counts[node] / top);
        const QRgb colour = ink.value_or(mapColour(ColourMap::Magma, 0.25 + (0.75 * level)));
        raster.image.setPixel(node % lattice.width, node / lattice.width,
                              qPremultiply(qRgba(qRed(colour), qGreen(colour), qBlue(colour),
                                                 qRound(ink ? 220 * level : 190 * std::sqrt(level)))));
    }
    raster.toScene = QTransform::fromTranslate(lattice.origin.x(), lattice.origin.y())
                         .scale(lattice.step, lattice.step)
                         .translate(-0.5, -0.5);
}

} // namespace tissuary
