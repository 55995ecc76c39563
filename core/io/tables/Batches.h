#pragma once

#include "core/data/Progress.h"
#include "core/data/Table.h"

#include <functional>

namespace tissuary {

/// Some columns of a table of any length, as text or Parquet, a batch of rows at a time.
class Batches {
public:
    /// Throws InputError.
    Batches(const QString& path, Progress& progress);

    /// Asks for the first column so named, as `findColumn` takes names. Returns its place in a batch, or -1.
    int numbers(std::initializer_list<const char*> names) { return want(names, false); }
    /// The same for a column of names or ids, which comes as categories that may repeat.
    int keys(std::initializer_list<const char*> names) { return want(names, true); }

    /// Advances the current stage. Throws InputError or Cancelled.
    void read(const std::function<void(const Table&)>& take) const;

private:
    int want(std::initializer_list<const char*> names, bool areKeys);
    void readText(const std::function<void(const Table&)>& take) const;

    QString m_path;
    Progress& m_progress;
    QStringList m_header;
    Table m_empty; ///< The wanted columns.
};

} // namespace tissuary
