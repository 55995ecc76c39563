#include "core/slides/Pyramid.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"

#include <QCache>
#include <cmath>

namespace tissuary {
namespace {

constexpr int cacheBytes = 64 << 20;
/// The smallest level fits into the cache.
constexpr double mostPixelsOfSmallest = 4096.0 * 4096;
constexpr double widestStep = 8.5;
constexpr int builtStep = 4;
constexpr double mostPixelsToShrink = 1e10;
/// A read takes about this many pixels a side from a level at once.
constexpr double blockSidePx = 1280;

int dividedUp(int length, int divisor)
{
    return ((length - 1) / divisor) + 1;
}

/// Pixels of `full` for each of `level`. Writers shrink by a whole number and drop or pad what is left over, so the
/// ratio of the sizes applies only where no power of two explains them.
cv::Point2d shrinkOf(cv::Size full, cv::Size level)
{
    const cv::Point2d ratio(1.0 * full.width / level.width, 1.0 * full.height / level.height);
    const double whole = std::exp2(std::round(std::log2(level.width > level.height ? ratio.x : ratio.y)));
    const bool explains =
        std::abs((full.width / whole) - level.width) < 1 && std::abs((full.height / whole) - level.height) < 1;
    return explains ? cv::Point2d(whole, whole) : ratio;
}

/// Along one axis, the share that each of a level's pixels has in each pixel read.
struct Shares {
    struct Span {
        int first; ///< Counted from the start of `source`.
        int count;
    };

    /// `fullPx` is cut into steps of `shrink`.
    Shares(cv::Range fullPx, int shrink, double levelShrink, int levelLength)
    {
        for (std::int64_t at = fullPx.start; at < fullPx.end; at += shrink) {
            const double from = std::min(static_cast<double>(at) / levelShrink, levelLength - 1e-3);
            const double to = std::min<double>(
                static_cast<double>(std::min<std::int64_t>(at + shrink, fullPx.end)) / levelShrink, levelLength);
            const int first = static_cast<int>(from);
            if (spans.empty())
                source.start = first;
            source.end = static_cast<int>(std::ceil(to));
            spans.push_back({first - source.start, source.end - first});
            for (int i = first; i < source.end; ++i)
                weights.push_back(
                    static_cast<float>((std::min(to, i + 1.0) - std::max<double>(from, i)) / (to - from)));
        }
    }

    bool copies() const { return weights.size() == spans.size() && source.size() == std::ssize(spans); }

    cv::Range source;
    std::vector<Span> spans;
    std::vector<float> weights; ///< Those of one span after another.
};

void average(const cv::Mat3b& source, const Shares& across, const Shares& down, cv::Mat3b& out)
{
    std::vector<float> sums(std::size_t{3} * source.cols);
    const float* rowWeight = down.weights.data();
    for (int y = 0; y < out.rows; ++y) {
        std::ranges::fill(sums, 0);
        for (int i = 0; i < down.spans[y].count; ++i) {
            std::transform(sums.begin(), sums.end(), source.ptr(down.spans[y].first + i), sums.begin(),
                           [weight = *rowWeight++](float sum, uchar value) { return sum + (weight * value); });
        }
        const float* weight = across.weights.data();
        cv::Vec3b* pixel = out[y];
        for (const Shares::Span& span : across.spans) {
            cv::Vec3f mean;
            for (int x = span.first; x < span.first + span.count; ++x)
                mean += cv::Vec3f(&sums[3 * x]) * *weight++;
            *pixel++ = mean;
        }
    }
}

class Pyramid final : public Slide {
public:
    explicit Pyramid(const Scan& scan) : m_umPerPx(scan.umPerPx), m_channels(scan.channels), m_damaged(scan.isDamaged)
    {
        for (const Level& level : scan.levels)
            m_tiers.push_back({level, shrinkOf(scan.levels.front().size, level.size)});
    }

    void buildMissingLevels(const QString& scanPath, Progress& progress)
    {
        for (std::size_t i = 0; i < m_tiers.size(); ++i) {
            const Tier tier = m_tiers[i];
            const double pixels = cv::Size2d(tier.level.size).area();
            const bool isFollowed = i + 1 < m_tiers.size() && m_tiers[i + 1].shrink.x <= widestStep * tier.shrink.x;
            if (isFollowed || pixels <= mostPixelsOfSmallest)
                continue;
            if (pixels > mostPixelsToShrink)
                throw InputError(scanPath,
                                 Tr::tr("The scan has too few levels for its size. Export it as pyramidal OME-TIFF."));
            progress.beginStage(Tr::tr("Preparing the scan for low power"), 1 - (0.05 / static_cast<double>(i + 1)));
            const int shrink = builtStep * static_cast<int>(std::lround(tier.shrink.x));
            const Level built = shrunkLevel(scanPath, shrink, progress);
            m_tiers.insert(m_tiers.begin() + static_cast<std::ptrdiff_t>(i) + 1, {built, cv::Point2d(shrink, shrink)});
            m_tiles.clear();
        }
    }

    QSize sizePx() const override { return {m_tiers.front().level.size.width, m_tiers.front().level.size.height}; }
    std::optional<double> umPerPx() const override { return m_umPerPx; }
    std::vector<Channel> channels() const override { return m_channels; }
    bool isDamaged() const override { return m_damaged; }

    Image read(const QRect& regionPx, int shrink) const override { return read(regionPx, shrink, Progress()); }

private:
    struct Tier {
        Level level;
        cv::Point2d shrink;
    };

    Image read(const QRect& regionPx, int shrink, const Progress& progress) const
    {
        if (regionPx.isEmpty() || shrink < 1)
            return {};
        Image image{dividedUp(regionPx.width(), shrink), dividedUp(regionPx.height(), shrink), {}};
        image.rgb.resize(std::size_t{3} * image.width * image.height);
        if (!QRect({}, sizePx()).contains(regionPx))
            return image;
        std::size_t index = 0;
        while (index + 1 < m_tiers.size() && m_tiers[index + 1].shrink.x <= 1.02 * shrink)
            ++index;
        const Tier& tier = m_tiers[index];
        const int side = std::max(1, static_cast<int>(blockSidePx * tier.shrink.x / shrink));
        const auto covered = [&](int start, int length, int first) {
            const std::int64_t end = std::min<std::int64_t>(length, std::int64_t{first + side} * shrink);
            return cv::Range(start + (first * shrink), start + static_cast<int>(end));
        };
        for (int top = 0; top < image.height; top += side) {
            const Shares down(covered(regionPx.y(), regionPx.height(), top), shrink, tier.shrink.y,
                              tier.level.size.height);
            for (int left = 0; left < image.width; left += side) {
                progress.throwIfCancelled();
                const Shares across(covered(regionPx.x(), regionPx.width(), left), shrink, tier.shrink.x,
                                    tier.level.size.width);
                cv::Mat3b out =
                    pixelsOf(image)(cv::Rect(left, top, side, side) & cv::Rect(0, 0, image.width, image.height));
                const bool copies = across.copies() && down.copies();
                cv::Mat3b source = copies ? out : cv::Mat3b(down.source.size(), across.source.size());
                gather(index, {across.source.start, down.source.start}, source);
                if (!copies)
                    average(source, across, down, out);
            }
        }
        return image;
    }

    Level shrunkLevel(const QString& scanPath, int shrink, Progress& progress) const
    {
        const QRect all({}, sizePx());
        const auto rowsFrom = [&](int top) {
            Image rows = read(QRect(0, top * shrink, all.width(), 256 * shrink) & all, shrink, progress);
            return pixelsOf(rows).clone();
        };
        return storedLevel(scanPath, {dividedUp(all.width(), shrink), dividedUp(all.height(), shrink)}, rowsFrom,
                           progress);
    }

    void gather(std::size_t index, cv::Point origin, cv::Mat3b& into) const
    {
        const Level& level = m_tiers[index].level;
        const cv::Size step = level.tileSize;
        const cv::Rect wanted(origin, into.size());
        for (int y = origin.y - (origin.y % step.height); y < wanted.br().y; y += step.height) {
            for (int x = origin.x - (origin.x % step.width); x < wanted.br().x; x += step.width) {
                const cv::Rect area = cv::Rect({x, y}, step) & cv::Rect({}, level.size);
                const cv::Rect shared = area & wanted;
                tile(index, area)(shared - area.tl()).copyTo(into(shared - origin));
            }
        }
    }

    cv::Mat3b tile(std::size_t index, const cv::Rect& area) const
    {
        const std::pair key(index, QPoint(area.x, area.y));
        if (const std::scoped_lock lock(m_mutex); const cv::Mat3b* known = m_tiles.object(key))
            return *known;
        cv::Mat3b pixels = m_tiers[index].level.readTile(area);
        if (pixels.size() != area.size()) {
            m_damaged = true;
            pixels = hatch(area);
        }
        const std::scoped_lock lock(m_mutex);
        m_tiles.insert(key, new cv::Mat3b(pixels), (3 * m_tiers[index].level.tileSize.area()) + 256);
        return pixels;
    }

    std::vector<Tier> m_tiers;
    std::optional<double> m_umPerPx;
    std::vector<Channel> m_channels;
    mutable std::atomic<bool> m_damaged;
    mutable std::mutex m_mutex;
    mutable QCache<std::pair<std::size_t, QPoint>, cv::Mat3b> m_tiles{cacheBytes};
};

} // namespace

std::shared_ptr<const Slide> pyramidOf(const QString& scanPath, const Scan& scan, Progress& progress)
{
    auto pyramid = std::make_shared<Pyramid>(scan);
    pyramid->buildMissingLevels(scanPath, progress);
    return pyramid;
}

} // namespace tissuary
