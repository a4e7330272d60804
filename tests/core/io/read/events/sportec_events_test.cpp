#include "base/files.h"
#include "tests/core/io/read/events/event_lines.h"

#include <QDateTime>

#include <array>

using namespace rondo;
using namespace rondo::test;

namespace {

const QByteArray sportecLineUps = R"(<PutDataRequest><MatchInformation>
<General MatchId="DFL-MAT-1" HomeTeamId="H" GuestTeamId="G" HomeTeamName="North" GuestTeamName="South"/>
<Environment PitchX="100" PitchY="60"/><Teams>
<Team TeamId="G" TeamName="South" Role="guest"><Players><Player PersonId="g1" ShirtNumber="1" PlayingPosition="TW"/></Players></Team>
<Team TeamId="H" TeamName="North" Role="home"><Players><Player PersonId="h7" ShirtNumber="7"/>
<Player PersonId="h9" ShirtNumber="9"/></Players></Team></Teams></MatchInformation></PutDataRequest>)";

QByteArray sportecEvent(const char* time, const QByteArray& content, const QByteArray& attributes = {}) {
    return QByteArray(R"(<Event MatchId="DFL-MAT-1" EventTime="2024-03-09T)") + time + "+01:00\" " + attributes + '>' +
           content + "</Event>\n";
}

QByteArray sportecEvents() {
    const QByteArray pass =
        R"(<Play Team="H" Player="h7" Recipient="h9" Evaluation="successfullyCompleted"><Pass/></Play>)";
    return "<PutDataRequest>\n" +
           sportecEvent("15:00:00.000", R"(<KickOff GameSection="firstHalf" TeamLeft="G">)" + pass + "</KickOff>",
                        R"(X-Position="50" Y-Position="40")") +
           sportecEvent(
               "15:00:12.000",
               R"(<ShotAtGoal Team="H" Player="h9" TypeOfShot="head" xG="0.25"><SavedShot GoalKeeper="g1"/></ShotAtGoal>)",
               R"(CalculatedTimestamp="2024-03-09T15:00:10.000+01:00")") +
           sportecEvent("15:00:11.000", R"(<Play Team="H" Player="h7" Evaluation="unsuccessful"><Cross/></Play>)") +
           sportecEvent("15:00:13.000", "<Delete/>") +
           sportecEvent("15:00:14.000", R"(<Nutmeg Team="H" Player="h7"/>)") +
           sportecEvent("15:45:00.000", R"(<FinalWhistle GameSection="firstHalf"/>)") +
           sportecEvent("15:58:00.000", R"(<Substitution Team="H" PlayerOut="h9" PlayerIn="h7"/>)") +
           sportecEvent("16:00:00.000", R"(<KickOff GameSection="secondHalf" TeamLeft="H">)" + pass + "</KickOff>") +
           sportecEvent("16:10:00.000", R"(<OwnGoal Team="G" Player="g1"/>)") +
           sportecEvent("16:45:00.000", R"(<FinalWhistle GameSection="secondHalf"/>)") +
           sportecEvent(
               "16:50:00.000",
               R"(<Penalty Team="H"><ShotAtGoal Team="H" Player="h7"><SuccessfulShot/></ShotAtGoal></Penalty>)") +
           "</PutDataRequest>";
}

/// The ball of the public clip of match J03WPY, after a frame at the kick-off, as the DFL's positions file.
QByteArray realBallPositions() {
    const QDateTime kickOff = QDateTime::fromString("2022-10-15T11:01:29.320Z", Qt::ISODateWithMs);
    const auto frame = [&](int number, const QString& x, const QString& y) {
        return QString(R"(<Frame N="%1" T="%2" X="%3" Y="%4" BallStatus="1"/>)")
                   .arg(QString::number(number), kickOff.addMSecs(40 * (number - 10000)).toString(Qt::ISODateWithMs), x,
                        y)
                   .toLatin1() +
               '\n';
    };
    QByteArray xml = R"(<PutDataRequest><Positions><FrameSet GameSection="firstHalf" TeamId="BALL" PersonId="b">)"
                     "\n" +
                     frame(10000, "0", "0");
    for (const QByteArray& line : readFile(sharedPath("data/unlabelled/bundesliga-clips.csv"), 1 << 26).split('\n'))
        if (const QByteArrayList cells = line.trimmed().split(','); cells[0] == "J03WPY" && cells[4] == "ball")
            xml += frame(cells[2].toInt(), cells[7], cells[8]);
    return xml + "</FrameSet></Positions></PutDataRequest>";
}

} // namespace

class SportecEventsTest : public QObject {
    Q_OBJECT
private slots:
    void mapsEventsPeriodsAndTheStrike() {
        const Match match = readMatch({scratchFile("e.xml", sportecEvents()), scratchFile("m.xml", sportecLineUps)});
        QCOMPARE(
            eventLines(match),
            QStringList({"1 0.0 pass home 7 >9 kick_off complete", "1 9.0 pass home 7 lost", "1 10.0 shot home 9 saved",
                         "1 10.5 save away 1", "1 14.0 Nutmeg home 7", "1 2700.0 Whistle",
                         "2 0.0 substitution home 9 >7", "2 0.0 pass home 7 >9 kick_off complete",
                         "2 600.0 own_goal away 1", "2 2700.0 Whistle", "5 0.0 shot home 7 penalty goal"}));
        QCOMPARE(match.events[0].place, (Point{0, 10}));
        QCOMPARE(match.attackSign(Team::Home, 1), -1);
        QCOMPARE(match.events[2].shot->bodyPart, "Head");
        QCOMPARE(match.events[2].shot->providerXg, 0.25);
        QCOMPARE(CountedMatch(match).score, (Score{{1, 0}, {1, 0}}));
    }

    void sharesTheWallClockWithItsTracking() {
        QByteArray positions =
            R"(<PutDataRequest><Positions><MetaData MatchId="DFL-MAT-1" Type="pitch-size"><PitchSize X="100" Y="60"/></MetaData>)"
            "\n"
            R"(<FrameSet GameSection="firstHalf" MatchId="DFL-MAT-1" TeamId="BALL" PersonId="b">)"
            "\n";
        for (int frame = 0; frame < 400; ++frame) {
            const QString time = QTime(14, 0, 1).addMSecs(40 * frame).toString("hh:mm:ss.zzz");
            positions += QString(R"(<Frame N="%1" T="2024-03-09T%2+00:00" X="%3" Y="0" Z="0" BallStatus="1"/>)"
                                 "\n")
                             .arg(10000 + frame)
                             .arg(time)
                             .arg(frame / 25.0)
                             .toLatin1();
        }
        const Match match = readMatch({scratchFile("e.xml", sportecEvents()), scratchFile("m.xml", sportecLineUps),
                                       scratchFile("p.xml", positions + "</FrameSet></Positions></PutDataRequest>")});
        const PeriodTracks& tracks = *match.tracks(1);
        VERIFY_NEAR(tracks.placeAt(tracks.ball, firstOf(match, EventType::Shot).at.time).x, 9, 0.001);
        QCOMPARE(match.events[0].at.time, tracks.times[0] - oneSecond);
    }

    void saysWhatIsWrong() {
        const QString lineUps = scratchFile("m.xml", sportecLineUps);
        const auto failure = [&](const QByteArray& events) {
            return errorOf([&] { readMatch({scratchFile("e.xml", events), lineUps}); });
        };
        VERIFY_CONTAINS(errorOf([] { readMatch({scratchFile("e.xml", sportecEvents())}); }), "missing");
        VERIFY_CONTAINS(failure(sportecEvents().replace("15:00:14.000", "later")), "e.xml, line 6");
        VERIFY_CONTAINS(failure(sportecEvents().chopped(40)), "cut off");
        VERIFY_CONTAINS(failure(sportecEvents().replace("DFL-MAT-1", "DFL-MAT-2")), "DFL-MAT-2");
    }

    void readsAWholeRealMatch() {
        REQUIRE_SHARED_DATA();
        const Match match = readMatch({sharedPath("data/formats/events-sportec")});
        QCOMPARE(CountedMatch(match).score.goals, (std::array{0, 1}));
        QCOMPARE(countOf(match, EventType::Pass), 891);
        QCOMPARE(countOf(match, EventType::Shot), 26);
        QCOMPARE(countOf(match, EventType::Substitution), 9);
        QCOMPARE(shareOfShotsTowardsGoal(match), 1.0);
        QCOMPARE(match.periods.size(), 2u);
        VERIFY_NEAR(toSeconds(match.periods[0].span.end), 2762.69, 0.001); // 13:01:28.31 to the whistle at 13:47:31
        QVERIFY(match.warnings.empty());
    }

    void realEventsLieOnTheRealBallsPath() {
        REQUIRE_SHARED_DATA();
        const Match match =
            readMatch({sharedPath("data/formats/events-sportec"), scratchFile("p.xml", realBallPositions())});
        const PeriodTracks& tracks = *match.tracks(1);
        for (const int strike : {28617, 34462, 35462, 41746, 43174}) // the file's CalculatedFrame
            QVERIFY(std::ranges::any_of(match.events, [&](const Event& event) {
                return event.type == EventType::Shot &&
                       event.at == Moment{1, tracks.times[0] + (strike - 10000) * oneSecond / 25};
            }));
        int checked = 0;
        for (const Event& event : match.events) {
            if (event.type != EventType::Pass || !Stretch{1, tracks.times[1], tracks.times.back()}.contains(event.at))
                continue;
            double nearest = 100;
            for (std::size_t frame = 1; frame < tracks.frameCount(); ++frame)
                if (std::abs(tracks.times[frame] - event.at.time) <= 3 * oneSecond) // an operator's timing
                    nearest = std::min(nearest, distance(tracks.ball.at(frame), event.place));
            VERIFY_NEAR(nearest, 0, 3);
            ++checked;
        }
        QCOMPARE(checked, 3);
    }
};

RONDO_TEST(SportecEventsTest)
#include "sportec_events_test.moc"
