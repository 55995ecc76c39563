// Prints the time and memory that opening an .h5ad file takes, beside the time that HDF5 needs to read its arrays
// into memory, and fails if a target is missed. `benchmark_open FILE` measures a file of your own whose X is sparse.
// Each time to open one is the median of five runs, each in a new process, with the file in the system's cache.

#include "core/io/Open.h"
#include "core/io/hdf5/ElementWriter.h"
#include "core/io/hdf5/H5adWriter.h"
#include "core/io/hdf5/Hdf5Library.h"
#include "core/project/ProjectFolder.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <algorithm>
#include <bit>
#include <iostream>
#include <random>
#include <sys/resource.h>

using namespace tissuary;

namespace {

constexpr int genes = 30'000;
constexpr int entriesPerCell = 1000;

void need(bool condition)
{
    if (!condition)
        throw std::runtime_error("a step of the benchmark failed");
}

double secondsOf(const std::function<void()>& action)
{
    QElapsedTimer timer;
    timer.start();
    action();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

double peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const double bytesPerUnit = QSysInfo::kernelType() == u"darwin" ? 1 : 1024;
    return static_cast<double>(usage.ru_maxrss) * bytesPerUnit / 1e6;
}

QStringList numbered(const QString& pattern, int count)
{
    QStringList names;
    while (names.size() < count)
        names << pattern.arg(names.size());
    return names;
}

/// Writes a list in uncompressed chunks, as AnnData does by default.
template <typename T>
void writeList(hid_t file, const char* name, hsize_t length, const std::function<T(hsize_t)>& valueAt)
{
    const hsize_t chunk = 100'000;
    const Hdf5Handle layout(H5Pcreate(H5P_DATASET_CREATE));
    H5Pset_chunk(*layout, 1, &chunk);
    const Hdf5Handle list(H5Dcreate2(file, name, nativeType<T>(), *Hdf5Handle(H5Screate_simple(1, &length, nullptr)),
                                     H5P_DEFAULT, *layout, H5P_DEFAULT));
    std::vector<T> values(chunk);
    for (hsize_t first = 0; first < length; first += chunk) {
        for (hsize_t i = 0; i < chunk; ++i)
            values[i] = valueAt(first + i);
        need(H5Dwrite_chunk(*list, H5P_DEFAULT, 0, &first, chunk * sizeof(T), values.data()) >= 0);
    }
}

/// Counts stored as floats: mostly small, and in the hundreds or thousands for one in a thousand.
void generate(const QString& path, int cells, bool byGene = false)
{
    const int runs = byGene ? genes : cells;
    constexpr int gap = genes / entriesPerCell;
    const int entriesPerRun = (byGene ? cells : genes) / gap;
    const hsize_t length = static_cast<hsize_t>(runs) * entriesPerRun;
    {
        Progress progress;
        Hdf5File file(path, Hdf5File::Mode::Create);
        ElementWriter writer(file, progress);
        std::vector<int> types(cells);
        std::vector<std::int32_t> offsets{0};
        for (int cell = 0; cell < cells; ++cell)
            types[cell] = cell % 20;
        for (int run = 0; run < runs; ++run)
            offsets.push_back(offsets.back() + entriesPerRun);
        writer.writeFrame("obs", numbered("AAACCTGAGC%1-1", cells),
                          {Column::ofCategories("cell_type", types, numbered("Type %1", 20))});
        writer.writeFrame("var", numbered("GENE%1", genes), {Column::ofTexts("gene_ids", numbered("ENSG%1", genes))});
        file.writeNumbers("X/indptr", offsets);
        file.writeAttribute("X", "encoding-type", Hdf5Values::ofText(byGene ? "csc_matrix" : "csr_matrix"));
    }
    const Hdf5Handle file(H5Fopen(qPrintable(path), H5F_ACC_RDWR, H5P_DEFAULT));
    std::minstd_rand random(1);
    writeList<std::int32_t>(*file, "X/indices", length,
                            [&](hsize_t at) { return (at % entriesPerRun * gap) + (random() % gap); });
    writeList<float>(*file, "X/data", length, [&](hsize_t at) {
        return 1 + (at % entriesPerCell == 0 ? random() % 3000 : std::countr_zero(random()));
    });
}

void readArrays(const QString& path)
{
    const auto lock = lockHdf5();
    std::vector<std::unique_ptr<char[]>> arrays;
    std::cout << secondsOf([&] {
        const Hdf5Handle file(H5Fopen(qPrintable(path), H5F_ACC_RDONLY, H5P_DEFAULT));
        for (const char* name : {"X/indptr", "X/indices", "X/data"}) {
            const Hdf5Handle list(H5Dopen2(*file, name, H5P_DEFAULT));
            const Hdf5Handle type(H5Dget_type(*list));
            const std::size_t size =
                H5Sget_simple_extent_npoints(*Hdf5Handle(H5Dget_space(*list))) * H5Tget_size(*type);
            arrays.push_back(std::make_unique_for_overwrite<char[]>(size));
            need(H5Dread(*list, *type, H5S_ALL, H5S_ALL, H5P_DEFAULT, arrays.back().get()) >= 0);
        }
    });
}

/// Prints seconds, peak MB, and the milliseconds that one gene's values take. Or writes `copy`, which may be
/// a project, and prints seconds.
void openFile(const QString& path, const QString& copy)
{
    Progress progress;
    DatasetPtr dataset;
    const double seconds = secondsOf([&] { dataset = openDataset({.path = path, .layer = "X"}, progress); });
    if (copy.endsWith(ProjectFolder::suffix)) {
        std::cout << secondsOf([&] { addToProject(copy, dataset, nullptr, progress); });
        return;
    }
    if (!copy.isEmpty()) {
        std::cout << secondsOf([&] { writeH5ad(*dataset, {}, copy, progress); });
        return;
    }
    const double tenGenes = secondsOf([&] {
        for (int i = 0; i < 10; ++i)
            dataset->matrix->featureValues(dataset->features.size() / 10 * (i * 7 % 10));
    });
    std::cout << seconds << ' ' << peakMegabytes() << ' ' << tenGenes * 100;
}

/// Prints seconds and peak MB.
void openProject(const QString& path)
{
    Progress progress;
    std::cout << secondsOf([&] { ProjectFolder(path, ProjectFolder::Mode::Open).load(progress); }) << ' '
              << peakMegabytes();
}

std::vector<double> metricsOf(const QStringList& arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(QCoreApplication::applicationFilePath(), arguments);
    need(process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0);
    std::vector<double> metrics;
    for (const QByteArray& word : process.readAll().split(' '))
        metrics.push_back(word.toDouble());
    return metrics;
}

struct Costs {
    double seconds;
    bool met;
};

Costs measure(const QString& path)
{
    std::vector<std::vector<double>> runs(4);
    for (int run = 0; run < 5; ++run) {
        runs[3].push_back(metricsOf({"--arrays", path}).at(0));
        const std::vector<double> metrics = metricsOf({"--open", path});
        for (const int i : {0, 1, 2})
            runs[i].push_back(metrics.at(i));
    }
    std::ranges::for_each(runs, [](std::vector<double>& values) { std::ranges::sort(values); });
    const double seconds = runs[0][2];
    const double ratio = seconds / runs[3][2];
    std::cout << QFileInfo(path).fileName().toStdString() << ": " << seconds << " s to open, " << runs[3][2]
              << " s for the arrays, ratio " << ratio << ", peak " << runs[1].back() << " MB, " << runs[2][2]
              << " ms for a gene\n";
    return {.seconds = seconds, .met = ratio <= 1.5 && runs[1].back() <= 1000 && runs[2][2] <= 30};
}

bool measureAll()
{
    const QTemporaryDir folder;
    const QString small = folder.filePath("10000_cells.h5ad");
    const QString large = folder.filePath("100000_cells.h5ad");
    const QString packed = folder.filePath("100000_cells_gzip.h5ad");
    generate(small, 10'000);
    generate(large, 100'000);
    const Costs few = measure(small);
    const Costs many = measure(large);
    const double growth = many.seconds / few.seconds;
    std::cout << "Ten times the cells take " << growth << " times as long\n";
    std::cout << "Writing with gzip: " << metricsOf({"--open", large, packed}).at(0) << " s\n";
    const QString project = folder.filePath("100000_cells.tissuary");
    std::cout << "First save as a project: " << metricsOf({"--open", large, project}).at(0) << " s\n";
    const std::vector<double> reopened = metricsOf({"--project", project});
    std::cout << "Opening that project: " << reopened.at(0) << " s, peak " << reopened.at(1) << " MB\n";
    const QString byGene = folder.filePath("100000_cells_by_gene.h5ad");
    generate(byGene, 100'000, true);
    const Costs swapped = measure(byGene);
    return measure(packed).met && swapped.met && many.met && growth <= 13;
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    std::cout.precision(3);
    if (arguments.value(1) == u"--arrays")
        readArrays(arguments.value(2));
    else if (arguments.value(1) == u"--project")
        openProject(arguments.value(2));
    else if (arguments.value(1) == u"--open")
        openFile(arguments.value(2), arguments.value(3));
    else
        return (argc > 1 ? measure(arguments[1]).met : measureAll()) ? 0 : 1;
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
