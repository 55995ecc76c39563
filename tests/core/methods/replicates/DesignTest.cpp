#include "core/data/Columns.h"
#include "core/methods/replicates/LinearTest.h"
#include "core/numerics/Moderation.h"
#include "core/numerics/Statistics.h"
#include "tests/support/DenseData.h"
#include "tests/support/Running.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

namespace {

/// Each word is a patient, an arm and a batch, such as `pA1`, and gives 30 cells of two types. G0 is raised in arm A,
/// and batch 2 raises every third gene.
std::shared_ptr<Dataset> study(const QString& words, int seed = 1)
{
    Random random(seed);
    DenseRows rows;
    std::array<QStringList, 4> labels;
    for (const QString& word : words.split(u' ')) {
        const Eigen::ArrayXf own = 4 * (0.15F * randomNormal(200, 1, random).array()).exp();
        for (int cell = 0; cell < 30; ++cell) {
            for (std::vector<float>& row = rows.emplace_back(); std::ssize(row) < own.size();)
                row.push_back(static_cast<float>(
                    random.poisson(own[std::ssize(row)] * (row.empty() && word[1] == u'A' ? 3.0F : 1.0F) *
                                   (row.size() % 3 == 1 && word[2] == u'2' ? 3.0F : 1.0F))));
            for (int part = 0; part < 3; ++part)
                labels[part] << word[part];
            labels[3] << (cell % 2 == 0 || word[0] == u'p' ? QString("T") : QString("B"));
        }
    }
    return datasetOf(rows, {categorised("patient", labels[0]), categorised("arm", labels[1]),
                            categorised("batch", labels[2]), categorised("type", labels[3])});
}

Result compared(const DatasetPtr& dataset, QVariantMap values = {})
{
    values.insert({{"by", "arm"}, {"a", "A"}});
    return resultOf("compare", dataset, values);
}

QStringList calledIn(const Result& result)
{
    const Table& genes = result.piece("genes").table;
    QStringList called;
    for (int row = 0; row < genes.rowCount(); ++row)
        called << (genes.column("p_adjusted").numbers[row] < 0.01 ? QStringList(genes.column("gene").text(row))
                                                                  : QStringList());
    return called;
}

} // namespace

class DesignTest : public QObject {
    Q_OBJECT

private slots:
    void onePatientASideGivesARankingAndNoP()
    {
        const Result result = compared(study("pA1 qB1"));
        QCOMPARE(result.piece("genes").table.column("gene").text(0), "G0");
        QVERIFY(std::ranges::all_of(result.piece("genes").table.column("p").numbers,
                                    [](double p) { return std::isnan(p); }));
        QCOMPARE(result.warnings.filter("too few replicates").size(), 1);
        VERIFY_REFUSED(resultOf("abundance", study("pA1 qB1"), {{"label", "type"}, {"by", "arm"}, {"a", "A"}}),
                       "too few replicates");
    }

    void aPatientInBothGroupsIsNamed()
    {
        const Result result = compared(study("pA1 qA1 rA1 sB1 tB1 uB1 vA1 vB1"));
        QCOMPARE(calledIn(result), QStringList("G0"));
        QCOMPARE(result.warnings.filter("left out: v.").size(), 1);
    }

    void aTypeMayBeAbsentFromASample()
    {
        const DatasetPtr dataset = study("pA1 qA1 rA1 sB1 tB1 uB1");
        const Result result = compared(dataset, {{"each", "type"}});
        QCOMPARE(result.piece("counts").table.column("up").numbers, (std::vector{1.0, 1.0}));
        QVERIFY(result.piece("counts").table.column("test").text(0).contains("2 against 3 patients"));
        const Table types =
            resultOf("abundance", dataset, {{"label", "type"}, {"by", "arm"}, {"a", "A"}}).piece("abundance").table;
        QVERIFY(std::abs(std::abs(types.column("difference").numbers[0]) - (1.0 / 6)) < 1e-9 &&
                types.column("p").numbers[0] > 0.05);
    }

    void batchesAreAllowedForOrNamedAsTheCause()
    {
        for (const int seed : {1, 2, 3}) {
            const Result uneven = compared(study("pA1 qA2 rA2 sA2 tB1 uB1 vB1 wB2", seed));
            QVERIFY(uneven.piece("genes").title.contains("within 2 batches"));
            QCOMPARE(calledIn(uneven), QStringList("G0"));
        }
        QCOMPARE(compared(study("pA1 qA1 rB2 sB2")).warnings.filter("between batches").size(), 1);
    }

    void logarithmsAreTestedByPatientToo()
    {
        const std::shared_ptr<Dataset> dataset = study("pA1 qA1 rA1 sB1 tB1 uB1");
        dataset->scale = ValueScale::Linear;
        const Result result = compared(dataset);
        QVERIFY(result.piece("genes").title.contains("means of 3 against 3 patients"));
        QCOMPARE(calledIn(result), QStringList("G0"));
    }

    void aLoneRowHasStudentsT()
    {
        Design design{.pools = std::vector<Pool>(6)};
        for (int pool = 0; pool < 3; ++pool)
            design.pools[pool].inA = true;
        const Eigen::ArrayXXd values{{5, 7, 9, 1, 2, 6}};
        QVERIFY(std::abs(linearTest(values, design, false)[0].t - (4 / std::sqrt(11.0 / 3))) < 1e-9);
        for (int pool = 0; pool < 6; ++pool)
            design.pools[pool].block = pool % 3;
        QVERIFY(std::abs(linearTest(values, design, false)[0].t - (4 * std::numbers::sqrt3)) < 1e-9);
    }

    void thePriorIsRecoveredBesideOutliers()
    {
        for (const int seed : {1, 2, 3}) {
            Random random(seed);
            const auto chiSquare = [&random](int degrees) {
                return randomNormal(degrees, 1, random).squaredNorm() / static_cast<double>(degrees);
            };
            std::vector<Variance> estimates(5000);
            for (Variance& estimate : estimates)
                estimate = {.value = 2 / chiSquare(10) * chiSquare(4), .degrees = 4};
            for (int outlier = 0; outlier < 20; ++outlier)
                estimates[outlier].value = 400;
            estimates.back() = {};
            const std::vector<Variance> drawn = moderated(estimates, {});
            QVERIFY2(std::abs(drawn.back().value - 2) < 0.1 && drawn.back().degrees > 7 && drawn.back().degrees < 14,
                     qPrintable(QString::number(drawn.back().degrees)));
            QVERIFY(drawn.front().value > 350);
        }
    }
};

TISSUARY_TEST(DesignTest)
#include "DesignTest.moc"
