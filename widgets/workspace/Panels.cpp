#include "widgets/workspace/Panels.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "widgets/canvas/CanvasView.h"
#include "widgets/document/Variables.h"
#include "widgets/drawing/TextLines.h"
#include "widgets/theme/Controls.h"
#include "widgets/theme/Theme.h"
#include "widgets/view/LegendPainter.h"
#include <QPainter>

namespace tissuary {
namespace {

constexpr int captionLinePx = 14;

QStringList captionLines(const QString& caption, int widthPx)
{
    return linesOf(caption, interfaceFont(12, QFont::DemiBold), widthPx - gapPx, 4);
}

void paintCaption(QPainter& painter, const QRect& panel, const QString& caption, const Theme& theme)
{
    painter.setFont(interfaceFont(12, QFont::DemiBold));
    painter.setPen(theme.text);
    const QStringList lines = captionLines(caption, panel.width());
    for (int line = 0; line < lines.size(); ++line)
        painter.drawText(panel.x() + gapPx, panel.y() - 5 - (captionLinePx * static_cast<int>(lines.size() - 1 - line)),
                         lines[line]);
}

/// What the scenes of the panels say of themselves, once. Where they differ, each has its panel's name.
QString notesOf(const QList<View*>& views, const QStringList& captions)
{
    QStringList notes;
    QStringList named;
    for (int panel = 0; panel < captions.size(); ++panel) {
        const auto* canvas = qobject_cast<const CanvasView*>(views[panel]);
        if (canvas == nullptr || canvas->scene().caption.isEmpty())
            continue;
        notes << canvas->scene().caption;
        named << Tr::tr("%1: %2").arg(captions[panel].section(Tr::tr(" · "), 0, 0), notes.last());
    }
    notes.removeDuplicates();
    return notes.size() == 1 ? notes.first() : named.join("; ");
}

void paintNotes(QPainter& painter, const QRect& foot, const QString& notes)
{
    painter.setFont(interfaceFont(12));
    painter.setPen(Theme::paper().text);
    const QStringList lines = linesOf(notes, painter.font(), foot.width(), 2);
    for (int line = 0; line < lines.size(); ++line)
        painter.drawText(foot.right() - painter.fontMetrics().horizontalAdvance(lines[line]),
                         foot.bottom() - 3 - (12 * static_cast<int>(lines.size() - 1 - line)), lines[line]);
}

/// Whether panels of its tissue all have one magnification.
bool hasOneScale(const Dataset& dataset)
{
    return dataset.sections.size() == 1 ||
           (!dataset.sections.empty() && std::ranges::all_of(dataset.sections, [](const Section& section) {
               return section.umPerFullResPx.has_value();
           }));
}

} // namespace

Panels::Panels(Document& document, const ViewKind& kind, const QJsonObject& settings)
    : m_document(document), m_kind(kind), m_settings(settings)
{
    setMinimumSize(160, 110);
    // Before the views hear of the change, as their panels may no longer fit the data.
    connect(&document, &Document::outdated, this, [this](Changes changes) {
        if (changes.testAnyFlags(Change::Variables))
            split();
    });
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.testAnyFlags(Change::Variables))
            place();
    });
    split();
    place();
}

void Panels::setSetting(const QString& key, const QString& value)
{
    m_settings[key] = value;
    split();
    for (View* view : std::as_const(m_views))
        view->setSettings(m_settings);
    place();
}

void Panels::split()
{
    const DataEntry* entry = m_document.current();
    const std::optional<Colouring> by =
        entry != nullptr && m_kind.splits ? colouringOf(m_settings["split"].toString(), *entry) : std::nullopt;
    const auto colours = std::make_shared<const Colours>(by ? m_document.resolve(*by) : Colours());
    std::vector<int> counts(colours->legend.entries.size());
    for (int i = 0; i < std::ssize(colours->codes); ++i) {
        if (colours->codes[i] >= 0 && entry->isKept(i))
            ++counts[colours->codes[i]];
    }
    std::vector<int> codes;
    m_captions.clear();
    for (int code = 0; code < std::ssize(counts); ++code) {
        if (counts[code] == 0)
            continue;
        codes.push_back(code);
        m_captions << tr("%1 · n = %2").arg(colours->legend.entries[code].label(), formatCount(counts[code]));
    }
    // Some of the categories would mislead, so too many are not split at all.
    if (std::ssize(codes) > most) {
        codes.clear();
        m_captions.clear();
    }
    const bool wasSplit = std::exchange(m_by, codes.empty() ? nullptr : colours) != nullptr;

    m_sharesScaleBar = m_by && m_kind.id == "tissue" && hasOneScale(*entry->dataset);

    const qsizetype wanted = std::max<qsizetype>(1, std::ssize(codes));
    while (m_views.size() > wanted) {
        View* gone = m_views.takeLast();
        gone->hide();
        gone->deleteLater();
    }
    while (m_views.size() < wanted) {
        m_views << m_kind.make(m_document);
        m_views.last()->setParent(this);
        m_views.last()->setSettings(m_settings);
        if (const auto* canvas = qobject_cast<CanvasView*>(m_views.last()))
            connect(canvas, &CanvasView::redrawn, this, [this] { update(0, height() - footPx(), width(), footPx()); });
    }
    for (int panel = 0; (wasSplit || m_by) && panel < m_views.size(); ++panel)
        m_views[panel]->setFacet(m_by ? std::optional(Facet{m_by, codes[panel], this, m_sharesScaleBar})
                                      : std::nullopt);
}

int Panels::footPx() const
{
    // On paper the notes of maps go there too.
    if (m_document.paper())
        return m_by && QStringList{"tissue", "embedding"}.contains(m_kind.id) ? 27 : 0;
    return m_sharesScaleBar ? 44 : 0;
}

std::function<void(QPainter&)> Panels::scaleBar(const Theme& theme) const
{
    const auto* canvas = qobject_cast<const CanvasView*>(m_views.first());
    if (!m_sharesScaleBar || canvas == nullptr)
        return [](QPainter& /*painter*/) {};
    return [room = QSizeF(2 * canvas->width(), height()), pxPerUnit = canvas->viewport().pxPerUnit,
            umPerUnit = canvas->umPerUnit(),
            &theme](QPainter& painter) { paintScaleBar(painter, room, pxPerUnit, umPerUnit, theme); };
}

void Panels::place()
{
    // As many columns as make the panels largest, if they are to be a little wider than high.
    const int count = static_cast<int>(m_views.size());
    const auto rowsFor = [count](int columns) { return (count + columns - 1) / columns; };
    const auto side = [&](int columns) { return std::min(width() / columns, 6 * height() / rowsFor(columns) / 5); };
    int columns = 1;
    for (int tried = 2; tried <= count; ++tried)
        columns = side(tried) > side(columns) ? tried : columns;

    const int gap = m_by ? 4 : 0;
    const QSize cell((width() + gap) / columns, (height() - footPx()) / rowsFor(columns));
    int top = 0;
    for (const QString& caption : std::as_const(m_captions))
        top = std::max(top, 6 + (captionLinePx * static_cast<int>(captionLines(caption, cell.width() - gap).size())));
    for (int panel = 0; panel < count; ++panel) {
        m_views[panel]->setGeometry((panel % columns) * cell.width(), ((panel / columns) * cell.height()) + top,
                                    cell.width() - gap, cell.height() - top);
        m_views[panel]->show();
        m_views[panel]->catchUp();
    }
    update();
}

void Panels::resizeEvent(QResizeEvent* /*event*/)
{
    place();
}

void Panels::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    for (int panel = 0; panel < m_captions.size(); ++panel)
        paintCaption(painter, m_views[panel]->geometry(), m_captions[panel], Theme::current());
    scaleBar(Theme::current())(painter);
}

Drawing Panels::drawing() const
{
    if (!m_by)
        return m_views.first()->drawing();
    std::vector<std::pair<QRect, Drawing>> panels;
    for (View* view : m_views)
        panels.emplace_back(view->geometry(), view->drawing());
    const int barPx = m_sharesScaleBar ? std::min(width() / 2, 180) : 0;
    const QRect foot(barPx, height() - footPx(), width() - barPx - 2, footPx());
    return {size(), [panels, foot, captions = m_captions, notes = notesOf(m_views, m_captions),
                     bar = scaleBar(Theme::paper())](QPainter& painter, double density) {
                for (int panel = 0; panel < captions.size(); ++panel) {
                    const auto& [rect, drawing] = panels[panel];
                    paintCaption(painter, rect, captions[panel], Theme::paper());
                    painter.save();
                    painter.setClipRect(rect, Qt::IntersectClip);
                    painter.translate(rect.topLeft());
                    drawing.paint(painter, density);
                    painter.restore();
                }
                bar(painter);
                paintNotes(painter, foot, notes);
            }};
}

std::optional<Table> Panels::table() const
{
    if (!m_by || !m_views.first()->table())
        return m_views.first()->table();
    std::vector<Table> tables;
    std::vector<int> rowCounts;
    for (int panel = 0; panel < m_views.size(); ++panel) {
        Table table = m_views[panel]->table().value_or(Table());
        rowCounts.push_back(table.rowCount());
        table.columns.insert(table.columns.begin(), Column::ofTexts(freeName(table, "panel"),
                                                                    QStringList(table.rowCount(), m_captions[panel])));
        tables.push_back(std::move(table));
    }
    return stacked(tables, rowCounts);
}

} // namespace tissuary
