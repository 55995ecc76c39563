#include "core/numerics/Kernels.h"
#include "core/numerics/Network.h"
#include "tests/support/Testing.h"

#include <hwy/targets.h>

using namespace tissuary;

namespace {

double negativeBinomial(double count, double logMean, double logTheta)
{
    const double mean = std::exp(logMean);
    const double theta = std::exp(logTheta);
    return std::lgamma(theta) - std::lgamma(count + theta) - (theta * std::log(theta / (theta + mean))) -
           (count * std::log(mean / (theta + mean)));
}

bool near(double value, double expected, double tolerance)
{
    return std::abs(value - expected) <= tolerance * (1 + std::abs(expected));
}

void checkLikelihood(int genes, Random& random)
{
    std::vector<float> means(genes);
    std::vector<float> logThetas(genes);
    std::vector<float> dense(genes);
    std::vector<std::int32_t> columns;
    std::vector<float> counts;
    for (int gene = 0; gene < genes; ++gene) {
        means[gene] = std::exp(2 * random.normal());
        logThetas[gene] = static_cast<float>((7 * random.uniform()) - 3);
        if (random.below(2) == 0) {
            dense[gene] = std::ceil(means[gene] * std::exp(random.normal()));
            columns.push_back(gene);
            counts.push_back(dense[gene]);
        }
    }
    std::vector<float> byLogMean(genes, 7);
    std::vector<float> byLogTheta(genes, 1);
    const double loss =
        kernels::negativeBinomialLoss({.columns = columns, .values = counts}, means, kernels::Dispersion(logThetas),
                                      byLogMean.data(), byLogTheta.data());
    constexpr double step = 1e-5;
    double expected = 0;
    for (int gene = 0; gene < genes; ++gene) {
        const auto at = [&](double meanStep, double thetaStep) {
            return negativeBinomial(dense[gene], std::log(double{means[gene]}) + meanStep, logThetas[gene] + thetaStep);
        };
        expected += at(0, 0);
        QVERIFY(near(byLogMean[gene], (at(step, 0) - at(-step, 0)) / (2 * step), 1e-4));
        QVERIFY(near(byLogTheta[gene] - 1, (at(0, step) - at(0, -step)) / (2 * step), 2e-4));
    }
    QVERIFY(near(loss, expected, 1e-4));
}

} // namespace

class KernelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<qint64>("target");
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
            QTest::newRow(hwy::TargetName(target)) << qint64{target};
    }

    void init()
    {
        QFETCH_GLOBAL(const qint64, target);
        hwy::SetSupportedTargetsForTest(target);
    }

    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void likelihoodAndGradientsMatchDoublePrecision()
    {
        Random random(1);
        for (int genes = 1; genes < 120; genes += 3)
            checkLikelihood(genes, random);
    }

    void sparseKernelsMatchPlainArithmetic()
    {
        Random random(2);
        const RowMatrix table = randomNormal(5, 24, random).cwiseAbs();
        const Eigen::RowVectorXf vector = randomNormal(1, 24, random).cwiseAbs();
        const std::vector<std::int32_t> columns{1, 4};
        const std::vector<float> values{2, 3};
        const kernels::Entries entries{.columns = columns, .values = values};

        Eigen::RowVectorXf gathered(24);
        kernels::gatherRows(entries, table.data(), {gathered.data(), 24});
        QVERIFY(gathered.isApprox(2 * table.row(1) + 3 * table.row(4)));
        RowMatrix scattered = table;
        kernels::scatterRows(entries, {vector.data(), 24}, scattered.data());
        QVERIFY(scattered.row(4).isApprox(table.row(4) + 3 * vector) && scattered.row(0) == table.row(0));
        std::vector<float> quotients(2);
        kernels::divideByDots(entries, {vector.data(), 24}, table.data(), quotients.data());
        QCOMPARE(quotients[1], 3 / vector.dot(table.row(4)));
    }

    void exponentialsAndLogarithmsMatchTheLibrary()
    {
        Random random(3);
        const RowMatrix values = randomNormal(1, 37, random).cwiseAbs();
        const RowMatrix exponents = randomNormal(1, 37, random);
        RowMatrix result(1, 37);
        const float sum = kernels::multiplyByExp({values.data(), 37}, exponents.data(), result.data());
        QVERIFY(result.array().isApprox(values.array() * exponents.array().exp()));
        QCOMPARE(sum, result.sum());
        kernels::logOnePlus({values.data(), 37}, 3, result.data());
        QVERIFY(result.array().isApprox((3 * values.array()).log1p()));
    }

    void adamFollowsItsDefinitionAndLeavesFrozenSlots()
    {
        ParameterLayout layout;
        const Slot moving = layout.add("moving", 3, 7, 0.1F);
        const Slot frozen = layout.add("frozen", 1, 5, 0);
        Parameters values = Parameters::Ones(layout.size());
        Adam adam(layout);
        Random random(4);
        double expected = 1;
        double mean = 0;
        double square = 0;
        for (int step = 1; step <= 30; ++step) {
            const Parameters gradient = randomNormal(layout.size(), 1, random);
            adam.step(values, gradient);
            const double slope = moving.in(gradient)(1, 2);
            mean = (0.9 * mean) + (0.1 * slope);
            square = (0.999 * square) + (0.001 * slope * slope);
            expected -= 0.1 * mean / (1 - std::pow(0.9, step)) / std::sqrt(square / (1 - std::pow(0.999, step)));
        }
        QVERIFY(near(moving.in(values)(1, 2), expected, 1e-5));
        QVERIFY(frozen.in(values).isOnes(0));
    }
};

TISSUARY_TEST(KernelsTest)
#include "KernelsTest.moc"
