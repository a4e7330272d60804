#pragma once

#include "match/clock.h"
#include "match/geometry.h"
#include "match/roster.h"

#include <optional>
#include <vector>

namespace rondo {

using EventId = std::int64_t;

enum class EventType : std::uint8_t {
    Pass,
    Reception,
    Shot,
    Clearance,
    Recovery,
    Save,
    Out,
    Foul,
    Offside,
    Card,
    Substitution,
    OwnGoal,       ///< `team` is that of the player who scored it; it counts for the other
    Dispossession, ///< the player lost the ball to a tackle or a bad touch, not by playing it
    Touch,         ///< a touch of no known kind
    Unclear,       ///< in gold labels: a touch that counts neither for nor against a detector
    Other,         ///< a club's code, or a provider's type that Rondo has no name for: see Event::code
};

enum class SetPiece : std::uint8_t { None, KickOff, ThrowIn, Corner, FreeKick, GoalKick, Penalty };

/// Complete, Lost and Out are for passes; the rest for shots.
enum class Outcome : std::uint8_t { Unknown, Complete, Lost, Out, Goal, Saved, Blocked, OffTarget };

/// Measured is for the moments of measured.h, which are never stored.
enum class Source : std::uint8_t { Labelled, Detected, Provider, Measured };

/// A person's verdict on a detected or provider event. A rejected one is kept so that it is not proposed again.
enum class Review : std::uint8_t { Pending, Accepted, Rejected };

struct Label {
    QString group; ///< may be empty, and may repeat within an event
    QString text;

    bool operator==(const Label&) const = default;
};

/// Another player at the moment of a shot.
struct FramePlayer {
    Point place;
    bool teammate = false;
    bool goalkeeper = false;

    bool operator==(const FramePlayer&) const = default;
};

/// What a provider knows of a shot at the strike. Categories are in the provider's words, and empty where unknown.
struct ShotDetails {
    QString bodyPart;
    QString technique;
    QString playPattern;
    QString position;
    std::optional<bool> aerialWon;
    std::optional<bool> firstTime;
    std::optional<bool> oneOnOne;
    std::optional<bool> underPressure;
    std::vector<FramePlayer> freezeFrame; ///< only the players in view
    std::optional<double> providerXg;

    bool operator==(const ShotDetails&) const = default;
};

/// What a team is doing: five phases with the ball, four without it, and the time in which neither team has it.
enum class Phase : std::uint8_t {
    None,
    BuildUp,
    Progression,
    FinalThird,
    CounterAttack,
    SetPlay,
    HighPress,
    MidBlock,
    LowBlock,
    CounterPress,
    Contest
};

/// The best that a move came to. Stoppage is a whistle, or the ball going out off an opponent.
enum class MoveEnd : std::uint8_t { Unknown, Goal, Shot, Lost, Stoppage };

enum class GameState : std::uint8_t { Unknown, Leading, Level, Trailing };

/// Where an event stands in its match. CountedMatch works it out, and it is never stored.
struct EventContext {
    Micros moveEndTime = 0;      ///< in the event's period; only with a `move`
    std::int32_t move = -1;      ///< the same for all events of one move, counted from 0; -1 outside any
    std::optional<float> threat; ///< the expected threat that a pass or carry added
    MoveEnd moveEnd = MoveEnd::Unknown;
    GameState state = GameState::Unknown; ///< of the event's team, just before the event
    Phase withBall = Phase::None;         ///< of the team on the ball, whichever the event's is
    Phase withoutBall = Phase::None;      ///< of the other team

    /// It follows from the rest of the match, so it never tells two events apart.
    bool operator==(const EventContext& /*other*/) const { return true; }
};

/// An instant or a span, whether labelled, detected or a provider's. A new field also needs a line in
/// io/text/event_fields.h, which has it stored, exported and read.
struct Event {
    EventId id = 0; ///< unique in its match; 0 until Match::orderEvents() gives one; below 0 for a measured moment
    Moment at;
    EventType type = EventType::Other;
    Team team = Team::None;
    QString player; ///< PlayerKey::number; empty where unknown
    Source source = Source::Labelled;
    Point place;
    std::optional<Micros> endTime; ///< in the period of `at`: when a pass arrives or a span ends
    Point endPlace;
    QString receiver; ///< a teammate's number; for a substitution, the player who comes on
    Outcome outcome = Outcome::Unknown;
    SetPiece setPiece = SetPiece::None;
    bool cross = false;
    QString code;                     ///< the club's code or the provider's name for the type
    std::optional<double> confidence; ///< 0 to 1, for detections
    Review review = Review::Pending;
    std::vector<Label> labels;
    QString note;
    QString providerId;
    std::optional<Micros> originalTime; ///< before alignment
    std::optional<ShotDetails> shot;
    /// The restart with which this event's move began; None for open play. Where no provider states it, CountedMatch
    /// works it out, and leaves it empty for open play.
    std::optional<SetPiece> moveStart;
    EventContext context;

    PlayerKey playerKey() const { return {team, player}; }
    bool isGoal() const { return type == EventType::Shot && outcome == Outcome::Goal; }
    /// Whether it is shown, filtered and counted under its `code`, which a club may also give to a built-in type.
    bool goesByCode() const { return !code.isEmpty() && (type == EventType::Other || source == Source::Labelled); }
    /// Whether a person made or accepted it.
    bool confirmed() const {
        return review == Review::Accepted || (source == Source::Labelled && review != Review::Rejected);
    }
    bool operator==(const Event&) const = default;
};

/// Points into a Match, in order of time.
using EventList = std::vector<const Event*>;

} // namespace rondo
