#pragma once

#include "core/data/Section.h"
#include "widgets/canvas/DensityMap.h"
#include "widgets/canvas/layers/SpotLayer.h"

namespace tissuary {

/// Single cells and bins at high power: their own shapes in place of points, and the transcripts of the chosen genes.
class CellLayer {
public:
    /// `ready` is called when transcripts have been prepared.
    CellLayer(View& view, const std::function<void()>& ready) : m_densities(view, ready) {}

    /// `entry` may be null, and `section` -1.
    void chooseGenes(const DataEntry* entry, int section, const Colouring& colouring, const Legend& legend);

    /// Takes the scene's points away if it draws the shapes of the `shown` observations.
    void addShapes(Scene& scene, const Section& section, const std::vector<int>& shown,
                   const std::vector<QPointF>& positions, const SpotLayer::Content& content,
                   const Appearance& appearance, const Viewport& viewport) const;
    void addTranscripts(Scene& scene, const Viewport& viewport) const;

private:
    struct Gene {
        const std::vector<float>* places;
        QRgb colour;

        bool operator==(const Gene&) const = default;
    };

    std::shared_ptr<const Molecules> m_molecules;
    std::vector<Gene> m_genes;
    Latest<std::vector<DensityMap>> m_densities;
};

} // namespace tissuary
