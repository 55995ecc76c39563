#pragma once

#include <QString>
#include <cstdint>
#include <functional>
#include <vector>

namespace tissuary {

enum class SelectMode : std::uint8_t { Replace, Add, Subtract, Intersect };

/// Shift and Ctrl add, Alt takes away, and Shift with Alt keeps what is in both.
SelectMode selectMode(Qt::KeyboardModifiers modifiers);

/// Some of a data set's observations.
class Selection {
public:
    Selection() = default;
    /// `members` has a flag for each observation. `label` says where they came from, and may be empty.
    explicit Selection(std::vector<bool> members, QString label = {});
    /// The observations whose code is `code`.
    static Selection ofCategory(const std::vector<int>& codes, int code, QString label);
    /// Of `count` observations, those for which `chosen` holds.
    static Selection where(int count, const std::function<bool(int)>& chosen, QString label);
    static Selection ofMembers(int count, const std::vector<int>& observations, QString label);
    Selection named(QString label) const { return Selection(m_members, std::move(label)); }

    bool isEmpty() const { return m_count == 0; }
    int count() const { return m_count; }
    bool contains(int observation) const { return m_count > 0 && m_members[observation]; }
    /// Whether views show the observation in full. With nothing selected, they show all so.
    bool highlights(int observation) const { return m_count == 0 || m_members[observation]; }
    const QString& label() const { return m_label; }

    Selection combined(const Selection& other, SelectMode mode) const;
    /// For each category, whether it has members and all of them are selected.
    std::vector<bool> wholeCategories(const std::vector<int>& codes, int categoryCount) const;

    /// Labels are not compared.
    bool operator==(const Selection& other) const { return m_members == other.m_members; }

private:
    std::vector<bool> m_members; ///< Empty if nothing is selected.
    int m_count = 0;
    QString m_label;
};

} // namespace tissuary
