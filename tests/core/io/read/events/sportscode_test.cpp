#include "base/files.h"
#include "io/read/events/sportscode.h"
#include "io/write/events_csv.h"
#include "io/write/sportscode_xml.h"
#include "match/counted_events.h"
#include "tests/core/io/read/events/event_lines.h"
#include "tests/core/io/write/two_halves.h"

#include <QStringEncoder>
#include <QXmlStreamReader>
#include <map>

using namespace rondo;
using namespace rondo::test;

namespace {

const QString clubTimeline =
    R"(<file><SESSION_INFO><start_time>2024-03-09 15:00:00.00 +0100</start_time></SESSION_INFO><ALL_INSTANCES>
<instance><code>High press</code><end>12.5</end><ID>A-1</ID><label><text>07</text><group>Zone</group></label><start>3.25</start>
 <label><group>Zone</group><text>&lt;b&gt;Ø'Neil&lt;/b&gt;</text></label><label><text>=1+1</text></label><pos_x>51.5</pos_x></instance>
<instance><ID>7</ID><start>140.0</start><end>140.0</end><code>Goal </code><free_text>two
lines</free_text><label><group>Team</group><text>south</text></label><label><group>Player</group><text>1</text></label></instance>
</ALL_INSTANCES><ROWS><row><sort_order>2</sort_order><code>High press</code><R>65535</R><G>12345</G><B>0</B></row>
<row><code>Goal </code><R>1</R><G>2</G><B>3</B></row><row><code>Never used</code><R>0</R><G>0</G><B>40000</B></row></ROWS></file>)";

/// The element that `xml` is at, with its children sorted by name, since only the order among namesakes has meaning.
QString canonicalElement(QXmlStreamReader& xml) {
    const QString name = xml.name().toString();
    std::map<QString, QString> children;
    QString text;
    while (xml.readNext() != QXmlStreamReader::EndElement && !xml.hasError()) {
        if (xml.isStartElement()) {
            QString& namesakes = children[xml.name().toString()];
            namesakes += canonicalElement(xml);
        } else if (xml.isCharacters() && !xml.isWhitespace()) {
            text += xml.text();
        }
    }
    for (const auto& [childName, content] : children)
        text += content;
    return name + '(' + text + ')';
}

QString canonicalXml(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes);
    xml.readNextStartElement();
    return canonicalElement(xml);
}

QByteArray timelineOf(const Match& match) {
    return sportscodeXml(match, countedEvents(match));
}

} // namespace

class SportscodeTest : public QObject {
    Q_OBJECT
private slots:
    void aRoundTripLosesNothing_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString wide = R"(<?xml version="1.0" encoding="UTF-16"?>)" + clubTimeline;
        QTest::newRow("UTF-8") << clubTimeline.toUtf8();
        QTest::newRow("declared utf8") << R"(<?xml version="1.0" encoding="utf8"?>)" + clubTimeline.toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(wide));
        QTest::newRow("UTF-16 big-endian")
            << QByteArray(QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(wide));
        QTest::newRow("decimal commas")
            << QString(clubTimeline).replace("3.25", "3,25").replace("12.5", "12,5").toUtf8();
    }

    void aRoundTripLosesNothing() {
        QFETCH(QByteArray, bytes);
        const Match match = readMatch({scratchFile("tags.xml", bytes)});
        QCOMPARE(eventLines(match), QStringList({"1 3.25 High press", "1 140.0 Goal"}));
        QCOMPARE(match.codes.find(match.events[0])->colour, 0xFF3000u);
        QCOMPARE(canonicalXml(timelineOf(match)), canonicalXml(clubTimeline.toUtf8()));
    }

    void survivesAProjectOnTheCommandLine() {
        const QString project = scratchPath("tags.rondo");
        const QString out = scratchPath("out.xml");
        QCOMPARE(runCli({"import", scratchFile("tags.xml", clubTimeline.toUtf8()), "--out", project}).exitCode, 0);
        QCOMPARE(runCli({"export", project, "--out", out}).exitCode, 0);
        QCOMPARE(canonicalXml(readFile(out, 1 << 20)), canonicalXml(clubTimeline.toUtf8()));
    }

    void usesTheVideosClockBothWays() {
        Match match = twoHalves();
        match.events.clear();
        match.videos = {{"/match.mp4", 0, 300 * oneSecond, {{{{1, 0}, 5 * oneSecond}, {{2, 0}, 130 * oneSecond}}}}};
        QCOMPARE(addSportscodeTags(InputFile::inMemory("tags.xml", clubTimeline.toUtf8()), match).notes, QStringList());
        QCOMPARE(eventLines(match), QStringList({"1 -1.75 High press", "2 10.0 Goal away 1"}));
        QCOMPARE(canonicalXml(timelineOf(match)), canonicalXml(clubTimeline.toUtf8()));
    }

    void withoutAVideoItWarnsOrFollowsKickOffTags() {
        Match match = twoHalves();
        match.events.clear();
        Match marked = match;
        QCOMPARE(addSportscodeTags(InputFile::inMemory("tags.xml", clubTimeline.toUtf8()), match).notes.size(), 1);
        QCOMPARE(match.events[1].at, (Moment{2, 40 * oneSecond}));
        QCOMPARE(canonicalXml(timelineOf(match)), canonicalXml(clubTimeline.toUtf8()));

        const QString halves = QString(clubTimeline).replace("</ALL_INSTANCES>", R"(
            <instance><start>2</start><end>110</end><code>1st Half</code></instance>
            <instance><start>135</start><end>240</end><code>2nd Half</code></instance></ALL_INSTANCES>)");
        QCOMPARE(addSportscodeTags(InputFile::inMemory("tags.xml", halves.toUtf8()), marked).notes, QStringList());
        QCOMPARE(marked.events[1].at, (Moment{2, 5 * oneSecond}));
        VERIFY_CONTAINS(timelineOf(marked), "<start>140.0</start>");
    }

    void ownEventsGetLeadLagLabelsAndColours() {
        Match match = twoHalves();
        match.videos = {{"/match.mp4", 0, 300 * oneSecond, {{{{1, 0}, oneSecond}, {{2, 0}, 130 * oneSecond}}}}};
        match.codes.codes[0].colour = 0x0102FF;
        const QByteArray xml = canonicalXml(timelineOf(match)).toUtf8();
        VERIFY_CONTAINS(
            xml, "instance(ID(1)code(Pass)end(7.5)label(group(Team)text(North, \"FC\"))label(group(Player)text(7 =1+1))"
                 "label(group(Receiver)text(9 <b>Ø'Neil</b>))label(group(Outcome)text(Complete))"
                 "label(group(Set piece)text(Kick-off))start(0.0))");
        VERIFY_CONTAINS(xml, "code(Goal)end(12.0)");
        VERIFY_CONTAINS(xml, "text(Cross))start(136.0)");
        VERIFY_CONTAINS(xml, "row(B(65535)G(514)R(257)code(Pass))");
    }

    void aBadTimeNamesItsLineAndChangesNothing() {
        Match match = twoHalves();
        const InputFile file =
            InputFile::inMemory("tags.xml", QString(clubTimeline).replace("<end>140.0", "<end>soon").toUtf8());
        VERIFY_CONTAINS(errorOf([&] { addSportscodeTags(file, match); }), "tags.xml, line 4: end:");
        QVERIFY(match.events == twoHalves().events && MatchSetup(match) == MatchSetup(twoHalves()));
    }

    void thePublicSampleComesBack() {
        REQUIRE_SHARED_DATA();
        const QString path = sharedPath("data/formats/sportscode/code_xml.xml");
        const auto instancesOf = [](const QByteArray& bytes) { return canonicalXml(bytes).section("ROWS(", 0, 0); };
        QCOMPARE(instancesOf(timelineOf(readMatch({path}))) + ')', instancesOf(readFile(path, 1 << 20)));
    }
};

RONDO_TEST(SportscodeTest)
#include "sportscode_test.moc"
