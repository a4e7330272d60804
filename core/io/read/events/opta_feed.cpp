#include "io/read/events/opta_feed.h"

#include "base/statistics.h"
#include "base/tr.h"
#include "io/read/events/provider_words.h"
#include "io/read/providers/provider_facts.h"
#include "match/kick_off.h"

namespace rondo {
namespace {

constexpr int optaEnd = 30, optaStart = 32, optaLineUp = 34, optaDeleted = 43;
constexpr int optaPlayerIds = 30, optaPositions = 44, optaShirts = 59, optaDirection = 127, optaStrikeTime = 374;

/// Times events from the start of their period. The match clock has whole seconds; the finer timestamps are taken where
/// they agree with it. An event that was added later can carry the time of its entry, and so can all events of a match
/// that was coded from video, of which the first few then agree by chance.
class OptaClock {
public:
    explicit OptaClock(const std::vector<OptaRecord>& records) {
        std::map<int, std::vector<Micros>> zeros; // when each event's timestamp and clock say that its period began
        for (const OptaRecord& record : records) {
            if (!record.timestamp || !(record.period >= 1 && record.period <= shootOutPeriod))
                continue;
            const int period = int(record.period);
            if (record.event.type == optaStart)
                starts_.emplace(period, *record.timestamp);
            else if (const double seconds = secondsInPeriod(record, period); seconds < limits::seconds)
                zeros[period].push_back(*record.timestamp - fromSeconds(seconds));
        }
        std::erase_if(starts_, [&](const auto& start) { return !keepsTime(zeros[start.first], start.second); });
    }

    Micros timeOf(const OptaRecord& record, int period) const {
        const Micros onClock = checkedTime(secondsInPeriod(record, period));
        const auto start = starts_.find(period);
        if (start == starts_.end())
            return onClock;
        // A goal is timed as the ball crosses the line, with its strike in a qualifier. That is in London's time, also
        // where the timestamps are in UTC.
        const QString strikeText = record.event.text(optaStrikeTime);
        const std::optional<Micros> strike = strikeText.isEmpty() ? std::nullopt : optaTimestamp(strikeText);
        const std::optional<Micros> summerStrike = strike ? std::optional(*strike - 3600 * oneSecond) : std::nullopt;
        for (const std::optional<Micros>& stamp : {strike, summerStrike, record.timestamp})
            if (stamp && std::abs(*stamp - start->second - onClock) <= agreement)
                return std::max<Micros>(*stamp - start->second, 0);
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
    static double secondsInPeriod(const OptaRecord& record, int period) {
        return std::max(record.clockSeconds - toSeconds(stadiumKickOff(period)), 0.0);
    }

    std::map<int, Micros> starts_; ///< of the periods whose timestamps keep time
};

/// A line-up is three lists in step: ids, shirts and positions. Only the players' own events name them.
void addOptaLineUp(const OptaRecord& lineUp, const QHash<QString, QString>& names, Reading& reading) {
    static const QHash<QString, QString> positionNames{
        {"1", "Goalkeeper"}, {"2", "Defender"}, {"3", "Midfielder"}, {"4", "Striker"}};
    const auto listOf = [&](int qualifier) { return lineUp.event.text(qualifier).remove(' ').split(','); };
    const QStringList ids = listOf(optaPlayerIds);
    const QStringList shirts = listOf(optaShirts);
    const QStringList positions = listOf(optaPositions);
    const Team team = reading.teamById(lineUp.teamId);
    for (qsizetype index = 0; index < ids.size() && team != Team::None; ++index)
        if (!ids[index].isEmpty() && !reading.playerById(ids[index]))
            reading.addPlayer(rosterEntry({team, shirtNumber(shirts.value(index))}, names.value(ids[index]),
                                          positionNames.value(positions.value(index)), ids[index]));
}

PlayerKey optaPlayerOf(const OptaRecord& record, Reading& reading) {
    const Team team = reading.teamById(record.teamId);
    if (team == Team::None && !record.teamId.isEmpty())
        throw BadRecord(
            Tr::tr("team %1 is neither of this match's two; is a file of another match?").arg(record.teamId));
    if (const std::optional<PlayerKey> known = reading.playerById(record.playerId); known || record.playerId.isEmpty())
        return {team, known.value_or(PlayerKey{}).number};
    reading.warn(Tr::tr("The events name a player who is not in the line-ups: %1").arg(record.playerId));
    return reading.addPlayer(rosterEntry({team, {}}, record.playerName, {}, record.playerId));
}

void noteOptaDirection(const OptaEvent& start, Reading& reading) {
    std::optional<bool>& homeAttacksRight = reading.periods[start.at.period].homeAttacksRight;
    if (!homeAttacksRight && start.has(optaDirection))
        homeAttacksRight = (start.text(optaDirection) == "Left to Right") == (start.player.team == Team::Home);
}

} // namespace

std::optional<Micros> optaTimestamp(const QString& text) {
    const qsizetype point = text.indexOf('.');
    const QString padded = point < 0 ? text : text.left(point + 1) + text.mid(point + 1).rightJustified(3, '0');
    return parseUtc(padded.toStdString());
}

void addOptaFeed(std::vector<OptaRecord> records, Reading& reading,
                 const std::function<Error(std::size_t, const BadRecord&)>& errorAt) {
    QHash<QString, QString> names;
    for (const OptaRecord& record : records)
        if (!record.playerName.isEmpty())
            names.insert(record.playerId, record.playerName);
    for (const OptaRecord& record : records)
        if (record.event.type == optaLineUp)
            addOptaLineUp(record, names, reading);

    const OptaClock clock(records);
    std::vector<Event> events;
    for (std::size_t index = 0; index < records.size(); ++index) {
        reading.progress.checkpoint();
        OptaRecord& record = records[index];
        OptaEvent& event = record.event;
        if (record.period > shootOutPeriod) // line-ups and notes from before, between and after the periods
            continue;
        try {
            event.at.period = checkedPeriod(record.period);
            event.player = optaPlayerOf(record, reading);
            if (event.type == optaStart)
                noteOptaDirection(event, reading);
            if (event.type == optaStart || event.type == optaEnd || event.type == optaDeleted)
                continue;
            event.at.time = clock.timeOf(record, event.at.period);
            addOptaEvent(event, reading, events);
        } catch (const BadRecord& bad) {
            throw errorAt(index, bad);
        }
    }
    std::ranges::stable_sort(events, {}, &Event::at);
    markPassesThatWentOut(events);
    reading.addEvents(std::move(events), Ends::TeamAttacksRight);
}

} // namespace rondo
