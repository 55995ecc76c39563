#include "core/io/genome/Indexes.h"

#ifdef TISSUARY_HTSLIB

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include <QFileInfo>
#include <htslib/faidx.h>
#include <htslib/hts_log.h>
#include <htslib/tbx.h>
#include <mutex>

namespace tissuary {
namespace {

/// It is absolute, so that htslib never takes it for an address on the network.
QByteArray localPath(const QString& path)
{
    static std::once_flag silenced;
    std::call_once(silenced, [] { hts_set_log_level(HTS_LOG_OFF); });
    return QFile::encodeName(QFileInfo(path).absoluteFilePath());
}

[[noreturn]] void refuseIndex(const QString& path)
{
    throw InputError(path,
                     Tr::tr("The file is cut off, or its index is out of date. Copy it again, or remove the index."));
}

} // namespace

bool readIndexedRows(const QString& path, const Interval& stretch, const std::function<void(std::string_view)>& take)
{
    const std::unique_ptr<tbx_t, void (*)(tbx_t*)> index(
        QFileInfo::exists(path + ".tbi") ? tbx_index_load(localPath(path).constData()) : nullptr, tbx_destroy);
    const std::unique_ptr<htsFile, int (*)(htsFile*)> file(index ? hts_open(localPath(path).constData(), "r") : nullptr,
                                                           hts_close);
    if (!file)
        return false;
    int count = 0;
    const std::unique_ptr<const char*[], void (*)(void*)> names(tbx_seqnames(index.get(), &count), std::free);
    kstring_t line{};
    const std::unique_ptr<kstring_t, void (*)(kstring_t*)> owner(&line, ks_free);
    for (int contig = 0; contig < count; ++contig) {
        if (contigKey(QString::fromUtf8(names[contig])) != contigKey(stretch.contig))
            continue;
        const std::unique_ptr<hts_itr_t, void (*)(hts_itr_t*)> rows(
            tbx_itr_queryi(index.get(), contig, std::max(0, stretch.start - 1), stretch.end + 1), hts_itr_destroy);
        int status = -1;
        while (rows && (status = tbx_itr_next(file.get(), index.get(), rows.get(), &line)) >= 0)
            take({line.s, line.l});
        if (status < -1)
            refuseIndex(path);
    }
    return true;
}

std::optional<QByteArray> readIndexedLetters(const QString& path, const Interval& stretch)
{
    const std::unique_ptr<faidx_t, void (*)(faidx_t*)> index(
        QFileInfo::exists(path + ".fai") ? fai_load3(localPath(path).constData(), nullptr, nullptr, 0) : nullptr,
        fai_destroy);
    for (int number = 0; index && number < faidx_nseq(index.get()); ++number) {
        const char* name = faidx_iseq(index.get(), number);
        const int first = std::max(0, stretch.start);
        if (contigKey(QString::fromUtf8(name)) != contigKey(stretch.contig) ||
            first >= faidx_seq_len(index.get(), name))
            continue;
        int length = 0;
        const std::unique_ptr<char, void (*)(void*)> letters(
            faidx_fetch_seq(index.get(), name, first, stretch.end - 1, &length), std::free);
        if (!letters)
            refuseIndex(path);
        return QByteArray(letters.get(), std::max(0, length));
    }
    return std::nullopt;
}

} // namespace tissuary

#else

namespace tissuary {

bool readIndexedRows(const QString& /*path*/, const Interval& /*stretch*/,
                     const std::function<void(std::string_view)>& /*take*/)
{
    return false;
}

std::optional<QByteArray> readIndexedLetters(const QString& /*path*/, const Interval& /*stretch*/)
{
    return std::nullopt;
}

} // namespace tissuary

#endif
