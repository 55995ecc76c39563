#include "core/data/Description.h"

#include "core/data/Merge.h"
#include "core/io/Open.h"
#include "tests/support/DenseData.h"
#include "tests/support/Testing.h"

#include <random>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

/// Counts of 60 cells or samples, each value put through `change` with its row's total.
DenseRows countsOf(unsigned seed, double depth, const std::function<double(double, double)>& change,
                   int keptGenes = 400)
{
    std::mt19937 random(seed);
    std::vector<double> rates(400);
    std::ranges::generate(rates, [&] { return std::lognormal_distribution(0.0, 1.5)(random) / 1200; });
    DenseRows rows(60);
    for (std::vector<float>& row : rows) {
        const double size = depth * std::lognormal_distribution(0.0, 0.4)(random);
        for (const double rate : rates)
            row.push_back(static_cast<float>(
                std::poisson_distribution(size * rate * std::lognormal_distribution(0.0, 0.5)(random))(random)));
        const double total = std::reduce(row.begin(), row.end(), 0.0);
        std::ranges::transform(row, row.begin(), [&](float count) { return change(count, total); });
        row.resize(keptGenes);
    }
    return rows;
}

auto logged(double base)
{
    return [base](double count, double total) { return std::log1p(1e4 * count / total) / std::log(base); };
}

double perMillion(double count, double total)
{
    return 1e6 * count / total;
}

class DescriptionTest : public QObject {
    Q_OBJECT

private slots:
    void theBaseOfLogarithmsIsFoundAlsoWhenGenesHaveBeenDropped()
    {
        using enum ValueScale;
        for (const unsigned seed : {1U, 2U, 3U}) {
            for (const auto& [base, scale] : {std::pair(std::numbers::e, Ln), {2, Log2}, {10, Log10}}) {
                for (const auto& [depth, genes] : {std::pair(300.0, 400), {300.0, 150}, {1e6, 400}}) {
                    const DatasetPtr data = datasetOf(countsOf(seed, depth, logged(base), genes));
                    QVERIFY(data->scale == scale && !data->scaleIsAssumed);
                    QCOMPARE(data->kind(), depth > 1000 ? DataKind::Bulk : DataKind::Cells);
                }
            }
            QCOMPARE(datasetOf(countsOf(seed, 300, perMillion, 150))->scale, Linear);
            QCOMPARE(datasetOf(countsOf(seed, 300, [](double count, double total) { return count / total; }))->scale,
                     Linear);
            QCOMPARE(datasetOf(countsOf(seed, 300, [](double count, double) { return std::log2(1 + count); }))->scale,
                     Log2);
        }
    }

    void aBaseThatTheValuesDoNotShowIsOnlyAssumed()
    {
        const DatasetPtr bulk = datasetOf(countsOf(1, 1e6, logged(2), 250));
        QVERIFY(bulk->scale == ValueScale::Log2 && bulk->scaleIsAssumed);
    }

    void scaledCellsAreNoBulkSamples()
    {
        const DatasetPtr cells = datasetOf(countsOf(1, 300, [](double count, double) { return count - 0.75; }));
        QVERIFY(cells->scale == ValueScale::Scaled && cells->kind() == DataKind::Cells);
    }

    void estimatedCountsAreCounts()
    {
        const auto estimated = [](double count, double) {
            return count > 2 && std::fmod(count, 3) == 0 ? count - 0.37 : count;
        };
        for (const double depth : {300.0, 1e6})
            QCOMPARE(datasetOf(countsOf(1, depth, estimated))->scale, ValueScale::Counts);
    }

    void linearValuesBesideLogarithmsAreLoggedToo()
    {
        Progress progress;
        const auto log2PerMillion = [](double count, double total) { return std::log2(1 + perMillion(count, total)); };
        const Dataset both =
            merged({datasetOf(countsOf(1, 1e5, perMillion)), datasetOf(countsOf(1, 1e5, log2PerMillion))}, progress);
        QCOMPARE(both.scale, ValueScale::Log2);
        const std::vector<float> gene = both.matrix->featureValues(7);
        for (int sample = 0; sample < 60; ++sample)
            QVERIFY(std::abs(gene[sample] - gene[60 + sample]) < 1e-4);
    }

    void theDesignIsFoundByNameAndCanBeCorrected()
    {
        const auto data = datasetOf({{1, 50.5F}, {2, 3}},
                                    {Column::ofTexts("Donor_ID", {"a", "b"}), Column::ofTexts("who", {"x", "y"}),
                                     Column::ofNumbers("batch", {0.5, 1}), Column::ofNumbers("day", {0.5, 7})});
        QCOMPARE(descriptionOf(*data)["patient"], "Donor_ID");
        QCOMPARE(descriptionOf(*data)["batch"], "");
        QCOMPARE(descriptionOf(*data)["time"], "day");
        correct(*data, {"Patient = WHO", "time=", "kind=bulk", "scale=linear"});
        QCOMPARE(descriptionOf(*data), (QMap<QString, QString>{{"kind", "bulk"},
                                                               {"scale", "linear"},
                                                               {"sample", ""},
                                                               {"patient", "who"},
                                                               {"condition", ""},
                                                               {"batch", ""},
                                                               {"time", ""}}));
        for (const auto& [correction, cause] : std::vector<std::pair<QString, QString>>{{"scale=log2", "too large"},
                                                                                        {"kind=spots", "positions"},
                                                                                        {"patient=nobody", "no column"},
                                                                                        {"batch=batch", "measurements"},
                                                                                        {"scale=raw", "not understood"},
                                                                                        {"patient", "not understood"}})
            QVERIFY2(inputErrorOf([&] { correct(*data, {correction}); }).contains(cause), qPrintable(correction));
    }

    void realDataAreKnownForWhatTheyAre_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("expected");
        for (const auto& [path, expected] : {std::pair("visium_colorectal", "spots counts"),
                                             {"slideseq", "spots counts"},
                                             {"xenium/full_v1", "cells-in-tissue counts"},
                                             {"kang_ifnb/counts.csv.gz", "cells counts"},
                                             {"abis_bulk/bulk_tpm.csv", "bulk linear"},
                                             {"depmap_dependency/expression.csv.gz", "bulk log2"}})
            QTest::newRow(path) << QString::fromLatin1(path) << QString::fromLatin1(expected);
    }

    void realDataAreKnownForWhatTheyAre()
    {
        REQUIRE_TEST_DATA();
        QFETCH(const QString, path);
        QFETCH(const QString, expected);
        Progress progress;
        const QMap<QString, QString> found = descriptionOf(*openDataset({.path = dataPath(path)}, progress));
        QCOMPARE(found["kind"] + u' ' + found["scale"], expected);
    }
};

} // namespace

TISSUARY_TEST(DescriptionTest)
#include "DescriptionTest.moc"
