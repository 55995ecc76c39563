#pragma once

#include "core/data/InputError.h"

#include <QTest>
#include <functional>
#include <memory>

namespace tissuary::testing {

using TestFactory = std::unique_ptr<QObject> (*)();
bool addTest(TestFactory factory) noexcept;

/// Runs every test class of the program. `program Class [Qt Test's arguments]` runs one.
int runTests(QStringList arguments);

/// A path inside the folder of real data.
QString dataPath(const QString& relativePath = {});
bool hasTestData();

/// The message of the InputError that `action` throws; empty if it throws none.
QString inputErrorOf(const std::function<void()>& action);

} // namespace tissuary::testing

/// Adds a Qt Test class to its program. Follow it with the file's `#include "Name.moc"`.
#define TISSUARY_TEST(Class)                                                                                           \
    static const bool added##Class =                                                                                   \
        tissuary::testing::addTest([]() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

/// Skips the test when the real data are absent, except under CI=true, where that is a failure.
#define REQUIRE_TEST_DATA()                                                                                            \
    if (!tissuary::testing::hasTestData()) {                                                                           \
        QVERIFY2(qgetenv("CI") != "true", "TISSUARY_TEST_DATA is absent");                                             \
        QSKIP("TISSUARY_TEST_DATA is absent");                                                                         \
    }                                                                                                                  \
    qInfo("on real data");
