#include "widgets/charts/VolcanoView.h"

#include "core/data/Columns.h"
#include "core/data/Rows.h"
#include "widgets/document/ListEdits.h"

#include "core/data/pieces/Rows.h"
#include "core/numerics/Significance.h"
#include "widgets/charts/parts/Comparisons.h"
#include "widgets/view/Leaders.h"
#include <QPainter>
#include <QRegularExpression>
#include <cmath>
#include <numbers>

namespace tissuary {
namespace {

constexpr std::size_t usualNames = 12;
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

/// The nearest place for a name, within `reachPx` of its point, that `isFree`.
std::optional<QRectF> placeNear(const QPointF& point, const QSizeF& size, double reachPx,
                                const std::function<bool(const QRectF&)>& isFree)
{
    for (int distance = 4; distance <= reachPx; distance += 6) {
        for (const double turns : {0.0, 0.25, 0.75, 0.125, 0.875, 0.375, 0.625, 0.5}) {
            const double angle = 2 * std::numbers::pi * turns;
            QRectF box({}, size);
            box.moveCenter(point + QPointF(std::sin(angle) * (distance + (size.width() / 2)),
                                           -std::cos(angle) * (distance + (size.height() / 2))));
            if (isFree(box))
                return box;
        }
    }
    return std::nullopt;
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
    setAdvice(m_result ? QString() : tr("Run “Compare groups” to see which genes differ between two groups."));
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
    setAxis(Qt::Horizontal, -1.06 * widest, 1.06 * widest, tr("log₂ fold change"));
    const QString ofP = isPosterior(m_result) ? tr("−log₁₀ chance of no change") : tr("−log₁₀ adjusted P");
    setAxis(Qt::Vertical, -0.02 * highest, 1.08 * highest, m_hasP ? ofP : tr("|z| of the cells, which is no test"));
    const QString first = firstGroupOf(*m_result, *entry());
    if (m_hasP) {
        key().addColour(directionEntry(false, first));
        key().addColour(directionEntry(true, first));
    } else if (!first.isEmpty()) {
        key().addNote(tr("Right: higher in %1").arg(first));
    }
    QStringList missing = typedGenes();
    missing.removeIf([this](const QString& gene) { return rowOf(gene) >= 0; });
    if (!missing.isEmpty())
        key().addNote(tr("Not tested: %1").arg(someOf(missing)));
    addPainting([this, theme](QPainter& painter) { paintPoints(painter, theme); });
    addSurround([this, theme](QPainter& painter) { paintNames(painter, theme); });
}

QStringList VolcanoView::typedGenes() const
{
    static const QRegularExpression between(R"([\s,;]+)");
    return setting("named").split(between, Qt::SkipEmptyParts);
}

int VolcanoView::rowOf(const QString& gene) const
{
    const Features& features = entry()->dataset->features;
    const std::optional<int> feature = features.find(gene);
    const auto row = static_cast<int>(m_genes->texts.indexOf(feature ? features.nameOf(*feature) : gene));
    return row >= 0 && isPlaced(m_points[row]) ? row : -1;
}

std::vector<TypedSetting> VolcanoView::typedSettings() const
{
    std::vector<TypedSetting> typed = ChartView::typedSettings();
    QStringList usual;
    for (std::size_t rank = 0; m_result && rank < std::min(usualNames, m_strongest.size()); ++rank)
        usual << m_genes->text(m_strongest[rank]);
    typed.push_back({"named", tr("Genes to name"), usual.join(u'\n'), TypedSetting::Type::Lines});
    return typed;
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
        painter.setBrush(point.y() <= threshold ? theme.faint : QColor(directionColour(point.x() > 0)));
        painter.drawEllipse(rowPx(row), 2, 2);
    }
}

void VolcanoView::paintNames(QPainter& painter, const Theme& theme) const
{
    constexpr std::ptrdiff_t mostTried = 40;
    const Colouring& colouring = entry()->colouring;
    const int current =
        colouring.source == Colouring::Source::Gene ? rowOf(entry()->dataset->features.nameOf(colouring.index)) : -1;
    // Genes that the user chose are always named, and the strongest only where there is room beside them.
    std::vector<int> rows;
    std::ranges::transform(typedGenes(), std::back_inserter(rows), [this](const QString& gene) { return rowOf(gene); });
    const bool chosen = !rows.empty();
    if (!chosen)
        rows.assign(m_strongest.begin(), m_strongest.begin() + std::min(mostTried, std::ssize(m_strongest)));
    if (!chosen || !document().paper())
        rows.insert(rows.begin(), current);
    const QRectF area = areaPx();
    QSet<int> seen;
    std::erase_if(rows, [&](int row) {
        const bool drop = row < 0 || seen.contains(row) || !area.contains(rowPx(row));
        seen << row;
        return drop;
    });
    QFont font = interfaceFont(11);
    font.setItalic(true);
    painter.setFont(font);
    std::vector<QRectF> taken;
    std::vector<QLineF> leaders;
    const auto isFree = [&](const QPointF& point, const QRectF& box) {
        return std::ranges::none_of(leaders, [&box](const QLineF& leader) { return crosses(leader, box); }) &&
               std::ranges::none_of(taken, [&](const QRectF& other) { return crosses(leaderTo(box, point), other); }) &&
               area.adjusted(0, -4, 20, 0).contains(box) &&
               std::ranges::none_of(taken, [&box](const QRectF& other) { return other.intersects(box); }) &&
               std::ranges::none_of(rows, [&](int row) { return box.adjusted(-1, -1, 1, 1).contains(rowPx(row)); });
    };
    QColor plate = theme.card;
    plate.setAlpha(190);
    for (const int row : rows) {
        const QPointF point = rowPx(row);
        const QSizeF size(painter.fontMetrics().horizontalAdvance(m_genes->text(row)) + 3, 12);
        const bool owed = chosen || row == current;
        const std::optional<QRectF> found =
            placeNear(point, size, owed ? area.height() : 22, std::bind_front(isFree, point));
        if (!owed && (!found || taken.size() >= usualNames))
            continue;
        const QRectF box = taken.emplace_back(found.value_or(QRectF(point, size)));
        painter.fillRect(box, plate);
        painter.setPen(QPen(theme.text, row == current ? 1.2 : 0.6));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(point, row == current ? 4 : 2.2, row == current ? 4 : 2.2);
        painter.drawLine(leaders.emplace_back(leaderTo(box, point)));
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, m_genes->text(row));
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
