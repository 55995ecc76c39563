#pragma once

#include "widgets/methods/diisco/TimeCourse.h"
#include "widgets/theme/Theme.h"
#include "widgets/view/View.h"

namespace tissuary {

/// A small chart for each type: each condition's curve and band, and each patient's line. `cursor` may be NaN.
void paintMultiples(QPainter& painter, const QRectF& rect, const TimeCourse& course, double cursor, const Theme& theme);

class MultiplesView : public View {
    Q_OBJECT

public:
    using View::View;

    Drawing drawing() override;
    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::shared_ptr<const TimeCourse> m_course;
};

} // namespace tissuary
