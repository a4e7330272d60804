#include "match/identity.h"
#include "match/swap_tracks.h"
#include "tests/support/sample_match.h"
#include "tests/support/test.h"

using namespace rondo;

class IdentityTest : public QObject {
    Q_OBJECT

    static inline const PlayerKey seven{Team::Home, "7"};

    static Match matchOf(const char* home, const char* player, const char* format = "Events CSV",
                         const char* playerId = "") {
        Match match;
        match.formats << format;
        match.teams[0].name = home;
        match.roster = {{.key = seven, .name = player, .providerId = playerId}};
        assignIds(match);
        return match;
    }

    static bool samePlayer(const Match& a, const Match& b) {
        const Identities identities({&a, &b});
        return identities.player(a, a.roster[0].key) == identities.player(b, b.roster[0].key);
    }

    static QString freshId(Match match) {
        match.id.clear();
        match.providerId.clear();
        assignIds(match);
        return match.id;
    }

private slots:
    void aMatchIsKnownByItsProviderOrItsContent() {
        Match match = test::sampleMatch();
        QCOMPARE(match.id, "test:m-1");
        const QString ofTracks = freshId(match);
        match.teams[0].name = "Renamed";
        match.events.clear();
        swapTracks(match, seven, {Team::Away, "9"}, {1, oneSecond});
        QCOMPARE(freshId(match), ofTracks);

        Match first = test::sampleMatch();
        first.tracking = nullptr;
        Match second = first;
        QCOMPARE(freshId(first), freshId(second));
        second.events[1].originalTime = oneSecond;
        QVERIFY(freshId(first) != freshId(second));
        QVERIFY(freshId({}) != freshId({}));
        // Two files that a user has both named 1.json.
        for (Match* numbered : {&first, &second}) {
            numbered->id.clear();
            numbered->providerId = "1";
            assignIds(*numbered);
        }
        QVERIFY(first.id != second.id);
    }

    void aCorrectedNameSplitsNobody() {
        Match corrected = matchOf("Reds", "Jon Doe");
        corrected.roster[0] = {.key = {Team::Home, "17"}, .name = "John Doe", .id = corrected.roster[0].id};
        corrected.teams[0].name = "The Reds";
        assignIds(corrected);
        QVERIFY(samePlayer(corrected, matchOf("Reds", "Jon Doe")));
        QVERIFY(samePlayer(corrected, matchOf("Reds", "john  doe")));
        QVERIFY(!samePlayer(corrected, matchOf("Blues", "John Doe")));
    }

    void exchangedNamesJoinNoTwoTeams() {
        Match mistaken = matchOf("Blues", "A");
        mistaken.teams[0].name = "Reds";
        const Match reds = matchOf("Reds", "A");
        const Match blues = matchOf("Blues", "A");
        const Identities identities({&mistaken, &reds, &blues});
        QCOMPARE(identities.team(mistaken, Team::Home), identities.team(reds, Team::Home));
        QVERIFY(identities.team(reds, Team::Home) != identities.team(blues, Team::Home));
        QVERIFY(identities.team(reds, Team::Away) != identities.team(blues, Team::Away));
    }

    void aProvidersIdOutranksTheName() {
        const Match opta = matchOf("Reds", "Silva", "Opta F24", "1");
        QVERIFY(samePlayer(opta, matchOf("Blues", "B. Silva", "Opta F24", "1")));
        QVERIFY(!samePlayer(opta, matchOf("Reds", "Silva", "Opta F24", "2")));
        QVERIFY(!samePlayer(opta, matchOf("Reds", "Costa", "StatsBomb events", "1")));
        QVERIFY(samePlayer(opta, matchOf("Reds", "Silva", "StatsBomb events", "9")));
        QVERIFY(samePlayer(opta, matchOf("Reds", "Silva")));
    }
};

RONDO_TEST(IdentityTest)
#include "identity_test.moc"
