// Prints the accuracy, time and memory of the chromatin model, and fails if a target is missed.
// `benchmark_chromatin CASE` runs one case.

#include "core/io/Open.h"
#include "core/methods/dragonnfruit/Bias.h"
#include "core/methods/dragonnfruit/Training.h"
#include "tests/core/methods/dragonnfruit/ChromatinMetrics.h"

#include <QElapsedTimer>
#include <htslib/bgzf.h>

using namespace tissuary;
using namespace tissuary::dragonnfruit;
using namespace tissuary::testing;

namespace {

std::vector<Metric> planted(std::uint64_t seed)
{
    const ExportedStudy study({.seed = seed});
    const Result result = resultOf("regulation", study.cells, study.values(), seed, 2);
    std::vector<Metric> metrics = plantedMetrics(study, result);
    metrics.push_back({.name = "seconds on two cores, with the baseline", .value = result.run.seconds});
    return metrics;
}

std::vector<Metric> trainingRate()
{
    constexpr int steps = 300;
    const ExportedStudy exported({});
    const AnalysisInput input{.dataset = exported.cells, .values = exported.values(), .geneSets = {}};
    Progress progress;
    QStringList warnings;
    Workers workers;
    Random random(1);
    const Size& size = sizes().front();
    const Opened opened = openStudy(input, warnings, progress);
    const Windows windows = chooseWindows(input, opened.study, size, warnings, progress);
    const RowMatrix bias = fitBias(opened.study, windows.peaks, size.window);
    Pseudobulks groups{.states = randomNormal(2000, 3, random), .members = {}, .depths = std::vector<float>(2000, 1e5)};
    for (int cell = 0; cell < 2000; ++cell) {
        for (std::vector<bool>& members = groups.members.emplace_back(); members.size() < 2000;)
            members.push_back(random.below(20) == 0);
    }
    Trainer trainer(size, opened.study, windows, bias, groups, steps, 1);
    const double seconds = cpuSecondsOf([&] {
        while (trainer.stepsDone() < steps)
            trainer.step(workers);
    });
    return {atLeast("examples a second on one thread", steps * size.batch / seconds, 2000)};
}

/// Twenty chromosomes of five million fragments, of 20,000 cells and 400,000 empty droplets.
void writeManyFragments(const Scratch& scratch)
{
    constexpr int perContig = 5000000;
    Random random(1);
    std::vector<QByteArray> barcodes;
    barcodes.reserve(420000);
    while (barcodes.size() < 420000) {
        Bases bases(16);
        std::ranges::generate(bases, [&random] { return random.below(4); });
        barcodes.push_back('\t' + lettersOf(bases).toLatin1() + "-1\t1\n");
    }
    BGZF* file = bgzf_open(qPrintable(scratch.path("fragments.tsv.gz")), "w1");
    bgzf_mt(file, 2, 64);
    QByteArray genome;
    for (int contig = 1; contig <= 20; ++contig) {
        const QByteArray name = "chr" + QByteArray::number(contig);
        genome += '>' + name + '\n' + QByteArray("ACGT").repeated((perContig / 4) + 200) + '\n';
        for (int start = 0; start < perContig; ++start) {
            const QByteArray row = name + '\t' + QByteArray::number(start) + '\t' +
                                   QByteArray::number(start + 30 + random.below(500)) +
                                   barcodes[random.below(start % 20 == 0 ? 420000 : 20000)];
            if (bgzf_write(file, row.data(), row.size()) < 0)
                throw std::runtime_error("the disk is full");
        }
    }
    bgzf_close(file);
    scratch.write("genome.fa", genome);
}

std::vector<Metric> manyFragments()
{
    const Scratch scratch;
    writeManyFragments(scratch);
    Progress progress;
    QStringList warnings;
    QElapsedTimer timer;
    timer.start();
    const DatasetPtr cells = openDataset({.path = scratch.path("fragments.tsv.gz")}, progress);
    const double opening = static_cast<double>(timer.elapsed()) / 1000;
    const Opened opened = openStudy(
        {.dataset = cells, .values = {{"genome", scratch.path("genome.fa")}, {"shift", "0,0"}}, .geneSets = {}},
        warnings, progress);
    return {{.name = "seconds to open them as cells", .value = opening},
            atMost("seconds with reading them again for training", static_cast<double>(timer.elapsed()) / 1000, 120),
            {.name = "cells", .value = static_cast<double>(opened.sources.cellCount())}};
}

} // namespace

int main(int argc, char** argv)
{
    return runBenchmark(argc, argv,
                        {{"planted", [] { return medianOverSeeds(planted); }},
                         {"yeast", [] { return medianOverSeeds(yeastMetrics); }},
                         {"shifts", shiftMetrics},
                         {"paired",
                          [] {
                              return medianOverSeeds([](std::uint64_t seed) {
                                  return pairedMetrics({.branched = true, .seed = seed}, 0);
                              });
                          }},
                         {"training_rate", trainingRate},
                         {"100_million_fragments", manyFragments, 0, 2000}});
}
