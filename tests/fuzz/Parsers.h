#pragma once

#include <QMap>
#include <QString>
#include <functional>

namespace tissuary::testing {

/// Gives bytes to one parser. It may throw InputError, and must not fail in any other way.
using Parser = std::function<void(const QByteArray&)>;

/// By the names of their folders in `inputs`.
const QMap<QString, Parser>& parsers();

} // namespace tissuary::testing
