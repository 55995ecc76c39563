#include "widgets/figure/Rendering.h"

#include "core/data/Tr.h"
#include "core/numerics/Statistics.h"
#include "widgets/canvas/CanvasView.h"
#include "widgets/document/ListEdits.h"
#include "widgets/document/Variables.h"
#include "widgets/figure/Caption.h"
#include "widgets/figure/Fitting.h"
#include "widgets/figure/report/Excerpt.h"
#include "widgets/workspace/Panels.h"
#include "widgets/workspace/ViewCard.h"
#include <QHeaderView>
#include <QPainter>
#include <QRegularExpression>
#include <QTableView>
#include <QThreadPool>
#include <future>

namespace tissuary {
namespace {

constexpr int rasterisedAbove = 10000;

void takeGeneListOf(const FigurePanel& panel, DataEntry& entry)
{
    std::vector<GeneList>& lists = entry.geneLists;
    if (panel.genes && panel.list.isEmpty()) {
        lists.clear();
        return;
    }
    auto list = std::ranges::find(lists, panel.list, &GeneList::name);
    if (panel.genes) {
        list = list != lists.end() ? list : lists.emplace(list);
        *list = GeneList(panel.list, *panel.genes, entry.dataset->features);
    }
    if (list != lists.end())
        entry.currentList = static_cast<int>(list - lists.begin());
}

/// Puts an excerpt in the place of the table that `view` lists.
void abridge(RenderedPanel& panel, const View& view)
{
    const auto* listing = view.findChild<QTableView*>();
    if (listing == nullptr || !panel.table)
        return;
    Table shown;
    for (int place = 0; place < panel.table->columnCount(); ++place)
        shown.columns.push_back(panel.table->columns.at(listing->horizontalHeader()->logicalIndex(place)));
    const Excerpt excerpt = excerptOf(shown, view.shownResult().get(), view.width());
    panel.drawing = drawingOf(excerpt.table, view.width());
    panel.heightPx = panel.drawing.size.height();
    panel.caption = excerpt.caption;
}

/// A document of one data set, in the state that a panel was sent in, and the panel's view of it.
class Stage {
public:
    Stage(DocumentState state, const FigurePanel& panel, const QSize& size)
        : m_panel(panel), m_document(Paper{limitOf(panel.points)})
    {
        DataEntry& entry = state.entries.front();
        static_cast<Interaction&>(entry) = {.selection = panel.selection, .cursor = panel.cursor, .edge = panel.edge};
        entry.limits = panel.limits.value_or(entry.limits);
        takeResultsOf(panel, entry);
        takeGeneListOf(panel, entry);
        const std::optional<Colouring> colouring = colouringOf(panel.colouring, entry);
        m_lacksColouring = !colouring;
        entry.colouring = colouring.value_or(Colouring());

        // A score that is still awaited would never arrive here.
        std::erase_if(entry.scores, [](const auto& score) { return !score.second; });
        state.appearance = panel.appearance;
        m_document.restore(std::move(state));

        m_panels =
            new Panels(m_document, viewKindNamed(panel.view["view"].toString()), panel.view["settings"].toObject());
        m_panels->setParent(&m_window);
        m_window.setAttribute(Qt::WA_DontShowOnScreen);
        m_window.setAttribute(Qt::WA_QuitOnClose, false);
        m_panels->setFixedSize(size);
        for (int at = 0; at < m_panels->views().size(); ++at) {
            QJsonObject camera = panel.view["cameras"][at].toObject();
            if (camera.contains("scale") && !panel.shownPx.isEmpty())
                camera["scale"] = camera["scale"].toDouble() * std::min(1.0 * size.width() / panel.shownPx.width(),
                                                                        1.0 * size.height() / panel.shownPx.height());
            m_panels->views()[at]->setCamera(camera);
        }
        m_window.show();
    }

    bool isBusy()
    {
        return !m_document.jobs().running().empty() || QThreadPool::globalInstance()->activeThreadCount() > 0;
    }

    /// Unset for a map, whose names are all in its legend, and for a table of a result, which lists its first rows.
    std::optional<Fitting> fitting(int mostHeightPx) const
    {
        const View* view = m_panels->views().first();
        const QString kind = m_panels->kind().id;
        if (view->isEmpty() || qobject_cast<const CanvasView*>(view) != nullptr || kind == "table")
            return std::nullopt;
        QStringList groups;
        for (const Column& column : m_panels->table().value_or(Table()).columns)
            groups << column.categories;
        // These name as many of their points or rows as there is room for.
        const bool namesSome = QStringList{"volcano", "points", "peaks"}.contains(kind);
        return Fitting(m_panels->size(), mostHeightPx, [groups, namesSome](const QString& text) {
            static const QRegularExpression tick(R"(^[^\p{L}]*(\d\s?\p{L}{1,2}[^\p{L}]*)?$)");
            return groups.contains(text) || (!tick.match(text).hasMatch() && (!namesSome || text.contains(u' ')));
        });
    }

    void resize(const QSize& size) { m_panels->setFixedSize(size); }
    Drawing drawing() const { return m_panels->drawing(); }
    QSize size() const { return m_panels->size(); }
    /// How much of the view's drawing the panel shows. A chart or a table may be drawn higher than its view.
    QSize shownSize(const Drawing& drawing) const
    {
        // A longer table is a ranking, of which the panel shows the top.
        constexpr int mostRows = 30;
        const bool held = m_panel.heightMm ||
                          (m_panels->kind().id == "table" && m_panels->table().value_or(Table()).rowCount() > mostRows);
        return held ? size() : size().expandedTo({0, drawing.size.height()});
    }

    RenderedPanel finish() const
    {
        const View& view = *m_panels->views().first();
        const ViewKind& kind = m_panels->kind();
        if (view.isEmpty())
            return {.drawing = {},
                    .findings = {view.failure().isEmpty() ? Tr::tr("Its view has nothing to show.") : view.failure()}};
        RenderedPanel rendered{.drawing = m_panels->drawing(),
                               .legend = view.legend(),
                               .table = m_panels->table(),

                               .methods = methodsOf(*m_panels, *m_document.current())};
        rendered.heightPx = shownSize(rendered.drawing).height();
        rendered.caption = captionOf(*m_panels, m_document, rendered.table);
        if (m_panels->settings()["excerpt"].toBool())
            abridge(rendered, view);
        rendered.ofGene = m_document.current()->dataset->features.symbols().contains(rendered.legend.title);
        const auto* canvas = qobject_cast<const CanvasView*>(&view);
        if (canvas == nullptr)
            rendered.title = kind.id == "violins" ? view.subtitle() : view.title();

        if (QStringList{"intervals", "edges", "composition"}.contains(kind.id) && !view.subtitle().isEmpty() &&
            m_panels->settings()["show"] != "prior")
            rendered.title = Tr::tr("%1: %2").arg(view.title(), view.subtitle());
        if (canvas != nullptr && kind.id != "scatter" && m_panels->views().size() == 1) {
            rendered.place = kind.id + view.title();
            rendered.sceneToPx = canvas->viewport().sceneToPx();
        }
        if (kind.id == "tissue" && !canvas->umPerUnit())
            rendered.findings << Tr::tr("It has no scale bar in microns, since the size of a pixel is not known.");
        if (m_lacksColouring && kind.coloured)
            rendered.findings
                << Tr::tr("What coloured it is not in the data: %1.").arg(m_panel.colouring.section(u':', -1));
        return rendered;
    }

private:
    static int limitOf(FigurePanel::Points points)
    {
        return std::array{rasterisedAbove, INT_MAX, 0}[static_cast<int>(points)];
    }

    const FigurePanel& m_panel;
    Document m_document;
    QWidget m_window;
    Panels* m_panels = nullptr;
    bool m_lacksColouring = false;
};

class Rendering final : public QObject {
public:
    Rendering(DocumentState state, Figure figure, QObject* owner, std::function<bool()> wanted,
              std::function<void(std::vector<RenderedPanel>)> done)
        : QObject(owner), m_state(std::move(state)), m_figure(std::move(figure)), m_wanted(std::move(wanted)),
          m_done(std::move(done)), m_timer(startTimer(4))
    {
    }

protected:
    void timerEvent(QTimerEvent* /*event*/) override
    {
        const bool wanted = m_wanted();
        if (wanted && m_panels.size() < m_figure.panels.size()) {
            const PaperFont font = paperFontOf(m_figure);
            step();
            return;
        }
        killTimer(m_timer);
        deleteLater();
        if (wanted)
            m_done(std::move(m_panels));
    }

private:
    void step()
    {
        const FigurePanel& panel = m_figure.panels[m_panels.size()];
        const auto entry = std::ranges::find_if(m_state.entries, [&panel](const DataEntry& each) {
            return panel.dataset && each.dataset->id == panel.dataset->id;
        });
        if (entry == m_state.entries.end()) {
            m_panels.push_back({.drawing = {}, .findings = {Tr::tr("Its data set is no longer in the project.")}});
        } else if (!m_stage) {
            m_stage = std::make_unique<Stage>(DocumentState{{*entry}, 0, {}, m_state.labelColours}, panel,
                                              cellsOf(m_figure)[m_panels.size()].size);
            m_quietTurns = 0;
        } else if (m_quietTurns = m_stage->isBusy() ? 0 : m_quietTurns + 1; m_quietTurns == 3) {
            // What was worked out in the background has had its turn to arrive.
            fit(panel);
            m_quietTurns = 0;
        }
    }

    void fit(const FigurePanel& panel)
    {
        if (!m_fitting) {
            const int height = m_stage->size().height();
            const auto mostPx = static_cast<int>(std::min(3.5 * m_figure.rowMm, 0.9 * m_figure.journal.mostHeightMm) /
                                                 m_figure.mmPerPx());
            m_fitting = m_stage->fitting(panel.heightMm ? height : mostPx);
        } else if (m_probe) {
            m_fitting->take(m_probe->get());
            m_probe.reset();
        } else if (!m_fitting->isDone()) {
            const Drawing drawing = m_stage->drawing();
            m_probe = std::async(std::launch::async,
                                 [drawing, size = m_stage->shownSize(drawing),
                                  style = Figure{.name = {}, .journal = m_figure.journal, .textPt = m_figure.textPt}] {
                                     const PaperFont font = paperFontOf(style);
                                     Sheet sheet{.density = 0.1};
                                     sheet.record(size, [&](QPainter& painter) {
                                         painter.setClipRect(QRect({}, size));
                                         drawing.paint(painter, sheet.density);
                                     });
                                     return sheet;
                                 });
            return;
        }
        if (m_fitting && (!m_fitting->isDone() || m_fitting->size() != m_stage->size())) {
            m_stage->resize(m_fitting->size());
            return;
        }
        m_panels.push_back(std::exchange(m_stage, nullptr)->finish());
        m_panels.back().lost = m_fitting ? m_fitting->lost() : QStringList();
        m_fitting.reset();
    }

    DocumentState m_state;
    Figure m_figure;
    std::function<bool()> m_wanted;
    std::function<void(std::vector<RenderedPanel>)> m_done;
    std::vector<RenderedPanel> m_panels;
    std::unique_ptr<Stage> m_stage;
    std::optional<Fitting> m_fitting;
    std::optional<std::future<Sheet>> m_probe; ///< What the stage draws at the size that is being tried.
    int m_quietTurns = 0;
    int m_timer;
};

} // namespace

std::vector<Cell> cellsOf(const Figure& figure)
{
    constexpr double gapPx = 14;
    const double pitch = ((figure.widthMm / figure.mmPerPx()) + gapPx) / figure.columns;
    std::vector<Cell> cells;
    int row = 0;
    int column = 0;
    for (const FigurePanel& panel : figure.panels) {
        const int span = std::min(panel.span, figure.columns);
        if (column + span > figure.columns)
            std::tie(row, column) = std::pair(row + 1, 0);
        const double heightMm = std::min(panel.heightMm.value_or(figure.rowMm), 1000.0);
        cells.push_back(
            {row, column * pitch,
             QSize(static_cast<int>((span * pitch) - gapPx), std::max(50, qRound(heightMm / figure.mmPerPx())))});
        column += span;
    }
    return cells;
}

PaperFont paperFontOf(const Figure& figure)
{
    return {figure.journal.font,
            std::min(12, static_cast<int>(std::ceil(12 * figure.journal.leastPt / figure.textPt)))};
}

void renderPanels(const DocumentState& state, const Figure& figure, QObject* owner, const std::function<bool()>& wanted,
                  const std::function<void(std::vector<RenderedPanel>)>& done)
{
    new Rendering(state, figure, owner, wanted, done);
}

void takeResultsOf(const FigurePanel& panel, DataEntry& entry)
{
    std::vector<ResultEntry> results = panel.results.value_or(entry.showable());
    for (int turn = 0; ResultEntry& result : results) {
        if (const auto now = std::ranges::find(entry.results, result.id, &ResultEntry::id); now != entry.results.end())
            result = *now;
        result.turn = turn++;
    }
    entry.results = std::move(results);
}

FigurePanel panelOf(const DataEntry& entry, const Appearance& appearance, const QJsonObject& view, const QSize& shownPx)
{
    FigurePanel panel{.dataset = entry.dataset,
                      .view = view,
                      .colouring = keyOf(entry.colouring, entry),
                      .appearance = appearance,
                      .shownPx = shownPx,
                      .list = entry.geneList() != nullptr ? entry.geneList()->name : QString(),
                      .selection = entry.selection,
                      .cursor = entry.cursor,
                      .edge = entry.edge,
                      .results = entry.showable(),
                      .limits = entry.limits};
    panel.genes = entry.geneList() != nullptr ? genesOf(*entry.geneList(), entry.dataset->features) : QStringList();
    // Colours that a view has kept become the panel's own.
    if (QJsonObject settings = view["settings"].toObject(); colouringOf(settings["colours"].toString(), entry)) {
        // An axis that followed the colours of the other views would now follow these.
        if (const QString axis = settings["follows"].toString();
            !axis.isEmpty() && !colouringOf(settings[axis].toString(), entry))
            settings[axis] = entry.colours.values.empty() ? keyOf({Colouring::Source::Totals}, entry) : panel.colouring;
        panel.colouring = settings.take("colours").toString();
        panel.view["settings"] = settings;
    }
    return panel;
}

FigurePanel panelOf(const Document& document, const ViewCard& card)
{
    QJsonObject view = card.state();
    QJsonObject settings = view["settings"].toObject();
    for (const Control& control : card.view()->controls()) {
        if (!control.key.isEmpty() && !control.shown.value.isEmpty())
            settings[control.key] = control.shown.value;
    }
    view["view"] = card.kind();
    view["settings"] = settings;
    return panelOf(*document.current(), document.appearance(), view, card.panels().size());
}

} // namespace tissuary
