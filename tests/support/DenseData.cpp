#include "tests/support/DenseData.h"

#include "core/data/Description.h"

namespace tissuary::testing {

std::shared_ptr<Dataset> datasetOf(const DenseRows& rows, std::vector<Column> annotations)
{
    auto dataset = std::make_shared<Dataset>();
    dataset->name = "made";
    CompressedRows stored;
    stored.featureCount = static_cast<int>(rows.front().size());
    for (const std::vector<float>& row : rows) {
        for (int gene = 0; gene < stored.featureCount; ++gene) {
            stored.features.push_back(gene);
            stored.values.push_back(row[gene]);
        }
        stored.offsets.push_back(std::ssize(stored.values));
        dataset->ids << 'c' + QString::number(dataset->ids.size());
    }
    QStringList genes;
    while (genes.size() < stored.featureCount)
        genes << 'G' + QString::number(genes.size());
    dataset->features = Features(genes);
    dataset->matrix = makeMatrix(std::move(stored));
    describe(*dataset);
    dataset->annotations.columns = std::move(annotations);
    return dataset;
}

} // namespace tissuary::testing
