#pragma once

#include "widgets/canvas/CanvasView.h"

#include <QFutureWatcher>

namespace tissuary {

/// Spots on their H&E. The scene's units are full-resolution pixels.
class TissueView : public CanvasView {
    Q_OBJECT

public:
    explicit TissueView(Document& document);

protected:
    void prepare(Changes changes) override;
    Scene describe(const Theme& theme) const override;
    double spotDiameterPx() const override;

private:
    void showSection();
    void outlineTerritories();
    bool isColoured() const;
    bool wantsTerritories() const;
    std::vector<Area> territoryAreas() const;
    /// The selected spots that do not make up a whole territory.
    std::shared_ptr<const PointCloud> straySelection() const;
    WedgeLayer pies(const Piece& shares, const Theme& theme) const;

    Section m_section;
    std::shared_ptr<const Slide> m_slide;
    std::shared_ptr<const PointCloud> m_rings;
    std::shared_ptr<const PointCloud> m_rims;
    std::vector<int> m_outlinedCodes; ///< The categories that `m_territories` are for, or soon will be.
    std::vector<QPainterPath> m_territories;
    QFutureWatcher<std::vector<QPainterPath>> m_outlining;
};

} // namespace tissuary
