#include "widgets/views/TableModel.h"

#include "core/data/Columns.h"
#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"
#include <QHeaderView>
#include <QTableView>
#include <cmath>

namespace tissuary {
namespace {

QString titleOf(const QString& name)
{
    static const QHash<QString, QString> titles{{"gene", TableModel::tr("Gene")},
                                                {"log2_fold_change", TableModel::tr("log₂ fold")},
                                                {"p", TableModel::tr("P")},
                                                {"p_adjusted", TableModel::tr("Adjusted P")},
                                                {"share_a", TableModel::tr("Share in A")},
                                                {"share_b", TableModel::tr("Share in B")},
                                                {"auc", TableModel::tr("AUC")},
                                                {"set", TableModel::tr("Gene set")},
                                                {"size", TableModel::tr("Size")},
                                                {"normalised_score", TableModel::tr("Normalised score")},
                                                {"score", TableModel::tr("Score")},
                                                {"genes", TableModel::tr("Genes")},
                                                {"source", TableModel::tr("From")},
                                                {"target", TableModel::tr("To")},
                                                {"hub", TableModel::tr("Hub")},
                                                {"weight", TableModel::tr("Weight")},
                                                {"pair", TableModel::tr("Pair")},
                                                {"ligand", TableModel::tr("Ligand")},
                                                {"receptor", TableModel::tr("Receptor")},
                                                {"sender", TableModel::tr("Sender")},
                                                {"receiver", TableModel::tr("Receiver")},
                                                {"moran_i", TableModel::tr("Moran's I")},
                                                {"state", TableModel::tr("State")},
                                                {"sample", TableModel::tr("Sample")},
                                                {"correlation", TableModel::tr("Correlation")},
                                                {"peak", TableModel::tr("Peak")},
                                                {"class", TableModel::tr("Class")},
                                                {"spots", TableModel::tr("Spots")},
                                                {"archetype", TableModel::tr("Archetype")},
                                                {"parent", TableModel::tr("Parent")},
                                                {"top_genes", TableModel::tr("Top genes")},
                                                {"name", TableModel::tr("Name")},
                                                {"kind", TableModel::tr("Kind")},
                                                {"scale", TableModel::tr("Scale")},
                                                {"difference", TableModel::tr("Difference")},
                                                {"group", TableModel::tr("Group")},
                                                {"supported", TableModel::tr("Supported")},
                                                {"sign_probability", TableModel::tr("Chance of sign")},
                                                {"bayes_factor", TableModel::tr("Bayes factor")},
                                                {"condition", TableModel::tr("Condition")},
                                                {"share_of_times", TableModel::tr("Share of times")},
                                                {"type", TableModel::tr("Type")},
                                                {"lengthscale", TableModel::tr("Length scale")},
                                                {"variance", TableModel::tr("Variance")},
                                                {"noise", TableModel::tr("Noise")},

                                                {"cluster", TableModel::tr("Cluster")},
                                                {"cells", TableModel::tr("Cells")},
                                                {"effect_size", TableModel::tr("Effect size")},
                                                {"share_inside", TableModel::tr("Share inside")},
                                                {"share_outside", TableModel::tr("Share outside")},
                                                {"combined", TableModel::tr("Combined")},
                                                {"shape", TableModel::tr("Shape")},
                                                {"log2_ratio", TableModel::tr("log₂ ratio")},
                                                {"disrupted", TableModel::tr("Disrupted")},
                                                {"path", TableModel::tr("Path")},
                                                {"path_a", TableModel::tr("Path A")},
                                                {"path_b", TableModel::tr("Path B")},
                                                {"axis", TableModel::tr("Axis")},
                                                {"column", TableModel::tr("Label")},
                                                {"time", TableModel::tr("Time")},
                                                {"mean", TableModel::tr("Mean")},
                                                {"lower", TableModel::tr("Lower")},
                                                {"upper", TableModel::tr("Upper")},
                                                {"decoded", TableModel::tr("Decoded")},
                                                {"space", TableModel::tr("Space")},
                                                {"ordering", TableModel::tr("Ordering")},
                                                {"ordering_ratio", TableModel::tr("Ordering ratio")},
                                                {"divergence", TableModel::tr("Divergence")},
                                                {"fit", TableModel::tr("Fit")},
                                                {"loss", TableModel::tr("Loss")},
                                                {"agreement_v", TableModel::tr("Agreement in v")},
                                                {"agreement_z", TableModel::tr("Agreement in z")},
                                                {"list", TableModel::tr("List")},
                                                {"stretch", TableModel::tr("Stretch")},
                                                {"gene_count", TableModel::tr("Genes")},
                                                {"coordination", TableModel::tr("Coordination")},
                                                {"drawn", TableModel::tr("Drawn")},
                                                {"rank", TableModel::tr("Rank")},
                                                {"entropy", TableModel::tr("Entropy")},
                                                {"entropy_if_mixed", TableModel::tr("If fully mixed")},
                                                {"eigenvalue", TableModel::tr("Eigenvalue")},
                                                {"lower_quartile", TableModel::tr("Lower quartile")},
                                                {"median", TableModel::tr("Median")},
                                                {"upper_quartile", TableModel::tr("Upper quartile")},

                                                {"share", TableModel::tr("Share")},
                                                {"best_pair", TableModel::tr("Best pair")},
                                                {"distance_trend", TableModel::tr("Trend with distance")},
                                                {"distance_p", TableModel::tr("P of that trend")}};
    return titles.value(name, name);
}

QString formatted(double value)
{
    if (std::isnan(value))
        return {};
    if (value == std::round(value) && std::abs(value) < 1e12)
        return formatCount(value);
    return std::abs(value) < 0.001 ? QLocale().toString(value, 'e', 1)
                                   : QLocale().toString(value, 'f', std::abs(value) < 1 ? 3 : 2);
}

} // namespace

void TableModel::setTable(std::shared_ptr<const Table> table)
{
    beginResetModel();
    m_table = table ? std::move(table) : std::make_shared<Table>();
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
        if (m_filter.isEmpty() || m_table->columns.front().text(row).contains(m_filter, Qt::CaseInsensitive))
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
    if (role == Qt::DisplayRole)
        return number ? formatted(column.numbers[row]) : column.text(row);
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
        return plainToolTip(titleOf(column.name));
    return role == Qt::DisplayRole ? QVariant(titleOf(column.name)) : QVariant();
}

QTableView* makeTableView(QAbstractItemModel* model)
{
    auto* table = new QTableView;
    table->setModel(model);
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
