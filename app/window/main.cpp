#include "base/draft.h"
#include "base/language.h"
#include "base/settings.h"
#include "base/tr.h"
#include "learn/blas_threads.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

int main(int argc, char** argv) {
    using namespace rondo;
    keepBlasOnCallingThread();
    prepareForWriting();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("rondo");
    QApplication::setApplicationName("rondo");
    QApplication::setApplicationVersion(RONDO_VERSION);
    QApplication::setDesktopFileName("rondo");
    useOwnSettingsFile();
    installLanguage(QSettings().value(languageSetting).toString());

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Football analysis from tracking data and video"));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("INPUT", Tr::tr("A .rondo project, or the files, folder or archive of a match"),
                                 "[INPUT...]");
    parser.process(application);

    applyChosenTheme();
    Workspace workspace;
    MainWindow window(workspace);
    window.showAsLastLeft();
    if (!parser.positionalArguments().isEmpty())
        emit workspace.openRequested(parser.positionalArguments());
    return QApplication::exec();
}
