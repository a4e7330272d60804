#include "match/camera.h"
#include "media/clips/clip_painter.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

using namespace rondo;
using namespace rondo::test;

class ClipPainterTest : public QObject {
    Q_OBJECT

    static constexpr QRect area{0, 0, 640, 360};
    static constexpr Rgb red = 0xFF0000;

    /// From 20 m up and 50 m back, looking at the place `x` on the pitch's long axis.
    static CameraPose cameraAt(double x) { return {{1, 0, -x, 0, -0.371, 0, 0, 0.928, 53.85}}; }

    /// Home's 6 runs right at 5 m/s from the centre spot. The camera jumps by 10 m after 2 s.
    static Match filmedMatch() {
        Match match;
        match.videos = {{"a.mp4", 0, 10 * oneSecond, {{{{1, 0}, 0}}}}};
        match.videos[0].camera = SharedCamera({{{0, {}, cameraAt(0)}, {2 * oneSecond, {}, cameraAt(10)}}});
        PeriodTracks tracks;
        tracks.players.push_back({.key = {Team::Home, "6"}});
        for (std::size_t frame = 0; frame < 100; ++frame) {
            tracks.times.push_back(Micros(frame) * 40'000);
            tracks.ball.set(frame, {0, 20});
            tracks.players[0].set(frame, {double(frame) / 5, 0});
        }
        match.tracking = std::make_shared<Tracking>(Tracking{{tracks}});
        match.coverContent();
        return match;
    }

    static Clip clipWith(const Drawing& drawing) {
        return {.span = {1, 0, 9 * oneSecond}, .freezes = {{.hold = 0, .drawings = {drawing}, .stay = 6 * oneSecond}}};
    }

    /// Over a grey video, or on the pitch where the match has none.
    static QImage painted(const Match& stated, const Clip& clip, double seconds, bool captions = false) {
        const CountedMatch match(stated);
        const Clip::Instant instant = clip.at(fromSeconds(seconds));
        const bool isFilmed = !match.videos.empty();
        QImage video(area.size(), QImage::Format_RGB32);
        video.fill(Qt::gray);
        QImage image(area.size(), QImage::Format_RGB32);
        QPainter painter(&image);
        ClipPainter().paint(painter,
                            {match, clip, instant,
                             ClipLayout::fit(area, ClipView::Video, isFilmed ? area.size() : QSize(), match.pitch),
                             isFilmed ? match.videos.data() : nullptr, instant.moment.time},
                            video, captions);
        return image;
    }

    static QColor seenAt(const QImage& image, double cameraX, Point place) {
        return image.pixelColor(CameraView(cameraAt(cameraX), {}, area).map(place).toPoint());
    }

    static bool isRed(const QColor& colour) { return colour.red() > colour.green() + 40; }
    static bool isUntouched(const QColor& colour) { return colour == QColor(Qt::gray); }

    static int touchedIn(const QImage& image, const QRect& part = area) {
        int touched = 0;
        for (int y = part.top(); y <= part.bottom(); ++y)
            for (int x = part.left(); x <= part.right(); ++x)
                touched += isUntouched(image.pixelColor(x, y)) ? 0 : 1;
        return touched;
    }

private slots:
    void timeRunsForwardsThroughAnySpeedAndFreezes() {
        QRandomGenerator random(7);
        for (int round = 0; round < 200; ++round) {
            Clip clip{.span = {1, oneSecond, oneSecond + random.bounded(200'000, 9'000'000)},
                      .speed = 0.25 * random.bounded(1, 17)};
            for (int count = random.bounded(4); count > 0; --count)
                clip.setFreeze({random.bounded(11'000'000), random.bounded(3) * oneSecond});
            Micros before = clip.span.begin;
            for (Micros elapsed = 0; elapsed <= clip.lastShown(); elapsed += 40'000) {
                const Moment now = clip.at(elapsed).moment;
                QVERIFY(clip.span.contains(now) && now.time >= std::exchange(before, now.time));
            }
            for (const Freeze& freeze : std::as_const(clip.freezes))
                if (freeze.hold > 0 && clip.span.contains({1, freeze.time}))
                    QCOMPARE(clip.at(clip.elapsedAt(freeze.time)).freeze, &freeze);
        }
    }

    void aZoneIsInPerspectiveAndStaysOnItsGrass() {
        const Clip clip = clipWith({Drawing::Kind::Zone, Drawing::Surface::Grass, {{{0, -20}}, {{12, 20}}}, {}, red});
        for (const auto& [seconds, cameraX] : {std::pair(1, 0), {3, 10}}) {
            const QImage image = painted(filmedMatch(), clip, seconds);
            for (const Point inside : {Point{1, -19}, {11, -19}, {1, 18}, {11, 18}})
                QVERIFY(isRed(seenAt(image, cameraX, inside)));
            for (const Point outside : {Point{-1, -19}, {13, -19}, {-1, 18}, {13, 18}})
                QVERIFY(isUntouched(seenAt(image, cameraX, outside)));
        }
        QCOMPARE(touchedIn(painted(filmedMatch(), clip, 6.1)), 0);
    }

    void nothingIsDrawnOnGrassThatTheCameraHasLost() {
        Match match = filmedMatch();
        Camera camera = *match.videos[0].camera;
        camera.moves = true;
        match.videos[0].camera = SharedCamera(camera);
        Clip clip = clipWith({Drawing::Kind::Arrow, Drawing::Surface::Grass, {{{0, -20}}, {{12, 20}}}});
        clip.layers = {Layer::Trails, Layer::Numbers};
        QCOMPARE(touchedIn(painted(match, clip, 1)), 0);
    }

    void anArrowCurvesAndIsDashed() {
        Drawing arrow{Drawing::Kind::Arrow, Drawing::Surface::Grass, {{{-10, -10}}, {{10, -10}}}, {}, red};
        arrow.bend = 0.25;
        const QImage solid = painted(filmedMatch(), clipWith(arrow), 1);
        QVERIFY(isRed(seenAt(solid, 0, {0, -5})) && isUntouched(seenAt(solid, 0, {0, -10})));
        arrow.dashed = true;
        VERIFY_NEAR(double(touchedIn(painted(filmedMatch(), clipWith(arrow), 1))) / touchedIn(solid), 0.72, 0.12);
    }

    void aSpotlightFollowsItsTrackOrPathWhileThatLasts() {
        Drawing spotlight{Drawing::Kind::Spotlight, Drawing::Surface::Grass, {{{0, 0}, {Team::Home, "6"}}, {{2, 0}}}};
        for (const bool isTracked : {true, false}) {
            if (!isTracked)
                spotlight.points[0] = {{0, 0}, {}, {{2 * oneSecond, {10, 0}}, {4 * oneSecond, {20, 0}}}};
            const QImage image = painted(filmedMatch(), clipWith(spotlight), 3);
            QVERIFY(isUntouched(seenAt(image, 10, {15, 0})));
            QVERIFY(!isUntouched(seenAt(image, 10, {0, 0})) && !isUntouched(seenAt(image, 10, {18, 0})));
            QCOMPARE(touchedIn(painted(filmedMatch(), clipWith(spotlight), 5)), 0);
        }
    }

    void layersLieOnTheVideoAlsoWhenItIsZoomed() {
        Clip clip{.span = {1, 0, 4 * oneSecond}, .layers = {Layer::Trails}};
        for (const double factor : {1, 2}) {
            clip.zoom.factor = factor;
            const QImage image = painted(filmedMatch(), clip, 1.5);
            const int head = qRound(CameraView(cameraAt(0), {}, wholePicture(area, clip.zoom)).map({7.5, 0}).x());
            QVERIFY(touchedIn(image, {head - 10, 175, 8, 10}) > 0);
            QCOMPARE(touchedIn(image, {head + 6, 175, 40, 10}), 0);
        }
    }

    void theCaptionGetsOutOfTheWay() {
        const QRect bottomLeft(0, 300, 320, 60);
        const QRect topLeft(0, 0, 320, 60);
        Clip clip{.span = {1, 0, 9 * oneSecond}, .title = "Press the full back", .note = "Early"};
        const int full = touchedIn(painted(filmedMatch(), clip, 1, true), bottomLeft);
        const int clock = touchedIn(painted(filmedMatch(), clip, 5, true), bottomLeft);
        QVERIFY(clock > 0 && clock < full / 3);
        clip.setFreeze({oneSecond, oneSecond, {{.points = {{{0.05, 0.95}}, {{0.2, 0.7}}}}}});
        VERIFY_NEAR(touchedIn(painted(filmedMatch(), clip, 1.5, true), topLeft), full, full / 10.0);
    }

    void withEventsAloneAClipShowsTheMoveThatLedToIt() {
        Match match;
        const auto add = [&](int second, EventType type, Team team, Point from, Point to) {
            match.events.push_back({.at = {1, second * oneSecond},
                                    .type = type,
                                    .team = team,
                                    .player = QString::number(second),
                                    .place = from,
                                    .endPlace = to,
                                    .outcome = type == EventType::Pass ? Outcome::Complete : Outcome::Saved});
        };
        add(1, EventType::Pass, Team::Away, {-10, 25}, {-30, 25});
        add(3, EventType::Pass, Team::Away, {-30, 25}, {-40, 25});
        for (int pass = 0; pass < 3; ++pass)
            add(10 + 5 * pass, EventType::Pass, Team::Home, {-30.0 + 20 * pass, -25}, {-10.0 + 20 * pass, -25});
        add(25, EventType::Shot, Team::Home, {30, -25}, {52, 0});
        match.orderEvents();
        match.coverContent();
        const Clip clip = clipsOf(match, {&match.events.back()}, oneSecond).front();
        const QImage image = painted(match, clip, 0);
        const QImage bare = painted({}, clip, 0);
        const PitchTransform pitch(match.pitch, ClipLayout::fit(area, ClipView::Pitch, {}, match.pitch).pitch);
        const auto isDrawn = [&](Point place) {
            return image.pixel(pitch.map(place).toPoint()) != bare.pixel(pitch.map(place).toPoint());
        };
        QVERIFY(isDrawn({-20, -25}) && isDrawn({4, -25}) && isDrawn({20, -25}));
        QVERIFY(!isDrawn({-20, 25}) && !isDrawn({41, -12.5}));
    }
};

RONDO_TEST(ClipPainterTest)
#include "clip_painter_test.moc"
