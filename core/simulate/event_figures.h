#pragma once

#include "simulate/play_figures.h"

/// How often and where real teams shoot, cross and clear, measured on Wyscout's events of the 304 matches of the
/// Premier League 2017/18 whose id does not leave 1 when divided by 5 (Pappalardo et al. 2019, CC BY 4.0). Places are
/// metres from the centre spot, with the team attacking right on a pitch of 105 x 68.
namespace rondo::simulation {

/// A value for each band of `width` metres or degrees. The last also holds beyond its band.
template <class Value, std::size_t Count>
struct Bands {
    double width;
    std::array<Value, Count> values;

    const Value& at(double amount) const {
        return values[std::size_t(std::clamp(amount / width, 0.0, double(Count - 1)))];
    }
};

/// The share of kicks that are shots, by the degrees off the middle as seen from the goal, and by the distance to it.
constexpr Bands<Bands<double, 10>, 6> shotShare{15,
                                                {{{4, {0.97, 0.95, 0.89, 0.70, 0.49, 0.35, 0.24, 0.08, 0.02, 0}},
                                                  {4, {0.97, 0.96, 0.87, 0.74, 0.51, 0.31, 0.20, 0.09, 0.02, 0}},
                                                  {4, {0.97, 0.93, 0.89, 0.69, 0.52, 0.29, 0.15, 0.05, 0.01, 0}},
                                                  {4, {0.97, 0.92, 0.78, 0.60, 0.29, 0.15, 0.02, 0, 0, 0}},
                                                  {4, {0.97, 0.68, 0.55, 0.25, 0.08, 0.02, 0, 0, 0, 0}},
                                                  {4, {0.97, 0.50, 0.14, 0.08, 0.02, 0, 0, 0, 0, 0}}}}};
constexpr double longestHeadedShot = 15;
constexpr double longestFreeKickShot = 33;
constexpr double widestFreeKickShot = 55; ///< degrees

/// The shares of shots that end in each way. The rest miss the goal.
struct ShotEnds {
    double goal;
    double saved;
    double blocked;
    double post;
};

// By the distance to the goal.
constexpr Bands<ShotEnds, 6> kickedShotEnds{6,
                                            {{{0.56, 0.15, 0.03, 0.03},
                                              {0.26, 0.28, 0.16, 0.03},
                                              {0.13, 0.28, 0.30, 0.02},
                                              {0.04, 0.24, 0.38, 0.01},
                                              {0.03, 0.23, 0.34, 0.01},
                                              {0.02, 0.21, 0.34, 0.01}}}};
constexpr Bands<ShotEnds, 3> headedShotEnds{
    6, {{{0.42, 0.09, 0.06, 0.04}, {0.14, 0.23, 0.04, 0.03}, {0.05, 0.28, 0.07, 0.02}}}};
constexpr ShotEnds freeKickEnds{0.05, 0.23, 0.36, 0.03};
constexpr ShotEnds penaltyEnds{0.7, 0.21, 0, 0.04};
/// Metres from a blocked shot to its blocker.
constexpr Deciles blockDistance{{0.7, 2.2, 3.2, 4.2, 4.9, 5.9, 6.9, 8.6, 10.6, 13.8, 23.7}};

// The shares of saves after which a corner follows, or another shot.
constexpr double savesForCorner = 0.19;
constexpr double savesToShooter = 0.07;

/// The share of kicks from a flank of the last third that are crosses, by the distance to the goal line.
constexpr Bands<double, 6> crossShare{6, {0.71, 0.53, 0.31, 0.17, 0.08, 0.04}};
constexpr double blockedCrossShare = 0.17;
/// The share of crosses, corners and crossed free kicks that a defender turns into the goal.
constexpr double ownGoalShare = 0.001;

/// Where a ball into the penalty area ends. `y` is positive on the side from which it came.
struct CrossEnds {
    Deciles x;
    Deciles y;
};

constexpr CrossEnds crossEnds{{{33, 37.8, 39.9, 41, 42, 43, 44.1, 45.2, 46.2, 49.4, 52.5}},
                              {{-30.6, -13.6, -8.2, -4.8, -2, 0.7, 2.7, 4.8, 7.5, 10.9, 15}}};
/// Without the short corners, which are about a fifth.
constexpr CrossEnds cornerEnds{{{35.7, 39.9, 41, 42.5, 43.5, 44.5, 45.5, 46.2, 47.2, 48.3, 51.5}},
                               {{-20, -9.5, -5.5, -2.7, -0.3, 1.4, 3.6, 5.3, 6.9, 9.3, 14.3}}};
constexpr double shortCornerShare = 0.2;

constexpr Deciles throughBallEndX{{15, 22, 27.3, 30.5, 34.7, 37.8, 39.9, 42, 43, 47.2, 52.5}};
/// The share of the passes from 15 m before the halfway line to 30 m past it that are through balls.
constexpr double throughBallShare = 0.03;

// The share of kicks that are clearances, by the distance to the kicker's own goal and by who played the ball before.
constexpr Bands<double, 8> clearanceShareAfterOpponent{8, {0.79, 0.52, 0.26, 0.12, 0.07, 0.05, 0.03, 0}};
constexpr Bands<double, 5> clearanceShareAfterTeammate{8, {0.11, 0.08, 0.06, 0.02, 0}};
/// Of those that stay on the pitch.
constexpr Deciles clearanceLength{{4, 7.5, 11.5, 15.3, 18.4, 21.4, 24.6, 28.1, 32.7, 40.9, 63.1}};
constexpr double clearancesForThrowIn = 0.35;
constexpr double clearancesForCorner = 0.09;

// Seconds from the stoppage to the restart. Wyscout notes a ball out late, so throw-ins and corners have 1.5 s added.
constexpr Deciles throwInWait{{2.5, 3.8, 5.5, 7.5, 9.5, 11.5, 13.5, 15.5, 18.5, 23, 65}};
constexpr Deciles freeKickWait{{2.1, 7.1, 12.1, 16.9, 22.2, 26.4, 30.2, 34.4, 40.7, 52.4, 106.6}};
constexpr Deciles cornerWait{{8, 10, 14, 17, 19.5, 21.5, 24, 26, 29.5, 34.5, 59.5}};
constexpr Deciles goalKickWait{{5, 9.6, 15.1, 19.1, 21.9, 24.1, 25.9, 27.9, 30.5, 34.8, 60}};
constexpr Deciles kickOffWait{{37.2, 50.8, 56.3, 60, 62.9, 65.6, 69.3, 72.7, 76.2, 85.8, 127}};
constexpr Deciles penaltyWait{{16.5, 38.4, 44.8, 46.7, 51.7, 53.6, 57.4, 65.5, 69.1, 81.6, 114.8}};

} // namespace rondo::simulation
