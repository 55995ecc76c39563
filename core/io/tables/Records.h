#pragma once

#include "core/data/Table.h"
#include "core/io/tables/TableReader.h"

namespace tissuary {

/// The column of a header that is named as ids of spots or cells are, or -1.
int findIdColumn(const QStringList& header);
/// The column that is named as samples are, or -1.
int findSampleColumn(const QStringList& header);

/// The row of the preview that heads a table of named records, such as annotations.
int headerRowOf(const TableReader& table);
/// That row, with the first cell that R leaves out.
QStringList alignedHeader(const TableReader& table);

/// A whole table with a header and a row for each thing.
class Records {
public:
    /// Advances the current stage. Throws InputError.
    Records(const QString& path, Progress& progress, bool spacesSeparate = true);

    /// For a table whose first row turns out to be no header: makes it a row, under these names.
    void setHeader(const QStringList& names);
    /// Reads 9% as 9, and gives a table with a row for each id and name a column for each name.
    void shapeAsShares();

    const QString& path() const { return m_path; }
    const QStringList& header() const { return m_header; }
    const QStringList& notes() const { return m_notes; }
    int rowCount() const { return static_cast<int>(m_lines.size()); }
    /// Empty for column -1.
    QString text(int row, int column) const { return column < 0 ? QString() : m_columns[column].texts[row]; }
    const QStringList& texts(int column) const { return m_columns[column].texts; }
    /// NaN if the cell holds no number.
    double number(int row, int column) const { return m_columns[column].numbers[row]; }
    InputError error(int row, const QString& causeAndRemedy) const;

    /// The column as numbers, categories or text, whichever its name and content suggest. Rows with nothing in
    /// `keyColumn`, such as a row of units, count as missing. May add to `notes`.
    Column typed(int column, int keyColumn, QStringList& notes) const;

private:
    struct Cells {
        QStringList texts;
        std::vector<double> numbers;
        std::optional<InputError> ambiguity; ///< It only matters if the column turns out to be one of numbers.
    };
    void addRow(const TableReader& table);

    QString m_path;
    QStringList m_header;
    std::vector<Cells> m_columns;
    std::vector<std::int64_t> m_lines;
    QStringList m_notes;
};

} // namespace tissuary
