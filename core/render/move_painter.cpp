#include "render/move_painter.h"

#include "match/passes.h"
#include "match/player_names.h"
#include "render/scene_painter.h"

namespace rondo {
namespace {

constexpr std::size_t longestBuildUp = 8; // actions

/// The actions of the team on the ball in the move of `event`, up to `moment`.
EventList actionsOfMove(const CountedMatch& match, const Event& event, Moment moment) {
    EventList actions;
    std::size_t before = 0;
    auto next = std::ranges::upper_bound(match.counted, std::max(moment, event.at), {}, &Event::at);
    while (next != match.counted.begin() && before < longestBuildUp) {
        const Event& other = **--next;
        if (other.at.period != event.at.period || (other.context.move >= 0 && other.context.move < event.context.move))
            break;
        const bool movesBall = other.type == EventType::Pass || other.type == EventType::Shot ||
                               other.type == EventType::Recovery || other.type == EventType::Clearance;
        if (other.context.move != event.context.move || !movesBall || !other.place.known())
            continue;
        before += other.at < event.at ? 1 : 0;
        actions.push_back(&other);
    }
    std::ranges::reverse(actions);
    return actions;
}

Point partWay(Point from, Point to, Micros begin, Micros end, Micros now) {
    return now >= end ? to : from + (to - from) * (double(now - begin) / double(end - begin));
}

} // namespace

void paintMove(QPainter& painter, const PitchTransform& transform, const CountedMatch& match, const Event& event,
               Moment moment, const Palette& palette) {
    if (event.context.move < 0 || moment.period != event.at.period)
        return;
    const EventList actions = actionsOfMove(match, event, moment);
    const TeamColours colours = teamColours(match, palette);
    const double radius = playerRadius(transform);
    Point ball;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < actions.size() && actions[index]->at <= moment; ++index) {
        const Event& action = *actions[index];
        const Event* next = index + 1 < actions.size() ? actions[index + 1] : nullptr;
        const Micros arrival = next ? std::min(arrivalOf(action), next->at.time) : arrivalOf(action);
        const QColor colour = colours.of(action.team).lighter(125);
        ball = action.endPlace.known() ? partWay(action.place, action.endPlace, action.at.time, arrival, moment.time)
                                       : action.place;
        paintArrow(painter, transform.map(action.place), transform.map(ball), QPen(colour, radius / 5));
        if (next && moment.time > arrival) {
            const Point received = std::exchange(ball, partWay(ball, next->place, arrival, next->at.time, moment.time));
            painter.setPen(QPen(colour, radius / 6, Qt::DotLine, Qt::RoundCap));
            painter.drawLine(transform.map(received), transform.map(ball));
        }
    }
    for (const Event* action : actions)
        if (action->at <= moment)
            paintPlayerMark(painter, transform.map(action->place), radius * 0.85, colours.of(action->team),
                            markText(match, action->playerKey()));
    if (ball.known()) {
        painter.setPen(QPen(QColor(0x101418), radius / 7));
        painter.setBrush(palette.ball);
        painter.drawEllipse(transform.map(ball), radius / 2, radius / 2);
    }
    painter.restore();
}

} // namespace rondo
