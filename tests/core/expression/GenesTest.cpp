#include "core/expression/Genes.h"

#include "core/expression/Moments.h"
#include "core/numerics/Random.h"
#include "core/numerics/Statistics.h"
#include "tests/support/DenseData.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

namespace {

class GenesTest : public QObject {
    Q_OBJECT

private slots:
    void genesAndMomentsEqualThoseOfTheDenseMatrix()
    {
        for (const int seed : {1, 2, 3, 4}) {
            Random random(seed);
            // The last is large enough to be turned in several slabs.
            DenseRows rows(seed == 4 ? 9000 : 1 + random.below(40), std::vector<float>(seed == 4 ? 700 : 30));
            for (std::vector<float>& row : rows)
                std::ranges::generate(row, [&] { return random.below(4); });
            const DatasetPtr data = datasetOf(rows);
            const std::vector<int> cells =
                random.sample(indices(data->observationCount()), 1 + (4 * data->observationCount() / 5));
            std::vector<int> features = indices(data->features.size() - 3);
            std::ranges::reverse(features);
            features.push_back(5);
            Workers workers(seed);
            std::vector<std::vector<float>> found(features.size(), std::vector<float>(cells.size()));
            forEachGene(*data->matrix, cells, features, workers, unwatched, [&](int gene, GeneEntries entries) {
                for (const auto& [place, value] : std::ranges::is_sorted(entries) ? entries : GeneEntries())
                    found[gene][place] += value;
            });
            const Moments moments = momentsOf(*data->matrix, cells, [](SparseRow&) {}, workers, unwatched);
            const Eigen::ArrayXd variances = moments.variances();
            for (std::size_t gene = 0; gene < features.size(); ++gene) {
                Eigen::ArrayXd dense(cells.size());
                std::ranges::transform(cells, dense.begin(), [&](int cell) { return rows[cell][features[gene]]; });
                QVERIFY(std::ranges::equal(found[gene], dense));
                QCOMPARE(moments.detected()[features[gene]], (dense > 0).count());
                QVERIFY(std::abs(variances[features[gene]] - (dense - dense.mean()).square().mean()) < 1e-9);
            }
        }
    }

    void copiesOfAColumnShareItsValuesUntilOneIsEdited()
    {
        const Column column = Column::ofNumbers("x", {1, 2});
        Column copy = column;
        QCOMPARE(copy.numbers.data(), column.numbers.data());
        copy.numbers.edit()[0] = 3;
        QVERIFY(column.numbers[0] == 1 && copy.numbers[0] == 3);
    }
};

} // namespace

TISSUARY_TEST(GenesTest)
#include "GenesTest.moc"
