#include "core/methods/decipher/Paired.h"

#include "core/data/Tr.h"
#include "core/expression/Values.h"
#include "core/io/Sample.h"
#include "core/io/tables/Ids.h"
#include "core/methods/common/Lsi.h"
#include "core/methods/common/Requirements.h"
#include "core/numerics/Statistics.h"

namespace tissuary::decipher {

Accessibility accessibilityOf(const AnalysisInput& input, std::vector<int>& cells, QStringList& warnings,
                              Workers& workers, Progress& progress)
{
    constexpr int mostIndexed = 50000;
    constexpr int mostDecoded = 3000;
    const Dataset& dataset = *input.dataset;
    const Dataset atac = readAccessibility(input.values["atac"].toString(), progress);
    requireCounts(atac, Tr::tr("Decipher"));
    if (QStringList(dataset.ids).removeDuplicates() > 0)
        throw InputError(
            dataset.source(),
            Tr::tr(
                "Some barcodes occur in several samples, so they cannot be paired with one ATAC file. Give each cell an id of its own in both."));
    const std::vector<int> places = matchIds(dataset.ids, atac.ids);
    const std::size_t lost =
        std::erase_if(cells, [&](int cell) { return places[cell] < 0 || atac.matrix->totals()[places[cell]] <= 0; });
    if (cells.size() < 20)
        throw InputError(
            atac.sourcePath,
            Tr::tr(
                "Its barcodes match only %1 of the cells, which have ids such as \"%2\". Give the fragments of these cells.")
                .arg(QString::number(cells.size()), dataset.ids.front()));
    if (lost > 0)
        warnings << Tr::tr("Cells left out for having no ATAC counts: %L1.").arg(lost);
    std::vector<int> rows(cells.size());
    std::ranges::transform(cells, rows.begin(), [&places](int cell) { return places[cell]; });
    std::vector<int> features = largest(featureTotals(*atac.matrix), mostIndexed);
    std::ranges::sort(features);
    const SparseRows counts = readValues(*atac.matrix, rows, features, progress.checkpoint());
    const RowMatrix scores = latentSemantics(counts, input.seed, workers, progress.checkpoint());
    // The peaks that follow the components most, in units of their counting noise.
    const Eigen::VectorXf sums = counts.sumOfRows(indices(counts.rowCount()));
    std::vector<int> decoded = largest(
        counts.transposedTimes(centred(scores), workers).rowwise().squaredNorm().cwiseQuotient(sums.cwiseMax(1)),
        mostDecoded);
    std::ranges::sort(decoded);
    return {.peaks = counts.withColumns(decoded), .scores = scores};
}

RowMatrix jointScores(const RowMatrix& rna, const RowMatrix& atac)
{
    const auto weighted = [](const RowMatrix& scores) -> RowMatrix {
        const RowMatrix offsets = centred(scores);
        return offsets / std::max(offsets.colwise().norm().maxCoeff(), 1e-9F);
    };
    return principalScores(sideBySide(weighted(rna), weighted(atac)), columnCount(rna));
}

} // namespace tissuary::decipher
