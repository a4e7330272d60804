#include "base/statistics.h"
#include "base/tr.h"
#include "io/read/events/opta_mapping.h"
#include "io/read/events/provider_words.h"
#include "io/read/events/readers.h"
#include "io/read/input/xml_file.h"
#include "match/kick_off.h"
#include <algorithm>
#include <array>
#include <map>

namespace rondo {
namespace {

constexpr int optaEnd = 30, optaStart = 32, optaDeleted = 43;
constexpr int optaDirection = 127, optaStrikeTime = 374;

/// Opta leaves out the leading zeros of milliseconds: "14.39" is 14.039 s.
std::optional<Micros> optaTimestamp(const QString& text) {
    const qsizetype point = text.indexOf('.');
    const QString padded = point < 0 ? text : text.left(point + 1) + text.mid(point + 1).rightJustified(3, '0');
    return parseUtc(padded.toStdString());
}

/// Times events from the start of their period. The match clock has whole seconds; the finer timestamps are taken where
/// they agree with it. An event that was added later can carry the time of its entry, and so can all events of a match
/// that was coded from video, of which the first few then agree by chance.
class OptaClock {
public:
    explicit OptaClock(const XmlFile& xml) : xml_(xml) {
        std::map<int, std::vector<Micros>> zeros; // when each event's timestamp and clock say that its period began
        for (const pugi::xml_node node : xml.root().child("Game").children("Event")) {
            const int period = node.attribute("period_id").as_int();
            const std::optional<Micros> stamp = optaTimestamp(xmlText(node, "timestamp"));
            if (stamp && node.attribute("type_id").as_int() == optaStart)
                starts_.emplace(period, *stamp);
            else if (const double seconds = clockSeconds(node, period); stamp && seconds < limits::seconds)
                zeros[period].push_back(*stamp - fromSeconds(seconds));
        }
        std::erase_if(starts_, [&](const auto& start) { return !keepsTime(zeros[start.first], start.second); });
    }

    Micros timeOf(pugi::xml_node node, const OptaEvent& event) const {
        const int period = event.at.period;
        const Micros onClock = checkedTime(clockSeconds(node, period));
        // A goal is timed as the ball crosses the line, with its strike in a qualifier.
        for (const QString& text : {event.text(optaStrikeTime), xmlText(node, "timestamp")}) {
            const std::optional<Micros> stamp = text.isEmpty() ? std::nullopt : optaTimestamp(text);
            if (stamp && starts_.contains(period) && std::abs(*stamp - starts_.at(period) - onClock) <= agreement)
                return std::max<Micros>(*stamp - starts_.at(period), 0);
        }
        return onClock;
    }

private:
    static constexpr Micros agreement = 5 * oneSecond;

    /// Whether a third of the timestamps agree with the clock, and those do not drift from it.
    static bool keepsTime(std::vector<Micros> zeros, Micros start) {
        const std::size_t all = zeros.size();
        std::erase_if(zeros, [&](Micros zero) { return std::abs(zero - start) > agreement; });
        if (zeros.empty() || 3 * zeros.size() < all)
            return false;
        const Micros usual = median(zeros);
        for (Micros& zero : zeros)
            zero = std::abs(zero - usual);
        return median(zeros, std::greater()) < oneSecond;
    }

    /// NaN where the event has no clock.
    double clockSeconds(pugi::xml_node node, int period) const {
        return std::max(60 * xml_.number(node, "min") + xml_.number(node, "sec") - toSeconds(stadiumKickOff(period)),
                        0.0);
    }

    const XmlFile& xml_;
    std::map<int, Micros> starts_; ///< of the periods whose timestamps keep time
};

OptaEvent optaEventOf(pugi::xml_node node, int period, const XmlFile& xml, Reading& reading) {
    const QString teamId = xmlText(node, "team_id");
    const QString playerId = xmlText(node, "player_id");
    const Team team = reading.teamById(teamId);
    if (team == Team::None && !teamId.isEmpty())
        throw BadRecord(Tr::tr("team %1 is not in the Opta F7 file; is that of another match?").arg(teamId));
    if (!playerId.isEmpty() && !reading.playerById(playerId))
        reading.warn(Tr::tr("The events name a player who is not in the line-ups: %1").arg(playerId));
    OptaEvent event{.id = xmlText(node, "id"),
                    .type = node.attribute("type_id").as_int(),
                    .at = {period, 0},
                    .player = reading.playerById(playerId).value_or(PlayerKey{team, playerId}),
                    .successful = xmlText(node, "outcome").isEmpty()
                                      ? std::nullopt
                                      : std::optional(node.attribute("outcome").as_int() == 1),
                    .place = {xml.number(node, "x"), xml.number(node, "y")}};
    event.player.team = team;
    for (const pugi::xml_node qualifier : node.children("Q"))
        event.qualifiers.emplace(qualifier.attribute("qualifier_id").as_int(), xmlText(qualifier, "value"));
    return event;
}

void noteOptaDirection(const OptaEvent& start, Reading& reading) {
    std::optional<bool>& homeAttacksRight = reading.periods[start.at.period].homeAttacksRight;
    if (!homeAttacksRight && start.has(optaDirection))
        homeAttacksRight = (start.text(optaDirection) == "Left to Right") == (start.player.team == Team::Home);
}

void readOptaEvents(const InputFiles& files, Reading& reading) {
    const XmlFile xml(files.front());
    checkSameMatch(files.front(), xmlText(xml.root().child("Game"), "id"), reading.providerData<OptaMatch>().id);
    const OptaClock clock(xml);
    std::vector<Event> events;
    for (const pugi::xml_node node : xml.root().child("Game").children("Event")) {
        reading.progress.checkpoint();
        const double period = xml.number(node, "period_id");
        if (period > shootOutPeriod) // line-ups and notes from before, between and after the periods
            continue;
        try {
            checkEventCount(events.size());
            OptaEvent event = optaEventOf(node, checkedPeriod(period), xml, reading);
            if (event.type == optaStart)
                noteOptaDirection(event, reading);
            if (event.type == optaStart || event.type == optaEnd || event.type == optaDeleted)
                continue;
            event.at.time = clock.timeOf(node, event);
            addOptaEvent(event, reading, events);
        } catch (const BadRecord& bad) {
            throw xml.error(node, bad.message());
        }
    }
    std::ranges::stable_sort(events, {}, &Event::at);
    markPassesThatWentOut(events);
    reading.addEvents(std::move(events), Ends::TeamAttacksRight);
}

} // namespace

Format optaEventsFormat() {
    const auto recognises = [](const InputFile& file) {
        return file.looksLikeXml() && file.headHas("<Games") && file.headHas("type_id=");
    };
    return {"Opta F24", Format::Stage::Events, recognises, readOptaEvents, {"Opta F7"}};
}

} // namespace rondo
