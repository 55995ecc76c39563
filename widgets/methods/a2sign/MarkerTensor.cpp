#include "widgets/methods/a2sign/MarkerTensor.h"

#include "core/data/Tr.h"
#include "core/data/pieces/SlotTensor.h"
#include "widgets/theme/Palettes.h"
#include <cmath>

namespace tissuary {

void MarkerTensor::choose(Document& document, int slot, int gene, SelectMode mode) const
{
    const DataEntry& entry = *document.current();
    if (const std::optional<int> feature = gene >= 0 ? entry.dataset->features.find(genes[gene].name) : std::nullopt)
        document.setColouring({Colouring::Source::Gene, *feature});
    if (slot < 0)
        return;
    const QString& group = groups[slot / subjects.size()].name;
    const QString& subject = subjects[slot % subjects.size()].name;
    const Table& labels = result->piece(result->layout.groups).table;
    std::vector<int> members;
    for (int cell = 0; cell < labels.rowCount(); ++cell) {
        if (entry.isKept(cell) && labels.columns.front().text(cell) == group &&
            labels.columns.back().text(cell) == subject)
            members.push_back(cell);
    }
    document.select(Selection::ofMembers(labels.rowCount(), members, Tr::tr("%1 of %2").arg(group, subject)), mode);
}

std::shared_ptr<const MarkerTensor> markerTensorOf(const Document& document)
{

    const DataEntry* entry = document.current();
    const ResultEntry* own = entry != nullptr ? entry->resultOf("signatures") : nullptr;
    const Piece* piece = own != nullptr ? own->shown->find(own->shown->layout.tensor) : nullptr;
    const Piece* markers = piece != nullptr ? own->shown->find(own->shown->layout.markers) : nullptr;
    const std::optional<SlotTensor> read = markers != nullptr ? SlotTensor::of(piece->table) : std::nullopt;
    if (!read || read->genes.empty() || std::ssize(read->genes) != markers->table.rowCount() ||
        own->shown->find(own->shown->layout.groups) == nullptr)
        return nullptr;
    const auto& [groups, subjects, cells, genes] = *read;
    auto tensor = std::make_shared<MarkerTensor>(MarkerTensor{own->shown, {}, {}, cells, genes, {}});
    for (int group = 0; group < groups.size(); ++group) {
        const auto chosen = own->colours.find({Named::Group, group});
        tensor->groups.push_back({groups[group], chosen != own->colours.end() ? chosen->second : groupColour(group)});
    }
    for (int subject = 0; subject < subjects.size(); ++subject)
        tensor->subjects.push_back({subjects[subject], partColour(subject)});
    for (int gene = 0; gene < markers->table.rowCount(); ++gene)
        tensor->marked.push_back(
            std::max(0, static_cast<int>(groups.indexOf(markers->table.columns.front().text(gene)))));
    return tensor;
}

QString markerTensorAdvice()
{
    return Tr::tr("Run “Find signatures” to see the markers in each group and subject.");
}

double ceilingOf(std::vector<double> values)
{
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.empty())
        return 1;
    const auto high = values.begin() + static_cast<int>(std::ceil(0.95 * static_cast<double>(values.size() - 1)));
    std::ranges::nth_element(values, high);
    return *high > 0 ? *high : std::max(1e-30, std::ranges::max(values));
}

} // namespace tissuary
