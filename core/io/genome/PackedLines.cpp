#include "core/io/genome/PackedLines.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include <QFileInfo>
#include <htslib/hfile.h>
#include <htslib/hts_log.h>
#include <mutex>

namespace tissuary {

PackedLines::PackedLines(const QString& path, Progress& progress) : m_file(path), m_progress(&progress)
{
    if (QFileInfo(path).isFile())
        m_stream = bgzf_open(localPath(path).constData(), "r");
    if (m_stream == nullptr)
        throw InputError(path,
                         Tr::tr("The file cannot be opened. Check that it is still there, and that you may read it."));
}

PackedLines::~PackedLines()
{
    bgzf_close(m_stream);
    ks_free(&m_line);
}

bool PackedLines::next(std::string_view& line)
{
    const int length = bgzf_getline(m_stream, '\n', &m_line);
    if (length < -1 || m_stream->errcode != 0 || (length == -1 && m_stream->no_eof_block != 0))
        throw InputError(m_file.fileName(), Tr::tr("The file is damaged or cut off. Copy or download it again."));
    if (m_lineNumber++ % 65536 == 0 || length > 65536)
        m_progress->advance(static_cast<double>(htell(m_stream->fp)) /
                            static_cast<double>(std::max<qint64>(1, m_file.size())));
    line = {m_line.s, static_cast<std::size_t>(std::max(0, length))};
    if (m_lineNumber == 1 && line.starts_with("\xef\xbb\xbf"))
        line.remove_prefix(3);
    return length >= 0;
}

QByteArray localPath(const QString& path)
{
    static std::once_flag silenced;
    std::call_once(silenced, [] { hts_set_log_level(HTS_LOG_OFF); });
    return QFile::encodeName(QFileInfo(path).absoluteFilePath());
}

} // namespace tissuary
