// Usage: test_<folder> [FILE_STEM [Qt Test's arguments]]. With no arguments every test of the folder runs.
#include "base/settings.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QFileInfo>

#include <map>

namespace rondo::test {
namespace {

std::map<QString, Factory>& registry() {
    static std::map<QString, Factory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, Factory factory) {
    return registry().emplace(QFileInfo(file).baseName(), factory).second;
}

} // namespace rondo::test

int main(int argc, char** argv) {
    using namespace rondo::test;
    if (!qEnvironmentVariableIsSet("RONDO_SHOW_TESTS"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(name, scratchPath("home").toLocal8Bit());

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("rondo-tests");
    rondo::useOwnSettingsFile();
    QStringList arguments = QApplication::arguments();
    const QString chosen = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!chosen.isEmpty() && !registry().contains(chosen))
        qFatal("No test is registered as %s", qPrintable(chosen));
    arguments << "-nocrashhandler"; // Qt 6.4's handler loops for ever after an uncaught exception
    int failures = 0;
    for (const auto& [name, create] : registry())
        if (chosen.isEmpty() || name == chosen)
            failures += QTest::qExec(create().get(), arguments);
    return failures == 0 ? 0 : 1;
}
