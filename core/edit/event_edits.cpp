#include "edit/event_edits.h"

#include "match/complete_events.h"
#include "match/counted_match.h"

#include <unordered_set>

namespace rondo {
namespace {

bool allowsOutcome(EventType type, Outcome outcome) {
    const std::span<const Outcome> allowed = outcomesOf(type);
    return std::ranges::find(allowed, outcome) != allowed.end();
}

void shiftEvent(const Match& match, Event& event, Micros by) {
    constexpr double atTheBall = 3; // metres
    if (const Period* period = match.findPeriod(event.at.period))
        by = std::clamp(event.at.time + by, period->span.begin, period->span.end - 1) - event.at.time;
    if (const PeriodTracks* tracks = match.tracks(event.at.period)) {
        const Point ball = tracks->placeAt(tracks->ball, event.at.time + by);
        if (ball.known() && distance(event.place, tracks->placeAt(tracks->ball, event.at.time)) < atTheBall)
            event.place = ball;
    }
    event.at.time += by;
    // A span keeps its length. The ball arrives when it does, whenever it is said to have left.
    if (event.endTime && event.type == EventType::Other)
        *event.endTime += by;
    else if (event.endTime && *event.endTime < event.at.time)
        event.endTime.reset();
}

} // namespace

std::span<const Outcome> outcomesOf(EventType type) {
    static constexpr Outcome ofPass[] = {Outcome::Unknown, Outcome::Complete, Outcome::Lost, Outcome::Out};
    static constexpr Outcome ofShot[] = {Outcome::Unknown, Outcome::Goal, Outcome::Saved, Outcome::Blocked,
                                         Outcome::OffTarget};
    if (type == EventType::Pass)
        return ofPass;
    return type == EventType::Shot ? ofShot : std::span<const Outcome>();
}

void correctEvent(Event& event, const std::function<void(Event&)>& change) {
    const Event before = event;
    change(event);
    if (event != before && event.source != Source::Labelled && event.review == Review::Pending)
        event.review = Review::Accepted;
}

void retypeEvent(Event& event, EventType type, const QString& code) {
    if (event.type == type && (event.code == code || (code.isEmpty() && !event.goesByCode())))
        return;
    event.code = code;
    if (std::exchange(event.type, type) == type && type != EventType::Other)
        return;
    event.receiver.clear();
    event.outcome = Outcome::Unknown;
    event.cross = false;
    event.shot.reset();
    if (!canRestartPlay(type)) {
        event.setPiece = SetPiece::None;
        event.endPlace = {};
        event.endTime = type == EventType::Other ? event.endTime : std::nullopt;
    }
}

void setEventPlayer(Event& event, const PlayerKey& player) {
    if (player.team != event.team || player.number == event.receiver)
        event.receiver.clear();
    event.team = player.team;
    event.player = player.number;
}

void setEventReceiver(Event& event, const QString& number) {
    if (event.type != EventType::Pass && event.type != EventType::Substitution)
        return;
    event.receiver = number;
    if (!number.isEmpty())
        setEventOutcome(event, Outcome::Complete);
}

void setEventOutcome(Event& event, Outcome outcome) {
    if (!allowsOutcome(event.type, outcome))
        return;
    event.outcome = outcome;
    if (outcome == Outcome::Lost || outcome == Outcome::Out)
        event.receiver.clear();
}

void setEventLabel(Event& event, const Label& label, bool present) {
    if (!present)
        std::erase(event.labels, label);
    else if (std::ranges::count(event.labels, label) == 0)
        event.labels.push_back(label);
}

void shiftEvents(Match& match, const std::vector<EventId>& ids, Micros by) {
    const std::unordered_set<EventId> chosen(ids.begin(), ids.end());
    for (Event& event : match.events)
        if (chosen.contains(event.id))
            correctEvent(event, [&](Event& moved) { shiftEvent(match, moved, by); });
}

void discardEvents(Match& match, const std::vector<EventId>& ids) {
    const std::unordered_set<EventId> chosen(ids.begin(), ids.end());
    std::erase_if(match.events,
                  [&](const Event& event) { return event.source == Source::Labelled && chosen.contains(event.id); });
    for (Event& event : match.events)
        if (chosen.contains(event.id))
            event.review = Review::Rejected;
}

Stretches stretchesBetween(const MatchSetup& match, Moment a, Moment b) {
    Stretches stretches;
    for (const Period& period : match.periods) {
        const Moment end{period.number(), period.span.end};
        const auto within = [&](Moment moment) { return std::clamp(moment, period.span.start(), end).time; };
        stretches.add({period.number(), within(std::min(a, b)), within(std::max(a, b))});
    }
    return stretches;
}

void renumberFilter(Filter& filter, const std::map<PlayerKey, QString>& newNumbers) {
    for (std::set<PlayerKey>* players : {&filter.players, &filter.receivers}) {
        std::set<PlayerKey> renumbered;
        for (const PlayerKey& key : *players)
            renumbered.insert({key.team, newNumbers.contains(key) ? newNumbers.at(key) : key.number});
        *players = renumbered;
    }
}

void renumberPlayers(Match& match, const std::map<PlayerKey, QString>& newNumbers) {
    if (newNumbers.empty())
        return;
    const auto renumber = [&](Team team, QString& number) {
        if (const auto found = newNumbers.find({team, number}); found != newNumbers.end())
            number = found->second;
    };
    MatchSetup before;
    before.roster = match.roster;
    for (Player& player : match.roster)
        renumber(player.key.team, player.key.number);
    for (Event& event : match.events) {
        renumber(event.team, event.player);
        renumber(event.team, event.receiver);
    }
    for (Playlist& playlist : match.playlists)
        for (Clip& clip : playlist.clips) {
            // A clip's title may name its player, as "7 Shevchenko".
            const QString called = before.playerName(clip.player);
            renumber(clip.player.team, clip.player.number);
            QStringList parts = clip.title.split(clipTitleSeparator);
            std::ranges::replace(parts, called, match.playerName(clip.player));
            clip.title = parts.join(clipTitleSeparator);
            for (Freeze& freeze : clip.freezes)
                for (Drawing& drawing : freeze.drawings)
                    for (Anchor& point : drawing.points)
                        renumber(point.player.team, point.player.number);
        }
    for (auto& [name, filter] : match.savedFilters)
        renumberFilter(filter, newNumbers);
    if (!match.tracking)
        return;
    auto tracking = std::make_shared<Tracking>(*match.tracking);
    for (PeriodTracks& period : tracking->periods)
        for (PlayerTrack& track : period.players)
            renumber(track.key.team, track.key.number);
    match.tracking = std::move(tracking);
}

} // namespace rondo
