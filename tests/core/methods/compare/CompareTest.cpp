#include "core/data/Columns.h"
#include "core/expression/Measures.h"
#include "core/io/Open.h"
#include "core/methods/Analyses.h"
#include "core/methods/Run.h"
#include "tests/support/DenseData.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <random>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

Result compare(const DatasetPtr& dataset, const QVariantMap& values, int threads = 2)
{
    Progress progress;
    return runAnalysis(*findAnalysis("compare"), {.dataset = dataset, .values = values, .threads = threads}, progress);
}

double cell(const Result& result, const QString& gene, const QString& column)
{
    const Table& table = result.piece("genes").table;
    return table.column(column).numbers.at(table.column("gene").texts.indexOf(gene));
}

/// The textbook's way: mid-ranks of all values, and the variance of a sum drawn from them without replacement.
double rankSumZ(const std::vector<float>& values, const Column& labels, const QString& a)
{
    std::map<float, std::pair<double, double>> tally;
    for (int row = 0; row < labels.size(); ++row) {
        ++tally[values[row]].first;
        tally[values[row]].second += labels.text(row) == a ? 1 : 0;
    }
    const double all = labels.size();
    double below = 0;
    double inA = 0;
    double sum = 0;
    double squares = 0;
    for (const auto& entry : tally) {
        const auto [count, ofA] = entry.second;
        const double centred = below + ((count + 1) / 2) - ((all + 1) / 2);
        sum += ofA * centred;
        squares += count * centred * centred;
        below += count;
        inA += ofA;
    }
    return squares > 0 ? sum / std::sqrt(inA * (all - inA) * squares / (all * (all - 1))) : 0;
}

/// A gene whose ranks and whose means point different ways has no score.
bool agrees(const Result& result, const QString& gene, double z)
{
    return std::abs(cell(result, gene, "z") - (z * cell(result, gene, "log2_fold_change") < 0 ? 0 : z)) < 1e-3;
}

struct SpotData {
    int samples;
    bool paired;
    double depthOfA; ///< Relative to B.
    int planted;     ///< The first genes, which are four times as high in A.
};
constexpr int studyGenes = 3000;

/// Samples differ much in every gene. Each pool has two cells.
DatasetPtr simulate(const SpotData& study)
{
    std::mt19937 random(study.samples + study.planted);
    std::normal_distribution<double> normal;
    DenseRows rows(study.samples * (study.paired ? 4 : 2), std::vector<float>(studyGenes));
    QStringList samples;
    QStringList groups;
    for (int row = 0; row < std::ssize(rows); ++row) {
        samples << QString::number(row / (study.paired ? 4 : 2));
        groups << (row / 2 % 2 == 0 ? "A" : "B");
    }
    for (int gene = 0; gene < studyGenes; ++gene) {
        const double mean = gene < study.planted ? 200 : std::exp(2 + (2.2 * normal(random)));
        const double spread = 0.25 * std::exp(0.3 * normal(random));
        double ofSample = 1;
        double ofPool = 1;
        for (int row = 0; row < std::ssize(rows); ++row) {
            if (study.paired && row % 4 == 0)
                ofSample = std::exp(normal(random));
            if (row % 2 == 0)
                ofPool = std::exp(spread * normal(random));
            const double ofGroup = groups[row] == u"A" ? study.depthOfA * (gene < study.planted ? 4 : 1) : 1;
            rows[row][gene] = std::poisson_distribution(mean * ofSample * ofPool * ofGroup)(random);
        }
    }
    return datasetOf(rows, {categorised("donor", samples), categorised("group", groups)});
}

} // namespace

class CompareTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<Dataset> small()
    {
        return datasetOf({{8, 2, 0}, {6, 4, 0}, {7, 3, 0}, {2, 8, 0}, {0, 10, 0}, {1, 9, 0}},
                         {categorised("type", {"T", "T", "T", "B", "B", ""}),
                          Column::ofNumbers("day", {1, 2, 1, 2, 1, NAN}),
                          Column::ofFlags("inside", {false, false, true, true, true, false}),
                          Column::ofNumbers("depth", {0.5, 1, 1, 1, 1, 1})});
    }

private slots:
    void smallCaseByHand()
    {
        const Result result = compare(small(), {{"by", "TYPE"}, {"a", "t"}, {"b", ""}});
        QCOMPARE(result.title, "T against the rest");
        QCOMPARE(result.run.parameters, (QVariantMap{{"by", "type"}, {"a", "T"}, {"as-markers", false}}));
        const Table& table = result.piece(result.layout.table).table;
        QStringList names;
        for (const Column& column : table.columns)
            names << column.name;
        QCOMPARE(names.join(u' '), "gene log2_fold_change z p p_adjusted share_a share_b auc");
        QCOMPARE(table.column("gene").texts, (QStringList{"G0", "G2", "G1"}));
        QCOMPARE(cell(result, "G0", "z"), 4.5 / std::sqrt(5.25));
        QVERIFY(std::abs(cell(result, "G0", "p") - 0.0495346) < 1e-6);
        QCOMPARE(cell(result, "G0", "p_adjusted"), cell(result, "G0", "p") * 3 / 2);
        QVERIFY(std::abs(cell(result, "G0", "log2_fold_change") - std::log2(22.0 / 4)) < 1e-6);
        QCOMPARE(table.column("auc").numbers, (std::vector{1.0, 0.5, 0.0}));
        QCOMPARE(table.column("share_b").numbers, (std::vector{2.0 / 3, 0.0, 1.0}));
        QCOMPARE(cell(result, "G2", "log2_fold_change"), 0);
        QCOMPARE(cell(result, "G2", "p_adjusted"), 1);
        QCOMPARE(result.warnings.filter("not replicates").size(), 1);
    }

    void groupsComeFromAnyColumns()
    {
        const auto dataset = small();
        QCOMPARE(compare(dataset, {{"by", "day"}, {"a", "1.0"}, {"b", 2}}).title, "day = 1 against day = 2");
        dataset->sampleColumn = "type";
        const Result result = compare(dataset, {{"by", "type"}, {"a", "T"}, {"b-by", "inside"}, {"b", "TRUE"}});
        QVERIFY(result.piece("genes").title.contains("2 against 2"));
        QCOMPARE(result.warnings.filter("in both groups were left out: 1").size(), 1);
        QVERIFY(result.piece("genes").title.startsWith("Markers"));
    }

    void badSettingsAreExplained()
    {
        const auto refusal = [](const QVariantMap& values) { return inputErrorOf([&] { compare(small(), values); }); };
        QVERIFY(refusal({{"by", "type"}}).contains("needs the setting \"a\""));
        QVERIFY(refusal({{"by", "kind"}, {"a", "T"}}).contains("type, day, inside"));
        QVERIFY(refusal({{"by", "depth"}, {"a", "1"}}).contains("not groups. Choose one of: type, day, inside."));
        QVERIFY(refusal({{"by", "type"}, {"a", "NK"}}).contains("one of: B, T."));
        QVERIFY(refusal({{"by", "type"}, {"a", "T"}, {"b", "t"}}).contains("two different"));
        QVERIFY(refusal({{"by", "type"}, {"a", "B"}, {"b-by", "inside"}, {"b", "true"}}).contains("at least 2"));
        QVERIFY(refusal({{"by", "type"}, {"a", "T"}, {"replicate", "type"}}).contains("too few replicates"));
    }

    void anyValuesAgreeWithPlainRanks()
    {
        std::mt19937 random(5);
        for (const auto& [step, lowest] : {std::pair(1.0F, 0), {0.25F, 0}, {20.5F, 1}, {0.5F, -3}}) {
            DenseRows rows(700, std::vector<float>(40));
            QStringList labels;
            for (std::vector<float>& row : rows) {
                labels << (random() % 3 == 0 ? QString("A") : QString());
                for (int gene = 0; gene < 40; ++gene)
                    row[gene] = step * (lowest + static_cast<int>(random() % (1 + (gene / 2) + labels.back().size())));
            }
            rows[3].assign(40, 0);
            const auto dataset = datasetOf(rows, {categorised("x", labels)});
            // Counts would first be brought to one depth.
            dataset->scale = dataset->hasCounts() ? ValueScale::Linear : dataset->scale;
            const Result result = compare(dataset, {{"by", "x"}, {"a", "A"}}, 3);
            const Result alone = compare(dataset, {{"by", "x"}, {"a", "A"}}, 1);
            for (int gene = 0; gene < 40; ++gene) {
                QVERIFY(agrees(result, dataset->features.nameOf(gene),
                               rankSumZ(expressionOf(*dataset, gene), dataset->annotations.columns[0], "A")));
            }
            QVERIFY(cell(result, "G1", "log2_fold_change") > 0);
            for (int column = 1; column < 8; ++column)
                QVERIFY(result.pieces[0].table.columns[column].numbers ==
                        alone.pieces[0].table.columns[column].numbers);
        }
    }

    void logarithmsGiveTheFoldChangesOfTheirCounts()
    {
        const auto counts = small();
        DenseRows rows(6);
        for (int gene = 0; gene < 3; ++gene) {
            for (int row = 0; row < 6; ++row)
                rows[row].push_back(expressionOf(*counts, gene)[row]);
        }
        const Result result = compare(datasetOf(rows, counts->annotations.columns), {{"by", "type"}, {"a", "T"}});
        QVERIFY(std::abs(cell(result, "G0", "log2_fold_change") - std::log2(22.0 / 4)) < 1e-4);
    }

    void realCellsAgreeWithPlainRanks()
    {
        REQUIRE_TEST_DATA()
        Progress progress;
        const DatasetPtr dataset = openDataset({.path = dataPath("zheng_sorted/zheng_sorted.h5ad")}, progress);
        const Result result = compare(dataset, {{"by", "lineage"}, {"a", "B cell"}});
        QCOMPARE(result.piece("genes").table.column("gene").texts.front(), "CD79A");
        // Alternate cells are equally deep, and so are ranked as they are.
        auto halved = std::make_shared<Dataset>(*dataset);
        Column half = Column::ofCategories("half", {}, {"A", "B"});
        while (half.size() < dataset->observationCount())
            half.codes.push_back(half.size() % 2);
        halved->annotations = {{half}};
        const Result halves = compare(halved, {{"by", "half"}, {"a", "A"}});
        for (int gene = 0; gene < dataset->features.size(); gene += 23)
            QVERIFY(agrees(halves, dataset->features.nameOf(gene), rankSumZ(expressionOf(*dataset, gene), half, "A")));
    }

    void sumsAreCalibratedAndPowerful_data()
    {
        QTest::addColumn<int>("samples");
        QTest::addColumn<bool>("paired");
        QTest::addColumn<double>("depthOfA");
        QTest::newRow("2 against 2") << 4 << false << 1.0;
        QTest::newRow("4 against 4") << 8 << false << 1.0;
        QTest::newRow("10 shallow against 10") << 20 << false << 0.05;
        QTest::newRow("3 pairs") << 3 << true << 1.0;
        QTest::newRow("10 pairs, A shallow") << 10 << true << 0.05;
    }

    void sumsAreCalibratedAndPowerful()
    {
        QFETCH(const int, samples);
        QFETCH(const bool, paired);
        QFETCH(const double, depthOfA);
        const QVariantMap values{{"by", "group"}, {"a", "A"}, {"replicate", "donor"}};
        const auto below = [](const Result& result, const QString& column, double limit) {
            return std::ranges::count_if(result.piece("genes").table.column(column).numbers,
                                         [limit](double p) { return !(p >= limit); });
        };
        const Result null = compare(simulate({samples, paired, depthOfA, 0}), values);
        QVERIFY(null.warnings.isEmpty() && null.piece("genes").title.contains("paired") == paired);

        constexpr int planted = 100;
        const DatasetPtr dataset = simulate({samples, paired, depthOfA, planted});
        const Result result = compare(dataset, values);
        int found = 0;
        double change = 0;
        for (int gene = 0; gene < planted; ++gene) {
            const QString name = dataset->features.nameOf(gene);
            found += cell(result, name, "p_adjusted") < 0.05 && cell(result, name, "z") > 0 ? 1 : 0;
            change += cell(result, name, "log2_fold_change") / planted;
        }
        const auto rate = static_cast<double>(below(null, "p", 0.05)) / static_cast<double>(below(null, "p", 1));
        qInfo() << "null p below 0.05:" << rate << "null calls:" << below(null, "p_adjusted", 0.05) << "found:" << found
                << "of calls:" << below(result, "p_adjusted", 0.05) << "log2 fold change:" << change;
        QVERIFY(rate > 0.025 && rate < 0.065);
        QVERIFY(below(null, "p_adjusted", 0.05) <= 1);
        QVERIFY(found >= (samples == 4 ? 40 : 85));
        QVERIFY(below(result, "p_adjusted", 0.05) - found <= 12);
        QVERIFY(std::abs(change - 2) < 0.15);
        QVERIFY(compare(dataset, values, 1).pieces[0].table.column("z").numbers ==
                result.pieces[0].table.column("z").numbers);
    }

    void samplesThatDoNotFitTheDesignAreNamed()
    {
        const auto dataset = datasetOf(
            {{9, 1, 0}, {1, 9, 0}, {8, 2, 0}, {2, 7, 0}, {5, 5, 0}, {4, 4, 0}},
            {categorised("x", {"A", "B", "A", "B", "A", "B"}), categorised("donor", {"p", "p", "q", "q", "r", ""})});
        const Result result = compare(dataset, {{"by", "x"}, {"a", "A"}, {"replicate", "donor"}});
        QCOMPARE(result.warnings.filter("left out: r.").size() + result.warnings.filter("left out: 1.").size(), 2);
        QVERIFY(cell(result, "G0", "z") > 0 && cell(result, "G1", "z") < 0 && cell(result, "G2", "p") == 1);
    }

    void cancelStopsIt()
    {
        Progress progress;
        progress.cancel();
        const RunRequest request{.dataset = small(), .values = {{"by", "type"}, {"a", "T"}}};
        QVERIFY_THROWS_EXCEPTION(Cancelled, runAnalysis(*findAnalysis("compare"), request, progress));
    }
};

TISSUARY_TEST(CompareTest)
#include "CompareTest.moc"
