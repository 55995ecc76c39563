#include "core/slides/ScanFile.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/ByteReader.h"

#include <QTemporaryFile>

namespace tissuary {
namespace {

constexpr qint64 largestUnpackedGb = 20;
/// About twice what deflate achieves on a blank picture.
constexpr std::int64_t mostPixelsPerByte = 2000;
constexpr std::int64_t pixelsOfAnyFile = 1 << 24;

} // namespace

ScanFile::ScanFile(const QString& path, Progress& progress) : m_path(path)
{
    ByteReader reader(path);
    if (reader.isPacked()) {
        progress.beginStage(Tr::tr("Unpacking the scan"), 0.3);
        m_file = openTemporary(path);
        for (QByteArray part = reader.read(1 << 20); !part.isEmpty(); part = reader.read(1 << 20)) {
            if (m_file->pos() > largestUnpackedGb << 30)
                throw InputError(path,
                                 Tr::tr("The scan unpacks to over %1 GB. Unpack it first.").arg(largestUnpackedGb));
            appendToTemporary(*m_file, part, path);
            progress.advance(reader.fraction());
        }
    } else {
        m_file = std::make_unique<QFile>(path);
        if (!m_file->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            refuseAsDamaged();
    }
    m_size = m_file->size();
}

qint64 ScanFile::read(qint64 offset, void* into, qint64 count) const
{
    const std::scoped_lock lock(m_mutex);
    if (offset < 0 || offset >= m_size || !m_file->seek(offset))
        return 0;
    return std::max<qint64>(0, m_file->read(static_cast<char*>(into), count));
}

QSize ScanFile::checkedSize(std::int64_t width, std::int64_t height) const
{
    if (std::min(width, height) < 1)
        refuseAsDamaged();
    if (std::max(width, height) > longestScanSidePx ||
        width * height > std::max<std::int64_t>(pixelsOfAnyFile, mostPixelsPerByte * m_size)) {
        throw InputError(m_path, Tr::tr("The file claims %L1 x %L2 pixels, more than it can hold or than can be shown. "
                                        "Copy or export it again.")
                                     .arg(width)
                                     .arg(height));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

void ScanFile::refuseAsDamaged() const
{
    throw InputError(m_path, Tr::tr("The scan is cut off, damaged or of a kind that is not read. Copy it again, or "
                                    "export it as OME-TIFF."));
}

std::unique_ptr<QFile> openTemporary(const QString& scanPath)
{
    auto file = std::make_unique<QTemporaryFile>();
    if (!file->open()) {
        throw InputError(scanPath,
                         Tr::tr("The scan needs a temporary file, which cannot be made (%1). Check the folder %2.")
                             .arg(file->errorString(), QDir::toNativeSeparators(QDir::tempPath())));
    }
    return file;
}

void appendToTemporary(QFile& file, QByteArrayView bytes, const QString& scanPath)
{
    if (file.write(bytes.data(), bytes.size()) != bytes.size() || !file.flush()) {
        throw InputError(scanPath, Tr::tr("There is no room to prepare the scan (%1). Free some space in %2.")
                                       .arg(file.errorString(), QDir::toNativeSeparators(QDir::tempPath())));
    }
}

std::optional<double> asCalibration(double umPerPx)
{
    return umPerPx > 0.001 && umPerPx < 20 ? std::optional(umPerPx) : std::nullopt;
}

} // namespace tissuary
