#include "core/expression/Measures.h"
#include "tests/support/DenseData.h"
#include "tests/support/Testing.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

using namespace tissuary;
using namespace tissuary::testing;

class MeasuresTest : public QObject {
    Q_OBJECT

    static std::vector<float> scoreOf(const DenseRows& rows, const std::vector<int>& genes)
    {
        Progress progress;
        return geneScore(*datasetOf(rows), genes, progress);
    }

private slots:
    void mitochondrialGenesByAnyName()
    {
        for (const QString& name : QStringList{"MT-CO1", "mt-Nd1", "mt:CoI", "GRCh38_MT-CO1", "ND4L",
                                               "ENSG00000198804.2", "ENSMUSG00000064351"})
            QVERIFY2(isMitochondrial(name), qPrintable(name));
        for (const QString& name : QStringList{"MT2A", "MTOR", "INMT-MINDY4", "COX4I1", "ENSG00000198805"})
            QVERIFY2(!isMitochondrial(name), qPrintable(name));
    }

    void onlyCountsAreNormalised()
    {
        const std::vector<float> values = expressionOf(*datasetOf({{1, 3}, {0, 0}, {20, 0}}), 0);
        QCOMPARE(values[0], std::log(2501.0F));
        QCOMPARE(values[1], 0.0F);
        QCOMPARE(values[2], std::log(10001.0F));
        QCOMPARE(expressionOf(*datasetOf({{-1, 1}, {2.5, 0}}), 0), (std::vector{-1.0F, 2.5F}));
    }

    void manyGenesAtOnceAreTheSameAsOneByOne()
    {
        std::mt19937 random(3);
        DenseRows rows(20, std::vector<float>(400));
        for (std::vector<float>& row : rows)
            std::ranges::generate(row, [&random] { return static_cast<float>(random() % 3); });
        const auto dataset = datasetOf(rows);
        for (const int count : {0, 1, 33, 70}) {
            std::vector<int> features(count);
            std::ranges::generate(features, [&random] { return static_cast<int>(random() % 60); });
            int place = 0;
            expressionOfEach(*dataset, features, [&](const std::vector<float>& values) {
                QCOMPARE(values, expressionOf(*dataset, features.at(place++)));
            });
            QCOMPARE(place, count);
        }
    }

    void qualityCountsGenesAndMitochondria()
    {
        Progress progress;
        const auto dataset = datasetOf({{1, 2, 3, 4}, {0, 0, 0, 0}, {0, 0, 5, 0}});
        QVERIFY(measureQuality(*dataset, progress).mitochondrial.empty());
        dataset->features = Features({"MT-CO1", "mt.Nd1", "MT1A", "MTOR"});
        const Quality quality = measureQuality(*dataset, progress);
        QCOMPARE(quality.genes, (std::vector<float>{4, 0, 1}));
        QCOMPARE(quality.mitochondrial, (std::vector<float>{30, 0, 0}));
        dataset->scale = ValueScale::Ln;
        QVERIFY(measureQuality(*dataset, progress).mitochondrial.empty());
    }

    void scoreIsTheExcessOverGenesOfLikeAbundance()
    {
        // Three bins of a hundred genes, each far more abundant than the last.
        std::mt19937 random(3);
        DenseRows rows(40, std::vector<float>(300));
        for (std::size_t cell = 1; cell < rows.size(); ++cell) {
            for (int gene = 0; gene < 300; ++gene)
                rows[cell][gene] = std::poisson_distribution(std::pow(10, gene / 100))(random);
        }
        const std::vector chosen{5, 17, 250};
        const std::vector<float> scores = scoreOf(rows, chosen);
        for (std::size_t cell = 0; cell < rows.size(); ++cell) {
            const double total = std::max(1.0, std::accumulate(rows[cell].begin(), rows[cell].end(), 0.0));
            const auto value = [&](int gene) { return std::log(1 + (rows[cell][gene] / total * 1e4)); };
            double expected = 0;
            for (const int gene : chosen) {
                std::vector<double> peers;
                for (int peer = gene / 100 * 100; peer / 100 == gene / 100; ++peer) {
                    if (std::ranges::count(chosen, peer) == 0)
                        peers.push_back(value(peer));
                }
                expected += (value(gene) - (std::accumulate(peers.begin(), peers.end(), 0.0) / peers.size())) / 3;
            }
            QVERIFY(std::abs(scores[cell] - expected) < 1e-5);
        }
    }

    void oddListsGiveSoundScores()
    {
        const DenseRows rows{{0.5, 2, -1}, {4, 0, 1}};
        QCOMPARE(scoreOf(rows, {1}), (std::vector{2.25F, -2.5F}));
        QCOMPARE(scoreOf(rows, {1, 1}), scoreOf(rows, {1}));
        QCOMPARE(scoreOf(rows, {}), (std::vector{0.0F, 0.0F}));
        QCOMPARE(scoreOf(rows, {0, 1, 2}), (std::vector{0.5F, 5.0F / 3}));
    }

    void cancelStopsIt()
    {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, geneScore(*datasetOf({{1, 2}}), {0}, progress));
    }
};

TISSUARY_TEST(MeasuresTest)
#include "MeasuresTest.moc"
