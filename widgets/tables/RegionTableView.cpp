#include "widgets/tables/RegionTableView.h"

#include "widgets/document/RegionEdits.h"
#include "widgets/document/RegionMeasures.h"
#include "widgets/tables/TableDrawing.h"
#include "widgets/tables/TableModel.h"
#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QTableView>

namespace tissuary {
namespace {

/// The class and the count of all its spots come before the groups.
constexpr int firstGroupColumn = 2;

} // namespace

RegionTableView::RegionTableView(Document& document)
    : View(document), m_model(new TableModel(this)), m_view(makeTableView(m_model)), m_measured(*this, [this] {
          m_model->setTable(std::make_shared<const Table>(*m_measured.value()));
          m_view->resizeColumnsToContents();
      })
{
    m_view->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_view->horizontalHeader()->setMaximumSectionSize(130);
    m_view->horizontalHeader()->setStretchLastSection(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->addWidget(m_view);
    connect(m_view, &QAbstractItemView::clicked, this, &RegionTableView::selectCell);
    connect(m_view, &QAbstractItemView::activated, this, &RegionTableView::selectCell);
}

void RegionTableView::refresh(Changes changes)
{
    if (!changes.testAnyFlags(Change::Variables))
        return;
    const bool ready = entry() != nullptr && (!entry()->regions.empty() || !entry()->measurements.empty());
    m_measured.clear();
    setAdvice(ready ? QString()
                    : tr("Outline some regions, with the brush (B) or another tool, to see what lies in them."));
    setHeader(tr("Regions"), ready ? tr("number of spots") : QString());
    if (!ready) {
        setControls({});
        return;
    }
    const Control rows = choice("rows", {}, {{"classes", tr("By class")}, {"each", tr("Each region")}});
    if (rows.shown.value == u"each") {
        m_classes = {};
        setHeader(tr("Regions"), {});
        setControls({rows});
        m_measured.request([work = *entry()] { return measuredRegions(work); });
        return;
    }
    m_classes = entry()->regionClasses();
    m_groups = chooseGroups("by", tr("Crossed with"));
    setControls({rows, m_groups.control});

    // The last row is for the spots in no region.
    const QStringList names = m_classes.categories + QStringList{tr("Elsewhere")};
    auto table = std::make_shared<Table>(Table{{Column::ofTexts(tr("Class"), names)}});
    QStringList columns{tr("Spots")};
    for (const LegendEntry& group : m_groups.colours.legend.entries)
        columns << (group.tag.isEmpty() ? group.name : tr("Hub %1").arg(group.tag));
    for (const QString& name : std::as_const(columns))
        table->columns.push_back(Column::ofNumbers(name, std::vector<double>(names.size())));
    for (int i = 0; i < m_classes.size(); ++i) {
        if (!shows(i))
            continue;
        const qsizetype row = m_classes.codes[i] >= 0 ? m_classes.codes[i] : names.size() - 1;
        ++table->columns[1].numbers.edit()[row];
        if (const int group = m_groups.colours.codes[i]; group >= 0)
            ++table->columns[firstGroupColumn + group].numbers.edit()[row];
    }
    m_model->setTable(table);
    m_view->resizeColumnsToContents();
}

void RegionTableView::selectCell(const QModelIndex& index)
{
    if (m_classes.name.isEmpty()) {
        chooseRegion(document(), index.row() < std::ssize(entry()->regions) ? index.row() : -1);
        return;
    }
    const int code = index.row() < m_classes.categories.size() ? index.row() : -1;
    const int group = index.column() - firstGroupColumn;
    const QString name = index.siblingAtColumn(0).data().toString();
    const auto inCell = [&](int i) {
        return m_classes.codes[i] == code && (group < 0 || m_groups.colours.codes[i] == group);
    };
    document().select(
        shownWhere(inCell, group < 0 ? name : tr("%1 in %2").arg(m_groups.colours.legend.entries[group].name, name)),
        selectMode(QApplication::keyboardModifiers()));
}

Drawing RegionTableView::drawing()
{
    return tableDrawing(*m_model, width());
}

std::optional<Table> RegionTableView::table() const
{
    return m_model->listed();
}

} // namespace tissuary
