#pragma once

#include "core/data/SharedVector.h"
#include <QStringList>
#include <cstdint>
#include <vector>

namespace tissuary {

/// A named column of one type. Only the members that its type names are filled. Copies share their values.
struct Column {
    enum class Type : std::uint8_t {
        Number,   ///< `numbers`; NaN is a missing value.
        Flag,     ///< `numbers`, each 0 or 1.
        Text,     ///< `texts`.
        Category, ///< `codes` into `categories`; -1 is a missing value.
    };

    /// What its cells name, so that a click on one can go there.
    enum class Refers : std::uint8_t {
        Nothing,
        Gene,        ///< Or several, separated by semicolons.
        CellState,   ///< The one that makes the row's gene.
        Observation, ///< By its id.
        Variable,    ///< An annotation, or a column of the result.
        Setting,     ///< A value of the parameter that has the column's name.
        GroupHeader, ///< Not its cells: the column itself is named after a group.
    };

    QString name; ///< Stable and untranslated.
    Type type = Type::Number;
    SharedVector<double> numbers;
    QStringList texts;
    SharedVector<int> codes;
    QStringList categories;
    std::vector<std::uint32_t> colours; ///< Empty, or 0xffRRGGBB for each category, as the input gave them.
    bool ordered = false;               ///< The order of the categories has a meaning.

    QString title{}; ///< For the user, with %1 for the name. Neither this nor `refers` is saved.
    Refers refers = Refers::Nothing;

    static Column ofNumbers(QString name, std::vector<double> numbers);
    static Column ofFlags(QString name, const std::vector<bool>& flags);
    static Column ofTexts(QString name, QStringList texts);
    static Column ofCategories(QString name, std::vector<int> codes, QStringList categories);

    int size() const;
    /// What the user sees it called.
    QString label() const { return title.isEmpty() ? name : QString(title).replace("%1", name); }
    /// The cell as a file would hold it: not translated, and empty if missing.
    QString text(int row) const;
};

/// Columns of equal length.
struct Table {
    std::vector<Column> columns;

    int rowCount() const { return columns.empty() ? 0 : columns.front().size(); }
    int columnCount() const { return static_cast<int>(columns.size()); }
    /// Null if there is no such column.
    const Column* find(const QString& name) const;
    /// Throws std::out_of_range if there is no such column.
    const Column& column(const QString& name) const;
    /// Whether it has all of these columns, and numbers in those of `numeric`.
    bool has(const QStringList& names, const QStringList& numeric = {}) const;
};

} // namespace tissuary
