#include "core/methods/Analyses.h"

#include "core/methods/a2sign/Signatures.h"
#include "core/methods/a2sign/Unmix.h"
#include "core/methods/biomarkers/Biomarkers.h"
#include "core/methods/celligner/Align.h"
#include "core/methods/cluster/Cluster.h"
#include "core/methods/compare/Compare.h"
#include "core/methods/decipher/Trajectories.h"
#include "core/methods/diisco/Interactions.h"
#include "core/methods/diversity/Diversity.h"
#include "core/methods/dragonnfruit/Regulation.h"
#include "core/methods/enrich/Enrich.h"
#include "core/methods/hubs/HubAnalyses.h"
#include "core/methods/nsforest/Markers.h"
#include "core/methods/nsforest/Match.h"
#include "core/methods/nsforest/Ratio.h"
#include "core/methods/starfysh/Deconvolve.h"
#include <algorithm>

namespace tissuary {

const std::vector<Analysis>& analyses()
{
    static const std::vector<Analysis> all{deconvolveAnalysis(),      stateMarkersAnalysis(), colocaliseAnalysis(),
                                           signalsAnalysis(),         hubSharesAnalysis(),    pseudospaceAnalysis(),
                                           autocorrelationAnalysis(), clusterAnalysis(),      trajectoriesAnalysis(),
                                           diversityAnalysis(),       interactionsAnalysis(), markersAnalysis(),
                                           signaturesAnalysis(),      unmixAnalysis(),        matchAnalysis(),
                                           ratioAnalysis(),           alignAnalysis(),        biomarkersAnalysis(),
                                           regulationAnalysis(),      compareAnalysis(),      enrichAnalysis()};
    return all;
}

const Analysis* findAnalysis(const QString& command)
{
    const auto found = std::ranges::find(analyses(), command, &Analysis::command);
    return found == analyses().end() ? nullptr : &*found;
}

} // namespace tissuary
