#pragma once

#include <QDir>

namespace tissuary {

/// Decides which files in a folder may be replaced: those that Tissuary wrote, that nobody has changed since, and that
/// are no input. It knows them by their checksums, which a hidden file in the folder lists.
class OutputGuard {
public:
    static constexpr QLatin1StringView recordName{".tissuary_outputs"};

    /// Throws InputError if the folder could not be made or written to. It creates nothing.
    explicit OutputGuard(const QString& folder, QStringList inputs = {});

    /// Why the file `name`, which may lie in a subfolder, must stay. Empty if it need not, or if there is none.
    QString objectionTo(const QString& name) const;
    /// Throws that as an InputError.
    void check(const QString& name) const;
    /// Notes that the file at `written` is about to become `name`.
    void record(const QString& name, const QString& written);

private:
    bool isUnchangedOutput(const QString& name) const;

    QDir m_folder;
    QStringList m_inputs;
    QByteArray m_record;
};

/// Throws InputError unless a file may be written at `path`, so that a long job need not find out at its end.
void checkOutput(const QString& path, const QStringList& inputs = {});

/// What the `run.json` of a folder says.
struct EarlierRun {
    QString command;     ///< Empty if there is no such record.
    QStringList outputs; ///< Those that are still there.

    static EarlierRun in(const QDir& folder);
};

} // namespace tissuary
