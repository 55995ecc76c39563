#pragma once

#include "tests/core/methods/starfysh/Planted.h"
#include "tests/support/Metrics.h"

// Deconvolutions of real data, and what they are scored against. Paths are relative to the folder of real data.

namespace tissuary::testing {

/// One measurement on real data. The tests take the quick ones, and the benchmark all.
struct AccuracyCase {
    QString name;
    std::function<std::vector<Metric>(int)> measure; ///< Given the number of threads.
    bool quick = true;
    double mostCpuSeconds = 0; ///< On one thread. Zero is no limit.
};

struct Fit {
    DatasetPtr dataset;
    Result result;

    const Table& shares() const { return result.piece("proportions").table; }
    Column states(const QString& column) const { return stateColumn(result, column); }
    /// Spots x `states`, from a piece with a column for each.
    RowMatrix valuesOf(const QString& piece, const QStringList& states) const;
};

Dataset opened(const QString& counts, const QString& positions = {});
GeneSets markersIn(const QString& folder = "breast_mixture");
Fit fitted(const Dataset& dataset, const GeneSets& markers, int threads, const QVariantMap& values = {},
           std::uint64_t seed = 1);
Fit fittedTo(const Dataset& reference, const Dataset& dataset, int threads, const QVariantMap& values = {});

/// A table whose first column holds ids.
struct Truth {
    explicit Truth(const QString& path);

    QString cell(const QString& id, const QString& column) const { return rows[id].value(header.indexOf(column)); }
    RowMatrix numbers(const QStringList& ids, const QStringList& columns) const;

    QStringList header;
    QHash<QString, QStringList> rows;
};

/// How often the 95% intervals hold `truth` (spots x `states`), and how wide they are.
std::vector<Metric> intervalMetrics(const Fit& fit, const RowMatrix& truth, const QStringList& states);

/// A real section, with its study's own label for each spot; -1 where there is none.
struct Labelled {
    QString name;
    Dataset dataset;
    Column labels;
};

Labelled labelled(const QString& name, Dataset dataset, const QString& path, const QString& column);
/// The four sections of `her2st` that a pathologist drew on.
std::vector<Labelled> tumours();
Dataset together(const std::vector<Labelled>& sections);

} // namespace tissuary::testing
