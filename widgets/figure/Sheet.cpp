#include "widgets/figure/Sheet.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPicture>
#include <cmath>

namespace tissuary {
namespace {

double scaleOf(const QTransform& transform)
{
    return std::sqrt(std::abs(transform.determinant()));
}

class Recorder final : public QPaintEngine {
public:
    Recorder(Sheet& sheet, const QSizeF& size) : QPaintEngine(AllFeatures), m_sheet(sheet), m_size(size) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    Type type() const override { return User; }

    void drawPath(const QPainterPath& path) override { add(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.setFillRule(mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        add(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& source) override
    {
        drawImage(target, pixmap.toImage(), source, Qt::AutoColor);
    }

    void drawImage(const QRectF& target, const QImage& image, const QRectF& source,
                   Qt::ImageConversionFlags /*flags*/) override
    {
        const QTransform transform = painter()->combinedTransform();
        const QRectF rect = transform.mapRect(target) & clip();
        const bool smooth = painter()->testRenderHint(QPainter::SmoothPixmapTransform);
        const double own = source.width() / target.width() / scaleOf(transform);
        if (rect.isEmpty())
            return;
        m_sheet.leastDensity = std::min(m_sheet.leastDensity, smooth ? own : HUGE_VAL);
        // A scan is never given more pixels than it has.
        const QSize size =
            (rect.size() * std::min(m_sheet.density, smooth ? own : HUGE_VAL)).toSize().expandedTo({1, 1});
        if (size == image.size() && transform.type() <= QTransform::TxScale && rect == transform.mapRect(target) &&
            painter()->opacity() == 1) {
            m_sheet.marks.emplace_back(Sheet::Picture{image.copy(), rect});
            return;
        }
        QImage part(size, QImage::Format_ARGB32_Premultiplied);
        if (part.isNull())
            throw std::bad_alloc();
        part.fill(Qt::transparent);
        QPainter copier(&part);
        copier.setRenderHint(QPainter::SmoothPixmapTransform, smooth);
        copier.setOpacity(painter()->opacity());
        copier.setTransform(transform * QTransform::fromTranslate(-rect.x(), -rect.y()) *
                            QTransform::fromScale(size.width() / rect.width(), size.height() / rect.height()));
        copier.drawImage(target, image, source);
        copier.end();
        m_sheet.marks.emplace_back(Sheet::Picture{std::move(part), rect});
    }

    void drawTextItem(const QPointF& start, const QTextItem& item) override
    {
        const QTransform place = QTransform::fromTranslate(start.x(), start.y()) * painter()->combinedTransform();
        const double height = painter()->font().pixelSize();
        const QRectF box = place.mapRect(QRectF(0, -0.72 * height, item.width(), 0.78 * height));
        if (item.text().trimmed().isEmpty())
            return;
        if (clip().adjusted(-1.5, -1.5, 1.5, 1.5).contains(box))
            m_sheet.marks.emplace_back(
                Sheet::Label{item.text(), painter()->font(), faded(painter()->pen().color()), place, box});
        else
            m_sheet.cut << item.text();
    }

private:
    QRectF clip() const
    {
        return painter()->hasClipping() ? painter()->combinedTransform().mapRect(painter()->clipBoundingRect())
                                        : QRectF({}, m_size);
    }

    QColor faded(QColor colour) const
    {
        colour.setAlphaF(colour.alphaF() * static_cast<float>(painter()->opacity()));
        return colour;
    }

    /// For a shape with nothing to draw, Qt's PDF writer closes a path that it never began.
    void keep(const Sheet::Shape& shape)
    {
        const QRectF bounds = shape.path.controlPointRect();
        const bool isDot = shape.pen.capStyle() == Qt::RoundCap && shape.pen.color().alpha() == 255;
        if (!shape.path.isEmpty() && (bounds.width() + bounds.height() > 1e-4 || isDot))
            m_sheet.marks.emplace_back(shape);
    }

    void add(const QPainterPath& drawn, QBrush brush)
    {
        const QTransform transform = painter()->combinedTransform();
        const QPainterPath path = transform.map(drawn);
        QPen pen = painter()->pen();
        pen.setWidthF(std::max(m_sheet.leastLinePx,
                               pen.isCosmetic() ? std::max(1.0, pen.widthF()) : pen.widthF() * scaleOf(transform)));
        pen.setCosmetic(false);
        pen.setColor(faded(pen.color()));
        brush.setColor(faded(brush.color()));
        const QRectF bounds = path.controlPointRect().adjusted(-1e-6, -1e-6, 1e-6, 1e-6);
        const QRectF room = clip().adjusted(-0.5, -0.5, 0.5, 0.5);
        if (room.contains(bounds)) {
            keep({path, pen, brush});
        } else if (room.intersects(bounds)) {
            QPainterPath window;
            window.addRect(clip());
            if (brush.style() != Qt::NoBrush)
                keep({window.intersected(path), Qt::NoPen, brush});
            if (pen.style() != Qt::NoPen)
                keep({linesWithin(path, clip()), pen, {}});
        }
    }

    /// By Liang and Barsky's method.
    static QPainterPath linesWithin(const QPainterPath& path, const QRectF& rect)
    {
        QPainterPath within;
        for (const QPolygonF& line : path.toSubpathPolygons()) {
            for (int at = 1; at < line.size(); ++at) {
                const QPointF from = line[at - 1];
                const QPointF step = line[at] - from;
                double enter = 0;
                double leave = 1;
                for (const auto& [toward, room] : {std::pair(-step.x(), from.x() - rect.left()),
                                                   {step.x(), rect.right() - from.x()},
                                                   {-step.y(), from.y() - rect.top()},
                                                   {step.y(), rect.bottom() - from.y()}}) {
                    enter = toward < 0 ? std::max(enter, room / toward) : enter;
                    leave = toward > 0 ? std::min(leave, room / toward) : leave;
                    leave = toward == 0 && room < 0 ? -1 : leave;
                }
                if (enter >= leave)
                    continue;
                if (within.isEmpty() || within.currentPosition() != from + (enter * step))
                    within.moveTo(from + (enter * step));
                within.lineTo(from + (leave * step));
            }
        }
        return within;
    }

    Sheet& m_sheet;
    QSizeF m_size;
};

class Device final : public QPaintDevice {
public:
    Device(Sheet& sheet, const QSizeF& size) : m_recorder(sheet, size), m_size(size.toSize()) {}

    QPaintEngine* paintEngine() const override { return &m_recorder; }

protected:
    int metric(PaintDeviceMetric metric) const override
    {
        switch (metric) {
        case PdmWidth:
            return m_size.width();
        case PdmHeight:
            return m_size.height();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        case PdmDepth:
            return 32;
        default:
            return m_dpi;
        }
    }

private:
    mutable Recorder m_recorder;
    QSize m_size;
    int m_dpi = QPicture().logicalDpiX();
};

} // namespace

void Sheet::record(const QSizeF& size, const std::function<void(QPainter&)>& paint)
{
    Device device(*this, size);
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paint(painter);
}

QStringList Sheet::texts() const
{
    QStringList all;
    for (const auto& mark : marks) {
        if (const auto* label = std::get_if<Label>(&mark))
            all << label->text;
    }
    return all;
}

void Sheet::replay(QPainter& painter) const
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform | QPainter::LosslessImageRendering);
    const QTransform base = painter.transform();
    for (const auto& mark : marks) {
        if (const auto* shape = std::get_if<Shape>(&mark)) {
            painter.setPen(shape->pen);
            painter.setBrush(shape->brush);
            painter.drawPath(shape->path);
        } else if (const auto* picture = std::get_if<Picture>(&mark)) {
            painter.drawImage(picture->rect, picture->image);
        } else if (const auto* label = std::get_if<Label>(&mark)) {
            painter.setTransform(label->place * base);
            painter.setFont(label->font);
            painter.setPen(label->colour);
            painter.drawText(QPointF(), label->text);
            painter.setTransform(base);
        }
    }
}

} // namespace tissuary
