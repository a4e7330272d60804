#include "base/random.h"
#include "render/plots/season_panels.h"
#include "render/scene_painter.h"
#include "tests/support/sample_match.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

class RenderTest : public QObject {
    Q_OBJECT

    static QImage blankImage() {
        QImage image(1500, 1000, QImage::Format_RGB32);
        image.fill(Qt::black);
        return image;
    }

private slots:
    void markingsFollowTheLawsOnAnyPitch() {
        QImage image = blankImage();
        const PitchTransform view({100, 64}, image.rect());
        QPainter painter(&image);
        paintMarkings(painter, view, Qt::white);
        const auto isMarked = [&](Point place) { return qGray(image.pixel(view.map(place).toPoint())) > 100; };
        for (const double side : {-1, 1}) {
            for (const Point line : {Point{50, 10},
                                     {20, 32},
                                     {33.5, 15},
                                     {40, 20.16},
                                     {44.5, 5},
                                     {39, 0},
                                     {29.85, 0},
                                     {9.15, 0},
                                     {51, 3.66},
                                     {49.3, 31.3}})
                QVERIFY(isMarked(line * side));
            for (const Point grass : {Point{48.15, 0}, {39, 9.15}, {20, 10}, {50.7, 32.7}})
                QVERIFY(!isMarked(grass * side));
        }
    }

    void upIsUpUnlessFlipped() {
        const QRectF target(0, 0, 1120, 750);
        QCOMPARE(PitchTransform({}, target).map({10, 10}), QPointF(660, 275));
        QCOMPARE(PitchTransform({}, target, true).map({10, 10}), QPointF(460, 475));
        QVERIFY(PitchTransform({}, target, true).unmap({460, 475}) == Point({10, 10}));
    }

    void theBallsTrailBreaksAtAGap() {
        const Match match = sampleMatch();
        QImage image = blankImage();
        const PitchTransform view(match.pitch, image.rect(), {13, 0}, 100, false);
        QPainter painter(&image);
        paintScene(painter, view, match, {1, 6 * oneSecond}, Palette::dark(), {.trail = 3 * oneSecond});
        QVERIFY(qGray(image.pixel(view.map({12, 1}).toPoint())) > 50);
        QCOMPARE(qGray(image.pixel(view.map({12.5, 1}).toPoint())), 0);
    }

    void aWhiteKitIsPrintedInInk() {
        MatchSetup match;
        for (const Rgb kit : {0xffffffU, 0xf5f0e1U, 0xc8c8c8U}) {
            match.teams[0].colour = kit;
            match.teams[1].colour = 0x000000;
            const TeamColours colours = teamColours(match, Palette::light());
            QVERIFY(colours.home.lightness() < 80 && colourDistance(colours.home, colours.away) > 0.24);
        }
    }

    void anyTwoKitsStayDistinct() {
        Random random(1);
        MatchSetup match;
        for (int trial = 0; trial < 500; ++trial) {
            for (TeamInfo& team : match.teams)
                team.colour = random.chance(0.2) ? std::nullopt : std::optional(Rgb(random.index(1 << 24)));
            const TeamColours colours = teamColours(match, trial % 2 ? Palette::dark() : Palette::light());
            QVERIFY(colourDistance(colours.home, colours.away) > 0.18);
        }
        QVERIFY(colourDistance(QColor(0xd04030), QColor(0x409030)) < 0.1); // red and green look alike
    }

    void aSeasonsThreatMapIsOfOpenPlayLikeItsFigures() {
        Event pass{.type = EventType::Pass, .context = {.threat = 0.05F}};
        QVERIFY(belongsOn(SeasonMap::Threat, pass));
        pass.setPiece = SetPiece::Corner;
        QVERIFY(!belongsOn(SeasonMap::Threat, pass));
    }
};

RONDO_TEST(RenderTest)
#include "render_test.moc"
