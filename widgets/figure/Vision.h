#pragma once

#include <QImage>

namespace tissuary {

enum class Vision : std::uint8_t { Usual, Deuteranopia, Protanopia, Tritanopia };

/// The picture as a reader with that vision sees it (Machado, Oliveira and Fernandes 2009).
QImage seenWith(Vision vision, QImage image);

} // namespace tissuary
