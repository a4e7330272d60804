#include "library/sets/pooled_match.h"

#include "base/format.h"
#include "base/tr.h"
#include "match/player_names.h"

#include <QHash>

#include <atomic>
#include <numeric>

namespace rondo {
namespace {

class Pooler {
public:
    Pooler(PooledMatch& pool, std::size_t events) : pool_(pool), match_(std::make_shared<CountedMatch>(Match())) {
        match_->events.resize(events);
        pool.origins.reserve(events);
        const IndexedTeam* team = pool.set.index->findTeam(pool.set.choice.team);
        match_->teams = {TeamInfo{team ? team->name : Tr::tr("Home teams")},
                         TeamInfo{team ? Tr::tr("Opponents") : Tr::tr("Away teams")}};
        // The matches follow each other within each period, too far apart for one's play to run on into the next.
        for (int period = 1; period < shootOutPeriod; ++period)
            match_->periods.push_back({{period, 0, Micros(pool.set.members.size()) * spacing}});
    }

    /// To be filled with the events of each member in turn, within each period in turn.
    std::span<Event> events() { return match_->events; }

    /// Makes the next of those the pool's own. `shots` are its member's.
    void takeNext(std::size_t place, const MatchShots* shots) {
        Event& event = match_->events[pool_.origins.size()];
        const SetMember& member = pool_.set.members[place];
        const MatchSetup& from = member.match->setup;
        pool_.origins.push_back({place, event.id, event.at});
        const Team team = member.side == Team::Away ? opponentOf(event.team) : event.team;
        const int sign = from.attackSign(event.team, event.at.period) * match_->attackSign(team, event.at.period);
        for (Point* point : {&event.place, &event.endPlace})
            *point = Point{point->x * match_->pitch.length / from.pitch.length,
                           point->y * match_->pitch.width / from.pitch.width} *
                     sign;
        event.player = numberOf(*member.match, event.playerKey(), team);
        event.receiver = numberOf(*member.match, {event.team, event.receiver}, team);
        event.team = team;
        event.at.time = Micros(place) * spacing + std::clamp<Micros>(event.at.time, 0, spacing - 1);
        const EventId original = std::exchange(event.id, EventId(pool_.origins.size()));
        if (shots && event.type == EventType::Shot) {
            const auto shot = std::ranges::find(shots->shots, original, [](const Shot& own) { return own.event.id; });
            if (shot != shots->shots.end()) {
                shots_.shots.emplace_back(*shot).event = event;
                xg_[event.id] = shot->xg;
            }
        }
    }

    AnalysisPtr finish() {
        for (const Event& event : match_->events)
            match_->counted.push_back(&event);
        shots_.match = *match_;
        shots_.isWhole = false;
        return std::make_shared<const MatchAnalysis>(
            MatchAnalysis{pool_.set.index->xgModel(), std::move(shots_), MatchFacts(match_, xg_)});
    }

private:
    static constexpr Micros spacing = oneSecond * 6 * 3600;

    /// The shirt number that the player had first, unless a team-mate has that already.
    QString numberOf(const IndexedMatch& from, const PlayerKey& player, Team team) {
        if (player.number.isEmpty())
            return {};
        QString& number = numbers_[{int(team), from.playerKey(player)}];
        if (number.isEmpty()) {
            const IndexedPlayer* known = pool_.set.index->findPlayer(from.playerKey(player));
            number = taken_.insert({team, player.number}).second ? player.number
                                                                 : QStringLiteral("other %1").arg(numbers_.size());
            const QString name = known ? known->name : personOf(from.setup, player);
            match_->roster.push_back({{team, number}, name == number ? QString() : name});
        }
        return number;
    }

    PooledMatch& pool_;
    std::shared_ptr<CountedMatch> match_;
    MatchShots shots_;
    XgByEvent xg_;
    QHash<std::pair<int, QString>, QString> numbers_; ///< by side and key
    std::set<PlayerKey> taken_;
};

} // namespace

QString PooledMatch::describe(const Event& event) const {
    const Origin& origin = origins[std::size_t(event.id - 1)];
    const MatchSetup& from = set.members[origin.member].match->setup;
    QStringList parts{from.formatMoment(origin.at, 0), kindTitle(event),
                      analysis->match().playerName(event.playerKey())};
    if (event.outcome != Outcome::Unknown)
        parts << titleOf(event.outcome);
    if (const double xg = analysis->facts.of(event).xg; !std::isnan(xg))
        parts << Tr::tr("%1 xG").arg(formatXg(xg));
    return parts.join(" · ") + '\n' + (from.displayTitle() + ' ' + from.date).trimmed();
}

std::vector<Clip> PooledMatch::clips(const EventList& events, const Progress& progress) const {
    std::vector<std::set<EventId>> ids(set.members.size());
    for (const Event* event : events) {
        const Origin& origin = origins[std::size_t(event->id - 1)];
        ids[origin.member].insert(origin.id);
    }
    return clipsWithIds(set, ids, progress);
}

PooledPtr poolEvents(const MatchSet& set, const std::function<bool(const Event&)>& wanted, const Progress& progress) {
    // The events are counted first, so that each can go straight to its place and none is held twice.
    const std::size_t members = set.members.size();
    const auto forEachWanted = [&](const auto& visit, const Progress& part) {
        const auto offer = [&](std::size_t member, const Event& event) {
            if (event.at.period >= 1 && event.at.period < shootOutPeriod && (!wanted || wanted(event)))
                visit(std::size_t(event.at.period - 1) * members + member, event);
        };
        forEachEvent(set, offer, part);
    };
    std::vector<std::size_t> counts((shootOutPeriod - 1) * members); // by period, and then member
    std::atomic<bool> hasShots = false;
    const auto count = [&](std::size_t list, const Event& event) {
        ++counts[list];
        if (event.type == EventType::Shot)
            hasShots = true;
    };
    forEachWanted(count, progress.part(0, 0.5));
    const std::size_t total = std::reduce(counts.begin(), counts.end());
    auto pool = std::make_shared<PooledMatch>(PooledMatch{.set = set, .isTooLarge = total > PooledMatch::mostEvents});
    Pooler pooler(*pool, pool->isTooLarge ? 0 : total);
    if (!pool->isTooLarge) {
        std::vector<std::size_t> next(counts.size());
        std::exclusive_scan(counts.begin(), counts.end(), next.begin(), std::size_t(0));
        forEachWanted([&](std::size_t list, const Event& event) { pooler.events()[next[list]++] = event; },
                      progress.part(0.5, 1));
        const std::vector<MatchShots> shots = hasShots ? shotsOf(set, progress.silent()) : std::vector<MatchShots>();
        for (std::size_t list = 0; list < counts.size(); ++list)
            for (std::size_t left = counts[list]; left > 0; --left)
                pooler.takeNext(list % members, hasShots ? &shots[list % members] : nullptr);
    }
    pool->analysis = pooler.finish();
    return pool;
}

} // namespace rondo
