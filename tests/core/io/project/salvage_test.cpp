#include "base/files.h"
#include "base/random.h"
#include "io/project/project_file.h"
#include "io/project/salvage.h"
#include "tests/support/sample_match.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

class SalvageTest : public QObject {
    Q_OBJECT

    static constexpr qsizetype pageBytes = 4096;
    Match match_;
    QByteArray whole_;

    static Salvage salvage(const QByteArray& bytes) { return salvageProject(scratchFile("damaged.rondo", bytes)); }

    static bool isPartOf(const Match& part, const Match& whole) {
        return std::ranges::all_of(part.events, [&](const Event& event) {
            const Event* original = whole.findEvent(event.id);
            return original && *original == event;
        });
    }

private slots:
    void initTestCase() {
        match_ = sampleMatch();
        for (int number = 0; number < 400; ++number)
            match_.events.push_back({.at = {1, Micros(number) * 1000}, .note = QString("note %1.").arg(number)});
        match_.reportNotes = "Press higher";
        match_.orderEvents();
        const QString path = scratchPath("match.rondo");
        writeProject(path, match_);
        whole_ = readFile(path, 1 << 20);
    }

    void aDamagedHeaderLosesNothing() {
        const QByteArray bytes = QByteArray(whole_).replace(0, 100, QByteArray(100, 'x'));
        QVERIFY_THROWS_EXCEPTION(DamagedProject, readProject(scratchFile("a.rondo", bytes)));
        const Salvage found = salvage(bytes);
        QCOMPARE(found.losses, QStringList());
        QVERIFY(sameMatch(found.match, match_));
    }

    void aBadRowIsLeftOutAndCounted() {
        const Salvage found = salvage(QByteArray(whole_).replace("note 200.", "note 2OO."));
        QCOMPARE(found.losses, QStringList("1 of 403 events are lost."));
        QVERIFY(found.match.events.size() == 402 && isPartOf(found.match, match_));
        QCOMPARE(found.match.reportNotes, "Press higher");
    }

    void theRowsBehindALostPageAreFound() {
        const qsizetype page = whole_.lastIndexOf("note 200.") / pageBytes * pageBytes;
        const qsizetype lost = whole_.mid(page, pageBytes).count("note ");
        const Salvage found = salvage(QByteArray(whole_).replace(page, pageBytes, QByteArray(pageBytes, 0)));
        QCOMPARE(std::ssize(found.match.events), 403 - lost);
    }

    void aDamagedSetupKeepsItsOtherMembers() {
        const Salvage found = salvage(QByteArray(whole_).replace("\"pitch\":{", "\"pitch\"\x01\x01"));
        VERIFY_CONTAINS(found.losses.join(' '), "Check the names");
        QVERIFY(found.match.codes == match_.codes && found.match.teams == match_.teams);
        QVERIFY(found.match.id == match_.id && found.match.events == match_.events && found.match.pitch == Pitch());
    }

    void aDamagedTrackCostsOnlyItself() {
        const Salvage found =
            salvage(QByteArray(whole_).replace("\"number\":\"9\",\"period\":2", "\"number\":\"8\",\"period\":2"));
        VERIFY_CONTAINS(found.losses.join(' '), "the tracks of 1 player");
        QVERIFY(found.match.tracks(1)->players.size() == 3 && found.match.tracks(2)->players.size() == 2);
    }

    void aCutOffFileKeepsItsFirstEvents() {
        const Salvage found = salvage(whole_.first(whole_.lastIndexOf("note 300.")));
        QVERIFY(found.match.events.size() > 200 && found.match.events.size() < 403 && isPartOf(found.match, match_));
        VERIFY_CONTAINS(found.losses.join(' '), "of 403 events are lost");
    }

    void format1IsSalvagedToo() {
        QByteArray bytes = readFile(sourcePath("tests/fixtures/format1/sample.rondo"), 1 << 20);
        const Salvage found = salvage(bytes.replace("DROP TABLE", "drop table"));
        QCOMPARE(found.losses, QStringList("1 of 3 events are lost."));
        QVERIFY(found.match.events.size() == 2 && isPartOf(found.match, sampleMatch()));
        QVERIFY(found.match.codes == sampleMatch().codes && found.match.id == sampleMatch().id);
    }

    void anyDamageGivesASoundProjectAndNamesEachLoss() {
        Random random(2);
        int recovered = 0;
        for (int trial = 0; trial < 60; ++trial) {
            QByteArray bytes = whole_;
            const auto at = qsizetype(random.index(std::size_t(bytes.size())));
            if (trial % 6 == 0)
                bytes.truncate(at);
            for (qsizetype index = at; index < std::min(bytes.size(), at + (1 << trial % 13)); ++index)
                bytes[index] = char(random.index(256));
            Salvage found;
            if (!errorOf([&] { found = salvage(bytes); }).isEmpty())
                continue;
            QVERIFY(isPartOf(found.match, match_));
            QVERIFY(!found.losses.isEmpty() || sameMatch(found.match, match_));
            const QString out = scratchPath("new.rondo");
            writeProject(out, found.match);
            QVERIFY(readProject(out).events == found.match.events);
            ++recovered;
        }
        QVERIFY(recovered > 50);
    }

    void theCommandLineNamesTheWayAndTakesIt() {
        const QByteArray bytes = QByteArray(whole_).replace("note 200.", "note 2OO.");
        const QString path = scratchFile("damaged.rondo", bytes);
        const QString out = scratchPath("new.rondo");
        VERIFY_CONTAINS(runCli({"info", path}).err, "--salvage --out");
        QCOMPARE(runCli({"import", path, "--salvage", "--out", path}).exitCode, 2);
        const RunResult result = runCli({"import", path, "--salvage", "--out", out});
        QCOMPARE(result.exitCode, 0);
        VERIFY_CONTAINS(result.err, "warning: 1 of 403 events are lost");
        QCOMPARE(readProject(out).events.size(), 402U);
        QCOMPARE(readFile(path, 1 << 20), bytes);
        VERIFY_CONTAINS(runCli({"import", scratchFile("a.rondo", "text"), "--salvage", "--out", out}).err,
                        "a.rondo: nothing of a project");
    }
};

RONDO_TEST(SalvageTest)
#include "salvage_test.moc"
