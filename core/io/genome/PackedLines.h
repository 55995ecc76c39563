#pragma once

#include "core/data/Progress.h"
#include <QFile>
#include <htslib/bgzf.h>
#include <htslib/kstring.h>

namespace tissuary {

/// The lines of a large plain, gzipped or block-gzipped file, through htslib. Advances the current stage.
class PackedLines {
public:
    /// Throws InputError.
    PackedLines(const QString& path, Progress& progress);
    Q_DISABLE_COPY_MOVE(PackedLines)
    ~PackedLines();

    /// False at the end. `line` is valid until the next call. Throws InputError or Cancelled.
    bool next(std::string_view& line);
    std::int64_t lineNumber() const { return m_lineNumber; }

private:
    QFile m_file;
    Progress* m_progress;
    BGZF* m_stream = nullptr;
    kstring_t m_line{};
    std::int64_t m_lineNumber = 0;
};

/// The path as htslib must get it. It is absolute, so that it is never taken for an address on the network.
QByteArray localPath(const QString& path);

} // namespace tissuary
