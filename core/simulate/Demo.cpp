#include "core/simulate/Demo.h"

#include "core/simulate/Donors.h"
#include "core/simulate/Lineages.h"
#include "core/simulate/Therapy.h"
#include "core/simulate/TumourSection.h"

namespace tissuary {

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
    add(0.05, simulateTherapy, "interactions", {{"condition", "response"}});
    add(0.1, simulateLineages, "trajectories",
        {{"condition", "condition"}, {"across", "stage"}, {"path", "stage=stem:mature"}, {"seeds", 2}});
    add(1, simulateTumour, "deconvolve", {{"markers", "human-tumour"}, {"hubs", 6}});
    return studies;
}

} // namespace tissuary
