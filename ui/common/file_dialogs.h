#pragma once

#include <QStringList>

class QWidget;

// File dialogs that start where the last one ended. They return nothing when cancelled.
namespace rondo {

QString askOpenPath(QWidget* parent, const QString& title, const QString& nameFilter = {});
QStringList askOpenPaths(QWidget* parent, const QString& title, const QString& nameFilter = {});
QString askFolder(QWidget* parent, const QString& title);
/// `suggestedName` may hold any text; its ending is added to a name that is typed without one.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestedName, const QString& nameFilter);

} // namespace rondo
