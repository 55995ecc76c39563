#pragma once

#include "widgets/methods/decipher/PathChart.h"

namespace tissuary {

/// A heat map of genes along one path, in the order in which they peak. A click colours the views by a gene.
class PeakMapView : public PathChart {
    Q_OBJECT

public:
    using PathChart::PathChart;

    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;
    void build(const Theme& theme) override;
    std::vector<ShownPath> pathsAt(const QPointF& px) const override;
    void clickAt(const QPointF& px, SelectMode mode) override;
    QString describeAt(const QPointF& px) const override;

private:
    struct Pattern {
        QString gene;
        std::vector<double> heights{}; ///< From 0 to 1, at even steps.
        double clarity = 0;            ///< Its range over the width of its band.
        double peak = 0;
    };

    static std::vector<Pattern> patternsOf(const Table& bands, const QString& path);
    QStringList genes() const;

    int m_path = 0;
    std::vector<Pattern> m_patterns;
};

} // namespace tissuary
