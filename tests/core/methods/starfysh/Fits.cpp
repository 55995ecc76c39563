#include "tests/core/methods/starfysh/Fits.h"

#include "core/data/Columns.h"
#include "core/data/Merge.h"
#include "core/io/GeneSetReader.h"
#include "core/io/Open.h"
#include "core/io/tables/TableReader.h"
#include "tests/support/Testing.h"

namespace tissuary::testing {

RowMatrix Fit::valuesOf(const QString& piece, const QStringList& states) const
{
    Table chosen;
    for (const QString& state : states)
        chosen.columns.push_back(result.piece(piece).table.column(state));
    return matrixOf(chosen);
}

Dataset opened(const QString& counts, const QString& positions)
{
    Progress progress;
    return *openDataset(
        {.path = dataPath(counts), .positionsPath = positions.isEmpty() ? QString() : dataPath(positions)}, progress);
}

GeneSets markersIn(const QString& folder)
{
    return readGeneSets(dataPath(folder + "/markers.csv"));
}

Fit fitted(const Dataset& dataset, const GeneSets& markers, int threads, const QVariantMap& values, std::uint64_t seed)
{
    AnalysisInput input = deconvolveInput(dataset, markers, values);
    input.threads = threads;
    input.seed = seed;
    return {.dataset = input.dataset, .result = runDeconvolve(input)};
}

Fit fittedTo(const Dataset& reference, const Dataset& dataset, int threads, const QVariantMap& values)
{
    AnalysisInput input = deconvolveInput(dataset, {}, values);
    input.threads = threads;
    input.datasets["reference"] = std::make_shared<const Dataset>(reference);
    return {.dataset = input.dataset, .result = runDeconvolve(input)};
}

Truth::Truth(const QString& path)
{
    Progress progress;
    TableReader reader(dataPath(path), progress);
    header = reader.readHeader();
    while (reader.next())
        rows[reader.text(0)] = reader.texts();
}

RowMatrix Truth::numbers(const QStringList& ids, const QStringList& columns) const
{
    RowMatrix values(ids.size(), columns.size());
    for (int i = 0; i < values.rows(); ++i) {
        for (int j = 0; j < values.cols(); ++j)
            values(i, j) = cell(ids[i], columns[j]).toFloat();
    }
    return values;
}

std::vector<Metric> intervalMetrics(const Fit& fit, const RowMatrix& truth, const QStringList& states)
{
    const RowMatrix lower = fit.valuesOf("lower", states);
    const RowMatrix upper = fit.valuesOf("upper", states);
    const RowMatrix held = (truth.array() >= lower.array() && truth.array() <= upper.array()).cast<float>();
    const RowMatrix present = (truth.array() > 0.05F).cast<float>();
    return {atLeast("coverage", held.cast<double>().mean(), 0.88),
            {.name = "coverage where present", .value = held.cwiseProduct(present).sum() / present.sum()},
            atMost("width", (upper - lower).cast<double>().mean(), 0.3)};
}

Labelled labelled(const QString& name, Dataset dataset, const QString& path, const QString& column)
{
    const Truth truth(path);
    QStringList texts;
    for (const QString& id : dataset.ids)
        texts << truth.cell(id, column).remove("undetermined");
    return {.name = name, .dataset = std::move(dataset), .labels = categorised(column, texts)};
}

std::vector<Labelled> tumours()
{
    std::vector<Labelled> sections;
    for (const QString& name : QStringList{"A1", "B1", "G2", "H1"}) {
        const QString stem = QString("her2st/%1/%1").arg(name);
        sections.push_back(labelled(name, opened(stem + ".tsv.gz", stem + "_spots.csv"), stem + "_spots.csv", "label"));
    }
    return sections;
}

Dataset together(const std::vector<Labelled>& sections)
{
    std::vector<DatasetPtr> parts(sections.size());
    std::ranges::transform(sections, parts.begin(),
                           [](const Labelled& s) { return std::make_shared<const Dataset>(s.dataset); });
    Progress progress;
    return merged(parts, progress);
}

} // namespace tissuary::testing
