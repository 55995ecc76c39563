#pragma once

#include "core/regions/Shape.h"
#include <QString>
#include <cstdint>

namespace tissuary {

/// An area that a user has outlined on a section.
struct Region {
    Shape shape;       ///< In full-resolution pixels.
    QString className; ///< Such as "Tumour". May be empty.
    QString name{};
    QString note{};
    std::uint32_t colour = 0; ///< 0xffRRGGBB, or 0 for that of its class.
    bool locked = false;
    QString section{}; ///< The name of its section, where several are kept together.
};

} // namespace tissuary
