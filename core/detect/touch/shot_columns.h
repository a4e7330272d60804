#pragma once

#include <array>

// The columns from which a candidate touch is judged as a shot, or as the touch that scored, in their stored order.
// Units and words are those of touch_columns.h. Places are seen with the goal in question at the right.
namespace rondo::possession {

/// Whether it is this player who plays the ball. A score is the best of the candidates meant, or NaN without any.
struct StrikerFeatures {
    double sampleInterval;
    double usualReach;
    double score;
    double distance;
    double isChosen;
    double ownScoreBefore; ///< 1.5 to 0.1 s earlier
    double ownScoreSoon;   ///< 0.1 to 0.6 s later
    double ownScoreLater;  ///< 0.6 to 2 s later
    double teammateScore;  ///< within 0.3 s either way, as is the next
    double opponentScore;
    double leadOverTeammate; ///< how much further the nearest is from the ball, as is the next
    double leadOverOpponent;
    double runToGoal; ///< the player's speed towards it
    double ballLead;  ///< how much nearer the goal the ball is than they are
    double height;
    double unseenBefore; ///< since the ball's last sample; this and the next are at most 3 s
    double unseenAfter;
};

struct ShotPlaceFeatures {
    double toGoal;
    double offAxis;   ///< the angle from the pitch's long axis, as seen from the goal
    double goalAngle; ///< between the posts
    double toGoalLine;
};

/// One measure of the ball's velocity.
struct HeadingFeatures {
    double speed;
    double towardsGoal;
    double angleWide; ///< outside the nearer post; negative between the posts
};

/// How the ball came and left. A shot that is blocked at once shows only as a brief dart towards the goal.
struct LaunchFeatures {
    HeadingFeatures incoming;
    HeadingFeatures outgoing;
    std::array<HeadingFeatures, 2> mean; ///< over the next 0.25 and 0.6 s
    double kink;
    double dartSpeed;  ///< the most towards the goal, over any 0.08 s of the next 0.3
    double dartLength; ///< the most that the ball gets nearer to the goal within 0.5 s
    double rise;       ///< over the next 0.3 s
};

/// The ball's straight run from the touch, until it turns, stops, is lost or crosses the goal line. It is read from the
/// ball's path alone, so it holds whoever is taken to touch the ball next.
struct RunFeatures {
    double end; ///< 0 turned or stopped, 1 lost, 2 over the goal line, 3 still running after 3 s
    double duration;
    double length;
    HeadingFeatures heading;
    double miss;              ///< from the goal's middle, where its line meets the goal line; at most 40 m
    double secondsToGoalLine; ///< at its mean speed; at most 10
    double highest;
    double endHeight;
    double endToGoalLine;
    double endOffCentre;
    double endToOpponent;
    double endToKeeper;
    double endToTeammate;
    double endSpeed;
    double speedAfterEnd;
    double turnAtEnd;
    double teammateAngle; ///< the least from its line to a teammate at least 3 m away, 0.7 s after the touch
    double keeperToLine;
};

/// The opponent who stands best to block a shot at the goal's middle, and the likeliest to touch the ball within 0.6 s.
struct BlockFeatures {
    double blockerAngle;
    double blockerDistance;
    double blockScore;
    double blockLapse;
    double blockAdvance; ///< how much nearer the goal that touch is
};

/// The chosen touch by another player, before or after.
struct OtherTouchFeatures {
    double isTeammate;
    double isKeeper;
    double lapse;
    double distance;
    double score;
    double advance; ///< how much nearer the goal line it is
    double offCentre;
};

/// The stoppages on either side.
struct ShotSequelFeatures {
    double sinceRestart; ///< at most 10 s, as is the next; 0 for the restart itself
    double untilStoppage;
    double restartBefore; ///< a SetPiece, within 4 s, as is the next within 8 s
    double restartAfter;
    double touchesUntilStoppage; ///< at most 5
};

struct ShotFeatures {
    StrikerFeatures striker;
    ShotPlaceFeatures place;
    LaunchFeatures launch;
    RunFeatures run;
    BlockFeatures block;
    OtherTouchFeatures previous;
    OtherTouchFeatures next;
    ShotSequelFeatures sequel;
};

/// How a candidate stands to a goal that is known to have followed. The scores are those of scorers.cpp.
struct ScoringFeatures {
    double defends;
    double isKeeper;
    double untilGoal;
    double meanSpeed; ///< from the touch to the goal line
    double flightScore;
    double lastTouchScore;
    double ruleScore;        ///< the log-odds that this touch scored, by the rules alone
    double playerRuleScore;  ///< the same for any touch by its player
    double unseenTouchScore; ///< as in Goal, and so is the next
    double timeChance;
};

struct ScorerFeatures {
    ShotFeatures shot;
    ScoringFeatures scoring;
};

} // namespace rondo::possession
