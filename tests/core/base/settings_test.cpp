#include "base/files.h"
#include "base/settings.h"
#include "tests/support/full_disk.h"
#include "tests/support/test.h"

#include <QDir>
#include <QSettings>

using namespace rondo;
using namespace rondo::test;

class SettingsTest : public QObject {
    Q_OBJECT
private slots:
    void theSettingsOfFormat1AreTakenOverOnce() {
        const QSettings fixture(sourcePath("tests/fixtures/format1/rondo.conf"), QSettings::IniFormat);
        const QFileInfo file(QSettings().fileName());
        QVERIFY(file.dir().mkpath("."));
        writeFile(file.dir().filePath(file.completeBaseName() + ".conf"), readFile(fixture.fileName(), 1 << 20));
        useOwnSettingsFile();

        // Under another name, so that it is read from the disk and not from Qt's memory.
        const QSettings stored(scratchFile("copy", readFile(file.filePath(), 1 << 20)), QSettings::defaultFormat());
        QCOMPARE(stored.value("language"), "de");
        QCOMPARE(stored.allKeys(), fixture.allKeys());
        for (const QString& key : fixture.allKeys())
            QCOMPARE(stored.value(key), fixture.value(key));

        QSettings().setValue("language", "es");
        useOwnSettingsFile();
        QCOMPARE(QSettings().value("language"), "es");
    }

    void aFullDiskLeavesThemAsTheyWere() {
        for (const int length : {300, 40'000}) {
            const QString path = scratchPath("rondo.settings");
            int round = 0;
            const auto write = [&] {
                QSettings settings(path, QSettings::defaultFormat());
                settings.setValue("library", QString::number(++round).leftJustified(length));
                settings.sync();
                if (settings.status() != QSettings::NoError)
                    throw Error::inFile(path, "the disk is full");
            };
            QCOMPARE(faultOnFullDisk(QFileInfo(path).path(), write), "");
        }
    }
};

RONDO_TEST(SettingsTest)
#include "settings_test.moc"
