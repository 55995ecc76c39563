#pragma once

#include <QString>

namespace tissuary {

/// The translated title of a column that analyses write. Any other name is its own title.
QString columnTitle(const QString& name);

} // namespace tissuary
