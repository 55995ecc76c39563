#pragma once

#include <QString>
#include <cstdint>
#include <optional>
#include <vector>

namespace tissuary {

/// What OME-XML says of one picture, at its first depth and time.
struct OmeImage {
    struct Plane {
        std::int64_t page;
        std::uint32_t colour; ///< 0xRRGGBB, or 0 if none was chosen.
        QString name{};
        QString file{}; ///< A slash and the name of the one beside this that holds it. Empty for this one.
    };

    QString name;
    std::optional<double> umPerPx;
    std::vector<Plane> planes;
};

/// Empty if `xml` is not OME-XML.
std::vector<OmeImage> readOme(const QString& xml);

} // namespace tissuary
