#include "core/io/tables/TableReader.h"

#include "core/data/Tr.h"
#include "core/io/tables/Workbook.h"

#include <QRegularExpression>
#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

constexpr std::size_t previewLines = 60;
constexpr std::size_t previewBytes = std::size_t{1} << 18;
/// However wide the table, the preview reaches below its titles.
constexpr std::size_t fewestPreviewLines = 4;
constexpr std::size_t longestQuotedCellBytes = std::size_t{1} << 16;

/// Undoes the apostrophe that keeps a spreadsheet from running text as a formula.
QString toText(std::string_view cell)
{
    if (cell.size() > 1 && cell[0] == '\'' && std::string_view("=+-@").find(cell[1]) != std::string_view::npos)
        cell.remove_prefix(1);
    return QString::fromUtf8(QByteArrayView(cell));
}

std::string_view trimmed(std::string_view cell)
{
    constexpr std::string_view noBreakSpace = "\xc2\xa0";
    while (!cell.empty() && (cell.front() == ' ' || cell.front() == '\t' || cell.starts_with(noBreakSpace)))
        cell.remove_prefix(cell.starts_with(noBreakSpace) ? 2 : 1);
    while (!cell.empty() && (cell.back() == ' ' || cell.back() == '\t' || cell.ends_with(noBreakSpace)))
        cell.remove_suffix(cell.ends_with(noBreakSpace) ? 2 : 1);
    return cell;
}

/// Moves the quoted text that starts at `at` over its opening quote. Returns its end, or npos if it never closes.
std::size_t unquote(std::string& row, std::size_t& at)
{
    std::size_t end = at++;
    while (at < row.size()) {
        const char c = row[at++];
        if (c == '"' && row[at] != '"')
            return end;
        at += c == '"' ? 1 : 0;
        row[end++] = c;
    }
    return std::string::npos;
}

/// Splits `row` in place. False if a quote is left open.
bool split(std::string& row, char separator, std::vector<std::string_view>& cells)
{
    cells.clear();
    for (std::size_t at = 0; at <= row.size(); ++at) {
        while (row[at] == ' ')
            ++at;
        const std::size_t begin = at;
        std::size_t end = row[at] == '"' ? unquote(row, at) : at;
        if (end == std::string::npos)
            return false;
        while (at < row.size() && row[at] != separator)
            row[end++] = row[at++];
        cells.push_back(trimmed({row.data() + begin, end - begin}));
    }
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    return true;
}

/// Tables copied from a chat or a web page come between such lines.
bool isCodeFence(std::string_view line)
{
    return line.starts_with("```");
}

bool containsUnquoted(std::string_view line, char wanted)
{
    bool quoted = false;
    return std::ranges::any_of(wanted == ' ' ? trimmed(line) : line, [&](char c) {
        quoted = quoted != (c == '"');
        return !quoted && c == wanted;
    });
}

/// The separator that the most lines have. Spaces also occur inside cells, so they come last.
char chooseSeparator(const std::vector<std::string_view>& lines, bool spacesSeparate)
{
    const auto linesWith = [&](char c) {
        return std::ranges::count_if(lines, [&](std::string_view line) { return containsUnquoted(line, c); });
    };
    const char best = std::ranges::max({'\t', ';', ',', '|'}, {}, linesWith);
    return spacesSeparate && 2 * linesWith(best) < std::ssize(lines) && 2 * linesWith(' ') > std::ssize(lines) ? ' '
                                                                                                               : best;
}

/// Whether the one mark in `cell` could as well part thousands as decimals.
bool isAmbiguous(std::string_view cell)
{
    if (cell.starts_with('-') || cell.starts_with('+'))
        cell.remove_prefix(1);
    const std::size_t mark = cell.find_first_not_of("0123456789");
    return mark >= 1 && mark <= 3 && cell.size() == mark + 4 && cell[0] != '0' &&
           (cell[mark] == ',' || cell[mark] == '.') && cell.find_last_not_of("0123456789") == mark;
}

std::optional<double> plainNumber(QByteArrayView text)
{
    bool ok = false;
    const double value = text.toDouble(&ok);
    return ok && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> parseNumber(std::string_view cell, char decimalMark)
{
    if (cell.empty() || (cell.front() >= 'A' && cell.front() <= 'z'))
        return std::nullopt;
    if (const auto value = decimalMark == '.' ? plainNumber(cell) : std::nullopt)
        return value;
    static const QRegularExpression grouped(R"(^[-+]?[1-9]\d{0,2}([_ '\x{a0}\x{202f}\x{2019}]\d{3})+(\.\d*)?$)");
    static const QRegularExpression groupMark(R"([_ '\x{a0}\x{202f}\x{2019}])");
    QString text = toText(cell).replace(u'\u2212', u'-');
    text.replace(decimalMark == '.' ? u',' : u'.', u'_').replace(u',', u'.');
    if (grouped.match(text).hasMatch())
        text.remove(groupMark);
    return plainNumber(text.toLatin1());
}

/// The decimal mark under which alone `cell` is a number, or 0.
char decimalMarkShownBy(std::string_view cell)
{
    if (cell.find_first_of(".,") == std::string_view::npos)
        return 0;
    const bool point = parseNumber(cell, '.').has_value();
    if (point == parseNumber(cell, ',').has_value())
        return 0;
    return point ? '.' : ',';
}

template <typename Cells>
std::ptrdiff_t leadingEmptyCount(const Cells& cells)
{
    return std::ranges::find_if(cells, [](const auto& cell) { return std::ssize(cell) > 0; }) - cells.begin();
}

qsizetype filledCount(const QStringList& row)
{
    return std::ranges::count_if(row, [](const QString& cell) { return !cell.isEmpty(); });
}

} // namespace

TableReader::TableReader(const QString& path, Progress& progress, bool spacesSeparate, const QString& sheet)
    : m_path(path)
{
    const bool workbook = isWorkbook(path);
    m_lines = workbook ? readWorkbook(path, sheet, progress) : std::make_unique<LineReader>(path, progress);
    std::vector<std::string_view> lines;
    std::size_t bytes = 0;
    std::string_view line;
    bool inQuotes = false;
    while (lines.size() < previewLines && (bytes < previewBytes || lines.size() < fewestPreviewLines) &&
           m_lines->next(line)) {
        if (!inQuotes && (line.find_first_not_of(" \t,;") == std::string_view::npos || isCodeFence(line)))
            continue;
        inQuotes = inQuotes != (std::ranges::count(line, '"') % 2 == 1);
        lines.emplace_back(m_ahead.emplace_back(Line{.text = std::string(line), .number = m_lines->lineNumber()}).text);
        bytes += line.size();
    }
    m_separator = workbook ? ',' : chooseSeparator(lines, spacesSeparate);
    readPreview();
    if (workbook)
        m_decimalMark = '.';
    findIndent();
    m_titleRowCount = countTitleRows();
}

void TableReader::readPreview()
{
    std::int64_t pointVotes = 0;
    for (std::size_t first = 0; first < m_ahead.size(); ++first) {
        std::string joined = m_ahead[first].text;
        while (m_row = joined, !split(m_row, m_separator, m_cells) && ++first < m_ahead.size())
            joined += '\n' + m_ahead[first].text;
        if (m_cells.empty())
            continue;
        m_preview.push_back(texts());
        for (std::size_t column = 1; column < m_cells.size(); ++column) {
            if (const char mark = decimalMarkShownBy(m_cells[column]))
                pointVotes += mark == '.' ? 1 : -1;
        }
    }
    if (pointVotes != 0)
        m_decimalMark = pointVotes > 0 ? '.' : ',';
    m_cells.clear();
}

void TableReader::findIndent()
{
    std::optional<std::ptrdiff_t> least;
    for (const QStringList& row : m_preview) {
        if (filledCount(row) > 1 && !row.front().startsWith(u'#'))
            least = std::min(least.value_or(row.size()), leadingEmptyCount(row));
    }
    m_indent = least.value_or(0);
    for (QStringList& row : m_preview)
        row.remove(0, std::min(m_indent, leadingEmptyCount(row)));
    // As `next` passes over them.
    std::erase_if(m_preview, std::mem_fn(&QStringList::isEmpty));
}

int TableReader::countTitleRows() const
{
    qsizetype width = 0;
    for (const QStringList& row : m_preview)
        width = std::max(width, filledCount(row));
    const auto isTitle = [&](const QStringList& row) {
        const qsizetype filled = filledCount(row);
        if (row.front().startsWith(u'#') && (filled < width || row.front().startsWith(u"# ")))
            return true;
        // A header may lack a name for the first column.
        return 2 * filled <= width && !(row.front().isEmpty() && filled == width - 1);
    };
    return static_cast<int>(std::ranges::find_if_not(m_preview, isTitle) - m_preview.begin());
}

QStringList TableReader::readHeader()
{
    for (int left = titleRowCount(); left >= 0; --left) {
        if (!next())
            throw InputError(m_path, Tr::tr("The file holds no table. Check that it was saved completely."));
    }
    return texts();
}

bool TableReader::nextLine(std::string_view& line)
{
    if (m_ahead.empty()) {
        const bool found = m_lines->next(line);
        m_lineNumber = m_lines->lineNumber();
        return found;
    }
    m_replayed = std::move(m_ahead.front());
    m_ahead.pop_front();
    line = m_replayed.text;
    m_lineNumber = m_replayed.number;
    return true;
}

bool TableReader::next()
{
    std::string_view line;
    while (nextLine(line)) {
        if (isCodeFence(line))
            continue;
        m_row = line;
        if (!split(m_row, m_separator, m_cells)) {
            const std::int64_t firstLine = m_lineNumber;
            std::string joined(line);
            const std::size_t limit = joined.size() + longestQuotedCellBytes;
            bool closed = false;
            while (!closed && joined.size() < limit && nextLine(line)) {
                joined.append("\n").append(line);
                closed = line.find('"') != std::string_view::npos && split(m_row = joined, m_separator, m_cells);
            }
            m_lineNumber = firstLine;
            if (!closed)
                throw error(
                    Tr::tr("A quotation mark is never closed. Remove it, or get the whole file if it is cut off."));
        }
        m_cells.erase(m_cells.begin(), m_cells.begin() + std::min(m_indent, leadingEmptyCount(m_cells)));
        if (!m_cells.empty())
            return true;
    }
    m_cells.clear();
    return false;
}

QString TableReader::text(int column) const
{
    return column >= 0 && column < size() ? toText(m_cells[column]) : QString();
}

QStringList TableReader::texts() const
{
    QStringList all;
    all.reserve(size());
    for (const std::string_view cell : m_cells)
        all << toText(cell);
    return all;
}

std::optional<double> TableReader::number(int column) const
{
    if (column < 0 || column >= size())
        return std::nullopt;
    const std::string_view cell = m_cells[column];
    if (!cell.empty() && cell.size() < 16 && std::ranges::all_of(cell, [](char c) { return c >= '0' && c <= '9'; })) {
        std::int64_t whole = 0;
        for (const char digit : cell)
            whole = (whole * 10) + (digit - '0');
        return static_cast<double>(whole);
    }
    // Semicolons are what spreadsheets write where the comma is the decimal mark.
    const char usual = m_separator == ';' ? ',' : '.';
    const char mark = m_decimalMark != 0 ? m_decimalMark : usual;
    if (!isAmbiguous(cell)) {
        const auto value = parseNumber(cell, mark);
        return value ? value : parseNumber(cell, mark == '.' ? ',' : '.');
    }
    if (m_decimalMark == 0 && m_separator != ',' && cell[cell.size() - 4] != usual) {
        throw error(Tr::tr("\"%1\" can be read as a whole number or as a fraction. Save the table as comma-separated "
                           "CSV with decimal points and no thousands separators.")
                        .arg(text(column)));
    }
    return parseNumber(cell, mark);
}

double TableReader::requireNumber(int column) const
{
    if (const auto value = number(column))
        return *value;
    const QString place = QString::number(column + 1);
    if (text(column).isEmpty())
        throw error(Tr::tr("Column %1 is empty. Fill it in, or get the whole file if it is cut off.").arg(place));
    throw error(Tr::tr("Column %1 holds \"%2\" where a number is needed. Correct it, or remove that row or column.")
                    .arg(place, text(column).left(40)));
}

bool TableReader::isAside() const
{
    const QString first = text(0);
    return first.startsWith(u"# ") || (first.startsWith(u'#') && size() == 1) || isTotal(first);
}

InputError TableReader::error(const QString& causeAndRemedy) const
{
    return errorAtLine(m_path, m_lineNumber, causeAndRemedy);
}

InputError errorAtLine(const QString& path, std::int64_t line, const QString& causeAndRemedy)
{
    return {path, Tr::tr("Line %1: %2").arg(QString::number(line), causeAndRemedy)};
}

bool looksLikeNumber(const QString& cell)
{
    const std::string text = cell.toStdString();
    return parseNumber(text, '.') || parseNumber(text, ',');
}

bool isMissing(const QString& cell)
{
    return cell.isEmpty() || (cell.size() < 5 && findColumn({cell}, {"na", "nan", "null"}) == 0);
}

QString labelKey(const QString& label)
{
    const QString key = label.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
    return key.size() > 1 && key.endsWith(u'.') ? key.chopped(1) : key;
}

bool isTotal(const QString& name)
{
    return name.size() < 13 && findColumn({name}, {"total", "totals", "sum", "grandtotal"}) == 0;
}

int findColumn(const QStringList& header, std::initializer_list<const char*> names)
{
    QStringList keys;
    for (const QString& name : header)
        keys << name.toLower().replace(u'\u03bc', u'\u00b5').removeIf([](QChar c) { return !c.isLetterOrNumber(); });
    for (const char* name : names) {
        if (const qsizetype found = keys.indexOf(QString::fromUtf8(name)); found >= 0)
            return static_cast<int>(found);
    }
    return -1;
}

} // namespace tissuary
