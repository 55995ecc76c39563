#pragma once

#include "core/data/Progress.h"
#include <QFile>
#include <QSize>

namespace tissuary {

/// The bytes of a scan, for any thread. A gzipped file is unpacked into a temporary one.
class ScanFile {
public:
    /// Throws InputError or Cancelled.
    ScanFile(const QString& path, Progress& progress);

    const QString& path() const { return m_path; }
    qint64 size() const { return m_size; }
    /// How many bytes could be read.
    qint64 read(qint64 offset, void* into, qint64 count) const;

    /// Throws InputError for a picture that is too large, or larger than this file could hold.
    QSize checkedSize(std::int64_t width, std::int64_t height) const;
    [[noreturn]] void refuseAsDamaged() const;

private:
    QString m_path;
    std::unique_ptr<QFile> m_file;
    qint64 m_size = 0;
    mutable std::mutex m_mutex;
};

constexpr int longestScanSidePx = 1'000'000;

/// Throws InputError.
std::unique_ptr<QFile> openTemporary(const QString& scanPath);
void appendToTemporary(QFile& file, QByteArrayView bytes, const QString& scanPath);

/// Unset for a size that is no microscope's, such as that of 72 or 300 dpi.
std::optional<double> asCalibration(double umPerPx);

} // namespace tissuary
