#pragma once

#include "core/data/InputError.h"
#include "core/io/tables/LineReader.h"

#include <deque>
#include <initializer_list>
#include <span>

namespace tissuary {

/// Reads a text table or a workbook row by row, as people and spreadsheets save it. The separator and the decimal mark
/// are worked out from the first rows. Empty rows are skipped, and cells lose their quotes and surrounding spaces.
class TableReader {
public:
    /// `sheet` names that of a workbook, if it is not the first with a table.
    TableReader(const QString& path, Progress& progress, bool spacesSeparate = true, const QString& sheet = {});

    /// The first rows, titles included, for telling layouts apart. Rows end with their last filled cell.
    const std::vector<QStringList>& preview() const { return m_preview; }
    /// Those from `row` on, of which there may be none.
    std::span<const QStringList> previewFrom(std::size_t row) const
    {
        return std::span(m_preview).subspan(std::min(row, m_preview.size()));
    }
    /// How many rows of `preview` are titles or comments above the table.
    int titleRowCount() const { return m_titleRowCount; }
    /// Moves to the first row below the titles, and returns its cells. Throws InputError if there is none.
    QStringList readHeader();

    /// Moves to the next row. False at the end.
    bool next();
    /// The number of cells in this row, up to the last filled one.
    int size() const { return static_cast<int>(m_cells.size()); }
    /// Empty past the end of the row.
    QString text(int column) const;
    QStringList texts() const;
    /// Unset unless the cell holds a finite number. Throws InputError if it can be read in two ways, as 1,234 can.
    std::optional<double> number(int column) const;
    /// The cell's number. Throws InputError if it has none.
    double requireNumber(int column) const;

    /// Whether this row is a comment or a spreadsheet's line of totals.
    bool isAside() const;

    std::int64_t lineNumber() const { return m_lineNumber; }
    double fraction() const { return m_lines->fraction(); }
    QStringList notes() const { return m_lines->notes(); }

    /// An error that names the file and this row's line.
    InputError error(const QString& causeAndRemedy) const;

private:
    struct Line {
        std::string text;
        std::int64_t number = 0;
    };
    void readPreview();
    void findIndent();
    int countTitleRows() const;
    bool nextLine(std::string_view& line);

    QString m_path;
    std::unique_ptr<Lines> m_lines;
    std::deque<Line> m_ahead;
    std::vector<QStringList> m_preview;
    int m_titleRowCount = 0;
    char m_separator = ',';
    char m_decimalMark = 0;      ///< 0 if the first rows do not show it.
    std::ptrdiff_t m_indent = 0; ///< Empty columns to the left of the table.
    Line m_replayed;
    std::string m_row;
    std::int64_t m_lineNumber = 0;
    std::vector<std::string_view> m_cells; ///< Into `m_row`.
};

InputError errorAtLine(const QString& path, std::int64_t line, const QString& causeAndRemedy);

/// Whether a cell of a preview looks like a number, with either decimal mark.
bool looksLikeNumber(const QString& cell);

/// Whether a cell is empty or says `NA` or the like. Ask this of numbers only: NA is also a gene.
bool isMissing(const QString& cell);

/// What the ways of typing one label have in common.
QString labelKey(const QString& label);

/// Whether this is what spreadsheets call a row or column of sums.
bool isTotal(const QString& name);

/// The column called the earliest of `names`, or -1. Names are given as lower-case letters and digits, and nothing
/// else in the header counts: `pixelx` finds `Pixel X`.
int findColumn(const QStringList& header, std::initializer_list<const char*> names);

} // namespace tissuary
