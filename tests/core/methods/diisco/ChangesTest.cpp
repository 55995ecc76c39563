#include "core/data/Columns.h"
#include "core/data/Rows.h"
#include "core/io/Open.h"
#include "core/numerics/GaussianProcess.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/diisco/CourseMetrics.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

namespace {

DatasetPtr opened(const QStringList& paths)
{
    std::vector<OpenOptions> inputs;
    for (const QString& path : paths)
        inputs.emplace_back(OpenOptions{.path = path}).asRecords = true;
    Progress progress;
    return openDatasets(inputs, progress);
}

/// With the rows of each of these columns in another order.
DatasetPtr shuffled(const DatasetPtr& table, const QStringList& columns, Random& random)
{
    auto copy = std::make_shared<Dataset>(*table);
    std::vector<int> order = indices(table->observationCount());
    for (Column& column : copy->annotations.columns) {
        random.shuffle(order);
        column = columns.contains(column.name) ? rowsOf(column, order) : column;
    }
    return copy;
}

double shareOffZero(const DatasetPtr& table)
{
    const Table edges = resultOf("interactions", table, {{"draws", 100}}).piece("edges").table;
    return static_cast<double>(std::ranges::count_if(indices(edges.rowCount()),
                                                     [&edges](int row) {
                                                         return edges.column("lower").numbers[row] > 0 ||
                                                                edges.column("upper").numbers[row] < 0;
                                                     })) /
           edges.rowCount();
}

} // namespace

class ChangesTest : public QObject {
    Q_OBJECT

private slots:
    void filesAreConditionsAndPatientsAreCounted()
    {
        const Scratch scratch;
        QByteArray rising = "patient,day,T,B,NK,Extra\nlate,30,100,100,100,1\n";
        QByteArray flat = "patient,day,T,B,NK\n";
        for (int patient = 0; patient < 4; ++patient) {
            for (const int day : {-10, 0, 50}) {
                const QByteArray when = QByteArray::number(patient) + ',' + QByteArray::number(day) + ',';
                rising += 'R' + when + QByteArray::number(day > 0 ? 400 + patient : 100) + ",300,300,1\n";
                flat += 'F' + when + QByteArray::number(100 + (day > 0 ? (patient * 10) - 15 : 0)) + ",300,300\n";
            }
        }
        const Result result =
            resultOf("interactions", opened({scratch.write("flat.csv", flat), scratch.write("rising.csv", rising)}),
                     {{"draws", 100}});
        const Table& within = result.piece("changes").table;
        QCOMPARE(within.column("condition").texts.at(3), "rising");
        QVERIFY(std::abs(within.column("change").numbers[3] - std::log(402 / 100.5)) < 1e-3);
        // Two of the 16 flips of four signs, and two of the 70 ways to pick four of eight.
        QCOMPARE(within.column("p").numbers[3], 2.0 / 16);
        QVERIFY(within.column("p").numbers[0] > 0.5);
        QCOMPARE(result.piece("changes_between").table.column("p").numbers[0], 2.0 / 70);
        QVERIFY(result.warnings.join(u' ').contains("none after: late") &&
                result.warnings.join(u' ').contains("of them: Extra"));
    }

    void respondersDifferButShuffledPatientsDoNot()
    {
        REQUIRE_TEST_DATA()
        const DatasetPtr table = opened({dataPath("cml_dli_tcells/proportions.csv")});
        const QVariantMap values{{"condition", "response"}, {"draws", 100}, {"sigma-y", 1}};
        const Table between = resultOf("interactions", table, values).piece("changes_between").table;
        QCOMPARE(between.column("type").texts[1], "PE1");
        QVERIFY(between.column("p_adjusted").numbers[1] < 0.05 && between.column("difference").numbers[1] > 0);

        const Column& patients = table->annotations.column("patient");
        Random random(1);
        std::vector<int> order = indices(static_cast<int>(patients.categories.size()));
        int called = 0;
        for (int round = 0; round < 100; ++round) {
            random.shuffle(order);
            auto copy = std::make_shared<Dataset>(*table);
            Column& response = *std::ranges::find(copy->annotations.columns, QString("response"), &Column::name);
            std::ranges::transform(patients.codes, response.codes.edit().begin(),
                                   [&order](int patient) { return order[patient] % 2; });
            called += std::ranges::min(resultOf("interactions", copy, values)
                                           .piece("changes_between")
                                           .table.column("p_adjusted")
                                           .numbers) < 0.05
                          ? 1
                          : 0;
        }
        qInfo() << "shuffled tables with a call, of 100:" << called;
        QVERIFY(called <= 7);
    }

    void intervalsOfUnrelatedTypesHoldZero()
    {
        REQUIRE_TEST_DATA()
        constexpr int rounds = 30;
        const DatasetPtr table = opened({dataPath("cart_mec1/counts_C.csv")});
        const QStringList types = columnOf({}, table->annotations.columns, &Column::name).texts.mid(1);
        const std::vector<double>& hours = table->annotations.columns.front().numbers;
        const Eigen::VectorXd times = Eigen::Map<const Eigen::VectorXd>(hours.data(), std::ssize(hours));
        const Cholesky smooth(Kernel{.length = 0.2 * times.maxCoeff()}.between(times, times) +
                              (1e-5 * Eigen::MatrixXd::Identity(times.size(), times.size())));
        Random random(1);
        Eigen::Array2d shares(0, 0);
        for (int round = 0; round < rounds; ++round) {
            auto made = std::make_shared<Dataset>(*table);
            for (Column& type : std::span(made->annotations.columns).subspan(1))
                std::ranges::transform(smooth.draw(random), type.numbers.edit().begin(), [&random](double level) {
                    return random.poisson(static_cast<float>(300 * std::exp(level)));
                });
            shares += Eigen::Array2d(shareOffZero(shuffled(table, types, random)), shareOffZero(made)) / rounds;
        }
        qInfo() << "intervals off zero, shuffled and smooth:" << shares[0] << shares[1];
        QVERIFY(shares.maxCoeff() <= 0.08);
    }
};

TISSUARY_TEST(ChangesTest)
#include "ChangesTest.moc"
