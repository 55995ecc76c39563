#pragma once

#include "core/numerics/Workers.h"
#include "core/simulate/Noise.h"

namespace tissuary::simulate {

/// What lies at one place. A depth is roughly the microns to a structure's edge: positive inside, negative outside.
struct Site {
    static constexpr float distant = -300;

    float tissueDepth = distant;
    float nestDepth = distant;   ///< Invasive tumour.
    float ductDepth = distant;   ///< Ducts filled with tumour.
    float acinusDepth = distant; ///< Normal glands.
    float lumenDepth = distant;  ///< Empty spaces in any of those three.
    float necrosisDepth = distant;
    float wallDepth = distant;  ///< Vessels, with their walls.
    float bloodDepth = distant; ///< The inside of vessels.
    float fatDepth = distant;
    float follicleDepth = distant; ///< Lymphoid aggregates.
    float tumourBed = 0;           ///< From 0 to 1: how much the stroma belongs to the tumour.
    float inflammation = 0;        ///< From 0 to 1.

    float epitheliumDepth() const { return std::max({nestDepth, ductDepth, acinusDepth}); }
};

/// The plan of a piece of breast with carcinoma, in microns from the top left of its slide.
class Anatomy {
public:
    Anatomy(int spotCount, std::uint64_t seed, Workers& workers);

    Point sizeUm() const { return m_sizeUm; }
    /// The centres of the Visium spots under the tissue, row by row.
    const std::vector<Point>& spotsUm() const { return m_spotsUm; }
    const Noise& noise() const { return m_noise; }

    Site at(Point um) const;
    /// The site of the nearest node of the grid: coarser than `at`, and quicker.
    const Site& nearest(Point um) const { return m_sites[nodeNear(um)]; }
    /// The unit vector along which fibres run. Its sign means nothing.
    Point flowAt(Point um) const { return m_flow[nodeNear(um)]; }

private:
    struct Oval;

    int nodeNear(Point um) const;
    float outline(Point um) const;
    float placeSpots(int spotCount);
    Site background(Point um, float outlineLimit) const;
    template <typename Paint>
    void stamp(const Oval& oval, Paint paint);
    bool findRoom(Oval& oval, Point centre, float spread, Random& random) const;
    void addDucts(Random& random);
    void addLobules(Random& random);
    void addFollicles(Random& random);
    void addVessels(Random& random);
    void addFlow(Workers& workers);

    Noise m_noise;
    float m_scale; ///< Of lengths, against the tissue of the demo.
    Point m_sizeUm;
    int m_columns;
    int m_rows;
    std::vector<Point> m_spotsUm;
    std::vector<Site> m_sites;
    std::vector<Point> m_flow;
};

} // namespace tissuary::simulate
