#pragma once

#include "widgets/charts/ChartView.h"

namespace tissuary {

/// The loss of the fit that is running, or else the curves of the current result.
class CurveView : public ChartView {
    Q_OBJECT

public:
    explicit CurveView(Document& document);

    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;
    void build(const Theme& theme) override;

private:
    std::shared_ptr<const Piece> m_curve;
};

} // namespace tissuary
