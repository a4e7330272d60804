#include "detect/touch/naming.h"

#include "detect/touch/stoppages.h"
#include "match/pitch_zones.h"

#include <algorithm>

namespace rondo::possession {
namespace {

/// A spell in live play.
struct Play {
    const JudgedSpell* spell;
    SetPiece setPiece;

    Team team() const { return spell->actor().team(); }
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

class Narrator {
public:
    Narrator(const Scene& scene, std::vector<Play> plays, double threshold)
        : scene_(scene), plays_(std::move(plays)), threshold_(threshold) {}

    std::vector<Event> narrate() {
        for (std::size_t index = 0; index < plays_.size(); ++index) {
            const bool afterShot = lastKickWasShot_;
            lastKickWasShot_ = false;
            if (plays_[index].setPiece == SetPiece::None)
                addGain(plays_[index], afterShot);
            addKick(index);
            addOut(index);
        }
        return std::move(events_);
    }

private:
    Event eventAt(EventType type, const Candidate& touch, double confidence) const {
        Event event;
        event.at = scene_.moment(touch.time);
        event.type = type;
        event.team = touch.actor->team();
        event.player = touch.actor->track->key.number;
        event.source = Source::Detected;
        event.place = touch.place;
        event.confidence = confidence;
        return event;
    }

    const Play* playAt(std::size_t index) const { return index < plays_.size() ? &plays_[index] : nullptr; }

    void addGain(const Play& play, bool afterShot) {
        const JudgedSpell& spell = *play.spell;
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
        const Play& play = plays_[index];
        const Point goal = scene_.pitch.goal(play.spell->actor().sign);
        for (std::size_t later = index + 1; later < std::min(index + 4, plays_.size()); ++later) {
            const Play& next = plays_[later];
            if (next.team() == play.team())
                return false;
            if (next.setPiece != SetPiece::None)
                return next.setPiece == SetPiece::KickOff && distance(plays_[later - 1].spell->flight.place, goal) < 20;
            if (next.spell->last().time > play.spell->last().time + 2.5)
                return false;
        }
        return false;
    }

    void addKick(std::size_t index) {
        const Play& play = plays_[index];
        const JudgedSpell& spell = *play.spell;
        const auto likeliest = Kick(std::max_element(spell.kicks.begin() + 1, spell.kicks.end()) - spell.kicks.begin());
        const bool goal = scores(index) && distance(spell.last().place, scene_.pitch.goal(spell.actor().sign)) < 45;
        const Kick kick = goal ? Kick::Shot : kickAllowedBy(play.setPiece, likeliest);
        const double chance = goal ? std::max(0.9, spell.chanceOf(kick)) : spell.chanceOf(kick);
        if (chance < threshold_ && play.setPiece == SetPiece::None)
            return;
        const EventType type = kick == Kick::Shot   ? EventType::Shot
                               : kick == Kick::Pass ? EventType::Pass
                                                    : EventType::Clearance;
        Event event = eventAt(type, spell.last(), chance);
        event.setPiece = play.setPiece;
        event.endTime = std::max(event.at.time, fromSeconds(spell.flight.time));
        event.endPlace = spell.flight.place;
        if (kick == Kick::Pass)
            describePass(event, play, playAt(index + 1));
        if (kick == Kick::Shot)
            event.outcome = goal ? Outcome::Goal : shotOutcome(play, playAt(index + 1));
        lastKickWasShot_ = kick == Kick::Shot;
        events_.push_back(event);
    }

    void describePass(Event& pass, const Play& play, const Play* next) const {
        const int sign = play.spell->actor().sign;
        pass.cross = play.setPiece == SetPiece::None && isCross(pass.place * sign, pass.endPlace * sign, scene_.pitch);
        const bool playGoesOn = next && next->spell->first().time < play.spell->last().time + 10;
        if ((next && followsBallOut(next->setPiece)) || (!playGoesOn && play.spell->flight.end == Flight::End::Out)) {
            pass.outcome = Outcome::Out;
        } else if (playGoesOn) {
            const JudgedSpell& gain = *next->spell;
            const bool complete = next->team() == play.team() && &gain.actor() != &play.spell->actor() &&
                                  next->setPiece == SetPiece::None &&
                                  gain.chanceOf(Gain::Reception) > gain.chanceOf(Gain::Recovery);
            pass.outcome = complete ? Outcome::Complete : Outcome::Lost;
            if (complete)
                pass.receiver = gain.actor().track->key.number;
        } else if (next && next->setPiece == SetPiece::FreeKick && next->team() != play.team()) {
            pass.outcome = Outcome::Lost;
        }
    }

    Outcome shotOutcome(const Play& play, const Play* next) const {
        const Candidate& shot = play.spell->last();
        const Flight& flight = play.spell->flight;
        const Point from = shot.place * shot.actor->sign;
        const Point way = flight.place * shot.actor->sign - from;
        const double toLine = scene_.pitch.length / 2 - from.x;
        const double miss = way.x > 0 ? std::abs(from.y + way.y * toLine / way.x) - Pitch::goalWidth / 2 : INFINITY;
        if (next && next->setPiece == SetPiece::None && flight.end == Flight::End::Touched) {
            if (!next->spell->actor().keeper)
                return flight.time - shot.time < 1.2 ? Outcome::Blocked : Outcome::OffTarget;
            return miss < 1 && next->team() != play.team() ? Outcome::Saved : Outcome::OffTarget;
        }
        if (next && next->setPiece == SetPiece::Corner) // somebody touched it unseen
            return miss < 1.5 ? Outcome::Saved : Outcome::Blocked;
        // With no restart to tell, as at the end of a period or a clip, the ball's own path decides.
        const bool inGoal =
            miss < 0 && way.x > toLine - 0.3 && !(scene_.ball.heightAt(flight.time) > Pitch::goalHeight);
        return !next && inGoal ? Outcome::Goal : Outcome::OffTarget;
    }

    void addOut(std::size_t index) {
        const JudgedSpell& spell = *plays_[index].spell;
        const Play* next = playAt(index + 1);
        if (!next || !followsBallOut(next->setPiece))
            return;
        Event out = eventAt(EventType::Out, spell.last(), next->spell->restart);
        out.at = scene_.moment(spell.flight.time);
        out.place = spell.flight.place;
        if (out.team == next->team()) { // the restart shows that an opponent touched it last
            out.team = opponentOf(out.team);
            out.player.clear();
        }
        events_.push_back(out);
    }

    const Scene& scene_;
    std::vector<Play> plays_;
    double threshold_;
    std::vector<Event> events_;
    bool lastKickWasShot_ = false;
};

} // namespace

PossessionResult nameEvents(const Scene& scene, const std::vector<JudgedSpell>& spells, double threshold) {
    PossessionResult result;
    const std::vector<SetPiece> restarts = nameRestarts(scene, spells);
    result.deadTime = findDeadTime(scene, spells, restarts);
    std::vector<Play> plays;
    for (std::size_t index = 0; index < spells.size(); ++index) {
        const JudgedSpell& spell = spells[index];
        const bool restart = restarts[index] != SetPiece::None;
        const Moment from = scene.moment(restart ? spell.last().time : spell.first().time);
        const Moment to = scene.moment(spell.last().time);
        if (!restart && result.deadTime.contains(from - oneSecond / 5) && result.deadTime.contains(to))
            continue;
        plays.push_back({&spell, restarts[index]});
        result.spells.push_back({{from.period, from.time, to.time + 1}, spell.actor().track->key});
    }
    result.events = Narrator(scene, std::move(plays), threshold).narrate();
    return result;
}

} // namespace rondo::possession
