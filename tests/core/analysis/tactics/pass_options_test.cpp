#include "analysis/tactics/moments.h"
#include "analysis/tactics/pass_options.h"
#include "tests/core/analysis/tactics/standing_match.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

class PassOptionsTest : public QObject {
    Q_OBJECT

    /// "4 7 9 > 9": who was free at the pass, and who was the better option.
    static QString optionsOf(const Match& stated) {
        const CountedPtr match = countMatch(stated);
        std::vector<Event> moments;
        QStringList words;
        for (const PassOptions& options : measurePassOptions(*match, PositionSource(*match), moments))
            for (const PlayerKey& player : options.open)
                words << player.number;
        for (const Event& moment : moments)
            if (kindOf(moment) == MomentKind::BetterOption && moment.player == "6")
                words << ">" << moment.receiver;
        return words.join(' ');
    }

    static Match changed(Match match, const std::function<void(PeriodTracks&)>& change) {
        Tracking tracking = *match.tracking;
        change(tracking.periods[0]);
        match.tracking = std::make_shared<const Tracking>(std::move(tracking));
        return match;
    }

private slots:
    void theFreeAreFoundAndTheOneWhoWasOverlooked() { QCOMPARE(optionsOf(standingMatch()), "4 7 9 > 9"); }

    void aPassToTheBestOptionMissesNone() {
        Match match = standingMatch();
        match.events[1].receiver = "9";
        match.events[1].endPlace = {20, 0};
        QCOMPARE(optionsOf(match), "4 7 9");
    }

    void turningThePitchAndSwappingTheTeamsChangesNothing() {
        Match match = changed(standingMatch(), [](PeriodTracks& tracks) {
            for (PlayerTrack& track : tracks.players) {
                track.key.team = opponentOf(track.key.team);
                for (std::size_t frame = 0; frame < tracks.frameCount(); ++frame)
                    track.set(frame, track.at(frame) * -1);
            }
        });
        for (Event& event : match.events) {
            event.team = Team::Away;
            event.endPlace = event.endPlace * -1;
        }
        QCOMPARE(optionsOf(match), "4 7 9 > 9");
    }

    void nobodyIsCalledFreeOfOpponentsWhoAreOutOfView() {
        QCOMPARE(optionsOf(changed(standingMatch(), [](PeriodTracks& tracks) { tracks.players.resize(17); })), "");
    }

    void aRestartHasNoOptions() {
        Match match = standingMatch();
        match.events[1].setPiece = SetPiece::FreeKick;
        QCOMPARE(optionsOf(match), "");
    }
};

RONDO_TEST(PassOptionsTest)
#include "pass_options_test.moc"
