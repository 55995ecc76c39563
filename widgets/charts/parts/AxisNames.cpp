#include "widgets/charts/parts/AxisNames.h"

#include "widgets/theme/Theme.h"
#include <QPainter>
#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

constexpr double spacePx = 5;
/// A name that has no room is written there, so that the check of a figure reports it.
constexpr double offThePagePx = -1e4;

} // namespace

void AxisNames::wrap(int sizePx, double widestPx)
{
    QFont font = interfaceFont(sizePx);
    font.setItalic(m_genes);
    m_blocks.clear();
    m_blocks.reserve(m_names.size());
    for (const QString& name : std::as_const(m_names))
        m_blocks.emplace_back(name, font, widestPx);
}

void AxisNames::fitRows(int sizePx, double widestPx)
{
    m_layout = Layout::Rows;
    wrap(sizePx, widestPx);
}

void AxisNames::fitColumns(int sizePx, double pitchPx, double deepestPx)
{
    if (pitchPx > sizePx) {
        m_layout = Layout::Level;
        wrap(sizePx, pitchPx - 5);
        if (std::ranges::none_of(m_blocks,
                                 [](const TextBlock& name) { return name.breaksWord || name.lines.size() > 3; }))
            return;
    }
    m_layout = Layout::Turned;
    for (const double depthPx : {0.6 * deepestPx, deepestPx, 1.25 * deepestPx, 1.5 * deepestPx, HUGE_VAL}) {
        wrap(sizePx, depthPx);
        if (this->pitchPx() <= pitchPx && std::ranges::none_of(m_blocks, &TextBlock::breaksWord))
            break;
    }
    if (this->pitchPx() > pitchPx && areOwed())
        m_layout = Layout::BothSides;
}

double AxisNames::depthPx() const
{
    double depth = 0;
    for (const TextBlock& name : m_blocks)
        depth = std::max(depth, spacePx + (areLevel() ? name.heightPx() : name.widthPx));
    return depth;
}

double AxisNames::pitchPx() const
{
    double pitch = 0;
    // Single lines may touch, but names of several need a gap to be told apart.
    for (const TextBlock& name : m_blocks)
        pitch = std::max(pitch, areLevel() ? name.widthPx : name.heightPx() + (name.lines.size() > 1 ? 2 : -1));
    return takeBothSides() ? pitch / 2 : pitch;
}

void AxisNames::paintName(QPainter& painter, const QRectF& area, int name, double px) const
{
    const TextBlock& block = m_blocks[name];
    if (m_layout == Layout::Rows) {
        block.paint(painter, {area.left() - spacePx, px}, Qt::AlignRight);
    } else if (areLevel()) {
        block.paint(painter, {px, area.bottom() + spacePx + (block.heightPx() / 2)}, Qt::AlignHCenter);
    } else {
        const bool above = takeBothSides() && name % 2 == 1;
        painter.save();
        painter.translate(px, above ? area.top() - spacePx : area.bottom() + spacePx);
        painter.rotate(-90);
        block.paint(painter, {}, above ? Qt::AlignLeft : Qt::AlignRight);
        painter.restore();
    }
}

void AxisNames::paint(QPainter& painter, const QRectF& area, const std::function<double(int)>& pxOf) const
{
    const double roomPx = std::max(0.01, std::abs(pxOf(1) - pxOf(0)));
    const int step = std::max(1, static_cast<int>(std::ceil((pitchPx() - 0.3) / roomPx)));
    for (int name = 0; name < std::ssize(m_blocks); ++name) {
        if ((takeBothSides() ? name / 2 : name) % step == 0)
            paintName(painter, area, name, pxOf(name));
        else if (areOwed())
            paintName(painter, area, name, offThePagePx);
    }
}

} // namespace tissuary
