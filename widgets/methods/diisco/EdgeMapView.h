#pragma once

#include "widgets/charts/ChartView.h"
#include "widgets/methods/diisco/TimeCourse.h"

class QSlider;

namespace tissuary {

/// Sources by targets as a heat map: the strength of each edge now, or before and after treatment; or the prior, which
/// a click edits.
class EdgeMapView : public ChartView {
    Q_OBJECT

public:
    explicit EdgeMapView(Document& document);

    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;
    void relayout() override;
    void build(const Theme& theme) override;
    void clickAt(const QPointF& px, SelectMode mode) override;
    QString describeAt(const QPointF& px) const override;

private:
    struct Cell {
        int source = 0;
        int target = 0;
        /// One, or those before and after, which share the cell. NaN if no sample lies there.
        std::vector<double> values;
        bool marked = false; ///< Supported; or in the prior, allowed.
    };

    void chooseControls();
    std::vector<Cell> cells() const;
    std::vector<Cell> priorCells() const;
    void paintCells(QPainter& painter, const Theme& theme) const;
    bool showsPrior() const { return m_shown == "prior"; }

    std::shared_ptr<const TimeCourse> m_course;
    QString m_shown;
    std::size_t m_condition = 0;
    double m_topScore = 1;
    QSlider* m_threshold;
    /// Edits whose fit has not arrived, by source and target.
    std::map<std::pair<int, int>, bool> m_awaited;
};

} // namespace tissuary
