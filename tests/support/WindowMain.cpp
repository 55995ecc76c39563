#include "tests/support/Testing.h"
#include "widgets/canvas/rendering/VtkCanvas.h"
#include "widgets/theme/Theme.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    // Tests leave the user's own settings and recent work alone.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toLocal8Bit());
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    QCoreApplication::setOrganizationName("Tissuary");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);

    tissuary::VtkCanvas::chooseSurfaceFormat();
    const QApplication application(argc, argv);
    tissuary::Theme::apply(tissuary::Theme::light());
    return tissuary::testing::runTests(QCoreApplication::arguments());
}
