#include "core/methods/starfysh/Sections.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/histology/Histology.h"

#include <algorithm>

namespace tissuary::starfysh {
namespace {

Placement placementOf(const Section& section)
{
    RowMatrix positions(std::ssize(section.fullResPx), 2);
    for (int i = 0; i < positions.rows(); ++i) {
        // Measured from the first spot, so that a far origin costs no precision.
        const QPointF offset = section.fullResPx[i] - section.fullResPx.front();
        positions.row(i) << static_cast<float>(offset.x()), static_cast<float>(offset.y());
    }
    return {.spots = section.observations, .positions = std::move(positions)};
}

QStringList warningsAbout(const Histology& histology, const Section& section, const QString& name)
{
    QStringList warnings;
    if (const std::size_t outside = section.observations.size() - histology.spots.size(); outside > 0) {
        warnings << Tr::tr("Spots of %1 that lie outside its image, and are fitted without it: %2.")
                        .arg(name, QString::number(outside));
    }
    if (histology.looks.size() == 0 && !histology.spots.empty())
        warnings << Tr::tr("The image of %1 is blank under its spots, so it was not used.").arg(name);
    if (histology.grey)
        warnings << Tr::tr("The image of %1 has one hue, so its darkness stands for haematoxylin.").arg(name);
    return warnings;
}

} // namespace

std::vector<Placement> placementsOf(const Dataset& dataset)
{
    std::vector<Placement> placements(dataset.sections.size());
    std::ranges::transform(dataset.sections, placements.begin(), placementOf);
    return placements;
}

Sections readSections(const Dataset& dataset, bool withImages, QStringList& warnings, Workers& workers,
                      const Checkpoint& checkpoint)
{
    Sections sections;
    QStringList coarse;
    const auto count = static_cast<double>(dataset.sections.size());
    for (const Section& section : dataset.sections) {
        const auto done = static_cast<double>(sections.placements.size());
        Placement& placement = sections.placements.emplace_back(placementOf(section));
        if (!withImages || !section.image)
            continue;
        const QString name = section.name.isEmpty() ? dataset.name : section.name;
        Histology histology = measureHistology(section, workers, partOf(checkpoint, done / count, (done + 1) / count));
        warnings << warningsAbout(histology, section, name);
        if (histology.looks.size() == 0)
            continue;
        if (histology.nuclei.empty())
            coarse << name;
        else
            sections.nuclei.resize(dataset.observationCount(), std::numeric_limits<double>::quiet_NaN());
        for (std::size_t i = 0; i < histology.nuclei.size(); ++i)
            sections.nuclei[section.observations[histology.spots[i]]] = histology.nuclei[i];
        placement.pictured = std::move(histology.spots);
        placement.looks = std::move(histology.looks);
    }
    if (!coarse.isEmpty())
        warnings
            << Tr::tr("Nuclei were not counted where the image is too coarse to show them: %1.").arg(someOf(coarse));
    return sections;
}

std::vector<int> samplesOf(const Dataset& dataset)
{
    const Column* column = dataset.samples();
    if (column == nullptr)
        return std::vector<int>(dataset.observationCount());
    std::vector<int> samples = column->codes;
    std::ranges::replace(samples, -1, static_cast<int>(column->categories.size()));
    return samples;
}

} // namespace tissuary::starfysh
