#include "widgets/tables/TableModel.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"
#include <QHeaderView>
#include <QRegularExpression>
#include <QTableView>
#include <cmath>

namespace tissuary {
namespace {

/// How many decimals the numbers of a column get, going by its first rows. Negative if small ones get an exponent.
int decimalsOf(const Column& column)
{
    constexpr std::size_t enough = 2000;
    double greatest = 0;
    int decimals = 0;
    for (const double value : std::span(column.numbers.data(), std::min(column.numbers.size(), enough))) {
        greatest = std::fmax(greatest, std::abs(value));
        if (std::abs(value - std::round(value)) > 0)
            decimals = std::max(decimals, std::abs(std::remainder(100 * value, 1)) > 1e-4 ? 3 : 2);
    }
    static const QRegularExpression ofP("(^|_)(p|q|fdr|pvalue|padj)($|_)", QRegularExpression::CaseInsensitiveOption);
    if (greatest < 0.01 || column.name.contains(ofP))
        return -1;
    return greatest > 1 ? std::min(decimals, 2) : decimals;
}

QString formatted(double value, int decimals)
{
    if (std::isnan(value))
        return {};
    if (value == std::round(value) && std::abs(value) < 1e12 && (decimals <= 0 || std::abs(value) >= 100))
        return formatCount(value);
    if (decimals <= 0)
        return std::abs(value) < 0.001 ? QLocale().toString(value, 'e', 1) : QLocale().toString(value, 'f', 3);
    // What rounds to nothing has no sign.
    return QLocale().toString(std::abs(value) < 0.5 * std::pow(10, -decimals) ? 0 : value, 'f', decimals);
}

} // namespace

void TableModel::setTable(std::shared_ptr<const Table> table)
{
    beginResetModel();
    m_table = table ? std::move(table) : std::make_shared<Table>();
    m_decimals.clear();
    std::ranges::transform(m_table->columns, std::back_inserter(m_decimals), decimalsOf);
    list();
    endResetModel();
}

void TableModel::setFilter(const QString& text)
{
    m_filter = text.trimmed();
    setTable(m_table);
}

void TableModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    setTable(m_table);
}

void TableModel::list()
{
    m_rows.clear();
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const auto holds = [&](const Column& column) {
            return (&column == m_table->columns.data() ||
                    (column.numbers.empty() && column.refers != Column::Refers::Gene)) &&
                   column.text(row).contains(m_filter, Qt::CaseInsensitive);
        };
        if (m_filter.isEmpty() || std::ranges::any_of(m_table->columns, holds))
            m_rows.push_back(row);
    }
    if (m_sortColumn < 0 || m_sortColumn >= m_table->columnCount())
        return;
    const Column& column = m_table->columns[m_sortColumn];
    const int sign = m_sortOrder == Qt::AscendingOrder ? 1 : -1;
    if (column.numbers.empty()) {
        std::ranges::stable_sort(m_rows, [&](int a, int b) {
            return sign * column.text(a).compare(column.text(b), Qt::CaseInsensitive) < 0;
        });
        return;
    }
    std::ranges::stable_sort(
        m_rows, {}, [&](int row) { return std::isnan(column.numbers[row]) ? HUGE_VAL : sign * column.numbers[row]; });
}

Table TableModel::listed() const
{
    return rowsOf(*m_table, m_rows);
}

int TableModel::find(const QString& text) const
{
    const auto found =
        std::ranges::find_if(m_rows, [&](int row) { return m_table->columns.front().text(row) == text; });
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_table->columnCount();
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Column& column = m_table->columns[index.column()];
    const int row = m_rows[index.row()];
    const bool number = column.type == Column::Type::Number;
    if (role == Qt::DisplayRole && number)
        return formatted(column.numbers[row], m_decimals[index.column()]);
    if (role == Qt::DisplayRole)
        return column.refers == Column::Refers::Gene ? column.text(row).replace(u';', ", ") : column.text(row);
    if (role == Qt::ToolTipRole)
        return plainToolTip(column.text(row).left(1000));
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignVCenter | (number ? Qt::AlignRight : Qt::AlignLeft));
    return {};
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_table->columnCount())
        return {};
    const Column& column = m_table->columns[section];
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignVCenter |
                                   (column.type == Column::Type::Number ? Qt::AlignRight : Qt::AlignLeft));
    if (role == Qt::ToolTipRole)
        return plainToolTip(column.label());
    return role == Qt::DisplayRole ? QVariant(column.label()) : QVariant();
}

QTableView* makeTableView(QAbstractItemModel* model)
{
    auto* table = new QTableView;
    table->setModel(model);
    table->setAccessibleName(Tr::tr("Table"));
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(rowHeightPx);
    QHeaderView* header = table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setStretchLastSection(true);
    header->setResizeContentsPrecision(40);
    header->setMaximumSectionSize(420);
    header->setTextElideMode(Qt::ElideRight);
    return table;
}

} // namespace tissuary
