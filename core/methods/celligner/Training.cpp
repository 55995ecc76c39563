#include "core/methods/celligner/Training.h"

#include "core/expression/Values.h"
#include "core/methods/celligner/Mnn.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Harmony.h"

namespace tissuary::celligner {
namespace {

constexpr int partSize = 64;

/// What one data set's batches are drawn from. All are rows of the samples.
struct Pool {
    std::vector<int> labelled;
    std::vector<int> others;
    std::vector<Pair> pairs;
};

/// Only paired samples of the other data set are drawn for matching, since the rest may be of lineages that the
/// labelled one lacks.
Pool poolOf(const RowMatrix& space, const std::vector<int>& labelled, const std::vector<int>& others, Workers& workers,
            const Checkpoint& checkpoint)
{
    const auto nearest = [](const std::vector<int>& rows) {
        return std::clamp(static_cast<int>(rows.size()) / 5, 1, 15);
    };
    Pool pool{.labelled = labelled,
              .others = {},
              .pairs = mutualPairs(rowsOf(space, labelled), rowsOf(space, others), nearest(labelled), nearest(others),
                                   workers, checkpoint)};
    for (Pair& pair : pool.pairs) {
        pair = {.reference = labelled[pair.reference], .target = others[pair.target]};
        if (pool.others.empty() || pool.others.back() != pair.target)
            pool.others.push_back(pair.target);
    }
    if (pool.others.empty())
        pool.others = others;
    return pool;
}

/// Whether most genes are seen in most samples, as they are not in single cells.
bool isBulk(const Cohorts& cohorts)
{
    const auto seen = ((cohorts.block(0).rowwise() + cohorts.means.row(0)).array().abs() > 1e-3F).count();
    return 2 * seen > cohorts.block(0).size();
}

Vae::Batch drawBatch(const Pool& pool, int inputs, Random& random)
{
    constexpr float inputNoise = 0.5F;
    constexpr float dropout = 0.1F;
    constexpr int size = 4 * partSize;
    const auto anyOf = [&random](const auto& list) { return list[random.below(static_cast<int>(list.size()))]; };
    Vae::Batch batch{.rows = std::vector<int>(size),
                     .inputNoise = inputNoise * randomNormal(size, inputs, random),
                     .kept = RowMatrix(size, Vae::hiddenSize),
                     .noise = randomNormal(size / 2, latentSize, random)};
    for (int i = 0; i < partSize; ++i) {
        batch.rows[i] = anyOf(pool.labelled);
        batch.rows[partSize + i] = anyOf(pool.others);
        const Pair pair =
            pool.pairs.empty() ? Pair{.reference = batch.rows[i], .target = batch.rows[i]} : anyOf(pool.pairs);
        batch.rows[(2 * partSize) + i] = pair.reference;
        batch.rows[(3 * partSize) + i] = pair.target;
    }
    std::generate_n(batch.kept.data(), batch.kept.size(),
                    [&random] { return random.uniform() < dropout ? 0 : 1 / (1 - dropout); });
    return batch;
}

/// Adds the data sets to the model's lists, and gives what it is then fitted to.
Samples join(Fitted& model, const Dataset& dataset, const Cohorts& cohorts, const RowMatrix& inputs)
{
    const auto append = [](RowMatrix& above, const RowMatrix& below) {
        above.conservativeResize(above.rows() + below.rows(), below.cols());
        above.bottomRows(below.rows()) = below;
    };
    model.referenceSize = rowCount(model.inputs);
    for (const int code : cohorts.codes())
        model.cohorts.push_back(model.shape.cohorts + code);
    for (std::vector<int>& labels : model.labels)
        labels.resize(model.cohorts.size(), -1);
    model.shape.cohorts += cohorts.count();
    model.cohortNames += cohorts.names;
    model.scales.insert(model.scales.end(), cohorts.scales.begin(), cohorts.scales.end());
    append(model.means, cohorts.means);
    append(model.measured, cohorts.measured);
    append(model.inputs, inputs);
    Samples samples{.inputs = model.inputs,
                    .cohorts = model.cohorts,
                    .labels = model.labels,
                    .firstWithValues = model.referenceSize,
                    .values = {},
                    .counts = {},
                    .measured = model.measured};
    if (model.shape.counts)
        samples.counts = readValues(*dataset.matrix, cohorts.observations, cohorts.features);
    else
        samples.values = cohorts.logs / model.spread;
    return samples;
}

/// With the decoder's offsets for counts starting at each data set's shares.
Parameters startOf(const Vae& vae, const Samples& samples, std::uint64_t seed)
{
    Random random(seed, 1);
    Parameters values = vae.initialParameters(random);
    const std::vector<int> cohorts(samples.cohorts.begin() + samples.firstWithValues, samples.cohorts.end());
    const std::vector<std::vector<int>> members = membersOf(cohorts, vae.shape().cohorts);
    for (int cohort = 0; vae.shape().counts && cohort < vae.shape().cohorts; ++cohort) {
        const Eigen::RowVectorXf logarithms = (samples.counts.sumOfRows(members[cohort]).array() + 0.5F).log();
        vae.offsets().in(values).row(cohort) = logarithms.array() - logarithms.mean();
    }
    return values;
}

/// Pairs are found in `space`. When a model is extended, only the parameters at which `free` is 1 move.
void optimise(const Vae& vae, const Samples& samples, const RowMatrix& space, const Parameters& free,
              Parameters& values, const TrainingOptions& options, Workers& workers, const Checkpoint& checkpoint)
{
    const std::vector<std::vector<int>> members = membersOf(samples.cohorts, vae.shape().cohorts);
    const int first = std::max(1, samples.cohorts[samples.firstWithValues]);
    std::vector<Pool> pools;
    for (int cohort = first; cohort < vae.shape().cohorts; ++cohort)
        pools.push_back(
            poolOf(space, members.front(), members[cohort], workers, [&checkpoint](double) { checkpoint(0); }));
    const int steps = options.steps.value_or(
        std::clamp(std::max(300 * static_cast<int>(pools.size()), rowCount(samples.inputs) / 25), 600, 9000));
    const int stride = std::max(1, steps / 40);
    const bool extending = samples.firstWithValues > 0;
    Random random(options.seed);
    Adam adam(vae.layout());
    Parameters gradient(values.size());
    std::vector<double> losses;
    double sum = 0;
    Vae::Batch next = drawBatch(pools.front(), vae.shape().inputs, random);
    for (int step = 0; step < steps; ++step) {
        checkpoint(static_cast<double>(step) / steps);
        const Vae::Batch batch = std::exchange(next, {});
        workers.together({[&] { sum += vae.loss(values, samples, batch, gradient, workers); },
                          [&] { next = drawBatch(pools[(step + 1) % pools.size()], vae.shape().inputs, random); }});
        if (extending)
            gradient.array() *= free.array();
        adam.step(values, gradient, std::min(1.0F, 2 * (1 - (static_cast<float>(step) / static_cast<float>(steps)))),
                  extending ? 0 : 0.01F);
        if ((step + 1) % stride == 0) {
            losses.push_back(std::exchange(sum, 0) / stride);
            options.lossSoFar(losses);
        }
    }
}

} // namespace

Fitted train(const Dataset& dataset, const Cohorts& cohorts, PcaResult components, const RowMatrix& extras,
             const std::vector<Column>& labels, RowMatrix& space, const TrainingOptions& options, Workers& workers,
             const Checkpoint& checkpoint)
{
    constexpr int mostInputs = 50;
    const double preparing = isBulk(cohorts) ? 0.3 : 0;
    // Bulk tumours are mixed with other cells, which Celligner 1 takes out before it finds pairs.
    space = components.scores;
    if (const PcaOptions leading{.components = mostInputs, .seed = options.seed}; preparing > 0) {
        Cohorts moved = cohorts;
        const MnnFit fit =
            alignByNeighbours(moved, options.removedAxes, options.seed, workers, partOf(checkpoint, 0, 0.2));
        space = pca(moved.logs, leading, workers, partOf(checkpoint, 0.2, 0.25)).scores;
        moved.logs = cohorts.logs;
        removeAxes(moved.logs, fit.removed.vectors.cast<float>(), workers);
        components = pca(moved.logs, leading, workers, partOf(checkpoint, 0.25, preparing));
    }
    const int kept = std::min(mostInputs, columnCount(components.scores));
    const float size =
        std::max(std::sqrt(components.scores.leftCols(std::min(10, kept)).array().square().mean()), 1e-6F);
    Fitted model;
    model.shape = {.inputs = kept + columnCount(extras),
                   .genes = columnCount(cohorts.logs),
                   .levels = {},
                   .counts = cohorts.ofCounts};
    model.genes = cohorts.genes;
    model.axes = components.axes.leftCols(kept) / size;
    model.spread = std::sqrt(cohorts.logs.rowwise().squaredNorm().mean() / static_cast<float>(cohorts.logs.cols()));
    for (const Column& column : labels) {
        model.labelColumns << column.name;
        model.levels.push_back(column.categories);
        model.labels.push_back(column.codes);
        model.shape.levels.push_back(static_cast<int>(column.categories.size()));
    }
    const Samples samples =
        join(model, dataset, cohorts, sideBySide(product(cohorts.logs, model.axes, workers), extras));
    const Vae vae(model.shape);
    model.values = startOf(vae, samples, options.seed);
    // A strong response shifts each cell type in its own way, and would leave some types with no pairs.
    const RowMatrix paired = preparing > 0 ? space
                                           : harmonised(samples.inputs, samples.cohorts, {.seed = options.seed},
                                                        workers, [&checkpoint](double) { checkpoint(0); });
    optimise(vae, samples, paired, {}, model.values, options, workers, partOf(checkpoint, preparing, 1));
    return model;
}

Fitted extend(Fitted model, const Dataset& dataset, const Cohorts& cohorts, const TrainingOptions& options,
              Workers& workers, const Checkpoint& checkpoint)
{
    const Vae before(model.shape);
    const RowMatrix noExtras = RowMatrix::Zero(cohorts.logs.rows(), model.shape.inputs - model.axes.cols());
    const Samples samples =
        join(model, dataset, cohorts, sideBySide(product(cohorts.logs, model.axes, workers), noExtras));
    const Vae vae(model.shape);
    Parameters values = startOf(vae, samples, options.seed);
    Parameters free = Parameters::Ones(values.size());
    // A data set's own numbers are the last rows of their matrices. They start as those of the one before it.
    for (std::size_t index = 0; index < vae.layout().allSlots().size(); ++index) {
        const Slot& old = before.layout().allSlots()[index];
        const Slot& slot = vae.layout().allSlots()[index];
        slot.in(values).topRows(old.rows) = old.in(model.values);
        slot.in(free).topRows(old.rows).setZero();
        if (slot.rows > old.rows && slot.offset != vae.offsets().offset)
            slot.in(values).bottomRows(slot.rows - old.rows).rowwise() = old.in(model.values).row(old.rows - 1);
    }
    optimise(vae, samples, samples.inputs, free, values, options, workers, checkpoint);
    model.values = values;
    return model;
}

} // namespace tissuary::celligner
