#include "io/read/input/json_file.h"

#include "base/tr.h"
#include "match/geometry.h"

#include <QJsonDocument>

namespace rondo {

QJsonValue readJson(const InputFile& file) {
    if (file.isLfsPointer())
        throw lfsPointer(file.name());
    QJsonParseError problem{};
    const QJsonDocument document = QJsonDocument::fromJson(file.readText(), &problem);
    if (problem.error != QJsonParseError::NoError)
        throw file.errorAt(problem.offset, Tr::tr("the JSON is broken or cut off (%1)").arg(problem.errorString()));
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

} // namespace rondo
