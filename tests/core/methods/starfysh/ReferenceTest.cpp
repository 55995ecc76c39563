#include "core/data/Columns.h"
#include "core/data/Description.h"
#include "core/data/Subset.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/starfysh/Fits.h"
#include "tests/core/methods/starfysh/Mixed.h"
#include "tests/support/Running.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

namespace {

const QStringList types{"Type 0", "Type 1", "Type 2", "Type 3"};

/// With each value replaced by `change(value, total of its row)`.
Dataset changed(Dataset dataset, const std::function<double(double, double)>& change)
{
    CompressedRows rows;
    rows.featureCount = dataset.features.size();
    SparseRow row;
    for (int cell = 0; cell < dataset.observationCount(); ++cell) {
        dataset.matrix->readRow(cell, row);
        rows.features.insert(rows.features.end(), row.features.begin(), row.features.end());
        for (const float value : row.values)
            rows.values.push_back(static_cast<float>(change(value, dataset.matrix->totals()[cell])));
        rows.offsets.push_back(std::ssize(rows.values));
    }
    dataset.matrix = makeMatrix(std::move(rows));
    describe(dataset);
    return dataset;
}

Dataset firstCells(const Dataset& cells, int count)
{
    return *subset(std::make_shared<const Dataset>(cells), indices(count));
}

/// The planted profiles as text, with genes in rows or in columns.
QByteArray tableOf(const Planted& planted, bool genesInRows, const std::function<double(double)>& scale)
{
    const QStringList& genes = planted.dataset.features.symbols();
    const QStringList& rows = genesInRows ? genes : types;
    const QStringList& columns = genesInRows ? types : genes;
    QString text = "name," + columns.join(u',') + u'\n';
    for (int i = 0; i < rows.size(); ++i) {
        text += rows[i];
        for (int j = 0; j < columns.size(); ++j)
            text += u',' + QString::number(scale(genesInRows ? planted.profiles(j, i) : planted.profiles(i, j)));
        text += u'\n';
    }
    return text.toUtf8();
}

} // namespace

class ReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void sharesOfRnaAndOfCellsAreRecovered()
    {
        const Planted planted = plant();
        const Fit fit = fittedTo(plantedCells({}, 30), planted.dataset, 1);
        QVERIFY(isSound(fit.result) && fit.result.warnings.isEmpty());
        QCOMPARE(fit.states("state").texts, types);
        QVERIFY(rootMeanSquareError(planted.shares, sharesOf(fit.result)) < 0.03);
        QVERIFY(adjustedRandIndex(fit.result.piece("hubs").table.column("hub").codes, planted.bands) > 0.95);

        // The planted cells hold one to four units of RNA.
        RowMatrix cells = planted.shares.array().rowwise() / Eigen::RowVector4f(1, 2, 3, 4).array();
        normaliseRows(cells);
        QVERIFY(rootMeanSquareError(cells, fit.valuesOf("cell_proportions", types)) <
                0.7 * rootMeanSquareError(cells, sharesOf(fit.result)));
        QVERIFY(sharesOf(fittedTo(plantedCells({}, 30), planted.dataset, 3).result) == sharesOf(fit.result));
    }

    void anotherPlatformIsAllowedFor()
    {
        for (const std::uint64_t seed : {1, 2, 3}) {
            Random random(seed);
            const RowMatrix factors = randomNormal(1, 120, random).array().exp();
            const Planted planted =
                plant({.edit = [&](int, int gene, float count) { return poisson(count * factors(gene), random); }});
            const Result result = fittedTo(plantedCells({}, 30), planted.dataset, 1).result;
            QVERIFY(meanCorrelation(planted.shares, sharesOf(result)) > 0.96);
            QVERIFY(unexplainedIn(result).mean() < 0.02);
        }
    }

    void aMissingTypeIsUnexplainedAndCanBeAdded()
    {
        const Planted planted = plant();
        const Dataset lacking = firstCells(plantedCells({}, 30), 90);
        const Result result = fittedTo(lacking, planted.dataset, 1).result;
        QVERIFY(correlation(planted.shares.col(3), unexplainedIn(result)) > 0.95);
        QVERIFY(correlation(planted.shares.col(3), matrixOf({{result.piece("spots").table.column("misfit")}})) > 0.5);
        const QString genes = result.piece("states").table.column("top_genes").texts.last();
        QVERIFY(genes.startsWith("G3") && result.warnings.filter("A cell type may be missing").size() == 1);

        const Fit added = fittedTo(lacking, planted.dataset, 1, {{"add-state", "Type 3 = " + genes}});
        QCOMPARE(added.states("state").texts, types);
        QVERIFY(meanCorrelation(planted.shares, sharesOf(added.result)) > 0.97);
        QVERIFY(unexplainedIn(added.result).mean() < 0.02);
    }

    void aTypeOfTwoCellsIsKept()
    {
        const Planted planted = plant();
        const Result result = fittedTo(firstCells(plantedCells({}, 30), 92), planted.dataset, 1).result;
        QCOMPARE(result.warnings.filter("Type 3 (2)").size(), 1);
        QVERIFY(meanCorrelation(planted.shares, sharesOf(result)) > 0.97);
    }

    void normalisedAndLoggedCellsGiveTheSameShares()
    {
        const Planted planted = plant();
        const Dataset cells = plantedCells({}, 30);
        const RowMatrix expected = sharesOf(fittedTo(cells, planted.dataset, 1).result);
        const std::vector<std::function<double(double, double)>> scales{
            [](double count, double total) { return 1e4 * count / total; },
            [](double count, double total) { return count / total; },
            [](double count, double total) { return std::log1p(1e4 * count / total); },
            [](double count, double total) { return std::log2(1 + (1e6 * count / total)); }};
        for (const auto& scale : scales) {
            const Result result = fittedTo(changed(cells, scale), planted.dataset, 1).result;
            QVERIFY(rootMeanSquareError(expected, sharesOf(result)) < 0.005);
            QCOMPARE(result.warnings.filter("shares of cells equal those of RNA").size(), 1);
        }
    }

    void aTableOfProfilesIsReadEitherWayRound()
    {
        const Scratch scratch;
        const Planted planted = plant();
        const auto run = [&](const QByteArray& table, QVariantMap values = {}) {
            values["reference"] = scratch.write("profiles.csv", table);
            return resultOf("deconvolve", std::make_shared<const Dataset>(planted.dataset), values);
        };
        for (const bool genesInRows : {true, false}) {
            const Result result = run(tableOf(planted, genesInRows, [](double share) { return 1e6 * share; }));
            QCOMPARE(stateColumn(result, "state").texts, types);
            QVERIFY(rootMeanSquareError(planted.shares, sharesOf(result)) < 0.03);
            QVERIFY(result.run.inputs.last().endsWith("profiles.csv"));
        }
        // Logarithms of means that were never scaled to one total do not show their base.
        int cell = 0;
        const QByteArray unclear =
            tableOf(planted, true, [&cell](double share) { return std::log2(1 + (1e3 * (1 + (cell++ % 4)) * share)); });
        QVERIFY(inputErrorOf([&] { run(unclear); }).contains("--reference-scale log2"));
        QVERIFY(rootMeanSquareError(planted.shares, sharesOf(run(unclear, {{"reference-scale", "log2"}}))) < 0.03);
    }

    void anotherSpeciesIsNamed()
    {
        const Planted planted = plant();
        Dataset cells = plantedCells({}, 30);
        cells.features = Features(cells.features.symbols().join(u' ').toLower().split(u' '));
        const Result result = fittedTo(cells, planted.dataset, 1).result;
        QCOMPARE(result.warnings.filter("another species").size(), 1);
        QVERIFY(meanCorrelation(planted.shares, sharesOf(result)) > 0.97);
    }

    void badReferencesAreNamed()
    {
        const Planted planted = plant({.side = 6});
        const Dataset cells = plantedCells({}, 30);
        const auto errorWith = [&](const Dataset& reference, const QVariantMap& values = {}) {
            return inputErrorOf([&] { fittedTo(reference, planted.dataset, 1, values); });
        };
        Dataset other = cells;
        other.annotations.columns.front().name = "cluster";
        QVERIFY(errorWith(other).contains("(--label). It has: cluster"));
        QCOMPARE(errorWith(other, {{"label", "Cluster"}}), QString());
        QVERIFY(errorWith(other, {{"label", "nope"}}).contains("nope"));
        other.annotations = {};
        QVERIFY(errorWith(other).startsWith("cells.h5ad: The reference has no labels"));
        QVERIFY(errorWith(withFeatures(cells, indices(12))).contains("Only 12 of its genes"));
        QVERIFY(errorWith(firstCells(cells, 30)).contains("and this has 1"));
        QVERIFY(errorWith(changed(cells, [](double count, double) { return count - 2.5; })).contains("scaled"));
        QVERIFY(errorOf(planted, {{"mode", "reference"}}).contains("needs labelled cells"));
    }
};

TISSUARY_TEST(ReferenceTest)
#include "ReferenceTest.moc"
