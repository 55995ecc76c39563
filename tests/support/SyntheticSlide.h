#pragma once

#include <QPoint>
#include <QString>
#include <optional>

namespace tissuary::testing {

/// A square SVS of stained tissue with no symmetry: JPEG tiles of 256 pixels, levels that shrink by four, and a label
/// page of pure green.
void writeSyntheticSlide(const QString& path, int sidePx, std::optional<double> umPerPx);

/// Overwrites the full-size tile that holds `px`. The smaller levels stay whole.
void damageTile(const QString& path, QPoint px);

} // namespace tissuary::testing
