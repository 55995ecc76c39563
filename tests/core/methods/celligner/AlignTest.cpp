#include "core/data/Description.h"
#include "core/data/Merge.h"
#include "core/data/Subset.h"
#include "core/expression/Values.h"
#include "core/io/output/ResultWriter.h"
#include "core/methods/celligner/Ask.h"
#include "core/methods/celligner/Metrics.h"
#include "core/numerics/Statistics.h"
#include "core/simulate/Models.h"
#include "tests/core/methods/celligner/ModelMetrics.h"
#include "tests/support/DenseData.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"
#include <array>
#include <numeric>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

SimulatedModels study()
{
    Progress progress;
    return simulateModels({.tumours = 200, .lines = 80, .genes = 400}, progress);
}

DatasetPtr together(const SimulatedModels& made)
{
    Progress progress;
    return std::make_shared<Dataset>(merged({made.tumours, made.lines}, progress));
}

Result aligned(const DatasetPtr& dataset, QVariantMap values = {})
{
    values["steps"] = values.value("steps", 250);
    return resultOf("align", dataset, values);
}

std::vector<Metric> operator+(std::vector<Metric> first, const std::vector<Metric>& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// The relevance of each input, passed down layer by layer with the epsilon rule.
Eigen::ArrayXd propagated(const celligner::Fitted& model, int row, int level)
{
    const celligner::Vae vae(model.shape);
    const auto part = [&](const std::string& name) -> Eigen::ArrayXXd {
        return std::ranges::find(vae.layout().allSlots(), name, &Slot::name)->in(model.values).cast<double>();
    };
    const auto through = [](const Eigen::ArrayXd& input, const Eigen::ArrayXXd& weights,
                            const Eigen::ArrayXd& bias) -> Eigen::ArrayXd {
        return (weights.colwise() * input).colwise().sum().transpose() + bias;
    };
    const auto down = [](const Eigen::ArrayXd& input, const Eigen::ArrayXXd& weights, const Eigen::ArrayXd& output,
                         const Eigen::ArrayXd& relevance) -> Eigen::ArrayXd {
        return input *
               (weights.rowwise() * (relevance / (output + (1e-9 * output.sign()))).transpose().eval()).rowwise().sum();
    };
    Eigen::ArrayXd input = Eigen::ArrayXd::Zero(model.shape.inputs + model.shape.cohorts);
    input.head(model.shape.inputs) = model.inputs.row(row).cast<double>();
    input[model.shape.inputs + model.cohorts[row]] = 1;
    Eigen::ArrayXXd first = part("encoder_weights");
    first.colwise() -= first.rowwise().mean().eval();
    const Eigen::ArrayXd sums = through(input, first, (part("encoder_bias") - part("encoder_bias").mean()).transpose());
    const Eigen::ArrayXd hidden = sums.max(0) / std::sqrt(sums.square().mean() + 1e-5);
    const Eigen::ArrayXXd second = part("posterior_weights").leftCols(celligner::latentSize);
    const Eigen::ArrayXd means =
        through(hidden, second, part("posterior_bias").leftCols(celligner::latentSize).transpose());
    return down(input, first, sums, down(hidden, second, means, means * part("classifier_weights").col(level)))
        .head(model.shape.inputs);
}

} // namespace

class AlignTest : public QObject {
    Q_OBJECT

    Progress m_progress;

private slots:
    void aRepeatedModelIsPlacedOnce()
    {
        SimulatedModels made = study();
        auto lines = std::make_shared<Dataset>(*made.lines);
        lines->ids[5] = lines->ids[0];
        made.lines = lines;
        const Result result = aligned(together(made), {{"method", "mnn"}, {"label", "lineage"}});
        const RowMatrix map = firstColumns(result, result.layout.embedding, 1);
        QVERIFY(std::isnan(map(205, 0)));
        QCOMPARE(map.array().isNaN().count(), 1);
        QVERIFY(result.warnings.join(u' ').contains("repeating an earlier id: 1"));
    }

    void reachesItsMetricsOnRealData()
    {
        REQUIRE_TEST_DATA();
        QCOMPARE(missedOf(fixedClusterMetrics() + lineageMetrics(1)), "");
        QCOMPARE(missedOf(matchedLineMetrics("mnn", 1) + matchedLineMetrics("vae", 1) + counterfactualMetrics(1)), "");
    }

    void findsPlantedLineagesAndTheLinesWithNone()
    {
        const DatasetPtr all = together(study());
        for (const QString& method : QStringList{"mnn", "vae"}) {
            const Result result = aligned(all, {{"method", method}});
            const Table& calls = result.piece("labels").table;
            std::array<std::vector<double>, 2> confidences;
            double right = 0;
            for (int row = 200; row < calls.rowCount(); ++row) {
                const QString truth = all->annotations.column("lineage").text(row);
                confidences[truth == "Bone" ? 0 : 1].push_back(calls.column("confidence").numbers[row]);
                right += calls.column("label").text(row) == truth ? 1 : 0;
            }
            QVERIFY2(right > 0.85 * static_cast<double>(confidences[1].size()),
                     qPrintable(method + QString::number(right)));
            QVERIFY(areaUnderRoc(confidences[1], confidences[0]) > 0.85);
            QVERIFY(result.warnings.join(u' ').contains("(Bone)"));
            const Table& best = result.piece("best_models").table;
            for (int row = 0; row < best.rowCount(); row += 20)
                QCOMPARE(best.column("known").text(row), best.column("label").text(row));
        }
    }

    void theModelsOwnLabelsAndTheThreadsChangeNothing()
    {
        SimulatedModels made = study();
        const Result first = aligned(together(made), {{"steps", 40}});
        auto relabelled = std::make_shared<Dataset>(*made.lines);
        std::ranges::reverse(relabelled->annotations.columns.front().codes.edit());
        made.lines = relabelled;
        const Result second = resultOf("align", together(made), {{"steps", 40}}, 1, 3);
        QCOMPARE(toCsv(second.piece("latent").table), toCsv(first.piece("latent").table));
        QCOMPARE(second.piece("labels").table.column("confidence").numbers,
                 first.piece("labels").table.column("confidence").numbers);
    }

    void gradientsAgreeWithFiniteDifferences()
    {
        using namespace celligner;
        for (const bool counts : {false, true}) {
            Random random(2);
            const Vae vae({.inputs = 5, .genes = 7, .cohorts = 2, .levels = {3, 2}, .counts = counts});
            DenseRows rows(8, std::vector<float>(7));
            for (std::vector<float>& row : rows)
                std::generate(row.begin() + 1, row.end(), [&random] { return random.poisson(3); });
            Samples samples{.inputs = randomNormal(8, 5, random),
                            .cohorts = {0, 0, 0, 0, 1, 1, 1, 1},
                            .labels = {{0, 1, 2, -1, -1, -1, -1, -1}, {1, -1, 0, 0, -1, -1, -1, -1}},
                            .values = randomNormal(8, 7, random),
                            .counts = readValues(*datasetOf(rows)->matrix, indices(8), indices(7)),
                            .measured = RowMatrix::Ones(2, 7)};
            samples.measured(1, 0) = 0;
            const Vae::Batch batch{.rows = {0, 1, 3, 4, 5, 7, 0, 2, 2, 4, 6, 7},
                                   .inputNoise = 0.3F * randomNormal(12, 5, random),
                                   .kept = randomNormal(12, Vae::hiddenSize, random).cwiseAbs(),
                                   .noise = randomNormal(6, latentSize, random)};
            const Parameters values = vae.initialParameters(random);
            Parameters gradient(values.size());
            Parameters unused(values.size());
            Workers workers(2);
            vae.loss(values, samples, batch, gradient, workers);
            for (const Slot& slot : vae.layout().allSlots()) {
                Parameters way = Parameters::Zero(values.size());
                slot.in(way) = slot.in(gradient).normalized() +
                               (0.5F * randomNormal(slot.rows, slot.columns, random).normalized());
                const double slope = (vae.loss(values + (2e-3F * way), samples, batch, unused, workers) -
                                      vae.loss(values - (2e-3F * way), samples, batch, unused, workers)) /
                                     4e-3;
                QVERIFY2(std::abs(slope - gradient.dot(way)) < 0.03 * std::abs(slope) + 0.01,
                         qPrintable(QString("%1: %2 against %3")
                                        .arg(QString::fromStdString(slot.name))
                                        .arg(gradient.dot(way))
                                        .arg(slope)));
            }
        }
    }

    void explanationsAddUpAndNameThePlantedGene()
    {
        using namespace celligner;
        const DatasetPtr all = together(study());
        const Result result = revised(aligned(all), all, {{"by", "lineage"}, {"a", "skin"}, {"b", "Lung"}});
        QVERIFY(result.piece("genes").table.column("gene").texts.mid(0, 5).contains("SOX10"));
        const Table& differences = result.piece("differences").table;
        const auto sox10 = differences.column("gene").texts.indexOf("SOX10");
        QVERIFY(differences.column("log2_fold_change").numbers[sox10] > 3 &&
                differences.column("called").numbers[sox10] > 0);

        const Fitted model = Fitted::of(result.piece(Fitted::pieceName));
        const std::vector<int> rows{3, 210, 250};
        const Explanation explanation = explain(model, rows, 2);
        for (int i = 0; i < std::ssize(rows); ++i) {
            QVERIFY(std::abs((explanation.integrated.row(i).dot(model.inputs.row(rows[i])) / explanation.gains[i]) -
                             1) < 0.01);
            const Eigen::ArrayXd relevance =
                explanation.relevance.row(i).cwiseProduct(model.inputs.row(rows[i])).cast<double>().transpose();
            QVERIFY((relevance - propagated(model, rows[i], 2)).abs().maxCoeff() < 1e-3);
        }
        VERIFY_REFUSED(revised(result, all, {{"explain", "Bone"}}), "Bowel");
        VERIFY_REFUSED(revised(result, all, {{"ids", "LINE-0001; nothing"}}), "nothing");
    }

    void aLineAsATumourLosesItsCulture()
    {
        const DatasetPtr all = together(study());
        const Table table = aligned(all, {{"ids", "line-0001"}}).piece("counterfactual").table;
        const std::vector<int> tumours =
            observationsWhere(*all, {"sample=tumours", "lineage=" + all->annotations.column("lineage").text(200)});
        double before = 0;
        double after = 0;
        for (int gene = 0; gene < table.rowCount(); ++gene) {
            std::vector<float> values =
                all->matrix->featureValues(all->features.find(table.column("gene").text(gene)).value_or(-1));
            const double real = Eigen::Map<Eigen::VectorXf>(values.data(), std::ssize(values))(tumours).mean();
            QVERIFY(std::abs(table.column("observed").numbers[gene] - values[200]) < 1e-4);
            before += std::pow(values[200] - real, 2);
            after += std::pow(table.column("counterfactual").numbers[gene] - real, 2);
        }
        QVERIFY(after < 0.3 * before);
    }

    void addedDataLeaveTheReferenceWhereItWas()
    {
        const SimulatedModels made = simulateModels({.tumours = 200, .lines = 160, .genes = 400}, m_progress);
        const DatasetPtr all = together(
            {.tumours = made.tumours, .lines = subset(made.lines, indices(80)), .mutations = {}, .effects = {}});
        const Result first = aligned(all);
        const Scratch scratch;
        writeResult(*all, first, scratch.path("first"), m_progress);
        // The newcomers lack a quarter of the genes.
        std::vector<int> later(80);
        std::iota(later.begin(), later.end(), 80);
        auto added = std::make_shared<Dataset>(*subset(made.lines, later));
        added->features = featuresOf(added->features, indices(300));
        added->matrix = gathered({{.matrix = added->matrix, .features = indices(300)}}, m_progress);
        const Result second = aligned(added, {{"model", scratch.path("first")}});
        for (const QString& axis : numbered("z%1", 16)) {
            const RowMatrix both =
                matrixOf({{first.piece("latent").table.column(axis), second.piece("reference").table.column(axis)}});
            QVERIFY((both.col(0) - both.col(1)).cwiseAbs().maxCoeff() < 1e-5);
        }
        QVERIFY(second.piece("metrics").table.column("aligned").numbers.back() > 0.8);
        QVERIFY(second.warnings.join(u' ').contains("masked: 100 of 400") &&
                second.warnings.join(u' ').contains("Bone"));
        const QByteArray whole = scratch.read("first/alignment_model.cbor");
        QByteArray flipped = whole;
        flipped[whole.size() / 2] = static_cast<char>(whole[whole.size() / 2] ^ 1);
        for (const QByteArray& damaged : {whole.left(5000), flipped}) {
            scratch.write("first/alignment_model.cbor", damaged);
            VERIFY_REFUSED(aligned(added, {{"model", scratch.path("first")}}), "alignment_model.cbor");
        }
        Piece huge = first.piece(celligner::Fitted::pieceName);
        huge.arrays.front().values.edit().front() = 1e30F;
        VERIFY_REFUSED(celligner::Fitted::of(huge), "damaged");
    }

    void takesAThirdDataSetFurtherLabelsAndMatrices()
    {
        const SimulatedModels made = simulateModels({.tumours = 200, .lines = 160, .genes = 400}, m_progress);
        std::vector<int> later(80);
        std::iota(later.begin(), later.end(), 80);
        auto organoids = std::make_shared<Dataset>(*subset(made.lines, later));
        organoids->name = "organoids";
        auto all =
            std::make_shared<Dataset>(merged({made.tumours, subset(made.lines, indices(80)), organoids}, m_progress));
        Column pigmented = Column::ofCategories("pigmented", {}, {"no", "yes"});
        for (int row = 0; row < all->observationCount(); ++row)
            pigmented.codes.push_back(all->annotations.column("lineage").text(row) == "Skin" ? 1 : 0);
        all->annotations.columns.push_back(pigmented);
        const Scratch scratch;
        for (const QVariantMap& values :
             {QVariantMap{{"method", "mnn"}, {"also", "pigmented"}},
              {{"also", "pigmented"}, {"extra", scratch.write("mutations.csv", toCsv(made.mutations))}}}) {
            const Result result = aligned(all, values);
            QVERIFY(result.piece("metrics").table.column("aligned").numbers.back() > 0.85);
            QVERIFY(adjustedRandIndex(result.piece("labels").table.column("pigmented").codes, pigmented.codes) > 0.8);
        }
    }

    void metricsKnowAPerfectAndAFailedAlignment()
    {
        Random random(1);
        RowMatrix mixed = 0.1F * randomNormal(400, 6, random);
        std::vector<int> cohorts;
        std::vector<int> labels;
        for (int row = 0; row < mixed.rows(); ++row) {
            labels.push_back(row < 360 ? row / 120 : 3);
            cohorts.push_back(row < 360 ? row % 2 : 0);
            mixed(row, labels.back()) += 10;
        }
        RowMatrix apart = mixed;
        for (int row = 0; row < mixed.rows(); ++row)
            apart(row, 5) = 30.0F * static_cast<float>(cohorts[row]);
        Workers workers;
        const Eigen::VectorXf good = celligner::metricsOf(mixed, apart, cohorts, labels, 1, workers);
        const Eigen::VectorXf bad = celligner::metricsOf(apart, apart, cohorts, labels, 1, workers);
        QVERIFY(good.head(8).minCoeff() > 0.95 && good[8] > 0.8);
        // Each of three labels falls into two halves, and one stays whole.
        QVERIFY(std::abs(bad[7] - 0.625) < 1e-6 && bad[6] == 0 && bad[8] < 0.01 && bad[5] < 0.02 && bad[10] == 0);
    }

    void badInputWorksOrIsNamed()
    {
        const SimulatedModels made = study();
        const auto withLines = [&](const DatasetPtr& lines, const QString& method = "mnn") {
            return aligned(together({.tumours = made.tumours, .lines = lines, .mutations = {}, .effects = {}}),
                           {{"method", method}});
        };
        for (const QString& method : QStringList{"mnn", "vae"})
            QVERIFY(withLines(subset(made.lines, indices(5)), method).warnings.join(u' ').contains("only 5 samples"));
        VERIFY_REFUSED(withLines(subset(made.lines, indices(2))), "fewer than three");
        VERIFY_REFUSED(aligned(made.tumours), "only one data set");
        VERIFY_REFUSED(aligned(together(made), {{"method", "mnn"}, {"ids", "LINE-0001"}}), "--method vae");

        auto changed = std::make_shared<Dataset>(*made.lines);
        DenseRows amounts(80, std::vector<float>(400));
        readValues(*made.lines->matrix, indices(80), indices(400))
            .forEachEntry([&amounts](int line, int gene, float value) { amounts[line][gene] = std::exp2(value) - 1; });
        changed->matrix = datasetOf(amounts)->matrix;
        describe(*changed);
        const Result unlogged = withLines(changed);
        QCOMPARE(changed->scale, ValueScale::Linear);
        QCOMPARE(unlogged.piece("labels").table.column("label").codes,
                 withLines(made.lines).piece("labels").table.column("label").codes);
        changed->features = Features(made.lines->features.symbols().mid(0, 10) + numbered("OTHER%1", 390));
        VERIFY_REFUSED(withLines(changed), "share only 10 genes");
    }
};

TISSUARY_TEST(AlignTest)
#include "AlignTest.moc"
