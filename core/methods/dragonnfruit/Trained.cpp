#include "core/methods/dragonnfruit/Trained.h"

#include "core/data/Tr.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/dragonnfruit/Bias.h"
#include "core/numerics/embedding/Neighbours.h"

namespace tissuary::dragonnfruit {
namespace {

bool isWhole(const Trained& model)
{
    const auto areBelow = [](const std::vector<int>& codes, Eigen::Index limit) {
        return std::ranges::all_of(codes, [limit](int code) { return code >= 0 && code < limit; });
    };
    const Eigen::Index cells = model.sources.cellCount();
    const Landmarks& landmarks = model.landmarks;
    return model.states.points.rows() == cells &&
           model.weights.values.size() == Net(model.size, columnCount(model.states.points)).layout().size() &&
           model.bias.rows() == biasWidth && model.bias.cols() == 4 && model.depths.size() == cells &&
           model.pseudotime.size() == cells && std::ssize(model.sources.shifts) == model.sources.fragments.size() &&
           std::ssize(model.sources.files) == model.sources.barcodes.size() && areBelow(landmarks.cells, cells) &&
           std::ssize(landmarks.nearest) == cells && areBelow(landmarks.nearest, std::ssize(landmarks.cells)) &&
           areBelow(model.states.components, 1000) && !model.backgrounds.empty() &&
           std::ranges::all_of(model.backgrounds,
                               [&model](const Bases& bases) { return std::ssize(bases) == model.size.length(); });
}

} // namespace

Predictor::Predictor(const Size& size, Weights weights, const RowMatrix& states)
    : m_net(size, columnCount(states)), m_weights(std::move(weights)),
      m_settings(m_net.control(m_weights.values, states).back())
{
}

RowMatrix Predictor::over(const std::vector<Bases>& sequences, Workers& workers, const Checkpoint& checkpoint,
                          const std::function<double(const Net::Pass&)>& measure) const
{
    RowMatrix values(std::ssize(sequences), stateCount());
    const auto total = static_cast<int>(values.size());
    const int perTask = std::clamp(static_cast<int>(3e8 / size().operations()), 1, 32);
    for (int first = 0; first < total; first += 32 * perTask) {
        checkpoint(static_cast<double>(first) / total);
        workers.forBlocks(std::min(32 * perTask, total - first), perTask, [&](int begin, int end) {
            Net::Pass pass;
            for (int at = first + begin; at < first + end; ++at) {
                pass.bases = sequences[at / stateCount()];
                forward(at % stateCount(), pass);
                values(at) = static_cast<float>(measure(pass));
            }
        });
    }
    return values;
}

int Trained::affordable(int usual) const
{
    return std::max(2, static_cast<int>(usual * std::sqrt(sizes().front().operations() / size.operations())));
}

RowMatrix Trained::inputsOf(const RowMatrix& points) const
{
    const Eigen::RowVectorXf spreads = columnMeans(centred(states.points).cwiseAbs2()).cwiseSqrt().cwiseMax(1e-9F);
    return (points.rowwise() - columnMeans(states.points)).array().rowwise() / spreads.array();
}

RowMatrix Trained::overCells(const RowMatrix& values, Workers& workers) const
{
    return interpolated(states.points, rowsOf(states.points, landmarks.cells), values, workers);
}

Piece Trained::piece() const
{
    QStringList sequences;
    std::ranges::transform(backgrounds, std::back_inserter(sequences), lettersOf);
    std::vector<int> shifts;
    for (const Shift& shift : sources.shifts)
        shifts.insert(shifts.end(), {shift.start, shift.end});
    return {.name = pieceName,
            .title = Tr::tr("Fitted model"),
            .kind = Piece::Kind::Model,
            .table = namedLists({{"size", {size.name}},
                                 {"genome", {sources.genome}},
                                 {"fragments", sources.fragments},
                                 {"barcodes", sources.barcodes},
                                 {"backgrounds", sequences},
                                 {"locus", {usualLocus.contig, QString::number(usualLocus.start)}}}),
            .arrays = {arrayOf("bias", bias), arrayOf("shifts", shifts), arrayOf("files", sources.files),
                       arrayOf("points", states.points), arrayOf("components", states.components),
                       arrayOf("depths", depths), arrayOf("pseudotime", pseudotime),
                       arrayOf("landmarks", landmarks.cells), arrayOf("nearest", landmarks.nearest)}};
}

Trained Trained::of(const Piece& piece)
{
    const auto size = std::ranges::find(sizes(), listIn(piece, "size").value(0), &Size::name);
    const QStringList locus = listIn(piece, "locus");
    Trained model{
        .size = size != sizes().end() ? *size : sizes().front(),
        .weights = {.values = matrixOf(piece, "parameters").reshaped(), .offset = matrixOf(piece, "offset").sum()},
        .bias = matrixOf(piece, "bias"),
        .sources = {.genome = listIn(piece, "genome").value(0),
                    .fragments = listIn(piece, "fragments"),
                    .shifts = {},
                    .barcodes = listIn(piece, "barcodes"),
                    .files = wholeNumbersOf(piece, "files")},
        .states = {.points = matrixOf(piece, "points"), .components = wholeNumbersOf(piece, "components")},
        .depths = matrixOf(piece, "depths").reshaped(),
        .pseudotime = matrixOf(piece, "pseudotime").reshaped(),
        .landmarks = {.cells = wholeNumbersOf(piece, "landmarks"), .nearest = wholeNumbersOf(piece, "nearest")},
        .backgrounds = {},
        .usualLocus = {.contig = locus.value(0), .start = locus.value(1).toInt()}};
    const std::vector<int> shifts = wholeNumbersOf(piece, "shifts");
    for (std::size_t at = 0; at + 1 < shifts.size(); at += 2)
        model.sources.shifts.push_back({.start = shifts[at], .end = shifts[at + 1]});
    for (const QString& letters : listIn(piece, "backgrounds"))
        model.backgrounds.push_back(basesOf(letters.toStdString()));
    if (!isWhole(model))
        throw InputError(Tr::tr("The fitted model is damaged. Fit it again."));
    return model;
}

} // namespace tissuary::dragonnfruit
