#include "match/counted_match.h"
#include "tests/support/test.h"

#include <QJsonDocument>

using namespace rondo;

class PlaylistTest : public QObject {
    Q_OBJECT
private slots:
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
