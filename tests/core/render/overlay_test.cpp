#include "analysis/tactics/moments.h"
#include "render/scene_painter.h"
#include "tests/core/analysis/tactics/standing_match.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

namespace {

/// Bends straight lines, and cannot see the left end of the pitch.
class BentView final : public Projection {
public:
    const Pitch& pitch() const override { return pitch_; }
    QPointF map(Point place) const override {
        return place.x < -45 ? QPointF(NAN, NAN)
                             : QPointF(500 + 8 * place.x + place.y * place.y / 15, 350 - 8 * place.y);
    }
    Point unmap(QPointF point) const override {
        const double y = (350 - point.y()) / 8;
        return {(point.x() - 500 - y * y / 15) / 8, y};
    }
    double scaleAt(Point /*place*/) const override { return 8; }

private:
    Pitch pitch_;
};

} // namespace

class OverlayTest : public QObject {
    Q_OBJECT

    const BentView bent_{};
    const PitchTransform flat_{{}, {0, 0, 1000, 700}};
    const CountedPtr match_ = countMatch(standingMatch());

    QImage painted(const Projection& projection, const Layers& layers, const OverlayOptions& options = {},
                   const CountedPtr& match = {}) const {
        QImage image(1000, 700, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        paintOverlay(painter, projection, match ? *match : *match_, {1, oneSecond}, layers, Palette::dark(), options);
        return image;
    }

    /// Whether anything is drawn on the grass within 0.6 m of `place`.
    static bool isMarked(const QImage& image, const Projection& projection, Point place) {
        for (int x = -4; x <= 4; ++x)
            for (int y = -4; y <= 4; ++y)
                if (qGray(image.pixel(projection.map(place).toPoint() + QPoint(x, y))) > 15)
                    return true;
        return false;
    }

    static Team ownerOf(const QImage& image, const Projection& projection, Point place) {
        const QRgb pixel = image.pixel(projection.map(place).toPoint());
        return qGray(pixel) == 0 ? Team::None : qBlue(pixel) > qRed(pixel) ? Team::Home : Team::Away;
    }

private slots:
    void everyLayerLiesOnTheGrassThroughAnyLens() {
        const std::vector<std::tuple<Layer, Point, Point>> cases{
            {Layer::Hulls, {-30, 0}, {45, 0}},        {Layer::UnitLines, {30, 0}, {22, 0}},
            {Layer::OffsideLine, {30, 2}, {27, 2}},   {Layer::OffsideLine, {30, 31}, {27, 31}},
            {Layer::PassingLanes, {0, 12}, {0, -15}}, {Layer::Numbers, {20, -1}, {20, 5}}};
        for (const Projection* projection : std::array<const Projection*, 2>{&flat_, &bent_}) {
            for (const auto& [layer, marked, clear] : cases) {
                const QImage image = painted(*projection, {layer});
                QVERIFY2(isMarked(image, *projection, marked), qPrintable(keyOf(layer)));
                QVERIFY2(!isMarked(image, *projection, clear), qPrintable(keyOf(layer)));
            }
            const QImage control = painted(*projection, {Layer::PitchControl});
            QCOMPARE(ownerOf(control, *projection, {-30, 0}), Team::Home);
            QCOMPARE(ownerOf(control, *projection, {35, 12}), Team::Away); // the attacker there is offside
            QCOMPARE(ownerOf(control, *projection, {0, 35}), Team::None);
        }
    }

    void aMovedPlayerTakesTheirSpaceAlong() {
        const PlayerTrack* track = match_->tracks(1)->find({Team::Away, "9"});
        QCOMPARE(ownerOf(painted(flat_, {Layer::PitchControl}, {.moved = {{track, {-30, 0}}}}), flat_, {-30, 0}),
                 Team::Away);
    }

    void aRunIsDrawnWhileItLasts() {
        Match match = standingMatch();
        Tracking tracking = *match.tracking;
        for (std::size_t frame = 0; frame < 20; ++frame)
            tracking.periods[0].players[6].set(frame, {double(frame) * 1.4, 20});
        match.tracking = std::make_shared<const Tracking>(tracking);
        const auto withRunFrom = [&](Micros begin) {
            Event run = newMoment(codeOf(MomentKind::RunInBehind), {1, begin}, {Team::Home, "7"});
            run.endTime = 3 * oneSecond;
            return painted(flat_, {Layer::Runs}, {},
                           countMatch(match, std::make_shared<const Measured>(Measured{.moments = {run}})));
        };
        QVERIFY(isMarked(withRunFrom(0), flat_, {3, 20}));
        QVERIFY(isMarked(withRunFrom(0), flat_, {20, 20}));
        QVERIFY(!isMarked(withRunFrom(2 * oneSecond), flat_, {20, 20}));
    }

    void marksInACrowdDoNotHideEachOther() {
        PeriodTracks tracks = *match_->tracks(1);
        for (std::size_t index = 0; index < 16; ++index)
            tracks.players[index].set(0, {44 + double(index % 4), double(index % 3)});
        const std::vector<PlayerMark> marks = playerMarks(flat_, tracks, 0);
        for (std::size_t first = 0; first < marks.size(); ++first)
            for (std::size_t second = 0; second < first; ++second)
                QVERIFY(QLineF(marks[first].centre, marks[second].centre).length() > 1.5 * playerRadius(flat_));
        QCOMPARE(marks.back().centre, flat_.map({-14, 26}));
    }
};

RONDO_TEST(OverlayTest)
#include "overlay_test.moc"
