#include "io/read/events/sportscode.h"
#include "io/read/read_match.h"
#include "io/write/export_match.h"
#include "simulate/simulate.h"
#include "tests/core/analysis/tactics/scripted_play.h"
#include "tests/support/test.h"

#include <QFile>

using namespace rondo;
using namespace rondo::test;

class ExportedMomentsTest : public QObject {
    Q_OBJECT

    const Match stated_ = simulateMatch({.periods = 1, .periodLength = 180 * oneSecond});
    const CountedPtr match_ = measured(countMatch(stated_));

    QString exported(const QString& name, ExportFormat format, const EventList& events) const {
        const QString path = scratchPath(name);
        exportMatch(path, format, *match_, events);
        return path;
    }

private slots:
    void sportscodeRowsDoNotDoubleWhenTheyComeBack() {
        const EventList moments = tacticalMoments(*match_);
        const QString path = exported("tactics.xml", ExportFormat::Sportscode, moments);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QByteArray xml = file.readAll();
        for (const char* row : {"Progression", "Mid block", "Pressure on the ball", "Line break"})
            QVERIFY2(xml.contains("<code>" + QByteArray(row) + "</code>"), row);
        QVERIFY(!xml.contains("Acceleration"));

        Match again = stated_;
        QCOMPARE(addSportscodeTags(InputFile::onDisk(path), again).repeated, moments.size());
        QVERIFY(again.events == stated_.events && again.codes == stated_.codes);
        QCOMPARE(readMatch({path}).events.size(), moments.size());

        xml.insert(xml.indexOf("</instance>"), "<free_text>Show this on Monday</free_text>");
        QCOMPARE(addSportscodeTags(InputFile::onDisk(scratchFile("noted.xml", xml)), again).added, 1U);
    }

    void aTableOfMomentsDoesNotDoubleThemEither() {
        const QString events = exported("events.csv", ExportFormat::EventsCsv, match_->counted);
        const QString moments = exported("moments.csv", ExportFormat::EventsCsv, tacticalMoments(*match_));
        QCOMPARE(readMatch({events, moments}).events.size(), match_->counted.size());
        const Match alone = readMatch({moments});
        QCOMPARE(alone.events.size(), tacticalMoments(*match_).size());
        QVERIFY(alone.events.front().source == Source::Provider && alone.events.front().id > 0);
    }
};

RONDO_TEST(ExportedMomentsTest)
#include "exported_moments_test.moc"
