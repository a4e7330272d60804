#pragma once

#include <array>

// The columns from which a candidate touch is scored, in their stored order. Units are metres, seconds and radians, and
// a value that the tracking does not give is NaN. "Incoming" and "outgoing" are the ball's velocities just before and
// just after the candidate, and a kink is the size of a change of velocity.
namespace rondo::possession {

/// The ball's mean velocities over equal spans before and after the candidate. They are steadier than one step's.
struct MeanFlightFeatures {
    double speedBefore;
    double speedAfter;
    double kink;
    double turn;
};

/// What the ball does. A touch changes its velocity, and the first three tell how well that change could be seen.
struct FlightFeatures {
    double sampleInterval;
    double sinceLastSample; ///< at most 3 s
    double untilNextSample; ///< at most 3 s
    double incomingSpeed;
    double outgoingSpeed;
    double kink;
    double turn;
    double speedGain;
    double relativeKink; ///< over the incoming speed, since a fast ball's track is noisier
    double sidewaysKink; ///< across the incoming flight, which drag and bounces do not cause
    MeanFlightFeatures over450ms;
    MeanFlightFeatures over900ms;
    double height;
    double heightBend;     ///< the second difference over 0.2 s each way: negative in free flight
    double rise;           ///< over the next 0.3 s
    double flightMismatch; ///< between the places that the incoming and the outgoing flight give for the ball
};

/// The nearest strong kink or gap in one direction of time, which is probably the previous or the next touch.
struct NearestKinkFeatures {
    double lapse;
    double distance;
    double meanSpeed; ///< of the ball between there and here
};

struct OtherKinkFeatures {
    NearestKinkFeatures before;
    NearestKinkFeatures after;
    double strongestNearby; ///< within 0.6 s; a stronger kink than the candidate's is the likelier touch
};

/// How the player stands and moves relative to the ball.
struct PlayerFeatures {
    double distance;
    double usualReach;         ///< this source's usual distance from a player to the ball that they touch
    double relativeDistance;   ///< over that reach
    double distanceToIncoming; ///< to where the incoming flight puts the ball
    double distanceToOutgoing;
    std::array<double, 8> distanceOverTime; ///< 1.4, 0.7, 0.3 and 0.12 s before, then as long after
    double runSpeed;
    double runChange; ///< of their velocity, from the 0.6 s before to the 0.6 s after
    double runSpeedGain;
    double incomingRelativeSpeed; ///< near 0 while they run with the ball
    double outgoingRelativeSpeed;
    double runToOutgoingAngle;
    double runToBallAngle; ///< 0 where the ball is straight ahead of their run
    double ballLead;       ///< how far the ball is ahead of them along the outgoing flight
    double offIncomingLine;
    double offOutgoingLine;
};

/// Who else could have touched the ball, and where on the pitch it is. The rival is the nearest other player.
struct SurroundingFeatures {
    double nearestOpponent;
    double nearestTeammate;
    double leadOverRival;                        ///< how much further the rival is from the ball
    std::array<double, 4> leadOverRivalOverTime; ///< 0.8 and 0.3 s before, then as long after
    double isKeeper;
    double forwardPlace; ///< from the halfway line towards the goal that the player attacks
    double outsidePitch; ///< negative inside
    double incomingForwardSpeed;
    double outgoingForwardSpeed;
    double deadShareAfter; ///< of 0.3 to 1 s later, by the source's ball status
    double recentTravel;   ///< of the ball in the last 2.5 s; near 0 before a restart
};

/// The push that the ball got, and how it slowed. In a duel they tell whose touch it was; without heights they tell a
/// bounce or a ball overhead from a touch. "Earlier" and "later" are the ball's mean velocities 0.2 to 0.6 s away, and
/// the approach is the player's run from 1.2 to 0.2 s before.
struct ImpulseFeatures {
    double forwardPush;
    double pushToBallAngle; ///< 0 where the ball is pushed straight away from the player
    double pushToApproachAngle;
    double pushToBrakingAngle; ///< 0 where the push only slows the ball
    double speedRatio;         ///< outgoing over incoming
    double wideKink;           ///< from earlier to later, as are the next two
    double wideTurn;
    double wideSpeedRatio;
    double slowingBefore; ///< the speed lost over 0.4 s; a ball in the air loses less than a rolling one
    double slowingAfter;
    double approachLength;         ///< how far along the approach the ball lay from its start
    double runChangeAfterApproach; ///< to their velocity 0.4 to 1.4 s later
    std::array<double, 2>
        teamDistanceGap; ///< 1.2 s before and after: how much nearer the ball an opponent is than any of the team
};

struct TouchFeatures {
    FlightFeatures flight;
    OtherKinkFeatures otherKinks;
    PlayerFeatures player;
    SurroundingFeatures surroundings;
    ImpulseFeatures impulse;
};

/// First scores in log-odds: the candidate's own, and the best near it by the same player and by others.
struct NearbyScoreFeatures {
    double own;
    double samePlayerBefore;
    double samePlayerAfter;
    double otherPlayerNow;
    double otherPlayerBefore;
    double otherPlayerAfter;
    double leadOverOthers; ///< `own` less `otherPlayerNow`
};

/// The way between the candidate and a neighbour in the likeliest sequence of touches.
struct LinkFeatures {
    double relation; ///< see relationOf()
    double lapse;
    double distance;
    double meanSpeed;
    double score; ///< the neighbour's
};

/// The columns that the second scoring adds after TouchFeatures.
struct ContextFeatures {
    NearbyScoreFeatures scores;
    LinkFeatures previous;
    LinkFeatures next;
    LinkFeatures previousByOther; ///< the last touch by another player
    LinkFeatures nextByOther;
    double neighboursRelation;      ///< of `previous` to `next`
    double otherNeighboursRelation; ///< of `previousByOther` to `nextByOther`
    double detour; ///< from the straight way between `previous` and `next`; a touch on it explains nothing of the path
    double turn;   ///< between the ways from `previous` and to `next`, as are the last two
    double kink;
    double speedRatio;
};

} // namespace rondo::possession
