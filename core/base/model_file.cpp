#include "base/model_file.h"

#include "base/error.h"
#include "base/files.h"
#include "base/tr.h"

#include <QCborValue>
#include <QCryptographicHash>

namespace rondo {
namespace {

constexpr qint64 maxModelBytes = qint64(512) << 20;
constexpr QLatin1String modelSignature("rondo-model");

QByteArray checksumOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

} // namespace

void writeModelFile(const QString& path, const ModelFile& model) {
    const QByteArray content = model.content.toCborValue().toCbor();
    const QCborMap envelope{{"format", modelSignature},
                            {"kind", model.kind},
                            {"version", model.version},
                            {"checksum", checksumOf(content)},
                            {"content", content}};
    writeFile(path, envelope.toCborValue().toCbor());
}

ModelFile readModelFile(const QString& path, const QString& kind, int newestVersion) {
    QCborParserError parsing;
    const QCborValue envelope = QCborValue::fromCbor(readFile(path, maxModelBytes), &parsing);
    if (parsing.error != QCborError::NoError || envelope["format"].toString() != modelSignature)
        throw Error::inFile(path, Tr::tr("this is not a Rondo model, or it is cut off"));
    if (const QString found = envelope["kind"].toString(); found != kind)
        throw Error::inFile(path, Tr::tr("this is a model of kind “%1”, but “%2” is needed here").arg(found, kind));
    const qint64 version = envelope["version"].toInteger();
    if (version > newestVersion)
        throw Error::inFile(path, Tr::tr("this model was saved by a newer Rondo; update Rondo to use it"));
    const QByteArray content = envelope["content"].toByteArray();
    if (version < 1 || checksumOf(content) != envelope["checksum"].toByteArray())
        throw Error::inFile(path, Tr::tr("the model is damaged"));
    return {kind, int(version), QCborValue::fromCbor(content).toMap()};
}

} // namespace rondo
