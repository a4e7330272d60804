#include "io/write/tracking_csv.h"
#include "tests/core/io/read/tracking/reading_helpers.h"

using namespace rondo;
using namespace rondo::test;

namespace {

const QByteArray pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:0123\nsize 12345\n";

InputFile sampleFile(const QString& relative) {
    return InputFile::onDisk(samplePath(relative));
}

} // namespace

/// Which files, players and targets belong to a match, and that the user hears of all else.
class BelongingTest : public QObject {
    Q_OBJECT
private slots:
    void refereesSurviveConversion() {
        const QByteArray rows = plainHeader + standing("home,7", 50, {1, 1}) + standing("referee,R", 50, {5, -8});
        const QString path = scratchPath("out.csv");
        writeTrackingCsv(path, *readCsv(rows).tracking);
        QCOMPARE(readFile(path, 1 << 20).count(",referee,R,5"), 50);
        QCOMPARE(readMatch({path}).tracks(1)->players.back().key, (PlayerKey{Team::None, "R"}));
    }

    void anUnknownTargetOnThePitchIsNamed() {
        const auto withTarget = [](const QByteArray& target) {
            QByteArray frames = sampleBytes("tracab-dat/raw.dat");
            return readSampleWith("tracab-dat/raw.dat", frames.replace(":1,", ':' + target + "1,"));
        };
        const Match match = withTarget("4,30,-1,500,0,0.25;");
        VERIFY_CONTAINS(warningsOf(match), "neither player, official nor ball was ignored");
        QCOMPARE(positionsOf(match), positionsOf(readMatch({samplePath("tracab-dat")})));
        QVERIFY(!warningsOf(withTarget("-1,30,-1,5550,4400,0.00;")).contains("ignored"));
    }

    void namesLoseTheirSecondEscaping() {
        const auto nameOf = [](const QByteArray& escaped) {
            const QByteArray team = "<HomeTeam><LongName>" + escaped + "</LongName></HomeTeam></TracabMetaData>";
            QByteArray meta = sampleBytes("tracab-dat/meta.xml").replace("HomeTeam>", "Other>");
            return readSampleWith("tracab-dat/meta.xml", meta.replace("</TracabMetaData>", team)).teams[0].name;
        };
        QCOMPARE(nameOf("&amp;#321;ód&amp;#x17A; &amp; Co"), "Łódź & Co");
        QCOMPARE(nameOf("R&amp;D; &lt;b>"), "R&D; <b>");
    }

    void twoPlayersInOneShirtStayTwo() {
        const QByteArray frames = sampleBytes("statsperform-xml/ma25.txt").replace("h9,9,", "h9,1,");
        const QByteArray squads =
            sampleBytes("statsperform-xml/ma1.xml").replace("shirtNumber=\"9\"", "shirtNumber=\"1\"");
        const Match match =
            readMatchFiles({InputFile::inMemory("ma25.txt", frames), InputFile::inMemory("ma1.xml", squads)});
        QCOMPARE(match.roster.size(), 4U);
        QCOMPARE(match.tracks(1)->players.size(), 4U);
        QCOMPARE(match.roster.at(1).providerId, "h9");
        VERIFY_NEAR(match.tracks(1)->find(match.roster[1].key)->at(0).x, -2, 0.01);
    }

    void aSharedShirtGoesToTheOneWhoPlayed() {
        const Match match = readSampleEdited("pff/roster.json", "[{",
                                             R"([{"player":{"id":"h30","nickname":"Reserve"},"shirtNumber":"9",)"
                                             R"("started":false,"team":{"id":"1"}},{)");
        QCOMPARE(match.findPlayer({Team::Home, "9"})->name, "Striker North");
        QCOMPARE(match.findPlayer({Team::Home, "h30"})->name, "Reserve");
    }

    void filesOfTwoMatchesAreNotJoined() {
        const auto refusal = [](const char* file, const char* before, const char* after) {
            return errorOf([&] { readSampleEdited(file, before, after); });
        };
        VERIFY_CONTAINS(refusal("statsperform-xml/ma1.xml", "playerId=\"a", "playerId=\"b"), "of another match");
        VERIFY_CONTAINS(refusal("statsperform-xml/ma1.xml", "2024-05-01", "2023-11-04"), "of one on 2023-11-04");
        VERIFY_CONTAINS(refusal("pff/tracking.jsonl", "{\"frameNum\"", "{\"gameRefId\":987.0,\"frameNum\""),
                        "of match 987");
        VERIFY_CONTAINS(refusal("pff/roster.json", "\"team\"", "\"club\""), "line-ups are of another match");
        VERIFY_CONTAINS(refusal("cdf/meta.json", "\"id\":", "\"id\":\"x\",\"key\":"), "of another match");
    }

    void whatIsMissingComesWithWhatWasNotRecognised() {
        const InputFile lfs = InputFile::inMemory("large.bin", pointer);
        const InputFile notes = InputFile::inMemory("meta.xml", "<notes/>");
        for (const char* half : {"tracab-dat/raw.dat", "tracab-dat/meta.xml", "metrica/home.csv"}) {
            const QString message = errorOf([&] { readMatchFiles({notes, sampleFile(half), lfs}); });
            VERIFY_CONTAINS(message, "is missing");
            VERIFY_CONTAINS(message, "large.bin: this is a Git LFS pointer");
            VERIFY_CONTAINS(message, "meta.xml: this is no tracking or event format");
        }
        VERIFY_CONTAINS(errorOf([&] { readMatchFiles({notes, lfs}); }), "Git LFS");
        VERIFY_CONTAINS(warningsOf(readMatchFiles({sampleFile("plain/tracking.csv"), lfs})), "Git LFS");
    }
};

RONDO_TEST(BelongingTest)
#include "belonging_test.moc"
