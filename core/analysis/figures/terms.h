#pragma once

#include "analysis/figures/figures.h"

// A figure is a sum of terms. Its rule states them once for a team in a match, and sees no filter: each term says under
// which filters it counts, and for whom. So the terms can be kept, and added up under any filter without the match.

namespace rondo {

struct ShapeSample;

/// How far an event gets through a filter.
enum class Passing : std::uint8_t { No, ForAnyone, Yes };

/// Under which filters a term counts.
struct When {
    enum class Kind : std::uint8_t {
        Always,
        Event,        ///< that event passes
        AnyonesEvent, ///< it would pass if the filter named no team or players
        Period,       ///< that period is chosen
        Time,         ///< that period, minute and pair of phases are chosen
        EventsChosen, ///< the filter asks for more than a team and stretches of time
        SourceChosen, ///< it asks for one source of events, which leaves out what is measured
    };

    Kind kind = Kind::Always;
    std::uint32_t value = 0; ///< a place among the match's events and then its moments, a period, or a time

    static When inPeriod(int period) { return {Kind::Period, std::uint32_t(period)}; }
    /// `match` has been measured.
    static When during(const CountedMatch& match, Moment moment);

    bool isOfEvent() const { return kind == Kind::Event || kind == Kind::AnyonesEvent; }
    /// How far that event must get.
    Passing leastPassing() const { return kind == Kind::Event ? Passing::Yes : Passing::ForAnyone; }
    /// For the other kinds.
    bool holdsFor(const Filter& filter) const;
};

/// Whose figure a term is part of.
struct Whom {
    enum class Kind : std::uint8_t {
        Everyone,    ///< the team's, and that of each player
        Team,        ///< the team's, whichever players the filter names
        Player,      ///< that player's, and the team's unless the filter names only others
        PlayerAlone, ///< that player's, and never the team's
    };

    Kind kind = Kind::Team;
    QStringView number; ///< empty where the player is not known

    static Whom everyone() { return {Kind::Everyone}; }
    static Whom team() { return {Kind::Team}; }
    static Whom player(QStringView number) { return {Kind::Player, number}; }
    static Whom playerAlone(QStringView number) { return {Kind::PlayerAlone, number}; }
};

/// Tests the events for the figures of a team that coversTeam().
class PassingTest {
public:
    /// It refers to `filter`.
    explicit PassingTest(const Filter& filter) : filter_(filter), ofAnyone_(forAnyone(filter)) {}

    /// `counts` is false for an event that is not among CountedMatch::counted, and true for a moment.
    Passing operator()(const Event& event, const MatchSetup& match, bool counts) const {
        if (!(counts || filter_.source) || !ofAnyone_.accepts(event, match))
            return Passing::No;
        return (filter_.players.empty() && filter_.receivers.empty()) || filter_.accepts(event, match)
                   ? Passing::Yes
                   : Passing::ForAnyone;
    }

private:
    const Filter& filter_;
    Filter ofAnyone_;
};

/// Receives the terms of a figure of one team and its players. A figure with no terms is 0.
class Terms {
public:
    const MatchFacts& facts;
    const Team team;
    EventList events;    ///< the team's, of every source, without the shoot-out
    EventList opponents; ///< likewise
    EventList moments;   ///< the team's measured ones

    /// It refers to `matchFacts`.
    Terms(const MatchFacts& matchFacts, Team side);
    virtual ~Terms() = default;

    const CountedMatch& match() const { return facts.match(); }
    /// Those of `events`.
    const EventList& eventsOf(EventType type) const { return byType_[std::size_t(type)]; }
    When passes(const Event& event) const { return {When::Kind::Event, placeOf(event)}; }
    When passesForAnyone(const Event& event) const { return {When::Kind::AnyonesEvent, placeOf(event)}; }
    /// When each phase of the measured match began.
    const std::vector<std::pair<const PhaseSpan*, When>>& phases();
    /// When each sample of the team's shape was taken.
    const std::vector<std::pair<const ShapeSample*, When>>& shapes();

    /// An unknown value makes the figure unknown.
    virtual void add(When when, Whom whom, Amount amount) = 0;
    /// The figure is then unknown unless some term of add() counts too.
    virtual void doubt(When when, Whom whom) = 0;
    /// Puts `event` behind the figure. A substitute is played only where there is no other.
    virtual void show(When when, Whom whom, const Event& event, bool isSubstitute = false) = 0;
    /// Whether show() does anything.
    virtual bool showsEvents() const = 0;

    // The same for one of `events` or `moments`, which counts for its player where it passes.
    void addOwn(const Event& event, Amount amount) { add(passes(event), Whom::player(event.player), amount); }
    void showOwn(const Event& event) { show(passes(event), Whom::player(event.player), event); }

protected:
    std::uint32_t placeOf(const Event& event) const {
        return std::uint32_t(event.id < 0 ? std::ssize(match().events) + (&event - match().moments.data())
                                          : &event - match().events.data());
    }
    /// Whether the event or moment at that place counts.
    bool counts(std::uint32_t place) const { return counts_[place]; }
    const Event& eventAt(std::uint32_t place) const;

private:
    std::vector<bool> counts_;
    std::array<EventList, std::size_t(EventType::Other) + 1> byType_;
    std::vector<std::pair<const PhaseSpan*, When>> phases_;
    std::vector<std::pair<const ShapeSample*, When>> shapes_;
};

/// For each of the match's events and then its moments, whether it counts.
std::vector<bool> countingPlaces(const CountedMatch& match);

} // namespace rondo
