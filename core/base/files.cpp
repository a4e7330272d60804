#include "base/files.h"

#include "base/draft.h"
#include "base/error.h"
#include "base/tr.h"

#include <QFile>
#include <QLocale>
#include <QRegularExpression>

namespace rondo {

QByteArray readFile(const QString& path, qint64 maxBytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error::inFile(path, file.errorString());
    if (file.size() > maxBytes)
        throw Error::inFile(
            path, Tr::tr("the file is larger than the limit of %1").arg(QLocale().formattedDataSize(maxBytes)));
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        throw Error::inFile(path, file.errorString());
    return bytes;
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    Draft draft(path);
    try {
        write(draft.device());
    } catch (const Error&) {
        draft.check(); // the disk's own complaint comes before whatever followed from it
        throw;
    }
    draft.publish();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    writeFile(path, [&](QIODevice& file) { file.write(bytes); });
}

QString safeFileName(const QString& text) {
    static const QRegularExpression forbidden(R"(^[.\- ]+|[<>:"/\\|?*\x00-\x1f])");
    const QString name = text.size() > 80 ? text.left(70) + text.right(10) : text;
    return name.isEmpty() ? QStringLiteral("_") : QString(name).replace(forbidden, "_");
}

} // namespace rondo
