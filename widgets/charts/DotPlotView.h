#pragma once

#include "widgets/charts/GeneListChart.h"
#include "widgets/view/Latest.h"

namespace tissuary {

/// For each gene and group, a dot: its area is the share that expresses the gene, and its colour the mean.
class DotPlotView : public GeneListChart {
    Q_OBJECT

public:
    explicit DotPlotView(Document& document);

    std::optional<Table> table() const override;

protected:
    QString chartTitle() const override { return tr("Dot plot"); }
    int mostGenes() const override { return 60; }
    void request(const Input& input) override;
    void build(const Theme& theme) override;
    void clickAt(const QPointF& px, SelectMode mode) override;
    QString describeAt(const QPointF& px) const override;

private:
    struct Dot {
        int count = 0;
        double share = 0;
        double mean = 0;
        double height = 0; ///< The mean, from 0 to 1 for the gene's highest in any group and panel.
    };
    /// By gene, then by group.
    using Dots = std::vector<std::vector<Dot>>;

    static Dots summarise(const Input& input);
    ColourMap colourMap() const;
    double radiusPx(double share) const;
    void paintDots(QPainter& painter, const Theme& theme) const;

    Latest<Dots> m_dots;
};

} // namespace tissuary
