#include "core/methods/replicates/Tiles.h"

#include <complex>
#include <span>

namespace tissuary {
namespace {

struct Spot {
    int observation;
    int section;
    QPointF at;
};

/// Halves the spots across their longest axis, `times` times over.
void cut(std::span<Spot> spots, int times, bool inA, Design& design)
{
    if (times == 0 || spots.size() < 2) {
        const auto number = std::ranges::count(design.pools, inA, &Pool::inA) + 1;
        Pool& pool =
            design.pools.emplace_back(Pool{.observations = {}, .replicate = QString::number(number), .inA = inA});
        std::ranges::transform(spots, std::back_inserter(pool.observations), &Spot::observation);
        std::ranges::sort(pool.observations);
        return;
    }
    QPointF centre;
    for (const Spot& spot : spots)
        centre += spot.at / static_cast<double>(spots.size());
    // As a complex number, the square of an offset has twice its angle, whichever way it points.
    std::complex<double> squares;
    for (const Spot& spot : spots)
        squares += std::pow(std::complex(spot.at.x() - centre.x(), spot.at.y() - centre.y()), 2);
    const QPointF axis(std::cos(std::arg(squares) / 2), std::sin(std::arg(squares) / 2));
    std::ranges::stable_sort(
        spots, {}, [&axis](const Spot& spot) { return std::pair(spot.section, QPointF::dotProduct(spot.at, axis)); });
    cut(spots.first(spots.size() / 2), times - 1, inA, design);
    cut(spots.subspan(spots.size() / 2), times - 1, inA, design);
}

} // namespace

std::optional<Design> tilesOf(const Dataset& dataset, const Sides& sides)
{
    std::vector<int> sideOf(dataset.observationCount(), -1);
    for (const int side : {0, 1}) {
        for (const int row : sides[side])
            sideOf[row] = side;
    }
    std::array<std::vector<Spot>, 2> spots;
    for (int number = 0; const Section& section : dataset.sections) {
        for (std::size_t at = 0; at < section.observations.size(); ++at) {
            if (const int row = section.observations[at]; sideOf[row] >= 0)
                spots[sideOf[row]].push_back({row, number, section.fullResPx[at]});
        }
        ++number;
    }
    if (std::min(spots[0].size(), spots[1].size()) < 2)
        return std::nullopt;
    Design design{.unit = Design::Unit::Tiles};
    for (const int side : {0, 1})
        cut(spots[side], 2, side == 0, design);
    return design;
}

} // namespace tissuary
