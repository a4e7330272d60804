#pragma once

// The columns from which a spell's gain, kick and restart are classified, in their stored order. Units and words are
// those of touch_columns.h. The kick is the spell's last touch, and pace is the players' mean speed.
namespace rondo::possession {

/// The first or the last touch of the spell.
struct EndTouchFeatures {
    double score;
    double distance; ///< from the player to the ball
    double incomingSpeed;
    double outgoingSpeed;
    double kink;
    double turn;
    double nearestOpponent;
    double height;
    double deadShareAfter; ///< of 0.3 to 1 s later, by the source's ball status
};

/// The previous or the next spell. Whose it is tells a reception from a recovery, and a pass from a lost ball.
struct AdjacentSpellFeatures {
    double relation; ///< see relationOf()
    double lapse;    ///< of the flight between the two spells
    double distance; ///< of that flight
    double bestScore;
    double duration;
    double isKeeper;
};

/// Where the ball is played, seen with the player attacking right. They tell shots, passes and clearances apart.
struct KickFeatures {
    double toGoalLine;
    double offCentre; ///< across the pitch
    double toGoal;
    double toOwnGoal;
    double goalAngle; ///< between the posts
    double launchSpeed;
    double angleOffGoal;
    double missAtGoalLine; ///< from the goal's middle, at most 60 m; 99 for a ball that is not played forward
    double flightEnd;      ///< a Flight::End
    double flightDuration;
    double flightLength;
    double flightSpeed;
    double forwardGain;
    double endToGoal;
    double endToGoalLine;
    double endOutsidePitch;
    double launchHeight;
    double endHeight;
    double endToTeammate;
    double endToKicker;         ///< small where they only knocked the ball on
    double angleOffTeammate;    ///< the least, to where a teammate is 0.8 s later
    double launchRelativeSpeed; ///< to the kicker's run
};

/// The distances from a kick to the places at which play restarts.
struct RestartPlaceFeatures {
    double toCentreSpot;
    double toTouchline;
    double toCorner;
    double toGoalKickLine; ///< the front of the kicker's own goal area
    double toPenaltySpot;
};

/// Signs that play had stopped before the kick. The gap is the last time that the ball went unseen for 1.3 s or more.
struct StoppageFeatures {
    double sinceGap;         ///< at most 20 s
    double gapDuration;      ///< 0 where there is none
    double lostOutsidePitch; ///< of the ball as the gap began
    double lostToKick;       ///< from that place
    double stillFor;         ///< how long the ball lay at the kick's place
    double sinceOutside;     ///< since the ball was off the pitch; at most 40 s
    double deadShareBefore;  ///< of 2.5 to 0.6 s earlier
    double paceJustBefore;   ///< 1.5 s earlier
    double paceLongBefore;   ///< 5 s earlier
    double paceAfter;        ///< 2 s later
    double runUpSpeed;
    double previousFlightEnd; ///< a Flight::End
    double sincePreviousKick;
    double recentTravel;   ///< of the ball in the last 1.5 s
    double shareInOwnHalf; ///< of all players; near 1 at a kick-off
};

/// How the spell fits among the two before it and the two after it.
struct SequenceFeatures {
    double neighboursRelation; ///< of the previous spell's player to the next one's
    double relationToSecondPrevious;
    double relationToSecondNext;
    double untilSecondNextKick;
    double nextFlightEnd;     ///< a Flight::End
    double paceLongAfter;     ///< 6 s after the kick; low after a goal or a ball out
    double previousFlightGap; ///< from the end of the previous flight to the first touch
    double usualKickDistance; ///< the median over all spells, from the player to the ball
    double relativeKickDistance;
    double paceAtKick;
    double nextTouchScore;
    double previousTouchScore;
};

/// What the kick was aimed at, by how the ball set off. They tell a shot from a cross, a through ball or a ricochet.
struct AimFeatures {
    double secondsToGoalLine; ///< at most 10
    double launchMiss;        ///< from the goal's middle, after that time
    double heightAtGoalLine;
    double arrivalSpeed;  ///< at the end of the flight; a through ball has slowed by then
    double teammateToWay; ///< from the nearest teammate ahead to the ball's way
    double keeperToWay;
    double teammatesInArea; ///< in the nearer penalty area, as are the opponents
    double opponentsInArea;
    double opponentsNear; ///< within 6 m
    double cameFromFlank; ///< how far off centre the kick before was
    double cameFromAhead; ///< how much further forward it was
    double forwardShare;  ///< of the ball's speed
};

/// The next stoppage, where it comes within 8 s. They are NaN until the stoppages are known.
struct SequelFeatures {
    double restarts; ///< whether this kick is itself a restart
    double untilStoppage;
    double spellsUntilStoppage; ///< at most 4
    double goalKickFollows;
    double cornerFollows;
    double throwInFollows;
    double freeKickFollows;
};

struct SpellFeatures {
    double sampleInterval;
    double duration;
    double bestScore;
    double isKeeper;
    EndTouchFeatures firstTouch;
    EndTouchFeatures lastTouch;
    AdjacentSpellFeatures previous;
    AdjacentSpellFeatures next;
    KickFeatures kick;
    RestartPlaceFeatures kickPlace;
    RestartPlaceFeatures nextKickPlace; ///< a goal kick or a corner often follows a shot
    StoppageFeatures stoppage;
    SequenceFeatures sequence;
    // Models of version 1 have only the columns above.
    AimFeatures aim;
    SequelFeatures sequel;
};

} // namespace rondo::possession
