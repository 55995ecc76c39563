#pragma once

#include <QStringList>
#include <cstdint>
#include <functional>
#include <vector>

namespace tissuary::testing {

/// A measurement beside the bound that it has to keep.
struct Metric {
    enum class Bound : std::uint8_t { None, AtLeast, AtMost };

    QString name;
    double value = 0;
    Bound bound = Bound::None;
    double limit = 0;

    bool met() const { return bound == Bound::None || (bound == Bound::AtLeast ? value >= limit : value <= limit); }
    QString text() const;
};

Metric atLeast(const QString& name, double value, double limit);
Metric atMost(const QString& name, double value, double limit);

/// For each metric, the median over seeds 1 to 3.
std::vector<Metric> medianOverSeeds(const std::function<std::vector<Metric>(std::uint64_t)>& measure);

/// The processor time that `work` takes, in seconds.
double cpuSecondsOf(const std::function<void()>& work);

/// By how many megabytes `work` raises the memory of the process at its peak. It resets the peak.
double megabytesTakenBy(const std::function<void()>& work);

/// Prints the metrics, and returns the texts of those that are missed. Times are left to the benchmarks.
QString missedOf(const std::vector<Metric>& metrics);

/// One measurement of a benchmark. A limit of zero is none.
struct Case {
    QString name;
    std::function<std::vector<Metric>()> measure;
    double mostSeconds = 0;
    double mostMegabytes = 0;
};

/// Prints the metrics of the case that the program's argument names, or of each case in a process of its own, so that
/// its peak memory is its own. Returns the exit status, which is 1 if a metric is missed.
int runBenchmark(int argc, char** argv, const std::vector<Case>& cases);

} // namespace tissuary::testing
