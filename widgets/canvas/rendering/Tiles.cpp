#include "widgets/canvas/rendering/Tiles.h"
#include "widgets/document/HandOver.h"

#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

constexpr int tileSidePx = 512;
constexpr qsizetype cacheBytes = qsizetype{128} << 20;
constexpr int readersAtOnce = 2;

} // namespace

int wholeShrink(const Slide& slide)
{
    int shrink = 1;
    while (std::max(slide.sizePx().width(), slide.sizePx().height()) > tileSidePx * shrink)
        shrink *= 2;
    return shrink;
}

Tile readTile(const Slide& slide, const QRect& regionPx, int shrink)
{
    const QRect read = regionPx.adjusted(-shrink, -shrink, shrink, shrink) & QRect({}, slide.sizePx());
    const QRectF source(QPointF(regionPx.topLeft() - read.topLeft()) / shrink, QSizeF(regionPx.size()) / shrink);
    return {regionPx, slide.read(read, shrink), source};
}

TileRange visibleTiles(const SlideLayer& layer, const Viewport& viewport, double density)
{
    const double devicePxPerSlidePx =
        std::sqrt(std::abs(layer.slideToScene.determinant())) * viewport.pxPerUnit * density;
    const int coarsest = wholeShrink(*layer.slide);
    TileRange range;
    // A slight enlargement is not seen, and spares reading four times the pixels.
    while (range.shrink < coarsest && 2 * range.shrink * devicePxPerSlidePx <= 1.2)
        range.shrink *= 2;
    const QRectF whole({}, layer.slide->sizePx());
    range.regionPx = (layer.slideToScene.inverted().mapRect(viewport.visibleRect()) & whole).toAlignedRect();
    if (!range.regionPx.isEmpty()) {
        range.regionPx.setLeft(range.regionPx.left() / range.shrink * range.shrink);
        range.regionPx.setTop(range.regionPx.top() / range.shrink * range.shrink);
    }
    return range;
}

TileCache::TileCache() : m_cache(cacheBytes)
{
    m_pool.setMaxThreadCount(readersAtOnce);
}

TileCache::~TileCache()
{
    m_pool.waitForDone();
}

TilePtr TileCache::find(const Key& key)
{
    if (key == m_whole)
        return m_wholeTile;
    const TilePtr* tile = m_cache.object(key);
    return tile != nullptr ? *tile : nullptr;
}

void TileCache::change(const SlideLayer& layer)
{
    if (std::exchange(m_subject, layer.subject) != layer.subject)
        m_earlier.clear();
    else if (m_earlier.empty())
        m_earlier = m_shown;
    m_slide = layer.slide;
    m_whole = {wholeShrink(*m_slide), 0, 0};
    m_wholeTile.reset();
    m_cache.clear();
    m_reading.clear();
    m_pool.clear();
}

std::vector<PlacedTile> TileCache::tiles(const SlideLayer& layer, const Viewport& viewport, double density)
{
    if (layer.slide != m_slide)
        change(layer);
    const TileRange range = visibleTiles(layer, viewport, density);
    const int side = tileSidePx * range.shrink;
    std::vector<std::pair<int, TilePtr>> found;
    m_wanted.clear();
    for (int row = range.regionPx.top() / side; row * side <= range.regionPx.bottom(); ++row) {
        for (int column = range.regionPx.left() / side; column * side <= range.regionPx.right(); ++column) {
            Key key{range.shrink, column, row};
            if (!find(key))
                m_wanted.push_back(key);
            // Until it arrives, the nearest coarser tile stands in.
            while (!find(key) && key.shrink < m_whole.shrink)
                key = {2 * key.shrink, key.column / 2, key.row / 2};
            if (TilePtr tile = find(key))
                found.emplace_back(-key.shrink, std::move(tile));
        }
    }
    if (!m_wholeTile)
        m_wanted.push_back(m_whole);
    fetch();

    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    if (!isLoading())
        m_earlier.clear();
    m_shown.clear();
    // The earlier picture is sharper than a coarse stand-in, and so goes above those.
    for (const bool sharp : {false, true}) {
        if (sharp)
            m_shown.insert(m_shown.end(), m_earlier.begin(), m_earlier.end());
        for (const auto& [order, tile] : found) {
            if ((order == -range.shrink) == sharp)
                m_shown.push_back({tile, layer.slideToScene});
        }
    }
    return m_shown;
}

void TileCache::fetch()
{
    while (!m_wanted.empty() && m_reading.size() < readersAtOnce) {
        const Key key = m_wanted.back();
        m_wanted.pop_back();
        if (m_reading.contains(key) || find(key))
            continue;
        m_reading.insert(key);
        const auto read = [this, key, slide = m_slide] {
            const int side = tileSidePx * key.shrink;
            const QRect region = QRect(key.column * side, key.row * side, side, side) & QRect({}, slide->sizePx());
            const auto tile = std::make_shared<const Tile>(readTile(*slide, region, key.shrink));
            const auto keep = [this, key, slide, tile] {
                if (slide != m_slide)
                    return;
                m_reading.remove(key);
                if (key == m_whole)
                    m_wholeTile = tile;
                else
                    m_cache.insert(key, new TilePtr(tile), std::ssize(tile->image.rgb));
                fetch();
                emit tileArrived();
            };
            handOver(keep,
                     [this](auto task) { QMetaObject::invokeMethod(this, std::move(task), Qt::QueuedConnection); });
        };
        handOver(read, [this](auto task) { m_pool.start(std::move(task)); });
    }
}

} // namespace tissuary
