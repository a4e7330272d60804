#include "simulate/demo/stadium_camera.h"

#include "base/random.h"
#include "match/camera.h"
#include "render/pitch_painter.h"

#include <QPainterPath>

namespace rondo {
namespace {

constexpr int wideViewWidth = 2000;
constexpr double focalLength = 700;   // pixels
constexpr double cameraSetback = 36;  // metres behind the near touchline
constexpr double cameraHeight = 27;   // metres
constexpr double cameraTilt = 0.425;  // radians below the horizon
constexpr double figureHeight = 2.35; // metres; larger than life, to be seen at this resolution
constexpr double runOff = 4;          // metres of grass around the pitch

} // namespace

StadiumCamera::StadiumCamera(MatchSetup match)
    : match_(std::move(match)), colours_(teamColours(match_, Palette::dark())),
      stadium_(wideViewWidth, pictureSize.height(), QImage::Format_RGB32) {
    paintStadium();
}

StadiumCamera::Projected StadiumCamera::project(Point place, double height) const {
    const double away = place.y + match_.pitch.width / 2 + cameraSetback;
    const double below = cameraHeight - height;
    const double scale = focalLength / std::max(1.0, away * std::cos(cameraTilt) + below * std::sin(cameraTilt));
    const double down = below * std::cos(cameraTilt) - away * std::sin(cameraTilt);
    return {{wideViewWidth / 2.0 + place.x * scale, pictureSize.height() / 2.0 + down * scale}, scale};
}

void StadiumCamera::paintStadium() {
    const Point corner{match_.pitch.length / 2 + runOff, match_.pitch.width / 2 + runOff};
    const std::array<Point, 4> corners{{{-corner.x, -corner.y}, {-corner.x, corner.y}, corner, {corner.x, -corner.y}}};
    stadium_.fill(0x1B2028);
    QPainter painter(&stadium_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    Random random(1);
    const std::array crowd{colours_.home, colours_.away, QColor(0xC9CED6), QColor(0x59616D)};
    for (int y = 0; y < stadium_.height(); y += 4)
        for (int x = y % 8 / 2; x < stadium_.width(); x += 4)
            painter.fillRect(x, y, 2, 3, withAlpha(crowd[random.index(crowd.size())], random.uniform(0, 0.3)));
    for (std::size_t side = 0; side < 3; ++side) {
        constexpr int boards = 12;
        constexpr double boardHeight = 1.2;
        for (int board = 0; board < boards; ++board) {
            const Point step = (corners[side + 1] - corners[side]) / boards;
            const Point from = corners[side] + step * board;
            painter.setBrush(QColor(board % 2 == 0 ? 0x12305A : 0xDDE3EA));
            painter.drawPolygon(QPolygonF{project(from).at, project(from + step).at,
                                          project(from + step, boardHeight).at, project(from, boardHeight).at});
        }
    }

    const PitchTransform plan(match_.pitch, {0, 0, 1200, 800});
    QPolygonF flat;
    QPolygonF seen;
    for (const Point place : corners) {
        flat << plan.map(place);
        seen << project(place).at;
    }
    Palette daylight = Palette::dark();
    daylight.grass = QColor(0x3E8A3A);
    daylight.grassStripe = QColor(0x479642);
    daylight.lines = QColor(0xF2F6F0);
    painter.setBrush(daylight.grass);
    painter.drawPolygon(seen);
    QTransform perspective;
    QTransform::quadToQuad(flat, seen, perspective);
    painter.setTransform(perspective);
    paintPitch(painter, plan, daylight);
    painter.resetTransform();
    paintGoal(painter, -1);
    paintGoal(painter, 1);
}

void StadiumCamera::paintGoal(QPainter& painter, int sign) const {
    const Point nearPost = match_.pitch.goal(sign) - Point{0, Pitch::goalWidth / 2};
    const Point farPost = nearPost + Point{0, Pitch::goalWidth};
    const Point netDepth{2.0 * sign, 0};
    const QPolygonF frame{project(nearPost).at, project(nearPost, Pitch::goalHeight).at,
                          project(farPost, Pitch::goalHeight).at, project(farPost).at};
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(255, 255, 255, 70));
    painter.drawPolygon(
        QPolygonF{frame[0], frame[1], frame[2], project(farPost + netDepth).at, project(nearPost + netDepth).at});
    painter.setPen(QPen(Qt::white, 1.8));
    painter.drawPolyline(frame);
}

double StadiumCamera::panAt(const PeriodTracks& tracks, Micros time) const {
    // A weighted mean of where the ball is around `time`, so that the camera glides.
    constexpr Micros reach = 3 * oneSecond / 2;
    constexpr Micros spacing = oneSecond / 10;
    const double furthest = match_.pitch.length / 2 - 14;
    double sum = 0;
    double weights = 0;
    for (Micros sample = (time - reach) / spacing * spacing; sample < time + reach; sample += spacing) {
        std::size_t frame = tracks.frameAt(sample);
        while (frame > 0 && !tracks.ball.at(frame).known())
            --frame;
        const Point ball = tracks.ball.at(frame).known() ? tracks.ball.at(frame) : Point{0, 0};
        const double weight = std::max(0.0, toSeconds(reach - std::abs(sample - time)));
        sum += weight * project({std::clamp(ball.x, -furthest, furthest), ball.y}).at.x();
        weights += weight;
    }
    return sum / weights;
}

int StadiumCamera::leftAt(const PeriodTracks& tracks, Micros time) const {
    const double middle = panAt(tracks, std::clamp(time, tracks.times.front(), tracks.times.back()));
    // By even pixels, so that the colour planes move whole and the encoder has little to do.
    return std::clamp(2 * qRound(middle / 2) - pictureSize.width() / 2, 0, wideViewWidth - pictureSize.width());
}

CameraPose StadiumCamera::poseAt(const PeriodTracks& tracks, Micros time) const {
    // The grass is flat, so the depth and both coordinates times the depth are linear in the place.
    const QPointF middle(leftAt(tracks, time) + pictureSize.width() / 2.0, pictureSize.height() / 2.0);
    const auto homogeneous = [&](Point place) {
        const Projected projected = project(place);
        const QPointF seen = (projected.at - middle) / pictureSize.width();
        return std::array{seen.x() / projected.scale, seen.y() / projected.scale, 1 / projected.scale};
    };
    const std::array columns{homogeneous({1, 0}), homogeneous({0, 1}), homogeneous({0, 0})};
    CameraPose pose;
    for (std::size_t row = 0; row < 3; ++row)
        for (std::size_t column = 0; column < 3; ++column)
            pose.ground[3 * row + column] = columns[column][row] - (column < 2 ? columns[2][row] : 0);
    return pose;
}

QImage StadiumCamera::film(const PeriodTracks& tracks, Micros time) {
    time = std::clamp(time, tracks.times.front(), tracks.times.back());
    const int left = leftAt(tracks, time);
    QImage picture = stadium_.copy({{left, 0}, pictureSize});
    paintPlay(picture, left, tracks, time);
    return picture;
}

const YuvPicture& StadiumCamera::filmForEncoder(const PeriodTracks& tracks, Micros time) {
    if (layer_.isNull()) {
        encodedStadium_.size = stadium_.size();
        encodedStadium_.convert(stadium_);
        encodedPicture_.size = pictureSize;
        layer_ = QImage(pictureSize, QImage::Format_ARGB32_Premultiplied);
        layer_.fill(Qt::transparent);
    }
    time = std::clamp(time, tracks.times.front(), tracks.times.back());
    const int left = leftAt(tracks, time);
    for (const int plane : {0, 1, 2}) {
        const std::ptrdiff_t step = plane == 0 ? 1 : 2; // pixels for each stored value
        const std::ptrdiff_t width = pictureSize.width() / step;
        const uchar* from = encodedStadium_.plane(plane) + left / step;
        uchar* to = encodedPicture_.plane(plane);
        for (std::ptrdiff_t row = 0; row < pictureSize.height() / step; ++row)
            std::copy_n(from + row * (wideViewWidth / step), width, to + row * width);
    }
    paintPlay(layer_, left, tracks, time);
    encodedPicture_.takeLayer(layer_);
    return encodedPicture_;
}

void StadiumCamera::paintPlay(QImage& picture, int left, const PeriodTracks& tracks, Micros time) {
    QPainter painter(&picture);
    painter.translate(-left, 0);
    paintPlayers(painter, tracks, time);
    paintBall(painter, tracks, time);
}

void StadiumCamera::paintPlayers(QPainter& painter, const PeriodTracks& tracks, Micros time) {
    std::vector<std::pair<QPointF, const QImage*>> standing;
    for (const PlayerTrack& track : tracks.players) {
        const Point place = tracks.placeAt(track, time);
        if (!place.known())
            continue;
        const bool runs = distance(place, tracks.placeAt(track, time - oneSecond / 2)) > 0.6;
        const double phase = 9 * toSeconds(time) + double(standing.size());
        const int stride = runs ? qRound(3 * std::abs(std::sin(phase))) : 1;
        const Player* player = match_.findPlayer(track.key);
        const QColor& kit = colours_.of(track.key.team);
        const Projected feet = project(place);
        standing.emplace_back(feet.at, &figure((player && player->goalkeeper ? kit.lighter(160) : kit).rgb(),
                                               std::min(qRound(figureHeight * feet.scale), 99), stride));
    }
    std::ranges::sort(standing, {}, [](const auto& figure) { return figure.first.y(); });
    for (const auto& [feet, image] : standing)
        painter.drawImage(feet.toPoint() - QPoint(image->width() / 2, image->height() * 9 / 10), *image);
}

void StadiumCamera::paintBall(QPainter& painter, const PeriodTracks& tracks, Micros time) const {
    const Point place = tracks.placeAt(tracks.ball, time);
    if (!place.known())
        return;
    const std::size_t frame = tracks.nearestFrame(time);
    const Projected ground = project(place);
    const double height = frame < tracks.ball.z.size() && tracks.ball.z[frame] > 0 ? tracks.ball.z[frame] : 0;
    const double radius = 0.28 * ground.scale;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 90));
    painter.drawEllipse(ground.at, radius, radius / 2);
    painter.setBrush(Qt::white);
    painter.drawEllipse(project(place, height).at - QPointF(0, radius), radius, radius);
}

const QImage& StadiumCamera::figure(QRgb shirt, int height, int stride) {
    QImage& image = figures_[{shirt, height, stride}];
    if (!image.isNull())
        return image;
    image = QImage(height, height * 10 / 9 + 1, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(height / 2.0, height);
    painter.scale(height / 100.0, -height / 100.0);
    const auto limb = [&](const QColor& colour, double width, QPointF from, QPointF to) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(from, to);
    };
    const QColor skin(0xD9A47F);
    limb(QColor(0, 0, 0, 60), 12, {-8, 0}, {30, 0});
    for (const double side : {-1.0, 1.0}) {
        const double swing = side * (2 + 5 * stride);
        limb(QColor(shirt).darker(130), 9, {swing * 0.7, 26}, {swing, 4});
        limb(QColor(0x1A1D24), 13, {side * 4, 46}, {swing * 0.6, 32});
        limb(skin, 7, {side * 12, 72}, {side * (14 + 2 * stride), 52});
    }
    limb(QColor(shirt), 26, {0, 56}, {0, 69});
    limb(skin, 16, {0, 89}, {0, 91});
    return image;
}

} // namespace rondo
