#include "tests/support/test.h"

#include "base/files.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace rondo::test {

QString sourcePath(const QString& relative) {
    return QDir(RONDO_SOURCE_DIR).filePath(relative);
}

QString sharedPath(const QString& relative) {
    return QDir::cleanPath(QDir(qEnvironmentVariable("RONDO_SHARED", sourcePath("../shared"))).filePath(relative));
}

bool hasSharedData() {
    return QFile::exists(sharedPath("data/README.md"));
}

QString programPath(const QString& name) {
    return QDir(RONDO_BIN_DIR).filePath(name);
}

QString scratchPath(const QString& name) {
    static const QTemporaryDir root;
    static int count = 0;
    const QString folder = root.filePath(QString::number(++count));
    QDir().mkpath(folder);
    return QDir(folder).filePath(name);
}

QString scratchFile(const QString& name, const QByteArray& bytes) {
    QString path = scratchPath(name);
    writeFile(path, bytes);
    return path;
}

QString errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

RunResult runProgram(const QString& program, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

RunResult runCli(const QStringList& arguments) {
    return runProgram(programPath("rondo-cli"), arguments);
}

} // namespace rondo::test
