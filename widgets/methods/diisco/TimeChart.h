#pragma once

#include "widgets/charts/ChartView.h"
#include "widgets/methods/diisco/TimeCourse.h"

namespace tissuary {

/// Bands along the time of a time course, under the cursor, which a click or a drag moves.
class TimeChart : public ChartView {
    Q_OBJECT

public:
    explicit TimeChart(Document& document);

    std::optional<Table> table() const override;

protected:
    struct Line {
        LegendEntry entry;
        const TimeCourse::Condition* condition = nullptr;
        const Band* band = nullptr;
        bool prominent = true; ///< The others are thin and grey, with no band or name.
    };

    /// Sets the header and the controls beside `conditions`, and returns what to draw.
    virtual std::vector<Line> chooseLines(const Control& conditions) = 0;
    /// Draws the lines and the axes. The y axis also holds `reached`.
    void addLines(const QString& unit, std::vector<float> reached, std::vector<LegendEntry> key, const Theme& theme);

    const TimeCourse& course() const { return *m_course; }
    const std::vector<Line>& lines() const { return m_lines; }
    const std::vector<const TimeCourse::Condition*>& shownConditions() const { return m_conditions; }
    /// Solid for the first condition that is shown.
    Qt::PenStyle styleOf(const TimeCourse::Condition* condition) const;

    void refresh(Changes changes) final;
    void relayout() override;
    bool hasHandleAt(const QPointF& px) const override { return areaPx().contains(px); }
    void pull(const QPointF& fromPx, const QPointF& toPx, bool released) override;

private:
    void placeCursor();

    std::shared_ptr<const TimeCourse> m_course;
    std::vector<const TimeCourse::Condition*> m_conditions;
    std::vector<Line> m_lines;
    QWidget* m_cursor;
};

/// The types' shares or signals, with their samples.
class CourseView : public TimeChart {
    Q_OBJECT

public:
    using TimeChart::TimeChart;

protected:
    std::vector<Line> chooseLines(const Control& conditions) override;
    void build(const Theme& theme) override;

private:
    void addSecondAxis(const Theme& theme, std::vector<LegendEntry>& key);
    void paintSamples(QPainter& painter) const;
};

/// The strength W of the chosen edges, or of the strongest.
class StrengthView : public TimeChart {
    Q_OBJECT

public:
    using TimeChart::TimeChart;

protected:
    std::vector<Line> chooseLines(const Control& conditions) override;
    void build(const Theme& theme) override;
};

} // namespace tissuary
