#include "tests/core/methods/RealFigures.h"

#include "core/io/GeneSetReader.h"
#include "core/io/Open.h"
#include "core/io/tables/TableReader.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/Planted.h"
#include "tests/support/Testing.h"

namespace tissuary::testing {
namespace {

using enum Figure::Bound;

struct Fit {
    DatasetPtr dataset;
    Result result;

    const Table& shares() const { return result.piece("proportions").table; }
};

/// Paths are relative to the folder of real data; an empty one is not used.
Fit fitFiles(const QString& counts, const QString& positions, const QString& markers, int threads,
             const QVariantMap& values = {})
{
    Progress progress;
    const DatasetPtr dataset = openDataset(
        {.path = dataPath(counts), .positionsPath = positions.isEmpty() ? QString() : dataPath(positions)}, progress);
    AnalysisInput input =
        deconvolveInput(*dataset, markers.isEmpty() ? GeneSets() : readGeneSets(dataPath(markers)), values);
    input.threads = threads;
    return {.dataset = dataset, .result = runDeconvolve(input)};
}

/// A table whose first column holds ids.
struct Truth {
    explicit Truth(const QString& path)
    {
        Progress progress;
        TableReader reader(dataPath(path), progress);
        header = reader.readHeader();
        while (reader.next())
            rows[reader.text(0)] = reader.texts();
    }

    QString cell(const QString& id, const QString& column) const { return rows[id].value(header.indexOf(column)); }

    RowMatrix numbers(const QStringList& ids, const QStringList& columns) const
    {
        RowMatrix values(ids.size(), columns.size());
        for (int i = 0; i < values.rows(); ++i) {
            for (int j = 0; j < values.cols(); ++j)
                values(i, j) = cell(ids[i], columns[j]).toFloat();
        }
        return values;
    }

    QStringList header;
    QHash<QString, QStringList> rows;
};

std::vector<Figure> againstTruth(const Fit& fit, const QString& path, double leastR, double mostError)
{
    const RowMatrix truth =
        Truth(path).numbers(fit.dataset->ids, fit.result.piece("states").table.column("state").texts);
    const RowMatrix shares = matrixOf(fit.shares());
    return {{.name = "r", .value = meanCorrelation(truth, shares), .bound = AtLeast, .limit = leastR},
            {.name = "RMSE", .value = rootMeanSquareError(truth, shares), .bound = AtMost, .limit = mostError}};
}

/// How well the summed share of `states` finds the spots whose label contains `word`, among the labelled spots.
double separation(const Fit& fit, const Truth& labels, const QStringList& states, const QString& word)
{
    std::vector<double> positives;
    std::vector<double> negatives;
    for (int spot = 0; spot < fit.dataset->observationCount(); ++spot) {
        const QString label = labels.cell(fit.dataset->ids[spot], "label");
        if (label.isEmpty() || label == "undetermined")
            continue;
        double share = 0;
        for (const QString& state : states)
            share += fit.shares().column(state).numbers[spot];
        (label.contains(word) ? positives : negatives).push_back(share);
    }
    return areaUnderRoc(positives, negatives);
}

std::vector<Figure> tumourFigures(int threads)
{
    const QStringList sections{"A1", "B1", "G2", "H1"};
    std::vector<Figure> figures;
    double meanFidelity = 0;
    for (const QString& section : sections) {
        const QString stem = QString("her2st/%1/%1").arg(section);
        const Fit fit = fitFiles(stem + ".tsv.gz", stem + "_spots.csv", "breast_mixture/markers.csv", threads);
        const Truth labels(stem + "_spots.csv");
        figures.push_back({.name = section + " cancer AUC",
                           .value = separation(fit, labels, {"Cancer Epithelial"}, "cancer"),
                           .bound = AtLeast,
                           .limit = 0.8});
        if (section == "G2" || section == "H1") {
            figures.push_back({.name = section + " immune AUC",
                               .value = separation(fit, labels, {"T-cells", "B-cells"}, "immune infiltrate"),
                               .bound = AtLeast,
                               .limit = 0.9});
        }
        const double fidelity = matrixOf({{fit.result.piece("states").table.column("fidelity")}}).mean();
        figures.push_back({.name = section + " fidelity", .value = fidelity});
        meanFidelity += fidelity / static_cast<double>(sections.size());
    }
    figures.push_back({.name = "mean fidelity", .value = meanFidelity, .bound = AtLeast, .limit = 0.55});
    return figures;
}

std::vector<Figure> markerFreeFigures(int threads)
{
    const Truth truth("cerebellum_sim/truth.csv");
    const QStringList types = truth.header.mid(1);
    const Fit fit = fitFiles("cerebellum_sim/counts.csv.gz", {}, {}, threads, {{"states", types.size()}});
    const double r = matchedCorrelation(truth.numbers(fit.dataset->ids, types), matrixOf(fit.shares()));
    return {{.name = "r", .value = r, .bound = AtLeast, .limit = 0.8}};
}

} // namespace

QString Figure::text() const
{
    QString measured = QString("%1 %2").arg(name, QString::number(value, 'f', value < 1 ? 3 : 1));
    if (bound == None)
        return measured;
    return QString("%1 (at %2 %3)%4")
        .arg(measured, bound == AtLeast ? QString("least") : QString("most"), QString::number(limit),
             met() ? QString() : QString(" MISSED"));
}

QStringList accuracyCases()
{
    return {"breast_mixture", "cerebellum_sim", "starmap_cortex", "her2st", "cerebellum_sim_no_markers"};
}

std::vector<Figure> measureAccuracy(const QString& name, int threads)
{
    const QString counts = name + "/counts.csv.gz";
    const QString markers = name + "/markers.csv";
    if (name == "breast_mixture")
        return againstTruth(fitFiles(name, {}, markers, threads), name + "/truth_rna.csv", 0.85, 0.11);
    if (name == "cerebellum_sim")
        return againstTruth(fitFiles(counts, {}, markers, threads), name + "/truth.csv", 0.95, 0.085);
    if (name == "starmap_cortex")
        return againstTruth(fitFiles(counts, name + "/coords.csv", markers, threads), name + "/truth.csv", 0.68, 0.135);
    if (name == "her2st")
        return tumourFigures(threads);
    if (name == "cerebellum_sim_no_markers")
        return markerFreeFigures(threads);
    throw std::invalid_argument("there is no such case");
}

} // namespace tissuary::testing
