#include "widgets/canvas/EmbeddingView.h"

#include "core/numerics/Statistics.h"
#include "widgets/canvas/layers/TrajectoryLayer.h"
#include "widgets/canvas/rendering/MapLabels.h"
#include "widgets/canvas/rendering/ScenePainter.h"
#include "widgets/document/Variables.h"
#include "widgets/theme/Palettes.h"
#include <QJsonArray>
#include <cmath>
#include <numeric>

namespace tissuary {
namespace {

/// An embedding's y points up, the scene's down.
QPointF inScene(double x, double y)
{
    return {x, -y};
}

class LabelDrag : public Drag {
public:
    LabelDrag(CanvasView& view, const QPointF& px, std::function<void(const QPointF&)> moved)
        : Drag(view, px, SelectMode::Replace), m_moved(std::move(moved))
    {
    }

private:
    void dragTo(const QPointF& px) override { m_moved(px); }

    std::function<void(const QPointF&)> m_moved;
};

/// The member around which two fifths of them lie closest, and how close. It lies on the group even if that is in
/// pieces.
std::pair<QPointF, double> coreOf(const std::vector<QPointF>& points)
{
    std::pair<QPointF, double> best({}, INFINITY);
    std::vector<double> squares(points.size());
    for (const QPointF& middle : points) {
        std::ranges::transform(points, squares.begin(), [&middle](const QPointF& point) {
            return QPointF::dotProduct(point - middle, point - middle);
        });
        const auto within = squares.begin() + (2 * std::ssize(squares) / 5);
        std::ranges::nth_element(squares, within);
        if (const double reach = std::max(1e-9, std::sqrt(*within)); reach < best.second)
            best = {middle, reach};
    }
    return best;
}

} // namespace

void EmbeddingView::prepare(Changes changes)
{
    const bool moved = changes.testAnyFlags(Change::ResultColumns | Change::Measures | Change::Preview);
    if (moved) {
        chooseEmbedding();
        placeSpots();
        const QString hint = isSpatial() ? tr("drag to turn") : QString();
        setHeader(m_embedding != nullptr ? m_embedding->title : tr("Map"), m_preview ? tr("settling…") : hint);
        const bool onTissue = entry() == nullptr || entry()->dataset->kind() == DataKind::Spots;
        const QString advice = onTissue ? tr("Deconvolve the spots to see a map of their cell states here.")
                                        : tr("Run “Cluster cells” to see a map of them here.");
        setAdvice(m_embedding != nullptr ? QString() : advice);
    }
    if (moved || changes.testFlag(Change::Colours))
        chooseNames(moved || changes.testAnyFlags(Change::Variables));
}

std::unique_ptr<Gesture> EmbeddingView::beginGesture(const QPointF& px, SelectMode mode)
{
    const Tool tool = document().tools().tool;
    if (tool == Tool::Path && m_result && m_result->find(m_result->layout.paths) != nullptr &&
        !spots().positions.empty())
        return beginPath(*this, document(), m_result->run.command, px, mode);
    for (const MapLabel& label : tool == Tool::Move && mode == SelectMode::Replace && !isSpatial()
                                     ? placeLabels(scene(), viewport())
                                     : std::vector<MapLabel>()) {
        if (label.rectPx.contains(px))
            return std::make_unique<LabelDrag>(
                *this, px,
                [this, key = keyOfLabel(label.mark->text), grip = label.rectPx.center() - px](const QPointF& to) {
                    const QPointF place = viewport().toScene(to + grip);
                    m_dragged[key] = QJsonArray{place.x(), place.y()};
                    redraw();
                    emit cameraChanged();
                });
    }
    if (tool != Tool::Move || mode != SelectMode::Replace || !isSpatial())
        return CanvasView::beginGesture(px, mode);
    return beginOrbit(*this, px, m_orbit, [this] {
        placeSpots();
        chooseNames(true);
        redraw();
    });
}

QJsonObject EmbeddingView::camera() const
{
    QJsonObject camera = CanvasView::camera();
    if (!m_dragged.isEmpty())
        camera["labels"] = m_dragged;
    return camera;
}

void EmbeddingView::setCamera(const QJsonObject& camera)
{
    m_dragged = camera["labels"].toObject();
    CanvasView::setCamera(camera);
}

QStringList EmbeddingView::directions() const
{
    if (m_embedding == nullptr || isSpatial() || facet() || viewport().degrees != 0 || !marginsPx().isNull())
        return {};
    for (const auto& [part, name] : {std::pair<QString, QString>{"umap", "UMAP"}, {"tsne", "t-SNE"}, {"pca", "PC"}}) {
        if (m_embedding->name.contains(part, Qt::CaseInsensitive))
            return {name + " 1", name + " 2"};
    }
    return {tr("Axis 1"), tr("Axis 2")};
}

void EmbeddingView::clickAt(const QPointF& px, SelectMode mode)
{
    constexpr std::ptrdiff_t cellsAround = 60;
    for (const Fork& fork : m_result ? forksOn(*m_result, m_embedding->name) : std::vector<Fork>()) {
        if (QLineF(viewport().sceneToPx().map(fork.position), px).length() > 8)
            continue;
        std::vector<int> near = indices(static_cast<int>(spots().positions.size()));
        const auto count = std::min(std::ssize(near), std::max(cellsAround, std::ssize(near) / 30));
        std::ranges::partial_sort(near, near.begin() + count, {},
                                  [&](int spot) { return QLineF(spots().positions[spot], fork.position).length(); });
        near.resize(count);
        std::ranges::transform(near, near.begin(), [this](int spot) { return spots().observations[spot]; });
        document().select(Selection::ofMembers(entry()->dataset->observationCount(), near, fork.after));
        return;
    }
    CanvasView::clickAt(px, mode);
}

QMarginsF EmbeddingView::marginsPx() const
{
    return m_result && m_embedding->name != m_result->layout.embedding
               ? QMarginsF(0, 12, 30, axesMarginsPx.bottom() - 12)
               : QMarginsF();
}

std::vector<HoverLine> EmbeddingView::describePlace(const QPointF& point) const
{
    if (!m_result)
        return {};
    const bool ofGene = colouring().source == Colouring::Source::Gene;
    return decodedLines(*m_result, {point.x(), -point.y()},
                        ofGene ? entry()->dataset->features.nameOf(colouring().index) : QString());
}

void EmbeddingView::chooseNames(bool afresh)
{
    if (spots().positions.empty()) {
        m_labels.clear();
        setControls({m_map});
        return;
    }
    std::vector<Control::Option> options{{"follow", tr("as coloured")}, {"none", tr("none")}};
    for (const Variable& variable : variablesOf(*entry())) {
        if (variable.categorical)
            options.push_back({keyOf(variable.colouring, *entry()), variable.title});
    }
    m_names = choice("names", tr("Names"), options);
    setControls({m_map, m_names});
    // Names stay on the map while a gene or another number colours it.
    if (!colours().codes.empty())
        m_lastNames = colouring().source == Colouring::Source::Pies ? QString() : keyOf(colouring(), *entry());
    const std::optional<Colouring> names =
        colouringOf(m_names.shown.value == "follow" ? m_lastNames : m_names.shown.value, *entry());
    if (std::exchange(m_labelled, names) == names && !afresh)
        return;
    m_labels.clear();
    if (names && !facet())
        labelCategories(*names == colouring() ? colours() : document().resolve(*names));
}

namespace {

/// The latest result of that analysis. One of some of the cells does not hide the others while all are in groups.
const ResultEntry* mapping(const DataEntry& entry, const QString& command)
{
    const auto isWhole = [](const Result& result) { return !result.run.parameters.contains("scope"); };
    const ResultPtr grouped = entry.result(&ResultLayout::groups);
    const ResultEntry* whole = entry.latest(
        [&](const ResultEntry& each) { return each.shown->run.command == command && isWhole(*each.shown); });
    return whole != nullptr && grouped && grouped == entry.result() && isWhole(*grouped) ? whole
                                                                                         : entry.resultOf(command);
}

} // namespace

void EmbeddingView::chooseEmbedding()
{
    QMap<QString, std::pair<const Piece*, ResultPtr>> embeddings;
    std::vector<Control::Option> options;
    QString usual = "given:X_umap";
    const auto offer = [&](const QString& key, const Piece& embedding, const ResultPtr& result) {
        embeddings[key] = {&embedding, result};
        options.push_back({key, embedding.title});
    };
    if (const ResultPtr mapped = entry() != nullptr ? entry()->result(&ResultLayout::embedding) : nullptr)
        usual = mapped->run.command + u'/' + mapped->layout.embedding;
    // A map made for looking at comes before the first two of many components.
    for (int pass = 0; pass < 2 && entry() != nullptr; ++pass) {
        const auto isDue = [pass](const Piece& piece, bool main) {
            return piece.kind == Piece::Kind::Embedding && piece.table.columnCount() >= 2 &&
                   (main || piece.table.columnCount() <= 3) == (pass == 0);
        };
        for (const ResultEntry& each : entry()->results) {
            const Result& result = *each.shown;
            for (const Piece& piece : result.pieces) {
                const bool main = piece.name == result.layout.embedding;
                if (isDue(piece, main) && mapping(*entry(), result.run.command) == &each)
                    offer(result.run.command + u'/' + piece.name, piece,
                          main || pathsOn(result, piece.name) != nullptr ? each.shown : nullptr);
            }
        }
        for (const Piece& piece : entry()->dataset->embeddings) {
            if (isDue(piece, false))
                offer("given:" + piece.name, piece, nullptr);
        }
    }
    m_map = choice("map", tr("Map"), options, usual);
    std::tie(m_embedding, m_result) = embeddings.value(m_map.shown.value);
    setShownResult(m_result);
    if (entry() != nullptr && entry()->preview) {
        m_embedding = entry()->preview.get();
        m_result.reset();
    }
}

void EmbeddingView::placeSpots()
{
    // Most changes leave a flat map as it was.
    const bool plain = m_embedding != nullptr && !isSpatial() && !entry()->preview && !facet() && entry()->kept.empty();
    const Table flat = plain ? m_embedding->table : Table();
    const auto startOf = [](const Column& axis) { return axis.numbers.data(); };
    const bool same = std::ranges::equal(std::exchange(m_placed, flat).columns, flat.columns, {}, startOf, startOf);
    if (std::exchange(m_placedWithResult, m_result != nullptr) == (m_result != nullptr) && plain && same)
        return;

    Layout layout;
    std::vector<QVector3D> places;
    QVector3D sum;
    const int count = m_embedding != nullptr ? m_embedding->table.rowCount() : 0;
    const bool spatial = isSpatial();
    layout.observations.reserve(count);
    layout.positions.reserve(count);
    for (int i = 0; i < count; ++i) {
        const auto along = [&](int axis) { return static_cast<float>(m_embedding->table.columns[axis].numbers[i]); };
        if (const QVector3D place(along(0), along(1), spatial ? along(2) : 0); std::isfinite(place.lengthSquared())) {
            layout.observations.push_back(i);
            layout.positions.push_back(inScene(place.x(), place.y()));
            if (spatial)
                sum += places.emplace_back(place);
        }
    }
    QRectF extent = boundsOf(layout.positions);
    if (isSpatial()) {
        // The bounds hold from any side, so that turning leaves the camera alone.
        float radius = 1e-6F;
        for (QVector3D& place : places)
            radius = std::max(radius, (place -= sum / static_cast<float>(places.size())).length());
        for (std::size_t spot = 0; spot < places.size(); ++spot) {
            const QVector3D seen = m_orbit.project(places[spot]);
            layout.positions[spot] = seen.toPointF();
            layout.nearness.push_back(std::clamp((1 + (seen.z() / radius)) / 2, 0.0F, 1.0F));
        }
        extent = QRectF(-0.8 * radius, -0.8 * radius, 1.6 * radius, 1.6 * radius);
    }
    m_preview.reset();
    if (entry() != nullptr && entry()->preview) {
        m_preview = std::make_shared<PointCloud>(
            PointCloud{layout.positions, std::vector(layout.positions.size(), plainColour)});
        layout.observations.clear();
    }
    const double margin = 0.05 * std::max({extent.width(), extent.height(), 1e-3});
    setSpots(std::move(layout), extent.adjusted(-margin, -margin, margin, (m_result ? 2.5 : 1) * margin));
}

void EmbeddingView::labelCategories(const Colours& names)
{
    constexpr std::size_t mostLabels = 60;
    if (names.codes.empty() || names.legend.entries.size() > mostLabels)
        return;
    // A hundred or two of a large group's cells say well enough where it lies.
    constexpr int enough = 160;
    std::vector<std::vector<QPointF>> members(names.legend.entries.size());
    std::vector<int> sizes(members.size());
    for (const int observation : spots().observations) {
        if (const int code = names.codes[observation]; code >= 0)
            ++sizes[code];
    }
    std::vector<int> toSkip(members.size());
    for (std::size_t spot = 0; spot < spots().observations.size(); ++spot) {
        if (const int code = names.codes[spots().observations[spot]]; code >= 0 && toSkip[code]-- == 0) {
            members[code].push_back(spots().positions[spot]);
            toSkip[code] = sizes[code] / enough;
        }
    }
    // The largest groups choose their places first.
    std::vector<std::size_t> order(members.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&sizes](std::size_t code) { return sizes[code]; });
    for (const std::size_t code : order) {
        const LegendEntry& category = names.legend.entries[code];
        if (members[code].empty())
            continue;
        const auto [middle, reach] = coreOf(members[code]);
        m_labels.push_back({.position = middle,
                            .colour = category.colour,
                            .text = category.tag.isEmpty() ? category.name : category.tag,
                            .reach = 1.4 * reach});
    }
}

void EmbeddingView::addLandmarks(Scene& scene, const Table& landmarks, const Theme& theme) const
{
    const QStringList parts = entry()->names(Named::CellState);
    const Colouring shown = colouring();
    for (int row = 0; row < landmarks.rowCount(); ++row) {
        const QPointF position = inScene(landmarks.column("x").numbers[row], landmarks.column("y").numbers[row]);
        const QString label = landmarks.column("label").text(row);
        if (landmarks.column("kind").text(row) != "anchor" || parts.isEmpty()) {
            scene.marks.push_back({position, Mark::Shape::Diamond, theme.text, {}, label});
            continue;
        }
        // Anchors are named on the map while their states colour it.
        const int part = std::max(0, static_cast<int>(parts.indexOf(label)));
        const bool named =
            shown.source == Colouring::Source::Pies || shown == Colouring{Colouring::Source::CellState, part};
        scene.marks.push_back({position, Mark::Shape::Ring, entry()->colourOf(Named::CellState, part),
                               named ? label : QString(), tr("Anchor of %1").arg(label)});
    }
    scene.key = {{{}, Mark::Shape::Ring, theme.card, tr("anchors")},
                 {{}, Mark::Shape::Diamond, theme.text, tr("archetypes")}};
}

Scene EmbeddingView::describe(const Theme& theme) const
{
    Scene scene;
    if (entry() == nullptr || (spots().positions.empty() && !m_preview))
        return scene;
    scene.points = PointLayer{m_preview ? m_preview : cloud(theme.card), spotDiameterPx() / viewport().pxPerUnit};
    scene.marks = m_labels;
    scene.directions = directions();
    if (const Piece* landmarks = m_result ? m_result->find(m_result->layout.landmarks) : nullptr;
        landmarks != nullptr && !facet() && document().appearance().landmarks)
        addLandmarks(scene, landmarks->table, theme);
    if (m_result && pathsOn(*m_result, m_embedding->name) != nullptr)
        addPaths(scene, *m_result, pathsOf(*entry()), m_embedding->name, viewport(), theme);
    for (Mark& mark : scene.marks) {
        if (const QJsonArray place = m_dragged[keyOfLabel(mark.text)].toArray(); place.size() == 2)
            mark.labelledAt = QPointF(place[0].toDouble(), place[1].toDouble());
    }
    return scene;
}

} // namespace tissuary
