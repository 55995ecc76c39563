#pragma once

#include "widgets/canvas/Scene.h"
#include "widgets/canvas/Viewport.h"

#include <QCache>
#include <QSet>
#include <QThreadPool>

namespace tissuary {

/// A piece of a slide. The image reaches a pixel past the piece, so that neighbours blend without a seam.
struct Tile {
    QRectF regionPx; ///< In the slide.
    Image image;
    QRectF sourcePx; ///< Where that region lies in `image`.
};

using TilePtr = std::shared_ptr<const Tile>;

struct PlacedTile {
    TilePtr tile;
    QTransform slideToScene;
};

Tile readTile(const Slide& slide, const QRect& regionPx, int shrink);
/// The power of two that shrinks the whole slide into one tile.
int wholeShrink(const Slide& slide);

struct TileRange {
    QRect regionPx; ///< The visible part of the slide, on the grid of `shrink`.
    int shrink = 1; ///< The power of two that suits the zoom.
};

TileRange visibleTiles(const SlideLayer& layer, const Viewport& viewport, double density);

/// Reads tiles in the background and keeps those used last, up to a fixed amount of memory.
class TileCache : public QObject {
    Q_OBJECT

public:
    TileCache();
    ~TileCache() override;

    /// The best that is at hand for this viewport, from the bottom. Whatever is missing is fetched.
    std::vector<PlacedTile> tiles(const SlideLayer& layer, const Viewport& viewport, double density);
    /// Whether tiles are still on their way.
    bool isLoading() const { return !m_wanted.empty() || !m_reading.isEmpty(); }

signals:
    void tileArrived();

private:
    struct Key {
        int shrink = 1;
        int column = 0;
        int row = 0;

        bool operator==(const Key&) const = default;
        friend std::size_t qHash(const Key& key, std::size_t seed)
        {
            return qHashMulti(seed, key.shrink, key.column, key.row);
        }
    };

    TilePtr find(const Key& key);
    void fetch();
    void change(const SlideLayer& layer);

    std::shared_ptr<const Slide> m_slide;
    Key m_whole; ///< The tile that holds the whole slide. It is never dropped.
    TilePtr m_wholeTile;
    QCache<Key, TilePtr> m_cache;
    std::vector<Key> m_wanted; ///< The most urgent last.
    QSet<Key> m_reading;
    QString m_subject;
    std::vector<PlacedTile> m_shown;
    std::vector<PlacedTile> m_earlier; ///< What was shown of the picture before, until this one has loaded.
    QThreadPool m_pool;
};

} // namespace tissuary
