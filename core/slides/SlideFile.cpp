#include "core/slides/SlideFile.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/ByteReader.h"
#include "core/slides/PlainScan.h"
#include "core/slides/Pyramid.h"
#include "core/slides/TiffScan.h"
#include "core/slides/VendorScan.h"

namespace tissuary {
namespace {

enum class Format : std::uint8_t { Unknown, Jpeg, Png, Tiff, Vendor };

Format formatOf(const QString& path, bool asInVersion2 = false)
{
    const QByteArray head = ByteReader(path).read(4);
    const bool isJpeg = head.startsWith("\xff\xd8\xff");
    // A MIRAX file is itself a small JPEG.
    if (!(isJpeg && asInVersion2) && isVendorScan(path))
        return Format::Vendor;
    if (isJpeg)
        return Format::Jpeg;
    if (head == "\x89PNG")
        return Format::Png;

    const QByteArrayList tiff{"49492a00", "49492b00", "4d4d002a", "4d4d002b"};
    return tiff.contains(head.toHex()) ? Format::Tiff : Format::Unknown;
}

Scan readScan(const QString& path, bool asInVersion2, const std::vector<Channel>& channels, Progress& progress)
{
    switch (formatOf(path, asInVersion2)) {
    case Format::Jpeg:
        return readJpegScan(ScanFile(path, progress), progress);
    case Format::Png:
        return readPngScan(ScanFile(path, progress), progress);
    case Format::Tiff:
        return readTiffScan(std::make_shared<ScanFile>(path, progress), channels, progress);
    case Format::Vendor:
        return readVendorScan(path, !asInVersion2);
    case Format::Unknown:
        break;
    }
    throw InputError(path,
                     Tr::tr("This is not a scan of a kind that is read. Export it as OME-TIFF, SVS, JPEG or PNG."));
}

} // namespace

bool isSlide(const QString& path)
{
    try {
        return formatOf(path) != Format::Unknown;
    } catch (const InputError&) {
        return false;
    }
}

std::shared_ptr<const Slide> openSlide(const QString& path, Progress& progress, bool asInVersion2,
                                       const std::vector<Channel>& channels)
{
    progress.throwIfCancelled();
    return pyramidOf(path, readScan(path, asInVersion2, channels, progress), progress);
}

std::optional<Image> readLabelPage(const QString& path)
{
    const Format format = formatOf(path);
    Progress progress;
    if (format == Format::Tiff)
        return readTiffLabel(std::make_shared<ScanFile>(path, progress));
    return format == Format::Vendor ? readVendorLabel(path) : std::nullopt;
}

} // namespace tissuary
