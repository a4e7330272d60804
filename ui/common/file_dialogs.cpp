#include "ui/common/file_dialogs.h"

#include "base/files.h"

#include <QFileDialog>
#include <QSettings>

namespace rondo {
namespace {

QStringList askPaths(QWidget* parent, const QString& title, const QString& nameFilter, QFileDialog::FileMode mode,
                     const QString& suggestedName = {}) {
    QFileDialog dialog(parent, title, QSettings().value("lastFolder", QDir::homePath()).toString(), nameFilter);
    dialog.setFileMode(mode);
    dialog.setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    if (mode == QFileDialog::AnyFile) {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
        dialog.selectFile(safeFileName(suggestedName));
    }
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QSettings().setValue("lastFolder", QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
    return dialog.selectedFiles();
}

} // namespace

QString askOpenPath(QWidget* parent, const QString& title, const QString& nameFilter) {
    return askPaths(parent, title, nameFilter, QFileDialog::ExistingFile).value(0);
}

QStringList askOpenPaths(QWidget* parent, const QString& title, const QString& nameFilter) {
    return askPaths(parent, title, nameFilter, QFileDialog::ExistingFiles);
}

QString askFolder(QWidget* parent, const QString& title) {
    return askPaths(parent, title, {}, QFileDialog::Directory).value(0);
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestedName, const QString& nameFilter) {
    return askPaths(parent, title, nameFilter, QFileDialog::AnyFile, suggestedName).value(0);
}

} // namespace rondo
