#include "match/camera.h"
#include "media/clips/clip_picture.h"
#include "media/clips/follow_players.h"
#include "media/video/mp4_writer.h"
#include "media/video/video_file.h"
#include "tests/support/test.h"

#include <QPainter>
#include <QRandomGenerator>

using namespace rondo;
using namespace rondo::test;

/// On a made video of 4 s: a camera that pans, a runner who crosses a teammate and an opponent, and a cut at 3 s.
class FollowPlayersTest : public QObject {
    Q_OBJECT

    static constexpr QRectF picture{0, 0, 640, 360};
    static constexpr double cutAt = 3;
    Match match_;

    static CameraView viewAt(double seconds) {
        const double x = seconds < cutAt ? 3 * std::sin(2 * seconds) : 9;
        const double zoom = seconds < cutAt ? 1.8 : 1.3;
        return {{{zoom, 0, -zoom * x, 0, -0.371 * zoom, 0, 0, 0.928, 53.85}}, {}, picture};
    }

    static Point runnerAt(double seconds) { return {-8 + 5 * seconds, 2 * std::sin(seconds)}; }

    static QImage frameAt(double seconds) {
        const CameraView view = viewAt(seconds);
        QImage image(picture.size().toSize(), QImage::Format_RGB32);
        image.fill(QColor(70, 120, 60));
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        QRandomGenerator random(1);
        for (int patch = 0; patch < 900; ++patch) {
            painter.setBrush(QColor(70, 120, 60).lighter(random.bounded(88, 112)));
            painter.drawEllipse(view.map({random.bounded(70.0) - 35, random.bounded(70.0) - 25}), 9, 4);
        }
        painter.setPen(QPen(Qt::white, 2));
        painter.drawLine(view.map({0, -25}), view.map({0, 34}));
        painter.setPen(Qt::NoPen);
        const std::array<std::pair<Point, QColor>, 3> players{
            {{{2 - 4 * seconds, 2.6}, Qt::red}, {runnerAt(seconds), Qt::red}, {{6 - 2 * seconds, 0.6}, Qt::blue}}};
        for (const auto& [place, shirt] : players) {
            painter.setTransform(QTransform::fromScale(view.scaleAt(place), -view.uprightScaleAt(place)) *
                                 QTransform::fromTranslate(view.map(place).x(), view.map(place).y()));
            const double stride = 0.2 * std::sin(9 * seconds);
            painter.fillRect(QRectF(stride - 0.08, 0, 0.16, 0.6), QColor(220, 170, 140));
            painter.fillRect(QRectF(-stride - 0.08, 0, 0.16, 0.6), QColor(220, 170, 140));
            painter.fillRect(QRectF(-0.25, 0.55, 0.5, 0.4), Qt::white);
            painter.fillRect(QRectF(-0.28, 0.95, 0.56, 0.6), shirt);
            painter.fillRect(QRectF(-0.11, 1.55, 0.22, 0.25), QColor(60, 40, 30));
        }
        return image;
    }

    static QPointF chestAt(double seconds) {
        const QPointF point = viewAt(seconds).map(runnerAt(seconds)) - QPointF(0, 24);
        return {point.x() / picture.width(), point.y() / picture.height()};
    }

    static Freeze spotlightOn(Drawing::Surface surface, const Anchor& player, double stay) {
        return {.drawings = {{Drawing::Kind::Spotlight, surface, {player, {player.at}}}}, .stay = fromSeconds(stay)};
    }

    std::optional<QPointF> followedAt(const Freeze& freeze, double seconds) const {
        return placeOf(freeze.drawings[0].points[0], match_, {1, 0}, fromSeconds(seconds));
    }

private slots:
    void initTestCase() {
        Draft file(scratchPath("match.mp4"));
        Mp4Writer writer(file, {.size = picture.size().toSize(), .quick = true}, {});
        for (int frame = 0; frame < 100; ++frame)
            writer.addPicture(frameAt(frame / 25.0));
        writer.finish();
        file.publish();
        match_.videos = {{file.path(), 0, 4 * oneSecond, {{{{1, 0}, 0}}}}};
    }

    void aPlayerIsFollowedPastOthersUntilTheCut() {
        const Freeze freeze = followPlayers(match_, 1, spotlightOn(Drawing::Surface::Video, {chestAt(0)}, 3.8));
        for (int tenth = 1; tenth < 29; ++tenth) {
            const QPointF miss = followedAt(freeze, tenth / 10.0).value_or(QPointF()) - chestAt(tenth / 10.0);
            VERIFY_NEAR(std::hypot(miss.x() * picture.width(), miss.y() * picture.height()), 0, 10);
        }
        QVERIFY(!followedAt(freeze, 3.05));
    }

    void aCorrectionTakesThePlayerUpAgain() {
        const Waypoint correction{fromSeconds(3.08), chestAt(3.08), true};
        const Freeze freeze =
            followPlayers(match_, 1, spotlightOn(Drawing::Surface::Video, {chestAt(0), {}, {correction}}, 3.8));
        QVERIFY(freeze.drawings[0].points[0].path.contains(correction));
        VERIFY_NEAR(followedAt(freeze, 3.8).value_or(QPointF()).x(), chestAt(3.8).x(), 0.01);
    }

    void onACalibratedCameraThePathIsInMetres() {
        std::vector<CameraPath::Key> keys;
        keys.reserve(75);
        for (int frame = 0; frame < 75; ++frame)
            keys.push_back({Micros(frame) * 40'000, viewAt(frame / 25.0).pose(), frame > 0});
        Match match = match_;
        match.videos[0].camera = SharedCamera({{{0, {}, keys[0].pose}}, true, CameraPath(keys)});
        const Freeze freeze =
            followPlayers(match, 1, spotlightOn(Drawing::Surface::Grass, {fromPlace(runnerAt(0))}, 2.8));
        for (int tenth = 1; tenth <= 28; ++tenth)
            VERIFY_NEAR(
                distance(toPlace(followedAt(freeze, tenth / 10.0).value_or(QPointF(99, 99))), runnerAt(tenth / 10.0)),
                0, 0.8);
    }

    void bareGrassIsNotFollowed() {
        const Freeze freeze = followPlayers(match_, 1, spotlightOn(Drawing::Surface::Video, {{0.15, 0.85}}, 1));
        QVERIFY(!followedAt(freeze, 0.2));
    }
};

RONDO_TEST(FollowPlayersTest)
#include "follow_players_test.moc"
