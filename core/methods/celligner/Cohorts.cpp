#include "core/methods/celligner/Cohorts.h"

#include "core/data/Columns.h"
#include "core/data/Description.h"
#include "core/data/Groups.h"
#include "core/data/InputError.h"
#include "core/data/Memory.h"
#include "core/data/Subset.h"
#include "core/data/Tr.h"
#include "core/expression/LogScale.h"
#include "core/expression/Moments.h"
#include "core/expression/Values.h"
#include "core/methods/common/Requirements.h"
#include "core/numerics/Statistics.h"
#include <numbers>
#include <numeric>
#include <set>

namespace tissuary::celligner {
namespace {

constexpr int fewestGenes = 20;

/// One table may hold a data set of logarithms beside another of linear values, so each is judged by itself.
LogScale scaleOf(const DatasetPtr& dataset, const std::vector<int>& observations, const QString& name,
                 QStringList& warnings)
{
    ValueScale scale = dataset->scale;
    if (scale == ValueScale::Linear) {
        Dataset own = *subset(dataset, observations);
        describe(own);
        scale = logFactorOf(own.scale) > 0 ? own.scale : scale;
    }
    if (scale == ValueScale::Linear)
        warnings << Tr::tr("The values of \"%1\" are not logarithms. log2(1 + x) was taken.").arg(name);
    // Cells are scaled to 10,000 counts, and bulk samples to a million.
    return {scale == ValueScale::Scaled ? ValueScale::Log2 : scale,
            median(dataset->matrix->totals()) < 1e5 ? 1e4 : 1e6};
}

/// To log2(1 + x).
void applyScale(const LogScale& scale, SparseRow& row)
{
    scale.apply(row);
    const float toBase = scale.toNatural() / std::numbers::ln2_v<float>;
    for (float& value : row.values)
        value *= toBase;
}

/// The data set of each observation, with the code of the labelled one.
std::pair<Column, int> splitOf(const AnalysisInput& input)
{
    const Dataset& dataset = *input.dataset;
    const QString name = input.values.value("split-by", dataset.sampleColumn).toString();
    if (name.isEmpty())
        return {Column::ofCategories({}, std::vector<int>(dataset.ids.size()), {dataset.name}), 0};
    const Column groups = groupsAmong(dataset, name, indices(dataset.observationCount()));
    return {groups,
            input.values.contains("labelled") ? groupNamed(dataset, groups, input.values["labelled"].toString()) : 0};
}

/// A model that is listed twice would be its own best evidence. Cells, though, may share a barcode.
void leaveOutRepeats(const Dataset& dataset, Column& split, QStringList& warnings)
{
    const Column* samples = dataset.samples();
    std::set<std::tuple<int, int, QString>> seen;
    QStringList repeats;
    for (int row = 0; !dataset.hasCounts() && row < split.size(); ++row) {
        if (split.codes[row] >= 0 &&
            !seen.emplace(split.codes[row], samples != nullptr ? samples->codes[row] : 0, dataset.ids[row]).second) {
            split.codes.edit()[row] = -1;
            repeats << dataset.ids[row];
        }
    }
    if (!repeats.isEmpty())
        warnings << Tr::tr("Samples left out for repeating an earlier id: %1 (%2).")
                        .arg(QString::number(repeats.size()), someOf(repeats));
}

void checkSizes(const Cohorts& cohorts, const Dataset& dataset, QStringList& warnings)
{
    for (int cohort = 0; cohort < cohorts.count(); ++cohort) {
        const QString& name = cohorts.names[cohort];
        if (cohorts.sizeOf(cohort) < 3)
            throw InputError(
                dataset.source(),
                Tr::tr(
                    "\"%1\" has fewer than three samples, which is too few to tell its own offset from their biology. Add more, or leave it out.")
                    .arg(name));
        if (cohorts.sizeOf(cohort) < 20)
            warnings
                << Tr::tr(
                       "\"%1\" has only %2 samples. Each data set is centred, so what they have in common, such as one lineage, is taken for the offset of the data set. Do not rely on their calls.")
                       .arg(name, QString::number(cohorts.sizeOf(cohort)));
    }
}

} // namespace

std::vector<int> Cohorts::observationsOf(int cohort) const
{
    return {observations.begin() + starts[cohort], observations.begin() + starts[cohort + 1]};
}

std::vector<int> Cohorts::codes() const
{
    std::vector<int> codes;
    for (int cohort = 0; cohort < count(); ++cohort)
        codes.resize(starts[cohort + 1], cohort);
    return codes;
}

void Cohorts::centre()
{
    means.resize(count(), logs.cols());
    for (int cohort = 0; cohort < count(); ++cohort) {
        means.row(cohort) = product(RowMatrix::Ones(1, sizeOf(cohort)), block(cohort)) / sizeOf(cohort);
        block(cohort).rowwise() -= means.row(cohort);
    }
}

Cohorts cohortsOf(const AnalysisInput& input, int fewest, QStringList& warnings)
{
    constexpr int mostCohorts = 30;
    constexpr int mostSamples = 200000;
    const Dataset& dataset = *input.dataset;
    auto [split, labelled] = splitOf(input);
    const auto count = static_cast<int>(split.categories.size());
    if (count < fewest)
        throw InputError(
            dataset.source(),
            Tr::tr(
                "There is only one data set to align. Open the tumours and the models together, or name the column that parts them (--split-by)."));
    if (count > mostCohorts || dataset.observationCount() > mostSamples)
        throw InputError(dataset.source(),
                         Tr::tr("At most %1 data sets and %L2 samples or cells can be aligned. Choose fewer.")
                             .arg(mostCohorts)
                             .arg(mostSamples));
    for (int observation = 0; observation < dataset.observationCount(); ++observation) {
        if (dataset.scale != ValueScale::Scaled && dataset.matrix->totals()[observation] <= 0)
            split.codes.edit()[observation] = -1;
    }
    if (const auto left = std::ranges::count(split.codes, -1); left > 0)
        warnings << Tr::tr("Samples or cells left out for being empty, or in no data set: %L1.").arg(left);
    leaveOutRepeats(dataset, split, warnings);
    std::vector<int> order = indices(count);
    std::ranges::rotate(order.begin(), order.begin() + labelled, order.begin() + labelled + 1);
    const std::vector<std::vector<int>> members = membersOf(split.codes, count);
    Cohorts cohorts;
    cohorts.starts = {0};
    cohorts.ofCounts = dataset.hasCounts();
    for (const int code : order) {
        cohorts.names << split.categories[code];
        cohorts.observations.insert(cohorts.observations.end(), members[code].begin(), members[code].end());
        cohorts.starts.push_back(static_cast<int>(cohorts.observations.size()));
        cohorts.scales.push_back(scaleOf(input.dataset, members[code], split.categories[code], warnings));
    }
    checkSizes(cohorts, dataset, warnings);
    return cohorts;
}

void chooseGenes(Cohorts& cohorts, const Dataset& dataset, int most, QStringList& warnings,
                 const Checkpoint& checkpoint)
{
    Eigen::ArrayXd variances = Eigen::ArrayXd::Zero(dataset.features.size());
    for (int cohort = 0; cohort < cohorts.count(); ++cohort) {
        Workers alone;
        const Eigen::ArrayXd own =
            momentsOf(*dataset.matrix, cohorts.observationsOf(cohort),
                      std::bind_front(applyScale, cohorts.scales[cohort]), alone,
                      partOf(checkpoint, 1.0 * cohort / cohorts.count(), (cohort + 1.0) / cohorts.count()))
                .variances();
        if (own.maxCoeff() < 1e-9)
            throw InputError(
                dataset.source(),
                Tr::tr("The samples of \"%1\" are all the same, so there is nothing to align. Check that file.")
                    .arg(cohorts.names[cohort]));
        variances += own;
    }
    cohorts.features = largest(variances.cast<float>(), most);
    std::erase_if(cohorts.features, [&variances](int feature) { return variances[feature] < 1e-9; });
    std::ranges::sort(cohorts.features);
    for (const int feature : cohorts.features)
        cohorts.genes << dataset.features.nameOf(feature);
    if (cohorts.genes.size() < fewestGenes)
        throw InputError(
            dataset.source(),
            Tr::tr(
                "The data sets share only %1 genes that vary, and at least %2 are needed. Check that they name their genes in the same way.")
                .arg(cohorts.genes.size())
                .arg(fewestGenes));
    if (cohorts.genes.size() < std::min(most, 200))
        warnings << Tr::tr("The data sets share only %1 genes that vary, so the alignment is rough.")
                        .arg(cohorts.genes.size());
}

void adoptGenes(Cohorts& cohorts, const Dataset& dataset, const QStringList& genes, QStringList& warnings)
{
    cohorts.genes = genes;
    for (const QString& gene : genes)
        cohorts.features.push_back(dataset.features.find(gene).value_or(-1));
    const auto missing = std::ranges::count(cohorts.features, -1);
    if (2 * missing > genes.size())
        throw InputError(
            dataset.source(),
            Tr::tr(
                "It lacks %1 of the model's %2 genes, and at least half are needed. Check how its genes are named, or align it with the reference afresh.")
                .arg(missing)
                .arg(genes.size()));
    if (missing > 0)
        warnings << Tr::tr("Genes of the model that the data lack, and that are masked: %1 of %2.")
                        .arg(missing)
                        .arg(genes.size());
}

void readLogs(const Matrix& matrix, const std::vector<int>& observations, const std::vector<int>& features,
              const LogScale& scale, Eigen::Ref<RowMatrix> logs, const Checkpoint& checkpoint)
{
    std::vector<float> all(matrix.featureCount() + 1);
    int next = 0;
    forEachRow(matrix, observations, checkpoint, [&](SparseRow& row) {
        applyScale(scale, row);
        for (std::size_t entry = 0; entry < row.values.size(); ++entry)
            all[row.features[entry] + 1] = row.values[entry];
        std::ranges::transform(features, logs.row(next++).data(), [&all](int feature) { return all[feature + 1]; });
        for (const int feature : row.features)
            all[feature + 1] = 0;
    });
}

void readLogs(Cohorts& cohorts, const Dataset& dataset, const Checkpoint& checkpoint)
{
    requireMemory(6.0 * cohorts.starts.back() * static_cast<double>(cohorts.genes.size()), dataset.source());
    cohorts.logs.resize(cohorts.starts.back(), cohorts.genes.size());
    cohorts.measured.setZero(cohorts.count(), cohorts.genes.size());
    for (int cohort = 0; cohort < cohorts.count(); ++cohort) {
        readLogs(*dataset.matrix, cohorts.observationsOf(cohort), cohorts.features, cohorts.scales[cohort],
                 cohorts.block(cohort),
                 partOf(checkpoint, 1.0 * cohort / cohorts.count(), (cohort + 1.0) / cohorts.count()));
        // Programs that join tables fill a missing gene with zeros. Among counts, though, a zero is a measurement.
        for (const auto row : cohorts.block(cohort).rowwise())
            cohorts.measured.row(cohort) = cohorts.measured.row(cohort).cwiseMax(row.cwiseAbs().cwiseSign());
        if (cohorts.ofCounts)
            std::ranges::transform(cohorts.features, cohorts.measured.row(cohort).data(),
                                   [](int feature) { return feature < 0 ? 0.0F : 1.0F; });
    }
}

} // namespace tissuary::celligner
