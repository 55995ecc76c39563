#pragma once

#include "widgets/charts/parts/AxisNames.h"
#include "widgets/charts/parts/ChartKey.h"
#include <QMargins>

class QCustomPlot;

namespace tissuary {

/// What surrounds the data of a chart: titles, names and the key. It shares out the room between them and the data.
struct ChartFrame {
    QString xTitle{};
    QString yTitle{};
    AxisNames columns{};
    AxisNames rows{};
    ChartKey key{};
    QMargins reserved{};     ///< Kept free beside the data. At the bottom, that is above the key.
    double leastAreaPx = 50; ///< The height that the data need.
    double keyHeightPx = 0;

    /// Sets the margins of `plot`, with names in letters of at least `leastPx`. Returns the height that the data and
    /// the names of the rows then need.
    double fit(QCustomPlot& plot, int leastPx);
    QPointF keyCorner(const QCustomPlot& plot) const;
    /// The names and the key.
    void paint(QPainter& painter, const QCustomPlot& plot, const Theme& theme, const QString& isolated) const;
};

} // namespace tissuary
