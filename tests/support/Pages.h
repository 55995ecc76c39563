#pragma once

#include "tests/support/Driver.h"
#include "widgets/figure/FigureJob.h"
#include <QProcess>

namespace tissuary::testing {

/// Draws the figure and waits. Null if that failed.
inline PagePtr pageOf(Driver& ui, const Figure& figure)
{
    PagePtr page;
    startFigureJob(
        ui.document(), "Draw", figure, [](const Page&, Progress&) {}, [&page](const PagePtr& drawn) { page = drawn; });
    ui.settle();
    return page;
}

/// What the program prints, its complaints included.
inline QString outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    process.waitForFinished(-1);
    return QString::fromUtf8(process.readAll());
}

} // namespace tissuary::testing
