#include "core/methods/celligner/Fitted.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "core/methods/common/Pieces.h"

namespace tissuary::celligner {
namespace {

/// By their numbers in a saved model.
constexpr std::array savedScales{ValueScale::Log2, ValueScale::Linear, ValueScale::Counts, ValueScale::Ln,
                                 ValueScale::Log10};

bool areBelow(const std::vector<int>& codes, qsizetype limit, int least = 0)
{
    return std::ranges::all_of(codes, [=](int code) { return code >= least && code < limit; });
}

bool isWhole(const Fitted& model)
{
    const auto has = [](const RowMatrix& matrix, Eigen::Index rows, Eigen::Index columns) {
        return matrix.rows() == rows && matrix.cols() == columns;
    };
    const Shape& shape = model.shape;
    const qsizetype size = model.ids.size();
    if (model.levels.empty() || shape.genes == 0 || std::ssize(model.scales) != shape.cohorts)
        return false;
    for (std::size_t column = 0; column < model.levels.size(); ++column) {
        if (std::ssize(model.labels[column]) != size || !areBelow(model.labels[column], shape.levels[column], -1) ||
            std::ranges::count(model.labels[column], -1) == size)
            return false;
    }
    const int groups = shape.cohorts * shape.levels.front();
    return model.values.size() == Vae(shape).layout().size() && has(model.means, shape.cohorts, shape.genes) &&
           has(model.measured, shape.cohorts, shape.genes) && model.axes.rows() == shape.genes &&
           model.axes.cols() <= shape.inputs && model.inputs.rows() == size && has(model.map, size, 2) &&
           std::ssize(model.cohorts) == size && areBelow(model.cohorts, shape.cohorts) &&
           std::ssize(model.calls) == size && areBelow(model.calls, shape.levels.front()) &&
           std::ssize(model.groupSizes) == groups && has(model.groupMeans, groups, shape.genes) &&
           model.referenceSize >= 0 && model.referenceSize < size && model.spread > 0;
}

/// A damaged byte can make a number so large that distances are no longer finite.
bool overflows(const Fitted& model)
{
    return !std::isfinite(model.values.squaredNorm() + model.axes.squaredNorm() + model.means.squaredNorm() +
                          model.map.squaredNorm() + model.groupMeans.squaredNorm() + model.latent().squaredNorm());
}

} // namespace

Piece Fitted::piece() const
{
    std::vector<std::pair<QString, QStringList>> lists{
        {"genes", genes}, {"cohorts", cohortNames}, {"ids", ids}, {"columns", labelColumns}};
    RowMatrix scaling(std::ssize(scales), 2);
    for (int cohort = 0; cohort < scaling.rows(); ++cohort) {
        scaling(cohort, 0) = std::ranges::find(savedScales, scales[cohort].scale()) - savedScales.begin();
        scaling(cohort, 1) = scales[cohort].total();
    }
    std::vector<NamedArray> arrays{arrayOf("parameters", values),
                                   arrayOf("scales", scaling),
                                   arrayOf("means", means),
                                   arrayOf("measured", measured),
                                   arrayOf("axes", axes),
                                   arrayOf("spread", RowMatrix::Constant(1, 1, spread)),
                                   arrayOf("reference", std::vector{referenceSize}),
                                   arrayOf("inputs", inputs),
                                   arrayOf("cohorts", cohorts),
                                   arrayOf("calls", calls),
                                   arrayOf("map", map),
                                   arrayOf("group_sizes", groupSizes),
                                   arrayOf("group_means", groupMeans)};
    for (std::size_t column = 0; column < levels.size(); ++column) {
        lists.emplace_back(QString("levels%1").arg(column), levels[column]);
        arrays.push_back(arrayOf(QString("labels%1").arg(column), labels[column]));
    }
    return {.name = pieceName,
            .title = Tr::tr("Fitted model"),
            .kind = Piece::Kind::Model,
            .table = namedLists(lists),
            .arrays = arrays};
}

Fitted Fitted::of(const Piece& piece)
{
    Fitted model;
    model.values = matrixOf(piece, "parameters").reshaped();
    model.genes = listIn(piece, "genes");
    model.cohortNames = listIn(piece, "cohorts");
    const RowMatrix scaling = matrixOf(piece, "scales");
    for (int cohort = 0; scaling.cols() == 2 && cohort < scaling.rows(); ++cohort)
        model.scales.emplace_back(savedScales.at(static_cast<int>(std::clamp(scaling(cohort, 0), 0.0F, 4.0F))),
                                  scaling(cohort, 1));
    model.means = matrixOf(piece, "means");
    model.measured = matrixOf(piece, "measured");
    model.axes = matrixOf(piece, "axes");
    model.spread = matrixOf(piece, "spread").sum();
    model.labelColumns = listIn(piece, "columns");
    const std::vector<int> reference = wholeNumbersOf(piece, "reference");
    model.referenceSize = reference.empty() ? -1 : reference.front();
    model.ids = listIn(piece, "ids");
    model.inputs = matrixOf(piece, "inputs");
    model.cohorts = wholeNumbersOf(piece, "cohorts");
    model.calls = wholeNumbersOf(piece, "calls");
    model.map = matrixOf(piece, "map");
    model.groupSizes = wholeNumbersOf(piece, "group_sizes");
    model.groupMeans = matrixOf(piece, "group_means");
    model.shape = {.inputs = columnCount(model.inputs),
                   .genes = static_cast<int>(model.genes.size()),
                   .cohorts = static_cast<int>(model.cohortNames.size()),
                   .levels = {},
                   .counts = !model.scales.empty() && model.scales.front().scale() == ValueScale::Counts};
    for (int column = 0; column < model.labelColumns.size(); ++column) {
        model.levels.push_back(listIn(piece, QString("levels%1").arg(column)));
        model.labels.push_back(wholeNumbersOf(piece, QString("labels%1").arg(column)));
        model.shape.levels.push_back(static_cast<int>(model.levels.back().size()));
    }
    if (!isWhole(model) || overflows(model))
        throw InputError(Tr::tr("The fitted model is damaged. Fit it again."));
    return model;
}

} // namespace tissuary::celligner
