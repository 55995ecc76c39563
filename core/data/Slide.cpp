#include "core/data/Slide.h"

#include <algorithm>

namespace tissuary {
namespace {

class ImageSlide final : public Slide {
public:
    explicit ImageSlide(std::shared_ptr<const Image> image) : m_image(std::move(image)) {}

    QSize sizePx() const override { return {m_image->width, m_image->height}; }

    Image read(const QRect& regionPx, int shrink) const override
    {
        Image out{(regionPx.width() + shrink - 1) / shrink, (regionPx.height() + shrink - 1) / shrink, {}};
        out.rgb.reserve(std::size_t{3} * out.width * out.height);
        std::vector<std::uint32_t> sums(std::size_t{3} * regionPx.width());
        for (int top = 0; top < regionPx.height(); top += shrink) {
            const int rows = std::min(shrink, regionPx.height() - top);
            std::ranges::fill(sums, 0);
            for (int y = regionPx.y() + top; y < regionPx.y() + top + rows; ++y) {
                const std::uint8_t* line = &m_image->rgb[3 * ((std::int64_t{y} * m_image->width) + regionPx.x())];
                std::transform(sums.begin(), sums.end(), line, sums.begin(), std::plus());
            }
            appendMeans(sums, rows, shrink, out.rgb);
        }
        return out;
    }

private:
    static void appendMeans(const std::vector<std::uint32_t>& sums, int rows, int shrink,
                            std::vector<std::uint8_t>& rgb)
    {
        const int width = static_cast<int>(sums.size() / 3);
        for (int left = 0; left < width; left += shrink) {
            const int columns = std::min(shrink, width - left);
            const std::uint32_t count = rows * columns;
            for (int channel = 0; channel < 3; ++channel) {
                std::uint32_t sum = count / 2;
                for (int x = left; x < left + columns; ++x)
                    sum += sums[(3 * x) + channel];
                rgb.push_back(static_cast<std::uint8_t>(sum / count));
            }
        }
    }

    std::shared_ptr<const Image> m_image;
};

} // namespace

std::shared_ptr<const Slide> slideOf(std::shared_ptr<const Image> image)
{
    return std::make_shared<ImageSlide>(std::move(image));
}

} // namespace tissuary
