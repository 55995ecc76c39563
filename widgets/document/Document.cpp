#include "widgets/document/Document.h"

#include "widgets/document/Command.h"

#include "widgets/document/Variables.h"
#include <algorithm>

namespace tissuary {
namespace {

/// Puts `item` into `items` at `index` if `inside` is false, and otherwise takes it back out. The rest stay, so
/// items that arrived since are not disturbed.
template <typename T>
void toggleMembership(std::vector<T>& items, std::ptrdiff_t index, T& item, bool& inside)
{
    if (inside) {
        item = std::move(items[index]);
        items.erase(items.begin() + index);
    } else {
        items.insert(items.begin() + index, std::move(item));
    }
    inside = !inside;
}

} // namespace

template <typename T>
void Document::edit(const QString& text, T DataEntry::* member, T value, Changes changes)
{
    m_undoStack.push(
        new SwapCommand(text, [this, entry = m_current, member, value = std::move(value), changes]() mutable {
            std::swap((*entry).*member, value);
            show(entry, changes);
        }));
}

void Document::show(const DataEntryPtr& entry, Changes changes)
{
    if (m_current != entry) {
        m_current = entry;
        changes = Change::All;
    }
    if (entry && changes.testAnyFlags(Change::Results | Change::Colours)) {
        entry->colours = resolve(entry->colouring);
        changes |= Change::Colours;
    }
    announce(changes);
}

void Document::announce(Changes changes)
{
    emit outdated(changes);
    emit changed(changes);
}

DataEntryPtr Document::entryOf(const DatasetPtr& dataset) const
{
    for (const std::weak_ptr<DataEntry>& known : m_known) {
        if (DataEntryPtr entry = known.lock(); entry && entry->dataset->matrix == dataset->matrix)
            return entry;
    }
    return nullptr;
}

void Document::setCurrent(const DatasetPtr& dataset)
{
    if (const DataEntryPtr entry = entryOf(dataset); entry && entry != m_current)
        show(entry, Change::Data);
}

void Document::addDataset(DatasetPtr dataset)
{
    m_entries.push_back(std::make_shared<DataEntry>());
    m_labelColours.meet(dataset->annotations);
    m_entries.back()->dataset = std::move(dataset);
    m_entries.back()->colouring = firstColouring(*m_entries.back());
    m_known.push_back(m_entries.back());
    m_opening.reset();
    show(m_entries.back(), Change::All);
}

void Document::closeCurrent()
{
    if (current() == nullptr)
        return;
    const auto index = std::ranges::find(m_entries, m_current) - m_entries.begin();
    m_undoStack.push(new SwapCommand(
        tr("remove %1").arg(m_current->dataset->name), [this, index, held = DataEntryPtr(), open = true]() mutable {
            toggleMembership(m_entries, index, held, open);
            show(m_entries.empty() ? nullptr : m_entries[std::min(index, std::ssize(m_entries) - 1)], Change::All);
        }));
}

void Document::replaceDataset(const QString& text, const DatasetPtr& dataset)
{
    const DataEntryPtr entry = entryOf(dataset);
    if (!entry)
        return;
    m_labelColours.meet(dataset->annotations);
    m_undoStack.push(new SwapCommand(text, [this, entry, held = dataset, relabelled = true]() mutable {
        std::swap(entry->dataset, held);
        std::swap(entry->relabelled, relabelled);
        show(entry, Change::All);
    }));
}

DatasetPtr Document::latest(const DatasetPtr& dataset) const
{
    const DataEntryPtr entry = entryOf(dataset);
    return entry ? entry->dataset : nullptr;
}

DocumentState Document::state() const
{
    DocumentState state{{},
                        static_cast<int>(std::ranges::find(m_entries, m_current) - m_entries.begin()),
                        m_appearance,
                        m_labelColours};
    for (const DataEntryPtr& entry : m_entries)
        state.entries.push_back(*entry);
    return state;
}

void Document::restore(DocumentState state)
{
    m_undoStack.clear();
    m_entries.clear();
    m_opening.reset();
    m_appearance = state.appearance;
    m_labelColours = state.labelColours;
    for (DataEntry& entry : state.entries) {
        m_labelColours.meet(entry.dataset->annotations);
        m_entries.push_back(std::make_shared<DataEntry>(std::move(entry)));
    }
    m_known.assign(m_entries.begin(), m_entries.end());
    const int last = static_cast<int>(m_entries.size()) - 1;
    show(last < 0 ? nullptr : m_entries[std::clamp(state.current, 0, last)], Change::All);
}

void Document::setOpening(std::optional<Section> section)
{
    if (!section && !m_opening)
        return;
    m_opening = std::move(section);
    announce(Change::All);
}

void Document::addResult(const DatasetPtr& dataset, const ResultPtr& result)
{
    const DataEntryPtr entry = entryOf(dataset);
    if (!entry)
        return;
    entry->results.push_back({result, {}, result});
    entry->currentResult = static_cast<int>(entry->results.size()) - 1;
    if (entry->groups() != nullptr)
        entry->colouring = {Colouring::Source::Groups};
    // A user who has moved on to another data set is not pulled back.
    if (entry == m_current)
        show(entry, Change::Results);
}

void Document::setCurrentResult(int index)
{
    if (current() == nullptr)
        return;
    if (std::exchange(m_current->currentResult, index) != index || !m_current->colouring.needsResult())
        m_current->colouring = {Colouring::Source::Groups};
    show(m_current, Change::Results);
}

void Document::removeCurrentResult()
{
    if (current() == nullptr || !m_current->result())
        return;
    m_undoStack.push(new SwapCommand(
        tr("remove %1").arg(m_current->result()->title),
        [this, entry = m_current, index = m_current->currentResult, held = ResultEntry(), kept = true]() mutable {
            toggleMembership(entry->results, index, held, kept);
            entry->currentResult = std::min(index, static_cast<int>(entry->results.size()) - 1);
            entry->colouring = {entry->result() ? Colouring::Source::Groups : Colouring::Source::None};
            show(entry, Change::Results);
        }));
}

bool Document::rename(Named what, int index, const QString& newName)
{
    if (current() == nullptr || !m_current->result())
        return false;
    ResultEntry edited = m_current->results[m_current->currentResult];
    const QStringList shownNames = namesIn(*edited.shown, what);
    const QString shownName = shownNames.value(index);
    const QString name = newName.simplified();
    if (name == shownName)
        return true;
    // Parts name columns of the exported tables, beside these.
    const QStringList reserved = what == Named::Part ? QStringList{"id", "sample", "hub", "spots"} : QStringList();
    if (shownName.isEmpty() || !isFreeName(name, shownNames + reserved))
        return false;
    (what == Named::Part ? edited.names.parts : edited.names.groups)[namesIn(*edited.fitted, what).at(index)] = name;
    edited.shown = std::make_shared<Result>(renamed(*edited.fitted, edited.names));
    editResult(tr("rename %1").arg(shownName), std::move(edited));
    return true;
}

bool Document::isFreeName(const QString& name, const QStringList& taken)
{
    if (!name.isEmpty() && !taken.contains(name))
        return true;
    emit refused(tr("\"%1\" cannot be used as a name. Give one that is not empty and not yet in use.").arg(name));
    return false;
}

void Document::editResult(const QString& text, ResultEntry edited)
{
    m_undoStack.push(new SwapCommand(
        text, [this, entry = m_current, result = m_current->currentResult, edited = std::move(edited)]() mutable {
            std::swap(entry->results[result], edited);
            entry->currentResult = result;
            show(entry, Change::Results);
        }));
}

bool Document::renameLabel(int column, int code, const QString& newName)
{
    const Column& before = m_current->dataset->annotations.columns[column];
    const QString name = newName.simplified();
    if (name == before.categories[code])
        return true;
    if (!isFreeName(name, before.categories))
        return false;
    auto dataset = std::make_shared<Dataset>(*m_current->dataset);
    dataset->annotations.columns[column].categories[code] = name;
    if (!m_labelColours.given.contains(name))
        m_labelColours.chosen[name] = m_labelColours.of(before, code);
    replaceDataset(tr("rename %1").arg(before.categories[code]), dataset);
    return true;
}

void Document::recolour(Named what, int index, QRgb colour)
{
    if (current() == nullptr || !m_current->result())
        return;
    ResultEntry edited = m_current->results[m_current->currentResult];
    edited.colours[{what, index}] = colour;
    const QString text = tr("recolour %1").arg(namesIn(*edited.shown, what).value(index));
    editResult(text, std::move(edited));
}

void Document::recolourLabel(const QString& name, QRgb colour)
{
    // A transparent colour stands for none.
    m_undoStack.push(new SwapCommand(tr("recolour %1").arg(name), [this, name, colour]() mutable {
        const QRgb before = m_labelColours.chosen.take(name);
        if (const QRgb after = std::exchange(colour, before); after != 0)
            m_labelColours.chosen[name] = after;
        show(m_current, Change::All);
    }));
}

Colours Document::resolve(const Colouring& colouring) const
{
    return tissuary::resolve(colouring, *m_current, m_labelColours);
}

void Document::select(const Selection& selection, SelectMode mode)
{
    if (current() == nullptr)
        return;
    Selection combined = m_current->selection.combined(selection, mode);
    if (combined == m_current->selection)
        return;
    const QString text = combined.isEmpty() ? tr("clear selection") : tr("select");
    edit(text, &DataEntry::selection, std::move(combined), Change::Selection);
}

void Document::toggleCategory(const std::vector<int>& codes, int code, const QString& label, SelectMode mode)
{
    const Selection category = Selection::ofCategory(codes, code, label);
    const bool again = current() != nullptr && mode == SelectMode::Replace && category == m_current->selection;
    select(again ? Selection() : category, mode);
}

void Document::setHovered(int observation)
{
    if (current() != nullptr && std::exchange(m_current->hovered, observation) != observation)
        announce(Change::Hover);
}

void Document::setColouring(Colouring colouring)
{
    if (current() != nullptr && std::exchange(m_current->colouring, colouring) != colouring)
        show(m_current, Change::Colours);
}

void Document::setAppearance(const Appearance& appearance)
{
    if (std::exchange(m_appearance, appearance) != appearance)
        announce(Change::Appearance);
}

void Document::setTool(Tool tool)
{
    if (std::exchange(m_tool, tool) != tool)
        announce(Change::Tool);
}

} // namespace tissuary
