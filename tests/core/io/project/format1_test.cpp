#include "base/files.h"
#include "io/project/layout_file.h"
#include "io/project/project_file.h"
#include "io/project/project_writer.h"
#include "io/read/mapping/column_mapping.h"
#include "io/read/read_match.h"
#include "io/write/events_csv.h"
#include "io/write/events_json.h"
#include "io/write/sportscode_xml.h"
#include "tests/support/sample_match.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace rondo;
using namespace rondo::test;

/// What Rondo 0.1.0 stored; tests/fixtures/format1/README.md says what each file holds.
class Format1Test : public QObject {
    Q_OBJECT

    static QString fixture(const QString& name) { return sourcePath("tests/fixtures/format1/" + name); }
    static QByteArray bytesOf(const QString& path) { return readFile(path, 1 << 20); }
    static QString copyOf(const QString& name) { return scratchFile("old.rondo", bytesOf(fixture(name))); }

private slots:
    void theEventsAndTagsExportAsTheyDid() {
        const Match match = readProject(copyOf("club/match.rondo"));
        const QJsonArray before = QJsonDocument::fromJson(bytesOf(fixture("match-events.json")))["events"].toArray();
        const QJsonArray now = QJsonDocument::fromJson(eventsJson(match, pointersTo(match.events)))["events"].toArray();
        QCOMPARE(now.size(), before.size());
        for (qsizetype index = 0; index < now.size(); ++index) {
            QJsonObject expected = before[index].toObject();
            if (expected.contains("confidence"))
                expected["confidence"] = std::round(expected["confidence"].toDouble() * 1e4) / 1e4;
            QCOMPARE(now[index].toObject(), expected);
        }
        const auto instances = [](const QByteArray& xml) { return xml.mid(xml.indexOf("<file>")); };
        // Release 0.1.0 left out the lead and lag of a span that was coded in Rondo.
        const QByteArray tags = bytesOf(fixture("match-tags.xml"))
                                    .replace("<start>18.0</start>", "<start>16.0</start>")
                                    .replace("<end>22.0</end>", "<end>23.0</end>");
        QCOMPARE(instances(sportscodeXml(match, pointersTo(match.events))), instances(tags));
    }

    void everyFeatureComesBack() {
        constexpr Micros s = oneSecond;
        const Match match = readProject(copyOf("club/match.rondo"));
        QCOMPARE(match.reportNotes, "Press higher.\nWell done, Ø.");
        QCOMPARE(match.reportCredit, "Filmed by the club");
        QVERIFY(match.labelled == Stretches({{1, 0, 8 * s}}) && match.excluded == Stretches({{2, s, 3 * s}}));
        QVERIFY(match.codes == readLayout(fixture("club/codes.json")));
        QCOMPARE(match.codes.codes.back().name, "Counter");
        QCOMPARE(match.videos.size(), 2U);
        QCOMPARE(match.videos[1].angle, 1);
        QVERIFY(match.videos[1].sync.points[1] == SyncPoint({{1, 20 * s}, 21'020'000}));

        using Kind = Drawing::Kind;
        const std::vector<Drawing> drawings{
            {Kind::Arrow, Drawing::Surface::Video, {{{0.1, 0.2}}, {{0.5, 0.6}}}},
            {Kind::Zone,
             Drawing::Surface::Pitch,
             {{{-(match.pitch.length + 7) / 4, (match.pitch.width + 7) / 4}}, {{(match.pitch.length + 7) / 4, 0}}},
             "",
             0x00ff00},
            {Kind::Spotlight, Drawing::Surface::Video, {{{0.5, 0.5}}, {{0.6, 0.5}}}},
            {Kind::Text, Drawing::Surface::Video, {{{0.3, 0.1}}, {{0.3, 0.1}}}, "Space <here>"}};
        const Clip cross{
            {1, 2 * s, 8 * s}, "The cross", "Early", {Team::Home, "7"}, 38, 1, {{4 * s, 2 * s, drawings, 1}}};
        QVERIFY(match.playlists ==
                (std::vector<Playlist>{{"Monday", {cross, {{2, 15 * s, 24 * s}, "Goal"}}}, {"Empty"}}));
        QVERIFY(match.findEvent(cross.event)->cross);

        const Filter everything{{EventType::Pass, EventType::Shot},
                                {"Counter"},
                                Team::Home,
                                {{Team::Home, "7"}},
                                {{Team::Home, "9"}},
                                {1},
                                {Outcome::Complete},
                                {SetPiece::FreeKick},
                                {Direction::Sideways},
                                {"Left foot"},
                                5,
                                40,
                                Zone{{-20, -10}, {0, 10}},
                                0.5,
                                Source::Labelled,
                                true};
        QVERIFY(match.savedFilters == (SavedFilters{{"Everything set", everything}, {"Blues", {.team = Team::Away}}}));
    }

    void theClocksOfUnnamedProjectsComeBack() {
        const Match filmed = readProject(copyOf("unnamed/training 3677a8cc7514.rondo"));
        QVERIFY(filmed.clockIsFootage);
        QVERIFY(filmed.events.at(0).isGoal());
        const Match tagged = readProject(copyOf("unnamed/tags 83b9ad6e9ab4.rondo"));
        QVERIFY(tagged.tagClock.points == std::vector{SyncPoint()});
        QCOMPARE(tagged.events.size(), 3U);
    }

    void aProjectGetsTheIdOfItsFiles() {
        QCOMPARE(readProject(copyOf("club/match.rondo")).id, readMatch({fixture("club/tracking.csv")}).id);
        QCOMPARE(readProject(copyOf("unnamed/tags 83b9ad6e9ab4.rondo")).id, readMatch({fixture("club/tags.xml")}).id);
    }

    void theFirstEditBringsTheWholeFileUpToDate_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"club/match.rondo", "sample.rondo", "unnamed/training 3677a8cc7514.rondo",
                                 "unnamed/tags 83b9ad6e9ab4.rondo"})
            QTest::newRow(name) << name;
    }

    void theFirstEditBringsTheWholeFileUpToDate() {
        QFETCH(QString, name);
        const QString path = copyOf(name);
        const auto before = std::make_shared<const Match>(readProject(path));
        QCOMPARE(bytesOf(path), bytesOf(fixture(name)));
        const auto after = std::make_shared<Match>(*before);
        after->events.front().note = "Edited";
        ProjectWriter(std::make_shared<ProjectLock>(path), before, FileState::of(path)).save(after);
        QVERIFY(sameMatch(readProject(path), *after));
        constexpr int lastByteOfUserVersion = 63;
        QCOMPARE(bytesOf(path).at(lastByteOfUserVersion), 2);
    }

    void theMappingComesBack() {
        const ColumnMapping mapping = readMapping(InputFile::onDisk(fixture("club/mapping.json")));
        const ColumnMapping expected{ColumnMapping::Shape::Long,
                                     "Half",
                                     "Frame",
                                     "Live",
                                     "Club",
                                     "Shirt",
                                     "PosX",
                                     "PosY",
                                     "Height",
                                     ColumnMapping::TimeUnit::Frames,
                                     10,
                                     true,
                                     ColumnMapping::Unit::Centimetres,
                                     ColumnMapping::Origin::TopLeft,
                                     {100, 64},
                                     std::nullopt,
                                     {{"North", ColumnMapping::Side::Home}, {"South", ColumnMapping::Side::Away}}};
        QVERIFY(mapping == expected);
    }
};

RONDO_TEST(Format1Test)
#include "format1_test.moc"
