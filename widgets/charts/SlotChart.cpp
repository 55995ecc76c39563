#include "widgets/charts/SlotChart.h"

#include "widgets/charts/parts/TextBlock.h"
#include <QPainter>
#include <cmath>
#include <qcustomplot.h>

namespace tissuary {
namespace {

/// For each bracket, the lowest level at which it meets none before it. Its text is `textWidth` slots wide.
std::vector<int> levelsOf(const std::vector<SlotChart::Bracket>& brackets, double textWidth)
{
    const auto reachOf = [textWidth](const SlotChart::Bracket& one) {
        return std::max(textWidth, std::abs(one.to - one.from) + 0.01);
    };
    std::vector<int> levels(brackets.size());
    for (std::size_t at = 0; at < brackets.size(); ++at) {
        const SlotChart::Bracket& own = brackets[at];
        for (std::size_t before = 0; before < at;) {
            const SlotChart::Bracket& other = brackets[before];
            const bool meets = levels[before] == levels[at] &&
                               std::abs(own.from + own.to - other.from - other.to) < reachOf(own) + reachOf(other);
            levels[at] += meets ? 1 : 0;
            before = meets ? 0 : before + 1;
        }
    }
    return levels;
}

} // namespace

double SlotChart::uprightPitchPx(qsizetype count) const
{
    constexpr double axisPx = 66;
    return (width() - axisPx) / static_cast<double>(std::max<qsizetype>(1, count));
}

void SlotChart::setSlots(const QStringList& names, bool upright, bool genes)
{
    m_upright = upright;
    nameTicks(upright ? Qt::Horizontal : Qt::Vertical, names, genes);
}

void SlotChart::setValueAxis(double low, double high, const QString& title, AxisOptions options)
{
    options.key = "value";
    setAxis(m_upright ? Qt::Vertical : Qt::Horizontal, low, high, title, std::move(options));
}

double SlotChart::scatterOf(const QString& name)
{
    return std::fmod(static_cast<double>(qHash(name, 0) % 1000) * 0.618, 1) - 0.5;
}

void SlotChart::addBrackets(const std::vector<Bracket>& brackets, const QString& meaning, const Theme& theme)
{
    if (brackets.empty())
        return;
    const QCPRange along = (m_upright ? plot().xAxis : plot().yAxis)->range();
    const double slotPx = uprightPitchPx(qRound(along.size()));
    std::vector<TextBlock> texts;
    texts.reserve(brackets.size());
    double widestPx = 0;
    for (const Bracket& bracket : brackets) {
        const QString p = QLocale().toString(bracket.p, 'g', bracket.p < 0.001 ? 1 : 2).toLower();
        texts.emplace_back(brackets.size() <= 3 ? tr("P = %1").arg(p) : p, interfaceFont(10), HUGE_VAL);
        widestPx = std::max(widestPx, texts.back().widthPx);
    }
    const std::vector<int> levels = levelsOf(brackets, m_upright ? (widestPx + 2) / slotPx : 0);
    const double levelPx = 9 + (m_upright ? 11 : widestPx);
    const int depthPx = qCeil(levelPx * (std::ranges::max(levels) + 1));
    reserve(m_upright ? QMargins(0, depthPx, 0, 0) : QMargins(0, 0, depthPx - 12, 0));
    key().addNote(meaning);
    addSurround([=, this](QPainter& painter) {
        const QPointF outward = m_upright ? QPointF(0, -1) : QPointF(1, 0);
        for (std::size_t at = 0; at < brackets.size(); ++at) {
            const auto footOf = [&](double slot) {
                const QPointF px = pxAt(slot, 0);
                return (m_upright ? QPointF(px.x(), areaPx().top()) : QPointF(areaPx().right(), px.y())) +
                       ((2 + (levels[at] * levelPx)) * outward);
            };
            const QPointF from = footOf(brackets[at].from);
            const QPointF to = footOf(brackets[at].to);
            painter.setPen(QPen(brackets[at].p < 0.05 ? theme.text : theme.muted, 0.8));
            painter.drawPolyline(QPolygonF{from, from + (3 * outward), to + (3 * outward), to});
            texts[at].paint(painter, ((from + to) / 2) + ((m_upright ? 10 : 6) * outward),
                            m_upright ? Qt::AlignHCenter : Qt::AlignLeft);
        }
    });
}

} // namespace tissuary
