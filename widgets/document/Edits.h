#pragma once

#include "core/data/Dataset.h"
#include "core/project/FileReference.h"
#include "core/regions/Region.h"
#include "core/slides/Alignment.h"
#include <array>
#include <limits>

namespace tissuary {

// What users add to a data set. It lives beside the data, in the project.

/// The picture under a section, where that is not the section's own in its usual place.
struct Scan {
    std::optional<FileReference> file;  ///< Unset for the section's own image.
    std::shared_ptr<const Slide> slide; ///< The file's. Null until it has been opened, or if it has gone.
    Affine placed;                      ///< From its pixels to full-resolution ones, before any landmark.
    std::vector<Landmark> landmarks{};
    bool asInVersion2 = false; ///< As `openSlide` takes it.

    std::vector<Channel> channels{}; ///< As the user has set them, or empty.

    Affine slideToFullRes() const { return alignedBy(landmarks, placed); }
};

struct RegionEntry {
    RegionEntry() = default;
    RegionEntry(Region region, int section, const Dataset& dataset);

    Region region;
    int section = 0;
    std::shared_ptr<const std::vector<int>> members; ///< The observations whose centres lie inside.

    /// Its class, or a word for having none.
    QString className() const;
    QString title() const { return region.name.isEmpty() ? className() : region.name; }
};

/// A ruler between two points, or points of one class that were counted. In full-resolution pixels.
struct Measurement {
    int section = 0;
    bool isRuler = false;
    QString className;
    std::vector<QPointF> points;
};

struct GeneList {
    GeneList() = default;
    GeneList(QString name, const QStringList& genes, const Features& among);

    QString name;
    std::vector<int> features;
    QStringList missing; ///< Those that the data set has not measured.
};

/// The range that a measure of quality must lie in.
struct Limits {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();

    bool admit(double value) const { return value >= low && value <= high; }
    bool operator==(const Limits&) const = default;
};

/// On the total, the number of genes and the mitochondrial share.
using QualityLimits = std::array<Limits, 3>;

} // namespace tissuary
