#include "app/cli/Terminal.h"

#include "core/data/Tr.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <csignal>
#include <cstdio>
#include <future>

namespace tissuary {
namespace {

using namespace std::chrono_literals;

std::atomic<bool> interrupted = false;

void onSignal(int /*number*/)
{
    interrupted = true;
}

QString lineOf(const Progress::State& state)
{
    const QString percent = QString::number(static_cast<int>(state.fraction * 100)).rightJustified(3);
    if (state.secondsLeft.value_or(0) < 2)
        return Tr::tr("%1%  %2").arg(percent, state.stage);
    return Tr::tr("%1%  %2, about %3 s left").arg(percent, state.stage, QString::number(*state.secondsLeft, 'f', 0));
}

} // namespace

void printOutput(const QString& text)
{
    if (std::fputs(text.toLocal8Bit().constData(), stdout) < 0 || std::fflush(stdout) != 0)
        throw std::runtime_error(Tr::tr("The standard output cannot be written.").toStdString());
}

void printMessage(const QString& line)
{
    static const QRegularExpression control(R"([^\P{Cc}\n])");
    std::fputs((QString(line).replace(control, " ") + '\n').toLocal8Bit().constData(), stderr);
}

void runWatched(const std::function<void(Progress&)>& job)
{
    interrupted = false;
    const auto earlierInterrupt = std::signal(SIGINT, onSignal);
    const auto earlierTerminate = std::signal(SIGTERM, onSignal);
    const auto restore = qScopeGuard([&] {
        std::signal(SIGINT, earlierInterrupt);
        std::signal(SIGTERM, earlierTerminate);
    });
    Progress progress;
    std::future<void> outcome = std::async(std::launch::async, [&] { job(progress); });
    QString shownStage;
    auto shownAt = std::chrono::steady_clock::now();
    while (outcome.wait_for(50ms) != std::future_status::ready) {
        if (interrupted)
            progress.cancel();
        const Progress::State state = progress.state();
        if (const auto now = std::chrono::steady_clock::now(); state.stage != shownStage || now - shownAt > 5s) {
            printMessage(lineOf(state));
            shownStage = state.stage;
            shownAt = now;
        }
    }
    outcome.get();
    if (interrupted)
        throw Cancelled();
}

} // namespace tissuary
