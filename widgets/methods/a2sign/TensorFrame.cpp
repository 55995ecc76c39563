#include "widgets/methods/a2sign/TensorFrame.h"

#include "core/data/Tr.h"
#include "core/numerics/Statistics.h"
#include "widgets/theme/Palettes.h"
#include <QPaintEngine>
#include <QPainter>
#include <QtMath>
#include <array>

namespace tissuary {
namespace {

constexpr double stripPx = 7;
/// The least width of a column that is named.
constexpr double namedPx = 11;

using Outer = TensorFrame::Names::Outer;

TextBlock textOf(const QString& name, double widestPx = HUGE_VAL)
{
    return {name, interfaceFont(10), widestPx};
}

/// Upward from `foot`, or up to it.
void paintTurned(QPainter& painter, const TextBlock& text, const QPointF& foot, Qt::AlignmentFlag side)
{
    painter.save();
    painter.translate(foot);
    painter.rotate(-90);
    text.paint(painter, {}, side);
    painter.restore();
}

/// The value that is drawn lowest, and the width of the range.
std::pair<double, double> scaleOf(std::vector<double> values, bool aroundMedian)
{
    if (!aroundMedian)
        return {0, ceilingOf(std::move(values))};
    std::erase_if(values, [](double value) { return std::isnan(value); });
    const double middle = median(values);
    std::ranges::transform(values, values.begin(), [middle](double value) { return std::abs(value - middle); });
    const double deviation = median(values) > 0 ? median(values) : ceilingOf(values);
    return {middle - deviation, 2 * deviation};
}

ColourMap mapOf(const TensorFrame& frame)
{
    return frame.scaling == TensorFrame::Scaling::AroundMedian ? ColourMap::BlueRed : ColourMap::Magma;
}

void paintColumns(QPainter& painter, const TensorFrame& frame, const Theme& theme)
{
    const std::vector<LegendEntry>& outer = frame.inSubjects ? frame.tensor->subjects : frame.tensor->groups;
    const std::vector<LegendEntry>& inner = frame.inSubjects ? frame.tensor->groups : frame.tensor->subjects;
    const QRectF area = frame.areaPx();
    const auto width = static_cast<int>(inner.size());
    const auto span = [&](int from, int to, double top, double height) {
        return QRectF(QPointF(std::max(area.left(), frame.pxOf(QPointF(from, 0)).x()), top),
                      QPointF(std::min(area.right(), frame.pxOf(QPointF(to, 0)).x()), top + height));
    };
    painter.setPen(theme.muted);
    for (auto column = static_cast<int>(frame.window.left());
         column < std::min<double>(frame.image.width(), frame.window.right()); ++column) {
        const QRectF strip = span(column, column + 1, area.top() - stripPx - 1, stripPx);
        painter.fillRect(strip, QColor(inner[column % width].colour));
        if (const TextBlock name = textOf(strip.width() >= namedPx ? inner[column % width].name : QString());
            name.widthPx < frame.names.belowPx)
            paintTurned(painter, name, {strip.center().x(), area.bottom() + 3}, Qt::AlignRight);
    }
    painter.setPen(theme.text);
    for (int block = 0; block < std::ssize(outer); ++block) {
        const QRectF strip = span(block * width, (block + 1) * width, area.top() - (2 * stripPx) - 2, stripPx);
        if (strip.width() <= 0)
            continue;
        painter.fillRect(strip, QColor(outer[block].colour));
        const TextBlock level = textOf(outer[block].name, strip.width() - 3);
        if (frame.names.outer == Outer::Turned && strip.width() >= namedPx)
            paintTurned(painter, textOf(outer[block].name), {strip.center().x(), strip.top() - 3}, Qt::AlignLeft);
        else if (!level.breaksWord && level.heightPx() <= frame.names.abovePx)
            level.paint(painter, {strip.center().x(), strip.top() - 2 - (level.heightPx() / 2)}, Qt::AlignHCenter);
        if (strip.right() < area.right() - 1)
            painter.fillRect(QRectF(strip.right() - 1, strip.top(), 2, area.bottom() - strip.top()), theme.card);
    }
}

void paintRows(QPainter& painter, const TensorFrame& frame, const Theme& theme)
{
    const MarkerTensor& tensor = *frame.tensor;
    const QRectF area = frame.areaPx();
    const auto topOf = [&](int gene) {
        return std::clamp(frame.pxOf(QPointF(0, gene)).y(), area.top(), area.bottom());
    };
    const double rowPx = area.height() / frame.window.height();
    const auto write = [&](int gene, QFont::Weight weight) {
        QFont font = interfaceFont(10, weight);
        font.setItalic(true);
        painter.setFont(font);
        painter.drawText(QRectF(0, ((topOf(gene) + topOf(gene + 1)) / 2) - 8, area.left() - stripPx - 4, 16),
                         Qt::AlignRight | Qt::AlignVCenter, tensor.genes[gene].name);
    };
    const int end = std::min(frame.image.height(), static_cast<int>(std::ceil(frame.window.bottom())));
    // In print, of very many genes some twenty are named, whatever the panel's height.
    const int step = &theme == &Theme::paper() && frame.window.height() > 64 ? qCeil(frame.window.height() / 20) : 1;
    double freeFrom = 0;
    painter.setPen(theme.muted);
    for (int gene = static_cast<int>(frame.window.top()), first = gene; gene < end; ++gene) {
        if (gene + 1 == end || tensor.marked[gene + 1] != tensor.marked[gene]) {
            painter.fillRect(QRectF(area.left() - stripPx - 1, topOf(first), stripPx, topOf(gene + 1) - topOf(first)),
                             QColor(tensor.groups[tensor.marked[gene]].colour));
            painter.fillRect(QRectF(area.left() - stripPx - 1, topOf(gene + 1) - 1, area.width() + stripPx + 1,
                                    gene + 1 == end ? 0 : 2),
                             theme.card);
            first = gene + 1;
        }
        // Where there is no room for all names, each is that of the row beside it.
        if (gene % step == 0 && topOf(gene) >= freeFrom &&
            (frame.chosenGene < 0 || std::abs(gene - frame.chosenGene) * rowPx >= 11)) {
            write(gene, QFont::Normal);
            freeFrom = topOf(gene) + 11;
        }
    }
    painter.setPen(theme.accent);
    if (frame.chosenGene >= static_cast<int>(frame.window.top()) && frame.chosenGene < end)
        write(frame.chosenGene, QFont::Bold);
}

void paintMissing(QPainter& painter, const QRectF& rect, const Theme& theme)
{
    painter.fillRect(rect, theme.hover);
    painter.save();
    painter.setClipRect(rect, Qt::IntersectClip);
    painter.setPen(QPen(theme.faint, 1));
    for (int step = 0; 6 * step < rect.width() + rect.height(); ++step)
        painter.drawLine(rect.topLeft() + QPointF(6 * step, 0),
                         rect.topLeft() + QPointF((6 * step) - rect.height(), rect.height()));
    painter.restore();
}

} // namespace

int TensorFrame::slotIn(int column) const
{
    const auto width = static_cast<int>(tensor->groups.size());
    return inSubjects ? tensor->slotOf(column % width, column / width) : column;
}

void TensorFrame::colour()
{
    std::array<QRgb, 256> colours{};
    for (std::size_t step = 0; step < colours.size(); ++step)
        colours[step] = mapColour(mapOf(*this), static_cast<double>(step) / 255);
    image = QImage(static_cast<int>(tensor->cells.size()), static_cast<int>(tensor->genes.size()),
                   QImage::Format_ARGB32_Premultiplied);
    std::vector<std::pair<double, double>> ofSlots;
    for (int slot = 0; scaling == Scaling::BySlot && slot < image.width(); ++slot) {
        std::vector<double> values(tensor->genes.size());
        std::ranges::transform(tensor->genes, values.begin(),
                               [slot](const Column& gene) { return gene.numbers[slot]; });
        ofSlots.push_back(scaleOf(std::move(values), false));
    }
    for (int gene = 0; gene < image.height(); ++gene) {
        const std::vector<double>& values = tensor->genes[gene].numbers;
        const std::pair ofGene = ofSlots.empty() ? scaleOf(values, scaling == Scaling::AroundMedian) : ofSlots.front();
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(gene));
        for (int column = 0; column < image.width(); ++column) {
            const int slot = slotIn(column);
            const auto [low, range] = ofSlots.empty() ? ofGene : ofSlots[slot];
            line[column] =
                std::isnan(values[slot])
                    ? 0
                    : colours[static_cast<std::size_t>(255 * std::clamp((values[slot] - low) / range, 0.0, 1.0))];
        }
    }
}

void TensorFrame::layOut(const Theme& theme)
{
    constexpr double deepestPx = 90;
    names = {};
    if (!tensor)
        return;
    const bool signs = scaling == Scaling::AroundMedian;
    names.key.addScale(mapOf(*this), signs ? Tr::tr("below") : QString("0"),
                       signs ? Tr::tr("above the median") : Tr::tr("95th percentile"));
    names.key.addSymbol(Tr::tr("too few cells"), {14, 10},
                        [theme](QPainter& painter, const QRectF& rect) { paintMissing(painter, rect, theme); });
    const auto longest =
        std::ranges::max_element(tensor->genes, {}, [](const Column& gene) { return gene.name.size(); });
    names.leftPx = stripPx + 8 + (longest == tensor->genes.end() ? 0 : 1.3 * textOf(longest->name).widthPx);

    const std::vector<LegendEntry>& outer = inSubjects ? tensor->subjects : tensor->groups;
    const std::vector<LegendEntry>& inner = inSubjects ? tensor->groups : tensor->subjects;
    const double blockPx = areaPx().width() / static_cast<double>(outer.size());
    const auto widestOf = [](const std::vector<LegendEntry>& entries) {
        double widest = 0;
        for (const LegendEntry& entry : entries)
            widest = std::max(widest, textOf(entry.name).widthPx);
        return widest;
    };
    const auto addToKey = [this](const std::vector<LegendEntry>& entries) {
        for (const LegendEntry& entry : entries)
            names.key.addColour(entry);
    };
    const bool level = std::ranges::all_of(outer, [&](const LegendEntry& entry) {
        const TextBlock name = textOf(entry.name, blockPx - 3);
        names.abovePx = std::max(names.abovePx, name.heightPx());
        return !name.breaksWord && name.lines.size() <= 3;
    });
    if (!level) {
        const bool turns = blockPx >= namedPx && widestOf(outer) <= std::max(deepestPx, size.height() / 3);
        names.outer = turns ? Outer::Turned : Outer::InKey;
        names.abovePx = turns ? widestOf(outer) : 0;
        addToKey(turns ? std::vector<LegendEntry>() : outer);
    }
    // On screen, zooming widens the columns until their names show.
    const bool isNamed = blockPx / static_cast<double>(inner.size()) >= namedPx && widestOf(inner) <= deepestPx;
    names.belowPx = widestOf(inner) <= deepestPx && (isNamed || &theme != &Theme::paper()) ? widestOf(inner) + 1 : 0;
    if (constexpr std::size_t mostInKey = 60; !isNamed && inner.size() <= mostInKey)
        addToKey(inner);
    names.keyPx = names.key.layOut(size.width() - 20);
}

QRectF TensorFrame::areaPx() const
{
    const QPointF corner(names.leftPx, names.abovePx + (2 * stripPx) + 7);
    return {corner,
            QSizeF(size.width() - corner.x() - 10, size.height() - corner.y() - names.belowPx - names.keyPx - 10)
                .expandedTo({10, 10})};
}

QPointF TensorFrame::placeAt(const QPointF& px) const
{
    const QRectF area = areaPx();
    return window.topLeft() + QPointF((px.x() - area.left()) * window.width() / area.width(),
                                      (px.y() - area.top()) * window.height() / area.height());
}

QPointF TensorFrame::pxOf(const QPointF& place) const
{
    const QRectF area = areaPx();
    return area.topLeft() + QPointF((place.x() - window.left()) * area.width() / window.width(),
                                    (place.y() - window.top()) * area.height() / window.height());
}

void TensorFrame::paint(QPainter& painter, const Theme& theme) const
{
    const QRectF area = areaPx();
    const QRect part = window.toAlignedRect() & image.rect();
    const QRectF target(pxOf(part.topLeft()), pxOf(QRectF(part).bottomRight()));
    // Rows or columns that share a pixel are averaged, so that none drops out.
    const QSize finest = part.size().boundedTo(
        (target.size() * (painter.paintEngine()->type() == QPaintEngine::Raster ? painter.deviceTransform().m11() : 8))
            .toSize());
    painter.save();
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing, false);
    painter.setClipRect(area, Qt::IntersectClip);
    paintMissing(painter, area, theme);
    painter.drawImage(target, image.copy(part).scaled(finest, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.restore();
    paintColumns(painter, *this, theme);
    paintRows(painter, *this, theme);
    names.key.paint(painter, {12, size.height() - names.keyPx - 3}, theme);
}

} // namespace tissuary
