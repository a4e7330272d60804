#pragma once

#include <QCborMap>
#include <QString>

namespace rondo {

/// The envelope of every stored model: CBOR, with a checksum so that damage is noticed before the content is used.
struct ModelFile {
    QString kind;    ///< what the model does: "detector", "xg" or "threat"
    int version = 0; ///< of `content`'s layout, counted per kind
    QCborMap content;
};

void writeModelFile(const QString& path, const ModelFile& model);

/// Throws Error where the file is no model, damaged, of another kind, or of a version above `newestVersion`.
ModelFile readModelFile(const QString& path, const QString& kind, int newestVersion);

} // namespace rondo
