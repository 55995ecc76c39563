#include "core/expression/Values.h"
#include "core/methods/starfysh/model/VariationalFit.h"
#include "core/numerics/Statistics.h"
#include "tests/core/methods/starfysh/Planted.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::starfysh;
using namespace tissuary::testing;

namespace {

using Row = Eigen::Array<double, 1, Eigen::Dynamic>;
using Grid = Eigen::Array<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Counts countsOf(const Planted& planted)
{
    return selectCounts(*planted.dataset.matrix, featureTotals(*planted.dataset.matrix), {}, 2000);
}

Mixture linearStart(const Planted& planted, const Counts& counts, int rounds, Workers& workers)
{
    Markers markers;
    for (int state = 0; state < planted.shares.cols(); ++state)
        markers.push_back({10 * state, (10 * state) + 1, (10 * state) + 2});
    const Tissue tissue(counts.spotCount(), {}, workers);
    markers.emplace_back();
    const std::vector<int> samples(counts.spotCount());
    const MarkerShares start = sharesFromMarkers(counts, samples, markers, {}, workers);
    const ShareBounds bounds(counts, samples, markers, start.floors, workers);
    Mixture mixture = LinearMixture::fromMarkers(counts, tissue, start, bounds, workers).after(rounds);
    // The model takes any states, so Unexplained is left out.
    mixture.shares.conservativeResize(Eigen::NoChange, planted.shares.cols());
    mixture.profiles.conservativeResize(planted.shares.cols(), Eigen::NoChange);
    normaliseRows(mixture.shares);
    return mixture;
}

VariationalResult trained(const Counts& counts, const Mixture& start, Workers& workers,
                          std::vector<Placement> sections = {})
{
    const Tissue tissue(counts.spotCount(), std::move(sections), workers);
    VariationalFit fit(counts, tissue, start, {}, workers);
    while (!fit.finished())
        fit.step();
    return fit.snapshot();
}

Row times(const Row& row, const Grid& matrix)
{
    return row.matrix().lazyProduct(matrix.matrix());
}

/// The model's loss written out plainly, in double precision. The share offsets follow the shared parameters.
struct PlainLoss {
    Grid counts;
    Grid startShares;
    Grid startProfiles;
    Grid noise;
    Grid imageMeans;
    Grid imageVariances;
    double typicalTotal = 0;
    ModelOptions options;
    ParameterLayout layout;

    Grid part(const Eigen::VectorXd& values, const std::string& name) const
    {
        const Slot& slot = *std::ranges::find(layout.allSlots(), name, &Slot::name);
        return Eigen::Map<const Grid>(values.data() + slot.offset, slot.rows, slot.columns);
    }

    double operator()(const Eigen::VectorXd& values) const
    {
        Grid profiles = startProfiles * part(values, "profile_offsets").exp();
        profiles.colwise() /= profiles.rowwise().sum().eval();
        const Row theta = part(values, "log_theta").exp();
        Grid input = (typicalTotal * (counts.colwise() / counts.rowwise().sum())).log1p();
        input.rowwise() -= input.colwise().mean().eval();
        double loss = ((part(values, "profile_offsets") / options.profileSpread).square().sum() +
                       (part(values, "loadings") / options.loadingSpread).square().sum() +
                       ((theta.log() - 2.5) / 1.5).square().sum()) /
                      2;
        for (int i = 0; i < counts.rows(); ++i) {
            const Row hidden =
                (times(input.row(i), part(values, "encoder_hidden_weights")) + part(values, "encoder_hidden_bias"))
                    .max(0);
            const Row posterior =
                times(hidden, part(values, "encoder_posterior_weights")) + part(values, "encoder_posterior_bias");
            const Row precision = (-posterior.tail(options.latentSize)).exp();
            const Row variance = 1 / (precision + 1 / imageVariances.row(i) - 1);
            const Row mean =
                variance * (posterior.head(options.latentSize) * precision + imageMeans.row(i) / imageVariances.row(i));
            Row shares = startShares.row(i) * part(values, "share_offsets").row(i).exp();
            shares /= shares.sum();
            Row mu =
                times(shares, profiles) * times(mean + variance.sqrt() * noise.row(i), part(values, "loadings")).exp();
            mu *= counts.row(i).sum() / mu.sum();
            for (int g = 0; g < counts.cols(); ++g) {
                const double x = counts(i, g);
                loss -= std::lgamma(x + theta[g]) - std::lgamma(theta[g]) - std::lgamma(x + 1) +
                        (theta[g] * std::log(theta[g] / (theta[g] + mu[g]))) +
                        (x * std::log(mu[g] / (theta[g] + mu[g])));
            }
            loss += (((mean - imageMeans.row(i)).square() + variance) / imageVariances.row(i) -
                     (variance / imageVariances.row(i)).log() - 1)
                        .sum() /
                    2;
            loss += options.sharePull * (startShares.row(i) * (startShares.row(i) / shares).log()).sum();
        }
        return loss;
    }
};

class VariationalTest : public QObject {
    Q_OBJECT

private slots:
    void gradientMatchesFiniteDifferences()
    {
        const Planted planted = plant({.side = 3, .states = 3, .genes = 37, .depth = 100});
        const Counts counts = countsOf(planted);
        Workers workers;
        const Mixture start = linearStart(planted, counts, 2, workers);
        const ModelOptions options{.latentSize = 3, .hiddenSize = 6};
        const VariationalModel model(counts, start, options, workers);
        Random random(1);
        const Parameters values =
            model.initialParameters(random) + 0.1F * randomNormal(model.layout().size(), 1, random);
        const VariationalModel::Batch batch{
            .spots = counts.filledSpots,
            .shareOffsets = 0.3F * randomNormal(9, 3, random),
            .noise = randomNormal(9, 3, random),
            .image = {.means = randomNormal(9, 3, random),
                      .variances = (1 + randomNormal(9, 3, random).array().square()).inverse()}};
        VariationalModel::Gradient gradient;
        VariationalModel::Scratch scratch;
        double loss = model.batchLoss(values, model.decoder(values), batch, gradient, scratch);
        loss += model.priorLoss(values, 1, gradient.shared);

        const int genes = counts.geneCount();
        PlainLoss plain{.counts = counts.values.times(RowMatrix::Identity(genes, genes), workers).cast<double>(),
                        .startShares = start.shares.cast<double>(),
                        .startProfiles = start.profiles.cast<double>(),
                        .noise = batch.noise.cast<double>(),
                        .imageMeans = batch.image.means.cast<double>(),
                        .imageVariances = batch.image.variances.cast<double>(),
                        .typicalTotal = counts.typicalTotal(),
                        .options = options,
                        .layout = model.layout()};
        const Slot offsets = plain.layout.add("share_offsets", 9, 3, 0);
        const auto joined = [&](Parameters shared, const RowMatrix& rows) -> Eigen::VectorXd {
            shared.conservativeResize(plain.layout.size());
            offsets.in(shared) = rows;
            return shared.cast<double>();
        };
        const Eigen::VectorXd point = joined(values, batch.shareOffsets);
        const Eigen::VectorXd slopes = joined(gradient.shared, gradient.shareOffsets);
        QVERIFY(std::abs((loss / plain(point)) - 1) < 1e-5);
        for (int i = 0; i < point.size(); ++i) {
            const Eigen::VectorXd step = 1e-6 * Eigen::VectorXd::Unit(point.size(), i);
            const double expected = (plain(point + step) - plain(point - step)) / 2e-6;
            QVERIFY2(std::abs(slopes[i] - expected) < 1e-4 * (1 + std::abs(expected)),
                     qPrintable(QString("%1: %2 against %3").arg(i).arg(slopes[i]).arg(expected)));
        }
    }

    void refinementMendsBlurredShares()
    {
        const Planted planted = plant();
        const Counts counts = countsOf(planted);
        Workers workers;
        Mixture start = linearStart(planted, counts, 30, workers);
        Random random(2);
        start.shares.array() *= (0.7F * randomNormal(start.shares.rows(), start.shares.cols(), random)).array().exp();
        normaliseRows(start.shares);
        const VariationalResult result = trained(counts, start, workers);
        QVERIFY(rootMeanSquareError(planted.shares, result.mixture.shares) <
                0.7 * rootMeanSquareError(planted.shares, start.shares));
        QVERIFY(result.lossByEpoch.back() < result.lossByEpoch.front());
    }

    void variationWithinStatesGoesToTheLatentSpace()
    {
        // Every other spot doubles a programme of genes that no state owns.
        const auto programme = [](int spot, int gene, float count) {
            return spot % 2 == 1 && gene >= 90 ? 2 * count : count;
        };
        const Planted planted = plant({.edit = programme});
        const Counts counts = countsOf(planted);
        Workers workers;
        const VariationalResult result = trained(counts, linearStart(planted, counts, 30, workers), workers);
        const RowMatrix variation = result.latent - product(result.mixture.shares, result.centres);
        const Eigen::VectorXf active = Eigen::VectorXf{{0, 1}}.replicate(counts.spotCount() / 2, 1);
        const Eigen::VectorXf direction = product(centred(variation), RowMatrix(active), Transpose::Left);
        QVERIFY(correlation(variation.lazyProduct(direction), active) > 0.9);
        QVERIFY(meanCorrelation(planted.shares, result.mixture.shares) > 0.97);
    }

    void imageSharpensVariationWithinStates()
    {
        // A programme that no state owns is plain in the image, and faint in the few counts.
        const auto programme = [](int spot, int gene, float count) {
            return spot % 2 == 1 && gene >= 100 ? 2 * count : count;
        };
        const Planted planted = plant({.side = 30, .depth = 150, .edit = programme});
        const Counts counts = countsOf(planted);
        Workers workers;
        const Mixture start = linearStart(planted, counts, 30, workers);
        const int spots = counts.spotCount();
        const Eigen::VectorXf active = Eigen::VectorXf{{0, 1}}.replicate(spots / 2, 1);
        Random random(3);
        Placement section{.spots = indices(spots),
                          .positions = randomNormal(spots, 2, random),
                          .pictured = indices(spots),
                          .looks = 0.1F * randomNormal(spots, 4, random)};
        const VariationalResult blind = trained(counts, start, workers);
        QVERIFY(trained(counts, start, workers, {section}).latent == blind.latent);

        section.looks.col(0) += active;
        const VariationalResult seeing = trained(counts, start, workers, {section});
        const auto agreement = [&active](const VariationalResult& result) {
            const RowMatrix variation = result.latent - product(result.mixture.shares, result.centres);
            const Eigen::VectorXf direction = product(centred(variation), RowMatrix(active), Transpose::Left);
            return correlation(variation.lazyProduct(direction), active);
        };
        QVERIFY2(agreement(seeing) > agreement(blind) + 0.02,
                 qPrintable(QString("%1, %2").arg(agreement(seeing)).arg(agreement(blind))));
        QVERIFY(seeing.imageNarrowing.minCoeff() > 0.01);
    }

    void pausedOnThreeThreadsEqualsUnbrokenOnOne()
    {
        const Planted planted = plant();
        const Counts counts = countsOf(planted);
        Workers one(1);
        Workers three(3);
        const Mixture start = linearStart(planted, counts, 5, one);
        const Tissue tissue(counts.spotCount(), {}, one);
        VariationalFit paused(counts, tissue, start, {}, three);
        for (int step = 0; !paused.finished(); ++step) {
            if (step % 37 == 0)
                QVERIFY(paused.snapshot().latent.allFinite());
            paused.step();
        }
        const VariationalResult unbroken = trained(counts, start, one);
        QVERIFY(paused.snapshot().latent == unbroken.latent);
        QVERIFY(paused.lossByEpoch() == unbroken.lossByEpoch);
    }
};

} // namespace

TISSUARY_TEST(VariationalTest)
#include "VariationalTest.moc"
