#pragma once

#include <QByteArray>
#include <QString>

namespace tissuary {

/// Writes a file in one step: on failure, an earlier file of that name stays whole. Throws InputError.
void writeFile(const QString& path, const QByteArray& content);

} // namespace tissuary
