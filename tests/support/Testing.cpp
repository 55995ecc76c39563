#include "tests/support/Testing.h"

namespace tissuary::testing {
namespace {

std::vector<TestFactory>& factories()
{
    static std::vector<TestFactory> all;
    return all;
}

} // namespace

bool addTest(TestFactory factory) noexcept
{
    factories().push_back(factory);
    return true;
}

int runTests(QStringList arguments)
{
    const QString wanted = arguments.size() > 1 && !arguments[1].startsWith(u'-') ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const TestFactory factory : factories()) {
        const std::unique_ptr<QObject> test = factory();
        if (!wanted.isEmpty() && QString::fromLatin1(test->metaObject()->className()).section("::", -1) != wanted)
            continue;
        ++ran;
        try {
            // Qt Test's signal handler turns a crash into an endless loop.
            failed += QTest::qExec(test.get(), arguments + QStringList{"-nocrashhandler"});
        } catch (const std::exception& error) {
            qWarning("Uncaught exception: %s", error.what());
            return 1;
        }
    }
    return ran > 0 && failed == 0 ? 0 : 1;
}

QString dataPath(const QString& relativePath)
{
    return QDir::cleanPath(QDir(QString::fromUtf8(TISSUARY_TEST_DATA)).filePath(relativePath));
}

bool hasTestData()
{
    return QDir(dataPath()).exists();
}

QString inputErrorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const InputError& error) {
        return error.message();
    }
    return {};
}

} // namespace tissuary::testing
