#include "io/read/reading.h"

#include "base/error.h"
#include "base/tr.h"
#include "io/read/complete/event_clock.h"
#include "io/read/complete/event_fit.h"
#include "io/read/tracking/tracking_builder.h"
#include "io/text/event_fields.h"
#include "io/text/limits.h"
#include "io/text/possible_values.h"
#include "io/text/values.h"
#include "match/repeats.h"

#include <QDate>

namespace rondo {
namespace {

void fillIn(QString& known, const QString& offered) {
    if (known.isEmpty())
        known = offered;
}

/// Writers put 1900 or 1970 where they know no date.
std::optional<QDate> realDate(const QString& text) {
    const QDate date = QDate::fromString(text, Qt::ISODate);
    return date.year() == 1900 || date.year() == 1970 || !date.isValid() ? std::nullopt : std::optional(date);
}

} // namespace

Reading::Reading(const ReadOptions& readOptions, Progress readProgress)
    : options(readOptions), progress(std::move(readProgress)), tracks_(std::make_unique<TrackingBuilder>()) {
    match.pitch = options.pitch.value_or(Pitch{});
}

Reading::~Reading() = default;

void Reading::setPitch(double length, double width) {
    if (isPossiblePitch({length, width}))
        match.pitch = {length, width};
}

void Reading::checkDate(const QString& date) const {
    const std::optional<QDate> stated = realDate(date);
    const std::optional<QDate> known = realDate(match.date);
    if (stated && known && std::abs(known->daysTo(*stated)) > 1) // time zones explain one day
        throw BadRecord(Tr::tr("this is of a match on %1, but the other files are of one on %2").arg(date, match.date));
}

void Reading::setDate(const QString& date) {
    checkDate(date);
    if (realDate(date) || match.date.isEmpty())
        match.date = date;
}

void Reading::addTeam(Team team, const TeamInfo& info) {
    if (team == Team::None)
        return;
    TeamInfo& known = match.teams[std::size_t(team)];
    fillIn(known.name, info.name);
    fillIn(known.providerId, info.providerId);
    fillIn(known.id, info.id);
    if (!known.colour)
        known.colour = info.colour;
    if (!info.providerId.isEmpty())
        teamIds_.insert(info.providerId, team);
}

QString Reading::numberFor(const Player& player) {
    const QString& shirt = player.key.number;
    const QString& id = player.providerId;
    if (shirt.isEmpty() || id.isEmpty() || player.key.team == Team::None)
        return shirt.isEmpty() ? id : shirt;
    const QString byId = id.size() > 2 ? id : shirt + '-' + id; // a short id could be someone's shirt
    if (playerById(id) == PlayerKey{player.key.team, byId})
        return byId;
    return idsInFile_.try_emplace(player.key, id).first->second == id ? shirt : byId;
}

PlayerKey Reading::addPlayer(Player player) {
    player.key.number = numberFor(player);
    if (player.key.number.isEmpty())
        return player.key;
    if (!player.providerId.isEmpty())
        aliases.insert(player.providerId, player.key);
    if (player.key.team == Team::None)
        return player.key;
    if (rosterIndex_.size() != match.roster.size()) {
        rosterIndex_.clear();
        for (std::size_t index = 0; index < match.roster.size(); ++index)
            rosterIndex_.emplace(match.roster[index].key, index);
    }
    const auto [entry, added] = rosterIndex_.emplace(player.key, match.roster.size());
    if (added && match.roster.size() >= limits::people)
        throw Error(Tr::tr("the files name more than the limit of %1 players").arg(limits::people));
    Player& known = added ? match.roster.emplace_back(player) : match.roster[entry->second];
    fillIn(known.name, player.name);
    fillIn(known.position, player.position);
    fillIn(known.providerId, player.providerId);
    fillIn(known.id, player.id);
    known.goalkeeper |= player.goalkeeper;
    return player.key;
}

std::optional<PlayerKey> Reading::playerById(const QString& providerId) const {
    const auto found = aliases.constFind(providerId);
    return found == aliases.constEnd() ? std::nullopt : std::optional(*found);
}

void Reading::addEvents(std::vector<Event> events, Ends ends) {
    if (match.events.size() + events.size() > limits::events)
        throw Error(Tr::tr("the files hold more than the limit of %1 events").arg(limits::events));
    if (ends == Ends::TeamAttacksRight) {
        for (Event& event : events) {
            std::optional<bool>& homeAttacksRight = periods[event.at.period].homeAttacksRight;
            homeAttacksRight = homeAttacksRight.value_or(event.at.period % 2 == 1);
            if (*homeAttacksRight == (event.team == Team::Away))
                mirrorEvent(event, {-1, -1});
        }
    }
    std::ranges::for_each(events, dropHalfPlaces);
    if (match.tracking || !match.events.empty()) {
        match.coverContent();
        for (const Warning& warning : fitEventsToClock(events, match))
            warn(warning.text, warning.at);
    }
    removeRepeatsOfVersion(events, match.events);
    for (const Warning& warning : fitEventsToBall(events, match))
        warn(warning.text, warning.at);
    match.events.insert(match.events.end(), std::move_iterator(events.begin()), std::move_iterator(events.end()));
}

void Reading::warn(const QString& text, std::optional<Moment> at) {
    constexpr std::size_t mostWarnings = 200;
    const Warning warning{text, at};
    if (match.warnings.size() < mostWarnings && std::ranges::find(match.warnings, warning) == match.warnings.end())
        match.warnings.push_back(warning);
}

void Reading::warnOfAll(const QStringList& texts) {
    for (const QString& text : texts)
        warn(text);
}

} // namespace rondo
