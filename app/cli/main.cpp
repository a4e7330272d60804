#include "app/command/command.h"
#include "app/command/import_command.h"
#include "app/command/space_command.h"
#include "base/tr.h"

#include <QDir>
#include <QProcess>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace rondo::cli {
namespace {

// These commands draw or decode. They live in rondo-media, because its libraries take 0.05 s more to load.
const QStringList mediaCommands{"clips", "demo", "frame", "locate", "pack", "report"};
const Registration clipsHelp([] { return Command{"clips", Tr::tr("Export events or a playlist as MP4")}; });
const Registration demoHelp([] { return Command{"demo", Tr::tr("Write a simulated match")}; });
const Registration frameHelp([] { return Command{"frame", Tr::tr("Save the frame that a video shows at a time")}; });
const Registration locateHelp([] {
    return Command{"locate", Tr::tr("Find where pixels of a video lie on the pitch")};
});
const Registration packHelp([] { return Command{"pack", Tr::tr("Put a project and its videos into one folder")}; });
const Registration reportHelp([] { return Command{"report", Tr::tr("Write a match report as PDF")}; });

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
        return mediaCommands.contains(QCoreApplication::arguments().value(1)) ? runMediaProgram(argv)
                                                                              : runCommandLine();
    } catch (const NeedsMediaProgram&) {
        return runMediaProgram(argv);
    }
}
