#pragma once

#include "base/error.h"
#include "base/tr.h"

#include <QDir>

namespace rondo {

/// Makes a folder where there is none, and removes it again if the work ends without putting anything in it.
class OutputFolder {
public:
    explicit OutputFolder(const QString& path) : made_(QFileInfo::exists(path) ? QString() : path) {
        if (!QDir().mkpath(path))
            throw Error::inFile(path, Tr::tr("cannot make the folder"));
    }
    ~OutputFolder() {
        if (!made_.isEmpty())
            QDir().rmdir(made_);
    }
    Q_DISABLE_COPY_MOVE(OutputFolder)

private:
    QString made_;
};

} // namespace rondo
