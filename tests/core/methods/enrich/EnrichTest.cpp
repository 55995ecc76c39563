#include "core/io/RankingReader.h"
#include "core/io/output/ResultWriter.h"
#include "core/methods/Analyses.h"
#include "core/methods/Run.h"
#include "core/methods/enrich/Gsea.h"
#include "core/numerics/Random.h"
#include "core/numerics/Statistics.h"
#include "tests/support/Running.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

#include <algorithm>
#include <cmath>

using namespace tissuary;
using namespace tissuary::enrich;
using namespace tissuary::testing;

class EnrichTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static std::vector<Enrichment> test(const std::vector<double>& weights, const std::vector<Members>& sets)
    {
        Workers workers(2);
        return enrichments(weights, sets, 1, workers);
    }

    static std::vector<double> weightsOf(int count)
    {
        std::vector<double> weights(count);
        for (int place = 0; place < count; ++place)
            weights[place] = std::abs(place - (count * 0.4) + 0.5);
        return weights;
    }

    /// Walks down the whole ranking.
    static double plainScore(const std::vector<double>& weights, const Members& set)
    {
        double total = 0;
        for (const int place : set)
            total += weights[place];
        double sum = 0;
        double furthest = 0;
        for (int place = 0; place < std::ssize(weights); ++place) {
            sum +=
                std::ranges::binary_search(set, place) ? weights[place] / total : -1.0 / (weights.size() - set.size());
            furthest = std::abs(sum) > std::abs(furthest) ? sum : furthest;
        }
        return furthest;
    }

    Result run(const Table& ranking, const QByteArray& sets, int threads = 2) const
    {
        Progress progress;
        return runAnalysis(*findAnalysis("enrich"),
                           {.dataset = {},
                            .values = {{"ranking", "T against B"}, {"sets", m_scratch.write("sets.gmt", sets)}},
                            .threads = threads,
                            .inputs = {{"T against B", resultRanking(ranking)}}},
                           progress);
    }

    QByteArray read(const QByteArray& content) const
    {
        Progress progress;
        return toCsv(readRanking(m_scratch.write("ranking.txt", content), progress));
    }

private slots:
    void scoresAgreeWithAPlainWalk()
    {
        const std::vector<double> weights = weightsOf(1000);
        Random random(9);
        std::vector<Members> sets(3000);
        for (Members& set : sets)
            set = random.sample(indices(1000), 10 + (10 * random.below(5)));
        const std::vector<Enrichment> found = test(weights, sets);
        for (int i = 0; i < 200; ++i)
            QVERIFY(std::abs(found[i].score - plainScore(weights, sets[i])) < 1e-9);

        double sum = 0;
        for (const Enrichment& one : found)
            sum += std::abs(one.normalisedScore);
        QVERIFY(std::abs((sum / 3000) - 1) < 0.03);
    }

    void theRunningScoreReachesTheScore()
    {
        const std::vector<double> weights = weightsOf(400);
        const Members set{3, 20, 21, 90, 300};
        const std::vector<double> running = runningScore(weights, set, 401);
        QVERIFY(std::abs(std::ranges::max(running) - plainScore(weights, set)) < 1e-9);
        QVERIFY(std::abs(running.front()) + std::abs(running.back()) < 1e-9);
    }

    void overlappingSetsAreGatheredAndGroupsKeptApart()
    {
        Random random(3);
        QByteArray table = "cluster,gene,stat\n";
        for (int row = 0; row < 2000; ++row)
            table += (row < 1000 ? "T,G" : "B,G") + QByteArray::number(row % 1000) + ',' +
                     QByteArray::number(random.normal() + (row < 40 ? 4 : 0)) + '\n';
        const auto setOf = [](const QString& name, int first, int count) -> QByteArray {
            return (name + "\tna\t" + numbered("G%1", first + count).mid(first).join(u'\t') + u'\n').toUtf8();
        };
        const Result result = resultOf("enrich", {},
                                       {{"ranking", m_scratch.write("two.csv", table)},
                                        {"sets", m_scratch.write("s.gmt", setOf("whole", 0, 39) + setOf("part", 5, 15) +
                                                                              setOf("other", 500, 40))}});
        const Table& sets = result.piece("sets").table;
        QCOMPARE(sets.column("group").texts.join(QString()), "TTTBBB");
        QCOMPARE(sets.column("gathered_under").texts.mid(0, 3), (QStringList{"", "whole", ""}));
        QCOMPARE(std::ranges::count_if(sets.column("p_adjusted").numbers, [](double p) { return p < 0.05; }), 2);
    }

    void plantedSetsLead()
    {
        Random random(2);
        QStringList genes;
        std::vector<double> z;
        QByteArray sets;
        for (int gene = 0; gene < 2000; ++gene) {
            genes << 'G' + QString::number(gene);
            z.push_back(random.normal() + (gene / 40 == 7 ? 3 : 0) - (gene / 40 == 9 ? 1 : 0));
            sets += (gene % 40 == 0 ? "\nS" + QByteArray::number(gene / 40) + "\tna" : "") + "\tg" +
                    QByteArray::number(gene);
        }
        sets += "\nTiny\tna\tG1\tG2\tNOPE\n";
        const Table ranking{{Column::ofTexts("gene", genes), Column::ofNumbers("z", z), Column::ofNumbers("p", z)}};
        const Result result = run(ranking, sets);
        const Table& table = result.piece(result.layout.table).table;
        QVERIFY(
            toCsv(table).startsWith("set,size,score,normalised_score,p,p_adjusted,genes,z,gathered_under\nS7,40,0.9"));
        QCOMPARE(table.rowCount(), 50);
        QCOMPARE(table.column("set").texts[1], "S9");
        QVERIFY(table.column("normalised_score").numbers[1] < -1.5);
        const std::vector<double>& adjusted = table.column("p_adjusted").numbers;
        QVERIFY(adjusted[0] < 1e-6 && adjusted[1] < 0.05 && adjusted[2] > 0.05);
        const auto lowest = std::min_element(z.begin() + 360, z.begin() + 400) - z.begin();
        QVERIFY(table.column("genes").texts[1].startsWith(genes[lowest] + ';'));
        QCOMPARE(result.warnings.filter("Tiny").size(), 1);
        QCOMPARE(toCsv(run(ranking, sets, 1).pieces[0].table), toCsv(table));
        VERIFY_REFUSED(run(ranking, "S\tna\tA\tB\tC\tD\tE\n"), "none match");
        VERIFY_REFUSED(run(ranking, "S\tna\tG1\tG2\n"), "No set has from 5 to 500");
        const Table twice{{Column::ofTexts("gene", {"A", "A"}), Column::ofNumbers("z", {1, 2})}};
        VERIFY_REFUSED(run(twice, sets), "several rankings");
    }

    void rankingsAreReadAsToolsWriteThem()
    {
        QCOMPARE(read("gene,log2_fold_change,z\nA,1,2.5\nB,1,NA\n"), "gene,z\nA,2.5\nB,\n");
        QCOMPARE(read("# made by hand\nA\t2.5\nB\t-1\n"), "gene,score\nA,2.5\nB,-1\n");
        QCOMPARE(read("My genes\n\nName;Value\nA;2,5\nB;-1\n"), "gene,Value\nA,2.5\nB,-1\n");
        QCOMPARE(read("baseMean\tlog2FoldChange\tstat\nA\t9\t1\t2.5\nB\t9\t1\t-1\n"), "gene,stat\nA,2.5\nB,-1\n");
        QCOMPARE(read(",names,scores,pvals\n0,A,2.5,0\n1,B,-1,1\n"), "gene,scores\nA,2.5\nB,-1\n");
        VERIFY_REFUSED(read("gene,p\nA,0.1\nB,0.5\n"), "No signed score");
        VERIFY_REFUSED(read("gene,z\nA,1\nB,high\n"), "Line 3");
    }
};

TISSUARY_TEST(EnrichTest)
#include "EnrichTest.moc"
