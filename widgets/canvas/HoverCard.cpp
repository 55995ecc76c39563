#include "widgets/canvas/HoverCard.h"

#include "core/data/Tr.h"
#include "widgets/theme/Controls.h"
#include "widgets/view/LegendPainter.h"

#include <QLocale>
#include <QPainter>
#include <cmath>
#include <numeric>

namespace tissuary {
namespace {

void addColourLine(std::vector<HoverLine>& lines, const Colouring& colouring, const Colours& colours, int observation)
{
    if (colouring.needsResult() || colouring.source == Colouring::Source::Totals || colours.legend.title.isEmpty())
        return;
    QString value = Tr::tr("missing");
    if (!colours.codes.empty() && colours.codes[observation] >= 0)
        value = colours.legend.entries[colours.codes[observation]].name;
    else if (!colours.values.empty() && !std::isnan(colours.values[observation]))
        value = QLocale().toString(colours.values[observation], 'g', 3);
    lines.push_back({colours.legend.title, value, colours.rgb[observation]});
}

/// NaN if the result has no such piece or column.
double valueIn(const DataEntry& entry, const QString& piece, const QString& column, int observation)
{
    const Piece* found = entry.result(&ResultLayout::shares)->find(piece);
    const Column* values = found != nullptr ? found->table.find(column) : nullptr;
    return values != nullptr && observation < std::ssize(values->numbers) ? values->numbers[observation] : NAN;
}

QString describeShare(const DataEntry& entry, const Column& part, int observation)
{
    const QString share = formatShare(part.numbers[observation]);
    const double lower = valueIn(entry, "lower", part.name, observation);
    const double upper = valueIn(entry, "upper", part.name, observation);
    if (std::isnan(lower) || std::isnan(upper))
        return Tr::tr("≈ %1").arg(share);
    return Tr::tr("%1 (%2 to %3)").arg(share, formatShare(lower), formatShare(upper));
}

void addPartLines(std::vector<HoverLine>& lines, const DataEntry& entry, const Colouring& colouring, int observation)
{
    const Piece* shares = entry.piece(&ResultLayout::shares);
    if (shares == nullptr || std::isnan(shares->table.columns.front().numbers[observation]))
        return;
    const std::vector<Column>& parts = shares->table.columns;
    std::vector<int> order(parts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, std::greater(), [&](int part) { return parts[part].numbers[observation]; });
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        const int part = order[rank];
        const double share = parts[part].numbers[observation];
        if ((rank < 3 && share >= 0.02) || colouring == Colouring{Colouring::Source::CellState, part}) {
            const QString& name = parts[part].name;
            lines.push_back({entry.isMissing(part) ? Tr::tr("%1 (not found)").arg(name) : name,
                             describeShare(entry, parts[part], observation), entry.colourOf(Named::CellState, part)});
        }
    }
    if (entry.result(&ResultLayout::shares)->find("lower") != nullptr)
        lines.push_back({{}, Tr::tr("share of RNA (95% interval)")});
    if (entry.result(&ResultLayout::shares)->find("cell_proportions") != nullptr)
        lines.push_back(
            {Tr::tr("Poor fit"), QLocale().toString(valueIn(entry, "spots", "misfit", observation), 'f', 2)});
}

} // namespace

std::vector<HoverLine> hoverLines(const DataEntry& entry, const Colouring& colouring, const Colours& colours,
                                  int observation)
{
    constexpr double fewCounts = 100;
    const Dataset& dataset = *entry.dataset;
    std::vector<HoverLine> lines{
        {dataset.ids[observation], dataset.samples() != nullptr ? dataset.samples()->text(observation) : QString()}};
    if (dataset.hasCounts()) {
        const double total = dataset.matrix->totals()[observation];
        lines.push_back(
            {total < fewCounts ? Tr::tr("Counts (few: estimates are rough)") : Tr::tr("Counts"), formatCount(total)});
    }
    addColourLine(lines, colouring, colours, observation);
    if (const Column* groups = entry.groups(); groups != nullptr && groups->codes[observation] >= 0)
        lines.push_back({entry.groupLabel(groups->codes[observation]), entry.groupClass(groups->codes[observation]),
                         entry.colourOf(Named::Group, groups->codes[observation])});
    addPartLines(lines, entry, colouring, observation);
    return lines;
}

void paintHoverCard(QPainter& painter, const std::vector<HoverLine>& lines, const QPointF& pointerPx,
                    const QSizeF& size)
{
    constexpr double lineHeight = 19;
    constexpr double padding = 9;
    constexpr double indent = 15;
    const Theme& theme = Theme::current();
    const QFontMetrics metrics(interfaceFont(12, QFont::DemiBold));
    double width = 0;
    for (const HoverLine& line : lines)
        width = std::max(width, metrics.horizontalAdvance(line.name + line.value) + (2 * indent));
    QRectF card(0, 0, std::min(width + (2 * padding), size.width() - 4),
                (lineHeight * static_cast<double>(lines.size())) + 12);
    card.moveTopLeft(pointerPx + QPointF(16.5, 16.5));
    if (card.right() > size.width())
        card.moveLeft(std::max(2.0, pointerPx.x() - 12.5 - card.width()));
    if (card.bottom() > size.height())
        card.moveTop(std::max(2.0, pointerPx.y() - 12.5 - card.height()));
    paintPlate(painter, card, theme);

    QRectF row(card.left() + padding, card.top() + 6, card.width() - (2 * padding), lineHeight);
    for (const HoverLine& line : lines) {
        QRectF text = row;
        if (qAlpha(line.swatch) != 0) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(line.swatch));
            painter.drawRoundedRect(QRectF(row.left(), row.center().y() - 4.5, 9, 9), 2, 2);
            text.setLeft(row.left() + indent);
        }
        painter.setFont(interfaceFont(12, &line == &lines.front() ? QFont::DemiBold : QFont::Normal));
        painter.setPen(theme.muted);
        painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight, line.value);
        const int room = static_cast<int>(text.width()) - metrics.horizontalAdvance(line.value);
        painter.setPen(theme.text);
        painter.drawText(text, Qt::AlignVCenter, painter.fontMetrics().elidedText(line.name, Qt::ElideRight, room));
        row.translate(0, lineHeight);
    }
}

} // namespace tissuary
