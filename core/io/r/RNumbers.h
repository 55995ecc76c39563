#pragma once

#include <QByteArray>
#include <QTemporaryFile>

#include <cstdint>
#include <vector>

namespace tissuary::r {

/// The bytes of a vector of numbers. All but the last block of a long one are packed into a temporary file.
class Numbers {
public:
    static constexpr qsizetype blockBytes = 1 << 19;

    /// Adds at most `blockBytes`, and fewer only at the end. False if the file cannot be written.
    bool append(const QByteArray& block, int width, QTemporaryFile& spill);
    /// Fewer if they cannot be read back. It is quickest in order, and for one thread.
    QByteArray read(std::int64_t first, std::int64_t size) const;

private:
    QFile* m_spill = nullptr;
    std::vector<std::pair<qint64, qint64>> m_packed; ///< Where each block lies, and its size.
    QByteArray m_last;
    mutable std::size_t m_recentBlock = SIZE_MAX;
    mutable QByteArray m_recent;
};

} // namespace tissuary::r
