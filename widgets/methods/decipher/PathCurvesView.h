#pragma once

#include "core/data/pieces/Bands.h"
#include "widgets/methods/decipher/PathChart.h"
#include "widgets/view/Latest.h"

namespace tissuary {

/// Whatever colours the views, along each path: a gene's rate, a number's mean, or the shares of a label's groups.
class PathCurvesView : public PathChart {
    Q_OBJECT

public:
    struct Curve : Band {
        int path = 0;
        LegendEntry entry;
    };

    explicit PathCurvesView(Document& document);

    std::optional<Table> table() const override;

protected:
    void refresh(Changes changes) override;
    void build(const Theme& theme) override;
    std::vector<ShownPath> pathsAt(const QPointF& px) const override;
    void clickAt(const QPointF& px, SelectMode mode) override;

private:
    Colouring chooseSubject();

    QString m_unit;
    bool m_ofShares = false;
    Latest<std::vector<Curve>> m_curves;
};

} // namespace tissuary
