#include "core/io/source/ArchiveReader.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"

#include <algorithm>
#include <archive.h>
#include <archive_entry.h>

namespace tissuary {
namespace {

double shareRead(std::int64_t part, std::int64_t whole)
{
    return static_cast<double>(part) / static_cast<double>(std::max<std::int64_t>({part, whole, 1}));
}

} // namespace

UnpackBudget UnpackBudget::of(const QString& path)
{
    constexpr std::int64_t highestRatio = 1100;
    constexpr std::int64_t fewestBytes = std::int64_t{64} << 20;
    return {.bytes = std::clamp<std::int64_t>(QFileInfo(path).size() * highestRatio, fewestBytes, mostBytes),
            .entries = mostEntries};
}

ArchiveReader::ArchiveReader(const QString& path, UnpackBudget& budget, Holds holds)
    : m_path(path), m_budget(&budget), m_archive(archive_read_new(), archive_read_free),
      m_fileBytes(QFileInfo(path).size())
{
    if (!m_archive)
        throw std::bad_alloc();
    // Read as a stream, a zip file that is cut off between two entries would pass for whole.
    for (const auto support :
         {archive_read_support_format_tar, archive_read_support_format_zip_seekable, archive_read_support_filter_gzip,
          archive_read_support_filter_bzip2, archive_read_support_filter_xz})
        support(m_archive.get());
    if (holds == Holds::OneStream)
        archive_read_support_format_raw(m_archive.get());
    check(archive_read_open_filename(m_archive.get(), QFile::encodeName(path).constData(), 1 << 16) == ARCHIVE_OK);
}

void ArchiveReader::check(bool ok) const
{
    if (!ok) {
        throw InputError(m_path, Tr::tr("The file is cut off, damaged or locked with a password. Download it again, or "
                                        "unpack it yourself and open what it holds."));
    }
}

void ArchiveReader::checkRoomFor(std::int64_t bytes) const
{
    if (bytes > m_budget->bytes || m_budget->entries < 0) {
        throw InputError(m_path, Tr::tr("The file would unpack to over a thousand times its size, %1 GB or %2 entries. "
                                        "If you trust it, unpack it yourself and open what it holds.")
                                     .arg(UnpackBudget::mostBytes >> 30)
                                     .arg(UnpackBudget::mostEntries));
    }
}

bool ArchiveReader::next()
{
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(m_archive.get(), &entry);
    if (status == ARCHIVE_EOF)
        return false;
    check(status == ARCHIVE_OK || status == ARCHIVE_WARN);
    m_name = QFile::decodeName(archive_entry_pathname(entry)).replace(u'\\', u'/');
    m_isFile = archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr;
    m_entryBytes = archive_entry_size(entry);
    m_entryBytesRead = 0;
    --m_budget->entries;
    checkRoomFor(m_entryBytes);
    return true;
}

bool ArchiveReader::find(const QString& name)
{
    while (next()) {
        if (m_name.compare(name, Qt::CaseInsensitive) == 0)
            return true;
    }
    return false;
}

qint64 ArchiveReader::read(char* data, qint64 size)
{
    const qint64 count = archive_read_data(m_archive.get(), data, size);
    check(count >= 0);
    checkRoomFor(count);
    m_budget->bytes -= count;
    m_entryBytesRead += count;
    return count;
}

double ArchiveReader::entryFraction() const
{
    return shareRead(m_entryBytesRead, m_entryBytes);
}

double ArchiveReader::fraction() const
{
    return shareRead(archive_filter_bytes(m_archive.get(), -1), m_fileBytes);
}

} // namespace tissuary
