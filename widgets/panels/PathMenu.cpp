#include "widgets/panels/PathMenu.h"

#include "core/data/Tr.h"
#include "core/data/pieces/Rows.h"
#include "core/numerics/Random.h"
#include "core/numerics/Statistics.h"
#include "widgets/document/Paths.h"
#include "widgets/forms/Questions.h"
#include "widgets/theme/Theme.h"
#include "widgets/view/LegendPainter.h"
#include <QMenu>
#include <QPainter>

namespace tissuary {
namespace {

constexpr QSize filmSize(640, 560);

struct Sweep {
    QString title;
    QPolygonF places{};
    std::vector<double> times{};
    std::vector<QRgb> colours{};
    double last = 0;
    QPolygonF line{};
    Legend legend{};

    void paint(QPainter& painter, double time) const
    {
        const QRectF bounds = places.boundingRect();
        const double scale = std::min((filmSize.width() - 30) / std::max(bounds.width(), 1e-9),
                                      (filmSize.height() - 70) / std::max(bounds.height(), 1e-9));
        const QTransform toPx = QTransform::fromTranslate(filmSize.width() / 2.0, (filmSize.height() / 2.0) + 15)
                                    .scale(scale, scale)
                                    .translate(-bounds.center().x(), -bounds.center().y());
        const QPolygonF px = toPx.map(places);
        painter.setPen(QPen(Theme::light().border, 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(px);
        for (int cell = 0; cell < px.size(); ++cell) {
            if (std::abs(times[cell] - time) <= timeReach) {
                painter.setPen(QPen(QColor(colours[cell]), 5, Qt::SolidLine, Qt::RoundCap));
                painter.drawPoint(px[cell]);
            }
        }
        painter.setPen(QPen(Theme::light().text, 2));
        painter.drawPolyline(toPx.map(line));
        painter.save();
        painter.translate(0, 34);
        paintInsetLegend(painter, legend, filmSize, Theme::light());
        painter.restore();
        painter.setPen(Theme::light().text);
        painter.setFont(interfaceFont(14, QFont::DemiBold));
        painter.drawText(QPointF(15, 26), Tr::tr("%1 · pseudotime %L2").arg(title).arg(time, 0, 'f', 2));
    }
};

} // namespace

Animation sweepOf(const DataEntry& entry, int path)
{
    constexpr int frameCount = 6 * Animation::framesPerSecond;
    const ResultPtr result = entry.result(&ResultLayout::paths);
    const std::vector<Column>& axes = result->piece(result->layout.embedding).table.columns;
    const ShownPath shown = pathsOf(entry).at(path);
    auto sweep = std::make_shared<Sweep>(Sweep{.title = shown.name, .legend = entry.colours.legend});
    const Table& points = result->piece(result->layout.paths).table;
    for (const int row : rowsWith(points.column("path"), shown.name))
        sweep->line << QPointF(points.column("v1").numbers[row], -points.column("v2").numbers[row]);
    for (const int cell : Random(1).sample(indices(axes[0].size()), 20000)) {
        if (std::isnan(axes[0].numbers[cell]))
            continue;
        sweep->places << QPointF(axes[0].numbers[cell], -axes[1].numbers[cell]);
        sweep->times.push_back(shown.times->numbers[cell]);
        sweep->colours.push_back(entry.colouring.source == Colouring::Source::None ? shown.colour
                                                                                   : entry.colours.rgb[cell]);
        sweep->last = std::fmax(sweep->last, sweep->times.back());
    }
    return {frameCount, [sweep](int frame) {
                return Drawing{filmSize, [sweep, frame](QPainter& painter, double /*density*/) {
                                   sweep->paint(painter, sweep->last * frame / (frameCount - 1));
                               }};
            }};
}

void offerPathEdits(Document& document, int path, QMenu& menu)
{
    const ResultPtr result = document.current()->result(&ResultLayout::paths);
    menu.addAction(Tr::tr("Export a film along it…"), &document,
                   [&document, path] { emit document.animationRequested(sweepOf(*document.current(), path)); });
    const Table& points = result->piece(result->layout.paths).table;
    const QString name = pathsOf(*document.current()).at(path).name;
    const qsizetype row = points.column("path").texts.indexOf(name);
    if (row < 0 || !points.has({"request"}, {"request"}))
        return;
    QStringList requests = result->run.parameters["path"].toStringList();
    requests.removeDuplicates();
    const QString request = requests.value(static_cast<qsizetype>(points.column("request").numbers[row]) - 1);
    const auto replace = [&document, request, command = result->run.command](const QString& text, const QString& with) {
        emit document.revisionRequested({command, text, [request, with](const QVariantMap& now) {
                                             QStringList paths = now["path"].toStringList();
                                             std::ranges::replace(paths, request, with);
                                             paths.removeAll(QString());
                                             return QVariantMap{{"path", paths}};
                                         }});
    };
    menu.addAction(Tr::tr("Rename…"), &document, [=, parent = menu.parentWidget()] {
        askName(parent, Tr::tr("Name"), [=](const QString& typed) {
            replace(Tr::tr("rename %1").arg(name), request.section(u'|', 0, 0) + u'|' + typed);
        });
    });
    menu.addAction(Tr::tr("Delete"), &document, [=] { replace(Tr::tr("delete %1").arg(name), {}); });
}

} // namespace tissuary
