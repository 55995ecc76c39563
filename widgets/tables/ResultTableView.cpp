#include "widgets/tables/ResultTableView.h"

#include "core/data/Columns.h"
#include "core/data/pieces/Rows.h"
#include "core/methods/Analyses.h"
#include "widgets/document/ListEdits.h"
#include "widgets/document/Variables.h"
#include "widgets/tables/TableDrawing.h"
#include "widgets/tables/TableModel.h"
#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTableView>
#include <numeric>

namespace tissuary {
namespace {

constexpr int listedGenes = 20;

Table rowsOfEdge(const Table& table, const ChosenEdge& edge)
{
    std::vector<int> rows;
    for (int row = 0; row < table.rowCount(); ++row) {
        if (edge == ChosenEdge{table.column("source").text(row), table.column("target").text(row)})
            rows.push_back(row);
    }
    return rowsOf(table, rows);
}

/// The columns as they are shown: what a row is about, the groups that it compares, its effect and its adjusted P, and
/// then the others.
std::vector<int> mainColumnsFirst(const Table& table)
{
    QStringList main{table.columns.empty() ? QString() : table.columns.front().name,
                     "group",
                     "path",
                     "path_a",
                     "path_b",
                     "branch",
                     "after",
                     "source",
                     "target",
                     "sender",
                     "receiver"};
    if (table.has({"also"}))
        main << "cell_type" << "also" << "confidence" << "genes_for" << "cells";
    if (table.has({"p_adjusted"})) {
        const QStringList effects{"log2_fold_change", "normalised_score", "log2_ratio", "difference",
                                  "combined",         "estimate",         "score",      "weight",
                                  "moran_i",          "correlation",      "z"};
        const auto effect = std::ranges::find_if(effects, [&table](const QString& name) { return table.has({name}); });
        main << "condition" << "hub" << "reference" << (effect != effects.end() ? *effect : QString()) << "p_adjusted";
    }
    std::vector<int> order(table.columns.size());
    std::iota(order.begin(), order.end(), 0);
    // The -1 of any other column becomes the greatest rank.
    std::ranges::stable_sort(
        order, {}, [&](int column) { return static_cast<std::size_t>(main.indexOf(table.columns[column].name)); });
    return order;
}

/// Only the first rows are measured, and later numbers may have a sign or more digits.
void fitColumns(QTableView& view, const Table& table)
{
    constexpr int widestNamePx = 260;
    for (int place = 0; const int column : mainColumnsFirst(table))
        view.horizontalHeader()->moveSection(view.horizontalHeader()->visualIndex(column), place++);
    view.resizeColumnsToContents();
    const int least = view.fontMetrics().horizontalAdvance("-0.000") + 20;
    for (int column = 0; column < table.columnCount(); ++column) {
        if (table.columns[column].type == Column::Type::Number)
            view.setColumnWidth(column, std::max(view.columnWidth(column), least));
        else
            view.setColumnWidth(column, std::min(view.columnWidth(column), widestNamePx));
    }
}

} // namespace

ResultTableView::ResultTableView(Document& document)
    : View(document), m_model(new TableModel(this)), m_view(makeTableView(m_model)), m_about(makeParagraph({}, "hint")),
      m_makeList(makeButton({}, "link"))
{
    m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_view->setSortingEnabled(true);
    auto* filter = new QLineEdit;
    filter->setPlaceholderText(tr("Search…"));
    filter->setAccessibleName(tr("Search the table"));
    filter->addAction(icon("search"), QLineEdit::LeadingPosition)->setText(filter->accessibleName());
    auto* above = new QHBoxLayout;
    above->setContentsMargins(6, 0, 4, 0);
    above->addWidget(filter);
    above->addWidget(m_makeList);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    m_about->setContentsMargins(gapPx, 0, gapPx, 0);
    layout->addWidget(m_about);
    layout->addLayout(above);
    layout->addWidget(m_view);

    connect(filter, &QLineEdit::textChanged, m_model, &TableModel::setFilter);
    connect(m_makeList, &QPushButton::clicked, this, &ResultTableView::makeList);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty())
                    chooseRow(m_model->sourceRow(selected.first().top()));
            });
}

void ResultTableView::refresh(Changes changes)
{
    const bool ofBranches = changes.testFlag(Change::Selection) && m_table && m_table->has({"branch", "after"});
    if (changes.testFlag(Change::Results) || ((changes.testFlag(Change::Edge) || ofBranches) && !m_choosing))
        chooseTable();
    if (!m_table || !changes.testFlag(Change::Colours) || m_table->columns.front().refers != Column::Refers::Gene)
        return;
    const QString gene = entry()->colouring.source == Colouring::Source::Gene
                             ? entry()->dataset->features.nameOf(entry()->colouring.index)
                             : QString();
    if (m_view->selectionModel()->hasSelection() && m_view->currentIndex().siblingAtColumn(0).data() == gene)
        return;
    if (const int row = gene.isEmpty() ? -1 : m_model->find(gene); row >= 0)
        m_view->selectRow(row);
    else
        m_view->clearSelection();
}

namespace {

/// Those of the chosen comparison. Or of the selected branch: its own genes, and those that lead away from it.
std::pair<QString, std::vector<int>> chosenRows(const Table& table, const DataEntry& entry)
{
    if (table.has({"group", "p_adjusted"}))
        return {entry.edge.source, rowsWith(table.column("group"), entry.edge.source)};
    if (!table.has({"branch", "after"}))
        return {};
    std::vector<int> rows = rowsWith(table.column("after"), entry.selection.label());
    std::ranges::copy(rowsWith(table.column("branch"), entry.selection.label()), std::back_inserter(rows));
    return {entry.selection.label(), rows};
}

std::vector<Control::Option> tablesOf(const Result& result)
{
    std::vector<Control::Option> options;
    for (const Piece& piece : result.pieces) {
        if (piece.kind == Piece::Kind::Table && (piece.table.rowCount() > 0 || piece.name == result.layout.table))
            options.push_back({piece.name, piece.title});
    }
    return options;
}

} // namespace

void ResultTableView::chooseTable()
{
    const ResultPtr result = ownResult();
    setShownResult(result);
    std::vector<Control::Option> options = result ? tablesOf(*result) : std::vector<Control::Option>();
    if (entry() != nullptr && !entry()->hasValues() && entry()->dataset->observationCount() > 0)
        options.push_back({"records", entry()->dataset->name});
    // A chosen edge opens the pairs behind it.
    const bool ofEdge = result && result->find("pairs") != nullptr && !entry()->edge.target.isEmpty();
    const Control control =
        choice("table", {}, options, ofEdge ? QString("pairs") : (result ? result->layout.table : QString()));
    setControls({control});
    std::shared_ptr<const Table> table;
    m_resultTitle = result ? result->title : QString();
    if (control.shown.value == "records") {
        table = {entry()->dataset, &entry()->dataset->annotations};
        m_resultTitle = entry()->dataset->name;
    } else if (const Piece* piece = result ? result->find(control.shown.value) : nullptr) {
        table = {result, &piece->table};
    }
    const bool narrowed = ofEdge && control.shown.value == "pairs" && table->has({"source", "target"});
    if (narrowed)
        table = std::make_shared<const Table>(rowsOfEdge(*table, entry()->edge));
    // A tab may hold several tables of one result.
    const QString title = setting("table").isEmpty() ? m_resultTitle : control.shown.label;
    setHeader(table ? title : tr("Table"),
              narrowed ? tr("%1 → %2").arg(entry()->edge.source, entry()->edge.target) : QString());
    // A group that was clicked narrows a table of several comparisons.
    if (const auto [name, rows] = table ? chosenRows(*table, *entry()) : std::pair<QString, std::vector<int>>();
        !rows.empty() && !name.isEmpty()) {
        table = std::make_shared<const Table>(rowsOf(*table, rows));
        setHeader(title, name);
    }
    m_about->setText(control.shown.label);
    const bool namesTest =
        result && presentationOf(*result).titleNamesTest && control.shown.value == result->layout.table;
    m_about->setVisible((options.size() == 1 || namesTest) && control.shown.label != title);
    setAdvice(table ? QString() : tr("Run “Compare groups” to see which genes differ between two groups."));
    if (std::exchange(m_table, table) == table)
        return;
    m_view->sortByColumn(-1, Qt::AscendingOrder);
    m_model->setTable(table);
    m_view->scrollToTop();
    if (table)
        fitColumns(*m_view, *table);
    const bool ofSets = table && table->find("genes") != nullptr;
    m_makeList->setText(ofSets ? tr("List the chosen set's genes") : tr("List the first %1").arg(listedGenes));
    m_makeList->setVisible(ofSets || (table && table->find("gene") != nullptr));
}

void ResultTableView::chooseRow(int row)
{
    const std::shared_ptr<const Table> held = m_table;
    if (m_table->has({"source", "target", "supported"})) {
        const QScopedValueRollback choosing(m_choosing, true);
        document().setEdge({m_table->column("source").text(row), m_table->column("target").text(row)});
    }
    if (const Column* groups = entry()->groups();
        groups != nullptr && m_table->columns.front().name == groups->name && !m_table->has({"gene"})) {
        const auto code = static_cast<int>(groups->categories.indexOf(m_table->columns.front().text(row)));
        if (code >= 0)
            document().select(Selection::ofCategory(groups->codes, code, entry()->groupLabel(code)));
    }
    for (const Column& column : held->columns)
        chooseNamed(column, row);
}

void ResultTableView::chooseNamed(const Column& column, int row)
{
    using enum Column::Refers;
    const QString name = column.text(row);
    const bool isFirst = &column == m_table->columns.data();
    QStringList ids;
    int part = -1;
    for (const Column& other : m_table->columns) {
        ids << (other.refers == Observation ? QStringList(other.text(row)) : QStringList());
        part = other.refers == CellState ? static_cast<int>(entry()->names(Named::CellState).indexOf(other.text(row)))
                                         : part;
    }
    const auto colourByGene = [&](const QString& gene) {
        if (const std::optional<int> feature = entry()->dataset->features.find(gene))
            document().setColouring({Colouring::Source::Gene, *feature, part});
    };
    if (column.refers == Gene) {
        colourByGene(name.section(u';', 0, 0));
    } else if (column.refers == Observation && name == ids.front()) {
        document().select(shownWhere([&](int sample) { return ids.contains(entry()->dataset->ids[sample]); }, name));
    } else if (column.refers == Variable) {
        const std::vector<FittedColumn> fitted = entry()->fittedColumns();
        if (const auto found =
                std::ranges::find(fitted, name, [](const FittedColumn& each) { return each.column->name; });
            found != fitted.end())
            document().setColouring({.source = Colouring::Source::Fitted, .name = found->name});
        else if (const std::optional<Colouring> label = colouringNamed(name, *entry()))
            document().setColouring(*label);
        else if (name.endsWith(entry()->dataset->name))
            colourByGene(name.section(u' ', 0, 0));
    } else if (column.refers == Setting && isFirst) {
        const Analysis& analysis = *findAnalysis(ownResult()->run.command);
        QVariantMap values{{column.name, name}};
        for (const QString& stale : analysis.parameter(column.name)->unsets)
            values[stale] = {};
        emit document().revisionRequested(Revision::setting(analysis.command, tr("go to %1").arg(name), values));
    }
}

void ResultTableView::makeList()
{
    GeneSet set{m_resultTitle, {}};
    if (const Column* sets = m_table->find("genes"); sets != nullptr && m_model->rowCount() > 0) {
        const int row = m_model->sourceRow(std::max(0, m_view->currentIndex().row()));
        set = {m_table->columns.front().text(row), sets->text(row).split(u';', Qt::SkipEmptyParts)};
    } else {
        for (int row = 0; row < std::min(listedGenes, m_model->rowCount()); ++row)
            set.genes << m_table->column("gene").text(m_model->sourceRow(row));
    }
    if (!set.genes.isEmpty())
        addGeneLists(document(), entry()->dataset, {set});
}

Drawing ResultTableView::drawing()
{
    return tableDrawing(*m_model, width(), m_table ? mainColumnsFirst(*m_table) : std::vector<int>());
}

std::optional<Table> ResultTableView::table() const
{
    return m_model->listed();
}

} // namespace tissuary
