#include "core/io/output/ResultWriter.h"
#include "core/methods/Analyses.h"
#include "core/numerics/Random.h"
#include "core/numerics/Statistics.h"
#include "core/numerics/spatial/Diffusion.h"
#include "core/numerics/spatial/SpatialStatistics.h"
#include "tests/core/methods/hubs/MadeTissue.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

#include <algorithm>
#include <array>
#include <numbers>

using namespace tissuary;
using namespace tissuary::testing;

Q_DECLARE_METATYPE(TissueOptions)

namespace {

constexpr int tries = 10;

struct Rate {
    double hits = 0;
    double count = 0;

    void add(bool hit)
    {
        hits += hit ? 1 : 0;
        ++count;
    }
    void addCalls(const Column& p)
    {
        for (const double value : p.numbers) {
            if (!std::isnan(value))
                add(value <= 0.05);
        }
    }
    double share() const { return hits / count; }
};

double numberAt(const Table& table, const QString& column, const QMap<QString, QString>& cells)
{
    const int row = rowWith(table, cells);
    return row < 0 ? NAN : table.column(column).numbers[row];
}

/// Spots whose genes rise, fall, peak in the middle or stay level along `places`, at depths that differ tenfold.
std::shared_ptr<Dataset> gradientOf(const Eigen::VectorXf& places)
{
    Random random(3);
    DenseRows rows;
    for (const float place : places) {
        const double depth = 5 + (45 * random.uniform());
        const std::array<double, 4> levels{0.2 + (2 * place), 2.2 - (2 * place),
                                           0.2 + std::sin(std::numbers::pi * place), 1};
        rows.emplace_back();
        for (int gene = 0; gene < 80; ++gene) {
            const double mean = depth * levels[gene % 4];
            rows.back().push_back(std::max(0.0, std::round(mean + (std::sqrt(mean) * random.normal()))));
        }
    }
    return datasetOf(rows);
}

Eigen::VectorXf pseudoSpaceOf(const Result& result)
{
    const Column& column = result.piece(result.layout.values).table.columns.front();
    return Eigen::VectorXd::Map(column.numbers.data(), column.size()).cast<float>();
}

} // namespace

class HubsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QVariantMap pairsOf(const MadeTissue& tissue) const
    {
        return {{"pairs", m_scratch.write("p.csv", tissue.pairList)}};
    }

    static void addTissues()
    {
        QTest::addColumn<TissueOptions>("options");
        QTest::newRow("Visium") << TissueOptions{.side = 55};
        QTest::newRow("broad") << TissueOptions{.side = 55, .smoothUm = 500};
        QTest::newRow("ST") << TissueOptions{
            .lattice = Lattice::Squares, .side = 22, .pitchUm = 200, .smoothUm = 400, .sections = 4};
        QTest::newRow("bins") << TissueOptions{
            .lattice = Lattice::Squares, .side = 125, .pitchUm = 16, .smoothUm = 100, .counts = 0.1};
        QTest::newRow("beads") << TissueOptions{
            .lattice = Lattice::Scattered, .side = 100, .pitchUm = 20, .smoothUm = 100, .counts = 0.2};
    }

private slots:
    void colocalisationIsCalibrated_data() { addTissues(); }
    void colocalisationIsCalibrated()
    {
        QFETCH(TissueOptions, options);
        Rate raw;
        Rate called;
        Rate found;
        Rate beside;
        for (options.seed = 1; options.seed <= tries; ++options.seed) {
            options.together = false;
            const Table null = MadeTissue(options).run("colocalise").piece("edges").table;
            raw.addCalls(null.column("p"));
            called.addCalls(null.column("p_adjusted"));
            options.together = true;
            const Table edges = MadeTissue(options).run("colocalise").piece("edges").table;
            found.add(numberAt(edges, "p_adjusted", {{"source", "S0"}, {"target", "S1"}, {"hub", "All spots"}}) <=
                      0.05);
            for (int row = 0; row < edges.rowCount(); ++row) {
                if (edges.column("target").texts[row] != "S1")
                    beside.add(edges.column("p_adjusted").numbers[row] <= 0.05);
            }
        }
        qInfo("null p %.3f, called %.3f; found %.2f, others called %.3f", raw.share(), called.share(), found.share(),
              beside.share());
        QVERIFY(raw.share() <= 0.1);
        QVERIFY(called.share() <= 0.02);
        QVERIFY(beside.share() <= 0.05);
        QVERIFY(found.share() >= (options.smoothUm < 500 ? 0.9 : 0.7));
    }

    void signalsAreCalibrated_data() { addTissues(); }
    void signalsAreCalibrated()
    {
        QFETCH(TissueOptions, options);
        options.pairs = 16;
        options.plantedPairs = 4;
        Rate raw;
        Rate called;
        Rate found;
        for (options.seed = 1; options.seed <= tries; ++options.seed) {
            const MadeTissue tissue(options);
            const Table pairs = tissue.run("signals", pairsOf(tissue)).piece("pairs").table;
            for (int pair = 0; pair < options.plantedPairs; ++pair) {
                const QMap<QString, QString> planted{{"genes", QString("G%1;G%2").arg(2 * pair).arg((2 * pair) + 1)},
                                                     {"sender", 'S' + QString::number(pair)},
                                                     {"receiver", 'S' + QString::number(pair + 1)}};
                found.add(numberAt(pairs, "p_adjusted", planted) <= 0.05);
            }
            for (int row = 0; row < pairs.rowCount(); ++row) {
                if (pairs.column("ligand").texts[row].mid(1).toInt() >= 2 * options.plantedPairs) {
                    raw.add(pairs.column("p").numbers[row] <= 0.05);
                    called.add(pairs.column("p_adjusted").numbers[row] <= 0.05);
                }
            }
        }
        qInfo("null p %.3f, called %.3f; found %.2f", raw.share(), called.share(), found.share());
        QVERIFY(raw.share() <= 0.1);
        QVERIFY(called.share() <= 0.02);
        QVERIFY(found.share() >= (options.smoothUm < 500 ? 0.9 : 0.5));
    }

    void smoothFieldsCountForFewPoints()
    {
        // Two plain fields, with no stricter reading to hide behind.
        Rate raw;
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            const MadeTissue tissue({.side = 30, .seed = seed});
            const MadeTissue other({.side = 30, .seed = seed + 100});
            tissue.dataset->annotations = other.dataset->annotations;
            const Table edges = tissue.run("colocalise", {{"labels", "clone"}}).piece("edges").table;
            for (int row = 0; row < edges.rowCount(); ++row) {
                if (!edges.column("target").texts[row].startsWith(u'S'))
                    raw.add(edges.column("p").numbers[row] <= 0.05);
            }
        }
        qInfo("null p %.3f of %.0f", raw.share(), raw.count);
        QVERIFY(raw.share() > 0.02 && raw.share() <= 0.1);
    }

    void labelsJoinTheNetwork()
    {
        const Table edges = MadeTissue({}).run("colocalise", {{"labels", "clone"}}).piece("edges").table;
        QVERIFY(numberAt(edges, "p_adjusted", {{"source", "S2"}, {"target", "rich"}}) < 1e-4);
        QVERIFY(numberAt(edges, "p_adjusted", {{"source", "S2"}, {"target", "apart"}}) > 0.05);
    }

    void differencesBetweenSamplesAreNotColocalisation()
    {
        const MadeTissue tissue({.side = 30, .sections = 2});
        for (const int state : {0, 1}) {
            std::vector<double>& shares = tissue.states->pieces.front().table.columns[state].numbers.edit();
            std::for_each_n(shares.begin(), 900, [](double& share) { share += 1; });
        }
        QVERIFY(numberAt(tissue.run("colocalise").piece("edges").table, "p", {{"target", "S1"}}) > 0.05);
    }

    void scoresAndDecayFollowTheCounts()
    {
        // S0 and S1 are a quarter each and make G0 and G1 alone, which fade from the top. G2 is a scarcer subunit.
        const MadeTissue tissue({.lattice = Lattice::Squares, .states = 4, .pairs = 2});
        for (Column& share : tissue.states->pieces.front().table.columns)
            std::ranges::fill(share.numbers.edit(), 0.25);
        for (int state = 0; state < 4; ++state) {
            tissue.states->pieces.back().table.columns[1 + state].numbers = {
                state == 0 ? 0.03 : 0.01 / 3, state == 1 ? 0.1 : 0, state == 1 ? 0.1 : 0, 0, 0.8};
        }
        DenseRows rows;
        for (int spot = 0; spot < 1600; ++spot) {
            const int row = spot / 40;
            const auto level = static_cast<float>(40 - row);
            rows.push_back({12 * level, 9 * level, 4 * level, 0, 10000 - (25 * level)});
        }
        tissue.dataset->matrix = datasetOf(rows)->matrix;
        const QString list = m_scratch.write("complex.csv", "ligand,receptor\ng0,g1+g2\nG0,G1+ABSENT\nG1,G1\n");
        const Result result = tissue.run("signals", {{"pairs", list}, {"from", "edge"}, {"region", "top"}});
        const Table& pairs = result.piece("pairs").table;
        const QMap<QString, QString> all{{"pair", "G0 - G1+G2"}, {"sender", "S0"}, {"hub", "All spots"}};
        QCOMPARE(pairs.column("genes").texts.count("G0;G1;G2"), pairs.rowCount());
        QVERIFY(std::abs(numberAt(pairs, "score", all) - (std::sqrt(0.75 * 12 * 4) * 20.5)) < 0.1);
        QVERIFY(numberAt(pairs, "distance_trend", all) < -0.99);
        const Column& distance = result.piece(result.layout.values).table.column("distance_um");
        QCOMPARE(distance.numbers[5], 0.0);
        QCOMPARE(distance.numbers[(7 * 40) + 3], 700.0);
        const Table& decay = result.piece(result.layout.curve).table;
        QCOMPARE(decay.columnCount(), 2);
        for (int band = 0; band < decay.rowCount(); ++band) {
            const double expected = (40 - (decay.columns[0].numbers[band] / 100)) / 20.5;
            QVERIFY(std::abs(decay.columns[1].numbers[band] - expected) < 0.03);
        }
    }

    void edgesCountSignificantPairs()
    {
        const MadeTissue tissue({.side = 55, .pairs = 8, .plantedPairs = 8});
        const Result result = tissue.run("signals", pairsOf(tissue));
        const Table& pairs = result.piece("pairs").table;
        const std::vector<double>& weights = result.piece(result.layout.network).table.column("weight").numbers;
        const auto called =
            std::ranges::count_if(pairs.column("p_adjusted").numbers, [](double p) { return p <= 0.05; });
        QVERIFY(called > 0);
        QCOMPARE(Eigen::ArrayXd::Map(weights.data(), std::ssize(weights)).sum(), static_cast<double>(called));
        QVERIFY(std::ranges::is_sorted(pairs.column("p").numbers));
    }

    void moranAgreesWithItsDefinitionAndWithShuffles()
    {
        Random random(1);
        PlanePoints points(150, 2);
        Eigen::ArrayXd values(150);
        for (int i = 0; i < 150; ++i) {
            points.row(i) << random.uniform(), random.uniform();
            values[i] = std::exp(points(i, 0) + (0.5 * random.normal()));
        }
        Eigen::MatrixXd weights(150, 150);
        for (int i = 0; i < 150; ++i)
            weights.col(i) = ((points.rowwise() - points.row(i)).rowwise().norm().array() < 0.15).cast<double>();
        weights.diagonal().setZero();
        const auto direct = [&](const Eigen::ArrayXd& given) {
            const Eigen::VectorXd centred = given - given.mean();
            return 150 / weights.sum() * centred.dot(weights * centred) / centred.squaredNorm();
        };
        Eigen::ArrayXd shuffled(4000);
        std::vector<int> order = indices(150);
        for (double& one : shuffled) {
            random.shuffle(order);
            one = direct(values(order));
        }
        const MoranSums sums = Moran(neighboursWithin(points, 0.15)).of(values);
        QCOMPARE(sums.moranI(), direct(values));
        const double z = (direct(values) - shuffled.mean()) / std::sqrt((shuffled - shuffled.mean()).square().mean());
        QVERIFY(std::abs((sums.z() / z) - 1) < 0.04);
    }

    void patternsIgnoreDepthRarityAndSamples()
    {
        const MadeTissue tissue({.side = 30, .sections = 2});
        Random random(2);
        DenseRows rows(1800, std::vector<float>(1002));
        for (int spot = 0; spot < 1800; ++spot) {
            const double depth = tissue.dataset->matrix->totals()[spot] / 2000;
            for (int gene = 0; gene < 1000; ++gene) {
                const double rate = depth * std::pow(10, -1 - (gene % 4)) * (spot < 900 && gene % 8 < 4 ? 2 : 1);
                for (int chance = 0; chance < 8; ++chance)
                    rows[spot][gene] += random.uniform() < rate / 4 ? 1 : 0;
            }
            rows[spot][1000] = spot % 30 < 10 && random.uniform() < 0.5 ? 1 : 0;
        }
        const std::shared_ptr<Dataset> counts = datasetOf(rows);
        tissue.dataset->matrix = counts->matrix;
        tissue.dataset->features = counts->features;
        const Result result = tissue.run("autocorrelation");
        const Table& genes = result.piece("genes").table;
        QVERIFY(numberAt(genes, "p_adjusted", {{"gene", "G1000"}}) < 1e-10);
        QVERIFY(std::isnan(numberAt(genes, "p", {{"gene", "G1001"}})));
        Rate raw;
        Rate called;
        raw.addCalls(genes.column("p"));
        called.addCalls(genes.column("p_adjusted"));
        qInfo("null p %.3f, called %.0f of %.0f", raw.share(), called.hits - 1, called.count - 1);
        QVERIFY(raw.share() < 0.08 && called.hits <= 4);
        QVERIFY(std::ranges::min(result.piece("states").table.column("moran_i").numbers) > 0.7);
        QVERIFY(runCommand("autocorrelation", {.dataset = tissue.dataset}).find("states") == nullptr);
    }

    void pseudospaceRecoversAGradient()
    {
        const Eigen::VectorXf places = Eigen::VectorXf::LinSpaced(400, 0, 1);
        const DatasetPtr dataset = gradientOf(places);
        const Result rising = runCommand("pseudospace", {.dataset = dataset, .values = {{"genes", "g0; G4"}}});
        qInfo("r %.3f", correlation(pseudoSpaceOf(rising), places));
        QVERIFY(correlation(pseudoSpaceOf(rising), places) > 0.95);
        QCOMPARE(pseudoSpaceOf(rising).minCoeff(), 0.0F);
        QCOMPARE(pseudoSpaceOf(rising).maxCoeff(), 1.0F);
        const Table& genes = rising.piece("genes").table;
        QVERIFY(numberAt(genes, "z", {{"gene", "G0"}}) > 10 && numberAt(genes, "z", {{"gene", "G1"}}) < -10);
        QVERIFY(std::abs(numberAt(genes, "peak", {{"gene", "G2"}}) - 0.5) < 0.2);
        const Result falling = runCommand("pseudospace", {.dataset = dataset, .values = {{"genes", "G1"}}});
        QVERIFY(correlation(pseudoSpaceOf(falling), places) < -0.95);
        VERIFY_REFUSED(runCommand("pseudospace", {.dataset = dataset, .values = {{"genes", "NOPE"}}}), "NOPE");
    }

    void manyPointsFollowASampleAlongACurve()
    {
        Random random(4);
        const Eigen::VectorXf angles = Eigen::VectorXf::LinSpaced(5000, 0, 5);
        RowMatrix points = 0.03F * randomNormal(5000, 3, random);
        points.col(0).array() += angles.array().cos();
        points.col(1).array() += angles.array().sin();
        Workers workers(2);
        const Modes component = firstDiffusionComponent(points, {.mostFittedPoints = 600}, workers);
        QVERIFY(std::abs(correlation(component.vectors.col(0), angles)) > 0.97);
    }

    void pseudospaceJoinsIslands()
    {
        Eigen::VectorXf places(300);
        places << Eigen::VectorXf::Zero(100), Eigen::VectorXf::Ones(100), Eigen::VectorXf::Constant(100, 0.5);
        const Result result = runCommand("pseudospace", {.dataset = gradientOf(places), .values = {{"genes", "G0"}}});
        QVERIFY(result.warnings.join(u' ').contains("separate groups"));
        QVERIFY(correlation(pseudoSpaceOf(result), places) > 0.93);
    }

    void hubsAreComparedBySample()
    {
        const MadeTissue tissue({.side = 20, .sections = 6});
        const std::array inFirstHub{200, 240, 280, 40, 100, 60};
        std::vector<int> groups;
        for (int spot = 0; spot < 2400; ++spot) {
            tissue.states->pieces[1].table.columns[0].codes.edit()[spot] = spot % 400 < inFirstHub[spot / 400] ? 0 : 1;
            groups.push_back(std::max(0, (spot / 400) - 2));
        }
        tissue.dataset->annotations.columns.push_back(Column::ofCategories("arm", groups, {"a", "b", "c", "d"}));
        const Result result = tissue.run("hub-shares", {{"by", "arm"}, {"a", "a"}});
        const Table& hubs = result.piece("hubs").table;
        QCOMPARE(numberAt(hubs, "share_a", {{"name", "H0"}}), 0.6);
        QVERIFY(numberAt(hubs, "t", {{"name", "H0"}}) > 4 && numberAt(hubs, "p_adjusted", {{"name", "H0"}}) < 0.05);
        QCOMPARE(numberAt(hubs, "p", {{"name", "H2"}}), 1.0);
        QCOMPARE(numberAt(result.piece("shares").table, "share", {{"sample", "Sample 4"}, {"name", "H0"}}), 0.25);
        VERIFY_REFUSED(tissue.run("hub-shares", {{"by", "arm"}, {"a", "a"}, {"b", "b"}}), "too few replicates");
        QVERIFY(tissue.run("hub-shares", {{"by", "clone"}, {"a", "rich"}}).piece("hubs").title.contains("paired"));
    }

    void threadsAndCancelling()
    {
        const MadeTissue tissue({.side = 20, .sections = 2, .pairs = 6});
        for (const QString& command : QStringList{"colocalise", "signals", "pseudospace", "autocorrelation"}) {
            const QVariantMap values = command == "signals" ? pairsOf(tissue) : QVariantMap();
            const Result one = tissue.run(command, values, 1);
            QCOMPARE(toCsv(tissue.run(command, values, 3).pieces[0].table), toCsv(one.pieces[0].table));
            Progress stopped;
            stopped.cancel();
            const RunRequest request{
                .dataset = tissue.dataset, .values = values, .inputs = {{"states", tissue.states}}};
            QVERIFY_THROWS_EXCEPTION(Cancelled, runAnalysis(*findAnalysis(command), request, stopped));
        }
    }

    void aScopeEqualsMissingRows()
    {
        const MadeTissue tissue({.side = 30});
        RunRequest request{
            .dataset = tissue.dataset, .observations = indices(500), .inputs = {{"states", tissue.states}}};
        const QByteArray scoped = toCsv(runCommand("colocalise", request).piece("edges").table);
        for (Column& shares : tissue.states->pieces.front().table.columns)
            std::fill_n(shares.numbers.edit().begin() + 500, 400, NAN);
        const Result partial = tissue.run("colocalise");
        QCOMPARE(toCsv(partial.piece("edges").table), scoped);
        QVERIFY(partial.warnings.front().contains("400"));

        request.observations = indices(5);
        VERIFY_REFUSED(runCommand("colocalise", request), "more of the tissue");
        request.inputs = {{"states", MadeTissue({.side = 10}).states}};
        VERIFY_REFUSED(runCommand("colocalise", request), "other spots");
        request.inputs.clear();
        VERIFY_REFUSED(runCommand("colocalise", request), "Deconvolve the spots first");
        tissue.dataset->sections.clear();
        VERIFY_REFUSED(tissue.run("colocalise"), "no positions");
    }
};

TISSUARY_TEST(HubsTest)
#include "HubsTest.moc"
