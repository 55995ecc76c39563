#include "tests/support/Metrics.h"

#include "tests/support/Testing.h"
#include <QElapsedTimer>
#include <QProcess>
#include <ctime>
#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tissuary::testing {
namespace {

Metric limited(const QString& name, double value, double limit)
{
    return limit > 0 ? atMost(name, value, limit) : Metric{.name = name, .value = value};
}

/// Zero where the system does not tell.
double peakMegabytes()
{
    QFile status("/proc/self/status");
    return status.open(QIODevice::ReadOnly)
               ? QString::fromLatin1(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6
               : 0;
}

bool runCase(const Case& chosen)
{
    QElapsedTimer timer;
    timer.start();
    std::vector<Metric> metrics;
    const double seconds = cpuSecondsOf([&] { metrics = chosen.measure(); });
    metrics.push_back(limited("CPU seconds in all", seconds, 0));
    metrics.push_back(limited("wall seconds in all", static_cast<double>(timer.elapsed()) / 1e3, chosen.mostSeconds));
    metrics.push_back(limited("peak MB", peakMegabytes(), chosen.mostMegabytes));
    std::cout << chosen.name.toStdString() << '\n';
    for (const Metric& metric : metrics)
        std::cout << "    " << metric.text().toStdString() << '\n';
    return std::ranges::all_of(metrics, &Metric::met);
}

} // namespace

QString Metric::text() const
{
    QString measured = QString("%1 %2").arg(name, QString::number(value, 'f', std::abs(value) < 1 ? 3 : 2));
    if (bound == Bound::None)
        return measured;
    return QString("%1 (at %2 %3)%4")
        .arg(measured, bound == Bound::AtLeast ? QString("least") : QString("most"), QString::number(limit),
             met() ? QString() : QString(" MISSED"));
}

Metric atLeast(const QString& name, double value, double limit)
{
    return {.name = name, .value = value, .bound = Metric::Bound::AtLeast, .limit = limit};
}

Metric atMost(const QString& name, double value, double limit)
{
    return {.name = name, .value = value, .bound = Metric::Bound::AtMost, .limit = limit};
}

std::vector<Metric> medianOverSeeds(const std::function<std::vector<Metric>(std::uint64_t)>& measure)
{
    std::vector<Metric> metrics = measure(1);
    const std::vector<Metric> second = measure(2);
    const std::vector<Metric> third = measure(3);
    for (std::size_t i = 0; i < metrics.size(); ++i)
        metrics[i].value = std::clamp(metrics[i].value, std::min(second[i].value, third[i].value),
                                      std::max(second[i].value, third[i].value));
    return metrics;
}

QString missedOf(const std::vector<Metric>& metrics)
{
    QStringList missed;
    for (const Metric& metric : metrics) {
        if (metric.name.contains("seconds"))
            continue;
        qInfo().noquote() << metric.text();
        if (!metric.met())
            missed << metric.text();
    }
    return missed.join("; ");
}

double cpuSecondsOf(const std::function<void()>& work)
{
    const std::clock_t before = std::clock();
    work();
    return static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
}

double megabytesTakenBy(const std::function<void()>& work)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
    if (QFile reset("/proc/self/clear_refs"); reset.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        reset.write("5");
    const double before = peakMegabytes();
    work();
    return peakMegabytes() - before;
}

int runBenchmark(int argc, char** argv, const std::vector<Case>& cases)
try {
    const QCoreApplication application(argc, argv);
    if (!hasTestData()) {
        std::cout << "Skipped: TISSUARY_TEST_DATA is absent\n";
        return qgetenv("CI") == "true" ? 1 : 0;
    }
    if (argc > 1)
        return runCase(
                   cases.at(std::ranges::find(cases, QCoreApplication::arguments().at(1), &Case::name) - cases.begin()))
                   ? 0
                   : 1;
    bool met = true;
    for (const Case& each : cases)
        met = QProcess::execute(QCoreApplication::applicationFilePath(), {each.name}) == 0 && met;
    return met ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

} // namespace tissuary::testing
