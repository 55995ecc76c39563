#include "core/simulate/Demo.h"

#include "core/data/Merge.h"
#include "core/data/Tr.h"
#include "core/simulate/Donors.h"
#include "core/simulate/Lineages.h"
#include "core/simulate/Models.h"
#include "core/simulate/Reprogramming.h"
#include "core/simulate/Therapy.h"
#include "core/simulate/TumourSection.h"
#include <QDir>
#include <QStandardPaths>

namespace tissuary {
namespace {

DemoStudy tumoursAndModels(Progress& progress)
{
    const SimulatedModels made = simulateModels({}, progress);
    auto both = std::make_shared<Dataset>(merged({made.tumours, made.lines}, progress));
    both->name = Tr::tr("Simulated tumours and lines");
    return {both, "align", {{"label", "lineage"}}};
}

/// Its fragments and genome have to be files, which are kept in the user's cache.
DemoStudy reprogramming(Progress& progress)
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/reprogramming");
    const Reprogramming made({.cells = 1000, .peaks = 1500});
    made.write(folder.path(), progress);
    return {made.expression(),
            "regulation",
            {{"fragments", folder.filePath("fragments.tsv")},
             {"genome", folder.filePath("genome.fa")},
             {"peaks", folder.filePath("peaks.bed")},
             {"motifs", folder.filePath("motifs.jaspar")},
             {"genes", folder.filePath("genes.bed")},
             {"states", "rna"},
             {"time", "day"},
             {"locus", "NANOG"},
             {"steps", 500}}};
}

} // namespace

std::vector<DemoStudy> simulateDemo(Progress& progress)
{
    std::vector<DemoStudy> studies;
    const auto add = [&](double endFraction, const auto& simulate, const QString& command, const QVariantMap& values) {
        const Progress::Part part(progress, endFraction);
        studies.push_back({simulate({}, progress).dataset, command, values});
    };
    {
        const Progress::Part part(progress, 0.03);
        const SimulatedDonors donors = simulateDonors({}, progress);
        studies = {{donors.bulk, {}, {}},
                   {donors.dataset, "signatures", {{"cluster", "cluster"}, {"subject", "donor"}}}};
    }
    for (const auto& [endFraction, simulate] : {std::pair(0.04, &tumoursAndModels), {0.14, &reprogramming}}) {
        const Progress::Part part(progress, endFraction);
        studies.push_back(simulate(progress));
    }
    add(0.16, simulateTherapy, "interactions", {{"condition", "response"}});
    add(0.2, simulateLineages, "trajectories",
        {{"condition", "condition"}, {"across", "stage"}, {"path", "stage=stem:mature"}, {"seeds", 2}});
    add(1, simulateTumour, "deconvolve", {{"markers", "human-tumour"}, {"hubs", 6}});
    return studies;
}

} // namespace tissuary
