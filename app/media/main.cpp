// The commands of rondo-cli that draw, decode video or download.
#include "app/command/command.h"

#include <QApplication>
#include <QLoggingCategory>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QLoggingCategory::setFilterRules("default.warning=false"); // Qt misses a desktop session, as under cron
    const QApplication application(argc, argv);
    QLoggingCategory::setFilterRules({});
    return rondo::cli::runCommandLine();
}
