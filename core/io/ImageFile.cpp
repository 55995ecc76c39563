#include "core/io/ImageFile.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/ByteReader.h"
#include "core/slides/SlideFile.h"

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

namespace tissuary {
namespace {

constexpr qsizetype largestFileBytes = qsizetype{2000} << 20;

/// The decoders would fill in the missing part of a JPEG, and print a complaint about a PNG.
bool isCutOff(const QByteArray& bytes)
{
    if (bytes.startsWith("\x89PNG"))
        return bytes.lastIndexOf("IEND") < 0;
    return bytes.startsWith("\xff\xd8") && bytes.lastIndexOf("\xff\xd9") <= bytes.lastIndexOf("\xff\xda");
}

/// Empty if the image cannot be decoded.
cv::Mat decode(QByteArray bytes)
{
    if (bytes.isEmpty() || isCutOff(bytes))
        return {};
    try {
        const cv::Mat encoded(1, static_cast<int>(bytes.size()), CV_8U, bytes.data());
        return cv::imdecode(encoded, cv::IMREAD_COLOR | cv::IMREAD_IGNORE_ORIENTATION);
    } catch (const cv::Exception&) {
        return {};
    }
}

InputError unreadable(const QString& path)
{
    return {path, Tr::tr("The image is cut off, damaged or of an unknown kind. Copy it again, or save it "
                         "as PNG, JPEG or TIFF of under a billion pixels.")};
}

int reductionFor(int width, int height)
{
    return (std::max({width, height, 1}) + longestImageSidePx - 1) / longestImageSidePx;
}

LoadedImage readAsScan(const QString& path, Progress& progress)
{
    const Progress::Part part(progress, 0);
    const std::shared_ptr<const Slide> slide = openSlide(path, progress);
    const QSize size = slide->sizePx();
    const int reduction = reductionFor(size.width(), size.height());
    const auto image = std::make_shared<const Image>(slide->read({{}, size}, reduction));
    if (slide->isDamaged())
        throw unreadable(path);
    return {.image = image, .reduction = reduction, .umPerPx = slide->umPerPx()};
}

} // namespace

LoadedImage readImage(const QString& path, Progress& progress)
{
    // Pictures of 8 bits with no pixel size are read quicker whole.
    const QByteArray head = ByteReader(path).read(25);
    const bool isPlain = (head.startsWith("\xff\xd8") && !path.endsWith(u".mrxs", Qt::CaseInsensitive)) ||
                         (head.startsWith("\x89PNG") && !head.endsWith(16));
    if (!isPlain && isSlide(path))
        return readAsScan(path, progress);
    cv::Mat bgr = decode(ByteReader(path).readAll(largestFileBytes));
    progress.throwIfCancelled();
    const int reduction = reductionFor(bgr.cols, bgr.rows);
    const cv::Size size(bgr.cols / reduction, bgr.rows / reduction);
    if (size.empty())
        throw unreadable(path);
    if (reduction > 1)
        cv::resize(bgr(cv::Rect({}, size * reduction)), bgr, size, 0, 0, cv::INTER_AREA);
    auto image = std::make_shared<Image>(
        Image{.width = size.width, .height = size.height, .rgb = std::vector<std::uint8_t>(bgr.total() * 3)});
    cv::cvtColor(bgr, cv::Mat(size, CV_8UC3, image->rgb.data()), cv::COLOR_BGR2RGB);
    return {.image = image, .reduction = reduction};
}

QByteArray encodePng(const Image& image)
{
    cv::Mat bgr;
    cv::cvtColor(cv::Mat(image.rgb).reshape(3, image.height), bgr, cv::COLOR_RGB2BGR);
    std::vector<uchar> bytes;
    cv::imencode(".png", bgr, bytes);
    return QByteArrayView(bytes).toByteArray();
}

} // namespace tissuary
