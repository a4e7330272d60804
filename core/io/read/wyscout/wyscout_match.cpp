#include "base/tr.h"
#include "io/read/events/percent_scale.h"
#include "io/read/events/provider_words.h"
#include "io/read/providers/provider_facts.h"
#include "io/read/wyscout/wyscout_files.h"
#include "io/text/values.h"
#include "match/action_kinds.h"
#include "match/complete_events.h"
#include "match/counter_mark.h"
#include "match/goals.h"
#include "match/kick_off.h"

namespace rondo::wyscout {
namespace {

constexpr Micros oneMinute = 60 * oneSecond;

/// Wyscout puts a corner of the pitch where it has no place: for goal kicks, saves, and the ends of shots and blocks.
Point placeInMetres(Point given, const Pitch& pitch, bool mayBeCorner = false) {
    constexpr PercentScale scale{6, 10, 16, 19, 37, 44};
    const double x = std::abs(given.x - 50);
    const double y = std::abs(given.y - 50);
    if (x > 60 || y > 60 || (x == 50 && y == 50 && !mayBeCorner))
        return {};
    return scale.toMetres({given.x, 100 - given.y}, pitch);
}

QString wordFor(BodyPart part) {
    switch (part) {
    case BodyPart::LeftFoot: return QStringLiteral("Left Foot");
    case BodyPart::RightFoot: return QStringLiteral("Right Foot");
    case BodyPart::Head: return QStringLiteral("Head");
    case BodyPart::Other: return QStringLiteral("Other");
    default: return {};
    }
}

void describeAction(const Action& action, Event& event) {
    if (event.type == EventType::Shot) {
        event.shot = ShotDetails{.bodyPart = wordFor(action.bodyPart),
                                 .playPattern = action.counter ? QString(counterPattern) : QString()};
        if (action.xg >= 0 && action.xg <= 1)
            event.shot->providerXg = action.xg;
    }
    addLabel(event, QStringLiteral("Body part"), wordFor(action.bodyPart));
    if (action.high)
        addLabel(event, QStringLiteral("Height"), *action.high ? QStringLiteral("High") : QStringLiteral("Low"));
    if (action.counter && event.type == EventType::Pass)
        event.labels.push_back(counterLabel());
    if (action.through)
        addLabel(event, "Technique", "Through Ball");
    if (action.assist || action.keyPass)
        addLabel(event, "Assist", action.assist ? "Goal assist" : "Shot assist");
    if (action.won)
        addLabel(event, QStringLiteral("Result"), *action.won ? QStringLiteral("Won") : QStringLiteral("Unsuccessful"));
}

/// Wyscout marks no kick-offs. One is the first kick of a period or after a goal, if that is at the centre spot.
void markKickOffPasses(std::vector<Event>& events) {
    constexpr double nearSpot = 6; // metres
    int period = 0;
    bool isDue = false;
    for (Event& event : events) {
        isDue |= std::exchange(period, event.at.period) != event.at.period;
        if (isDue && event.type == EventType::Pass && event.setPiece == SetPiece::None &&
            event.place.length() < nearSpot)
            event.setPiece = SetPiece::KickOff;
        isDue = event.isGoal() || event.type == EventType::OwnGoal || (isDue && !canRestartPlay(event.type));
    }
}

/// Version 2 names no receiver. It is the next of the team to act, who may be in a duel or after an opponent's side of
/// it.
Id receiverOf(const std::vector<Action>& actions, std::size_t index) {
    constexpr std::size_t lookAhead = 2;
    const Action& pass = actions[index];
    if (pass.receiver != 0 || pass.outcome != Outcome::Complete)
        return pass.receiver;
    for (std::size_t next = index + 1; next < std::min(actions.size(), index + 1 + lookAhead); ++next)
        if (const Action& action = actions[next]; action.team == pass.team)
            return action.player != pass.player && action.at.period == pass.at.period &&
                           action.setPiece == SetPiece::None
                       ? action.player
                       : 0;
    return 0;
}

class MatchAssembly {
public:
    MatchAssembly(const EventsFile& file, const Listing* listing, Reading& reading)
        : file_(file), listing_(listing), reading_(reading) {}

    void addTeamsAndPlayers() {
        for (std::size_t side = 0; side < 2; ++side) {
            // With no listing, the order of the file is all there is, and the open data has the home team first.
            teams_[side] = listing_                    ? listing_->sides[side].id
                           : side < file_.teams.size() ? file_.teams[side].first
                                                       : 0;
        }
        for (std::size_t side = 0; !listing_ && side < file_.teams.size(); ++side) {
            // The tracking's metadata knows better.
            if (const auto& [id, name] = file_.teams[side];
                !name.isEmpty() && name == reading_.match.teams[1 - side].name && teams_[side] == id)
                std::swap(teams_[0], teams_[1]);
        }
        for (const auto& [id, name] : file_.teams) {
            if (teamOf(id) == Team::None)
                throw BadRecord(
                    Tr::tr("team %1 did not play in match %2, says the match list").arg(id).arg(file_.matchId));
            reading_.addTeam(teamOf(id), {.name = name, .providerId = QString::number(id)});
        }
        for (std::size_t side = 0; listing_ && side < 2; ++side) {
            const Listing::Side& listed = listing_->sides[side];
            reading_.addTeam(Team(side), {.name = listed.name, .providerId = QString::number(listed.id)});
            for (const Listing::Member& member : listed.squad)
                numberOf(Team(side), member.id, member.shirt);
        }
    }

    void addActions() {
        events_.reserve(file_.actions.size() * 9 / 8);
        for (std::size_t index = 0; index < file_.actions.size(); ++index)
            if (!file_.actions[index].concedes)
                addAction(file_.actions[index], receiverOf(file_.actions, index));
    }

    /// A goal is recorded twice, for the scorer and for the keeper, so the keeper's event can stand in for a lost shot.
    void restoreLostGoals() {
        constexpr Micros reach = 30 * oneSecond;
        constexpr int mostRestored = 20;
        std::set<std::pair<Team, Moment>> goals;
        std::array<int, 3> scores{};
        for (const Event& event : events_) {
            if (const Team team = scoringTeam(event); team != Team::None && event.at.period != shootOutPeriod) {
                goals.emplace(team, event.at);
                ++scores[std::size_t(team)];
            }
        }
        int restored = 0;
        for (const Action& action : file_.actions) {
            const Team team = opponentOf(teamOf(action.team));
            if (!action.concedes || team == Team::None || action.at.period == shootOutPeriod)
                continue;
            const auto near = goals.lower_bound({team, action.at - reach});
            int& score = scores[std::size_t(team)];
            if ((near != goals.end() && *near <= std::pair(team, action.at + reach)) ||
                listedGoals(team).value_or(INT_MAX) <= score || ++restored > mostRestored)
                continue;
            addLostGoal(team, action.at);
            goals.emplace(team, action.at);
            ++score;
        }
        if (listedGoals(Team::Home).value_or(scores[0]) != scores[0] ||
            listedGoals(Team::Away).value_or(scores[1]) != scores[1])
            reading_.warn(Tr::tr("Wyscout lists this match as %1–%2, but its events hold the goals of a %3–%4.")
                              .arg(listedGoals(Team::Home).value_or(scores[0]))
                              .arg(listedGoals(Team::Away).value_or(scores[1]))
                              .arg(scores[0])
                              .arg(scores[1]));
    }

    void addSubstitutionsAndSendingsOff() {
        for (const Action& action : file_.actions) {
            if (action.card == CardColour::Unknown && action.at.period != shootOutPeriod)
                active_.try_emplace(action.player, action.at, action.at).first->second.second = action.at;
            periodEnds_[std::size_t(action.at.period)] = action.at.time;
        }
        std::set<Id> replaced;
        for (const EventsFile::TimedChange& change : file_.changes) {
            replaced.insert(change.off);
            addSubstitution(change.at, teamOf(change.team), change.off, listedReplacement(change));
        }
        std::set<PlayerKey> sentOff;
        for (const Event& event : events_)
            if (event.type == EventType::Card && sendsOff(event))
                sentOff.insert(event.playerKey());
        for (std::size_t side = 0; listing_ && side < 2; ++side) {
            for (const Listing::Change& change : listing_->sides[side].changes)
                if (change.minute > 0 && !replaced.contains(change.off))
                    addSubstitution(momentOf(change), Team(side), change.off, change.on);
            for (const Listing::Member& member : listing_->sides[side].squad)
                if (const PlayerKey key{Team(side), numberOf(Team(side), member.id)};
                    member.sentOffInMinute > 0 && !sentOff.contains(key))
                    addLabel(add(momentOf({member.id, 0, member.sentOffInMinute}), EventType::Card, key), "Card",
                             "Red");
        }
    }

    void finish() {
        markPassesThatWentOut(events_);
        markKickOffPasses(events_);
        reading_.addEvents(std::move(events_), Ends::TeamAttacksRight);
    }

private:
    Team teamOf(Id id) const {
        return id == 0 ? Team::None : id == teams_[0] ? Team::Home : id == teams_[1] ? Team::Away : Team::None;
    }

    std::optional<int> listedGoals(Team team) const {
        return listing_ ? listing_->sides[std::size_t(team)].goals : std::nullopt;
    }

    /// Adds the player to the roster when first asked.
    QString numberOf(Team team, Id id, int shirt = 0) {
        if (id == 0 || team == Team::None)
            return {};
        const auto [entry, isNew] = numbers_.try_emplace({team, id});
        if (isNew) {
            const auto found = file_.people.find(id);
            const EventsFile::Person person = found == file_.people.end() ? EventsFile::Person() : found->second;
            // An id of one or two digits would be shown as a shirt number.
            const QString number = shirt > 0 ? QString::number(shirt) : id < 100 ? QString("id%1").arg(id) : QString();
            entry->second =
                reading_.addPlayer(rosterEntry({team, number}, person.name, person.role, QString::number(id))).number;
        }
        return entry->second;
    }

    Event& add(Moment at, EventType type, const PlayerKey& player) {
        return events_.emplace_back(
            Event{.at = at, .type = type, .team = player.team, .player = player.number, .source = Source::Provider});
    }

    void addAction(const Action& action, Id receiver) {
        const Pitch& pitch = reading_.match.pitch;
        const Team team = teamOf(action.team);
        const PlayerKey player{team, numberOf(team, action.player)};
        const Point place = placeInMetres(action.place, pitch, action.setPiece == SetPiece::Corner);
        const bool winsBall = (action.intercepts || action.recovers) && action.type != EventType::OwnGoal;
        const bool onlyWinsBall = winsBall && action.type == EventType::Touch;
        const QString recoveryCode = action.intercepts ? QStringLiteral("Interception") : QString();
        // What Wyscout records as an attribute of an action, and Rondo as an event.
        const auto imply = [&](EventType type) -> Event& {
            Event& implied = add(action.at, type, player);
            implied.place = place;
            return implied;
        };
        if (winsBall && !onlyWinsBall)
            imply(EventType::Recovery).code = recoveryCode;

        Event& event = imply(onlyWinsBall ? EventType::Recovery : action.type);
        event.code = onlyWinsBall ? recoveryCode : action.code;
        event.setPiece = action.setPiece;
        event.outcome = action.outcome;
        event.cross = action.cross;
        event.receiver = numberOf(team, receiver);
        if (action.id != 0)
            event.providerId = QString::number(action.id);
        if (action.type == EventType::Pass || action.type == EventType::Clearance || action.code == u"Carry")
            event.endPlace = placeInMetres(action.end, pitch);
        describeAction(action, event);
        useSharedWords(event);

        if (action.carries) {
            Event& carry = imply(EventType::Other);
            carry.code = QStringLiteral("Carry");
            carry.endPlace = placeInMetres(action.end, pitch);
        }
        if (action.card != CardColour::Unknown)
            addLabel(imply(EventType::Card), "Card",
                     action.card == CardColour::Yellow ? "Yellow"
                     : action.card == CardColour::Red  ? "Red"
                                                       : "Second yellow");
    }

    void addLostGoal(Team team, Moment at) {
        QStringList owed; // the players whom the list gives more goals than the events do
        if (listing_) {
            std::map<QString, int> scored;
            for (const Event& event : events_)
                if (event.isGoal() && event.team == team && event.at.period != shootOutPeriod)
                    ++scored[event.player];
            for (const Listing::Member& member : listing_->sides[std::size_t(team)].squad)
                if (const QString number = numberOf(team, member.id); member.goals > scored[number])
                    owed << number;
        }
        const Event goal{.at = at,
                         .type = EventType::Shot,
                         .team = team,
                         .player = owed.size() == 1 ? owed.front() : QString(),
                         .source = Source::Provider,
                         .outcome = Outcome::Goal};
        events_.insert(std::ranges::upper_bound(events_, at, {}, &Event::at), goal);
        reading_.warn(
            Tr::tr("Wyscout's events lack a goal by %1, and show only the keeper conceding it. It was added at "
                   "that time, with no place and no xG.")
                .arg(reading_.match.teamName(team)),
            at);
    }

    /// Of several changes at once, only the list says who came on for whom.
    Id listedReplacement(const EventsFile::TimedChange& timed) const {
        for (std::size_t side = 0; listing_ && side < 2; ++side)
            for (const Listing::Change& change : listing_->sides[side].changes)
                if (change.off == timed.off)
                    return change.on;
        return timed.on;
    }

    /// The middle of the listed minute, where 46 is half-time. Added time counts on into the next period's minutes, so
    /// the last action of the one player and the first of the other decide where they disagree with it.
    Moment momentOf(const Listing::Change& change) const {
        constexpr Micros furthestMove = 10 * oneMinute;
        const Micros onClock = (change.minute - 1) * oneMinute;
        int period = 1;
        while (period + 1 < shootOutPeriod && periodEnds_[std::size_t(period) + 1] &&
               onClock >= stadiumKickOff(period + 1))
            ++period;
        const Micros time = onClock - stadiumKickOff(period);
        Moment at{period,
                  std::min(time == 0 ? 0 : time + oneMinute / 2, periodEnds_[std::size_t(period)].value_or(time))};
        const auto isNear = [&](Moment other) {
            return std::abs(stadiumKickOff(other.period) + other.time - onClock) <= furthestMove;
        };
        if (const auto off = active_.find(change.off);
            change.off != 0 && off != active_.end() && isNear(off->second.second))
            at = std::max(at, off->second.second);
        if (const auto on = active_.find(change.on); change.on != 0 && on != active_.end() && isNear(on->second.first))
            at = std::min(at, on->second.first);
        return at;
    }

    void addSubstitution(Moment at, Team team, Id off, Id on) {
        const QString replacement = numberOf(team, on);
        add(at, EventType::Substitution, {team, numberOf(team, off)}).receiver = replacement;
    }

    const EventsFile& file_;
    const Listing* listing_; ///< may be null
    Reading& reading_;
    std::array<Id, 2> teams_{};
    std::map<std::pair<Team, Id>, QString> numbers_;
    std::vector<Event> events_;
    std::map<Id, std::pair<Moment, Moment>> active_; ///< each player's first and last action
    std::array<std::optional<Micros>, shootOutPeriod + 1> periodEnds_;
};

const Listing* listingFor(const EventsFile& file, const MatchLists& lists) {
    if (file.listing)
        return &*file.listing;
    for (const std::shared_ptr<const MatchList>& list : lists)
        if (const auto found = list->find(file.matchId); found != list->end())
            return &found->second;
    return nullptr;
}

} // namespace

void addMatch(const EventsFile& file, const MatchLists& lists, Reading& reading) {
    Match& match = reading.match;
    const Listing* listing = listingFor(file, lists);
    if (match.providerId.isEmpty() && file.matchId != 0)
        match.providerId = QString::number(file.matchId);
    match.credits << QT_TRANSLATE_NOOP(
        "Credits", "Data by Wyscout. Its open matches, published by Pappalardo et al. (2019), are under CC BY 4.0.");
    if (listing) {
        reading.setDate(listing->date);
        for (const OpenCompetition& competition : openCompetitions())
            if (competition.id == listing->competition)
                match.competition = competition.name;
    } else {
        reading.warn(Tr::tr("No Wyscout match list names this match, so its date and line-ups are unknown, and home "
                            "and away may be the wrong way round."));
    }
    MatchAssembly assembly(file, listing, reading);
    assembly.addTeamsAndPlayers();
    assembly.addActions();
    assembly.restoreLostGoals();
    assembly.addSubstitutionsAndSendingsOff();
    assembly.finish();
}

} // namespace rondo::wyscout
