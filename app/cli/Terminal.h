#pragma once

#include "core/data/Progress.h"

namespace tissuary {

/// To standard output. Throws std::runtime_error if it cannot be written.
void printOutput(const QString& text);
/// A line to standard error, with control characters made harmless.
void printMessage(const QString& line);

/// Runs `job` in another thread, and shows its stages on standard error. SIGINT and SIGTERM cancel it.
/// Throws what the job throws.
void runWatched(const std::function<void(Progress&)>& job);

} // namespace tissuary
