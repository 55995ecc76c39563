#include "core/slides/TiffScan.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/slides/Mixer.h"
#include "core/slides/Ome.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

constexpr int mostPixelsOfTile = 4096 * 4096;
constexpr int mostPixelsOfLabel = 50'000'000;
constexpr std::uint32_t maskBit = 4;
constexpr std::uint32_t aperioMacro = 9;

enum class Role : std::uint8_t { Tissue, Label, Other };

/// The channels of one picture at full size.
struct Picture {
    Role role;
    Pages pages;
    std::vector<Channel> channels{};
    std::optional<double> umPerPx{};

    const TiffPage::Tags& tags() const { return pages.front()->tags(); }

    void add(const TiffPage::Ptr& page)
    {
        if (pages.empty() || (pages.size() < mostChannels && !tags().isColour && matches(page->tags())))
            pages.push_back(page);
    }

    bool matches(const TiffPage::Tags& other) const
    {
        return other.width == tags().width && other.height == tags().height && other.tileSize == tags().tileSize &&
               other.type == tags().type;
    }
};

QString captured(const QString& text, const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption).match(text).captured(1).toLower();
}

Role roleOf(const QString& text)
{
    static const QRegularExpression word(
        R"((?:^|\n|<ImageType>)(label|macro|overview|thumbnail)(?: image| \d+x\d+|\s*$|<))",
        QRegularExpression::CaseInsensitiveOption);
    const QString found = word.match(text).captured(1).toLower();
    if (found.isEmpty())
        return Role::Tissue;
    return found == "label" ? Role::Label : Role::Other;
}

/// Those of another file of a set. Empty if it is not there.
Pages pagesBeside(const ScanFile& file, const QString& name, const Progress& progress)
{
    const QString path = QFileInfo(file.path()).path() + name;
    Progress unwatched;
    return QFileInfo(path).isFile() ? TiffPage::allOf(std::make_shared<ScanFile>(path, unwatched), progress) : Pages();
}

std::vector<Picture> omePictures(const ScanFile& file, const Pages& pages, const Progress& progress)
{
    std::vector<Picture> pictures;
    for (const OmeImage& image : readOme(pages.front()->tags().description)) {
        Picture picture{.role = roleOf(image.name), .pages = {}, .umPerPx = image.umPerPx};
        for (const OmeImage::Plane& plane : image.planes) {
            if (const Pages held = plane.file.isEmpty() ? pages : pagesBeside(file, plane.file, progress);
                plane.page < std::ssize(held)) {
                picture.add(held[plane.page]);
                picture.channels.resize(picture.pages.size(), {plane.name, plane.colour});
            }
        }
        if (picture.pages.size() == 1 && picture.tags().type >= 0 && CV_MAT_CN(picture.tags().type) > 1)
            picture.channels.clear();
        if (!picture.pages.empty())
            pictures.push_back(picture);
    }
    return pictures;
}

std::vector<Picture> plainPictures(const Pages& pages)
{
    const QString& description = pages.front()->tags().description;
    const bool isAperio = description.startsWith("Aperio");
    std::vector<Picture> pictures;
    for (const TiffPage::Ptr& page : pages) {
        const TiffPage::Tags& tags = page->tags();
        Role role = roleOf(tags.description);
        if ((tags.subfileType & maskBit) != 0 || tags.subfileType == aperioMacro)
            role = Role::Other;
        else if (isAperio && !tags.isTiled && role == Role::Tissue && !pictures.empty())
            role = tags.subfileType == 1 && pictures.size() > 1 ? Role::Label : Role::Other;
        pictures.push_back({.role = role, .pages = {page}, .umPerPx = tags.umPerPx});
    }
    if (const auto stated =
            asCalibration(captured(description, R"(\|\s*MPP\s*=\s*([\d.,]+))").replace(',', '.').toDouble()))
        pictures.front().umPerPx = stated;
    // Akoya's files have a page for each channel, each marked as of full resolution.
    const auto marked = std::ranges::count_if(pages, [](const TiffPage::Ptr& page) {
        return page->tags().description.contains("<ImageType>FullResolution");
    });
    // ImageJ says which of its pages are channels. Other stacks of grey pages are taken to be that.
    const bool isStack = !isAperio && !description.startsWith("ImageJ") && marked == 0 &&
                         std::ranges::count(pictures, Role::Tissue, &Picture::role) == std::ssize(pages);
    const int channels = std::max(static_cast<int>(isStack ? std::ssize(pages) : marked),
                                  captured(description, R"(^ImageJ[\s\S]*\nchannels=(\d+))").toInt());
    for (int c = 1; c < channels && c < std::ssize(pages); ++c)
        pictures.front().add(pages[c]);
    for (const TiffPage::Ptr& page : marked > 0 ? pictures.front().pages : Pages()) {
        const auto field = [&page](const QString& name) {
            return page->tags().description.section(u'<' + name + u'>', 1).section(u'<', 0, 0);
        };
        std::uint32_t colour = 0;
        for (const QString& part : field("Color").split(u','))
            colour = (colour << 8U) | (part.toUInt() & 0xffU);
        pictures.front().channels.push_back(
            {field("Biomarker").isEmpty() ? field("Name") : field("Biomarker"), colour});
    }
    return pictures;
}

cv::Size sizeOf(const Picture& picture, const ScanFile& file)
{
    const QSize size = file.checkedSize(picture.tags().width, picture.tags().height);
    return {size.width(), size.height()};
}

bool hasTiles(const TiffPage::Tags& tags)
{
    return tags.isTiled && tags.tileSize.area() <= mostPixelsOfTile &&
           std::min(tags.tileSize.width, tags.tileSize.height) >= 16;
}

/// Whether `other` is `full` at lower power.
bool isLevelOf(const Picture& full, const Picture& other)
{
    const TiffPage::Tags& a = full.tags();
    const TiffPage::Tags& b = other.tags();
    if (other.role != Role::Tissue || !hasTiles(b) || b.type != a.type || other.pages.size() != full.pages.size() ||
        b.width >= a.width || b.height > a.height || std::min(b.width, b.height) < 1)
        return false;
    return std::abs((b.width * a.height) - (b.height * a.width)) <= 2 * (a.width + a.height);
}

std::vector<Picture> subPictures(const Picture& full)
{
    std::vector<Picture> pictures;
    for (const TiffPage::Ptr& channel : full.pages) {
        const Pages smaller = channel->subPages();
        for (std::size_t i = 0; i < smaller.size(); ++i) {
            if (i == pictures.size())
                pictures.push_back({roleOf(smaller[i]->tags().description), {}});
            pictures[i].add(smaller[i]);
        }
    }
    return pictures;
}

Scan scanOfStrips(const Picture& picture, const ScanFile& file, Progress& progress)
{
    const cv::Size size = sizeOf(picture, file);
    if (picture.tags().tileSize.width < size.width)
        file.refuseAsDamaged();
    const Mixer mixer(picture.pages, picture.channels, progress);
    const auto read = [&](int top, int rows) { return mixer.readTile(picture.pages, {0, top, size.width, rows}); };
    Scan scan = storedScan(file, size, picture.tags().tileSize.height, read, progress);
    scan.channels = mixer.channels();
    return scan;
}

Scan scanOfTiles(const Picture& full, std::vector<Picture> others, const ScanFile& file, Progress& progress)
{
    std::erase_if(others, [&](const Picture& other) { return !isLevelOf(full, other); });
    others.push_back(full);
    const auto width = [](const Picture& picture) { return picture.tags().width; };
    std::ranges::stable_sort(others, std::greater(), width);
    others.erase(std::ranges::unique(others, {}, width).begin(), others.end());
    // The smallest levels have averaged the brightest pixels away.
    const auto sampled = std::ranges::find_if(others, [&](const Picture& level) { return width(level) <= 2048; });
    const Mixer mixer((sampled == others.end() ? others.back() : *sampled).pages, full.channels, progress);
    Scan scan;
    scan.channels = mixer.channels();
    for (const Picture& level : others) {
        scan.levels.push_back(
            {sizeOf(level, file), level.tags().tileSize,
             [mixer, pages = level.pages](const cv::Rect& area) { return mixer.readTile(pages, area); }});
    }
    return scan;
}

void checkDecodable(const Picture& picture, const ScanFile& file)
{
    sizeOf(picture, file);
    if (picture.tags().type < 0) {
        throw InputError(file.path(), Tr::tr("The TIFF file's compression is not known, or its strips are over 400 MB. "
                                             "Export it as tiled OME-TIFF."));
    }
}

struct Contents {
    Contents(const std::shared_ptr<const ScanFile>& file, const Progress& progress)
    {
        const Pages pages = TiffPage::allOf(file, progress);
        if (pages.empty())
            file->refuseAsDamaged();
        pictures = omePictures(*file, pages, progress);
        isOme = !pictures.empty();
        if (!isOme)
            pictures = plainPictures(pages);
    }

    std::vector<Picture> pictures;
    bool isOme = false;
};

} // namespace

Scan readTiffScan(const std::shared_ptr<const ScanFile>& file, const std::vector<Channel>& channels, Progress& progress)
{
    const Contents contents(file, progress);
    Picture full = *std::ranges::max_element(contents.pictures, {}, [](const Picture& picture) {
        return std::pair(picture.role == Role::Tissue,
                         static_cast<double>(picture.tags().width) * static_cast<double>(picture.tags().height));
    });
    if (full.role != Role::Tissue)
        throw InputError(file->path(), Tr::tr("The file holds only a label or an overview. Choose the scan itself."));
    checkDecodable(full, *file);
    full.channels = channels.empty() ? full.channels : channels;
    // OME's other pictures are other scenes, whatever their shape.
    const bool hasSubLevels = contents.isOme || !full.tags().subPages.empty();
    Scan scan = hasTiles(full.tags())
                    ? scanOfTiles(full, hasSubLevels ? subPictures(full) : contents.pictures, *file, progress)
                    : scanOfStrips(full, *file, progress);
    scan.umPerPx = full.umPerPx ? full.umPerPx : full.tags().umPerPx;
    return scan;
}

std::optional<Image> readTiffLabel(const std::shared_ptr<const ScanFile>& file)
{
    const Progress progress;
    const Contents contents(file, progress);
    const auto label = std::ranges::find(contents.pictures, Role::Label, &Picture::role);
    if (label == contents.pictures.end())
        return std::nullopt;
    checkDecodable(*label, *file);
    const cv::Rect all({}, sizeOf(*label, *file));
    if (cv::Size2d(all.size()).area() > mostPixelsOfLabel)
        file->refuseAsDamaged();
    const Mixer mixer(label->pages, label->channels, progress);
    const cv::Size step = label->tags().tileSize;
    cv::Mat3b pixels(all.size());
    for (int y = 0; y < all.height; y += step.height) {
        for (int x = 0; x < all.width; x += step.width) {
            const cv::Rect area = cv::Rect({x, y}, step) & all;
            const cv::Mat3b tile = mixer.readTile(label->pages, area);
            (tile.empty() ? hatch(area) : tile).copyTo(pixels(area));
        }
    }
    return imageOf(pixels);
}

} // namespace tissuary
