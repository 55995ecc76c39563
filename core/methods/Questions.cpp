#include "core/methods/Questions.h"

#include "core/data/Description.h"
#include "core/data/Tr.h"
#include "core/methods/Analyses.h"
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

namespace tissuary {
namespace {

using Declaration = Analysis (*)();

std::vector<const Analysis*> listed(std::initializer_list<Declaration> declarations)
{
    std::vector<const Analysis*> all(declarations.size());
    std::ranges::transform(declarations, all.begin(),
                           [](Declaration declare) { return findAnalysis(declare().command); });
    return all;
}

} // namespace

const std::vector<Question>& questions()
{
    static const std::vector<Question> all{
        {Tr::tr("&What cells are there?"), listed({deconvolveAnalysis, clusterAnalysis, annotateAnalysis, gateAnalysis,
                                                   matchAnalysis, unmixAnalysis, nucleiAnalysis, clonesAnalysis})},
        {Tr::tr("Where do they &lie?"), listed({nichesAnalysis, marginAnalysis, aggregatesAnalysis, colocaliseAnalysis,
                                                signalsAnalysis, autocorrelationAnalysis, pseudospaceAnalysis})},
        {Tr::tr("What &differs between groups?"),
         listed({compareAnalysis, abundanceAnalysis, hubSharesAnalysis, enrichAnalysis, diversityAnalysis})},
        {Tr::tr("How do they &change?"),
         listed({branchesAnalysis, trajectoriesAnalysis, interactionsAnalysis, regulationAnalysis})},
        {Tr::tr("Which &genes mark them?"),
         listed({markersAnalysis, signaturesAnalysis, stateMarkersAnalysis, ratioAnalysis})},
        {Tr::tr("Which &models fit?"), listed({alignAnalysis, biomarkersAnalysis})}};
    return all;
}

std::vector<DataKind> usualKindsOf(const Analysis& analysis)
{
    static const QHash<QString, std::vector<DataKind>> narrowed{
        {deconvolveAnalysis().command, {DataKind::Spots}},
        {unmixAnalysis().command, {DataKind::Bulk, DataKind::Spots}},
        {biomarkersAnalysis().command, {DataKind::Bulk}}};
    return narrowed.value(analysis.command, analysis.kinds);
}

std::vector<const Analysis*> followersOf(const QString& command, const Dataset& dataset)
{
    static const QHash<QString, std::vector<const Analysis*>> followers = [] {
        const std::initializer_list<Declaration> ofTypes{nichesAnalysis,  abundanceAnalysis, colocaliseAnalysis,
                                                         compareAnalysis, markersAnalysis,   branchesAnalysis,
                                                         clonesAnalysis};
        const std::initializer_list<Declaration> ofPlaces{marginAnalysis,  colocaliseAnalysis, hubSharesAnalysis,
                                                          signalsAnalysis, aggregatesAnalysis, compareAnalysis};
        QHash<QString, std::vector<const Analysis*>> all;
        const auto add = [&all](std::initializer_list<Declaration> earlier, std::initializer_list<Declaration> later) {
            for (const Analysis* analysis : listed(earlier))
                all[analysis->command] = listed(later);
        };
        add({clusterAnalysis}, {annotateAnalysis, gateAnalysis, branchesAnalysis, markersAnalysis, nichesAnalysis});
        add({annotateAnalysis, gateAnalysis, matchAnalysis, abundanceAnalysis, clonesAnalysis, diversityAnalysis},
            ofTypes);
        add({deconvolveAnalysis, nichesAnalysis, marginAnalysis, colocaliseAnalysis, signalsAnalysis,
             aggregatesAnalysis, hubSharesAnalysis, pseudospaceAnalysis, autocorrelationAnalysis},
            ofPlaces);
        add({compareAnalysis, enrichAnalysis}, {enrichAnalysis, abundanceAnalysis, markersAnalysis});
        add({branchesAnalysis, trajectoriesAnalysis},
            {branchesAnalysis, trajectoriesAnalysis, compareAnalysis, markersAnalysis});
        add({markersAnalysis, signaturesAnalysis, stateMarkersAnalysis, ratioAnalysis},
            {markersAnalysis, signaturesAnalysis, matchAnalysis, compareAnalysis});
        add({nucleiAnalysis}, {marginAnalysis, deconvolveAnalysis});
        add({alignAnalysis, unmixAnalysis, biomarkersAnalysis, regulationAnalysis, interactionsAnalysis},
            {compareAnalysis, clusterAnalysis});
        return all;
    }();
    static const auto ofProteins = listed({gateAnalysis});
    static const auto ofRna = listed({annotateAnalysis, branchesAnalysis, clonesAnalysis, signalsAnalysis});
    static const auto ofConditions = listed({abundanceAnalysis, hubSharesAnalysis});
    std::vector<const Analysis*> next = followers.value(command);
    std::erase_if(next, [&dataset](const Analysis* analysis) {
        return std::ranges::count(dataset.scale == ValueScale::Intensities ? ofRna : ofProteins, analysis) > 0 ||
               (std::ranges::count(ofConditions, analysis) > 0 &&
                designColumn(dataset, DesignRole::Condition) == nullptr);
    });
    return next;
}

} // namespace tissuary
