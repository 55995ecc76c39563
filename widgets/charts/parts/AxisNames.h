#pragma once

#include "widgets/charts/parts/TextBlock.h"
#include <functional>
#include <vector>

namespace tissuary {

/// The names of the rows or columns of a chart. They are wrapped or turned so that each is given in full.
class AxisNames {
public:
    AxisNames() = default;
    AxisNames(QStringList names, bool genes) : m_names(std::move(names)), m_genes(genes) {}

    int count() const { return static_cast<int>(m_names.size()); }
    /// Whether they are few enough that a reader expects them all. Of more, evenly spaced ones are given.
    bool areOwed() const { return count() <= 64; }

    void fitRows(int sizePx, double widestPx);
    /// They are level if they fit, or else turned. If even that is too tight, every second one goes above the chart.
    void fitColumns(int sizePx, double pitchPx, double deepestPx);
    bool areLevel() const { return m_layout == Layout::Level; }
    bool takeBothSides() const { return m_layout == Layout::BothSides; }
    /// What they take beside the chart.
    double depthPx() const;
    /// What each takes along it.
    double pitchPx() const;

    /// `pxOf` gives the middle of a row or column.
    void paint(QPainter& painter, const QRectF& area, const std::function<double(int)>& pxOf) const;

private:
    enum class Layout : std::uint8_t { Rows, Level, Turned, BothSides };

    void wrap(int sizePx, double widestPx);
    void paintName(QPainter& painter, const QRectF& area, int name, double px) const;

    QStringList m_names;
    bool m_genes = false;
    Layout m_layout = Layout::Rows;
    std::vector<TextBlock> m_blocks;
};

} // namespace tissuary
