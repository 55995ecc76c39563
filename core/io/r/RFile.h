#pragma once

#include "core/data/Progress.h"
#include "core/io/r/RValue.h"

#include <QTemporaryFile>

#include <deque>

namespace tissuary::r {

/// An .rds or .rda file, as "R Internals" describes them, plain or packed with gzip, bzip2 or xz. Code in it is passed
/// over, and nothing is run. Long vectors of numbers wait in a temporary file.
class File {
public:
    static constexpr int deepestNesting = 200;
    static constexpr std::int64_t mostParts = 5'000'000;

    /// What lies in a slot that is named among `unwanted` is not kept. Advances the current stage. Throws InputError
    /// or Cancelled.
    File(const QString& path, const QStringList& unwanted, Progress& progress);

    /// For a workspace, the list of its objects.
    const Value& object() const { return *m_object; }

private:
    QTemporaryFile m_spill;
    std::deque<Value> m_values;
    const Value* m_object = nullptr;
};

} // namespace tissuary::r
