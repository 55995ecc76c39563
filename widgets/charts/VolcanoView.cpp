#include "widgets/charts/VolcanoView.h"

#include "core/data/Columns.h"
#include "core/data/Rows.h"
#include "widgets/document/ListEdits.h"
#include "widgets/theme/Palettes.h"
#include "widgets/view/Rows.h"
#include <QPainter>
#include <cmath>

namespace tissuary {
namespace {

constexpr double significantP = 0.05;
/// A double holds little less.
constexpr double leastP = 1e-300;

bool isPlaced(const QPointF& point)
{
    return std::isfinite(point.x()) && std::isfinite(point.y());
}

const Column* numbersIn(const Piece* piece, const QString& name)
{
    const Column* column = piece != nullptr ? piece->table.find(name) : nullptr;
    return column != nullptr && column->type == Column::Type::Number ? column : nullptr;
}

/// The genes that a test or a posterior compares, or null.
const Piece* differencesIn(const Result& result)
{
    const Piece* posterior = result.find("differences");
    const Piece* piece = posterior != nullptr ? posterior : result.find(result.layout.table);
    const bool whole =
        numbersIn(piece, "log2_fold_change") != nullptr &&
        numbersIn(piece, posterior != nullptr ? QString("probability") : QString("p_adjusted")) != nullptr &&
        piece->table.has({"gene"});
    return whole ? piece : nullptr;
}

bool isPosterior(const ResultPtr& result)
{
    return result && result->find("differences") != nullptr;
}

} // namespace

void VolcanoView::refresh(Changes changes)
{
    if (changes.testAnyFlags(Change::Results | Change::Edge))
        takePoints();
    if (changes.testAnyFlags(Change::Results | Change::Colours | Change::Edge))
        redraw();
}

void VolcanoView::takePoints()
{
    m_result.reset();
    m_points.clear();
    // The latest comparison stays while, say, the enrichment of its genes is read.
    const auto suits = [this](const ResultEntry& each) {
        return differencesIn(*each.shown) != nullptr &&
               (setting("result").isEmpty() || setting("result") == each.shown->run.command);
    };
    if (const ResultEntry* found = entry() != nullptr ? entry()->latest(suits) : nullptr)
        m_result = found->shown;
    setHeader(tr("Volcano"),
              m_result ? (isPosterior(m_result) ? differencesIn(*m_result)->title : m_result->title) : QString());
    setShownResult(m_result);
    setAdvice(m_result ? QString()
                       : tr("Choose Analyse > Compare groups to see which genes differ between two groups."));
    m_table = m_result ? differencesIn(*m_result)->table : Table();
    chooseGroup();
    if (!m_result)
        return;
    const Table& table = m_table;
    m_genes = &table.column("gene");
    const std::vector<double>& folds = table.column("log2_fold_change").numbers;
    std::vector<double> ps =
        table.column(isPosterior(m_result) ? QString("probability") : QString("p_adjusted")).numbers;
    if (isPosterior(m_result))
        std::ranges::transform(ps, ps.begin(), [](double probability) { return 1 - probability; });
    m_strongest.clear();
    m_hasP = !table.has({"z"}, {"z"}) || std::ranges::any_of(ps, [](double p) { return std::isfinite(p); });
    for (int row = 0; row < table.rowCount(); ++row) {
        m_points.emplace_back(folds[row], m_hasP ? -std::log10(std::max(ps[row], leastP))
                                                 : std::abs(table.column("z").numbers[row]));
        if (isPlaced(m_points.back()) && (ps[row] < significantP || !m_hasP))
            m_strongest.push_back(row);
    }
    std::ranges::sort(m_strongest, std::greater(),
                      [this](int row) { return std::pair(m_points[row].y(), std::abs(m_points[row].x())); });
}

void VolcanoView::chooseGroup()
{
    const Column* groups = m_table.find("group");
    std::vector<Control::Option> options;
    for (int row = 0; groups != nullptr && row < groups->size(); ++row) {
        if (const QString name = groups->text(row); options.empty() || options.back().value != name)
            options.push_back({name, name});
    }
    const Control group = choice("group", tr("In"), options, entry() != nullptr ? entry()->edge.source : QString());
    setControls({group});
    if (groups != nullptr) {
        m_table = rowsOf(m_table, rowsWith(*groups, group.shown.value));
        setHeader(tr("Volcano: %1").arg(group.shown.label), subtitle());
    }
}

void VolcanoView::build(const Theme& theme)
{
    double widest = 1;
    double highest = 2;
    for (const QPointF& point : m_points) {
        if (isPlaced(point)) {
            widest = std::max(widest, std::abs(point.x()));
            highest = std::max(highest, point.y());
        }
    }
    setAxis(Qt::Horizontal, -1.06 * widest, 1.06 * widest, tr("log₂ fold change (right: higher in the first group)"));
    const QString ofP = isPosterior(m_result) ? tr("−log₁₀ chance of no change") : tr("−log₁₀ adjusted P");
    setAxis(Qt::Vertical, -0.02 * highest, 1.08 * highest, m_hasP ? ofP : tr("|z| of the cells, which is no test"));
    addPainting([this, theme](QPainter& painter) {
        paintPoints(painter, theme);
        paintNames(painter, theme);
    });
}

void VolcanoView::paintPoints(QPainter& painter, const Theme& theme) const
{
    const double threshold = m_hasP ? -std::log10(significantP) : INFINITY;
    painter.setPen(QPen(theme.faint, 1, Qt::DashLine));
    if (m_hasP)
        painter.drawLine(QLineF(areaPx().left(), toPx(0, threshold).y(), areaPx().right(), toPx(0, threshold).y()));
    painter.setPen(Qt::NoPen);
    // Most genes lie on top of each other, and one of each pile is enough.
    const Column* tested = m_table.find("tested");
    std::vector<bool> covered(static_cast<std::size_t>(width()) * height());
    for (int row = 0; row < std::ssize(m_points); ++row) {
        const QPointF& point = m_points[row];
        const QPoint cell = isPlaced(point) ? (rowPx(row) / 1.5).toPoint() : QPoint(-1, -1);
        if ((tested != nullptr && tested->text(row) == u"false") || !rect().contains(cell) ||
            covered[(cell.y() * width()) + cell.x()])
            continue;
        covered[(cell.y() * width()) + cell.x()] = true;
        painter.setBrush(point.y() <= threshold ? theme.faint
                                                : QColor(mapColour(ColourMap::BlueRed, point.x() > 0 ? 0.93 : 0.07)));
        painter.drawEllipse(rowPx(row), 2, 2);
    }
}

void VolcanoView::paintNames(QPainter& painter, const Theme& theme) const
{
    constexpr std::size_t mostTried = 40;
    std::vector<int> rows(m_strongest.begin(),
                          m_strongest.begin() + static_cast<std::ptrdiff_t>(std::min(mostTried, m_strongest.size())));
    if (entry()->colouring.source == Colouring::Source::Gene) {
        const qsizetype row = m_genes->texts.indexOf(entry()->dataset->features.nameOf(entry()->colouring.index));
        if (row >= 0 && isPlaced(m_points[row])) {
            rows.insert(rows.begin(), static_cast<int>(row));
            painter.setPen(QPen(theme.text, 1.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(rowPx(rows.front()), 5, 5);
        }
    }
    QFont font = interfaceFont(11);
    font.setItalic(true);
    painter.setFont(font);
    painter.setPen(theme.text);
    std::vector<QRectF> taken;
    for (const int row : rows) {
        QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(m_genes->text(row)) + 6, 13);
        box.moveCenter(rowPx(row) - QPointF(0, 11));
        box.moveLeft(std::max(areaPx().left(), std::min(box.left(), width() - box.width())));
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }) ||
            taken.size() == 14)
            continue;
        taken.push_back(box);
        QColor plate = theme.card;
        plate.setAlpha(190);
        painter.fillRect(box, plate);
        painter.drawText(box, Qt::AlignCenter, m_genes->text(row));
    }
}

int VolcanoView::rowAt(const QPointF& px) const
{
    int found = -1;
    double nearest = 8;
    for (int row = 0; row < std::ssize(m_points); ++row) {
        if (const double distance = QLineF(rowPx(row), px).length(); distance < nearest) {
            nearest = distance;
            found = row;
        }
    }
    return found;
}

void VolcanoView::clickAt(const QPointF& px, SelectMode /*mode*/)
{
    const int row = rowAt(px);
    if (const std::optional<int> feature =
            row >= 0 ? entry()->dataset->features.find(m_genes->text(row)) : std::nullopt)
        document().setColouring({Colouring::Source::Gene, *feature});
}

void VolcanoView::selectIn(const QRectF& range, SelectMode /*mode*/)
{
    GeneSet set{tr("From the volcano"), {}};
    for (int row = 0; row < std::ssize(m_points); ++row) {
        if (isPlaced(m_points[row]) && range.contains(m_points[row]))
            set.genes << m_genes->text(row);
    }
    if (!set.genes.isEmpty())
        addGeneLists(document(), entry()->dataset, {set});
}

QString VolcanoView::describeAt(const QPointF& px) const
{
    const int row = rowAt(px);
    return row >= 0 ? m_genes->text(row) : tr("Click a gene to colour by it, or drag around some to make a list.");
}

std::optional<Table> VolcanoView::table() const
{
    if (!m_hasP)
        return Table{{*m_genes, m_table.column("log2_fold_change"), m_table.column("z")}};
    return Table{{*m_genes, columnOf("log2_fold_change", m_points, &QPointF::x),
                  columnOf(isPosterior(m_result) ? QString("minus_log10_chance") : QString("minus_log10_p_adjusted"),
                           m_points, &QPointF::y)}};
}

} // namespace tissuary
