#include "widgets/view/LegendPainter.h"

#include "core/data/Tr.h"

#include "widgets/drawing/TextLines.h"
#include <QLocale>
#include <QPainter>
#include <cmath>

namespace tissuary {
namespace {

constexpr int lineHeightPx = 22;
constexpr int insetPx = 8;
constexpr double stripLinePx = 14;
constexpr double stripSwatchPx = 9;

QString formatEnd(double value)
{
    return std::abs(value) >= 100 ? QLocale().toString(qRound64(value))
                                  : QLocale().toString(value, 'g', std::abs(value) >= 1 ? 3 : 2);
}

std::pair<QString, QString> endsOf(const ColourScale& scale)
{
    return {scale.clippedBelow ? Tr::tr("≤ %1").arg(formatEnd(scale.low)) : formatEnd(scale.low),
            scale.clippedAbove ? Tr::tr("≥ %1").arg(formatEnd(scale.high)) : formatEnd(scale.high)};
}

/// Each step reaches to the end, so that no seam shows between them.
void paintRamp(QPainter& painter, const QRectF& rect, ColourMap map)
{
    constexpr int steps = 64;
    for (int step = 0; step < steps; ++step)
        painter.fillRect(rect.adjusted(rect.width() * step / steps, 0, 0, 0),
                         QColor(mapColour(map, step / (steps - 1.0))));
}

/// Writes at the left of `line`, which it then shortens.
void write(QPainter& painter, QRectF& line, const QString& text)
{
    painter.drawText(line.topLeft() + QPointF(0, 11),
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(line.width()) + 2));
    line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(text) + 5);
}

/// A legend's title, unit and entries, one after the other like words.
struct Flow {
    struct Item {
        QPointF corner;
        QStringList lines;
        bool isTitle = false;
        std::optional<QRgb> colour;
    };
    std::vector<Item> items;
    double heightPx = 0;
};

Flow flow(const Legend& legend, double widthPx)
{
    Flow flowed;
    QPointF pen(0, 3);
    const auto add = [&](const QString& text, bool isTitle, std::optional<QRgb> colour) {
        if (text.isEmpty() && !colour)
            return;
        const QFont font = interfaceFont(11, isTitle ? QFont::Bold : QFont::Normal);
        const double indent = colour ? stripSwatchPx + 3 : 0;
        const double advance = QFontMetricsF(font).horizontalAdvance(text) + indent;
        if (pen.x() > 0 && pen.x() + advance > widthPx)
            pen = {0, flowed.heightPx};
        const QStringList lines = advance > widthPx ? linesOf(text, font, widthPx - indent) : QStringList(text);
        flowed.items.push_back({pen, lines, isTitle, colour});
        flowed.heightPx = pen.y() + (stripLinePx * static_cast<double>(lines.size()));
        pen.rx() += advance + 9;
    };
    add(legend.title, true, {});
    add(legend.scale ? legend.unit : QString(), false, {});
    for (const LegendEntry& entry : legend.entries)
        add(entry.label(), false, entry.colour);
    return flowed;
}

/// The title over columns of entries, in as few columns as `heightPx` allows.
Flow inColumns(const Legend& legend, double heightPx)
{
    constexpr double pitchPx = stripLinePx + 3;
    const auto count = static_cast<int>(legend.entries.size());
    const int mostRows = std::max(1, static_cast<int>(heightPx / pitchPx) - 1);
    const int columns = std::max(1, (count + mostRows - 1) / mostRows);
    const int rows = (count + columns - 1) / columns;
    const QFontMetricsF metrics(interfaceFont(11));
    Flow placed{{{{0, 3}, {legend.title}, true, {}}}, (rows + 1) * pitchPx};
    placed.items.reserve(count + 1);
    double left = 0;
    double right = 0;
    for (int at = 0; at < count; ++at) {
        const LegendEntry& entry = legend.entries[at];
        left = at % rows == 0 ? right : left;
        right = std::max(right, left + metrics.horizontalAdvance(entry.label()) + stripSwatchPx + 12);
        placed.items.push_back({{left, 3 + (((at % rows) + 1) * pitchPx)}, {entry.label()}, false, entry.colour});
    }
    return placed;
}

int widthOf(const Flow& flowed)
{
    double width = 0;
    for (const Flow::Item& item : flowed.items) {
        const QFontMetricsF metrics(interfaceFont(11, item.isTitle ? QFont::Bold : QFont::Normal));
        for (const QString& line : item.lines)
            width = std::max(width,
                             item.corner.x() + (item.colour ? stripSwatchPx + 3 : 0) + metrics.horizontalAdvance(line));
    }
    return static_cast<int>(std::ceil(width));
}

void paintFlow(QPainter& painter, const Flow& flowed, const QPointF& corner, const Theme& theme, bool italicTitle)
{
    painter.setPen(theme.text);
    for (const Flow::Item& item : flowed.items) {
        QFont font = interfaceFont(11, item.isTitle ? QFont::Bold : QFont::Normal);
        font.setItalic(item.isTitle && italicTitle);
        painter.setFont(font);
        QPointF pen = corner + item.corner;
        if (item.colour) {
            painter.fillRect(QRectF(pen + QPointF(0, 2.5), QSizeF(stripSwatchPx, stripSwatchPx)), QColor(*item.colour));
            pen.rx() += stripSwatchPx + 3;
        }
        for (const QString& line : item.lines) {
            painter.drawText(pen + QPointF(0, 11), line);
            pen.ry() += stripLinePx;
        }
    }
}

struct Inset {
    Flow content;
    QSize plate;
    bool across = false; ///< It lies along the top of the view, and not at its side.
};

Inset insetOf(const Legend& legend, const QSize& size)
{
    if (legend.scale)
        return {{{{{0, 3}, {legend.title}, true, {}}}}, {196, lineHeightPx + 10 + colourBarHeightPx}};
    const Flow columns = inColumns(legend, size.height() - 60);
    if (const int width = widthOf(columns) + (2 * insetPx); 5 * width <= 2 * size.width())
        return {columns, {width, static_cast<int>(columns.heightPx) + insetPx}};
    Flow lines = flow(legend, size.width() - (4 * insetPx));
    // Where the plot would be left no room at all, it says how many names are missing.
    if (const double mostPx = std::max(3 * stripLinePx, 0.66 * size.height()); lines.heightPx > mostPx) {
        const auto first = std::ranges::find_if(lines.items, [mostPx](const Flow::Item& item) {
            return item.corner.y() + (stripLinePx * static_cast<double>(item.lines.size() + 1)) > mostPx;
        });
        const Flow::Item rest{
            {0, first->corner.y()}, {Tr::tr("Enlarge the view for %1 more").arg(lines.items.end() - first)}, true, {}};
        lines.items.erase(first, lines.items.end());
        lines.items.push_back(rest);
        lines.heightPx = rest.corner.y() + stripLinePx;
    }
    return {lines, {size.width() - (2 * insetPx) - 1, static_cast<int>(lines.heightPx) + insetPx}, true};
}

} // namespace

void paintColourBar(QPainter& painter, const QRectF& rect, const Legend& legend, const Theme& theme)
{
    if (!legend.scale)
        return;
    const ColourScale& scale = *legend.scale;
    paintRamp(painter, QRectF(rect.x(), rect.y() + 18, rect.width(), 10), scale.map);

    painter.setFont(interfaceFont(12));
    painter.setPen(theme.muted);
    painter.drawText(rect, Qt::AlignTop | Qt::AlignLeft, legend.unit);
    painter.setPen(theme.text);
    const auto [low, high] = endsOf(scale);
    const QRectF ends(rect.x(), rect.y() + 31, rect.width(), 17);
    painter.drawText(ends, Qt::AlignLeft, low);
    painter.drawText(ends, Qt::AlignRight, high);
    painter.setFont(interfaceFont(11));
    painter.setPen(theme.muted);
    painter.drawText(rect, Qt::AlignBottom | Qt::AlignLeft, legend.note);
}

QMargins insetLegendMargins(const Legend& legend, const QSize& size, bool onRight)
{
    const Inset inset = insetOf(legend, size);
    if (inset.across)
        return {0, inset.plate.height() + insetPx, 0, 0};
    return onRight ? QMargins(0, 0, inset.plate.width(), 0) : QMargins(inset.plate.width() + insetPx, 0, 0, 0);
}

void paintInsetLegend(QPainter& painter, const Legend& legend, const QSize& size, const Theme& theme, bool onRight)
{
    if (legend.title.isEmpty())
        return;
    const Inset inset = insetOf(legend, size);
    const QRectF plate({onRight ? size.width() - inset.plate.width() - insetPx - 0.5 : insetPx + 0.5, insetPx + 0.5},
                       inset.plate);
    painter.save();
    paintPlate(painter, plate, theme);
    paintFlow(painter, inset.content, plate.topLeft() + QPointF(insetPx, 3), theme, false);
    paintColourBar(painter, plate.adjusted(insetPx, lineHeightPx + 4, -insetPx, -6), legend, theme);
    painter.restore();
}

double stripHeightPx(const Legend& legend, double widthPx)
{
    if (!legend.scale && legend.entries.empty())
        return 0;
    return flow(legend, widthPx).heightPx + (legend.scale ? stripLinePx : 0);
}

void paintStrip(QPainter& painter, const QRectF& rect, const Legend& legend, const Theme& theme, bool italicTitle)
{
    if (rect.isEmpty())
        return;
    const Flow flowed = flow(legend, rect.width());
    paintFlow(painter, flowed, rect.topLeft(), theme, italicTitle);
    painter.setFont(interfaceFont(11));
    if (legend.scale)
        paintShortBar(painter, rect.translated(0, flowed.heightPx), legend.scale->map, endsOf(*legend.scale),
                      std::min(90.0, rect.width() / 2.5));
}

double paintShortBar(QPainter& painter, QRectF line, ColourMap map, const std::pair<QString, QString>& ends,
                     double barPx)
{
    write(painter, line, ends.first);
    paintRamp(painter, QRectF(line.left(), line.top() + 3, barPx, 8), map);
    line.setLeft(line.left() + barPx + 5);
    write(painter, line, ends.second);
    return line.left();
}

double roundLength(double limit)
{
    const double power = std::pow(10.0, std::floor(std::log10(limit)));
    for (const double factor : {5.0, 2.0}) {
        if (factor * power <= limit)
            return factor * power;
    }
    return power;
}

void paintPlate(QPainter& painter, const QRectF& rect, const Theme& theme)
{
    QColor fill = theme.card;
    fill.setAlpha(240);
    const bool onPaper = &theme == &Theme::paper();
    painter.setPen(onPaper ? QPen(Qt::NoPen) : QPen(theme.border));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, onPaper ? 2 : 6, onPaper ? 2 : 6);
}

void paintScaleBar(QPainter& painter, const QSizeF& size, double pxPerUnit, std::optional<double> umPerUnit,
                   const Theme& theme)
{
    const double pxPerLabelUnit = pxPerUnit / umPerUnit.value_or(1);
    const double length = roundLength(std::clamp(size.width() / 4, 40.0, 150.0) / pxPerLabelUnit);
    QString label = Tr::tr("%L1 px").arg(length);
    if (umPerUnit)
        label = length >= 1000 ? Tr::tr("%L1 mm").arg(length / 1000) : Tr::tr("%L1 µm").arg(length);

    painter.setFont(interfaceFont(12));
    const double barPx = length * pxPerLabelUnit;
    // On paper it covers as little as it can.
    const double padding = &theme == &Theme::paper() ? 3 : 10;
    const double width = std::max<double>(barPx, painter.fontMetrics().horizontalAdvance(label)) + (2 * padding);
    const double height = 19 + (1.4 * padding);
    const QRectF plate(padding + 0.5, size.height() - padding - height - 0.5, width, height);
    paintPlate(painter, plate, theme);
    painter.fillRect(
        QRectF(plate.center().x() - (barPx / 2), plate.bottom() - 3 - (0.65 * padding), barPx, 2 + (padding / 10)),
        theme.text);
    painter.setPen(theme.text);
    painter.drawText(plate.adjusted(0, 0.4 * padding, 0, 0), Qt::AlignHCenter | Qt::AlignTop, label);
}

} // namespace tissuary
