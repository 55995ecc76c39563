#pragma once

#include "core/data/Progress.h"
#include "core/io/ByteReader.h"

#include <QStringDecoder>
#include <QStringEncoder>
#include <string>
#include <string_view>

namespace tissuary {

/// A file that is read line by line.
class Lines {
public:
    static constexpr std::size_t maximumLineBytes = std::size_t{256} << 20;

    Lines() = default;
    Q_DISABLE_COPY_MOVE(Lines)
    virtual ~Lines() = default;

    /// False at the end. `line` is UTF-8, and is valid until the next call.
    virtual bool next(std::string_view& line) = 0;
    /// Of the line just read, from 1.
    virtual std::int64_t lineNumber() const = 0;
    /// How much has been read, from 0 to 1.
    virtual double fraction() const = 0;
    /// What the user should know about how it is read.
    virtual QStringList notes() const { return {}; }
};

/// The lines of a text file as UTF-8, whatever its byte-order mark and line ends. Advances the current stage.
class LineReader final : public Lines {
public:
    /// `notText` is what to say of a file that is no text, unless it is to be a table.
    LineReader(const QString& path, Progress& progress, QString notText = {});

    bool next(std::string_view& line) override;
    std::int64_t lineNumber() const override { return m_lineNumber; }
    double fraction() const override { return m_bytes.fraction(); }

private:
    bool fill();

    QString m_path;
    QString m_notText;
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
