#pragma once

#include <QDir>
#include <QString>
#include <stdexcept>

namespace tissuary {

/// A fault that the user can mend. The message is translated, and gives the cause and the remedy.
class InputError : public std::runtime_error {
public:
    explicit InputError(const QString& message) : std::runtime_error(message.toStdString()) {}

    /// A fault in the file or folder at `path`, which the message then starts with.
    InputError(const QString& path, const QString& causeAndRemedy)
        : InputError(QDir::toNativeSeparators(path) + ": " + causeAndRemedy)
    {
    }

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace tissuary
