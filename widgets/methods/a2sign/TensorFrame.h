#pragma once

#include "widgets/charts/parts/ChartKey.h"
#include "widgets/methods/a2sign/MarkerTensor.h"
#include "widgets/theme/Theme.h"

namespace tissuary {

/// A tensor as genes by slots, with the part of it that is in sight.
struct TensorFrame {
    enum class Scaling : std::uint8_t { ByGene, BySlot, AroundMedian };

    std::shared_ptr<const MarkerTensor> tensor;
    bool inSubjects = false; ///< Groups are nested in subjects, and not subjects in groups.
    Scaling scaling = Scaling::ByGene;
    QImage image{};  ///< A pixel for each value, clear where a slot is missing.
    QRectF window{}; ///< What is in sight, in those pixels.
    QSizeF size{};
    int chosenGene = -1;

    /// Where the columns are named: at the strips of the outer and the inner groups, or else in the key.
    struct Names {
        enum class Outer : std::uint8_t { Level, Turned, InKey };

        Outer outer = Outer::Level;
        double abovePx = 0;
        double belowPx = 0;
        double leftPx = 0;
        ChartKey key{};
        double keyPx = 0;
    };
    Names names{};

    /// Works out `image`.
    void colour();
    /// Works out `names` for `size`.
    void layOut(const Theme& theme);
    void paint(QPainter& painter, const Theme& theme) const;
    QRectF areaPx() const;
    /// The column and the gene there, with fractions. They may lie outside the image.
    QPointF placeAt(const QPointF& px) const;
    QPointF pxOf(const QPointF& place) const;
    int slotIn(int column) const;
};

} // namespace tissuary
