#include "widgets/view/LegendPainter.h"

#include "core/data/Tr.h"

#include <QLocale>
#include <QPainter>
#include <cmath>

namespace tissuary {
namespace {

constexpr int marginPx = 14;
constexpr int lineHeightPx = 22;
constexpr int swatchPx = 12;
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

/// The corner of each entry of a strip, after the title.
std::vector<QPointF> flow(const Legend& legend, double widthPx)
{
    const QFontMetricsF metrics(interfaceFont(11));
    std::vector<QPointF> places;
    QPointF pen(
        legend.title.isEmpty() ? 0 : QFontMetricsF(interfaceFont(11, QFont::Bold)).horizontalAdvance(legend.title) + 8,
        3);
    for (const LegendEntry& entry : legend.entries) {
        const double advance = metrics.horizontalAdvance(entry.label()) + stripSwatchPx + 3;
        if (pen.x() > 0 && pen.x() + advance > widthPx)
            pen = {0, pen.y() + stripLinePx};
        places.push_back(pen);
        pen.rx() += advance + 9;
    }
    return places;
}

void paintLegend(QPainter& painter, const Legend& legend, int columnWidth, int rows, const Theme& theme)
{
    painter.setFont(interfaceFont(13, QFont::DemiBold));
    painter.setPen(theme.text);
    painter.drawText(QRect(0, 0, columnWidth + marginPx, lineHeightPx), Qt::AlignVCenter, legend.title);
    painter.translate(0, lineHeightPx);
    paintColourBar(painter, QRectF(0, 0, columnWidth, colourBarHeightPx), legend, theme);
    painter.setFont(interfaceFont());
    for (int i = 0; i < std::ssize(legend.entries); ++i) {
        const QRect row((i / rows) * columnWidth, (i % rows) * lineHeightPx, columnWidth, lineHeightPx);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(legend.entries[i].colour));
        painter.drawRoundedRect(row.x(), row.y() + ((lineHeightPx - swatchPx) / 2), swatchPx, swatchPx, 3, 3);
        painter.setPen(theme.text);
        painter.drawText(row.adjusted(swatchPx + gapPx, 0, 0, 0), Qt::AlignVCenter, legend.entries[i].label());
    }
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

QSize insetLegendSize(const Legend& legend, const QSize& size)
{
    if (legend.scale)
        return {196, lineHeightPx + 10 + colourBarHeightPx};
    int width = QFontMetrics(interfaceFont(13, QFont::DemiBold)).horizontalAdvance(legend.title);
    for (const LegendEntry& entry : legend.entries)
        width = std::max(width, QFontMetrics(interfaceFont()).horizontalAdvance(entry.label()) + swatchPx + gapPx);
    const int rows = std::clamp(((size.height() - 50) / lineHeightPx) - 1, 0, static_cast<int>(legend.entries.size()));
    return {std::min(width + 20, size.width() / 3), ((rows + 1) * lineHeightPx) + 10};
}

void paintInsetLegend(QPainter& painter, const Legend& legend, const QSize& size, const Theme& theme)
{
    if (legend.title.isEmpty())
        return;
    const QSize plate = insetLegendSize(legend, size);
    Legend shown = legend;
    shown.entries.resize(legend.scale ? 0 : (plate.height() / lineHeightPx) - 1);
    painter.save();
    paintPlate(painter, QRectF({8.5, 8.5}, plate), theme);
    painter.translate(18, 12);
    painter.setClipRect(0, 0, plate.width() - 14, size.height());
    paintLegend(painter, shown, plate.width() - 19, std::max(1, static_cast<int>(shown.entries.size())), theme);
    painter.restore();
}

double stripHeightPx(const Legend& legend, double widthPx)
{
    if (legend.scale)
        return (2 * stripLinePx) + 3;
    return legend.entries.empty() ? 0 : flow(legend, widthPx).back().y() + stripLinePx;
}

void paintStrip(QPainter& painter, const QRectF& rect, const Legend& legend, const Theme& theme, bool italicTitle)
{
    if (rect.isEmpty())
        return;
    painter.setPen(theme.text);
    QFont font = interfaceFont(11, QFont::Bold);
    font.setItalic(italicTitle);
    painter.setFont(font);
    QRectF line = rect.translated(0, 3);
    write(painter, line, legend.title);
    painter.setFont(interfaceFont(11));
    if (legend.scale) {
        write(painter, line, legend.unit);
        paintShortBar(painter, rect.translated(0, 3 + stripLinePx), legend.scale->map, endsOf(*legend.scale),
                      std::min(90.0, rect.width() / 2.5));
        return;
    }
    for (auto entry = legend.entries.begin(); const QPointF& place : flow(legend, rect.width())) {
        painter.fillRect(QRectF(rect.topLeft() + place + QPointF(0, 2.5), QSizeF(stripSwatchPx, stripSwatchPx)),
                         QColor(entry->colour));
        line = rect.adjusted(place.x() + stripSwatchPx + 3, place.y(), 0, 0);
        write(painter, line, (entry++)->label());
    }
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
