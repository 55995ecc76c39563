#include "core/methods/diisco/Changes.h"

#include "core/data/Columns.h"
#include "core/data/Tr.h"
#include "core/methods/common/Pieces.h"
#include "core/numerics/Random.h"
#include "core/numerics/Statistics.h"
#include <map>

namespace tissuary::diisco {
namespace {

/// With more arrangements of the patients than this, so many are drawn.
constexpr int mostArrangements = 20000;

std::pair<Eigen::ArrayXd, Eigen::ArrayXd> countsOf(const Sample& sample)
{
    const double cells = std::isfinite(sample.cells) ? sample.cells : assumedCells;
    return {(cells * sample.values) + 0.5, (cells * (1 - sample.values).max(0)) + 0.5};
}

/// The patients of one condition.
struct Arm {
    QString condition;
    Eigen::ArrayXXd changes; ///< Patients x types.
};

/// Those with at least two patients.
std::vector<Arm> armsOf(const SampleSeries& study, bool ofSignals, QStringList& lacking)
{
    // Times on both sides of zero count from a treatment. Otherwise each patient starts with their first sample.
    const auto isBefore = [](const Sample& sample) { return sample.time <= 0; };
    const bool fromZero = std::ranges::any_of(study.samples, isBefore) && !std::ranges::all_of(study.samples, isBefore);
    std::map<std::pair<qsizetype, QString>, std::vector<const Sample*>> courses;
    QStringList conditions;
    for (const Sample& sample : study.samples) {
        if (!conditions.contains(sample.condition))
            conditions << sample.condition;
        if (!sample.patient.isEmpty())
            courses[{conditions.indexOf(sample.condition), sample.patient}].push_back(&sample);
    }
    std::vector<Arm> arms;
    for (const QString& condition : conditions)
        arms.push_back({condition, Eigen::ArrayXXd(0, study.types.size())});
    for (const auto& [key, samples] : courses) {
        const auto meanAt = [&, &own = samples](double time) {
            Eigen::ArrayXd mean = Eigen::ArrayXd::Zero(study.types.size());
            for (double count = 0; const Sample* sample : own) {
                if (sample->time == time)
                    mean += ((ofSignals ? sample->values : logOddsOf(*sample)) - mean) / ++count;
            }
            return mean;
        };
        double start = fromZero ? NAN : samples.front()->time;
        for (const Sample* sample : samples)
            start = fromZero && isBefore(*sample) ? sample->time : start;
        if (!(start < samples.back()->time)) {
            lacking << key.second;
            continue;
        }
        Eigen::ArrayXXd& changes = arms[key.first].changes;
        changes.conservativeResize(changes.rows() + 1, Eigen::NoChange);
        changes.bottomRows(1) = (meanAt(samples.back()->time) - meanAt(start)).transpose();
    }
    std::erase_if(arms, [](const Arm& arm) { return arm.changes.rows() < 2; });
    return arms;
}

/// Adds `p` and, by the largest statistic over the types, `p_adjusted`. The first of `arrangements` is the real one,
/// and each has a weight for each patient.
void addTests(Table& table, const Eigen::ArrayXXd& scaled, const std::vector<Eigen::RowVectorXd>& arrangements)
{
    const auto sizeOf = [&scaled](const Eigen::RowVectorXd& weights) -> Eigen::ArrayXd {
        return (weights * scaled.matrix()).array().abs();
    };
    const Eigen::ArrayXd real = sizeOf(arrangements.front()) - 1e-9;
    Eigen::ArrayXd own = Eigen::ArrayXd::Zero(real.size());
    Eigen::ArrayXd any = own;
    double mirrors = 0;
    for (const Eigen::RowVectorXd& weights : arrangements) {
        const Eigen::ArrayXd sizes = sizeOf(weights);
        own += (sizes >= real).cast<double>();
        any += (sizes.maxCoeff() >= real).cast<double>();
        mirrors += weights.isApprox(arrangements.front()) || weights.isApprox(-arrangements.front()) ? 1 : 0;
    }
    own /= static_cast<double>(arrangements.size());
    any /= static_cast<double>(arrangements.size());
    table.columns.push_back(Column::ofNumbers("p", {own.begin(), own.end()}));
    table.columns.push_back(Column::ofNumbers("p_adjusted", {any.begin(), any.end()}));
    table.columns.push_back(
        Column::ofNumbers("least_p", std::vector(own.size(), mirrors / static_cast<double>(arrangements.size()))));
}

/// Each column with a length of one. A sum of those, with signs flipped, is in the order of Student's t.
Eigen::ArrayXXd unitColumns(const Eigen::ArrayXXd& values)
{
    return values.rowwise() / values.matrix().colwise().norm().array().max(1e-12);
}

Column numbers(const QString& name, const Eigen::ArrayXd& values)
{
    return Column::ofNumbers(name, {values.begin(), values.end()});
}

Table changesIn(const Arm& arm, const QStringList& types, std::uint64_t seed)
{
    const auto patients = static_cast<int>(arm.changes.rows());
    const bool all = std::ldexp(1.0, patients) <= mostArrangements;
    std::vector<Eigen::RowVectorXd> signs(all ? std::size_t{1} << static_cast<unsigned>(patients) : mostArrangements,
                                          Eigen::RowVectorXd::Ones(patients));
    Random random(seed);
    for (std::size_t at = 1; at < signs.size(); ++at) {
        for (int patient = 0; patient < patients; ++patient)
            signs[at][patient] = ((all ? at >> static_cast<unsigned>(patient) : random.bits()) & 1U) != 0 ? -1 : 1;
    }
    Table table{{Column::ofTexts("type", types), Column::ofTexts("condition", QStringList(types.size(), arm.condition)),
                 numbers("change", arm.changes.colwise().mean())}};
    addTests(table, unitColumns(arm.changes), signs);
    table.columns.push_back(numbers("rising", (arm.changes > 0).cast<double>().colwise().sum()));
    table.columns.push_back(numbers("patients", Eigen::ArrayXd::Constant(types.size(), patients)));
    return table;
}

Table changesBetween(const Arm& first, const Arm& second, const QStringList& types, std::uint64_t seed)
{
    Eigen::ArrayXXd changes(first.changes.rows() + second.changes.rows(), types.size());
    changes << first.changes, second.changes;
    // The real one ascends, so it is the first permutation.
    Eigen::RowVectorXd weights =
        Eigen::RowVectorXd::Constant(changes.rows(), 1 / static_cast<double>(second.changes.rows()));
    weights.head(first.changes.rows()).setConstant(-1 / static_cast<double>(first.changes.rows()));
    std::vector arrangements{weights};
    for (Eigen::RowVectorXd next = weights;
         arrangements.size() <= mostArrangements && std::next_permutation(next.begin(), next.end());)
        arrangements.push_back(next);
    if (arrangements.size() > mostArrangements) {
        Random random(seed);
        std::vector<int> order = indices(static_cast<int>(weights.size()));
        std::generate(arrangements.begin() + 1, arrangements.end(), [&]() -> Eigen::RowVectorXd {
            random.shuffle(order);
            return weights(order);
        });
    }
    Table table{{Column::ofTexts("type", types), numbers("difference", (weights * changes.matrix()).array())}};
    addTests(table, unitColumns(changes.rowwise() - changes.colwise().mean()), arrangements);
    table.columns.push_back(Column::ofTexts("condition", QStringList(types.size(), second.condition)));
    table.columns.push_back(Column::ofTexts("against", QStringList(types.size(), first.condition)));
    return table;
}

} // namespace

Eigen::ArrayXd logOddsOf(const Sample& sample)
{
    const auto [inside, outside] = countsOf(sample);
    return (inside / outside).log();
}

Eigen::ArrayXd countingVarianceOf(const Sample& sample)
{
    const auto [inside, outside] = countsOf(sample);
    return inside.inverse() + outside.inverse();
}

void reportChanges(Result& result, const SampleSeries& study, const AnalysisInput& input)
{
    QStringList lacking;
    const std::vector<Arm> arms = armsOf(study, input.values["signals"].toBool(), lacking);
    if (!lacking.isEmpty() && !arms.empty())
        result.warnings
            << Tr::tr("Patients left out of the tests of change, for having no sample before or none after: %1.")
                   .arg(someOf(lacking));
    std::vector<Table> within;
    std::vector<Table> between;
    for (const Arm& arm : arms) {
        within.push_back(changesIn(arm, study.types, input.seed));
        if (&arm != &arms.front())
            between.push_back(changesBetween(arms.front(), arm, study.types, input.seed));
    }
    if (!within.empty())
        setPiece(result, {.name = "changes",
                          .title = Tr::tr("Change within patients, from the start to the last sample"),
                          .table = joinedRows(within)});
    if (!between.empty())
        setPiece(result, {.name = "changes_between",
                          .title = Tr::tr("Difference between conditions in that change"),
                          .table = joinedRows(between)});
}

} // namespace tissuary::diisco
