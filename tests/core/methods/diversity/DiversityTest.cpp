#include "core/methods/common/Phenotypes.h"
#include "core/methods/diversity/Volume.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/spatial/Diffusion.h"
#include "tests/core/methods/cluster/CellMetrics.h"
#include "tests/support/DenseData.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

namespace {

/// The second group is the first at three times the depth, and the third varies more.
DatasetPtr plantedDiversity(std::uint64_t seed = 1)
{
    Random random(seed);
    DenseRows rows(300, std::vector<float>(200));
    Column groups = Column::ofCategories("group", {}, {"plain", "deep", "varied"});
    for (int cell = 0; cell < 300; ++cell) {
        groups.codes.push_back(cell / 100);
        for (float& count : rows[cell])
            count = static_cast<float>(random.poisson((cell / 100 == 1 ? 6.0F : 2.0F) *
                                                      std::exp(cell / 100 == 2 ? 0.7F * random.normal() : 0)));
    }
    return datasetOf(rows, {groups});
}

} // namespace

class DiversityTest : public QObject {
    Q_OBJECT

private slots:
    void diffusionAgreesWithTheReference()
    {
        REQUIRE_TEST_DATA()
        const DatasetPtr worm = realData("worm_neurons/worm_neurons.h5ad");
        Workers workers;
        const Phenotypes phenotypes(*worm, indices(1805), {}, {}, workers);

        const Modes modes = diffusionComponents(phenotypes.scores(), 5, {.neighbours = 29}, workers);
        const std::array expected{0.9914, 0.9843, 0.9824, 0.9759, 0.968};
        for (int mode = 0; mode < 5; ++mode)
            QVERIFY(std::abs(modes.values[mode] - expected[mode]) < 0.002);
    }

    void variedCellsFillMoreButDeeperOnesDoNot()
    {
        Eigen::Array3d means(0, 0, 0);
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            const Table table = resultOf("diversity", plantedDiversity(seed), {{"by", "group"}}).piece("volume").table;
            means += Eigen::Array3d(table.column("mean").numbers.items().data());
            QVERIFY(table.column("lower").numbers[2] > table.column("upper").numbers[0]);
        }

        QVERIFY(std::abs(means[1] - means[0]) < 0.1 * (means[2] - means[0]));
    }

    void theVolumeDoesNotDependOnTheNumberOfCells()
    {
        Random random(1);
        for (const int cells : {15, 60, 500}) {
            double mean = 0;
            for (int repeat = 0; repeat < 100; ++repeat)
                mean += diversity::logVolumeOf(2 * randomNormal(cells, 10, random)) / 100;
            QVERIFY2(std::abs(mean - std::log(4)) < 0.05, qPrintable(QString::number(mean)));
        }
    }

    void separateTypesAreNamedAndDoNotMix()
    {
        Random random(1);
        DenseRows rows(200, std::vector<float>(60));
        Column type = Column::ofCategories("type", {}, {"a", "b"});
        Column donor = Column::ofCategories("donor", {}, {"x", "y"});
        for (int cell = 0; cell < 200; ++cell) {
            type.codes.push_back(cell / 100);
            donor.codes.push_back(cell % 2);
            for (int gene = 0; gene < 60; ++gene)
                rows[cell][gene] = static_cast<float>(random.poisson(gene / 10 == cell / 100 ? 30 : 2));
        }
        const DatasetPtr cells = datasetOf(rows, {type, donor});
        const Result apart = resultOf("diversity", cells, {{"by", "type"}});
        QCOMPARE(apart.warnings.filter("2 separate groups").size(), 1);
        QCOMPARE(std::ranges::max(apart.piece("entropy").table.column("entropy").numbers), 0.0);
        QVERIFY(apart.piece("diffusion_genes").table.column("gene").text(0).mid(1).toInt() < 20);
        const Result mixed = resultOf("diversity", cells, {{"by", "type"}, {"sample", "donor"}, {"cluster", "type"}});
        QVERIFY(median(mixed.piece("entropy").table.column("entropy").numbers) > 0.66);
        QVERIFY(std::abs(mixed.piece("entropy_by_cluster").table.column("entropy").numbers[1] - std::numbers::ln2) <
                1e-5);
    }
};

TISSUARY_TEST(DiversityTest)
#include "DiversityTest.moc"
