#pragma once

#include "widgets/charts/GeneListChart.h"
#include "widgets/view/Latest.h"

namespace tissuary {

/// A row for each gene, and the observations along it, group by group. Where they are many, a column is the mean of
/// several.
class HeatMapView : public GeneListChart {
    Q_OBJECT

public:
    explicit HeatMapView(Document& document);
    std::optional<Table> table() const override;

protected:
    QString chartTitle() const override { return tr("Heat map"); }
    int mostGenes() const override { return 200; }
    void request(const Input& input) override;
    void build(const Theme& theme) override;
    void clickAt(const QPointF& px, SelectMode mode) override;
    Qt::Orientations dragDirections() const override { return Qt::Horizontal; }
    void selectIn(const QRectF& range, SelectMode mode) override;
    QString describeAt(const QPointF& px) const override;

private:
    struct Map {
        std::vector<int> columns; ///< Of each observation, or -1.
        std::vector<int> groups;  ///< Of each column.
        QImage image;
        std::vector<Column> scores{}; ///< For each gene, the z of each column.
    };

    static Map summarise(const Input& input);
    /// `names` are written under the groups.
    void paintMap(QPainter& painter, const std::vector<QString>& names, const Theme& theme) const;
    int groupAt(const QPointF& px) const;

    Latest<Map> m_map;
};

} // namespace tissuary
