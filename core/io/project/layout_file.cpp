#include "io/project/layout_file.h"

#include "base/error.h"
#include "base/files.h"
#include "base/tr.h"
#include "io/project/stored_json.h"

#include <QJsonDocument>

namespace rondo {
namespace {

constexpr int layoutVersion = 2;
constexpr qint64 maxLayoutBytes = 1 << 20;
constexpr QLatin1String layoutVersionKey("rondoLayout");

} // namespace

void writeLayout(const QString& path, const CodeLayout& layout) {
    QJsonObject json = storedJson(layout);
    json[layoutVersionKey] = layoutVersion;
    writeFile(path, QJsonDocument(json).toJson());
}

CodeLayout readLayout(const QString& path) {
    const QByteArray text = readFile(path, maxLayoutBytes);
    QJsonParseError parsing;
    const QJsonObject json = QJsonDocument::fromJson(text, &parsing).object();
    if (parsing.error != QJsonParseError::NoError)
        throw Error::atLine(path, text.left(parsing.offset).count('\n') + 1, parsing.errorString());
    if (!json.contains(layoutVersionKey))
        throw Error::inFile(path, Tr::tr("this is not a Rondo code layout"));
    if (json[layoutVersionKey].toInt() > layoutVersion)
        throw Error::inFile(path, Tr::tr("this layout was saved by a newer Rondo; update Rondo to use it"));
    return layoutFromStored(json);
}

} // namespace rondo
