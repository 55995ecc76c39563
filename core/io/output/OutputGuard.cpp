#include "core/io/output/OutputGuard.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/io/Checksum.h"
#include <QDateTime>
#include <QJsonDocument>
#include <filesystem>

namespace tissuary {
namespace {

constexpr QLatin1StringView runName("run.json");

QByteArray bytesIn(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray endOfEntry(const QString& name)
{
    return "  " + name.toUtf8() + '\n';
}

/// The line of the record that vouches for the file at `path` under that name.
QByteArray entryFor(const QString& name, const QString& path)
{
    QFile file(path);
    Checksum checksum;
    if (file.open(QIODevice::ReadOnly)) {
        for (QByteArray block; !(block = file.read(1 << 20)).isEmpty();)
            checksum.add(block);
    }
    return checksum.hex() + endOfEntry(name);
}

} // namespace

OutputGuard::OutputGuard(const QString& folder, QStringList inputs)
    : m_folder(QDir(folder).absolutePath()), m_inputs(std::move(inputs)),
      m_record(bytesIn(m_folder.filePath(recordName)))
{
    QFileInfo existing(m_folder.path());
    while (!existing.exists() && existing.path() != existing.filePath())
        existing.setFile(existing.path());
    if (!existing.isDir() || !existing.isWritable())
        throw InputError(folder, Tr::tr("Files cannot be written here. Choose a folder that you may write to."));
}

bool OutputGuard::isUnchangedOutput(const QString& name) const
{
    const QFileInfo file(m_folder, name);
    if (!file.isFile())
        return false;
    if (m_record.contains(endOfEntry(name)))
        return m_record.contains(entryFor(name, file.filePath()));
    // The output of an analysis may have come without checksums. Its run.json was written after its tables.
    if (m_record.contains(endOfEntry(runName)))
        return false;
    const EarlierRun run = EarlierRun::in(m_folder);
    return !run.command.isEmpty() && (name == runName || run.outputs.contains(name)) &&
           file.lastModified() <= QFileInfo(m_folder, runName).lastModified();
}

QString OutputGuard::objectionTo(const QString& name) const
{
    const QFileInfo file(m_folder, name);
    if (file.isDir() || (!file.exists() && !file.isSymLink()))
        return {};
    const auto isThisFile = [&](const QString& input) {
        std::error_code ignored;
        return std::filesystem::equivalent(QFileInfo(input).filesystemFilePath(), file.filesystemFilePath(), ignored);
    };
    if (std::ranges::any_of(m_inputs, isThisFile))
        return Tr::tr("This is an input, so it is not replaced. Write somewhere else.");
    if (!isUnchangedOutput(name))
        return Tr::tr("Tissuary has no record of writing this file as it is now, so it is not replaced. Write "
                      "somewhere else, or move the file away.");
    if (!file.isWritable())
        return Tr::tr("This file is read-only, so it is not replaced. Write somewhere else.");
    return {};
}

void OutputGuard::check(const QString& name) const
{
    if (const QString objection = objectionTo(name); !objection.isEmpty())
        throw InputError(m_folder.filePath(name), objection);
}

void OutputGuard::record(const QString& name, const QString& written)
{
    const QByteArray entry = entryFor(name, written);
    if (m_record.contains(entry))
        return;
    m_record += entry;
    // Appending lets several programs write into one folder. A line that is lost only keeps its file from being
    // replaced.
    QFile file(m_folder.filePath(recordName));
    if (!QFileInfo(file).isSymLink() && file.open(QIODevice::Append))
        file.write(entry);
}

void checkOutput(const QString& path, const QStringList& inputs)
{
    const QFileInfo file(path);
    OutputGuard(file.path(), inputs).check(file.fileName());
}

EarlierRun EarlierRun::in(const QDir& folder)
{
    const QJsonDocument record = QJsonDocument::fromJson(bytesIn(folder.filePath(runName)));
    if (!record["outputs"].isArray() || !record["seed"].isDouble())
        return {};
    const QStringList listed = record["outputs"].toVariant().toStringList();
    QStringList present = folder.entryList({"*.csv", "*.cbor"}, QDir::Files);
    present.removeIf([&](const QString& name) { return !listed.contains(name); });
    return {.command = record["command"].toString(), .outputs = present};
}

} // namespace tissuary
