#include "core/data/tissue/Outlines.h"

#include "core/data/Result.h"

#include <cmath>

namespace tissuary {

std::optional<Outlines> Outlines::of(const std::vector<NamedArray>& arrays)
{
    if (arrays.size() != 2)
        return std::nullopt;
    Outlines outlines;
    outlines.m_corners = arrays[1].values;
    for (const float count : arrays[0].values) {
        if (!std::isfinite(count) || count < 0 || count > static_cast<float>(arrays[1].values.size()))
            return std::nullopt;
        outlines.m_starts.push_back(outlines.m_starts.back() + (2 * static_cast<std::int64_t>(count)));
    }
    return outlines.m_starts.back() == std::ssize(arrays[1].values) ? std::optional(outlines) : std::nullopt;
}

std::vector<NamedArray> Outlines::arrays() const
{
    std::vector<float> counts(size());
    for (int shape = 0; shape < size(); ++shape)
        counts[shape] = static_cast<float>(corners(shape).size()) / 2;
    return {{"counts", {size()}, counts}, {"corners", {m_starts.back() / 2, 2}, m_corners}};
}

std::span<const float> Outlines::corners(int shape) const
{
    return std::span(m_corners.items()).subspan(m_starts[shape], m_starts[shape + 1] - m_starts[shape]);
}

Outlines::Rings Outlines::rings(int shape) const
{
    const std::span<const float> all = corners(shape);
    Rings rings(all.empty() ? 0 : 1);
    for (std::size_t at = 0; at < all.size(); at += 2) {
        if (std::isnan(all[at]))
            rings.emplace_back();
        else
            rings.back().emplace_back(all[at], all[at + 1]);
    }
    return rings;
}

Outlines Outlines::taken(const std::vector<int>& shapes) const
{
    Outlines some;
    for (const int shape : shapes)
        some.add(shape < 0 ? std::span<const float>() : corners(shape));
    return some;
}

void Outlines::add(const Rings& rings)
{
    std::vector<float>& all = m_corners.edit();
    for (const std::vector<QPointF>& ring : rings) {
        if (&ring != rings.data())
            all.insert(all.end(), {NAN, NAN});
        for (const QPointF& corner : ring)
            all.insert(all.end(), {static_cast<float>(corner.x()), static_cast<float>(corner.y())});
    }
    m_starts.push_back(std::ssize(all));
}

void Outlines::add(std::span<const float> corners)
{
    std::vector<float>& all = m_corners.edit();
    all.insert(all.end(), corners.begin(), corners.end());
    m_starts.push_back(std::ssize(all));
}

} // namespace tissuary
