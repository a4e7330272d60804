#include "io/read/events/sportscode.h"
#include "io/read/read_match.h"
#include "match/counted_match.h"
#include "media/sync/attach.h"
#include "media/sync/footage_clock.h"
#include "media/sync/sync_points.h"
#include "simulate/simulate.h"
#include "tests/support/test.h"
#include "tests/support/video/numbered_video.h"

using namespace rondo;
using namespace rondo::test;

class SyncingTest : public QObject {
    Q_OBJECT

    static constexpr Micros minute = 60 * oneSecond;

    static VideoInfo file(const QString& name, int minutes) { return {.path = name, .duration = minutes * minute}; }

    static Match shortSimulation(double noise) {
        SimulationSettings settings;
        settings.periodLength = minute;
        settings.noise = noise;
        return simulateMatch(settings);
    }

    static QString framesOfContent(const Match& match) {
        std::vector<Moment> moments;
        for (const Event& event : match.events)
            moments.push_back(event.at);
        moments.push_back(match.labelled.begin()->start());
        const Clip clip = match.playlists[0].clips[0];
        moments.push_back({clip.span.period, clip.freezes[0].time});
        QStringList frames{QString::number(match.labelled.duration())};
        for (const Moment moment : moments) {
            const VideoPlace place = findInVideos(match.videos, moment).value_or(VideoPlace{99});
            frames << QString("%1@%2").arg(place.source).arg(place.time);
        }
        return frames.join(' ');
    }

private slots:
    void tagsLieAlikeWhetherTheyComeBeforeTheSyncOrAfter() {
        const InputFile tags = InputFile::inMemory(
            "tags.xml", "<file><ALL_INSTANCES><instance><ID>1</ID><start>70</start><end>75</end><code>Press</code>"
                        "</instance><instance><ID>2</ID><start>250</start><end>255</end><code>Press</code></instance>"
                        "</ALL_INSTANCES></file>");
        const auto sync = [](Match& match) {
            attachVideos(match, {file("match.mp4", 6)});
            markKickOff(match, 0, 1, minute / 2);
            markKickOff(match, 0, 2, 4 * minute);
        };
        const auto import = [&](Match& match) {
            addSportscodeTags(tags, match);
            match.orderEvents();
            match.coverContent();
        };
        Match before = shortSimulation(0);
        Match after = before;
        import(before);
        sync(before);
        sync(after);
        import(after);
        QVERIFY(before.events == after.events);
        QVERIFY(before.periods == after.periods);
    }

    void theKickOffIsFoundAfterALongWait() {
        for (const double noise : {0.0, 1.0}) {
            Match match = shortSimulation(noise);
            const Event kickOff = match.events.front();
            QCOMPARE(kickOff.setPiece, SetPiece::KickOff);
            PeriodTracks waited = match.tracking->periods[0];
            constexpr std::size_t extra = 500;
            for (std::size_t frame = 0; frame < extra; ++frame)
                waited.times.push_back(waited.times.back() + waited.frameInterval());
            const auto delay = [](Track& track) {
                track.x.insert(track.x.begin(), extra, track.x.front());
                track.y.insert(track.y.begin(), extra, track.y.front());
            };
            delay(waited.ball);
            std::ranges::for_each(waited.players, delay);
            match.tracking = std::make_shared<Tracking>(Tracking{{waited}});
            match.events.clear();
            VERIFY_NEAR(toSeconds(proposeKickOff(match, 1).time), toSeconds(kickOff.at.time) + 20, 0.081);
        }
    }

    void withoutTrackingTheKickOffIsWhereTheClockStarts() {
        Match match;
        match.events = {{.at = {1, 9 * oneSecond}}, {.at = {2, 46 * minute}}};
        match.coverContent();
        QCOMPARE(proposeKickOff(match, 1), (Moment{1, 0}));
        QCOMPARE(proposeKickOff(match, 2), (Moment{2, 45 * minute}));
    }

    void withTrackingLabelsKeepTheirMatchTime() {
        Match match = shortSimulation(0);
        const Match before = match;
        attachVideos(match, {file("a", 3)});
        QVERIFY(match.videos[0].sync.points.empty());
        markKickOff(match, 0, 1, 10 * oneSecond);
        QCOMPARE(sourceOfNextKickOff(match, 0, 1), 0U);
        setSyncPoint(match, 0, {{1, 0}, 9 * oneSecond});
        markKickOff(match, 0, 1, 12 * oneSecond);
        QCOMPARE(match.videos[0].sync.points, (std::vector<SyncPoint>{{proposeKickOff(match, 1), 12 * oneSecond}}));
        QVERIFY(match.events == before.events && match.periods == before.periods);
    }

    void withVideoAloneLabelsKeepTheirFrames_data() {
        QTest::addColumn<QList<int>>("minutes");
        QTest::newRow("one file") << QList{110};
        QTest::newRow("one per half") << QList{52, 58};
        QTest::newRow("chapters") << QList{20, 20, 20, 20, 20, 10};
    }

    void withVideoAloneLabelsKeepTheirFrames() {
        QFETCH(QList<int>, minutes);
        std::vector<VideoInfo> files;
        for (const int length : minutes)
            files.push_back(file(QString::number(files.size()), length));
        Match match;
        attachVideos(match, files);
        QCOMPARE(match.periods.size(), minutes.size() == 2 ? 2U : 1U);
        const auto placeOf = [&](Micros time) {
            std::size_t source = 0;
            while (time >= match.videos[source].duration)
                time -= match.videos[source++].duration;
            return VideoPlace{source, time};
        };
        Random random(1);
        for (int count = 0; count < 50; ++count)
            match.events.push_back({.at = *momentInVideo(match, placeOf(Micros(random.index(110 * minute))))});
        match.orderEvents();
        match.labelled.add({1, 10 * minute, 51 * minute});
        const Moment late = match.events.back().at;
        match.playlists = {{"p", {{.span = {late.period, late.time - 9, late.time + 9}, .freezes = {{late.time}}}}}};
        const QString frames = framesOfContent(match);

        for (int round = 0; round < 20; ++round) {
            const int period = 1 + round % 2;
            const VideoPlace place = placeOf(Micros(random.index(20 * minute)) + (period - 1) * 45 * minute);
            markKickOff(match, place.source, period, place.time);
            QCOMPARE(momentInVideo(match, place), (Moment{period, 0}));
            QCOMPARE(framesOfContent(match), frames);
        }
        QCOMPARE(match.periods[1].homeAttacksRight, false);
        VERIFY_CONTAINS(errorOf([&] { markKickOff(match, 0, 2, 0); }), "must kick off after");
        removeSyncPoint(match, 0, {{2, 0}});
        QCOMPARE(match.periods.size(), 1U);
        QCOMPARE(framesOfContent(match), frames);
    }

    void sportscodeTagsNeedNoSyncWithTheirOwnVideo() {
        Match match =
            readMatch({scratchFile("tags.xml", "<file><ALL_INSTANCES><instance><ID>1</ID><start>300</start>"
                                               "<end>310</end><code>Press</code></instance></ALL_INSTANCES></file>")});
        attachVideos(match, {file("a", 100)});
        QCOMPARE(findInVideos(match.videos, match.events.at(0).at).value_or(VideoPlace()).time, 5 * minute);
        markKickOff(match, 0, 1, minute);
        QCOMPARE(match.events[0].at, (Moment{1, 4 * minute}));
    }

    void aSecondCameraStaysWithTheFirst() {
        Match match;
        attachVideos(match, {file("wide", 100), file("close", 100)});
        QCOMPARE(match.videos[1].angle, 1);
        setSyncPoint(match, 1, {{1, 5 * minute}, 7 * minute});
        markKickOff(match, 0, 1, 4 * minute);
        QCOMPARE(findInVideos(match.videos, {1, 0}, 1)->time, 6 * minute);
        attachVideos(match, {file("wide", 100)});
        QCOMPARE(match.videos.size(), 2U);
    }

    void movedVideosAreRelinkedTogether() {
        const QDir before = QFileInfo(scratchPath("x")).dir();
        const QStringList paths{NumberedVideo{50}.writeTo(before.filePath("part 10.mp4")),
                                NumberedVideo{100}.writeTo(before.filePath("part 9.mp4"))};
        Match match = matchFromVideos(paths);
        QCOMPARE(match.title, "part 9");
        QCOMPARE(match.periods[1].span, (Stretch{2, 0, 2 * oneSecond}));
        const QDir after(scratchPath("moved"));
        QVERIFY(QDir().rename(before.path(), after.path()));
        VERIFY_CONTAINS(errorOf([&] { relinkVideo(match, 0, probeVideo(after.filePath("part 10.mp4"))); }), "lasts");
        relinkVideo(match, 0, probeVideo(after.filePath("part 9.mp4")));
        QCOMPARE(match.videos[1].path, after.filePath("part 10.mp4"));
    }
};

RONDO_TEST(SyncingTest)
#include "syncing_test.moc"
