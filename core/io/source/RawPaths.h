#pragma once

#include <QString>
#include <filesystem>

namespace tissuary {

/// A path by which Qt reaches this one. Qt takes only UTF-8, so a name in other bytes is reached through a link in the
/// user's cache folder, whose name is those bytes read as Latin-1.
QString reachablePath(const std::filesystem::path& path);

} // namespace tissuary
