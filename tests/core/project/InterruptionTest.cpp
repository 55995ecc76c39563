#include "tests/core/project/Examples.h"
#include "tests/support/Scratch.h"
#include "tests/support/Testing.h"

#include <QElapsedTimer>
#include <array>
#include <csignal>
#include <random>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace tissuary;
using namespace tissuary::testing;
using enum ProjectFolder::Mode;

namespace {

/// Saves one example after another for ever, and writes a byte to `pipe` before each.
[[noreturn]] void saveOnAndOn(const QString& path, int firstSeed, int pipe)
try {
    Progress progress;
    ProjectFolder project(path, Open);
    for (int seed = firstSeed;; ++seed) {
        const ProjectContent content = exampleContent(seed);
        if (write(pipe, "s", 1) == 1)
            project.save(content, progress);
    }
} catch (...) {
    _exit(1);
}

} // namespace

class InterruptionTest : public QObject {
    Q_OBJECT

private slots:
    void aKilledSaveLeavesTheOldStateOrTheNew()
    {
        const Scratch scratch;
        const QString path = scratch.path("p.tissuary");
        Progress progress;
        QElapsedTimer timer;
        timer.start();
        ProjectFolder(path, Create).save(exampleContent(0), progress);
        const qint64 saveUs = timer.nsecsElapsed() / 1000;

        std::mt19937 random(1);
        int saved = 0;
        for (int point = 0; point < 200; ++point) {
            std::array<int, 2> ends{};
            QCOMPARE(pipe(ends.data()), 0);
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0)
                saveOnAndOn(path, saved + 1, ends[1]);
            close(ends[1]);
            char byte = 0;
            int begun = static_cast<int>(read(ends[0], &byte, 1));
            usleep(saveUs * (random() % 2000) / 1000);
            kill(child, SIGKILL);
            int status = 0;
            waitpid(child, &status, 0);
            QVERIFY(WIFSIGNALED(status));
            while (read(ends[0], &byte, 1) == 1)
                ++begun;
            close(ends[0]);

            ProjectFolder project(path, Open);
            QCOMPARE(project.obstacle(), "");
            const ProjectContent content = project.load(progress);
            const int seed = content.state["seed"].toInt();
            QVERIFY(seed == saved + begun || seed == saved + begun - 1);
            QCOMPARE(spelt(content), spelt(exampleContent(seed)));
            saved = seed;
        }
        ProjectFolder(path, Open).save(exampleContent(0), progress);
        QCOMPARE(scratch.list("p.tissuary/store").size(), 4);
    }

    void aFullDiskLeavesTheOldState()
    {
        const Scratch scratch;
        Progress progress;
        ProjectFolder project(scratch.path("p.tissuary"), Create);
        project.save(exampleContent(0), progress);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, SIG_IGN);
        // Long enough that the manifest, which is written last, is the last to fit.
        ProjectContent next = exampleContent(1);
        next.state["padding"] = QString(12000, u'x');
        int refusals = 0;
        for (rlim_t bytes = 0;; bytes += 331, ++refusals) {
            const rlimit tight{bytes, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &tight);
            const QString refusal = inputErrorOf([&] { project.save(next, progress); });
            setrlimit(RLIMIT_FSIZE, &usual);
            QCOMPARE(spelt(project.load(progress)), spelt(refusal.isEmpty() ? next : exampleContent(0)));
            if (refusal.isEmpty())
                break;
            QVERIFY(refusal.contains("Free some space"));
        }
        QVERIFY(refusals > 30);
    }
};

TISSUARY_TEST(InterruptionTest)
#include "InterruptionTest.moc"
