// Prints the accuracy, time and memory of deconvolution with default settings, and fails if a target is missed.
// Each case runs in a process of its own, so that its peak memory is its own. `benchmark_deconvolve CASE` runs one.

#include "core/data/Merge.h"
#include "core/io/GeneSetReader.h"
#include "core/io/Open.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/Mixed.h"
#include "tests/core/methods/Planted.h"
#include "tests/core/methods/RealFigures.h"
#include "tests/support/Testing.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <iostream>
#include <sys/resource.h>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

QStringList speedCases()
{
    return {"visium_colorectal", "visium_colorectal_no_markers", "planted_40000_spots", "atlas_of_14",
            "planted_200000_bins"};
}

AnalysisInput speedInput(const QString& name)
{
    if (name == "planted_40000_spots") {
        const Planted planted = plant({.side = 200, .states = 8, .genes = 2000, .depth = 500});
        return deconvolveInput(planted.dataset, planted.markers);
    }
    if (name == "planted_200000_bins") {
        Planted planted = plant({.side = 448, .states = 8, .genes = 2000, .depth = 300});
        planted.dataset.sections.front().pitchFullResPx = 100;
        planted.dataset.sections.front().umPerFullResPx = 0.16;
        return deconvolveInput(planted.dataset, planted.markers);
    }
    Progress progress;
    const auto section = [&progress] { return *openDataset({.path = dataPath("visium_colorectal")}, progress); };
    const GeneSets markers =
        name.endsWith("no_markers") ? GeneSets() : readGeneSets(dataPath("breast_mixture/markers.csv"));
    if (name != "atlas_of_14")
        return deconvolveInput(section(), markers);
    std::vector<DatasetPtr> parts;
    for (int seed = 1; seed <= 14; ++seed) {
        Dataset part = section();
        part.name = QString("section %1").arg(seed);
        const double depth = 0.8 * median(part.matrix->totals());
        parts.push_back(std::make_shared<const Dataset>(thinned(std::move(part), depth, seed)));
    }
    return deconvolveInput(merged(std::move(parts), progress), markers);
}

/// What this process has used so far, beside the case's limits.
std::vector<Figure> costs(const QString& name, const QElapsedTimer& timer)
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_usec) / 1e6);
    };
#ifdef Q_OS_MACOS
    constexpr double bytesPerUnit = 1;
#else
    constexpr double bytesPerUnit = 1024;
#endif
    const auto limitedIf = [](bool limited) { return limited ? Figure::Bound::AtMost : Figure::Bound::None; };
    const QHash<QString, std::pair<double, double>> limits{{"visium_colorectal", {15, 1000}},
                                                           {"visium_colorectal_no_markers", {15, 1000}},
                                                           {"atlas_of_14", {300, 3000}},
                                                           {"planted_200000_bins", {600, 6000}}};
    const auto [mostSeconds, mostMegabytes] = limits.value(name);
    const Figure::Bound limited = limitedIf(limits.contains(name));
    return {{.name = "CPU seconds",
             .value = seconds(usage.ru_utime) + seconds(usage.ru_stime),
             .bound = limitedIf(name == "breast_mixture"),
             .limit = 10},
            {.name = "wall seconds",
             .value = static_cast<double>(timer.elapsed()) / 1e3,
             .bound = limited,
             .limit = mostSeconds},
            {.name = "peak MB",
             .value = static_cast<double>(usage.ru_maxrss) * bytesPerUnit / 1e6,
             .bound = limited,
             .limit = mostMegabytes}};
}

bool runCase(const QString& name)
{
    QElapsedTimer timer;
    timer.start();
    const int threads = speedCases().contains(name) ? 2 : 1;
    std::vector<Figure> figures;
    if (speedCases().contains(name)) {
        AnalysisInput input = speedInput(name);
        input.threads = threads;
        runDeconvolve(input);
    } else {
        figures = measureAccuracy(name, threads);
    }
    std::ranges::copy(costs(name, timer), std::back_inserter(figures));
    std::cout << name.toStdString() << ", threads: " << threads << '\n';
    for (const Figure& figure : figures)
        std::cout << "    " << figure.text().toStdString() << '\n';
    return std::ranges::all_of(figures, &Figure::met);
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    if (!hasTestData()) {
        std::cout << "Skipped: TISSUARY_TEST_DATA is absent\n";
        return qgetenv("CI") == "true" ? 1 : 0;
    }
    if (argc > 1)
        return runCase(QCoreApplication::arguments().at(1)) ? 0 : 1;
    bool met = true;
    for (const QString& name : accuracyCases() + longAccuracyCases() + speedCases())
        met = QProcess::execute(QCoreApplication::applicationFilePath(), {name}) == 0 && met;
    return met ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
