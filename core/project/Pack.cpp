#include "core/project/Pack.h"

#include "core/data/Tr.h"
#include "core/io/Checksum.h"
#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUuid>
#include <QtEndian>
#include <filesystem>
#include <optional>
#include <utility>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace tissuary {

/// XXH3's 128 bits, or for a pack of the first format BLAKE2b's 160, which take ten times as long.
class PackHash {
public:
    explicit PackHash(bool ofFirstFormat = false)
    {
        if (ofFirstFormat)
            m_blake.emplace(QCryptographicHash::Blake2b_160);
    }

    void add(QByteArrayView bytes)
    {
        if (m_blake)
            m_blake->addData(bytes);
        else
            m_checksum.add(bytes);
    }

    QString name() const
    {
        return QString::fromLatin1(m_blake ? m_blake->result().toHex() : m_checksum.hex()) + ".pack";
    }

private:
    Checksum m_checksum;
    std::optional<QCryptographicHash> m_blake;
};

bool isPackName(const QString& name)
{
    static const QRegularExpression pattern(R"(\A(?:[0-9a-f]{32}|[0-9a-f]{40})\.pack\z)");
    return pattern.match(name).hasMatch();
}

InputError unsavable(const QFileDevice& file)
{
    return {QFileInfo(file.fileName()).path(),
            Tr::tr("The project could not be saved (%1). It is still whole, as it was last saved. Free some space, or "
                   "save it somewhere else.")
                .arg(file.errorString())};
}

void syncFolder([[maybe_unused]] const QDir& folder)
{
#ifdef Q_OS_UNIX
    if (const int handle = ::open(QFile::encodeName(folder.path()).constData(), O_RDONLY); handle >= 0) {
        ::fsync(handle);
        ::close(handle);
    }
#endif
}

PackWriter::PackWriter(const QDir& folder)
    : m_folder(folder), m_file(folder.filePath("incoming-" + QUuid::createUuid().toString(QUuid::Id128))),
      m_hash(std::make_unique<PackHash>())
{
    if (!m_file.open(QIODevice::WriteOnly))
        throw unsavable(m_file);
}

PackWriter::~PackWriter() = default;

void PackWriter::write(QByteArrayView bytes)
{
    m_hash->add(bytes);
    if (m_file.write(bytes.data(), bytes.size()) != bytes.size())
        throw unsavable(m_file);
}

void PackWriter::add(QByteArrayView block)
{
    const quint64_le size(block.size());
    write({reinterpret_cast<const char*>(&size), sizeof size});
    write(block);
}

QString PackWriter::finish()
{
    // Qt's commit does not notice that its last write failed.
    if (!m_file.flush() || !m_file.commit())
        throw unsavable(m_file);
    const QString name = m_hash->name();
    std::error_code error;
    std::filesystem::rename(QFileInfo(m_file.fileName()).filesystemFilePath(),
                            QFileInfo(m_folder, name).filesystemFilePath(), error);
    if (error)
        throw unsavable(m_file);
    syncFolder(m_folder);
    return name;
}

PackReader::PackReader(const QDir& folder, const QString& name)
    : m_file(isPackName(name) ? folder.filePath(name) : folder.path()),
      m_hash(std::make_unique<PackHash>(name.indexOf(u'.') == 40))
{
    const QFileInfo info(m_file);
    if (!info.isFile() || info.isSymLink() || !m_file.open(QIODevice::ReadOnly))
        throw damage();
}

PackReader::~PackReader() = default;

InputError PackReader::damage() const
{
    return {m_file.fileName(), Tr::tr("This part of the project is missing or damaged. If the project was copied, "
                                      "copy its whole folder again; otherwise restore it from a backup.")};
}

QByteArray PackReader::read(std::uint64_t size)
{
    if (std::cmp_greater(size, bytesLeft()))
        throw damage();
    QByteArray bytes = m_file.read(static_cast<qint64>(size));
    if (std::cmp_not_equal(bytes.size(), size))
        throw damage();
    m_hash->add(bytes);
    return bytes;
}

QByteArray PackReader::next()
{
    return read(qFromLittleEndian<quint64>(read(sizeof(quint64)).constData()));
}

void PackReader::finish()
{
    if (!m_file.atEnd() || m_hash->name() != QFileInfo(m_file).fileName())
        throw damage();
}

} // namespace tissuary
