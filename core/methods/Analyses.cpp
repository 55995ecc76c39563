#include "core/methods/Analyses.h"

#include <algorithm>

namespace tissuary {

const std::vector<Analysis>& analyses()
{
    static const std::vector<Analysis> all{};
    return all;
}

const Analysis* findAnalysis(const QString& command)
{
    const auto found = std::ranges::find(analyses(), command, &Analysis::command);
    return found == analyses().end() ? nullptr : &*found;
}

} // namespace tissuary
