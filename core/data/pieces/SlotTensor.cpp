#include "core/data/pieces/SlotTensor.h"

namespace tissuary {

Table SlotTensor::table() const
{
    Table table{{Column::ofTexts("group", {}), Column::ofTexts("subject", {}), Column::ofNumbers("cells", cells)}};
    for (const QString& group : groups) {
        table.columns[0].texts << QStringList(subjects.size(), group);
        table.columns[1].texts << subjects;
    }
    table.columns.insert(table.columns.end(), genes.begin(), genes.end());
    return table;
}

std::optional<SlotTensor> SlotTensor::of(const Table& table)
{
    const std::vector<Column>& columns = table.columns;
    if (columns.size() < 3 || table.rowCount() == 0 ||
        std::any_of(columns.begin() + 2, columns.end(), [](const Column& each) { return each.numbers.empty(); }))
        return std::nullopt;
    SlotTensor tensor{{}, {}, columns[2].numbers, {columns.begin() + 3, columns.end()}};
    for (int slot = 0; slot < table.rowCount(); ++slot) {
        tensor.groups << columns[0].text(slot);
        tensor.subjects << columns[1].text(slot);
    }
    tensor.groups.removeDuplicates();
    tensor.subjects.removeDuplicates();
    return tensor.groups.size() * tensor.subjects.size() == table.rowCount() ? std::optional(tensor) : std::nullopt;
}

} // namespace tissuary
