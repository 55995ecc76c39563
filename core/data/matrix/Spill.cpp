#include "core/data/matrix/Spill.h"

#include "core/data/InputError.h"
#include "core/data/Memory.h"
#include "core/data/Tr.h"
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryFile>
#include <atomic>
#include <mutex>

namespace tissuary::spill {
namespace {

/// Room on disk that is filled from its start. It goes with the last pointer into it.
class Chunk {
public:
    explicit Chunk(qint64 size) : m_file(m_folder + "/matrix"), m_size(size)
    {
        if (QDir().mkpath(m_folder) && m_file.open() && m_file.resize(size))
            m_map = m_file.map(0, size);
        if (m_map == nullptr)
            throw failure();
    }

    bool hasRoomFor(qint64 size) const { return m_used + size <= m_size; }

    const void* add(std::span<const std::byte> bytes)
    {
        // Writing through the map would end the program when the disk is full.
        if (!m_file.seek(m_used) ||
            m_file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)) != std::ssize(bytes) ||
            !m_file.flush())
            throw failure();
        return m_map + std::exchange(m_used, (m_used + std::ssize(bytes) + 7) / 8 * 8);
    }

private:
    InputError failure() const
    {
        return {
            m_folder,
            Tr::tr(
                "The matrix is too large for the memory, and could not be kept in this folder (%1). Free some space there, or use a larger computer.")
                .arg(m_file.errorString())};
    }

    QString m_folder = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/tissuary";
    QTemporaryFile m_file;
    qint64 m_size;
    qint64 m_used = 0;
    const uchar* m_map = nullptr;
};

std::atomic<std::size_t> held = 0;
std::mutex mutex;
std::size_t sinceLastLook = 0;
bool isShort = false;
std::weak_ptr<Chunk> latest;

} // namespace

std::shared_ptr<const void> copyIfShort(std::span<const std::byte> bytes)
{
    constexpr std::size_t bytesBetweenLooks = 8 << 20;
    constexpr qint64 chunkSize = 256 << 20;
    const std::scoped_lock lock(mutex);
    sinceLastLook += bytes.size();
    if (sinceLastLook >= bytesBetweenLooks) {
        sinceLastLook = 0;
        isShort = 2 * static_cast<double>(held + bytes.size()) > availableMemory();
    }
    if (!isShort || bytes.empty()) {
        held += bytes.size();
        return nullptr;
    }
    std::shared_ptr<Chunk> chunk = latest.lock();
    if (!chunk || !chunk->hasRoomFor(std::ssize(bytes)))
        latest = chunk = std::make_shared<Chunk>(std::max<qint64>(chunkSize, std::ssize(bytes)));
    return {chunk, chunk->add(bytes)};
}

void release(std::size_t bytes)
{
    held -= bytes;
}

} // namespace tissuary::spill
