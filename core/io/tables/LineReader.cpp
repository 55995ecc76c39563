#include "core/io/tables/LineReader.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"

namespace tissuary {

LineReader::LineReader(const QString& path, Progress& progress, QString notText)
    : m_path(path), m_notText(std::move(notText)), m_progress(&progress), m_bytes(path)
{
}

bool LineReader::fill()
{
    m_progress->advance(m_bytes.fraction());
    const QByteArray bytes = m_bytes.read(1 << 18);
    if (!m_decoder.isValid())
        m_decoder = QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QByteArray text = m_encoder(QString(m_decoder(bytes)));
    if (text.contains('\0')) {
        throw InputError(m_path,
                         !m_notText.isEmpty()
                             ? m_notText
                             : Tr::tr("This is not a text table. Save the table as CSV (UTF-8), and give that file."));
    }
    if (m_decoder.hasError()) {
        throw InputError(
            m_path,
            Tr::tr(
                "Its text is not UTF-8, so letters with accents would be misread. Save the table as CSV (UTF-8), and give that file."));
    }
    m_text.erase(0, m_at);
    m_at = 0;
    if (m_text.size() > maximumLineBytes) {
        throw InputError(
            m_path,
            Tr::tr("A line is over %1 MB long. Check that this is the right file.").arg(maximumLineBytes >> 20));
    }
    const std::size_t added = m_text.size();
    m_text.append(text.constData(), text.size());
    if (m_afterReturn || text.contains('\r')) {
        std::size_t kept = added;
        for (const char c : text) {
            if (c != '\n' || !m_afterReturn)
                m_text[kept++] = c == '\r' ? '\n' : c;
            m_afterReturn = c == '\r';
        }
        m_text.resize(kept);
    }
    return !bytes.isEmpty();
}

bool LineReader::next(std::string_view& line)
{
    std::size_t end = m_text.find('\n', m_at);
    while (end == std::string::npos) {
        const std::size_t searched = m_text.size() - m_at;
        if (fill())
            end = m_text.find('\n', searched);
        else if (searched == 0)
            return false;
        else
            end = m_text.size();
    }
    line = std::string_view(m_text).substr(m_at, end - m_at);
    m_at = std::min(end + 1, m_text.size());
    ++m_lineNumber;
    return true;
}

} // namespace tissuary
