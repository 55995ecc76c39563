#pragma once

#include "widgets/charts/ChartView.h"
#include "widgets/view/Latest.h"

namespace tissuary {

/// Genes, their score or cell states, smoothed along pseudo-space or any other number. A drag selects a stretch.
class TrendView : public ChartView {
    Q_OBJECT

public:
    explicit TrendView(Document& document);

    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;
    void build(const Theme& theme) override;
    Qt::Orientations dragDirections() const override { return Qt::Horizontal; }
    void selectIn(const QRectF& range, SelectMode mode) override;
    void clickAt(const QPointF& px, SelectMode mode) override;

private:
    /// At even steps along the axis. NaN where there are too few observations.
    struct Trend {
        std::vector<double> mean;
        std::vector<double> error;
    };
    struct Trends {
        std::vector<Trend> lines;
        std::pair<double, double> range; ///< Of the lines of all the panels.
        std::vector<Trend> ofPatients;   ///< Only for a single line.
    };
    using Source = std::function<std::vector<float>()>;

    std::vector<Source> chooseLines(const QString& of);
    void request(const std::vector<Source>& sources);
    static std::vector<Trend> trendsOf(const std::vector<float>& values, const std::vector<int>& steps, int panels);
    static Trend meanOf(const std::vector<Trend>& patients);
    void markZones(const Theme& theme);
    double xOf(int step) const;

    ChosenVariable m_along;
    Column m_patients; ///< Empty unless each counts once.
    std::pair<double, double> m_range;
    std::vector<LegendEntry> m_lines;
    QString m_unit;
    QString m_of;
    Latest<Trends> m_trends;
};

} // namespace tissuary
