#pragma once

#include "core/data/Progress.h"
#include "core/io/ByteReader.h"

#include <QStringDecoder>
#include <QStringEncoder>
#include <string>
#include <string_view>

namespace tissuary {

/// The lines of a text file as UTF-8, whatever its byte-order mark and line ends. Advances the current stage.
class LineReader {
public:
    LineReader(const QString& path, Progress& progress);

    /// False at the end. `line` is valid until the next call.
    bool next(std::string_view& line);
    /// Of the line just read, from 1.
    std::int64_t lineNumber() const { return m_lineNumber; }

private:
    bool fill();

    QString m_path;
    Progress* m_progress;
    ByteReader m_bytes;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringEncoder::Utf8};
    std::string m_text;
    std::size_t m_at = 0;
    std::int64_t m_lineNumber = 0;
    bool m_afterReturn = false;
};

} // namespace tissuary
