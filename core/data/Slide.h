#pragma once

#include "core/data/Section.h"

#include <QRect>

namespace tissuary {

/// One stain of a fluorescence scan, and how it is shown.
struct Channel {
    QString name;
    std::uint32_t colour = 0; ///< 0xRRGGBB, or 0 for the usual one.
    bool shown = false;
    double low = 0; ///< The values that are black, and brightest. If they are equal, they are taken from the scan.
    double high = 0;

    bool operator==(const Channel&) const = default;
};

/// A picture of any size, read a piece at a time from any thread.
class Slide {
public:
    Slide() = default;
    Q_DISABLE_COPY_MOVE(Slide)
    virtual ~Slide() = default;

    virtual QSize sizePx() const = 0;
    /// `regionPx`, which lies inside the picture, shrunk `shrink` times. Sides are rounded up.
    /// What cannot be read is drawn as damaged.
    virtual Image read(const QRect& regionPx, int shrink) const = 0;
    /// Unset if the file does not say.
    virtual std::optional<double> umPerPx() const { return std::nullopt; }
    /// Empty for a picture in true colour.
    virtual std::vector<Channel> channels() const { return {}; }
    /// Whether any read so far has met damage.
    virtual bool isDamaged() const { return false; }
};

/// A picture that is already in memory.
std::shared_ptr<const Slide> slideOf(std::shared_ptr<const Image> image);

} // namespace tissuary
