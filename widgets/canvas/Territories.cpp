#include "widgets/canvas/Territories.h"

#include <QPolygonF>

#include <vtkCellArray.h>
#include <vtkFlyingEdges2D.h>
#include <vtkIdList.h>
#include <vtkImageData.h>
#include <vtkPolyData.h>
#include <vtkStripper.h>

#include <algorithm>
#include <cmath>

namespace tissuary {
namespace {

/// Each spot casts a Gaussian of height one. A category owns the ground where the sum of its own is the highest.
struct Grid {
    QPointF origin;
    double step = 1;
    double sigma = 1;
    int width = 0;
    int height = 0;

    Grid(const std::vector<QPointF>& positions, double pitch)
    {
        constexpr double mostStepsAcross = 1200;
        const QRectF bounds = QPolygonF(QList<QPointF>(positions.begin(), positions.end())).boundingRect();
        step = std::max(pitch / 4, std::max(bounds.width(), bounds.height()) / mostStepsAcross);
        sigma = 1.8 * step;
        const double margin = 4 * sigma;
        origin = bounds.topLeft() - QPointF(margin, margin);
        width = static_cast<int>((bounds.width() + (2 * margin)) / step) + 2;
        height = static_cast<int>((bounds.height() + (2 * margin)) / step) + 2;
    }

    std::vector<float> field(const std::vector<QPointF>& positions, const std::vector<int>& codes, int code) const
    {
        std::vector<float> sums(static_cast<std::size_t>(width) * height);
        const int reach = static_cast<int>(3 * sigma / step);
        const double falloff = step * step / (2 * sigma * sigma);
        for (std::size_t i = 0; i < positions.size(); ++i) {
            if (codes[i] != code)
                continue;
            const QPointF at = (positions[i] - origin) / step;
            const QPoint node = at.toPoint();
            for (int y = node.y() - reach; y <= node.y() + reach; ++y) {
                for (int x = node.x() - reach; x <= node.x() + reach; ++x) {
                    const QPointF offset = QPointF(x, y) - at;
                    sums[(y * width) + x] +=
                        std::exp(static_cast<float>(-falloff * QPointF::dotProduct(offset, offset)));
                }
            }
        }
        return sums;
    }

    QPainterPath zeroContour(const std::vector<float>& values) const
    {
        const vtkNew<vtkImageData> image;
        image->SetDimensions(width, height, 1);
        image->AllocateScalars(VTK_FLOAT, 1);
        std::ranges::copy(values, static_cast<float*>(image->GetScalarPointer()));
        const vtkNew<vtkFlyingEdges2D> contour;
        contour->SetInputData(image);
        contour->SetValue(0, 0);
        const vtkNew<vtkStripper> loops;
        loops->SetInputConnection(contour->GetOutputPort());
        loops->SetMaximumLength(loops->GetMaximumLengthMaxValue());
        loops->Update();

        QPainterPath path;
        vtkPolyData* lines = loops->GetOutput();
        const vtkNew<vtkIdList> ids;
        for (vtkIdType line = 0; line < lines->GetNumberOfLines(); ++line) {
            lines->GetLines()->GetCellAtId(line, ids);
            QPolygonF loop;
            for (const vtkIdType id : *ids) {
                const double* point = lines->GetPoint(id);
                loop << origin + (step * QPointF(point[0], point[1]));
            }
            path.addPolygon(loop);
            path.closeSubpath();
        }
        return path;
    }
};

} // namespace

std::vector<QPainterPath> territories(const std::vector<QPointF>& positions, const std::vector<int>& codes,
                                      int categoryCount, double pitch)
{
    std::vector<QPainterPath> paths(categoryCount);
    if (positions.empty() || pitch <= 0)
        return paths;
    const Grid grid(positions, pitch);

    // Bare glass competes too, which closes the outlines at the tissue's edge.
    constexpr float glass = 0.35F;
    std::vector<float> highest(static_cast<std::size_t>(grid.width) * grid.height, glass);
    std::vector<float> second = highest;
    for (int code = 0; code < categoryCount; ++code) {
        const std::vector<float> field = grid.field(positions, codes, code);
        for (std::size_t node = 0; node < field.size(); ++node) {
            second[node] = std::max(second[node], std::min(highest[node], field[node]));
            highest[node] = std::max(highest[node], field[node]);
        }
    }
    // A small lead is asked for, so that neighbouring outlines lie side by side and both colours show.
    constexpr float lead = 0.16F;
    for (int code = 0; code < categoryCount; ++code) {
        std::vector<float> field = grid.field(positions, codes, code);
        for (std::size_t node = 0; node < field.size(); ++node)
            field[node] -= lead + (field[node] == highest[node] ? second[node] : highest[node]);
        paths[code] = grid.zeroContour(field);
    }
    return paths;
}

} // namespace tissuary
