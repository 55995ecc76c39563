#include "core/data/tissue/SectionGeometry.h"
#include "core/data/Tr.h"

#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

/// Ascending.
std::vector<double> nearestDistances(const std::vector<QPointF>& places)
{
    std::vector<QPointF> points = places;
    std::ranges::sort(points, {}, [](QPointF point) { return std::pair(point.x(), point.y()); });
    std::vector<double> distances;
    const std::ptrdiff_t count = std::ssize(points);
    for (std::ptrdiff_t i = 0; i < count; i += 1 + (count / 500)) {
        double nearestSquared = INFINITY;
        for (const int step : {-1, 1}) {
            for (std::ptrdiff_t j = i + step; j >= 0 && j < count; j += step) {
                const QPointF offset = points[j] - points[i];
                if (offset.x() * offset.x() >= nearestSquared)
                    break;
                if (const double squared = QPointF::dotProduct(offset, offset); squared > 0)
                    nearestSquared = std::min(nearestSquared, squared);
            }
        }
        if (std::isfinite(nearestSquared))
            distances.push_back(std::sqrt(nearestSquared));
    }
    std::ranges::sort(distances);
    return distances;
}

} // namespace

double medianPitch(const std::vector<QPointF>& places)
{
    const std::vector<double> distances = nearestDistances(places);
    return distances.empty() ? 0 : distances[distances.size() / 2];
}

bool lieOnLattice(const std::vector<QPointF>& places)
{
    // Between the quartiles, printed spots differ by under a tenth, and packed cells by over a third.
    constexpr double mostSpread = 1.2;
    const std::vector<double> distances = nearestDistances(places);
    return distances.empty() || distances[3 * distances.size() / 4] <= mostSpread * distances[distances.size() / 4];
}

PixelSizeUnknown::PixelSizeUnknown(const Section& section)
    : InputError(
          section.name,
          Tr::tr(
              "Its pixel size is not known, so nothing can be measured in microns. Give it with --microns-per-pixel."))
{
}

double pixelSizeOf(const Section& section)
{
    if (!section.umPerFullResPx)
        throw PixelSizeUnknown(section);
    return *section.umPerFullResPx;
}

} // namespace tissuary
