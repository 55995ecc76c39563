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
#include <ranges>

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
DemoStudy reprogrammingStudy(Progress& progress)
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

const std::vector<Example>& demoExamples()
{
    const auto of = [](const auto& simulate, const QString& command, const QVariantMap& values) {
        return [simulate, command, values](Progress& progress) {
            return DemoStudy{simulate({}, progress).dataset, command, values};
        };
    };
    const QString start = Tr::tr("Press the blue button at the top, and accept its form.");
    static const std::vector<Example> all{
        {"tumour",
         Tr::tr("A tumour with its H&&E"),
         {start, Tr::tr("Click a hub to see what it is made of."),
          Tr::tr("Right-click a hub of tumour, and measure its margin.")},
         of(&simulateTumour, "deconvolve", {{"markers", "human-tumour"}, {"hubs", 6}})},
        {"lineages",
         Tr::tr("Cells that differentiate"),
         {start, Tr::tr("Type a gene at the top right to follow it along the paths."),
          Tr::tr("Find branches, and click one.")},
         of(&simulateLineages, "trajectories",
            {{"condition", "condition"}, {"across", "stage"}, {"path", "stage=stem:mature"}, {"seeds", 2}})},
        {"therapy",
         Tr::tr("Patients over a therapy"),
         {start, Tr::tr("Play the film, and click an arrow to have it explained.")},
         of(&simulateTherapy, "interactions", {{"condition", "response"}})},
        {"models", Tr::tr("Tumours and cell lines"), {start, Tr::tr("Open the tab Best models.")}, tumoursAndModels},
        {"chromatin",
         Tr::tr("Chromatin that opens"),
         {start, Tr::tr("Move the pointer over the map, and watch the locus.")},
         reprogrammingStudy},
        {"donors",
         Tr::tr("Markers across donors"),
         {start, Tr::tr("Click a gene to see it in each donor.")},
         of(&simulateDonors, "signatures", {{"cluster", "cluster"}, {"subject", "donor"}})}};
    return all;
}

std::vector<DemoStudy> simulateDemo(Progress& progress)
{
    std::vector<DemoStudy> studies;
    {
        const Progress::Part part(progress, 0.02);
        studies = {{simulateDonors({}, progress).bulk, {}, {}}};
    }
    for (const Example& example : std::views::reverse(demoExamples())) {
        const Progress::Part part(progress,
                                  &example == demoExamples().data() ? 1 : 0.04 * static_cast<double>(studies.size()));
        studies.push_back(example.simulate(progress));
    }
    return studies;
}

} // namespace tissuary
