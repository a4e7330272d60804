#include "base/settings.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QFile>
#include <QSettings>

namespace rondo {
namespace {

constexpr QDataStream::Version settingsEncoding = QDataStream::Qt_6_4;

bool readSettings(QIODevice& file, QVariantMap& settings) {
    QDataStream stream(&file);
    stream.setVersion(settingsEncoding);
    stream >> settings;
    return stream.status() == QDataStream::Ok;
}

/// QSettings replaces the old file only where this returns true.
bool writeSettings(QIODevice& file, const QVariantMap& settings) {
    QDataStream stream(&file);
    stream.setVersion(settingsEncoding);
    stream << settings;
    return stream.status() == QDataStream::Ok && qobject_cast<QFileDevice*>(&file)->flush();
}

} // namespace

void useOwnSettingsFile() {
    static const QSettings::Format format = QSettings::registerFormat("settings", readSettings, writeSettings);
    QSettings::setDefaultFormat(format);
    QSettings settings;
    if (QFile::exists(settings.fileName()))
        return;
    const QSettings old(QCoreApplication::organizationName(), QCoreApplication::applicationName());
    for (const QString& key : old.allKeys())
        settings.setValue(key, old.value(key));
}

} // namespace rondo
