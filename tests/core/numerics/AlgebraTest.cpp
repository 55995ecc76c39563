#include "core/numerics/Factorisation.h"
#include "core/numerics/Momentum.h"
#include "core/numerics/Solvers.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/embedding/Pca.h"
#include "tests/support/Testing.h"

using namespace tissuary;

namespace {

SparseRows sparseOf(const RowMatrix& dense)
{
    SparseRows::Pattern pattern;
    pattern.columnCount = columnCount(dense);
    std::vector<float> values;
    for (const auto row : dense.rowwise()) {
        for (int j = 0; j < row.size(); ++j) {
            if (row[j] != 0) {
                pattern.columns.push_back(j);
                values.push_back(row[j]);
            }
        }
        pattern.offsets.push_back(std::ssize(values));
    }
    return {std::move(pattern), std::move(values)};
}

RowMatrix plainProduct(const RowMatrix& left, const RowMatrix& right)
{
    return left.lazyProduct(right);
}

} // namespace

class AlgebraTest : public QObject {
    Q_OBJECT

private slots:
    void productsMatchEigen()
    {
        Random random(1);
        for (int trial = 0; trial < 20; ++trial) {
            const RowMatrix left = randomNormal(1 + random.below(40), 1 + random.below(40), random);
            const RowMatrix right = randomNormal(left.cols(), 1 + random.below(40), random);
            const RowMatrix expected = plainProduct(left, right);
            QVERIFY(product(left, right).isApprox(expected));
            QVERIFY(product(RowMatrix(left.transpose()), right, Transpose::Left).isApprox(expected));
            QVERIFY(product(left, RowMatrix(right.transpose()), Transpose::Right).isApprox(expected));
        }
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, product(RowMatrix(2, 3), RowMatrix(2, 3)));
    }

    void sparseProductsMatchDenseOnAnyNumberOfThreads()
    {
        Random random(2);
        Workers one(1);
        Workers three(3);
        for (const int width : {1, 8, 13, 20, 32, 40, 48, 64, 100}) {
            const RowMatrix dense = (randomNormal(900, 100, random).array() - 1).max(0);
            const SparseRows sparse = sparseOf(dense);
            const RowMatrix left = randomNormal(900, width, random).array().exp();
            const RowMatrix right = randomNormal(100, width, random).array().exp();
            QVERIFY(sparse.times(right, three).isApprox(plainProduct(dense, right)));
            QVERIFY(sparse.transposedTimes(left, three).isApprox(plainProduct(dense.transpose(), left)));
            QVERIFY(sparse.transposedTimes(left, three) == sparse.transposedTimes(left, one));
            SparseRows ratios;
            sparse.divideByProduct(left, right, ratios, three);
            QVERIFY(ratios.times(RowMatrix::Identity(100, 100), one)
                        .isApprox(dense.cwiseQuotient(plainProduct(left, right.transpose()))));
            const Eigen::RowVectorXf weights = randomNormal(1, 100, random).array().exp();
            const Multipliers both = multipliersOf(sparse, left, right, Factors::Both, three, weights);
            QVERIFY(both.ofLeft.isApprox(ratios.times(weights.asDiagonal() * right, one)));
            QVERIFY(both.ofRight.isApprox(ratios.transposedTimes(left, one)));
            QVERIFY(multipliersOf(sparse, left, right, Factors::Right, one).ofRight == both.ofRight);
            QVERIFY(multipliersOf(sparse, left, right, Factors::Left, one, weights).ofLeft == both.ofLeft);
            QVERIFY(sparse.withColumns(std::vector{3, 4}).times(RowMatrix::Identity(2, 2), one) ==
                    dense.middleCols(3, 2));
        }
    }

    void momentumTakesASlowFitAsFarInFewerPasses()
    {
        for (const std::uint64_t seed : {1, 2, 3}) {
            Random random(seed);
            Workers workers;
            // The columns are much alike, as the shares of close states are, so plain rounds part them slowly.
            const RowMatrix left = (0.3F * randomNormal(200, 4, random)).array().exp();
            const RowMatrix truth = randomNormal(50, 4, random).array().exp();
            const SparseRows counts = sparseOf(plainProduct(left, truth.transpose()));
            const auto fit = [&](int observations) {
                RowMatrix right = RowMatrix::Ones(truth.rows(), truth.cols());
                int passes = 0;
                for (Momentum momentum(observations); momentum.rounds() < 60; ++passes) {
                    momentum.carry({&right});
                    right = right.cwiseProduct(multipliersOf(counts, left, right, Factors::Right, workers).ofRight);
                    right.array().rowwise() /= left.colwise().sum().array();
                }
                return std::pair(passes, (right - truth).norm() / truth.norm());
            };
            const auto [plainPasses, plainError] = fit(200);
            const auto [passes, error] = fit(200000);
            QCOMPARE(plainPasses, 60);
            QVERIFY(passes < 25);
            QVERIFY2(plainError < 0.4F && error < 1.2F * plainError,
                     qPrintable(QString("%1, %2").arg(error).arg(plainError)));
        }
    }

    void pcaMatchesTheExactComponents()
    {
        Random random(3);
        Workers workers(2);
        const RowMatrix signal = plainProduct(randomNormal(400, 3, random), randomNormal(3, 60, random));
        const RowMatrix dense = (signal + 0.3F * randomNormal(400, 60, random)).cwiseMax(0);
        const PcaResult result = pca(sparseOf(dense), {.components = 3}, workers);
        const RowMatrix exact = principalScores(dense, 3);
        QVERIFY(result.scores.cwiseAbs().isApprox(exact.cwiseAbs(), 1e-3F));
        QVERIFY(result.singularValues.isApprox(exact.colwise().norm().transpose(), 1e-4F));
        QVERIFY(result.scores.isApprox(plainProduct(centred(dense), result.axes), 1e-4F));
    }

    void pcaOfIdenticalRowsIsZero()
    {
        Workers workers;
        const PcaResult result = pca(sparseOf(RowMatrix::Constant(6, 4, 2)), {}, workers);
        QCOMPARE(columnCount(result.scores), 4);
        QVERIFY(result.scores.allFinite() && result.scores.isZero(1e-4F));
    }

    void leastSquaresMeetTheConditionsForAnOptimum()
    {
        Random random(4);
        for (int trial = 0; trial < 100; ++trial) {
            const RowMatrix design = randomNormal(15, 1 + random.below(10), random).array() + 1;
            const Eigen::MatrixXd gram = product(design, design, Transpose::Left).cast<double>();
            const Eigen::VectorXd moments =
                product(design, randomNormal(15, 1, random), Transpose::Left).cast<double>();
            const Eigen::VectorXd x = nonNegativeLeastSquares(gram, moments);
            const Eigen::VectorXd slope = gram.lazyProduct(x) - moments;
            QVERIFY(x.minCoeff() >= 0 && slope.minCoeff() > -1e-5);
            QVERIFY(x.cwiseProduct(slope).isZero(1e-5));
        }
        QVERIFY(nonNegativeLeastSquares(Eigen::MatrixXd::Ones(2, 2), Eigen::VectorXd::Ones(2))
                    .isApproxToConstant(0.5, 1e-4));
    }

    void statisticsMatchWorkedExamples()
    {
        QCOMPARE(median({5, 1, 3}), 3.0);
        QCOMPARE(median({4, 1, 3, 9}), 3.5);
        QVERIFY(largest(Eigen::VectorXf{{1, 5, 2, 5}}, 3) == std::vector({1, 3, 2}));
        QCOMPARE(correlation(Eigen::VectorXf{{1, 2, 3}}, Eigen::VectorXf{{1, 3, 2}}), 0.5);
        QCOMPARE(correlation(Eigen::VectorXf{{1, 2, 3}}, Eigen::VectorXf{{2, 2, 2}}), 0.0);
        QCOMPARE(areaUnderRoc({2, 3}, {1, 2}), 0.875);
        QCOMPARE(adjustedRandIndex({0, 0, 1, 1}, {1, 1, 0, 0}), 1.0);
        QCOMPARE(adjustedRandIndex({0, 0, 1, 2}, {0, 0, 1, 1}), 4.0 / 7);
    }

    void randomNumbersRepeatAndHaveTheirMoments()
    {
        QCOMPARE(Random(5, 2).bits(), Random(5, 2).bits());
        QVERIFY(Random(5, 2).bits() != Random(5, 3).bits() && Random(5, 2).bits() != Random(6, 2).bits());
        Random random(5);
        const RowMatrix draws = randomNormal(40000, 1, random);
        QVERIFY(std::abs(draws.mean()) < 0.02F && std::abs(draws.array().square().mean() - 1) < 0.03F);
        const std::vector<int> sample = random.sample(indices(1000), 100);
        QCOMPARE(sample.size(), 100U);
        QVERIFY(std::ranges::adjacent_find(sample, std::greater_equal()) == sample.end() && sample.back() > 900);
    }
};

TISSUARY_TEST(AlgebraTest)
#include "AlgebraTest.moc"
