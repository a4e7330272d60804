#pragma once

#include "detect/touch/possession_model.h"

namespace rondo {

/// Where one event belongs on the tracking's clock.
struct Placement {
    EventId id = 0;
    Micros time = 0;
    Micros delay = 0;      ///< how much later its source had timed it
    bool isOnBall = false; ///< otherwise it has no touch, and only moves with its period's offset
    bool isMatched = false;
    Point place;                             ///< of the ball at its touch
    std::optional<PlayerKey> likelierPlayer; ///< who touches the ball, where the event names another
};

struct PeriodOffset {
    int period = 1;
    std::optional<Micros> offset; ///< how far the events' clock is ahead; absent where none fits, and nothing moves
};

struct Alignment {
    std::vector<PeriodOffset> periods;
    std::vector<Placement> placements;

    int onBallCount() const;
    int matchedCount() const;
    int doubtfulCount() const;
    /// Returns the delays of the matched events, in seconds.
    std::vector<double> delays() const;
    /// Returns whether nearly all events were on their touches already.
    bool wasInStep() const;
    /// Returns the findings as translated sentences.
    QStringList report() const;
};

/// Returns the provider's events that no person has reviewed. Without a provider's events, it returns the labelled
/// ones.
std::vector<const Event*> alignableEvents(const Match& match);

/// Finds each period's clock offset, then each alignable event's touch. Starts from the original times, so aligning
/// twice changes nothing. `model` proposes the touches. Throws Error without tracking or events.
Alignment alignEvents(const Match& match, const Progress& progress = {},
                      const PossessionModel& model = PossessionModel::builtIn());

/// Moves the events, keeps their original times, and flags doubtful players and unmatched events with labels.
void applyAlignment(Match& match, const Alignment& alignment);

/// Returns `match` with its gold aligned, if that is a provider's, is unchecked and is off its touches. The players
/// stay as named.
GoldMatch onTrackingClock(GoldMatch match, const Progress& progress = {});

/// Returns who was at the ball, where alignment has flagged the event's player as doubtful.
std::optional<PlayerKey> likelierPlayer(const Event& event);
void clearAlignmentFlags(Event& event);

} // namespace rondo
