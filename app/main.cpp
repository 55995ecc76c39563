#include "app/MainWindow.h"
#include "app/cli/CommandLine.h"
#include "app/cli/InputArguments.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "widgets/canvas/rendering/VtkCanvas.h"
#include "widgets/theme/Theme.h"

#include "app/FigureCommand.h"
#include "app/Language.h"
#include "core/io/source/RawPaths.h"
#include <QApplication>

#include <QFile>
#include <QSettings>
#include <iostream>
#include <span>
#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

using namespace tissuary;

namespace {

constexpr int badUsage = 2;

void introduce()
{
    QCoreApplication::setOrganizationName("Tissuary");
    QCoreApplication::setApplicationName("tissuary");
    QCoreApplication::setApplicationVersion(TISSUARY_VERSION);
}

bool hasDisplay()
{
#ifdef Q_OS_LINUX
    return !(qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
             qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"));
#else
    return true;
#endif
}

QStringList argumentsOf(std::span<char*> given)
{
    QStringList arguments;
    for (const char* argument : given) {
        std::error_code ignored;
        const bool isPath = std::filesystem::exists(argument, ignored) ||
                            (!arguments.isEmpty() && QStringList{"--out", "--project"}.contains(arguments.back()));
        arguments << (isPath ? reachablePath(argument) : QString::fromLocal8Bit(argument));
    }
    return arguments;
}

/// Qt aborts if the display offers OpenGL and no driver is installed. The program then starts again without it.
void tryOpenGl([[maybe_unused]] const std::vector<char*>& arguments)
{
#ifdef Q_OS_LINUX
    static std::vector<char*> given;
    given = arguments;
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString&) {
            if (type == QtFatalMsg && qgetenv("QT_XCB_GL_INTEGRATION") != "none") {
                qputenv("QT_XCB_GL_INTEGRATION", "none");
                execv(QFile::encodeName(QCoreApplication::applicationFilePath()).constData(), given.data());
            }
        });
    VtkCanvas::isUsable();
    qInstallMessageHandler(usual);
#endif
}

int runWindow(const QStringList& arguments)
{
    // Commands stay in English, since scripts read the names that they give to hubs and states.
    installTranslations(QSettings().value("language").toString());
    QGuiApplication::setDesktopFileName("org.tissuary.Tissuary");

    const bool demo = arguments.value(0) == "demo";
    const std::vector<OpenOptions> inputs = windowInputs(demo ? arguments.mid(1) : arguments);
    Theme::apply(QSettings().value("darkTheme").toBool() ? Theme::dark() : Theme::light());
    MainWindow window;
    if (demo)
        window.session().openDemo();
    window.opener().open(inputs, Opener::Asking::Never);
    window.restoreGeometry(QSettings().value("geometry").toByteArray());
    window.show();
    const int status = QApplication::exec();
    QSettings().setValue("geometry", window.saveGeometry());
    return status;
}

} // namespace

int main(int argc, char** argv)
try {
    const QStringList arguments = argumentsOf(std::span(argv, argc).subspan(1));
    if (arguments.value(0) == "figure" || arguments.value(0) == "report") {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        const QApplication application(argc, argv);
        introduce();
        return runCommandLine(arguments, {figureCommand(), reportCommand()});
    }
    if (const bool command = isCommandLineRun(arguments); command || !hasDisplay()) {
        const QCoreApplication application(argc, argv);
        introduce();
        if (!command)
            throw InputError(Tr::tr(
                "There is no display to open the window on. \"tissuary --help\" lists the commands that need none."));
        std::vector<Command> all = commands();
        all.push_back(figureCommand());
        all.push_back(reportCommand());
        return runCommandLine(arguments, all);
    }
    const std::vector<char*> given(argv, argv + argc + 1);
    VtkCanvas::chooseSurfaceFormat();
    const QApplication application(argc, argv);
    tryOpenGl(given);
    introduce();
    // Qt has taken its own options out by now.
    return runWindow(argumentsOf(std::span(argv, argc).subspan(1)));
} catch (const InputError& error) {
    std::cerr << error.what() << '\n';
    return badUsage;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
