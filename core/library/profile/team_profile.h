#pragma once

#include "analysis/tactics/moments.h"
#include "library/sets/match_set.h"

// How one team plays over a set of matches, beyond what its figures say.

namespace rondo {

/// How an attack that came to a shot began.
enum class AttackOrigin : std::uint8_t { OpenPlay, CounterAttack, Corner, FreeKick, ThrowIn, Penalty };
/// A third of the pitch's width, as the team on the ball sees it.
enum class Flank : std::uint8_t { Left, Centre, Right };

template <>
std::span<const Named<AttackOrigin>> allNamed();

struct ChanceCount {
    int shots = 0;
    int goals = 0;
    XgSum xg;
};

struct CornerCount {
    int corners = 0;
    int withShot = 0;
    int withGoal = 0;
};

/// What a team, or all of its opponents, did with the ball.
struct AttackProfile {
    std::map<AttackOrigin, ChanceCount> origins; ///< only of the matches that show how attacks began
    std::array<double, 3> threatByFlank{};       ///< what passes and carries in open play added, by where they start
    int shortGoalKicks = 0;                      ///< that end in the team's own third
    int longGoalKicks = 0;
    std::map<MomentLabel, CornerCount> deliveries;
    std::map<QString, std::array<int, 2>> cornerTakers; ///< by the index's key: from the left, from the right
    std::map<QString, int> firstContacts;               ///< won at corners and wide free kicks, by the index's key
};

struct UsualLineUp {
    struct Place {
        QString role; ///< for codeTitle()
        Point place;  ///< the mean, attacking right
        QString playerKey;
        QString name; ///< short; empty for an unidentified player
    };

    std::vector<std::pair<QString, int>> shapes; ///< each formation with its number of matches, the commonest first
    bool isTracked = false;                      ///< else the shapes are judged from where the players were on the ball
    std::vector<Place> places;                   ///< of the commonest, with whoever filled each most often
    std::map<QString, int> starts;               ///< by the index's key
};

/// A part of the playlist that goes with an opposition report.
struct Chapter {
    QString title;
    std::vector<Clip> clips; ///< the most telling few, the oldest first; each names its match
};

struct TeamProfile {
    UsualLineUp lineUp;
    AttackProfile own;
    AttackProfile conceded;
    std::vector<Chapter> chapters; ///< none is empty
    QString xgCredit;              ///< see xgCredit()
};

/// Of the team that is each member's `side`, whatever their filters. It opens each match. Throws Error where one cannot
/// be read.
TeamProfile profileOf(const MatchSet& set, const Progress& progress = {});

/// Each chapter's clips, after a title slide.
Playlist playlistOf(const QString& name, const std::vector<Chapter>& chapters);

} // namespace rondo
