#include "app/command/command.h"
#include "app/command/import_command.h"
#include "app/command/media_commands.h"
#include "app/command/space_command.h"
#include "base/tr.h"

#include <QDir>
#include <QProcess>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace rondo::cli {
namespace {

const Registration importWithoutVideos([] { return importCommand(nullptr); });
const Registration spaceWithoutPictures([] { return spaceCommand(nullptr); });

int runMediaProgram([[maybe_unused]] char** argv) {
    const QString program = QDir(QCoreApplication::applicationDirPath()).filePath("rondo-media");
#ifdef Q_OS_UNIX
    execv(QFile::encodeName(program).constData(), argv);
#else
    if (const int exitCode = QProcess::execute(program, QCoreApplication::arguments().mid(1)); exitCode >= 0)
        return exitCode;
#endif
    tell(Tr::tr("error: %1").arg(Error::inFile(program, Tr::tr("cannot be started")).message()));
    return 1;
}

} // namespace
} // namespace rondo::cli

int main(int argc, char** argv) {
    using namespace rondo::cli;
    const QCoreApplication application(argc, argv);
    try {
        return mediaCommands().contains(QCoreApplication::arguments().value(1)) ? runMediaProgram(argv)
                                                                                : runCommandLine();
    } catch (const NeedsMediaProgram&) {
        return runMediaProgram(argv);
    }
}
