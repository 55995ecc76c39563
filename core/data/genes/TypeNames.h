#pragma once

#include <QString>

namespace tissuary {

// What the names of cell types, states and regions say of them.

/// A regular expression for any letter case.
QString tumourPattern();
bool namesTumour(const QString& name);
bool namesImmuneCells(const QString& name);
bool namesBCells(const QString& name);
bool namesTCells(const QString& name);

} // namespace tissuary
