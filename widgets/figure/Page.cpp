#include "widgets/figure/Page.h"

#include "core/data/Tr.h"
#include "widgets/drawing/TextLines.h"
#include "widgets/figure/PageCheck.h"
#include "widgets/view/LegendPainter.h"
#include <QPainter>
#include <span>

namespace tissuary {
namespace {

constexpr double headPx = 18;
constexpr double headLinePx = 14;
constexpr double rowGapPx = 8;

/// A legend, and where it goes under its panels.
struct Strip {
    int panel = 0;
    QRectF rect;
};

bool areAlike(const Legend& first, const Legend& second)
{
    const auto scaleOf = [](const Legend& legend) {
        return legend.scale ? std::tuple(legend.scale->low, legend.scale->high, legend.scale->map)
                            : std::tuple(0.0, 0.0, ColourMap::Automatic);
    };
    return first.title == second.title && first.labels() == second.labels() && scaleOf(first) == scaleOf(second) &&
           std::ranges::equal(first.entries, second.entries, {}, &LegendEntry::colour, &LegendEntry::colour);
}

QFont letterFont(const Figure& figure)
{
    QFont font = interfaceFont(12, QFont::Bold);
    font.setPixelSize(std::max(1, qRound(12 * figure.journal.letterPt / std::max(1.0, figure.journal.mostPt))));
    return font;
}

/// A panel's title, beside its letter.
struct Head {
    QFont font;
    double indentPx = 0;
    QStringList lines;

    double addedPx() const { return headLinePx * std::max(0.0, static_cast<double>(lines.size()) - 1); }
};

Head headOf(const Page& page, int index, double widthPx)
{
    const FigurePanel& panel = page.figure.panels[index];
    const QString letter = page.figure.letterOf(index);
    const QString title = panel.title.isEmpty() ? page.panels[index].title : panel.title;
    QFont font = interfaceFont(12);
    font.setItalic(panel.dataset && panel.dataset->features.symbols().contains(title));
    const double indent = letter.isEmpty() ? 0 : QFontMetricsF(letterFont(page.figure)).horizontalAdvance(letter) + 8;
    return {font, indent, linesOf(title, font, widthPx - indent, 5)};
}

/// Fills in the page's size and rectangles.
std::vector<Strip> layOut(Page& page)
{
    const std::vector<Cell> cells = cellsOf(page.figure);
    std::vector<Strip> strips;
    double top = 0;
    for (int first = 0, end = 0; first < std::ssize(cells); first = end) {
        const std::size_t firstStrip = strips.size();
        double addedPx = 0;
        for (int panel = first; panel < std::ssize(cells) && cells[panel].row == cells[first].row; ++panel)
            addedPx = std::max(addedPx, headOf(page, panel, cells[panel].size.width()).addedPx());
        for (; end < std::ssize(cells) && cells[end].row == cells[first].row; ++end) {
            const int height = page.panels[end].heightPx > 0 ? page.panels[end].heightPx : cells[end].size.height();
            const QRectF rect =
                page.rectsPx.emplace_back(cells[end].left, top + headPx + addedPx, cells[end].size.width(), height);
            if (end > first && page.figure.sharedLegends &&
                areAlike(page.panels[end].legend, page.panels[end - 1].legend))
                strips.back().rect = {strips.back().rect.left(), std::max(strips.back().rect.top(), rect.bottom()),
                                      rect.right() - strips.back().rect.left(), 0};
            else
                strips.push_back({end, {rect.bottomLeft(), rect.bottomRight()}});
        }
        for (Strip& strip : std::span(strips).subspan(firstStrip)) {
            strip.rect.setHeight(stripHeightPx(page.panels[strip.panel].legend, strip.rect.width()));
            top = std::max(top, strip.rect.bottom() + rowGapPx);
        }
    }
    page.sizePx = {page.figure.widthMm / page.figure.mmPerPx(), std::max(headPx, top - rowGapPx + 1)};
    return strips;
}

void paintHead(QPainter& painter, const Page& page, int panel)
{
    const Head head = headOf(page, panel, page.rectsPx[panel].width());
    QPointF pen = page.rectsPx[panel].topLeft() - QPointF(0, 5 + head.addedPx());
    painter.setPen(Qt::black);
    painter.setFont(letterFont(page.figure));
    painter.drawText(pen, page.figure.letterOf(panel));
    painter.setFont(head.font);
    for (const QString& line : head.lines) {
        painter.drawText(pen + QPointF(head.indentPx, 0), line);
        pen.ry() += headLinePx;
    }
}

/// Black on a white edge or plate, which shows on any ground.
void paintNote(QPainter& painter, const QString& text, const QPointF& at, const QPointF& tip, const QRectF& within)
{
    QRectF plate(0, 0, painter.fontMetrics().horizontalAdvance(text) + 6, 15);
    plate.moveCenter(at);
    plate.moveTo(std::max(within.left(), std::min(plate.left(), within.right() - plate.width())),
                 std::max(within.top(), std::min(plate.top(), within.bottom() - plate.height())));
    if (const QLineF line(at, tip); line.length() > 0) {
        const QPointF back = 7 * (at - tip) / line.length();
        const QPointF across = 0.4 * QPointF(back.y(), -back.x());
        for (const QPen& pen : {QPen(Qt::white, 3), QPen(Qt::black, 1.2)}) {
            painter.setPen(pen);
            painter.setBrush(pen.color());
            painter.drawLine(at, tip + back);
            painter.drawPolygon(QPolygonF{tip, tip + back + across, tip + back - across});
        }
    }
    if (!text.isEmpty())
        painter.fillRect(plate, Qt::white);
    painter.setPen(Qt::black);
    painter.drawText(plate, Qt::AlignCenter, text);
}

/// The later panels that are close-ups of this one.
void paintBoxes(QPainter& painter, const Page& page, int parent)
{
    const RenderedPanel& whole = page.panels[parent];
    const QRectF rect({}, page.rectsPx[parent].size());
    for (int panel = parent + 1; !whole.place.isEmpty() && panel < std::ssize(page.panels); ++panel) {
        if (!page.figure.panels[panel].boxed || page.panels[panel].place != whole.place ||
            page.figure.panels[panel].dataset->id != page.figure.panels[parent].dataset->id)
            continue;
        const QPolygonF box = (page.panels[panel].sceneToPx.inverted() * whole.sceneToPx)
                                  .map(QPolygonF(QRectF({}, page.rectsPx[panel].size())));
        if (box.boundingRect().width() > 0.8 * rect.width() || !rect.contains(box.boundingRect().center()))
            continue;
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(Qt::white, 3), QPen(Qt::black, 1.2)}) {
            painter.setPen(pen);
            painter.drawPolygon(box);
        }
        const QPointF corner = box.boundingRect().topLeft() + QPointF(6, -9);
        painter.setFont(interfaceFont(12, QFont::Bold));
        paintNote(painter, page.figure.letterOf(panel), corner, corner, rect);
    }
}

void paintPanel(QPainter& painter, const Page& page, int panel, double density)
{
    paintHead(painter, page, panel);
    const QRectF rect({}, page.rectsPx[panel].size());
    painter.translate(page.rectsPx[panel].topLeft());
    painter.setClipRect(rect);
    painter.save();
    if (page.panels[panel].drawing.paint)
        page.panels[panel].drawing.paint(painter, density);
    painter.restore();
    paintBoxes(painter, page, panel);
    painter.setFont(interfaceFont(12));
    const QTransform fromShares = QTransform::fromScale(rect.width(), rect.height());
    for (const FigurePanel::Note& note : page.figure.panels[panel].notes)
        paintNote(painter, note.text, fromShares.map(note.at), fromShares.map(note.tip), rect);
}

} // namespace

Page composePage(const Figure& figure, std::vector<RenderedPanel> panels, Progress& progress)
{
    const PaperFont font = paperFontOf(figure);
    Page page{figure, std::move(panels)};
    const std::vector<Strip> strips = layOut(page);
    page.findings = findingsOn(page);
    for (int panel = 0; panel < std::ssize(page.panels); ++panel) {
        progress.advance(static_cast<double>(panel) / static_cast<double>(page.panels.size()));
        Sheet sheet{.density = figure.dpi / 25.4 * figure.mmPerPx(),
                    .leastLinePx = 12 * figure.journal.leastLinePt / figure.textPt};
        sheet.record(page.sizePx, [&](QPainter& painter) { paintPanel(painter, page, panel, sheet.density); });
        if (const auto strip = std::ranges::find(strips, panel, &Strip::panel); strip != strips.end())
            sheet.record(page.sizePx, [&](QPainter& painter) {
                paintStrip(painter, strip->rect, page.panels[panel].legend, Theme::paper(), page.panels[panel].ofGene);
            });
        for (const QString& finding : page.panels[panel].findings + findingsOn(sheet, page.panels[panel].lost, figure))
            page.findings << (figure.panels.size() > 1 ? Tr::tr("Panel %1: %2").arg(figure.letterOf(panel), finding)
                                                       : finding);
        std::ranges::move(sheet.marks, std::back_inserter(page.sheet.marks));
    }
    return page;
}

QImage toImage(const Page& page, double dpi)
{
    QImage image((page.sizeMm() * dpi / 25.4).toSize(), QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(dpi / 25.4 * page.figure.mmPerPx(), dpi / 25.4 * page.figure.mmPerPx());
    page.sheet.replay(painter);
    painter.end();
    image.setDotsPerMeterX(qRound(dpi / 0.0254));
    image.setDotsPerMeterY(qRound(dpi / 0.0254));
    return image;
}

} // namespace tissuary
