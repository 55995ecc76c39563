#pragma once

#include "core/data/pieces/StateNetwork.h"
#include "widgets/charts/ChartView.h"

namespace tissuary {

/// A result's network between nodes on a circle. A click on a state colours the views by it.
class NetworkView : public ChartView {
    Q_OBJECT

public:
    struct Edge {
        int source = 0;
        int target = 0;
        double weight = 0;
        double pAdjusted = 0;
    };

    using ChartView::ChartView;

    const std::vector<LegendEntry>& nodes() const { return m_nodes; }
    /// The significant ones, and the few others that come nearest.
    const std::vector<Edge>& edges() const { return m_edges; }
    QPointF nodePx(int node) const;
    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;
    void build(const Theme& theme) override;
    void clickAt(const QPointF& px, SelectMode mode) override;
    QString describeAt(const QPointF& px) const override;

private:
    void take(const StateNetwork& network);
    int nodeNamed(const QString& name);
    int nodeAt(const QPointF& px) const;
    /// The node of the state that colours the views, or -1.
    int chosenNode() const;
    void paintEdge(QPainter& painter, const Edge& edge, double strongest, const Theme& theme) const;
    void paintNode(QPainter& painter, int node, const Theme& theme) const;

    std::vector<LegendEntry> m_nodes;
    std::vector<Edge> m_edges;
    bool m_directed = false;
    bool m_numbered = false;
    double m_namesPx = 0; ///< What the labels take on each side of the ring.
};

} // namespace tissuary
