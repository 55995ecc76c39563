#include "core/methods/common/Sections.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/regions/RegionPieces.h"
#include "core/slides/SlideFile.h"

namespace tissuary {

std::vector<Parameter> regionParameters(const QString& help, bool revisable)
{
    return {{.name = "regions",
             .label = Tr::tr("Regions"),
             .help = help,
             .type = Parameter::Type::EarlierResult,
             .revisable = revisable,
             .pieces = {"regions"}},
            {.name = "class",
             .label = Tr::tr("Of the class"),
             .help = Tr::tr("Takes only the regions that have this class or name."),
             .type = Parameter::Type::Text,
             .advanced = true,
             .revisable = revisable}};
}

std::vector<Region> chosenRegions(const AnalysisInput& input, const Section& section)
{
    const ResultPtr given = input.results.value("regions");
    std::vector<Region> regions = given ? regionsIn(given->pieces.front()) : std::vector<Region>();
    const QString wanted = input.values["class"].toString().trimmed();
    const std::vector<Section>& sections = input.dataset->sections;
    QStringList classes;
    std::erase_if(regions, [&](const Region& region) {
        classes << region.className;
        return !answersTo(region, wanted);
    });
    classes.removeDuplicates();
    if (given && regions.empty())
        throw InputError(given->title,
                         Tr::tr("No region has the class \"%1\". There are: %2.").arg(wanted, someOf(classes)));
    if (sections.size() > 1 && std::ranges::any_of(regions, &QString::isEmpty, &Region::section))
        throw InputError(given->title,
                         Tr::tr("These regions do not say which section they lie on. Run on one section."));
    // Regions from elsewhere may have another name for the one section.
    const bool named = sections.size() > 1 || std::ranges::count(regions, section.name, &Region::section) > 0;
    std::erase_if(regions, [&](const Region& region) { return named && region.section != section.name; });
    return regions;
}

Picture pictureOf(const Section& section, Progress& progress)
{
    if (section.scan)
        return {section.scan, section.originalImageToFullRes};
    if (!section.originalImagePath.isEmpty()) {
        const Progress::Part part(progress, 0.05);
        return {openSlide(section.originalImagePath, progress), section.originalImageToFullRes};
    }
    return {section.image ? slideOf(section.image) : nullptr, Affine::scaling(1 / section.imageScale)};
}

} // namespace tissuary
