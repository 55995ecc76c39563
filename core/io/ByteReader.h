#pragma once

#include <QFile>
#include <memory>

struct inflate_state; // NOLINT(readability-identifier-naming): ISA-L names it.

namespace tissuary {

/// The content of a file or resource, unpacked if it is gzipped. Every fault is an InputError.
class ByteReader {
public:
    explicit ByteReader(const QString& path);
    Q_DISABLE_COPY_MOVE(ByteReader)
    ~ByteReader();

    bool isPacked() const { return m_stream != nullptr; }
    /// The next `size` bytes, or fewer at the end.
    QByteArray read(qsizetype size);
    /// All that is left. Refuses more than `limitBytes`.
    QByteArray readAll(qsizetype limitBytes);
    /// How much of the file has been read, from 0 to 1.
    double fraction() const;

private:
    QByteArray readStored(qsizetype size);

    QFile m_file;
    QByteArray m_packed;
    std::unique_ptr<inflate_state> m_stream; ///< Null for a plain file.
    bool m_memberEnded = true;
};

} // namespace tissuary
