#include "core/methods/Analyses.h"

#include "core/data/Tr.h"
#include "core/methods/a2sign/Signatures.h"
#include "core/methods/a2sign/Unmix.h"
#include "core/methods/abundance/Abundance.h"
#include "core/methods/annotate/Annotate.h"
#include "core/methods/annotate/Gate.h"
#include "core/methods/biomarkers/Biomarkers.h"
#include "core/methods/branches/Branches.h"
#include "core/methods/celligner/Align.h"
#include "core/methods/clones/Clones.h"
#include "core/methods/cluster/Cluster.h"
#include "core/methods/compare/Compare.h"
#include "core/methods/decipher/Trajectories.h"
#include "core/methods/diisco/Interactions.h"
#include "core/methods/diversity/Diversity.h"
#include "core/methods/dragonnfruit/Regulation.h"
#include "core/methods/enrich/Enrich.h"
#include "core/methods/hubs/HubAnalyses.h"
#include "core/methods/margin/Margin.h"
#include "core/methods/nsforest/Markers.h"
#include "core/methods/nsforest/Match.h"
#include "core/methods/nsforest/Ratio.h"
#include "core/methods/nuclei/CountNuclei.h"
#include "core/methods/starfysh/Deconvolve.h"
#include "core/methods/starfysh/hubs/Niches.h"
#include <QFileInfo>
#include <algorithm>
#include <span>

namespace tissuary {

const std::vector<Analysis>& analyses()
{
    static const std::vector<Analysis> all{
        deconvolveAnalysis(),   stateMarkersAnalysis(), nichesAnalysis(),       colocaliseAnalysis(),
        signalsAnalysis(),      hubSharesAnalysis(),    pseudospaceAnalysis(),  autocorrelationAnalysis(),
        marginAnalysis(),       aggregatesAnalysis(),   nucleiAnalysis(),       clonesAnalysis(),
        clusterAnalysis(),      annotateAnalysis(),     gateAnalysis(),         branchesAnalysis(),
        trajectoriesAnalysis(), diversityAnalysis(),    interactionsAnalysis(), markersAnalysis(),
        signaturesAnalysis(),   unmixAnalysis(),        matchAnalysis(),        ratioAnalysis(),
        alignAnalysis(),        biomarkersAnalysis(),   regulationAnalysis(),   compareAnalysis(),
        abundanceAnalysis(),    enrichAnalysis()};
    return all;
}

const Analysis* findAnalysis(const QString& command)
{
    const auto found = std::ranges::find(analyses(), command, &Analysis::command);
    return found == analyses().end() ? nullptr : &*found;
}

const Presentation& presentationOf(const Result& result)
{
    static const Presentation none;
    const Analysis* analysis = findAnalysis(result.run.command);
    return analysis != nullptr ? analysis->presentation : none;
}

QString usualName(const Result& result)
{
    using enum Parameter::Type;
    QStringList parts{result.title};
    const auto add = [&](const QString& name) {
        const QString value = result.run.parameters[name].toString();
        if (const QString shown = QFileInfo(value).isAbsolute() ? QFileInfo(value).fileName() : value;
            !result.title.contains(shown))
            parts << shown;
    };
    const Analysis* analysis = findAnalysis(result.run.command);
    for (const Parameter& parameter :
         analysis != nullptr ? std::span(analysis->parameters) : std::span<const Parameter>()) {
        if (parts.size() == 1 && !parameter.revisable &&
            (parameter.type == GeneSets || parameter.type == Data ||
             (parameter.type == EarlierResult && parameter.required)))
            add(parameter.name);
    }
    add("scope");
    return parts.join(Tr::tr(" · "));
}

} // namespace tissuary
