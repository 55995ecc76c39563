#pragma once

#include "widgets/charts/ChartView.h"

namespace tissuary {

/// Each gene of a comparison by its fold change and its adjusted P. A click colours by a gene, and a drag makes a list.
class VolcanoView : public ChartView {
    Q_OBJECT

public:
    using ChartView::ChartView;

    /// Where the gene in that row of the comparison's table is drawn.
    QPointF rowPx(int row) const { return toPx(m_points[row].x(), m_points[row].y()); }
    std::optional<Table> table() const override;
    std::vector<TypedSetting> typedSettings() const override;

protected:
    void refresh(Changes changes) override;
    void build(const Theme& theme) override;
    void clickAt(const QPointF& px, SelectMode mode) override;
    Qt::Orientations dragDirections() const override { return Qt::Horizontal | Qt::Vertical; }
    void selectIn(const QRectF& range, SelectMode mode) override;
    QString describeAt(const QPointF& px) const override;

private:
    void takePoints();
    void chooseGroup();
    int rowAt(const QPointF& px) const;
    /// The row of a gene that has a point, or -1.
    int rowOf(const QString& gene) const;
    QStringList typedGenes() const;
    void paintPoints(QPainter& painter, const Theme& theme) const;
    void paintNames(QPainter& painter, const Theme& theme) const;

    ResultPtr m_result;
    Table m_table;                   ///< Its genes, or those of one group.
    const Column* m_genes = nullptr; ///< In `m_table`.
    bool m_hasP = true;
    std::vector<QPointF> m_points; ///< NaN for a gene that was not tested.
    std::vector<int> m_strongest;  ///< Rows, those most worth naming first.
};

} // namespace tissuary
