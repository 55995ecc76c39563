#include "widgets/document/Document.h"

#include "widgets/document/Command.h"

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
    if (entry && changes.testAnyFlags(Change::Results | Change::Colours)) {
        entry->colours = resolve(entry->colouring, *entry);
        changes |= Change::Colours;
    }
    if (m_current != entry) {
        m_current = entry;
        changes = Change::All;
    }
    emit changed(changes);
}

DataEntryPtr Document::entryOf(const DatasetPtr& dataset) const
{
    for (const std::weak_ptr<DataEntry>& known : m_known) {
        if (DataEntryPtr entry = known.lock(); entry && entry->dataset == dataset)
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
    m_entries.back()->dataset = std::move(dataset);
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
        tr("close %1").arg(m_current->dataset->name), [this, index, held = DataEntryPtr(), open = true]() mutable {
            toggleMembership(m_entries, index, held, open);
            show(m_entries.empty() ? nullptr : m_entries[std::min(index, std::ssize(m_entries) - 1)], Change::All);
        }));
}

void Document::setOpening(std::optional<Section> section)
{
    if (!section && !m_opening)
        return;
    m_opening = std::move(section);
    emit changed(Change::All);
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
    else
        entry->colours = resolve(entry->colouring, *entry);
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
    const bool reserved = what == Named::Part && QStringList{"id", "sample", "hub", "spots"}.contains(name);
    if (name.isEmpty() || shownName.isEmpty() || reserved || shownNames.contains(name)) {
        emit refused(tr("\"%1\" cannot be used as a name. Give one that is not empty and not yet in use.").arg(name));
        return false;
    }
    (what == Named::Part ? edited.names.parts : edited.names.groups)[namesIn(*edited.fitted, what).at(index)] = name;
    edited.shown = std::make_shared<Result>(renamed(*edited.fitted, edited.names));
    m_undoStack.push(new SwapCommand(tr("rename %1").arg(shownName),
                                     [this, entry = m_current, result = m_current->currentResult, edited]() mutable {
                                         std::swap(entry->results[result], edited);
                                         entry->currentResult = result;
                                         show(entry, Change::Results);
                                     }));
    return true;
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
        emit changed(Change::Hover);
}

void Document::setColouring(Colouring colouring)
{
    if (current() != nullptr && std::exchange(m_current->colouring, colouring) != colouring)
        show(m_current, Change::Colours);
}

void Document::setAppearance(const Appearance& appearance)
{
    if (std::exchange(m_appearance, appearance) != appearance)
        emit changed(Change::Appearance);
}

void Document::setTool(Tool tool)
{
    if (std::exchange(m_tool, tool) != tool)
        emit changed(Change::Tool);
}

} // namespace tissuary
