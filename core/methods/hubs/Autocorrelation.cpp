#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/expression/Genes.h"
#include "core/methods/common/Footprint.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/hubs/HubAnalyses.h"
#include "core/methods/hubs/Residuals.h"
#include "core/methods/hubs/Tissue.h"
#include "core/numerics/Statistics.h"

#include <algorithm>

namespace tissuary {
namespace {

using namespace hubs;

struct Pattern {
    QString name;
    double moranI = NAN;
    double z = NAN;
    double p = NAN;
    double holding = 0;
    double patients = 0;
};

/// The chosen spots of every section, with their neighbours.
class Lattices {
public:
    Lattices(const Dataset& dataset, const std::function<bool(int)>& isChosen, const Progress& progress)
    {
        const std::vector<int> patients = patientsOfSections(dataset);
        m_patients.resize(std::ranges::max(patients) + 1);
        for (auto patient = patients.begin(); const Section& section : dataset.sections) {
            auto& own = m_patients[*patient++];
            progress.throwIfCancelled();
            std::vector<int> spots = indices(static_cast<int>(section.observations.size()));
            std::erase_if(spots, [&](int member) { return !isChosen(section.observations[member]); });
            if (spots.empty())
                continue;
            Moran moran(touchingNeighbours(pointsOf(section, spots), pitchOf(section)));
            for (int& spot : spots)
                spot = section.observations[spot];
            own.emplace_back(std::move(spots), std::move(moran));
        }
    }

    Pattern patternOf(const QString& name, const Eigen::ArrayXd& values) const
    {
        MoranSums sums;
        Pattern pattern{.name = name};
        for (const auto& sections : m_patients) {
            MoranSums own;
            for (const auto& [spots, moran] : sections)
                own += moran.of(values(std::span(spots)));
            sums += own;
            const double p = m_patients.size() > 1 ? own.p() : NAN;
            pattern.patients += std::isfinite(p) ? 1 : 0;
            pattern.holding += p < 0.05 ? 1 : 0;
        }
        pattern.moranI = sums.moranI();
        pattern.z = sums.z();
        pattern.p = sums.p();
        return pattern;
    }

private:
    std::vector<std::vector<std::pair<std::vector<int>, Moran>>> m_patients; ///< The sections of each.
};

Table tableOf(const QString& subject, std::vector<Pattern> patterns)
{
    std::ranges::stable_sort(patterns, {}, [](const Pattern& one) { return std::isnan(one.z) ? INFINITY : -one.z; });
    Table table{{columnOf(subject, patterns, &Pattern::name), columnOf("moran_i", patterns, &Pattern::moranI),
                 columnOf("z", patterns, &Pattern::z)}};
    addP(table, patterns);
    if (std::ranges::any_of(patterns, [](const Pattern& one) { return one.patients > 0; }))
        table.columns.insert(table.columns.end(), {columnOf("holds_in", patterns, &Pattern::holding),
                                                   columnOf("patients", patterns, &Pattern::patients)});
    return table;
}

Result runAutocorrelation(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    requirePositions(dataset);
    progress.beginStage(Tr::tr("Measuring spatial patterns"), 1);
    const Residuals residuals(dataset, true);
    const Lattices lattices(dataset, [&](int spot) { return residuals.roots()[spot] > 0; }, progress);
    std::vector<Pattern> genes(dataset.features.size());
    Workers workers(input.threads);
    forEachGene(*dataset.matrix, workers, progress.checkpoint(), [&](int feature, GeneEntries entries) {
        const QString name = dataset.features.nameOf(feature);
        genes[feature] = entries.empty() ? Pattern{.name = name} : lattices.patternOf(name, residuals.of(entries));
    });

    Result result;
    result.title = Tr::tr("Spatial patterns");
    result.pieces.push_back({.name = result.layout.table = "genes",
                             .title = Tr::tr("Genes with a spatial pattern"),
                             .table = tableOf("gene", genes)});
    if (std::ranges::all_of(genes, [](const Pattern& gene) { return std::isnan(gene.z); }))
        result.warnings << Tr::tr("No gene could be tested, because too few spots have neighbours and differ.");
    if (!input.states)
        return result;
    const States states(*input.states);
    result.warnings << states.warnings;
    const Lattices known(dataset, [&](int spot) -> bool { return states.known[spot]; }, progress);
    std::vector<Pattern> patterns;
    patterns.reserve(states.names.size());
    for (int state = 0; state < states.names.size(); ++state)
        patterns.push_back(known.patternOf(states.names[state], states.shares.col(state).cast<double>()));
    result.pieces.push_back(
        {.name = "states", .title = Tr::tr("States with a spatial pattern"), .table = tableOf("state", patterns)});
    return result;
}

} // namespace

Analysis autocorrelationAnalysis()
{
    return {.command = "autocorrelation",
            .title = Tr::tr("Find spatial patterns"),
            .method = Tr::tr("Moran's I"),
            .verb = Tr::tr("Find"),
            .summary = Tr::tr("Ranks genes, and cell states if there are any, by how alike neighbouring spots are."),
            .parameters = {statesParameter(false)},
            .outputs = {"genes", "states:states"},
            .presentation = {.page = "hubs.md", .tabs = {tableTab()}, .columns = {{"moran_i", Tr::tr("Moran's I")}}},
            .kinds = {DataKind::Spots, DataKind::CellsInTissue},
            .run = runAutocorrelation,
            .memory = Footprint{.perObservation = 400, .perStoredValue = 1}};
}

} // namespace tissuary
