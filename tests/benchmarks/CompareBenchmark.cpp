// Prints the time that comparing 100,000 cells with 100 million counts takes with default settings, and how soon a
// cancel stops it. Fails if a target is missed. Each time is the median of five runs. Then it times enrichment once.

#include "core/data/Columns.h"
#include "core/data/matrix/MatrixBuilder.h"
#include "core/methods/Analyses.h"
#include "core/methods/Run.h"

#include "core/numerics/Random.h"
#include "core/numerics/Statistics.h"

#include <QCoreApplication>

#include <algorithm>
#include <bit>
#include <cmath>
#include <iostream>
#include <thread>

using namespace tissuary;

namespace {

constexpr int cells = 100'000;
constexpr int genes = 30'000;
constexpr int entriesPerCell = 1000;

/// A cell has one gene from each of a thousand ranges, which widen: some genes are in all cells, and most in few.
DatasetPtr generate()
{
    const auto rangeStart = [](int entry) {
        return entry + (entry * entry * (genes / entriesPerCell - 1) / entriesPerCell);
    };
    auto dataset = std::make_shared<Dataset>();
    MatrixBuilder builder(genes, 0);
    Random random(1);
    CompressedRows rows;
    QStringList types;
    QStringList donors;
    QStringList lineages;
    for (int cell = 0; cell < cells; ++cell) {
        for (int entry = 0; entry < entriesPerCell; ++entry) {
            rows.features.push_back(rangeStart(entry) + random.below(rangeStart(entry + 1) - rangeStart(entry)));
            rows.values.push_back(1 + (entry < 10 ? random.below(1000) : std::countr_zero(random.bits())));
        }
        rows.offsets.push_back(std::ssize(rows.values));
        if (cell % 100 == 99) {
            builder.appendBlock(rows);
            rows = {};
        }
        dataset->ids << QString::number(cell);
        types << QString::number(random.below(2));
        donors << QString::number(random.below(12));
        lineages << QString::number(random.below(20));
    }
    QStringList names;
    while (names.size() < genes)
        names << 'G' + QString::number(names.size());
    dataset->features = Features(names);
    dataset->matrix = builder.finish();
    dataset->annotations.columns = {categorised("type", types), categorised("donor", donors),
                                    categorised("lineage", lineages)};
    return dataset;
}

double medianSeconds(const RunRequest& request)
{
    std::vector<double> seconds(5);
    for (double& one : seconds) {
        Progress progress;
        one = runAnalysis(*findAnalysis("compare"), request, progress).run.seconds;
    }
    return median(seconds);
}

/// The longest wait, for cancels spread over a run of this length.
double secondsToStop(const RunRequest& request, double length)
{
    using Seconds = std::chrono::duration<double>;
    double longest = 0;
    for (const double share : {0.1, 0.3, 0.5, 0.7, 0.9}) {
        Progress progress;
        const auto start = std::chrono::steady_clock::now();
        std::thread canceller([&] {
            std::this_thread::sleep_until(start + Seconds(share * length));
            progress.cancel();
        });
        try {
            runAnalysis(*findAnalysis("compare"), request, progress);
        } catch (const Cancelled&) {
            longest = std::max(longest, Seconds(std::chrono::steady_clock::now() - start).count() - (share * length));
        }
        canceller.join();
    }
    return longest;
}

/// 5,000 sets of 10 to 500 genes, most of them small. One in twenty comes from the top third of the ranking.
double secondsToEnrich()
{
    constexpr int ranked = 15'000;
    Table ranking{{Column::ofTexts("gene", {}), Column::ofNumbers("z", {})}};
    for (int place = 0; place < ranked; ++place) {
        ranking.columns[0].texts << 'G' + QString::number(place);
        ranking.columns[1].numbers.push_back((ranked / 2.0) - place - 0.5);
    }
    Random random(2);
    GeneSets lists{.source = "sets", .sets = std::vector<GeneSet>(5000)};
    for (std::size_t i = 0; i < lists.sets.size(); ++i) {
        const auto size = static_cast<int>(10 * std::pow(50, random.uniform()));
        lists.sets[i] = {
            QString::number(i),
            rowsOf(ranking.columns[0], random.sample(indices(i % 20 == 0 ? ranked / 3 : ranked), size)).texts};
    }
    auto result = std::make_shared<Result>();
    result->pieces.push_back({.name = "genes", .title = {}, .table = ranking});
    Progress progress;
    return runAnalysis(*findAnalysis("enrich"),
                       {.dataset = {},
                        .values = {{"ranking", "ranking"}, {"sets", "sets"}},
                        .inputs = {{"ranking", ResultPtr(result)}, {"sets", lists}}},
                       progress)
        .run.seconds;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    RunRequest request{.dataset = generate(), .values = {{"by", "type"}, {"a", "1"}, {"as-markers", true}}};
    const double ranks = medianSeconds(request);
    request.values.remove("as-markers");
    const double sums = medianSeconds(request);
    const double stop = secondsToStop(request, sums);
    request.values["each"] = "lineage";
    const double each = medianSeconds(request);
    std::cout.precision(3);
    std::cout << "Wilcoxon: " << ranks << " s (at most 2)\nWith 12 paired replicates: " << sums
              << " s\nIn each of 20 types: " << each << " s (at most 3)\nLongest wait after a cancel: " << stop
              << " s (at most 1)\n";
    std::cout << "Enrichment of 5,000 sets: " << secondsToEnrich() << " s\n";
    return ranks <= 2 && each <= 3 && stop <= 1 ? 0 : 1;
}
