#include "ui/analysis/shots/shot_canvas.h"

#include "render/shots/race_painter.h"
#include "render/shots/shot_map_painter.h"
#include "ui/analysis/arrow_step.h"
#include "ui/analysis/shots/goal_up_transform.h"
#include "ui/common/widgets.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace rondo {
namespace {

constexpr QLatin1String mapJob("shots/map");
constexpr double canvasTextSize = 12;
constexpr std::size_t marksDrawnAtOnce = 200;

} // namespace

ShotCanvas::ShotCanvas(const QString& name, const QString& description) {
    setDescription(this, name, description);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ShotCanvas::setSelected(std::optional<ShotIndex> shot) {
    selected_ = shot;
    update();
}

std::optional<QPointF> ShotCanvas::pointOf(ShotIndex shot) const {
    const auto found = std::ranges::find(drawn_, shot, &std::pair<QPointF, ShotIndex>::second);
    return found == drawn_.end() ? std::nullopt : std::optional(found->first);
}

std::optional<ShotIndex> ShotCanvas::shotNear(QPointF point) const {
    std::optional<ShotIndex> nearest;
    double reach = 14;
    for (const auto& [place, shot] : drawn_) {
        if (const double gap = QLineF(place, point).length(); gap < reach) {
            reach = gap;
            nearest = shot;
        }
    }
    return nearest;
}

bool ShotCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && arrowStep(*static_cast<QKeyEvent*>(event)) != 0) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const std::optional<ShotIndex> shot = shotNear(help->pos())) {
            QToolTip::showText(help->globalPos(), plainToolTip(shots_->describe(*shot)), this);
            return true;
        }
    }
    return QWidget::event(event);
}

void ShotCanvas::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<ShotIndex> shot = shotNear(event->position()))
        emit picked(*shot);
}

void ShotCanvas::keyPressEvent(QKeyEvent* event) {
    const int step = arrowStep(*event);
    if (step == 0 || drawn_.empty())
        return QWidget::keyPressEvent(event);
    const auto current = std::ranges::find_if(drawn_, [&](const auto& entry) { return entry.second == selected_; });
    const std::ptrdiff_t next = current == drawn_.end() ? 0 : current - drawn_.begin() + step + std::ssize(drawn_);
    emit picked(drawn_[std::size_t(next) % drawn_.size()].second);
}

struct ShotMapView::Picture {
    QImage image;
    std::vector<std::pair<QPointF, ShotIndex>> drawn;

    Picture(const ShownShots& shots, const std::vector<ShotIndex>& chosen, QSize size, double pixelRatio,
            const Palette& palette)
        : image(size * pixelRatio, QImage::Format_ARGB32_Premultiplied) {
        image.setDevicePixelRatio(pixelRatio);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setFont(rondoFont(canvasTextSize));
        const QRectF area({}, size);
        const double line = QFontMetricsF(painter.font(), painter.device()).height();
        if (shots.ofSet)
            paintMany(painter, area, line, shots, chosen, palette);
        else if (!shots.matches.empty())
            paintOne(painter, area, line, shots, chosen, palette);
        std::erase_if(drawn, [](const auto& entry) { return std::isnan(entry.first.x()); });
    }

    void paintOne(QPainter& painter, const QRectF& area, double line, const ShownShots& shots,
                  const std::vector<ShotIndex>& chosen, const Palette& palette) {
        MatchShots match{.match = shots.matches.front().match, .teamIsChosen = shots.matches.front().teamIsChosen};
        for (const ShotIndex index : chosen) {
            match.shots.push_back(shots[index]);
            drawn.emplace_back(markOf(shots[index], shotMapTransform(area, line), {}).centre, index);
        }
        // Where rows of a table narrow the map, a team with no shot among them has not had an xG of zero.
        if (chosen.size() < shots.all.size())
            for (const Team team : {Team::Home, Team::Away})
                match.teamIsChosen[std::size_t(team)] =
                    std::ranges::any_of(match.shots, [team](const Shot& shot) { return shot.event.team == team; });
        paintShotMap(painter, area, match, palette);
    }

    void paintMany(QPainter& painter, const QRectF& area, double line, const ShownShots& shots,
                   const std::vector<ShotIndex>& chosen, const Palette& palette) {
        const QRectF field = area.adjusted(0, 0, 0, -1.7 * line);
        const GoalUpTransform view(field, 38, 35.5);
        painter.setClipRect(field);
        view.turned(painter, [&](const PitchTransform& transform) { paintPitch(painter, transform, palette); });
        const TeamColours colours = teamColours(MatchSetup(), palette);
        std::vector<ShotMark> marks;
        for (const ShotIndex index : chosen) {
            const Shot& shot = shots[index];
            marks.push_back({view.map(shot.situation.place), shot.xg, shot.event.isGoal(),
                             shot.event.isGoal() ? colours.away : colours.home});
            drawn.emplace_back(marks.back().centre, index);
        }
        const double scale = paintShotMarks(painter, marks, 0.75 * view.scale(), palette);
        painter.setClipping(false);
        paintShotKey(painter, {field.bottomLeft(), area.bottomRight()}, scale, palette);
    }
};

ShotMapView::ShotMapView(Jobs& jobs)
    : ShotCanvas(tr("Shot map"),
                 tr("Each shot is sized by its xG. Click one, or step through them with Left and Right.")),
      jobs_(jobs) {}

void ShotMapView::setShots(ShownShotsPtr shots, std::vector<ShotIndex> chosen) {
    jobs_.cancel(mapJob);
    shots_ = std::move(shots);
    chosen_ = std::move(chosen);
    drawn_.clear();
    renderedFor_.reset();
    update();
}

void ShotMapView::paintEvent(QPaintEvent*) {
    if (!shots_)
        return;
    const Palette& colours = Palette::of(palette());
    if (const std::tuple wanted(size(), devicePixelRatio(), colours.isDark);
        std::exchange(renderedFor_, wanted) != wanted) {
        const auto render = [shots = shots_, chosen = chosen_, area = size(), ratio = devicePixelRatio(),
                             colours](const Progress&) { return Picture(*shots, chosen, area, ratio, colours); };
        const auto take = [this](Picture picture) {
            image_ = picture.image;
            drawn_ = std::move(picture.drawn);
        };
        if (chosen_.size() <= marksDrawnAtOnce)
            take(render({}));
        else
            jobs_.run({.key = mapJob, .outlivesMatch = true}, this, render, [this, take](Picture picture) {
                take(std::move(picture));
                update();
            });
    }
    QPainter painter(this);
    painter.drawImage(0, 0, image_);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const std::optional<QPointF> point = selected_ ? pointOf(*selected_) : std::nullopt) {
        const double radius =
            4 + shotMarkRadius((*shots_)[*selected_].xg, shotMapTransform(rect(), canvasTextSize).scale());
        painter.setPen(QPen(colours.text, 2));
        painter.drawEllipse(*point, radius, radius);
    }
}

RaceView::RaceView()
    : ShotCanvas(tr("xG race"),
                 tr("Each team's xG as it adds up. Below it, how often these shots would end in each result.")) {}

void RaceView::setMatch(ShownShotsPtr shots, std::size_t match) {
    shots_ = std::move(shots);
    match_ = match;
    drawn_.clear();
    update();
}

void RaceView::paintEvent(QPaintEvent*) {
    if (!shots_ || match_ >= shots_->matches.size())
        return;
    const MatchShots& match = shots_->matches[match_];
    const Palette& colours = Palette::of(palette());
    QPainter painter(this);
    painter.setFont(rondoFont(canvasTextSize));
    const std::optional<ResultChances> chances = resultChances(match);
    const QRectF bar(0, height() - 29, width(), 28);
    const EventId selected = selected_ && selected_->match == match_ ? (*shots_)[*selected_].event.id : 0;
    drawn_.clear();
    for (const auto& [point, id] :
         paintXgRace(painter, QRectF(0, 0, width(), chances ? bar.top() - 4 : height()), match, colours, selected))
        if (const std::optional<ShotIndex> shot = shots_->find(match_, id))
            drawn_.emplace_back(point, *shot);
    std::ranges::sort(drawn_, {}, [](const auto& entry) { return entry.second.shot; });
    if (chances)
        paintResultChances(painter, bar, match.match, *chances, colours);
}

} // namespace rondo
