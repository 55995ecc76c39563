#include "widgets/forms/ScanPreview.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/data/tissue/Outlines.h"
#include "core/histology/TissueMask.h"
#include "core/regions/RegionPieces.h"

#include <QPainter>
#include <QPointer>
#include <QTimer>

namespace tissuary {
namespace {

constexpr QSize previewSize(440, 220);
constexpr double umPerPreviewPx = 0.4;

QImage pictured(const Analysis& analysis, RunRequest request, int index, std::optional<QPointF> centre,
                Progress& progress)
{
    const Section& section = request.dataset->sections[index];
    if (!section.scan)
        throw InputError(Tr::tr("This section has no picture. Attach a scan first."));
    const Slide& slide = *section.scan;
    const Affine& toFullRes = section.originalImageToFullRes;
    const double scale = umPerPreviewPx / (section.umPerFullResPx.value_or(1) * toFullRes.scale());
    QRectF box({}, QSizeF(previewSize) * scale);
    const std::vector<QRect> pieces =
        centre ? std::vector<QRect>() : piecesOfTissue(slide, static_cast<int>(box.width()) + 1, 1);
    box.moveCenter(pieces.empty() ? toFullRes.inverted().map(centre.value_or(QPointF()))
                                  : QPointF(pieces.front().center()));
    const Region region{
        .shape =
            Shape::ofOutline({box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()}).mapped(toFullRes),
        .className = {},
        .section = section.name};
    Result given;
    given.pieces.push_back(outlinesOf("regions", {}, {region}));
    request.inputs = {{"preview", std::make_shared<const Result>(std::move(given))}};
    request.values.insert({{"regions", "preview"}, {"class", {}}});
    const Result result = runAnalysis(analysis, request, progress);

    QImage image(previewSize, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setTransform(QTransform::fromScale(1 / scale, 1 / scale).translate(-box.left(), -box.top()));
    const QRect read = box.toAlignedRect() & QRect({}, slide.sizePx());
    const Image pixels = slide.read(read, std::max(1, static_cast<int>(scale)));
    painter.drawImage(read, QImage(pixels.rgb.data(), pixels.width, pixels.height, qsizetype{3} * pixels.width,
                                   QImage::Format_RGB888));
    const Piece& found = result.piece(result.layout.nuclei);
    const Outlines outlines = Outlines::of(found.arrays).value_or(Outlines());
    const Column* classes = found.table.find("class");
    for (int row = 0; row < outlines.size(); ++row) {
        painter.setPen(QPen(classes != nullptr && classes->codes[row] > 0 ? Qt::red : Qt::green, scale));
        const std::vector<QPointF> ring = outlines.rings(row).at(0);
        painter.drawPolygon(ring.data(), static_cast<int>(ring.size()));
    }
    painter.end();
    return image;
}

} // namespace

ScanPreview::ScanPreview(const Analysis& analysis, std::function<RunRequest()> request, int section,
                         std::optional<QPointF> centre, Jobs& jobs)
    : m_analysis(analysis), m_request(std::move(request)), m_section(section), m_centre(centre), m_jobs(jobs)
{
    setObjectName("preview");
    setAlignment(Qt::AlignCenter);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMinimumSize(previewSize);
    auto* poll = new QTimer(this);
    poll->callOnTimeout(this, [this] { follow(); });
    poll->start(200);
}

void ScanPreview::follow()
{
    if (m_job && m_job->outcome == Job::Outcome::Running)
        return;
    const RunRequest request = m_request();
    if (std::exchange(m_shown, request.values) == request.values)
        return;
    m_job = m_jobs.start(
        m_analysis.title,
        [analysis = m_analysis, request, section = m_section,
         centre = m_centre](Progress& progress) -> std::variant<QImage, QString> {
            try {
                return pictured(analysis, request, section, centre, progress);
            } catch (const InputError& error) {
                return error.message();
            }
        },
        [self = QPointer<QLabel>(this)](const std::variant<QImage, QString>& outcome) {
            if (const auto* image = std::get_if<QImage>(&outcome); self && image != nullptr)
                self->setPixmap(QPixmap::fromImage(*image));
            else if (self)
                self->setText(std::get<QString>(outcome));
        });
    m_job->routine = true;
}

} // namespace tissuary
