#pragma once

#include <QFont>
#include <QStringList>

namespace tissuary {

/// The text in lines of that width, broken between words where it can be. With `most`, the last line may be cut short.
QStringList linesOf(const QString& text, const QFont& font, double widthPx, int most = 0);

} // namespace tissuary
