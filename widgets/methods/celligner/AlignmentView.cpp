#include "widgets/methods/celligner/AlignmentView.h"

#include "widgets/theme/Theme.h"
#include <QSlider>
#include <cmath>

namespace tissuary {
namespace {

std::vector<QPointF> placesIn(const Piece* piece)
{
    std::vector<QPointF> places;
    for (int row = 0; piece != nullptr && piece->table.has({"x", "y"}, {"x", "y"}) && row < piece->table.rowCount();
         ++row)
        places.emplace_back(piece->table.column("x").numbers[row], -piece->table.column("y").numbers[row]);
    return places;
}

} // namespace

AlignmentView::AlignmentView(Document& document) : CanvasView(document), m_slider(new QSlider(Qt::Horizontal, this))
{
    m_slider->setObjectName("morph");
    m_slider->setAccessibleName(tr("From before to after alignment"));
    m_slider->setToolTip(m_slider->accessibleName());
    m_slider->setRange(0, 100);
    connect(m_slider, &QSlider::valueChanged, this, [this] {
        m_slid = true;
        if (!m_result || !isVisible())
            return;
        placeSpots();
        redraw();
        emit cameraChanged();
    });
}

QJsonObject AlignmentView::camera() const
{
    QJsonObject camera = CanvasView::camera();
    if (m_slid)
        camera["aligned"] = m_slider->value();
    return camera;
}

void AlignmentView::setCamera(const QJsonObject& camera)
{
    CanvasView::setCamera(camera);
    if (camera.contains("aligned")) {
        m_slid = true;
        m_slider->setValue(camera["aligned"].toInt());
    }
}

void AlignmentView::prepare(Changes changes)
{
    if (!changes.testAnyFlags(Change::Data | Change::ResultColumns | Change::Measures))
        return;
    const ResultEntry* aligned = entry() != nullptr ? entry()->resultOf("align") : nullptr;
    m_result = aligned != nullptr ? aligned->shown : nullptr;
    setShownResult(m_result);
    setAdvice(m_result ? QString() : tr("Run “Align models with tumours” to see them before and after."));
    m_slider->setVisible(m_result && m_result->find("umap_before") != nullptr && !document().paper());
    if (const QSignalBlocker quiet(m_slider); !m_slid)
        m_slider->setValue(setting("at") == "before" ? 0 : 100);
    placeSpots();
}

void AlignmentView::placeSpots()
{
    const auto placesOf = [this](const QString& piece) { return placesIn(m_result ? m_result->find(piece) : nullptr); };
    const std::vector<QPointF> before = placesOf("umap_before");
    const std::vector<QPointF> after = placesOf("umap");
    const double share = before.size() == after.size() ? m_slider->value() / 100.0 : 1;
    m_reference = placesOf("reference");
    std::vector<QPointF> reached = m_reference;
    Layout layout;
    for (int i = 0; i < std::ssize(after); ++i) {
        if (std::isnan(after[i].x()))
            continue;
        layout.observations.push_back(i);
        reached.push_back(
            layout.positions.emplace_back(share < 1 ? before[i] + (share * (after[i] - before[i])) : after[i]));
    }
    const QRectF extent = boundsOf(reached);
    const double margin = 0.05 * std::max({extent.width(), extent.height(), 1e-3});
    setSpots(layout, extent.adjusted(-margin, -margin, margin, margin));
    setHeader(share == 0 ? tr("Before alignment")
                         : (share == 1 ? tr("After alignment") : tr("%L1% aligned").arg(m_slider->value())),
              m_reference.empty() ? (ringsLabelled() ? tr("labelled samples are ringed") : tr("models are ringed"))
                                  : tr("the reference is grey"));
}

bool AlignmentView::ringsLabelled() const
{
    if (!m_result || !m_reference.empty())
        return false;
    const std::vector<double>& labelled = m_result->piece("confidence").table.column("labelled").numbers;
    return 2 * std::ranges::count(labelled, 1) < std::ranges::count(labelled, 0);
}

void AlignmentView::relayout()
{
    m_slider->setGeometry(12, height() - 24, width() - 24, 20);
    m_slider->raise();
    CanvasView::relayout();
}

Scene AlignmentView::describe(const Theme& theme) const
{
    constexpr int mostRings = 3000;
    if (!m_result || spots().positions.empty())
        return {};
    const double radius = spotDiameterPx() / viewport().pxPerUnit / 2;
    Scene scene{.points = PointLayer{cloud(theme.card), 2 * radius}};
    QPainterPath reference;
    for (std::size_t at = 0; at < m_reference.size(); at += 1 + (m_reference.size() / mostRings))
        reference.addEllipse(m_reference[at], radius / 2, radius / 2);
    scene.areas.push_back({reference, Qt::transparent, theme.faint, 0.8});
    const std::vector<double>& labelled = m_result->piece("confidence").table.column("labelled").numbers;
    const double ringed = ringsLabelled() ? 1 : 0;
    if (std::ranges::count(labelled, ringed) > mostRings)
        return scene;
    // A ring goes around its dot, whose colour it would otherwise hide in a small panel.
    const double linePx = std::clamp(spotDiameterPx() / 10, 0.35, 0.8);
    const double ringRadius = radius + (linePx / 2 / viewport().pxPerUnit);
    QPainterPath rings;
    for (std::size_t spot = 0; spot < spots().positions.size(); ++spot) {
        if (const int observation = spots().observations[spot];
            labelled[observation] == ringed && entry()->isLit(observation))
            rings.addEllipse(spots().positions[spot], ringRadius, ringRadius);
    }
    scene.areas.push_back({rings, Qt::transparent, theme.text, linePx});
    // On screen the header says so, and the slider lies there.
    if (document().paper())
        scene.key = {{{}, Mark::Shape::Ring, theme.card, ringsLabelled() ? tr("labelled samples") : tr("models")}};
    return scene;
}

} // namespace tissuary
