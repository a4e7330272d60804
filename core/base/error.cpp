#include "base/error.h"

#include "base/tr.h"

namespace rondo {

Error Error::inFile(const QString& file, const QString& cause) {
    return Error(QStringLiteral("%1: %2").arg(file, cause));
}

Error Error::atLine(const QString& file, qint64 line, const QString& cause) {
    return Error(Tr::tr("%1, line %2: %3").arg(file, QString::number(line), cause));
}

} // namespace rondo
