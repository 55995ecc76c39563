#include "core/histology/Histology.h"

#include "core/histology/Nuclei.h"
#include "core/histology/Stains.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

namespace tissuary {
namespace {

constexpr double usualSpotUm = 55;
constexpr double coarsestUmPerPx = 6;

cv::Mat1f blurred(const cv::Mat1f& map, double sigmaPx)
{
    cv::Mat1f result;
    cv::GaussianBlur(map, result, {}, sigmaPx);
    return result;
}

/// The square around each spot, as far as it lies in the picture.
std::vector<cv::Rect> windowsAround(const std::vector<cv::Point>& centres, int radiusPx, cv::Size picture)
{
    std::vector<cv::Rect> windows(centres.size());
    const cv::Point reach(radiusPx, radiusPx);
    std::ranges::transform(centres, windows.begin(), [&](cv::Point centre) {
        return cv::Rect(centre - reach, centre + reach + cv::Point(1, 1)) & cv::Rect({}, picture);
    });
    return windows;
}

std::vector<cv::Point> somePixelsOf(const std::vector<cv::Rect>& windows)
{
    Random random(1);
    std::vector<cv::Point> pixels(50000);
    for (cv::Point& pixel : pixels) {
        const cv::Rect& window = windows[random.below(static_cast<int>(windows.size()))];
        pixel = window.tl() + cv::Point{random.below(window.width), random.below(window.height)};
    }
    return pixels;
}

/// 1 at the centre of each nucleus.
cv::Mat1f nucleusCentres(const std::shared_ptr<const Image>& image, double umPerPx, Workers& workers)
{
    const std::shared_ptr<const Slide> slide = slideOf(image);
    cv::Mat1f centres(image->height, image->width, 0.0F);
    for (const Nuclei::One& nucleus :
         detectNuclei(*slide, umPerPx, wholeOf(*slide), {.staining = Staining::Eosin}, workers).all)
        centres(static_cast<int>(nucleus.centrePx.y()), static_cast<int>(nucleus.centrePx.x())) = 1;
    return centres;
}

std::vector<double> countInDiscs(const cv::Mat1f& marks, const std::vector<cv::Point>& centres, double radiusPx)
{
    const int reach = static_cast<int>(radiusPx);
    cv::Mat1b disc(1 + (2 * reach), 1 + (2 * reach));
    for (int y = 0; y < disc.rows; ++y) {
        for (int x = 0; x < disc.cols; ++x)
            disc(y, x) = std::hypot(x - reach, y - reach) <= radiusPx ? 1 : 0;
    }
    const double area = cv::countNonZero(disc);
    const std::vector<cv::Rect> windows = windowsAround(centres, reach, marks.size());
    std::vector<double> counts(centres.size());
    for (std::size_t i = 0; i < centres.size(); ++i) {
        const cv::Mat1b part = disc(windows[i] - centres[i] + cv::Point(reach, reach));
        counts[i] = std::round(area * cv::mean(marks(windows[i]), part)[0]);
    }
    return counts;
}

/// Gathers numbers that describe each spot's window, and two wider ones in which the make-up of the tissue shows.
class Looks {
public:
    Looks(const std::vector<cv::Point>& centres, int radiusPx, cv::Size picture, double sigmaPx, Checkpoint checkpoint)
        : m_sigmaPx(sigmaPx), m_checkpoint(std::move(checkpoint))
    {
        for (const int radius : {radiusPx, radiusPx * 5 / 2, radiusPx * 6})
            m_windows.push_back(windowsAround(centres, radius, picture));
    }

    /// Its mean and spread, and how that spread is shared between three sizes of detail.
    void addStain(const cv::Mat1f& stain)
    {
        const Eigen::ArrayXXf mean = means(stain);
        const Eigen::ArrayXXf spread = (means(stain.mul(stain)) - mean.square()).max(1e-6F).sqrt();
        m_measures.insert(m_measures.end(), {mean, spread});
        cv::Mat1f finer = stain;
        for (const double size : {1, 2, 4}) {
            const cv::Mat1f coarser = blurred(stain, size * m_sigmaPx);
            const cv::Mat1f detail(finer - coarser);
            m_measures.emplace_back(means(detail.mul(detail)).max(0).sqrt() / spread);
            finer = coarser;
        }
    }

    /// How many there are, and what part of them falls in each class by the stain that they hold, which grows with
    /// size.
    void addNuclei(const cv::Mat1f& centres, const cv::Mat1f& haematoxylin)
    {
        constexpr std::size_t classes = 6;
        const Eigen::ArrayXXf count = means(centres).max(1e-6F);
        m_measures.push_back(count);
        const cv::Mat1f sizes = centres.mul(blurred(haematoxylin, 1.5 * m_sigmaPx));
        std::vector<float> sorted;
        std::copy_if(sizes.begin(), sizes.end(), std::back_inserter(sorted), [](float size) { return size > 0; });
        std::ranges::sort(sorted);
        for (std::size_t size = 0; size < classes && !sorted.empty(); ++size) {
            const cv::Mat inClass = (sizes >= sorted[size * sorted.size() / classes]) &
                                    (sizes <= sorted[(size + 1) * (sorted.size() - 1) / classes]);
            m_measures.emplace_back(means(inClass) / (255 * count));
        }
    }

    RowMatrix matrix() const
    {
        const Eigen::Index widths = std::ssize(m_windows);
        RowMatrix looks(std::ssize(m_windows.front()), widths * std::ssize(m_measures));
        for (int j = 0; j < std::ssize(m_measures); ++j)
            looks.middleCols(j * widths, widths) = m_measures[j];
        return looks;
    }

private:
    /// Spots x widths of window.
    Eigen::ArrayXXf means(const cv::Mat& map)
    {
        constexpr double mostMeasures = 7;
        m_checkpoint(static_cast<double>(m_measures.size()) / mostMeasures);
        cv::integral(map, m_sums, CV_64F);
        Eigen::ArrayXXf result(m_windows.front().size(), m_windows.size());
        for (int width = 0; width < result.cols(); ++width) {
            for (int spot = 0; spot < result.rows(); ++spot) {
                const cv::Rect& window = m_windows[width][spot];
                const cv::Point end = window.br();
                const double sum =
                    m_sums(end) - m_sums(window.y, end.x) - m_sums(end.y, window.x) + m_sums(window.tl());
                result(spot, width) = static_cast<float>(sum / window.area());
            }
        }
        return result;
    }

    std::vector<std::vector<cv::Rect>> m_windows;
    double m_sigmaPx;
    Checkpoint m_checkpoint;
    std::vector<Eigen::ArrayXXf> m_measures;
    cv::Mat1d m_sums;
};

} // namespace

Histology measureHistology(const Section& section, Workers& workers, const Checkpoint& checkpoint)
{
    const Image& image = *section.image;
    Histology histology;
    std::vector<cv::Point> centres;
    for (int i = 0; i < std::ssize(section.fullResPx); ++i) {
        const QPointF px = section.fullResPx[i] * section.imageScale;
        if (px.x() >= 0 && px.y() >= 0 && px.x() < image.width && px.y() < image.height) {
            histology.spots.push_back(i);
            centres.emplace_back(static_cast<int>(px.x()), static_cast<int>(px.y()));
        }
    }
    if (centres.empty())
        return histology;

    const double widestPx = std::min(image.width, image.height);
    const double spotPx = std::clamp(section.spotDiameterFullResPx * section.imageScale, 1.0, widestPx);
    const double pitchPx =
        std::clamp(section.pitchFullResPx * section.imageScale, spotPx, std::min(2 * spotPx, widestPx));
    const double umPerPx = section.umPerFullResPx ? *section.umPerFullResPx / section.imageScale : usualSpotUm / spotPx;
    const cv::Mat3b rgb = cv::Mat(image.rgb).reshape(3, image.height);
    const int radiusPx = std::max(1, static_cast<int>(pitchPx / 2));
    const std::optional<histology::Stains> stains =
        histology::separateStains(rgb, somePixelsOf(windowsAround(centres, radiusPx, rgb.size())));
    if (!stains)
        return histology;

    const double sigmaPx = std::clamp(1.8 / umPerPx, 0.7, 10.0);
    histology.grey = stains->eosin.empty();
    std::vector<RowMatrix> parts(3, RowMatrix(std::ssize(centres), 0));
    workers.forEach(3, [&](int part) {
        Looks looks(centres, radiusPx, rgb.size(), sigmaPx, partOf(checkpoint, part / 3.0, (part + 1) / 3.0));
        if (part == 0 && umPerPx <= coarsestUmPerPx) {
            const cv::Mat1f nuclei = nucleusCentres(section.image, umPerPx, workers);
            histology.nuclei = countInDiscs(nuclei, centres, spotPx / 2);
            looks.addNuclei(nuclei, stains->haematoxylin);
        } else if (part == 1 || (part == 2 && !histology.grey)) {
            looks.addStain(part == 1 ? stains->haematoxylin : stains->eosin);
        }
        parts[part] = looks.matrix();
    });
    histology.looks = sideBySide(sideBySide(parts[1], parts[2]), parts[0]);
    return histology;
}

} // namespace tissuary
