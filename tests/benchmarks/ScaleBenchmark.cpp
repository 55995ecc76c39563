// Prints the time, memory and accuracy of clustering at the size of an atlas, beside scanpy's if the Python that
// TISSUARY_PYTHON names has it. `benchmark_scale CASE` runs one case.

#include "core/io/hdf5/H5adWriter.h"
#include "core/project/ProjectFolder.h"
#include "core/simulate/Atlas.h"
#include "tests/core/methods/cluster/CellMetrics.h"
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <cstring>
#include <iostream>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

double accuracyOf(const RowMatrix& map, const Dataset& cells)
{
    return voteAccuracy(map, cells.annotations.column("type").codes);
}

std::vector<Metric> againstScanpy(const Dataset& cells, double seconds, double accuracy)
{
    const QString python = qEnvironmentVariable("TISSUARY_PYTHON", "python3");
    if (QProcess::execute(python, {"-c", "import importlib.util as u; exit(not u.find_spec('scanpy'))"}) != 0) {
        std::cout << "Not compared: scanpy is not installed\n";
        return {};
    }
    const QTemporaryDir folder;
    Progress progress;
    writeH5ad(cells, {}, folder.filePath("cells.h5ad"), progress);
    for (const char* variable : {"OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS"})
        qputenv(variable, "1");
    QProcess scanpy;
    scanpy.start(python, {TISSUARY_SCANPY_SCRIPT, folder.filePath("cells.h5ad"), folder.filePath("map")});
    scanpy.waitForFinished(-1);
    QFile file(folder.filePath("map"));
    RowMatrix map(cells.observationCount(), 2);
    if (!file.open(QIODevice::ReadOnly) || file.size() != 4 * map.size())
        throw std::runtime_error(scanpy.readAllStandardError().toStdString());
    std::memcpy(map.data(), file.readAll().constData(), file.size());
    const QByteArrayList printed = scanpy.readAllStandardOutput().trimmed().split(' ');
    const double theirs = accuracyOf(map, cells);
    return {{.name = "scanpy's CPU seconds", .value = printed.front().toDouble()},
            {.name = "scanpy's peak MB", .value = printed.back().toDouble()},
            {.name = "scanpy's accuracy", .value = theirs},
            atLeast("times as fast", printed.front().toDouble() / seconds, 3),
            atMost("accuracy lost", theirs - accuracy, 0.02)};
}

std::vector<Metric> hundredThousand()
{
    Progress progress;
    const DatasetPtr cells = simulateAtlas({.threads = 2}, progress);
    Result one;
    const double seconds = cpuSecondsOf([&] { one = resultOf("cluster", cells); });
    const Result two = resultOf("cluster", cells, {}, 1, 2);
    const RowMatrix map = firstColumns(one, "umap", 2);
    const double accuracy = accuracyOf(map, *cells);
    const bool same = (map.array() == firstColumns(two, "umap", 2).array() || map.array().isNaN()).all();
    std::vector<Metric> metrics{{.name = "CPU seconds on one thread", .value = seconds},
                                {.name = "accuracy", .value = accuracy},
                                atLeast("two threads, times as fast", one.run.seconds / two.run.seconds, 1.7),
                                atLeast("with the same map", same ? 1 : 0, 1)};
    std::ranges::move(againstScanpy(*cells, seconds, accuracy), std::back_inserter(metrics));
    return metrics;
}

std::vector<Metric> million()
{
    const QTemporaryDir folder;
    const QString project = folder.filePath("atlas.tissuary");
    std::vector<Metric> metrics;
    {
        std::array<Progress, 2> progress;
        const DatasetPtr cells = simulateAtlas({.cells = 1000000, .depth = 370, .threads = 2}, progress[0]);
        const auto result = std::make_shared<const Result>(resultOf("cluster", cells, {}, 1, 2));
        metrics = {atLeast("million non-zeros", static_cast<double>(cells->matrix->nonZeroCount()) / 1e6, 300),
                   atMost("seconds on two threads", result->run.seconds, 600),
                   {.name = "accuracy", .value = accuracyOf(firstColumns(*result, "umap", 2), *cells)}};
        addToProject(project, cells, result, progress[1]);
    }
    QElapsedTimer timer;
    timer.start();
    Progress progress;
    const ProjectContent content = ProjectFolder(project, ProjectFolder::Mode::Open).load(progress);
    metrics.push_back(atMost("seconds to read its project", static_cast<double>(timer.elapsed()) / 1e3, 3));
    return metrics;
}

} // namespace

int main(int argc, char** argv)
{
    return runBenchmark(argc, argv,
                        {{.name = "100000", .measure = hundredThousand, .mostMegabytes = 1500},
                         {.name = "million", .measure = million, .mostMegabytes = 6000}});
}
