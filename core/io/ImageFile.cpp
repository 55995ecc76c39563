#include "core/io/ImageFile.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/ByteReader.h"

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
        cv::Mat pixels = cv::imdecode(encoded, cv::IMREAD_COLOR | cv::IMREAD_ANYDEPTH | cv::IMREAD_IGNORE_ORIENTATION);
        const double brightest = pixels.empty() ? 0 : cv::norm(pixels, cv::NORM_INF);
        // OpenCV gives a black picture for a TIFF file whose compression it does not know.
        if (brightest == 0 && (bytes.startsWith("II") || bytes.startsWith("MM")))
            return {};
        // Cameras seldom use all of 16 bits.
        if (pixels.depth() != CV_8U)
            pixels.convertTo(pixels, CV_8U, brightest > 0 ? 255 / brightest : 1);
        return pixels;
    } catch (const cv::Exception&) {
        return {};
    }
}

} // namespace

LoadedImage readImage(const QString& path, const Progress& progress)
{
    cv::Mat bgr = decode(ByteReader(path).readAll(largestFileBytes));
    progress.throwIfCancelled();
    const int reduction = (std::max({bgr.cols, bgr.rows, 1}) + longestImageSidePx - 1) / longestImageSidePx;
    const cv::Size size(bgr.cols / reduction, bgr.rows / reduction);
    if (size.empty()) {
        throw InputError(path, Tr::tr("The image is cut off, damaged or of an unknown kind. Copy it again, or save it "
                                      "as PNG, JPEG or TIFF of under a billion pixels."));
    }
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
