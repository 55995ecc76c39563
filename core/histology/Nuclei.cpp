#include "core/histology/Nuclei.h"

#include "core/histology/TissueMask.h"
#include "core/histology/Watershed.h"
#include "core/slides/Level.h"

#include <bit>
#include <opencv2/imgproc.hpp>

namespace tissuary {
namespace {

constexpr int tileSidePx = 1024;
constexpr double workingUmPerPx = 0.35;
/// Above this, nuclei have no shape, and are only peaks.
constexpr double coarseUmPerPx = 1.2;
/// The background is found in bytes, with this many to a unit of optical density.
constexpr float bytesPerDensity = 200;
/// What noise, compression and fibres reach.
constexpr float leastThreshold = 0.05F;

cv::Mat smoothed(const cv::Mat& map, double sigmaPx)
{
    const int side = 1 + (2 * static_cast<int>(std::ceil(2.5 * sigmaPx)));
    cv::Mat result;
    cv::GaussianBlur(map, result, {side, side}, sigmaPx);
    return result;
}

/// Reads the amounts of two stains from a pixel (Ruifrok and Johnston, 2001).
class Unmixer {
public:
    explicit Unmixer(Staining staining)
    {
        const cv::Vec3f first(0.651F, 0.701F, 0.290F);
        const cv::Vec3f second =
            staining == Staining::Dab ? cv::Vec3f(0.269F, 0.568F, 0.778F) : cv::Vec3f(0.216F, 0.801F, 0.558F);
        const cv::Vec3f ofFirst = second.cross(first.cross(second));
        const cv::Vec3f ofSecond = first.cross(first.cross(second));
        for (int channel = 0; channel < 3; ++channel) {
            for (int level = 0; level < 256; ++level) {
                cv::Vec2f& amounts = m_amounts[channel][level];
                amounts = densityOf(level) *
                          cv::Vec2f(ofFirst[channel] / ofFirst.dot(first), ofSecond[channel] / ofSecond.dot(second));
                // The nuclear stain is shown in blue.
                if (staining == Staining::Fluorescence)
                    amounts = {channel == 2 ? static_cast<float>(level) / 255 : 0, 0};
                m_signals[channel][level] = amounts[0] + (staining == Staining::Dab ? amounts[1] : 0);
            }
        }
    }

    static float densityOf(int level) { return -std::log10(static_cast<float>(std::max(level, 8)) / 255); }
    cv::Vec2f amountsOf(const cv::Vec3b& pixel) const
    {
        return m_amounts[0][pixel[0]] + m_amounts[1][pixel[1]] + m_amounts[2][pixel[2]];
    }

    /// All the stain that a nucleus may hold.
    cv::Mat1f signalOf(const cv::Mat3b& pixels) const
    {
        cv::Mat1f signal(pixels.size());
        std::transform(pixels[0], pixels[0] + pixels.total(), signal[0], [this](const cv::Vec3b& pixel) {
            return m_signals[0][pixel[0]] + m_signals[1][pixel[1]] + m_signals[2][pixel[2]];
        });
        return signal;
    }

private:
    std::array<std::array<cv::Vec2f, 256>, 3> m_amounts;
    std::array<std::array<float, 256>, 3> m_signals{};
};

/// DAB takes up more blue than green, and eosin far more green than red.
Staining stainingOf(const std::vector<Image>& samples)
{
    double stained = 0;
    double brown = 0;
    double pink = 0;
    for (const Image& image : samples) {
        for (std::size_t at = 0; at + 2 < image.rgb.size(); at += std::size_t{3} * 37) {
            const cv::Vec3f density(Unmixer::densityOf(image.rgb[at]), Unmixer::densityOf(image.rgb[at + 1]),
                                    Unmixer::densityOf(image.rgb[at + 2]));
            if (density[1] < 0.15F)
                continue;
            ++stained;
            brown += density[2] > 1.1F * density[1] && density[1] > density[0] ? 1 : 0;
            pink += density[1] > 1.5F * density[0] && density[1] > 1.1F * density[2] ? 1 : 0;
        }
    }
    return brown > 0.005 * stained && brown > pink ? Staining::Dab : Staining::Eosin;
}

class Detector {
public:
    Detector(const Slide& slide, double umPerPx, const NucleiOptions& options, Workers& workers)
        : m_slide(slide), m_options(options),
          m_shrink(static_cast<int>(
              std::bit_floor(static_cast<unsigned>(std::clamp(1.2 * workingUmPerPx / umPerPx, 1.0, 64.0))))),
          m_um(umPerPx * m_shrink)
    {
        const std::vector<QRect> places = piecesOfTissue(slide, 320 * m_shrink, 16);
        std::vector<Image> samples(places.size());
        workers.forEach(static_cast<int>(places.size()),
                        [&](int at) { samples[at] = slide.read(places[at], m_shrink); });
        m_staining = options.staining.value_or(isFluorescent(slide) ? Staining::Fluorescence : stainingOf(samples));
        m_unmixer = Unmixer(m_staining);
        cv::Mat1b values;
        for (Image& sample : samples) {
            cv::Mat bytes;
            aboveBackground(m_unmixer.signalOf(pixelsOf(sample))).convertTo(bytes, CV_8U, bytesPerDensity);
            values.push_back(bytes.reshape(1, static_cast<int>(bytes.total())));
        }
        cv::Mat unused;
        const double otsu = values.empty() ? 0 : cv::threshold(values, unused, 0, 1, cv::THRESH_OTSU) / bytesPerDensity;
        // The palest nuclei of an immunostain count as much as the darkest.
        const double most = m_staining == Staining::Dab ? 0.12 : HUGE_VAL;
        m_threshold = static_cast<float>(std::clamp<double>(otsu, leastThreshold, most) / options.sensitivity);
    }

    int shrink() const { return m_shrink; }
    Staining staining() const { return m_staining; }

    Nuclei inTile(const QRect& tile, const Shape& within) const
    {
        // Wide enough that nothing in the tile depends on where it ends.
        const int margin = m_shrink * static_cast<int>(std::ceil(std::max(32 / m_um, 12.0)));
        const QPoint corner = QPoint(std::max(0, tile.x() - margin), std::max(0, tile.y() - margin));
        const QRect read = QRect(QPoint(corner.x() / (4 * m_shrink), corner.y() / (4 * m_shrink)) * 4 * m_shrink,
                                 tile.bottomRight() + QPoint(margin, margin)) &
                           QRect({}, m_slide.sizePx());
        Image image = m_slide.read(read, m_shrink);
        const cv::Mat3b pixels = pixelsOf(image);
        const cv::Mat1f signal = m_unmixer.signalOf(pixels);
        double least = 0;
        double most = 0;
        cv::minMaxLoc(signal, &least, &most);
        if (most - least < m_threshold || std::min(signal.rows, signal.cols) < 4)
            return {};
        const cv::Mat1f above = aboveBackground(signal);
        cv::Mat1i labels;
        std::vector<Blob> blobs(parted(signal, above, labels));
        for (int y = 0; y < labels.rows; ++y) {
            for (int x = 0; x < labels.cols; ++x) {
                if (const int label = labels(y, x); label > 0)
                    blobs[label].add({x, y}, above(y, x), m_unmixer.amountsOf(pixels(y, x)));
            }
        }
        std::vector<int> kept;
        std::vector<QPointF> centres;
        for (int label = 1; label < std::ssize(blobs); ++label) {
            const Blob& blob = blobs[label];
            const QPointF centre = read.topLeft() + (m_shrink * blob.centre());
            if (isNucleus(blob) && tile.contains(static_cast<int>(centre.x()), static_cast<int>(centre.y()))) {
                kept.push_back(label);
                centres.push_back(centre);
            }
        }
        Nuclei nuclei;
        for (const int inside : within.pointsInside(centres)) {
            const Blob& blob = blobs[kept[inside]];
            const cv::Mat1b own = bodyOf(blob, labels(blob.box()) == kept[inside], above(blob.box()));
            nuclei.all.push_back({centres[inside], static_cast<float>(cv::countNonZero(own) * m_um * m_um),
                                  blob.amounts[0] / static_cast<float>(blob.count),
                                  blob.amounts[1] / static_cast<float>(blob.count)});
            nuclei.outlines.add(outlineOf(blob, own, read.topLeft()));
        }
        return nuclei;
    }

private:
    struct Blob {
        void add(const cv::Point& pixel, float height, const cv::Vec2f& stains)
        {
            first = count++ == 0 ? pixel : cv::Point(std::min(first.x, pixel.x), first.y);
            last = {std::max(last.x, pixel.x), pixel.y};
            places += pixel;
            heights += height;
            amounts += stains;
        }
        QPointF centre() const { return (QPointF(places.x, places.y) / std::max(count, 1)) + QPointF(0.5, 0.5); }
        cv::Rect box() const { return {first, last + cv::Point(1, 1)}; }

        int count = 0;
        cv::Point first;
        cv::Point last;
        cv::Point places;
        float heights = 0;
        cv::Vec2f amounts;
    };

    bool isCoarse() const { return m_um > coarseUmPerPx; }

    bool isNucleus(const Blob& blob) const
    {
        const double area = blob.count * m_um * m_um;
        return blob.count > 0 && area >= m_options.leastArea &&
               (isCoarse() ||
                (area <= m_options.mostArea && blob.heights >= m_threshold * static_cast<float>(blob.count)));
    }

    /// A dark nucleus passes the threshold outside its true edge, which lies at half its own height.
    static cv::Mat1b bodyOf(const Blob& blob, const cv::Mat1b& found, const cv::Mat1f& above)
    {
        const float half = 0.5F * blob.heights / static_cast<float>(blob.count);
        const auto has = [&found](int y, int x) {
            return y >= 0 && x >= 0 && y < found.rows && x < found.cols && found(y, x) != 0;
        };
        cv::Mat1b body = found.clone();
        for (int y = 0; y < found.rows; ++y) {
            for (int x = 0; x < found.cols; ++x) {
                if (half > 0 && above(y, x) < half &&
                    !(has(y - 1, x) && has(y + 1, x) && has(y, x - 1) && has(y, x + 1)))
                    body(y, x) = 0;
            }
        }
        return body;
    }

    /// The background is the opening by a square that no nucleus fills, smoothed.
    cv::Mat1f aboveBackground(const cv::Mat1f& signal) const
    {
        const cv::Mat1f smooth = smoothed(signal, std::max(0.5 / m_um, 0.3));
        cv::Mat bytes;
        smooth.convertTo(bytes, CV_8U, bytesPerDensity);
        const int side = 1 + (2 * std::max(3, cvRound(8 / m_um)));
        cv::morphologyEx(bytes, bytes, cv::MORPH_OPEN, cv::getStructuringElement(cv::MORPH_RECT, {side, side}));
        cv::blur(bytes, bytes, cv::Size(side / 2, side / 2) * 2 + cv::Size(1, 1));
        cv::Mat1f above;
        cv::addWeighted(smooth, 1, bytes, -1 / bytesPerDensity, 0, above, CV_32F);
        return above;
    }

    int parted(const cv::Mat1f& signal, const cv::Mat1f& above, cv::Mat1i& labels) const
    {
        const double sigmaPx = std::max(m_options.smoothing / m_um, 0.7);
        cv::Mat1f heights;
        cv::Laplacian(smoothed(signal, sigmaPx), heights, CV_32F, 1, -sigmaPx * sigmaPx);
        cv::Mat1b mask = (above > 0.9F * m_threshold) & (heights > 0.1F * m_threshold);
        if (!isCoarse()) {
            fillHoles(mask, labels);
            const int side = 1 + (2 * std::max(1, cvRound(1 / m_um)));
            cv::morphologyEx(mask, mask, cv::MORPH_OPEN, cv::getStructuringElement(cv::MORPH_ELLIPSE, {side, side}));
            cv::distanceTransform(mask, heights, cv::DIST_L2, cv::DIST_MASK_5);
            heights = smoothed(heights, 0.5 / m_um);
        }
        cv::rectangle(mask, {{}, mask.size()}, 0);
        return histology::watershed(heights, mask, static_cast<float>(isCoarse() ? 0.05 * m_threshold : 0.25 / m_um),
                                    labels);
    }

    void fillHoles(cv::Mat1b& mask, cv::Mat1i& labels) const
    {
        std::vector<int> sizes(cv::connectedComponents(~mask, labels, 4));
        for (const int label : std::span(labels[0], labels.total()))
            ++sizes[label];
        const auto widest = static_cast<int>(m_options.mostArea / 2 / m_um / m_um);
        std::transform(labels[0], labels[0] + labels.total(), mask.data,
                       [&](int label) { return label == 0 || sizes[label] < widest ? 255 : 0; });
    }

    std::vector<float> outlineOf(const Blob& blob, const cv::Mat1b& own, const QPoint& origin) const
    {
        std::vector<std::vector<cv::Point>> rings;
        cv::findContours(own, rings, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE, blob.first);
        std::vector<cv::Point> ring;
        cv::approxPolyDP(*std::ranges::max_element(rings, {}, &std::vector<cv::Point>::size), ring, 0.8, true);
        std::vector<float> corners;
        for (const cv::Point& corner : ring) {
            // The ring joins the centres of pixels, half a pixel inside the edge.
            const QPointF offset = QPointF(corner.x + 0.5, corner.y + 0.5) - blob.centre();
            const QPointF px =
                origin + (m_shrink *
                          (blob.centre() + (offset * (1 + (0.5 / std::max(std::hypot(offset.x(), offset.y()), 0.5))))));
            corners.insert(corners.end(), {static_cast<float>(px.x()), static_cast<float>(px.y())});
        }
        return corners;
    }

    const Slide& m_slide;
    NucleiOptions m_options;
    int m_shrink;
    double m_um; ///< Of a pixel as it is read.
    Staining m_staining = Staining::Eosin;
    Unmixer m_unmixer{Staining::Eosin};
    float m_threshold = 0;
};

} // namespace

Shape wholeOf(const Slide& slide)
{
    const QRectF all({}, slide.sizePx());
    return Shape::ofOutline({all.topLeft(), all.topRight(), all.bottomRight(), all.bottomLeft()});
}

Nuclei detectNuclei(const Slide& slide, double umPerPx, const Shape& within, const NucleiOptions& options,
                    Workers& workers, const Checkpoint& checkpoint)
{
    const Detector detector(slide, umPerPx, options, workers);
    const QRect bounds = within.bounds().toAlignedRect() & QRect({}, slide.sizePx());
    const int side = tileSidePx * detector.shrink();
    std::vector<QRect> tiles;
    for (int y = bounds.top() / side * side; !bounds.isEmpty() && y <= bounds.bottom(); y += side) {
        for (int x = bounds.left() / side * side; x <= bounds.right(); x += side)
            tiles.push_back(QRect(x, y, side, side) & bounds);
    }
    std::vector<Nuclei> found(tiles.size());
    workers.forEach(static_cast<int>(tiles.size()), checkpoint, [&](int tile) {
        const QRectF box = tiles[tile];
        if (!within.intersected(Shape::ofOutline({box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()}))
                 .isEmpty())
            found[tile] = detector.inTile(tiles[tile], within);
    });
    Nuclei nuclei{.all = {}, .outlines = {}, .staining = detector.staining()};
    for (Nuclei& each : found) {
        const Nuclei some = std::move(each);
        nuclei.all.insert(nuclei.all.end(), some.all.begin(), some.all.end());
        for (int nucleus = 0; nucleus < some.outlines.size(); ++nucleus)
            nuclei.outlines.add(some.outlines.corners(nucleus));
    }
    return nuclei;
}

} // namespace tissuary
