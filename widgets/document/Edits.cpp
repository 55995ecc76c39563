#include "widgets/document/Edits.h"

#include "core/data/Tr.h"
#include <QSet>

namespace tissuary {

RegionEntry::RegionEntry(Region region, int section, const Dataset& dataset)
    : region(std::move(region)), section(section)
{
    const Section& tissue = dataset.sections[section];
    std::vector<int> inside = this->region.shape.pointsInside(tissue.fullResPx);
    for (int& spot : inside)
        spot = tissue.observations[spot];
    members = std::make_shared<std::vector<int>>(std::move(inside));
}

QString RegionEntry::className() const
{
    return region.className.isEmpty() ? Tr::tr("No class") : region.className;
}

GeneList::GeneList(QString name, const QStringList& genes, const Features& among) : name(std::move(name))
{
    QSet<int> seen;
    for (const QString& gene : genes) {
        const std::optional<int> feature = among.find(gene);
        if (!feature) {
            missing << gene;
        } else if (!seen.contains(*feature)) {
            seen << *feature;
            features.push_back(*feature);
        }
    }
    missing.removeDuplicates();
}

} // namespace tissuary
