#include "core/simulate/Stain.h"

#include <array>

namespace tissuary::simulate {
namespace {

constexpr int longestFibrePx = 85;
/// Fibres that start in every other band of this height cannot meet, so those bands are drawn side by side.
constexpr int fibreBandPx = 2 * (longestFibrePx + 10);

/// How much of each stain a pixel holds; about 1 is strong.
struct Dye {
    float haematoxylin = 0;
    float eosin = 0;

    void cover(Dye top, float share)
    {
        haematoxylin = mix(haematoxylin, top.haematoxylin, share);
        eosin = mix(eosin, top.eosin, share);
    }
};

struct Slide {
    int width;
    int height;
    float umPerPx;
    std::vector<Dye> pixels;

    Point centreUm(int x, int y) const
    {
        return Point{.x = static_cast<float>(x) + 0.5F, .y = static_cast<float>(y) + 0.5F} * umPerPx;
    }

    /// Calls `paint(dye, share)` for the pixels of a soft-edged ellipse, with how much of each it covers.
    template <typename Paint>
    void ellipse(Point um, Point axis, float lengthUm, float widthUm, Paint paint)
    {
        const float reachUm = (lengthUm + umPerPx) / 2;
        const int right = std::min(width - 1, static_cast<int>((um.x + reachUm) / umPerPx));
        const int bottom = std::min(height - 1, static_cast<int>((um.y + reachUm) / umPerPx));
        for (int y = std::max(0, static_cast<int>((um.y - reachUm) / umPerPx)); y <= bottom; ++y) {
            for (int x = std::max(0, static_cast<int>((um.x - reachUm) / umPerPx)); x <= right; ++x) {
                const Point offset = centreUm(x, y) - um;
                const Point local{.x = offset.dot(axis) * widthUm / lengthUm, .y = offset.dot(axis.across())};
                if (const float share = ramp((widthUm / 2) - local.length(), -umPerPx / 2, umPerPx / 2); share > 0)
                    paint(pixels[(y * width) + x], share);
            }
        }
    }
};

/// Lays one wavy thread of collagen along the flow; a negative `eosin` makes a cleft.
void drawFibre(Slide& slide, const Anatomy& anatomy, Point um, float eosin, float widthUm, Random& random)
{
    const int steps = longestFibrePx - random.below(60);
    const Point tilt = Point::atAngle(0.1F * random.normal());
    Point heading = anatomy.flowAt(um) * (random.below(2) == 0 ? 1.0F : -1.0F);
    const float halfWidthPx = widthUm / slide.umPerPx / 2;
    const auto marginPx = static_cast<int>(halfWidthPx + 1);
    for (int step = 0; step < steps; ++step) {
        const Point flow = anatomy.flowAt(um);
        heading = (heading * 0.6F) + (flow * (flow.dot(heading) < 0 ? -0.4F : 0.4F));
        const Point direction =
            (heading * tilt.x) + (heading.across() * (tilt.y + (0.55F * anatomy.noise().smooth(um, 26, 30))));
        // A step of one pixel along the steeper axis, with the thread's width spread over the other.
        const bool level = std::abs(direction.x) > std::abs(direction.y);
        um = um + (direction * (slide.umPerPx / std::max(std::abs(level ? direction.x : direction.y), 0.1F)));
        const Point px = um * (1 / slide.umPerPx);
        const auto x = static_cast<int>(px.x);
        const auto y = static_cast<int>(px.y);
        if (std::min({x, y, slide.width - 1 - x, slide.height - 1 - y}) < marginPx)
            return;
        const float taper = ramp(static_cast<float>(std::min(step, steps - step)), 0, 12);
        const float offCentre = (level ? px.y - static_cast<float>(y) : px.x - static_cast<float>(x)) - 0.5F;
        for (int side = -marginPx; side <= marginPx; ++side) {
            const float share =
                ramp((halfWidthPx * taper) - std::abs(static_cast<float>(side) - offCentre), -0.7F, 0.7F);
            slide.pixels[(y * slide.width) + x + (side * (level ? slide.width : 1))].eosin += eosin * share * taper;
        }
    }
}

void drawBandOfFibres(Slide& slide, const Anatomy& anatomy, int band, Random random)
{
    for (int left = slide.width * fibreBandPx / 75; left > 0; --left) {
        const Point um = slide.centreUm(random.below(slide.width), (band * fibreBandPx) + random.below(fibreBandPx));
        const Site& site = anatomy.nearest(um);
        if (site.tissueDepth < -20 || std::max({site.epitheliumDepth(), site.fatDepth - 40, site.follicleDepth}) > 20)
            continue;
        const bool cleft = random.below(5) < 2;
        const float eosin = cleft ? -between(random, 0.3F, 1) : between(random, 0.1F, 0.4F);
        drawFibre(slide, anatomy, um, eosin, cleft ? between(random, 1.2F, 4.5F) : between(random, 2, 9), random);
    }
}

/// Leaves the pattern of fibres in the eosin of each pixel, around zero.
void drawFibres(Slide& slide, const Anatomy& anatomy, std::uint64_t seed, Workers& workers)
{
    const int bands = (slide.height / fibreBandPx) + 1;
    for (const int parity : {0, 1}) {
        workers.forEach((bands + 1 - parity) / 2, [&](int task) {
            const int band = (2 * task) + parity;
            drawBandOfFibres(slide, anatomy, band, Random(seed + 4, band));
        });
    }
}

/// How much of a pixel is the empty inside of a fat cell. The cells are those of a Voronoi pattern, rounded off.
float fatVacuole(const Anatomy& anatomy, Point um, float umPerPx)
{
    constexpr float cellUm = 66;
    const Point at = anatomy.noise().warped(um, 170, 26, 31);
    std::array<Point, 9> centres;
    for (int i = 0; i < 9; ++i) {
        const int column = static_cast<int>(at.x / cellUm) + (i % 3) - 1;
        const int row = static_cast<int>(at.y / cellUm) + (i / 3) - 1;
        const Point middle{.x = static_cast<float>(column) + 0.5F, .y = static_cast<float>(row) + 0.5F};
        centres[i] = ((middle + (anatomy.noise().lattice(column, row) * 0.36F)) * cellUm) - at;
    }
    const Point own = std::ranges::min(centres, {}, [](Point centre) { return centre.dot(centre); });
    const float ownDepth = anatomy.nearest(um + own).fatDepth;
    if (ownDepth < 0)
        return 0;
    float closeness = 0;
    for (const Point other : centres) {
        if (const float apart = (other - own).length(); apart > 0) {
            const float toEdgeUm = (other.dot(other) - own.dot(own)) / (2 * apart);
            closeness += toEdgeUm < 26 ? std::exp(-toEdgeUm / 4.2F) : 0;
        }
    }
    const float insideUm =
        std::min(-4.2F * std::log(closeness + 1e-4F), mix(27, 52, ramp(ownDepth, 0, 60)) - own.length());
    return ramp(insideUm - 0.45F, -umPerPx / 2, umPerPx / 2);
}

Dye stromaDye(const Site& site, float fibre, float patch, float grain)
{
    const float density = std::clamp(1 + (fibre * mix(0.75F, 0.5F, site.tumourBed)), 0.06F, 1.7F);
    const float loose = std::max(site.tumourBed, site.inflammation);
    Dye dye{.haematoxylin = density * (0.036F + (0.035F * loose)),
            .eosin = density * (mix(0.5F, 0.35F, loose) + (0.14F * patch) + (0.04F * grain))};
    dye.cover({.haematoxylin = 0.17F + (0.06F * grain), .eosin = 0.25F}, ramp(site.follicleDepth, -45, 20));
    return dye;
}

/// Everything but the nuclei.
Dye tissueDye(const Anatomy& anatomy, Point um, float fibre, float umPerPx)
{
    const Site site = anatomy.at(um);
    if (site.tissueDepth < -25)
        return {};
    const Noise& noise = anatomy.noise();
    const float grain = noise.smooth(um, 7, 32);
    const float patch = noise.smooth(um, 380, 33);
    const auto inside = [&](float depth) { return ramp(depth + (1.3F * grain), -0.7F * umPerPx, 0.7F * umPerPx); };
    Dye dye = stromaDye(site, fibre, patch, grain);
    if (site.fatDepth > -60) {
        dye.cover({.haematoxylin = 0.07F, .eosin = 0.45F + (0.2F * grain)}, ramp(site.fatDepth, 0, 40));
        dye.cover({}, fatVacuole(anatomy, um, umPerPx) * ramp(site.fatDepth, -60, -45));
    }
    if (const float depth = site.epitheliumDepth(); depth > -10) {
        // Epithelium shrinks away from the stroma in fixation.
        const float cleftUm = 7 * noise.smooth(um, 150, 34);
        dye.cover({.haematoxylin = 0.01F, .eosin = 0.06F}, inside(depth + cleftUm - 1) * ramp(cleftUm, 1, 3));
        dye.cover({.haematoxylin = 0.2F + (0.07F * grain) + (0.04F * patch), .eosin = 0.43F + (0.12F * grain)},
                  inside(depth));
        dye.cover({.haematoxylin = 0.01F, .eosin = 0.05F + (0.05F * patch)}, inside(site.lumenDepth));
    }
    if (site.necrosisDepth > -5) {
        const float clump = noise.rough(um, 24, 35);
        dye.cover(
            {.haematoxylin = 0.07F + (0.9F * ramp(grain, 0.65F, 1)), .eosin = 0.7F + (0.3F * clump) + (0.15F * grain)},
            inside(site.necrosisDepth) * ramp(clump, -0.75F, -0.55F));
    }
    if (site.wallDepth > -5) {
        dye.cover({.haematoxylin = 0.08F, .eosin = 0.68F + (0.2F * std::clamp(fibre, -1.5F, 1.0F))},
                  inside(site.wallDepth));
        dye.cover({}, inside(site.bloodDepth));
        const float redCells = ramp(noise.smooth(um, 75, 36) + (0.55F * grain), -0.2F, 0.1F);
        dye.cover({.haematoxylin = 0.03F, .eosin = 1.65F + (0.35F * grain)}, inside(site.bloodDepth - 3) * redCells);
    }
    dye.cover({}, 1 - inside(site.tissueDepth + (11 * std::clamp(fibre, -2.0F, 2.0F))));
    return dye;
}

struct Nucleus {
    float lengthUm;
    float widthUm;
    float haematoxylin;
    float variation = 0.1F; ///< Of its size.
    bool alongFibres = false;
};

Nucleus nucleusOf(CellType type, const Site& site, Random& random)
{
    switch (type) {
    case CellType::Epithelial:
        if (site.acinusDepth > 0)
            return {.lengthUm = 6.5F, .widthUm = 5.5F, .haematoxylin = 1.2F};
        if (site.ductDepth > 0)
            return {.lengthUm = 7.6F, .widthUm = 6.2F, .haematoxylin = 0.88F, .variation = 0.13F};
        return {.lengthUm = 9.2F, .widthUm = 7, .haematoxylin = 0.9F, .variation = 0.2F};
    case CellType::Fibroblast:
        return {.lengthUm = 14,
                .widthUm = 2.8F + site.tumourBed,
                .haematoxylin = 1,
                .variation = 0.2F,
                .alongFibres = true};
    case CellType::Muscle:
    case CellType::Endothelial:

        return {.lengthUm = 11, .widthUm = 3.2F, .haematoxylin = 1.15F, .variation = 0.15F, .alongFibres = true};
    case CellType::Adipocyte:
        return {.lengthUm = 5, .widthUm = 4, .haematoxylin = 1.1F};
    case CellType::Macrophage:
        return {.lengthUm = 8, .widthUm = 5.5F, .haematoxylin = 0.8F};
    case CellType::Plasma:
        return {.lengthUm = 7, .widthUm = 6, .haematoxylin = 1.3F};
    case CellType::T:
    case CellType::B:
        break;
    }
    if (site.follicleDepth > between(random, 85, 135)) // A germinal centre, with larger and paler cells.
        return {.lengthUm = 7, .widthUm = 6, .haematoxylin = 0.85F, .variation = 0.2F};
    return {.lengthUm = 6, .widthUm = 5.6F, .haematoxylin = 1.45F};
}

void drawNucleus(Slide& slide, const Anatomy& anatomy, const Cell& cell, Random& random)
{
    const Site& site = anatomy.nearest(cell.um);
    const Nucleus nucleus = nucleusOf(cell.type, site, random);
    const Point turn = Point::atAngle(nucleus.alongFibres ? 0.15F * random.normal() : between(random, 0, fullTurn));
    const Point flow = anatomy.flowAt(cell.um);
    const float size = std::exp(nucleus.variation * random.normal());
    const float darkness = nucleus.haematoxylin * between(random, 0.72F, 1.25F);
    // A fat cell's nucleus is pressed against its wall, so none is drawn in the empty middle.
    if (site.fatDepth > -60 && fatVacuole(anatomy, cell.um, slide.umPerPx) > 0.9F)
        return;
    slide.ellipse(cell.um, (flow * turn.x) + (flow.across() * turn.y), nucleus.lengthUm * size, nucleus.widthUm * size,
                  [&](Dye& dye, float share) {
                      const float chromatin = darkness * between(random, 0.8F, 1.2F);
                      dye.cover({.haematoxylin = std::max(chromatin, dye.haematoxylin), .eosin = 0.4F}, share);
                  });
}

/// Beer and Lambert's law, from a table of the light that each density lets through.
Image photograph(const Slide& slide, std::uint64_t seed, Workers& workers)
{
    constexpr std::array<float, 3> lamp{245, 243, 246};
    constexpr std::array<float, 3> haematoxylin{0.88F, 1.14F, 0.44F};
    constexpr std::array<float, 3> eosin{0.1F, 0.8F, 0.38F};
    constexpr std::array<float, 3> haemoglobin{0, 0, 0.7F};
    constexpr float stepsPerUnit = 256;
    std::vector<float> transmitted(1024);
    for (std::size_t step = 0; step < transmitted.size(); ++step)
        transmitted[step] = std::exp(-static_cast<float>(step) / stepsPerUnit);
    Image image{
        .width = slide.width, .height = slide.height, .rgb = std::vector<std::uint8_t>(slide.pixels.size() * 3)};
    workers.forEach(slide.height, [&](int y) {
        Random random(seed + 6, y);
        for (int pixel = y * slide.width; pixel < (y + 1) * slide.width; ++pixel) {
            const Dye dye = slide.pixels[pixel];
            const float sensor = between(random, -0.5F, 1.5F);
            for (int channel = 0; channel < 3; ++channel) {
                const float density = (dye.haematoxylin * haematoxylin[channel]) + (dye.eosin * eosin[channel]) +
                                      (std::max(0.0F, dye.eosin - 1.2F) * haemoglobin[channel]);
                const float light = transmitted[std::clamp(static_cast<int>(density * stepsPerUnit), 0, 1023)];
                image.rgb[(pixel * 3) + channel] = static_cast<std::uint8_t>((lamp[channel] * light) + sensor);
            }
        }
    });
    return image;
}

} // namespace

Image drawStain(const Anatomy& anatomy, const std::vector<Cell>& cells, float umPerPx, std::uint64_t seed,
                Workers& workers)
{
    Slide slide{.width = static_cast<int>(anatomy.sizeUm().x / umPerPx),
                .height = static_cast<int>(anatomy.sizeUm().y / umPerPx),
                .umPerPx = umPerPx,
                .pixels = {}};
    slide.pixels.resize(slide.width * slide.height);
    drawFibres(slide, anatomy, seed, workers);
    workers.forEach(slide.height, [&](int y) {
        for (int x = 0; x < slide.width; ++x) {
            Dye& dye = slide.pixels[(y * slide.width) + x];
            dye = tissueDye(anatomy, slide.centreUm(x, y), dye.eosin, umPerPx);
        }
    });
    Random random(seed, 5);
    for (const Cell& cell : cells)
        drawNucleus(slide, anatomy, cell, random);
    return photograph(slide, seed, workers);
}

} // namespace tissuary::simulate
