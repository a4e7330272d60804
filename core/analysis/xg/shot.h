#pragma once

#include "analysis/xg/lead_up.h"
#include "match/counted_match.h"

namespace rondo {

/// All that a model may know of a shot: nothing here is decided after the strike. Places are on a 105 x 68 m pitch
/// with the shooter attacking right, at their true distance from that goal.
struct ShotSituation {
    Point place;
    std::vector<FramePlayer> players; ///< the others; empty where nothing is known of them
    SetPiece setPiece = SetPiece::None;
    // In lower case, and empty where unknown.
    QString bodyPart; ///< "left foot", "right foot", "foot", "head", or another word of the provider's
    QString technique;
    QString playPattern;
    QString role; ///< "goalkeeper", "defender", "midfielder" or "forward"
    std::optional<bool> aerialWon;
    std::optional<bool> firstTime;
    std::optional<bool> oneOnOne;
    std::optional<bool> underPressure;
    std::optional<LeadUp> leadUp;

    static constexpr Point goal{52.5, 0};

    /// A place on `pitch` in these terms, for a team with that MatchSetup::attackSign().
    static Point standardPlace(Point place, int sign, const Pitch& pitch) {
        return place * sign + goal - pitch.goal(1);
    }

    bool isPenalty() const { return setPiece == SetPiece::Penalty; }
    /// The opponents' goalkeeper, or null.
    const FramePlayer* keeper() const;
    /// From the other side of the pitch, with the other foot.
    ShotSituation mirrored() const;
    bool operator==(const ShotSituation&) const = default;
};

/// What is commonly unknown outside a provider's shot data.
struct HiddenFields {
    bool bodyPart = false;
    bool technique = false;
    bool context = false; ///< play pattern and the four flags
    bool role = false;
    bool keeper = false;
    bool players = false;
    bool leadUp = false;

    /// As for a shot found on tracking data.
    static HiddenFields onTracking() { return {true, true, true, true}; }
    /// As for a shot placed by a click.
    static HiddenFields allButPlace() { return {true, true, true, true, true, true, true}; }
    ShotSituation apply(ShotSituation situation) const;
};

/// The players come from the provider's freeze frame, or else from the tracks; a body part also from a label.
ShotSituation situationOf(const Match& match, const Event& event);
/// The same, with the lead-up.
ShotSituation situationOf(const CountedMatch& match, const Event& event);

/// The shot with a place and a freeze frame from the tracks, where it has none of its own.
Event withFreezeFrame(const Match& match, Event shot);

struct Shot {
    Event event; ///< without its freeze frame, which is in the situation
    ShotSituation situation;
    double xg = unknownValue;   ///< until it is rated, and for a shot with no place
    bool xgIsProviders = false; ///< see rateShots()

    double xgOrZero() const { return std::isnan(xg) ? 0 : xg; }
    std::optional<double> providerXg() const { return event.shot ? event.shot->providerXg : std::nullopt; }
};

/// Adds up xG as the figures do: 0 for no shots, and unknown where there are some but none is rated.
class XgSum {
public:
    /// `xg` is NaN for a shot that is not rated.
    void add(double xg) { sum_ = !sum_ || std::isnan(*sum_) ? xg : *sum_ + std::fmax(0, xg); }
    double value() const { return sum_.value_or(0); }

private:
    std::optional<double> sum_;
};

/// The shots of a match, without its tracks.
struct MatchShots {
    MatchSetup match;
    std::vector<Shot> shots; ///< in order of time, without the shoot-out
    std::vector<Event> ownGoals;
    Score score;
    bool scoreIsKnown = false;
    bool isWhole = true;                          ///< false once a filter has taken shots out
    std::array<bool, 2> teamIsChosen{true, true}; ///< by that filter; home, away
    /// What each team conceded under that filter, whichever team or players it names. Nothing without a filter.
    std::optional<std::array<double, 2>> xgAgainst;
    QString gender;    ///< "male" or "female"; empty where it is not known
    QStringList paths; ///< for openMatch(); empty where it is not known or lies inside an archive

    /// The same for the same shots, whatever their file is called. A model stores those of the matches that it was
    /// trained on, so the method never changes.
    std::uint32_t fingerprint() const;
    /// An empty list or gender admits any; names match in any letter case.
    bool isOf(const QStringList& competitions, const QString& wantedGender) const;
    /// The xG of the rated shots. NaN where the team has shots and none is rated, and for one that is not chosen.
    double total(Team team) const;
    /// Nothing unless the provider rates every shot of the team.
    std::optional<double> providerTotal(Team team) const;
};

/// Not yet rated, and with no lead-up.
Shot shotOf(const Match& match, const Event& event);
/// The shots among `events`, not yet rated. The score is that of the whole match.
MatchShots shotsOf(const CountedMatch& match, const EventList& events);
MatchShots shotsOf(const CountedMatch& match);

} // namespace rondo
