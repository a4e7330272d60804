#pragma once

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace rondo {

/// A new path for a model, beginning with `name`, such as "xg", in a folder that exists. Every trained model is stored
/// there at once, so that none is lost with the window.
inline QString trainedModelPath(const QString& name) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/models");
    folder.mkpath(".");
    return folder.filePath(name + QDateTime::currentDateTime().toString(" yyyy-MM-dd hhmmsszzz'.rondo-model'"));
}

} // namespace rondo
