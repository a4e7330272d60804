#include "detect/align/alignment.h"

#include "base/error.h"
#include "base/format.h"
#include "base/parallel.h"
#include "base/tr.h"
#include "detect/align/touch_matching.h"
#include "match/complete_events.h"
#include "match/counted_match.h"
#include "match/names.h"

namespace rondo {
namespace {

// The groups and texts of the flags are stored with matches: never change them.
constexpr QLatin1String flagGroup("alignment");
constexpr QLatin1String doubtfulFlag("doubtful player");
constexpr QLatin1String unmatchedFlag("no touch found");
constexpr QLatin1String playerGroup("player at the ball");

Micros sourceTime(const Event* event) {
    return event->originalTime.value_or(event->at.time);
}

/// A source lists its events in their true order more reliably than it times them, unless the list is not by time.
void putInSourceOrder(EventList& events) {
    constexpr Micros largestSlip = 8 * oneSecond;
    std::ranges::sort(events, {}, &Event::id);
    const auto slips = [](const Event* a, const Event* b) { return sourceTime(a) - sourceTime(b) > largestSlip; };
    if (std::ranges::adjacent_find(events, slips) != events.end())
        std::ranges::stable_sort(events, {}, sourceTime);
}

bool reportsTouch(const Event* event) {
    return isOnBall(*event) || event->type == EventType::Unclear;
}

TouchRole roleOf(EventType type) {
    if (canRestartPlay(type))
        return TouchRole::Plays;
    return type == EventType::Touch || type == EventType::Unclear ? TouchRole::Either : TouchRole::Gains;
}

ReportedTouch reportedTouchOf(const Event& event, const PeriodTracks& tracks) {
    // A place that was filled in from the tracking, at the wrong time, tells nothing.
    constexpr double rounding = 0.02; // m
    const auto isPlaceOf = [&](const Track* track) {
        return track && distance(event.place, tracks.placeAt(*track, event.at.time)) < rounding;
    };
    const PlayerTrack* player = tracks.find(event.playerKey());
    const bool statesPlace =
        event.source == Source::Provider && !event.originalTime && !isPlaceOf(player) && !isPlaceOf(&tracks.ball);
    return {sourceTime(&event),
            {event.team, player ? event.player : QString()},
            roleOf(event.type),
            statesPlace ? event.place : Point{}};
}

Alignment alignPeriod(const Match& match, const PeriodTracks& tracks, EventList events, const PossessionModel& model,
                      const Progress& progress) {
    std::erase_if(events, [&](const Event* event) { return event->at.period != tracks.period; });
    if (events.empty())
        return {};
    EventList onBall;
    EventList offBall;
    std::ranges::partition_copy(events, std::back_inserter(onBall), std::back_inserter(offBall), reportsTouch);
    putInSourceOrder(onBall);
    std::vector<ReportedTouch> reports;
    for (const Event* event : onBall)
        reports.push_back(reportedTouchOf(*event, tracks));
    const std::vector<Touch> touches = findTouches(match, tracks.span(), model);
    const std::optional<Micros> offset = clockOffset(reports, touches);
    Alignment alignment{{{tracks.period, offset}}};
    if (!offset)
        return alignment;

    const std::vector<const Touch*> matched = matchTouches(reports, touches, *offset, progress);
    for (std::size_t i = 0; i < reports.size(); ++i) {
        Placement placement{.id = onBall[i]->id, .time = reports[i].time - *offset};
        placement.isOnBall = matched[i] || tracks.span().contains({tracks.period, placement.time});
        if (const Touch* touch = matched[i]) {
            placement.time = touch->at.time;
            placement.isMatched = true;
            placement.place = touch->place;
            if (contradicts(*touch, reports[i]))
                placement.likelierPlayer = touch->player;
        }
        placement.delay = reports[i].time - placement.time;
        alignment.placements.push_back(placement);
    }
    for (const Event* event : offBall)
        alignment.placements.push_back({event->id, sourceTime(event) - *offset, *offset});
    return alignment;
}

void moveEvent(Event& event, const Placement& placement) {
    if (event.endTime)
        *event.endTime += placement.time - event.at.time;
    event.originalTime = sourceTime(&event);
    event.at.time = placement.time;
    // A shot's place goes with its freeze frame.
    if (placement.place.known() && !(event.shot && event.place.known()))
        event.place = placement.place;
    clearAlignmentFlags(event);
    if (const std::optional<PlayerKey>& player = placement.likelierPlayer) {
        event.labels.push_back({flagGroup, doubtfulFlag});
        event.labels.push_back({playerGroup, (keyOf(player->team) + ' ' + player->number).trimmed()});
    } else if (placement.isOnBall && !placement.isMatched) {
        event.labels.push_back({flagGroup, unmatchedFlag});
    }
}

QString secondsText(double seconds) {
    return formatNumber(seconds, 2);
}

} // namespace

int Alignment::onBallCount() const {
    return int(std::ranges::count(placements, true, &Placement::isOnBall));
}

int Alignment::matchedCount() const {
    return int(std::ranges::count(placements, true, &Placement::isMatched));
}

int Alignment::doubtfulCount() const {
    return int(std::ranges::count_if(placements, [](const Placement& p) { return p.likelierPlayer.has_value(); }));
}

std::vector<double> Alignment::delays() const {
    std::vector<double> seconds;
    for (const Placement& placement : placements)
        if (placement.isMatched)
            seconds.push_back(toSeconds(placement.delay));
    return seconds;
}

bool Alignment::wasInStep() const {
    constexpr double onTime = 0.4;       // s: one sample of the slowest tracking
    constexpr double mostOffTime = 0.15; // of the events, since some are always matched to the wrong touch
    const auto far = std::ranges::count_if(delays(), [](double delay) { return std::abs(delay) > onTime; });
    return double(far) <= mostOffTime * matchedCount();
}

QStringList Alignment::report() const {
    QStringList lines;
    for (const auto& [period, offset] : periods) {
        const QString name = periodName(period);
        if (!offset)
            lines << Tr::tr("%1: the events do not fit the tracking, and stay where they were.").arg(name);
        else if (*offset < 0)
            lines << Tr::tr("%1: the events’ clock is %2 s behind.").arg(name, secondsText(-toSeconds(*offset)));
        else
            lines << Tr::tr("%1: the events’ clock is %2 s ahead.").arg(name, secondsText(toSeconds(*offset)));
    }
    const std::vector<double> all = delays();
    if (all.empty())
        return lines;
    const auto count = double(all.size());
    const double mean = std::accumulate(all.begin(), all.end(), 0.0) / count;
    const double variance = std::inner_product(all.begin(), all.end(), all.begin(), 0.0) / count - mean * mean;
    lines << Tr::tr("Matched to a touch: %L1 of %L2 events on the ball (%3).")
                 .arg(matchedCount())
                 .arg(onBallCount())
                 .arg(formatPercent(count / onBallCount(), 1))
          << Tr::tr("Delay: %1 s on average, with a standard deviation of %2 s.")
                 .arg(secondsText(mean), secondsText(std::sqrt(std::max(0.0, variance))))
          << Tr::tr("Doubtful players: %L1 (%2 of the matched events).")
                 .arg(doubtfulCount())
                 .arg(formatPercent(doubtfulCount() / count, 1));
    return lines;
}

EventList alignableEvents(const Match& match) {
    const bool hasProvider = std::ranges::count(match.events, Source::Provider, &Event::source) > 0;
    EventList events;
    for (const Event& event : match.events)
        if (event.source == (hasProvider ? Source::Provider : Source::Labelled) && event.review == Review::Pending &&
            (hasProvider || event.type != EventType::Other))
            events.push_back(&event);
    return events;
}

Alignment alignEvents(const Match& match, const Progress& progress, const PossessionModel& model) {
    if (!match.tracking)
        throw Error(Tr::tr("There is no tracking data to align the events to."));
    const EventList events = alignableEvents(match);
    std::vector<Alignment> parts(match.tracking->periods.size());
    const auto alignPart = [&](std::size_t i) {
        parts[i] = alignPeriod(match, match.tracking->periods[i], events, model, progress.silent());
    };
    parallelFor(parts.size(), alignPart, progress);
    Alignment whole;
    for (const Alignment& part : parts) {
        whole.periods.insert(whole.periods.end(), part.periods.begin(), part.periods.end());
        whole.placements.insert(whole.placements.end(), part.placements.begin(), part.placements.end());
    }
    if (whole.periods.empty())
        throw Error(Tr::tr("There are no events to align: give a provider’s event file together with the tracking."));
    return whole;
}

void applyAlignment(Match& match, const Alignment& alignment) {
    std::unordered_map<EventId, const Placement*> placements;
    for (const Placement& placement : alignment.placements)
        placements[placement.id] = &placement;
    for (Event& event : match.events)
        if (placements.contains(event.id) && event.review == Review::Pending)
            moveEvent(event, *placements[event.id]);
    match.orderEvents();

    Event* pass = nullptr;
    for (Event& event : match.events) {
        if (!placements.contains(event.id) || !placements[event.id]->isMatched)
            continue;
        if (pass && pass->endTime && pass->at.period == event.at.period && event.type == EventType::Reception &&
            event.player == pass->receiver) {
            pass->endTime = event.at.time;
            pass->endPlace = event.place;
        }
        pass = event.type == EventType::Pass ? &event : nullptr;
    }
    match.coverContent();
}

GoldMatch onTrackingClock(GoldMatch match, const Progress& progress) {
    if (match.gold.clock != GoldClock::Unchecked)
        return match;
    match.gold.clock = GoldClock::InStep;
    if (alignableEvents(*match.match).empty()) // a person has reviewed them all
        return match;
    const Alignment alignment = alignEvents(*match.match, progress);
    if (!alignment.wasInStep()) {
        Match aligned = *match.match;
        applyAlignment(aligned, alignment);
        match.gold = goldOf(aligned).within(match.gold.stretches);
        match.gold.clock = GoldClock::Aligned;
    }
    if (std::ranges::any_of(alignment.periods, [](const PeriodOffset& period) { return !period.offset; }))
        match.gold.clock = GoldClock::Unfit;
    return match;
}

std::optional<PlayerKey> likelierPlayer(const Event& event) {
    const auto label = std::ranges::find(event.labels, playerGroup, &Label::group);
    if (label == event.labels.end())
        return std::nullopt;
    return PlayerKey{fromKey<Team>(label->text.section(' ', 0, 0)).value_or(Team::None), label->text.section(' ', 1)};
}

void clearAlignmentFlags(Event& event) {
    std::erase_if(event.labels,
                  [](const Label& label) { return label.group == flagGroup || label.group == playerGroup; });
}

} // namespace rondo
