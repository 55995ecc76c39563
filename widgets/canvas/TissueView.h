#pragma once

#include "widgets/canvas/CanvasView.h"
#include "widgets/canvas/layers/CellLayer.h"
#include "widgets/canvas/layers/NucleiLayer.h"
#include "widgets/canvas/layers/RegionLayer.h"
#include "widgets/canvas/layers/SpotLayer.h"
#include "widgets/canvas/layers/ZoneLayer.h"

namespace tissuary {

/// Spots and regions on their H&E. The scene's units are full-resolution pixels.
class TissueView : public CanvasView {
    Q_OBJECT

public:
    explicit TissueView(Document& document);

    /// Which of the data set's sections it shows, or -1.
    int section() const { return m_index; }
    std::optional<double> umPerUnit() const override { return m_section.umPerFullResPx; }

    void clickAt(const QPointF& px, SelectMode mode) override;
    std::unique_ptr<Gesture> beginGesture(const QPointF& px, SelectMode mode) override;

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void prepare(Changes changes) override;
    Scene describe(const Theme& theme) const override;
    QPointF valuesAt(int /*observation*/, const QPointF& position) const override { return position; }
    double spotDiameterPx() const override;
    QMarginsF marginsPx() const override;
    const void* link() const override;

private:
    void chooseSection();
    void choosePicture();
    QRectF bounds() const;
    void writeHeader();
    QString caption() const;

    void addLandmark(const QLineF& line);
    bool isColoured() const;
    Control binSizes();

    int m_index = -1;
    Section m_section;
    Scan m_scan;
    std::shared_ptr<const Slide> m_ownImage;
    std::shared_ptr<const Slide> m_source;
    ImageAdjustment m_adjustment;
    std::optional<SlideLayer> m_picture; ///< `m_source`, adjusted.
    SpotLayer m_spotLayer;
    CellLayer m_cells;
    RegionLayer m_regions;
    NucleiLayer m_nuclei;
    ZoneLayer m_zones;
    QString m_binsOf; ///< The input whose sizes `m_bins` has, or soon will.
    Latest<std::vector<Control::Option>> m_bins;
};

} // namespace tissuary
