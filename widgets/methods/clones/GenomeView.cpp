#include "widgets/methods/clones/GenomeView.h"

#include "widgets/theme/Theme.h"

#include <qcustomplot.h>

namespace tissuary {
namespace {

constexpr double widestRatio = 0.6;
constexpr double treeShare = 0.12;

} // namespace

void GenomeView::refresh(Changes changes)
{
    if (changes.testAnyFlags(Change::Results | Change::Variables)) {
        const ResultPtr result = entry() != nullptr ? entry()->result(&ResultLayout::genome) : nullptr;
        const Piece* calls = result ? result->find(result->layout.values) : nullptr;
        m_map = calls != nullptr
                    ? GenomeMap::of(result->piece(result->layout.genome), entry()->dataset->observationCount())
                    : std::nullopt;
        m_calls =
            m_map
                ? document().resolve(
                      {.source = Colouring::Source::Fitted,
                       .name =
                           QStringList{result->run.command, calls->name, calls->table.columns.front().name}.join(u'/')})
                : Colours();
        if (m_calls.codes.empty())
            m_map.reset();
        setShownResult(result);
        setHeader(tr("Copy number"), m_map ? tr("inferred from expression") : QString());
        setAdvice(m_map ? QString() : tr("Run “Find malignant cells and clones” to see copy number along the genome."));
        m_callOfRow.assign(m_map ? m_map->rowCount() : 0, 0);
        for (std::size_t cell = 0; m_map && cell < m_map->rows.size(); ++cell) {
            if (m_map->rows[cell] >= 0)
                m_callOfRow[static_cast<std::size_t>(m_map->rows[cell])] = std::max(0, m_calls.codes[cell]);
        }
    }
    if (changes.testAnyFlags(Change::Results | Change::Variables | Change::Selection))
        redraw();
}

void GenomeView::build(const Theme& theme)
{
    nameTicks(Qt::Vertical, {});
    nameTicks(Qt::Horizontal, {});
    const auto columns = static_cast<double>(m_map->chromosomes.size());
    plot().xAxis->setRange(-treeShare * columns, columns);
    plot().yAxis->setRange(0, m_map->rowCount());
    reserve({0, 0, 0, 25});
    requireHeight(100);
    key().addScale(ColourMap::BlueRed, tr("loss %L1").arg(-widestRatio), tr("%L1 gain, log₂ ratio").arg(widestRatio));
    for (const LegendEntry& call : m_calls.legend.entries)
        key().addColour(call);
    addPainting([this, theme](QPainter& painter) {
        paintMap(painter, theme);
        paintChromosomes(painter, theme);
    });
}

void GenomeView::paintMap(QPainter& painter, const Theme& theme) const
{
    const auto columns = static_cast<int>(m_map->chromosomes.size());
    std::vector<std::array<int, 2>> lit(m_map->rowCount());
    for (int cell = 0; cell < std::ssize(m_map->rows); ++cell) {
        if (m_map->rows[cell] >= 0)
            ++lit[static_cast<std::size_t>(m_map->rows[cell])][entry()->selection.highlights(cell) ? 1 : 0];
    }
    QImage image(columns, m_map->rowCount(), QImage::Format_RGB32);
    QImage strip(1, image.height(), QImage::Format_RGB32);
    for (int row = 0; row < image.height(); ++row) {
        const double pale = 0.75 * lit[row][0] / std::max(1, lit[row][0] + lit[row][1]);
        strip.setPixel(0, row, m_calls.legend.entries[m_callOfRow[row]].colour);
        for (int column = 0; column < columns; ++column)
            image.setPixel(
                column, row,
                mixed(mapColour(ColourMap::BlueRed, 0.5 + (m_map->ratios[(row * columns) + column] / widestRatio / 2)),
                      theme.card.rgb(), pale));
    }
    const QRectF area(toPx(0, 0), toPx(columns, image.height()));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(area, image);
    painter.drawImage(QRectF(area.left() - 9, area.top(), 7, area.height()), strip);
    painter.setPen(QPen(theme.text, 1));
    const auto placeOf = [&](std::size_t at) {
        return QPointF(std::lerp(area.left() - 11, areaPx().left() + 1, static_cast<double>(m_map->tree[at])),
                       toPx(0, m_map->tree[at + 1]).y());
    };
    for (std::size_t at = 0; at + 3 < m_map->tree.size(); at += 4)
        painter.drawLine(placeOf(at), placeOf(at + 2));
}

void GenomeView::paintChromosomes(QPainter& painter, const Theme& theme) const
{
    const QStringList& names = m_map->chromosomes;
    painter.setFont(interfaceFont(11));
    std::array<double, 2> freePx{};
    for (qsizetype first = 0, end = 0; first < names.size(); first = end) {
        end = names.lastIndexOf(names[first]) + 1;
        const QRectF span(toPx(static_cast<double>(first), 0), toPx(static_cast<double>(end), m_map->rowCount()));
        painter.setPen(QPen(theme.muted, 0.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(span);
        painter.setPen(theme.text);
        // The small chromosomes take turns on a second line.
        const double half = painter.fontMetrics().horizontalAdvance(names[first]) / 2.0;
        const int line = span.center().x() - half > freePx[0] ? 0 : 1;
        if (span.center().x() - half > freePx[line]) {
            painter.drawText(QPointF(span.center().x() - half, span.bottom() + 13 + (11 * line)), names[first]);
            freePx[line] = span.center().x() + half + 2;
        }
    }
}

int GenomeView::callAt(const QPointF& px) const
{
    const double row = toData(px).y();
    return row >= 0 && row < m_map->rowCount() ? m_callOfRow[static_cast<std::size_t>(row)] : -1;
}

void GenomeView::selectIn(const QRectF& range, SelectMode mode)
{
    document().select(shownWhere(
                          [&](int cell) {
                              return m_map->rows[cell] >= std::max(0.0, range.top() - 0.5) &&
                                     m_map->rows[cell] <= range.bottom() - 0.5;
                          },
                          tr("From the heat map")),
                      mode);
}

void GenomeView::clickAt(const QPointF& px, SelectMode mode)
{
    selectGroup({{}, {}, m_calls}, callAt(px), mode);
}

QString GenomeView::describeAt(const QPointF& px) const
{
    const QString chromosome = m_map->chromosomes.value(qFloor(toData(px).x()));
    return callAt(px) < 0 || chromosome.isEmpty()
               ? QString()
               : tr("%1, chromosome %2").arg(m_calls.legend.entries[callAt(px)].name, chromosome);
}

std::optional<Table> GenomeView::table() const
{
    if (!m_map)
        return std::nullopt;
    Table table{{Column::ofCategories("call", m_callOfRow, m_calls.legend.labels())}};
    const QStringList& names = m_map->chromosomes;
    for (qsizetype column = 0; column < names.size(); ++column) {
        table.columns.push_back(Column::ofNumbers(
            QString("chr%1_%2").arg(names[column]).arg(column - names.indexOf(names[column]) + 1), {}));
        for (int row = 0; row < m_map->rowCount(); ++row)
            table.columns.back().numbers.push_back(m_map->ratios[(row * names.size()) + column]);
    }
    return table;
}

} // namespace tissuary
