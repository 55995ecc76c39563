#include "core/methods/a2sign/Unmix.h"

#include "core/data/Columns.h"
#include "core/data/Description.h"
#include "core/data/Rows.h"
#include "core/data/Tr.h"
#include "core/expression/LogScale.h"
#include "core/expression/Values.h"
#include "core/io/Annotations.h"
#include "core/io/tables/Ids.h"
#include "core/methods/a2sign/Criteria.h"
#include "core/methods/a2sign/Reference.h"
#include "core/methods/common/Pieces.h"
#include "core/methods/common/Requirements.h"
#include "core/numerics/Association.h"
#include "core/numerics/Solvers.h"
#include "core/numerics/Statistics.h"

namespace tissuary {
namespace {

using namespace a2sign;

constexpr int draws = 100;
/// Above this, a signature explains under a quarter of the squares of its markers.
constexpr double mostResidual = 0.866;
constexpr int mostSamples = 20000;

/// Genes x samples, on a linear scale. Counts become parts of a million, and so do other values if `perMillion`.
Eigen::MatrixXd bulkOf(const AnalysisInput& input, const Reference& reference, bool perMillion,
                       const Checkpoint& checkpoint)
{
    const Dataset& dataset = *input.dataset;
    const ValueScale scale = scaleOf(dataset, input, "scale");
    const bool logged = logFactorOf(scale) > 0;
    const std::vector<int>& features = reference.features;
    Eigen::MatrixXd bulk(features.size(), dataset.observationCount());
    Eigen::VectorXd all(dataset.features.size());
    double top = 0;
    int sample = 0;
    forEachRow(*dataset.matrix, indices(dataset.observationCount()), checkpoint, [&](const SparseRow& row) {
        all.setZero();
        for (std::size_t entry = 0; entry < row.values.size(); ++entry)
            all[row.features[entry]] = linearOf(row.values[entry], scale);
        top = std::max(top, all.maxCoeff());
        all *= perMillion || dataset.hasCounts() ? 1e6 / std::max(1.0, all.sum()) : 1;
        for (int gene = 0; gene < bulk.rows(); ++gene)
            bulk(gene, sample) = all[features[gene]] + all(reference.namesakes[gene]).sum();
        ++sample;
    });

    if (!bulk.allFinite() || (logged && top > 1e12))
        throw InputError(dataset.source(),
                         Tr::tr("These values are too large to be logarithms. Leave their scale unset."));
    return bulk;
}

/// Groups x samples: the RNA of each group. Each gene is weighted by its greatest level, and counted `times` times.
Eigen::MatrixXd solve(const Eigen::MatrixXd& profiles, const Eigen::MatrixXd& bulk, const Eigen::RowVectorXd& times)
{
    const Eigen::RowVectorXd tops = profiles.colwise().maxCoeff();
    const Eigen::MatrixXd weighted =
        profiles.array().rowwise() * (tops.array() > 0).select(times.array() / tops.array().square(), 0);
    const Eigen::MatrixXd gram = weighted * profiles.transpose();
    Eigen::MatrixXd amounts = weighted * bulk;
    for (auto sample : amounts.colwise())
        sample = nonNegativeLeastSquares(gram, sample);
    return amounts;
}

/// Samples x groups. A sample with none of the markers has missing values.
RowMatrix sharesOf(const Eigen::MatrixXd& amounts, const Eigen::ArrayXd& factors)
{
    const Eigen::ArrayXXd cells = amounts.array().colwise() * factors;
    return (cells.rowwise() / cells.colwise().sum()).transpose().cast<float>();
}

/// With the markers drawn again, and the subjects too where they are known. A platform also favours all markers of
/// one type alike, which no residual shows; it is taken to do so by half of each sample's residual.
RowMatrix drawnShares(const Reference& reference, const Eigen::MatrixXd& bulk, const Eigen::VectorXd& residuals,
                      Random random)
{
    std::vector<std::vector<int>> subjects = reference.slotsOfGroup;
    for (std::size_t group = 0; group < subjects.size(); ++group) {
        const std::vector<int>& own = reference.slotsOfGroup[group];
        std::ranges::generate(subjects[group], [&] { return own[random.below(static_cast<int>(own.size()))]; });
    }
    Eigen::RowVectorXd times = Eigen::RowVectorXd::Zero(bulk.rows());
    for (int draw = 0; draw < times.size(); ++draw)
        ++times[random.below(static_cast<int>(times.size()))];
    Eigen::MatrixXd amounts =
        solve(subjects.empty() ? reference.profiles : mediansOf(reference.slotValues, subjects), bulk, times);
    const Eigen::RowVectorXd totals = amounts.colwise().sum();
    for (auto type : amounts.rowwise()) {
        type.array() *= (random.normal() / 2 * residuals.transpose().array()).exp();
        // So a type that comes out as absent may still hold a percent or so.
        type = (type + (random.normal() / 100 * residuals.transpose().cwiseProduct(totals))).cwiseMax(0);
    }
    return sharesOf(amounts, reference.factors);
}

Table estimatesOf(const Dataset& dataset, const QStringList& groups, const RowMatrix& shares,
                  const std::vector<RowMatrix>& drawn)
{
    const std::vector<int> places = indices(static_cast<int>(shares.size()));
    const auto at = [&drawn](double fraction) {
        return [&drawn, fraction](int place) -> double {
            std::vector<double> values =
                columnOf({}, drawn, [place](const RowMatrix& each) { return each(place); }).numbers;
            std::erase_if(values, [](double value) { return std::isnan(value); });
            return values.empty() ? NAN : quantile(values, fraction);
        };
    };
    return {{columnOf("sample", places, [&](int place) { return dataset.ids[place / groups.size()]; }),
             columnOf("group", places, [&groups](int place) { return groups[place % groups.size()]; }),
             columnOf("mean", places, [&shares](int place) { return shares(place); }),
             columnOf("lower", places, at(0.025)), columnOf("upper", places, at(0.975))}};
}

/// For each column of known shares, the groups that it stands for.
std::vector<std::pair<const Column*, std::vector<int>>> classesOf(const Table& known, const QStringList& groups,
                                                                  const QStringList& pools)
{
    const QStringList names = columnOf({}, known.columns, &Column::name).texts;
    std::vector<int> columns = matchIds(groups, names);
    for (const QString& pool : pools) {
        const int column = matchIds({pool.section(u'=', 0, 0).trimmed()}, names).front();
        for (const QString& group : pool.section(u'=', 1).split(u';')) {
            if (column < 0 || !groups.contains(group.trimmed()))
                throw InputError(
                    Tr::tr(
                        "\"%1\" is not understood. Write COLUMN=GROUP;GROUP, with a column of known shares and these groups: %2.")
                        .arg(pool, someOf(groups)));
            columns[groups.indexOf(group.trimmed())] = column;
        }
    }
    std::vector<std::pair<const Column*, std::vector<int>>> classes;
    const std::vector<std::vector<int>> members = membersOf(columns, known.columnCount());
    for (int column = 0; column < known.columnCount(); ++column) {
        if (!members[column].empty() && known.columns[column].type == Column::Type::Number)
            classes.emplace_back(&known.columns[column], members[column]);
    }
    return classes;
}

/// Both sides are scaled to add up to one over the types that both have.
void addAgreement(Result& result, const AnalysisInput& input, const Reference& reference, const RowMatrix& shares,
                  Progress& progress)
{
    DatasetPtr dataset = input.dataset;
    if (input.values.contains("known")) {
        auto bare = std::make_shared<Dataset>(*dataset);
        std::erase_if(bare->annotations.columns,
                      [&dataset](const Column& column) { return column.name != dataset->sampleColumn; });
        dataset = withShares(bare, input.values["known"].toString(), progress);
    }
    const auto classes = classesOf(dataset->annotations, reference.groups, input.values["pool"].toStringList());
    struct Point {
        QString sample;
        QString group;
        double known;
        double estimate;
        double guess;
    };
    std::vector<Point> points;
    for (int sample = 0; classes.size() > 1 && sample < shares.rows(); ++sample) {
        Eigen::ArrayXXd values(classes.size(), 3);
        for (int at = 0; const auto& [column, groups] : classes) {
            values(at, 0) = column->numbers[sample];
            values(at, 1) = shares.row(sample)(groups).sum();
            values(at++, 2) = reference.usualCells(groups).sum();
        }
        values.rowwise() /= values.colwise().sum().eval();
        for (int at = 0; values.allFinite() && at < values.rows(); ++at)
            points.push_back(
                {dataset->ids[sample], classes[at].first->name, values(at, 0), values(at, 1), values(at, 2)});
    }
    if (points.empty() && input.values.contains("known"))
        throw InputError(
            input.values["known"].toString(),
            Tr::tr("It has no sample with numbers for two of the groups. Name its columns as they are: %1.")
                .arg(someOf(reference.groups)));
    if (points.empty())
        return;
    QStringList names = columnOf({}, classes, [](const auto& each) { return each.first->name; }).texts;
    std::vector<std::pair<Agreement, Agreement>> scores;
    for (const QString& name : names << QString()) {
        std::vector<Point> own = points;
        std::erase_if(own, [&name](const Point& point) { return !name.isEmpty() && point.group != name; });
        const std::vector<double> known = columnOf({}, own, &Point::known).numbers;
        scores.emplace_back(agreementOf(columnOf({}, own, &Point::estimate).numbers, known),
                            agreementOf(columnOf({}, own, &Point::guess).numbers, known));
    }
    names.last() = "pooled";
    result.pieces.push_back(
        {.name = result.layout.table = "agreement",
         .title = Tr::tr("Against known shares, beside a baseline of equal shares"),
         .table = {{Column::ofTexts("group", names),
                    columnOf("r", scores, [](const auto& each) { return each.first.r; }),
                    columnOf("concordance", scores, [](const auto& each) { return each.first.concordance; }),
                    columnOf("rmse", scores, [](const auto& each) { return each.first.rmse; }),
                    columnOf("guess_r", scores, [](const auto& each) { return each.second.r; }),
                    columnOf("guess_concordance", scores, [](const auto& each) { return each.second.concordance; }),
                    columnOf("guess_rmse", scores, [](const auto& each) { return each.second.rmse; })}}});
    result.pieces.push_back(
        {.name = "against_known",
         .title = Tr::tr("Estimated against known"),
         .table = {{columnOf("sample", points, &Point::sample), columnOf("group", points, &Point::group),
                    columnOf("known", points, &Point::known), columnOf("estimate", points, &Point::estimate)}}});
}

Result runUnmix(const AnalysisInput& input, Progress& progress)
{
    const Dataset& dataset = *input.dataset;
    requireUnscaled(dataset, Tr::tr("unmixing"));
    if (dataset.observationCount() > mostSamples)
        throw InputError(
            dataset.source(),
            Tr::tr("It has more than %L1 samples. Unmixing is for bulk samples; run on fewer.").arg(mostSamples));
    Result result;
    progress.beginStage(Tr::tr("Matching the genes"), 0.2);
    const Reference reference = referenceOf(input, result.warnings);
    // Both sides are on one scale if the signature was made here, and the samples hold far more than its genes.
    const bool comparable =
        !reference.slotsOfGroup.empty() && dataset.features.size() >= 10 * std::ssize(reference.features);
    const Eigen::MatrixXd measured = bulkOf(input, reference, comparable, progress.checkpoint());
    const Eigen::ArrayXd tops = reference.profiles.colwise().maxCoeff();
    // No mixture has more of a gene than its highest type. What exceeds that comes from the platform, and would
    // outweigh the rest.
    const Eigen::MatrixXd bulk = comparable ? measured.cwiseMin(tops.matrix().replicate(1, measured.cols())) : measured;
    const Eigen::MatrixXd amounts = solve(reference.profiles, bulk, Eigen::RowVectorXd::Ones(bulk.rows()));
    const RowMatrix shares = sharesOf(amounts, reference.factors);
    const Eigen::VectorXd residuals =
        ((reference.profiles.transpose() * amounts - measured).array().colwise() / tops).colwise().norm() /
        (measured.array().colwise() / tops).colwise().norm();
    // Only a signature made here is known to be in parts of a million.
    const Eigen::VectorXd explained = amounts.colwise().sum() * (reference.slotsOfGroup.empty() ? NAN : 1.0);
    // What exceeds every type comes from the platform, and says nothing of the tissue.
    const Eigen::ArrayXXd scaled = (measured.array().colwise() / tops).min(1);
    const Eigen::VectorXd misfits =
        (((reference.profiles.transpose() * amounts).array().colwise() / tops).min(1) - scaled)
            .matrix()
            .colwise()
            .norm()
            .cwiseQuotient(scaled.matrix().colwise().norm());

    if ((misfits.array().square() <= 0.5).count() * 2 < residuals.array().isFinite().count())
        throw InputError(
            dataset.source(),
            Tr::tr(
                "The signature explains almost none of its markers in most of these samples, so it is of another tissue, or lacks their main types. Use one with the cell types that they hold."));
    QStringList doubtful;
    for (int sample = 0; sample < shares.rows(); ++sample) {
        if (!(residuals[sample] <= mostResidual) || explained[sample] < 0.75)
            doubtful << dataset.ids[sample];
    }
    if (!doubtful.isEmpty())
        result.warnings
            << Tr::tr(
                   "The signature fits these samples poorly. They may hold types that it lacks, or come from another platform: %1.")
                   .arg(someOf(doubtful));

    progress.beginStage(Tr::tr("Working out the intervals"), 0.95);
    std::vector<RowMatrix> drawn(draws);
    std::atomic<int> done = 0;
    Workers(input.threads, [&] { progress.advance(static_cast<double>(done) / draws); }).forEach(draws, [&](int draw) {
        drawn[draw] = drawnShares(reference, bulk, residuals, Random(input.seed, draw));
        ++done;
    });
    using enum Piece::Kind;
    result.title = Tr::tr("Unmixed samples");
    result.pieces = {
        {.name = result.layout.shares = "proportions",
         .title = Tr::tr("Shares of cells"),
         .kind = Shares,
         .table = tableOf(shares, reference.groups)},
        {.name = "rna_shares",
         .title = Tr::tr("Shares of RNA"),
         .kind = Shares,
         .table = tableOf(sharesOf(amounts, Eigen::ArrayXd::Ones(amounts.rows())), reference.groups)},
        {.name = "percent",
         .title = Tr::tr("Percent, not scaled to add up"),
         .table = labelled("id", dataset.ids,
                           tableOf((100 * (amounts.array().colwise() * reference.factors)).transpose().cast<float>(),
                                   reference.groups))},
        {.name = result.layout.table = "residuals",
         .title = Tr::tr("How well the signature fits"),
         .table = labelled("id", dataset.ids,
                           {{columnOf("residual", Eigen::VectorXf(residuals.cast<float>())),
                             columnOf("explained", Eigen::VectorXf(explained.cast<float>()))}})},
        {.name = result.layout.intervals = "estimates",
         .title = Tr::tr("Share of cells"),
         .table = estimatesOf(dataset, reference.groups, shares, drawn)},
        {.name = "overlap", .title = Tr::tr("Markers found in the samples"), .table = reference.overlap}};
    addAgreement(result, input, reference, shares, progress);
    return result;
}

Presentation unmixPresentation()
{
    return {.page = "markers.md#unmix-bulk-samples",
            .firstFor = {DataKind::Bulk},
            .tabs = {{.id = "unmixedKnown",
                      .title = Tr::tr("Unmixed"),
                      .layout = down({across({view("shares"), view("points")}),
                                      across({view("intervals"), view("table")}, {4000, 6000})}),
                      .piece = "against_known"},
                     {.id = "unmixed",
                      .title = Tr::tr("Unmixed"),
                      .layout = across({view("shares"), down({view("intervals"), view("table")}, {6000, 4000})})}},
            .plots = {{"known", "estimate", "group", true}},
            .columns = {{"concordance", Tr::tr("Concordance")},
                        {"guess_concordance", Tr::tr("Baseline concordance")},
                        {"guess_r", Tr::tr("Baseline r")},
                        {"guess_rmse", Tr::tr("Baseline RMSE")},
                        {"residual", Tr::tr("Residual")},
                        {"rmse", Tr::tr("RMSE")}}};
}

} // namespace

Analysis unmixAnalysis()
{
    using enum Parameter::Type;
    return {
        .command = "unmix",
        .title = Tr::tr("Unmix bulk samples"),
        .method = "scA2SIGN",
        .verb = Tr::tr("Unmix"),
        .summary = Tr::tr("Estimates the share of each cell type in bulk samples, from a signature."),
        .parameters = {{.name = "signature",
                        .label = Tr::tr("Signature"),
                        .help = Tr::tr("A result or output folder of signatures, or a table of genes by types."),
                        .type = EarlierResult,
                        .required = true,
                        .pieces = {"signature", "sets", "tensor"}},
                       {.name = "factors",
                        .label = Tr::tr("Factors"),
                        .help = Tr::tr("A table of each type's name, and what turns its RNA into cells."),
                        .type = EarlierResult,
                        .unsetLabel = Tr::tr("From the signature"),
                        .pieces = {"cell_factors"}},
                       {.name = "known",
                        .label = Tr::tr("Known shares"),
                        .help = Tr::tr(
                            "A table of samples by types to compare with. Annotations named as the types serve too."),
                        .type = File},
                       {.name = "pool",
                        .label = Tr::tr("Pool for comparing"),
                        .help = Tr::tr("COLUMN=GROUP;GROUP compares several groups with one column of known shares."),
                        .type = List,
                        .advanced = true},
                       scaleParameter("scale", Tr::tr("The samples hold")),
                       scaleParameter("signature-scale", Tr::tr("The signature holds"))},
        .outputs = {"proportions", "rna_shares", "percent", "residuals", "estimates", "overlap", "known:agreement",
                    "known:against_known"},
        .presentation = unmixPresentation(),
        .run = runUnmix};
}

} // namespace tissuary
