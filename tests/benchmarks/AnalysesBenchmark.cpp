// Prints the time, memory and accuracy of every analysis, at its usual size and at ten times that, and the speed of the
// training kernels. `benchmark_analyses CASE` runs one case, such as `cluster`, `cluster_x10` or `kernels`.

#include "core/io/output/ResultWriter.h"
#include "core/methods/Analyses.h"
#include "core/numerics/Network.h"
#include "tests/support/Trials.h"
#include <QCryptographicHash>

using namespace tissuary;
using namespace tissuary::testing;

namespace {

QByteArray digestOf(const Result& result)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Piece& piece : result.pieces)
        hash.addData(toCsv(piece.table));
    return hash.result();
}

std::vector<Metric> measure(const Analysis& analysis, int scale)
{
    constexpr double secondsOfALongRun = 10;
    Trial trial = trials().value(analysis.command)(scale);
    const auto run = [&](int threads) {
        Progress progress;
        trial.request.threads = threads;
        return runAnalysis(analysis, trial.request, progress);
    };
    Result two;
    const double megabytes = megabytesTakenBy([&] { two = run(2); });
    const Result one = run(1);
    const double gain = one.run.seconds / std::max(two.run.seconds, 1e-3);
    return {trial.size,
            trial.accuracy(one),
            {.name = "seconds on one thread", .value = one.run.seconds},
            {.name = "seconds on two", .value = two.run.seconds},
            one.run.seconds < secondsOfALongRun ? Metric{.name = "times as fast", .value = gain}
                                                : atLeast("times as fast", gain, 1.7),
            atLeast("with the same tables", digestOf(one) == digestOf(two) ? 1 : 0, 1),
            {.name = "MB beside the input", .value = megabytes}};
}

/// In billions a second, on one thread.
double rateOf(double operations, const std::function<void()>& work)
{
    const int repeats = 1 + static_cast<int>(3e10 / operations);
    work();
    return 1e-9 * repeats * operations / cpuSecondsOf([&] {
               for (int repeat = 0; repeat < repeats; ++repeat)
                   work();
           });
}

/// Forward and back.
double denseRate(int batch, int inputs, int outputs)
{
    Random random(1);
    ParameterLayout layout;
    const DenseLayer layer(layout, "dense", inputs, outputs, Activation::Relu, 1);
    Parameters values = Parameters::Zero(layout.size());
    Parameters gradient = values;
    layer.initialise(values, random);
    const RowMatrix input = randomNormal(batch, inputs, random);
    RowMatrix byInput;
    return rateOf(6.0 * batch * inputs * outputs, [&] {
        const RowMatrix output = layer.forward(values, input);
        layer.backward(values, input, output, output, gradient, &byInput);
    });
}

double convolutionRate(int length, int channels)
{
    constexpr int width = 3;
    Random random(1);
    ParameterLayout layout;
    const ConvolutionLayer layer(layout, "convolution", channels, channels, width, 4, 1);
    Parameters values = Parameters::Zero(layout.size());
    Parameters gradient = values;
    layer.initialise(values, random);
    const RowMatrix input = randomNormal(length + layer.reach(), channels, random);
    RowMatrix output(length, channels);
    RowMatrix byInput(input.rows(), channels);
    return rateOf(6.0 * length * width * channels * channels, [&] {
        layer.forward(values, input, output.setZero());
        layer.backward(values, output, byInput.setZero());
        layer.learn(input, output, gradient);
    });
}

std::vector<Metric> kernelRates()
{
    constexpr int side = 1024;
    Random random(1);
    const RowMatrix square = randomNormal(side, side, random);
    RowMatrix result(side, side);
    const double peak = rateOf(2 * std::pow(side, 3), [&] { multiply(square, square, result); });
    return {{.name = "GFLOPS of dnnl_sgemm", .value = peak},
            {.name = "share of that in a dense layer of 64 x 128 x 2,000", .value = denseRate(64, 128, 2000) / peak},
            {.name = "in one of 64 x 50 x 128", .value = denseRate(64, 50, 128) / peak},
            {.name = "in a convolution of 512 bases x 32 channels", .value = convolutionRate(512, 32) / peak},
            {.name = "in one of 2,048 x 256", .value = convolutionRate(2048, 256) / peak}};
}

} // namespace

int main(int argc, char** argv)
{
    std::vector<Case> cases{{"kernels", kernelRates}};
    for (const Analysis& analysis : analyses()) {
        cases.push_back({analysis.command, [&analysis] { return measure(analysis, 1); }});
        cases.push_back({analysis.command + "_x10", [&analysis] { return measure(analysis, 10); }});
    }
    return runBenchmark(argc, argv, cases);
}
