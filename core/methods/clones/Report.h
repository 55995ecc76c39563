#pragma once

#include "core/methods/clones/Aneuploidy.h"

namespace tissuary::clones {

Result report(const AnalysisInput& input, const Genome& genome, const std::vector<Tumour>& tumours);

} // namespace tissuary::clones
