#pragma once

#include <QByteArray>
#include <QString>

namespace tissuary {

/// Writes a file in one step: on failure, an earlier file of that name stays whole. Throws InputError.
/// The message names `shownPath`, if one is given.
void writeFile(const QString& path, const QByteArray& content, const QString& shownPath = {});

} // namespace tissuary
