#include "core/slides/TiffPage.h"

#include "core/slides/Jpeg2000.h"

#include <QHash>
#include <array>
#include <cmath>
#include <tiffio.h>

namespace tissuary {
namespace {

constexpr std::size_t mostPages = 20'000;
constexpr std::size_t mostSubPages = 32;
constexpr int mostSamples = 64;
constexpr std::int64_t mostTileBytes = 400 << 20;
constexpr int aperioYCbCr = 33003;
const cv::Matx34f rgbFromYCbCr(1, 0, 1.402F, -179.456F, 1, -0.34414F, -0.71414F, 135.46F, 1, 1.772F, 0, -226.816F);

bool isJpeg2000(int compression)
{
    return (compression >= aperioYCbCr && compression <= 33005) || compression == COMPRESSION_JP2000;
}

/// OpenCV's depth, or -1.
int depthOf(int format, int bits)
{
    static const QHash<std::pair<int, int>, int> depths{
        {{SAMPLEFORMAT_UINT, 8}, CV_8U},  {{SAMPLEFORMAT_UINT, 16}, CV_16U}, {{SAMPLEFORMAT_UINT, 32}, CV_32S},
        {{SAMPLEFORMAT_INT, 16}, CV_16S}, {{SAMPLEFORMAT_INT, 32}, CV_32S},  {{SAMPLEFORMAT_IEEEFP, 32}, CV_32F}};
    return depths.value({format, bits}, -1);
}

} // namespace

/// libtiff's view of one page, for one thread at a time.
class TiffPage::Handle {
public:
    /// Offset 0 stands for the first page.
    Handle(const ScanFile& file, std::uint64_t offset) : m_file(&file)
    {
        TIFFOpenOptions* options = TIFFOpenOptionsAlloc();
        TIFFOpenOptionsSetMaxSingleMemAlloc(options, mostTileBytes);
        TIFFOpenOptionsSetErrorHandlerExtR(options, noteFault, this);
        TIFFOpenOptionsSetWarningHandlerExtR(options, noteWarning, this);
        m_tiff = TIFFClientOpenExt(
            "scan", "rmO", this, readBytes, [](thandle_t, void*, tmsize_t) { return tmsize_t{0}; }, seek,
            [](thandle_t) { return 0; }, [](thandle_t self) { return static_cast<toff_t>(of(self).m_file->size()); },
            nullptr, nullptr, options);
        TIFFOpenOptionsFree(options);
        m_isAperio =
            m_tiff != nullptr && QByteArrayView(field<const char*>(TIFFTAG_IMAGEDESCRIPTION)).startsWith("Aperio");
        m_isOpen =
            m_tiff != nullptr && (offset == 0 || offset == this->offset() || TIFFSetSubDirectory(m_tiff, offset) == 1);
    }
    Q_DISABLE_COPY_MOVE(Handle)
    ~Handle()
    {
        if (m_tiff != nullptr)
            TIFFClose(m_tiff);
    }

    bool isOpen() const { return m_isOpen; }
    void turnPage() { m_isOpen = TIFFReadDirectory(m_tiff) == 1; }
    std::uint64_t offset() const { return TIFFCurrentDirOffset(m_tiff); }

    Tags tags() const
    {
        Tags tags;
        tags.width = field<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
        tags.height = field<std::uint32_t>(TIFFTAG_IMAGELENGTH);
        tags.isTiled = TIFFIsTiled(m_tiff) != 0;
        tags.subfileType = field<std::uint32_t>(TIFFTAG_SUBFILETYPE);
        tags.description = QString::fromUtf8(field<const char*>(TIFFTAG_IMAGEDESCRIPTION));
        tags.tint = tint();
        tags.umPerPx = umPerPx(tags.description);
        std::uint16_t count = 0;
        const std::uint64_t* offsets = nullptr;
        if (TIFFGetField(m_tiff, TIFFTAG_SUBIFD, &count, &offsets) == 1)
            tags.subPages.assign(offsets, offsets + std::min<std::size_t>(count, mostSubPages));

        const int samples = isDirect() ? code(TIFFTAG_SAMPLESPERPIXEL) : 4;
        if (samples < 1 || samples > mostSamples)
            return tags;
        const int type = CV_MAKETYPE(isDirect() ? depth() : CV_8U, samples);
        tags.isColour = !isDirect() || (samples >= 3 && code(TIFFTAG_PHOTOMETRIC) != PHOTOMETRIC_MINISBLACK);
        const std::int64_t width = tags.isTiled ? field<std::uint32_t>(TIFFTAG_TILEWIDTH) : tags.width;
        const std::int64_t height =
            tags.isTiled ? field<std::uint32_t>(TIFFTAG_TILELENGTH)
                         : std::min<std::int64_t>(field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP), tags.height);
        const int compression = code(TIFFTAG_COMPRESSION);
        if (std::min(width, height) > 0 && width <= mostTileBytes / CV_ELEM_SIZE(type) / height &&
            (isJpeg2000(compression) || TIFFIsCODECConfigured(compression) == 1)) {
            tags.tileSize = {static_cast<int>(width), static_cast<int>(height)};
            tags.type = type;
        }
        return tags;
    }

    cv::Mat read(const cv::Rect& area, const Tags& tags)
    {
        m_hasFault = false;
        const cv::Mat pixels = isDirect() ? readSamples(area, tags) : readAsRgba(area);
        return m_hasFault ? cv::Mat() : pixels;
    }

private:
    static Handle& of(void* self) { return *static_cast<Handle*>(self); }

    static int noteFault(TIFF* /*tiff*/, void* self, const char* /*module*/, const char* /*format*/, va_list /*values*/)
    {
        of(self).m_hasFault = true;
        return 1;
    }

    /// libjpeg only warns of corrupt data.
    static int noteWarning(TIFF* /*tiff*/, void* self, const char* module, const char* /*format*/, va_list /*values*/)
    {
        of(self).m_hasFault |= qstrcmp(module, "JPEGLib") == 0;
        return 1;
    }

    static tmsize_t readBytes(thandle_t self, void* into, tmsize_t count)
    {
        const qint64 got = of(self).m_file->read(static_cast<qint64>(of(self).m_at), into, count);
        of(self).m_at += got;
        return got;
    }

    static toff_t seek(thandle_t self, toff_t to, int whence)
    {
        Handle& handle = of(self);
        const toff_t base = whence == SEEK_END ? handle.m_file->size() : handle.m_at;
        handle.m_at = whence == SEEK_SET ? to : base + to;
        return handle.m_at;
    }

    template <typename T>
    T field(std::uint32_t tag) const
    {
        T value{};
        TIFFGetFieldDefaulted(m_tiff, tag, &value);
        return value;
    }

    int code(std::uint32_t tag) const { return field<std::uint16_t>(tag); }
    int depth() const { return depthOf(code(TIFFTAG_SAMPLEFORMAT), code(TIFFTAG_BITSPERSAMPLE)); }
    bool isInterleaved() const { return code(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG; }

    std::optional<double> umPerPx(const QString& description) const
    {
        const double perUnit = field<float>(TIFFTAG_XRESOLUTION);
        if (perUnit <= 0)
            return std::nullopt;
        if (description.startsWith("ImageJ") &&
            (description.contains("unit=micron") || description.contains("unit=um") ||
             description.contains("unit=\\u00B5m")))
            return 1 / perUnit;
        const int unit = code(TIFFTAG_RESOLUTIONUNIT);
        return unit == RESUNIT_NONE ? std::nullopt : asCalibration((unit == RESUNIT_INCH ? 25'400 : 10'000) / perUnit);
    }

    std::uint32_t tint() const
    {
        const std::uint16_t* red = nullptr;
        const std::uint16_t* green = nullptr;
        const std::uint16_t* blue = nullptr;
        if (code(TIFFTAG_PHOTOMETRIC) != PHOTOMETRIC_PALETTE || (depth() != CV_8U && depth() != CV_16U) ||
            TIFFGetField(m_tiff, TIFFTAG_COLORMAP, &red, &green, &blue) != 1)
            return 0;
        const int last = depth() == CV_8U ? 0xff : 0xffff;
        std::uint32_t colour = 0;
        for (const std::uint16_t* ramp : {red, green, blue}) {
            for (int i = 0; i < last; i += last / 0xff) {
                if (std::abs(ramp[i] - (1.0 * ramp[last] * i / last)) > ramp[last] / 100.0)
                    return 0;
            }
            colour = (colour << 8U) | (ramp[last] / 256U);
        }
        return colour;
    }

    /// Whether the samples can be used as they are decoded. libtiff turns the rest, such as palettes, into colours.
    bool isDirect() const
    {
        const int photometric = code(TIFFTAG_PHOTOMETRIC);
        const int compression = code(TIFFTAG_COMPRESSION);
        return depth() >= 0 &&
               (photometric == PHOTOMETRIC_MINISBLACK || photometric == PHOTOMETRIC_RGB || isJpeg2000(compression) ||
                tint() != 0 ||
                (photometric == PHOTOMETRIC_YCBCR && compression == COMPRESSION_JPEG && isInterleaved()));
    }

    cv::Mat readSamples(const cv::Rect& area, const Tags& tags)
    {
        if (code(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG && code(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_YCBCR)
            TIFFSetField(m_tiff, TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
        if (isInterleaved())
            return readPlane(area, tags, 0, tags.type);
        std::vector<cv::Mat> planes;
        for (int plane = 0; plane < CV_MAT_CN(tags.type); ++plane) {
            if (planes.emplace_back(readPlane(area, tags, plane, depth())).empty())
                return {};
        }
        cv::Mat pixels;
        cv::merge(planes, pixels);
        return pixels;
    }

    cv::Mat readPlane(const cv::Rect& area, const Tags& tags, std::uint16_t plane, int type)
    {
        const std::uint32_t number =
            tags.isTiled ? TIFFComputeTile(m_tiff, area.x, area.y, 0, plane) : TIFFComputeStrip(m_tiff, area.y, plane);
        const auto stored =
            static_cast<tmsize_t>(std::min<std::uint64_t>(TIFFGetStrileByteCount(m_tiff, number), m_file->size()));
        // Scanners leave out tiles of bare glass.
        if (stored == 0 && tags.isTiled)
            return cv::Mat(area.height, area.width * CV_MAT_CN(type), depth(), cv::Scalar(tags.isColour ? 65535 : 0))
                .reshape(CV_MAT_CN(type));
        cv::Mat pixels;
        if (isJpeg2000(code(TIFFTAG_COMPRESSION))) {
            std::vector<uchar> bytes(std::min<std::int64_t>(stored, mostTileBytes));
            bytes.resize(m_file->read(static_cast<qint64>(TIFFGetStrileOffset(m_tiff, number)), bytes.data(),
                                      std::ssize(bytes)));
            pixels = decodeJpeg2000(bytes, tags.tileSize, type);
            if (pixels.cols < area.width || pixels.rows < area.height)
                return {};
            if (type == CV_8UC3 && code(TIFFTAG_COMPRESSION) == aperioYCbCr && m_isAperio)
                cv::transform(pixels, pixels, rgbFromYCbCr);
        } else {
            pixels = cv::Mat::zeros(tags.isTiled ? tags.tileSize : area.size(), type);
            const auto bytes = static_cast<tmsize_t>(pixels.total() * pixels.elemSize());
            m_hasFault |= (tags.isTiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(m_tiff, number, pixels.data,
                                                                                      bytes) != bytes;
        }
        return pixels(cv::Rect({}, area.size()));
    }

    cv::Mat readAsRgba(const cv::Rect& area)
    {
        TIFFRGBAImage image{};
        std::array<char, 1024> message{};
        if (TIFFRGBAImageBegin(&image, m_tiff, 1, message.data()) != 1)
            return {};
        image.req_orientation = image.orientation;
        image.col_offset = area.x;
        image.row_offset = area.y;
        cv::Mat pixels(area.size(), CV_8UC4);
        m_hasFault |= TIFFRGBAImageGet(&image, pixels.ptr<std::uint32_t>(), area.width, area.height) != 1;
        TIFFRGBAImageEnd(&image);
        return pixels;
    }

    const ScanFile* m_file;
    toff_t m_at = 0;
    TIFF* m_tiff = nullptr;
    bool m_isOpen = false;
    bool m_isAperio = false;
    bool m_hasFault = false;
};

TiffPage::TiffPage(std::shared_ptr<const ScanFile> file, const Handle& current)
    : m_file(std::move(file)), m_offset(current.offset()), m_tags(current.tags())
{
}

TiffPage::~TiffPage() = default;

std::vector<TiffPage::Ptr> TiffPage::allOf(const std::shared_ptr<const ScanFile>& file, const Progress& progress)
{
    std::vector<Ptr> pages;
    // Pages may share one description, which would multiply it in memory.
    qint64 described = 0;
    for (Handle handle(*file, 0); handle.isOpen() && pages.size() < mostPages && described <= file->size();
         handle.turnPage()) {
        progress.throwIfCancelled();
        pages.push_back(std::make_shared<TiffPage>(file, handle));
        described += pages.back()->tags().description.size();
    }
    return pages;
}

std::vector<TiffPage::Ptr> TiffPage::subPages() const
{
    std::vector<Ptr> pages;
    for (const std::uint64_t offset : m_tags.subPages) {
        if (const Handle handle(*m_file, offset); handle.isOpen())
            pages.push_back(std::make_shared<TiffPage>(m_file, handle));
    }
    return pages;
}

cv::Mat TiffPage::readTile(const cv::Rect& area) const
{
    std::unique_ptr<Handle> handle;
    if (const std::scoped_lock lock(m_mutex); !m_idle.empty()) {
        handle = std::move(m_idle.back());
        m_idle.pop_back();
    }
    if (!handle)
        handle = std::make_unique<Handle>(*m_file, m_offset);
    cv::Mat pixels;
    try {
        if (handle->isOpen() && m_tags.type >= 0)
            pixels = handle->read(area, m_tags);
    } catch (const cv::Exception&) {
        return {};
    }
    // A decoder that has met a fault is not trusted again.
    if (!pixels.empty()) {
        const std::scoped_lock lock(m_mutex);
        m_idle.push_back(std::move(handle));
    }
    return pixels;
}

} // namespace tissuary
