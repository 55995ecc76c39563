#include "core/methods/dragonnfruit/Explain.h"
#include "core/methods/dragonnfruit/Sites.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

namespace {

using namespace dragonnfruit;

Size tiny()
{
    return {.name = {}, .channels = 8, .blocks = 2, .head = 3, .window = 6, .controller = {5, 4}};
}

/// One in thirty is unknown.
Bases randomBases(int length, Random& random)
{
    Bases bases(length);
    std::ranges::generate(bases, [&random] { return random.below(30) == 0 ? unknownBase : random.below(4); });
    return bases;
}

Parameters roughValues(const Net& net, Random& random)
{
    return net.initialParameters(random) + (0.05F * randomNormal(net.layout().size(), 1, random));
}

/// The network written out plainly, in double precision.
Eigen::ArrayXd plainScores(const Net& net, const Eigen::ArrayXd& values, const RowMatrix& state, const Bases& bases)
{
    using Grid = Eigen::Array<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
    const auto part = [&](const std::string& name) -> Grid {
        const Slot& slot = *std::ranges::find(net.layout().allSlots(), name, &Slot::name);
        return Eigen::Map<const Grid>(values.data() + slot.offset, slot.rows, slot.columns);
    };
    const auto convolved = [](const Grid& input, const Grid& taps, Eigen::Index dilation) {
        const Eigen::Index width = taps.rows() / input.cols();
        Grid output = Grid::Zero(input.rows() - ((width - 1) * dilation), taps.cols());
        for (Eigen::Index tap = 0; tap < width; ++tap)
            output += input.middleRows(tap * dilation, output.rows())
                          .matrix()
                          .lazyProduct(taps.middleRows(tap * input.cols(), input.cols()).matrix())
                          .array();
        return output;
    };
    const auto dense = [&](const Grid& input, const std::string& name) -> Grid {
        return convolved(input, part(name + "_weights"), 1) + part(name + "_bias");
    };
    const Grid setting =
        dense(dense(dense(state.cast<double>().array(), "controller0").max(0), "controller1"), "setting");
    const Eigen::Index channels = net.size().channels;
    const Grid hot = Grid::NullaryExpr(
        std::ssize(bases), 4, [&bases](Eigen::Index at, Eigen::Index base) { return bases[at] == base ? 1.0 : 0.0; });
    Grid hidden = (convolved(hot, part("stem"), 1).rowwise() + part("stem_bias").row(0)).max(0).rowwise() *
                  (1 + setting.row(0).head(channels));
    for (int block = 1; block <= net.size().blocks; ++block) {
        const Grid added = (convolved(hidden, part("block" + std::to_string(block)), 1 << block).rowwise() +
                            setting.row(0).segment(block * channels, channels))
                               .max(0);
        hidden = (hidden.middleRows(1 << block, added.rows()) + added).eval();
    }
    const Grid head = part("head");
    return convolved(hidden, Eigen::Map<const Grid>(head.data(), head.size(), 1), 1);
}

} // namespace

class NetTest : public QObject {
    Q_OBJECT

private slots:
    void sizesReadWhatTheyPredictAndItsFlanks()
    {
        QCOMPARE(std::vector({sizes()[0].length(), sizes()[1].length(), sizes()[2].length()}),
                 std::vector({360, 796, 2114}));
    }

    void gradientsAgreeWithFiniteDifferences()
    {
        Random random(1);
        const Net net(tiny(), 3);
        const Parameters values = roughValues(net, random);
        const RowMatrix state = randomNormal(1, 3, random);
        const Eigen::RowVectorXf weights = randomNormal(1, net.size().window, random);
        Net::Pass pass;
        pass.bases = randomBases(net.size().length(), random);
        const std::vector<RowMatrix> control = net.control(values, state);
        net.forward(values, control.back().row(0), pass);
        Parameters gradient = Parameters::Zero(values.size());
        net.learnControl(values, control, net.learn(values, control.back().row(0), pass, weights, gradient), gradient);

        const Eigen::ArrayXd point = values.cast<double>();
        const auto loss = [&](const Eigen::ArrayXd& at) {
            return (plainScores(net, at, state, pass.bases) * weights.transpose().array().cast<double>()).sum();
        };
        QVERIFY((plainScores(net, point, state, pass.bases) - pass.scores.transpose().array().cast<double>())
                    .abs()
                    .maxCoeff() < 1e-4);
        for (int i = 0; i < point.size(); ++i) {
            const Eigen::ArrayXd step = 1e-7 * Eigen::VectorXd::Unit(point.size(), i);
            const double expected = (loss(point + step) - loss(point - step)) / 2e-7;
            QVERIFY2(std::abs(gradient[i] - expected) < 1e-3 * (1 + std::abs(expected)),
                     qPrintable(QString("%1: %2 against %3").arg(i).arg(gradient[i]).arg(expected)));
        }
    }

    void deepLiftAddsUpToTheDifference()
    {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            Random random(seed);
            const Net net(sizes().front(), 3);
            const Predictor predictor(net.size(), {.values = roughValues(net, random)}, randomNormal(1, 3, random));
            Net::Pass pass;
            Net::Pass reference;
            pass.bases = randomBases(net.size().length(), random);
            reference.bases = shuffledPairs(pass.bases, random);
            predictor.forward(0, pass);
            predictor.forward(0, reference);
            const RowMatrix multipliers =
                sideBySide(predictor.multipliers(0, pass, reference), RowMatrix::Zero(net.size().length(), 1));
            double sum = 0;
            for (int at = 0; at < multipliers.rows(); ++at)
                sum += multipliers(at, pass.bases[at]) - multipliers(at, reference.bases[at]);
            QVERIFY(sum != 0 && std::abs(sum - (pass.accessibility() - reference.accessibility())) < 1e-4);
        }
    }

    void shufflesKeepEveryPairAndBothEnds()
    {
        const auto pairsOf = [](const Bases& bases) {
            std::map<std::pair<int, int>, int> pairs;
            for (std::size_t at = 1; at < bases.size(); ++at)
                ++pairs[{bases[at - 1], bases[at]}];
            return pairs;
        };
        for (std::uint64_t seed = 1; seed <= 50; ++seed) {
            Random random(seed);
            const Bases bases = randomBases(40 + random.below(200), random);
            const Bases shuffled = shuffledPairs(bases, random);
            QVERIFY(shuffled != bases && pairsOf(shuffled) == pairsOf(bases) && shuffled.front() == bases.front() &&
                    shuffled.back() == bases.back());
        }
    }

    void mutagenesisIsTheBaseAgainstTheMeanOfAllFour()
    {
        Random random(4);
        Workers workers;
        const Net net(tiny(), 3);
        const Parameters values = roughValues(net, random);
        const RowMatrix state = randomNormal(1, 3, random);
        Bases bases = randomBases(net.size().length(), random);
        const int at = net.size().flank() + 2;
        const auto accessibility = [&](int base) {
            bases[at] = base;
            return std::log(plainScores(net, values.cast<double>(), state, bases).exp().sum());
        };
        const double mean = (accessibility(0) + accessibility(1) + accessibility(2) + accessibility(3)) / 4;
        const double expected = accessibility(1) - mean;
        QVERIFY(std::abs(mutagenesisOf({net.size(), {.values = values}, state}, bases, workers)(0, 2) - expected) <
                1e-5);
    }

    void aMatchHasTheChanceThatCountingGives()
    {
        const Motif motif{.name = "GATTA",
                          .counts = {{0, 0, 20, 0}, {20, 0, 0, 0}, {0, 0, 0, 20}, {0, 0, 0, 20}, {20, 0, 0, 0}}};
        // One of 1,024 words is perfect, and fifteen more have one mismatch.
        const std::vector<Site> sites = matchesOf(motif, basesOf("CCGATTACCTAATCCCGACTACCGATNA"), 0.02);
        QCOMPARE(sites.size(), 3);
        QVERIFY(sites[0].start == 2 && !sites[0].reversed && sites[0].p == 1.0 / 1024);
        QVERIFY(sites[1].start == 9 && sites[1].reversed && sites[1].p == 1.0 / 1024);
        QVERIFY(sites[2].start == 16 && sites[2].p == 16.0 / 1024);
    }
};

TISSUARY_TEST(NetTest)
#include "NetTest.moc"
