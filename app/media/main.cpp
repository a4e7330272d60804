// The commands of rondo-cli that draw or decode video.
#include "app/command/command.h"

#include <QApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    return rondo::cli::runCommandLine();
}
