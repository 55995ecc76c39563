#pragma once

#include "core/data/SharedVector.h"

#include <QPointF>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tissuary {

struct NamedArray;

/// The shapes of many small things, such as cells. Each has any number of rings, or none.
class Outlines {
public:
    using Rings = std::vector<std::vector<QPointF>>;

    /// Unset unless these are what `arrays` gives.
    static std::optional<Outlines> of(const std::vector<NamedArray>& arrays);
    std::vector<NamedArray> arrays() const;

    int size() const { return static_cast<int>(m_starts.size()) - 1; }
    Rings rings(int shape) const;
    /// The x and y of each corner. A pair of NaN parts one ring from the next.
    std::span<const float> corners(int shape) const;
    /// Those shapes, in that order. Shape -1 is empty.
    Outlines taken(const std::vector<int>& shapes) const;

    void add(const Rings& rings);
    void add(std::span<const float> corners);

private:
    std::vector<std::int64_t> m_starts{0};
    SharedVector<float> m_corners;
};

} // namespace tissuary
