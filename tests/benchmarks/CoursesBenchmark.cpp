// Prints the accuracy and time of the time-course analysis, and fails if a target is missed.
// `benchmark_courses CASE` runs one case.

#include "tests/core/methods/diisco/CourseMetrics.h"
#include "tests/support/Testing.h"

using namespace tissuary;
using namespace tissuary::testing;

namespace {

Case timed(const QString& name, const QString& table, const QString& prior, double mostSeconds)
{
    return {name, [=]() -> std::vector<Metric> {
                return {atMost("CPU seconds", cpuSecondsOf([&] {
                                   resultOf("interactions", recordsIn(dataPath(table)), {{"prior", dataPath(prior)}});
                               }),
                               mostSeconds)};
            }};
}

Case signalsWith(const QString& noise)
{
    return {"signals_" + noise, [noise] { return medianOverSeeds(std::bind_front(signalMetrics, noise)); }};
}

} // namespace

int main(int argc, char** argv)
{
    return runBenchmark(argc, argv,
                        {signalsWith("01"),
                         signalsWith("05"),
                         {"exact_posterior", [] { return medianOverSeeds(exactPosteriorMetrics); }},
                         {"support", supportMetrics},
                         timed("cart_C", "cart_mec1/counts_C.csv", "cart_mec1/prior_C.csv", 1),
                         timed("cml_responders", "cml_dli_marrow/proportions_responders.csv",
                               "cml_dli_marrow/prior_responders.csv", 10)});
}
