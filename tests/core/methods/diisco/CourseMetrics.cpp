#include "tests/core/methods/diisco/CourseMetrics.h"

#include "core/numerics/GaussianProcess.h"
#include "tests/support/Testing.h"
#include <map>

namespace tissuary::testing {
namespace {

/// The rows of a table of edges over time, by source and target. They are in the order of time.
std::map<QString, std::vector<int>> rowsByEdge(const Table& table)
{
    std::map<QString, std::vector<int>> rows;
    for (int row = 0; row < table.rowCount(); ++row)
        rows[table.column("source").text(row) + u'>' + table.column("target").text(row)].push_back(row);
    return rows;
}

Eigen::ArrayXd at(const Table& table, const QString& column, const std::vector<int>& rows)
{
    return Eigen::Map<const Eigen::ArrayXd>(table.column(column).numbers.data(), table.rowCount())(rows);
}

} // namespace

std::vector<Metric> signalMetrics(const QString& noise, std::uint64_t seed)
{
    const Result result = resultOf(
        "interactions", recordsIn(dataPath("diisco_simulated/values_noise" + noise + ".csv")),
        {{"signals", true}, {"at-sample-times", true}, {"prior", dataPath("diisco_simulated/prior_two_false.csv")}},
        seed);
    const Table& found = result.piece("interactions").table;
    const Table truth = recordsIn(dataPath("diisco_simulated/true_W.csv"))->annotations;
    const auto allowed = rowsByEdge(found);
    const Eigen::Map<const Eigen::ArrayXd> all(truth.column("w").numbers.data(), truth.rowCount());
    double missed = 0;
    double covered = 0;
    for (const auto& [edge, rows] : rowsByEdge(truth)) {
        const Eigen::ArrayXd planted = at(truth, "w", rows);
        if (!allowed.contains(edge)) {
            missed += planted.square().sum();
            continue;
        }
        const std::vector<int>& own = allowed.at(edge);
        missed += (at(found, "mean", own) - planted).square().sum();
        covered +=
            static_cast<double>((at(found, "lower", own) <= planted && planted <= at(found, "upper", own)).count());
    }
    return {atLeast("R2 of W", 1 - (missed / (all - all.mean()).square().sum()), noise == "01" ? 0.97 : 0.9),
            atLeast("coverage of allowed edges", covered / found.rowCount(), 0.85)};
}

std::vector<Metric> exactPosteriorMetrics(std::uint64_t seed)
{
    const Result result = resultOf("interactions", recordsIn(dataPath("cart_mec1/proportions_C.csv")),
                                   {{"prior", dataPath("cart_mec1/prior_C.csv")},
                                    {"weights", false},
                                    {"draws", 5000},
                                    {"lengthscale-f", 6.48333},
                                    {"variance-f", 1},
                                    {"sigma-f", 0.5},
                                    {"lengthscale-w", 12},
                                    {"variance-w", 1},
                                    {"sigma-w", 0.1},
                                    {"sigma-y", 0.5}},
                                   seed);
    const Table& found = result.piece("interactions").table;
    const Table exact = recordsIn(dataPath("cart_mec1/W_exact_posterior_C.csv"))->annotations;
    const auto expected = rowsByEdge(exact);
    double mean = 0;
    double deviation = 0;
    for (const auto& [edge, rows] : rowsByEdge(found)) {
        const std::vector<int>& theirs = expected.at(edge);
        mean = std::max(mean, (at(found, "mean", rows) - at(exact, "w_mean", theirs)).abs().maxCoeff());
        deviation = std::max(
            deviation,
            ((at(found, "upper", rows) - at(found, "mean", rows)) / 1.96 - at(exact, "w_sd", theirs)).abs().maxCoeff());
    }
    return {atLeast("entries compared", found.rowCount(), exact.rowCount()),
            atMost("greatest difference in the mean", mean, 0.1),
            atMost("greatest difference in the deviation", deviation, 0.1)};
}

DatasetPtr countedCourse(const Abundances& abundances, std::uint64_t seed)
{
    Random random(seed);
    Eigen::VectorXd times =
        Eigen::VectorXd::NullaryExpr(abundances.times, [&random] { return 100 * random.uniform(); });
    std::ranges::sort(times);
    const Cholesky smooth(Kernel{.length = 15, .variance = 0.49}.between(times, times) +
                          1e-8 * Eigen::MatrixXd::Identity(times.size(), times.size()));
    Eigen::MatrixXd logs(times.size(), abundances.types);
    for (auto column : logs.colwise())
        column = smooth.draw(random);
    logs.col(1) =
        abundances.correlation * logs.col(0) + std::sqrt(1 - std::pow(abundances.correlation, 2)) * logs.col(1);

    auto dataset = std::make_shared<Dataset>();
    std::vector<Column>& columns = dataset->annotations.columns;
    for (int type = 0; type < abundances.types; ++type)
        columns.push_back(Column::ofNumbers(QString("T%1").arg(type), std::vector<double>(times.size())));
    for (int row = 0; row < times.size(); ++row) {
        dataset->ids << QString::number(row);
        Eigen::ArrayXd bounds = logs.row(row).array().exp();
        std::partial_sum(bounds.begin(), bounds.end(), bounds.begin());
        for (int cell = 0; cell < 2000; ++cell)
            ++columns[(bounds < random.uniform() * bounds.maxCoeff()).count()].numbers.edit()[row];
    }
    columns.push_back(Column::ofNumbers("time", {times.begin(), times.end()}));
    dataset->matrix = makeMatrix(
        {.featureCount = 0, .offsets = std::vector<std::int64_t>(times.size() + 1), .features = {}, .values = {}});
    return dataset;
}

double supportedShare(const Abundances& abundances, int repeats)
{
    double sum = 0;
    for (int repeat = 1; repeat <= repeats; ++repeat) {
        // Support is decided apart from the draws of W, so few do.
        const Table edges =
            resultOf("interactions", countedCourse(abundances, repeat), {{"draws", 100}}, repeat).piece("edges").table;
        const auto isSupported = [&edges](int row) { return edges.column("supported").numbers[row] > 0; };
        if (abundances.correlation == 0) {
            for (int row = 0; row < edges.rowCount(); ++row)
                sum += isSupported(row) ? 1.0 / edges.rowCount() : 0;
        } else {
            const int row = rowsByEdge(edges).at("T0>T1").front();
            sum += isSupported(row) && edges.column("correlation").numbers[row] * abundances.correlation > 0 ? 1 : 0;
        }
    }
    return sum / repeats;
}

std::vector<Metric> supportMetrics()
{
    return {
        atMost("null edges supported", supportedShare({}, 100), 0.08),
        atLeast("+0.9 found among 4 types", supportedShare({.correlation = 0.9}, 100), 0.65),
        atLeast("-0.9 found among 8 types", supportedShare({.types = 8, .times = 40, .correlation = -0.9}, 100), 0.4)};
}

} // namespace tissuary::testing
