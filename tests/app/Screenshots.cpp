// Writes the manual's pictures of the demo. Usage: make_screenshots FOLDER [LANGUAGE]

#include "app/Language.h"
#include "tests/support/Driver.h"
#include "widgets/canvas/rendering/VtkCanvas.h"
#include "widgets/theme/Theme.h"
#include <QApplication>
#include <QTemporaryDir>
#include <QTest>
#include <iostream>

#include "widgets/workspace/Workspaces.h"

using namespace tissuary;
using namespace tissuary::testing;

int main(int argc, char** argv)
try {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(variable, home.path().toLocal8Bit());
    VtkCanvas::chooseSurfaceFormat();
    const QApplication application(argc, argv);
    installTranslations(QCoreApplication::arguments().value(2, "en"));
    Theme::apply(Theme::light());
    Driver ui;
    const auto save = [&ui](QWidget& widget, const QString& name) {
        ui.settle();
        const QString path = QDir(QCoreApplication::arguments().value(1)).filePath(name + ".jpg");
        if (!ui.screenshot(widget).save(path, nullptr, 85))
            throw std::runtime_error("Cannot write " + path.toStdString());
    };
    ui.window().session().openDemo();
    while (!ui.document().jobs().running().empty())
        QTest::qWait(200);
    for (const auto& [command, name] : {std::pair<QString, QString>("trajectories", "trajectories"),
                                        {"interactions", "time-courses"},
                                        {"align", "models"},
                                        {"regulation", "chromatin"},
                                        {"deconvolve", "window"}}) {
        for (const DataEntryPtr& entry : ui.document().entries()) {
            if (entry->resultOf(command) != nullptr)
                ui.document().setCurrent(entry->dataset);
        }
        ui.window().workspaces().openFor(*ui.entry().result());
        save(ui.window(), name);
    }
    ui.trigger("figures");
    QTest::qWait(4000);
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->isVisible() && window != &ui.window())
            save(*window, "composer");
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
