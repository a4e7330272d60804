#pragma once

#include "base/error.h"

#include <QTest>

#include <functional>
#include <memory>

namespace rondo::test {

using Factory = std::unique_ptr<QObject> (*)();
bool registerTest(const char* file, Factory factory);

/// A path in the source tree.
QString sourcePath(const QString& relative);
/// A path in the folder of real data and scorers: $RONDO_SHARED, or "shared" beside the checkout.
QString sharedPath(const QString& relative);
bool hasSharedData();
/// A built program, such as "rondo-cli".
QString programPath(const QString& name);

/// A new path in a folder that is removed when the test ends.
QString scratchPath(const QString& name);
/// Writes `bytes` to a new scratch path and returns it.
QString scratchFile(const QString& name, const QByteArray& bytes);

/// The message of the Error that `work` throws; empty where it throws none.
QString errorOf(const std::function<void()>& work);

struct RunResult {
    int exitCode = 0; ///< -1 after a crash
    QString out;
    QString err;
};

RunResult runProgram(const QString& program, const QStringList& arguments);
/// Runs rondo-cli with no display.
RunResult runCli(const QStringList& arguments);

} // namespace rondo::test

/// Registers the file's test class under the file's name.
#define RONDO_TEST(Class)                                                                                              \
    static const bool registered##Class =                                                                              \
        rondo::test::registerTest(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

/// Skips without the real data; in CI that is a failure.
#define REQUIRE_SHARED_DATA()                                                                                          \
    do {                                                                                                               \
        QVERIFY2(rondo::test::hasSharedData() || !qEnvironmentVariableIsSet("CI"), "CI needs the shared data");        \
        if (!rondo::test::hasSharedData())                                                                             \
            QSKIP("needs the shared data; set RONDO_SHARED");                                                          \
    } while (false)

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        const double nearActual = (actual);                                                                            \
        QVERIFY2(std::abs(nearActual - (expected)) <= (tolerance),                                                     \
                 qPrintable(QString("%1 is not %2").arg(nearActual).arg(double(expected))));                           \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString containsText = (text); /* NOLINT(performance-*): it may refer into a temporary */                \
        QVERIFY2(containsText.contains(part), qPrintable(containsText));                                               \
    } while (false)
