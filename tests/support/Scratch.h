#pragma once

#include <QDir>
#include <QTemporaryDir>

namespace tissuary::testing {

/// A temporary folder in which a test makes its input.
class Scratch {
public:
    QString path(const QString& name = {}) const { return QDir::cleanPath(m_folder.filePath(name)); }

    /// Creates the folders above the file too. Returns its path.
    QString write(const QString& name, const QByteArray& content) const
    {
        QFile file(path(name));
        if (!QFileInfo(file).dir().mkpath(".") || !file.open(QIODevice::WriteOnly) || file.write(content) < 0)
            qFatal("cannot write %s", qPrintable(file.fileName()));
        return file.fileName();
    }

    /// Empty if there is no such file.
    QByteArray read(const QString& name) const
    {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// Hidden entries included.
    QStringList list(const QString& folder) const
    {
        return QDir(path(folder)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
    }

private:
    QTemporaryDir m_folder;
};

} // namespace tissuary::testing

/// Checks that `statement` throws an InputError whose message contains `text`.
#define VERIFY_REFUSED(statement, text)                                                                                \
    {                                                                                                                  \
        const QString refusal = tissuary::testing::inputErrorOf([&] { statement; });                                   \
        QVERIFY2(refusal.contains(text), qPrintable("The message was: " + refusal));                                   \
    }
