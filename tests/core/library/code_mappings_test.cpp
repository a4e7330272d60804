#include "base/files.h"
#include "io/read/events/sportscode.h"
#include "library/cache.h"
#include "library/club/club_store.h"
#include "library/club/code_mappings.h"
#include "library/open/open_match.h"
#include "match/counted_match.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

class CodeMappingsTest : public QObject {
    Q_OBJECT

    static InputFile timeline() {
        QByteArray xml = "<file><ALL_INSTANCES>";
        int id = 0;
        for (const char* code : {"Our goal", "Milan corners", "Goal kick press", "Our goal"}) {
            ++id;
            xml += QString("<instance><ID>%1</ID><start>%2</start><end>%3</end><code>%4</code></instance>")
                       .arg(id)
                       .arg(100 * id)
                       .arg(100 * id + 9 + id / 4)
                       .arg(code)
                       .toUtf8();
        }
        return InputFile::inMemory("tags.xml", xml + "</ALL_INSTANCES></file>");
    }

    static Match imported(const QString& home, const QString& away) {
        Match match;
        match.teams = {TeamInfo{home}, TeamInfo{away}};
        addSportscodeTags(timeline(), match);
        match.orderEvents();
        match.coverContent();
        return match;
    }

private slots:
    void namesSuggestTheirMeaning() {
        const Match match = imported("Milan", "Inter");
        const CodeMappings expected{
            {"Our goal", {EventType::Shot, Outcome::Goal}},
            {"Milan corners", {.type = EventType::Pass, .setPiece = SetPiece::Corner}, Team::Home},
            {"Goal kick press"}};
        QVERIFY(importedCodesOf(match, ClubStore(scratchPath("club"))).unknown == expected);
        QVERIFY(guessMeaning("OWN GOAL", match) == Meaning{EventType::OwnGoal});
        QVERIFY(guessMeaning("Away throw-ins", match).setPiece == SetPiece::ThrowIn);
    }

    void aMappingCountsAndFollowsTheClubToAnAwayMatch() {
        ClubStore club(scratchPath("club"));
        rememberMappings(club, {{"Our goal", {EventType::Shot, Outcome::Goal}, Team::Home}},
                         imported("Milan", "Inter"));
        Match away = imported("Roma", "Milan");
        const std::vector<Event> asImported = away.events;
        const ImportedCodes codes = importedCodesOf(away, club);
        QCOMPARE(codes.unknown.size(), 2U);
        applyMappings(away, codes.remembered);
        QVERIFY(CountedMatch(away).score.goals == std::to_array({0, 2}));
        QVERIFY(away.codes.clipOf(away.events[3]) == Stretch({1, 400 * oneSecond, 410 * oneSecond}));
        QCOMPARE(addSportscodeTags(timeline(), away).added, 0U);

        const Code goal = *away.codes.find(away.events[0]);
        recodeEvent(away.events[0], goal, {.name = goal.name}, away.sportscode);
        away.events[0].team = Team::None;
        QVERIFY(away.events[0] == asImported[0]);
    }

    void theCommandLineCountsAsTheWindowDoes() {
        const QString tags = scratchFile("tags.xml", "<file><ALL_INSTANCES><instance><ID>1</ID><start>10</start>"
                                                     "<end>19</end><code>Tor</code></instance></ALL_INSTANCES></file>");
        const auto exportedGoals = [&] {
            const QString out = scratchPath("events.csv");
            runCli({"export", tags, "--out", out});
            return readFile(out, 1 << 20).count("goal");
        };
        QCOMPARE(exportedGoals(), 0);
        const QByteArray key = contentKey({tags});
        // The tests run under another name than the programs, and so have another data folder.
        for (const QString& folder :
             {ClubStore::defaultFolder(), qEnvironmentVariable("XDG_DATA_HOME") + "/rondo/rondo/club"}) {
            ClubStore club(folder);
            rememberMappings(club, {{"Tor", {EventType::Shot, Outcome::Goal}, Team::Away}}, Match());
        }
        QCOMPARE(exportedGoals(), 1);
        QVERIFY(CountedMatch(openMatch({tags})).score.goals == std::to_array({0, 1}));
        QVERIFY(contentKey({tags}) != key);
    }
};

RONDO_TEST(CodeMappingsTest)
#include "code_mappings_test.moc"
