#include "widgets/canvas/EmbeddingView.h"

#include "widgets/document/Variables.h"
#include <cmath>

namespace tissuary {
namespace {

/// An embedding's y points up, the scene's down.
QPointF inScene(double x, double y)
{
    return {x, -y};
}

/// The member nearest the coordinate-wise median, which lies on the group even if that is in pieces.
QPointF middleOf(std::vector<QPointF> points)
{
    const auto half = points.begin() + (std::ssize(points) / 2);
    std::ranges::nth_element(points, half, {}, &QPointF::x);
    const double x = half->x();
    std::ranges::nth_element(points, half, {}, &QPointF::y);
    const QPointF median(x, half->y());
    return std::ranges::min(points, {}, [&](const QPointF& point) { return (point - median).manhattanLength(); });
}

} // namespace

void EmbeddingView::prepare(Changes changes)
{
    if (changes.testAnyFlags(Change::Fits | Change::Measures)) {
        const Piece* embedding = chooseEmbedding();
        m_ofResult = embedding != nullptr && embedding == entry()->piece(&ResultLayout::embedding);
        placeSpots(embedding);
        setHeader(embedding != nullptr ? embedding->title : tr("Map"), {});
        const bool onTissue = entry() == nullptr || !entry()->dataset->sections.empty();
        const QString advice =
            onTissue ? tr("Deconvolve the spots to see a map of their cell states here.")
                     : tr("These data came with no map, such as a UMAP. An .h5ad or loom file can bring one.");
        setAdvice(embedding != nullptr ? QString() : advice);
    }
    if (changes.testFlag(Change::Colours))
        chooseNames(changes.testAnyFlags(Change::Variables));
}

void EmbeddingView::chooseNames(bool afresh)
{
    if (spots().positions.empty()) {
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

const Piece* EmbeddingView::chooseEmbedding()
{
    QMap<QString, const Piece*> embeddings;
    std::vector<Control::Option> options;
    const auto offer = [&](const QString& key, const Piece& embedding) {
        embeddings[key] = &embedding;
        options.push_back({key, embedding.title});
    };
    if (entry() != nullptr) {
        if (const Piece* fitted = entry()->piece(&ResultLayout::embedding))
            offer("result", *fitted);
        // A map made for looking at comes before the first two of many components.
        for (const bool flat : {true, false}) {
            for (const Piece& embedding : entry()->dataset->embeddings) {
                if ((embedding.table.columnCount() <= 3) == flat && embedding.table.columnCount() >= 2)
                    offer("given:" + embedding.name, embedding);
            }
        }
    }
    m_map =
        choice("map", tr("Map"), options, embeddings.contains("result") ? QString("result") : QString("given:X_umap"));
    return embeddings.value(m_map.shown.value);
}

void EmbeddingView::placeSpots(const Piece* embedding)
{
    Layout layout;
    for (int i = 0; embedding != nullptr && i < embedding->table.rowCount(); ++i) {
        const QPointF position =
            inScene(embedding->table.columns[0].numbers[i], embedding->table.columns[1].numbers[i]);
        if (std::isfinite(position.x()) && std::isfinite(position.y())) {
            layout.observations.push_back(i);
            layout.positions.push_back(position);
        }
    }
    const QRectF extent = boundsOf(layout.positions);
    const double margin = 0.05 * std::max({extent.width(), extent.height(), 1e-3});
    setSpots(layout, extent.adjusted(-margin, -margin, margin, (m_ofResult ? 2.5 : 1) * margin));
}

void EmbeddingView::labelCategories(const Colours& names)
{
    constexpr std::size_t mostLabels = 60;
    if (names.codes.empty() || names.legend.entries.size() > mostLabels)
        return;
    std::vector<std::vector<QPointF>> members(names.legend.entries.size());
    for (std::size_t spot = 0; spot < spots().observations.size(); ++spot) {
        if (const int code = names.codes[spots().observations[spot]]; code >= 0)
            members[code].push_back(spots().positions[spot]);
    }
    for (std::size_t code = 0; code < members.size(); ++code) {
        const LegendEntry& category = names.legend.entries[code];
        if (!members[code].empty())
            m_labels.push_back({middleOf(members[code]),
                                Mark::Shape::None,
                                {},
                                category.tag.isEmpty() ? category.name : category.tag});
    }
}

void EmbeddingView::addLandmarks(Scene& scene, const Table& landmarks, const Theme& theme) const
{
    const QStringList parts = entry()->names(Named::Part);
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
        const bool named = shown.source == Colouring::Source::Pies || shown == Colouring{Colouring::Source::Part, part};
        scene.marks.push_back({position, Mark::Shape::Ring, entry()->colourOf(Named::Part, part),
                               named ? label : QString(), tr("Anchor of %1").arg(label)});
    }
    scene.key = {{{}, Mark::Shape::Ring, theme.card, tr("anchors")},
                 {{}, Mark::Shape::Diamond, theme.text, tr("archetypes")}};
}

Scene EmbeddingView::describe(const Theme& theme) const
{
    Scene scene;
    if (entry() == nullptr || spots().positions.empty())
        return scene;
    scene.points = PointLayer{cloud(theme.card), spotDiameterPx() / viewport().pxPerUnit};
    scene.marks = m_labels;
    if (const Piece* landmarks = entry()->piece(&ResultLayout::landmarks);
        landmarks != nullptr && m_ofResult && !facet() && document().appearance().landmarks)
        addLandmarks(scene, landmarks->table, theme);
    return scene;
}

} // namespace tissuary
