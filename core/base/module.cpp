#include "base/module.h"

#include "base/error.h"
#include "base/tr.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibrary>

namespace rondo {

QFunctionPointer findInModule(const char* module, const char* name) {
    static const QString folder = QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/rondo");
    const QString path = folder + '/' + module;
    const QFunctionPointer function = QLibrary::resolve(path, name);
    if (!function)
        throw Error::inFile(path, Tr::tr("this part of Rondo cannot be loaded; install Rondo again"));
    return function;
}

} // namespace rondo
