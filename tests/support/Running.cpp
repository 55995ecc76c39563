#include "tests/support/Running.h"

#include "core/io/Annotations.h"
#include "core/io/Open.h"
#include "core/methods/Analyses.h"
#include "tests/support/Testing.h"

namespace tissuary::testing {

DatasetPtr realData(const QString& path, const QStringList& annotations)
{
    Progress progress;
    DatasetPtr dataset = openDataset({.path = dataPath(path)}, progress);
    for (const QString& table : annotations)
        dataset = withAnnotations(dataset, dataPath(table), progress);
    return dataset;
}

DatasetPtr recordsIn(const QString& path)
{
    Progress progress;
    return openDataset({.path = path, .asRecords = true}, progress);
}

Result resultOf(const QString& command, const DatasetPtr& dataset, const QVariantMap& values, std::uint64_t seed,
                int threads)
{
    Progress progress;
    return runAnalysis(*findAnalysis(command), {.dataset = dataset, .values = values, .seed = seed, .threads = threads},
                       progress);
}

Result resultFrom(const QString& command, const DatasetPtr& dataset, const QString& parameter, const Result& source,
                  QVariantMap values)
{
    Progress progress;
    values[parameter] = source.title;
    return runAnalysis(
        *findAnalysis(command),
        {.dataset = dataset, .values = values, .inputs = {{source.title, std::make_shared<Result>(source)}}}, progress);
}

Result revised(const Result& earlier, const DatasetPtr& dataset, const QVariantMap& values)
{
    Progress progress;
    return reviseResult(*findAnalysis(earlier.run.command),
                        {.dataset = dataset, .values = values, .earlier = std::make_shared<Result>(earlier)}, progress);
}

RowMatrix firstColumns(const Result& result, const QString& piece, int count)
{
    return matrixOf(result.piece(piece).table).leftCols(count);
}

} // namespace tissuary::testing
