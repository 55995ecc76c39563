#include "widgets/document/Selection.h"

#include <algorithm>

namespace tissuary {

SelectMode selectMode(Qt::KeyboardModifiers modifiers)
{
    if (modifiers.testFlag(Qt::AltModifier))
        return modifiers.testFlag(Qt::ShiftModifier) ? SelectMode::Intersect : SelectMode::Subtract;
    return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier) ? SelectMode::Add : SelectMode::Replace;
}

Selection::Selection(std::vector<bool> members, QString label)
    : m_count(static_cast<int>(std::ranges::count(members, true)))
{
    if (m_count > 0) {
        m_members = std::move(members);
        m_label = std::move(label);
    }
}

Selection Selection::ofCategory(const std::vector<int>& codes, int code, QString label)
{
    return where(static_cast<int>(codes.size()), [&](int i) { return codes[i] == code; }, std::move(label));
}

Selection Selection::where(int count, const std::function<bool(int)>& chosen, QString label)
{
    std::vector<bool> members(count);
    for (int i = 0; i < count; ++i)
        members[i] = chosen(i);
    return Selection(std::move(members), std::move(label));
}

Selection Selection::ofMembers(int count, const std::vector<int>& observations, QString label)
{
    std::vector<bool> members(count);
    for (const int observation : observations)
        members[observation] = true;
    return Selection(std::move(members), std::move(label));
}

Selection Selection::combined(const Selection& other, SelectMode mode) const
{
    if (mode == SelectMode::Replace || (mode == SelectMode::Add && isEmpty()))
        return other;
    if (mode == SelectMode::Intersect)
        return where(static_cast<int>(m_members.size()), [&](int i) { return m_members[i] && other.contains(i); }, {});
    if (isEmpty() || other.isEmpty())
        return *this;
    std::vector<bool> members = m_members;
    for (std::size_t i = 0; i < members.size(); ++i) {
        if (other.m_members[i])
            members[i] = mode == SelectMode::Add;
    }
    return Selection(std::move(members));
}

std::vector<bool> Selection::wholeCategories(const std::vector<int>& codes, int categoryCount) const
{
    std::vector<bool> whole(categoryCount);
    std::vector<bool> broken(categoryCount);
    for (std::size_t i = 0; i < m_members.size(); ++i) {
        if (codes[i] < 0)
            continue;
        broken[codes[i]] = broken[codes[i]] || !m_members[i];
        whole[codes[i]] = !broken[codes[i]];
    }
    return whole;
}

} // namespace tissuary
