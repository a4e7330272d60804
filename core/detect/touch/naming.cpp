#include "detect/touch/naming.h"

#include "detect/touch/stoppages.h"
#include "match/pitch_zones.h"

#include <algorithm>

namespace rondo::possession {
namespace {

/// A spell in live play.
struct LiveSpell {
    const ClassifiedSpell* spell;
    SetPiece setPiece;

    Team team() const { return spell->player().team(); }
};

bool followsBallOut(SetPiece restart) {
    return restart == SetPiece::ThrowIn || restart == SetPiece::Corner || restart == SetPiece::GoalKick;
}

/// No restart is a clearance, and only a free kick may be either a pass or a shot.
Kick kickAllowedBy(SetPiece restart, Kick likeliest) {
    if (restart == SetPiece::None)
        return likeliest;
    const bool shot = restart == SetPiece::Penalty || (restart == SetPiece::FreeKick && likeliest == Kick::Shot);
    return shot ? Kick::Shot : Kick::Pass;
}

class EventBuilder {
public:
    EventBuilder(const TrackedPlay& play, std::vector<LiveSpell> liveSpells, double threshold)
        : play_(play), spells_(std::move(liveSpells)), threshold_(threshold) {}

    std::vector<Event> build() {
        for (std::size_t index = 0; index < spells_.size(); ++index) {
            const bool afterShot = lastKickWasShot_;
            lastKickWasShot_ = false;
            if (spells_[index].setPiece == SetPiece::None)
                addGain(spells_[index], afterShot);
            addKick(index);
            addOut(index);
        }
        return std::move(events_);
    }

private:
    Event eventAt(EventType type, const Candidate& touch, double confidence) const {
        Event event;
        event.at = play_.moment(touch.time);
        event.type = type;
        event.team = touch.player->team();
        event.player = touch.player->track->key.number;
        event.source = Source::Detected;
        event.place = touch.place;
        event.confidence = confidence;
        return event;
    }

    const LiveSpell* spellAt(std::size_t index) const { return index < spells_.size() ? &spells_[index] : nullptr; }

    void addGain(const LiveSpell& live, bool afterShot) {
        const ClassifiedSpell& spell = *live.spell;
        const bool received = spell.chanceOf(Gain::Reception) > spell.chanceOf(Gain::Recovery);
        const double chance = spell.chanceOf(received ? Gain::Reception : Gain::Recovery);
        const bool saved = afterShot && events_.back().outcome == Outcome::Saved;
        if (saved)
            events_.push_back(
                eventAt(EventType::Save, spell.first(), std::max(chance, events_.back().confidence.value_or(0))));
        else if (chance >= threshold_)
            events_.push_back(eventAt(received ? EventType::Reception : EventType::Recovery, spell.first(), chance));
    }

    /// Whether this is the scoring team's last touch before the other team kicks off.
    bool scores(std::size_t index) const {
        // Up to two opponents may touch the ball on its way in, as a beaten goalkeeper does.
        constexpr std::size_t spellsToKickOff = 3;
        constexpr double longestGoalFlight = 2.5; // s
        constexpr double lastSeenNearGoal = 20;   // m: trackers often lose the ball before the line
        const LiveSpell& live = spells_[index];
        const Point goal = play_.pitch.goal(live.spell->player().sign);
        for (std::size_t later = index + 1; later < std::min(index + 1 + spellsToKickOff, spells_.size()); ++later) {
            const LiveSpell& next = spells_[later];
            if (next.team() == live.team())
                return false;
            if (next.setPiece != SetPiece::None)
                return next.setPiece == SetPiece::KickOff &&
                       distance(spells_[later - 1].spell->flight.place, goal) < lastSeenNearGoal;
            if (next.spell->last().time > live.spell->last().time + longestGoalFlight)
                return false;
        }
        return false;
    }

    void addKick(std::size_t index) {
        constexpr double farthestGoal = 45;    // m: from further out, the real scorer's touch was probably missed
        constexpr double goalConfidence = 0.9; // the kick-off that follows is strong evidence
        const LiveSpell& live = spells_[index];
        const ClassifiedSpell& spell = *live.spell;
        const auto likeliest = Kick(std::max_element(spell.kicks.begin() + 1, spell.kicks.end()) - spell.kicks.begin());
        const double toGoal = distance(spell.last().place, play_.pitch.goal(spell.player().sign));
        const bool goal = scores(index) && toGoal < farthestGoal;
        const Kick kick = goal ? Kick::Shot : kickAllowedBy(live.setPiece, likeliest);
        const double chance = goal ? std::max(goalConfidence, spell.chanceOf(kick)) : spell.chanceOf(kick);
        if (chance < threshold_ && live.setPiece == SetPiece::None)
            return;
        const EventType type = kick == Kick::Shot   ? EventType::Shot
                               : kick == Kick::Pass ? EventType::Pass
                                                    : EventType::Clearance;
        Event event = eventAt(type, spell.last(), chance);
        event.setPiece = live.setPiece;
        event.endTime = std::max(event.at.time, fromSeconds(spell.flight.time));
        event.endPlace = spell.flight.place;
        if (kick == Kick::Pass)
            describePass(event, live, spellAt(index + 1));
        if (kick == Kick::Shot)
            event.outcome = goal ? Outcome::Goal : shotOutcome(live, spellAt(index + 1));
        lastKickWasShot_ = kick == Kick::Shot;
        events_.push_back(event);
    }

    void describePass(Event& pass, const LiveSpell& live, const LiveSpell* next) const {
        constexpr double longestPass = 10; // s: a later touch tells nothing of this pass
        const int sign = live.spell->player().sign;
        pass.cross = live.setPiece == SetPiece::None && isCross(pass.place * sign, pass.endPlace * sign, play_.pitch);
        const bool playGoesOn = next && next->spell->first().time < live.spell->last().time + longestPass;
        if ((next && followsBallOut(next->setPiece)) || (!playGoesOn && live.spell->flight.end == Flight::End::Out)) {
            pass.outcome = Outcome::Out;
        } else if (playGoesOn) {
            const ClassifiedSpell& gain = *next->spell;
            const bool complete = next->team() == live.team() && &gain.player() != &live.spell->player() &&
                                  next->setPiece == SetPiece::None &&
                                  gain.chanceOf(Gain::Reception) > gain.chanceOf(Gain::Recovery);
            pass.outcome = complete ? Outcome::Complete : Outcome::Lost;
            if (complete)
                pass.receiver = gain.player().track->key.number;
        } else if (next && next->setPiece == SetPiece::FreeKick && next->team() != live.team()) {
            pass.outcome = Outcome::Lost;
        }
    }

    Outcome shotOutcome(const LiveSpell& live, const LiveSpell* next) const {
        constexpr double latestBlock = 1.2; // s: a later touch only collects a shot that has missed
        // A goalkeeper also stops shots that would pass a little wide. These are metres outside the post.
        constexpr double widestSave = 1;
        constexpr double widestSaveForCorner = 1.5;
        constexpr double lineError = 0.3; // m short of the goal line at which a track may end
        const Candidate& shot = live.spell->last();
        const Flight& flight = live.spell->flight;
        const Point from = shot.place * shot.player->sign;
        const Point way = flight.place * shot.player->sign - from;
        const double toLine = play_.pitch.length / 2 - from.x;
        const double miss = way.x > 0 ? std::abs(from.y + way.y * toLine / way.x) - Pitch::goalWidth / 2 : INFINITY;
        if (next && next->setPiece == SetPiece::None && flight.end == Flight::End::Touched) {
            if (!next->spell->player().keeper)
                return flight.time - shot.time < latestBlock ? Outcome::Blocked : Outcome::OffTarget;
            return miss < widestSave && next->team() != live.team() ? Outcome::Saved : Outcome::OffTarget;
        }
        if (next && next->setPiece == SetPiece::Corner) // somebody touched it unseen
            return miss < widestSaveForCorner ? Outcome::Saved : Outcome::Blocked;
        // With no restart to tell, as at the end of a period or a clip, the ball's own path decides.
        const bool overBar = play_.ball.heightAt(flight.time) > Pitch::goalHeight;
        const bool inGoal = miss < 0 && way.x > toLine - lineError && !overBar;
        return !next && inGoal ? Outcome::Goal : Outcome::OffTarget;
    }

    void addOut(std::size_t index) {
        const ClassifiedSpell& spell = *spells_[index].spell;
        const LiveSpell* next = spellAt(index + 1);
        if (!next || !followsBallOut(next->setPiece))
            return;
        Event out = eventAt(EventType::Out, spell.last(), next->spell->restart);
        out.at = play_.moment(spell.flight.time);
        out.place = spell.flight.place;
        if (out.team == next->team()) { // the restart shows that an opponent touched it last
            out.team = opponentOf(out.team);
            out.player.clear();
        }
        events_.push_back(out);
    }

    const TrackedPlay& play_;
    std::vector<LiveSpell> spells_;
    double threshold_;
    std::vector<Event> events_;
    bool lastKickWasShot_ = false;
};

} // namespace

PossessionResult nameEvents(const TrackedPlay& play, const std::vector<ClassifiedSpell>& spells, double threshold) {
    constexpr Micros stopSlack = oneSecond / 5; // a touch this soon after play stops may be what stopped it
    PossessionResult result;
    const std::vector<SetPiece> restarts = nameRestarts(play, spells);
    result.deadTime = findDeadTime(play, spells, restarts);
    std::vector<LiveSpell> liveSpells;
    for (std::size_t index = 0; index < spells.size(); ++index) {
        const ClassifiedSpell& spell = spells[index];
        const bool restart = restarts[index] != SetPiece::None;
        const Moment from = play.moment(restart ? spell.last().time : spell.first().time);
        const Moment to = play.moment(spell.last().time);
        if (!restart && result.deadTime.contains(from - stopSlack) && result.deadTime.contains(to))
            continue;
        liveSpells.push_back({&spell, restarts[index]});
        result.spells.push_back({{from.period, from.time, to.time + 1}, spell.player().track->key});
    }
    result.events = EventBuilder(play, std::move(liveSpells), threshold).build();
    return result;
}

} // namespace rondo::possession
