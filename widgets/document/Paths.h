#pragma once

#include "widgets/document/DataEntry.h"

namespace tissuary {

/// A path of the current trajectories. The pointer lasts until the results change.
struct ShownPath {
    QString name;
    QRgb colour = 0;
    const Column* times = nullptr;
};

std::vector<ShownPath> pathsOf(const DataEntry& entry);

/// How far in pseudotime a cell may lie from a time that it stands for.
constexpr double timeReach = 0.05;

/// Flags the observations that lie near `time` on any of `paths`.
std::vector<bool> nearTime(const std::vector<ShownPath>& paths, double time);

} // namespace tissuary
