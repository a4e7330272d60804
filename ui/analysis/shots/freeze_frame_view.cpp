#include "ui/analysis/shots/freeze_frame_view.h"

#include "ui/common/widgets.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace rondo {
namespace {

constexpr double figureRadius = 6.5;
constexpr double hottestXg = 0.6;

/// From clear, through yellow, to magenta, which no grass and neither default team has.
QColor heatColour(double xg) {
    const double level = std::sqrt(std::clamp((xg - 0.01) / hottestXg, 0.0, 1.0));
    return QColor::fromHsvF(float(std::fmod(1.17 - 0.27 * level * level, 1)), 0.75f, 1, float(0.62 * level));
}

/// In metres, or nothing for another key.
std::optional<Point> arrowMove(const QKeyEvent& key) {
    static const std::map<int, Point> moves{
        {Qt::Key_Up, {0.5, 0}}, {Qt::Key_Down, {-0.5, 0}}, {Qt::Key_Left, {0, 0.5}}, {Qt::Key_Right, {0, -0.5}}};
    const auto found = moves.find(key.key());
    return found == moves.end() || (key.modifiers() & ~Qt::KeypadModifier) ? std::nullopt
                                                                           : std::optional(found->second);
}

} // namespace

FreezeFrameView::FreezeFrameView() {
    setDescription(
        this, tr("Freeze frame"),
        tr("Drag the ball or a player to see the xG change; the match stays as it is. The colours show the xG "
           "from each place. Keys: the arrows move the ringed figure, Page Up and Page Down choose another."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FreezeFrameView::setShot(const ShotSituation& situation, const MatchSetup& match, Team team) {
    match_ = match;
    team_ = team == Team::None ? Team::Home : team;
    active_ = 0;
    heat_ = {};
    const Point place = situation.place.known() ? situation.place : ShotSituation::goal;
    depth_ = std::max(23.0, ShotSituation::goal.x - place.x + 5);
    halfWidth_ = std::max(21.0, std::abs(place.y) + 3);
    setSituation(situation);
}

void FreezeFrameView::setSituation(const ShotSituation& situation) {
    situation_ = situation;
    active_ = std::min(active_, situation.players.size());
    update();
}

void FreezeFrameView::setSurface(const XgSurface& surface) {
    heat_ = surface.xg.empty() ? QImage() : QImage(XgSurface::width, XgSurface::depth, QImage::Format_ARGB32);
    for (int cell = 0; cell < std::ssize(surface.xg); ++cell)
        heat_.setPixelColor(cell % XgSurface::width, cell / XgSurface::width,
                            heatColour(surface.xg[std::size_t(cell)]));
    update();
}

void FreezeFrameView::paintEvent(QPaintEvent*) {
    const Palette& colours = Palette::of(palette());
    const TeamColours teams = teamColours(match_, colours);
    const GoalUpTransform view = transform();
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QPainterPath outline;
    outline.addRoundedRect(rect(), 6, 6);
    painter.fillPath(outline, colours.grass);
    painter.setClipPath(outline);
    const Point goal = ShotSituation::goal;
    painter.drawImage(QRectF(view.map({goal.x, XgSurface::width / 2.0}),
                             view.map({goal.x - XgSurface::depth, -XgSurface::width / 2.0})),
                      heat_);
    view.turned(painter, [&](const PitchTransform& turned) { paintMarkings(painter, turned, colours.lines); });
    if (!heat_.isNull())
        paintHeatKey(painter, colours);
    if (!situation_.place.known())
        return;

    const Point post{0, Pitch::goalWidth / 2};
    painter.setPen(QPen(withAlpha(colours.text, 0.8), 1));
    painter.setBrush(withAlpha(colours.text, 0.14));
    painter.drawPolygon(QPolygonF{view.map(situation_.place), view.map(goal + post), view.map(goal - post)});
    for (const FramePlayer& player : situation_.players)
        paintPlayerMark(painter, view.map(player.place), figureRadius,
                        teams.of(player.teammate ? team_ : opponentOf(team_)), {}, player.goalkeeper);
    painter.setPen(QPen(teams.of(team_), 3));
    painter.setBrush(Qt::white);
    painter.drawEllipse(view.map(situation_.place), figureRadius, figureRadius);
    if (hasFocus()) {
        painter.setPen(QPen(colours.text, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(view.map(placeOf(active_)), figureRadius + 4.5, figureRadius + 4.5);
    }
}

void FreezeFrameView::paintHeatKey(QPainter& painter, const Palette& colours) const {
    const QRectF bar(24, 8, 64, 6);
    QLinearGradient ramp(bar.topLeft(), bar.topRight());
    for (int stop = 0; stop <= 8; ++stop)
        ramp.setColorAt(stop / 8.0, heatColour(hottestXg * stop / 8));
    painter.fillRect(bar, ramp);
    painter.setFont(rondoFont(10));
    painter.setPen(colours.text);
    painter.drawText(bar.adjusted(-20, -6, -bar.width() - 4, 6), Qt::AlignRight | Qt::AlignVCenter,
                     locale().toString(0));
    painter.drawText(bar.adjusted(bar.width() + 4, -6, 80, 6), Qt::AlignVCenter, tr("%L1 xG").arg(hottestXg));
}

std::optional<std::size_t> FreezeFrameView::figureAt(QPointF point) {
    std::optional<std::size_t> nearest;
    double reach = 2 * figureRadius;
    for (std::size_t figure = 0; figure <= situation_.players.size(); ++figure) {
        if (const double gap = QLineF(pointOf(placeOf(figure)), point).length(); gap < reach) {
            reach = gap;
            nearest = figure;
        }
    }
    return nearest;
}

void FreezeFrameView::moveActive(Point place) {
    const Point corner = transform().unmap(rect().bottomLeft() + QPointF(figureRadius, -figureRadius));
    const double side = std::clamp(corner.y, 0.0, Pitch().width / 2);
    placeOf(active_) = {
        std::clamp(place.x, std::clamp(corner.x, -ShotSituation::goal.x, ShotSituation::goal.x), ShotSituation::goal.x),
        std::clamp(place.y, -side, side)};
    update();
    emit moved();
}

void FreezeFrameView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const std::optional<std::size_t> figure = figureAt(event->position());
    active_ = figure.value_or(0);
    grip_ = figure ? pointOf(placeOf(active_)) - event->position() : QPointF();
    if (!figure)
        moveActive(transform().unmap(event->position()));
    update();
}

void FreezeFrameView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() & Qt::LeftButton)
        moveActive(transform().unmap(event->position() + grip_));
    else
        setCursor(figureAt(event->position()) ? Qt::OpenHandCursor : Qt::CrossCursor);
}

bool FreezeFrameView::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !arrowMove(*static_cast<QKeyEvent*>(event)))
        return QWidget::event(event);
    event->accept();
    return true;
}

void FreezeFrameView::keyPressEvent(QKeyEvent* event) {
    const std::size_t figures = situation_.players.size() + 1;
    if (const std::optional<Point> move = arrowMove(*event)) {
        moveActive(placeOf(active_).known() ? placeOf(active_) + *move
                                            : ShotSituation::goal - Point{Pitch::penaltyAreaDepth, 0});
    } else if (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp) {
        active_ = (active_ + (event->key() == Qt::Key_PageDown ? 1 : figures - 1)) % figures;
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace rondo
