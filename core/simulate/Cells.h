#pragma once

#include "core/simulate/Anatomy.h"

namespace tissuary::simulate {

/// In the order of the built-in `human-tumour` markers.
enum class CellType : std::uint8_t { Epithelial, Fibroblast, Muscle, Endothelial, Macrophage, T, B, Plasma, Adipocyte };
constexpr int cellTypeCount = 9;

struct Cell {
    Point um;
    CellType type;
};

/// Fills the tissue with cells. The picture draws these very cells, and the spots catch their RNA.
std::vector<Cell> placeCells(const Anatomy& anatomy, std::uint64_t seed, Workers& workers);

} // namespace tissuary::simulate
