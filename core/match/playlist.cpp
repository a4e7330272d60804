#include "match/playlist.h"

#include "match/match.h"
#include "match/names.h"

namespace rondo {
namespace {

QString titleOfEvent(const MatchSetup& match, const Event& event) {
    QStringList parts{event.isGoal() ? titleOf(event.outcome) : kindTitle(event)};
    if (event.outcome != Outcome::Unknown && event.outcome != Outcome::Complete && !event.isGoal())
        parts << titleOf(event.outcome);
    if (!event.player.isEmpty())
        parts << match.playerName(event.playerKey());
    if (event.team != Team::None)
        parts << match.teamName(event.team);
    return parts.join(clipTitleSeparator);
}

} // namespace

template <>
std::span<const Named<Drawing::Kind>> allNamed() {
    static constexpr Named<Drawing::Kind> names[] = {
        {Drawing::Kind::Arrow, "arrow", QT_TRANSLATE_NOOP("Names", "Arrow")},
        {Drawing::Kind::Zone, "zone", QT_TRANSLATE_NOOP("Names", "Zone")},
        {Drawing::Kind::Spotlight, "spotlight", QT_TRANSLATE_NOOP("Names", "Spotlight")},
        {Drawing::Kind::Text, "text", QT_TRANSLATE_NOOP("Names", "Text")},
        {Drawing::Kind::Link, "link", QT_TRANSLATE_NOOP("Names", "Link")},
        {Drawing::Kind::Polygon, "polygon", QT_TRANSLATE_NOOP("Names", "Polygon")},
    };
    return names;
}

template <>
std::span<const Named<Drawing::Surface>> allNamed() {
    static constexpr Named<Drawing::Surface> names[] = {
        {Drawing::Surface::Video, "video", QT_TRANSLATE_NOOP("Names", "Video")},
        {Drawing::Surface::Pitch, "pitch", QT_TRANSLATE_NOOP("Names", "Pitch")},
        {Drawing::Surface::Grass, "grass", QT_TRANSLATE_NOOP("Names", "Grass")},
    };
    return names;
}

Micros Clip::length() const {
    return isSlide() ? slide : elapsedAt(span.end);
}

Micros Clip::elapsedAt(Micros time) const {
    Micros elapsed = std::llround(double(time - span.begin) / speed);
    for (const Freeze& freeze : freezes)
        elapsed += freeze.time < time && span.contains({span.period, freeze.time}) ? freeze.hold : 0;
    return elapsed;
}

Clip::Instant Clip::at(Micros elapsed) const {
    if (isSlide())
        return {.elapsed = elapsed};
    Micros playing = elapsed;
    for (const Freeze& freeze : freezes) {
        const Micros reached = std::llround(double(freeze.time - span.begin) / speed);
        if (!span.contains({span.period, freeze.time}) || playing < reached)
            continue;
        if (playing < reached + freeze.hold)
            return {{span.period, freeze.time}, &freeze, elapsed};
        playing -= freeze.hold;
    }
    const Micros time = span.begin + std::llround(double(playing) * speed);
    return {{span.period, std::min(time, span.end - 1)}, nullptr, elapsed};
}

const Freeze* Clip::freezeAt(Micros time) const {
    const auto found = std::ranges::find(freezes, time, &Freeze::time);
    return found == freezes.end() ? nullptr : &*found;
}

void Clip::setFreeze(const Freeze& freeze) {
    freezes.removeIf([&](const Freeze& other) { return other.time == freeze.time; });
    freezes.insert(std::ranges::upper_bound(freezes, freeze.time, {}, &Freeze::time), freeze);
}

Stretch withinPeriod(const MatchSetup& match, Stretch span) {
    const Period* period = match.findPeriod(span.period);
    if (!period)
        return span;
    return {span.period, std::max(span.begin, period->span.begin), std::min(span.end, period->span.end)};
}

std::vector<Clip> clipsOf(const MatchSetup& match, const EventList& events, std::optional<Micros> lead,
                          std::optional<Micros> lag) {
    std::vector<Clip> clips;
    for (const Event* event : events) {
        Stretch span = match.codes.clipOf(*event);
        span.begin = lead ? event->at.time - *lead : span.begin;
        span.end = lag ? event->endTime.value_or(event->at.time) + *lag : span.end;
        span = withinPeriod(match, span);
        span.end = std::max(span.end, span.begin + shortestClip);
        clips.push_back({.span = span,
                         .title = titleOfEvent(match, *event),
                         .note = event->note,
                         .player = event->playerKey(),
                         .event = event->id});
    }
    return clips;
}

Micros lengthOf(const std::vector<Clip>& clips) {
    Micros length = 0;
    for (const Clip& clip : clips)
        length += clip.length();
    return length;
}

} // namespace rondo
