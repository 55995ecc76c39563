#pragma once

#include <QString>
#include <cstdint>
#include <memory>

struct archive;

namespace tissuary {

/// What may still be unpacked from an archive and from those inside it.
struct UnpackBudget {
    static constexpr std::int64_t mostBytes = std::int64_t{200} << 30;
    static constexpr int mostEntries = 100'000;

    std::int64_t bytes = 0;
    int entries = 0;

    /// Somewhat more than gzip or zip could have packed into the file.
    static UnpackBudget of(const QString& path);
};

/// The entries of a tar or zip file, in order. Every fault is an InputError.
class ArchiveReader {
public:
    /// A file that is merely packed is one entry with no name.
    enum class Holds : std::uint8_t { Entries, OneStream };

    ArchiveReader(const QString& path, UnpackBudget& budget, Holds holds = Holds::Entries);

    /// Moves to the next entry. False at the end.
    bool next();
    /// Moves on to the entry called `name`. False if there is none.
    bool find(const QString& name);
    /// As stored, but with forward slashes.
    const QString& name() const { return m_name; }
    /// False for a folder, a link or a device.
    bool isFile() const { return m_isFile; }
    /// Fills `data` with up to `size` more bytes of the entry. Returns how many; 0 at its end.
    qint64 read(char* data, qint64 size);
    /// How much of the entry has been read, from 0 to 1.
    double entryFraction() const;
    /// How much of the file has been read, from 0 to 1.
    double fraction() const;

private:
    void check(bool ok) const;
    void checkRoomFor(std::int64_t bytes) const;

    QString m_path;
    UnpackBudget* m_budget;
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
    std::int64_t m_fileBytes;
    QString m_name;
    bool m_isFile = false;
    std::int64_t m_entryBytes = 0;
    std::int64_t m_entryBytesRead = 0;
};

} // namespace tissuary
