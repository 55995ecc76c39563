#include "core/simulate/Anatomy.h"

#include <array>
#include <bit>
#include <numeric>
#include <opencv2/imgproc.hpp>

namespace tissuary::simulate {
namespace {

constexpr float gridUm = 7;
constexpr float pitchUm = 100;
constexpr float demoSpotCount = 2400;

void deepen(float& depth, float to)
{
    depth = std::max(depth, to);
}

void lower(float& depth, float to)
{
    depth = std::min(depth, to);
}

/// Clears the ground for a structure that has this depth, and a rim of stroma around it.
void makeWay(Site& site, float depth, float rimUm)
{
    lower(site.nestDepth, -depth - rimUm);
    lower(site.lumenDepth, std::max({-depth - rimUm, site.ductDepth, site.acinusDepth}));
    lower(site.fatDepth, -depth - rimUm - 30);
}

Point nodeUm(int column, int row)
{
    return Point{.x = static_cast<float>(column), .y = static_cast<float>(row)} * gridUm;
}

} // namespace

struct Anatomy::Oval {
    Point centre{};
    float radiusUm = 0; ///< The shorter one.
    float stretch = 1;
    Point axis{.x = 1, .y = 0};
};

Anatomy::Anatomy(int spotCount, std::uint64_t seed, Workers& workers)
    : m_noise(Random(seed, 1)), m_scale(std::sqrt(static_cast<float>(spotCount) / demoSpotCount)),
      m_sizeUm{.x = (6700 * m_scale) + 200, .y = (5000 * m_scale) + 200},
      m_columns(static_cast<int>(m_sizeUm.x / gridUm) + 2), m_rows(static_cast<int>(m_sizeUm.y / gridUm) + 2),
      m_sites(m_columns * m_rows)
{
    const float outlineLimit = placeSpots(spotCount);
    workers.forEach(m_rows, [&](int row) {
        for (int column = 0; column < m_columns; ++column)
            m_sites[(row * m_columns) + column] = background(nodeUm(column, row), outlineLimit);
    });
    Random random(seed, 2);
    addDucts(random);
    addFollicles(random);
    addLobules(random);
    addVessels(random);
    addFlow(workers);
}

int Anatomy::nodeNear(Point um) const
{
    const int column = std::clamp(static_cast<int>((um.x + (gridUm / 2)) / gridUm), 0, m_columns - 1);
    return (std::clamp(static_cast<int>((um.y + (gridUm / 2)) / gridUm), 0, m_rows - 1) * m_columns) + column;
}

Site Anatomy::at(Point um) const
{
    using Values = std::array<float, sizeof(Site) / sizeof(float)>;
    const int column = std::clamp(static_cast<int>(um.x / gridUm), 0, m_columns - 2);
    const int row = std::clamp(static_cast<int>(um.y / gridUm), 0, m_rows - 2);
    const Point share = (um - nodeUm(column, row)) * (1 / gridUm);
    const auto corner = [&](int right, int down) {
        return std::bit_cast<Values>(m_sites[((row + down) * m_columns) + column + right]);
    };
    const std::array corners{corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)};
    Values values{};
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] =
            mix(mix(corners[0][i], corners[1][i], share.x), mix(corners[2][i], corners[3][i], share.x), share.y);
    return std::bit_cast<Site>(values);
}

/// Rises from the middle of the slide to about 1 at its edges. The tissue is where it is low.
float Anatomy::outline(Point um) const
{
    const Point fromMiddle{.x = (2 * um.x / m_sizeUm.x) - 1, .y = (2 * um.y / m_sizeUm.y) - 1};
    const float round = fromMiddle.length();
    const float square = std::max(std::abs(fromMiddle.x), std::abs(fromMiddle.y));
    return mix(round, square, 0.42F) + (0.05F * fromMiddle.x * fromMiddle.y) +
           (0.14F * m_noise.rough(um, 1900 * m_scale, 1)) + (0.008F * m_noise.rough(um, 170, 2) / m_scale) +
           (0.3F * ramp(square, 0.9F, 1));
}

/// Takes the spots with the lowest outline, and returns the highest among them.
float Anatomy::placeSpots(int spotCount)
{
    const float rowUm = pitchUm * std::numbers::sqrt3_v<float> / 2;
    std::vector<Point> grid;
    std::vector<float> heights;
    for (int row = 1; row < static_cast<int>(m_sizeUm.y / rowUm); ++row) {
        for (int column = 2 + (row % 2); column < static_cast<int>(2 * m_sizeUm.x / pitchUm) - 1; column += 2) {
            grid.push_back({.x = static_cast<float>(column) * pitchUm / 2, .y = static_cast<float>(row) * rowUm});
            heights.push_back(outline(grid.back()));
        }
    }
    std::vector<int> order(grid.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int spot) { return heights[spot]; });
    order.resize(spotCount);
    const float limit = heights[order.back()];
    std::ranges::sort(order);
    for (const int spot : order)
        m_spotsUm.push_back(grid[spot]);
    return limit;
}

/// Everything but the structures that are placed one by one.
Site Anatomy::background(Point um, float outlineLimit) const
{
    Site site;
    site.tissueDepth = ((outlineLimit - outline(um)) * 2800 * m_scale) + 25;
    if (site.tissueDepth < -100)
        return site;
    const Point bent = m_noise.warped(um, 1100 * m_scale, 260 * m_scale, 3);
    const auto distanceTo = [&](float x, float y) {
        return (bent - Point{.x = x * m_sizeUm.x, .y = y * m_sizeUm.y}).length() / m_scale;
    };
    const float massDepth = std::max(1330 - distanceTo(0.31F, 0.42F), 760 - distanceTo(0.46F, 0.66F));
    site.tumourBed = ramp(massDepth, -350, 250);

    // Nests fuse into sheets in the middle of the mass, and break up into cords and islands at its front.
    const Point swirled = m_noise.warped(um, 330, 85, 4);
    const float nests =
        mix(m_noise.rough(swirled, 85, 5), m_noise.rough(swirled, 210, 6), 0.3F + (0.4F * ramp(massDepth, 0, 700)));
    const float crowding = (0.75F * ramp(massDepth, -380, 120)) + (0.26F * ramp(massDepth, 120, 900)) - 0.7F +
                           (0.2F * m_noise.smooth(um, 650, 7));
    const float strand = (120 * std::abs(m_noise.smooth(swirled, 290, 24))) - 7;
    site.nestDepth = std::min(strand, (75 * (nests + crowding)) - std::max(0.0F, -massDepth - 330));
    site.lumenDepth = std::min(site.nestDepth - 17, (28 * m_noise.smooth(um, 62, 8)) - 19);

    const float fatty = std::max({1300 - distanceTo(0.9F, 0.82F), 850 - distanceTo(0.66F, 0.96F),
                                  820 - distanceTo(0.14F, 0.87F), 620 - distanceTo(0.9F, 0.14F)});
    const float septum = (420 * std::abs(m_noise.smooth(bent, 1250, 9))) - 22;
    site.fatDepth = std::min({(fatty * m_scale) + (260 * m_noise.rough(um, 420, 10)), septum, -site.nestDepth - 30});

    const float front = 1 - ramp(std::abs(massDepth + 130), 60, 480);
    site.inflammation = std::clamp(front * (0.4F + (0.8F * m_noise.rough(um, 800, 11))), 0.0F, 1.0F);
    return site;
}

/// Calls `paint(site, depth, um)` for the nodes in and around an oval, whose edge it makes uneven.
template <typename Paint>
void Anatomy::stamp(const Oval& oval, Paint paint)
{
    const float reachUm = (oval.radiusUm + std::min(-Site::distant, 30 + (2 * oval.radiusUm))) * oval.stretch;
    const int first = nodeNear(oval.centre - Point{.x = reachUm, .y = reachUm});
    const int last = nodeNear(oval.centre + Point{.x = reachUm, .y = reachUm});
    for (int row = first / m_columns; row <= last / m_columns; ++row) {
        for (int column = first % m_columns; column <= last % m_columns; ++column) {
            const Point um = nodeUm(column, row);
            const Point offset = m_noise.warped(um, 1.9F * oval.radiusUm, 0.3F * oval.radiusUm, 12) - oval.centre;
            const Point local{.x = offset.dot(oval.axis) / oval.stretch, .y = offset.dot(oval.axis.across())};
            paint(m_sites[(row * m_columns) + column], oval.radiusUm - local.length(), um);
        }
    }
}

/// Moves `oval` to a free place around `centre`; both that and `spread` are shares of the slide. False if none is
/// found.
bool Anatomy::findRoom(Oval& oval, Point centre, float spread, Random& random) const
{
    for (int attempt = 0; attempt < 60; ++attempt) {
        const Point share =
            centre + Point{.x = between(random, -spread, spread), .y = between(random, -spread, spread)};
        oval.centre = {.x = share.x * m_sizeUm.x, .y = share.y * m_sizeUm.y};
        oval.axis = Point::atAngle(between(random, 0, fullTurn));
        bool free = true;
        for (int probe = 0; probe <= 16; ++probe) {
            const Point rim =
                Point::atAngle(static_cast<float>(probe) * fullTurn / 16) * (probe < 16 ? oval.radiusUm : 0);
            const Site& site =
                nearest(oval.centre + (oval.axis * (rim.x * oval.stretch)) + (oval.axis.across() * rim.y));
            free = free && site.tissueDepth > 70 && (oval.radiusUm < 50 || site.fatDepth < 0) &&
                   std::max({site.ductDepth, site.acinusDepth, site.wallDepth, site.follicleDepth}) < -35;
        }
        if (free)
            return true;
    }
    return false;
}

/// Carcinoma in situ: the large ducts have a dead core, and the smaller are pierced like a sieve.
void Anatomy::addDucts(Random& random)
{
    const int count = 1 + static_cast<int>(15 * m_scale * m_scale);
    for (int i = 0; i < count; ++i) {
        const float rank = static_cast<float>(i) / static_cast<float>(count);
        Oval duct{.radiusUm = mix(270, 75, std::sqrt(rank)) * std::min(1.0F, 0.4F + m_scale),
                  .stretch = between(random, 1.1F, 1.8F)};
        if (!findRoom(duct, {.x = 0.69F, .y = 0.33F}, 0.15F, random))
            continue;
        const bool comedo = rank < 0.3F && i % 3 != 1;
        stamp(duct, [&](Site& site, float depth, Point um) {
            makeWay(site, depth, 45);
            deepen(site.ductDepth, depth);
            deepen(site.inflammation, ramp(depth, -190, -70) * ramp(m_noise.smooth(um, 420, 13), 0, 1) * 0.7F);
            if (comedo) {
                const float core = depth - (0.45F * duct.radiusUm) + (16 * m_noise.rough(um, 70, 14));
                deepen(site.lumenDepth, core);
                deepen(site.necrosisDepth, core - 8 + (9 * m_noise.smooth(um, 110, 15)));
            }
        });
        std::vector<Oval> holes;
        for (int attempt = comedo ? 0 : static_cast<int>(3 * duct.radiusUm); attempt > 0; --attempt) {
            const Point offset = Point::atAngle(between(random, 0, fullTurn)) *
                                 (duct.radiusUm * duct.stretch * std::sqrt(between(random, 0, 1)));
            const Oval hole{.centre = duct.centre + offset, .radiusUm = between(random, 13, 42)};
            const auto touches = [&](const Oval& other) {
                return (other.centre - hole.centre).length() < other.radiusUm + hole.radiusUm + 21;
            };
            if (nearest(hole.centre).ductDepth > hole.radiusUm + 24 && std::ranges::none_of(holes, touches))
                holes.push_back(hole);
        }
        for (const Oval& hole : holes)
            stamp(hole, [](Site& site, float depth, Point) { deepen(site.lumenDepth, depth); });
    }
}

void Anatomy::addFollicles(Random& random)
{
    constexpr std::array<Point, 5> places{
        {{0.53F, 0.2F}, {0.6F, 0.62F}, {0.26F, 0.73F}, {0.84F, 0.47F}, {0.53F, 0.46F}}};
    for (int i = 0; i < std::max(2, static_cast<int>(5 * m_scale * m_scale)); ++i) {
        Oval follicle{.radiusUm = between(random, 115, 215) * std::min(1.0F, 0.3F + m_scale),
                      .stretch = between(random, 1, 1.4F)};
        if (!findRoom(follicle, places[i % places.size()], i < 5 ? 0.05F : 0.2F, random))
            continue;
        stamp(follicle, [&](Site& site, float depth, Point um) {
            makeWay(site, depth, 15);
            deepen(site.follicleDepth, depth + (35 * m_noise.rough(um, 130, 16) * (1 - ramp(depth, 0, 110))));
            deepen(site.inflammation, ramp(depth, -240, 0) * 0.9F);
        });
    }
}

/// Normal lobules: bunches of small glands.
void Anatomy::addLobules(Random& random)
{
    for (int left = 1 + static_cast<int>(6 * m_scale * m_scale); left > 0; --left) {
        Oval lobule{.radiusUm = between(random, 100, 170), .stretch = between(random, 1.1F, 1.6F)};
        if (!findRoom(lobule, {.x = 0.72F, .y = 0.62F}, 0.16F, random))
            continue;
        stamp(lobule, [](Site& site, float depth, Point) {
            makeWay(site, depth, 40);
            deepen(site.inflammation, 0.25F * ramp(depth, -30, 10));
        });
        for (int attempt = 0; attempt < 500; ++attempt) {
            const Point offset =
                Point::atAngle(between(random, 0, fullTurn)) * (lobule.radiusUm * std::sqrt(between(random, 0, 1)));
            const Oval acinus{.centre = lobule.centre + (lobule.axis * (offset.x * lobule.stretch)) +
                                        (lobule.axis.across() * offset.y),
                              .radiusUm = between(random, 16, 23),
                              .stretch = between(random, 1, 1.35F),
                              .axis = Point::atAngle(between(random, 0, fullTurn))};
            if (at(acinus.centre).epitheliumDepth() > -acinus.radiusUm - 1)
                continue;
            stamp(acinus, [](Site& site, float depth, Point) {
                deepen(site.acinusDepth, depth);
                deepen(site.lumenDepth, depth - 12);
            });
        }
    }
}

/// A few thick-walled arteries, then venules.
void Anatomy::addVessels(Random& random)
{
    const int arteries = 1 + static_cast<int>(4 * m_scale * m_scale);
    for (int i = 0; i < arteries * 13; ++i) {
        const bool artery = i < arteries;
        Oval vessel{.radiusUm =
                        artery ? between(random, 55, 115) * std::min(1.0F, 0.4F + m_scale) : between(random, 12, 30),
                    .stretch = between(random, 1.1F, artery ? 1.9F : 3)};
        if (!findRoom(vessel, {.x = artery ? 0.62F : 0.5F, .y = artery ? 0.62F : 0.5F}, artery ? 0.28F : 0.45F, random))
            continue;
        const float wallUm = artery ? 0.52F * vessel.radiusUm : 6;
        stamp(vessel, [&](Site& site, float depth, Point um) {
            makeWay(site, depth, artery ? 50 : 10);
            deepen(site.wallDepth, depth);
            deepen(site.bloodDepth, depth - wallUm + (0.07F * wallUm * m_noise.smooth(um, 22, 17)));
        });
    }
}

/// Fibres run along the edges of nearby structures, and drift in long waves elsewhere. Directions are averaged as
/// doubled angles, since a fibre has no front or back.
void Anatomy::addFlow(Workers& workers)
{
    cv::Mat1f solid(m_rows, m_columns);
    std::ranges::transform(m_sites, solid.begin(), [](const Site& site) {
        return ramp(std::max({site.nestDepth, site.fatDepth, -site.tissueDepth}), -40, 15) +
               (2 * ramp(std::max(site.ductDepth, site.follicleDepth), -110, 30)) +
               (0.03F * std::max(site.wallDepth, -35.0F));
    });
    cv::Mat1f right;
    cv::Mat1f down;
    cv::Sobel(solid, right, CV_32F, 1, 0);
    cv::Sobel(solid, down, CV_32F, 0, 1);
    cv::Mat1f cosines(down.mul(down) - right.mul(right));
    cv::Mat1f sines(right.mul(down, -2));
    for (cv::Mat1f* part : {&cosines, &sines}) {
        cv::Mat1f wide;
        cv::GaussianBlur(*part, wide, {}, 12);
        cv::GaussianBlur(*part, *part, {}, 2);
        *part += 0.5 * wide;
    }
    m_flow.resize(m_sites.size());
    workers.forEach(m_rows, [&](int row) {
        for (int column = 0; column < m_columns; ++column) {
            const Point drift = Point::atAngle(3 * m_noise.rough(nodeUm(column, row), 900, 18)) * 0.004F;
            const float doubled = std::atan2(sines(row, column) + drift.y, cosines(row, column) + drift.x);
            m_flow[(row * m_columns) + column] = Point::atAngle(doubled / 2);
        }
    });
}

} // namespace tissuary::simulate
