#include "core/data/Memory.h"

#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include <QFile>
#include <algorithm>
#include <cmath>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace tissuary {
namespace {

QString textOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.readAll()) : QString();
}

/// The number after `label`, or `otherwise`.
double numberIn(const QString& path, const QString& label, double otherwise)
{
    const QString text = textOf(path);
    bool read = false;
    const double number =
        (label.isEmpty() ? text : text.section(label, 1)).simplified().section(u' ', 0, 0).toDouble(&read);
    return read ? number : otherwise;
}

/// What is free, or where the system does not tell that, all that there is.
double machineMemory()
{
#ifdef Q_OS_WIN
    MEMORYSTATUSEX status{.dwLength = sizeof(MEMORYSTATUSEX)};
    return GlobalMemoryStatusEx(&status) ? static_cast<double>(status.ullAvailPageFile) : INFINITY;
#else
    const double all = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    return 1024 * (numberIn("/proc/meminfo", "MemAvailable:", all > 0 ? all / 1024 : INFINITY) +
                   numberIn("/proc/meminfo", "SwapFree:", 0));
#endif
}

} // namespace

double memoryLimitOf(const QString& membership, const QString& root)
{
    double bytes = INFINITY;
    for (const QString& line : membership.split(u'\n', Qt::SkipEmptyParts)) {
        const QString controllers = line.section(u':', 1, 1);
        const bool version1 = controllers.split(u',').contains("memory");
        // Containers and Slurm set their limit on the group of the process, or on one above it.
        const QStringList groups = line.section(u':', 2).split(u'/');
        for (qsizetype depth = 1; (version1 || controllers.isEmpty()) && depth <= groups.size(); ++depth) {
            const QString group = groups.first(depth).join(u'/');
            bytes =
                std::min(bytes, version1 ? numberIn(root + "/memory" + group + "/memory.limit_in_bytes", {}, INFINITY)
                                         : numberIn(root + group + "/memory.max", {}, INFINITY));
        }
    }
    return bytes;
}

double availableMemory()
{
    const auto own = [](const QString& label) { return 1024 * numberIn("/proc/self/status", label, 0); };
    double bytes = std::min(machineMemory(), numberIn("/proc/self/limits", "Max data size", INFINITY) - own("VmData:"));

    bytes = std::min(bytes, memoryLimitOf(textOf("/proc/self/cgroup"), "/sys/fs/cgroup") - own("RssAnon:"));
    return std::max(0.0, bytes);
}

void requireMemory(double bytes, const QString& source)
{
    const double available = availableMemory();
    if (bytes <= available)
        return;
    const QString cause =
        Tr::tr(
            "This would need about %L1 GB more of memory, and %L2 GB are free. Close other programs, choose fewer cells or genes, or use a larger computer.")
            .arg(bytes / 1e9, 0, 'f', bytes < 1e9 ? 2 : 1)
            .arg(available / 1e9, 0, 'f', bytes < 1e9 ? 2 : 1);
    throw source.isEmpty() ? InputError(cause) : InputError(source, cause);
}

} // namespace tissuary
