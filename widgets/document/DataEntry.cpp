#include "widgets/document/DataEntry.h"

#include "core/data/Tr.h"
#include "widgets/theme/Palettes.h"

namespace tissuary {

ResultPtr DataEntry::result() const
{
    return currentResult >= 0 && currentResult < std::ssize(results) ? results[currentResult].shown : nullptr;
}

const Piece* DataEntry::piece(QString ResultLayout::* role) const
{
    const ResultPtr current = result();
    return current ? current->find(current->layout.*role) : nullptr;
}

const Column* DataEntry::groups() const
{
    const Piece* found = piece(&ResultLayout::groups);
    return found != nullptr ? &found->table.columns.front() : nullptr;
}

QString DataEntry::groupLabel(int code) const
{
    return Tr::tr("Hub %1 · %2").arg(QString::number(code + 1), groups()->categories[code]);
}

std::vector<double> DataEntry::meanShares(const std::function<bool(int)>& counted) const
{
    const Piece* shares = piece(&ResultLayout::shares);
    if (shares == nullptr)
        return {};
    std::vector<int> rows;
    for (int i = 0; i < shares->table.rowCount(); ++i) {
        if (counted(i))
            rows.push_back(i);
    }
    std::vector<double> means;
    for (const Column& part : shares->table.columns) {
        double sum = 0;
        for (const int row : rows)
            sum += part.numbers[row];
        means.push_back(rows.empty() ? 0 : sum / static_cast<double>(rows.size()));
    }
    return means;
}

bool DataEntry::isSupported(int part) const
{
    const Piece* parts = piece(&ResultLayout::parts);
    const Column* supported = parts != nullptr ? parts->table.find("supported") : nullptr;
    return supported == nullptr || supported->numbers[part] != 0;
}

QRgb DataEntry::colourOf(Named what, int index) const
{
    const auto& chosen = results[currentResult].colours;
    if (const auto found = chosen.find({what, index}); found != chosen.end())
        return found->second;
    return what == Named::Part ? partColour(index) : groupColour(index);
}

bool DataEntry::holdsWork() const
{
    // The demo comes with a result.
    const std::size_t given = dataset->sourcePath.isEmpty() && dataset->simulated ? 1 : 0;
    const auto edited = [](const ResultEntry& result) {
        return !result.names.parts.isEmpty() || !result.names.groups.isEmpty() || !result.colours.empty();
    };
    return relabelled || results.size() > given || std::ranges::any_of(results, edited);
}

} // namespace tissuary
