#include "widgets/methods/dragonnfruit/AttributionView.h"

#include "widgets/theme/Theme.h"
#include <QPainter>

namespace tissuary {

void AttributionView::refresh(Changes changes)
{
    if (!changes.testAnyFlags(Change::Variables | Change::Results))
        return;
    setHeader(tr("Cells and bases"), {});
    m_order.clear();
    const ResultEntry* result = entry() != nullptr ? entry()->resultOf("regulation") : nullptr;
    const Piece* times = result != nullptr ? result->shown->find("clock") : nullptr;
    std::vector<Control::Option> orders{{"pseudotime", tr("Global pseudotime")}};
    if (times != nullptr && times->table.has({"clock"}))
        orders.push_back({"clock", tr("Local clock")});
    const Control order = choice("order", {}, orders);
    if (!takeLocus({order}))
        return;
    if (times == nullptr) {
        setAdvice(tr("The fragments were pooled, so there are no cells to compare."));
        return;
    }
    m_orderTitle = order.shown.label;
    for (int cell = 0; cell < std::ssize(tracks().rows); ++cell) {
        if (tracks().rows[cell] >= 0 && shows(cell))
            m_order.push_back(cell);
    }
    std::ranges::stable_sort(
        m_order, {}, [&numbers = times->table.column(order.shown.value).numbers](int cell) { return numbers[cell]; });
    redraw();
}

std::vector<std::vector<double>> AttributionView::bands() const
{
    const std::ptrdiff_t size = std::ssize(m_order);
    const std::ptrdiff_t count = std::min<std::ptrdiff_t>(200, size);
    std::vector<std::vector<double>> bands(count);
    for (std::ptrdiff_t band = 0; band < count; ++band)
        bands[band] = tracks().mean(
            scores(), {m_order.begin() + (band * size / count), m_order.begin() + ((band + 1) * size / count)});
    return bands;
}

void AttributionView::build(const Theme& /*theme*/)
{
    if (m_order.empty())
        return;
    setBaseAxis();
    setAxis(Qt::Vertical, 0, 1, m_orderTitle, {.ranged = false});
    key().addScale(ColourMap::BlueRed, tr("closes"), tr("opens"));
    const auto [low, high] = tracks().reach(scores());
    const double top = std::max(-low, high);
    const std::vector<std::vector<double>> rows = bands();
    QImage image(stretch().second - stretch().first, static_cast<int>(rows.size()), QImage::Format_RGB32);
    for (int row = 0; row < image.height(); ++row) {
        for (int base = 0; base < image.width(); ++base)
            image.setPixel(base, image.height() - 1 - row,
                           mapColour(ColourMap::BlueRed, 0.5 + (rows[row][stretch().first + base] / top / 2)));
    }
    addPainting([this, image](QPainter& painter) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
        painter.drawImage(areaPx(), image);
    });
}

void AttributionView::hoverAt(std::optional<QPointF> px)
{
    const auto size = static_cast<int>(m_order.size());
    document().setHovered(px && size > 0 ? m_order[std::clamp(static_cast<int>(toData(*px).y() * size), 0, size - 1)]
                                         : -1);
}

void AttributionView::selectIn(const QRectF& range, SelectMode mode)
{
    std::vector<int> members;
    for (int place = 0; place < std::ssize(m_order); ++place) {
        if (const double time = (place + 0.5) / static_cast<double>(m_order.size());
            time >= range.top() && time <= range.bottom())
            members.push_back(m_order[place]);
    }
    document().select(Selection::ofMembers(entry()->dataset->observationCount(), members, m_orderTitle), mode);
}

std::optional<Table> AttributionView::table() const
{
    Table table{{Column::ofNumbers("time", {}), Column::ofNumbers("position", {}), Column::ofNumbers(scores(), {})}};
    const std::vector<std::vector<double>> rows = bands();
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int base = stretch().first; base < stretch().second; ++base) {
            table.columns[0].numbers.push_back((row + 0.5) / static_cast<double>(rows.size()));
            table.columns[1].numbers.push_back(tracks().first + base);
            table.columns[2].numbers.push_back(rows[row][base]);
        }
    }
    return table;
}

} // namespace tissuary
