#include "base/tr.h"
#include "io/read/events/provider_words.h"
#include "io/read/events/readers.h"
#include "io/read/events/sportec_mapping.h"
#include "io/read/input/table.h"
#include <algorithm>
#include <set>

namespace rondo {
namespace {

struct SportecEntry {
    pugi::xml_node node;
    Micros utc = 0;

    bool is(std::string_view kind) const { return equalsIgnoringCase(node.first_child().name(), kind); }
};

/// In order of time; of two with one id the later stands, and deleted ones are left out.
std::vector<SportecEntry> sportecEntries(const XmlFile& xml) {
    std::vector<SportecEntry> entries;
    std::set<std::string_view> ids;
    for (pugi::xml_node node = xml.root().last_child(); node; node = node.previous_sibling("Event")) {
        const std::string_view id = node.attribute("EventId").value();
        if (node.name() != std::string_view("Event") || (!id.empty() && !ids.insert(id).second) ||
            !node.first_child() || node.child("Delete"))
            continue;
        const std::optional<Micros> utc = parseUtc(node.attribute("EventTime").value());
        if (!utc)
            throw xml.error(node, Tr::tr("EventTime is missing, or is no date and time"));
        checkEventCount(entries.size());
        entries.push_back({node, *utc});
    }
    std::ranges::reverse(entries);
    std::ranges::stable_sort(entries, {}, &SportecEntry::utc);
    return entries;
}

/// Events are timed by an operator, and shots also from the tracking, at the strike. That time is taken. The operator
/// falls behind only in the rush before a shot, so what led to it moves back just far enough to stay in order.
void moveShotsToTheStrike(std::vector<SportecEntry>& entries) {
    constexpr Micros largestCorrection = 15 * oneSecond;
    constexpr Micros quickTouches = oneSecond; // apart
    Micros nextAsGiven = std::numeric_limits<Micros>::max() / 2;
    Micros next = nextAsGiven;
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
        const std::optional<Micros> strike = parseUtc(entry->node.attribute("CalculatedTimestamp").value());
        const Micros gap = std::min(nextAsGiven - entry->utc, quickTouches);
        nextAsGiven = entry->utc;
        const bool isTracked = strike && std::abs(entry->utc - *strike) <= largestCorrection;
        next = entry->utc = isTracked ? *strike : std::min(entry->utc, next - gap);
    }
}

struct SportecPeriod {
    int number = 1;
    Micros kickOff = 0; ///< UTC, as are the others
    Micros zero = 0;    ///< time 0 of the period's clock
    Micros end = std::numeric_limits<Micros>::max();
};

std::vector<SportecPeriod> sportecPeriods(const std::vector<SportecEntry>& entries, Reading& reading) {
    constexpr Micros sameClock = 120 * oneSecond;
    std::vector<SportecPeriod> periods;
    for (const SportecEntry& entry : entries) {
        const pugi::xml_node action = entry.node.first_child();
        const std::string_view section = action.attribute("GameSection").value();
        const bool playHasEnded = !periods.empty() && periods.back().end < entry.utc;
        if (entry.is("FinalWhistle") && !periods.empty())
            periods.back().end = entry.utc;
        if (entry.is("Penalty") && playHasEnded && periods.back().number % 2 == 0)
            periods.push_back({shootOutPeriod, entry.utc, entry.utc});
        // Older files start a period with the whistle, and name no section on the kick.
        if (!(entry.is("KickOff") || entry.is("KickoffWhistle")) || section.empty() ||
            (!periods.empty() && parsePeriod(section) <= periods.back().number))
            continue;
        PeriodFacts& facts = reading.periods[parsePeriod(section)];
        const bool sharesClock = facts.kickOffUtc && std::abs(*facts.kickOffUtc - entry.utc) <= sameClock;
        periods.push_back({parsePeriod(section), entry.utc, sharesClock ? *facts.kickOffUtc : entry.utc});
        const Team left = reading.teamById(xmlText(action, "TeamLeft"));
        if (!facts.homeAttacksRight && left != Team::None)
            facts.homeAttacksRight = left == Team::Home;
    }
    return periods;
}

/// What happens in a break belongs to the final whistle before it; a substitution, to the kick-off after it.
Moment sportecMoment(const SportecEntry& entry, const std::vector<SportecPeriod>& periods) {
    const auto next = std::ranges::upper_bound(periods, entry.utc, {}, &SportecPeriod::kickOff);
    const bool waitsForKickOff =
        next == periods.begin() || (next != periods.end() && entry.is("Substitution") && entry.utc > (next - 1)->end);
    const SportecPeriod& period = waitsForKickOff ? *next : *(next - 1);
    const Micros utc = std::clamp(entry.utc, period.kickOff, std::max(period.kickOff, period.end));
    return {period.number, checkedTime(toSeconds(utc - period.zero))};
}

void readSportecEvents(const InputFiles& files, Reading& reading) {
    const XmlFile xml(files.front());
    const QString matchId = xmlText(xml.root().child("Event"), "MatchId");
    const QString& knownId = reading.match.providerId;
    if (matchId.startsWith("DFL-MAT") && knownId.startsWith("DFL-MAT"))
        checkSameMatch(files.front(), matchId, knownId);
    std::vector<SportecEntry> entries = sportecEntries(xml);
    moveShotsToTheStrike(entries);
    const std::vector<SportecPeriod> periods = sportecPeriods(entries, reading);
    if (periods.empty())
        throw files.front().error(Tr::tr("no kick-off names its GameSection, so the events cannot be timed"));

    std::vector<Event> events;
    for (const SportecEntry& entry : entries) {
        reading.progress.checkpoint();
        if (entry.is("KickoffWhistle"))
            continue;
        try {
            addSportecEvent(entry.node, sportecMoment(entry, periods), xml, reading, events);
        } catch (const BadRecord& bad) {
            throw xml.error(entry.node, bad.message());
        }
    }
    markPassesThatWentOut(events);
    reading.addEvents(std::move(events));
}

} // namespace

Format sportecEventsFormat() {
    const auto recognises = [](const InputFile& file) {
        return file.looksLikeXml() && file.headHas("<PutDataRequest") && file.headHas("<Event ");
    };
    return {"Sportec events", Format::Stage::Events, recognises, readSportecEvents, {"Sportec metadata"}};
}

} // namespace rondo
