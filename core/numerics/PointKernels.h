#pragma once

#include <array>
#include <cstdint>
#include <span>

/// The inner loops of neighbours and layouts, compiled for several instruction sets.
namespace tissuary::kernels {

/// Writes the places of the values that are below `limit`, and returns their number. `places` has room for all.
int placesBelow(std::span<const float> values, float limit, std::int32_t* places);

/// Eight points of a layout move side by side.
constexpr int laneCount = 8;
using Lanes = std::array<float, laneCount>;
using LanePoints = std::array<Lanes, 3>; ///< x, y and z.

/// One step of each of them: toward a neighbour, and away from four negative samples.
struct UmapStep {
    LanePoints neighbours{};
    Lanes rates{}; ///< Zero for a point that sits this step out.
    std::array<const float*, 4>
        negatives{}; ///< Where eight x begin. The y and z lie `stride` and twice that further on.
};

/// The similarity of two points is 1 / (1 + a * distance^(2 b)).
void takeUmapSteps(LanePoints& points, std::span<const UmapStep> steps, std::ptrdiff_t stride, float a, float b);

} // namespace tissuary::kernels
