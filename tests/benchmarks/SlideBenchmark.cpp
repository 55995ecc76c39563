// Times opening a scan and reading tiles as a view does, and the work of drawing a region.
// `benchmark_slide [FILE]`; without a file, a synthetic slide of 40,000 x 40,000 pixels.

#include "core/regions/Shape.h"
#include "core/slides/Adjustment.h"
#include "core/slides/SlideFile.h"
#include "tests/support/Scratch.h"
#include "tests/support/SyntheticSlide.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <cmath>
#include <iostream>
#include <numbers>
#include <sys/resource.h>

using namespace tissuary;

namespace {

double msOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void timeTiles(const Slide& slide, int shrink)
{
    QRandomGenerator random(shrink);
    const QRect all({}, slide.sizePx());
    const int side = 512 * shrink;
    std::vector<double> times(60);
    for (double& time : times) {
        const QPoint corner{random.bounded(all.width()) / side * side, random.bounded(all.height()) / side * side};
        const QRect region = QRect(corner, QSize(side, side)).adjusted(-shrink, -shrink, shrink, shrink) & all;
        time = msOf([&] { slide.read(region, shrink); });
    }
    std::ranges::sort(times);
    std::cout << "tile at shrink " << shrink << ": median " << times[30] << " ms, slowest " << times.back() << " ms\n";
}

void timeRegions()
{
    QRandomGenerator random(1);
    Ring outline;
    for (int i = 0; i < 1000; ++i) {
        const double angle = i * std::numbers::pi / 500;
        outline.push_back(QPointF(std::cos(angle), std::sin(angle)) *
                          (800 + (150 * std::sin(9 * angle)) + random.bounded(5.0)));
    }
    Ring points(100'000);
    for (QPointF& p : points)
        p = {random.bounded(2000.0) - 1000, random.bounded(2000.0) - 1000};
    std::cout << "100,000 points in an outline of 1,000: "
              << msOf([&] { Shape::ofOutline(outline).pointsInside(points); }) << " ms\n";
    std::cout << "a stroke through 1,000 points: " << msOf([&] { Shape::ofStroke(outline, 100); }) << " ms\n";
}

} // namespace

int main(int argc, char** argv)
{
    const testing::Scratch scratch;
    const QString path = argc > 1 ? QFile::decodeName(argv[1]) : scratch.path("slide.svs");
    if (argc == 1) {
        timeRegions();
        std::cout << "writing: " << msOf([&] { testing::writeSyntheticSlide(path, 40'000, 0.25); }) << " ms, "
                  << (QFileInfo(path).size() >> 20) << " MB\n";
    }
    std::shared_ptr<const Slide> slide;
    Progress progress;
    std::cout << "opening: " << msOf([&] { slide = openSlide(path, progress); }) << " ms\n";
    for (int shrink = 128; shrink >= 1; shrink /= 2)
        timeTiles(*slide, shrink);
    std::cout << "eosin ";
    timeTiles(*adjusted(slide, {.channel = ImageAdjustment::Channel::Eosin}), 1);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::cout << "peak memory: " << usage.ru_maxrss / 1024 << " MB\n";
}
