#include "widgets/document/DataEntry.h"

#include "core/data/Tr.h"
#include "core/methods/Analyses.h"
#include "core/methods/Finding.h"
#include "widgets/document/LabelColours.h"
#include "widgets/theme/Palettes.h"
#include <QHash>
#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

namespace tissuary {

namespace {

/// Gives each new one of `names` the colour that is least like those of the others, among those that `beside` leaves.
void meetApart(LabelColours& labels, const QStringList& names, const QStringList& beside)
{
    constexpr int paletteSize = 36;
    labels.meet(beside);
    const auto distance = [](QRgb a, QRgb b) {
        return std::hypot(qRed(a) - qRed(b), 1.4 * (qGreen(a) - qGreen(b)), 1.2 * (qBlue(a) - qBlue(b)));
    };
    const auto nearestOf = [&](const QStringList& others, QRgb colour) {
        double nearest = distance(colour, qRgb(255, 255, 255));
        for (const QString& other : others)
            nearest = labels.given.contains(other) ? std::min(nearest, distance(colour, labels.of(other))) : nearest;
        return nearest;
    };
    // Without a known name among them, the order of the palette keeps them apart.
    const bool mixed =
        std::ranges::any_of(names, [&labels](const QString& name) { return labels.given.contains(name); });
    for (const QString& name : mixed ? names : QStringList()) {
        if (labels.given.contains(name))
            continue;
        labels.given[name] = groupColour(std::ranges::max(std::views::iota(0, paletteSize), {}, [&](int index) {
            return nearestOf(beside, groupColour(index)) > 0 ? nearestOf(names, groupColour(index)) : 0;
        }));
    }
    labels.meet(beside + names);
}

} // namespace

ResultEntry::ResultEntry(ResultPtr fitted, const Names& names) : fitted(std::move(fitted)), names(names)
{
    Result result = withMeanings(*this->fitted, presentationOf(*this->fitted));
    result.title = usualName(result);
    result = renamed(std::move(result), names);
    result.finding = findingOf(result);
    shown = std::make_shared<const Result>(std::move(result));
}

ResultEntry ResultEntry::revisedTo(const ResultPtr& revised) const
{
    ResultEntry entry(revised, namesAfter(*fitted, *revised, names));
    entry.turn = turn;
    const QStringList before = namesIn(*fitted, Named::Group);
    const QStringList after = namesIn(*revised, Named::Group);
    if (namesIn(*fitted, Named::CellState) == namesIn(*revised, Named::CellState)) {
        entry.colours = colours;
        std::erase_if(entry.colours, [](const auto& chosen) { return chosen.first.first != Named::CellState; });
    }
    std::vector<QRgb> taken;
    for (int code = 0; code < before.size(); ++code) {
        if (const auto kept = static_cast<int>(after.indexOf(before[code])); kept >= 0) {
            const auto chosen = colours.find({Named::Group, code});
            taken.push_back(entry.colours[{Named::Group, kept}] =
                                chosen != colours.end() ? chosen->second : groupColour(code));
        }
    }
    for (int code = 0, next = 0; code < after.size(); ++code) {
        while (std::ranges::count(taken, groupColour(next)) > 0)
            ++next;
        if (entry.colours.try_emplace({Named::Group, code}, groupColour(next)).second)
            ++next;
    }
    return entry;
}

const ResultEntry* DataEntry::latest(const std::function<bool(const ResultEntry&)>& holds) const
{
    const ResultEntry* found = nullptr;
    for (const ResultEntry& each : results)
        found = (found == nullptr || each.turn >= found->turn) && holds(each) ? &each : found;
    return found;
}

const ResultEntry* DataEntry::resultOf(const QString& command) const
{
    return latest([&command](const ResultEntry& each) { return each.shown->run.command == command; });
}

const ResultEntry* DataEntry::markersOfGrouping() const
{
    return latest([](const ResultEntry& each) {
        return !each.shown->layout.markers.isEmpty() && each.shown->layout.groups.isEmpty();
    });
}

std::vector<ResultEntry> DataEntry::showable() const
{
    std::vector<ResultEntry> found;
    std::ranges::copy_if(results, std::back_inserter(found), [this](const ResultEntry& each) {
        return resultOf(each.shown->run.command) == &each ||
               std::ranges::any_of(ResultLayout::roles(),
                                   [&](const auto& role) { return result(role.second) == each.shown; });
    });
    std::ranges::stable_sort(found, {}, &ResultEntry::turn);
    return found;
}

int DataEntry::resultIndex(Role role) const
{
    const ResultEntry* found = latest([role](const ResultEntry& each) {
        return role == nullptr || each.shown->find(each.shown->layout.*role) != nullptr;
    });
    return found != nullptr ? static_cast<int>(found - results.data()) : -1;
}

ResultPtr DataEntry::result(Role role) const
{
    const int index = resultIndex(role);
    return index >= 0 ? results[index].shown : nullptr;
}

const Piece* DataEntry::piece(Role role) const
{
    // These describe another piece, and must come from its result.
    const Role lead = role == &ResultLayout::parts || role == &ResultLayout::profiles ? &ResultLayout::shares : role;
    const ResultPtr found = result(role == &ResultLayout::landmarks ? &ResultLayout::embedding : lead);
    return found ? found->find(found->layout.*role) : nullptr;
}

void DataEntry::makeCurrent(int result)
{
    results[result].turn = results[resultIndex()].turn + 1;
}

void DataEntry::colourByName(LabelColours& labels)
{
    ResultEntry& current = results[resultIndex()];
    for (const Named what : {Named::CellState, Named::Group}) {
        if (resultIndex(roleOf(what)) != resultIndex())
            continue;
        const QStringList all = names(what);
        const auto isNumber = [](const QString& name) { return name.isEmpty() || name.front().isDigit(); };
        if (what == Named::Group && (hasHubs() || !groups()->colours.empty() || std::ranges::any_of(all, isNumber)))
            continue;
        // Groups are shown beside those that they were found from, so new names get other colours than theirs.
        const QString source =
            current.shown->run.parameters.value(presentationOf(*current.shown).groupedBy.value(0)).toString();
        const Column* beside = dataset->annotations.find(source);
        for (const FittedColumn& fitted : fittedColumns())
            beside = fitted.ofGroups && fitted.piece->name == source ? fitted.column : beside;
        if (what == Named::Group && beside != nullptr && beside->categories.size() + all.size() <= 30 &&
            std::ranges::none_of(beside->categories, isNumber))
            meetApart(labels, all, beside->categories);
        for (int index = 0; const QRgb colour : labels.together(all, what == Named::Group ? groupColour : partColour))
            current.colours[{what, index++}] = colour;
    }
}

QStringList DataEntry::names(Named what) const
{
    const ResultPtr found = result(roleOf(what));
    return found ? namesIn(*found, what) : QStringList();
}

const Column* DataEntry::groups() const
{
    const Piece* found = piece(&ResultLayout::groups);
    return found != nullptr ? &found->table.columns.front() : nullptr;
}

QString DataEntry::groupLabel(int code) const
{
    const QString& name = groups()->categories[code];
    if (hasHubs())
        return Tr::tr("Hub %1 · %2").arg(QString::number(code + 1), name);
    return name.isEmpty() || !name.front().isDigit() ? name : Tr::tr("Cluster %1").arg(name);
}

std::vector<double> DataEntry::meanShares(const std::function<bool(int)>& counted) const
{
    const Piece* shares = piece(&ResultLayout::shares);
    if (shares == nullptr)
        return {};
    std::vector<int> rows;
    for (int i = 0; i < shares->table.rowCount(); ++i) {
        if (counted(i) && !std::isnan(shares->table.columns.front().numbers[i]))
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

bool DataEntry::isUnexplained(int part) const
{
    const Result& fitted = *results[resultIndex(&ResultLayout::shares)].fitted;
    return fitted.piece(fitted.layout.shares).table.columns[part].name == "Unexplained";
}

bool DataEntry::isMissing(int part) const
{
    const Piece* parts = piece(&ResultLayout::parts);
    const Column* found = parts != nullptr ? parts->table.find("found") : nullptr;
    return found != nullptr && found->text(part) == "false" && !isUnexplained(part);
}

QRgb DataEntry::colourOf(Named what, int index) const
{
    const auto& chosen = results[resultIndex(roleOf(what))].colours;
    if (const auto found = chosen.find({what, index}); found != chosen.end())
        return found->second;
    if (what == Named::Group && index < std::ssize(groups()->colours) && groups()->colours[index] != 0)
        return groups()->colours[index];
    if (what == Named::CellState && isUnexplained(index))
        return qRgb(0x8a, 0x8f, 0x96);
    return what == Named::CellState ? partColour(index) : groupColour(index);
}

std::vector<FittedColumn> DataEntry::fittedColumns() const
{
    std::vector<FittedColumn> columns;
    for (const ResultEntry& each : results) {
        const QString& command = each.shown->run.command;
        const ResultLayout& layout = each.shown->layout;
        for (const Piece& piece : each.shown->pieces) {
            // A map with further axes is a latent space, whose axes mean something.
            const bool latent = piece.name == layout.embedding && piece.table.columnCount() > 3;
            if (resultOf(command) != &each || (piece.kind != Piece::Kind::Columns && !latent) ||
                &piece == this->piece(&ResultLayout::groups))
                continue;
            for (const Column& column : piece.table.columns) {
                if (column.type != Column::Type::Text)
                    columns.push_back({QStringList{command, piece.name, column.name}.join(u'/'), &piece, &column,
                                       piece.name == layout.groups && &column == piece.table.columns.data()});
            }
        }
    }
    return columns;
}

std::optional<Colouring> DataEntry::fittedValues() const
{
    const std::vector<FittedColumn> columns = fittedColumns();
    const auto found = std::ranges::find(columns, piece(&ResultLayout::values), &FittedColumn::piece);
    return found != columns.end() ? std::optional(Colouring{.source = Colouring::Source::Fitted, .name = found->name})
                                  : std::nullopt;
}

QString DataEntry::groupClass(int code) const
{
    for (const Piece& each : result(&ResultLayout::groups)->pieces) {
        const Column* classes = each.table.find(hasHubs() ? QString("class") : QString("top_genes"));
        if (classes != nullptr && each.table.find(groups()->name) != nullptr &&
            classes->size() == groups()->categories.size())
            return classes->text(code);
    }
    return {};
}

std::vector<float> DataEntry::shareOfGene(int feature, int part) const
{
    const std::vector<Column>& shares = piece(&ResultLayout::shares)->table.columns;
    const std::vector<Column>& profiles = piece(&ResultLayout::profiles)->table.columns;
    std::vector<float> own(dataset->observationCount());
    for (std::size_t i = 0; i < own.size(); ++i) {
        double all = 0;
        for (std::size_t each = 0; each < shares.size(); ++each)
            all += shares[each].numbers[i] * profiles[each + 1].numbers[feature];
        own[i] = all == 0 ? 0 : static_cast<float>(shares[part].numbers[i] * profiles[part + 1].numbers[feature] / all);
    }
    return own;
}

bool DataEntry::holdsWork() const
{
    // The demo comes with a result.
    const std::size_t given = dataset->sourcePath.isEmpty() && dataset->simulated ? 1 : 0;
    return edited || results.size() > given;
}

const RegionEntry* DataEntry::region() const
{
    return currentRegion >= 0 && currentRegion < std::ssize(regions) ? &regions[currentRegion] : nullptr;
}

const GeneList* DataEntry::geneList() const
{
    return geneLists.empty() ? nullptr
                             : &geneLists[std::clamp<std::ptrdiff_t>(currentList, 0, std::ssize(geneLists) - 1)];
}

const std::vector<float>* DataEntry::score(int list) const
{
    const auto found = scores.find(geneLists[list].features);
    return found != scores.end() ? found->second.get() : nullptr;
}

Column DataEntry::regionClasses() const
{
    Column column = Column::ofCategories(Tr::tr("Regions"), std::vector(dataset->observationCount(), -1), {});
    QHash<QString, int> codes;
    std::vector<const RegionEntry*> bySize;
    for (const RegionEntry& each : regions) {
        if (!codes.contains(each.className())) {
            codes[each.className()] = static_cast<int>(column.categories.size());
            column.categories << each.className();
        }
        bySize.push_back(&each);
    }
    std::ranges::stable_sort(bySize, std::greater(), [](const RegionEntry* each) { return each->region.shape.area(); });
    for (const RegionEntry* each : bySize) {
        const int code = codes[each->className()];
        for (const int observation : *each->members)
            column.codes.edit()[observation] = code;
    }
    return column;
}

Column DataEntry::selectionNames() const
{
    Column column = Column::ofCategories(Tr::tr("Saved selections"), std::vector(dataset->observationCount(), -1), {});
    for (const Selection& saved : selections) {
        for (int i = 0; i < column.size(); ++i) {
            if (saved.contains(i))
                column.codes.edit()[i] = static_cast<int>(column.categories.size());
        }
        column.categories << saved.label();
    }
    return column;
}

std::vector<bool> DataEntry::keptBy(const QualityLimits& limits) const
{
    if (limits == QualityLimits() || !quality)
        return {};
    std::vector<bool> within(dataset->observationCount());
    const std::vector<double>& totals = dataset->matrix->totals();
    for (std::size_t i = 0; i < within.size(); ++i) {
        within[i] = limits[0].admit(totals[i]) && limits[1].admit(quality->genes[i]) &&
                    (quality->mitochondrial.empty() || limits[2].admit(quality->mitochondrial[i]));
    }
    return within;
}

} // namespace tissuary
