#include "io/read/events/metrica_mapping.h"

#include "io/read/events/provider_words.h"
#include "io/text/values.h"
#include "match/action_kinds.h"
#include <QHash>
#include <algorithm>
#include <map>

namespace rondo {
namespace {

constexpr double metricaRate = 25;

/// Turns Metrica's marks into Rondo's times and places.
class MetricaFrame {
public:
    MetricaFrame(const std::vector<MetricaEvent>& events, const Reading& reading)
        : pitch_(reading.match.pitch), rate_(reading.frameRate.value_or(metricaRate)) {
        for (const MetricaEvent& event : events) {
            double& first =
                firstFrames_.try_emplace(event.period, event.period == 1 ? 1 : frameOf(event.start)).first->second;
            first = std::min(first, frameOf(event.start));
        }
        for (const auto& [period, facts] : reading.periods)
            if (facts.firstFrame)
                firstFrames_[period] = *facts.firstFrame;
    }

    Micros time(int period, const MetricaEvent::Mark& mark) const {
        return checkedTime((frameOf(mark) - firstFrames_.at(period)) / rate_);
    }
    Point place(const MetricaEvent::Mark& mark) const {
        return mark.place.known() ? Point{(mark.place.x - 0.5) * pitch_.length, (0.5 - mark.place.y) * pitch_.width}
                                  : Point{};
    }

private:
    double frameOf(const MetricaEvent::Mark& mark) const {
        return std::isnan(mark.frame) ? mark.seconds * rate_ : mark.frame;
    }

    Pitch pitch_;
    double rate_;
    std::map<int, double> firstFrames_;
};

bool hasAnyOf(const MetricaEvent& event, std::initializer_list<const char*> subtypes) {
    return std::ranges::any_of(subtypes, [&](const char* subtype) { return event.has(subtype); });
}

EventType lossType(const MetricaEvent& loss) {
    if (loss.has("GOAL"))
        return EventType::OwnGoal;
    if (loss.has("CLEARANCE"))
        return EventType::Clearance;
    if (hasAnyOf(loss, {"INTERCEPTION", "CROSS", "GOAL KICK", "DEEP BALL", "THROUGH BALL", "OFFSIDE"}))
        return EventType::Pass;
    const bool isTheftOrStoppage = hasAnyOf(loss, {"THEFT", "FORCED", "END HALF", "HAND BALL", "HANDBALL"});
    return isTheftOrStoppage ? EventType::Other : EventType::Unclear;
}

/// Both players of a challenge carry FAULT, whoever won it; the restart tells which of them fouled.
EventType metricaTypeOf(const MetricaEvent& event, Team nextRestart) {
    if (event.type == "PASS")
        return event.has("CLEARANCE") ? EventType::Clearance : EventType::Pass;
    if (event.type == "BALL LOST" || event.type == "BALL OUT")
        return lossType(event);
    if (event.type == "CHALLENGE" && event.has("FAULT") && nextRestart == opponentOf(event.from.team))
        return EventType::Foul;
    static const QHash<QString, EventType> types{
        {"SHOT", EventType::Shot}, {"RECOVERY", EventType::Recovery}, {"CARD", EventType::Card}};
    return types.value(event.type, EventType::Other);
}

Outcome metricaOutcome(const MetricaEvent& event, EventType type) {
    if (type == EventType::Pass)
        return event.type == "PASS" ? Outcome::Complete : event.type == "BALL OUT" ? Outcome::Out : Outcome::Lost;
    if (type != EventType::Shot)
        return Outcome::Unknown;
    if (event.has("GOAL"))
        return Outcome::Goal;
    if (event.has("BLOCKED") || event.has("SAVED"))
        return event.has("SAVED") ? Outcome::Saved : Outcome::Blocked;
    return hasAnyOf(event, {"OFF TARGET", "OUT", "WOODWORK"}) ? Outcome::OffTarget : Outcome::Unknown;
}

SetPiece metricaSetPiece(const MetricaEvent& event) {
    static const QHash<QString, SetPiece> kinds{{"KICK OFF", SetPiece::KickOff},   {"THROW IN", SetPiece::ThrowIn},
                                                {"CORNER KICK", SetPiece::Corner}, {"FREE KICK", SetPiece::FreeKick},
                                                {"GOAL KICK", SetPiece::GoalKick}, {"PENALTY", SetPiece::Penalty}};
    for (const QString& subtype : event.subtypes)
        if (kinds.contains(subtype))
            return kinds[subtype];
    return SetPiece::None;
}

Event eventOfMetrica(const MetricaEvent& given, Team nextRestart, const MetricaFrame& frame) {
    Event event{.at = {given.period, frame.time(given.period, given.start)},
                .type = metricaTypeOf(given, nextRestart),
                .team = given.from.team,
                .player = given.from.number,
                .source = Source::Provider,
                .place = frame.place(given.start),
                .endPlace = frame.place(given.end),
                .receiver = given.to,
                .setPiece = metricaSetPiece(given),
                .cross = given.has("CROSS"),
                .providerId = given.id};
    event.outcome = metricaOutcome(given, event.type);
    if (given.end.frame > given.start.frame || given.end.seconds > given.start.seconds)
        event.endTime = std::max(event.at.time, frame.time(given.period, given.end));
    if (event.type == EventType::Other || event.type == EventType::Unclear)
        event.code = sentenceCase(given.type);
    if (event.type == EventType::Shot && given.has("HEAD"))
        event.shot = ShotDetails{.bodyPart = "Head"};
    for (const QString& subtype : given.subtypes)
        if (event.type == EventType::Card)
            addLabel(event, "Card", subtype == "DISMISSAL" ? "Red" : sentenceCase(subtype));
        else
            addLabel(event, "Subtype", sentenceCase(subtype));
    useSharedWords(event);
    return event;
}

void addConsequences(const MetricaEvent& given, const Event& event, std::vector<Event>& events) {
    const Micros end = event.endTime.value_or(event.at.time);
    if (given.type == "PASS" && !given.to.isEmpty())
        events.push_back(followingEvent(event, EventType::Reception, end, {event.team, given.to}, event.endPlace));
    if ((given.type == "BALL OUT" && !given.has("GOAL")) || (given.type == "SHOT" && given.has("OUT")))
        events.push_back(followingEvent(event, EventType::Out, end, event.playerKey(), event.endPlace));
    if (given.has("OFFSIDE"))
        events.push_back(followingEvent(event, EventType::Offside, end, {event.team, given.to}, event.endPlace));
}

} // namespace

QString metricaNumber(const QString& playerName) {
    return shirtNumber(playerName.mid(playerName.startsWith("Player", Qt::CaseInsensitive) ? 6 : 0).trimmed());
}

void addMetricaEvents(const std::vector<MetricaEvent>& given, Reading& reading) {
    std::vector<Team> nextRestarts(given.size() + 1, Team::None);
    for (std::size_t index = given.size(); index-- > 0;)
        nextRestarts[index] = given[index].type == "SET PIECE" ? given[index].from.team : nextRestarts[index + 1];

    const MetricaFrame frame(given, reading);
    std::vector<Event> events;
    std::optional<std::size_t> restart; // a SET PIECE row whose kick is still to come
    for (std::size_t index = 0; index < given.size(); ++index) {
        reading.progress.checkpoint();
        Event event = eventOfMetrica(given[index], nextRestarts[index], frame);
        const QString& type = given[index].type;
        const bool isKick = type == "PASS" || type == "SHOT" || type == "BALL LOST" || type == "BALL OUT";
        if (isKick && restart && events[*restart].team == event.team && events[*restart].at.period == event.at.period) {
            event.setPiece = events[*restart].setPiece;
            event.labels.insert(event.labels.end(), events[*restart].labels.begin(), events[*restart].labels.end());
            events.erase(events.begin() + std::ptrdiff_t(*restart));
        }
        if (isKick || type == "SET PIECE")
            restart = isKick ? std::nullopt : std::optional(events.size());
        events.push_back(event);
        addConsequences(given[index], event, events);
    }
    reading.addEvents(std::move(events));
}

} // namespace rondo
