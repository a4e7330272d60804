#include "base/files.h"
#include "io/write/cdf.h"
#include "io/write/events_csv.h"
#include "match/identity.h"
#include "tests/core/io/read/events/event_lines.h"
#include "tests/core/io/write/two_halves.h"

#include <QFileInfo>

using namespace rondo;
using namespace rondo::test;

class CdfRoundTripTest : public QObject {
    Q_OBJECT

    static Match throughCdf(const Match& match, const std::function<void(QByteArray&)>& editMetadata = {}) {
        const QString path = scratchPath("a.jsonl");
        const QString metadataPath = writeCdf(path, match, pointersTo(match.events)).companions.first();
        if (editMetadata) {
            QByteArray metadata = readFile(metadataPath, 1 << 20);
            editMetadata(metadata);
            writeFile(metadataPath, metadata);
        }
        return readMatch({QFileInfo(path).path()});
    }

private slots:
    void periodsComeBackAsTheyWereRecorded() {
        const Match match = twoHalves();
        QVERIFY(!match.periods[1].homeAttacksRight);
        Match untracked = match;
        untracked.tracking.reset();
        for (const Match& back : {throughCdf(match), throughCdf(untracked)}) {
            QVERIFY(back.periods[0].homeAttacksRight && !back.periods[1].homeAttacksRight);
            QCOMPARE(back.events[0].endPlace, match.events[0].endPlace);
            QCOMPARE(back.events[3].place, match.events[3].place);
        }
        const Match back = throughCdf(match);
        QCOMPARE(back.tracks(2)->ball.at(8), match.tracks(2)->ball.at(8));
        QCOMPARE(back.tracks(2)->find({Team::Away, "1"})->at(8), (Point{-40, 0.5}));
    }

    void metadataOfTheFirstReleaseKeepsTheHomeTeamAttackingRight() {
        const Match back = throughCdf(twoHalves(), [](QByteArray& metadata) {
            metadata.replace("time_start", "start_time").replace("frame_id_start", "start_frame_id");
            metadata.replace(R"("left_team_id": "away")", R"("left_team_id": "N1")");
            metadata.replace(R"("right_team_id": "N1")", R"("right_team_id": "away")");
        });
        QCOMPARE(eventLines(back), eventLines(twoHalves()));
        QVERIFY(back.periods[1].homeAttacksRight);
        QCOMPARE(back.events[3].place, (Point{-21, -17}));
        QCOMPARE(back.tracks(2)->ball.at(8), (Point{18, -1}));
    }

    void placesThatWereNotTurnedStayAsTheyAre() {
        Match match = twoHalves();
        match.tracking.reset();
        const Match back = throughCdf(match, [](QByteArray& metadata) {
            metadata.replace(metadata.lastIndexOf("left_right"), 10, "right_left");
        });
        QVERIFY(!back.periods[1].homeAttacksRight);
        QCOMPARE(back.events[3].place, (Point{-21, -17}));
    }

    void theClockSurvivesAFractionalRateAndALateOrEarlyStart() {
        for (const Micros first : {8 * oneSecond, -4 * oneSecond}) {
            Match match = twoHalves();
            auto tracking = std::make_shared<Tracking>(*match.tracking);
            for (PeriodTracks& period : tracking->periods) {
                period.rate = 2.5;
                for (std::size_t frame = 0; frame < period.frameCount(); ++frame)
                    period.times[frame] = first + Micros(frame) * 400'000;
            }
            match.tracking = tracking;
            match.coverContent();
            const Match back = throughCdf(match);
            QCOMPARE(back.tracks(2)->times, match.tracks(2)->times);
            QCOMPARE(eventLines(back), eventLines(match));
        }
    }

    void eventsWithoutAPlaceAndCodesNamedLikeTypesComeBack() {
        Match match = twoHalves();
        match.tracking.reset();
        match.events[4].code = "Foul";
        for (Event& event : match.events)
            event.place = {};
        const Match back = throughCdf(match);
        QCOMPARE(eventLines(back), eventLines(match));
        QVERIFY(!back.events[2].place.known());
    }

    void aMatchWithoutADateGetsNone() {
        Match match = twoHalves();
        QCOMPARE(throughCdf(match).date, match.date);
        match.date.clear();
        QCOMPARE(throughCdf(match).date, "");
    }

    void aMatchWithoutAProviderKeepsItsId() {
        Match match = twoHalves();
        match.tracking.reset();
        assignIds(match);
        const Match back = throughCdf(match);
        QCOMPARE(back.id, match.id);
        QCOMPARE(throughCdf(back).id, match.id);
    }
};

RONDO_TEST(CdfRoundTripTest)
#include "cdf_round_trip_test.moc"
