#include "app/cli/CommandLine.h"

#include <QCoreApplication>

// The command line without the window, for tests that need a process of its own.
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return tissuary::runCommandLine(QCoreApplication::arguments().mid(1));
}
