#pragma once

#include "core/slides/ScanFile.h"
#include <opencv2/core.hpp>

namespace tissuary {

/// One picture in a TIFF file. A strip counts as a tile as wide as the page.
class TiffPage {
public:
    struct Tags {
        std::int64_t width = 0;
        std::int64_t height = 0;
        cv::Size tileSize;
        bool isTiled = false;
        bool isColour = false;  ///< Whether the first three channels are red, green and blue.
        int type = -1;          ///< OpenCV's, of what `readTile` gives. Negative if the page cannot be decoded.
        std::uint32_t tint = 0; ///< 0xRRGGBB for a channel whose palette runs evenly from black to that.
        std::uint32_t subfileType = 0;
        QString description;
        std::optional<double> umPerPx;
        std::vector<std::uint64_t> subPages; ///< Their offsets.
    };
    using Ptr = std::shared_ptr<const TiffPage>;

    /// The main pages, as far as they can be read. Throws Cancelled.
    static std::vector<Ptr> allOf(const std::shared_ptr<const ScanFile>& file, const Progress& progress);
    std::vector<Ptr> subPages() const;

    class Handle;
    TiffPage(std::shared_ptr<const ScanFile> file, const Handle& current);
    Q_DISABLE_COPY_MOVE(TiffPage)
    ~TiffPage();

    const Tags& tags() const { return m_tags; }
    /// All channels of the tile that has this area within the page. For any thread. Empty if it is damaged.
    cv::Mat readTile(const cv::Rect& area) const;

private:
    std::shared_ptr<const ScanFile> m_file;
    std::uint64_t m_offset;
    Tags m_tags;
    mutable std::mutex m_mutex;
    mutable std::vector<std::unique_ptr<Handle>> m_idle;
};

} // namespace tissuary
