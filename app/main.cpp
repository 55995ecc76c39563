#include "app/MainWindow.h"
#include "app/cli/CommandLine.h"
#include "app/cli/InputArguments.h"
#include "core/data/InputError.h"
#include "core/data/Tr.h"
#include "widgets/canvas/VtkCanvas.h"
#include "widgets/theme/Theme.h"

#include "app/FigureCommand.h"
#include <QApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>
#include <iostream>
#include <span>

using namespace tissuary;

namespace {

constexpr int badUsage = 2;

void introduce(QCoreApplication& application)
{
    QCoreApplication::setOrganizationName("Tissuary");
    QCoreApplication::setApplicationName("tissuary");
    QCoreApplication::setApplicationVersion(TISSUARY_VERSION);
    const auto translate = [&](const QString& catalogue, const QString& folder) {
        auto* translator = new QTranslator(&application);
        if (translator->load(QLocale(), catalogue, "_", folder))
            QCoreApplication::installTranslator(translator);
    };
    translate("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    translate("tissuary", ":/i18n");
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

int runWindow()
{
    QStringList arguments = QCoreApplication::arguments().mid(1);
    const bool demo = arguments.value(0) == "demo";
    const std::vector<OpenOptions> inputs = windowInputs(demo ? arguments.mid(1) : arguments);
    Theme::apply(QSettings().value("darkTheme").toBool() ? Theme::dark() : Theme::light());
    MainWindow window;
    if (demo)
        window.session().openDemo();
    window.opener().open(inputs, Opener::Asking::Never);
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
try {
    QStringList arguments;
    for (const char* argument : std::span(argv, argc).subspan(1))
        arguments << QString::fromLocal8Bit(argument);
    if (arguments.value(0) == "figure") {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QApplication application(argc, argv);
        introduce(application);
        return runCommandLine(arguments, {figureCommand()});
    }
    if (const bool command = isCommandLineRun(arguments); command || !hasDisplay()) {
        QCoreApplication application(argc, argv);
        introduce(application);
        if (!command)
            throw InputError(Tr::tr(
                "There is no display to open the window on. \"tissuary --help\" lists the commands that need none."));
        std::vector<Command> all = commands();
        all.push_back(figureCommand());
        return runCommandLine(QCoreApplication::arguments().mid(1), all);
    }
    VtkCanvas::chooseSurfaceFormat();
    QApplication application(argc, argv);
    introduce(application);
    return runWindow();
} catch (const InputError& error) {
    std::cerr << error.what() << '\n';
    return badUsage;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
