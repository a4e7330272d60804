#include "match/playlist.h"
#include "tests/support/test.h"

#include <QJsonDocument>

using namespace rondo;

class PlaylistTest : public QObject {
    Q_OBJECT
private slots:
    void theStoredFormNeverChanges() {
        QByteArray stored =
            "{`playlists`: [{`name`: `=1+1`, `clips`: [{`period`: 2, `begin`: -5, `end`: 9000000000,"
            "`title`: `<b>Ø'Neil</b>`, `note`: `n`, `team`: `away`, `player`: `07`, `event`: 4, `angle`: 1, `freezes`: "
            "["
            "{`time`: 3, `hold`: 2000000, `drawings`: ["
            "{`kind`: `text`, `on`: `pitch`, `points`: [0.25, 0.5, 0.75, 1], `text`: `t`, `colour`: 255}]}]}]}]}";
        const Drawing drawing{Drawing::Kind::Text, Drawing::Surface::Pitch, {0.25, 0.5}, {0.75, 1}, "t", 255};
        const std::vector<Playlist> playlists{{"=1+1",
                                               {{{2, -5, 9'000'000'000},
                                                 "<b>Ø'Neil</b>",
                                                 "n",
                                                 {Team::Away, "07"},
                                                 4,
                                                 1,
                                                 {{3, 2 * oneSecond, {drawing}}}}}}};
        MatchSetup match;
        storePlaylists(match, playlists);
        QCOMPARE(match.featureData, QJsonDocument::fromJson(stored.replace('`', '"')).object());
        QVERIFY(playlistsOf(match) == playlists);
    }

    void aClipStandsStillAtItsFreezes() {
        Clip clip{.span = {1, 100, 200}};
        for (const Micros time : {150, 100, 250})
            clip.setFreeze({time, 10});
        QCOMPARE(clip.length(), 120);
        for (const auto& [elapsed, time, frozen] : {std::tuple(0, 100, true),
                                                    {9, 100, true},
                                                    {10, 100, false},
                                                    {59, 149, false},
                                                    {69, 150, true},
                                                    {119, 199, false}}) {
            QCOMPARE(clip.at(elapsed).moment.time, time);
            QCOMPARE(clip.at(elapsed).freeze != nullptr, frozen);
        }
    }

    void clipsOfEventsAreTitledAndStayInTheirPeriod() {
        Match match;
        match.periods = {{.span = {1, 0, 60 * oneSecond}}};
        match.roster = {{{Team::Home, "6"}, "Ito"}};
        const Event pass{
            .at = {1, oneSecond}, .type = EventType::Pass, .team = Team::Home, .player = "6", .outcome = Outcome::Lost};
        const Clip clip = clipsOf(match, {&pass})[0];
        QCOMPARE(clip.title, "Pass · Lost · 6 Ito · Home");
        QCOMPARE(clip.span, (Stretch{1, 0, 4 * oneSecond}));
    }
};

RONDO_TEST(PlaylistTest)
#include "playlist_test.moc"
