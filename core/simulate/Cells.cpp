#include "core/simulate/Cells.h"

#include <array>

namespace tissuary::simulate {
namespace {

/// Cells sit near the nodes of a hexagonal lattice, at most one to a node, so that nuclei seldom overlap.
constexpr float latticeUm = 8;

/// For each type, the chance that a node holds such a cell.
using Chances = std::array<float, cellTypeCount>;

Chances chancesOf(std::initializer_list<std::pair<CellType, float>> given)
{
    Chances chances{};
    for (const auto& [type, chance] : given)
        chances[static_cast<int>(type)] = chance;
    return chances;
}

Chances stromalChances(const Site& site, Point um, const Noise& noise)
{
    using enum CellType;
    const float infiltrate = site.inflammation * site.inflammation * (1 + (0.7F * noise.smooth(um, 90, 20)));
    const float plasma = ramp(noise.smooth(um, 750, 21), 0, 0.5F);
    const float macrophages = ramp(noise.smooth(um, 620, 22), 0.1F, 0.7F) * site.tumourBed;
    const float capillaries = ramp(noise.smooth(um, 70, 23), 0.55F, 0.8F);
    const float perivascular = ramp(site.wallDepth, -30, 0);
    return chancesOf({{Fibroblast, 0.035F + (0.075F * site.tumourBed)},
                      {Muscle, (0.02F * capillaries) + (0.03F * perivascular)},
                      {Endothelial, 0.001F + (0.06F * capillaries) + (0.05F * perivascular)},
                      {Macrophage, 0.003F + (0.03F * infiltrate) + (0.13F * macrophages)},
                      {T, 0.003F + (0.5F * infiltrate * (1 - (0.7F * plasma)))},
                      {B, 0.04F * infiltrate},
                      {Plasma, 0.001F + (0.24F * site.inflammation * plasma)}});
}

Chances chancesAt(const Site& site, Point um, const Noise& noise)
{
    using enum CellType;
    if (site.necrosisDepth > 0)
        return chancesOf({{Macrophage, 0.03F}});
    if (site.tissueDepth < 4 || site.lumenDepth > -3 || site.bloodDepth > 0)
        return {};
    if (site.bloodDepth > -6)
        return chancesOf({{Endothelial, 0.6F}});
    if (site.wallDepth > 0)
        return chancesOf({{Muscle, 0.25F}});
    if (site.acinusDepth > 1)
        return chancesOf({{Epithelial, 1}});
    if (site.epitheliumDepth() > 3)
        return chancesOf({{Epithelial, site.ductDepth > 0 ? 0.66F : 0.52F},
                          {Macrophage, 0.004F},
                          {T, 0.002F + (0.03F * site.inflammation)}});
    if (site.ductDepth > -3)
        return chancesOf({{Muscle, 0.5F}}); // The myoepithelium, which holds the tumour in.
    if (site.epitheliumDepth() > -2)
        return {};
    if (site.fatDepth > 0)
        return chancesOf({{Adipocyte, 0.05F}, {Endothelial, 0.003F}, {Macrophage, 0.002F}});
    Chances chances = stromalChances(site, um, noise);
    const float core = ramp(site.follicleDepth, 10, 90);
    const Chances follicle =
        chancesOf({{Fibroblast, 0.01F}, {Macrophage, 0.02F}, {T, mix(0.75F, 0.1F, core)}, {B, mix(0.2F, 0.87F, core)}});
    for (int type = 0; type < cellTypeCount; ++type)
        chances[type] = mix(chances[type], follicle[type], ramp(site.follicleDepth, -45, 20));
    return chances;
}

} // namespace

std::vector<Cell> placeCells(const Anatomy& anatomy, std::uint64_t seed, Workers& workers)
{
    const float rowUm = latticeUm * std::numbers::sqrt3_v<float> / 2;
    std::vector<std::vector<Cell>> rows(static_cast<std::size_t>(anatomy.sizeUm().y / rowUm));
    workers.forEach(static_cast<int>(rows.size()), [&](int row) {
        Random random(seed + 3, row);
        for (int half = row % 2; half < static_cast<int>(2 * anatomy.sizeUm().x / latticeUm); half += 2) {
            const Point node{.x = static_cast<float>(half) * latticeUm / 2, .y = static_cast<float>(row) * rowUm};
            if (anatomy.nearest(node).tissueDepth < -20)
                continue;
            const Point jitter{.x = between(random, -2, 2), .y = between(random, -2, 2)};
            const Point um = anatomy.noise().warped(node, 45, 5, 19) + jitter;
            const Chances chances = chancesAt(anatomy.at(um), um, anatomy.noise());
            float drawn = between(random, 0, 1);
            for (int type = 0; type < cellTypeCount && drawn >= 0; ++type) {
                drawn -= chances[type];
                if (drawn < 0)
                    rows[row].push_back({.um = um, .type = static_cast<CellType>(type)});
            }
        }
    });
    std::vector<Cell> cells;
    for (const std::vector<Cell>& row : rows)
        cells.insert(cells.end(), row.begin(), row.end());
    return cells;
}

} // namespace tissuary::simulate
