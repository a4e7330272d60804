#include "detect/touch/naming.h"

#include "detect/touch/infringements.h"
#include "detect/touch/restarts.h"
#include "match/pitch_zones.h"

#include <algorithm>

namespace rondo::possession {
namespace {

/// No restart is a clearance, and only a free kick may be either a pass or a shot.
Kick kickAllowedBy(SetPiece restart, Kick likeliest) {
    if (restart == SetPiece::None)
        return likeliest;
    const bool shot = restart == SetPiece::Penalty || (restart == SetPiece::FreeKick && likeliest == Kick::Shot);
    return shot ? Kick::Shot : Kick::Pass;
}

/// Names the events of the play that leads up to one stoppage, and what stopped it.
class EventBuilder {
public:
    EventBuilder(const TrackedPlay& play, std::span<const ClassifiedSpell> spells, const Stoppage& stoppage,
                 double threshold)
        : play_(play), spells_(spells), stoppage_(stoppage), threshold_(threshold) {}

    std::vector<Event> build() {
        const Candidate* scorer = stoppage_.goal ? stoppage_.goal->touch : nullptr;
        for (const ClassifiedSpell& spell : spells_) {
            const bool scores = &spell.last() == scorer;
            // A touch that scores tells nothing sure of who had the ball, unless they are named as the scorer.
            const bool gains = !scores || spell.touches.size() > 1 || (namesScorer() && !isOwnGoal());
            if (spell.restart == SetPiece::None && gains)
                addGain(spell);
            if (!scores && !addKick(spell))
                addDispossession(spell);
        }
        if (stoppage_.goal)
            addGoal(*stoppage_.goal);
        else if (followsBallOut(stoppage_.restart) && !spells_.empty())
            addOut();
        else if (stoppage_.kick && stoppage_.restart != SetPiece::KickOff && !spells_.empty())
            addInfringement();
        return std::move(events_);
    }

private:
    Event eventAt(EventType type, double time, Team team, const TrackedPlayer* player, Point place,
                  double confidence) const {
        return {.at = play_.moment(std::min(time, play_.end())),
                .type = type,
                .team = team,
                .player = player ? player->track->key.number : QString(),
                .source = Source::Detected,
                .place = place,
                .confidence = confidence};
    }

    Event eventAt(EventType type, const Candidate& touch, double confidence) const {
        return eventAt(type, touch.time, touch.player->team(), touch.player, touch.place, confidence);
    }

    /// Returns null where play stops first.
    const ClassifiedSpell* after(const ClassifiedSpell& spell) const {
        return &spell == &spells_.back() ? nullptr : &spell + 1;
    }

    void addGain(const ClassifiedSpell& spell) {
        const bool received = spell.chanceOf(Gain::Reception) > spell.chanceOf(Gain::Recovery);
        const double chance = spell.chanceOf(received ? Gain::Reception : Gain::Recovery);
        if (!events_.empty() && events_.back().outcome == Outcome::Saved && spell.player().keeper)
            events_.push_back(
                eventAt(EventType::Save, spell.first(), std::max(chance, events_.back().confidence.value_or(0))));
        else if (chance >= threshold_)
            events_.push_back(eventAt(received ? EventType::Reception : EventType::Recovery, spell.first(), chance));
    }

    /// Returns whether the spell ends with a kick.
    bool addKick(const ClassifiedSpell& spell) {
        const auto likeliest = Kick(std::max_element(spell.kicks.begin() + 1, spell.kicks.end()) - spell.kicks.begin());
        const Kick kick = kickAllowedBy(spell.restart, likeliest);
        if (spell.chanceOf(kick) < threshold_ && spell.restart == SetPiece::None)
            return false;
        const EventType type = kick == Kick::Shot   ? EventType::Shot
                               : kick == Kick::Pass ? EventType::Pass
                                                    : EventType::Clearance;
        Event event = eventAt(type, spell.last(), spell.chanceOf(kick));
        event.setPiece = spell.restart;
        event.endTime = std::max(event.at.time, fromSeconds(spell.flight.time));
        event.endPlace = spell.flight.place;
        if (kick == Kick::Pass)
            describePass(event, spell);
        if (kick == Kick::Shot)
            event.outcome = shotOutcome(spell);
        events_.push_back(event);
        return true;
    }

    /// A player who had the ball and did not play it has lost it, where an opponent has it next.
    void addDispossession(const ClassifiedSpell& spell) {
        constexpr double shortestControl = 0.4; // s: a briefer touch of an opponent's ball only deflects it
        constexpr double longestLoose = 3;      // s
        constexpr double tacklingRange = 2.5;   // m
        const ClassifiedSpell* next = after(spell);
        if (!next || next->player().team() == spell.player().team() ||
            next->first().time > spell.last().time + longestLoose)
            return;
        const Candidate& won = next->first();
        const bool tackled = distance(spell.player().at(play_.instant(won.time)), won.place) < tacklingRange;
        const Candidate& lost = tackled ? won : spell.last();
        const double control = lost.time - spell.first().time > shortestControl ? 1 - spell.chanceOf(Gain::None)
                                                                                : spell.chanceOf(Gain::Reception);
        const double chance = std::min({control, spell.chanceOf(Kick::None), next->chanceOf(Gain::Recovery)});
        if (chance >= threshold_)
            events_.push_back(eventAt(EventType::Dispossession, lost.time, spell.player().team(), &spell.player(),
                                      lost.place, chance));
    }

    void describePass(Event& pass, const ClassifiedSpell& spell) const {
        constexpr double longestPass = 10; // s: a later touch or stoppage tells nothing of this pass
        const int sign = spell.player().sign;
        const ClassifiedSpell* next = after(spell);
        pass.cross = spell.restart == SetPiece::None && isCross(pass.place * sign, pass.endPlace * sign, play_.pitch);
        if (next && next->first().time < spell.last().time + longestPass) {
            const bool complete = next->player().team() == pass.team && &next->player() != &spell.player() &&
                                  next->chanceOf(Gain::Reception) > next->chanceOf(Gain::Recovery);
            pass.outcome = complete ? Outcome::Complete : Outcome::Lost;
            if (complete)
                pass.receiver = next->player().track->key.number;
        } else if (spell.flight.end == Flight::End::Out && !stoppage_.goal) {
            pass.outcome = Outcome::Out;
        } else if (!next && stoppage_.stop < spell.last().time + longestPass) {
            if (followsBallOut(stoppage_.restart))
                pass.outcome = Outcome::Out;
            else if (stoppage_.restart == SetPiece::FreeKick && stoppage_.kick && stoppage_.kick->player->sign != sign)
                pass.outcome = Outcome::Lost;
        }
    }

    Outcome shotOutcome(const ClassifiedSpell& spell) const {
        constexpr double latestBlock = 1.2; // s: a later touch only collects a shot that has missed
        // A goalkeeper also stops shots that would pass a little wide. These are metres outside the post.
        constexpr double widestSave = 1;
        constexpr double widestSaveForCorner = 1.5;
        const Candidate& shot = spell.last();
        const Flight& flight = spell.flight;
        const Point from = shot.place * shot.player->sign;
        const Point way = flight.place * shot.player->sign - from;
        const double toLine = play_.pitch.length / 2 - from.x;
        const double miss = way.x > 0 ? std::abs(from.y + way.y * toLine / way.x) - Pitch::goalWidth / 2 : INFINITY;
        const ClassifiedSpell* next = after(spell);
        if (next && flight.end == Flight::End::Touched) {
            if (!next->player().keeper)
                return flight.time - shot.time < latestBlock ? Outcome::Blocked : Outcome::OffTarget;
            return miss < widestSave && next->player().sign != shot.player->sign ? Outcome::Saved : Outcome::OffTarget;
        }
        if (!next && stoppage_.restart == SetPiece::Corner) // somebody touched it unseen
            return miss < widestSaveForCorner ? Outcome::Saved : Outcome::Blocked;
        return Outcome::OffTarget;
    }

    bool isOwnGoal() const {
        return stoppage_.goal->touch && stoppage_.goal->touch->player->sign != stoppage_.goal->end;
    }

    bool namesScorer() const {
        constexpr double sureScorer = 0.7;
        constexpr double sureOwnGoal = 0.8; // nobody should be blamed for one wrongly
        return stoppage_.goal->scorerChance >= (isOwnGoal() ? sureOwnGoal : sureScorer);
    }

    /// Where the scorer cannot be told, the goal is a shot by their team with no player.
    void addGoal(const Goal& goal) {
        constexpr double teamGoalConfidence = 0.5; // the goal is sure, but its time and place are guesses
        constexpr double longestShot = 3;          // s
        const Team scorers = play_.teamAttacking(goal.end);
        Event event = eventAt(EventType::Shot, stoppage_.stop, scorers, nullptr, play_.ball.lastSeen(stoppage_.stop),
                              teamGoalConfidence);
        if (namesScorer()) {
            event = eventAt(isOwnGoal() ? EventType::OwnGoal : EventType::Shot, *goal.touch, goal.scorerChance);
        } else if (goal.touch) {
            event.at = play_.moment(goal.touch->time);
            event.place = goal.touch->place;
        } else if (!events_.empty() && events_.back().type == EventType::Shot && events_.back().team == scorers &&
                   events_.back().at + fromSeconds(longestShot) > event.at) {
            event.at = events_.back().at;
            event.place = events_.back().place;
            event.setPiece = events_.back().setPiece;
            events_.pop_back();
        }
        if (goal.touch && !isOwnGoal())
            event.setPiece = spells_.back().restart;
        if (event.type == EventType::Shot)
            event.outcome = Outcome::Goal;
        event.endTime = std::max(event.at.time, fromSeconds(stoppage_.stop));
        event.endPlace = goal.place;
        events_.push_back(event);
    }

    void addOut() {
        const ClassifiedSpell& spell = spells_.back();
        Event out =
            eventAt(EventType::Out, std::max(stoppage_.stop, spell.last().time), spell.player().team(), &spell.player(),
                    stoppage_.place.known() ? stoppage_.place : spell.flight.place, stoppage_.confidence);
        if (stoppage_.kick && stoppage_.kick->player->team() == out.team) { // an opponent touched it last, unseen
            out.team = opponentOf(out.team);
            out.player.clear();
        }
        events_.push_back(out);
    }

    void addInfringement() {
        std::vector<const Spell*> spells;
        for (const Spell& spell : spells_)
            spells.push_back(&spell);
        const Infringement found = infringementAt(play_, stoppage_, spells);
        const Event event = eventAt(found.type, found.time, opponentOf(stoppage_.kick->player->team()), found.player,
                                    found.place, stoppage_.confidence * (found.player ? 0.8 : 0.6));
        if (found.type == EventType::Offside)
            endAtOffside(event);
        events_.push_back(event);
    }

    /// What a player does from an offside position does not count, and the pass to them is lost.
    void endAtOffside(const Event& offside) {
        const auto pass = std::find_if(events_.rbegin(), events_.rend(),
                                       [&](const Event& event) { return event.playerKey() != offside.playerKey(); });
        if (pass == events_.rend() || pass->type != EventType::Pass || pass->team != offside.team)
            return;
        pass->outcome = Outcome::Lost;
        pass->receiver.clear();
        events_.erase(pass.base(), events_.end());
    }

    const TrackedPlay& play_;
    std::span<const ClassifiedSpell> spells_;
    const Stoppage& stoppage_;
    double threshold_;
    std::vector<Event> events_;
};

} // namespace

PossessionResult nameEvents(const TrackedPlay& play, const std::vector<ClassifiedSpell>& spells,
                            const std::vector<Stoppage>& stoppages, double threshold) {
    PossessionResult result;
    const int period = play.tracks.period;
    auto first = spells.begin();
    for (const Stoppage& stoppage : stoppages) {
        const auto end =
            std::find_if(first, spells.end(), [&](const Spell& spell) { return spell.stoppage != &stoppage; });
        std::ranges::move(EventBuilder(play, {first, end}, stoppage, threshold).build(),
                          std::back_inserter(result.events));
        if (stoppage.resume > stoppage.stop)
            result.deadTime.add({period, fromSeconds(stoppage.stop), fromSeconds(stoppage.resume)});
        first = end;
    }
    for (const Spell& spell : spells)
        result.spells.push_back(
            {{period, fromSeconds(spell.first().time), fromSeconds(spell.last().time) + 1}, spell.player().track->key});
    return result;
}

} // namespace rondo::possession
