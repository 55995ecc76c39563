// Starts the real program on a Space Ranger folder, and watches the screen until the tissue is there.

#include "tests/support/Testing.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QThread>
#include <iostream>

namespace {

/// Whether the middle of the tissue view holds stain, which unlike the interface has more red than green.
bool showsStain()
{
    const QImage patch = QGuiApplication::primaryScreen()->grabWindow(0, 450, 400, 100, 100).toImage();
    int stained = 0;
    for (int y = 0; y < patch.height(); ++y) {
        for (int x = 0; x < patch.width(); ++x)
            stained += qRed(patch.pixel(x, y)) > qGreen(patch.pixel(x, y)) + 4 ? 1 : 0;
    }
    return stained > 1000;
}

} // namespace

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    if (!tissuary::testing::hasTestData()) {
        std::cout << "Skipped: TISSUARY_TEST_DATA is absent\n";
        return 0;
    }
    for (int run = 0; run < 5; ++run) {
        QElapsedTimer timer;
        timer.start();
        QProcess program;
        program.start(QCoreApplication::applicationDirPath() + "/tissuary",
                      {tissuary::testing::dataPath("visium_colorectal")});
        while (!showsStain() && !timer.hasExpired(30'000))
            QThread::msleep(10);
        std::cout << "visium_colorectal, from the program's start to its H&E on screen: " << timer.elapsed() << " ms\n";
        program.kill();
        program.waitForFinished();
        QThread::msleep(300);
    }
}
