#pragma once

#include "core/data/Progress.h"
#include "core/regions/Region.h"
#include <QMap>

namespace tissuary {

struct RegionFile {
    std::vector<Region> regions;
    QMap<QString, std::uint32_t> classColours; ///< 0xffRRGGBB.
    QStringList notes{};                       ///< What was mended, changed or left out on reading.
};

/// Whether the file, by its content, is GeoJSON. Quick.
bool isGeoJson(const QString& path);

/// Reads QuPath's annotations, or any GeoJSON in pixels. Throws InputError or Cancelled.
RegionFile readGeoJson(const QString& path, Progress& progress);

/// A FeatureCollection that QuPath reads.
QByteArray toGeoJson(const RegionFile& file);

} // namespace tissuary
