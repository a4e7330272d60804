#include "edit/merge/their_work.h"
#include "tests/support/test.h"

using namespace rondo;

class TheirWorkTest : public QObject {
    Q_OBJECT

    static Match matchOf(const QString& home, const QString& away) {
        Match match;
        match.teams = {TeamInfo{home}, TeamInfo{away}};
        match.periods = {{{1, 0, 600 * oneSecond}}};
        return match;
    }

private slots:
    void drawingsFollowMySidesAndEnds() {
        const Anchor onPlayer{.at = {30, 5}, .player = {Team::Home, "7"}, .path = {{oneSecond, {32, 6}}}};
        const Drawing onPitch{.surface = Drawing::Surface::Pitch, .points = {onPlayer}};
        const Drawing onVideo{.points = {{.at = {0.2, 0.3}}}};
        TheirWork theirs{.form = TheirWork::Form::Project, .match = matchOf("Blues", "Reds")};
        theirs.match.playlists = {
            {.clips = {{.span = {1, 0, oneSecond}, .freezes = {{.drawings = {onPitch, onVideo}}}}}}};

        conformTo(matchOf("Reds", "Blues"), theirs);

        const std::vector<Drawing>& drawings = theirs.match.playlists[0].clips[0].freezes[0].drawings;
        const Anchor turned{.at = {-30, -5}, .player = {Team::Away, "7"}, .path = {{oneSecond, {-32, -6}}}};
        QVERIFY(drawings[0].points[0] == turned);
        QVERIFY(drawings[1] == onVideo);
    }
};

RONDO_TEST(TheirWorkTest)
#include "their_work_test.moc"
