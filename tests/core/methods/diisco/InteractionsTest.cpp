#include "core/data/Columns.h"
#include "core/methods/Analyses.h"
#include "core/numerics/GaussianProcess.h"
#include "core/numerics/Statistics.h"
#include "core/simulate/Therapy.h"
#include "tests/core/methods/diisco/CourseMetrics.h"
#include "tests/support/Testing.h"
#include <Eigen/LU>

using namespace tissuary;
using namespace tissuary::testing;

class InteractionsTest : public QObject {
    Q_OBJECT

private slots:
    void regressionIsTheTextbookFormula()
    {
        Random random(3);
        for (int size = 2; size < 12; ++size) {
            const Kernel kernel{.length = 0.2 + random.uniform(), .variance = 0.5 + random.uniform()};
            const Eigen::VectorXd times = normalVector(size, random);
            const Eigen::VectorXd values = normalVector(size, random);
            const Eigen::VectorXd noise = normalVector(size, random).cwiseAbs().array() + 0.01;
            // As many new times as old ones, for which the covariance between them is square but not symmetric.
            const Eigen::VectorXd at = normalVector(size, random);
            const Eigen::MatrixXd gain = kernel.between(at, times) *
                                         (kernel.between(times, times) + Eigen::MatrixXd(noise.asDiagonal())).inverse();
            const Posterior found = regress(kernel, times, values, noise, at);
            QVERIFY((found.mean - gain * values).norm() < 1e-4);
            QVERIFY((found.covariance - kernel.between(at, at) + gain * kernel.between(times, at)).norm() < 1e-4);
        }
    }

    void plantedEdgesAreRecovered()
    {
        REQUIRE_TEST_DATA();
        QCOMPARE(missedOf(signalMetrics("01", 1)), "");
        QCOMPARE(missedOf(signalMetrics("05", 1)), "");
    }

    void drawsAgreeWithTheExactPosterior()
    {
        REQUIRE_TEST_DATA();
        QCOMPARE(missedOf(exactPosteriorMetrics(1)), "");
    }

    void sharesThatAddUpToOneAreNoEvidence()
    {
        QVERIFY(supportedShare({}, 20) <= 0.08);
        QVERIFY(supportedShare({.correlation = 0.97}, 10) >= 0.8);
    }

    void scatterBetweenPatientsIsNoEvidence()
    {
        REQUIRE_TEST_DATA();
        Random random(1);
        Dataset shuffled = *recordsIn(dataPath("cml_dli_marrow/proportions_responders.csv"));
        for (Column& type : std::span(shuffled.annotations.columns).subspan(2, 18)) {
            std::vector<int> order = indices(type.size());
            random.shuffle(order);
            type = rowsOf(type, order);
            std::ranges::transform(type.numbers, type.numbers.edit().begin(),
                                   [](double share) { return std::round(5000 * share); });
        }
        shuffled.annotations.columns.pop_back();
        const Result result = resultOf("interactions", std::make_shared<Dataset>(shuffled), {{"draws", 100}});
        const std::vector<double>& supported = result.piece("edges").table.column("supported").numbers;
        qInfo() << "edges supported:" << std::ranges::count(supported, 1) << "of" << supported.size();
        QVERIFY(std::ranges::count(supported, 1) <= 0.08 * supported.size());
    }

    void aSeedGivesOneResultOnAnyNumberOfThreads()
    {
        const DatasetPtr course = countedCourse({}, 5);
        const Table one = resultOf("interactions", course, {{"draws", 100}}, 2, 1).piece("edges").table;
        const Table three = resultOf("interactions", course, {{"draws", 100}}, 2, 3).piece("edges").table;
        QCOMPARE(one.column("mean").numbers, three.column("mean").numbers);
        QCOMPARE(one.column("bayes_factor").numbers, three.column("bayes_factor").numbers);
    }

    void anEditedPriorGivesWhatAFreshFitWould()
    {
        const DatasetPtr course = countedCourse({}, 6);
        const QVariantMap edited{{"draws", 100}, {"edge", QStringList{"T0>T1=0", "T2>T2=1", "T2>T2=0"}}};
        const Table edges =
            revised(resultOf("interactions", course, {{"draws", 100}}), course, edited).piece("edges").table;
        QCOMPARE(edges.rowCount(), 11);
        QCOMPARE(edges.column("mean").numbers,
                 resultOf("interactions", course, edited).piece("edges").table.column("mean").numbers);
    }

    void cellsGiveCurvesAndAPrior()
    {
        Progress progress;
        const SimulatedTherapy made = simulateTherapy({}, progress);
        const Result result = resultOf("interactions", made.dataset,
                                       {{"condition", "response"}, {"at-sample-times", true}, {"draws", 100}});
        const Table& fit = result.piece("fit").table;
        double error = 0;
        int compared = 0;
        for (int row = 0; row < fit.rowCount(); ++row) {
            for (int sample = 0; sample < made.truth.rowCount(); ++sample) {
                if (made.truth.column("response").text(sample) != fit.column("condition").text(row) ||
                    made.truth.column("day").numbers[sample] != fit.column("time").numbers[row])
                    continue;
                error += std::abs(made.truth.column(fit.column("type").text(row)).numbers[sample] -
                                  fit.column("mean").numbers[row]);
                ++compared;
            }
        }
        QVERIFY(compared >= fit.rowCount() && error / compared < 0.015);
        const Table& pairs = result.piece("pairs").table;
        const Table& edges = result.piece("edges").table;
        QVERIFY(edges.rowCount() > 0);
        for (int edge = 0; edge < edges.rowCount(); ++edge) {
            QVERIFY(std::ranges::any_of(indices(pairs.rowCount()), [&](int pair) {
                return pairs.column("source").text(pair) == edges.column("source").text(edge) &&
                       pairs.column("target").text(pair) == edges.column("target").text(edge);
            }));
        }
    }
};

TISSUARY_TEST(InteractionsTest)
#include "InteractionsTest.moc"
